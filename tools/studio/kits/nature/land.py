"""Rocks, hills and mountains, and small pieces of ground."""

import math
from typing import Literal, TypeAlias

from tools.studio.kits.nature.air import smoke
from tools.studio.kits.nature.plants import bush, flowers, tuft
from tools.studio.kits.nature.trees import SNOW, lump
from tools.studio.kits.placing import put, strew
from tools.studio.paints import (
    EARTH,
    GOLD,
    GRASS,
    SAND,
    Colour,
    Paint,
    blend,
    darker,
    gloss,
    glowing,
    lighter,
)
from tools.studio.scene import Point, at, chance
from tools.studio.shapes import (
    Flat,
    arch,
    around,
    ball,
    lathe,
    loft,
    plate,
    scatter,
    slab,
    spread,
    surface,
    tube,
)

ROCK = "#9a948e"
Ground: TypeAlias = Literal["grass", "earth", "sand", "snow", "rock", "paving", "water", "blight"]
GROUNDS: dict[Ground, Paint] = {
    "grass": Paint(GRASS, mottle=0.07),
    "earth": Paint("#b08c58"),
    "sand": Paint(SAND, mottle=0.05),
    "snow": Paint("#e4ecf8", mottle=0.03),
    "rock": Paint(ROCK),
    "paving": Paint("#cdbc9c", block=(0.17, 0.13), joint=0.35),
    "water": gloss("#2c9cd0", 0.08),
    "blight": Paint("#807088"),
}


def blob(radius: float, wobble: float = 0.1, count: int = 28) -> list[Flat]:
    """An irregular round outline, for a `slab`."""
    a, b, c = (chance.uniform(0, math.tau) for _ in range(3))
    outline = []
    for x, y, angle in around(count, radius):
        t = math.radians(angle)
        swell = math.sin(2 * t + a) + math.sin(3 * t + b) + 0.7 * math.sin(5 * t + c)
        outline.append((x * (1 + wobble * swell / 2), y * (1 + wobble * swell / 2)))
    return outline


def scaled(outline: list[Flat], by: float) -> list[Flat]:
    return [(by * x, by * y) for x, y in outline]


def raised(outline: list[Flat], by: float, z: float) -> list[Point]:
    """A ring for a `loft`."""
    return [(by * x, by * y, z) for x, y in outline]


def rock(colour: str = ROCK) -> None:
    """0.5 wide."""
    profile = [(0.22, 0), (0.25, 0.09), (0.19, 0.21), (0.09, 0.27)]
    lathe(colour, (0, 0, 0), profile, 6, chance.uniform(0, 180), (1, 0.82, 1), 0.026)


def rocks(colour: str = ROCK) -> None:
    for x, y, size in ((0, 0.04, 1.1), (0.27, -0.08, 0.55), (-0.22, -0.14, 0.4)):
        with at(x, y, size=size):
            rock(lighter(colour, chance.uniform(0, 0.15)))


def crystals(colour: str = "#58d8f0") -> None:
    """0.6 tall."""
    put(rock, size=(1, 1, 0.45))
    shard = [(0.05, 0), (0.085, 0.42), (0.002, 0.58)]
    lathe(Paint(colour, 0.25, glow=0.35), (0, 0, 0.03), shard, 6, (0, 5, 0))
    for x, y, angle in around(5, 0.09, chance.uniform(0, 70)):
        paint = Paint(lighter(colour, chance.uniform(0, 0.3)), 0.25, glow=0.3)
        lathe(paint, (x, y, 0.04), shard, 5, (0, 32, angle), chance.uniform(0.45, 0.7))


def ore_rock(vein: Colour = GOLD) -> None:
    """0.7 wide."""
    put(lambda: rock("#68646c"), size=(1.3, 1.4, 1.45))
    for count, radius, z in ((7, 0.25, 0.16), (4, 0.15, 0.32)):
        for x, y, angle in around(count, radius):
            ball(vein, (x, y, z + chance.uniform(-0.04, 0.03)), 0.065, angle, 5, 0.014)


def cliff(width: float = 2, height: float = 1, colour: str = ROCK, top: str = GRASS) -> None:
    """Its face is near y = 0; it is 1 deep, and level at `height` along its back."""
    for x in spread(max(2, round(width / 0.4)), width - 0.5):
        low = chance.uniform(0.3, 0.8) * height
        for y, radius, tall in ((0.58, 0.46, height + chance.uniform(0, 0.01)), (0.2, 0.25, low)):
            with at(x + chance.uniform(-0.08, 0.08), y, turn=chance.uniform(0, 60)):
                profile = [(1.1, 0), (0.98, 0.45), (1.04, 0.5), (0.92, 0.97)]
                shade = darker(colour, chance.uniform(0, 0.16))
                lathe(shade, (0, 0, 0), [(radius * r, tall * z) for r, z in profile], 6, 0, 1, 0.02)
                lathe(top, (0, 0, tall), [(radius, -0.07), (radius, -0.02), (0.9 * radius, 0)], 6)


def cave(colour: str = ROCK, top: str = GRASS) -> None:
    """2 wide and 1.3 tall; its mouth, 0.7 wide, is at y = 0."""
    lathe(colour, (0, 0.75, 0), [(1, 0), (0.92, 0.6), (0.66, 1.1)], 9, 10, (1.05, 0.72, 1), 0.04)
    ball(top, (0, 0.72, 1.08), (0.74, 0.56, 0.22), sides=9, jitter=0.03)
    plate(Paint("#120e16", rough=1), (0, 0.12, 0), arch(0.9, 0.85), 0.3)
    for x, z, angle in around(7, 0.56, 0, 180):
        shade = lighter(colour, chance.uniform(0, 0.18))
        lump(shade, (x, 0.02, 0.18 + 1.25 * z), (0.21, 0.24, 0.22), angle)
    put(lambda: rocks(colour), 0.8, -0.02, size=0.7)
    put(bush, -0.82, 0.1)


def hill(colour: str = GRASS, radius: float = 1, height: float = 0.45) -> None:
    profile = [
        (radius * (1.001 - n / 8), height * math.sin(n * math.pi / 16) ** 2) for n in range(9)
    ]
    lathe(Paint(colour, mottle=0.05), (0, 0, 0), profile, 20)


def _crag(levels: list[Flat], count: int = 12) -> list[list[Point]]:
    """Rings with ridges, whose heights zigzag."""
    ridges = [
        chance.uniform(0.72, 0.88) if n % 2 else chance.uniform(0.95, 1.15) for n in range(count)
    ]
    return [
        [
            (
                x * ridge + radius * chance.uniform(-0.08, 0.08),
                y * ridge + radius * chance.uniform(-0.08, 0.08),
                z + min(z, radius) * 0.9 * (ridge - 0.95),
            )
            for (x, y, _), ridge in zip(around(count, radius), ridges, strict=True)
        ]
        for radius, z in levels
    ]


def mountain(colour: str = "#868498", cap: str = SNOW) -> None:
    """2.4 wide and 1.5 tall, with two lesser peaks."""
    for x, y, size in ((0, 0, 1), (-0.62, -0.15, 0.62), (0.6, -0.2, chance.uniform(0.45, 0.75))):
        with at(x, y, 0, chance.uniform(0, 90), size):
            rings = _crag([(1, 0), (0.66, 0.48), (0.37, 0.95), (0.19, 1.25), (0.01, 1.5)])
            loft(colour, rings[:3])
            loft(Paint(cap, mottle=0.02), rings[2:])


def volcano(share: float = 0) -> None:
    """2.2 wide and 1.1 tall, under its smoke."""
    rings = _crag([(1.15, 0), (0.72, 0.36), (0.45, 0.76), (0.3, 1.08), (0.22, 0.98)])
    loft("#5c4c50", rings)
    lava = glowing("#ff6420", 1.4)
    ball(lava, (0, 0, 1.02), (0.24, 0.24, 0.08))
    for n, start in ((7, 1), (9, 0), (11, 1)):
        tube(lava, [each[n] for each in rings[start:4]], [0.025, 0.05, 0.065], 6)
    put(lambda: smoke(share, "#847880"), z=1.08)


def dune(colour: str = "#ecc880") -> None:
    """3 wide and 0.5 tall, with a winding crest."""
    phase = chance.uniform(0, math.tau)
    for side in (-1, 1):

        def place(u: float, v: float, side: int = side) -> Point:
            crest = 0.28 * math.sin(7 * u + phase) * (1 - v)
            return (
                3 * u - 1.5,
                crest + side * v * (0.1 + math.sin(math.pi * u)),
                0.5 * math.sin(math.pi * u) ** 2 * (1 - v) ** 1.4,
            )

        surface(Paint(darker(colour, 0.05 + 0.05 * side), mottle=0.03), place, (14, 3))


def patch(kind: Ground = "grass", radius: float = 0.6) -> None:
    """Ground for a cut-out to stand on. Its top is at 0."""
    outline, paint = blob(radius, 0.08), GROUNDS[kind]
    edge = darker(EARTH if kind in ("grass", "snow") else paint.colour, 0.2)
    with at(size=(1, 1, radius)):
        loft(edge, [raised(outline, 0.93, -0.13), raised(outline, 1, -0.04)])
        loft(paint, [raised(outline, by, z) for by, z in ((1.02, -0.05), (1.02, -0.02), (0.98, 0))])
    rim = scaled(chance.sample(outline, 8), 0.86)
    if kind == "grass":
        strew(tuft, rim[:4], radius)
        strew(flowers, rim[4:6], radius)
    if kind == "water":
        for x, y in rim:
            ball("#e8f8fc", (x, y, 0), (0.1 * radius, 0.025 * radius, 0.008), sides=6)
    elif kind != "paving":
        strew(lambda: rock(blend(ROCK, paint.colour, 0.3)), rim[6:], 0.3 * radius)


def island(
    radius: float = 1, top: str = GRASS, beach: str = "#f4dca0", height: float = 0.16
) -> None:
    """In shallows, on a sea at 0. Its level top is at `height`, and 0.65 of `radius` across."""
    outline = blob(radius, 0.14, 36)
    for n, (colour, by) in enumerate((("#38b4d4", 1.42), ("#74dcd8", 1.24), ("#f8fffc", 1.06))):
        shallows = [(x * by * chance.uniform(0.985, 1.015), y * by) for x, y in outline]
        slab(gloss(colour), (0, 0, 0), shallows, 0.004 * (n + 1))
    shore = [raised(outline, by, z) for by, z in ((1, 0.01), (0.93, 0.04), (0.7, 0.06))]
    loft(Paint(beach, mottle=0.04), shore, True)
    bank = [(x * chance.uniform(0.94, 1.06), y * chance.uniform(0.94, 1.06)) for x, y in outline]
    loft("#a8906c", [raised(bank, 0.76, 0), raised(bank, 0.72, height - 0.03)])
    turf = ((0.74, height - 0.05), (0.74, height - 0.02), (0.68, height))
    loft(top, [raised(bank, by, z) for by, z in turf])
    strew(rock, scaled(chance.sample(outline, 5), 0.98), 0.33 * radius)
    strew(lambda: tuft(darker(top, 0.15)), scatter(7, 0.6 * radius), 0.6 * radius, height)
