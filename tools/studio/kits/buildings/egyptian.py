"""Egypt and Babylon: leaning sandstone walls, flared cornices, and bands of turquoise and gold."""

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import GLOOM, awning, flag, opening
from tools.studio.kits.buildings.layout import (
    along,
    band,
    bays,
    faces,
    laid,
    leaning,
    level,
    taper,
    tone,
)
from tools.studio.kits.buildings.masonry import TURQUOISE, arcade, colonnade, podium, steps
from tools.studio.paints import (
    BLUE,
    BONE,
    GOLD,
    RED,
    SANDSTONE,
    WOOD,
    Colour,
    bricks,
    planks,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import ball, block, box, loft, plate

MUD, LAPIS = "#d4a066", "#2858b8"


def cornice(
    width: float, depth: float, stone: Colour = SANDSTONE, trim: Colour = TURQUOISE
) -> None:
    """Flared and striped, 0.15 high."""
    band(RED, width, depth, -0.01, 0.03, 0.015)
    loft(
        laid(planks, trim),
        [level(width + out, depth + out, z) for out, z in ((0, 0), (0.03, 0.07), (0.11, 0.12))],
    )
    band(tone(stone, 0.25), width, depth, 0.12, 0.03, 0.06)
    band(tone(trim, 0), width, depth, 0.12, 0.033, 0.02)
    band(laid(bricks, tone(stone, -0.14)), width, depth, 0.12, 0.036, -0.015)


def winged_sun(width: float = 0.4) -> None:
    """For a wall at y = 0."""
    with at(size=width):
        plate(
            GOLD,
            ORIGIN,
            [(-0.5, 0.07), (-0.36, -0.04), (0, -0.09), (0.36, -0.04), (0.5, 0.07)],
            0.08,
        )
        ball(RED, (0, -0.03, 0), (0.1, 0.05, 0.1), sides=10)


def carvings(width: float, height: float, trim: Colour = TURQUOISE) -> None:
    """A painted procession, for a wall at y = 0."""
    for z in (-0.03, height + 0.03):
        box(trim, (0, 0, z), (width, 0.014, 0.025), bevel=0)
    for n, _ in enumerate(bays(width, height * 0.6)):
        with at(size=(height, 1, height)):
            body = [
                (-0.16, 0),
                (-0.08, 0),
                (0, 0.25),
                (0.1, 0),
                (0.2, 0),
                (0.06, 0.5),
                (0.28, 0.66),
                (0.14, 0.75),
                (-0.16, 0.75),
                (-0.06, 0.5),
            ]
            plate("#a04c2c", ORIGIN, body, 0.014)
            plate(BONE, ORIGIN, [(-0.13, 0.26), (0.17, 0.26), (0.07, 0.5), (-0.07, 0.5)], 0.02)
            ball(BLUE if n % 2 else GOLD, (0, 0, 0.87), (0.11, 0.012, 0.12), sides=6)


def house(
    width: float = 1.05,
    depth: float = 0.85,
    storeys: int = 1,
    wall: Colour = MUD,
    trim: Colour = TURQUOISE,
) -> None:
    """Of mud brick, with an awning on its roof."""
    for n in range(storeys):
        with at(0, 0.06 * n, 0.6 * n):
            taper(wall, width, depth, 0.6, 0.04)
            band(laid(bricks, tone(wall, -0.15)), width, depth, 0, 0.1, 0.004)
            band(trim, width - 0.07, depth - 0.07, 0.53, 0.04, 0.006)
            for side in "senw":
                for length in leaning(width, depth, 0.6, 0.04, side):
                    if side == "s":
                        opening(0.2, 0.38, "square", frame=BONE)
                        box(RED, (0, -0.01, 0.42), (0.32, 0.07, 0.04))
                    with at(z=0.3):
                        for _ in bays(length - 0.1, 0.34, 0.22 if side == "s" else 0):
                            opening(0.07, 0.09, "square", frame=tone(wall, 0.4))
                    for _ in bays(length - 0.1, 0.17):
                        box(WOOD, (0, 0, 0.49), (0.035, 0.11, 0.035), bevel=0)
            with at(z=0.6):
                roofs.flat(width - 0.1, depth - 0.1, tone(wall, 0.25), tone(wall, -0.1))
        width, depth = width * 0.76, depth * 0.76
    with at(-width * 0.12, 0.06 * storeys + depth * 0.36, 0.6 * storeys):
        for x in (-0.36, 0.36):
            block(WOOD, (x * width, -0.02, 0), (0.03, 0.03, 0.42))
        with at(z=0.43):
            awning(width * 0.8, depth * 0.6, trim, BONE, 0.43)


def pylon(
    width: float = 2, height: float = 1.2, stone: Colour = SANDSTONE, trim: Colour = TURQUOISE
) -> None:
    """Two leaning towers and the gate between; 0.6 deep."""
    tower = width / 2 - 0.2
    for side in (-1, 1):
        with at(side * (width - tower) / 2, size=(-side, 1, 1)):
            taper(laid(bricks, stone), tower, 0.6, height, 0.11)
            with at(z=height):
                cornice(tower - 0.22, 0.38, stone, trim)
            for length in leaning(tower, 0.6, height, 0.11):
                for z, high in ((0.14, 0.36), (0.66, 0.2)):
                    with at(z=z * height):
                        carvings(length - 0.26, high * height, trim)
        with at(side * (width / 2 - 0.25), 0, height + 0.1):
            flag(0.4, RED)
        block(tone(stone, 0.25), (side * 0.24, 0, 0), (0.14, 0.62, height * 0.52))
    block(tone(stone, 0.25), (0, 0, height * 0.52), (0.62, 0.62, 0.16))
    with at(z=height * 0.52 + 0.16):
        cornice(0.62, 0.62, stone, trim)
    for _ in faces(0.6, 0.62, "sn", height * 0.52 + 0.08):
        winged_sun(0.5)


def hypostyle(
    width: float = 1.8,
    depth: float = 1.2,
    height: float = 0.85,
    stone: Colour = SANDSTONE,
    trim: Colour = TURQUOISE,
) -> None:
    """A hall of papyrus columns, with a raised middle."""
    podium(width + 0.1, depth + 0.1, 0.11, stone)
    with at(z=0.11):
        block(laid(bricks, stone), ORIGIN, (width - 0.55, depth - 0.55, height))
        for _ in faces(width, depth - 0.55, "sn"):
            opening(0.26, height * 0.6, "square", frame=GOLD)
        for length in faces(width - 0.2, depth - 0.2, "sn"):
            colonnade(length, 2 * round(width / 0.65), height, "egyptian", stone, False)
        for length in faces(width - 0.2, depth - 0.2, "ew"):
            colonnade(length / 3, 2 if depth > 1 else 1, height, "egyptian", stone, False)
    with at(z=0.11 + height):
        block(stone, ORIGIN, (width, depth, 0.13))
        for _ in faces(width, depth, "sn", 0.06):
            winged_sun(0.55)
        with at(z=0.13):
            cornice(width, depth, stone, trim)
        block(stone, ORIGIN, (width * 0.45, depth * 0.55, 0.48))
        for _ in along(width * 0.45, depth * 0.55, z=0.33, gap=0.13):
            block(GLOOM, ORIGIN, (0.05, 0.01, 0.1), bevel=0)
        with at(z=0.48):
            cornice(width * 0.45, depth * 0.55, stone, trim)


def obelisk(height: float = 1.4, stone: Colour = "#dca884", trim: Colour = TURQUOISE) -> None:
    with at(size=height / 1.4):
        podium(0.3, 0.3, 0.12, SANDSTONE)
        taper(stone, 0.23, 0.23, 1.24, 0.045)
        loft(GOLD, [level(0.145, 0.145, 1.24), level(0.004, 0.004, 1.4)])
        for _ in leaning(0.23, 0.23, 1.24, 0.045):
            for n in range(8):
                size = chance.choice(((0.07, 0.01, 0.025), (0.05, 0.01, 0.05), (0.025, 0.01, 0.07)))
                box(
                    tone(stone, -0.45) if n % 2 else trim,
                    (0, 0, 0.26 + 0.12 * n),
                    size,
                    (0, 45 * (n % 3 == 0), 0),
                    0,
                )


def pyramid(
    width: float = 2, height: float = 1.35, stone: Colour = SANDSTONE, built: float = 1
) -> None:
    """Only the share `built` of its courses is laid; the last is of gold."""
    count = 10
    for n in range(min(count - 1, round(count * built))):
        side = width * (1 - n / count)
        with at(z=height * n / count):
            taper(laid(bricks, stone), side, side, height / count, width / count * 0.36)
    if built >= 1:
        loft(
            GOLD,
            [level(width * 0.125, width * 0.125, height * 0.9), level(0.004, 0.004, height * 1.03)],
        )
    with at(y=0.16 - width / 2, size=width / 2):
        taper(tone(stone, 0.2), 0.4, 0.4, 0.3, 0.02)
        with at(z=0.3, size=(1, 1, 0.6)):
            cornice(0.36, 0.36, stone)
        with at(y=-0.19):
            opening(0.14, 0.22, "square", frame=GOLD)


def ziggurat(width: float = 2, tiers: int = 3, stone: Colour = MUD, trim: Colour = LAPIS) -> None:
    """Tiers 0.34 high, a stair to the south, and a glazed shrine."""
    side = width
    for n in range(tiers):
        side = width * (1 - 0.8 * n / tiers)
        with at(z=0.34 * n):
            taper(laid(bricks, stone), side, side, 0.3, 0.04)
            band(trim, side - 0.08, side - 0.08, 0.25, 0.05, 0.02)
            band(laid(bricks, tone(stone, 0.25)), side - 0.08, side - 0.08, 0.3, 0.04, 0.03)
            for _ in along(side - 0.04, side - 0.04, gap=0.26):
                block(tone(stone, -0.12), ORIGIN, (0.08, 0.08, 0.25), bevel=0)
    top, run = 0.34 * tiers, (width - side) / 2 + 0.42
    with at(y=-side / 2):
        steps(0.28, top, tone(stone, 0.4), run)
        for x in (-0.17, 0.17):
            plate(
                stone,
                (x, 0, 0),
                [(0, 0), (-run - 0.04, 0), (-run - 0.04, 0.08), (0, top + 0.08)],
                0.06,
                90,
            )
    with at(z=top):
        _glazed(side * 0.55, side * 0.55, 0, 0.42, trim)
        for _ in faces(side * 0.55, side * 0.55):
            opening(0.14, 0.24, frame=GOLD)


def blue_gate(width: float = 1.7, height: float = 1.3, colour: Colour = LAPIS) -> None:
    """Babylon's, with golden beasts; 0.6 deep."""
    tower = width * 0.29
    arcade(width - 2 * tower, 1, height * 0.66, 0.4, colour, share=0.62)
    _glazed(width - 2 * tower, 0.4, height * 0.66, height * 0.84, colour)
    for side in (-1, 1):
        with at(side * (width - tower) / 2, size=(-side, 1, 1)):
            _glazed(tower, 0.6, 0, height, colour)
            band(GOLD, tower, 0.6, 0.08, 0.04, 0.008)
            for z in (0.17, 0.39, 0.61):
                for _ in faces(tower, 0.6, z=z * height):
                    beast = [
                        (-12, 0),
                        (-9, 0),
                        (-7, 6),
                        (4, 6),
                        (6, 0),
                        (9, 0),
                        (8, 9),
                        (14, 11),
                        (12, 17),
                        (6, 17),
                        (4, 12),
                        (-9, 12),
                        (-14, 17),
                        (-12, 10),
                    ]
                    plate(
                        BONE if z == 0.39 else GOLD,
                        ORIGIN,
                        [(x / 100, up / 100) for x, up in beast],
                        0.02,
                    )


def _glazed(width: float, depth: float, low: float, high: float, colour: Colour) -> None:
    block(laid(bricks, colour), (0, 0, low), (width, depth, high - low), bevel=0)
    band(GOLD, width, depth, high - 0.04, 0.03, 0.015)
    for _ in along(width, depth, z=high, gap=0.16):
        ball(BONE, (0, 0, -0.1), (0.026, 0.012, 0.026), sides=6)
        merlon = [
            (-0.07, 0),
            (0.07, 0),
            (0.07, 0.05),
            (0.03, 0.05),
            (0.03, 0.11),
            (-0.03, 0.11),
            (-0.03, 0.05),
            (-0.07, 0.05),
        ]
        plate(tone(colour, 0.15), (0, 0.025, 0), merlon, 0.05)
