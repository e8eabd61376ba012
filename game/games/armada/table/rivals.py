"""The other cities: both neighbours in full, and every seat's figures in its panel."""

from functools import partial

from pygame import FRect

from game.engine.wording import count_of
from game.games.armada.rules.components import COLOURS, ROWS, SCIENCE, Piece
from game.games.armada.rules.resources import RAW
from game.games.armada.rules.view import PlayView, SellerView
from game.games.armada.table import court, summaries, targets
from game.games.armada.table.art import faces, glyphs, monuments, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import svg, theme, tokens
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.geometry import (
    around,
    column_of,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid_of,
    inset,
)

_CHIP_WIDTH, _CHIP_HEIGHT, _LEAST_CHIP_PITCH = 58, 25, 20
#: What the front, the wares and the ships take of a neighbour's height.
_FIXED_ROWS = 163
_LEAST_PICTURE = 36
_SCIENCE = ROWS[SCIENCE][1]


def draw_neighbour(table: ArmadaModel, canvas: Canvas, rect: FRect, side: str) -> None:
    seller = table.view["cities"][table.seat]["sellers"][side == "right"]
    seat = seller["seat"]
    city = table.view["cities"][seat]
    held = tuple(city["cards"]), tuple(city["islands"]), tuple(city["ships"].values())
    figures = [
        table.shown(each, key) for each in (seat, table.seat) for key in ("coins", "shields")
    ]
    moment = rect, seller, held, figures, table.progress_of(seat), table.view["fronts"]
    draw = partial(_draw_neighbour, table, canvas, rect, side, seller)
    table.draw_cached(canvas, f"neighbour:{side}", (moment, table.names[seat]), draw)


def _draw_neighbour(
    table: ArmadaModel, canvas: Canvas, rect: FRect, side: str, seller: SellerView
) -> None:
    view, seat = table.view, seller["seat"]
    city = view["cities"][seat]
    canvas.places[f"neighbour:{side}"] = rect
    head, rest = cut_top(inset(rect, 5), 22, 3)
    # The picture gives way to a large city's cards.
    rows = -(-(len(city["cards"]) + len(city["islands"])) // 3)
    spare = rest.h - _FIXED_ROWS
    usual = min(0.16 * rect.h, spare - rows * _LEAST_CHIP_PITCH)
    large = min(0.25 * rect.h, spare - rows * _CHIP_HEIGHT)
    picture, rest = cut_top(rest, max(_LEAST_PICTURE, usual, large), 4)
    mark, words = cut_left(head, 18, 4)
    tokens.seat_mark(seat)(canvas, mark)
    role, words = cut_right(words, 46)
    canvas.text(table.names[seat], words, 15, theme.CREAM, "bold", elide=True)
    label = "Partner" if seat == view["partner"] else side.title()
    canvas.text(label, role, 13, pieces.PALE, align=RIGHT)
    draw_wonder(table, canvas, picture, seat)
    purse = around((picture.right - 17, picture.y + 17), 28)
    canvas.places[f"purse:{seat}"] = purse
    glyphs.coins(int(table.shown(seat, "coins"))).sprite(canvas, purse)
    table.spot(canvas, f"visit:{seat}", head.union(picture), glow=False)

    front, rest = cut_top(rest, 30, 4)
    _draw_front(table, canvas, front, seat)
    wares, rest = cut_top(rest, 96, 5)
    key = (
        "armada wares",
        tuple(seller["sources"]),
        seller["raw_price"],
        seller["goods_price"],
        seller["rebate"],
    )
    canvas.stamp(key, wares, partial(_paint_wares, seller))
    table.spot(canvas, f"wares:{seat}", wares, glow=False)
    if view["armada"]:
        fleets, rest = cut_bottom(rest, 20, 3)
        summaries.draw_ships(table, canvas, fleets, seat)
    draw_chips(table, canvas, rest, seat)


def draw_wonder(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    monuments.draw_view(canvas, rect, table.wonder_of(seat), *table.progress_of(seat))
    built = [stage["built"] for stage in table.view["cities"][seat]["stages"]]
    pips = column_of(FRect(rect.x + 3, rect.y + 3, 18, rect.h - 6), len(built), 0, 18)
    for is_built, place in zip(built, reversed(pips), strict=True):
        (pieces.STAGE if is_built else pieces.UNBUILT_STAGE)(canvas, place)


def _draw_front(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    theirs, mine = (int(table.shown(each, "shields")) for each in (seat, table.seat))
    token, words = cut_left(rect, rect.h, 5)
    pieces.counted(pieces.SHIELD, theirs)(canvas, token)
    if seat == table.view["partner"]:
        text, colour = "You do not fight", pieces.PALE
    elif not any({f["seat"], f["rival"]} == {seat, table.seat} for f in table.view["fronts"]):
        text, colour = "At peace", pieces.PALE
    elif mine == theirs:
        text, colour = "Tied with you", theme.CREAM
    elif mine > theirs:
        text, colour = f"You lead by {mine - theirs}", pieces.GAIN
    else:
        text, colour = f"You trail by {theirs - mine}", pieces.LOSS
    canvas.text(text, words, 15, colour, "bold")
    table.spot(canvas, f"front:{seat}", rect, glow=False)


def _paint_wares(seller: SellerView, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PAPER, theme.PAPER_SHADE, radius=6)
    title, rest = cut_top(inset(rect, 5, 3), 17, 1)
    canvas.text("Sells you", title, 13, theme.SOFT_INK, "bold")
    canvas.text("first -1" if seller["rebate"] else "each", title, 13, theme.SOFT_INK, align=RIGHT)
    raw = [each for each in seller["sources"] if each[0] in RAW]
    goods = [each for each in seller["sources"] if each[0] not in RAW]
    top, bottom = cut_top(rest, 46, 3)
    canvas.box(FRect(rest.x, top.bottom + 1, rest.w, 1), theme.BRASS, radius=0, opacity=0.5)
    for sources, price, place in (
        (raw, seller["raw_price"], top),
        (goods, seller["goods_price"], bottom),
    ):
        tag, shelf = cut_right(place, 23, 3)
        glyphs.coins(price).sprite(canvas, around(tag.center, 23))
        if not sources:
            words = "No raw materials" if place is top else "No goods"
            canvas.text(words, shelf, 13, theme.SOFT_INK)
        row = [glyphs.source(each) for each in sources]
        lines = _halves(row) if place is top and 22 * glyphs.width_of(row) > shelf.w else [row]
        for line, part in zip(lines, column_of(shelf, len(lines), 1), strict=True):
            glyphs.draw_row(canvas, around(part.center, part.w, min(part.h, 26)), line, 0)


def _halves(row: list[glyphs.Glyph]) -> list[list[glyphs.Glyph]]:
    def wider(cut: int) -> float:
        return max(glyphs.width_of(row[:cut]), glyphs.width_of(row[cut:]))

    cut = min(range(len(row), 0, -1), key=wider)
    return [row[:cut], row[cut:]]


def chips_that_fit(rect: FRect) -> int:
    return int(rect.w // _CHIP_WIDTH) * int(rect.h // _LEAST_CHIP_PITCH)


def draw_chips(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city, content = table.view["cities"][seat], table.content
    cards = [content.cards[card] for card in city["cards"]]
    cards.sort(key=lambda card: COLOURS.index(card.colour))
    chips: list[tuple[str, Piece]] = [(targets.built_name(seat, card.id), card) for card in cards]
    chips += [(targets.island_name(seat, each), content.islands[each]) for each in city["islands"]]
    canvas.places |= {targets.stack_name(seat, colour): rect for colour in COLOURS}
    if not chips:
        canvas.text("Nothing built yet", cut_top(rect, 30)[0], 13, pieces.PALE, align=CENTRE)
        return
    columns = max(3, int(rect.w // _CHIP_WIDTH), -(-len(chips) // int(rect.h // _LEAST_CHIP_PITCH)))
    rows = -(-len(chips) // columns)
    area = rect.move_to(h=min(rect.h, rows * (_CHIP_HEIGHT + 2) - 2))
    for (name, piece), place in zip(chips, grid_of(area, columns, rows, 2), strict=False):
        faces.chip(piece)(canvas, place)
        table.spot(canvas, name, place, radius=5)


def draw_seat_rows(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city = table.view["cities"][seat]
    moment = (
        rect,
        table.shown_figures(seat),
        city["last_plays"][-1:],
        city["debt"],
        city["diplomacy"],
        tuple(city["placed_symbols"]),
        city["score_rows"][_SCIENCE],
    )
    table.draw_cached(
        canvas, f"rows:{seat}", moment, lambda: _draw_seat_rows(table, canvas, rect, seat)
    )


def _draw_seat_rows(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city, roomy = table.view["cities"][seat], rect.h > 36
    row, last = cut_top(rect.move_to(y=rect.y - 2, h=rect.h + 5), 20 if roomy else 18, 1 + roomy)
    figures = table.shown_figures(seat)
    widths = [40, 40, 40, 32, 30] if len(figures) > 3 else [60] * 3
    for (key, token, amount, _), width in zip(figures, widths, strict=True):
        place, row = cut_left(row, width)
        picture, number = cut_left(place, 18, 1)
        canvas.places[f"seat:{seat}:{key}"] = picture
        token(canvas, picture)
        canvas.text(str(amount), number, 14, face="bold")
    # Pinned to the portrait.
    for n, (_, sprite) in enumerate(court.tokens_of(city)):
        sprite(canvas, FRect(rect.x - 4 + 22 * n, rect.y - 41, 20, 20))
    if last.h >= 40:
        science, last = cut_top(last, 20, 2)
        science, worth = cut_left(science, 120)
        points = count_of(city["score_rows"][_SCIENCE], "point")
        canvas.text(points, worth, 13, theme.SOFT_INK, align=RIGHT)
    else:
        science, last = cut_left(last.move_to(h=min(last.h, 20)), summaries.SCIENCE_WIDTH, 1)
    summaries.draw_science(canvas, science, city)
    if city["last_plays"]:
        _draw_last_play(table, canvas, last.move_to(h=min(last.h, 20)), city["last_plays"][-1])


def _draw_last_play(table: ArmadaModel, canvas: Canvas, rect: FRect, play: PlayView) -> None:
    colour, ink = theme.SOFT_INK, theme.WHITE
    sale = "Sold a leader" if play["leader"] else "Sold a card"
    text = f"Stage {play['stage']}" if play["stage"] else sale
    if play["fate"] == "built" and play["card"]:
        card = table.content.cards[play["card"]]
        colour, text = pieces.COLOURS[card.colour].deep, card.name
        ink = theme.INK if card.colour == "yellow" else ink
    canvas.box(rect, colour, radius=5)
    canvas.text(text, inset(rect, 2, 0), 13, ink, align=CENTRE, elide=True)


def draw_ties(table: ArmadaModel, canvas: Canvas) -> None:
    """A clasp between partners' panels, and an arrow for each incursion."""
    seats = table.layout.seats
    for first in range(0, table.players, 2) if table.view["teams"] else ():
        joint = (seats[first].bottom + seats[first + 1].top) / 2
        pieces.CHAIN(canvas, around((seats[first].x + 2, joint), 18))
    for seat, target in table.view["incursions"]:
        start, end = seats[seat].y + 22, seats[target].y + 22
        top, height = min(start, end) - 10, abs(end - start) + 20
        a, b = start - top, end - top
        shaft = f"M6 {a:.0f}H13V{b:.0f}H8"
        body = svg.line(shaft, pieces.NIGHT, 5.5) + svg.line(shaft, "#ff6a52", 3)
        body += svg.path(f"M0 {b:.0f}l10 -7v14z", "#ff6a52", pieces.NIGHT, 1)
        area = FRect(seats[seat].right - 6, top, 18, height)
        canvas.svg(body, area)
        table.spot(canvas, f"incursion:{seat}:{target}", area, glow=False)
