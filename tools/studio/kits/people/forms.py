"""Shapes that bodies, hair and hats have in common."""

import math
from functools import cache

import numpy as np

from tools.studio.paints import Colour, Paint, blend, paint_of, plain
from tools.studio.scene import Faces, Floats, Point, add
from tools.studio.shapes import Flat, lathe, tube

#: The height of an edge round the head, by degrees from the nose (0) to the nape (180).
Line = tuple[Flat, ...]

_UNMOVED = np.eye(4)


def even(colour: Colour) -> Paint:
    return plain(colour) if isinstance(colour, str) else colour


def shade(colour: Colour, share: float = 0.25) -> Paint:
    paint = even(colour)
    return paint._replace(colour=blend(paint_of(colour).colour, "#140c18", share))


def point(vector: Floats) -> Point:
    x, y, z = vector.tolist()
    return x, y, z


def limb(colour: Colour, start: Point, end: Point, radius: float, last: float = 0) -> None:
    """A rod with rounded ends, which tapers to `last`."""
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    length, last = math.hypot(x, y, z), last or radius
    turn = 0, math.degrees(math.atan2(math.hypot(x, y), z)), math.degrees(math.atan2(y, x))
    ends = (0.3, 0.95), (0.75, 0.66), (1, 0)
    profile = [(radius * r, -radius * h) for r, h in ends]
    profile += [(last * r, length + last * h) for r, h in reversed(ends)]
    lathe(colour, start, profile, 10, turn)


def grid(colour: Colour, points: Floats, stripe: Colour | None = None) -> None:
    """A smooth sheet through rows by columns of points. Every other row may be a `stripe`."""
    rows, columns, _ = points.shape
    colours = [colour] if stripe is None else [colour, stripe]
    for first, each in enumerate(colours):
        faces = _quads(rows, columns, first, len(colours))
        add(even(each), points.reshape(-1, 3), faces, _UNMOVED, True)


def cap(
    colour: Colour,
    line: Line,
    radius: float = 1.1,
    flare: float = 0,
    tuck: float = 0.3,
    locks: float = 0,
    rim: Colour | None = None,
    stripe: Colour | None = None,
) -> None:
    """Covers a head down to `line`. Below the ears it flares, then tucks in; `locks` ridges it."""
    points = _cap(line, radius, flare, tuck, locks)
    grid(colour, points, stripe)
    if rim:
        tube(even(rim), points[-2, ::2].tolist(), 0.075, 6)


@cache
def _cap(line: Line, radius: float, flare: float, tuck: float, locks: float) -> Floats:
    degrees = np.linspace(-180, 180, 73)
    turns, ridges = np.radians(degrees), np.abs(np.sin(np.radians(degrees * 9)))
    edge = np.interp(np.abs(degrees), *np.array(line).T) / radius - 2 * locks * (ridges - 0.5)
    ends = np.arccos(np.clip(edge, 0, 1)) + np.maximum(-edge, 0)
    arcs = np.linspace(0.01, 1, 13)[:, None] * ends
    down, angles = np.maximum(arcs - math.pi / 2, 0), np.minimum(arcs, math.pi / 2)
    out = np.sin(angles) * (1 + flare * down - tuck * down**2 + locks * (ridges - 0.5))
    points = np.stack([out * np.sin(turns), -out * np.cos(turns), np.cos(angles) - down], axis=2)
    return np.asarray(radius * np.concatenate([points, points[-1:] * (0.8, 0.8, 0.94)]))


@cache
def _quads(rows: int, columns: int, first: int, step: int) -> Faces:
    starts = np.arange(first, rows - 1, step)[:, None] * columns + np.arange(columns - 1)
    corners = starts.reshape(-1, 1) + np.array([0, 1, columns + 1, columns])
    return Faces(corners.ravel().astype(np.int32), np.full(starts.size, 4, np.int32))
