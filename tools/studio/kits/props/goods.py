"""Containers, and what is made, stored and sold."""

from tools.studio.kits.props.parts import EAST, PAPER, ROPE, SIDES, SOUTH, bowl, disc, frame
from tools.studio.paints import (
    BLUE,
    CLAY,
    DARK_WOOD,
    GOLD,
    GREEN,
    IRON,
    PALE_WOOD,
    PURPLE,
    RED,
    STEEL,
    STRAW,
    TERRACOTTA,
    WOOD,
    YELLOW,
    Colour,
    Paint,
    darker,
    gloss,
    lighter,
    plain,
    planks,
    thatch,
)
from tools.studio.scene import at, chance
from tools.studio.shapes import (
    Flat,
    around,
    ball,
    block,
    box,
    cone,
    curve,
    cylinder,
    dome,
    lathe,
    loft,
    plate,
    ring,
    scatter,
    spread,
    tube,
)

DYES = RED, BLUE, YELLOW, GREEN, PURPLE, "#e07830"


def pile(rows: int, width: float, height: float) -> list[Flat]:
    """The x and z of things stacked in a triangle."""
    return [(x, n * height) for n in range(rows) for x in spread(rows - n, (rows - n - 1) * width)]


def _heap(colour: Colour, radius: float, z: float, size: float, rough: float = 0) -> None:
    for x, y, angle in around(6, radius):
        ball(colour, (x, y, z), size, angle, 6 if rough else 9, rough)
    for x, y, angle in around(3, 0.5 * radius, 30):
        ball(colour, (x, y, z + size), size, angle, 6 if rough else 9, rough)


def barrel(colour: str = "#a06c3c") -> None:
    staves = [(0.14, 0), (0.175, 0.12), (0.185, 0.22), (0.175, 0.32), (0.145, 0.44), (0.125, 0.44)]
    lathe(planks(colour, 0.055), (0, 0, 0), [*staves, (0.125, 0.42)])
    for radius, z in ((0.158, 0.06), (0.178, 0.16), (0.179, 0.29), (0.158, 0.39)):
        ring(IRON, (0, 0, z), radius, 0.008, size=(1, 1, 2))


def crate(colour: str = PALE_WOOD) -> None:
    block(planks(darker(colour, 0.15)), (0, 0, 0), (0.33, 0.33, 0.35))
    for turn in (0, 90, 180, 270):
        with at(turn=turn):
            block(colour, (0.16, 0.16, 0), (0.05, 0.05, 0.362))
            box(colour, (0, 0.165, 0.18), (0.4, 0.02, 0.045), (0, 45, 0))
            for z in (0, 0.31):
                block(colour, (0, 0.16, z), (0.3, 0.045, 0.05))


def sack(colour: str = "#d4b884", holds: Colour = "") -> None:
    """Tied, unless it `holds` something to show."""
    body = [(0.11, 0), (0.165, 0.05), (0.17, 0.14), (0.14, 0.25)]
    if holds:
        lathe(colour, (0, 0, 0), body)
        ring(lighter(colour), (0, 0, 0.25), 0.135, 0.03)
        cone(holds, (0, 0, 0.26), 0.125, 0.1)
    else:
        lathe(colour, (0, 0, 0), [*body, (0.05, 0.33), (0.045, 0.35)])
        lathe(colour, (0, 0, 0.34), [(0.04, 0), (0.09, 0.08)], 9, jitter=0.012)
        ring(DARK_WOOD, (0, 0, 0.34), 0.048, 0.012)


def amphora(colour: str = "#d0743c", band: str = "#382420") -> None:
    body = [(0.07, 0), (0.04, 0.04), (0.11, 0.16), (0.14, 0.28), (0.12, 0.36), (0.05, 0.42)]
    lathe(gloss(colour), (0, 0, 0), [*body, (0.045, 0.5), (0.07, 0.53), (0.04, 0.53), (0.03, 0.48)])
    lathe(band, (0, 0, 0), [(0.129, 0.22), (0.144, 0.28), (0.139, 0.3)])
    for side in SIDES:
        tube(
            colour,
            curve((0.04 * side, 0, 0.48), (0.19 * side, 0, 0.53), (0.11 * side, 0, 0.35)),
            0.014,
        )


def bucket(holds: Colour = "#58b0dc") -> None:
    lathe(planks(PALE_WOOD, 0.04), (0, 0, 0), [(0.08, 0), (0.1, 0.16), (0.085, 0.16), (0.08, 0.1)])
    cylinder(holds, (0, 0, 0.1), 0.085, 0.04)
    ring(IRON, (0, 0, 0.07), 0.089, 0.008)
    tube(IRON, [(x, 0, 0.15 + z) for x, z, _ in around(7, 0.1, 0, 180)], 0.007)


def basket(holds: str = RED) -> None:
    bowl(Paint("#c89850", block=(0.05, 0.03), joint=0.45), 0.19, 0.16)
    tube(PALE_WOOD, [(x, 0, 0.15 + z) for x, z, _ in around(9, 0.18, 0, 180)], 0.014)
    if holds:
        _heap(gloss(holds), 0.1, 0.16, 0.052)


def chest(opened: bool = False, colour: str = "#8c4c2c") -> None:
    block(planks(colour, upright=False), (0, 0, 0), (0.48, 0.3, 0.22))
    for x in (-0.18, 0.18):
        block(GOLD, (x, 0, 0), (0.045, 0.315, 0.225))
    box(GOLD, (0, -0.155, 0.18), (0.08, 0.025, 0.09))
    lid = [(x, z * 0.8) for x, z, _ in around(7, 0.155, 0, 180)]
    with at(0, 0.15, 0.22, (-75 * opened, 0, 0)):
        plate(colour, (0, -0.15, 0.004), lid, 0.49, 90)
        for x in (-0.18, 0.18):
            plate(GOLD, (x, -0.15, 0), [(1.06 * u, 1.1 * z) for u, z in lid], 0.045, 90)
    if opened:
        with at(z=0.21, size=(0.8, 0.48, 0.6)):
            coins()


def coins(colour: Colour = GOLD) -> None:
    cone(colour, (0, 0, 0), 0.22, 0.15)
    for x, y in scatter(34, 0.25, 0.045):
        z = max(0, 0.15 - 0.68 * (x * x + y * y) ** 0.5) + 0.016
        disc(colour, (x, y, z), 0.04, 0.014, (chance.uniform(0, 30) - 120 * y, 120 * x, 0))
    for x, y, count in ((0.22, -0.1, 6), (-0.2, -0.14, 4)):
        for n in range(count):
            cylinder(colour, (x + chance.uniform(-0.008, 0.008), y, 0.022 * n), 0.048, 0.017)


def ingots(colour: Colour = GOLD) -> None:
    for x, z in pile(3, 0.135, 0.07):
        with at(x, 0, z, size=(1, 2.2, 1)):
            lathe(colour, (0, 0, 0), [(0.09, 0), (0.066, 0.07)], 4, 45)


def gem(colour: str = "#e02848") -> None:
    lathe(
        Paint(colour, 0.2, glow=0.25, mottle=0),
        (0, 0, 0),
        [(0.002, 0), (0.1, 0.1), (0.06, 0.145)],
        7,
    )


def gems() -> None:
    for x, y, size, colour in (
        (0, 0.05, 1.3, "#e02848"),
        (-0.17, -0.05, 0.9, "#28c070"),
        (0.17, -0.06, 1, "#3888f0"),
        (0, -0.15, 0.65, "#b058e8"),
    ):
        with at(x, y, 0, (14, 120 * x, 0), size):
            gem(colour)


def log(length: float = 0.7, radius: float = 0.075) -> None:
    """It lies from north to south."""
    lathe(WOOD, (0, 0, radius), [(radius, -length / 2), (radius, length / 2)], 8, SOUTH)
    disc("#e8c488", (0, 0, radius), 0.78 * radius, length + 0.01)
    disc(PALE_WOOD, (0, 0, radius), 0.3 * radius, length + 0.016)


def logs(rows: int = 3) -> None:
    for x, z in pile(rows, 0.15, 0.128):
        with at(x, chance.uniform(-0.04, 0.04), z):
            log()


def boards() -> None:
    for n in range(4):
        for y in (-0.1, 0, 0.1)[n // 3 :]:
            colour = lighter("#c89858", chance.uniform(0, 0.3))
            block(
                colour,
                (chance.uniform(-0.05, 0.05), y, 0.04 + 0.045 * n),
                (0.8, 0.09, 0.038),
                chance.uniform(-3, 3),
                0.005,
            )
    for x in (-0.25, 0.25):
        block(WOOD, (x, 0, 0), (0.06, 0.38, 0.04))


def stone_blocks(colour: str = "#bcb8b0") -> None:
    for x, z in pile(2, 0.3, 0.2):
        box(
            lighter(colour, chance.uniform(0, 0.25)),
            (x, 0, z + 0.1),
            (0.28, 0.26, 0.2),
            chance.uniform(-9, 9),
            0.022,
        )


def brick_pile(colour: str = TERRACOTTA) -> None:
    for x, z in pile(4, 0.135, 0.068):
        block(
            lighter(colour, chance.uniform(0, 0.2)),
            (x, 0, z),
            (0.122, 0.24, 0.062),
            chance.uniform(-5, 5),
        )


def clay() -> None:
    for x, y, size in ((0, 0.04, 0.17), (0.19, -0.05, 0.11), (-0.17, -0.07, 0.1)):
        dome(gloss(CLAY, 0.12), (x, y, 0), size)
    tube(PALE_WOOD, [(0.02, 0.03, 0.2), (0.12, 0.05, 0.5)], 0.016)
    box(STEEL, (0.015, 0.03, 0.19), (0.11, 0.014, 0.15), (0, 18, 0))


def ore(colour: str = "#4c4850", vein: Colour = STEEL) -> None:
    _heap(colour, 0.14, 0.065, 0.085, 0.012)
    _heap(vein, 0.17, 0.125, 0.04, 0.008)


def cloth_rolls(colours: tuple[str, ...] = DYES) -> None:
    for n, (x, z) in enumerate(pile(3, 0.13, 0.112)):
        colour = colours[n % len(colours)]
        disc(plain(colour), (x, 0, z + 0.065), 0.065, 0.45)
        ring(darker(colour), (x, -0.225, z + 0.065), 0.03, 0.008, SOUTH)


def hide(colour: str = "#c08850") -> None:
    """Stretched on a frame."""
    frame(0.62, 0.8, 0.045)
    half = [
        (0.06, 0.72),
        (0.1, 0.62),
        (0.26, 0.69),
        (0.17, 0.5),
        (0.18, 0.34),
        (0.27, 0.14),
        (0.08, 0.2),
        (0.02, 0.1),
    ]
    whole = [*half, *((-x, z) for x, z in reversed(half))]
    plate(Paint(colour, mottle=0.2), (0, 0, 0), whole, 0.02)
    ball(lighter(colour, 0.35), (0, 0, 0.42), (0.1, 0.018, 0.17))
    for z in (0.15, 0.42, 0.68):
        tube(ROPE, [(-0.31, 0.01, z), (0.31, 0.01, z)], 0.007)


def bottle(colour: str = "#48c8c0") -> None:
    shape = [
        (0.04, 0),
        (0.08, 0.04),
        (0.085, 0.1),
        (0.06, 0.15),
        (0.025, 0.18),
        (0.024, 0.25),
        (0.036, 0.26),
    ]
    lathe(Paint(colour, 0.2, glow=0.25, mottle=0), (0, 0, 0), shape)
    cylinder(PALE_WOOD, (0, 0, 0.26), 0.02, 0.03)


def goblet(colour: Colour = GOLD) -> None:
    lathe(colour, (0, 0, 0), [(0.045, 0), (0.012, 0.02), (0.012, 0.08)])
    with at(z=0.075):
        bowl(colour, 0.058, 0.08, "#8c1c3c")


def glassware() -> None:
    for x, y, size, colour in (
        (0, 0.06, (1.0, 1.0, 1.5), "#48c8c0"),
        (-0.17, 0, (1, 1, 1), "#5890f0"),
        (0.16, 0.02, (0.6, 0.6, 1.1), "#c070e0"),
    ):
        with at(x, y, size=size):
            bottle(colour)
    with at(0.04, -0.11):
        goblet(gloss("#a8e8f0"))


def papyrus() -> None:
    """A sheet, half unrolled."""
    block(PAPER, (0, 0, 0), (0.36, 0.26, 0.012), bevel=0)
    for x in (-0.18, 0.18):
        disc(PAPER, (x, 0, 0.036), 0.036, 0.27)
        disc(WOOD, (x, 0, 0.036), 0.014, 0.36)
    for y in spread(4, 0.15):
        block("#a88858", (0, y, 0.01), (chance.uniform(0.15, 0.23), 0.012, 0.004))


def book(colour: str = RED) -> None:
    block(PAPER, (0.005, 0, 0.008), (0.19, 0.24, 0.046), bevel=0)
    for z in (0, 0.05):
        block(colour, (0, 0, z), (0.21, 0.26, 0.012))
    block(colour, (-0.1, 0, 0), (0.02, 0.26, 0.062))
    block(GOLD, (0, 0, 0.06), (0.07, 0.07, 0.006), 45)


def books(count: int = 4) -> None:
    for n in range(count):
        with at(
            z=0.063 * n,
            turn=chance.uniform(-25, 25) + 90 * (n % 2),
            size=(1.1 - 0.05 * n, 1.1 - 0.05 * n, 1),
        ):
            book(darker(DYES[n % 6], 0.12))


def scrolls() -> None:
    for x, z in pile(3, 0.084, 0.072):
        with at(x, chance.uniform(-0.03, 0.03), z + 0.042):
            disc(PAPER, (0, 0, 0), 0.04, 0.34)
            disc(WOOD, (0, 0, 0), 0.015, 0.39)
            disc(RED, (0, 0, 0), 0.043, 0.035)


def fruit() -> None:
    bowl("#e8dcc0", 0.18, 0.08)
    for n, (x, y, _) in enumerate(around(6, 0.1)):
        ball(gloss((RED, "#f09828", "#98c038")[n % 3]), (x, y, 0.1), 0.05)
    _heap(gloss(PURPLE), 0.042, 0.15, 0.027)


def bread() -> None:
    for x, y, long in ((0, 0.06, 0.2), (-0.08, -0.1, 0.1), (0.13, -0.09, 0.085)):
        dome("#d08c3c", (x, y, 0), (long, 0.08, 0.09 + long / 8))
        for cut in spread(3, long * 0.9):
            ball(
                "#f8e0a8",
                (x + cut, y, 0.062 + long / 8 - abs(cut) / 6),
                (0.013, 0.055, 0.032),
                20,
                8,
            )


def fish(colour: str = "#78a8c8") -> None:
    """Upright, with its head to the east."""
    ball(gloss(colour), (0, 0, 0.07), (0.17, 0.04, 0.07))
    ball(gloss("#f0f0e8"), (0.005, 0, 0.05), (0.14, 0.039, 0.05))
    plate(
        darker(colour), (-0.14, 0, 0.07), [(0, 0), (-0.11, 0.07), (-0.08, 0), (-0.11, -0.07)], 0.016
    )
    plate(darker(colour), (0, 0, 0.12), [(0.06, 0), (-0.02, 0.06), (-0.08, 0)], 0.012)
    ball("#181820", (0.11, 0, 0.088), (0.012, 0.033, 0.012), sides=6)


def cheese() -> None:
    cylinder("#e8a030", (0, 0, 0), 0.17, 0.09)
    cut = [(0.0, 0.0), *((x, y) for x, y, _ in around(12, 0.15, -20, 290))]
    loft("#f8d458", [[(x, y, z) for x, y in cut] for z in (0.09, 0.18)])
    for x, y in scatter(6, 0.06, 0.04):
        cylinder("#d8a030", (x - 0.03, y + 0.05, 0.18), 0.016, 0.002)


def haystack() -> None:
    lathe(
        thatch("#e4bc54"),
        (0, 0, 0),
        [(0.36, 0), (0.39, 0.2), (0.3, 0.46), (0.14, 0.64), (0.02, 0.72)],
        12,
        jitter=0.015,
    )
    cylinder(WOOD, (0, 0, 0.7), 0.018, 0.16)


def hay_bale() -> None:
    block(thatch(STRAW), (0, 0, 0), (0.46, 0.28, 0.24), bevel=0.04)
    for x in (-0.11, 0.11):
        block(WOOD, (x, 0, 0), (0.018, 0.29, 0.246), bevel=0.04)


def keg() -> None:
    """A barrel on its side, with a tap."""
    for y in (-0.12, 0.12):
        block(DARK_WOOD, (0, y, 0), (0.34, 0.06, 0.14))
    with at(0, 0.22, 0.27, SOUTH):
        barrel()
    tube(GOLD, [(0, -0.2, 0.22), (0, -0.28, 0.22), (0, -0.29, 0.16)], 0.016)
    disc(GOLD, (0, -0.26, 0.25), 0.012, 0.06, EAST)
