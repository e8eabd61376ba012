"""Water that lies on ground at 0, and what moves on it. `share` is of a cycle that loops."""

import math

from tools.studio.kits.nature.land import ROCK, blob, cliff, rock, scaled
from tools.studio.kits.nature.plants import reeds
from tools.studio.kits.placing import strew
from tools.studio.paints import Paint, gloss
from tools.studio.scene import Point, at, chance
from tools.studio.shapes import around, ball, curve, cylinder, loft, scatter, slab, spread, tube

FOAM, SHALLOWS, DEEP = Paint("#f4fcff", glow=0.2, mottle=0), gloss("#68cce0"), gloss("#2c9cd4")


def ripple(share: float = 0) -> None:
    """A glint, 0.25 long, that swells and fades."""
    swell = 0.05 + math.sin(math.pi * (share % 1))
    ball(FOAM, (0, 0, 0), (0.12 * swell, 0.016 * swell, 0.006), sides=6)


def foam(share: float = 0, radius: float = 0.3) -> None:
    """A ring of froth, as round a rock or under a fall."""
    for x, y, _ in around(12, radius):
        size = radius * (0.24 + 0.08 * math.sin(math.tau * (share + chance.random())))
        out = chance.uniform(0.7, 1.1)
        ball(FOAM, (x * out, y * out, 0.01), (1.3 * size, 1.3 * size, 0.8 * size), sides=7)


def wave(share: float = 0, colour: str = "#2890cc") -> None:
    """A crest, 1 wide, that rises and sinks."""
    height = 0.12 + 0.04 * math.sin(math.tau * share)
    crest = [(x, 0.5 * x * x, height * math.cos(math.pi * x) ** 2) for x in spread(9, 1)]
    rings = [[(x, y - 1.6 * z, 0), (x, y, z), (x, y + 2 * z + 0.01, 0)] for x, y, z in crest]
    loft(gloss(colour), rings, True)
    tube(FOAM, crest[1:-1], [0.003, 0.018, 0.03, 0.02, 0.026, 0.003], 6)


def pond(radius: float = 0.7, share: float = 0) -> None:
    outline = blob(radius, 0.15)
    for n, (paint, by) in enumerate(((Paint("#c8b07c"), 1.12), (SHALLOWS, 1), (DEEP, 0.76))):
        slab(paint, (0, 0, 0), scaled(outline, by), 0.01 + 0.004 * n)
    strew(rock, scaled(chance.sample(outline, 6), 1.07), 0.4 * radius)
    strew(reeds, [outline[3], outline[10]], radius)
    for n, (x, y) in enumerate(scatter(7, 0.7 * radius, 0.2 * radius)):
        with at(x, y, 0.02, size=radius):
            if n % 2:
                ripple(share + n / 7)
            else:
                cylinder("#58ac48", (0, 0, 0), 0.085, 0.008, 9)
                ball("#f8b0cc", (0.02, 0, 0.02), 0.03, sides=5)


def stream(length: float = 3, width: float = 0.45, share: float = 0) -> None:
    """It winds from north to south, through the origin."""

    def middle(y: float) -> float:
        return 0.4 * width * math.sin(2.4 * y)

    line = spread(round(8 * length), length)
    for n, (paint, by) in enumerate(((Paint("#c8b07c"), 0.64), (SHALLOWS, 0.5), (DEEP, 0.3))):
        banks = [(middle(y) + side * by * width, y) for side in (1, -1) for y in line[::side]]
        slab(paint, (0, 0, 0), banks, 0.01 + 0.004 * n)
    for y in spread(round(3 * length), length - 0.4):
        age = (share + chance.random()) % 1
        with at(middle(y) + width * chance.uniform(-0.3, 0.3), y + 0.1 - 0.2 * age, 0.02, 90):
            ripple(age)
        strew(rock, [(middle(y) + width * chance.choice((-0.6, 0.6)), y)], 0.28)


def cascade(height: float = 1, width: float = 0.4, share: float = 0) -> None:
    """Water alone, falling from a lip at y = 0.3 to the origin."""
    path = curve((0, 0.3, height), (0, 0, height), (0, 0, 0.8 * height), (0, 0, 0), steps=12)
    for n, x in enumerate(spread(5, 0.8 * width)):
        strand: list[Point] = [(x, y, z) for _, y, z in path]
        tube(Paint(("#58bce8", "#8cdcf4")[n % 2], 0.3, glow=0.25, mottle=0), strand, width / 7)
        for lag in (0, 0.5):
            age = (share + lag + 0.37 * n) % 1
            size = 0.02, 0.02, 0.01 + 0.13 * height * math.sin(math.pi * age)
            ball(FOAM, (x, -width / 8, 0.72 * height * (1 - age)), size, sides=6)


def waterfall(height: float = 1.1, share: float = 0, colour: str = ROCK) -> None:
    """With its cliff, 2 wide, and its pool."""
    for x, y, width in ((-0.7, -0.05, 0.8), (0.7, -0.05, 0.8), (0, 0.22, 0.9)):
        with at(x, y):
            cliff(width, height - 0.02 * (x == 0), colour)
    slab(SHALLOWS, (0, 0, height), [(-0.2, 0.3), (0.2, 0.3), (0.16, 1.2), (-0.16, 1.2)], 0.03)
    cascade(height, 0.42, share)
    with at(y=-0.35):
        pond(0.62, share)
    foam(share, 0.24)
