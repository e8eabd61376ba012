"""The green cards of the base game."""

import math
from functools import partial

from tools.studio.kits.buildings import (
    classical,
    fittings,
    forts,
    masonry,
    roman,
    roofs,
)
from tools.studio.kits.creatures import fliers
from tools.studio.kits.nature import air, plants, settings, trees
from tools.studio.kits.people import (
    Arm,
    held,
    person,
    poses,
    someone,
)
from tools.studio.kits.people.looks import (
    BROWN,
    CHESTNUT,
    DARK,
    GINGER,
    GREY,
    RAVEN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, trades
from tools.studio.kits.props.parts import (
    beam,
    frame,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    CHILD,
    EGYPTIAN,
    GREEK,
    OFFERING,
    PEASANT,
    RAISING,
    SAGE,
    SCHOLAR,
    SENATOR,
    SMITH,
    TEAL,
    WINE,
)
from tools.studio.models.armada.scenes.staging import (
    EVENING,
    MOONLIGHT,
    close,
    staged,
)
from tools.studio.paints import (
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    LEAF,
    MARBLE,
    PALE_WOOD,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    bricks,
    gloss,
    glowing,
    metal,
)
from tools.studio.scene import at, background, chance, lamp
from tools.studio.shapes import (
    ball,
    block,
    cylinder,
    dome,
    spread,
    tube,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(places.hall("#489060"))
def apothecary() -> None:
    put(partial(home.table, 1.3, GREEN), y=-0.25)
    put(
        partial(
            person,
            SAGE._replace(
                garment="robe", cloth=WHITE, trim=GREEN, mood="smiling", right=held("sheaf", LEAF)
            ),
            RAISING,
        ),
        -0.15,
        0.12,
        turn=20,
        size=1.1,
    )
    put(parts.mortar, 0.2, -0.35, 0.4, size=1.4)
    for x, colour in ((-0.5, RED), (-0.3, "#38b070")):
        put(partial(goods.bottle, colour), x, -0.38, 0.4, size=0.8)
    beam((0.1, 0.3, 1.25), (1.2, 0.3, 1.25), 0.02)
    for x, colour in ((0.22, LEAF), (0.42, "#9878dc"), (0.62, "#c8c050")):
        put(partial(plants.tuft, colour), x, 0.28, 1.25, (180, 0, 0), 1.6)
        put(partial(plants.bush, colour), x, 0.28, 1.15, (180, 0, 0), (0.3, 0.3, 0.6))
    close(1.4, z=0.18)


@picture(places.hall("#b08850"), GOLDEN, 22)
def scriptorium() -> None:
    put(partial(home.table, 1.2), y=-0.28)
    put(
        partial(
            person,
            EGYPTIAN._replace(collar=GREEN, mood="smiling", right=held("quill", size=1.5)),
            Pose(Arm(0.2, 0.85, -0.25, -10, 20), Arm(0, 0.8, -0.5), nod=4),
        ),
        0,
        0.08,
        turn=15,
        size=1.05,
    )
    put(goods.papyrus, 0, -0.33, 0.42, (14, 0, 0), (1.7, 1.1, 1))
    put(learning.candle, 0.47, -0.2, 0.4, size=1.5)
    put(learning.quill, -0.48, -0.35, 0.4)
    put(goods.scrolls, -0.5, 0.4, 0.4, size=1.2)
    block(WOOD, (-0.5, 0.4, 0), (0.45, 0.45, 0.4))
    close(1.3, z=0.1)


@picture(places.hall("#68986c"))
def workshop() -> None:
    put(trades.workbench, 0.25, 0.3, size=1.25)
    put(partial(trades.gear, 0.34), 0.3, -0.35, 0.34)
    put(partial(trades.gear, 0.19, 0.5, GOLD), 0.75, -0.35, 0.19)
    put(
        partial(
            person,
            SMITH._replace(
                cloth=GREEN,
                hair_colour=RAVEN,
                skin=BROWN,
                mood="smiling",
                right=held("hammer", size=1.2),
            ),
            RAISING,
        ),
        -0.4,
        -0.25,
        turn=50,
    )


@picture(places.hall("#b8d8a8"))
def dispensary() -> None:
    block(WOOD, (0.05, 0.55, 0), (0.9, 0.06, 1.25))
    for z in (0.65, 0.97):
        block(PALE_WOOD, (0.05, 0.45, z), (0.95, 0.22, 0.035))
        for x in spread(4, 0.66):
            put(
                partial(goods.bottle, chance.choice((BLUE, RED, YELLOW, TEAL))),
                x + 0.05,
                0.42,
                z + 0.035,
                size=0.75,
            )
    put(
        partial(
            person,
            SCHOLAR._replace(cloth=WHITE, trim=GREEN, sash=GREEN, left=held("potion", RED, 1.3)),
            OFFERING,
        ),
        -0.42,
        -0.1,
        turn=30,
    )
    put(home.stool, 0.25, -0.2)
    put(
        partial(
            person,
            PEASANT._replace(
                hat="headband", hat_colour=WHITE, mood="hurt", cloth=BLUE, boots=WHITE, right="cup"
            ),
            poses.SIT,
        ),
        0.25,
        -0.25,
        0.08,
        -10,
    )
    cylinder(WOOD, (0.68, -0.1, 0), 0.025, 1.15)
    tube(
        gloss("#208c40"),
        [
            (0.68 + 0.08 * math.cos(n / 2), -0.1 + 0.08 * math.sin(n / 2), 0.15 + n / 42)
            for n in range(39)
        ],
        [0.015, 0.04, 0.035],
    )
    ball(gloss("#208c40"), (0.78, -0.1, 1.08), (0.08, 0.05, 0.045))
    ball(BLACK, (0.8, -0.145, 1.1), 0.014)
    close(1.65, 0.05, -0.05)


@picture(places.vault)
def laboratory() -> None:
    put(partial(home.table, 1.4), y=-0.25)
    put(learning.alembic, 0.25, -0.3, 0.4, size=1.4)
    put(
        partial(
            person,
            SAGE._replace(
                hair="wild",
                beard="moustache",
                hat="goggles",
                mood="surprised",
                garment="robe",
                right=held("potion", "#e050d0", 1.2),
            ),
            RAISING,
        ),
        -0.35,
        0.1,
        turn=25,
        size=1.1,
    )
    put(partial(air.smoke, 0, "#88f078", 0.5), 0.55, -0.3, 0.7, size=0.9)
    put(goods.glassware, -0.4, -0.38, 0.4, size=0.5)
    lamp("#70ff80", (0.3, -0.7, 0.7), 0.6)
    close(1.45, z=0.18)


@picture(places.hall("#38784c"))
def library() -> None:
    put(partial(parts.scroll_rack, 6, 5), y=0.45)
    put(partial(trades.ladder, 1.4), 0.55, -0.1)
    put(
        partial(person, SCHOLAR._replace(right=held("scroll", size=1.3)), poses.READ),
        -0.3,
        -0.3,
        turn=20,
    )
    put(goods.books, 0.2, -0.45)
    close(1.85, z=-0.1)


@picture(settings.mediterranean)
def school() -> None:
    put(partial(frame, 1, 1.1), 0.25, 0.45)
    put(parts.geometry, 0.25, 0.4, 0.72, size=0.9)
    put(
        partial(
            person,
            SAGE._replace(beard="short", hair_colour=GREY, mood="smiling", left="wand"),
            Pose(left=Arm(0.8, 0.3, 0.1, 0, 50)),
        ),
        -0.55,
        0.15,
        turn=25,
    )
    for x, who, pose in (
        (-0.1, CHILD, poses.READ),
        (0.3, CHILD._replace(skin=DARK, hair="afro", hair_colour=RAVEN, cloth=YELLOW), poses.WAVE),
        (
            0.7,
            CHILD._replace(woman=True, hair="braids", hair_colour=GINGER, cloth=RED),
            poses.CHEER,
        ),
    ):
        put(partial(person, who._replace(left="tablet"), pose), x, -0.4, turn=-10, size=0.85)


@picture(settings.mediterranean, pitch=10)
def academy() -> None:
    put(partial(classical.stoa, 2, roof=GREEN, trim=GREEN), 0.2, 0.8)
    put(trees.olive, -0.95, 0.1, size=1.1)
    put(
        partial(
            person,
            SAGE._replace(cloth=RED, left="book"),
            Pose(Arm(0.6, 0.3, 0.7, fingers=2), look=20),
        ),
        -0.2,
        -0.6,
        turn=20,
    )
    put(
        partial(
            person,
            SENATOR._replace(
                cloth=GREEN, trim=WHITE, hair_colour=CHESTNUT, beard="short", age=0, right="scroll"
            ),
            OFFERING,
        ),
        0.35,
        -0.55,
    )
    put(partial(parts.bird, fliers.OWL, True), 0.8, -0.3, 0.5, size=0.8)
    put(partial(masonry.column, 0.5, "ionic", MARBLE, 0.1), 0.8, -0.3)
    close(2.1, -0.1, -0.25)


@picture(settings.forest)
def lodge() -> None:
    block(bricks(MARBLE), (0, 0.2, 0), (1.4, 0.8, 0.9))
    put(partial(roofs.gable, 1, 1.4, 0.6, GREEN, WOOD), 0, 0.2, 0.9, 90)
    put(partial(fittings.door, 0.38, 0.62, colour=GREEN), y=-0.2)
    for x in (-0.48, 0.48):
        put(partial(masonry.column, 0.9), x, -0.35)
        put(lighting.brazier, 1.7 * x, -0.5, size=0.7)
    with at(0, -0.45, 1.1, size=1.3):
        parts.lines(GOLD, (-0.18, -0.2), (0, 0.22), (0.18, -0.2))
        parts.lines(WHITE, (-0.22, 0), (0, -0.2), (0.22, 0))
        ball(GOLD, (0, -0.03, 0.22), 0.045)
    put(
        partial(
            person,
            SAGE._replace(
                garment="robe", hat="hood", hat_colour=GREEN, apron=WHITE, right="lantern"
            ),
        ),
        -0.3,
        -0.75,
        size=0.62,
    )


@picture(settings.mountains, MOONLIGHT, 9)
def observatory() -> None:
    forts.round_tower(0.55, 0.75, MARBLE)
    dome(metal("#40b080"), (0, 0, 0.8), 0.52)
    tube(GOLD, [(0, 0, 0.95), (0.8, -0.2, 1.5)], [0.09, 0.16], 12)
    ball(glowing("#b8e8ff"), (0.79, -0.2, 1.49), 0.13)
    put(learning.armillary, -0.85, -0.3)
    lamp("#ffd8a0", (0, -1.5, 0.8), 1.8)
    with background():
        for x, z, size in ((-0.9, 1.45, 0.18), (-0.5, 1.62, 0.09), (1, 1, 0.1)):
            put(partial(parts.star, glowing("#fff0a0")), x, 0.3, z, size=size)


@picture(places.loggia("#38845c"), EVENING)
def study() -> None:
    put(learning.desk, 0.1, -0.25, size=1.1)
    put(
        partial(
            person,
            SENATOR._replace(
                cloth=GREEN, hat=None, hair="balding", beard="short", extras=("spectacles",)
            ),
            poses.THINK,
        ),
        0,
        0.12,
        turn=15,
        size=1.05,
    )
    put(partial(goods.books, 6), -0.5, -0.1, 0.3)
    put(partial(goods.books, 5), -0.5, -0.1)
    put(learning.shelves, 0.55, 0.6, size=0.9)
    lamp("#ffc870", (-0.1, -0.6, 0.9), 0.9)
    close(1.45, 0.05, 0.05)


@picture(places.city, pitch=14, fill=1.02)
def university() -> None:
    put(partial(classical.stoa, 2.4, roof=GREEN, trim=GREEN), y=0.7)
    put(partial(classical.tholos, 0.5, roof=GREEN, trim=GREEN, domed=True), 0, 0.7, 0.9, size=0.7)
    put(partial(roman.portico, 1, 0.85, GREEN, GREEN), y=0.25)
    put(learning.lectern, 0.1, -0.7)
    put(partial(learning.open_book, GREEN), 0.1, -0.75, 0.6, (50, 0, 0), 1.9)
    for x in (-0.9, -0.55, 0.75, 1.1):
        put(
            partial(
                person,
                someone(
                    GREEK._replace(garment="robe", hat="laurel", right="scroll"), (GREEN, WINE)
                ),
                poses.CHEER,
            ),
            x,
            -0.55,
            size=0.65,
        )


@picture(places.loggia(GREEN))
def any_green() -> None:
    put(partial(trades.gear, 0.26), -0.35, 0, 0.26)
    put(partial(parts.thing, held("tablet", size=2.6)), 0.05, 0.2, 0.1)
    put(partial(parts.thing, held("compasses", size=2)), 0.42, -0.05, 0.5, (0, 180, 0))
    put(goods.papyrus, 0, -0.3)
