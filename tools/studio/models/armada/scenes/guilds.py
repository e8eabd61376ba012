"""The purple cards: masters of a trade, in their guild's colour."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    masonry,
)
from tools.studio.kits.creatures import fliers
from tools.studio.kits.people import (
    Arm,
    folk,
    held,
    person,
    poses,
    someone,
)
from tools.studio.kits.people.looks import (
    BROWN,
    DARK,
    FAIR,
    GREY,
    RAVEN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, town, trades
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    BEARING,
    CAPTAIN,
    DIGGER,
    GREEK,
    HOPLITE,
    LADY,
    MAID,
    MERCHANT,
    OFFERING,
    PEASANT,
    RAISING,
    ROGUE,
    SAGE,
    SCHOLAR,
    SENATOR,
    TEAL,
    WINE,
)
from tools.studio.models.armada.scenes.staging import (
    EVENING,
    close,
    staged,
)
from tools.studio.paints import (
    BLUE,
    BRONZE,
    CLAY,
    GOLD,
    MARBLE,
    PLASTER,
    PURPLE,
    RED,
    SANDSTONE,
    WHITE,
    glowing,
    lighter,
)
from tools.studio.scene import ORIGIN, at, chance, lamp
from tools.studio.shapes import (
    ball,
    block,
    cylinder,
    ring,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)

_HALL = places.hall("#c8a8dc")
_LOGGIA = places.loggia(PURPLE)


@picture(places.city)
def builders_guild() -> None:
    for n in range(4):
        for x in range(4 - n):
            block(
                lighter(SANDSTONE, chance.uniform(0, 0.5)),
                (0.75 - 0.3 * x - 0.04 * n, -0.25, 0.18 * n),
                (0.29, 0.22, 0.175),
            )
    put(
        partial(
            person,
            DIGGER._replace(
                garment="tunic", cloth=PURPLE, hat_colour=PURPLE, right=held("trowel", size=1.4)
            ),
            RAISING,
        ),
        -0.35,
        0,
        turn=35,
        size=1.1,
    )
    put(partial(masonry.scaffolding, 0.8, 0.5, 1.1), 0.4, 0.7)
    put(partial(town.banner, PURPLE), 0.2, 0.3, size=0.85)
    close(1.75, -0.05, -0.12)


@picture(_HALL)
def craftsmen_guild() -> None:
    put(trades.potters_wheel, 0, -0.35, size=1.15)
    put(
        partial(person, MAID._replace(cloth=PURPLE, apron=PLASTER, right="brush"), RAISING),
        -0.35,
        0,
        turn=35,
        size=1.05,
    )
    put(partial(goods.amphora, CLAY, PURPLE), 0.45, 0.05, size=2.1)
    put(goods.glassware, -0.55, -0.45, size=0.8)


@picture(_HALL, pitch=10)
def magistrates_guild() -> None:
    block(MARBLE, (0, -0.3, 0), (1.3, 0.4, 0.48))
    block(PURPLE, (0, -0.3, 0.1), (0.5, 0.42, 0.39))
    put(partial(parts.wreath, GOLD), 0, -0.52, 0.33, size=0.7)
    put(
        partial(
            person,
            SENATOR._replace(
                cloth=PURPLE, trim=GOLD, mood="stern", build="stout", right=held("mallet", size=1.2)
            ),
            RAISING,
        ),
        -0.15,
        0.05,
        0.05,
        25,
        1.1,
    )
    put(trades.scales, 0.42, -0.3, 0.48, size=0.75)
    close(1.35, z=0.18)


@picture(_LOGGIA)
def philosophers_guild() -> None:
    put(partial(person, SAGE._replace(cloth=PURPLE), poses.THINK), -0.4, turn=35)
    put(
        partial(
            person,
            SAGE._replace(
                cloth=WHITE,
                trim=PURPLE,
                skin=BROWN,
                build="stout",
                hair="bald",
                beard="curled",
                hair_colour=GREY,
                nose="round",
                left="scroll",
            ),
            poses.SPEAK,
        ),
        0.42,
        turn=-10,
    )
    put(partial(masonry.column, 0.55, "ionic", MARBLE, 0.08), 0, 0.1)
    put(partial(parts.bird, fliers.OWL, True), 0, 0.1, 0.55, 15, 0.5)
    close(1.35, z=0.12)


@picture(_HALL)
def scientists_guild() -> None:
    put(
        partial(
            person,
            SCHOLAR._replace(
                cloth=PURPLE,
                extras=("spectacles",),
                right=held("potion", "#48e070", 1.3),
                left="compasses",
            ),
            BEARING,
        ),
        -0.3,
        -0.1,
        turn=20,
        size=1.1,
    )
    cylinder(BRONZE, (0.4, 0, 0), 0.025, 0.9)
    ball(glowing("#ffc838"), (0.4, 0, 0.9), 0.1)
    for n, colour in enumerate((RED, BLUE, TEAL)):
        with at(0.4, 0, 0.9, (65, 60 * n, 0)):
            ring(GOLD, ORIGIN, 0.28, 0.01, size=(1, 0.5, 1))
            ball(colour, (0.28, 0, 0), 0.05)
    put(trades.gears, 0.35, -0.15, size=0.8)
    close(1.55, -0.05, 0)


@picture(places.waterfront)
def shipowners_guild() -> None:
    put(
        partial(
            person,
            MERCHANT._replace(
                cloth=PURPLE,
                sash=GOLD,
                hat="cap",
                hat_colour=PURPLE,
                hair_colour=GREY,
                skin=FAIR,
                necklace=GOLD,
                right="scroll",
            ),
            OFFERING,
        ),
        -0.42,
        -0.1,
        turn=25,
        size=1.05,
    )
    put(goods.barrel, 0.3, -0.1)
    put(partial(ships.merchantman, WHITE, PURPLE), 0.3, -0.1, 0.42, size=0.4)
    close(1.45, z=0.08)


@picture(_HALL, EVENING)
def spies_guild() -> None:
    put(partial(masonry.column, 1.6, "doric", MARBLE, 0.17), -0.35, -0.25)
    put(
        partial(
            person,
            ROGUE._replace(cloth=PURPLE, hat_colour=PURPLE, extras=("bandit",), left="spyglass"),
            Pose(left=Arm(0.3, 0.6, 0.2, 20, 70), sway=20, tilt=8),
        ),
        -0.2,
        0.05,
        turn=20,
        size=1.15,
    )
    put(partial(parts.drape, WINE, 0.7), 0.75, 0.2, size=(-1, 1, 1))
    lamp("#ffe0b0", (0.4, -0.9, 0.9), 1)
    close(1.25, z=0.25)


@picture(_HALL, pitch=26)
def strategists_guild() -> None:
    put(partial(home.table, 1.3), y=-0.3)
    put(parts.sea_map, 0, -0.32, 0.4, (-90, 0, 0), (1.15, 1, 0.7))
    for x, y, colour in (
        (-0.4, -0.3, RED),
        (-0.25, -0.42, RED),
        (0.2, -0.42, BLUE),
        (0.4, -0.35, BLUE),
    ):
        put(partial(folk, HOPLITE._replace(cloth=colour, trim=colour)), x, y, 0.43, size=0.24)
    put(
        partial(
            person,
            HOPLITE._replace(
                cloth=PURPLE, trim=PURPLE, cloak=PURPLE, beard="short", right=None, left=None
            ),
            poses.THINK,
        ),
        -0.3,
        0.15,
        turn=25,
    )
    put(
        partial(person, CAPTAIN._replace(cloth=PURPLE, cloak=PURPLE, right="wand"), poses.STRIKE),
        0.35,
        0.2,
        turn=-10,
    )
    close(1.45, z=0.15)


@picture(places.city)
def traders_guild() -> None:
    put(
        partial(
            person,
            MERCHANT._replace(cloth=PURPLE, sash=GOLD, right="purse"),
            Pose(RAISING.right, Arm(0.75, 0.5, -0.4)),
        ),
        -0.33,
        turn=25,
    )
    put(
        partial(
            person,
            LADY._replace(cloth=PURPLE, skin=DARK, hair_colour=RAVEN, hat="veil", left="amphora"),
            Pose(Arm(0.75, 0.5, -0.45), OFFERING.left),
        ),
        0.33,
        turn=-5,
    )
    put(goods.cloth_rolls, -0.1, -0.4, size=0.8)
    put(goods.coins, 0.3, -0.35, size=0.8)
    close(1.55, z=-0.12)


@picture(places.barrens)
def workers_guild() -> None:
    put(
        partial(
            person,
            DIGGER._replace(cloth=PURPLE, hat_colour=PURPLE, right=held("pickaxe", size=1.1)),
            RAISING,
        ),
        -0.45,
        turn=35,
    )
    put(
        partial(
            person,
            MAID._replace(cloth=PURPLE, garment="tunic", hat="kerchief", right="hammer"),
            poses.CHEER,
        ),
        0,
        -0.2,
        turn=15,
    )
    put(
        partial(person, PEASANT._replace(cloth=PURPLE, left="shovel", right="sack"), BEARING),
        0.48,
        0.05,
    )
    close(1.75, -0.08, -0.08)


@picture(places.city)
def any_purple() -> None:
    put(partial(town.banner, PURPLE), size=(1.6, 1, 1))
    put(partial(parts.wreath, GOLD), 0, -0.08, 0.95, size=1.3)
    for x, tool in ((-0.5, held("hammer")), (0.5, held("scroll"))):
        put(
            partial(person, someone(GREEK._replace(right=tool), (PURPLE,)), RAISING),
            x,
            -0.2,
            turn=15,
        )
