"""Japanese: upturned eaves, paper screens, dark posts and vermilion."""

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import GLOOM, door, railing
from tools.studio.kits.buildings.layout import along, band, beam, corners, faces, taper
from tools.studio.kits.buildings.masonry import podium, steps
from tools.studio.paints import (
    BLACK,
    DARK_WOOD,
    GOLD,
    PALE_WOOD,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    Colour,
    bricks,
    glowing,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import ball, block, box, curve, cylinder, plate, ring, spread, tube

VERMILION, INDIGO, JADE, PAPER = "#dc4428", "#465880", "#3f8c80", glowing("#ffe8b8", 0.35)


def room(
    width: float,
    depth: float,
    height: float = 0.55,
    frame: Colour = DARK_WOOD,
    wall: Colour = WHITE,
) -> None:
    """Posts, with a paper screen in each bay."""
    block(wall, ORIGIN, (width, depth, height))
    for z in (0, height * 0.74, height - 0.04):
        band(frame, width, depth, z, 0.04, 0.016)
    for length in faces(width, depth):
        count = max(1, round(length / 0.36))
        for x in spread(count + 1, length):
            block(frame, (x, 0, 0), (0.05, 0.05, height), bevel=0)
        block(PAPER, ORIGIN, (length, 0.01, height * 0.74), bevel=0)
        for z in (0.3, 0.52):
            box(WOOD, (0, 0, height * z), (length, 0.018, 0.011), bevel=0)
        for x in spread(count * 3 + 1, length)[1:-1]:
            block(WOOD, (x, 0, 0), (0.011, 0.02, height * 0.74), bevel=0)


def veranda(width: float, depth: float, rail: Colour | None = None) -> None:
    """A deck 0.14 high, which stands 0.16 out from a room of this size."""
    band(planks(PALE_WOOD), width, depth, 0.1, 0.04, 0.16)
    for _ in along(width + 0.24, depth + 0.24):
        block(DARK_WOOD, ORIGIN, (0.05, 0.05, 0.1), bevel=0)
    with at(y=-depth / 2 - 0.16):
        steps(0.36, 0.12)
    if rail:
        for length in faces(width + 0.26, depth + 0.26, "enw", 0.14):
            railing(length, 0.13, rail)


def minka(
    width: float = 1.3, depth: float = 0.85, roof: Colour = "#b89850", cloth: Colour = INDIGO
) -> None:
    """A farmhouse: steep thatch above a tiled skirt; 1.5 high."""
    veranda(width, depth)
    with at(z=0.14):
        room(width, depth)
        _curtain(depth, cloth)
    with at(z=0.66):
        roofs.curved(width, depth, 0.14, INDIGO, 0.18, (width - 0.2, depth - 0.2), PALE_WOOD)
    with at(z=0.86):
        block(WOOD, (0, 0, -0.1), (width - 0.2, depth - 0.2, 0.1))
        roofs.thatched(width - 0.2, depth - 0.2, depth * 0.55, roof, planks(WOOD))
        for x in spread(4, width - 0.3):
            for side in (-1, 1):
                beam(
                    DARK_WOOD,
                    (x, side * 0.14, depth * 0.55 + 0.06),
                    (x, -side * 0.08, depth * 0.55 + 0.29),
                    0.035,
                )


def tea_house(
    width: float = 1.1,
    depth: float = 0.8,
    storeys: int = 1,
    roof: Colour = INDIGO,
    frame: Colour = DARK_WOOD,
    cloth: Colour = VERMILION,
) -> None:
    """With lanterns. Made larger, it is an inn or a dojo."""
    veranda(width, depth, frame)
    with at(z=0.14):
        _curtain(depth, cloth)
    for x, y in corners(width + 0.24, depth + 0.24):
        ball(glowing("#ff7040", 0.8), (x, y, 0.55), (0.055, 0.055, 0.07), sides=10)
        cylinder(BLACK, (x, y, 0.6), 0.022, 0.14, 6)
    for n in range(storeys):
        with at(z=0.14 + 0.68 * n):
            room(width, depth, 0.58, frame)
            top = (width * 0.8, depth * 0.8) if n < storeys - 1 else None
            with at(z=0.58):
                roofs.curved(width, depth, 0.16 if top else depth * 0.5, roof, top=top)
        width, depth = width * 0.8, depth * 0.8


def pagoda(
    width: float = 0.8, storeys: int = 3, roof: Colour = JADE, frame: Colour = VERMILION
) -> None:
    """0.52 for each storey, and 0.9 for its base and mast."""
    podium(width + 0.2, width + 0.2, 0.12, STONE)
    for n in range(storeys):
        with at(z=0.12 + 0.52 * n):
            room(width, width, 0.42, frame)
            top = (width * 0.84, width * 0.84) if n < storeys - 1 else None
            with at(z=0.42):
                roofs.curved(width, width, 0.14 if top else 0.32, roof, 0.24, top, frame)
        width *= 0.84
    with at(z=0.52 * storeys + 0.34):
        tube(GOLD, [ORIGIN, (0, 0, 0.52)], (0.025, 0.008))
        for n in range(4):
            ring(GOLD, (0, 0, 0.14 + 0.07 * n), 0.06 - 0.009 * n, 0.015)


def castle(
    width: float = 1.4,
    depth: float = 1.15,
    storeys: int = 3,
    roof: Colour = INDIGO,
    wall: Colour = WHITE,
) -> None:
    """White storeys of 0.52 on a leaning stone base 0.45 high."""
    taper(bricks("#9a968c", 0.2), width + 0.34, depth + 0.34, 0.45, 0.16)
    block(DARK_WOOD, (0, -depth / 2 - 0.08, 0), (0.46, 0.2, 0.4))
    with at(y=-depth / 2 - 0.18):
        door(0.34, 0.32, "square", frame=DARK_WOOD)
    for n in range(storeys):
        with at(z=0.45 + 0.52 * n):
            block(wall, ORIGIN, (width, depth, 0.42))
            band(planks("#383440"), width, depth, 0, 0.13, 0.01)
            for _ in along(width, depth, z=0.19, gap=0.26):
                block(GLOOM, ORIGIN, (0.1, 0.014, 0.11), bevel=0)
                block(wall, ORIGIN, (0.016, 0.022, 0.11), bevel=0)
            top = (width * 0.76, depth * 0.76) if n < storeys - 1 else None
            with at(z=0.4):
                roofs.curved(width, depth, 0.2 if top else 0.36, roof, 0.18, top)
                if top:
                    with at(z=0.09, turn=0 if n % 2 else 90):
                        long = (width if n % 2 else depth) + 0.1
                        roofs.gable(long, 0.48, 0.2, roof, wall, GOLD, 0.05, 0.04)
        width, depth = width * 0.76, depth * 0.76


def torii(width: float = 0.9, height: float = 1, colour: Colour = VERMILION) -> None:
    for side in (-1, 1):
        tube(
            colour,
            [(side * width * 0.42, 0, 0), (side * width * 0.37, 0, height * 0.9)],
            height * 0.05,
            10,
        )
        cylinder(BLACK, (side * width * 0.42, 0, 0), height * 0.066, height * 0.11, 10)
    box(colour, (0, 0, height * 0.68), (width * 1.08, height * 0.05, height * 0.07))
    box(GOLD, (0, 0, height * 0.79), (height * 0.09, height * 0.06, height * 0.15))
    for paint, low, reach, thick in ((colour, 0.85, 0.6, 0.09), (BLACK, 0.915, 0.67, 0.14)):
        line = [(x * width * reach, height * (low + 0.17 * (x * reach) ** 2)) for x in spread(9, 2)]
        plate(
            paint,
            ORIGIN,
            [*line, *((x * 1.04, z + height * 0.065) for x, z in reversed(line))],
            height * thick,
        )


def shrine(
    width: float = 0.9, depth: float = 0.7, roof: Colour = JADE, frame: Colour = VERMILION
) -> None:
    """Raised on stone, with a sacred rope and crossed finials; 1.5 high."""
    podium(width + 0.44, depth + 0.6, 0.11, STONE)
    with at(z=0.11):
        veranda(width, depth, frame)
    with at(z=0.25):
        room(width, depth, 0.58, frame)
        y = -depth / 2 - 0.06
        tube(
            STRAW,
            curve((-width / 2, y, 0.5), (0, y, 0.3), (width / 2, y, 0.5)),
            (0.015, 0.04, 0.015),
        )
        for x in spread(3, width * 0.45):
            box(WHITE, (x, y - 0.02, 0.33), (0.04, 0.01, 0.1), (0, 12, 0), 0)
    with at(z=0.83):
        roofs.curved(width, depth, 0.2, roof, 0.24, (width * 0.8, depth * 0.6), frame)
        with at(z=0.19, turn=90):
            roofs.gable(depth + 0.1, width * 0.8, 0.28, roof, WHITE, frame, 0.07, 0.05)
        for _ in faces(width, depth + 0.26, "sn", 0.5):
            for side in (-1, 1):
                beam(GOLD, (side * 0.05, 0, -0.02), (-side * 0.13, 0, 0.2), 0.035)


def _curtain(depth: float, cloth: Colour) -> None:
    block(GLOOM, (0, -depth / 2, 0), (0.3, 0.056, 0.42), bevel=0)
    for x in spread(3, 0.22):
        block(cloth, (x, -depth / 2 - 0.035, 0.24), (0.1, 0.012, 0.19), bevel=0)
