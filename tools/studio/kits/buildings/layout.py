"""Walls, and places on them. Within each loop the wall is the plane y = 0, seen from the south.

for _ in along(1.2, 0.9, "new", z=0.25):
    window()
"""

import math
from collections.abc import Callable, Iterator

from tools.studio.paints import Colour, Paint, darker, lighter, paint_of
from tools.studio.scene import Point, at
from tools.studio.shapes import around, block, loft, spread, tube


def tone(colour: Colour, share: float) -> Paint:
    """Without a pattern, and lighter, or below 0 darker. A seat's paint stays the seat's."""
    paint = paint_of(colour)
    shade = lighter(paint.colour, share) if share > 0 else darker(paint.colour, -share)
    return paint._replace(colour=shade, joint=0)


def laid(pattern: Callable[[str], Paint], colour: Colour) -> Paint:
    """Gives a pattern, such as `bricks`, to a bare colour or to a seat's paint."""
    if isinstance(colour, str):
        return pattern(colour)
    if colour.tinted and not colour.joint:
        return pattern(colour.colour)._replace(tinted=True)
    return colour


def faces(width: float, depth: float, sides: str = "senw", z: float = 0) -> Iterator[float]:
    """Stands at the middle of each named side of a block, and gives that side's length."""
    for side in sides:
        quarter = "senw".index(side)
        length, out = (depth, width) if quarter % 2 else (width, depth)
        with at(z=z, turn=90 * quarter), at(y=-out / 2):
            yield length


def bays(length: float, gap: float = 0.42, clear: float = 0) -> Iterator[float]:
    """Stands in each bay of a wall, but for those within `clear` of its middle. Gives its x."""
    count = max(1, round(length / gap))
    for x in spread(count, length - length / count):
        if abs(x) >= clear:
            with at(x):
                yield x


def along(
    width: float, depth: float, sides: str = "senw", z: float = 0, gap: float = 0.42
) -> Iterator[float]:
    """The `bays` of a block's `faces`."""
    for length in faces(width, depth, sides, z):
        yield from bays(length, gap)


def encircle(count: int, radius: float, z: float = 0, start: float = 0) -> Iterator[int]:
    """Stands at places on a round wall, from the south. Gives their numbers."""
    for n, (_, _, angle) in enumerate(around(count, 1, start)):
        with at(z=z, turn=angle), at(y=-radius):
            yield n


def corners(width: float, depth: float) -> list[tuple[float, float]]:
    """Anticlockwise from the south-west."""
    return [(x * width / 2, y * depth / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def level(width: float, depth: float, z: float) -> list[Point]:
    """A ring for a `loft`."""
    return [(x, y, z) for x, y in corners(width, depth)]


def taper(colour: Colour, width: float, depth: float, height: float, inset: float) -> None:
    """A block whose walls lean in by `inset`."""
    loft(colour, [level(width, depth, 0), level(width - 2 * inset, depth - 2 * inset, height)])


def leaning(
    width: float, depth: float, height: float, inset: float, sides: str = "senw"
) -> Iterator[float]:
    """The `faces` of a `taper`."""
    for length in faces(width, depth, sides):
        with at(turn=(-math.degrees(math.atan2(inset, height)), 0, 0)):
            yield length


def band(
    colour: Colour, width: float, depth: float, z: float, height: float = 0.05, out: float = 0.025
) -> None:
    """A plinth or a cornice, which stands `out` from a block."""
    block(colour, (0, 0, z), (width + 2 * out, depth + 2 * out, height))


def beam(colour: Colour, start: Point, end: Point, thick: float = 0.05) -> None:
    tube(colour, [start, end], thick * 0.62, 4)
