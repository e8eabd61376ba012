"""The hex itself, and outlines that run on into its neighbours."""

import math
from collections.abc import Sequence

from tools.studio.cameras import Board
from tools.studio.paints import Colour
from tools.studio.scene import ORIGIN, chance
from tools.studio.shapes import Flat, lathe

CAMERA = Board(squash=0.72, pixels=88)
#: A hex of the maps is 128 by 112, a little longer than a true one.
STRETCH = (1, 112 / 128 / math.sin(math.pi / 3), 1)
#: The bearings of its edges, clockwise from north. Bit n of `exits` is for the nth.
EDGES = (90, 30, 330, 270, 210, 150)
_STEP = 3


def top(paint: Colour) -> None:
    """Its surface is at 0. The bevel draws the grid."""
    lathe(paint, ORIGIN, [(1, -0.11), (1.016, -0.025), (0.985, 0)], 6, size=STRETCH)


def rim(angle: float) -> float:
    """How far its edge lies in that direction."""
    return 0.875 / math.cos(math.radians(angle % 60 - 30))


def joined(exits: int, half: float, within: float = 1, wobble: float = 0.025) -> list[Flat]:
    """A round patch with an arm `half` wide each side, to each open edge."""
    angles = range(0, 360, _STEP)
    reach = [_reach(exits, half, angle) for angle in angles]
    outline = []
    for n, angle in enumerate(angles):
        near = [reach[(n + k) % len(reach)] for k in range(-3, 4)]
        free = min(1, 5 * (rim(angle) - reach[n]))
        wave = wobble * math.sin(math.radians(7 * angle + 50 * exits))
        far = min(reach[n] + free * (sum(near) / 7 - reach[n] + wave), within * rim(angle))
        outline.append((far * math.cos(math.radians(angle)), far * math.sin(math.radians(angle))))
    return outline


def _reach(exits: int, half: float, angle: float) -> float:
    offs = [abs((angle - edge + 180) % 360 - 180) for n, edge in enumerate(EDGES) if exits >> n & 1]
    # Three that meet at a corner leave nothing between them.
    if sum(off <= 60 for off in offs) >= 2 and min(offs) <= 30:
        return rim(angle)
    arms = (half / max(0.01, math.sin(math.radians(off))) for off in offs if off < 90)
    return min(rim(angle), max([half + 0.06, *arms]))


def inside(outline: Sequence[Flat], place: Flat, margin: float = 0) -> bool:
    """For an outline of `joined`."""
    angle = math.degrees(math.atan2(place[1], place[0]))
    return math.hypot(*place) < math.hypot(*outline[round(angle / _STEP) % len(outline)]) - margin


def places(count: int, apart: float, margin: float = 0.1) -> list[Flat]:
    """Up to `count` chance places, out to the hex's corners."""
    found: list[Flat] = []
    for _ in range(12 * count):
        x, y = chance.uniform(-1, 1), chance.uniform(-1, 1)
        within = math.hypot(x, y) < rim(math.degrees(math.atan2(y, x))) - margin
        if within and all(math.dist((x, y), each) > apart for each in found):
            found.append((x, y))
    return found[:count]
