"""Cards: chips, relics, events and earthscapes as they look in the hand and on the sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.engine.wording import listing
from game.games.cloudspire.rules.board import TERRAINS, Piece
from game.games.cloudspire.rules.components import (
    LANDMARK,
    MARKET,
    Advancement,
    Card,
    Content,
    EventCard,
    Faction,
    Power,
    Relic,
)
from game.games.cloudspire.rules.view import FaceView
from game.games.cloudspire.rules.wording import last_act
from game.games.cloudspire.table.art import chips, pictures, pieces, plates
from game.games.cloudspire.table.art.isles import Isles
from game.games.cloudspire.table.art.vignettes import Building, Earthscape, Medallion, Painting
from game.ui import theme, tokens
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.geometry import around, cut_bottom, cut_left, cut_top, inset
from game.ui.targets import Sprite

Figures = tuple[tuple[Sprite, str], ...]
_RELIC_KINDS = {"ongoing": "Ongoing", "single": "Single use", "wave": "For a whole wave"}
_WIDE_FROM = 1.7
_FIGURES_FROM = 96


@dataclass(frozen=True, slots=True)
class Face:
    """It shows as much as its rectangle has room for; a tip always shows the whole text."""

    title: str
    colour: str
    picture: Sprite
    figures: Figures = ()
    text: str = ""
    price: int | None = None
    currency: Sprite = pieces.SOURCE
    count: int = 1
    locked: bool = False
    #: Of a unit in play, on a card too small for its figures.
    health: int | None = None
    #: Takes the place of a text that does not fit.
    brief: str = ""

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        canvas.stamp(self, rect, self._draw)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.shadow(rect, 7, 5)
        rim = theme.darker(self.colour, 0.3)
        canvas.box(rect, theme.PAPER, theme.PAPER_SHADE, border=rim, radius=7)
        room = inset(rect, 3)
        if rect.w > _WIDE_FROM * rect.h:
            # The picture gives way to a long text.
            long = canvas.text_height(self.text, room.w - 107, 13) > room.h - 25 and not self.brief
            picture, room = cut_left(room, 52 if long else min(room.h, 96), 7)
            title, room = cut_top(room, 22)
            canvas.text(self.title, title, 17, face="title", elide=True)
            figures, words = cut_top(room, 22 * bool(self.figures), 1)
        else:
            size = 13 if rect.w < 125 else 15
            wraps = canvas.text_width(self.title, size, "bold") > room.w - 4
            title, room = cut_top(room, 32 if wraps else 22 if rect.w < 150 else 26, 2)
            canvas.box(title, self.colour, theme.darker(self.colour, 0.25), radius=5)
            canvas.text(
                self.title, inset(title, 2, 0), size, theme.WHITE, "bold", CENTRE, elide=True
            )
            words, room = cut_bottom(room, 0.36 * rect.h * (rect.h > 190 and bool(self.text)))
            fits = rect.h > 120 and rect.w >= _FIGURES_FROM
            figures, picture = cut_bottom(room, 24 * (fits and bool(self.figures)))
        self._draw_picture(canvas, picture)
        if figures.h:
            self._draw_figures(canvas, inset(figures, 1, 3))
        if words.h:
            words = inset(words, 2, 1)
            forms = self.text, self.text.replace("\n", " ")
            fitting = (t for t in forms if canvas.text_height(t, words.w, 13) <= words.h + 2)
            text = next(fitting, self.brief or forms[1])
            if canvas.text_height(text, words.w, 13) > words.h + 2:
                canvas.note_cut(self.title)
            canvas.text(text, words, 14, valign=TOP, elide=True)

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        self.picture(canvas, rect)
        if self.price is not None:
            price = tokens.numbered(self.currency, self.price)
            price(canvas, around((rect.x + 14, rect.y + 14), 27))
        if self.health is not None:
            plates.pill(
                canvas, (rect.x + 11, rect.bottom - 11), str(self.health), plates.HEALTH_COLOUR, 18
            )
        if self.locked:
            pieces.LOCK(canvas, around((rect.right - 13, rect.bottom - 13), 23))
        elif self.count > 1:
            corner = rect.right - 14, rect.bottom - 10
            plates.pill(canvas, corner, f"\u00d7{self.count}", plates.ATTACK_COLOUR, 16)

    def _draw_figures(self, canvas: Canvas, rect: FRect) -> None:
        side = 15 if rect.w < 140 else 18
        widths = [side + 1 + 9 * len(amount) for _, amount in self.figures]
        gap = min(12.0, (rect.w - sum(widths)) / max(1, len(widths) - 1))
        x = rect.x + (rect.w - sum(widths) - gap * (len(widths) - 1)) / 2 * (rect.w < 195)
        for (token, amount), width in zip(self.figures, widths, strict=True):
            token(canvas, around((x + side / 2, rect.centery), side))
            canvas.text(amount, FRect(x + side + 1, rect.y, width - side, rect.h), 14, face="bold")
            x += width + gap


def colour_of(card: Card, seat: int) -> str:
    if card.owner == LANDMARK:
        return pieces.seat_colour(seat)
    return pieces.MARKET_COLOUR if card.owner == MARKET or seat < 0 else pieces.seat_colour(seat)


def picture_of(card: Card, seat: int) -> Sprite:
    if card.type in ("spire", "gate"):
        return Building(chips.clip_of(card).frames[0], seat)
    return Painting(pictures.portrait_of(card))


def emblem_of(faction: Faction, seat: int) -> Sprite:
    return Medallion(pictures.of_faction(faction), pieces.seat_colour(seat))


def advancement_face(content: Content, each: Advancement, seat: int) -> Face:
    frame = pictures.of_advancement(content.factions[each.faction], each)
    picture = Building(frame, seat, "court")
    return Face(each.name, pieces.seat_colour(seat), picture, text=each.power.text)


def figures_of(card: Card, now: FaceView | None = None, upgrades: str = "") -> Figures:
    if card.type == "spire":
        return tuple((pieces.upgrade(letter), "") for letter in upgrades or card.stack)
    if not card.is_unit:
        return ()
    stats = (now["health"], now["attack"], now["move"]) if now else None
    # An elfinkaze has the move of its roost.
    amounts = map(str, stats or (card.health, card.attack, "*" if card.roams else card.move))
    ground = pieces.terrain(now["allowance"] if now else TERRAINS[card.terrain])
    return (*zip((pieces.HEALTH, pieces.ATTACK, pieces.MOVE), amounts, strict=True), (ground, ""))


def kind_of(card: Card) -> str:
    merc = "merc " if card.owner == MARKET and card.type != "equipment" else ""
    wild = "landmark " if card.owner == LANDMARK else ""
    return f"{'promoted ' * (card.side == 'promoted')}{merc}{wild}{card.type}".capitalize()


def chip_face(card: Card, seat: int, talents: Sequence[Power] | None = None) -> Face:
    """With its printed talents, unless others are in force."""
    kind, talents = kind_of(card), card.talents if talents is None else talents
    return Face(
        card.name,
        colour_of(card, seat),
        picture_of(card, seat),
        figures_of(card),
        "\n".join([f"{kind}.", *(f"{talent.name}: {talent.text}" for talent in talents)]),
        brief=f"{kind}, with {listing(talent.name for talent in talents)}." if talents else "",
    )


def elfinkaze_face(card: Card, seat: int) -> Face:
    """Known by the talent that tells its sides apart."""
    act = last_act(card)
    title, text = (act.name, act.text) if act else (card.name, "")
    return Face(title, colour_of(card, seat), picture_of(card, seat), text=text)


def relic_face(relic: Relic) -> Face:
    text = f"{_RELIC_KINDS[relic.kind]}. {relic.power.text}"
    picture = Painting(pictures.of_relic(relic))
    return Face(relic.name, pieces.RELIC_COLOUR, picture, text=text)


def event_face(event: EventCard) -> Face:
    picture = Painting(pictures.of_event(event))
    return Face(event.name, pieces.EVENT_COLOUR, picture, text=event.power.text)


def earthscape_face(land: Isles, piece: Piece, turn: int = 0) -> Face:
    text = "Three hexes to lay in the Build phase: new wells, a new road, or a road closed."
    return Face("Earthscape", pieces.LAND_COLOUR, Earthscape(land, piece, turn), text=text)
