"""Draws the atlas's frames: standing on a board, fitted into a box, or filling one."""

import pygame
from pygame import FRect, Rect, Surface

from game.ui import surfaces, theme
from game.ui.atlas import FRAMES, Frame, cut
from game.ui.canvas import Canvas
from game.ui.geometry import Point

#: Where the shadow of something one high ends: to the right, and up the screen.
_SHADOW = (0.62, 0.34)
_SHADOW_COLOUR = (16, 14, 40)
#: Shadows are made this many times smaller, which is quick, and softens them.
_COARSE = 3


def sprite_rect(frame: Frame, foot: Point, unit: float, mirrored: bool = False) -> FRect:
    """`foot` is where the model's origin lies, and `unit` is how long its unit is drawn."""
    scale, (x, y), (width, height) = unit / frame.pixels, frame.anchor, frame.box[2:]
    left = width - x if mirrored else x
    return FRect(foot[0] - left * scale, foot[1] - y * scale, width * scale, height * scale)


def draw_sprite(
    canvas: Canvas,
    frame: Frame,
    foot: Point,
    unit: float,
    *,
    mirrored: bool = False,
    colour: str = "",
    rim: str = "",
    opacity: float = 1,
) -> None:
    """`colour` is the owner's, and `rim` that of an outline which lifts it from its ground."""
    area = canvas.pixels(sprite_rect(frame, foot, unit, mirrored))
    look = frame, area.size, mirrored, colour, rim, max(1, round(canvas.scale)) if rim else 0
    canvas.blit(
        FRAMES.get(look, lambda: _posed(*look)), area.move(-look[-1], -look[-1])[:2], opacity
    )


def draw_shadow(
    canvas: Canvas,
    frame: Frame,
    foot: Point,
    unit: float,
    mirrored: bool = False,
    opacity: float = 0.4,
) -> None:
    """Its outline, laid on the ground away from the sun. Draw all shadows before any figure."""
    area = canvas.pixels(sprite_rect(frame, foot, unit, mirrored))
    surface = FRAMES.get((frame, area.size, mirrored), lambda: _shadow(frame, area.size, mirrored))
    below = area.bottom - foot[1] * canvas.scale
    left = area.x - below * _SHADOW[0] - _COARSE
    bottom = area.bottom - below * (1 - _SHADOW[1]) + _COARSE
    canvas.blit(surface, (round(left), round(bottom) - surface.get_height()), opacity)


def draw_fitted(
    canvas: Canvas,
    frame: Frame,
    rect: FRect,
    *,
    mirrored: bool = False,
    colour: str = "",
    rim: str = "",
    opacity: float = 1,
) -> FRect:
    """All of it, as large as fits, standing on the middle of the box's foot. Returns where."""
    place = FRect(frame.box).fit(rect).move_to(bottom=rect.bottom)
    unit = frame.pixels * place.w / frame.box[2]
    corner = sprite_rect(frame, (0, 0), unit, mirrored)
    foot = place.x - corner.x, place.y - corner.y
    draw_sprite(
        canvas, frame, foot, unit, mirrored=mirrored, colour=colour, rim=rim, opacity=opacity
    )
    return place


def draw_picture(
    canvas: Canvas,
    frame: Frame,
    rect: FRect,
    radius: float = 0,
    *,
    keep: Point = (0.5, 0.45),
    zoom: float = 1,
    opacity: float = 1,
) -> None:
    """Fills the box. What does not fit is trimmed about `keep`, a share of each side."""
    area = canvas.pixels(rect)
    look = frame, area.size, radius * canvas.scale, keep, zoom
    canvas.blit(FRAMES.get(look, lambda: _filling(*look)), area.topleft, opacity)


def _posed(
    frame: Frame, size: tuple[int, int], mirrored: bool, colour: str, rim: str, edge: int
) -> Surface:
    figure = pygame.transform.flip(cut(frame, size, colour), mirrored, False)
    if not rim:
        return figure
    outline, surface = (
        _flat(figure, rim),
        surfaces.clear_surface((size[0] + 2 * edge, size[1] + 2 * edge)),
    )
    steps = (edge, 0), (0, edge), (2 * edge, edge), (edge, 2 * edge)
    surface.blits([*((outline, step) for step in steps), (figure, (edge, edge))])
    return surface


def _flat(surface: Surface, colour: str | tuple[int, ...]) -> Surface:
    flat = surfaces.tinted(surface, theme.BLACK)
    flat.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return flat


def _shadow(frame: Frame, size: tuple[int, int], mirrored: bool) -> Surface:
    width, height = max(1, size[0] // _COARSE), max(1, round(size[1] * _SHADOW[1] / _COARSE))
    lying = _flat(
        pygame.transform.flip(cut(frame, (width, height)), mirrored, False), _SHADOW_COLOUR
    )
    lean = _SHADOW[0] / _SHADOW[1]
    small = surfaces.clear_surface((width + round(height * lean) + 2, height + 2))
    small.fill((*_SHADOW_COLOUR, 0))
    for row in range(height):
        small.blit(lying, (1 + round((height - 1 - row) * lean), 1 + row), (0, row, width, 1))
    return pygame.transform.smoothscale_by(small, _COARSE)


def _filling(
    frame: Frame, size: tuple[int, int], radius: float, keep: Point, zoom: float
) -> Surface:
    scale = zoom * max(size[0] / frame.box[2], size[1] / frame.box[3])
    whole = max(size[0], round(frame.box[2] * scale)), max(size[1], round(frame.box[3] * scale))
    window = Rect(0, 0, *size).move_to(center=(whole[0] * keep[0], whole[1] * keep[1]))
    surface = cut(frame, whole).subsurface(window.clamp(0, 0, *whole)).copy()
    if radius:
        corners = surfaces.rounded_box(size, theme.WHITE, "", "", 0, radius)
        surface.blit(_flat(corners, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
