"""The Brawnen build in iron, dark stone and red."""

from functools import partial

from tools.studio.kits.buildings import barbarian, fittings, forts, roofs
from tools.studio.kits.buildings.layout import band, beam, corners
from tools.studio.kits.nature import air, land
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, trades, war
from tools.studio.kits.props.parts import wheel
from tools.studio.models.cloudspire.architecture.parts import (
    SOURCE,
    Style,
    banner,
    flag,
    kick,
    muzzle,
    polar,
    portal,
)
from tools.studio.paints import (
    BONE,
    BRONZE,
    FIRE,
    IRON,
    PALE_WOOD,
    SAND,
    STEEL,
    WOOD,
    bricks,
    planks,
    seat,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import around, ball, block, box, cone, curve, cylinder, lathe, ring, tube

ROCK, RUST = "#8e8580", "#b03a2a"
_WALL = bricks(ROCK, 0.2)


def _tusks(size: float) -> None:
    for side in (-size, size):
        path = curve((0.2 * side, 0, 0), (1.1 * side, 0, 0), (0.9 * side, 0, size), steps=6)
        tube(BONE, path, [0.17 * size, 0.14 * size, 0.01])


def _bastion(width: float, height: float, roofed: bool = False) -> None:
    forts.square_tower(width, height, ROCK, RUST if roofed else None, FIRE)
    band(IRON, width, width, 0.3 * height, 0.07)


def _hall(width: float, depth: float, height: float) -> None:
    block(_WALL, ORIGIN, (width, depth, height))
    with at(y=-depth / 2):
        fittings.door(0.2, min(0.34, height - 0.03), colour=RUST)
    put(partial(roofs.gable, width, depth, 0.55 * depth, RUST, ROCK), z=height)


def keep(level: int) -> None:
    height = 1.0 + 0.27 * level
    with at(y=0.16):
        _bastion(0.82, height)
        put(partial(_bastion, 0.46, 0.5 + 0.05 * level, True), z=height)
        put(partial(_tusks, 0.34 + 0.05 * level), 0, -0.46, height - 0.1)
        flag(0, 0, height + 0.82 + 0.05 * level, 1.5)
        banner(0, -0.46, height - 0.16, 0.36, 0.5)
    put(partial(forts.wall, 1.1, 0.42, 0.2, ROCK), y=-0.5)
    put(partial(fittings.door, 0.3, 0.4, colour=IRON), y=-0.64)
    for side in (-1, 1):
        put(partial(_bastion, 0.36, 0.62 + 0.14 * level, level > 0), 0.6 * side, -0.42)
        if level > 1:
            put(partial(_bastion, 0.34, 0.6 + 0.3 * level, level > 2), 0.62 * side, 0.36)


def lodging() -> None:
    with at(-0.1, 0.16, turn=chance.choice((-20, 16))):
        _bastion(0.4, 0.52, True)
        put(partial(_tusks, 0.16), 0, -0.24, 0.36)
    put(goods.barrel, 0.42, -0.14, size=0.5)
    put(goods.crate, 0.24, -0.34, size=0.45)


def post() -> None:
    _bastion(0.34, 0.86)
    put(air.fire, z=0.88, size=0.6)


def lintel() -> None:
    block(_WALL, (0, 0, 0.7), (0.9, 0.24, 0.26))
    put(partial(forts.merlons, 0.76, ROCK), 0, -0.1, 0.96)
    put(partial(_tusks, 0.3), 0, -0.17, 0.86)


def _derrick(height: float, spin: float = 0) -> None:
    for x, y, _ in around(3, 0.56, -30):
        beam(WOOD, (x, y, 0), (0.3 * x, 0.3 * y, height), 0.08)
    block(RUST, (0, 0, height - 0.04), (0.36, 0.36, 0.14))
    cylinder(IRON, (0, 0, 0.5), 0.05, height - 0.5)
    screw = [(0.01 + 0.018 * n + 0.06 * (n % 2), height * (0.06 + 0.07 * n)) for n in range(9)]
    lathe(STEEL, (0, -0.14, 0), screw, 7, spin)
    put(partial(trades.gear, 0.22, spin / 360, BRONZE), 0, -0.22, height + 0.14)


def source_drill(level: int) -> None:
    _derrick(0.8 + 0.24 * level)
    for x, y in ((-0.5, -0.34), (0.14, -0.56), (-0.6, 0.2))[:level]:
        put(partial(land.crystals, SOURCE.colour), x, y, size=0.6)
    if level > 1:
        cylinder(BRONZE, (0.56, 0.1, 0), 0.2, 0.2 * level)
        cylinder(SOURCE, (0.56, 0.1, 0), 0.16, 0.2 * level + 0.01)


def assembly(level: int) -> None:
    with at(y=0.14, turn=-10):
        _hall(0.7 + 0.12 * level, 0.6, 0.36 + 0.12 * level)
        put(partial(trades.gear, 0.2 + 0.03 * level, 0, BRONZE), -0.32, -0.44, 0.34)
    put(trades.anvil, 0.1, -0.56, size=0.6)
    if level > 1:
        put(trades.crane, 0.52, -0.2, turn=150, size=0.3 + 0.16 * level)
    if level > 2:
        put(partial(roofs.chimney, 0.7, ROCK), -0.3, 0.24, 0.7)


def honor_pit(level: int) -> None:
    height = 0.12 + 0.12 * level
    lathe(_WALL, ORIGIN, [(0.68, 0), (0.66, height), (0.52, height), (0.5, 0.02)], 16)
    cylinder(SAND, ORIGIN, 0.52, 0.06)
    ring(RUST, (0, 0, height), 0.6, 0.045)
    put(war.dummy, size=0.7)
    for x, y, angle in around(2 + 3 * level, 0.62, -10, 200):
        tusk = curve((x, y, height), polar(angle, 0.82, height + 0.3), (x, y, height + 0.5))
        tube(BONE, tusk, [0.06, 0.045, 0.005], 6)
    for side in (-1, 1)[: level - 1]:
        flag(0.44 * side, -0.42, height)


def smelter(level: int) -> None:
    lathe(_WALL, (0, 0.1, 0), [(0.5, 0), (0.46, 0.4), (0.24, 0.72)], 12)
    put(partial(fittings.opening, 0.3, 0.36, "arched", FIRE, IRON), 0, -0.4)
    block(FIRE, (0, -0.56, 0), (0.16, 0.34, 0.03))
    for x, height in ((0, 1.1), (0.42, 1.35), (-0.42, 0.95))[:level]:
        lathe(IRON, (x, 0.2, 0), [(0.18, 0), (0.13, height - 0.1), (0.18, height)], 10)
        cylinder(FIRE, (x, 0.2, height), 0.13, 0.01)
        ring(RUST, (x, 0.2, height - 0.22), 0.14, 0.035)
    put(goods.ingots, 0.44, -0.42, size=0.6)


def _footing(height: float, radius: float = 0.4) -> None:
    lathe(_WALL, ORIGIN, [(radius + 0.08, 0), (radius, height)], 8, 22.5)
    lathe(IRON, (0, 0, height), [(radius + 0.02, -0.06), (radius + 0.08, 0.02)], 8, 22.5)
    cylinder(planks(PALE_WOOD), (0, 0, height), radius, 0.04, 8, 22.5)
    banner(0, -radius - 0.07, height - 0.03, 0.32, min(0.5, height - 0.05))


def drilling_outpost(shot: float) -> None:
    cylinder(_WALL, ORIGIN, 0.5, 0.08, 8)
    _derrick(1.3, 100 * shot)
    flag(0.12, 0.12, 1.4)
    banner(0.3, -0.36, 0.62, 0.22, 0.4)
    put(partial(land.crystals, SOURCE.colour), -0.3, -0.34, size=0.6)
    muzzle((0, -0.2, 1.3), shot)


def dispatch_platform(shot: float) -> None:
    _footing(0.55, 0.44)
    for y in (-0.16, 0.16):
        for x in (-0.28, 0.28):
            beam(WOOD, (x, y, 0.58), (0, y, 1.05), 0.08)
    with at(z=1.02, turn=(0, -52 + 70 * kick(shot), 0)):
        box(RUST, (0, 0, 0.2), (0.09, 0.12, 1))
        box(IRON, (0, 0, -0.26), 0.26)
        ball(IRON, (0, 0, 0.7), (0.1, 0.17, 0.17))
        if kick(shot) <= 0:
            ball("#d0c8bc", (0.11, 0, 0.7), 0.14, sides=7, jitter=0.015)
    muzzle((0.2, 0, 1.7), shot)


def lance_launcher(shot: float) -> None:
    _footing(0.8, 0.34)
    cylinder(IRON, (0, 0, 0.8), 0.12, 0.25)
    with at(z=1.08, turn=(0, -38, 12)):
        box(WOOD, (-0.08 * kick(shot), 0, 0), (0.85, 0.16, 0.1))
        bend = 0.25 * kick(shot) - 0.2
        tube(RUST, curve((bend, -0.56, 0), (0.62, 0, 0), (bend, 0.56, 0)), [0.03, 0.07, 0.03])
        tube(BONE, [(bend, -0.56, 0), (1.6 * bend, 0, 0.06), (bend, 0.56, 0)], 0.014, 5)
        if kick(shot) <= 0:
            tube(PALE_WOOD, [(-0.35, 0, 0.09), (0.6, 0, 0.09)], 0.035)
            cone(STEEL, (0.56, 0, 0.09), 0.1, 0.34, 4, (0, 90, 0))
        muzzle((0.72, 0, 0.09), shot)


def siege_tower(shot: float) -> None:
    with at(turn=-16):
        lathe(planks(WOOD, 0.1), (0, 0, 0.1), [(0.54, 0), (0.42, 1.2)], 4, 45)
        for z, width in ((0.3, 0.74), (0.8, 0.67)):
            band(IRON, width, width, z, 0.07, 0.01)
        put(partial(forts.battlements, 0.58, 0.58, RUST), z=1.3)
        for _ in corners(0.56, 0.84):
            put(partial(wheel, 0.17), z=0.17)
        banner(0, -0.4, 1.15, 0.34, 0.6)
        put(partial(barbarian.horns, 0.3), 0, -0.38, 1.3)
        with at(-0.14 * kick(shot), 0, 1.5, (0, 72, 0)):
            lathe(IRON, ORIGIN, [(0.15, -0.25), (0.12, 0.4), (0.16, 0.42), (0.16, 0.5)], 10)
            ring(seat(), ORIGIN, 0.14, 0.035)
            muzzle((0, 0, 0.64), shot)


STYLE = Style(
    keep,
    lodging,
    post,
    lintel,
    ROCK,
    {
        "source_drill": source_drill,
        "assembly": assembly,
        "honor_pit": honor_pit,
        "smelter": smelter,
        "gateport": partial(portal, frame=IRON, trim=RUST, light="#ff9838"),
    },
)
SPIRES = (drilling_outpost, dispatch_platform, lance_launcher, siege_tower)
