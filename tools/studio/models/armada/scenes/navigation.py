"""The green cards that come with Armada."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.creatures import fliers
from tools.studio.kits.nature import settings
from tools.studio.kits.people import (
    Arm,
    held,
    person,
    poses,
    someone,
)
from tools.studio.kits.people.looks import (
    BLOND,
    BROWN,
    FAIR,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, town
from tools.studio.kits.props.parts import (
    beam,
    wheel,
)
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    CAPTAIN,
    RAISING,
    SAGE,
    SAILOR,
    SCHOLAR,
)
from tools.studio.models.armada.scenes.staging import (
    MOONLIGHT,
    close,
    staged,
)
from tools.studio.paints import (
    BLUE,
    DARK_WOOD,
    GOLD,
    GREEN,
    LEATHER,
    PALE_WOOD,
    WHITE,
    WOOD,
    glowing,
)
from tools.studio.scene import background, lamp
from tools.studio.shapes import (
    around,
    block,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(settings.sea, yaw=12)
def steersmens_academy() -> None:
    with background():
        put(partial(ships.hull, ships.Hull(4, 1.5, 0.35, 0.3), band=GREEN), 0.5)
    block(WOOD, (0, -0.15, 0.2), (0.1, 0.1, 0.5))
    put(partial(wheel, 0.3), 0, -0.25, 0.7)
    for x, z, _ in around(8, 0.41):
        beam((0, -0.25, 0.7), (x, -0.25, 0.7 + z), 0.022, PALE_WOOD)
    put(
        partial(person, SAILOR._replace(hat_colour=GREEN, sash=GREEN, beard="none"), poses.CARRY),
        -0.3,
        0.08,
        0.25,
        30,
    )
    put(
        partial(person, CAPTAIN._replace(cloth=GREEN, cloak=GREEN, left="book"), poses.SPEAK),
        0.55,
        0.1,
        0.25,
        -15,
        1.1,
    )
    close(1.55, 0.1, 0.2)


@picture(places.loggia("#48946c"))
def explorers_office() -> None:
    put(learning.globe, 0.35, -0.1, size=1.9)
    put(
        partial(
            person,
            SCHOLAR._replace(
                garment="leather",
                hat="straw",
                hat_colour=None,
                hair="ponytail",
                boots=LEATHER,
                cloak=GREEN,
                right=held("spyglass", size=1.2),
            ),
            RAISING,
        ),
        -0.35,
        -0.1,
        turn=35,
    )
    put(goods.chest, 0.8, -0.35, size=0.7)
    put(partial(parts.bird, fliers.HUMMINGBIRD, True), 0.8, -0.35, 0.26, size=0.6)


@picture(places.hall("#2c7058"), pitch=18, yaw=10)
def map_room() -> None:
    put(parts.sea_map, 0, 0.4, 0.85, size=1.35)
    put(partial(home.table, 1.4), y=-0.25)
    put(learning.chart, -0.1, -0.28, 0.405, size=1.15)
    put(learning.compass, 0.45, -0.3, 0.4, size=0.8)
    put(goods.scrolls, -0.55, -0.25, 0.4, size=0.7)
    close(1.55, z=0.15)


@picture(places.waterfront, MOONLIGHT, 10)
def society_of_navigators() -> None:
    put(learning.armillary, 0, -0.2, size=1.4)
    put(
        partial(
            person,
            SAGE._replace(hat="turban", skin=BROWN, garment="robe", right="compasses"),
            RAISING,
        ),
        -0.55,
        -0.05,
        turn=35,
    )
    put(
        partial(
            person,
            SCHOLAR._replace(skin=FAIR, hair_colour=BLOND, left="spyglass"),
            Pose(left=Arm(0.4, 0.5, 0.4, 10, 40), nod=-14),
        ),
        0.55,
        0,
        turn=10,
    )
    put(partial(parts.star, glowing("#fff0a0")), -0.1, 0.2, 1.15, size=0.17)
    lamp("#ffd8a0", (0, -1.2, 0.8), 1.7)


@picture(places.hall("#286878"))
def naval_archives() -> None:
    put(partial(parts.scroll_rack, 5, 2, DARK_WOOD), y=0.2)
    put(partial(parts.hero_ship, GREEN), 0, 0.2, 0.63, size=1.6)
    put(town.anchor, -0.7, -0.25, 0, (-12, 0, 0))
    put(partial(goods.books, 5), 0.6, -0.3)
    put(goods.papyrus, 0.05, -0.35, size=1.2)


@picture(places.loggia("#2c7c50"), pitch=27, yaw=5)
def captains_circle() -> None:
    parts.round_table(0.52, "#58b4d8")
    put(partial(parts.star, GOLD, 8), 0, -0.05, 0.36, (90, 0, 0), (0.4, 0.1, 0.4))
    put(partial(parts.hero_ship, GREEN), 0, -0.05, 0.33, size=0.6)
    for x, y, angle in around(5, 0.7, -5, 190):
        put(
            partial(
                person,
                someone(
                    CAPTAIN._replace(hat="cap", hat_colour=WHITE, cloak=GREEN, age=0), (GREEN, BLUE)
                ),
                poses.PROUD,
            ),
            x,
            y,
            turn=(angle - 90) * 0.7,
            size=0.9,
        )
