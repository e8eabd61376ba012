"""Crowns, helms and hats, in the head's frame."""

from tools.studio.kits.people.forms import Line, cap, even, limb, shade
from tools.studio.kits.people.looks import Hat, Person
from tools.studio.paints import (
    BLACK,
    BLUE,
    BONE,
    BRONZE,
    GOLD,
    LEAF,
    LEATHER,
    PALE_WOOD,
    RED,
    STRAW,
    WHITE,
    YELLOW,
    Colour,
    gloss,
)
from tools.studio.scene import Point, at
from tools.studio.shapes import (
    around,
    ball,
    box,
    cone,
    curve,
    dome,
    lathe,
    plate,
    ring,
    spread,
    tube,
)

# fmt: off
#: These leave the hair whole, and these hide it all. The rest hide its top.
OPEN: tuple[Hat, ...] = (
    "circlet", "tiara", "laurel", "flowers", "uraeus", "radiate", "headband", "horns", "ram",
    "antlers", "goggles", "feathers",
)
CLOSED: tuple[Hat, ...] = ("nemes", "nefertiti", "pschent", "corinthian", "great", "kabuto")
#: These leave a fringe.
DRAPED: tuple[Hat, ...] = ("hood", "veil")
#: How high the tall ones reach, for framing.
HEIGHTS: dict[Hat | None, float] = {
    "crown": 1.6, "nefertiti": 1.9, "pschent": 2.3, "mesopotamian": 2.1, "persian": 1.8,
    "mural": 1.7, "radiate": 1.8, "feathers": 2.1, "horns": 1.8, "antlers": 2.1, "corinthian": 2.1,
    "roman": 2, "horned": 1.9, "winged": 1.9, "nasal": 1.6, "great": 1.8, "kabuto": 1.9,
    "turban": 1.8, "wizard": 2.4, "cook": 2, "feathered": 1.8, "phrygian": 1.7, "top": 1.9,
    "mitre": 2.2, "jester": 1.8, "fur": 1.6, "eboshi": 2.1, "conical": 1.6, "tricorn": 1.5,
}
# fmt: on
_BOWL: Line = ((0, 0.5), (60, 0.42), (100, 0.2), (180, -0.1))
_RUBY, _SAPPHIRE = gloss("#d82840"), gloss("#28a8d0")


def headgear(who: Person) -> None:
    colour, trim = who.hat_colour, even(who.trim)
    _helm(who.hat, colour or who.metal, trim)
    _drape(who.hat, colour, even(who.cloth), trim)
    for side in (-1, 1):
        with at(size=(side, 1, 1)):
            _paired(who.hat, colour)
    # The rest stand on a band of radius 1, tipped back to show the brows.
    with at(0, 0.03, 0.42, (-11, 0, 0), 1.04):
        _crown(who.hat, colour, trim)
        _hat(who.hat, colour, even(who.cloth), trim)


def _crown(name: Hat | None, colour: Colour | None, trim: Colour) -> None:
    gold = colour or GOLD
    match name:
        case "crown":
            lathe(gold, (0, 0, 0), [(1.02, 0), (1.06, 0.42), (0.95, 0.42)], 20)
            dome(even(RED), (0, 0, 0.38), (0.92, 0.92, 0.5))
            ring(gold, (0, 0, 0.03), 1.03, 0.08)
            for x, y, angle in around(8, 1.01, -90):
                plate(
                    gold, (x, y, 0.4), [(-0.38, 0), (0.38, 0), (0, 0.52)], 0.08, (10, 0, angle + 90)
                )
                ball(gold, (1.09 * x, 1.09 * y, 0.94), 0.1, sides=8)
                ball(_SAPPHIRE if angle % 90 else _RUBY, (1.03 * x, 1.03 * y, 0.26), 0.11, sides=8)
        case "circlet" | "uraeus" | "tiara" | "radiate":
            ring(gold, (0, 0, 0.03), 1.06, 0.06, size=(1, 1, 1.7))
            if name == "uraeus":
                _cobra((0, -1.1, 0))
            else:
                ball(_RUBY, (0, -1.14, 0.06), (0.12, 0.08, 0.15))
            for x, y, angle in around(7, 1.05, -160, 140) if name in ("tiara", "radiate") else ():
                high, tilt = (0.95, 28) if name == "radiate" else (0.6 - 0.36 * abs(x), 6)
                plate(
                    gold,
                    (x, y, 0.08),
                    [(-0.17, 0), (0.17, 0), (0, high)],
                    0.07,
                    (tilt, 0, angle + 90),
                )
        case "laurel":
            for side in (-1, 1):
                for x, y, angle in around(7, 1.16, -72, 130):
                    for way in (-1, 1):
                        turn = -way * 35, 0, side * angle
                        ball(
                            colour or even(LEAF),
                            (side * x, y, 0.14 + way * 0.11),
                            (0.06, 0.24, 0.1),
                            turn,
                            8,
                        )
        case "flowers":
            ring(even(LEAF), (0, 0, 0.08), 1.07, 0.1)
            for n, (x, y, _) in enumerate(around(11, 1.12, -90)):
                ball(even(WHITE if n % 2 else colour or "#f07898"), (x, y, 0.14), 0.19, sides=8)
                ball(even(YELLOW), (1.13 * x, 1.13 * y, 0.18), 0.08, sides=6)
        case "headband" | "feathers":
            ring(colour or trim, (0, 0, 0.04), 1.06, 0.07, size=(1, 1, 2))
            ball(colour or trim, (0.3, 1.15, -0.25), (0.14, 0.08, 0.4), (15, -20, 0))
            for x in spread(7, 1.6) if name == "feathers" else ():
                with at(x, -0.95 + 0.7 * x * x, 0.1, (-8, 45 * x, 0)):
                    ball(even(WHITE), (0, 0, 0.6), (0.2, 0.06, 0.65))
                    ball(trim, (0, 0, 1.05), (0.17, 0.07, 0.32))
        case "goggles":
            ring(LEATHER, (0, 0, 0.1), 1.05, 0.07, size=(1, 1, 1.8))
            for side in (-1, 1):
                with at(side * 0.37, -1.03, 0.26, (68, 0, side * 18)):
                    ring(colour or BRONZE, (0, 0, 0.06), 0.27, 0.08, size=(1, 1, 1.8))
                    ball(gloss("#80dce8"), (0, 0, 0.1), (0.26, 0.26, 0.1))
        case "nefertiti":
            with at(z=-0.1, turn=(-10, 0, 0)):
                lathe(even(colour or "#285ca8"), (0, 0, 0), [(0.98, -0.1), (1.3, 1.35)], 24)
                ring(GOLD, (0, 0, -0.04), 0.98, 0.06, size=(1, 1, 2))
                lathe(GOLD, (0, 0, 0.58), [(1.15, 0), (1.21, 0.24)], 24)
                for n, (x, y, _) in enumerate(around(14, 1.17)):
                    ball(_RUBY if n % 2 else _SAPPHIRE, (x, y, 0.7), 0.09, sides=6)
                _cobra((0, -1.1, 0.05))
        case "pschent":
            lathe(even(colour or RED), (0, 0, 0), [(1, -0.1), (1.15, 0.7)], 20)
            box(even(colour or RED), (0, 0.95, 1.1), (0.7, 0.25, 1.3), bevel=0.1)
            lathe(
                even(WHITE),
                (0, 0, 0.6),
                [(0.85, 0), (0.75, 0.45), (0.3, 1), (0.3, 1.2), (0.1, 1.3)],
            )
            ring(GOLD, (0, 0, -0.05), 1, 0.07)
            _cobra((0, -1.1, 0))
        case "mesopotamian":
            lathe(
                even(colour or WHITE),
                (0, 0, 0),
                [(1.04, 0), (0.72, 1.2), (0.25, 1.25), (0.05, 1.65)],
                20,
            )
            for z in (0.05, 0.6, 1.15):
                ring(GOLD, (0, 0, z), 1.03 - 0.27 * z, 0.07, size=(1, 1, 1.6))
            for x, y, _ in around(10, 0.95, -90):
                ball(trim, (x, y, 0.33), 0.11, sides=8)
        case "persian":
            lathe(gold, (0, 0, 0), [(1, 0), (1.15, 1.1)], 20)
            ring(trim, (0, 0, 0.06), 1.03, 0.09, size=(1, 1, 1.7))
            for x, y, _ in around(16, 1):
                limb(gold, (x, y, 0.25), (1.13 * x, 1.13 * y, 1.15), 0.1, 0.13)
        case "mural":
            lathe(gold, (0, 0, 0), [(1.03, 0), (1.03, 0.7)], 20)
            for x, y, angle in around(8, 1, -90):
                box(gold, (x, y, 0.55), (0.24, 0.42, 1), angle, 0.04)
                box(trim, (1.1 * x, 1.1 * y, 0.5), (0.08, 0.14, 0.3), angle)


def _hat(name: Hat | None, colour: Colour | None, cloth: Colour, trim: Colour) -> None:
    felt = even(colour or cloth)
    match name:
        case "turban":
            linen = even(colour or WHITE)
            dome(linen, (0, 0, 0.3), (1, 1, 0.85))
            for z, radius, tilt in (
                (0.2, 0.95, 14),
                (0.2, 0.95, -14),
                (0.55, 0.85, 10),
                (0.7, 0.7, -14),
            ):
                ring(linen, (0, 0, z), radius, 0.26, (0, tilt, 0))
            ball(GOLD, (0, -1.18, 0.3), (0.2, 0.08, 0.24))
            ball(_RUBY, (0, -1.24, 0.3), 0.11)
            ball(trim, (0, -1.08, 0.88), (0.13, 0.07, 0.45), (-10, 0, 0))
        case "straw":
            profile = [
                (1.75, -0.05),
                (1.7, 0.03),
                (1, 0.15),
                (0.9, 0.65),
                (0.55, 0.85),
                (0.01, 0.88),
            ]
            lathe(colour or STRAW, (0, 0, 0.05), profile, 20, (-6, 0, 0))
            ring(trim, (0, 0.03, 0.3), 0.96, 0.07, (-6, 0, 0), (1, 1, 1.8))
        case "conical":
            cone(colour or STRAW, (0, 0, 0.1), 1.8, 0.95, 20)
            for z in (0.12, 0.45, 0.75):
                ring(shade(colour or STRAW), (0, 0, z), 1.8 * (1.05 - z) / 0.95, 0.03)
        case "wizard":
            lathe(felt, (0, 0, 0.05), [(1.7, -0.04), (1.65, 0.04), (0.9, 0.18)], 20)
            path = curve((0, 0, 0.1), (0, 0, 1.2), (0, 0.1, 2.2), (0.85, 0.2, 1.7))
            tube(felt, path, (1, 0.58, 0.3, 0.16, 0.03), 14)
            ring(trim, (0, 0, 0.32), 0.92, 0.08, size=(1, 1, 1.8))
        case "cook":
            lathe(even(colour or WHITE), (0, 0, 0), [(1.03, 0), (0.98, 0.8)], 20)
            for x, y, _ in [*around(7, 0.72), (0, 0, 0)]:
                ball(even(colour or WHITE), (x, y, 1.02), 0.52)
        case "feathered":
            lathe(felt, (0, 0, 0), [(1.05, 0), (0.85, 0.55), (0.1, 1.05)], size=(1, 1.12, 1))
            lathe(shade(felt), (0, -0.1, 0), [(1.06, 0), (1.2, 0.28), (0.9, 0.1)], size=(1, 1.2, 1))
            ball(trim, (1.08, 0.2, 0.8), (0.17, 0.12, 0.75), (-22, 18, 0))
        case "cap":
            dome(felt, (0, 0, 0), (1.08, 1.08, 0.85))
            ring(shade(felt), (0, 0, 0.05), 1.04, 0.11)
            ball(shade(felt), (0, -0.95, 0.05), (0.75, 0.55, 0.07))
        case "beret":
            ring(shade(felt), (0, 0, 0.08), 1.02, 0.1)
            ball(felt, (0.2, 0, 0.46), (1.3, 1.2, 0.42), (0, 12, 0), 16)
            ball(trim, (-0.6, -0.9, 0.34), 0.14)
        case "phrygian":
            path = curve((0, 0, 0), (0, 0.1, 0.9), (0, 0, 1.4), (0, -0.75, 0.95))
            tube(felt, path, (1.06, 0.8, 0.45, 0.3, 0.16), 14)
            ring(trim, (0, 0, 0.04), 1.04, 0.09)
        case "tricorn":
            dark = even(colour or "#342c3c")
            dome(dark, (0, 0, 0), (1.05, 1.05, 0.9))
            for turn in (60, 180, 300):
                with at(turn=turn):
                    edge = [(-1.5, 0.2), (-0.7, 0.5), (0, 0.72), (0.7, 0.5), (1.5, 0.2)]
                    plate(dark, (0, -0.95, 0), [(1.4, 0), (-1.4, 0), *edge], 0.25)
                    tube(trim, [(x, -1.05, z) for x, z in edge], 0.06, 6)
        case "top":
            profile = [(1.45, 0), (1.45, 0.08), (0.92, 0.12), (1.02, 1.3)]
            lathe(even(colour or "#342c3c"), (0, 0, 0.05), profile, 20)
            ring(trim, (0, 0, 0.32), 0.92, 0.07, size=(1, 1, 2.4))
        case "mitre":
            profile = [(1.03, 0), (1.12, 0.7), (0.7, 1.3), (0.02, 1.8)]
            lathe(even(colour or WHITE), (0, 0, 0), profile, 16)
            ring(trim, (0, 0, 0.08), 1.03, 0.07, size=(1, 1, 2))
            tube(trim, [(0, -radius, z) for radius, z in profile], 0.1, 6)
        case "jester":
            dome(felt, (0, 0, 0), (1.08, 1.08, 0.8))
            ring(trim, (0, 0, 0.04), 1.04, 0.1)
            for x, y, angle in around(3, 1, -30):
                path = curve((0.3 * x, 0.3 * y, 0.3), (x, y, 1.8), (1.7 * x, 1.7 * y, 0.8))
                tube(trim if angle < 0 else felt, path, (0.55, 0.3, 0.04))
                ball(GOLD, path[-1], 0.17)
        case "fur":
            dome(felt, (0, 0, 0.3), (0.95, 0.95, 0.8))
            for x, y, _ in around(13, 0.98):
                ball(even(colour or "#a08060"), (x, y, 0.25), (0.28, 0.28, 0.33), sides=8)
        case "eboshi":
            profile = [(1.04, 0), (0.8, 0.6), (0.62, 1.4), (0.3, 1.65)]
            lathe(even(colour or "#2c2834"), (0, 0, 0), profile, turn=(-6, 0, 0))


def _helm(name: Hat | None, steel: Colour, trim: Colour) -> None:
    line: Line
    match name:
        case "corinthian":
            line = (
                (0, 0.36),
                (42, 0.3),
                (52, -0.2),
                (56, -1),
                (85, -0.8),
                (100, -0.55),
                (180, -0.9),
            )
            cap(steel, line, 1.17, tuck=0.12, rim=shade(steel, 0.15))
            plate(
                steel,
                (0, -1.16, 0),
                [(-0.13, 0.4), (0.13, 0.4), (0.07, -0.22), (-0.07, -0.22)],
                0.08,
            )
            _crest(trim, 0.85)
        case "roman":
            cap(steel, (*_BOWL[:2], (105, 0.2), (120, -0.5), (180, -0.6)), 1.17, 0.5, 0, rim=GOLD)
            for side in (-1, 1):
                ball(
                    steel,
                    (side * 0.95, -0.42, -0.25),
                    (0.11, 0.3, 0.58),
                    (12, side * 8, -side * 22),
                )
                ball(GOLD, (side * 1.1, -0.4, 0.25), 0.14)
            _crest(trim, 0.72)
        case "horned" | "winged" | "nasal":
            cap(steel, _BOWL, 1.17, rim=BRONZE)
            tube(BRONZE, [(0, y, z) for y, z, _ in around(9, 1.16, 0, 155)], 0.08, 6)
            if name == "nasal":
                cone(steel, (0, 0, 0.85), 0.8, 0.75)
                box(BRONZE, (0, -1.12, 0.15), (0.17, 0.08, 0.7), bevel=0.03)
        case "kettle":
            with at(z=0.45, turn=(-12, 0, 0)):
                dome(steel, (0, 0, 0), (1.1, 1.1, 0.9))
                lathe(steel, (0, 0, 0), [(1.55, -0.06), (1.55, 0), (1.05, 0.2)], 20)
                ring(trim, (0, 0, 0.24), 1.06, 0.07)
        case "great":
            lathe(
                steel,
                (0, 0, 0),
                [(1.15, -1.05), (1.24, 0), (1.15, 0.75), (0.7, 1.1), (0.01, 1.2)],
                18,
            )
            ring(GOLD, (0, 0, 0.3), 1.19, 0.07)
            box(GOLD, (0, -1.2, -0.2), (0.2, 0.14, 1.5), bevel=0.04)
            for side in (-1, 1):
                box(BLACK, (side * 0.45, -1.12, 0.05), (0.62, 0.12, 0.17), side * 22)
            tube(trim, curve((0, 0, 1.1), (0, 0.2, 2.1), (0, 1.4, 1.1)), (0.12, 0.34, 0.05))
        case "kabuto":
            line = ((0, 0.48), (55, 0.42), (68, -0.6), (180, -0.75))
            cap(steel, line, 1.17, 0.65, 0, rim=trim, stripe=shade(steel, 0.3))
            ball(steel, (0, -0.95, 0.5), (0.8, 0.45, 0.07))
            ball(GOLD, (0, -1.05, 0.75), (0.2, 0.1, 0.2))
            for side in (-1, 1):
                horn = [
                    (0, 0),
                    (side * 0.6, 0.3),
                    (side * 0.85, 1.15),
                    (side * 0.4, 0.5),
                    (0, 0.25),
                ]
                plate(GOLD, (0, -1.02, 0.65), horn, 0.07)
                box(trim, (side * 1.15, -0.62, 0.25), (0.45, 0.1, 0.5), (0, side * 15, 0), 0.04)


def _drape(name: Hat | None, colour: Colour | None, cloth: Colour, trim: Colour) -> None:
    opening = ((0, 0.72), (35, 0.6), (55, 0.2), (65, -1.1), (180, -1.35))
    match name:
        case "hood":
            cap(colour or cloth, opening, 1.26, 0.1, 0.25, rim=shade(colour or cloth, 0.15))
            tube(
                even(colour or cloth),
                curve((0, 0.3, 0.6), (0, 1.2, 1.1), (0, 1.7, 0.2)),
                (0.7, 0.4, 0.03),
            )
            ring(even(colour or cloth), (0, 0, -1.18), 0.68, 0.24)
        case "veil":
            cap(colour or WHITE, (*opening[:3], (75, -1.5), (180, -1.9)), 1.2, 0.15, 0, 0.015, trim)
        case "kerchief":
            cap(colour or cloth, ((0, 0.58), (70, 0.35), (180, -0.4)), 1.17, rim=colour or cloth)
            for tilt in (-35, 20):
                ball(even(colour or cloth), (0.85, 0.85, -0.4), (0.15, 0.12, 0.45), (0, tilt, 0))
        case "nemes":
            blue = colour or BLUE
            cap(
                GOLD,
                ((0, 0.46), (70, 0.3), (100, 0.1), (115, -0.9), (180, -1)),
                1.13,
                stripe=blue,
                rim=GOLD,
            )
            for n in range(10):
                paint = even(blue if n % 2 else GOLD)
                top, low = (0.7 + 0.9 * (each / 10) ** 0.6 for each in (n, n + 1))
                plate(
                    paint,
                    (0, 0.3, 0.9 - 0.19 * n),
                    [(-top, 0), (top, 0), (low, -0.19), (-low, -0.19)],
                    0.5,
                )
                for side in (-1, 1) if n < 6 else ():
                    box(
                        paint,
                        (side * 0.78, -0.25 - 0.1 * n, -0.95 - 0.15 * n),
                        (0.5, 0.3, 0.18),
                        (-34, 0, 0),
                    )
            _cobra((0, -1.08, 0.5))
        case "pelt":
            fur = even(colour or "#8c8480")
            cap(fur, ((0, 0.55), (55, 0.35), (80, -1), (180, -1.5)), 1.2, 0.1, 0.1, 0.06)
            limb(fur, (0, -0.6, 0.9), (0, -1.3, 0.78), 0.4, 0.25)
            ball(BLACK, (0, -1.53, 0.86), 0.12)
            for side in (-1, 1):
                cone(fur, (side * 0.65, -0.1, 0.85), 0.32, 0.7, turn=(0, side * 22, 0))
                ball(BLACK, (side * 0.42, -0.72, 1), 0.09)
                cone(BONE, (side * 0.18, -1.3, 0.62), 0.06, 0.25, turn=(180, 0, 0))


def _paired(name: Hat | None, colour: Colour | None) -> None:
    match name:
        case "horned":
            tube(
                even(BONE),
                curve((0.9, 0, 0.55), (1.9, -0.1, 0.7), (1.55, -0.2, 1.8)),
                (0.3, 0.22, 0.02),
            )
        case "horns":
            path = curve((0.5, -0.4, 0.65), (1.35, -0.5, 1), (0.95, -0.3, 1.8))
            tube(even(colour or BONE), path, (0.28, 0.19, 0.02))
        case "ram":
            path = curve(
                (0.45, -0.4, 0.7),
                (1.2, 0.1, 1.9),
                (1.9, 1.4, -0.4),
                (1.3, -0.3, -0.9),
                (1.45, -0.6, 0),
                steps=14,
            )
            tube(even(colour or BONE), path, (0.3, 0.3, 0.2, 0.03))
        case "antlers":
            path = curve((0.5, 0, 0.8), (1.4, 0, 1.2), (1.35, 0, 2.1), steps=6)
            tube(even(colour or PALE_WOOD), path, (0.14, 0.05))
            for n, tip in ((2, (0.7, -0.2, 1.75)), (3, (1.85, 0, 1.6)), (4, (0.95, 0, 2))):
                limb(even(colour or PALE_WOOD), path[n], tip, 0.09, 0.04)
        case "winged":
            for n in range(4):
                with at(1.1, 0, 0.5, (-16 * n, 16 + 12 * n, 0)):
                    ball(even(WHITE), (0, 0, 0.6 - 0.06 * n), (0.15, 0.14, 0.72 - 0.08 * n))


def _crest(colour: Colour, high: float) -> None:
    for y, z, angle in around(11, 1.1 + high / 2, 0, 130):
        ball(colour, (0, y, z), (0.19, high * 0.58, 0.26), (angle, 0, 0), 8)


def _cobra(where: Point) -> None:
    with at(*where):
        ball(GOLD, (0, -0.04, 0.22), (0.15, 0.07, 0.28))
        ball(GOLD, (0, -0.13, 0.48), (0.09, 0.14, 0.08))
        ball(_SAPPHIRE, (0, -0.1, 0.22), (0.06, 0.04, 0.15))
