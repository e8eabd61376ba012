"""The leaders who measured, carved, built and sang."""

from functools import partial

from tools.studio.kits.buildings import (
    masonry,
)
from tools.studio.kits.creatures import fliers
from tools.studio.kits.nature import settings, water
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
    GREY,
    OLIVE,
    RAVEN,
    SNOW,
    TAN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning
from tools.studio.kits.props.parts import (
    PAPER,
    SIDES,
    SOUTH,
    disc,
    frame,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    GREEK,
    OFFERING,
    SAGE,
    SHOWING,
    TEAL,
    WOMAN,
)
from tools.studio.models.armada.scenes.staging import (
    MOONLIGHT,
    portrayed,
    sitter,
)
from tools.studio.paints import (
    BLUE,
    BONE,
    GOLD,
    GREEN,
    LEATHER,
    MARBLE,
    PLASTER,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    gloss,
)
from tools.studio.scene import ORIGIN, at, lamp
from tools.studio.shapes import (
    around,
    ball,
    box,
    cone,
    lathe,
    plate,
    ring,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(portrayed, SHEETS)

_THINKER = GREEK._replace(garment="toga", trim=WHITE, skin=FAIR)


@picture(places.waterfront)
def archimedes() -> None:
    sitter(
        _THINKER._replace(
            hair="wild",
            hair_colour=SNOW,
            beard="full",
            age=0.8,
            eyes="big",
            nose="round",
            brows="bushy",
            mood="surprised",
            cloth=GREEN,
        ),
        Pose(Arm(0.45, 0.5, 0.5, fingers=2)),
    )
    put(parts.screw, 0.35, 0.3, 0.2, (0, 20, 0), 0.98)
    put(partial(water.foam, 0, 0.25), 0.42, 0.2, 0.25)


@picture(settings.mediterranean, mirrored=True)
def aristotle() -> None:
    sitter(
        _THINKER._replace(
            hair="short",
            hair_colour=CHESTNUT,
            beard="short",
            age=0.5,
            jaw="square",
            eyes="narrow",
            nose="straight",
            cloth=BLUE,
            right=held("tome", GREEN),
        ),
        SHOWING,
    )
    put(partial(goods.books, 6), 0.6, 0.3, size=1.7)
    put(partial(parts.bird, fliers.OWL, True), 0.6, 0.3, 0.72, -15, 1.1)


@picture(places.hall("#b88848"))
def euclid() -> None:
    sitter(
        _THINKER._replace(
            hair="bowl",
            skin=OLIVE,
            beard="long",
            hair_colour=GREY,
            jaw="long",
            nose="hooked",
            age=0.6,
            cloth=RED,
            right=held("compasses", size=0.9),
        ),
        Pose(Arm(0.45, 0.55, -0.3, 5, 15)),
    )
    put(partial(frame, 0.8, 1.3), 0.55, 0.55)
    put(parts.geometry, 0.58, 0.48, 1.1, size=0.95)


@picture(places.city, MOONLIGHT)
def hypatia() -> None:
    sitter(
        WOMAN._replace(
            skin=TAN,
            hair_colour=AUBURN,
            hat="headband",
            hat_colour=WHITE,
            cloth=GREEN,
            trim=WHITE,
            nose="straight",
            brows="plain",
            extras=("freckles",),
            mood="smiling",
        ),
        Pose(left=Arm(0.85, 0.35, -0.2, fingers=1), look=10),
    )
    with at(0.52, -0.1, 1.1, -12):
        disc("#20386c", ORIGIN, 0.36, 0.03)
        for z, radius in ((0, 0.36), (0.08, 0.2), (0, 0.06), (0.42, 0.05)):
            ring(GOLD, (0, -0.02, z), radius, 0.022, SOUTH)
        parts.lines(GOLD, (-0.3, -0.2), (0.3, 0.2))
        for x, z, _ in around(12, 0.29):
            put(partial(parts.star, GOLD), x, -0.02, z, size=0.04)
    lamp("#ffe0c0", (0, -1.5, 1.4), 2.3)


@picture(places.hall("#385888"), mirrored=True)
def phidias() -> None:
    sitter(
        _THINKER._replace(
            garment="tunic",
            build="strong",
            hair="bald",
            beard="curled",
            hair_colour=GREY,
            nose="broad",
            brows="bushy",
            age=0.6,
            skin=TAN,
            apron=LEATHER,
            mood="stern",
            right="mallet",
        ),
        SHOWING,
        -0.18,
    )
    put(partial(home.throne, GOLD, GOLD), 0.68, 0.95, turn=-10, size=1.4)
    put(
        partial(
            parts.statue,
            SAGE._replace(hat="laurel", hair="wavy", right="sceptre"),
            poses.SIT,
            BONE,
            GOLD,
        ),
        0.68,
        0.85,
        0.35,
        -10,
        1.45,
    )


@picture(places.hall("#685890"), GOLDEN)
def plato() -> None:
    sitter(
        _THINKER._replace(
            build="strong",
            hair="balding",
            hair_colour=SNOW,
            beard="long",
            age=0.9,
            jaw="heavy",
            eyes="sleepy",
            nose="straight",
            cloth="#d86840",
        ),
        Pose(Arm(0.25, 0.6, 0.45, fingers=2)),
    )
    box(gloss(TEAL), (0.75, 0.2, 1.05), 0.28, (30, 30, 20))
    cone(gloss(RED), (0.42, 0.1, 1.3), 0.22, 0.34, 3, (15, 10, 20))
    lathe(GOLD, (0.7, 0.1, 0.55), [(0.001, -0.22), (0.21, 0), (0.001, 0.22)], 4, (10, 15, 25))


@picture(settings.mediterranean)
def praxiteles() -> None:
    sitter(
        _THINKER._replace(
            garment="tunic",
            build="slim",
            hair="curly",
            hair_colour=RAVEN,
            hat="headband",
            hat_colour=RED,
            beard="goatee",
            jaw="pointed",
            eyes="almond",
            mood="smiling",
            cloth=TEAL,
            apron=PLASTER,
            right="hammer",
        ),
        SHOWING,
    )
    ball(MARBLE, (0.6, 0.4, 0.2), (0.36, 0.3, 0.4), sides=6, jitter=0.04)
    put(partial(parts.statue, WOMAN, poses.THINK), 0.6, 0.4, 0.15, -15, 1.45)


@picture(settings.desert, MOONLIGHT, True)
def ptolemy() -> None:
    sitter(
        _THINKER._replace(
            garment="robe",
            hat="fur",
            hat_colour=BLUE,
            skin=BROWN,
            beard="braided",
            hair_colour=GREY,
            nose="long",
            age=0.5,
            cloth=BLUE,
            trim=GOLD,
            right="tablet",
        ),
        SHOWING,
    )
    put(learning.armillary, 0.55, 0.3, 0.1, size=2.1)
    lamp("#ffe0c0", (0.2, -1.5, 1.4), 2.5)


@picture(settings.coast)
def pythagoras() -> None:
    sitter(
        _THINKER._replace(
            hat="headband",
            hat_colour=GOLD,
            hair="long",
            hair_colour=RAVEN,
            beard="long",
            brows="thick",
            nose="hooked",
            mood="serene",
            skin=TAN,
            trim=GOLD,
        ),
        OFFERING,
    )
    with at(0.42, 0.2, 1.05, size=0.9):
        plate(PURPLE, ORIGIN, [(0, 0), (0.36, 0), (0, 0.27)], 0.08)
        plate(RED, ORIGIN, [(0, 0), (0, -0.36), (0.36, -0.36), (0.36, 0)], 0.06)
        plate(YELLOW, ORIGIN, [(0, 0), (0, 0.27), (-0.27, 0.27), (-0.27, 0)], 0.06)
        plate(GREEN, ORIGIN, [(0.36, 0), (0.63, 0.36), (0.27, 0.63), (0, 0.27)], 0.06)


@picture(settings.coast, GOLDEN, True)
def sappho() -> None:
    sitter(
        WOMAN._replace(
            skin=OLIVE,
            hair="curly",
            hat="laurel",
            jaw="round",
            mood="serene",
            blush=0.8,
            cloth="#9868d0",
            trim=WHITE,
            extras=("earrings",),
        ),
        Pose(Arm(-0.7, 0.7, -0.3, fingers=1), Arm(0.7, 0.4, -0.55), tilt=10),
    )
    put(home.lyre, 0.42, -0.2, 0.42, (0, 12, -10), 2)


@picture(places.city)
def vitruvius() -> None:
    sitter(
        _THINKER._replace(
            hair="swept",
            hair_colour=GREY,
            jaw="oval",
            nose="long",
            age=0.5,
            eyes="almond",
            beard="stubble",
            cloth=WHITE,
            trim=RED,
            right="quill",
        ),
        SHOWING,
    )
    with at(0.53, 0.3, 1.05):
        parts.board(PAPER, 0.8, 0.85)
        ring(WOOD, (0, -0.03, 0), 0.36, 0.012, SOUTH)
        ball(WOOD, (0, -0.03, 0.23), (0.06, 0.01, 0.07))
        parts.lines(WOOD, (0, 0.2), (0, -0.05))
        for side in SIDES:
            parts.lines(WOOD, (0.33 * side, 0.12), (0, 0.12), (0.28 * side, 0.24))
            parts.lines(WOOD, (0.05 * side, -0.35), (0, -0.05), (0.2 * side, -0.29))
    put(partial(masonry.column, 0.6, "ionic", MARBLE, 0.14), 0.53, 0.3)
