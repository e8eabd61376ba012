"""The labels on the pieces. They keep their size, however small the map is."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.games.cloudspire.rules.components import Content
from game.games.cloudspire.rules.view import ChipView
from game.games.cloudspire.table.art import chips, pieces
from game.games.cloudspire.table.art.ground import HEXES
from game.ui import svg, theme, tokens
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import Point, around, cut_left
from game.ui.targets import Sprite

HEALTH_COLOUR, ATTACK_COLOUR = "#b3261c", "#25222b"
_HEART = svg.path("M20 37C-10 17 8 -5 20 10C32 -5 50 17 20 37z", "#ff5a4e")
_SWORD = svg.path("M33 0L35 12L22 29L13 23L23 4z", "#ffe9a8") + svg.line(
    "M8 21L26 33M16 28L10 37", "#ffc23c", 5.5
)
#: The widths of a seat's mark, a sign and a digit, in heights of the plate.
_MARK, _SIGN, _DIGIT = 0.8, 0.58, 0.54


class Label(NamedTuple):
    picture: Sprite
    size: Point
    #: Where its middle may lie, best first.
    places: Sequence[Point]
    #: Of a low one, the place is chosen first and the picture drawn last.
    rank: int = 1


class Crowd(NamedTuple):
    """Whether other figures stand in the next columns, and straight in front."""

    beside: bool = False
    before: bool = False


ALONE = Crowd()


def _pill_width(text: str, side: float) -> float:
    return side + 0.48 * side * (len(text) - 1)


def pill(canvas: Canvas, centre: Point, text: str, colour: str, side: float = 15) -> None:
    rect = around(centre, width := _pill_width(text, side), side)
    canvas.svg(
        svg.rect(0.6, 0.6, width - 1.2, side - 1.2, colour, side / 2, theme.CREAM, 1.1), rect
    )
    _number(canvas, text, rect, colour)


def _pill(text: str, colour: str, high: int, places: Sequence[Point]) -> Label:
    def draw(canvas: Canvas, rect: FRect) -> None:
        pill(canvas, rect.center, text, colour, high)

    return Label(draw, (_pill_width(text, high), high), places)


def _number(canvas: Canvas, text: str, rect: FRect, ground: str, ink: str = theme.WHITE) -> None:
    size, words = 0.8 * rect.h / canvas.text_scale, rect.inflate(6, 0).move(0, -0.3)
    canvas.text(text, words, size, ink, "bold", CENTRE, outline=ground)


def height_at(scale: float) -> int:
    return round(max(15, 25 * scale))


@cache
def _plate(seat: int, figures: tuple[tuple[str, int], ...], high: int) -> tuple[Sprite, float]:
    """With its width: the seat's mark, and then each sign with its amount."""
    mark = _MARK * high * (seat >= 0)
    widths = [high * (_SIGN + _DIGIT * len(str(amount))) for _, amount in figures]
    width = mark + sum(widths) + high * (0.24 if mark else 0.44)

    def draw(canvas: Canvas, rect: FRect) -> None:
        edge = theme.lighter(pieces.seat_colour(seat), 0.4)
        canvas.box(rect, ATTACK_COLOUR, border=edge, line=1.2, radius=high / 2)
        if mark:
            tokens.seat_mark(seat)(
                canvas, around((rect.x + 0.36 * high, rect.centery), 0.96 * high)
            )
        room = cut_left(rect, mark + high * (0.06 if mark else 0.24))[1]
        for (sign, amount), wide in zip(figures, widths, strict=True):
            part, room = cut_left(room, wide)
            place, digits = cut_left(part, _SIGN * high)
            canvas.svg(sign, around(place.center, 0.6 * high), (40, 40))
            _number(canvas, str(amount), digits, ATTACK_COLOUR)

    return draw, width


@cache
def _narrow_plate(seat: int, health: int, attack: int, high: int) -> tuple[Sprite, float]:
    """Without the signs: health, a bar and attack, each in its sign's colour."""
    mark = 0.72 * high * (seat >= 0)
    first, second = (high * (0.26 + _DIGIT * len(str(amount))) for amount in (health, attack))

    def draw(canvas: Canvas, rect: FRect) -> None:
        edge = theme.lighter(pieces.seat_colour(seat), 0.4)
        canvas.box(rect, ATTACK_COLOUR, border=edge, line=1.2, radius=high / 4)
        left, right = cut_left(cut_left(rect, mark)[1], first)
        canvas.box(around(left.midright, 1, 0.6 * high), edge, radius=0)
        if mark:
            tokens.seat_mark(seat)(canvas, around((rect.x + 0.3 * high, rect.centery), 0.9 * high))
        _number(canvas, str(health), left, ATTACK_COLOUR, "#ffb4aa")
        _number(canvas, str(attack), right, ATTACK_COLOUR, "#ffe070")

    return draw, mark + first + second


def plate(
    seat: int, health: int, attack: int | None, foot: Point, scale: float, crowd: Crowd = ALONE
) -> Label:
    """In a crowd it keeps to its own column, and off the face in front."""
    figures = ((_HEART, health),) if attack is None else ((_HEART, health), (_SWORD, attack))
    draw, width = _plate(seat, figures, high := height_at(scale))
    if attack is not None and crowd.beside and width > 0.75 * HEXES.width * scale:
        draw, width = _narrow_plate(seat, health, attack, high)
    drop = 16 * scale - high / 2 if crowd.before else 20 * scale

    def stamp(canvas: Canvas, rect: FRect) -> None:
        canvas.stamp(draw, rect, draw, solid=False)

    return Label(stamp, (width, high), [(foot[0], foot[1] + drop)], 0)


def upgrades(letters: str, foot: Point, scale: float) -> Label:
    """In their order: the bottom one goes first."""
    side = round(max(9, 19 * scale))
    pitch = min(side, 4.2 * side / len(letters))
    size = side + 3, side + pitch * (len(letters) - 1) + 4

    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, ATTACK_COLOUR, border=theme.CREAM, line=1, radius=side / 3)
        for n, letter in enumerate(letters):
            y = rect.y + 2 + side / 2 + n * pitch
            pieces.upgrade(letter)(canvas, around((rect.centerx, y), side))

    def stamp(canvas: Canvas, rect: FRect) -> None:
        canvas.stamp(("upgrades", letters), rect, draw, solid=False)

    places = [
        (foot[0] + across * scale, foot[1] + down * scale - size[1] / 2)
        for across, down in product((38, -38, 22, -22), (22, 4, -14))
    ]
    return Label(stamp, size, places)


def labels_of(
    content: Content, chip: ChipView, foot: Point, scale: float, crowd: Crowd = ALONE
) -> list[Label]:
    """All that must be read of a chip other than a gate."""
    card, face, (x, y) = chips.shown_card(content, chip), chip["face"], foot
    high, seat = height_at(scale), chip["seat"]
    if card is None or face is None:
        return face_down(chip["seen_by"], foot, scale)
    labels = [upgrades(chip["upgrades"], foot, scale)] if chip["upgrades"] else []
    beside = [(x + a * scale, y + b * scale) for b, a in product((-14, -40, -62), (-36, 36))]
    if card.is_unit:
        labels.append(plate(seat, face["health"], face["attack"], foot, scale, crowd))
    elif seat >= 0:
        labels.append(
            Label(
                tokens.seat_mark(seat),
                (0.8 * high, 0.8 * high),
                [(x - 28 * scale, y + 14 * scale), *beside],
            )
        )
    if chip["under"]:
        labels.append(_pill(f"+{len(chip['under'])}", pieces.seat_colour(seat), high, beside))
    signs = [pieces.PROMOTED] * (card.side == "promoted")
    signs += [pieces.CAMP] * (chip["status"] == "camping")
    return [*labels, *(Label(sign, (high, high), beside, 2) for sign in signs)]


def gate_labels(seat: int, health: int, waiting: int, foot: Point, scale: float) -> list[Label]:
    """With how many units wait behind it. The first of them has the place at its foot."""
    (x, y), high = foot, height_at(scale)
    own = plate(seat, health, None, (x, y - 12 * scale), scale)
    if not waiting:
        return [own]

    def beside(width: float) -> list[Point]:
        aside = width / 2 + 30 * scale
        return [(x + a * aside, y - b * scale) for b, a in product((16, 40, 64), (1, -1))]

    return [
        own._replace(places=[(x, y - 68 * scale), *beside(own.size[0])], rank=1),
        _pill(f"\u00d7{waiting}", pieces.seat_colour(seat), high, beside(1.5 * high)),
    ]


def face_down(seats: Sequence[int], foot: Point, scale: float) -> list[Label]:
    """A question mark, and the seats that know the answer."""
    high = height_at(scale)
    x, y = foot[0] - 0.36 * high * len(seats), foot[1] + 24 * scale
    marks = (
        Label(tokens.seat_mark(seat), (0.8 * high, 0.8 * high), [(x + high * (0.85 + 0.7 * n), y)])
        for n, seat in enumerate(seats)
    )
    return [_pill("?", ATTACK_COLOUR, high, [(x, y)])._replace(rank=0), *marks]


def draw_labels(canvas: Canvas, labels: Iterable[Label]) -> None:
    """Each takes the first of its places that hides least of the others."""
    ranked, taken = sorted(labels, key=lambda label: label.rank), list[FRect]()

    def hidden(rect: FRect) -> float:
        parts = map(rect.clip, rect.collideobjectsall(taken))
        return round(sum(part.w * part.h for part in parts) / 12)

    for label in ranked:
        best = around(label.places[0], *label.size)
        if len(label.places) > 1 and best.collidelist(taken) >= 0:
            best = min((around(place, *label.size) for place in label.places), key=hidden)
        taken.append(best)
    for label, rect in zip(ranked[::-1], taken[::-1], strict=True):
        with canvas.layer():
            label.picture(canvas, rect)
