"""What stands in a street or a harbour."""

import math

from tools.studio.kits.placing import put
from tools.studio.kits.props.goods import DYES, bucket
from tools.studio.kits.props.parts import EAST, ROPE, SIDES, SOUTH, beam, bowl, disc, frame
from tools.studio.paints import (
    BRONZE,
    DARK_WOOD,
    GOLD,
    IRON,
    MARBLE,
    PALE_WOOD,
    RED,
    STONE,
    TERRACOTTA,
    WOOD,
    Colour,
    Paint,
    bricks,
    darker,
    gloss,
    lighter,
    plain,
    tiles,
)
from tools.studio.scene import Model, Point, at, chance
from tools.studio.shapes import (
    arch,
    around,
    ball,
    block,
    box,
    cone,
    curve,
    cylinder,
    lathe,
    plate,
    ring,
    spread,
    surface,
    tube,
)

_WATER = gloss("#50b8e4")


def well(roof: Colour = "") -> None:
    lathe(
        bricks(STONE, 0.13),
        (0, 0, 0),
        [(0.3, 0), (0.3, 0.26), (0.32, 0.26), (0.32, 0.31), (0.23, 0.31), (0.23, 0.2)],
    )
    cylinder(_WATER, (0, 0, 0.2), 0.23, 0.04)
    for side in SIDES:
        block(WOOD, (0.28 * side, 0, 0.3), (0.05, 0.06, 0.6))
        box(
            roof or tiles(TERRACOTTA),
            (0, 0.135 * side, 0.9),
            (0.74, 0.36, 0.035),
            (-38 * side, 0, 0),
        )
    disc(PALE_WOOD, (0, 0, 0.68), 0.025, 0.7, EAST)
    cylinder(ROPE, (0, 0, 0.55), 0.01, 0.13)
    put(bucket, z=0.37, size=0.75)


def fountain(share: float = 0, colour: str = MARBLE) -> None:
    lathe(colour, (0, 0, 0), [(0.6, 0), (0.56, 0.14), (0.61, 0.2), (0.5, 0.2), (0.5, 0.1)], 8)
    cylinder(_WATER, (0, 0, 0.1), 0.51, 0.06, 8)
    lathe(colour, (0, 0, 0.1), [(0.14, 0), (0.06, 0.16), (0.08, 0.36), (0.035, 0.5), (0.06, 0.62)])
    put(lambda: bowl(colour, 0.25, 0.1, _WATER), z=0.44)
    jet = Paint("#a8e4f8", 0.3, glow=0.3, mottle=0)
    for n, (x, y, _) in enumerate(around(6, 0.4)):
        path = curve((0, 0, 0.7), (0.7 * x, 0.7 * y, 1.15), (x, y, 0.16), steps=12)
        tube(jet, path, [0.016, 0.01], 6)
        ball("#ffffff", path[int(12 * ((share + 0.37 * n) % 1))], 0.024, sides=6)
        ball("#ffffff", path[-1], (0.055, 0.055, 0.025), sides=7)


def fence(length: float = 1.2, colour: str = PALE_WOOD) -> None:
    """From east to west."""
    for x in spread(round(length / 0.35) + 1, length):
        box(darker(colour, 0.15), (x, 0, 0.2), (0.055, 0.055, 0.4), (0, chance.uniform(-4, 4), 0))
    for z in (0.14, 0.29):
        box(colour, (0, -0.03, z), (length + 0.12, 0.025, 0.055), (0, chance.uniform(-1, 1), 0))


def signpost(emblem: Model | None = None, colour: Colour = "#2c6c5c") -> None:
    """Any prop about 0.45 tall will do for an emblem: it is flattened on the board."""
    block(WOOD, (0, 0, 0), (0.07, 0.07, 1.2))
    block(WOOD, (0.24, 0, 1.08), (0.62, 0.05, 0.05))
    for x in (0.17, 0.45):
        cylinder(IRON, (x, 0, 1), 0.01, 0.1)
    box(GOLD, (0.31, 0, 0.83), (0.42, 0.025, 0.38))
    box(colour, (0.31, 0, 0.83), (0.37, 0.035, 0.33))
    put(
        emblem or (lambda: box(GOLD, (0, 0, 0.23), 0.26, (0, 45, 0))),
        0.31,
        -0.025,
        0.69,
        size=(0.6, 0.15, 0.6),
    )


def bell(share: float = 0) -> None:
    frame(0.56, 0.9)
    with at(z=0.84, turn=(0, 16 * math.sin(math.tau * share), 0)):
        shape = [
            (0.2, -0.38),
            (0.19, -0.35),
            (0.14, -0.27),
            (0.115, -0.12),
            (0.07, -0.05),
            (0.02, -0.04),
            (0.02, 0),
        ]
        lathe(GOLD, (0, 0, 0), shape)
        ball(IRON, (0, 0, -0.4), 0.04)


def pennant(colour: Colour = RED, share: float = 0, length: float = 0.5, drop: float = 0.3) -> None:
    """Cloth alone, flying east from the origin, which is its top corner."""

    def place(u: float, v: float) -> Point:
        wave = u * length * math.sin(7 * u - math.tau * share + v)
        return (
            length * u * (0.8 + 0.4 * abs(v - 0.5)),
            0.13 * wave,
            0.06 * wave - drop * (v + 0.2 * u * (0.5 - v)),
        )

    surface(colour, place, (10, 2))


def flag(colour: Colour = RED, share: float = 0, height: float = 1.3) -> None:
    cylinder(WOOD, (0, 0, 0), 0.018, height)
    ball(GOLD, (0, 0, height + 0.02), 0.036)
    put(lambda: pennant(colour, share), z=height - 0.03)


def banner(colour: Colour = RED, share: float = 0, trim: Colour = GOLD) -> None:
    cylinder(WOOD, (0, 0, 0), 0.02, 1.35)
    cone(trim, (0, 0, 1.35), 0.04, 0.13, 4)
    disc(trim, (0, -0.03, 1.26), 0.018, 0.5, EAST)

    def place(u: float, v: float, lift: float = 0) -> Point:
        sway = 0.04 * v * (1 + math.sin(5 * v + 2 * u - math.tau * share))
        return 0.4 * (u - 0.5), -0.035 - sway - lift, 1.26 - v * (0.72 - 0.24 * abs(u - 0.5))

    surface(colour, place, (4, 10))
    surface(trim, lambda u, v: place(u, 0.84 + 0.06 * v, 0.008), (4, 1))
    surface(trim, lambda u, v: place(0.5 + 0.27 * (u - v), 0.2 + 0.19 * (u + v), 0.008), (3, 3))


def bunting(start: Point = (-0.8, 0, 1), end: Point = (0.8, 0, 1), share: float = 0) -> None:
    (a, b, c), (d, e, f), length = start, end, math.dist(start, end)
    middle = (a + d) / 2, (b + e) / 2, (c + f) / 2 - length / 5
    path = curve(start, middle, end, steps=max(3, round(length / 0.16)))
    tube(ROPE, path, 0.007, 4)
    for n, where in enumerate(path[1:-1]):
        turn = 18 * math.sin(math.tau * share + n), 0, math.degrees(math.atan2(e - b, d - a))
        plate(plain(DYES[n % 6]), where, [(-0.065, 0), (0, -0.16), (0.065, 0)], 0.006, turn)


def altar(colour: str = MARBLE, cloth: Colour = RED) -> None:
    for width, z, height in (
        (0.9, 0.0, 0.07),
        (0.76, 0.07, 0.06),
        (0.6, 0.13, 0.28),
        (0.74, 0.41, 0.07),
    ):
        block(colour, (0, 0, z), (width, width - 0.26, height))
    for side in SIDES:
        disc(colour, (0.32 * side, 0, 0.5), 0.055, 0.5)
    block(cloth, (0, 0, 0.24), (0.26, 0.5, 0.248))
    block(GOLD, (0, 0, 0.23), (0.265, 0.505, 0.03))


def plinth(width: float = 0.5, height: float = 0.4, colour: str = MARBLE) -> None:
    for wide, z, tall in (
        (1.25, 0.0, 0.14),
        (1.1, 0.14, 0.1),
        (0.95, 0.24, 0.62),
        (1.12, 0.86, 0.14),
    ):
        block(colour, (0, 0, z * height), (wide * width, wide * width, tall * height))
    box(BRONZE, (0, -0.475 * width, 0.55 * height), (0.5 * width, 0.015, 0.28 * height))


def tomb(colour: str = STONE) -> None:
    block(darker(colour, 0.12), (0, 0, 0), (1.06, 0.56, 0.07))
    block(colour, (0, 0, 0.07), (0.92, 0.42, 0.28))
    plate(
        lighter(colour),
        (0, 0, 0.35),
        [(-0.26, 0), (0.26, 0), (0.26, 0.05), (0, 0.17), (-0.26, 0.05)],
        1,
        90,
    )
    for x in spread(3, 0.58):
        ring(BRONZE, (x, -0.21, 0.21), 0.07, 0.018, SOUTH)


def gravestone(colour: str = "#a4a4ac") -> None:
    plate(colour, (0, 0, 0), arch(0.3, 0.44), 0.08, (0, chance.uniform(-6, 6), 0))
    ring(darker(colour), (0, -0.04, 0.28), 0.06, 0.014, SOUTH)
    ball("#6c543c", (0, -0.26, 0.01), (0.17, 0.26, 0.06))


def anchor() -> None:
    cylinder(IRON, (0, 0, 0.03), 0.028, 0.55)
    ring(IRON, (0, 0, 0.63), 0.055, 0.018, SOUTH)
    box(WOOD, (0, 0, 0.5), (0.32, 0.06, 0.05))
    tube(IRON, [(x, 0, 0.28 + z) for x, z, _ in around(9, 0.25, 195, 150)], 0.03)
    for side in SIDES:
        cone(IRON, (0.235 * side, 0, 0.19), 0.065, 0.14, 4, (0, 12 * side, 0))


def rope() -> None:
    for n in range(4):
        ring(ROPE, (0.006 * (-1) ** n, 0, 0.02 + 0.036 * n), 0.14 - 0.008 * n, 0.021)
    tube(
        ROPE,
        curve((0.1, -0.06, 0.13), (0.22, -0.1, 0), (0.1, -0.3, 0.02), (0.32, -0.22, 0.02)),
        0.019,
    )


def pier(length: float = 1.6, width: float = 0.6) -> None:
    """It runs south from the origin; its deck is at z = 0.22."""
    for y in spread(round(length / 0.12), length - 0.1):
        colour = darker(PALE_WOOD, chance.uniform(0, 0.2))
        block(colour, (chance.uniform(-0.015, 0.015), y - length / 2, 0.185), (width, 0.108, 0.035))
    for side in SIDES:
        x = side * width / 2
        beam((0.85 * x, 0, 0.16), (0.85 * x, -length, 0.16), 0.03, DARK_WOOD)
        for y in spread(round(length / 0.6) + 1, length - 0.15):
            cylinder(WOOD, (x, y - length / 2, -0.03), 0.045, 0.38, 8)
            ring(ROPE, (x, y - length / 2, 0.28), 0.045, 0.013)
