"""The Common cards of wood, field and rock."""

from functools import partial

from tools.studio.kits.buildings import (
    forts,
    gothic,
    masonry,
    timber,
)
from tools.studio.kits.creatures import beasts, fliers
from tools.studio.kits.nature import land, plants, settings, trees, water
from tools.studio.kits.people import (
    Arm,
    Leg,
    Pose,
    held,
    person,
    poses,
)
from tools.studio.kits.people.looks import (
    BLOND,
    RAVEN,
    SNOW,
)
from tools.studio.kits.props import (
    goods,
    home,
    learning,
    parts,
    town,
    trades,
    vehicles,
    war,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    LABOURER,
    MAN,
    MASTER,
    ORANGE,
    PINK,
    SOLDIER,
    SOOT,
    WOMAN,
)
from tools.studio.models.settlers.parts.diorama import (
    Deck,
    actor,
    build,
    prop,
)
from tools.studio.models.settlers.parts.things import animal
from tools.studio.paints import (
    BLACK,
    BLUE,
    DARK_STONE,
    GOLD,
    GREEN,
    IRON,
    LEATHER,
    PALE_WOOD,
    PLASTER,
    PURPLE,
    RED,
    STONE,
    STRAW,
    TERRACOTTA,
    WHITE,
    WOOD,
    YELLOW,
    planks,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import (
    ball,
    block,
    box,
    dome,
    lathe,
    scatter,
    spread,
    tube,
)

card = Deck("grass", settings.meadow)
_JACK = LABOURER._replace(beard="full", hat="cap", hat_colour=RED, right=held("axe", size=1.4))


@card("earth", settings.forest)
def wood_storage() -> None:
    with at(0, 0.25, turn=-14):
        timber.workshop(2, 0.9, "#5c7c48")
        for x in (-0.5, 0.45):
            prop(goods.logs, x, -0.2, 1.15, rows=5)
    prop(goods.logs, 0.85, -0.5, 0.9, -30)
    prop(goods.boards, -0.6, -0.6, 0.9)


@card("earth")
def carpenters_workshop() -> None:
    build(timber.workshop, 0, 0.35, 1.25, width=1.5)
    prop(trades.workbench, -0.3, 0.1, 1, -20)
    prop(trades.saw_bench, 0.6, -0.45, 0.85, 45)
    prop(goods.boards, -0.65, -0.55, 0.9, 15)
    actor(MAN, poses.WORK, -0.1, -0.45, 40, 0.9, right="mallet", apron=PLASTER, cloth=BLUE)
    prop(parts.wheel, -1.05, -0.1, 1.3, (-12, 0, 20), 0.28)


@card(setting=settings.forest, light=GOLDEN)
def old_forest() -> None:
    prop(trees.oak, -0.1, 0.2, (1.5, 1.2, 1.05), colour="#3c7c38")
    prop(trees.oak, 0.85, 0.45, 0.8, 80, colour="#c89030")
    prop(trees.pine, -0.95, 0.4, 0.85)
    prop(fliers.flier, 0.6, -0.45, 0.8, -15, 0.25, kind=fliers.OWL._replace(perched=True))
    prop(trees.stump, 0.6, -0.45)
    prop(plants.mushrooms, -0.6, -0.45, 1.9)
    prop(plants.fern, 0, -0.55, 1.2)


@card("earth", pitch=20)
def new_forest() -> None:
    for x, y in ((-0.95, 0.2), (-0.45, 0.5), (0.1, 0.55), (0.65, 0.5), (1.05, 0.1), (0.85, -0.4)):
        dome("#70502c", (x, y, 0), (0.2, 0.2, 0.08))
        prop(trees.pine, x, y, chance.uniform(0.35, 0.48), colour="#70c048")
    dome("#70502c", (0.2, -0.45, 0), (0.28, 0.25, 0.12))
    tube("#58a030", [(0.2, -0.45, 0), (0.22, -0.45, 0.6)], 0.025)
    for x, z in ((-0.15, 0.4), (0.17, 0.52), (-0.08, 0.68)):
        ball("#88d848", (0.2 + x, -0.45, z), (0.18, 0.04, 0.09), (0, -200 * x, 0))
    actor(WOMAN, poses.PRESENT, -0.5, -0.35, 35, 1.1, right="bucket", hat="straw", cloth=ORANGE)


@card(setting=settings.forest)
def lumberjacks() -> None:
    prop(trees.pine, 0.05, 0.15, 1, (0, 14, 0))
    actor(_JACK, poses.WORK, -0.65, -0.35, 45, 1.15)
    actor(_JACK, poses.SHOULDER, 0.8, -0.35, -30, 1.1, cloth=BLUE, hair_colour=BLOND)
    prop(trees.stump, 0.05, -0.55, 0.9)
    prop(things.chips, 0, -0.4, colour="#f0d090")


@card(setting=settings.forest, pitch=24)
def lumberjacks_route() -> None:
    for x in spread(12, 2.2):
        prop(goods.log, x, -0.15 - 0.28 * x, turn=-14, length=0.75, radius=0.06)
    with at(-0.35, -0.05, 0.1, -14):
        prop(goods.logs, 0, 0, (1.3, 1.7, 1.3), 70)
    animal(beasts.HORSE, 0.65, -0.35, 70, 1.05)
    for x, y in ((-0.95, 0.55), (-0.3, 0.7), (0.85, 0.5)):
        prop(trees.pine, x, y, 0.72)
    prop(town.signpost, -1, -0.45, 0.7, emblem=trades.axe)


@card("earth", settings.forest)
def wood_supplier() -> None:
    prop(
        things.loaded_cart,
        -0.4,
        0.15,
        1.35,
        -35,
        load=partial(prop, goods.logs, 0, 0, 1, 90, rows=4),
    )
    animal(beasts.OX, 0.6, -0.3, 50, 1.05)
    actor(MAN, poses.WAVE, -0.45, 0.15, 15, 0.8, 0.9, hat="feathered", beard="moustache")


@card("earth", settings.forest)
def sawmill() -> None:
    build(timber.watermill, 0.45, 0.4, 0.75, roof="#6c8c4c")
    block(planks(WOOD), (-0.25, -0.4, 0), (1.7, 0.4, 0.25))
    prop(things.saw_blade, -0.35, -0.45, 1.1, z=0.42)
    prop(goods.log, 0.42, -0.42, 1, 48, 0.25, length=0.85, radius=0.16)
    prop(goods.boards, -0.85, 0.2, (0.8, 1, 2), 30)


@card("earth")
def carpenter() -> None:
    for y in (0.1, 0.6):
        with at(0.4, y, turn=-15):
            for x in (-0.6, 0.6):
                block(PALE_WOOD, (x, 0, 0), (0.09, 0.09, 0.85))
                parts.beam((1.2 * x, 0, 0.78), (0, 0, 1.4), 0.055, PALE_WOOD)
            block(PALE_WOOD, (0, 0, 0.8), (1.3, 0.09, 0.09))
    prop(trades.saw_bench, 0.4, -0.35, 0.9, 50)
    actor(MASTER, poses.WORK, -0.55, -0.35, 30, 1.3, right=held("saw", size=1.4), apron=LEATHER)


@card("earth")
def joiner() -> None:
    prop(learning.shelves, 0.75, 0.45, 1.1, -20)
    prop(home.table, -0.5, 0.5, 1.2)
    prop(things.chair, 0.35, -0.35, 1.35, -30)
    actor(WOMAN, poses.WORK, -0.5, -0.3, 40, 1.25, right="mallet", apron=PLASTER, hair="bun")
    prop(home.stool, 0.95, -0.35, 1.2)


@card(light=GOLDEN, pitch=22)
def grain_field() -> None:
    prop(plants.wheat, -0.1, 0, (1.25, 1.25, 1.5), width=1.6, depth=0.95)
    actor(MAN, poses.CAST, 0.3, 0.3, -10, 1, 0.4, hat="straw", skin=STRAW, cloth=BLUE, hose=STRAW)
    prop(fliers.flier, -0.55, 0.2, 0.7, 40, 0.7, kind=fliers.CROW)


@card(pitch=25)
def lords_fields() -> None:
    build(gothic.keep, 0.1, 0.6, 0.55, roof=RED, stone=STONE)
    prop(plants.wheat, -0.75, 0.15, 0.9)
    prop(plants.vines, 0.85, 0.15, 0.8)
    prop(plants.vegetables, -0.5, -0.5, 1)
    actor(MASTER, poses.POINT, 0.5, -0.55, -10, 0.9, hat="crown", cloth=PURPLE, cloak=RED)


@card("earth")
def farmers_at_work() -> None:
    prop(goods.haystack, 0.1, 0.5, 1.5)
    prop(plants.vegetables, 0, -0.45, width=1.8, depth=0.5)
    actor(MAN, poses.DIG, -0.7, -0.1, 45, 1.2, right="hoe", hat="straw", cloth=BLUE)
    actor(WOMAN, poses.SHOULDER, 0.7, -0.1, -25, 1.2, right="pitchfork", hat="kerchief", cloth=RED)


@card()
def mill() -> None:
    build(timber.windmill, 0, 0.1, (1.05, 1, 0.88))
    prop(plants.wheat, -0.85, 0, 0.8, width=0.8)
    for x, y in ((0.6, -0.4), (0.9, -0.25)):
        prop(goods.sack, x, y, 1.2, holds=WHITE)
    animal(beasts.DONKEY, -0.5, -0.55, 60, 0.6)


@card("earth")
def pig_farmer() -> None:
    build(timber.barn, 0.55, 0.5, 0.75, depth=1)
    prop(things.mud, 0.25, -0.35)
    prop(town.fence, -0.6, 0.4)
    animal(beasts.PIG, 0.3, -0.35, -45, 1.35)
    animal(beasts.PIG, 1, -0.35, -20, 0.65)
    actor(MASTER, poses.PRESENT, -0.7, -0.2, 30, 1.2, hat="straw", right="bucket", cloth=BLUE)


@card(setting=settings.forest)
def hunter_joe() -> None:
    prop(trees.birch, -0.95, 0.45, 0.9)
    prop(trees.pine, 0.1, 0.7, 0.85)
    actor(
        MAN,
        poses.AIM,
        -0.4,
        -0.4,
        60,
        1.35,
        hat="feathered",
        left=held("bow", size=1.3),
        beard="goatee",
        cloak=GREEN,
    )
    animal(beasts.DEER, 0.8, 0.2, -40, 1)
    prop(plants.bush, 0.6, -0.35, 1.1, berries=RED)


@card("rock", settings.mountains)
def quarry() -> None:
    build(things.cut_face, 0, 0.3, 1.05, colour="#d0ccc4")
    actor(LABOURER, poses.WORK, 0.55, -0.45, -40, 0.95, right=held("pickaxe", size=1.3))
    prop(goods.stone_blocks, -0.5, -0.55, 1.1, -15)
    prop(trades.ladder, -0.15, 0.05, 0.95, -20)


@card("earth", settings.mountains, pitch=20)
def rubble() -> None:
    dome(DARK_STONE, (-0.15, 0.1, 0), (0.85, 0.6, 0.6))
    for x, y in scatter(46, 0.95, 0.17):
        tumble = chance.uniform(0, 60), chance.uniform(0, 60), chance.uniform(0, 90)
        height = 0.08 + 0.72 * max(0, 1 - (x * x + y * y) / 0.85)
        box(
            chance.choice((STONE, "#a8a098", "#dcd4c4")),
            (x - 0.15, 0.7 * y + 0.1, height),
            (0.28, 0.2, 0.17),
            tumble,
            0.03,
        )
    prop(masonry.column, -0.3, 0.1, 1, (0, 30, 0), 0.4)
    actor(MAN, poses.DIG, 0.95, -0.4, -55, 0.9, right="shovel", hat="cap")


@card("earth", settings.mountains, GOLDEN)
def gold_mine() -> None:
    build(trades.mine_entrance, -0.1, 0.2, 1, colour="#c09868")
    prop(trades.mine_cart, 0.35, -0.55, 1.45, -15)
    prop(goods.coins, 0.35, -0.55, 1.1, z=0.62)
    prop(land.ore_rock, -0.85, -0.35, 1.2)
    prop(land.ore_rock, 0.3, 0.45, 0.9, z=0.95)


@card("rock", settings.mountains)
def coal_mine() -> None:
    build(trades.mine_entrance, 0.15, 0.25, 0.95, colour="#5c5864")
    prop(trades.mine_cart, 0.4, -0.5, 1.3, -10, load=BLACK)
    prop(goods.ore, 1, -0.3, 1.3, colour=SOOT, vein=BLACK)
    actor(
        LABOURER,
        poses.SHOULDER,
        -0.65,
        -0.45,
        20,
        1.15,
        right="pickaxe",
        left="lantern",
        cloth=SOOT,
        hat="kettle",
        hair_colour=RAVEN,
    )


@card("earth", settings.mountains, pitch=27)
def above_ground_mine() -> None:
    steps = [
        (1.15, 0),
        (1.05, 0.42),
        (0.9, 0.42),
        (0.86, 0.28),
        (0.68, 0.28),
        (0.64, 0.14),
        (0.45, 0.14),
        (0.4, 0.02),
    ]
    lathe("#c08c58", ORIGIN, steps, 11, size=(1, 0.72, 1), jitter=0.015)
    prop(goods.ore, 0, 0.05, 1.3, colour=STONE)
    prop(trades.crane, -0.65, 0.4, 0.65, -15, 0.4)
    actor(LABOURER, poses.WORK, 0.55, 0.15, -40, 0.8, 0.27, right="pickaxe", cloth=BLUE)


@card(light=GOLDEN, pitch=24)
def gold_creek() -> None:
    prop(water.stream, 0.1, 0, 1, 62, 0.01, length=2.3, width=0.7)
    for x, y in ((0.2, -0.1), (0.55, -0.35), (0.85, -0.3), (-0.2, 0.15), (0.4, 0.05)):
        ball(GOLD, (x, y, 0.08), 0.12, sides=5, jitter=0.02)
    actor(
        MASTER,
        poses.KNEEL._replace(right=Arm(0, 0.8, -0.4)),
        -0.55,
        -0.35,
        40,
        1.25,
        hat="straw",
        hair_colour=SNOW,
        mood="laughing",
        cloth=RED,
    )
    with at(-0.27, -0.68, 0.3, (15, 0, 0)):
        parts.bowl(IRON, 0.27, 0.08)
        prop(goods.coins, 0, 0, 0.8, z=0.05)
    prop(trees.pine, 0.7, 0.6, 0.7)
    for x, y in ((1.1, -0.25), (0.95, -0.6), (-1, 0.45)):
        prop(land.rocks, x, y, 0.9, 60)


@card()
def settlers() -> None:
    prop(vehicles.wagon, -0.35, 0.25, 1.25, -30)
    animal(beasts.OX, 0.8, -0.2, 55, 0.85)
    actor(MAN, poses.POINT, -0.05, -0.55, 50, 0.9, hat="straw", beard="short")
    actor(WOMAN, poses.STROLL, -0.8, -0.4, 35, 0.85, left="basket", hat="kerchief")


@card("earth")
def porters() -> None:
    bearing = Pose(Arm(0.4, 0.1, 1), Arm(0.4, 0.1, 1), Leg(-20, 14), Leg(22, 8))
    for x, y, load, cloth in (
        (-0.8, 0.1, goods.barrel, RED),
        (0, -0.2, goods.crate, BLUE),
        (0.8, -0.05, goods.sack, YELLOW),
    ):
        actor(LABOURER, bearing, x, y, 30, 1, cloth=cloth, head_size=1, beard="none")
        prop(load, x, y, (1.6, 1.3, 1.2), 30, 0.94)


@card()
def imperial_messenger() -> None:
    rider = MAN._replace(
        hat="feathered",
        hat_colour=PURPLE,
        cloth=PURPLE,
        cloak=RED,
        head_size=1.2,
        right=held("scroll", RED, 1.7),
    )
    seated = poses.RIDE._replace(right=Arm(1, -0.3, 0.4, -20, 25), wind=1, look=-35)
    with at(0, -0.1, turn=60, size=1.15):
        steed = beasts.HORSE._replace(
            coat=WHITE,
            blanket=YELLOW,
            load=partial(prop, person, 0, 0, z=-0.24, who=rider, pose=seated),
        )
        beasts.beast(steed, "walk", 0.25)
    prop(plants.bush, -0.95, 0.2, 1.2, berries=YELLOW)
    prop(town.signpost, 0.95, 0.4, 0.85, emblem=home.crown)


@card()
def missionaries() -> None:
    build(gothic.chapel, 0.7, 0.45, 0.55, roof=TERRACOTTA, stone=PLASTER)
    monk = MAN._replace(garment="robe", cloth="#8c5c34", trim=PLASTER, hair="balding")
    actor(monk, poses.SPEAK, -0.65, -0.3, 15, 1.25, right="bell", left="tome", build="stout")
    actor(monk, poses.PRAY, 0.15, -0.45, -10, 1.15, hat="hood", hat_colour="#8c5c34", mood="serene")
    prop(fliers.flier, -0.1, 0, 0.6, 30, 1.05, kind=fliers.GULL)


@card(light=GOLDEN)
def ruins() -> None:
    build(masonry.ruin, 0.1, 0.2, 1.35)
    prop(masonry.column, -1, 0, 1.3)
    prop(masonry.column, 0.35, -0.6, 0.95, (0, 88, 10), 0.1)
    prop(plants.bush, -0.75, -0.4)


@card("earth", light=GOLDEN)
def gallows() -> None:
    prop(war.gallows, -0.15, 0, (1.25, 1.1, 1), -10)
    prop(fliers.flier, 0, 0.1, 0.55, -30, 1.55, kind=fliers.CROW._replace(perched=True))
    prop(trees.dead_tree, -0.95, 0.4, 0.85)
    prop(war.stocks, 0.85, -0.2, 0.8, -25)


@card(setting=settings.mountains, pitch=11)
def watchtower() -> None:
    land.hill("#6ca444", 0.85, 0.2)
    prop(forts.round_tower, 0, 0, (1.35, 1.35, 0.82), z=0.08)
    actor(SOLDIER, poses.POINT, 0, -0.1, 50, 0.7, 1.13, right=held("spyglass", size=1.5))
    prop(town.flag, -0.35, 0.15, 0.6, z=1.15, colour=BLUE)
    prop(trees.pine, -0.9, 0.2, 0.5)
    prop(trees.pine, 0.9, 0.1, 0.42)


@card()
def castle() -> None:
    prop(forts.square_tower, 0.05, 0.5, 0.85, -15, roof=BLUE, width=0.8)
    for x in (-0.9, 0.9):
        prop(forts.round_tower, x, 0.15, 0.75, roof=BLUE)
    prop(forts.gatehouse, 0, -0.2, 0.9, -5, cloth=BLUE)
    block(planks(WOOD), (0, -0.6, 0), (0.45, 0.5, 0.04))


@card()
def village() -> None:
    build(timber.cottage, -0.6, 0.35, 0.8, turn=20)
    build(timber.cottage, 0.65, 0.3, 0.75, turn=-30, trim=RED)
    prop(town.well, 0.05, -0.35, 0.7)
    animal(beasts.SHEEP, 0.75, -0.5, -50, 0.6)
    actor(WOMAN, poses.WAVE, -0.55, -0.5, 15, 0.65, cloth=PINK, left="bucket")
