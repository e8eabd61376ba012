"""Greek: white marble, painted friezes and low red roofs."""

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import DARK, awning, door, opening, window
from tools.studio.kits.buildings.layout import along, band, bays, encircle, faces, laid, tone
from tools.studio.kits.buildings.masonry import (
    Order,
    colonnade,
    column,
    entablature,
    pediment,
    podium,
    steps,
)
from tools.studio.paints import (
    BLUE,
    BRONZE,
    MARBLE,
    RED,
    SAND,
    TERRACOTTA,
    WHITE,
    WOOD,
    Colour,
    bricks,
    tiles,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import around, block, cylinder, loft, spread


def temple(
    width: float = 1.4,
    depth: float = 1.8,
    height: float = 0.8,
    order: Order = "doric",
    roof: Colour = TERRACOTTA,
    stone: Colour = MARBLE,
    trim: Colour = BLUE,
) -> None:
    """Columns of this `height` all round, on a podium 0.16 high."""
    podium(width + 0.08, depth + 0.08, 0.16, stone)
    with at(z=0.16):
        block(laid(bricks, tone(stone, -0.12)), ORIGIN, (width - 0.5, depth - 0.6, height))
        for _ in faces(width, depth - 0.6, "sn"):
            door(min(0.34, width * 0.3), height * 0.7, "square", BRONZE, stone)
        for _ in faces(width - 0.16, depth - 0.16, "sn"):
            colonnade(width - 0.16, 2 * max(1, round(width / 0.6)), height, order, stone, False)
        for length in faces(width - 0.16, depth - 0.16, "ew"):
            for x in spread(round(length / 0.34) + 1, length)[1:-1]:
                with at(x):
                    column(height, order, stone)
    with at(z=0.16 + height):
        entablature(width, depth, stone, trim)
        with at(z=0.18):
            pediment(width + 0.04, depth, roof, stone, trim)


def stoa(
    width: float = 2.2,
    depth: float = 0.8,
    order: Order = "ionic",
    roof: Colour = TERRACOTTA,
    stone: Colour = MARBLE,
    trim: Colour = RED,
) -> None:
    """A long porch before a row of rooms; 1.3 high."""
    podium(width + 0.06, depth + 0.06, 0.11, stone)
    with at(0, depth / 4, 0.11):
        block(stone, ORIGIN, (width - 0.04, depth / 2 - 0.04, 0.7))
        band(trim, width - 0.04, depth / 2 - 0.04, 0, 0.2, 0.006)
        for _ in along(width, depth / 2 - 0.04, "s", gap=0.7):
            opening(0.22, 0.44, "square", frame=stone)
        for _ in along(width - 0.04, depth / 2 - 0.04, "enw", 0.34):
            window(0.12, 0.16, glass=DARK, frame=tone(stone, -0.2))
    with at(0, 0.08 - depth / 2, 0.11):
        colonnade(width - 0.16, round(width / 0.34) + 1, 0.7, order, stone, False)
    with at(z=0.81):
        entablature(width, depth, stone, trim)
        with at(z=0.2):
            roofs.hip(width, depth, 0.28, roof, 0.08)


def tholos(
    radius: float = 0.6,
    height: float = 0.8,
    order: Order = "corinthian",
    roof: Colour = TERRACOTTA,
    stone: Colour = MARBLE,
    trim: Colour = BLUE,
    domed: bool = False,
) -> None:
    for n in range(3):
        cylinder(
            tone(stone, 0.06 * n - 0.12), ORIGIN, radius + 0.18 - 0.06 * n, 0.055 * (n + 1), 24
        )
    count = 2 * round(radius * 8)
    with at(z=0.165):
        cylinder(tone(stone, -0.12), ORIGIN, radius * 0.55, height)
        for _ in encircle(2, radius * 0.54):
            opening(radius * 0.34, height * 0.6, "square", frame=stone)
        for _ in encircle(count, radius - 0.08, start=180 / count):
            column(height, order, stone)
    with at(z=0.165 + height):
        for paint, out, z, high in (
            (stone, 0.015, 0, 0.05),
            (trim, 0, 0.05, 0.08),
            (stone, 0.05, 0.13, 0.04),
        ):
            cylinder(paint, (0, 0, z), radius + out, high, 24)
        with at(z=0.18):
            if domed:
                roofs.cupola(radius * 0.88, roof, stone)
            else:
                roofs.conical(radius * 0.92, radius * 0.65, roof, 20)


def house(
    width: float = 1.1,
    depth: float = 0.85,
    storeys: int = 2,
    wall: Colour = WHITE,
    trim: Colour = BLUE,
    glass: Colour = DARK,
) -> None:
    """Whitewashed, with a flat roof; each upper storey steps back from a terrace."""
    for _ in faces(width, depth, "s"):
        door(colour=trim, frame=tone(wall, -0.12))
    with at(width / 2 + 0.09, depth * 0.3):
        steps(0.18, 0.58, wall, depth * 0.75)
        block(wall, (0, depth * 0.1, 0), (0.18, depth * 0.2, 0.58))
    x = y = 0.0
    for n in range(storeys):
        with at(x, y, 0.58 * n):
            block(wall, ORIGIN, (width, depth, 0.58), bevel=0.025)
            for side in "senw" if n else "snw":
                for length in faces(width, depth, side, 0.22):
                    for _ in bays(length, clear=0.25 if side == "s" and not n else 0):
                        window(0.12, 0.18, "square", glass, trim, trim, side == "s")
            for _ in along(width, depth, "sn", 0.5, 0.18):
                block(WOOD, ORIGIN, (0.04, 0.12, 0.04), bevel=0)
            with at(z=0.58):
                roofs.flat(width, depth, wall)
            for _ in faces(width, depth, "e" if n else "", 0.52):
                awning(depth * 0.8, width * 0.5, trim, WHITE, 0.52)
        x, y, width, depth = x - width * 0.2, y + depth * 0.1, width * 0.58, depth * 0.78


def seating(
    radius: float, inner: float, height: float, colour: Colour = MARBLE, span: float = 180
) -> None:
    """Tiers that rise outwards, on an arc from the east round by the north."""
    count = max(3, round(height / 0.09))
    arc = around(round(span / 12) + 1, 1, 0, span - 0.01)
    for n in range(count):
        near, far = (inner + (radius - inner) * each / count for each in (n, n + 1))
        top = height * (n + 1) / count
        cut = (near, 0), (far, 0), (far, top), (near, top)
        loft(
            tone(colour, -0.12 * (n % 2)), [[(x * r, y * r, z) for r, z in cut] for x, y, _ in arc]
        )
    for x, y, angle in around(round(span / 45), radius - 0.01, 22.5, span - 45):
        with at(x, y, 0.02, angle - 90):
            steps(0.09, height, tone(colour, -0.3), radius - inner + 0.03)


def theatre(radius: float = 1.1, stone: Colour = MARBLE, trim: Colour = RED) -> None:
    """Seats to the north of a round stage, under a crown of columns."""
    height = radius * 0.45
    seating(radius, radius * 0.42, height, stone)
    cylinder(tone(stone, -0.1), ORIGIN, radius * 0.55, 0.03, 24)
    for paint, share, top in ((trim, 0.36, 0.036), (tiles(SAND), 0.31, 0.042)):
        cylinder(paint, ORIGIN, radius * share, top, 24)
    for x, y, _ in around(11, radius - 0.06, 3, 174):
        with at(x, y, height):
            column(0.36, "ionic", stone)
    for paint, low, high, out in ((stone, 0.36, 0.42, 0.06), (trim, 0.42, 0.46, 0.08)):
        cut = (-out, low), (out, low), (out, high), (-out, high)
        loft(
            paint,
            [
                [(x * (radius - 0.06 + r), y * (radius - 0.06 + r), height + z) for r, z in cut]
                for x, y, _ in around(16, 1, 0, 180)
            ],
        )
