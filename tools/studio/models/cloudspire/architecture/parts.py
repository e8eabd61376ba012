"""What every faction builds with. A structure takes its level, from 1; a spire, `shot`.

`shot` is the share of a spire's firing. It is 0 at rest, and the missile leaves at about 0.4.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from tools.studio.kits.buildings import fittings
from tools.studio.paints import GOLD, Colour, Paint, glowing, seat
from tools.studio.scene import ORIGIN, Model, Point, Turn, at, mark
from tools.studio.shapes import around, ball, box, cylinder, lathe, plate, ring

SOURCE = Paint("#2fe0d8", 0.25, glow=0.5, mottle=0)
Levelled = Callable[[int], object]


class Style(NamedTuple):
    #: From level 0.
    keep: Levelled
    #: Where a structure has no level yet.
    lodging: Model
    #: One post of its gate, and what spans the two, 1.1 apart.
    post: Model
    lintel: Model
    stone: str
    structures: dict[str, Levelled]


def flag(x: float, y: float, z: float, size: float = 1.2) -> None:
    with at(x, y, z, size=size):
        fittings.flag(0.36, seat())


def banner(x: float, y: float, z: float, width: float = 0.26, drop: float = 0.46) -> None:
    with at(x, y, z, (-8, 0, 0)):
        fittings.banner(width, drop, seat())


def shard(paint: Colour, where: Point, radius: float, height: float, turn: Turn = 0) -> None:
    profile = [(0.65 * radius, 0), (radius, 0.68 * height), (0.002, height)]
    lathe(paint, where, profile, 6, turn)


def kick(shot: float) -> float:
    """Below 0 as it winds up, 1 as it lets fly, and 0 again at rest."""
    return (0, -0.5, 1, 0.75, 0.3, 0)[round(5 * shot)]


def muzzle(where: Point, shot: float, colour: str = "#ffc040") -> None:
    mark("muzzle", where)
    if (size := kick(shot)) > 0.5:
        star = [
            (x * (0.4 + 0.6 * (n % 2)), z * (0.4 + 0.6 * (n % 2)))
            for n, (x, z, _) in enumerate(around(14, 0.3 * size))
        ]
        plate(glowing(colour, 1.5), where, star, 0.02, (-46, 0, 0))
        ball(glowing("#fffbe8", 2), where, 0.11 * size, sides=8)


def portal(level: int, frame: Colour, trim: Colour, light: str) -> None:
    """Every faction's Gateport."""
    cylinder(frame, ORIGIN, 0.62, 0.08, 8)
    cylinder(trim, ORIGIN, 0.48, 0.13, 8)
    radius = 0.3 + 0.06 * level
    with at(y=0.1, z=0.14 + radius, turn=(72, 0, 0)):
        ring(frame, ORIGIN, radius, 0.085)
        for n, shade in enumerate((light, "#e8fcff")):
            cylinder(glowing(shade, 0.9), ORIGIN, radius / (1 + 1.3 * n), 0.01 + 0.01 * n, 16)
        for x, y, angle in around(2 + 2 * level, radius, 90):
            box(trim, (x, y, 0), (0.22, 0.11, 0.21), angle)
    for side in (-1, 1)[: level - 1]:
        cylinder(frame, (0.56 * side, -0.26, 0), 0.08, 0.34, 6)
        shard(SOURCE, (0.56 * side, -0.26, 0.34), 0.08, 0.3)


def wings(paint: Colour, span: float, lift: float = 0) -> None:
    """A spread pair, from the origin. `lift` raises them, in degrees."""
    feather = [(0, -0.09), (0.75, -0.11), (1, 0), (0.7, 0.11), (0, 0.08)]
    for side in (-1, 1):
        with at(turn=(-25, 0, 0), size=(side * span, span, span)):
            for n in range(5):
                with at(0.08, -0.012 * n, turn=(0, -2 - 15 * n - lift, 0), size=0.6 + 0.1 * n):
                    plate(paint if n < 4 else GOLD, ORIGIN, feather, 0.04)


def polar(angle: float, radius: float, z: float) -> Point:
    return radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle)), z
