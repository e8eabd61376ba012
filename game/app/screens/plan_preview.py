"""Under the seats of the set-up screen: the map, the locations, or the factions to choose from."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.app.screens.choice_details import draw_small, draw_thumbnail
from game.app.screens.map_preview import draw_map
from game.app.screens.plan_pictures import PlanPictures
from game.engine.options import Option
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.geometry import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid_of,
    inset,
    row_of,
)
from game.ui.targets import Target

#: Opens an option's gallery on one of its values.
Browse = Callable[[Option, Any], None]
_LEAST_HEIGHT = 90


def draw_solo(canvas: Canvas, rect: FRect, words: str) -> FRect:
    """Returns the room left."""
    box, rest = cut_top(rect, canvas.text_height(words, rect.w - 104) + 18, 10)
    canvas.box(box, theme.WHITE, theme.PAPER, border=theme.BRASS, radius=6)
    title, text = cut_left(inset(box, 12, 8), 70, 8)
    canvas.text("Solo", title, 24, face="title")
    canvas.text(words, text, 14)
    return rest


def draw_preview(
    canvas: Canvas, rect: FRect, pictures: PlanPictures, browse: Browse, maps: widgets.Action
) -> None:
    plan = pictures.plan
    pooled = next((each for each in plan.table_options if each.pool), None)
    if rect.h < _LEAST_HEIGHT:
        return
    if plan.spec.maps is not None:
        _draw_map(canvas, rect, pictures, maps)
    elif pooled is not None:
        _draw_items(canvas, rect, pictures, pooled, browse)
    elif plan.seat_options:
        _draw_choices(canvas, rect, pictures, plan.seat_options[0], browse)


def _draw_map(canvas: Canvas, rect: FRect, pictures: PlanPictures, maps: widgets.Action) -> None:
    plan = pictures.plan
    picture, side = cut_left(rect, 0.6 * rect.w, 16)
    draw_map(canvas, picture, plan.spec, plan.map_for(plan.map_value, plan.players), plan.map_value)
    title, side = cut_top(side, 50, 4)
    button, words = cut_bottom(side, 38, 6)
    canvas.text(plan.label(plan.map_option), title, 20, face="bold", align=CENTRE, elide=True)
    about = pictures.map_words(plan.map_value, plan.players)
    canvas.text(about, words, 15, theme.SOFT_INK, align=CENTRE, valign=TOP)
    widgets.button(canvas, "maps", button, "All maps, and your own", maps)


def _draw_items(
    canvas: Canvas, rect: FRect, pictures: PlanPictures, option: Option, browse: Browse
) -> None:
    value, items = pictures.plan.values[option.key], pictures.items(option)
    head, rest = cut_top(rect, 30, 6)
    button, title = cut_right(head, 170, 8)
    canvas.text(pictures.label(option, value), title, 18, face="bold", elide=True)
    see = partial(browse, option, value)
    widgets.button(canvas, f"browse:{option.key}", button, "Compare the sets", see, size=14)
    if not items:
        words = f"The {option.label.lower()} are not settled yet."
        canvas.text(words, rest, 15, theme.SOFT_INK, align=CENTRE)
    places = grid_of(cut_top(rest, min(rest.h, 0.37 * rest.w))[0], 5, -(-option.pick // 5), 6)
    for number, (item, place) in enumerate(zip(items, places, strict=False)):
        caption, picture = cut_bottom(place, 34, 1)
        draw_thumbnail(canvas, f"item:{number}", picture, item)
        canvas.text(item.name, caption, 13, align=CENTRE, valign=TOP, elide=True)


def _draw_choices(
    canvas: Canvas, rect: FRect, pictures: PlanPictures, option: Option, browse: Browse
) -> None:
    values = [each.value for each in option.choices_for(pictures.plan.players)]
    shown = [(value, found[0]) for value in values if (found := pictures.entries(option, value))]
    rows = 2 if len(shown) > 5 and rect.h >= 170 else 1
    across = -(-len(shown) // rows)
    strips = grid_of(around(rect.center, rect.w, min(rect.h, 0.3 * rect.w * rows)), 1, rows, 4)
    places = [place for strip in strips for place in row_of(strip, across, 6)]
    for (value, entry), place in zip(shown, places, strict=False):
        name, picture = f"about:{option.key}:{value}", place
        # At nearly its own size, a picture's title can be read.
        small = entry.picture.fitted(place).w < 0.9 * entry.picture.size[0]
        if across <= 6 and (small or entry.thumbnail):
            caption, picture = cut_bottom(place, 18, 2)
            label = pictures.label(option, value)
            canvas.text(label, caption, 13, face="bold", align=CENTRE, elide=True)
        filled = draw_small(canvas, picture, entry)
        if canvas.hovered == name:
            canvas.glow(filled)
        canvas.add(Target(name, place, partial(browse, option, value), group="about"))
