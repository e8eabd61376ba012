"""Cutting rectangles up. An `FRect` is in layout units, and a `Rect` in pixels."""

from collections.abc import Iterable
from typing import TypeAlias

from pygame import FRect, Rect

Point: TypeAlias = tuple[float, float]


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def cut_top(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The strip, and what is left."""
    rest = FRect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return FRect(rect.x, rect.y, rect.w, height), rest


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x, rect.y, rect.w, rect.h - height - gap)
    return FRect(rect.x, rect.bottom - height, rect.w, height), rest


def cut_left(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return FRect(rect.x, rect.y, width, rect.h), rest


def cut_right(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x, rect.y, rect.w - width - gap, rect.h)
    return FRect(rect.right - width, rect.y, width, rect.h), rest


def row_of(
    rect: FRect, count: int, gap: float = 0, widest: float = 1e9, align: float = 0.5
) -> list[FRect]:
    """Equal columns. If `widest` leaves room over, `align` places them: 0 left, 1 right."""
    if count < 1:
        return []
    width = min(widest, (rect.w - gap * (count - 1)) / count)
    left = rect.x + (rect.w - width * count - gap * (count - 1)) * align
    return [FRect(left + n * (width + gap), rect.y, width, rect.h) for n in range(count)]


def column_of(rect: FRect, count: int, gap: float = 0, tallest: float = 1e9) -> list[FRect]:
    if count < 1:
        return []
    height = min(tallest, (rect.h - gap * (count - 1)) / count)
    return [FRect(rect.x, rect.y + n * (height + gap), rect.w, height) for n in range(count)]


def grid_of(rect: FRect, columns: int, rows: int, gap: float = 0) -> list[FRect]:
    """In reading order."""
    return [cell for row in column_of(rect, rows, gap) for cell in row_of(row, columns, gap)]


def without(whole: Rect, holes: Iterable[Rect]) -> list[Rect]:
    """What the holes leave, in pieces that do not overlap."""
    parts = [whole]
    for hole in holes:
        parts = [piece for part in parts for piece in _round(part.clip(hole), part) if piece]
    return parts


def _round(hole: Rect, part: Rect) -> list[Rect]:
    if not hole:
        return [part]
    return [
        Rect(part.x, part.y, part.w, hole.y - part.y),
        Rect(part.x, hole.bottom, part.w, part.bottom - hole.bottom),
        Rect(part.x, hole.y, hole.x - part.x, hole.h),
        Rect(hole.right, hole.y, part.right - hole.right, hole.h),
    ]


def between(start: FRect, end: FRect, share: float) -> FRect:
    return FRect(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
