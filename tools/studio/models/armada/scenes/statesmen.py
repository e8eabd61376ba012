"""The leaders who led Greece, Rome and Carthage."""

from functools import partial

from tools.studio.kits.buildings import (
    classical,
    fittings,
    masonry,
    roman,
    roofs,
)
from tools.studio.kits.creatures import beasts, fliers
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import air, land, plants, settings, trees
from tools.studio.kits.people import (
    Arm,
    held,
    person,
    poses,
)
from tools.studio.kits.people.looks import (
    AUBURN,
    BLOND,
    BROWN,
    CHESTNUT,
    FAIR,
    GINGER,
    GREY,
    OLIVE,
    PALE,
    SNOW,
    TAN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, war
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    GREEK,
    HOPLITE,
    OFFERING,
    SAGE,
    SHOWING,
    TEAL,
    WINE,
    WOMAN,
)
from tools.studio.models.armada.scenes.staging import (
    EVENING,
    portrayed,
    sitter,
)
from tools.studio.paints import (
    BLACK,
    BLUE,
    BRONZE,
    GOLD,
    GREEN,
    MARBLE,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    plain,
)
from tools.studio.scene import ORIGIN, at, lamp
from tools.studio.shapes import (
    around,
    ball,
    block,
    cylinder,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(portrayed, SHEETS)

_GENERAL = HOPLITE._replace(hat=None, right=None, left=None, cloak=RED)
_ROMAN = GREEK._replace(garment="toga", trim=PURPLE, skin=FAIR, hat="laurel", hat_colour=GOLD)


@picture(places.barrens)
def alexander() -> None:
    sitter(
        _GENERAL._replace(
            build="average",
            skin=FAIR,
            hair="curly",
            hat="headband",
            hat_colour=WHITE,
            brows="thick",
            hair_colour=BLOND,
            iris=BLUE,
            nose="straight",
            jaw="square",
            metal=GOLD,
            cloth=WHITE,
            cloak=PURPLE,
            mood="smiling",
            right="sword",
        ),
        SHOWING,
    )
    put(
        partial(beast, beasts.HORSE._replace(coat=plain("#383040"), blanket=PURPLE)),
        0.72,
        0.9,
        turn=-25,
        size=1.45,
    )


@picture(places.city, mirrored=True)
def caesar() -> None:
    sitter(
        _GENERAL._replace(
            skin=FAIR,
            hair="balding",
            hair_colour=GREY,
            hat="laurel",
            jaw="long",
            nose="hooked",
            age=0.6,
            eyes="narrow",
            metal=STEEL,
        ),
        poses.PROUD,
    )
    cylinder(WOOD, (0.6, 0.4, 0), 0.025, 1.3)
    block(RED, (0.6, 0.36, 0.55), (0.55, 0.03, 0.55))
    put(partial(parts.wreath, GOLD), 0.6, 0.33, 0.83, size=1.2)
    put(partial(parts.bird, fliers.EAGLE), 0.6, 0.4, 1.15, -10, 0.7)


@picture(places.hall("#483060"))
def caligula() -> None:
    sitter(
        _ROMAN._replace(
            build="slim",
            skin=PALE,
            hair="bowl",
            hair_colour=CHESTNUT,
            jaw="pointed",
            ears="big",
            eyes="big",
            mood="sly",
            cloth=BLACK,
            trim=GOLD,
            right="cup",
        ),
        SHOWING,
    )
    put(
        partial(beast, beasts.HORSE._replace(coat=plain(WHITE), blanket=PURPLE)),
        0.7,
        0.9,
        turn=-15,
        size=1.4,
    )
    put(partial(parts.wreath, GOLD), 0.55, 0.25, 0.75, (-20, 0, 0), 1.5)


@picture(settings.mediterranean)
def diocletian() -> None:
    sitter(
        _ROMAN._replace(
            build="strong",
            skin=TAN,
            hat="radiate",
            beard="stubble",
            hair_colour=GREY,
            jaw="heavy",
            nose="broad",
            age=0.7,
            brows="thick",
            cloth=PURPLE,
            trim=GOLD,
            mood="smiling",
        ),
        poses.PROUD,
        -0.35,
    )
    put(roman.fort, 0.9, 2.6)
    for x, y, z in ((0.42, 0.1, 0.4), (0.8, 0.15, 0.38), (0.62, 0.25, 0.66)):
        ball("#b8dc78", (x, y, z), 0.17)
        for dx, dy, angle in around(5, 0.11):
            ball("#68ac50", (x + dx, y + dy, z - 0.05), (0.09, 0.15, 0.16), (0, 25, angle), 8)
    put(goods.crate, 0.62, 0.2, size=(2, 1.4, 0.8))


@picture(settings.north)
def hannibal() -> None:
    sitter(
        _GENERAL._replace(
            skin=BROWN,
            hair="curly",
            beard="short",
            extras=("patch",),
            nose="broad",
            brows="thick",
            cloth=WINE,
            cloak=WINE,
            mantle="#d8c8a8",
        ),
        poses.PROUD,
        -0.42,
    )
    put(partial(beast, beasts.ELEPHANT._replace(blanket=WINE)), 0.7, 1.3, turn=-18, size=1.25)


@picture(places.city, GOLDEN, True)
def justinian() -> None:
    sitter(
        _ROMAN._replace(
            garment="robe",
            hat="crown",
            hair="bowl",
            beard="moustache",
            eyes="big",
            brows="thick",
            nose="long",
            skin=OLIVE,
            cloth=PURPLE,
            collar=GOLD,
            trim=GOLD,
            right=held("tome", RED, 1.1),
        ),
        SHOWING,
    )
    with at(0.8, 1.8):
        block("#e09878", ORIGIN, (1.1, 1, 1))
        for x in spread(4, 0.75):
            put(partial(fittings.window, shape="arched"), x, -0.5, 0.7)
        put(partial(roofs.cupola, 0.52, GOLD), z=1)
        for x in (-0.45, 0.45):
            cylinder("#e09878", (x, -0.6, 0), 0.32, 0.45)
            put(partial(roofs.cupola, 0.32, SLATE), x, -0.6, 0.45)


@picture(settings.mountains, GOLDEN)
def leonidas() -> None:
    sitter(
        _GENERAL._replace(hat="corinthian", beard="full", mood="angry", skin=OLIVE, right="spear"),
        poses.STAND._replace(shout=1, wind=1),
        -0.2,
    )
    put(partial(war.shield, BRONZE), 0.42, -0.3, 0.62, -12, 2.4)
    put(partial(parts.star, RED, 8), 0.41, -0.38, 0.62, -12, 0.36)
    for x in (0.55, 0.75, 0.95):
        put(war.spear, x, 0.6, 0, (0, 8, 0), 1.6)


@picture(places.loggia("#c87838"), mirrored=True)
def maecenas() -> None:
    sitter(
        _ROMAN._replace(
            hat=None,
            build="stout",
            hair="balding",
            hair_colour=CHESTNUT,
            eyes="sleepy",
            jaw="round",
            nose="round",
            age=0.45,
            mood="smiling",
            cloth=TEAL,
            trim=GOLD,
            right=held("purse", RED),
        ),
        Pose(Arm(0, 0.7, 0)),
    )
    put(partial(masonry.column, 0.6, "corinthian", MARBLE, 0.15), 0.62, 0.4)
    put(partial(parts.bust, SAGE._replace(hat="laurel")), 0.62, 0.4, 0.6, -15, 1.4)


@picture(places.night_city, EVENING)
def nero() -> None:
    sitter(
        _ROMAN._replace(
            build="stout",
            hair="curly",
            hair_colour=GINGER,
            beard="chops",
            jaw="heavy",
            blush=1,
            mood="laughing",
            cloth=RED,
            trim=GOLD,
            left=held("lyre", size=1.2),
        ),
        OFFERING,
    )
    put(classical.temple, 0.9, 2, size=0.75)
    for x, y, z, size in ((0.55, 1.6, 0.8, 1.7), (1.15, 1.6, 0.7, 2.3), (-1.1, 1.5, 0, 2.6)):
        put(air.fire, x, y, z, size=size)
    lamp("#ffa860", (0.5, -1, 1.3), 2)


@picture(settings.mediterranean)
def pericles() -> None:
    sitter(
        GREEK._replace(
            garment="toga",
            hat="corinthian",
            metal=GOLD,
            beard="curled",
            hair_colour=CHESTNUT,
            nose="straight",
            eyes="almond",
            skin=FAIR,
        ),
        poses.SPEAK,
    )
    put(partial(land.cliff, 1.8, 0.55, "#c8b090"), 0.95, 2)
    put(partial(classical.temple, 1.7, 1.4), 0.85, 1.9, 0.55, -15, 0.72)


@picture(settings.meadow, GOLDEN, True)
def varro() -> None:
    sitter(
        _ROMAN._replace(
            hat="straw",
            hat_colour=None,
            hair_colour=SNOW,
            age=0.9,
            jaw="square",
            nose="round",
            ears="big",
            brows="bushy",
            mood="smiling",
            trim=YELLOW,
            right="scroll",
        ),
        SHOWING,
    )
    put(plants.wheat, 0.6, 0.2, size=(1, 0.7, 1.3))
    put(partial(beast, beasts.OX), 0.75, 1.1, turn=-25, size=1.4)


@picture(settings.coast)
def xenophon() -> None:
    sitter(
        _GENERAL._replace(
            garment="leather",
            cloth=YELLOW,
            cloak=GREEN,
            hair="swept",
            hair_colour=AUBURN,
            beard="short",
            extras=("scar",),
            jaw="long",
            nose="long",
            mood="laughing",
            right="scroll",
        ),
        Pose(SHOWING.right, Arm(0.95, 0.2, 0.2, fingers=2), look=12, wind=1),
    )
    for x, y in ((0.5, 1.2), (0.85, 1), (1.15, 1.4)):
        put(partial(person, HOPLITE._replace(mood="laughing"), poses.CHEER), x, y, size=0.85)


@picture(places.loggia("#d87890"))
def aspasia() -> None:
    sitter(
        WOMAN._replace(
            skin=FAIR,
            hat="veil",
            hat_colour=YELLOW,
            hair="wavy",
            hair_colour=CHESTNUT,
            nose="straight",
            iris=GREEN,
            mood="smiling",
            cloth=WHITE,
            trim=GOLD,
            necklace=GOLD,
            right="scroll",
        ),
        Pose(SHOWING.right, Arm(0.9, 0.3, -0.1, fingers=1)),
    )
    put(parts.dove, 0.58, 0, 1.1, -20, 1.3)
    put(trees.olive, 0.8, 1.2, size=0.8)
