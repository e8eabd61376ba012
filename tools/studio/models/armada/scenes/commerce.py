"""The yellow cards."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    classical,
    fittings,
    forts,
    masonry,
    roman,
    roofs,
    tents,
    timber,
)
from tools.studio.kits.creatures import beasts, crawlers
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import land, plants, settings, trees
from tools.studio.kits.people import (
    crowd,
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
from tools.studio.kits.props import goods, home, town, trades, war
from tools.studio.kits.props.parts import (
    SIDES,
    bowl,
    frame,
)
from tools.studio.lights import GOLDEN, SEA
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    BEARING,
    DIGGER,
    GREEK,
    HOPLITE,
    LADY,
    LEGIONARY,
    MAID,
    MERCHANT,
    OFFERING,
    PIRATE,
    RAISING,
    SAILOR,
    SENATOR,
    SMITH,
    TEAL,
    WINE,
)
from tools.studio.models.armada.scenes.staging import (
    close,
    staged,
)
from tools.studio.paints import (
    BLUE,
    BRONZE,
    GOLD,
    GREEN,
    LEAF,
    MARBLE,
    PURPLE,
    RED,
    SAND,
    SANDSTONE,
    WHITE,
    WOOD,
    YELLOW,
    bricks,
    glowing,
)
from tools.studio.scene import ORIGIN, background
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    cone,
    cylinder,
    lathe,
    plate,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(settings.desert, GOLDEN, yaw=8)
def east_trading_post() -> None:
    put(partial(tents.pavilion, 0.5, 1.15, TEAL, WHITE), -0.6, 0.5)
    put(parts.pointer, 0.45, -0.1, size=1.15)
    put(partial(person, MERCHANT, OFFERING), -0.35, -0.4, turn=20, size=0.9)
    put(goods.logs, 0.6, -0.4, size=0.8)
    put(goods.brick_pile, 0.15, -0.6)


@picture(settings.meadow, yaw=-8)
def west_trading_post() -> None:
    put(partial(timber.workshop, 1.1, 0.7, YELLOW), 0.45, 0.45)
    put(parts.pointer, -0.5, -0.1, size=(-1.15, 1.15, 1.15))
    put(partial(person, MAID._replace(cloth=RED), poses.PRESENT), 0.3, -0.4, turn=-20, size=0.9)
    put(goods.stone_blocks, -0.45, -0.45)
    put(goods.ore, 0.8, -0.4)


@picture(places.city)
def marketplace() -> None:
    put(partial(timber.stall, colour=YELLOW), size=1.7)
    for x, model in ((-0.4, goods.fruit), (0.42, goods.cheese)):
        put(model, x, -0.22, 0.41, size=0.9)
    put(partial(person, MAID._replace(mood="laughing"), poses.WAVE), 0, 0.05, size=0.9)
    for x, colour in ((-0.5, RED), (-0.08, "#f09020"), (0.34, LEAF)):
        put(partial(goods.basket, colour), x, -0.6)
    put(goods.amphora, 0.8, -0.35, size=1.2)


@picture(places.hall("#884030"))
def tavern() -> None:
    put(goods.keg, 0, 0.55, 0.3, size=1.4)
    block(WOOD, (0, 0.55, 0), (0.6, 0.6, 0.3))
    put(
        partial(
            person,
            SMITH._replace(right=held("tankard", size=1.5), mood="laughing", cloth=YELLOW, blush=1),
            RAISING,
        ),
        0.45,
        0.05,
        turn=-15,
    )
    put(
        partial(
            person, SAILOR._replace(left=held("cup", size=1.5), mood="laughing", blush=1), OFFERING
        ),
        -0.45,
        0.05,
        turn=25,
    )
    put(partial(home.table, 1.2), y=-0.35)
    put(goods.bread, -0.25, -0.4, 0.4)
    put(goods.fruit, 0.25, -0.4, 0.4, size=0.7)
    close(1.4, z=0.1)


@picture(places.city, GOLDEN)
def bazaar() -> None:
    put(partial(masonry.arcade, 2, 3, 1.25, 0.2, SANDSTONE, True), y=0.6)
    for x, colour in ((-0.65, RED), (0.65, BLUE)):
        put(partial(home.rug, colour), x, 0.46, 0.7, (90, 90, 0), 0.7)
    put(partial(fittings.awning, 1.9, 0.4, YELLOW, RED), 0, 0.5, 1.35)
    put(
        partial(person, MERCHANT._replace(cloth=TEAL, right=held("potion", size=1.3)), poses.SPEAK),
        turn=15,
    )
    for x, colour in zip(spread(4, 1.3), (RED, YELLOW, GREEN, "#e87820"), strict=True):
        put(partial(bowl, BRONZE, 0.2, 0.14), x, -0.45)
        cone(colour, (x, -0.45, 0.12), 0.17, 0.26)
    close(1.9, z=-0.12)


@picture(settings.desert, SEA)
def caravansery() -> None:
    put(partial(masonry.arcade, 2, 3, 0.95, 0.3, "#b85838", True), y=0.8)
    for x in (-0.8, 0.8):
        put(partial(roofs.onion, 0.22, TEAL), x, 0.8, 0.95)
    put(
        partial(beast, beasts.CAMEL._replace(blanket=RED, load=goods.sack), "walk", 0.2),
        0.25,
        -0.2,
        turn=-55,
    )
    put(
        partial(
            person, MERCHANT._replace(cloth=WHITE, right="staff", mood="smiling"), poses.STROLL
        ),
        -0.7,
        -0.45,
        size=0.8,
    )
    put(goods.crate, 0.9, -0.2, size=0.8)


@picture(places.city, pitch=20, fill=1.02)
def forum() -> None:
    put(partial(classical.stoa, trim=YELLOW), 0.2, 1)
    put(partial(classical.stoa, 1.5), -1.1, 0, turn=90)
    put(town.plinth, 0.1, -0.1, size=0.6)
    put(partial(masonry.column, 1, "corinthian"), 0.1, -0.1, 0.22)
    put(partial(parts.statue, SENATOR, poses.WAVE, YELLOW, GOLD), 0.1, -0.1, 1.22, size=0.45)
    put(partial(crowd, 9, 0.7, 0.5, GREEK._replace(garment="toga"), (WHITE, RED, BLUE)), 0.1, 0)
    put(partial(timber.stall, colour=YELLOW), 1, -0.1)
    put(partial(person, SENATOR._replace(trim=YELLOW), poses.SPEAK), -0.25, -0.9, turn=30, size=0.8)
    put(partial(person, MERCHANT, poses.THINK), 0.5, -0.85, turn=-10, size=0.8)
    close(2.75, -0.1, -0.5)


@picture(settings.mediterranean, GOLDEN)
def vineyard() -> None:
    frame(1.35, 1.15)
    for x in spread(6, 1.4):
        trees.foliage(LEAF, (x, 0.05, 1.2), 0.17)
    for x, size in ((-0.45, 1.2), (0, 1.7)):
        put(parts.grapes, x, -0.15, 1.1, size=size)
    put(
        partial(person, MAID._replace(cloth=YELLOW, left="basket"), poses.WAVE),
        0.5,
        -0.25,
        turn=-10,
        size=0.9,
    )
    put(partial(goods.basket, PURPLE), -0.4, -0.35, size=1.1)
    with background():
        for x in (-1.3, -0.2, 0.9):
            put(plants.vines, x, 0.9)


@picture(places.city, pitch=24, fill=1.05)
def arena() -> None:
    put(partial(roman.amphitheatre, trim=YELLOW), y=0.5)
    put(
        partial(person, HOPLITE._replace(right="sword", garment="kilt"), poses.GUARD),
        -0.35,
        -1.1,
        turn=65,
        size=0.9,
    )
    put(
        partial(person, DIGGER._replace(right="trident", skin=DARK, mood="angry"), poses.CHARGE),
        0.85,
        -0.85,
        turn=-40,
        size=0.9,
    )


@picture(places.hall("#1c6068"))
def chamber_of_commerce() -> None:
    put(partial(home.table, 1.4, WINE), y=-0.2)
    put(trades.scales, 0, -0.3, 0.4, size=1.15)
    put(
        partial(person, MERCHANT._replace(cloth=WINE, mood="sly"), poses.THINK),
        -0.58,
        0.2,
        turn=25,
        size=1.1,
    )
    put(
        partial(person, LADY._replace(right="quill", left="scroll"), poses.READ),
        0.55,
        0.2,
        turn=-15,
        size=1.1,
    )
    for x in (-0.45, 0.45):
        put(goods.coins, x, -0.3, 0.4, size=0.7)
    close(1.55, z=0.08)


@picture(settings.sea, pitch=25, fill=0.98)
def haven() -> None:
    put(partial(classical.seating, 1.3, 1.05, 0.2, SANDSTONE, 220), turn=-20)
    put(partial(parts.quay, 2, 0.7), y=1.3)
    for x in (-0.65, 0.05, 0.7):
        put(partial(classical.house, trim=YELLOW), x, 1.3, 0.2, size=0.52)
    for x in (-1.1, 1.1):
        put(partial(forts.round_tower, colour=MARBLE, roof=YELLOW), x, -0.42, size=0.45)
    put(ships.merchantman, 0, -0.15, turn=-15, size=0.65)
    put(ships.rowing_boat, 0.5, -0.8, size=0.4)


@picture(settings.sea, GOLDEN, 10)
def lighthouse() -> None:
    for x, y, _ in around(7, 0.45):
        put(land.rocks, x, y, size=1.1)
    block(bricks(MARBLE), ORIGIN, (0.62, 0.62, 0.75))
    put(partial(forts.battlements, 0.66, 0.66, YELLOW), z=0.75)
    put(fittings.door, 0, -0.31, 0.2)
    lathe(bricks(MARBLE), (0, 0, 0.75), [(0.25, 0), (0.2, 0.5), (0.28, 0.55)], 8)
    for x, y, _ in around(6, 0.2):
        cylinder(MARBLE, (x, y, 1.3), 0.02, 0.28)
    ball(glowing("#ffd050", 3), (0, 0, 1.44), 0.16)
    cone(GOLD, (0, 0, 1.58), 0.3, 0.2)
    with background():
        for side in SIDES:
            plate(
                glowing("#fff0a8", 1.1),
                (0, 0.2, 1.44),
                [(0, 0), (2 * side, -0.22), (2 * side, 0.25)],
                0.01,
                18,
            )
    put(ships.fishing_boat, 1, 0.1, size=0.4)


@picture(settings.coast)
def pirate_cache() -> None:
    ball(SAND, ORIGIN, (0.65, 0.5, 0.1))
    put(partial(goods.chest, True), 0, 0, 0.03, (0, 6, 5), 1.7)
    put(goods.coins, 0.3, -0.45, 0.02)
    put(parts.black_flag, -0.95, -0.05, size=0.85)
    put(partial(crawlers.crawler, crawlers.CRAB), -0.45, -0.45, size=0.35)
    put(partial(parts.thing, held("shovel")), 0.62, 0, 0.45, (0, 190, 0))


@picture(settings.coast, GOLDEN, yaw=10)
def eastern_emporium() -> None:
    block(SANDSTONE, (0, 0.5, 0), (1.6, 0.7, 0.85))
    for x, radius in ((-0.6, 0.2), (0, 0.33), (0.6, 0.2)):
        put(partial(roofs.onion, radius), x, 0.5, 0.85)
    for x in spread(3, 1):
        put(partial(fittings.opening, 0.32, 0.6, "pointed"), x, 0.15)
    put(partial(fittings.awning, 1.6, 0.3, YELLOW, TEAL), 0, 0.15, 0.82)
    put(
        partial(beast, beasts.ELEPHANT._replace(blanket=RED, load=goods.cloth_rolls)),
        -0.45,
        -0.5,
        turn=60,
        size=0.52,
    )
    put(parts.pointer, 0.7, -0.5, size=0.75)
    put(goods.glassware, 0.35, -0.65)


@picture(places.waterfront, yaw=-10)
def western_emporium() -> None:
    put(partial(classical.stoa, 1.7, roof=YELLOW), 0.1, 0.5)
    for x in spread(5, 1):
        put(goods.amphora, x + 0.3, -0.45, size=0.95)
    put(parts.pointer, -0.7, -0.4, size=(-0.85, 0.85, 0.85))
    put(
        partial(person, SENATOR._replace(trim=YELLOW, left="purse"), poses.PRESENT),
        0.95,
        -0.2,
        turn=-20,
        size=0.8,
    )


@picture(settings.sea, SEA, 11)
def pirate_lair() -> None:
    put(partial(parts.crag, "#887868"), 0, 0.7, size=(2.2, 1.2, 1.2))
    put(war.skull, -0.1, 0.1, -0.02, 10, 7.5)
    for x in (-0.95, 0.95):
        put(parts.crag, x, 0.3, size=0.8)
    put(trees.palm, -0.95, 0.3, 0.6, size=0.6)
    put(ships.pirate_galley, 0.85, -0.7, turn=-30, size=0.45)
    put(partial(goods.chest, True), -0.85, -0.45, 0.08)
    ball(SAND, (-0.7, -0.3, 0), (0.6, 0.45, 0.1))


@picture(settings.coast)
def pirate_brotherhood() -> None:
    put(parts.black_flag, -0.3, 0.5, 0.1, size=1.25)
    put(partial(person, PIRATE._replace(build="stout"), poses.CHEER), 0, -0.2, turn=15)
    put(
        partial(
            person,
            PIRATE._replace(
                woman=True,
                beard="none",
                hair="long",
                hair_colour=GINGER,
                skin=FAIR,
                hat_colour=YELLOW,
                nose="button",
                extras=("earrings",),
                mood="sly",
                cloth=RED,
            ),
            poses.CHARGE,
        ),
        -0.55,
        0,
        turn=25,
    )
    put(
        partial(
            person,
            PIRATE._replace(
                skin=DARK,
                hat=None,
                hair="bald",
                build="strong",
                beard="goatee",
                extras=("scar", "earrings"),
                right=None,
                left="axe",
                cloth=TEAL,
            ),
            BEARING,
        ),
        0.55,
        0.05,
    )
    close(1.85, z=0.1)


@picture(places.waterfront)
def customs_office() -> None:
    put(partial(roman.wing, 1.1, 0.7, 0.9, YELLOW), -0.45, 0.55)
    for x in (-0.2, 0.95):
        block(MARBLE, (x, -0.45, 0), (0.12, 0.12, 0.42))
    for n in range(8):
        box(RED if n % 2 else WHITE, (-0.2 + 0.16 * n, -0.53, 0.38), (0.16, 0.06, 0.08))
    put(
        partial(
            person,
            LEGIONARY._replace(
                cloth=YELLOW, trim=YELLOW, right="quill", left=held("tablet", size=1.3)
            ),
            BEARING,
        ),
        -0.5,
        -0.45,
        turn=25,
    )
    put(goods.crate, 0.45, 0, size=1.2)
    put(trades.scales, 0.45, 0, 0.45)
    put(goods.amphora, 0.9, -0.05, size=1.2)


@picture(places.city)
def any_yellow() -> None:
    parts.heap()
    put(parts.big_coin, 0, 0.1, 0.45, 15, 0.9)
    put(goods.amphora, 0.5, 0.2, size=1.4)
    put(goods.sack, -0.48, 0.1, size=1.3)
