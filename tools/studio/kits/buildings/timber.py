"""Half-timbered houses, barns, workshops and mills, with warm windows and steep roofs."""

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import (
    awning,
    door,
    framing,
    opening,
    rose,
    window,
)
from tools.studio.kits.buildings.layout import (
    along,
    band,
    bays,
    beam,
    corners,
    encircle,
    faces,
    laid,
    tone,
)
from tools.studio.kits.buildings.masonry import quoins
from tools.studio.paints import (
    BONE,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    GREEN,
    PALE_WOOD,
    PLASTER,
    RED,
    SLATE,
    STONE,
    STRAW,
    TERRACOTTA,
    WHITE,
    WINDOW,
    WOOD,
    Colour,
    bricks,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import ball, block, box, cylinder, lathe, ring, spread

TEAL = "#3a8088"


def house(
    width: float = 1.2,
    depth: float = 0.85,
    storeys: int = 2,
    roof: Colour = TERRACOTTA,
    wall: Colour = PLASTER,
    trim: Colour = TEAL,
    glass: Colour = WINDOW,
    base: Colour = STONE,
) -> None:
    """Jettied storeys on a stone one; `trim` paints its door and shutters."""
    _ground_floor(width, depth, laid(bricks, base) if storeys > 1 else wall, trim, glass)
    for x, y in corners(width, depth) if storeys == 1 else ():
        block(DARK_WOOD, (x, y, 0), (0.06, 0.06, 0.6))
    for n in range(1, storeys):
        width, depth = width + 0.1, depth + 0.1
        with at(z=0.6 * n):
            storey(width, depth, wall, glass)
    rise = depth * 0.62
    with at(z=0.6 * storeys):
        roofs.gable(width, depth, rise, roof, wall)
        _gable_timbers(width, depth, rise, glass)
        for length in faces(width - 0.2, depth * 0.86, "sn" if depth > 0.7 else "", rise * 0.2):
            for _ in bays(length, 0.7):
                roofs.dormer(roof, wall, glass)
        with at(width * 0.36, depth * 0.1, rise * 0.5):
            roofs.chimney(rise * 0.5 + 0.2)


def storey(
    width: float,
    depth: float,
    wall: Colour = PLASTER,
    glass: Colour = WINDOW,
    timber: Colour = DARK_WOOD,
) -> None:
    """One half-timbered floor on its joists, 0.6 high."""
    block(wall, ORIGIN, (width, depth, 0.6))
    for length in faces(width, depth):
        framing(length, 0.6, timber)
        for x in spread(round(length / 0.42) + 1, length - 0.12):
            block(timber, (x, 0.03, -0.06), (0.05, 0.08, 0.06), bevel=0)
        with at(z=0.25):
            for _ in bays(length):
                window(glass=glass, frame=timber)


def cottage(
    width: float = 1.2,
    depth: float = 0.8,
    roof: Colour = STRAW,
    wall: Colour = PLASTER,
    trim: Colour = TEAL,
    glass: Colour = WINDOW,
) -> None:
    _ground_floor(width, depth, wall, trim, glass)
    quoins(width, depth, 0.58)
    with at(z=0.6):
        roofs.thatched(width, depth, depth * 0.55, roof, wall)
        _gable_timbers(width, depth, depth * 0.55, glass)
        with at(-width * 0.28, depth * 0.15, depth * 0.2):
            roofs.chimney(depth * 0.35 + 0.3)


def barn(
    width: float = 1.1,
    depth: float = 1.4,
    roof: Colour = SLATE,
    wall: Colour = "#b04434",
    trim: Colour = BONE,
) -> None:
    """Its gable is to the front."""
    boards = laid(planks, wall)
    block(boards, ORIGIN, (width, depth, 0.65))
    band(bricks(STONE), width, depth, 0, 0.09, 0.012)
    for x, y in corners(width, depth):
        block(trim, (x, y, 0), (0.06, 0.06, 0.62))
    for _ in faces(width, depth, "sn"):
        opening(0.52, 0.5, "square", laid(planks, tone(wall, -0.25)), trim)
        for angle in (-44, 44):
            box(trim, (0, -0.02, 0.25), (0.7, 0.02, 0.035), (0, angle, 0), 0)
        with at(z=0.66):
            opening(0.2, 0.22, "square", frame=trim)
            ball(STRAW, (0, -0.02, 0.03), (0.11, 0.06, 0.07), sides=8, jitter=0.012)
    for _ in along(width, depth, "ew", 0.26):
        window(0.13, 0.14, frame=trim)
    with at(z=0.65, turn=90):
        roofs.gable(depth, width, width * 0.5, roof, boards, trim)


def shed(
    width: float = 0.7, depth: float = 0.55, roof: Colour = WOOD, wall: Colour = PALE_WOOD
) -> None:
    block(laid(planks, wall), ORIGIN, (width, depth, 0.5))
    for x, y in corners(width, depth):
        block(DARK_WOOD, (x, y, 0), (0.05, 0.05, 0.5))
    for _ in faces(width, depth, "s"):
        door(0.22, 0.38, "square", frame=DARK_WOOD)
    for _ in faces(width, depth, "enw", 0.26):
        window(0.12, 0.12)
    with at(z=0.5):
        roofs.shed(width, depth, 0.18, roof, laid(planks, wall))


def workshop(
    width: float = 1.3,
    depth: float = 0.85,
    roof: Colour = TERRACOTTA,
    wall: Colour | None = PALE_WOOD,
) -> None:
    """Open under a roof 0.75 up, with a floor 0.04 high; `wall` closes its back."""
    band(bricks(STONE), width, depth, 0, 0.04, 0.06)
    for x, y in corners(width, depth):
        block(WOOD, (x, y, 0), (0.075, 0.075, 0.75))
    for length in faces(width, depth):
        box(WOOD, (0, 0, 0.72), (length + 0.12, 0.06, 0.07))
        for side in (-1, 1):
            beam(WOOD, (side * length / 2, 0, 0.5), (side * (length / 2 - 0.2), 0, 0.72), 0.04)
    if wall:
        block(laid(planks, wall), (0, depth / 2, 0), (width, 0.04, 0.72))
    with at(z=0.77):
        roofs.gable(width, depth, depth * 0.42, roof, laid(planks, wall or PALE_WOOD), eaves=0.08)


def hall(
    width: float = 2,
    depth: float = 1,
    roof: Colour = TERRACOTTA,
    wall: Colour = PLASTER,
    trim: Colour = RED,
    glass: Colour = WINDOW,
) -> None:
    """Two storeys, with a cross gable and a bell turret; 2.6 high."""
    _ground_floor(width, depth, bricks(STONE), trim, glass)
    rise = depth * 0.6
    with at(z=0.6):
        storey(width + 0.1, depth + 0.1, wall, glass)
        storey(0.6, depth + 0.44, wall, glass)
    for x, y in corners(0.52, depth + 0.36):
        block(DARK_WOOD, (x, y, 0), (0.06, 0.06, 0.6))
    with at(z=1.2):
        roofs.gable(width + 0.1, depth + 0.1, rise, roof, wall)
        _gable_timbers(width + 0.1, depth + 0.1, rise, glass)
        with at(turn=90):
            roofs.gable(depth + 0.44, 0.6, rise * 0.75, roof, wall, eaves=0.07)
        for _ in faces(0.6, depth + 0.44, "sn", 0.15):
            rose(0.08, glass, DARK_WOOD)
    with at(z=1.1 + rise):
        block(wall, ORIGIN, (0.28, 0.28, 0.42))
        for _ in faces(0.28, 0.28, z=0.19):
            opening(0.12, 0.17, frame=DARK_WOOD)
            ball(GOLD, (0, -0.01, 0.08), (0.035, 0.02, 0.045), sides=6)
        with at(z=0.43):
            roofs.conical(0.22, 0.38, roofs.COPPER, 4)


def windmill(
    height: float = 1.3,
    roof: Colour = TERRACOTTA,
    wall: Colour = PLASTER,
    cloth: Colour = WHITE,
    spin: float = 25,
) -> None:
    """The sails repeat after a `spin` of 90."""
    lathe(wall, ORIGIN, [(0.46, 0), (0.31, height)], 8, 22.5)
    lathe(bricks(STONE), ORIGIN, [(0.5, 0), (0.47, 0.26)], 8, 22.5)
    cylinder(DARK_WOOD, (0, 0, height - 0.07), 0.36, 0.07, 8, 22.5)
    cylinder(WOOD, (0, 0, height * 0.42), 0.44, 0.04, 8, 22.5)
    with at(y=-0.46):
        door()
    for _ in encircle(4, 0.35, height * 0.58):
        window(0.11, 0.16, "arched")
    with at(z=height):
        roofs.conical(0.35, 0.5, roof)
    beam(DARK_WOOD, (0, 0, height), (0, -0.56, height), 0.08)
    for n in range(4):
        with at(0, -0.53, height, (0, spin + 90 * n, 0), height / 1.3):
            block(DARK_WOOD, ORIGIN, (0.04, 0.04, 0.92))
            block(cloth, (0.12, 0.01, 0.2), (0.22, 0.012, 0.7), bevel=0)
            for z in spread(5, 0.7):
                box(WOOD, (0.11, 0, 0.55 + z), (0.26, 0.022, 0.018), bevel=0)


def wheel(radius: float = 0.42, spin: float = 0) -> None:
    """A water wheel about the y axis, 0.2 thick. It repeats after a `spin` of 30."""
    with at(turn=(90, spin, 0)):
        cylinder(DARK_WOOD, (0, 0, -0.14), 0.06, 0.28, 12)
        for z in (-0.08, 0.08):
            ring(PALE_WOOD, (0, 0, z), radius * 0.86, 0.028)
        for n in range(6):
            box(WOOD, ORIGIN, (radius * 1.8, 0.03, 0.12), 30 * n, 0)
        for _ in encircle(12, radius * 0.88):
            box(tone(PALE_WOOD, 0.2), ORIGIN, (0.025, radius * 0.32, 0.2), bevel=0)


def watermill(roof: Colour = SLATE, wall: Colour = PLASTER, spin: float = 0) -> None:
    """Its wheel is on the east, at x = 0.7."""
    house(1, 0.85, 2, roof, wall, GREEN)
    with at(0.7, 0, 0.38, 90):
        wheel(0.46, spin)
    block(bricks(DARK_STONE), (0.88, 0, 0), (0.09, 0.3, 0.42))


def stall(
    width: float = 0.75, depth: float = 0.5, colour: Colour = RED, stripe: Colour = WHITE
) -> None:
    """Its bare counter is 0.24 high, at y = -depth / 4."""
    block(planks(PALE_WOOD), (0, -depth / 4, 0), (width - 0.06, depth / 2, 0.21))
    block(WOOD, (0, -depth / 4, 0.21), (width, depth / 2 + 0.05, 0.03))
    for turn in (0, 180):
        with at(z=0.72, turn=turn):
            awning(width + 0.06, depth / 2 + 0.04, colour, stripe, 0.72)


def _ground_floor(width: float, depth: float, wall: Colour, trim: Colour, glass: Colour) -> None:
    block(wall, ORIGIN, (width, depth, 0.6))
    band(DARK_STONE, width, depth, 0, 0.07, 0.012)
    for length in faces(width, depth, "s"):
        door(colour=trim)
        with at(z=0.22):
            for _ in bays(length, clear=0.29):
                window(0.13, 0.18, glass=glass, shutters=trim, flowers=True)
    for _ in along(width, depth, "enw", 0.22, 0.6):
        window(0.14, 0.18, glass=glass, shutters=trim)


def _gable_timbers(width: float, depth: float, rise: float, glass: Colour) -> None:
    for _ in faces(width, depth, "ew"):
        box(DARK_WOOD, (0, 0, 0.01), (depth, 0.04, 0.05), bevel=0)
        box(DARK_WOOD, (0, 0, rise * 0.58), (depth * 0.42, 0.03, 0.04), bevel=0)
        for x in (-depth * 0.18, depth * 0.18):
            block(DARK_WOOD, (x, 0, 0), (0.04, 0.026, rise * 0.58), bevel=0)
        with at(z=rise * 0.16):
            window(0.1, rise * 0.28, glass=glass)
