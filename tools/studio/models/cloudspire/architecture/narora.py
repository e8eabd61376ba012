"""The Narora build with violet crystal, on dark stone."""

from functools import partial

from tools.studio.kits.buildings import fittings, tents
from tools.studio.kits.nature import air, trees
from tools.studio.kits.placing import put
from tools.studio.kits.props import town
from tools.studio.models.cloudspire.architecture.parts import (
    Style,
    banner,
    flag,
    kick,
    muzzle,
    portal,
    shard,
)
from tools.studio.paints import GOLD, STEEL, Paint, bricks, glowing
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import around, ball, block, cylinder, lathe, plate, ring

NIGHT = "#5c5680"
_WALL = bricks(NIGHT, 0.22)
_VIOLET, _LILAC = Paint("#9450e8", 0.25, glow=0.22), Paint("#cba0ff", 0.25, glow=0.25)
_AZURE, _RAY = Paint("#48c0ff", 0.25, glow=0.5), "#e0a0ff"


def _gem(paint: Paint, z: float, radius: float, height: float, turn: float = 12) -> None:
    lathe(paint, (0, 0, z), [(0.002, 0), (radius, 0.42 * height), (0.002, height)], 6, turn)


def _cluster(radius: float, height: float, count: int = 5) -> None:
    shard(_VIOLET, ORIGIN, radius, height, 12)
    for x, y, angle in around(count, 0.8 * radius, -15, 210):
        size = chance.uniform(0.45, 0.7)
        shard(_LILAC, (x, y, 0), size * radius, size * height, (0, 20, angle))


def _plinth(radius: float, height: float) -> None:
    lathe(_WALL, ORIGIN, [(radius + 0.1, 0), (radius, height)], 6)
    lathe(STEEL, (0, 0, height), [(radius + 0.03, -0.04), (radius + 0.03, 0.01)], 6)
    cylinder(NIGHT, (0, 0, height), radius - 0.03, 0.02, 6)


def keep(level: int) -> None:
    height = 0.75 + 0.12 * level
    _plinth(0.7, 0.3)
    _plinth(0.46, height)
    put(partial(fittings.door, 0.24, 0.32, "pointed", _AZURE, STEEL), y=-0.69)
    banner(0, -0.49, height - 0.02, 0.34, 0.42)
    put(partial(_cluster, 0.27 + 0.02 * level, 1.15 + 0.22 * level), 0, 0.05, height)
    for side in (-1, 1):
        with at(0.62 * side, -0.3):
            _plinth(0.13, 0.55)
            _gem(_AZURE if level else _LILAC, 0.6, 0.12, 0.42 + 0.06 * level)
        flag(0.6 * side, 0.26, 0.3, 2.2)
    for n in range(level):
        ring(_AZURE, (0, 0.05, height + 0.55 + 0.3 * n), 0.62 - 0.1 * n, 0.028, (0, 8 - 8 * n, 0))


def lodging() -> None:
    with at(-0.1, 0.1):
        _plinth(0.24, 0.36)
        lathe(_VIOLET, (0, 0, 0.37), [(0.29, 0), (0.002, 0.4)], 6)
        put(partial(fittings.door, 0.13, 0.24, "pointed", _AZURE, STEEL), y=-0.29)
    put(partial(_cluster, 0.08, 0.36, 3), 0.38, -0.14)


def post() -> None:
    _plinth(0.15, 0.66)
    put(partial(_cluster, 0.12, 0.62, 3), z=0.66)


def lintel() -> None:
    peak = [(-0.5, 0.5), (0, 0.86), (0.5, 0.5), (0.5, 0.7), (0, 1.06), (-0.5, 0.7)]
    plate(_WALL, ORIGIN, peak, 0.18)
    put(partial(_gem, _AZURE, 0.88, 0.11, 0.42), y=-0.12)


def forgotten_graves(level: int) -> None:
    cylinder("#4c485c", ORIGIN, 0.68, 0.04, 6)
    put(partial(trees.dead_tree, "#302838"), 0.3, 0.3, size=0.5 + 0.14 * level)
    for x, y in ((-0.36, -0.2), (0.04, -0.34), (0.42, -0.18), (-0.4, 0.24))[: 1 + level]:
        put(partial(town.gravestone, "#b8b4cc"), x, y, size=0.8)
        ball(glowing(_RAY), (x, y, 0.56), (0.045, 0.045, 0.07), sides=6)
    if level > 2:
        shard(_VIOLET, (-0.06, 0.26, 0), 0.14, 1.1)


def fanatic_tower(level: int) -> None:
    height = 0.55 + 0.25 * level
    _plinth(0.42, 0.16)
    _plinth(0.22, height)
    for x, y, angle in around(6, 0.22):
        shard(_VIOLET, (x, y, height - 0.05), 0.06, 0.34, (0, 26, angle))
    put(partial(air.fire, 0, "#c050ff", "#ffd0ff"), z=height, size=1 + 0.25 * level)
    banner(0, -0.3, height - 0.12, 0.2, 0.36)


def power_rings(level: int) -> None:
    _plinth(0.42, 0.2)
    _gem(_VIOLET, 0.36, 0.18, 0.75)
    for n, turn in enumerate(((18, 22, 0), (24, -34, 0), (80, 0, 0))[: level + 1]):
        ring((GOLD, _AZURE, _LILAC)[n], (0, 0, 0.74), 0.42 + 0.09 * n, 0.04, turn)


def pavilion(level: int) -> None:
    tent = partial(tents.pavilion, colour="#8448d0", stripe="#f0e4ff")
    put(tent, -0.06, 0.16, size=1.05)
    for x, y in ((0.48, -0.3), (-0.5, -0.34))[: level - 1]:
        put(tent, x, y, size=0.58)


def _footing(height: float) -> None:
    _plinth(0.38, height)
    banner(0, -0.43, height, 0.32, height - 0.04)


def obelisk(shot: float) -> None:
    _footing(0.42)
    with at(z=0.42):
        lathe("#3c3458", ORIGIN, [(0.3, 0), (0.21, 1)], 4, 25)
        lathe(_VIOLET, (0, 0, 1.03 + 0.14 * abs(kick(shot))), [(0.23, 0), (0.002, 0.36)], 4, 25)
        for z in (0.25, 0.5, 0.75):
            block(glowing(_RAY), (-0.06, -0.2 + 0.06 * z, z), (0.1, 0.04, 0.13), -20)
    muzzle((0, 0, 1.75), shot, _RAY)


def prism(shot: float) -> None:
    _footing(0.46)
    _gem(_LILAC._replace(glow=0.25 + abs(kick(shot))), 0.58, 0.38, 1.15, 12 + 60 * shot)
    for (x, y, _), colour in zip(
        around(3, 0.54, 200, 140), ("#ff6078", "#ffd84a", "#48e0c0"), strict=True
    ):
        put(partial(_gem, Paint(colour, glow=0.4), 0.75, 0.08, 0.28), x, y + 0.1)
    muzzle((0, -0.36, 1.15), shot, _RAY)


def conduit(shot: float) -> None:
    _footing(0.38)
    with at(z=0.92, turn=(66, 0, 0)):
        ring(_WALL, ORIGIN, 0.42, 0.09)
        cylinder(glowing("#8040e8", 0.8), ORIGIN, 0.4, 0.01, 16)
        cylinder(glowing(_RAY), ORIGIN, 0.2 + 0.12 * kick(shot), 0.02, 16)
        for x, y, angle in around(5, 0.46, 0, 180):
            shard(_LILAC, (x, y, 0), 0.07, 0.26, (0, 90, angle))
    muzzle((0, -0.15, 0.98), shot, _RAY)


def echo_pylon(shot: float) -> None:
    _footing(0.42)
    for side in (-1, 1):
        shard(_VIOLET, (0.14 * side, 0, 0.42), 0.13, 1.3, (0, side * (9 + 6 * kick(shot)), 0))
    for n in range(3):
        ring(_AZURE, (0, 0, 0.7 + 0.28 * n), 0.34 + 0.07 * n + 0.08 * kick(shot), 0.028)
    ball(glowing(_RAY), (0, 0, 1.5), 0.11)
    muzzle((0, -0.1, 1.55), shot, _RAY)


STYLE = Style(
    keep,
    lodging,
    post,
    lintel,
    NIGHT,
    {
        "forgotten_graves": forgotten_graves,
        "fanatic_tower": fanatic_tower,
        "power_rings": power_rings,
        "pavilion": pavilion,
        "gateport": partial(portal, frame=_WALL, trim=_LILAC, light="#a050f0"),
    },
)
SPIRES = (obelisk, prism, conduit, echo_pylon)
