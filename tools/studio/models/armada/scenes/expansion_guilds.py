"""The purple cards that come with Leaders and Cities."""

from functools import partial

from tools.studio.kits.buildings import (
    classical,
)
from tools.studio.kits.people import (
    Arm,
    held,
    person,
    poses,
)
from tools.studio.kits.people.looks import (
    BROWN,
    DARK,
    FAIR,
    OLIVE,
    RAVEN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, town, trades
from tools.studio.kits.props.parts import (
    disc,
    frame,
)
from tools.studio.lights import GOLDEN, STORM
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    EGYPTIAN,
    LADY,
    MAID,
    OFFERING,
    RAISING,
    ROGUE,
    SAGE,
    SENATOR,
    SHADOW,
    SMITH,
    WEEPING,
    WINE,
    WOMAN,
    YOUTH,
)
from tools.studio.models.armada.scenes.staging import (
    EVENING,
    MOONLIGHT,
    close,
    staged,
)
from tools.studio.paints import (
    BLUE,
    GOLD,
    GREEN,
    PLASTER,
    PURPLE,
    WOOD,
    YELLOW,
    glowing,
    metal,
)
from tools.studio.scene import at, background, lamp
from tools.studio.shapes import (
    ball,
    block,
    cone,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)

_HALL = places.hall("#c8a8dc")
_LOGGIA = places.loggia(PURPLE)


@picture(_HALL, pitch=24)
def gamers_guild() -> None:
    put(partial(home.table, 1.2), y=-0.3)
    for file in range(6):
        for rank in range(4):
            block(
                WINE if (file + rank) % 2 else PLASTER,
                (0.11 * file - 0.27, 0.11 * rank - 0.48, 0.4),
                (0.11, 0.11, 0.02),
                bevel=0,
            )
    for x, y, colour in ((-0.27, -0.37, BLUE), (-0.05, -0.26, YELLOW), (0.17, -0.48, GREEN)):
        cone(colour, (x, y, 0.42), 0.05, 0.15)
        ball(colour, (x, y, 0.56), 0.04)
    put(home.die, 0.43, -0.4, 0.4, 25, 0.85)
    put(
        partial(person, YOUTH._replace(cloth=PURPLE, mood="laughing"), poses.CHEER),
        -0.35,
        0.08,
        turn=25,
    )
    put(partial(person, SAGE._replace(cloth=PURPLE, mood="sad"), poses.THINK), 0.35, 0.1)
    close(1.35, z=0.15)


@picture(places.loggia("#b84888"), GOLDEN)
def courtesans_guild() -> None:
    put(parts.couch, 0, 0.1, size=1.1)
    put(
        partial(
            person,
            LADY._replace(
                cloth="#f090b8",
                hair="wavy",
                eyes="kohl",
                hat="flowers",
                mood="sly",
                right=held("fan", PURPLE, 1.3),
            ),
            poses.SIT._replace(right=RAISING.right, tilt=8),
        ),
        -0.15,
        0.02,
        0.07,
        20,
    )
    put(
        partial(
            person,
            MAID._replace(
                cloth=PURPLE,
                trim=GOLD,
                skin=DARK,
                hair="bun",
                hair_colour=RAVEN,
                necklace=GOLD,
                mood="serene",
                left="lyre",
            ),
            poses.READ,
        ),
        0.4,
        0.35,
    )
    put(goods.fruit, 0.35, -0.3, size=0.8)
    close(1.35, z=-0.02)


@picture(_LOGGIA)
def diplomats_guild() -> None:
    put(
        partial(
            person,
            SENATOR._replace(trim=PURPLE, mood="smiling"),
            Pose(left=Arm(0.9, 0.4, -0.35), look=15),
        ),
        -0.35,
        turn=22,
    )
    put(
        partial(
            person,
            EGYPTIAN._replace(hat="nemes", collar=PURPLE, mood="smiling", left="scroll"),
            Pose(Arm(0.9, 0.4, -0.35), look=-15),
        ),
        0.35,
        turn=-5,
    )
    put(parts.dove, 0, 0.1, 0.95, 30, 0.65)
    close(1.35, z=0.2)


@picture(_HALL)
def architects_guild() -> None:
    put(parts.plan, 0.3, 0.25, 0.85, size=0.8)
    put(partial(frame, 0.8, 0.6), 0.3, 0.28)
    put(
        partial(
            person,
            SENATOR._replace(
                cloth=PURPLE,
                hat=None,
                beard="goatee",
                hair="curly",
                skin=OLIVE,
                right=held("compasses", size=1.4),
            ),
            RAISING,
        ),
        -0.35,
        -0.1,
        turn=25,
        size=1.05,
    )
    block(WOOD, (0.3, -0.25, 0), (0.5, 0.5, 0.2))
    put(partial(classical.temple, roof=PURPLE), 0.3, -0.25, 0.2, size=0.21)
    close(1.65, -0.05, -0.05)


@picture(places.vault, EVENING)
def counterfeiters_guild() -> None:
    put(trades.anvil, 0.25, -0.25, size=1.1)
    put(partial(parts.big_coin, metal("#8890a0")), 0.27, -0.25, 0.7, 15, 0.9)
    put(parts.big_coin, 0.2, -0.3, 0.7, 15, (0.62, 1.2, 0.88))
    put(
        partial(
            person,
            SMITH._replace(
                cloth=PURPLE,
                extras=("bandit",),
                mood="sly",
                hair_colour=RAVEN,
                beard="moustache",
                left=held("brush", YELLOW, 1.2),
            ),
            OFFERING,
        ),
        -0.42,
        -0.1,
        turn=20,
        size=1.05,
    )
    put(partial(goods.coins, metal("#8890a0")), 0.6, 0, size=0.8)
    put(partial(goods.bucket, GOLD), -0.1, -0.5)
    close(1.45, z=-0.02)


@picture(places.night_city, MOONLIGHT, 8)
def guild_of_shadows() -> None:
    with background():
        disc(glowing("#f0e4ff", 0.9), (-0.3, 1, 0.72), 0.55, 0.01, (90, 0, 18))
    for x, y in ((-0.45, 0.15), (0, -0.15), (0.45, 0.3)):
        put(
            partial(
                person,
                ROGUE._replace(
                    cloth="#38205c",
                    hat_colour="#38205c",
                    skin="#201830",
                    eyes="glowing",
                    iris="#d890ff",
                    nose="none",
                    right="dagger",
                ),
                poses.GUARD,
            ),
            x,
            y,
            turn=18,
        )
    close(1.45, z=0.05)


@picture(places.city, STORM)
def mourners_guild() -> None:
    town.plinth(0.35, 0.35)
    put(parts.urn, z=0.35, size=1.1)
    for x, skin in ((-0.42, FAIR), (0.45, BROWN)):
        with at(x, 0, turn=18 - 45 * x):
            person(
                WOMAN._replace(
                    cloth="#583080",
                    trim=SHADOW,
                    hat="veil",
                    hat_colour="#583080",
                    mood="sad",
                    skin=skin,
                ),
                WEEPING,
            )
    put(parts.wreath, 0, -0.25, 0.18, (-15, 0, 0))
    lamp("#ffe0c0", (0.2, -1, 0.6), 1.1)
