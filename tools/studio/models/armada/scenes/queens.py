"""The queens of Egypt and the East."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    barbarian,
    masonry,
    roman,
)
from tools.studio.kits.creatures import beasts, fliers, serpents
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import plants, settings, water
from tools.studio.kits.people import (
    Arm,
    held,
    poses,
)
from tools.studio.kits.people.looks import (
    BLOND,
    BROWN,
    EBONY,
    FAIR,
    GINGER,
    OLIVE,
    PALE,
    TAN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods
from tools.studio.kits.props.parts import (
    beam,
    bowl,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    OFFERING,
    SHOWING,
    TEAL,
    WOMAN,
)
from tools.studio.models.armada.scenes.staging import (
    EVENING,
    MOONLIGHT,
    portrayed,
    sitter,
)
from tools.studio.paints import (
    BLUE,
    BRONZE,
    GOLD,
    LEAF,
    PURPLE,
    RED,
    SANDSTONE,
    STRAW,
    WHITE,
    glowing,
)
from tools.studio.scene import at, lamp
from tools.studio.shapes import (
    around,
    ball,
    curve,
    spread,
    tube,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(portrayed, SHEETS)

_QUEEN = WOMAN._replace(trim=GOLD, necklace=GOLD, extras=("earrings",))


@picture(settings.meadow)
def amytis() -> None:
    sitter(
        _QUEEN._replace(
            skin=TAN,
            jaw="round",
            eyes="big",
            hair="wavy",
            hat="flowers",
            cloth="#e870a0",
            mood="smiling",
            left=held("basket"),
        ),
        OFFERING,
        -0.4,
    )
    for n in range(4):
        with at(0.75, 1.5, 0.42 * n):
            masonry.arcade(1.6 - 0.32 * n, 5 - n, 0.42, 0.9 - 0.15 * n, SANDSTONE)
            for x in spread(5 - n, 1.5 - 0.32 * n):
                put(partial(plants.bush, LEAF, "#f878b0"), x, 0.07 * n - 0.45, 0.36, size=0.55)
    put(partial(water.cascade, 1.3, 0.14), 0.75, 1.05)


@picture(settings.desert, GOLDEN, True)
def bilkis() -> None:
    sitter(
        _QUEEN._replace(
            skin=EBONY,
            hair="braids",
            hat="crown",
            cloth=TEAL,
            collar=GOLD,
            nose="broad",
            mood="smiling",
            right=held("gem", RED),
        ),
        SHOWING,
    )
    put(
        partial(beast, beasts.CAMEL._replace(blanket=RED, load=goods.chest)),
        0.75,
        1,
        turn=-30,
        size=1.2,
    )


@picture(places.loggia(TEAL), GOLDEN)
def cleopatra() -> None:
    sitter(
        _QUEEN._replace(
            skin=TAN,
            hair="egyptian",
            hat="uraeus",
            eyes="kohl",
            nose="long",
            jaw="pointed",
            mood="sly",
            collar=TEAL,
            necklace=None,
        ),
        poses.PROUD,
    )
    put(partial(bowl, STRAW, 0.36, 0.45), 0.55, 0.2)
    put(partial(serpents.serpent, serpents.SNAKE._replace(hood=GOLD)), 0.55, 0.2, 0.35, -20, 1.05)


@picture(settings.coast)
def hatshepsut() -> None:
    sitter(
        _QUEEN._replace(
            skin=BROWN,
            hat="nemes",
            hat_colour=RED,
            beard="pharaoh",
            eyes="kohl",
            jaw="round",
            collar=GOLD,
            necklace=None,
            extras=(),
            mood="smiling",
            right="ankh",
        ),
        SHOWING,
    )
    put(ships.reed_boat, 0.72, 1.2, 0.15, -25, 0.9)
    put(goods.amphora, 0.45, 0.3, size=1.2)


@picture(places.egypt, mirrored=True)
def nefertiti() -> None:
    sitter(
        _QUEEN._replace(
            skin=OLIVE,
            hat="nefertiti",
            hair="bald",
            eyes="kohl",
            nose="straight",
            collar=RED,
            necklace=None,
        ),
        OFFERING,
    )
    ball(glowing("#ffa830", 1), (0.58, 0.8, 1.5), (0.28, 0.05, 0.28))
    for x, z, _ in around(7, 0.85, 235, 70):
        beam((0.58, 0.82, 1.5), (0.58 + x, 0.82, 1.5 + z), 0.014, GOLD)
        ball(GOLD, (0.58 + x, 0.82, 1.5 + z), 0.04)


@picture(places.barrens, GOLDEN, True)
def semiramis() -> None:
    sitter(
        _QUEEN._replace(
            hat="mural",
            hair="long",
            skin=OLIVE,
            jaw="square",
            brows="thick",
            garment="lamellar",
            metal=BRONZE,
            cloth=BLUE,
            cloak=BLUE,
            mood="stern",
            right="spear",
        )
    )
    put(partial(beast, beasts.LION), 0.65, 0.75, turn=-20, size=1.35)
    put(parts.dove, 0.6, 0.5, 1.35, -20, 0.9)


@picture(settings.mountains)
def tomyris() -> None:
    sitter(
        _QUEEN._replace(
            skin=FAIR,
            hat="phrygian",
            hat_colour=RED,
            hair="braids",
            hair_colour=GINGER,
            eyes="narrow",
            extras=("warpaint",),
            garment="leather",
            cloth=RED,
            mantle="#c8b090",
            mood="angry",
            left=held("bow", size=0.9),
        ),
        Pose(left=Arm(0.4, 0.6, -0.2, 0, 0, 50)),
        -0.42,
    )
    put(barbarian.hut, 0.85, 1.8, size=(1.2, 1.2, 0.85))
    put(partial(parts.bird, fliers.HAWK), 0.62, 0.4, 1.3, -25, 0.95)


@picture(settings.desert, EVENING)
def zenobia() -> None:
    sitter(
        _QUEEN._replace(
            skin=BROWN,
            hat="radiate",
            hair="wavy",
            nose="hooked",
            garment="cuirass",
            metal=GOLD,
            cloth=PURPLE,
            cloak=PURPLE,
            right="sword",
        ),
        Pose(Arm(0.4, 0.55, -0.45, 5, 14)),
    )
    put(partial(roman.triumphal_arch, stone=SANDSTONE), 0.8, 1.6, turn=-15, size=1.1)
    lamp("#ffe0c0", (0.2, -1.5, 1.4), 1.8)


@picture(places.waterfront, MOONLIGHT, True)
def berenice() -> None:
    sitter(
        _QUEEN._replace(
            skin=PALE,
            hair="long",
            hair_colour=BLOND,
            hat="circlet",
            eyes="big",
            iris=BLUE,
            jaw="pointed",
            cloth=BLUE,
            mood="smiling",
            right="shears",
        ),
        SHOWING,
    )
    for n in range(3):
        lock = curve(
            (0.3, 0.5, 1.65),
            (1.1, 0.5, 1.6 - 0.1 * n),
            (0.1 + 0.15 * n, 0.5, 1),
            (0.55 + 0.18 * n, 0.5, 0.7),
            steps=12,
        )
        tube(glowing("#ffd060", 0.9), lock, [0.02, 0.045, 0.008])
        for x, _, z in lock[4 * n :: 8]:
            put(partial(parts.star, glowing(WHITE, 2)), x, 0.4, z, size=0.11)
    lamp("#ffe0c0", (0, -1.5, 1.4), 2.2)
