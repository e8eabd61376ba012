"""Tools and wares, in the hand's frame; and any held thing by its name."""

from functools import partial
from typing import cast, get_args

from tools.studio.kits.people.forms import even, limb
from tools.studio.kits.people.looks import Grip, Held, Tool, Ware, Weapon
from tools.studio.kits.people.weapons import blade, haft, weapon
from tools.studio.paints import (
    BLUE,
    BONE,
    BRONZE,
    CLAY,
    DARK_STONE,
    DARK_WOOD,
    FIRE,
    GOLD,
    IRON,
    LEAF,
    LEATHER,
    PALE_WOOD,
    RED,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WINDOW,
    WOOD,
    YELLOW,
    Colour,
    gloss,
    glowing,
    paint_of,
    planks,
)
from tools.studio.scene import Model, at
from tools.studio.shapes import (
    around,
    ball,
    box,
    cone,
    curve,
    cylinder,
    lathe,
    plate,
    ring,
    spread,
    tube,
)

# fmt: off
#: Other wares are held level, and all else is swung.
_GRIPS: dict[Grip, tuple[str, ...]] = {
    "pole": (
        "spear", "halberd", "trident", "staff", "crystal", "druid", "banner", "standard", "shovel",
        "hoe", "pitchfork", "scythe", "crook", "broom", "oar",
    ),
    "shield": ("shield", "kite", "scutum"),
    "bow": ("bow",),
    "hung": ("lantern", "purse", "scales", "basket", "bucket", "sack"),
    "level": ("orb", "bomb", *get_args(Ware)),
}
# fmt: on


def held(name: Weapon | Tool | Ware, colour: Colour = BLUE, size: float = 1) -> Held:
    """`colour` is for its painted or glowing part. Its `model` also draws it alone, as a prop."""
    model: Model
    if name in get_args(Weapon):
        model = partial(weapon, cast(Weapon, name), even(colour))
    elif name in get_args(Tool):
        model = partial(_tool, cast(Tool, name), even(colour))
    elif name in get_args(Ware):
        model = partial(_ware, cast(Ware, name), even(colour))
    else:
        raise ValueError(f"there is no held thing called {name}")

    def sized() -> None:
        with at(size=size):
            model()

    return Held(sized, next((grip for grip, names in _GRIPS.items() if name in names), "swung"))


def _tool(name: Tool, colour: Colour) -> None:
    if name in _GRIPS["pole"]:
        haft(-0.4, 0.42, PALE_WOOD)
    match name:
        case "hammer":
            haft(-0.06, 0.24)
            box(IRON, (0, 0, 0.22), (0.07, 0.15, 0.075), 25)
        case "mallet":
            haft(-0.06, 0.2)
            cylinder(PALE_WOOD, (0, 0.07, 0.21), 0.05, 0.14, turn=(90, 0, 0))
        case "pickaxe":
            haft(-0.12, 0.37)
            tube(
                STEEL,
                curve((-0.1, -0.16, 0.28), (0, 0, 0.42), (0.1, 0.16, 0.28)),
                (0.003, 0.028, 0.003),
            )
        case "shovel":
            plate(
                STEEL,
                (0, 0, 0.4),
                [(-0.07, 0), (0.07, 0), (0.065, 0.12), (0, 0.19), (-0.065, 0.12)],
                0.02,
            )
        case "hoe":
            box(IRON, (0, -0.06, 0.41), (0.1, 0.13, 0.018), (20, 0, 0))
        case "pitchfork":
            for x in spread(3, 0.14):
                tube(
                    STEEL,
                    curve((0, 0, 0.4), (1.2 * x, 0, 0.42), (x, 0, 0.62), steps=5),
                    (0.014, 0.006),
                )
        case "scythe":
            with at(turn=-65):
                blade([(0, -0.04), (0.16, -0.03), (0.33, -0.11), (0.2, 0.02), (0, 0.035)], 0.41)
        case "sickle":
            haft(-0.05, 0.08)
            tube(
                STEEL,
                curve((0, 0, 0.07), (-0.13, 0, 0.15), (-0.03, 0, 0.33), (0.1, 0, 0.2)),
                (0.014, 0.02, 0.003),
            )
        case "crook":
            tube(
                PALE_WOOD,
                curve((0, 0, 0.42), (0, 0, 0.64), (-0.2, 0, 0.62), (-0.11, 0, 0.44)),
                0.016,
            )
        case "broom":
            lathe(STRAW, (0, 0, -0.48), [(0.085, 0), (0.055, 0.13), (0.02, 0.2)], 8)
        case "oar":
            ball(PALE_WOOD, (0, 0, 0.5), (0.06, 0.016, 0.17))
        case "rod":
            tube(PALE_WOOD, curve((0, 0, -0.08), (0, 0, 0.4), (0, -0.2, 0.62)), (0.013, 0.006))
            limb(WHITE, (0, -0.2, 0.62), (0, -0.34, 0.32), 0.003)
            ball(gloss("#88b8d0"), (0, -0.36, 0.27), (0.018, 0.03, 0.065), (-24, 0, 0))
        case "saw":
            ring(WOOD, (0, 0, 0.01), 0.04, 0.014, (90, 0, 0))
            teeth = [(0.06 - 0.003 * n - 0.016 * (n % 2), 0.025 * n) for n in range(13)]
            plate(STEEL, (0, 0, 0.05), [(-0.035, 0), *teeth, (-0.03, 0.3)], 0.008)
        case "trowel":
            haft(-0.04, 0.08)
            plate(STEEL, (0, 0, 0.08), [(0, 0), (0.055, 0.03), (0, 0.17), (-0.055, 0.03)], 0.01)
        case "tongs" | "shears":
            for side in (-1, 1):
                limb(
                    STEEL if name == "shears" else IRON,
                    (side * 0.025, 0, -0.03),
                    (-side * 0.045, 0, 0.24),
                    0.014,
                    0.007,
                )
                if name == "shears":
                    ring(GOLD, (side * 0.034, 0, -0.05), 0.026, 0.008, (90, 0, 0))
            if name == "tongs":
                box(FIRE, (0, 0, 0.25), (0.08, 0.03, 0.06))
        case "wrench":
            haft(-0.06, 0.2, STEEL)
            tube(STEEL, [(x, 0, 0.25 + z) for x, z, _ in around(8, 0.045, 130, 280)], 0.02)
        case "ladle":
            haft(-0.05, 0.22, PALE_WOOD, 0.011)
            ball(PALE_WOOD, (0, -0.01, 0.26), (0.048, 0.025, 0.058))
        case "cleaver":
            haft(-0.05, 0.07)
            box(STEEL, (0.03, 0, 0.15), (0.1, 0.012, 0.17))
        case "brush":
            haft(-0.05, 0.17, PALE_WOOD, 0.009)
            lathe(colour, (0, 0, 0.17), [(0.01, 0), (0.022, 0.025), (0.002, 0.08)])
        case "quill":
            haft(-0.07, 0.1, BONE, 0.005)
            ball(WHITE, (-0.012, 0, 0.14), (0.03, 0.008, 0.1), (0, -8, 0))
        case "compasses":
            ball(GOLD, (0, 0, 0.045), 0.022)
            for side in (-1, 1):
                limb(GOLD, (0, 0, 0.04), (side * 0.065, 0, 0.23), 0.013, 0.004)
        case "spyglass":
            for n in range(3):
                cylinder(
                    LEATHER if n == 1 else GOLD, (0, 0, 0.09 * n - 0.05), 0.018 + 0.008 * n, 0.09
                )
        case "key":
            ring(GOLD, (0, 0, -0.05), 0.035, 0.011, (90, 0, 0))
            haft(-0.02, 0.2, GOLD, 0.011)
            for z in (0.145, 0.19):
                box(GOLD, (-0.028, 0, z), (0.055, 0.015, 0.025))
        case "torch":
            limb(WOOD, (0, 0, -0.08), (0, 0, 0.2), 0.013, 0.028)
            lathe(FIRE, (0, 0, 0.21), [(0.025, 0), (0.052, 0.04), (0.03, 0.1), (0.002, 0.17)])
            ball(glowing("#ffe070", 2), (0, -0.025, 0.255), (0.028, 0.03, 0.04))
        case "fan":
            edge = [(x, z) for x, z, _ in around(9, 0.18, 25, 130)]
            plate(colour, (0, 0, 0.02), [(0, 0), *edge], 0.008)
            for x, z in edge[::2]:
                limb(GOLD, (0, 0, 0.02), (x, 0, z + 0.02), 0.006)
        case "ankh":
            haft(-0.05, 0.14, GOLD, 0.013)
            box(GOLD, (0, 0, 0.13), (0.13, 0.022, 0.026))
            ring(GOLD, (0, 0, 0.19), 0.036, 0.012, (90, 0, 0), (1, 1.35, 1))
        case "bell":
            haft(-0.04, 0.07)
            lathe(GOLD, (0, 0, 0.06), [(0.015, 0), (0.04, 0.02), (0.048, 0.08), (0.07, 0.115)])
            ball(IRON, (0, 0, 0.18), 0.017)


def _ware(name: Ware, colour: Colour) -> None:
    match name:
        case "book":
            for side in (-1, 1):
                with at(0.09, -0.02, 0.035, (-38, 0, 0)), at(turn=(0, -side * 14, 0)):
                    box(colour, (side * 0.055, 0, 0), (0.115, 0.155, 0.012))
                    box(WHITE, (side * 0.05, 0, 0.014), (0.098, 0.138, 0.022))
        case "tome":
            box(WHITE, (0.034, -0.04, 0.06), (0.125, 0.034, 0.16))
            for y in (-0.062, -0.018):
                box(colour, (0.03, y, 0.06), (0.14, 0.012, 0.18))
            ball(GOLD, (0.03, -0.068, 0.06), (0.035, 0.008, 0.045), sides=4)
        case "scroll":
            box(BONE, (0.03, -0.04, 0.02), (0.13, 0.006, 0.18))
            for z in (-0.07, 0.11):
                limb(BONE, (-0.025, -0.04, z), (0.085, -0.04, z), 0.02)
                limb(WOOD, (-0.055, -0.04, z), (0.115, -0.04, z), 0.009)
            ball(RED, (0.05, -0.044, -0.015), (0.018, 0.006, 0.018))
        case "tablet":
            box(STONE, (0.03, -0.04, 0.07), (0.15, 0.03, 0.21), bevel=0.02)
            for z in spread(5, 0.13):
                box(DARK_STONE, (0.03, -0.055, 0.07 + z), (0.1, 0.004, 0.008))
        case "lantern":
            ring(IRON, (0, 0, -0.03), 0.03, 0.006, (90, 0, 0))
            cone(IRON, (0, 0, -0.1), 0.066, 0.05, 6)
            cylinder(WINDOW, (0, 0, -0.2), 0.046, 0.1, 6)
            cylinder(IRON, (0, 0, -0.215), 0.058, 0.018, 6)
            for x, y, _ in around(6, 0.049):
                limb(IRON, (x, y, -0.2), (x, y, -0.1), 0.005)
        case "lyre":
            for side in (-1, 1):
                path = curve(
                    (0, -0.03, 0),
                    (side * 0.15, -0.03, 0.02),
                    (side * 0.03, -0.03, 0.17),
                    (side * 0.09, -0.03, 0.24),
                )
                tube(GOLD, path, (0.024, 0.011))
            limb(WOOD, (-0.075, -0.03, 0.2), (0.075, -0.03, 0.2), 0.009)
            for x in spread(4, 0.06):
                limb(WHITE, (x, -0.03, 0.01), (x, -0.03, 0.2), 0.003)
        case "cup":
            lathe(
                GOLD,
                (0, -0.02, -0.04),
                [(0.04, 0), (0.01, 0.015), (0.01, 0.08), (0.045, 0.11), (0.055, 0.165)],
            )
            cylinder(gloss("#801838"), (0, -0.02, 0.12), 0.047, 0.007)
        case "tankard":
            cylinder(planks(PALE_WOOD, 0.025), (0.05, -0.03, -0.05), 0.046, 0.115)
            ring(IRON, (0.05, -0.03, -0.03), 0.046, 0.006)
            ball(WHITE, (0.05, -0.03, 0.07), (0.052, 0.052, 0.028))
        case "potion":
            ball(glowing(paint_of(colour).colour, 0.6), (0, -0.01, 0.075), 0.052)
            cylinder(gloss("#d0ecf0"), (0, -0.01, 0.12), 0.018, 0.045)
            cylinder(WOOD, (0, -0.01, 0.165), 0.015, 0.02)
        case "purse" | "sack":
            with at(size=1 if name == "purse" else 1.8):
                profile = [
                    (0.03, -0.16),
                    (0.062, -0.135),
                    (0.062, -0.085),
                    (0.016, -0.03),
                    (0.03, 0),
                ]
                lathe(colour if name == "purse" else "#c8a870", (0, 0, 0), profile)
                ring(GOLD if name == "purse" else LEATHER, (0, 0, -0.035), 0.02, 0.007)
        case "scales":
            haft(-0.06, 0.02, GOLD, 0.008)
            limb(GOLD, (-0.1, 0, -0.05), (0.1, 0, -0.06), 0.008)
            for x in (-0.1, 0.1):
                lathe(GOLD, (x, 0, -0.2), [(0.015, 0), (0.04, 0.01), (0.052, 0.026)])
                for edge in (-0.045, 0.045):
                    limb(BRONZE, (x, 0, -0.055), (x + edge, 0, -0.175), 0.003)
        case "basket" | "bucket":
            ring(WOOD, (0, 0, -0.09), 0.085, 0.008, (90, 0, 0))
            weave = planks(STRAW, 0.018, False) if name == "basket" else planks(WOOD, 0.03)
            lathe(weave, (0, 0, -0.2), [(0.065, 0), (0.092, 0.105)])
            if name == "bucket":
                cylinder(gloss("#48a8d8"), (0, 0, -0.1), 0.08, 0.008)
            for n, (x, y, _) in enumerate(around(5, 0.048) if name == "basket" else ()):
                ball((RED, YELLOW, LEAF)[n % 3], (x, y, -0.085), 0.032, sides=8)
        case "amphora":
            profile = [(0.025, 0), (0.075, 0.09), (0.08, 0.15), (0.028, 0.21), (0.04, 0.26)]
            lathe(CLAY, (0.08, -0.04, -0.1), profile)
            ring(DARK_WOOD, (0.08, -0.04, 0.03), 0.076, 0.008)
            ring(CLAY, (0.08, -0.04, 0.09), 0.055, 0.008, (90, 0, 0))
        case "crate":
            box(planks(PALE_WOOD, 0.045, False), (0.135, -0.03, 0.03), (0.23, 0.17, 0.17))
            for x in (0.035, 0.235):
                box(WOOD, (x, -0.03, 0.03), (0.03, 0.18, 0.18))
        case "sheaf":
            for x, y, _ in around(7, 0.055):
                limb(STRAW, (-0.6 * x, -0.6 * y, -0.1), (x, y, 0.18), 0.007)
                limb(YELLOW, (x, y, 0.18), (1.35 * x, 1.35 * y, 0.25), 0.018, 0.01)
        case "bread":
            ball("#d09448", (0.02, -0.02, 0.06), (0.1, 0.05, 0.042))
            for x in spread(3, 0.09):
                ball(BONE, (0.02 + x, -0.025, 0.085), (0.008, 0.036, 0.018), 20, 8)
        case "gem":
            lathe(
                glowing(paint_of(colour).colour, 0.4),
                (0, -0.01, 0.035),
                [(0.002, 0), (0.06, 0.065), (0.036, 0.098)],
                6,
            )
        case "coin":
            cylinder(GOLD, (0, -0.01, 0.075), 0.046, 0.012, turn=(90, 0, 0))
            ring(GOLD, (0, -0.02, 0.075), 0.042, 0.006, (90, 0, 0))
        case "globe":
            ball(colour, (0, -0.01, 0.115), 0.05)
            for turn in ((90, 0, 0), (90, 0, 70), (20, 20, 0)):
                ring(GOLD, (0, -0.01, 0.115), 0.08, 0.006, turn)
