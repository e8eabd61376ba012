"""The rendered sheets: their clips, and each frame cut and scaled when it is first drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Surface

from game.files.sheets import STILL, BadSprites, sheet_path, sheets_in
from game.ui.geometry import Point
from game.ui.surfaces import SurfaceCache, tinted

#: Whole sheets as decoded, and frames as drawn. Sprites never push text out of the canvas's cache.
_SHEETS = SurfaceCache(24 << 20)
FRAMES = SurfaceCache(32 << 20)


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    sheet: str
    box: tuple[int, int, int, int]
    #: The model's origin, in pixels of the box.
    anchor: Point
    #: Pixels to a unit of the model.
    pixels: float
    #: How far below it lie the parts that take a seat's colour; 0 if it has none.
    tinted: int


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    frames: tuple[Frame, ...]
    fps: float
    loops: bool
    #: Named points of the first frame, in units right of and below its anchor.
    marks: Mapping[str, Point]

    @property
    def seconds(self) -> float:
        return len(self.frames) / self.fps

    def at(self, seconds: float) -> Frame:
        """One that does not loop rests on its last frame."""
        number, count = int(seconds * self.fps), len(self.frames)
        return self.frames[number % count if self.loops else min(max(number, 0), count - 1)]

    def part(self, share: float) -> Frame:
        return self.at(share * self.seconds)


def clip_names(sheet: str) -> list[str]:
    folder, _, name = sheet.rpartition("/")
    return list(sheets_in(folder)[name].clips)


@cache
def clip(sheet: str, name: str = STILL) -> Clip:
    folder, _, own = sheet.rpartition("/")
    stored = sheets_in(folder)[own]
    found, pixels = stored.clips[name], stored.pixels
    frames = (Frame(sheet, each[:4], each[4:], pixels, stored.tinted) for each in found.frames)
    marks = {mark: (x / pixels, y / pixels) for mark, (x, y) in found.marks.items()}
    return Clip(tuple(frames), found.fps, found.loops, marks)


def still(sheet: str, name: str = STILL) -> Frame:
    return clip(sheet, name).frames[0]


def cut(frame: Frame, size: tuple[int, int], colour: str = "") -> Surface:
    """A new surface, which the caller may draw on."""
    whole = _SHEETS.get(frame.sheet, lambda: _decoded(frame.sheet))
    box = pygame.Rect(frame.box)
    surface = pygame.transform.smoothscale(whole.subsurface(box), size)
    if colour and frame.tinted:
        parts = pygame.transform.smoothscale(whole.subsurface(box.move(0, frame.tinted)), size)
        surface.blit(tinted(parts, colour))
    return surface


def _decoded(sheet: str) -> Surface:
    path = sheet_path(sheet)
    try:
        image = pygame.image.load(path)
    except (OSError, pygame.error) as fault:
        raise BadSprites(path) from fault
    return image.convert_alpha()
