"""What is fixed to a wall. Each has its foot at the origin, on a wall at y = 0 (see `layout`)."""

import math
from typing import Literal, TypeAlias

from tools.studio.kits.buildings.layout import beam, laid, tone
from tools.studio.paints import (
    DARK_WOOD,
    GOLD,
    IRON,
    LEAF,
    RED,
    STONE,
    WHITE,
    WINDOW,
    WOOD,
    YELLOW,
    Colour,
    gloss,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import Flat, arch, ball, block, box, cylinder, plate, spread, surface, tube

Shape: TypeAlias = Literal["square", "arched", "pointed"]
#: For an unlit window, and for an open doorway.
DARK, GLOOM = gloss("#2c3850"), "#2a1c1c"


def outline(width: float, height: float, shape: Shape) -> list[Flat]:
    if shape == "square":
        return [(-width / 2, 0), (width / 2, 0), (width / 2, height), (-width / 2, height)]
    return arch(width, height, shape == "pointed")


def opening(
    width: float,
    height: float,
    shape: Shape = "arched",
    inside: Colour = GLOOM,
    frame: Colour = STONE,
) -> None:
    """A bare doorway, niche or slit, in a raised frame."""
    inner, outer = outline(width, height, shape), outline(width + 0.07, height + 0.04, shape)
    plate(inside, ORIGIN, inner, 0.03)
    plate(frame, ORIGIN, [*inner[1:], inner[0], outer[0], *outer[:0:-1]], 0.064)


def door(
    width: float = 0.24,
    height: float = 0.42,
    shape: Shape = "arched",
    colour: Colour = WOOD,
    frame: Colour = STONE,
) -> None:
    """From 0.34 wide it has two leaves."""
    opening(width, height, shape, laid(planks, colour), frame)
    for z in (0.2, 0.58):
        box(IRON, (0, -0.016, height * z), (width, 0.012, 0.02), bevel=0)
    if width >= 0.34:
        block(GLOOM, (0, -0.014, 0), (0.012, 0.012, height), bevel=0)
    for x in (-0.04, 0.04) if width >= 0.34 else (width * 0.28,):
        ball(GOLD, (x, -0.025, height * 0.4), 0.016, sides=6)
    block(tone(frame, -0.1), (0, -0.05, 0), (width + 0.1, 0.12, 0.03))


def window(
    width: float = 0.15,
    height: float = 0.2,
    shape: Shape = "square",
    glass: Colour = WINDOW,
    frame: Colour = DARK_WOOD,
    shutters: Colour | None = None,
    flowers: bool = False,
) -> None:
    inner = outline(width, height, shape)
    plate(frame, (0, 0, -0.005), outline(width + 0.05, height + 0.032, shape), 0.03)
    plate(glass, ORIGIN, inner, 0.04)
    box(frame, (0, -0.02, height / 2), (0.014, 0.012, height), bevel=0)
    box(frame, (0, -0.02, height * 0.52), (width, 0.01, 0.014), bevel=0)
    box(frame, (0, -0.02, -0.012), (width + 0.07, 0.06, 0.026), bevel=0)
    if shutters:
        for side in (-1, 1):
            block(
                shutters,
                (side * (0.73 * width + 0.015), -0.028, 0),
                (width * 0.46, 0.018, height),
                -12 * side,
                0,
            )
    if flowers:
        box(LEAF, (0, -0.06, -0.025), (width + 0.06, 0.07, 0.06), bevel=0.025)
        for n, x in enumerate(spread(3, width * 0.9)):
            ball(YELLOW if n % 2 else RED, (x, -0.08, 0.005), 0.024, sides=5)


def rose(radius: float = 0.16, glass: Colour = WINDOW, frame: Colour = STONE) -> None:
    """A round window with spokes, centred on the origin."""
    cylinder(frame, ORIGIN, radius * 1.22, 0.025, 16, (90, 0, 0))
    cylinder(glass, ORIGIN, radius, 0.03, 16, (90, 0, 0))
    cylinder(frame, ORIGIN, radius * 0.28, 0.045, 10, (90, 0, 0))
    for angle in range(0, 180, 45):
        box(frame, (0, -0.03, 0), (2.1 * radius, 0.016, radius * 0.11), (0, angle, 0), 0)


def framing(length: float, height: float, colour: Colour = DARK_WOOD, gap: float = 0.42) -> None:
    """The posts and braces of a half-timbered wall, between its `bays`."""
    count = max(1, round(length / gap))
    for x in spread(count + 1, length - 0.02):
        block(colour, (x, 0, 0), (0.05, 0.036, height), bevel=0)
    for z in (0.025, height * 0.33, height - 0.025):
        box(colour, (0, 0, z), (length + 0.02, 0.03, 0.045), bevel=0)
    bay = length / count
    for x in spread(count, length - bay):
        brace = [(-bay / 2, 0), (0, height * 0.3), (bay / 2, 0)]
        plate(colour, (x, 0, 0), [*brace, *((a, b + 0.045) for a, b in reversed(brace))], 0.024)


def railing(length: float, height: float = 0.16, colour: Colour = WOOD) -> None:
    box(colour, (0, 0, height), (length + 0.03, 0.036, 0.03), bevel=0)
    for x in spread(max(2, round(length / 0.11) + 1), length):
        block(colour, (x, 0, 0), (0.024, 0.024, height), bevel=0)


def balcony(width: float = 0.6, depth: float = 0.18, colour: Colour = WOOD) -> None:
    box(colour, (0, -depth / 2, 0), (width + 0.04, depth + 0.04, 0.04))
    with at(y=-depth):
        railing(width, colour=colour)
    for x in (-width / 2, width / 2):
        beam(colour, (x, 0, 0.16), (x, -depth, 0.16), 0.028)
        beam(colour, (x * 0.9, 0, -0.14), (x * 0.9, -depth * 0.85, -0.01), 0.034)


def awning(
    width: float = 0.6,
    depth: float = 0.3,
    colour: Colour = RED,
    stripe: Colour = WHITE,
    poles: float = 0,
) -> None:
    """From the origin it falls by 0.4 of its depth. `poles` is the height of the origin."""
    count, drop = 2 * max(1, round(width / 0.24)) + 1, 0.4 * depth
    step = width / count
    cut = [(0, 0), (-depth * 0.55, -drop * 0.42), (-depth, -drop)]
    cut += [(y, z - 0.015) for y, z in reversed(cut)]
    flap = [
        (step / 2, 0),
        (step / 2, -0.045),
        (step / 4, -0.07),
        (-step / 4, -0.07),
        (-step / 2, -0.045),
        (-step / 2, 0),
    ]
    for n, x in enumerate(spread(count, width - step)):
        paint = stripe if n % 2 else colour
        plate(paint, (x, 0, 0), cut, step, 90)
        plate(paint, (x, -depth, -drop), flap, 0.012)
    for side in (-1, 1) if poles else ():
        x = side * (width / 2 - 0.02)
        beam(WOOD, (x, 0.025 - depth, -poles), (x, 0.025 - depth, -drop - 0.01), 0.035)


def banner(width: float = 0.16, height: float = 0.36, colour: Colour = RED) -> None:
    """Hangs down from the origin."""
    half = width / 2
    plate(
        colour,
        (0, -0.03, 0),
        [(-half, 0), (-half, -height), (0, half - height), (half, -height), (half, 0)],
        0.014,
    )
    box(GOLD, (0, -0.03, 0), (width + 0.05, 0.03, 0.022), bevel=0)
    box(GOLD, (0, -0.038, -height * 0.4), (width * 0.36, 0.01, width * 0.36), (0, 45, 0), 0)


def flag(height: float = 0.4, colour: Colour = RED) -> None:
    """A pennant on a pole, for a roof."""
    tube(DARK_WOOD, [ORIGIN, (0, 0, height)], 0.013, 6)
    ball(GOLD, (0, 0, height), 0.024, sides=6)
    surface(
        colour,
        lambda u, v: (
            0.28 * u,
            0.035 * math.sin(7 * u),
            height - 0.1 + (v - 0.5) * 0.15 * (1 - 0.8 * u),
        ),
        (7, 1),
    )
