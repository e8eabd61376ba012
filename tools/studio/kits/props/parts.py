"""What many props are made of."""

from tools.studio.paints import DARK_WOOD, IRON, PALE_WOOD, WOOD, Colour, plain
from tools.studio.scene import Point, Turn, at
from tools.studio.shapes import around, block, box, cylinder, lathe, ring, tube

#: Turns that lay a cylinder towards the south or the east, or stand a ring up to face that way.
SOUTH, EAST = (90.0, 0.0, 0.0), (0.0, 90.0, 0.0)
ROPE, PAPER = plain("#cfae70"), plain("#f8ecc8")
SIDES = -1.0, 1.0


def beam(start: Point, end: Point, radius: float = 0.035, colour: Colour = WOOD) -> None:
    tube(colour, [start, end], radius, 5)


def disc(colour: Colour, where: Point, radius: float, thick: float, turn: Turn = SOUTH) -> None:
    """`where` is its middle."""
    lathe(colour, where, [(radius, -thick / 2), (radius, thick / 2)], 18, turn)


def legs(width: float, depth: float, height: float, thick: float = 0.06) -> None:
    for x in SIDES:
        for y in SIDES:
            block(WOOD, (x * width / 2, y * depth / 2, 0), (thick, thick, height))


def frame(width: float, height: float, thick: float = 0.06) -> None:
    """Two posts on feet, and a bar across them."""
    for side in SIDES:
        block(WOOD, (side * width / 2, 0, 0), (thick, thick, height + thick))
        block(DARK_WOOD, (side * width / 2, 0, 0), (1.3 * thick, 5 * thick, thick))
    box(PALE_WOOD, (0, 0, height - thick / 2), (width + 3 * thick, 1.2 * thick, thick))


def bowl(colour: Colour, radius: float, height: float, holds: Colour = "") -> None:
    outside = [(0.55, 0), (0.88, 0.4), (1, 1), (0.88, 1), (0.7, 0.4)]
    lathe(colour, (0, 0, 0), outside, 16, size=(radius, radius, height))
    if holds:
        cylinder(holds, (0, 0, 0.75 * height), 0.86 * radius, 0.1 * height, 16)


def wheel(radius: float = 0.22, share: float = 0, colour: Colour = PALE_WOOD) -> None:
    """About the origin, rolling east. In one cycle it turns by one spoke."""
    with at(turn=(90, 45 * share, 0), size=radius):
        lathe(colour, (0, 0, 0), [(0.2, -0.2), (0.2, 0.2)], 10)
        ring(colour, (0, 0, 0), 0.84, 0.11)
        ring(IRON, (0, 0, 0), 0.94, 0.06, size=(1, 1, 1.8))
        for x, y, _ in around(4, 0.8, 0, 135):
            beam((-x, -y, 0), (x, y, 0), 0.06, colour)
