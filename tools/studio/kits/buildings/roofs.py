"""Roofs. Each takes the size of the walls beneath it, sits on z = 0, and adds its own eaves.

A ridge runs in x; for a gable to the front, use `at(turn=90)` and swap width and depth.
"""

import math
from functools import partial
from itertools import pairwise

from tools.studio.kits.buildings.fittings import window
from tools.studio.kits.buildings.layout import band, corners, laid, level, tone
from tools.studio.paints import (
    BLACK,
    CLAY,
    DARK_WOOD,
    GOLD,
    PLASTER,
    SLATE,
    STONE,
    STRAW,
    TERRACOTTA,
    WHITE,
    WINDOW,
    WOOD,
    YELLOW,
    Colour,
    bricks,
    planks,
    thatch,
    tiles,
)
from tools.studio.scene import ORIGIN, Point, at, chance, mark
from tools.studio.shapes import (
    Flat,
    around,
    ball,
    block,
    box,
    curve,
    lathe,
    loft,
    plate,
    spread,
    tube,
)

COPPER, MOSS = "#48a894", "#74943c"
_ribbed = partial(planks, width=0.075)
_tiled = partial(tiles, width=0.1)


def gable(
    width: float,
    depth: float,
    rise: float = 0.5,
    colour: Colour = TERRACOTTA,
    wall: Colour = PLASTER,
    trim: Colour = DARK_WOOD,
    eaves: float = 0.1,
    sag: float = 0.03,
) -> None:
    """With its end walls, bargeboards and ridge."""
    _ends(wall, width, depth, rise)
    half, drop = width / 2 + eaves, eaves * rise / (depth / 2)
    reach = depth / 2 + eaves
    count = max(3, round(math.hypot(reach, rise) / 0.17))
    line = [(reach * (1 - n / count), (rise + drop) * n / count - drop) for n in range(count + 1)]
    xs = spread(5, 2 * half)

    def placed(x: float, y: float, z: float) -> Point:
        return x, y, z + sag * (x / half) ** 2 * (z + drop) / (rise + drop)

    for side in (-1, 1):
        for (y, z), (up_y, up_z) in pairwise(line):
            cut = (y, z), (y + 0.015, z + 0.07), (up_y, up_z + 0.04), (up_y, up_z)
            loft(laid(_tiled, colour), [[placed(x, side * a, b) for a, b in cut] for x in xs])
        top = rise + sag
        board = [(-reach, -drop - 0.04), (0, top - 0.05), (reach, -drop - 0.04)]
        board += [(x, z + 0.085) for x, z in reversed(board)]
        plate(trim, (side * half, 0, 0), board, 0.035, 90)
    tube(tone(colour, -0.25), [placed(x * 1.03, 0, rise + 0.045) for x in xs], 0.038, 6)


def hip(
    width: float, depth: float, rise: float = 0.35, colour: Colour = TERRACOTTA, eaves: float = 0.1
) -> None:
    """On a square it is a pyramid."""
    width, depth = width + 2 * eaves, depth + 2 * eaves
    run = min(width, depth) - 0.02
    count = max(3, round(math.hypot(run / 2, rise) / 0.16))
    rings = [level(width, depth, -0.03)]
    for n in range(count):
        for share, lift in ((n / count, 0.025), ((n + 1) / count, 0)):
            rings.append(level(width - run * share, depth - run * share, rise * share + lift))
    loft(laid(_ribbed, colour), rings)
    ridge = tone(colour, 0.18)
    for (x, y, _), (a, b, _) in zip(rings[1], rings[-1], strict=True):
        tube(ridge, [(x, y, 0.02), (a, b, rise + 0.015)], 0.028, 6)
    x, y = (width - run) / 2 + 0.02, (depth - run) / 2 + 0.02
    box(ridge, (0, 0, rise + 0.02), (2 * x + 0.02, 2 * y + 0.02, 0.06), bevel=0.02)


def conical(
    radius: float,
    rise: float = 0.7,
    colour: Colour = SLATE,
    sides: int = 16,
    tip: Colour | None = GOLD,
) -> None:
    """Flared at its foot. With 4 or 8 sides it is a spire."""
    count, profile = max(3, round(rise / 0.17)), [(radius, -0.02)]
    for n in range(count):
        for share, lip in ((n / count, 0.02), ((n + 1) / count, 0)):
            profile.append((radius * 1.22 * (1 - share) ** 1.25 + lip + 0.008, rise * share - 0.02))
    lathe(laid(tiles, colour), ORIGIN, profile, sides, 180 / sides)
    if tip:
        with at(z=rise - 0.05):
            finial(tip)


def cupola(radius: float, colour: Colour = COPPER, trim: Colour = STONE, ribs: int = 8) -> None:
    """A ribbed dome, about as high as its radius."""
    lathe(trim, ORIGIN, [(radius, 0), (radius * 1.1, 0.04), (radius * 1.1, 0.07)], 20)
    profile = [(x, z + 0.07) for x, z, _ in around(8, radius, 0, 87)]
    lathe(colour, ORIGIN, profile, 20)
    for x, y, _ in around(ribs, 1, 22.5):
        tube(tone(colour, 0.35), [(x * r, y * r, z) for r, z in profile], 0.04 * radius, 5)
    with at(z=radius + 0.05, size=max(1, radius * 2.2)):
        finial()


def onion(radius: float, colour: Colour = GOLD) -> None:
    """Twice as high as its radius."""
    profile = [
        (0.8, 0),
        (1.08, 0.25),
        (1.17, 0.55),
        (1.05, 0.88),
        (0.7, 1.2),
        (0.3, 1.5),
        (0.05, 2),
    ]
    lathe(colour, ORIGIN, profile, 18, size=radius)
    with at(z=radius * 1.85):
        finial()


def barrel(width: float, depth: float, colour: Colour = COPPER, wall: Colour = PLASTER) -> None:
    """Half as high as it is deep."""
    for paint, out, length, xs in (
        (wall, 0, width, [0.0]),
        (laid(partial(planks, upright=False), colour), 0.04, width - 0.03, [0.0]),
        (tone(colour, -0.3), 0.065, 0.06, spread(round(width / 0.4) + 1, width - 0.07)),
    ):
        for x in xs:
            outline = [(a, b) for a, b, _ in around(11, depth / 2 + out, 0, 180)]
            plate(paint, (x, 0, 0), outline, length, 90)


def flat(width: float, depth: float, colour: Colour = PLASTER, floor: Colour = CLAY) -> None:
    """A paved terrace within a parapet 0.1 high."""
    band(laid(_tiled, floor), width, depth, 0, 0.02, -0.02)
    steps = (0.02, -0.01), (0.02, 0.1), (-0.05, 0.1), (-0.05, 0.005)
    _rim(colour, [level(width + 2 * out, depth + 2 * out, z) for out, z in steps])


def _rim(colour: Colour, rings: list[list[Point]]) -> None:
    for n in range(4):
        loft(colour, [[ring[n] for ring in rings], [ring[n - 1] for ring in rings]])


def curved(
    width: float,
    depth: float,
    rise: float = 0.4,
    colour: Colour = SLATE,
    eaves: float = 0.24,
    top: Flat | None = None,
    trim: Colour = PLASTER,
) -> None:
    """Japanese, with upturned corners. Given a `top`, it is a skirt up to a storey of that size."""
    wide, deep = width + 2 * eaves, depth + 2 * eaves
    run = min(wide, deep) - 0.04
    top_x, top_y = top or (wide - run * (0.75 if wide > deep + 0.1 else 1), deep - run)

    def ring(share: float, lift: float = 0, shrink: float = 0) -> list[Point]:
        ends = corners(
            wide + (top_x - wide) * share - shrink, deep + (top_y - deep) * share - shrink
        )
        z, flick = rise * (0.45 * share + 0.55 * share**2) + lift, 0.45 * eaves * (1 - share) ** 2
        return [
            (x + (a - x) * n / 6, y + (b - y) * n / 6, z + flick * abs(n / 3 - 1) ** 2.5)
            for (x, y), (a, b) in pairwise([*ends, ends[0]])
            for n in range(6)
        ]

    rings = [ring(n / 5, 0.02) for n in range(6)]
    inner = [(x * 0.5, y * 0.5, -0.02) for x, y, _ in rings[0]]
    loft(laid(_ribbed, colour), [inner, ring(0, -0.015), *rings])
    under = [(x, y, z - 0.04) for x, y, z in inner]
    loft(trim, [under, ring(0, -0.05, 0.06), ring(0, -0.01, 0.04), inner])
    ridge = tone(colour, -0.3)
    for n in range(0, 24, 6):
        tube(ridge, [each[n] for each in rings], 0.03, 6)
        ball(GOLD, rings[0][n], 0.034, sides=6)
    if not top:
        box(ridge, (0, 0, rise + 0.04), (top_x + 0.06, top_y + 0.03, 0.08))
        for x in (-top_x / 2, top_x / 2) if wide > deep + 0.1 else ():
            z = rise + 0.06
            tube(
                GOLD,
                curve((x * 0.9, 0, z), (x * 1.2, 0, z + 0.03), (x, 0, z + 0.15), steps=4),
                (0.04, 0.01),
            )


def thatched(
    width: float, depth: float, rise: float = 0.6, colour: Colour = STRAW, wall: Colour = PLASTER
) -> None:
    """Thick and rounded, in three layers under a bound ridge."""
    _ends(wall, width, depth, rise)
    for n, share in enumerate((1, 0.7, 0.38)):
        _blanket(laid(thatch, colour), width + 0.03 * n, depth, rise, share, 0.09 + 0.045 * n)
    _blanket(tone(colour, -0.22), width + 0.09, depth, rise, 0.14, 0.215)
    for x in spread(round(width / 0.25), width):
        with at(x):
            _blanket(tone(colour, -0.55), 0, depth, rise, 0.15, 0.23)


def turf(
    width: float, depth: float, rise: float = 0.45, colour: Colour = MOSS, wall: Colour = DARK_WOOD
) -> None:
    _ends(wall, width, depth, rise)
    _blanket(DARK_WOOD, width + 0.04, depth, rise, 1.03, 0.05)
    with at(z=0.02):
        for n, share in enumerate((1, 0.66, 0.33)):
            sod = tone(colour, 0.07 * n - 0.16)._replace(mottle=0.25)
            _blanket(sod, width + 0.01 * n, depth, rise, share, 0.09 + 0.025 * n)
        for x in spread(round(width / 0.45), width * 0.72):
            for side in (-1, 1):
                foot = x, side * (depth / 2 + 0.12), 0.0
                tube(WOOD, [foot, (x, -side * 0.06, rise + 0.25)], 0.028, 6)
    for n in range(round(16 * width * depth)):
        x, share = chance.uniform(-width, width) / 2, chance.uniform(-1, 1)
        where = x, share * depth / 2, rise * (1 - abs(share)) + 0.165
        if n % 3:
            ball(tone(colour, -0.15), where, (0.08, 0.06, 0.04), sides=6)
        else:
            ball(YELLOW if n % 2 else WHITE, where, 0.028, sides=5)


def shed(
    width: float,
    depth: float,
    rise: float = 0.2,
    colour: Colour = TERRACOTTA,
    wall: Colour | None = PLASTER,
) -> None:
    """One slope, rising to the north."""
    if wall:
        plate(wall, ORIGIN, [(-depth / 2, 0), (depth / 2, 0), (depth / 2, rise)], width, 90)
    length = math.hypot(depth, rise) + 0.14
    count = max(2, round(length / 0.18))
    with at(z=rise / 2 + 0.03, turn=(math.degrees(math.atan2(rise, depth)), 0, 0)):
        for y in spread(count, length - length / count):
            box(
                laid(_ribbed, colour),
                (0, y, 0),
                (width + 0.14, length / count + 0.03, 0.04),
                (-7, 0, 0),
            )


def dormer(colour: Colour = TERRACOTTA, wall: Colour = PLASTER, glass: Colour = WINDOW) -> None:
    """Its front is at y = 0. It is 0.26 wide, and runs 0.4 back into the roof."""
    block(wall, (0, 0.18, -0.05), (0.26, 0.36, 0.28))
    with at(z=0.06):
        window(0.12, 0.14, glass=glass)
    with at(0, 0.19, 0.23, 90):
        gable(0.38, 0.26, 0.13, colour, wall, eaves=0.04, sag=0)


def chimney(height: float = 0.6, colour: Colour = STONE) -> None:
    """Marks its top as `chimney`."""
    block(laid(partial(bricks, width=0.1), colour), ORIGIN, (0.16, 0.16, height))
    band(tone(colour, -0.2), 0.16, 0.16, height - 0.02)
    lathe(CLAY, (0, 0, height), [(0.055, 0), (0.042, 0.09), (0.052, 0.11)], 10)
    ball(BLACK, (0, 0, height + 0.108), (0.038, 0.038, 0.008), sides=8)
    mark("chimney", (0, 0, height + 0.12))


def finial(colour: Colour = GOLD) -> None:
    lathe(
        colour, ORIGIN, [(0.035, 0), (0.016, 0.04), (0.04, 0.08), (0.014, 0.12), (0.002, 0.22)], 9
    )


def _ends(wall: Colour, width: float, depth: float, rise: float) -> None:
    plate(wall, ORIGIN, [(-depth / 2, 0), (depth / 2, 0), (0, rise)], width, 90)


def _blanket(
    colour: Colour, width: float, depth: float, rise: float, share: float, thick: float
) -> None:
    """Lies over the ridge, down `share` of each slope, with rounded edges."""
    reach = (depth / 2 + 0.08) * share
    low = rise - reach * rise / (depth / 2)
    rings = []
    for n, x in enumerate((-0.1, -0.06, width / 3, 2 * width / 3, width + 0.06, width + 0.1)):
        high = thick * (0.6 if n in (0, 5) else 1)
        z = low + chance.uniform(-0.014, 0.014)
        half = [
            (reach, z - 0.01),
            (reach + high * 0.5, z + high * 0.25),
            (reach + high * 0.3, z + high * 0.75),
            (0.05, rise + high * 0.9),
        ]
        cut = [(0, rise - 0.01), *half, *((-y, up) for y, up in reversed(half))]
        along = x - width / 2 if width > 0 else (n - 2.5) * 0.005
        rings.append([(along, y, up) for y, up in cut])
    # Each slope is a solid of its own, since a loft's ends must be convex.
    for part in ((0, 1, 2, 3, 4, 5), (0, 4, 5, 6, 7, 8)):
        loft(colour, [[ring[n] for n in part] for ring in rings])
