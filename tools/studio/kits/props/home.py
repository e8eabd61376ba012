"""Furniture and pastimes."""

from tools.studio.kits.placing import put
from tools.studio.kits.props.parts import ROPE, SIDES, SOUTH, beam, legs
from tools.studio.paints import (
    BLACK,
    BLUE,
    BONE,
    GOLD,
    IRON,
    PALE_WOOD,
    RED,
    WHITE,
    WOOD,
    Colour,
    darker,
    gloss,
    plain,
    planks,
)
from tools.studio.scene import at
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
    tube,
)


def table(length: float = 0.9, cloth: Colour = "") -> None:
    """Its top is at 0.4."""
    legs(length - 0.16, 0.34, 0.36)
    block(planks(PALE_WOOD, 0.1, False), (0, 0, 0.345), (length, 0.5, 0.05))
    if cloth:
        block(cloth, (0, 0, 0.24), (0.6 * length, 0.52, 0.16))


def bench(length: float = 0.8) -> None:
    legs(length - 0.16, 0.12, 0.2, 0.05)
    block(PALE_WOOD, (0, 0, 0.19), (length, 0.21, 0.045))


def stool() -> None:
    for x, y, _ in around(3, 0.12, 90):
        beam((x, y, 0), (0.6 * x, 0.6 * y, 0.2), 0.024)
    cylinder(PALE_WOOD, (0, 0, 0.19), 0.13, 0.045)


def throne(cloth: Colour = RED, colour: Colour = GOLD) -> None:
    """Its seat is at 0.34."""
    block("#d8d0c0", (0, 0, 0), (0.76, 0.66, 0.08))
    block(colour, (0, 0, 0.08), (0.48, 0.4, 0.2))
    block(cloth, (0, -0.02, 0.27), (0.4, 0.39, 0.07), bevel=0.03)
    plate(colour, (0, 0.18, 0.2), arch(0.5, 0.85, True), 0.06)
    plate(cloth, (0, 0.16, 0.3), arch(0.36, 0.62, True), 0.06)
    ball(gloss(BLUE), (0, 0.18, 1.07), 0.045)
    for side in SIDES:
        block(colour, (0.24 * side, 0, 0.08), (0.07, 0.42, 0.38))
        ball(colour, (0.24 * side, -0.19, 0.48), 0.052)
        lathe(
            colour, (0.26 * side, 0.18, 0.4), [(0.03, 0), (0.03, 0.42), (0.05, 0.46), (0.002, 0.56)]
        )


def crown() -> None:
    lathe(GOLD, (0, 0, 0), [(0.11, 0), (0.12, 0.06)])
    ball(RED, (0, 0, 0.07), (0.1, 0.1, 0.06))
    for x, y, _ in around(7, 0.108):
        cone(GOLD, (0.92 * x, 0.92 * y, 0.05), 0.022, 0.1, 6)
        ball(WHITE, (x, y, 0.15), 0.014, sides=6)
        ball(gloss(BLUE), (1.05 * x, 1.05 * y, 0.03), 0.016, sides=6)


def bed(blanket: Colour = BLUE) -> None:
    """Its head is to the west; its top is at 0.28."""
    legs(1.1, 0.5, 0.36)
    block(WOOD, (0, 0, 0.1), (1.1, 0.52, 0.08))
    plate(WOOD, (-0.55, 0, 0.1), arch(0.5, 0.48), 0.05, 90)
    block(plain(WHITE), (0, 0, 0.17), (1.04, 0.48, 0.1), bevel=0.03)
    block(blanket, (0.16, 0, 0.14), (0.72, 0.54, 0.145), bevel=0.04)
    ball(plain(WHITE), (-0.38, 0, 0.3), (0.11, 0.18, 0.055))


def rug(colour: str = RED, width: float = 1.2, depth: float = 0.8) -> None:
    for n, shade in enumerate((darker(colour), "#f0c868", colour)):
        block(shade, (0, 0, 0), (width - 0.08 * n, depth - 0.08 * n, 0.008 + 0.001 * n), bevel=0)
    for x in spread(3, 0.5 * width):
        for size, z, shade in ((0.24, 0.012, "#f0c868"), (0.14, 0.013, "#28507c")):
            block(shade, (x, 0, 0), (size * depth, size * depth, z), 45, 0)
    for y in spread(9, depth - 0.05):
        block(BONE, (0, y, 0), (width + 0.1, 0.025, 0.005), bevel=0)


def die(colour: str = WHITE, pips: str = BLACK) -> None:
    block(gloss(colour), (0, 0, 0), (0.2, 0.2, 0.2), bevel=0.022)
    faces = [[-1, 0, 1], [0], [-1, 1]]
    for n, turn in enumerate(((0.0, 0.0, 0.0), SOUTH, (0, 90, 0))):
        with at(z=0.1, turn=turn):
            spots = {(k, k) for k in faces[n]} | {(k, -k) for k in faces[n] if n == 0}
            for u, v in sorted(spots):
                lathe(pips, (0.048 * u, 0.048 * v, 0), [(0.02, -0.102), (0.02, 0.102)], 10)


def dice() -> None:
    put(die, -0.13, 0.03, turn=12)
    put(lambda: die(RED, WHITE), 0.14, -0.04, turn=-32)


def mask(colour: Colour = GOLD, smiling: bool = True) -> None:
    ball(colour, (0, 0, 0.17), (0.13, 0.05, 0.17), sides=16)
    cone(colour, (0, -0.045, 0.14), 0.024, 0.08, 4)
    bend = 1 if smiling else -1
    for side in SIDES:
        ball(BLACK, (0.055 * side, -0.038, 0.22), (0.034, 0.012, 0.019), (0, -18 * side * bend, 0))
    corner = 0.09 + 0.02 * bend
    mouth = curve(
        (-0.06, -0.036, corner), (0, -0.05, corner - 0.075 * bend), (0.06, -0.036, corner)
    )
    tube(BLACK, mouth, [0.007, 0.018, 0.007])


def masks() -> None:
    put(mask, -0.11, -0.03, 0.03, (-10, -14, 10))
    put(lambda: mask(gloss(WHITE), False), 0.11, 0.03, 0, (-10, 14, 10))


def drum(colour: Colour = RED) -> None:
    cylinder(colour, (0, 0, 0), 0.19, 0.27)
    cylinder(BONE, (0, 0, 0.27), 0.185, 0.008)
    for z in (0.02, 0.26):
        ring(GOLD, (0, 0, z), 0.19, 0.018)
    laces = [(x, y, 0.02 + 0.24 * (n % 2)) for n, (x, y, _) in enumerate(around(14, 0.198))]
    for n, end in enumerate(laces):
        beam(laces[n - 1], end, 0.008, ROPE)
    for side in SIDES:
        beam((0.06 * side, -0.05, 0.3), (-0.18 * side, 0.14, 0.3), 0.012, PALE_WOOD)
        ball(WHITE, (0.06 * side, -0.05, 0.305), 0.03)


def lyre() -> None:
    ball(WOOD, (0, 0, 0.08), (0.12, 0.04, 0.08))
    for side in SIDES:
        arm = curve(
            (0.07 * side, 0, 0.08),
            (0.25 * side, 0, 0.2),
            (0.02 * side, 0, 0.34),
            (0.15 * side, 0, 0.46),
        )
        tube(GOLD, arm, [0.028, 0.014])
    box(WOOD, (0, 0, 0.39), (0.26, 0.025, 0.025))
    for x in spread(4, 0.1):
        beam((x, -0.03, 0.1), (x, 0, 0.39), 0.005, WHITE)


def tankard() -> None:
    cylinder(planks(PALE_WOOD, 0.03), (0, 0, 0), 0.06, 0.14)
    ring(IRON, (0.07, 0, 0.07), 0.038, 0.011, SOUTH)
    ring(IRON, (0, 0, 0.025), 0.06, 0.007)
    for x, y, _ in around(5, 0.032):
        ball(WHITE, (x, y, 0.145), 0.034, sides=8)
