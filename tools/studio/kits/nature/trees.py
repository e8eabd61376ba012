"""Trees, about 1.5 tall and 1 wide. No two calls give quite the same tree."""

from tools.studio.paints import (
    LEAF,
    PALE_WOOD,
    PINE,
    RED,
    WOOD,
    Colour,
    Paint,
    blend,
    darker,
    gloss,
    plain,
)
from tools.studio.scene import Point, Size, at, chance
from tools.studio.shapes import around, ball, curve, cylinder, lathe, loft, ring, scatter, tube

SNOW = "#f2f6fc"


def lump(colour: Colour, where: Point, size: Size, turn: float = 0) -> None:
    """A faceted ball."""
    profile = [(0.42, -0.9), (0.88, -0.45), (1, 0.05), (0.8, 0.6), (0.36, 0.95)]
    with at(*where, (12, 0, turn), size):
        lathe(colour, (0, 0, 0), profile, 7, jitter=0.08)


def foliage(colour: str, where: Point, radius: float, lumps: int = 6, flat: float = 0.85) -> None:
    """A mass of leaves, sunnier towards its top."""
    with at(*where, chance.uniform(0, 360), (radius, radius, radius * flat)):
        lump(darker(colour, 0.08), (0, 0, 0), 0.8)
        for x, y, angle in around(lumps, 0.62):
            z, size = chance.uniform(-0.3, 0.22), chance.uniform(0.42, 0.56)
            lump(blend(colour, _sunny(colour), round(z + 0.3, 1)), (x, y, z), size, angle)
        for x, y, angle in around(lumps // 2, 0.28):
            lump(_sunny(colour), (x, y, chance.uniform(0.42, 0.6)), 0.46, angle)


def _sunny(colour: str) -> str:
    return blend(colour, "#f4f08c" if colour[3:5] >= colour[1:3] else "#fff0d0", 0.24)


def trunk(height: float, radius: float, colour: str = WOOD, lean: float = 0) -> None:
    path = curve((0, 0, 0), (0, 0, height / 3), (-lean, 0, height / 2), (lean, 0, height), steps=4)
    tube(colour, path, [1.5 * radius, radius, 0.85 * radius, 0.8 * radius, 0.7 * radius], 7)


def _boughs(fork: Point, tips: list[Point], radius: float, colour: str = WOOD) -> None:
    for x, y, z in tips:
        tube(colour, curve(fork, (x, y, (fork[2] + z) / 2), (x, y, z), steps=3), [radius, 0.02], 5)


def pine(colour: str = PINE, snowy: bool = False) -> None:
    cylinder(WOOD, (0, 0, 0), 0.07, 0.4, 6)
    for n in range(4):
        radius, z, turn = 0.47 - 0.09 * n, 0.22 + 0.3 * n, chance.uniform(0, 90)
        profile = [(0.6 * radius, 0), (radius, 0.03), (0.5 * radius, 0.28), (0.005, 0.58)]
        lathe(blend(colour, "#a8d070", 0.07 * n), (0, 0, z), profile, 9, turn, jitter=0.02)
        if snowy:
            cap = [(0.88 * radius, 0.13), (0.56 * radius, 0.3), (0.005, 0.62)]
            lathe(SNOW, (0, 0, z), cap, 9, turn, jitter=0.02)


def oak(colour: str = LEAF) -> None:
    trunk(0.8, 0.1, lean=0.04)
    _boughs((0, 0, 0.35), [(-0.34, 0, 0.8), (0.34, 0.05, 0.78)], 0.06)
    foliage(colour, (0, 0, 1.1), 0.5)
    for side in (-1, 1):
        foliage(colour, (0.38 * side, chance.uniform(-0.15, 0.1), 0.84), 0.28, 3)


def birch(colour: str = "#9cc04c") -> None:
    tube("#f0ece0", [(0, 0, 0), (0, 0, 1.2)], [0.055, 0.035])
    for n in range(5):
        ball("#3a3430", (0.014 * (-1) ** n, -0.01, 0.1 + 0.13 * n), (0.045, 0.047, 0.014), sides=6)
    for x, z, radius in ((-0.17, 0.88, 0.22), (0.16, 1.05, 0.25), (-0.03, 1.36, 0.27)):
        foliage(colour, (x, 0, z), radius, 4, 1.1)


def cypress(colour: str = "#35683c") -> None:
    cylinder(WOOD, (0, 0, 0), 0.04, 0.2, 6)
    profile = [(0.07, 0.1), (0.18, 0.28), (0.21, 0.55), (0.18, 0.9), (0.11, 1.3), (0.01, 1.7)]
    lathe(blend(colour, "#88b050", chance.uniform(0, 0.2)), (0, 0, 0), profile, 8, jitter=0.025)


def olive() -> None:
    trunk(0.45, 0.09, "#7a6448", 0.09)
    tips: list[Point] = [(-0.3, 0, 0.72), (0.34, -0.05, 0.76), (0.02, 0.1, 0.96)]
    _boughs((0.05, 0, 0.36), tips, 0.055, "#7a6448")
    for tip in tips:
        foliage("#7c9a58", tip, 0.3, 4, 0.65)


def fruit_tree(fruit: str = RED) -> None:
    trunk(0.7, 0.07)
    foliage("#58a040", (0, 0, 0.88), 0.45)
    for count, radius, z in ((8, 0.45, 0.82), (6, 0.36, 1.06)):
        for x, y, _ in around(count, radius, chance.uniform(0, 60)):
            ball(gloss(fruit), (x, y, z + chance.uniform(-0.07, 0.07)), 0.058, sides=7)


def cherry() -> None:
    trunk(0.6, 0.08, "#54382e", 0.1)
    tips: list[Point] = [(-0.4, 0, 0.88), (0.44, -0.06, 0.94), (0.02, 0.08, 1.2)]
    _boughs((0.06, 0, 0.5), tips, 0.055, "#54382e")
    for tip in tips:
        foliage("#f8a4c0", tip, 0.35, 5, 0.7)
    for x, y in scatter(6, 0.5):
        cylinder("#fcc8d8", (x, y, 0), 0.03, 0.01, 5)


def frond(colour: str, length: float, width: float, rise: float = 0.5) -> None:
    """A leaf that arches to the east."""
    path = curve((0, 0, 0), (length / 2, 0, rise * length), (length, 0, (rise - 0.75) * length))
    halves = [width * each for each in (0.1, 0.6, 0.7, 1, 0.8, 0.95, 0.6, 0.5, 0.02)]
    rings = [
        [(x, -half, z - half / 2), (x, 0, z), (x, half, z - half / 2), (x, 0, z - 0.012)]
        for (x, _, z), half in zip(path, halves, strict=True)
    ]
    loft(plain(colour), rings)


def palm() -> None:
    lean = chance.uniform(0.12, 0.3)
    path = curve((0, 0, 0), (0, 0, 0.7), (lean, 0, 1.3), steps=5)
    tube(Paint("#a07848", block=(40, 0.11), joint=0.45), path, [0.085, 0.06, 0.05])
    for n, (_, _, angle) in enumerate(around(10, 1, chance.uniform(0, 40))):
        with at(lean, 0, 1.3, angle):
            frond(("#3c8c3c", "#68b040")[n % 2], 0.62 - n % 2 * 0.08, 0.11, 0.3 + n % 2 * 0.5)
    for x, y, _ in around(3, 0.07):
        ball("#6a4226", (lean + x, y, 1.23), 0.055, sides=6)


def bamboo() -> None:
    for x, y in scatter(5, 0.22, 0.12):
        height = chance.uniform(1.1, 1.6)
        with at(x, y, 0, (-30 * y, 30 * x, 0)):
            cylinder(Paint("#94b848", block=(40, 0.2), joint=0.55), (0, 0, 0), 0.028, height, 9)
            for n in range(4):
                with at(z=height - 0.14 * n, turn=chance.uniform(0, 360)):
                    frond("#58a444", 0.32, 0.04, 0.7)


def dead_tree(colour: str = "#54443c") -> None:
    trunk(0.8, 0.09, colour, 0.08)
    for n, (x, y, _) in enumerate(around(5, 0.42, chance.uniform(0, 90))):
        z = 0.42 + 0.09 * n
        elbow = 0.65 * x, 0.65 * y, z + 0.18
        tube(colour, [(0.03, 0, z), elbow, (0.7 * x, 0.7 * y, z + 0.58)], [0.055, 0.035, 0.004], 5)
        tube(colour, [elbow, (1.25 * x, 1.25 * y, z + 0.28)], [0.028, 0.004], 4)


def stump() -> None:
    lathe(WOOD, (0, 0, 0), [(0.22, 0), (0.16, 0.07), (0.15, 0.22)], 9, jitter=0.006)
    cylinder("#e0bc80", (0, 0, 0.2), 0.13, 0.03)
    ring(PALE_WOOD, (0, 0, 0.228), 0.07, 0.007)
    for x, y, _ in around(4, 0.29, 20):
        tube(WOOD, [(x / 3, y / 3, 0.08), (x, y, 0)], [0.06, 0.02], 5)


def far_tree(colour: str = LEAF, pointed: bool = False) -> None:
    """Cheap, for a wood in the distance."""
    colour = blend(colour, _sunny(colour), chance.randrange(3) / 2)
    if pointed:
        tiers = [(0.42, 0.1), (0.18, 0.6), (0.32, 0.58), (0.1, 1.05), (0.21, 1.03), (0.005, 1.6)]
        lathe(colour, (0, 0, 0), tiers, 7)
    else:
        lump(colour, (0, 0, 0.72), 0.46)
        lump(colour, (chance.choice((-0.3, 0.3)), -0.1, 0.52), 0.3)
    cylinder(WOOD, (0, 0, -0.2), 0.08, 0.6, 4)
