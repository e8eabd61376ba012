"""Battlements, walls, towers, gates and palisades. What has a length runs in x.

A tower without a `roof` colour has open battlements.
"""

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import GLOOM, banner, door, flag, opening
from tools.studio.kits.buildings.layout import along, band, bays, encircle, faces, laid, tone
from tools.studio.kits.buildings.masonry import arcade
from tools.studio.paints import (
    DARK_WOOD,
    IRON,
    PALE_WOOD,
    RED,
    STONE,
    WINDOW,
    WOOD,
    Colour,
    bricks,
    planks,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import around, block, box, cone, cylinder, lathe, spread


def merlons(length: float, colour: Colour = STONE) -> None:
    """One row, 0.17 high."""
    block(colour, ORIGIN, (length, 0.06, 0.08), bevel=0)
    for x in spread(max(2, round(length / 0.2) + 1), length - 0.1):
        block(colour, (x, 0, 0), (0.11, 0.075, 0.17))


def battlements(width: float, depth: float, colour: Colour = STONE) -> None:
    """Crowns a block, on corbels."""
    paint = tone(colour, 0.2)
    band(paint, width, depth, -0.04, 0.06, 0.06)
    band(planks(PALE_WOOD), width, depth, 0, 0.03, 0)
    for length in faces(width + 0.05, depth + 0.05):
        merlons(length + 0.06, paint)
        for x in spread(round(length / 0.2) + 1, length - 0.12):
            block(paint, (x, 0, -0.11), (0.05, 0.06, 0.08), bevel=0)


def wall(
    length: float = 1.6, height: float = 0.65, thick: float = 0.26, colour: Colour = STONE
) -> None:
    block(laid(bricks, colour), ORIGIN, (length, thick, height))
    block(tone(colour, -0.2), ORIGIN, (length + 0.01, thick + 0.07, 0.1))
    block(tone(colour, -0.08), (0, 0, height - 0.03), (length + 0.01, thick + 0.06, 0.05))
    for _ in faces(length, thick, "sn"):
        with at(z=height):
            merlons(length, tone(colour, 0.2))
        for _ in bays(length, 0.55):
            block(GLOOM, (0, 0, height * 0.5), (0.03, 0.012, height * 0.22), bevel=0)


def round_tower(
    radius: float = 0.32,
    height: float = 1.3,
    colour: Colour = STONE,
    roof: Colour | None = None,
    glass: Colour = WINDOW,
) -> None:
    trim = tone(colour, 0.2)
    cylinder(laid(bricks, colour), ORIGIN, radius, height, 18)
    lathe(
        tone(colour, -0.2), ORIGIN, [(radius + 0.06, 0), (radius + 0.04, 0.1), (radius, 0.15)], 18
    )
    lathe(
        trim, (0, 0, height), [(radius, -0.14), (radius + 0.06, -0.06), (radius + 0.06, 0.02)], 18
    )
    for n in range(max(1, int(height / 0.55))):
        for _ in encircle(4, radius - 0.005, height - 0.42 - 0.48 * n, 45 * n):
            opening(0.07, 0.18, "arched", glass, trim)
    with at(z=height + 0.02):
        if roof:
            roofs.conical(radius + 0.04, radius * 2.4, roof)
        else:
            cylinder(planks(PALE_WOOD), ORIGIN, radius, 0.01)
            for _ in encircle(round(radius * 28), radius + 0.025):
                block(trim, ORIGIN, (0.125, 0.075, 0.15))


def square_tower(
    width: float = 0.6,
    height: float = 1.3,
    colour: Colour = STONE,
    roof: Colour | None = None,
    glass: Colour = WINDOW,
) -> None:
    trim = tone(colour, 0.2)
    block(laid(bricks, colour), ORIGIN, (width, width, height))
    band(tone(colour, -0.2), width, width, 0, 0.12, 0.04)
    band(trim, width, width, height - 0.52, 0.04)
    for n in range(max(1, int(height / 0.6))):
        for _ in along(width, width, z=height - 0.4 - 0.5 * n):
            opening(0.08, 0.19, "arched", glass, trim)
    with at(z=height):
        if roof:
            band(trim, width, width, -0.08, 0.07, 0.04)
            roofs.hip(width, width, width * 0.7, roof)
        else:
            battlements(width, width, colour)


def gatehouse(
    width: float = 1.7,
    height: float = 0.95,
    colour: Colour = STONE,
    roof: Colour | None = None,
    cloth: Colour = RED,
    shut: bool = False,
) -> None:
    """An arch with a portcullis, between two round towers; 0.7 deep."""
    span = width - 1
    arcade(span + 0.2, 1, height * 0.8, 0.44, colour, share=0.55)
    block(laid(bricks, colour), (0, 0, height * 0.8), (span + 0.2, 0.44, height * 0.2), bevel=0)
    with at(z=height):
        battlements(span + 0.1, 0.44, colour)
        flag(0.6, cloth)
    for _ in faces(span, 0.34, "sn"):
        for x in spread(6, span * 0.6):
            block(IRON, (x, 0, height * 0.42), (0.018, 0.018, height * 0.3), bevel=0)
        for z in (0.48, 0.58):
            box(IRON, (0, 0, height * z), (span * 0.7, 0.02, 0.018), bevel=0)
    for _ in faces(span, 0.2, "sn" if shut else ""):
        door(span * 0.7, height * 0.7, "square")
    for side in (-1, 1):
        with at(side * (width / 2 - 0.3)):
            round_tower(0.28, height + 0.3, colour, roof)
            for _ in encircle(2, 0.28, height * 0.72):
                banner(colour=cloth)


def stake(height: float = 0.6, colour: Colour = WOOD) -> None:
    high = height * chance.uniform(0.88, 1.06) - 0.12
    with at(turn=(chance.uniform(-3, 3), chance.uniform(-2, 2), 0)):
        cylinder(tone(colour, chance.choice((-0.15, 0, 0.1))), ORIGIN, 0.056, high, 7)
        cone(tone(PALE_WOOD, 0.25), (0, 0, high), 0.056, 0.12, 7)


def palisade(length: float = 1.6, height: float = 0.6, colour: Colour = WOOD) -> None:
    for x in spread(round(length / 0.105), length - 0.1):
        with at(x):
            stake(height, colour)
    for z in (0.2, 0.58):
        box(DARK_WOOD, (0, 0, height * z), (length, 0.135, 0.035))


def stockade(
    radius: float = 1, height: float = 0.5, colour: Colour = WOOD, gate: float = 36
) -> None:
    """A ring of stakes, open to the south by `gate` degrees."""
    for x, y, _ in around(round(radius * (360 - gate) / 6), radius, gate / 2 - 90, 360 - gate):
        with at(x, y):
            stake(height, colour)
