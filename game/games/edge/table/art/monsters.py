"""A threat's figure: looming in its arch, lunging, and falling."""

from pygame import FRect

from game.ui import atlas
from game.ui.canvas import Canvas
from game.ui.sprites import draw_sprite, sprite_rect

_RIM = "#c4f88c"
#: A wide figure may reach a little past its box.
_OVERHANG = 1.14
#: For each frame of an attack: how large it is, and how far left and down, in heights of its box.
_LUNGE = ((1.05, -0.05, -0.08), (1.6, 0.75, 0.3), (1.3, 0.35, 0.15))


def draw_looming(canvas: Canvas, rect: FRect, sheet: str, seconds: float = 0) -> None:
    _draw(canvas, rect, atlas.clip(sheet, "idle").at(seconds))


def draw_lunging(canvas: Canvas, rect: FRect, sheet: str, share: float) -> None:
    clip = atlas.clip(sheet, "attack")
    frame = clip.part(share)
    size, left, down = _LUNGE[clip.frames.index(frame)]
    _draw(canvas, rect.move(-left * rect.h, down * rect.h), frame, size)


def draw_falling(canvas: Canvas, rect: FRect, sheet: str, share: float) -> None:
    frame = atlas.clip(sheet, "defeat").part(1.5 * share)
    _draw(canvas, rect, frame, opacity=min(1, 4 * (1 - share)))


def _draw(
    canvas: Canvas, rect: FRect, frame: atlas.Frame, size: float = 1, opacity: float = 1
) -> None:
    """Every frame has the scale at which the figure at rest fills the box. It faces the city."""
    rest = sprite_rect(atlas.still(frame.sheet, "idle"), (0, 0), 1, True)
    unit = size * min(rect.h / max(0.8, rest.h), _OVERHANG * rect.w / rest.w)
    foot = rect.centerx - unit * rest.centerx, rect.bottom - unit * rest.bottom
    draw_sprite(canvas, frame, foot, unit, mirrored=True, rim=_RIM, opacity=opacity)
