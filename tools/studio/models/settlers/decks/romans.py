"""The Roman cards."""

from tools.studio.kits import ships
from tools.studio.kits.buildings import classical, fittings, masonry, roman, roofs, tents
from tools.studio.kits.creatures import machines
from tools.studio.kits.nature import plants, settings, trees
from tools.studio.kits.people import Leg, Pose, head, held, poses
from tools.studio.kits.people.looks import DARK, GREY
from tools.studio.kits.props import goods, home, learning, parts, town, trades, war
from tools.studio.lights import DUSK, GOLDEN, SEA
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    INDIGO,
    LEGIONARY,
    ORANGE,
    PINK,
    ROMAN,
    SENATOR,
    SHIELDED,
    SOOT,
    WOMAN,
    carved,
)
from tools.studio.models.settlers.parts.diorama import Deck, actor, build, prop
from tools.studio.paints import (
    BLUE,
    BRONZE,
    GOLD,
    IRON,
    MARBLE,
    PURPLE,
    RED,
    STONE,
    YELLOW,
    bricks,
)
from tools.studio.scene import ORIGIN, at, lamp
from tools.studio.shapes import block, box, cone, spread

card = Deck("paving", settings.mediterranean)


@card()
def sculptors_workshop() -> None:
    build(classical.stoa, 0, 0.55, (0.9, 0.7, 1.05), turn=-8)
    for x, who in ((-0.8, SENATOR), (0.85, LEGIONARY)):
        prop(town.plinth, x, -0.3, 0.8)
        prop(things.bust, x, -0.3, 0.85, -20 * x, 0.32, who=who)
    block(MARBLE, (0.2, -0.4, 0), (0.45, 0.4, 0.55), -15, 0.05)
    actor(carved(WOMAN, MARBLE), poses.WAVE, 0.2, -0.4, 0, 1.1, 0.08)
    actor(ROMAN, poses.WORK, -0.3, -0.6, 55, 0.8, right="mallet", cloth=RED, beard="curled")


@card("earth")
def sculptors_apprentice() -> None:
    block(MARBLE, (0.45, 0, 0), (0.65, 0.55, 0.7), -15, 0.06)
    prop(
        head,
        0.45,
        0,
        0.36,
        (0, 18, -20),
        0.98,
        who=carved(SENATOR, MARBLE)._replace(nose="none", mood="surprised"),
    )
    prop(home.stool, -0.45, -0.25, 1.5)
    actor(
        ROMAN,
        poses.WORK,
        -0.45,
        -0.25,
        35,
        1.3,
        0.3,
        build="child",
        right=held("mallet", size=1.4),
        cloth=BLUE,
        mood="surprised",
    )
    prop(things.chips, 0.35, -0.3, 1.3, colour=MARBLE)


@card("sand")
def gladiator_school() -> None:
    build(roman.amphitheatre, 0, 0.5, (0.9, 0.45, 0.9))
    bare = ROMAN._replace(garment="kilt", build="strong", cloth=RED, mood="angry", pauldrons=BRONZE)
    actor(
        bare,
        poses.GUARD,
        -0.55,
        -0.45,
        50,
        1.1,
        hat="corinthian",
        metal=BRONZE,
        right="sword",
        left="shield",
    )
    actor(bare, poses.CHARGE, 0.6, -0.45, -45, 1.1, right="trident", skin=DARK, cloth=BLUE)


@card("earth")
def engineers() -> None:
    prop(machines.machine, 0.3, 0.1, 1.55, -55, kind=machines.CATAPULT)
    actor(LEGIONARY, poses.READ, -0.8, -0.3, 25, 1.05, right="scroll", mood="smiling")
    prop(trades.gears, 0.85, -0.55, 0.8)
    actor(ROMAN, poses.KNEEL, -0.2, -0.6, 50, 0.85, right=held("wrench", size=1.3))


@card("grass", pitch=21)
def gardens() -> None:
    prop(town.fountain, 0, -0.1, 0.95)
    prop(masonry.colonnade, 0, 0.65, length=1.4, count=4, height=0.95, order="ionic")
    for x in spread(6, 1.4):
        prop(plants.bush, x, 0.65, 0.7, z=0.95, berries="#c080f0")
    for side in (-1, 1):
        prop(trees.cypress, side, 0.35, 0.8)
        for x, y, colour in ((0.9, -0.15, RED), (0.7, -0.48, PINK)):
            prop(plants.bush, side * x, y, 0.95, berries=colour)
        prop(plants.flowers, 0.3 * side, -0.7, 1.8, colour=YELLOW)


@card(light=DUSK)
def spies() -> None:
    prop(masonry.column, 0.05, 0, (2, 2, 1.8), order="corinthian")
    spy = ROMAN._replace(
        hat="hood",
        hat_colour=INDIGO,
        garment="robe",
        cloth=INDIGO,
        trim=SOOT,
        cloak=SOOT,
        mood="sly",
    )
    actor(
        spy, poses.POINT._replace(sway=-12), -0.5, -0.3, -15, 1.25, right=held("spyglass", size=1.5)
    )
    actor(spy, poses.THINK._replace(sway=14), 0.5, -0.15, 5, 1.2, extras=("bandit",), left="scroll")
    prop(goods.amphora, 1.05, -0.2, 1.3)
    lamp("#ffd8a0", (0, -1.5, 1), 2)


@card()
def architect() -> None:
    prop(things.plan, 0.45, 0.1, 1.35, (-10, 0, -15), 0.95)
    for x in (0.05, 0.9):
        parts.beam((x, 0.2, 0), (x, 0.3, 1.3))
    prop(classical.temple, 0.55, -0.45, 0.3, -25)
    actor(
        SENATOR,
        poses.SPEAK,
        -0.6,
        -0.3,
        25,
        1.3,
        right=held("compasses", size=1.6),
        hat=None,
        beard="curled",
        hair_colour=GREY,
    )


@card()
def administration() -> None:
    build(roman.basilica, 0.5, 0.45, (0.75, 0.5, 0.82))
    prop(learning.desk, -0.35, -0.45, 0.95)
    actor(
        SENATOR,
        poses.WORK,
        -0.4,
        -0.1,
        5,
        1.15,
        right=held("quill", size=1.5),
        left="tablet",
        mood="stern",
    )
    prop(goods.scrolls, 0.5, -0.55, 1.9, -15)
    prop(goods.scrolls, -1, -0.3, 1.4, 20)


@card("earth")
def headquarters() -> None:
    prop(tents.pavilion, 0, 0.35, (1.8, 1.2, 1.3), stripe=YELLOW)
    prop(home.table, 0, -0.55, 0.9)
    prop(learning.chart, 0, -0.55, 1.1, (15, 0, 0), 0.41)
    actor(LEGIONARY, poses.POINT, 0.45, -0.3, -25, 1, cloak=PURPLE, metal=GOLD)
    for x in (-0.95, 1):
        prop(held("standard", RED).model, x, -0.1, 1.3, z=0.6)


@card("earth")
def legion() -> None:
    for y, count in ((0.45, 4), (0.05, 5), (-0.4, 4)):
        for x in spread(count, 0.47 * (count - 1)):
            actor(SHIELDED, poses.GUARD._replace(right=poses.EASY), x, y, -8, 1)
    prop(held("standard", RED).model, 0, 0.3, 1.3, z=0.8)


@card()
def warehouses() -> None:
    for x in (-0.72, 0.02, 0.76):
        with at(x, 0.3 - 0.1 * x, turn=-12):
            block(bricks("#e4c898"), ORIGIN, (0.68, 0.9, 0.85))
            prop(roofs.gable, 0, 0, 1, 90, 0.85, width=0.9, depth=0.66, rise=0.28, eaves=0.05)
            prop(fittings.door, 0, -0.45, 1.5, width=0.3)
    for x, y, z in ((-0.9, -0.45, 0), (-0.5, -0.5, 0), (-0.7, -0.47, 0.33)):
        prop(goods.crate, x, y, 0.9, -10, z)
    for x in (0.45, 0.7, 0.95):
        prop(goods.amphora, x, -0.55)
    prop(goods.sack, 0, -0.6)


@card("earth")
def builder() -> None:
    with at(0.4, 0.35, turn=-15):
        masonry.arcade(1.3, 2, 0.9, 0.3, "#e4c898")
        masonry.scaffolding(1.2, 0.35, 1.25, "ne")
    actor(
        ROMAN,
        poses.SHOULDER,
        -0.6,
        -0.3,
        25,
        1.3,
        right=held("hammer", size=1.4),
        cloth=ORANGE,
        build="strong",
        hat="headband",
    )
    prop(goods.brick_pile, 0.25, -0.5, 1.5)
    prop(goods.boards, 0.85, -0.35, 0.7, 40)


@card("grass", pitch=22)
def roman_fort() -> None:
    prop(roman.fort, 0, 0.1, (0.88, 0.68, 0.95), -10)
    for x in (-0.5, 0.35):
        actor(SHIELDED, poses.STAND, x, -0.72, 0, 0.55)


@card("sand", settings.coast, SEA)
def trade_colony() -> None:
    build(roman.insula, -0.65, 0.35, 0.65, turn=15, storeys=2)
    prop(classical.tholos, 0.15, 0.6, 0.6)
    prop(things.mud, 0.65, -0.2, colour="#2f9ad0", radius=0.62)
    prop(ships.merchantman, 0.6, -0.2, 0.62, -20, 0.02)
    for x in (-0.95, -0.7):
        prop(goods.amphora, x, -0.4, 1.1)
    actor(SENATOR, poses.WAVE, -0.3, -0.55, 25, 0.75)


@card("earth")
def roman_barracks() -> None:
    prop(roman.wing, 0, 0.55, 1.15, -6, width=1.8, height=0.75)
    for x in (-0.85, -0.2):
        prop(tents.tent, x, -0.2, 0.7, -15)
    prop(war.spears, 1.05, -0.1, 0.9)
    actor(SHIELDED, poses.PROUD, 0.5, -0.5, -15, 1)


@card("rock")
def stonecutter() -> None:
    for x, lean in ((0.2, -5), (0.75, 7)):
        box("#e8dcc0", (x, -0.1, 0.38), (0.5, 0.6, 0.75), (0, lean, -10), 0.03)
    cone(IRON, (0.46, -0.25, 1), 0.08, 0.4, 4, (180, 0, 0))
    actor(
        ROMAN,
        poses.WORK,
        -0.55,
        -0.25,
        45,
        1.3,
        right=held("warhammer", size=1.1),
        garment="kilt",
        build="strong",
        beard="short",
    )
    prop(goods.stone_blocks, -0.2, 0.55, 1.7, colour="#e8dcc0")
    prop(things.chips, 0.4, -0.35, colour="#e8dcc0")


@card(light=GOLDEN)
def roman_bank() -> None:
    build(classical.temple, 0, 0.3, (1, 0.55, 0.85), turn=-12, roof="#e0a830", trim=PURPLE)
    prop(things.big_coin, -0.1, -0.32, 1.1, -12, 1.15)
    prop(goods.chest, 0.75, -0.5, 1.2, -25, opened=True)
    prop(goods.coins, -0.7, -0.5, 1.8)
    prop(goods.ingots, 0.05, -0.65)


@card("water", settings.sea, SEA, 9)
def colossus() -> None:
    for x in (-0.36, 0.36):
        prop(town.plinth, x, 0, height=0.25, width=0.42)
        block(bricks(STONE), (2.3 * x, 0.05, 0), (0.6, 0.3, 0.14))
    giant = carved(ROMAN._replace(garment="kilt", build="strong", hat="radiate"), "#d09840", BRONZE)
    astride = Pose(poses.CHEER.right, poses.PROUD.left, Leg(0, 0, 30), Leg(0, 0, 30))
    actor(giant, astride, 0, 0, 0, 1.35, 0.25, right="torch", head_size=0.95)
    prop(ships.trireme, 0.55, -0.55, 0.3, -20)
    prop(ships.fishing_boat, -0.75, -0.4, 0.3)
