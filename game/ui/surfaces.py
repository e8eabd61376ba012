"""Makes and keeps the pixel surfaces from which frames are put together."""

import math
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from game.ui import font_fallback, svg
from game.ui.theme import Face

#: Past this many pixels, a box is quicker to widen than to draw.
_LARGE_BOX = 10_000


class SurfaceCache:
    """Two generations: what was not asked for while the newer one filled up is dropped."""

    def __init__(self, most_bytes: int) -> None:
        self._generation_bytes = most_bytes // 2
        self._new: dict[Hashable, Surface] = {}
        self._old: dict[Hashable, Surface] = {}
        self._bytes = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._new.get(key)
        if surface is None:
            surface = self._old.pop(key, None) or make()
            if self._bytes > self._generation_bytes:
                self._old, self._new, self._bytes = self._new, {}, 0
            self._new[key] = surface
            self._bytes += 4 * surface.get_width() * surface.get_height() + 200
        return surface


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA).convert_alpha()


def tinted(surface: Surface, colour: str) -> Surface:
    copy = surface.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return copy


def rounded_box(
    size: tuple[int, int], fill: str, shade: str, border: str, line: float, radius: float
) -> Surface:
    width, height = size
    end = math.ceil(radius + line) + 2
    if width > 4 * end and width * height > _LARGE_BOX:
        return _widened(
            rounded_box((2 * end + 1, height), fill, shade, border, line, radius), width
        )
    body = svg.gradient("g", fill, shade) if shade else ""
    paint = "url(#g)" if shade else fill or "none"
    edge = line if border else 0
    body += svg.rect(edge / 2, edge / 2, width - edge, height - edge, paint, radius, border, line)
    return svg.render(body, (max(1, width), max(1, height)), size)


def _widened(narrow: Surface, width: int) -> Surface:
    """Repeats its middle column."""
    end, height = narrow.get_width() // 2, narrow.get_height()
    surface = pygame.transform.scale(narrow.subsurface(end, 0, 1, height), (width, height))
    for x, source in ((0, 0), (width - end, end + 1)):
        surface.fill((0, 0, 0, 0), (x, 0, end, height))
        surface.blit(narrow, (x, 0), (source, 0, end, height), pygame.BLEND_RGBA_MAX)
    return surface


def soft_box(
    size: tuple[int, int], colour: str, radius: float, reach: int, hollow: bool
) -> Surface:
    """A shadow or glow, `reach` pixels larger on every side. Blurred small, which is quicker."""
    shrink = max(1, reach // 3)
    full = size[0] + 2 * reach, size[1] + 2 * reach
    small = clear_surface((full[0] // shrink, full[1] // shrink))
    # Clear pixels have the colour too, or blurring would darken the edge.
    small.fill((*pygame.Color(colour)[:3], 0))
    margin = reach / shrink * (1.3 if hollow else 2)
    body = small.get_rect().inflate(-margin, -margin)
    pygame.draw.rect(small, colour, body, border_radius=round(radius / shrink) + 1)
    blurred = pygame.transform.gaussian_blur(small, max(1, round(reach / shrink / 2.5)))
    surface = pygame.transform.smoothscale(blurred, full)
    if hollow:
        hole = pygame.Rect(reach, reach, *size)
        pygame.draw.rect(surface, (0, 0, 0, 0), hole, border_radius=round(radius))
    return surface


def text_line(text: str, face: Face, pixels: int, colour: str, outline: str) -> Surface:
    letters = font_fallback.render(text, face, pixels, colour).convert_alpha()
    if not outline:
        return letters
    edge = max(1, round(pixels / 13))
    rim = font_fallback.render(text, face, pixels, outline)
    surface = clear_surface((letters.get_width() + 2 * edge, letters.get_height() + 2 * edge))
    steps = (0, edge, 2 * edge)
    surface.blits([(rim, (x, y)) for x in steps for y in steps])
    surface.blit(letters, (edge, edge))
    return surface
