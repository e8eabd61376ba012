"""Tents of cloth. The hide tent is in `barbarian`."""

from itertools import pairwise

from tools.studio.kits.buildings.fittings import GLOOM, flag
from tools.studio.kits.buildings.layout import beam, corners, faces
from tools.studio.paints import BONE, RED, WHITE, WOOD, Colour
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import around, loft, plate


def tent(
    width: float = 0.75,
    depth: float = 0.9,
    height: float = 0.55,
    colour: Colour = BONE,
    trim: Colour = RED,
) -> None:
    """A ridge tent, open at both ends."""
    half = width / 2
    side = [(half, 0), (half * 0.9, height * 0.25), (half * 0.4, height * 0.62)]
    cut = [*side, (0, height), *((-x, z) for x, z in reversed(side))]
    plate(colour, ORIGIN, cut, depth)
    for y in (-0.38, 0, 0.38):
        plate(trim, (0, y * depth, 0), [(x * 1.025, z * 1.025) for x, z in cut], 0.09)
    for _ in faces(width, depth, "sn"):
        plate(trim, ORIGIN, [(-half * 0.58, 0), (half * 0.58, 0), (0, height * 0.85)], 0.012)
        plate(GLOOM, ORIGIN, [(-half * 0.38, 0), (half * 0.38, 0), (0, height * 0.75)], 0.02)
        beam(WOOD, (0, -0.02, 0), (0, -0.02, height + 0.08), 0.028)
    for x, y in corners(width, depth * 0.9):
        beam(BONE, (x * 0.9, y, height * 0.25), (x * 1.35, y, 0), 0.012)


def pavilion(
    radius: float = 0.45, height: float = 0.9, colour: Colour = RED, stripe: Colour = WHITE
) -> None:
    """Round and striped, with a flag."""
    profile = (1, 0), (0.9, 0.46), (1.04, 0.44), (1.04, 0.54), (0.45, 0.72), (0.02, 1)
    rim = around(14, radius, -90 - 180 / 14)
    for n, ((x, y, _), (a, b, _)) in enumerate(pairwise([*rim, rim[0]])):
        rings = [
            [(0, 0, z * height), (x * r, y * r, z * height), (a * r, b * r, z * height)]
            for r, z in profile
        ]
        loft(stripe if n % 2 else colour, rings)
    plate(
        GLOOM,
        (0, -radius * 0.96, 0),
        [(-radius * 0.32, 0), (radius * 0.32, 0), (0, height * 0.46)],
        0.04,
        (-5, 0, 0),
    )
    with at(z=height - 0.03):
        flag(0.26, colour)
