"""The tools and machines of crafts, mines and building sites."""

import math

from tools.studio.kits.nature.air import fire
from tools.studio.kits.nature.land import ROCK, rocks
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods
from tools.studio.kits.props.parts import (
    EAST,
    PAPER,
    ROPE,
    SIDES,
    SOUTH,
    beam,
    bowl,
    disc,
    frame,
    legs,
    wheel,
)
from tools.studio.paints import (
    BLACK,
    BRONZE,
    CLAY,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    IRON,
    LEATHER,
    PALE_WOOD,
    RED,
    STEEL,
    STONE,
    WOOD,
    Colour,
    bricks,
    gloss,
    glowing,
    plain,
    planks,
)
from tools.studio.scene import at, lamp
from tools.studio.shapes import (
    arch,
    around,
    ball,
    block,
    box,
    curve,
    cylinder,
    dome,
    lathe,
    plate,
    ring,
    scatter,
    spread,
    tube,
)

EMBERS = glowing("#ff7820", 1.3)


def hammer() -> None:
    """Hand tools stand on their grip, at the origin."""
    cylinder(PALE_WOOD, (0, 0, -0.04), 0.016, 0.3)
    box(IRON, (0, 0, 0.24), (0.15, 0.07, 0.075))


def pickaxe() -> None:
    cylinder(PALE_WOOD, (0, 0, -0.08), 0.016, 0.52)
    tube(STEEL, curve((-0.2, 0, 0.33), (0, 0, 0.48), (0.2, 0, 0.33)), [0.003, 0.03, 0.003], 5)


def axe() -> None:
    cylinder(PALE_WOOD, (0, 0, -0.08), 0.016, 0.5)
    blade = [
        (-0.03, 0.03),
        (0.05, 0.03),
        (0.13, 0.08),
        (0.15, 0),
        (0.13, -0.09),
        (0.05, -0.03),
        (-0.03, -0.03),
    ]
    plate(STEEL, (0, 0, 0.35), blade, 0.036)


def anvil() -> None:
    cylinder(WOOD, (0, 0, 0), 0.17, 0.17, 8)
    half = [(0.12, 0), (0.11, 0.03), (0.05, 0.07), (0.06, 0.12), (0.16, 0.15), (0.16, 0.2)]
    plate(IRON, (0, 0, 0.17), [*half, *((-x, z) for x, z in reversed(half))], 0.13)
    block(STEEL, (0, 0, 0.365), (0.33, 0.135, 0.016))
    tube(IRON, [(0.14, 0, 0.33), (0.32, 0, 0.36)], [0.045, 0.004])


def forge(share: float = 0) -> None:
    stone = bricks("#948880")
    block(stone, (0, 0, 0), (0.7, 0.5, 0.34))
    block(stone, (0, 0.2, 0), (0.68, 0.12, 0.8))
    lathe(
        stone,
        (0, 0.06, 0.76),
        [(0.48, 0), (0.48, 0.06), (0.2, 0.3), (0.2, 0.6), (0.24, 0.6), (0.24, 0.66)],
        4,
        45,
    )
    dome(EMBERS, (0, -0.03, 0.33), (0.26, 0.17, 0.06))
    put(lambda: fire(share), 0, 0, 0.35, size=0.75)
    lamp("#ff9040", (0, -0.3, 0.55), 0.45)
    for tilt in (-14, 14):
        ball(
            LEATHER if tilt < 0 else PALE_WOOD,
            (0.47, 0, 0.07 - tilt / 400),
            (0.18, 0.11, 0.04),
            (0, tilt, 0),
        )


def _fire_door(y: float, z: float, colour: str) -> None:
    plate(colour, (0, y, z), arch(0.36, 0.32), 0.2)
    plate("#301410", (0, y, z), arch(0.25, 0.26), 0.21)
    put(fire, 0, y - 0.105, z, size=(0.6, 0.15, 0.48))


def kiln(colour: str = "#c06840") -> None:
    profile = [
        (0.42, 0),
        (0.43, 0.25),
        (0.35, 0.52),
        (0.17, 0.76),
        (0.13, 0.95),
        (0.16, 0.98),
        (0.1, 0.98),
    ]
    lathe(bricks(colour, 0.12), (0, 0, 0), profile)
    cylinder(BLACK, (0, 0, 0.98), 0.1, 0.003)
    _fire_door(-0.37, 0, STONE)


def oven() -> None:
    block(bricks(STONE), (0, 0, 0), (0.74, 0.78, 0.32))
    dome("#ecd4a8", (0, 0.03, 0.32), (0.35, 0.34, 0.42))
    cylinder(CLAY, (0.1, 0.12, 0.62), 0.06, 0.24)
    _fire_door(-0.26, 0.32, CLAY)


def loom(colour: str = RED) -> None:
    frame(0.7, 0.9)
    for x in spread(11, 0.54):
        tube(PAPER, [(x, 0, 0.1), (x, 0, 0.5)], 0.006, 4)
        ball(CLAY, (x, 0, 0.11), (0.02, 0.02, 0.035), sides=6)
    for n in range(7):
        block(
            plain((colour, "#f8e0a0", colour, "#2c6c9c")[n % 4]),
            (0, 0, 0.44 + 0.058 * n),
            (0.58, 0.025, 0.058),
            bevel=0,
        )
    beam((-0.4, -0.04, 0.33), (0.4, -0.04, 0.33), 0.016, PALE_WOOD)


def saw_bench() -> None:
    for x in (-0.26, 0.26):
        for side in SIDES:
            beam((x, 0.18 * side, 0), (x, -0.11 * side, 0.46), 0.028, PALE_WOOD)
    put(lambda: goods.log(0.9, 0.09), z=0.33, turn=90)
    teeth = [(x, -0.03 * (n % 2)) for n, x in enumerate(spread(17, 0.6))]
    with at(0.05, 0, 0.48, (0, -18, 80)):
        plate(STEEL, (0, 0, 0), [*teeth, (0.3, 0.09), (-0.3, 0.09)], 0.012)
        for side in SIDES:
            cylinder(DARK_WOOD, (0.31 * side, 0, 0), 0.02, 0.2)
    dome("#ecd098", (0.05, -0.08, 0), (0.15, 0.13, 0.05))


def grindstone() -> None:
    legs(0.44, 0.2, 0.3, 0.05)
    for y in (-0.1, 0.1):
        block(PALE_WOOD, (0, y, 0.28), (0.58, 0.05, 0.05))
    disc(STONE, (0, 0, 0.36), 0.21, 0.1)
    tube(IRON, [(0, 0.14, 0.36), (0, -0.16, 0.36), (0.1, -0.17, 0.44), (0.1, -0.27, 0.44)], 0.017)


def cauldron(brew: str = "#78d848", share: float = 0) -> None:
    profile = [(0.1, 0), (0.22, 0.07), (0.25, 0.18), (0.2, 0.3)]
    lathe(IRON, (0, 0, 0.1), profile)
    ring(IRON, (0, 0, 0.41), 0.21, 0.028)
    cylinder(glowing(brew, 0.6), (0, 0, 0.4), 0.2, 0.01)
    for n, (x, y) in enumerate(scatter(4, 0.14, 0.08)):
        ball(glowing(brew, 0.5), (x, y, 0.41), 0.01 + 0.04 * ((share + n / 4) % 1))
    for x, y, _ in around(3, 0.18, 30):
        beam((x, y, 0), (0.8 * x, 0.8 * y, 0.2), 0.025, IRON)
        put(lambda: fire(share), -0.6 * x, -0.6 * y, size=(0.7, 0.7, 0.42))


def potters_wheel() -> None:
    lathe(
        WOOD,
        (0, 0, 0),
        [(0.24, 0), (0.24, 0.06), (0.04, 0.07), (0.04, 0.27), (0.19, 0.28), (0.19, 0.32)],
    )
    pot = [
        (0.07, 0),
        (0.12, 0.08),
        (0.11, 0.15),
        (0.06, 0.2),
        (0.085, 0.25),
        (0.06, 0.25),
        (0.04, 0.18),
    ]
    lathe(gloss(CLAY), (0, 0, 0.32), pot)


def rails(length: float = 1.2) -> None:
    """From east to west."""
    for x in spread(round(length / 0.18), length - 0.1):
        block(WOOD, (x, 0, 0), (0.07, 0.44, 0.02))
    for y in (-0.16, 0.16):
        block(IRON, (0, y, 0.02), (length, 0.025, 0.02))


def mine_cart(load: Colour = GOLD) -> None:
    with at(size=(1.4, 1, 1)):
        lathe(planks(WOOD, upright=False), (0, 0, 0.12), [(0.18, 0), (0.24, 0.24)], 4, 45)
        lathe(IRON, (0, 0, 0.34), [(0.255, 0), (0.255, 0.04)], 4, 45)
    put(lambda: goods.ore(vein=load), z=0.33, size=(1, 0.7, 0.8))
    for x in (-0.13, 0.13):
        for y in (-0.16, 0.16):
            disc(IRON, (x, y, 0.11), 0.075, 0.035)
            disc(STEEL, (x, y, 0.11), 0.025, 0.05)


def mine_entrance(colour: str = ROCK) -> None:
    for x, y, size in (
        (0, 0.55, (0.8, 0.56, 1.25)),
        (-0.72, 0.35, (0.42, 0.45, 0.8)),
        (0.72, 0.4, (0.42, 0.45, 0.68)),
    ):
        lathe(colour, (x, y, 0), [(1, 0), (0.98, 0.5), (0.72, 0.88), (0.3, 1)], 7, 0, size, 0.03)
    block("#120e16", (0, 0.1, 0), (0.66, 0.3, 0.8))
    for side in SIDES:
        block(PALE_WOOD, (0.36 * side, 0.06, 0), (0.11, 0.36, 0.8))
        beam((0.34 * side, -0.09, 0.58), (0.16 * side, -0.09, 0.82))
    block(WOOD, (0, 0.08, 0.78), (0.98, 0.44, 0.12))
    put(lambda: rails(0.8), y=-0.4, turn=90)
    put(lambda: rocks(colour), 0.72, -0.12, size=0.6)


def crane(colour: str = STONE) -> None:
    """With a treadwheel; it lifts a block at x = 0.8."""
    for y in (-0.2, 0.2):
        beam((-0.05, y, 0), (0.8, 0, 1.7), 0.045)
        block(DARK_WOOD, (-0.25, y, 0), (0.9, 0.08, 0.07))
        put(lambda: wheel(0.36), -0.3, y / 2, 0.43)
        beam((-0.3, y, 0), (-0.3, y, 0.46))
    for x, y, _ in around(12, 0.3):
        box(WOOD, (x - 0.3, 0, 0.43 + y), (0.04, 0.2, 0.04))
    disc(IRON, (0.8, 0, 1.66), 0.08, 0.1)
    tube(ROPE, [(-0.3, 0, 0.75), (0.8, 0, 1.73)], 0.012)
    tube(ROPE, [(0.85, 0, 1.66), (0.85, 0, 0.8)], 0.012)
    block(colour, (0.85, 0, 0.58), (0.32, 0.24, 0.22), bevel=0.02)
    block(ROPE, (0.85, 0, 0.572), (0.03, 0.255, 0.236))


def ladder(height: float = 1.1, lean: float = 15) -> None:
    """It leans north."""
    with at(turn=(-lean, 0, 0)):
        for x in (-0.12, 0.12):
            block(PALE_WOOD, (x, 0, 0), (0.04, 0.04, height))
        for z in spread(round(height / 0.16), height - 0.22):
            disc(WOOD, (0, 0, z + height / 2), 0.016, 0.3, EAST)


def scales(tilt: float = 8, colour: Colour = GOLD) -> None:
    lathe(
        colour,
        (0, 0, 0),
        [(0.12, 0), (0.1, 0.03), (0.025, 0.06), (0.016, 0.5), (0.035, 0.53), (0.002, 0.59)],
    )
    rise = 0.24 * math.sin(math.radians(tilt))
    beam((-0.24, 0, 0.48 - rise), (0.24, 0, 0.48 + rise), 0.016, colour)
    for side in SIDES:
        with at(0.24 * side, 0, 0.18 + side * rise):
            bowl(colour, 0.1, 0.04)
            for x, y, _ in around(3, 0.09, 90):
                beam((x, y, 0.04), (0, 0, 0.3), 0.005, colour)


def gear(radius: float = 0.2, share: float = 0, colour: Colour = BRONZE) -> None:
    """About the origin, facing south. In one cycle it turns by a quarter: use 8 frames."""
    with at(turn=(90, 90 * share, 0), size=radius):
        lathe(colour, (0, 0, 0), [(0.22, -0.2), (0.22, 0.2)])
        ring(colour, (0, 0, 0), 0.7, 0.15)
        for x, y, angle in around(12, 0.9):
            box(colour, (x, y, 0), (0.28, 0.22, 0.22), angle, 0.03)
        for angle in (0, 90):
            box(colour, (0, 0, 0), (1.3, 0.17, 0.14), angle)


def gears(share: float = 0) -> None:
    put(lambda: gear(0.22, share), -0.12, 0, 0.23)
    put(lambda: gear(0.15, -share, STEEL), 0.21, 0, 0.34)
    put(lambda: gear(0.11, share, GOLD), 0.1, 0, 0.56)


def workbench() -> None:
    legs(0.7, 0.26, 0.36, 0.07)
    block(PALE_WOOD, (0, 0, 0.35), (0.9, 0.38, 0.07))
    block(WOOD, (0, 0, 0.1), (0.72, 0.28, 0.03))
    block(planks(WOOD), (0, 0.18, 0.42), (0.86, 0.03, 0.36))
    for x, tool in ((-0.28, hammer), (-0.05, axe), (0.24, pickaxe)):
        put(tool, x, 0.14, 0.5, size=0.6)
    block("#e8c488", (-0.1, -0.06, 0.42), (0.36, 0.1, 0.04), 12)
    block(DARK_STONE, (0.32, -0.18, 0.36), (0.12, 0.12, 0.13))
    disc(STEEL, (0.32, -0.24, 0.41), 0.018, 0.12, SOUTH)
