"""The black cards of the city's offices, troops and monuments."""

from functools import partial

from tools.studio.kits.buildings import (
    classical,
    egyptian,
    forts,
    masonry,
    roman,
    roofs,
)
from tools.studio.kits.creatures import beasts
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import plants, settings, trees
from tools.studio.kits.people import (
    held,
    person,
    poses,
)
from tools.studio.kits.people.looks import (
    DARK,
    FAIR,
    GINGER,
)
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, town, trades
from tools.studio.kits.props.parts import (
    PAPER,
    SIDES,
)
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    BEARING,
    DIGGER,
    HOPLITE,
    LADY,
    LEGIONARY,
    MAID,
    MERCHANT,
    OFFERING,
    PEASANT,
    SENATOR,
    SHADOW,
    SMITH,
    TEAL,
    WINE,
    YOUTH,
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
    MARBLE,
    RED,
    SANDSTONE,
    SLATE,
    STONE,
    WHITE,
    WOOD,
    YELLOW,
    bricks,
    glowing,
)
from tools.studio.scene import background, lamp
from tools.studio.shapes import (
    block,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(places.night_city, EVENING)
def militia() -> None:
    put(
        partial(person, PEASANT._replace(mood="angry", right="pitchfork"), poses.PROUD),
        -0.5,
        -0.1,
        turn=25,
    )
    put(
        partial(
            person,
            SMITH._replace(mood="angry", hat="kettle", right="club", left=held("shield", WOOD)),
            poses.GUARD,
        ),
        0,
        -0.25,
        turn=20,
    )
    put(
        partial(
            person,
            MAID._replace(mood="stern", left="torch", right="sickle", hat="kerchief"),
            BEARING,
        ),
        0.5,
        0.05,
    )
    lamp("#ffb060", (0.6, -0.7, 0.9), 1)
    close(1.75, -0.05, -0.1)


@picture(settings.mediterranean, EVENING, 20, fill=1.02)
def residence() -> None:
    roman.villa(roof=SLATE)
    for x in (-1.15, 1.15):
        put(trees.cypress, x, -0.7, size=0.7)
    put(partial(person, LADY, poses.WAVE), 0.25, -1, size=0.55)
    lamp("#ffc878", (0, -1, 0.6), 1.3)


@picture(places.night_city, EVENING, 9)
def gates_of_the_city() -> None:
    forts.gatehouse(1.8, 1.05, MARBLE, cloth=SHADOW)
    with background():
        for x in (-1.7, 1.7):
            put(partial(forts.wall, 1.8, 0.7, colour=SANDSTONE), x)
    for side in SIDES:
        put(partial(lighting.brazier, lit=0.8), 0.5 * side, -0.65, size=0.65)
    put(partial(beast, beasts.DONKEY._replace(load=goods.sack)), 0, -0.7, turn=50, size=0.42)
    close(2.35, z=-0.2)


@picture(settings.mountains, EVENING)
def mercenaries() -> None:
    put(
        partial(
            person,
            HOPLITE._replace(
                cloth=SHADOW,
                trim=BLACK,
                hat="horned",
                beard="braided",
                hair_colour=GINGER,
                skin=FAIR,
                mood="laughing",
                build="hulking",
                right="battleaxe",
                left=held("purse", YELLOW, 1.5),
            ),
            BEARING,
        ),
        -0.3,
        turn=20,
    )
    put(
        partial(
            person,
            HOPLITE._replace(
                cloth=WINE,
                garment="lamellar",
                hat="nasal",
                skin=DARK,
                extras=("scar",),
                mood="sly",
                right="coin",
                left="scimitar",
            ),
            BEARING,
        ),
        0.45,
        0.1,
    )
    put(partial(goods.chest, True), 0.15, -0.45, size=0.8)
    close(1.8, -0.1, -0.15)


@picture(places.night_city, EVENING, 10)
def consulate() -> None:
    put(partial(classical.house, 1.2, trim=WINE), -0.35, 0.4)
    put(partial(town.flag, TEAL), -0.3, 0.4, 0.9, size=0.6)
    put(
        partial(
            person,
            SENATOR._replace(trim=WINE, mood="smiling", left=held("scroll", size=1.7)),
            OFFERING,
        ),
        0.35,
        -0.5,
        turn=10,
        size=1.1,
    )
    lamp("#ffd8a0", (0.4, -1.4, 0.8), 1.2)


@picture(places.vault, MOONLIGHT, 24)
def sepulcher() -> None:
    put(partial(town.tomb, MARBLE), size=(1.25, 1.2, 1))
    put(
        partial(parts.statue, SENATOR._replace(beard="curled"), poses.PRAY, YELLOW, GOLD),
        0.5,
        0,
        0.56,
        (-90, 0, 90),
        1,
    )
    for x in (-0.6, -0.4, 0.55):
        put(learning.candle, x, -0.5, size=1.4)
    put(parts.wreath, 0.1, -0.45, 0.19, (-15, 0, 0))


@picture(places.hall(SHADOW), EVENING, 20)
def architect_cabinet() -> None:
    put(partial(home.table, 1.3), y=-0.1)
    put(partial(parts.plan, PAPER, SHADOW), -0.15, 0, 0.68, (-35, 0, 0), 0.85)
    put(partial(parts.thing, held("compasses", size=1.6)), 0.42, -0.25, 0.8, (0, 180, 0))
    put(learning.candle, -0.58, -0.28, 0.4, size=1.4)
    put(egyptian.pyramid, 0.1, -0.28, 0.4, size=0.11)
    put(partial(parts.scroll_rack, 2, 4), 0.5, 0.5)
    lamp("#ffd090", (-0.2, -0.8, 1.1), 1.2)
    close(1.4, z=0.15)


@picture(places.night_city, EVENING, 10)
def tabularium() -> None:
    block(bricks(STONE), (0, 0.4, 0), (1.9, 0.7, 0.45))
    block(glowing("#e89840", 0.7), (0, 0.45, 0.45), (1.75, 0.5, 0.6))
    put(partial(masonry.arcade, 1.9, 5, 0.65, 0.16, MARBLE), 0, 0.13, 0.45)
    put(partial(roofs.hip, 1.9, 0.7, 0.3, SLATE), 0, 0.4, 1.1)
    for x, tilt in ((-0.55, -8), (0, 0), (0.55, 8)):
        put(partial(parts.thing, held("tablet", size=3)), x, -0.45, 0.1, (-12, tilt, 10))
    put(goods.scrolls, 0.95, -0.35, size=1.3)


@picture(places.barrens, EVENING, 18)
def contingent() -> None:
    for y in (0.6, 0.2, -0.2):
        for x in spread(4, 1.15):
            put(
                partial(
                    person,
                    LEGIONARY._replace(cloth=SHADOW, trim=RED, left=held("scutum", BLACK)),
                    poses.STROLL,
                ),
                x,
                y,
                turn=10,
                size=0.85,
            )
    put(partial(town.banner, BLACK), 0, 0.9)
    close(1.75, z=-0.05)


@picture(places.night_city, EVENING, 10)
def embassy() -> None:
    put(partial(classical.stoa, 2, roof=SLATE), y=0.6)
    put(partial(roman.portico, 0.9, 0.8, SLATE), y=0.15)
    for x, colour in zip(spread(5, 1.9), (RED, YELLOW, WHITE, GREEN, BLUE), strict=True):
        put(partial(town.flag, colour), x - 0.1, 0.6, 0.95, size=0.65)
    block(RED, (0, -0.55, 0), (0.5, 1, 0.01))
    put(partial(person, MERCHANT._replace(cloth=TEAL), poses.BOW), -0.45, -0.7, turn=70, size=0.75)
    put(partial(person, LADY, poses.PRESENT), 0.5, -0.6, turn=-20, size=0.75)
    lamp("#ffd090", (0, -1.3, 0.9), 1.4)


@picture(settings.coast, EVENING, 8)
def cenotaph() -> None:
    masonry.podium(0.9, 0.7, 0.18, MARBLE)
    block(MARBLE, (0, 0, 0.18), (0.5, 0.35, 0.8))
    block(MARBLE, (0, 0, 0.95), (0.62, 0.46, 0.08))
    put(parts.helmet, 0, 0, 1.03, 30, 1.1)
    put(parts.wreath, 0, -0.2, 0.62, size=1.15)
    for side in SIDES:
        put(partial(lighting.brazier, lit=0.7), 0.7 * side, -0.2, size=0.85)
        put(partial(plants.flowers, RED), 0.25 * side, -0.5, size=1.4)


@picture(places.night_city, EVENING)
def builders_union() -> None:
    put(trades.crane, -0.35, 0.7, size=0.75)
    put(goods.brick_pile, 0.3, -0.5, size=0.9)
    put(goods.stone_blocks, 0, -0.1, size=1.1)
    put(
        partial(person, SMITH._replace(cloth=SHADOW, mood="angry", right="hammer"), poses.CHEER),
        0,
        -0.1,
        0.42,
        15,
        0.85,
    )
    put(
        partial(person, DIGGER._replace(right=held("banner", RED), mood="stern"), poses.PROUD),
        -0.45,
        -0.3,
        turn=25,
        size=0.85,
    )
    put(
        partial(person, YOUTH._replace(cloth=SLATE, left="trowel", mood="stern"), poses.CHEER),
        0.62,
        -0.2,
        size=0.85,
    )
    close(1.9, -0.08, -0.12)


@picture(places.night_city, EVENING, 9, fill=0.98)
def capitol() -> None:
    put(partial(parts.quay, 2.2, 1.1, 0.4), y=0.3)
    put(partial(masonry.steps, 0.9, 0.4, MARBLE), y=-0.3)
    put(partial(classical.stoa, 2, roof=SLATE), 0, 0.35, 0.4, size=(1, 1, 0.65))
    put(partial(roman.portico, 0.9, 0.6, SLATE), 0, 0.05, 0.4)
    put(partial(classical.tholos, roof=GOLD, domed=True), 0, 0.4, 1, size=0.7)
    for side in SIDES:
        put(partial(lighting.brazier, lit=1), 0.7 * side, -0.6, size=0.7)
