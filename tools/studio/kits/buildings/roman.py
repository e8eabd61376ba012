"""Roman: round arches, warm brick and ochre, crimson and gold, and hipped red roofs."""

import math

from tools.studio.kits.buildings import forts, roofs
from tools.studio.kits.buildings.classical import seating
from tools.studio.kits.buildings.fittings import (
    DARK,
    GLOOM,
    awning,
    balcony,
    banner,
    door,
    flag,
    opening,
    window,
)
from tools.studio.kits.buildings.layout import (
    along,
    band,
    corners,
    encircle,
    faces,
    laid,
    tone,
)
from tools.studio.kits.buildings.masonry import (
    arcade,
    colonnade,
    entablature,
    pediment,
)
from tools.studio.paints import (
    BRONZE,
    GOLD,
    GREEN,
    MARBLE,
    PLASTER,
    SAND,
    TERRACOTTA,
    WATER,
    Colour,
    bricks,
    tiles,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import block, box, cylinder, ring

TRAVERTINE, OCHRE, CRIMSON, BRICK = "#e4d0a8", "#eab868", "#a8322c", "#c8805a"


def wing(
    width: float = 1.2,
    depth: float = 0.7,
    height: float = 0.6,
    roof: Colour = TERRACOTTA,
    wall: Colour = PLASTER,
    trim: Colour = CRIMSON,
    glass: Colour = DARK,
) -> None:
    """A doorless range with a painted dado and a hipped roof."""
    block(wall, ORIGIN, (width, depth, height))
    band(trim, width, depth, 0, 0.18, 0.008)
    band(MARBLE, width, depth, height - 0.07)
    for _ in along(width, depth, z=height - 0.34):
        window(0.12, 0.18, "arched", glass, MARBLE)
    with at(z=height):
        roofs.hip(width, depth, min(width, depth) * 0.38, roof, 0.08)


def portico(
    width: float = 0.8, height: float = 0.6, roof: Colour = TERRACOTTA, trim: Colour = CRIMSON
) -> None:
    """For a wall at y = 0: a door behind four columns, 0.35 deep."""
    block(MARBLE, (0, -0.18, 0), (width + 0.06, 0.4, 0.05))
    with at(0, -0.02, 0.05):
        door(0.24, 0.44, "square", BRONZE, MARBLE)
    with at(0, -0.28, 0.05):
        colonnade(width - 0.12, 4, height - 0.05, "corinthian", lintel=False)
    with at(0, -0.05, height):
        band(MARBLE, width, 0.6, 0, 0.08, 0.01)
        with at(z=0.08):
            pediment(width, 0.6, roof, MARBLE, trim)


def villa(
    width: float = 2,
    depth: float = 1.5,
    roof: Colour = TERRACOTTA,
    wall: Colour = PLASTER,
    trim: Colour = CRIMSON,
) -> None:
    """Three ranges round a pool; 1.3 high."""
    band(tiles(TRAVERTINE, 0.14), width, depth, 0, 0.025, 0.04)
    with at(y=depth / 2 - 0.32):
        wing(width - 0.04, 0.64, 1, roof, wall, trim)
        with at(y=-0.32):
            portico(min(0.8, width - 1.1), 0.62, roof, trim)
    for side in (-1, 1):
        with at(side * (width / 2 - 0.24), -0.2):
            wing(0.48, depth - 0.4, 0.56, roof, wall, trim)
    block(MARBLE, (0, 0.24 - depth / 2, 0), (width * 0.3, 0.34, 0.07))
    block(WATER, (0, 0.24 - depth / 2, 0), (width * 0.3 - 0.08, 0.26, 0.075))


def insula(
    width: float = 1.3,
    depth: float = 0.9,
    storeys: int = 3,
    roof: Colour = TERRACOTTA,
    wall: Colour = OCHRE,
    trim: Colour = CRIMSON,
    glass: Colour = DARK,
) -> None:
    """Flats above arched shops."""
    block(laid(bricks, BRICK), ORIGIN, (width, depth, 0.6))
    for _ in along(width, depth):
        opening(0.24, 0.42, frame=TRAVERTINE)
    for n in range(1, storeys):
        z = 0.1 + 0.5 * n
        block(wall, (0, 0, z), (width, depth, 0.5))
        band(TRAVERTINE, width, depth, z - 0.02)
        for _ in along(width, depth, z=z + 0.16):
            window(0.12, 0.2, "square", glass, TRAVERTINE, GREEN)
    for _ in faces(width, depth, "sn", 0.56):
        awning(width * 0.9, 0.22, trim, PLASTER)
    for _ in faces(width, depth, "sn" if storeys > 2 else "", 1.12):
        balcony(width * 0.7, 0.15)
    with at(z=0.1 + 0.5 * storeys):
        roofs.hip(width, depth, 0.34, roof)


def basilica(
    width: float = 1.5,
    depth: float = 1.9,
    roof: Colour = TERRACOTTA,
    wall: Colour = TRAVERTINE,
    trim: Colour = CRIMSON,
) -> None:
    """A high nave between arcaded aisles; 1.7 high."""
    nave, aisle = width * 0.56, width * 0.22
    block(laid(bricks, wall), ORIGIN, (nave, depth, 1.3))
    for _ in along(nave, depth, z=0.98, gap=0.3):
        window(0.12, 0.2, "arched", DARK, MARBLE)
    with at(z=1.28):
        band(MARBLE, nave, depth, 0, 0.07, 0.04)
        with at(z=0.07):
            pediment(nave + 0.06, depth + 0.02, roof, MARBLE, trim)
    for length in faces(width - 0.1, depth, "ew"):
        arcade(length, round(length / 0.38), 0.66, 0.1, wall)
        with at(0, aisle / 2 - 0.05, 0.66):
            roofs.shed(length, aisle, 0.18, roof, wall)
    for x, y in corners(width - aisle - 0.1, depth - 0.1):
        with at(x, y):
            arcade(aisle - 0.1, 1, 0.66, 0.1, wall)
    for _ in faces(nave, depth, "sn"):
        portico(nave, 0.62, roof, trim)


def triumphal_arch(
    width: float = 1.5, height: float = 1.35, stone: Colour = MARBLE, trim: Colour = CRIMSON
) -> None:
    """Three ways through, 0.45 deep, with a flat top for a statue."""
    low, side = height - 0.42, width * 0.27
    arcade(width - 2 * side, 1, low, 0.42, stone, share=0.72)
    for x in (-1, 1):
        with at(x * (width - side) / 2):
            arcade(side, 1, low * 0.62, 0.42, stone, share=0.5)
            block(laid(bricks, stone), (0, 0, low * 0.62), (side, 0.42, low * 0.38), bevel=0)
            for _ in faces(side, 0.44, "sn"):
                ring(GOLD, (0, 0, low * 0.8), 0.06, 0.018, (90, 0, 0))
                with at(y=-0.04):
                    colonnade(side - 0.06, 2, low, "corinthian", stone, False)
    with at(z=low):
        entablature(width + 0.08, 0.62, stone, trim)
        block(stone, (0, 0, 0.18), (width - 0.06, 0.46, 0.2))
        band(tone(stone, -0.08), width - 0.06, 0.46, 0.37, 0.05, 0.04)
        band(laid(tiles, trim), width - 0.06, 0.46, 0.37, 0.055, -0.03)
        box(GOLD, (0, 0, 0.28), (width * 0.4, 0.48, 0.11))


def aqueduct(length: float = 2.4, tiers: int = 2, stone: Colour = TRAVERTINE) -> None:
    """0.8 high and 0.42 more for each further tier, with water on top."""
    count, z = max(1, round(length / 0.6)), 0.0
    for n in range(tiers):
        high, thick = (0.42, 0.26) if n else (0.8, 0.32)
        with at(z=z):
            arcade(length, count * (2 if n else 1), high - 0.04, thick, stone)
            band(tone(stone, 0.3), length, thick, high - 0.04, 0.04)
        z += high
    block(WATER, (0, 0, z), (length + 0.01, 0.2, 0.05))
    for y in (-0.12, 0.12):
        block(laid(bricks, stone), (0, y, z), (length, 0.05, 0.08))


def amphitheatre(
    radius: float = 1.1, tiers: int = 2, stone: Colour = TRAVERTINE, trim: Colour = CRIMSON
) -> None:
    """Each tier is 0.36 high; one more rises at the back."""
    count = 18
    bay = 2 * (radius + 0.04) * math.tan(math.pi / count)
    cylinder(SAND, ORIGIN, radius + 0.1, 0.03, 24)
    seating(radius - 0.09, radius * 0.45, 0.36 * tiers - 0.06, stone, 360)
    for tier in range(tiers + 1):
        for n in encircle(count, radius, 0.36 * tier):
            if tier == tiers and not 5 <= n <= 13:
                continue
            arcade(bay, 1, 0.32, 0.09, stone, share=0.56)
            block(tone(stone, 0.35), (0, 0, 0.32), (bay + 0.02, 0.15, 0.04 + n % 2 / 500), bevel=0)
            if tier < tiers:
                block(GLOOM if n % 3 else trim, (0, 0.05, 0), (bay * 0.7, 0.01, 0.3), bevel=0)
            elif n % 2:
                with at(z=0.36, turn=-20 * n, size=0.8):
                    flag(0.32, trim)


def fort(
    width: float = 2.2,
    depth: float = 1.8,
    roof: Colour = TERRACOTTA,
    stone: Colour = TRAVERTINE,
    trim: Colour = CRIMSON,
) -> None:
    """Four towers and a gate round a hall; 1.2 high."""
    width, depth = width - 0.4, depth - 0.4
    band(SAND, width, depth, 0, 0.02, 0)
    for length in faces(width, depth):
        forts.wall(length - 0.3, 0.45, 0.18, stone)
    for x, y in corners(width, depth):
        with at(x, y):
            forts.square_tower(0.38, 0.85, stone, roof, GLOOM)
    with at(y=-depth / 2):
        block(laid(bricks, stone), ORIGIN, (0.72, 0.28, 0.66))
        with at(z=0.66):
            forts.battlements(0.72, 0.28, stone)
        with at(y=-0.14):
            door(0.34, 0.44, frame=MARBLE)
            for x in (-0.28, 0.28):
                with at(x, 0, 0.54):
                    banner(0.11, 0.3, trim)
    with at(y=depth * 0.14):
        wing(width * 0.5, depth * 0.38, 0.75, roof, PLASTER, trim)
        with at(z=0.9):
            flag(0.5, trim)
