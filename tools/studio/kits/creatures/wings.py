"""A pair of wings, rooted at the origin: for fliers, beasts, and people's backs."""

from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.parts import IVORY, shaded, spike
from tools.studio.paints import Colour, plain
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import ball, slab, tube


class Wings(NamedTuple):
    style: Literal["feathered", "bat", "insect", "moth"] = "feathered"
    colour: Colour = plain("#f4eee0")
    #: Of the long feathers, the membrane or the spots.
    tips: Colour | None = None
    #: The length of one.
    span: float = 0.7


def wings(kind: Wings, lift: float = 25, curl: float = 0, upright: bool = False) -> None:
    """`lift` raises them and `curl` their tips, in degrees. On an `upright` back they stand up."""
    tips = kind.tips or shaded(kind.colour, 0.2)
    for _ in both_sides():
        turn = (-80, -lift, 18) if upright else (-14, -lift, 0)
        with at(turn=turn, size=kind.span):
            if kind.style == "feathered":
                _feathered(kind.colour, tips, curl)
            elif kind.style == "bat":
                _bat(kind.colour, tips)
            else:
                _insect(kind.colour, tips, 0.3 if kind.style == "moth" else 0.15)


def _feathered(colour: Colour, tips: Colour, curl: float) -> None:
    ball(colour, (0.22, 0.02, 0.015), (0.3, 0.15, 0.05), -12, 10)
    for n in range(4):
        ball(tips, (0.08 + 0.11 * n, 0.18, -0.005 * n), (0.2, 0.075, 0.022), 90 - 6 * n, 8)
    with at(0.43, -0.05, 0, (0, -curl, 0)):
        ball(colour, (0.09, 0.04, 0.02), (0.21, 0.13, 0.042), 12, 10)
        for n in range(5):
            with at(z=-0.006 * n, turn=-8 + 17 * n):
                ball(tips, (0.3 - 0.018 * n, 0, 0), (0.3 - 0.018 * n, 0.068, 0.022), sides=8)


def _bat(colour: Colour, skin: Colour) -> None:
    wrist, fingers = (0.42, -0.2), [(1.0, -0.04), (0.8, 0.34), (0.42, 0.46)]
    edge = [fingers[0], (0.78, 0.1), fingers[1], (0.56, 0.26), fingers[2], (0.24, 0.27), (0, 0.34)]
    slab(skin, (0, 0, -0.008), [(0, 0), wrist, *edge], 0.016)
    tube(colour, [ORIGIN, (*wrist, 0)], [0.055, 0.04], 6)
    for x, y in fingers:
        tube(colour, [(*wrist, 0), (1.03 * x, 1.05 * y, 0)], [0.036, 0.014], 6)
    spike(IVORY, (*wrist, 0), (0.44, -0.35, 0.02), 0.036)


def _insect(colour: Colour, spots: Colour, wide: float) -> None:
    for turn, long in ((-10, 1.0), (38, 0.72)):
        with at(z=0.05 * (long - 1), turn=turn, size=long):
            ball(colour, (0.52, 0, 0), (0.5, wide, 0.015))
            ball(spots, (0.66, 0, 0), (0.17, wide / 2, 0.026), sides=10)
