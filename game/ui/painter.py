"""Paints only what differs from the last frame. A frame is a list of strokes, one for each blit."""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import ne
from typing import TypeAlias

from pygame import Rect, Surface

#: The picture, the box that it fills, the picture's own pixel at that box's corner, and its alpha.
#: A picture is known by its identity, so it must never be changed once it has been in a stroke.
Stroke: TypeAlias = tuple[Surface, tuple[int, ...], int, int, int]

#: Past this many patches, painting everything is quicker than sorting them out.
_MOST_PATCHES = 160


class Painter:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: Sequence[Stroke] = ()

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = ()

    def show(self, strokes: Sequence[Stroke]) -> None:
        """The first stroke must cover the whole surface."""
        changed = _changed_boxes(self._shown, strokes)
        whole = changed is None or len(changed) > _MOST_PATCHES
        self._shown = ()
        boxes = [stroke[1] for stroke in strokes]
        for patch in [self._surface.get_rect()] if whole else _merged(changed or ()):
            self._surface.set_clip(patch)
            paint(self._surface, [strokes[n] for n in patch.collidelistall(boxes)])
        self._surface.set_clip(None)
        self._shown = strokes


def paint(surface: Surface, strokes: Iterable[Stroke], left: int = 0, top: int = 0) -> None:
    """The surface's corner stands for the pixel (`left`, `top`)."""
    for picture, (x, y, width, height), across, down, alpha in strokes:
        if alpha < 255:
            picture.set_alpha(alpha)
        surface.blit(picture, (x - left, y - top), (across, down, width, height))
        if alpha < 255:
            picture.set_alpha(255)


def _changed_boxes(before: Sequence[Stroke], now: Sequence[Stroke]) -> set[tuple[int, ...]] | None:
    """Those of the strokes that came or went; `None` if the others have changed their order."""
    if not before:
        return None
    alike = next(compress(count(), map(ne, before, now)), min(len(before), len(now)))
    before, now = before[alike:], now[alike:]
    changed = set(before) ^ set(now)
    stayed = ([each for each in frame if each not in changed] for frame in (before, now))
    return None if ne(*stayed) else {stroke[1] for stroke in changed}


def _merged(boxes: Iterable[tuple[int, ...]]) -> list[Rect]:
    """Boxes are joined wherever that paints no more pixels than painting both would."""
    patches: list[Rect] = []
    for box in sorted(boxes, key=lambda box: -box[2] * box[3]):
        patch = Rect(box)
        for n in reversed(patch.collidelistall(patches)):
            both = patch.union(patches[n])
            if both.w * both.h <= patch.w * patch.h + patches[n].w * patches[n].h:
                patch = both
                del patches[n]
        patches.append(patch)
    return patches
