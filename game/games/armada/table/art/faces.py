"""The faces of cards and islands, large and small."""

from functools import partial

from pygame import FRect

from game.games.armada.rules.components import Card, Island, Piece
from game.games.armada.table.art import glyphs, pictures, pieces
from game.ui import theme
from game.ui.animation import CachedSprite
from game.ui.audit import SMALLEST_GLYPH
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import column_of, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.sprites import draw_fitted, draw_picture
from game.ui.targets import Sprite

CARD = (104, 146)
LARGE_CARD = (172, 230)
LARGEST_CARD = (232, 290)
ISLAND_CARD = (200, 164)
_BAND = 23
_NAME_LINE = 14
#: The least height at which a small face has room for a picture beside its effect.
_PICTURED = 32
#: How far letters are narrowed before a name takes a second line.
_NARROWEST = 0.85


def card_face(card: Card) -> Sprite:
    return lambda canvas, rect: canvas.stamp((card, "face"), rect, partial(_paint_card, card))


def _paint_card(card: Card, canvas: Canvas, rect: FRect) -> None:
    palette, unit = pieces.COLOURS[card.colour], min(rect.h / CARD[1], 1.4)
    colour = pieces.band_colour(card.colour)
    top, bottom = theme.lighter(colour, 0.12), theme.darker(colour, 0.15)
    canvas.shadow(rect, 7, 5)
    canvas.box(rect, top, bottom, border=theme.darker(palette.deep, 0.5), radius=7)
    band, body = cut_top(inset(rect, 3), 30 * unit, 1)
    glyphs.draw_row(canvas, inset(band, 2, 1.5 * unit), glyphs.of_piece(card))
    size = 13 * min(unit, max(1, rect.w / 120))
    lines = 1 + (canvas.text_width(card.name, size, "bold") / canvas.text_scale > body.w - 2)
    name, picture = cut_bottom(body, 4 + 1.1 * size * lines, 2)
    draw_picture(canvas, pictures.of_card(card), picture, 4)
    canvas.box(name, theme.PAPER, theme.PAPER_SHADE, radius=4)
    canvas.text(card.name, name, size, face="bold", align=CENTRE)
    costs, side = glyphs.of_cost(card.cost), 18 * unit
    places = [
        FRect(picture.x - 1 + n // 4 * side, picture.y + 1 + n % 4 * side, side, side)
        for n in range(len(costs))
    ]
    for n in range(0, len(places), 4):
        canvas.box(
            places[n].unionall(places[n : n + 4]).inflate(3, 3), pieces.NIGHT, radius=side / 3
        )
    for glyph, place in zip(costs, places, strict=True):
        glyph.sprite(canvas, place)
    if card.leads_to:
        pieces.CHAIN(canvas, FRect(picture.right - side - 1, picture.bottom - side - 1, side, side))


def small_face(card: Card, named: bool = False) -> Sprite:
    """As it lies in a stack: its effect, its name, and its picture if there is room."""
    paint = partial(_paint_small, card, named)
    return lambda canvas, rect: canvas.stamp((card, "small", named), rect, paint)


def name_height(canvas: Canvas, card: Card, width: float) -> float:
    """What the name adds to a small face of that width."""
    return _NAME_LINE * len(_name_lines(canvas, card, width - 4))


def _name_lines(canvas: Canvas, card: Card, width: float) -> list[str]:
    first, _, last = card.name.rpartition(" ")
    too_long = canvas.text_width(card.name, 13) / canvas.text_scale > width / _NARROWEST
    return [first, last] if first and too_long else [card.name]


def _paint_small(card: Card, named: bool, canvas: Canvas, rect: FRect) -> None:
    colour, row = pieces.band_colour(card.colour), glyphs.of_piece(card)
    top, bottom = theme.lighter(colour, 0.1), theme.darker(colour, 0.2)
    canvas.shadow(rect.move(0, -2), 5, 3)
    canvas.box(rect, top, bottom, border=pieces.NIGHT if named else theme.CREAM, radius=5)
    picture = inset(rect, 2, 1)
    if named:
        lines = _name_lines(canvas, card, picture.w)
        label, picture = cut_bottom(picture, _NAME_LINE * len(lines))
        canvas.box(label, theme.lighter(pieces.COLOURS[card.colour].pale, 0.45), radius=3)
        for line, place in zip(lines, column_of(label, len(lines)), strict=True):
            _draw_narrowed(canvas, line, place)
    band = picture.move_to(h=min(_BAND, picture.h))
    # An effect that would be too small to read gives way to the picture.
    legible = band.w >= SMALLEST_GLYPH * glyphs.width_of(row)
    if legible and (named or picture.h >= _PICTURED):
        band.w = min(band.w, (band.h - 2) * glyphs.width_of(row) + 4)
        if picture.h < _PICTURED:
            picture = cut_left(picture, band.w)[1]
        elif card.is_leader:
            band.bottom = picture.bottom
        if picture.w >= _BAND / 2:
            draw_picture(canvas, pictures.of_card(card), inset(picture, 0, 1), 3)
        canvas.box(band, top, colour, radius=5)
    if not legible:
        draw_picture(canvas, pictures.of_card(card), inset(picture, 0, 1), 3)
    else:
        glyphs.draw_row(canvas, inset(band, 0, 1), row)


def _draw_narrowed(canvas: Canvas, text: str, rect: FRect) -> None:
    """A long word is set in narrower letters, as it cannot be set in smaller ones."""
    width = min(canvas.text_width(text, 13) / canvas.text_scale + 2, 1.5 * rect.w)

    def letters(canvas: Canvas, place: FRect) -> None:
        canvas.text(text, place, 13, align=CENTRE, elide=True)

    CachedSprite(letters, (max(width, rect.w), rect.h)).draw(canvas, rect)


def thumbnail(card: Card) -> Sprite:
    """Only its colour and picture."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, pieces.COLOURS[card.colour].deep, border=theme.CREAM, radius=4)
        draw_picture(canvas, pictures.of_card(card), inset(rect, 3), 2)

    return draw


def chip(piece: Piece) -> Sprite:
    """A card or an island of another city, as its effect alone."""
    return small_face(piece) if isinstance(piece, Card) else partial(_island_chip, piece)


def _island_chip(island: Piece, canvas: Canvas, rect: FRect) -> None:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, pieces.ISLAND.deep, border=pieces.ISLAND.pale, radius=rect.h / 2)
        glyphs.draw_row(canvas, inset(rect, 3, 2), glyphs.of_piece(island))

    canvas.stamp((island, "chip"), rect, paint)


def island_face(island: Island) -> Sprite:
    return lambda canvas, rect: canvas.stamp((island, "face"), rect, partial(_paint_island, island))


def _paint_island(island: Island, canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect, 7, 5)
    canvas.box(rect, theme.PAPER, theme.PAPER_SHADE, border=pieces.ISLAND.deep, radius=7)
    band, body = cut_top(inset(rect, 3), 23, 2)
    tall = canvas.text_height(island.text, body.w - 6, 13) / canvas.text_scale
    words, picture = cut_bottom(body, min(48, tall + 3), 1)
    canvas.box(band, pieces.ISLAND.deep, theme.darker(pieces.ISLAND.deep), radius=5)
    canvas.text(island.name, band, 15, theme.WHITE, "bold", CENTRE)
    draw_picture(canvas, pictures.of_island(island), picture, 4)
    effect = cut_right(cut_top(inset(picture, 3), 32)[0], 0.4 * picture.w)[0]
    glyphs.draw_row(canvas, effect, glyphs.of_piece(island), 1)
    canvas.text(island.text, inset(words, 3, 0), 13, align=CENTRE)


def island_afloat(island: Island) -> Sprite:
    """As it lies in its owner's sea."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        draw_fitted(canvas, pictures.of_island(island, afloat=True), rect.move(0, -2).inflate(0, 6))
        glyphs.draw_row(canvas, cut_bottom(rect, 19)[0], glyphs.of_piece(island), 1)

    return lambda canvas, rect: canvas.stamp((island, "afloat"), rect, paint, solid=False)
