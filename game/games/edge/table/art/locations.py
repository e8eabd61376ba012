"""A location's board: its picture, its ability in a dark box, and its contact."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.games.edge.rules.components import BLACK, SLOTS, Content, Location, Slip
from game.games.edge.table.art import glyphs, pictures, pieces
from game.games.edge.text.brief import wordings_of
from game.ui import theme, tokens
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.geometry import around, column_of, cut_bottom, cut_left, cut_right, inset, row_of
from game.ui.room import Room

_TITLE = 17
_SUPPLY = 21
_PORTRAIT = 34
_TAG = 17
#: The name and the Agents fit in the least. Shorter words are taken to leave a good one.
_LEAST_PICTURE = 50
_GOOD_PICTURE = 100
_DARK = "#17102a"


class Parts(NamedTuple):
    picture: FRect
    #: Empty if it has none.
    ability: FRect
    contact: FRect
    portrait: FRect
    supply: FRect
    #: The words for each; empty where there is no room for words.
    ability_words: str = ""
    contact_words: str = ""


def parts_of(canvas: Canvas, rect: FRect, location: Location, supplied: bool = True) -> Parts:
    """`supplied` keeps a row for the advancements."""
    body, foot = inset(rect, 2), _SUPPLY if supplied else 0

    def laid_out(above: float, below: float, tall: bool, *words: str) -> Parts:
        lower, upper = cut_bottom(body, below + foot)
        ability, picture = cut_bottom(upper, above)
        portrait, rest = cut_left(inset(lower, 1), min(_PORTRAIT, lower.h - 2) * tall, 1)
        supply, contact = cut_bottom(rest, max(0, foot - 1))
        if not tall:
            portrait, supply = cut_left(supply, supply.h, 2)
        return Parts(picture, ability, contact, portrait, supply, *words)

    told = zip(
        wordings_of(location.ability, "here"), wordings_of(location.contact, "here"), strict=True
    )
    worded = []
    for ability, contact in told if canvas.room >= Room.ROOMY else ():
        when = f"{pieces.TIMES[location.when]}: {ability}" if ability else ""
        above = glyphs.words_height(canvas, when, body.w - 4) + 5 if when else 0
        below, beside = (
            glyphs.words_height(canvas, contact, body.w - 3 - each) for each in (0, _PORTRAIT)
        )
        worded.append(laid_out(above, below + 6, beside <= below, when, contact))
    best = max(worded, key=lambda parts: min(parts.picture.h, _GOOD_PICTURE), default=None)
    if best is not None and best.picture.h >= _LEAST_PICTURE:
        return best
    effect = location.contact.ability
    long = glyphs.needs_two_rows(canvas, effect, body.w - 3)
    tall = not glyphs.needs_two_rows(canvas, effect, body.w - 7 - _PORTRAIT)
    return laid_out(20 * bool(location.ability.recipes), 31 if long else 23, tall)


def draw_location(
    content: Content, location: Location, canvas: Canvas, rect: FRect, supplied: bool = False
) -> None:
    palette = pieces.palette_of(content, location.id)
    parts = parts_of(canvas, rect, location, supplied)
    canvas.shadow(rect, 6, 5)
    canvas.box(rect, theme.lighter(palette.pale, 0.6), radius=6)
    if parts.ability:
        canvas.box(parts.ability.union(parts.ability.move(0, -5)), _DARK, radius=0)
    pictures.draw_place(location, canvas, parts.picture)
    _draw_title(canvas, parts.picture, location.name, palette.deep)
    if parts.ability_words:
        canvas.text(parts.ability_words, inset(parts.ability, 2, 0), 13, theme.CREAM, align=CENTRE)
    elif parts.ability:
        when = pieces.TIMES[location.when]
        label, power = cut_left(inset(parts.ability, 2, 1), glyphs.label_width(canvas, when), 1)
        canvas.text(when, label, 13, theme.CREAM, "bold")
        glyphs.draw_effect(canvas, power, location.ability.ability, theme.CREAM)
    if parts.portrait:
        pictures.draw_portrait(location.advancements[0], canvas, parts.portrait)
    words = [parts.contact_words] if parts.contact_words else []
    glyphs.draw_in_words(canvas, parts.contact, location.contact.ability, words)


def _draw_title(canvas: Canvas, picture: FRect, name: str, colour: str) -> None:
    """A tab no wider than its words, so that it hides little."""
    name = glyphs.fitting_name(canvas, name, picture.w - 8)
    tab = FRect(picture.topleft, (min(picture.w, glyphs.label_width(canvas, name) + 8), _TITLE))
    canvas.box(tab, colour, theme.darker(colour, 0.25), radius=4)
    canvas.text(name, inset(tab, 3, 0), 13, theme.WHITE, "bold", CENTRE, elide=True)


def draw_supply(content: Content, slip: Slip, copies: int, canvas: Canvas, rect: FRect) -> None:
    """A stack of one advancement: the slot that it fills, its cubes, and how many are left."""
    palette = pieces.palette_of(content, slip.location)
    canvas.box(rect, palette.deep, theme.darker(palette.deep, 0.3), radius=4)
    diagram, rest = cut_left(inset(rect, 3), 11, 1)
    for slot, bar in enumerate(column_of(diagram, len(SLOTS), 1)):
        canvas.box(bar, theme.ACCENT if slot == slip.slot else theme.TABLE, radius=1)
    count, rest = cut_right(rest, glyphs.label_width(canvas, f"×{copies}") + 1)
    for place in row_of(rest, slip.cubes, 0, 12):
        pieces.cube(content, BLACK)(canvas, around(place.center, 12))
    canvas.text(f"×{copies}", count, 13, theme.WHITE, "bold", RIGHT)


def draw_agents(counts: Sequence[int], canvas: Canvas, rect: FRect) -> None:
    """Each guild's stand together, as many as there is room for, beside their number."""
    present = [(seat, count) for seat, count in enumerate(counts) if count]
    share, x = rect.w / max(1, len(present)), rect.x
    step, wide = 0.3 * rect.h, 0.52 * rect.h
    for seat, count in present:
        shown = max(1, min(count, 4, int((share - wide - _TAG - 4) / step) + 1))
        base = FRect(x, rect.y + 4, min(share - 2, (shown - 1) * step + wide + _TAG), rect.h - 4)
        canvas.box(base, _DARK, border=theme.CREAM, radius=6, opacity=0.88)
        for n in range(shown):
            pieces.agent(seat)(canvas, FRect(x + 1 + n * step, rect.y - 1, wide, rect.h))
        number, mark = cut_bottom(cut_right(inset(base, 1), _TAG)[0], 15)
        tokens.seat_mark(seat)(canvas, around(mark.center, 12))
        canvas.text(str(count), number, 15, theme.WHITE, "bold", CENTRE, outline=_DARK)
        x += base.w + 2
