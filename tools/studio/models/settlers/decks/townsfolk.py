"""The Common cards of the town."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    fittings,
    forts,
    gothic,
    roofs,
    timber,
)
from tools.studio.kits.creatures import beasts, fliers
from tools.studio.kits.nature import plants, settings, trees
from tools.studio.kits.people import (
    Arm,
    held,
    poses,
)
from tools.studio.kits.people.looks import (
    AUBURN,
    DARK,
    GREY,
    RAVEN,
    SNOW,
)
from tools.studio.kits.props import (
    goods,
    home,
    parts,
    town,
    trades,
    war,
)
from tools.studio.lights import GOLDEN, SEA
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    INDIGO,
    LABOURER,
    MAN,
    MASTER,
    ORANGE,
    PINK,
    SOLDIER,
    SOOT,
    TEAL,
    WOMAN,
    carved,
)
from tools.studio.models.settlers.parts.diorama import (
    Deck,
    actor,
    build,
    prop,
)
from tools.studio.models.settlers.parts.things import animal
from tools.studio.paints import (
    BLUE,
    DARK_STONE,
    GOLD,
    GREEN,
    IRON,
    LEATHER,
    MARBLE,
    PALE_WOOD,
    PLASTER,
    PURPLE,
    RED,
    SLATE,
    STONE,
    TERRACOTTA,
    WHITE,
    WOOD,
    YELLOW,
    bricks,
    gloss,
    metal,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import (
    around,
    ball,
    block,
    curve,
    cylinder,
    lathe,
    plate,
    ring,
    tube,
)

card = Deck("paving", settings.square)
_COOK = MASTER._replace(hat="cook", cloth=WHITE, apron=WHITE, beard="moustache", mood="laughing")
_MERCHANT = MASTER._replace(garment="coat", hat="beret", cloth=PURPLE, necklace=GOLD)


@card(pitch=10)
def statue() -> None:
    prop(town.plinth, 0, 0, 1, -15, width=0.7, colour=STONE)
    hero = carved(MAN._replace(garment="plate", cloak=RED, hat="crown", beard="full"), "#a8b8b4")
    actor(hero, poses.PROUD._replace(right=poses.WAVE.right), 0, 0, 0, 1.15, 0.4, right="sword")
    for x in (-0.8, 0.8):
        prop(plants.bush, x, 0, 1.2, berries=PINK)
    prop(fliers.flier, 0.5, -0.5, 0.55, -40, kind=fliers.PIGEON._replace(perched=True))


@card(setting=settings.meadow, light=GOLDEN, pitch=10)
def monument() -> None:
    for n in range(3):
        block(MARBLE, (0, 0, 0.09 * n), (1.3 - 0.28 * n, 1.1 - 0.24 * n, 0.09), -15)
    lathe(
        MARBLE,
        (0, 0, 0.27),
        [(0.34, 0), (0.32, 0.25), (0.24, 0.28), (0.15, 1.1), (0.01, 1.25)],
        4,
        30,
    )
    star = [
        (x * (1 - 0.55 * (n % 2)), z * (1 - 0.55 * (n % 2)))
        for n, (x, z, _) in enumerate(around(10, 0.24, 90))
    ]
    plate(GOLD, (0, 0, 1.58), star, 0.07)
    ring(GREEN, (-0.04, -0.26, 0.48), 0.14, 0.04, (80, 0, -15))
    for x in (-0.9, 0.8):
        prop(town.banner, x, 0.1, 0.8, colour=PURPLE)


@card("earth", settings.meadow)
def supplier() -> None:
    prop(
        things.loaded_cart,
        -0.35,
        0.1,
        1.35,
        -25,
        load=partial(prop, goods.stone_blocks, 0, 0, 1.15),
    )
    animal(beasts.DONKEY, 0.7, -0.2, 55, 1.05)
    prop(goods.crate, -0.95, -0.4)
    actor(MAN, poses.READ, -0.1, -0.6, 10, 0.95, right="scroll", hat="cap", cloth=ORANGE)


@card()
def town_() -> None:
    build(timber.house, -0.8, 0.15, 0.58, turn=25)
    build(gothic.spire, 0.05, 0.6, 0.62, roof=TEAL, stone=PLASTER)
    build(timber.house, 0.8, 0.2, 0.62, turn=-35, roof=SLATE)
    prop(forts.gatehouse, 0, -0.4, 0.55, roof=TERRACOTTA)
    for side in (-1, 1):
        prop(forts.wall, 0.8 * side, -0.33, 0.5, 14 * side)


@card(pitch=11)
def apartment() -> None:
    for x, y, storeys, wall in (
        (-0.62, 0.2, 3, "#f0c070"),
        (0.1, 0.15, 4, "#f4b0a0"),
        (0.8, 0.2, 3, "#b0d4e0"),
    ):
        with at(x, y, turn=-12, size=0.64):
            block(wall, ORIGIN, (1.1, 0.9, 0.55 * storeys))
            prop(roofs.hip, 0, 0, z=0.55 * storeys, width=1.1, depth=0.9)
            prop(fittings.door, 0, -0.45)
            for floor in range(1, storeys):
                prop(fittings.balcony, 0, -0.45, z=0.55 * floor, width=0.9)
                for across in (-0.27, 0.27):
                    prop(fittings.window, across, -0.45, 1.2, z=0.55 * floor + 0.2, shutters=GREEN)
    town.bunting((-0.9, -0.35, 0.7), (1, -0.45, 0.75))


@card(setting=settings.meadow)
def mammas_baths() -> None:
    build(timber.cottage, 0.45, 0.55, 0.8, roof=PINK)
    with at(0.35, -0.3):
        things.tub(radius=0.58)
        prop(things.suds, 0, 0, z=0.4, radius=0.44, count=16)
        actor(
            MAN, poses.CHEER, 0, 0, -10, 1.1, -0.05, build="child", garment="kilt", mood="laughing"
        )
        prop(things.suds, 0, 0, 0.7, z=0.9, radius=0.1, count=4)
    actor(
        WOMAN,
        poses.WORK,
        -0.65,
        -0.25,
        35,
        1.3,
        build="stout",
        hair="bun",
        cloth=PINK,
        apron=WHITE,
        right="brush",
        left="bucket",
    )


@card()
def armorer() -> None:
    prop(trades.forge, -0.65, 0.5, 0.95, 15)
    prop(town.plinth, 0.65, -0.1, height=0.14, colour=DARK_STONE)
    actor(
        SOLDIER,
        poses.STAND,
        0.65,
        -0.1,
        -15,
        1.25,
        0.14,
        garment="plate",
        hat="great",
        tabard=None,
        right="sword",
        left="kite",
        gloves=IRON,
        boots=IRON,
        hose=IRON,
    )
    actor(MASTER, poses.WORK, -0.55, -0.25, 35, 1.05, right="hammer", apron=LEATHER, cloth=SOOT)
    prop(trades.anvil, -0.15, -0.55, 1.05)


@card("earth", settings.meadow)
def barracks() -> None:
    build(timber.hall, 0, 0.5, (0.85, 0.7, 0.55), turn=-8, roof=SLATE, wall=STONE)
    for x in (-0.8, -0.3, 0.2):
        actor(SOLDIER, poses.STAND, x, -0.45, 10, 0.9, left=held("kite", RED))
    prop(war.dummy, 0.85, -0.35, 0.95, -20)


@card(light=GOLDEN)
def merchants_guild() -> None:
    build(gothic.guild_hall, 0, 0.5, (0.95, 0.7, 0.62), turn=-8, roof="#d8a030", stone=PLASTER)
    prop(trades.scales, 0, -0.5, 1.5)
    actor(_MERCHANT, poses.PRESENT, -0.85, -0.3, 30, 0.9, right="purse")
    actor(_MERCHANT, poses.THINK, 0.85, -0.3, -30, 0.9, cloth=GREEN, hair_colour=GREY)


@card()
def goldsmiths_workshop() -> None:
    build(timber.workshop, 0, 0.4, 1.15, roof="#d8a030", width=1.5)
    prop(home.table, 0.35, -0.3, 1.15, cloth=PURPLE)
    prop(things.jewel_ring, 0.2, -0.4, 1.15, z=0.45)
    prop(home.crown, 0.7, -0.35, 1.5, z=0.45)
    actor(
        MASTER,
        poses.WORK,
        -0.6,
        -0.35,
        35,
        1.1,
        right="hammer",
        extras=("spectacles",),
        hair_colour=SNOW,
        cloth=BLUE,
    )


@card(pitch=19)
def marketplace() -> None:
    for x, y, turn, colour, ware in (
        (-0.8, 0, 30, RED, goods.fruit),
        (0, 0.45, 0, BLUE, goods.cheese),
        (0.8, 0, -30, GREEN, goods.bread),
    ):
        with at(x, y, turn=turn, size=1.2):
            timber.stall(colour=colour)
            for across in (-0.17, 0.17):
                prop(ware, across, -0.12, 0.75, z=0.24)
    town.bunting((-1.1, 0.3, 1.2), (1.1, 0.3, 1.2))
    for x in (-1.1, 1.1):
        cylinder(WOOD, (x, 0.3, 0), 0.02, 1.22)
    actor(WOMAN, poses.STROLL, -0.2, -0.45, -25, 0.8, left="basket", cloth=YELLOW)
    actor(MASTER, poses.POINT, 0.3, -0.4, 50, 0.8, left="purse", cloth=BLUE)
    prop(goods.basket, -0.6, -0.6)


@card("earth", settings.meadow)
def mason() -> None:
    prop(things.wall_in_work, 0.3, 0, (-1.25, 1.25, 1.4), -12, colour="#f0e8d8")
    actor(
        MAN,
        poses.STRIKE._replace(right=Arm(-0.2, 0.95, 0, 40), lean=4, look=-35),
        -0.65,
        -0.3,
        65,
        1.3,
        right=held("trowel", size=1.6),
        hat="cap",
        apron=PLASTER,
        cloth=BLUE,
        beard="moustache",
    )
    prop(goods.bucket, 0.1, -0.55, 1.2, holds=PLASTER)


@card()
def masons_guild() -> None:
    build(gothic.guild_hall, 0.2, 0.45, (0.85, 0.7, 0.62), stone=STONE, roof=SLATE)
    prop(things.hanging, -0.85, -0.1, colour=BLUE, emblem=trades.hammer)
    prop(goods.stone_blocks, 0.2, -0.5, 1.1)
    actor(
        MASTER, poses.PRESENT, -0.4, -0.5, 15, 0.85, right=held("compasses", size=1.4), apron=WHITE
    )
    actor(MAN, poses.WAVE, 0.85, -0.45, -20, 0.85, right=held("trowel", size=1.4), apron=WHITE)


@card()
def court_sculptor() -> None:
    prop(home.rug, 0, -0.1, 1.6)
    prop(town.plinth, 0.45, -0.1, 1, -15)
    prop(things.bust, 0.45, -0.1, 1.25, -20, 0.4, who=MASTER._replace(hat="crown"))
    actor(
        MAN,
        poses.WORK,
        -0.5,
        -0.25,
        40,
        1.3,
        right="mallet",
        hat="beret",
        garment="coat",
        cloth=PURPLE,
        beard="goatee",
    )
    prop(town.banner, 1.05, 0.35, 0.95)
    prop(things.chips, 0.4, -0.3, colour=MARBLE)


@card()
def acting_troupe() -> None:
    block(planks(PALE_WOOD), (0, 0, 0), (2, 0.9, 0.25))
    block(INDIGO, (0, 0.42, 0.25), (1.9, 0.05, 1.1))
    for x in (-0.95, -0.83, -0.71, 0.71, 0.83, 0.95):
        cylinder(RED, (x, 0.2, 0.25), 0.08, 1.1)
    block(RED, (0, 0.25, 1.25), (2.1, 0.35, 0.16), bevel=0.04)
    prop(home.masks, 0, 0, 1.3, z=1.2)
    actor(MAN, poses.CHEER, -0.4, -0.2, 15, 0.85, 0.25, hat="jester", cloth=YELLOW, trim=RED)
    actor(WOMAN, poses.SPEAK, 0.4, -0.2, -20, 0.85, 0.25, left="lyre", hat="tiara", cloth=PINK)


@card(light=GOLDEN)
def tavern() -> None:
    build(timber.house, 0.2, 0.4, (1, 0.8, 0.72))
    prop(town.signpost, -1.05, 0, 1.3, emblem=partial(prop, home.tankard, 0, 0, 2.1))
    prop(goods.barrel, 0.3, -0.5)
    prop(home.tankard, 0.3, -0.5, 1.3, z=0.4)
    actor(
        MASTER, poses.WAVE, -0.25, -0.5, 25, 0.85, right=held("tankard", size=1.5), mood="laughing"
    )
    actor(LABOURER, poses.WAVE, 0.85, -0.4, -30, 0.85, right=held("tankard", size=1.5))


@card()
def confectioner() -> None:
    prop(timber.stall, 0, 0.45, (2.3, 1.3, 1.9), colour=PINK)
    with at(0.4, -0.3):
        lathe(WHITE, ORIGIN, [(0.25, 0), (0.08, 0.1), (0.55, 0.18)])
        for n, colour in enumerate((PINK, "#804828", "#fff0c8")):
            radius, z = 0.48 - 0.13 * n, 0.18 + 0.24 * n
            cylinder(colour, (0, 0, z), radius, 0.24, 20)
            ring(WHITE, (0, 0, z + 0.23), radius - 0.02, 0.035)
            for x, y, _ in around(9 - 2 * n, radius - 0.06):
                ball(gloss(RED), (x, y, z + 0.29), 0.045)
    actor(
        WOMAN,
        poses.PRESENT,
        -0.6,
        -0.35,
        30,
        1.1,
        hat="cook",
        cloth=TEAL,
        apron=WHITE,
        right="ladle",
    )


@card()
def baker() -> None:
    prop(trades.oven, 0.6, 0.35, 1.45, -25)
    actor(_COOK, poses.PRESENT, -0.5, -0.25, 20, 1.25, right=held("bread", size=2))
    prop(home.table, 0.45, -0.5, (1.1, 0.8, 0.6))
    for x in (0.2, 0.7):
        prop(goods.bread, x, -0.52, 1.4, z=0.24)


@card("earth", settings.meadow)
def brewer() -> None:
    lathe(
        metal("#d87c44"),
        (0.55, 0.4, 0),
        [(0.45, 0), (0.52, 0.5), (0.4, 0.8), (0.1, 1.05), (0.08, 1.4)],
    )
    tube(metal("#d87c44"), curve((0.55, 0.4, 1.35), (0, 0.4, 1.7), (-0.1, 0.4, 0.6)), 0.05)
    prop(goods.barrel, -0.1, 0.4, 1.5)
    prop(goods.keg, 0.55, -0.4, 1.45, -30)
    actor(
        MASTER,
        poses.PRESENT,
        -0.5,
        -0.3,
        15,
        1.3,
        right=held("tankard", size=2),
        apron=LEATHER,
        mood="laughing",
        blush=1,
    )


@card("earth", settings.meadow)
def canteen() -> None:
    prop(timber.stall, 0, 0.5, (2.6, 1.1, 1.8), colour=ORANGE)
    actor(_COOK, poses.WORK, -0.8, 0, 25, 1, right=held("ladle", size=1.4))
    prop(trades.cauldron, -0.6, -0.5, 1.1, brew="#e88830")
    prop(home.table, 0.5, -0.4, (1.3, 0.9, 0.9))
    for x, cloth in ((0.22, BLUE), (0.8, RED)):
        actor(
            MAN,
            poses.SIT._replace(right=poses.WAVE.right),
            x,
            -0.05,
            0,
            0.95,
            0.15,
            right="ladle",
            cloth=cloth,
        )
        prop(parts.bowl, x, -0.45, z=0.35, colour=WHITE, radius=0.15, height=0.1, holds=ORANGE)


@card(setting=settings.meadow)
def meeting_place() -> None:
    prop(trees.oak, 0, 0.45, (1.3, 1, 1))
    ring(PALE_WOOD, (0, 0.45, 0.16), 0.35, 0.07)
    actor(MAN, poses.WAVE, -0.85, -0.2, 45, 0.9, cloth=RED, hat="cap")
    actor(WOMAN, poses.SPEAK, -0.3, -0.5, 50, 0.9)
    actor(MASTER, poses.SPEAK, 0.3, -0.5, -50, 0.9, cloth=YELLOW, skin=DARK, hair_colour=RAVEN)
    actor(WOMAN, poses.WAVE, 0.9, -0.2, -40, 0.9, cloth=PINK, hair="bun", hair_colour=AUBURN)


@card()
def monty_the_merchant() -> None:
    actor(
        _MERCHANT,
        poses.PRESENT,
        0,
        -0.25,
        0,
        1.5,
        right=held("coin", size=1.7),
        left=held("purse", RED, 1.4),
        hat="feathered",
        hat_colour=RED,
        beard="moustache",
        mood="sly",
    )
    prop(goods.chest, 0.8, -0.1, 1.4, -30, opened=True)
    prop(goods.cloth_rolls, -0.85, 0, 1.4, 20)
    prop(goods.coins, -0.5, -0.55)


@card("water", settings.sea, SEA)
def hanseatic_league() -> None:
    block(bricks(STONE), (0.1, 0.5, 0), (1.9, 0.6, 0.15))
    for x, colour in ((-0.5, "#d8a050"), (0.1, "#b84830"), (0.7, "#984838")):
        for n in range(4):
            block(
                bricks(colour), (x, 0.5, 0.15), (0.58 - 0.14 * n, 0.45 + 0.005 * n, 0.75 + 0.17 * n)
            )
        for across, z in ((-0.14, 0.3), (0.14, 0.3), (-0.14, 0.62), (0.14, 0.62), (0, 0.95)):
            prop(fittings.window, x + across, 0.26, 0.9, z=z)
    prop(ships.merchantman, -0.35, -0.35, 0.75, -15, colour=WHITE, stripe=RED)
    prop(goods.barrel, 0.9, 0.15, 0.7, z=0.15)
