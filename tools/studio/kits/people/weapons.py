"""Arms, shields and staves, in the hand's frame."""

from tools.studio.kits.people.forms import limb
from tools.studio.kits.people.looks import Weapon
from tools.studio.paints import (
    BLACK,
    BONE,
    BRONZE,
    DARK_WOOD,
    FIRE,
    GOLD,
    IRON,
    LEAF,
    LEATHER,
    PALE_WOOD,
    STEEL,
    WOOD,
    Colour,
    glowing,
    paint_of,
)
from tools.studio.scene import at
from tools.studio.shapes import (
    Flat,
    around,
    ball,
    box,
    cone,
    curve,
    lathe,
    plate,
    ring,
    surface,
    tube,
)

_BOW_TIP = 0.11, 0.3


def haft(low: float, high: float, colour: Colour = WOOD, radius: float = 0.015) -> None:
    limb(colour, (0, 0, low), (0, 0, high), radius)


def blade(outline: list[Flat], z: float, colour: Colour = STEEL, thick: float = 0.016) -> None:
    """The outline's x is forwards."""
    plate(colour, (0, 0, z), outline, thick, -90)


def bowstring(drawn: bool) -> None:
    nock = 0.28 if drawn else _BOW_TIP[0]
    for side in (-1, 1):
        limb(BONE, (0, _BOW_TIP[0], side * _BOW_TIP[1]), (0, nock, 0), 0.005)
    if drawn:
        limb(PALE_WOOD, (0, nock, 0.02), (0, -0.14, 0.02), 0.009)
        cone(STEEL, (0, -0.13, 0.02), 0.025, 0.07, 4, (90, 0, 0))


def weapon(name: Weapon, colour: Colour) -> None:
    light = glowing(paint_of(colour).colour, 1.1)
    bit: list[Flat] = [
        (0, -0.025),
        (0.06, -0.035),
        (0.11, -0.09),
        (0.145, -0.03),
        (0.145, 0.04),
        (0.11, 0.09),
        (0.06, 0.035),
        (0, 0.025),
    ]
    match name:
        case "sword" | "greatsword" | "dagger":
            long, wide = {
                "sword": (0.42, 0.036),
                "greatsword": (0.62, 0.054),
                "dagger": (0.21, 0.026),
            }[name]
            haft(-0.06, 0.05, LEATHER)
            ball(GOLD, (0, 0, -0.07), 0.023, sides=8)
            with at(turn=-30):
                box(GOLD, (0, 0, 0.052), (4.2 * wide, 0.032, 0.026))
                lathe(
                    STEEL,
                    (0, 0, 0.06),
                    [(wide, 0), (wide, 0.8 * long), (0.001, long)],
                    4,
                    size=(1, 0.4, 1),
                )
        case "katana" | "scimitar":
            wide = 0.07 if name == "scimitar" else 0.025
            haft(-0.09, 0.05, BLACK)
            ball(GOLD, (0, 0, 0.05), (0.04, 0.045, 0.012))
            blade(
                [
                    (-0.018, 0),
                    (0.018, 0),
                    (0.6 * wide, 0.18),
                    (wide - 0.025, 0.35),
                    (-0.08, 0.48),
                    (-0.04, 0.32),
                    (-0.022, 0.17),
                ],
                0.05,
            )
        case "axe" | "battleaxe":
            high = 0.27 if name == "axe" else 0.4
            haft(-0.1, high + 0.06)
            for turn in (-50,) if name == "axe" else (-50, 130):
                with at(z=high, turn=turn, size=1 if name == "axe" else 1.3):
                    blade(bit, 0, thick=0.022)
        case "mace":
            haft(-0.07, 0.3, DARK_WOOD)
            ball(IRON, (0, 0, 0.31), 0.062)
            for way in [(0, 0, 0), *((90, 0, 60 * n) for n in range(6))]:
                with at(z=0.31, turn=way):
                    cone(STEEL, (0, 0, 0.05), 0.024, 0.055, 6)
        case "club":
            limb(WOOD, (0, 0, -0.06), (0, 0, 0.35), 0.018, 0.066)
            for n, (x, y, _) in enumerate(around(7, 0.058)):
                ball(STEEL, (x, y, 0.28 + 0.07 * (n % 2)), 0.018, sides=6)
        case "warhammer":
            haft(-0.14, 0.42, DARK_WOOD, 0.018)
            box(STEEL, (0, 0, 0.4), (0.12, 0.23, 0.13), bevel=0.02)
            box(colour, (0, 0, 0.4), (0.13, 0.07, 0.14))
        case "spear" | "halberd" | "trident":
            haft(-0.44, 0.56)
            ball(colour, (0, 0, 0.53), (0.028, 0.028, 0.035), sides=8)
            lathe(
                STEEL, (0, 0, 0.55), [(0.012, 0), (0.045, 0.05), (0.001, 0.2)], 4, size=(1, 0.6, 1)
            )
            if name == "halberd":
                with at(turn=-60):
                    blade(bit, 0.47)
            for side in (-1, 1) if name == "trident" else ():
                tube(
                    STEEL,
                    curve((0, 0, 0.53), (side * 0.11, 0, 0.52), (side * 0.09, 0, 0.72)),
                    (0.015, 0.018, 0.003),
                )
        case "bow":
            for side in (-1, 1):
                path = curve(
                    (0, 0, 0), (0, -0.04, side * 0.2), (0, _BOW_TIP[0], side * _BOW_TIP[1])
                )
                tube(WOOD, path, (0.023, 0.013))
                ball(colour, path[-1], 0.017, sides=6)
        case "crossbow":
            box(WOOD, (0, 0.02, 0.08), (0.04, 0.045, 0.34))
            tube(
                IRON,
                curve((-0.17, 0.03, 0.14), (0, 0.03, 0.3), (0.17, 0.03, 0.14)),
                (0.01, 0.02, 0.01),
            )
            limb(BONE, (-0.17, 0.03, 0.14), (0.17, 0.03, 0.14), 0.005)
            cone(STEEL, (0, 0.04, 0.24), 0.02, 0.07, 4)
        case "bomb":
            ball(IRON, (0, -0.01, 0.08), 0.075)
            limb(BONE, (0, -0.01, 0.15), (0.02, 0, 0.19), 0.008)
            ball(FIRE, (0.025, 0, 0.205), 0.024, sides=6)
        case "shield":
            with at(y=-0.045, turn=(90, 0, 0)):
                lathe(colour, (0, 0, 0), [(0.16, 0), (0.1, 0.022), (0.01, 0.03)], 18)
                ring(BRONZE, (0, 0, 0.003), 0.16, 0.015)
                ball(GOLD, (0, 0, 0.028), (0.045, 0.045, 0.03))
                for x, y, _ in around(8, 0.115):
                    ball(GOLD, (x, y, 0.018), 0.011, sides=6)
        case "kite":
            half: list[Flat] = [(0.13, 0.14), (0.13, 0), (0.085, -0.12)]
            outline = [(0, 0.165), *half, (0, -0.2), *((-x, z) for x, z in reversed(half))]
            plate(STEEL, (0, -0.05, 0), outline, 0.02)
            plate(colour, (0, -0.058, 0), [(0.85 * x, 0.87 * z) for x, z in outline], 0.02)
            plate(
                GOLD,
                (0, -0.066, 0),
                [(-0.1, -0.04), (0, 0.04), (0.1, -0.04), (0.1, 0.01), (0, 0.09), (-0.1, 0.01)],
                0.01,
            )
        case "scutum":
            box(GOLD, (0, -0.05, -0.02), (0.25, 0.022, 0.39))
            box(colour, (0, -0.058, -0.02), (0.22, 0.024, 0.36))
            ball(GOLD, (0, -0.07, -0.02), (0.04, 0.025, 0.04))
            for tilt in (-28, 28):
                box(GOLD, (0, -0.07, -0.02), (0.014, 0.008, 0.3), (0, tilt, 0))
        case "staff":
            haft(-0.47, 0.48, radius=0.017)
            ball(WOOD, (0, 0, 0.5), 0.036)
        case "crystal":
            haft(-0.47, 0.5, DARK_WOOD)
            ring(GOLD, (0, 0, 0.585), 0.08, 0.012, (90, 0, 0))
            lathe(light, (0, 0, 0.5), [(0.003, 0), (0.05, 0.085), (0.003, 0.21)], 6)
        case "druid":
            tube(
                WOOD,
                curve((0, 0, -0.48), (0.04, 0, 0), (-0.05, 0, 0.3), (0, 0, 0.48)),
                (0.014, 0.023),
            )
            ball(light, (0, 0, 0.57), 0.042)
            for side in (-1, 1):
                tube(
                    WOOD,
                    curve((0, 0, 0.46), (side * 0.13, 0, 0.55), (side * 0.03, 0, 0.68)),
                    (0.02, 0.007),
                )
                ball(LEAF, (side * 0.1, 0, 0.59), (0.05, 0.015, 0.025), (0, -side * 35, 0), 8)
        case "wand":
            haft(-0.04, 0.22, DARK_WOOD, 0.01)
            ball(light, (0, 0, 0.24), 0.028, sides=6)
        case "sceptre":
            haft(-0.1, 0.26, GOLD, 0.013)
            ring(GOLD, (0, 0, 0.25), 0.028, 0.012)
            ball(colour, (0, 0, 0.29), 0.04)
            cone(GOLD, (0, 0, 0.32), 0.018, 0.05)
        case "banner":
            haft(-0.47, 0.82)
            cone(GOLD, (0, 0, 0.82), 0.026, 0.08)
            flag = [
                (0, 0),
                (0.16, -0.02),
                (0.34, 0.01),
                (0.24, 0.11),
                (0.34, 0.23),
                (0.16, 0.21),
                (0, 0.24),
            ]
            plate(colour, (0, 0, 0.56), flag, 0.012, 155)
            ball(GOLD, (-0.1, 0.047, 0.67), (0.05, 0.014, 0.05), 155)
        case "standard":
            haft(-0.47, 0.78)
            limb(GOLD, (-0.12, -0.02, 0.72), (0.12, -0.02, 0.72), 0.012)
            surface(
                colour,
                lambda u, v: (0.21 * u - 0.105, -0.025, 0.72 - v * (0.26 - 0.12 * abs(u - 0.5))),
                (2, 1),
            )
            ring(GOLD, (0, -0.03, 0.61), 0.045, 0.01, (90, 0, 0))
            ball(GOLD, (0, 0, 0.82), (0.028, 0.028, 0.05))
            for side in (-1, 1):
                ball(GOLD, (side * 0.055, 0, 0.85), (0.06, 0.012, 0.026), (0, -side * 35, 0))
        case "orb":
            ball(light, (0, -0.01, 0.105), 0.062)
            ring(GOLD, (0, -0.01, 0.105), 0.088, 0.006, (20, 25, 0))
