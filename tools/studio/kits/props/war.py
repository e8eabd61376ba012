"""Arms, the training yard, and punishment."""

from tools.studio.kits.placing import put
from tools.studio.kits.props.parts import ROPE, SIDES, SOUTH, beam, disc, frame
from tools.studio.kits.props.trades import axe
from tools.studio.paints import (
    BLACK,
    BLUE,
    BONE,
    DARK_WOOD,
    GOLD,
    IRON,
    LEATHER,
    PALE_WOOD,
    RED,
    STEEL,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    planks,
    thatch,
)
from tools.studio.scene import at
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    cylinder,
    dome,
    lathe,
    plate,
    ring,
    tube,
)


def spear() -> None:
    cylinder(PALE_WOOD, (0, 0, 0), 0.015, 0.95, 6)
    lathe(STEEL, (0, 0, 0.92), [(0.012, 0), (0.05, 0.06), (0.002, 0.22)], 4, size=(1, 0.4, 1))
    cylinder(RED, (0, 0, 0.87), 0.022, 0.05)


def spears() -> None:
    """Stacked against each other."""
    for x, y, angle in around(4, 0.2, 20):
        put(spear, x, y, turn=(0, -16, angle))
    ring(ROPE, (0, 0, 0.7), 0.025, 0.014)


def sword() -> None:
    """It stands on its pommel."""
    ball(GOLD, (0, 0, 0.025), 0.028)
    cylinder(LEATHER, (0, 0, 0.03), 0.017, 0.1)
    box(GOLD, (0, 0, 0.135), (0.18, 0.035, 0.03))
    lathe(STEEL, (0, 0, 0.14), [(0.042, 0), (0.042, 0.38), (0.002, 0.48)], 4, size=(1, 0.35, 1))


def shield(colour: Colour = RED, pointed: bool = False, trim: Colour = GOLD) -> None:
    """Upright, about the origin."""
    if pointed:
        outline = [
            (-0.16, 0.19),
            (-0.16, -0.02),
            (-0.1, -0.14),
            (0, -0.22),
            (0.1, -0.14),
            (0.16, -0.02),
            (0.16, 0.19),
        ]
        plate(trim, (0, 0, 0), outline, 0.025)
        plate(colour, (0, -0.008, 0), [(0.85 * x, 0.87 * z) for x, z in outline], 0.025)
        box(trim, (0, -0.02, 0), (0.04, 0.01, 0.36))
        box(trim, (0, -0.02, 0.05), (0.28, 0.012, 0.04))
    else:
        dome(colour, (0, 0, 0), (0.18, 0.18, 0.04), SOUTH)
        ring(trim, (0, 0, 0), 0.18, 0.016, SOUTH)
        dome(trim, (0, -0.03, 0), 0.05, SOUTH)


def shields() -> None:
    put(lambda: shield(BLUE, True, STEEL), -0.14, 0.06, 0.22, (-15, 0, 8))
    put(shield, 0.13, -0.03, 0.19, (-18, 0, -6))


def weapon_rack() -> None:
    frame(0.8, 0.58)
    block(WOOD, (0, -0.04, 0.03), (0.8, 0.14, 0.04))
    for x in (-0.3, -0.17):
        put(spear, x, -0.06, 0.04)
    put(sword, -0.01, -0.06, 0.8, (0, 180, 0), 1.2)
    put(axe, 0.16, -0.06, 0.18, size=1.4)
    put(shield, 0.36, -0.18, 0.19, (-15, 0, 0))


def arrow() -> None:
    """Its point is at the origin."""
    cylinder(PALE_WOOD, (0, 0, 0), 0.008, 0.36, 5)
    for turn in (0, 90):
        plate(
            WHITE,
            (0, 0, 0.27),
            [(0, 0), (0.03, 0.04), (0.03, 0.1), (-0.03, 0.1), (-0.03, 0.04)],
            0.005,
            turn,
        )


def target() -> None:
    for x, y in ((-0.25, -0.02), (0.25, -0.02), (0, 0.42)):
        beam((x, y, 0), (0, 0.14, 0.8), 0.025)
    with at(0, 0.02, 0.5, (-12, 0, 0)):
        for n, colour in enumerate((STRAW, WHITE, BLUE, RED, YELLOW)):
            disc(colour, (0, -0.003 * n, 0), 0.3 - 0.06 * n, 0.07)
        put(arrow, 0.01, -0.03, 0.01, (80, 0, -18))
        put(arrow, -0.11, -0.03, 0.1, (72, 0, -26))


def dummy() -> None:
    cylinder(DARK_WOOD, (0, 0, 0), 0.16, 0.05, 8)
    cylinder(WOOD, (0, 0, 0), 0.03, 0.7)
    beam((-0.32, 0, 0.62), (0.32, 0, 0.62), 0.025)
    lathe(thatch(), (0, 0, 0.28), [(0.15, 0), (0.1, 0.1), (0.15, 0.32), (0.05, 0.42)])
    ring(LEATHER, (0, 0, 0.39), 0.105, 0.016)
    disc(RED, (0, -0.13, 0.55), 0.05, 0.03)
    ball("#d4b884", (0, 0, 0.79), 0.105)
    dome(IRON, (0, 0, 0.81), 0.115)
    put(lambda: shield(BLUE), 0.3, -0.04, 0.58, size=0.75)


def cage() -> None:
    cylinder(DARK_WOOD, (0, 0, 0), 0.38, 0.06)
    for x, y, _ in around(12, 0.35, 11):
        tube(
            IRON,
            [
                (x, y, 0),
                (x, y, 0.8),
                (0.95 * x, 0.95 * y, 0.95),
                (0.6 * x, 0.6 * y, 1.14),
                (0, 0, 1.2),
            ],
            0.013,
            5,
        )
    for z in (0.1, 0.85):
        ring(IRON, (0, 0, z), 0.35, 0.02)
    ring(IRON, (0, 0, 1.26), 0.055, 0.014, SOUTH)
    box(GOLD, (0.07, -0.36, 0.45), (0.08, 0.04, 0.09))


def stocks() -> None:
    block(planks(WOOD), (0, 0, 0), (0.8, 0.45, 0.07))
    for side in SIDES:
        block(DARK_WOOD, (0.32 * side, 0, 0), (0.07, 0.09, 0.78))
        box(PALE_WOOD, (0, 0, 0.6 + 0.06 * side), (0.66, 0.05, 0.114))
    for x, radius in ((-0.19, 0.035), (0, 0.07), (0.19, 0.035)):
        disc(BLACK, (x, 0, 0.6), radius, 0.056)


def gallows() -> None:
    block(planks(WOOD), (0, 0, 0), (1, 0.7, 0.26))
    block(PALE_WOOD, (0, 0, 0.26), (1.08, 0.78, 0.04))
    for n in range(2):
        block(PALE_WOOD, (0.2, -0.56 + 0.12 * n, 0), (0.4, 0.13, 0.1 * n + 0.1))
    block(WOOD, (-0.36, 0.1, 0.3), (0.1, 0.1, 1.3))
    block(WOOD, (-0.03, 0.1, 1.48), (0.9, 0.09, 0.09))
    beam((-0.36, 0.1, 1.15), (-0.02, 0.1, 1.5))
    cylinder(ROPE, (0.28, 0.1, 1.15), 0.016, 0.35)
    cylinder(ROPE, (0.28, 0.1, 1.13), 0.03, 0.08)
    ring(ROPE, (0.28, 0.1, 1.04), 0.075, 0.016, SOUTH, (1, 1.3, 1))


def skull() -> None:
    ball(BONE, (0, 0, 0.11), (0.09, 0.095, 0.08))
    block(BONE, (0, -0.035, 0), (0.1, 0.1, 0.07), bevel=0.02)
    for side in SIDES:
        ball(BLACK, (0.037 * side, -0.075, 0.1), (0.025, 0.018, 0.027))
        block(BLACK, (0.016 * side, -0.084, 0.005), (0.006, 0.006, 0.035))
