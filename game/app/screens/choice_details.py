"""A faction, wonder or location in set-up: its picture, and what it does."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui import theme
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.compendium import Entry
from game.ui.geometry import around, cut_left, cut_top, row_of
from game.ui.targets import Target, Tip
from game.ui.widgets import Scroller

_PART_WIDTH = 200
_GAP = 10
#: Of a thumbnail, in its heights.
_WIDEST = 1.7


def words_of(entry: Entry) -> str:
    return "\n".join(line.text for line in entry.explanation)


def tip_of(entry: Entry) -> Tip:
    return Tip(entry.name, entry.explanation, entry.picture.__call__, entry.picture.size)


def draw_small(canvas: Canvas, rect: FRect, entry: Entry) -> FRect:
    """Returns the part of `rect` that it fills."""
    if entry.thumbnail is None:
        entry.picture(canvas, rect)
        return entry.picture.fitted(rect)
    place = around(rect.center, min(rect.w, _WIDEST * rect.h), min(rect.size))
    entry.thumbnail(canvas, place)
    canvas.box(place, "", border=theme.BRASS, radius=4)
    return place


def draw_thumbnail(canvas: Canvas, name: str, rect: FRect, entry: Entry) -> None:
    draw_small(canvas, rect, entry)
    canvas.add(Target(name, rect, live=False, tip=partial(tip_of, entry)))


def draw_details(canvas: Canvas, rect: FRect, entries: Sequence[Entry]) -> None:
    """Side by side. A picture gives way to its words."""
    places = row_of(rect, len(entries), 20)
    needed = max(canvas.text_height(words_of(each), places[0].w, 16) for each in entries)
    for entry, place in zip(entries, places, strict=True):
        title, rest = cut_top(place, 32, 8)
        canvas.text(entry.name, title, 24, face="title", align=CENTRE, elide=True)
        tall = min(1.5 * entry.picture.size[1], max(0.3 * rest.h, rest.h - needed - 16))
        picture, words = cut_top(rest, tall, 12)
        entry.picture(canvas, picture)
        canvas.text(words_of(entry), words, 17, valign=TOP)


def draw_parts(canvas: Canvas, rect: FRect, parts: Sequence[Entry], scroller: Scroller) -> None:
    """Each at its own size, with its words beside it."""
    wide = min(_PART_WIDTH, max(part.picture.size[0] for part in parts))
    room = rect.w - 34 - wide - 14
    heights = [
        max(part.picture.size[1], 28 + canvas.text_height(words_of(part), room)) for part in parts
    ]
    with scroller.showing(canvas, rect, sum(heights) + _GAP * len(parts) + 4) as top:
        top += 4
        for part, tall in zip(parts, heights, strict=True):
            row = FRect(rect.x + 4, top, rect.w - 34, tall)
            top += tall + _GAP
            if not row.colliderect(rect):
                continue
            picture, words = cut_left(row, wide, 14)
            part.picture(canvas, cut_top(picture, part.picture.size[1])[0])
            name, words = cut_top(words, 24, 2)
            canvas.text(part.name, name, 16, face="bold", elide=True)
            canvas.text(words_of(part), words, 14, theme.SOFT_INK, valign=TOP)
