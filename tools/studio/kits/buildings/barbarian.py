"""Barbarian: logs, turf, hide, horn and standing stones."""

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import GLOOM, flag, opening
from tools.studio.kits.buildings.forts import stake
from tools.studio.kits.buildings.layout import (
    along,
    band,
    bays,
    beam,
    corners,
    encircle,
    faces,
    laid,
    tone,
)
from tools.studio.paints import (
    BONE,
    DARK_STONE,
    DARK_WOOD,
    IRON,
    LEAF,
    PALE_WOOD,
    RED,
    STRAW,
    WOOD,
    Colour,
    glowing,
    planks,
    thatch,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    curve,
    cylinder,
    lathe,
    plate,
    spread,
    tube,
)

HIDE, RUNES = "#c49c68", glowing("#70e0e8")


def logs(width: float, depth: float, height: float = 0.5, colour: Colour = WOOD) -> None:
    """Four walls, crossed at their corners."""
    block(tone(colour, -0.4), ORIGIN, (width - 0.06, depth - 0.06, height))
    for length in faces(width - 0.09, depth - 0.09):
        for n in range(round(height / 0.1)):
            half, z = length / 2 + chance.uniform(0.09, 0.13), 0.05 + 0.1 * n
            tube(tone(colour, 0.12 * (n % 2)), [(-half, 0, z), (half, 0, z)], 0.054, 7)
            tube(PALE_WOOD, [(-half - 0.004, 0, z), (half + 0.004, 0, z)], 0.04, 7)


def horns(size: float = 0.2) -> None:
    """A horned skull, for a wall at y = 0."""
    with at(size=size):
        ball(BONE, (0, -0.15, 0), (0.26, 0.2, 0.38), sides=8)
        for side in (-1, 1):
            tube(
                BONE,
                curve((0, -0.15, 0.15), (side, -0.2, 0.1), (side * 0.8, -0.3, 0.8), steps=5),
                (0.15, 0.02),
                6,
            )
            ball(GLOOM, (side * 0.11, -0.32, 0.05), 0.07, sides=5)


def longhouse(
    width: float = 1,
    depth: float = 1.8,
    roof: Colour = roofs.MOSS,
    wall: Colour = WOOD,
    trim: Colour = RED,
    straw: bool = False,
) -> None:
    """Its dragon gables face south and north. The roof is turf, unless of `straw`."""
    rise = width * 0.6
    logs(width, depth, 0.5, wall)
    with at(z=0.5, turn=90):
        (roofs.thatched if straw else roofs.turf)(depth, width, rise, roof, laid(planks, wall))
    for _ in faces(width, depth + 0.02, "sn"):
        opening(0.24, 0.42, "square", frame=trim)
        with at(z=0.66):
            horns()
        for side in (-1, 1):
            with at(0, -0.14 - 0.005 * side, 0.5, size=(side, 1, 1)):
                beam(trim, (-width / 2 - 0.16, 0, -0.14), (0.08, 0, rise + 0.15), 0.075)
                head = [
                    (-4, 0),
                    (5, -3),
                    (12, 8),
                    (13, 15),
                    (23, 12),
                    (24, 16),
                    (17, 19),
                    (25, 21),
                    (23, 25),
                    (11, 26),
                    (3, 31),
                    (5, 22),
                    (4, 11),
                ]
                plate(
                    PALE_WOOD, (0.06, 0, rise + 0.12), [(x / 100, z / 100) for x, z in head], 0.05
                )
    for _ in faces(width + 0.03, depth, "ew", 0.2):
        for n, _ in enumerate(bays(depth - 0.2, 0.3)):
            cylinder(BONE if n % 2 else trim, ORIGIN, 0.1, 0.025, 12, (90, 0, 0))
            ball(IRON, (0, -0.025, 0), 0.03, sides=6)


def hut(
    radius: float = 0.45, roof: Colour = STRAW, wall: Colour = HIDE, trim: Colour = RED
) -> None:
    """Round, under shaggy thatch; about 1.1 high."""
    cylinder(wall, ORIGIN, radius, 0.48)
    cylinder(trim, (0, 0, 0.24), radius + 0.005, 0.05)
    for _ in encircle(10, radius, start=18):
        block(DARK_WOOD, ORIGIN, (0.05, 0.05, 0.46))
        ball(DARK_STONE, (0.03, 0, 0.03), (0.09, 0.06, 0.07), sides=6, jitter=0.012)
    with at(y=-radius):
        opening(0.19, 0.35, frame=WOOD)
    rise = radius * 1.3
    for n in range(3):
        reach = (radius + 0.13) * (1 - n * 0.29)
        profile = [
            (reach - 0.04, -0.03),
            (reach, 0.02),
            (reach * (0.55 if n < 2 else 0.15), rise * 0.42),
        ]
        lathe(laid(thatch, roof), (0, 0, 0.44 + rise * 0.29 * n), profile, 18, jitter=0.012)
    for x, y, _ in around(5, 0.09):
        beam(DARK_WOOD, (-x / 2, -y / 2, 0.36 + rise), (x, y, 0.62 + rise), 0.026)
    with at(0, -radius - 0.08, 0.52):
        horns(0.16)


def hide_tent(
    radius: float = 0.45, height: float = 0.9, hide: Colour = HIDE, trim: Colour = RED
) -> None:
    lathe(hide, ORIGIN, [(radius, 0), (radius * 0.08, height)], 8, 22.5)
    for low, high, paint in (
        (0.1, 0.18, trim),
        (0.2, 0.23, BONE),
        (0.58, 0.65, trim),
        (0.8, 1, tone(hide, -0.4)),
    ):
        lathe(
            paint,
            ORIGIN,
            [(radius * (1 - 0.92 * z) + 0.006, height * z) for z in (low, high)],
            8,
            22.5,
        )
    for x, y, _ in around(8, radius + 0.01, 22.5):
        beam(WOOD, (x, y, 0), (-x * 0.2, -y * 0.2, height * 1.3), 0.028)
    flap = [(-radius * 0.3, 0), (radius * 0.3, 0), (0, height * 0.55)]
    with at(y=-radius * 0.925, size=(1, radius / height, 1)):
        plate(GLOOM, (0, -0.02, 0), [(x, z * 1.3) for x, z in flap], 0.03, (-40.4, 0, 0))


def watchtower(
    height: float = 1.1, width: float = 0.55, roof: Colour = STRAW, trim: Colour = RED
) -> None:
    """Its platform is at `height`, and its top 0.9 above."""
    for x, y in corners(width, width):
        tube(
            WOOD,
            [
                (x * 1.35, y * 1.35, 0),
                (x * 0.9, y * 0.9, height),
                (x * 0.9, y * 0.9, height + 0.55),
            ],
            0.04,
            6,
        )
    band(planks(PALE_WOOD), width, width, height, 0.05, 0.08)
    for _ in faces(0, 0):
        for side in (-1, 1):
            beam(
                DARK_WOOD,
                (side * width * 0.64, -width * 0.64, height * 0.12),
                (-side * width * 0.48, -width * 0.48, height * 0.88),
                0.04,
            )
    for _ in along(width + 0.08, width + 0.08, z=height - 0.04, gap=0.105):
        stake(0.32)
    for _ in faces(width + 0.18, width + 0.18, z=height + 0.08):
        cylinder(trim, ORIGIN, 0.09, 0.025, 12, (90, 0, 0))
        ball(IRON, (0, -0.025, 0), 0.03, sides=6)
    with at(y=-width * 0.95, turn=(-10, 0, 0)):
        for x in (-0.08, 0.08):
            beam(PALE_WOOD, (x, 0, 0), (x, 0, height), 0.026)
        for z in spread(round(height / 0.13), height - 0.2):
            box(PALE_WOOD, (0, 0, height / 2 + z), (0.18, 0.02, 0.02), bevel=0)
    with at(z=height + 0.54):
        roofs.hip(width, width, 0.34, laid(thatch, roof), 0.12)
        with at(z=0.32):
            flag(0.3, trim)


def stone_circle(
    radius: float = 0.85, count: int = 5, stone: Colour = "#98948c", runes: Colour = RUNES
) -> None:
    """Trilithons 0.75 high round an altar; the nearest has fallen."""
    for n in encircle(count, radius):
        for x in (-0.17, 0.17):
            high = 0.62 if n else chance.uniform(0.2, 0.32)
            box(
                tone(stone, chance.uniform(-0.15, 0.1)),
                (x, 0, high / 2),
                (0.2, 0.16, high),
                chance.uniform(-9, 9),
                0.04,
                0.014,
            )
            box(runes, (x, 0, high * 0.6), (0.045, 0.185, 0.045), (0, 45, 0), 0)
            ball(LEAF, (x * 1.3, -0.05, 0.01), (0.1, 0.09, 0.05), sides=6)
        if n:
            box(stone, (0, 0, 0.68), (0.64, 0.2, 0.14), (0, chance.uniform(-3, 3), 0), 0.04, 0.014)
    box(tone(stone, -0.25), (0, 0, 0.07), (0.3, 0.2, 0.14), bevel=0.03)
    box(stone, (0, 0, 0.17), (0.48, 0.32, 0.08), bevel=0.03, jitter=0.01)
