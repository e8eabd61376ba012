"""The layout check: notes a frame's text as it is drawn, and names what a reader would mind."""

from dataclasses import dataclass, field, replace

import pygame
from pygame import Rect, Surface

LEAST_CONTRAST = 4.5
# Letters seldom reach the corners of their box.
_SLACK = 2


@dataclass(frozen=True, slots=True)
class DrawnText:
    text: str
    area: Rect
    layer: int


@dataclass(slots=True)
class Audit:
    texts: list[DrawnText] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def note_text(self, drawn: DrawnText, visible: Rect, scrolls: bool) -> None:
        if not scrolls and not visible.inflate(_SLACK, _SLACK).contains(drawn.area):
            self.faults.append(f"clipped: {drawn.text!r}")
        drawn = replace(drawn, area=drawn.area.clip(visible))
        for other in self.texts:
            if other.layer == drawn.layer and _overlap(other.area, drawn.area):
                self.faults.append(f"overlapping: {other.text!r} and {drawn.text!r}")
        self.texts.append(drawn)

    def note_cover(self, area: Rect, layer: int) -> None:
        """Something opaque may hide a text whole, but not in part."""
        self.texts = [text for text in self.texts if not area.contains(text.area)]
        for text in self.texts:
            if text.layer == layer and _overlap(text.area, area):
                self.faults.append(f"partly covered: {text.text!r}")

    def note_contrast(self, text: str, colour: str, ground: Surface) -> None:
        behind = pygame.Color(pygame.transform.average_color(ground))
        if ground.get_flags() & pygame.SRCALPHA and behind.a < 240:
            return
        ratio = contrast(pygame.Color(colour), behind)
        if ratio < LEAST_CONTRAST:
            self.faults.append(f"contrast {ratio:.1f}: {text!r} in {colour}")


def contrast(one: pygame.Color, other: pygame.Color) -> float:
    """As WCAG defines it."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: pygame.Color) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.normalized[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _overlap(one: Rect, other: Rect) -> bool:
    shared = one.clip(other)
    return shared.w > _SLACK and shared.h > _SLACK
