"""Steps, columns, arches, bridges, ruins and scaffolding. What has a length runs in x."""

import math
from typing import Literal, TypeAlias

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.layout import band, beam, corners, encircle, faces, laid, tone
from tools.studio.paints import (
    BLUE,
    GOLD,
    LEAF,
    MARBLE,
    PALE_WOOD,
    RED,
    STONE,
    TERRACOTTA,
    WOOD,
    Colour,
    bricks,
    planks,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import Flat, around, ball, block, box, cylinder, lathe, loft, plate, spread

Order: TypeAlias = Literal["doric", "ionic", "corinthian", "egyptian", "wooden"]
TURQUOISE = "#2fa8a0"
_COLLARS: tuple[Colour, ...] = RED, GOLD, BLUE


def steps(width: float = 0.5, height: float = 0.2, colour: Colour = STONE, run: float = 0) -> None:
    """Climbs north to y = 0, over a `run` that is 1.3 times its height unless given."""
    count, run = max(2, round(height / 0.055)), run or 1.3 * height
    cut: list[Flat] = [(0, 0)]
    for n in range(count):
        cut += [(run * (n / count - 1), height * up / count) for up in (n, n + 1)]
    plate(colour, ORIGIN, [*cut, (0, height)], width, 90)


def podium(width: float, depth: float, height: float = 0.15, colour: Colour = MARBLE) -> None:
    """Stepped on all sides; the size is that of its top."""
    count = max(1, round(height / 0.055))
    for n in range(count):
        below = count - 1 - n
        band(
            tone(colour, -0.06 * below),
            width,
            depth,
            height * n / count,
            height / count,
            0.06 * below,
        )


def column(
    height: float = 0.8, order: Order = "doric", colour: Colour = MARBLE, radius: float = 0
) -> None:
    """Its radius follows its height unless given."""
    radius = radius or 0.022 + height * 0.055
    top = height / radius
    with at(size=radius):
        if order == "wooden":
            cylinder(STONE, ORIGIN, 0.9, 0.7, 8)
            cylinder(colour, ORIGIN, 0.58, top, 10)
            plate(colour, (0, 0, top), [(-1.8, 0), (-0.5, -1.3), (0.5, -1.3), (1.8, 0)], 0.8)
            return
        if order == "egyptian":
            lathe(
                colour, ORIGIN, [(1.3, 0), (1.3, 0.3), (1, 0.35), (1.2, 1.4), (0.95, top - 2)], 12
            )
            for n, paint in enumerate(_COLLARS):
                cylinder(paint, (0, 0, top - 3.5 + n * 0.5), 1.1, 0.38, 12)
            lathe(TURQUOISE, (0, 0, top - 2), [(0.95, 0), (1.15, 0.8), (1.8, 1.5)], 12)
            block(colour, (0, 0, top - 0.5), (1.8, 1.8, 0.5))
            return
        flutes = [
            (x * (1 - n % 2 * 0.14), y * (1 - n % 2 * 0.14))
            for n, (x, y, _) in enumerate(around(20, 1))
        ]
        loft(
            colour,
            [[(x * r, y * r, z) for x, y in flutes] for r, z in ((1.08, 0), (0.85, top - 0.5))],
        )
        block(colour, (0, 0, top - 0.4), (2.5, 2.5, 0.4), bevel=0.08)
        if order != "doric":
            lathe(colour, ORIGIN, [(1.4, 0), (1.4, 0.3), (1.05, 0.7)], 12)
        if order == "corinthian":
            leaves = [(0.85, 0), (1.2, 0.7), (0.95, 0.7), (1.5, 1.5)]
            lathe(GOLD, (0, 0, top - 1.9), leaves, 8)
        else:
            lathe(colour, (0, 0, top - 1), [(0.85, 0), (1.2, 0.6)], 12)
        for x in (-1.1, 1.1) if order == "ionic" else ():
            cylinder(colour, (x, 1.1, top - 0.9), 0.55, 2.2, 10, (90, 0, 0))


def colonnade(
    length: float,
    count: int = 5,
    height: float = 0.8,
    order: Order = "doric",
    colour: Colour = MARBLE,
    lintel: bool = True,
) -> None:
    """The lintel adds 0.1 to its height."""
    for x in spread(count, length):
        with at(x):
            column(height, order, colour)
    if lintel:
        block(colour, (0, 0, height), (length + 0.2, 0.18, 0.1))


def entablature(width: float, depth: float, colour: Colour = MARBLE, frieze: Colour = BLUE) -> None:
    """A painted frieze between two mouldings, 0.18 high."""
    band(colour, width, depth, 0, 0.05, 0.012)
    band(frieze, width, depth, 0.05, 0.085, 0)
    band(colour, width, depth, 0.135, 0.045, 0.04)
    for length in faces(width, depth, z=0.05):
        for x in spread(round(length / 0.2) + 1, length - 0.05):
            block(colour, (x, 0, 0), (0.05, 0.02, 0.085), bevel=0)


def pediment(
    width: float,
    depth: float,
    roof: Colour = TERRACOTTA,
    colour: Colour = MARBLE,
    field: Colour = BLUE,
) -> None:
    """A low roof with carved gables to south and north, a quarter as high as it is wide."""
    rise = width * 0.24
    with at(turn=90):
        roofs.gable(depth, width, rise, roof, field, colour, 0.05, 0)
    for _ in faces(width, depth, "sn"):
        for x in spread(5, width * 0.5):
            high = (rise * (1 - abs(x) / (width / 2)) - 0.05) * 0.8
            ball(
                GOLD, (x, -0.005, high * 0.36), (0.022 * width + 0.008, 0.025, high * 0.38), sides=6
            )
            ball(GOLD, (x, -0.01, high * 0.84), high * 0.16, sides=6)
        for x, z in ((0, rise + 0.06), (-width / 2, 0.05), (width / 2, 0.05)):
            ball(GOLD, (x, -0.04, z + 0.04), (0.04, 0.025, 0.07), sides=6)


def arcade(
    length: float,
    count: int = 3,
    height: float = 0.6,
    thick: float = 0.16,
    colour: Colour = STONE,
    pointed: bool = False,
    share: float = 0.68,
) -> None:
    """A wall pierced by arches, each of which opens `share` of its bay."""
    bay = length / count
    half = min(bay * share / 2, height * 0.5)
    rise = half * (1.45 if pointed else 1)
    spring = max(0.01, height * 0.84 - rise)
    bow = [(x, y) for x, y, _ in around(9, 1, 180, -180)]
    if pointed:
        bow = [(x, math.sqrt(max(0, 4 - (abs(x) + 1) ** 2) / 3)) for x, _ in bow]
    hole = [(x * half, spring + z * rise) for x, z in bow]
    wall = [
        (-bay / 2, 0),
        (-half, 0),
        *hole,
        (half, 0),
        (bay / 2, 0),
        (bay / 2, height),
        (-bay / 2, height),
    ]
    rim = min(0.05, bay / 2 - half)
    inner = [(x * (half - 0.004), spring + z * (rise - 0.004)) for x, z in bow]
    hood = [*inner, *((x * (half + rim), spring + z * (rise + rim)) for x, z in reversed(bow))]
    for x in spread(count, length - bay):
        plate(laid(bricks, colour), (x, 0, 0), wall, thick)
        plate(tone(colour, 0.35), (x, 0, 0), hood, thick + 0.03)


def bridge(
    length: float = 2, width: float = 0.55, rise: float = 0.4, colour: Colour = STONE
) -> None:
    """Humpbacked, of one arch."""
    deck = [(x * length / 2, rise * (1 - x * x) + 0.03) for x in spread(11, 2)]
    hole = [(x * length * 0.26, z * rise * 0.78) for x, z, _ in around(9, 1, 0, 180)]
    plate(
        laid(bricks, tone(colour, -0.1)),
        ORIGIN,
        [*deck, (length / 2, 0), *hole, (-length / 2, 0)],
        width,
    )
    for y in (-width / 2, width / 2):
        side = [(x, z + 0.12) for x, z in deck]
        plate(
            laid(bricks, colour), (0, y, 0), [*side, (length / 2, 0), *hole, (-length / 2, 0)], 0.07
        )
        for line, grow in ((side, 1.0), (hole, 1.16)):
            upper = [(x * grow, z + 0.05) for x, z in reversed(line)]
            plate(tone(colour, 0.35), (0, y, -0.005), [*line, *upper], 0.1)
        for x in (-length / 2, length / 2):
            block(tone(colour, 0.2), (x, y, 0), (0.13, 0.13, 0.26))


def footbridge(
    length: float = 1.4, width: float = 0.4, rise: float = 0.2, colour: Colour = WOOD
) -> None:
    """Of planks. In red it is Japanese."""
    for x in spread(round(length / 0.1), 2):
        slope = math.degrees(math.atan(4 * rise * x / length))
        box(
            tone(PALE_WOOD, chance.uniform(-0.2, 0.1)),
            (x * length / 2, 0, rise * (1 - x * x) + 0.03),
            (0.1, width + 0.06, 0.03),
            (0, slope, 0),
        )
    line = [(x * length / 2, rise * (1 - x * x)) for x in spread(7, 2)]
    for y in (-width / 2, width / 2):
        for up in (0, 0.2):
            plate(colour, (0, y, up), [*line, *((x, z + 0.04) for x, z in reversed(line))], 0.035)
        for x, z in line:
            block(colour, (x, y, z), (0.045, 0.045, 0.28))


def ruin(
    width: float = 1.3, depth: float = 0.9, height: float = 0.8, colour: Colour = STONE
) -> None:
    """Broken walls round a doorway, with fallen stones and moss."""
    band(laid(bricks, tone(colour, -0.3)), width, depth, 0, 0.03, 0.04)
    ends = (0.35, 0.1), (0.12, 0.7), (0.7, 1), (1, 0.35)
    for length, (left, right) in zip(faces(width, depth), ends, strict=True):
        count = round(length / 0.16)
        for n, x in enumerate(spread(count, length - length / count)):
            high = height * (left + (right - left) * n / count) * chance.uniform(0.7, 1.1)
            if left != 0.35 or abs(x) > 0.25:
                block(laid(bricks, colour), (x, 0.05, 0), (length / count + 0.01, 0.13, high))
                if chance.random() < 0.3:
                    ball(LEAF, (x, 0.04, high), (0.1, 0.09, 0.05), sides=6, jitter=0.015)
    with at(y=0.05 - depth / 2):
        arcade(0.52, 1, height * 0.72, 0.15, colour)
    for n in encircle(9, max(width, depth) * 0.5, 0.05, 25):
        box(
            tone(colour, -0.08 * (n % 3)),
            (0, chance.uniform(-0.15, 0.3), 0),
            (0.16, 0.1, 0.09),
            (10, 8, 50 * n),
            jitter=0.008,
        )


def scaffolding(
    width: float = 1.2, depth: float = 0.9, height: float = 1.1, sides: str = "senw"
) -> None:
    """Stands round a block of this size."""
    for length in faces(width + 0.3, depth + 0.3, sides):
        xs = spread(round(length / 0.5) + 1, length)
        for x in xs:
            beam(WOOD, (x, 0, 0), (x + chance.uniform(-0.02, 0.02), 0, height + 0.15), 0.036)
        count = max(1, round(height / 0.5))
        for n in range(count):
            low, z = height * n / count, height * (n + 1) / count
            box(
                planks(PALE_WOOD),
                (0, 0.06, z + chance.uniform(0, 0.01)),
                (length + 0.1, 0.16, 0.025),
            )
            beam(WOOD, (xs[n % 2], -0.02, low), (xs[1 - n % 2], -0.02, z), 0.026)


def quoins(width: float, depth: float, height: float, colour: Colour = STONE) -> None:
    """Dressed stones up the corners of a block."""
    for x, y in corners(width - 0.09, depth - 0.09):
        for n in range(int(height / 0.17)):
            block(colour, (x, y, 0.06 + n * 0.17), (0.125, 0.125, 0.09))
