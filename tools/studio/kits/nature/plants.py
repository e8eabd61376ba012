"""Undergrowth, up to 0.5 tall, and fields, which take their width and depth."""

from tools.studio.kits.nature.trees import foliage, frond
from tools.studio.paints import BONE, EARTH, LEAF, RED, WHITE, WOOD, YELLOW, darker, gloss, plain
from tools.studio.scene import at, chance
from tools.studio.shapes import (
    Flat,
    around,
    ball,
    block,
    cone,
    cylinder,
    dome,
    lathe,
    scatter,
    spread,
    tube,
)

PETALS = WHITE, YELLOW, "#e8503c", "#f08cb8", "#9c84e8"


def bush(colour: str = LEAF, berries: str = "") -> None:
    foliage(colour, (0, 0, 0.13), 0.24, 4)
    for x, y, _ in around(7 if berries else 0, 0.21):
        ball(berries, (x, y, chance.uniform(0.2, 0.27)), 0.032, sides=6)


def tuft(colour: str = "#5c9c3c") -> None:
    for lean in (-32, 0, 30):
        cone(plain(colour), (lean / 1500, 0, 0), 0.02, 0.14 - abs(lean) / 900, 3, (0, lean, 0))


def fern(colour: str = "#4c9c48") -> None:
    for _, _, angle in around(6, 1):
        with at(turn=angle):
            frond(colour, 0.26, 0.045, 1.1)


def reeds() -> None:
    for n, (x, y) in enumerate(scatter(8, 0.13)):
        with at(x, y, 0, (-110 * y, 110 * x, 0), chance.uniform(0.8, 1.15)):
            cone("#78a444", (0, 0, 0), 0.018, 0.5, 4)
            if n % 2:
                ball("#6a4226", (0, 0, 0.4), (0.022, 0.022, 0.06), sides=6)


def flowers(colour: str = "") -> None:
    colour = colour or chance.choice(PETALS)
    for x, y, _ in around(3, 0.06):
        z = chance.uniform(0.07, 0.15)
        cylinder("#4c8c38", (x, y, 0), 0.006, z, 3)
        lathe(plain(colour), (x, y, z), [(0.008, -0.015), (0.038, 0.01)], 6, (20, 0, 0))
        ball("#f8c030", (x, y - 0.004, z + 0.012), 0.014, sides=5)


def mushrooms(cap: str = RED) -> None:
    for x, y, size in ((0, 0, 1), (0.12, -0.05, 0.6)):
        with at(x, y, size=size):
            lathe(BONE, (0, 0, 0), [(0.035, 0), (0.024, 0.12)], 9)
            dome(gloss(cap), (0, 0, 0.11), (0.1, 0.1, 0.075), sides=10)
            for u, v, _ in around(4, 0.06, 20):
                ball(WHITE, (u, v, 0.163), (0.018, 0.018, 0.013), sides=5)


def _plot(width: float, depth: float, apart: float, between: float) -> list[Flat]:
    """Lays furrows, and gives the places along them."""
    block(darker(EARTH, 0.15), (0, 0, 0), (width, depth, 0.025))
    rows = spread(max(1, round(depth / between)), depth - between)
    for y in rows:
        block(EARTH, (0, y, 0), (width - 0.04, 0.6 * between, 0.055), bevel=0.025)
    return [(x, y) for y in rows for x in spread(max(1, round(width / apart)), width - apart)]


def wheat(width: float = 1, depth: float = 0.7) -> None:
    ear = [(0.014, 0), (0.008, 0.2), (0.032, 0.24), (0.028, 0.3), (0.003, 0.38)]
    for x, y in _plot(width, depth, 0.06, 0.11):
        colour = plain(chance.choice(("#f0c850", "#e4b040", "#f8dc78")))
        lean = chance.uniform(-9, 9), chance.uniform(-3, 15), 0
        lathe(colour, (x, y, 0.02), ear, 5, lean, chance.uniform(0.85, 1.1))


def paddy(width: float = 1, depth: float = 0.7) -> None:
    block(gloss("#7cc4cc"), (0, 0, 0), (width, depth, 0.035))
    for side in (-0.5, 0.5):
        block("#80a044", (0, side * depth, 0), (width + 0.08, 0.08, 0.065), bevel=0.025)
        block("#80a044", (side * width, 0, 0), (0.08, depth, 0.064), bevel=0.025)
    for y in spread(round(depth / 0.17), depth - 0.22):
        for x in spread(round(width / 0.15), width - 0.22):
            with at(x, y, 0.03):
                tuft("#74c040")


def vines(width: float = 1, depth: float = 0.7) -> None:
    for x, y in _plot(width, depth, 0.25, 0.36):
        cylinder(WOOD, (x, y, 0), 0.018, 0.5, 5)
        foliage("#64a43c", (x, y, 0.36), 0.135, 3)
        for u, z in ((-0.022, 0.3), (0.022, 0.3), (0, 0.26), (0, 0.225)):
            ball(gloss("#70389c"), (x + u + 0.03, y - 0.13, z), z / 9, sides=6)


def pumpkin() -> None:
    for x, y, _ in around(6, 0.04):
        ball("#ec8424", (x, y, 0.06), (0.052, 0.052, 0.062), sides=7)
    tube("#4c7830", [(0, 0, 0.1), (0.015, 0, 0.15)], 0.012, 5)


def vegetables(width: float = 1, depth: float = 0.7) -> None:
    """Cabbages and pumpkins, in alternate rows."""
    for x, y in _plot(width, depth, 0.22, 0.24):
        with at(x, y, 0.045, chance.uniform(0, 90)):
            if round((y + depth / 2 - 0.12) / 0.24) % 2:
                pumpkin()
            else:
                lathe("#48944c", (0, 0, 0), [(0.04, 0), (0.1, 0.06)], 7, jitter=0.012)
                ball("#a8d470", (0, 0, 0.07), 0.06, sides=8)
