"""The kings of Egypt and the East, and the leaders that players add."""

from functools import partial

from tools.studio.kits.buildings import (
    classical,
    egyptian,
    masonry,
)
from tools.studio.kits.creatures import beasts
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import settings, trees
from tools.studio.kits.people import (
    Arm,
    held,
    poses,
)
from tools.studio.kits.people.looks import (
    AUBURN,
    BROWN,
    CHESTNUT,
    FAIR,
    GINGER,
    GREY,
    OLIVE,
    SNOW,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, trades
from tools.studio.kits.props.parts import (
    SIDES,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    EGYPTIAN,
    GREEK,
    OFFERING,
    SENATOR,
    SHOWING,
    WINE,
)
from tools.studio.models.armada.scenes.staging import (
    portrayed,
    sitter,
)
from tools.studio.paints import (
    BLUE,
    GOLD,
    GREEN,
    MARBLE,
    PURPLE,
    RED,
    SAND,
    SANDSTONE,
    WHITE,
    bricks,
)
from tools.studio.scene import ORIGIN
from tools.studio.shapes import (
    arch,
    ball,
    block,
    box,
    cylinder,
    plate,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(portrayed, SHEETS)

_KING = GREEK._replace(
    garment="robe", trim=GOLD, belt=GOLD, skin=OLIVE, necklace=GOLD, brows="thick"
)


@picture(places.hall(WINE), mirrored=True)
def croesus() -> None:
    sitter(
        _KING._replace(
            build="stout",
            jaw="heavy",
            nose="round",
            hat="crown",
            beard="full",
            hair_colour=CHESTNUT,
            cloth=GREEN,
            mantle=WHITE,
            mood="laughing",
            right=held("coin", size=1.2),
        ),
        SHOWING,
    )
    put(parts.heap, 0.65, 0.6, size=(1.6, 1.6, 2.4))
    put(partial(goods.chest, True), 0.62, 0.6, 0.5, -15, 1.3)


@picture(places.barrens)
def darius() -> None:
    sitter(
        _KING._replace(
            hat="persian",
            hair="curly",
            beard="curled",
            nose="hooked",
            eyes="almond",
            jaw="long",
            cloth=WINE,
            mood="stern",
            right="sceptre",
        ),
        SHOWING,
    )
    for x in (0.4, 0.95):
        put(partial(masonry.column, 1.15, "ionic", SANDSTONE, 0.12), x, 1)
    block(SANDSTONE, (0.68, 1, 1.12), (0.95, 0.4, 0.07))
    put(partial(beast, beasts.OX._replace(coat=GOLD)), 0.7, 1, 1.19, -60, 0.7)


@picture(settings.desert, mirrored=True)
def hammurabi() -> None:
    sitter(
        _KING._replace(
            hat="mesopotamian",
            beard="square",
            hair="wavy",
            nose="broad",
            age=0.5,
            skin=BROWN,
            cloth=WHITE,
            sash=BLUE,
            mood="stern",
        ),
        OFFERING,
    )
    plate("#40404c", (0.6, 0.4, 0), arch(0.66, 1.75), 0.25)
    for z in spread(7, 0.8):
        for x in (0.47, 0.73):
            box(SAND, (x, 0.27, 0.7 + z), (0.2, 0.02, 0.025))
    put(trades.scales, 0.6, 0.25, 1.22, size=(0.65, 0.3, 0.65))


@picture(places.waterfront, mirrored=True)
def hiram() -> None:
    sitter(
        _KING._replace(
            hat="phrygian",
            hat_colour=PURPLE,
            cloth=PURPLE,
            beard="long",
            hair_colour=AUBURN,
            eyes="sleepy",
            nose="straight",
            mood="smiling",
        ),
        OFFERING,
    )
    put(goods.logs, 0.7, 0.5, 0.1, size=1.7)
    put(partial(goods.cloth_rolls, (PURPLE, WINE)), 0.45, 0.1, 0.2, size=0.8)
    put(partial(trees.trunk, 1.7, 0.08), 0.8, 1.5)
    for n in range(4):
        trees.foliage(
            "#2c6c50", (0.8 + 0.12 * (-1) ** n, 1.5, 1 + 0.24 * n), 0.5 - 0.09 * n, flat=0.25
        )


@picture(settings.desert)
def imhotep() -> None:
    sitter(
        EGYPTIAN._replace(
            garment="robe",
            brows="thin",
            sash=WHITE,
            jaw="long",
            ears="big",
            age=0.45,
            eyes="almond",
            collar=GOLD,
            right="scroll",
        ),
        SHOWING,
    )
    for n in range(6):
        block(
            bricks("#f0d8a0", 0.14), (0.7, 1.8, 0.27 * n), (1.9 - 0.3 * n, 1.9 - 0.3 * n, 0.27), 20
        )


@picture(places.hall("#285c54"))
def midas() -> None:
    sitter(
        _KING._replace(
            skin=FAIR,
            hat="crown",
            hair="bob",
            hair_colour=GINGER,
            beard="goatee",
            nose="long",
            eyes="big",
            mood="surprised",
            cloth=GOLD,
            trim=RED,
            gloves=GOLD,
            on_head=_asses_ears,
        ),
        Pose(left=Arm(0.9, 0.3, 0, fingers=2), look=12),
    )
    put(partial(cylinder, GOLD, ORIGIN, 0.06, 1), 0.65, 0.3)
    for x, z in ((0.65, 1.35), (0.45, 1.08), (0.88, 1.1)):
        ball(GOLD, (x, 0.3, z), 0.26, sides=7, jitter=0.03)
    put(parts.heap, 0.65, 0.3, 0.1, size=1.2)


def _asses_ears() -> None:
    for side in SIDES:
        ball("#988880", (1.25 * side, 0, 0.75), (0.25, 0.18, 0.8), (0, 35 * side, 0))
        ball("#e8a8a0", (1.25 * side, -0.1, 0.75), (0.14, 0.12, 0.6), (0, 35 * side, 0))


@picture(settings.desert, GOLDEN)
def nebuchadnezzar() -> None:
    sitter(
        _KING._replace(
            build="strong",
            hat="mesopotamian",
            hat_colour=RED,
            hair="wavy",
            beard="curled",
            hair_colour=GREY,
            brows="bushy",
            jaw="square",
            nose="hooked",
            cloth=RED,
            mood="angry",
        ),
        poses.PROUD,
        -0.4,
    )
    put(egyptian.blue_gate, 0.55, 1.5, turn=-10, size=1.25)


@picture(places.egypt)
def ramses() -> None:
    sitter(
        EGYPTIAN._replace(
            build="strong",
            hat="nemes",
            beard="pharaoh",
            nose="hooked",
            jaw="square",
            mood="stern",
            right="sceptre",
        ),
        SHOWING,
    )
    put(egyptian.obelisk, 0.75, 0.9, size=1.3)
    put(egyptian.pylon, 1, 2.3)


@picture(places.city)
def solomon() -> None:
    sitter(
        _KING._replace(
            hat="crown",
            hair="long",
            hair_colour=SNOW,
            beard="long",
            age=0.8,
            eyes="sleepy",
            brows="bushy",
            nose="long",
            cloth=BLUE,
            cloak=WHITE,
            left=held("scales", size=1.5),
        ),
        Pose(left=Arm(0.85, 0.45, 0.3)),
    )
    put(partial(classical.temple, roof=BLUE, trim=GOLD), 1, 3, size=0.9)


@picture(places.loggia(WINE))
def any_white() -> None:
    sitter(
        SENATOR._replace(
            trim=GOLD, hair_colour=CHESTNUT, age=0, nose="straight", cloak=WINE, right="sceptre"
        ),
        SHOWING,
    )
    put(home.throne, 0.65, 0.8, turn=-15, size=1.4)


@picture(places.hall(BLUE))
def any_leader() -> None:
    masonry.column(0.45, "ionic", MARBLE, 0.25)
    put(partial(parts.bust, SENATOR), z=0.42, turn=12, size=2.05)
