"""A wonder as far as it is built, alone or before its country."""

from pygame import FRect

from game.games.armada.rules.components import Wonder
from game.games.armada.table.art import pictures, scenery
from game.ui import theme
from game.ui.animation import ease_in_out
from game.ui.atlas import Frame, clip
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.sprites import draw_picture, draw_sprite, sprite_rect
from game.ui.targets import Sprite

#: In the model's units: its plot's width, its height, and how much of the plot lies before it.
_WIDTH, _HEIGHT, _APRON = 4.3, 3.25, 0.63
_PLAN_OPACITY = 0.34
_PUFFS = 5


def frame_of(wonder: Wonder, built: int) -> Frame:
    frames = pictures.of_wonder(wonder).frames
    return frames[round((len(frames) - 1) * built / len(wonder.stages))]


def unit_in(rect: FRect) -> float:
    return min(rect.w / _WIDTH, rect.h / (_HEIGHT + _APRON))


def draw_monument(
    canvas: Canvas, rect: FRect, wonder: Wonder, built: int, risen: float = 1
) -> None:
    """It stands on the foot of `rect`, and what is still to come is faint.

    `risen` is how far its last stage has gone up.
    """
    unit, frame = unit_in(rect), frame_of(wonder, built)
    foot = rect.centerx, rect.bottom - _APRON * unit
    if built < len(wonder.stages) or risen < 1:
        whole = frame_of(wonder, len(wonder.stages))
        draw_sprite(canvas, whole, foot, unit, opacity=_PLAN_OPACITY)
    if risen >= 1 or not built:
        draw_sprite(canvas, frame, foot, unit)
        return
    before = frame_of(wonder, built - 1)
    area = sprite_rect(frame, foot, unit).union(sprite_rect(before, foot, unit)).inflate(2, 2)
    level = area.bottom - area.h * ease_in_out(risen)
    for part, top, bottom in ((before, area.y, level), (frame, level, area.bottom)):
        with canvas.clip(area.move_to(y=top, h=bottom - top)):
            draw_sprite(canvas, part, foot, unit)
    dust = clip("armada/life/dust", "puff")
    for n in range(_PUFFS):
        x = foot[0] + (n / (_PUFFS - 1) - 0.5) * unit * (3 - 2.2 * risen)
        puff = dust.part((2.5 * risen + 0.37 * n) % 1)
        draw_sprite(canvas, puff, (x, level + 0.25 * unit), unit, opacity=min(1, 5 * (1 - risen)))


def draw_view(canvas: Canvas, rect: FRect, wonder: Wonder, built: int, risen: float = 1) -> None:
    """A small picture, as of a rival's city."""
    scenery.draw_country(canvas, rect, wonder, 5)
    draw_monument(canvas, inset(rect, 2), wonder, built, risen)
    canvas.box(rect.inflate(2, 2), "", border=theme.BRASS, line=1.5, radius=6)


def emblem(wonder: Wonder) -> Sprite:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, "#2c80d0", "#a4dcf4", border=theme.BRASS)
        whole = frame_of(wonder, len(wonder.stages))
        draw_picture(canvas, whole, inset(rect, 1), 7, keep=(0.5, 0), zoom=1.15)

    return lambda canvas, rect: canvas.stamp((wonder, "emblem"), rect, paint)
