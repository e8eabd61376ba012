"""The things of a study. The small ones are made to stand on a desk, whose top is at 0.42."""

from tools.studio.kits.nature.air import fire
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods
from tools.studio.kits.props.parts import PAPER, SIDES, SOUTH, beam, bowl, disc, legs
from tools.studio.paints import (
    BLACK,
    BLUE,
    BRONZE,
    DARK_WOOD,
    GOLD,
    PALE_WOOD,
    RED,
    WHITE,
    WOOD,
    Paint,
    darker,
    gloss,
    glowing,
    metal,
)
from tools.studio.scene import at, chance
from tools.studio.shapes import (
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
    tube,
)

_STAND = [(0.13, 0.0), (0.12, 0.03), (0.03, 0.06), (0.045, 0.11), (0.02, 0.18)]


def candle(share: float = 0) -> None:
    bowl(GOLD, 0.06, 0.025)
    cylinder(Paint("#fff0cc", glow=0.2), (0, 0, 0), 0.024, 0.15)
    put(lambda: fire(share, "#ffb030", "#fff0a0"), z=0.15, size=(0.15, 0.15, 0.19))


def quill() -> None:
    lathe(gloss(BLACK), (0, 0, 0), [(0.035, 0), (0.04, 0.035), (0.018, 0.055)])
    plate(WHITE, (0, 0, 0.04), [(0, 0), (0.05, 0.08), (0.1, 0.22), (0.02, 0.14)], 0.008)


def open_book(colour: str = RED) -> None:
    block(colour, (0, 0, 0), (0.38, 0.26, 0.014))
    for side in SIDES:
        with at(0.088 * side, 0, 0.028, (0, -6 * side, 0)):
            box(PAPER, (0, 0, 0), (0.17, 0.235, 0.03))
            for y in spread(5, 0.16):
                box("#98805c", (0, y, 0.015), (0.11, 0.01, 0.003))
    block(RED, (0, -0.04, 0.03), (0.016, 0.25, 0.005))


def desk() -> None:
    legs(0.7, 0.3, 0.38)
    block(WOOD, (0, 0, 0.27), (0.72, 0.33, 0.11))
    block(PALE_WOOD, (0, 0, 0.38), (0.86, 0.44, 0.04))
    for x in (-0.17, 0.17):
        ball(GOLD, (x, -0.175, 0.325), 0.018)
    put(open_book, -0.03, -0.04, 0.42, 8, 0.9)
    put(quill, 0.26, 0.03, 0.42)
    put(candle, -0.32, 0.1, 0.42)


def shelves() -> None:
    block(DARK_WOOD, (0, 0.1, 0), (0.76, 0.03, 1.1))
    for side in SIDES:
        block(WOOD, (0.38 * side, 0, 0), (0.05, 0.24, 1.1))
    block(WOOD, (0, 0, 1.08), (0.88, 0.29, 0.06))
    for z in (0.04, 0.39, 0.74):
        block(PALE_WOOD, (0, 0, z - 0.04), (0.74, 0.23, 0.04))
        gap = chance.randrange(9)
        for n, x in enumerate(spread(9, 0.62)):
            if n != gap:
                colour = darker(chance.choice(goods.DYES), 0.15)
                block(colour, (x, 0, z), (0.07, 0.17, chance.uniform(0.19, 0.28)))
                block(GOLD, (x, -0.08, z + 0.13), (0.06, 0.016, 0.02), bevel=0)


def lectern() -> None:
    lathe(WOOD, (0, 0, 0), _STAND, size=(1.4, 1.4, 2.9))
    with at(z=0.54, turn=(35, 0, 0)):
        box(PALE_WOOD, (0, 0, -0.015), (0.44, 0.32, 0.03))
        open_book()


def globe() -> None:
    lathe(WOOD, (0, 0, 0), _STAND)
    with at(z=0.38, turn=(0, 20, 0)):
        ball(gloss("#3c94cc"), (0, 0, 0), 0.17, sides=18)
        ring(GOLD, (0, 0, 0), 0.2, 0.012, SOUTH)
        for _, _, angle in around(11, 1):
            with at(turn=(0, chance.uniform(-55, 40), angle)):
                ball("#a8c460", (0.148, 0, 0), (0.027, 0.055, 0.065), sides=8)


def telescope() -> None:
    for x, y, _ in around(3, 0.26, 90):
        beam((x, y, 0), (0, 0, 0.6), 0.022)
    ball(BRONZE, (0, 0, 0.6), 0.055)
    with at(z=0.67, turn=(0, 60, 0)):
        lathe(GOLD, (0, 0, 0), [(0.025, -0.38), (0.025, -0.25), (0.045, -0.25), (0.045, 0)])
        lathe(gloss("#28488c"), (0, 0, 0), [(0.062, -0.1), (0.075, 0.36)])
        cylinder(GOLD, (0, 0, 0.33), 0.09, 0.08)
        cylinder(glowing("#b0e8ff", 0.5), (0, 0, 0.41), 0.07, 0.005)


def armillary() -> None:
    lathe(BRONZE, (0, 0, 0), _STAND)
    with at(z=0.42):
        for radius, turn in (
            (0.24, SOUTH),
            (0.24, (0, 0, 0)),
            (0.2, (25, 30, 0)),
            (0.2, (80, 0, 60)),
        ):
            ring(GOLD, (0, 0, 0), radius, 0.014, turn)
        beam((-0.13, 0, -0.27), (0.15, 0, 0.31), 0.01, BRONZE)
        ball(gloss(BLUE), (0, 0, 0), 0.075)


def chart() -> None:
    """A map, lying open."""
    block(PAPER, (0, 0, 0), (0.52, 0.38, 0.01), bevel=0)
    block("#8cc4d0", (0, 0, 0), (0.45, 0.32, 0.012), bevel=0)
    for x, y, radius in ((-0.12, 0.05, 0.095), (-0.05, 0.09, 0.06), (0.12, -0.05, 0.08)):
        lathe("#a8bc68", (x, y, 0), [(radius, 0), (radius, 0.016)], 7, 900 * x)
    for x, y, z in curve((-0.13, 0.04, 0.016), (-0.05, -0.2, 0.016), (0.12, -0.04, 0.016), steps=6):
        cylinder(RED, (x, y, z), 0.011, 0.004, 6)
    for x in (-0.26, 0.26):
        disc(PAPER, (x, 0, 0.025), 0.025, 0.39)


def compass() -> None:
    bowl(GOLD, 0.16, 0.06, PAPER)
    ring(GOLD, (0, 0.185, 0.04), 0.035, 0.01)
    for n, (_, _, angle) in enumerate(around(8, 1, 70)):
        with at(z=0.055, turn=angle, size=(1, 1, 0.3)):
            cone(BLUE if n else RED, (0, 0, 0), 0.026, 0.08 if n % 2 else 0.13, 4, (0, 90, 0))


def hourglass() -> None:
    for z in (0, 0.33):
        cylinder(WOOD, (0, 0, z), 0.125, 0.03, 6)
    for x, y, _ in around(3, 0.105, 116):
        cylinder(GOLD, (x, y, 0), 0.011, 0.34)
    glass = [(0.085, 0.09), (0.06, 0.14), (0.014, 0.18), (0.06, 0.22), (0.085, 0.27), (0.07, 0.33)]
    lathe(gloss("#c8ecf4"), (0, 0, 0), glass)
    lathe("#f0b848", (0, 0, 0), [(0.07, 0.03), (0.087, 0.09)])
    lathe("#f0b848", (0, 0, 0), [(0.016, 0.18), (0.063, 0.22), (0.076, 0.245)])


def alembic(brew: str = "#68e070") -> None:
    copper = metal("#d87c48")
    for x, y, _ in around(3, 0.1, 90):
        beam((x - 0.1, y, 0), (0.7 * x - 0.1, 0.7 * y, 0.16), 0.012, BLACK)
    put(fire, -0.1, size=0.3)
    lathe(
        copper,
        (-0.1, 0, 0.12),
        [(0.05, 0), (0.12, 0.05), (0.125, 0.12), (0.04, 0.21), (0.07, 0.27), (0.02, 0.34)],
    )
    tube(
        copper, curve((-0.1, 0, 0.44), (0, 0, 0.58), (0.2, 0, 0.45), (0.2, 0, 0.22)), [0.025, 0.01]
    )
    put(lambda: goods.bottle(brew), 0.2, size=0.85)


def orb(colour: str = "#a878f8") -> None:
    lathe(GOLD, (0, 0, 0), [(0.1, 0), (0.05, 0.04), (0.09, 0.1)])
    ball(Paint(colour, 0.2, glow=0.6, mottle=0.25), (0, 0, 0.19), 0.125, sides=16)
