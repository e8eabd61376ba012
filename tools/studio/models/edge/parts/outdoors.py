"""The locations that are seen from the street or the field."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    barbarian,
    fittings,
    forts,
    gothic,
    masonry,
    roofs,
    tents,
    timber,
)
from tools.studio.kits.buildings.layout import along, encircle
from tools.studio.kits.creatures.beasts import DONKEY, HORSE, SHEEP, beast
from tools.studio.kits.nature import air, land, plants, trees
from tools.studio.kits.people import Person, crowd, folk, held, poses, someone
from tools.studio.kits.people.looks import Hat
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, town, trades, vehicles, war
from tools.studio.models.edge.parts import cast
from tools.studio.models.edge.parts.cast import LINEN, NAVY, RUST, SOOT, TEAL, WINE
from tools.studio.models.edge.parts.staging import (
    PALE_STONE,
    houses,
    lanterns,
    motes,
    stand,
    street_lamp,
)
from tools.studio.paints import (
    BLUE,
    BRONZE,
    DARK_WOOD,
    GOLD,
    GREEN,
    IRON,
    MARBLE,
    PURPLE,
    RED,
    SAND,
    WHITE,
    WOOD,
    YELLOW,
    bricks,
    gloss,
    glowing,
    planks,
)
from tools.studio.scene import ORIGIN, at, lamp
from tools.studio.shapes import arch, around, ball, block, box, cylinder, plate, ring, spread, tube

_GUARD = Person(hat="kettle", garment="mail", tabard=BLUE, right="halberd", left="kite")
_CHILD = Person("child", mood="smiling", eyes="big")


def watchtower() -> None:
    put(partial(forts.round_tower, 0.46, 1.15, PALE_STONE))
    put(partial(lighting.brazier, lit=1.6), 0.16, 0.1, 1.1, size=0.95)
    stand(cast.LOOKOUT, -0.2, -0.2, poses.POINT, -10, 0.72, 1.2)
    put(partial(fittings.banner, 0.26, 0.55, BLUE), 0.1, -0.48, 0.95)
    for side in (-1, 1):
        put(partial(forts.wall, 2, 0.35, 0.26, PALE_STONE), 1.4 * side, 0.15)
        put(partial(lighting.torch, lit=0.6), side * 1.05, 0, 0.3, size=0.55)


def citywatch() -> None:
    put(partial(forts.wall, 5, 1.1, 0.3, PALE_STONE), 0, 1.1)
    for x in (-1.15, -0.6, 0.6, 1.15):
        stand(someone(_GUARD)._replace(mood="stern"), x, 0.1 * abs(x), turn=-12 * x, size=1.25)
    chief = cast.COMMANDER._replace(left=held("lantern", size=1.4))
    stand(chief, 0, -0.45, poses.GUARD, 10, 1.35)
    lamp("#ffb860", (0.3, -1.1, 0.8), 1.1)


def university() -> None:
    put(partial(gothic.guild_hall, 2.4, 0.9, TEAL, "#e0c8a8", TEAL), 0, 0.7, size=0.72)
    for x in (-1.05, 1.05):
        put(partial(gothic.spire, 0.55, 1.5, TEAL, "#e0c8a8"), x, 0.6, size=0.68)
    scholar = Person(garment="robe", cloth=SOOT, on_head=cast.mortarboard, right="scroll")
    stand(cast.PROFESSOR, -0.85, -0.7, poses.PRESENT, 25, 1.05)
    for x, pose in ((0.55, poses.WAVE), (1.05, poses.CHEER)):
        stand(someone(scholar), x, -0.5, pose, -5, 0.85)


def millhollow() -> None:
    put(partial(timber.windmill, 1.3, RED, spin=40), -0.1, 0.2, size=0.85)
    put(timber.cottage, 1.15, 0.7, turn=-15, size=0.7)
    put(timber.barn, -1.4, 0.6, turn=20, size=0.65)
    for x in (-1.1, -0.2):
        put(plants.wheat, x, -0.65, size=0.9)
    put(goods.haystack, 1.45, -0.1, size=0.6)
    put(partial(beast, SHEEP), 0.85, -0.6, turn=-50, size=0.55)
    put(plants.pumpkin, 0.45, -0.8, size=1.2)


def deephollow() -> None:
    put(partial(barbarian.watchtower, 0.9, 0.55, RUST), -0.75, 0.1, size=0.8)
    for x, y in ((0.3, 1), (1.25, 0.8)):
        put(partial(timber.house, roof=RUST), x, y, size=0.7)
    for x in (-1.15, 1.35):
        put(partial(forts.palisade, 1.8, 0.62), x, -0.35)
    for x in (-0.22, 0.42):
        put(partial(lighting.torch, lit=0.9), x, -0.5, size=1.1)
    stand(cast.BORDER_CAPTAIN._replace(left="shield"), 0.1, -0.6, poses.GUARD, 10, 0.8)
    for x in (-1.2, 1.3):
        put(plants.reeds, x, -0.8)


def capitol() -> None:
    for width, height in ((3, 0.6), (1.2, 0.85)):
        block(bricks(MARBLE), (0, 0.4, 0), (width, 0.7 + height / 4, height))
    with at(y=0.4):
        for _ in along(3, 0.85, "se", 0.16, 0.28):
            fittings.window(0.12, 0.3, "arched")
        put(partial(roofs.hip, 3, 0.85, 0.22, WINE), z=0.6)
        cylinder(MARBLE, (0, 0, 0.85), 0.46, 0.3)
        for _ in encircle(12, 0.46, 0.93):
            fittings.window(0.08, 0.17, "arched")
        put(partial(roofs.cupola, 0.48, GOLD, MARBLE), z=1.15)
    put(partial(masonry.colonnade, 1.1, 5, 0.62, "ionic"), 0, -0.35)
    put(partial(masonry.pediment, 1.2, 0.5, WINE, MARBLE, WINE), 0, -0.2, 0.66)
    for x in (-1.25, 1.25):
        put(partial(town.flag, WINE), x, 0.3, 0.6, size=0.65)
        street_lamp(0.75 * x, -0.7, 0.55)


def academy() -> None:
    put(partial(timber.hall, roof=TEAL), 0.9, 1.4, size=0.7)
    with at(-0.45, 0.1, turn=12):
        for x in (-0.55, 0.55):
            block(WOOD, (x, 0.04, 0), (0.06, 0.05, 1.4))
        box(WOOD, (0, 0, 0.95), (1.3, 0.05, 0.85))
        box("#20483c", (0, -0.01, 0.95), (1.18, 0.05, 0.73))
        chalk = glowing(WHITE, 0.5)
        ring(chalk, (0.28, -0.04, 0.98), 0.2, 0.014, (90, 0, 0))
        for ends in (
            (-0.48, 0.75, -0.02, 0.75),
            (-0.48, 0.75, -0.25, 1.2),
            (-0.25, 1.2, -0.02, 0.75),
        ):
            tube(chalk, [(ends[0], -0.04, ends[1]), (ends[2], -0.04, ends[3])], 0.014)
    stand(cast.TRUSTEE, -1.2, -0.45, poses.PRESENT, 35, 1.15)
    for x, pose in ((0.3, poses.READ), (0.8, poses.WAVE), (1.3, poses.READ)):
        pupil = someone(_CHILD, (TEAL, RED, YELLOW))._replace(build="child", beard="none")
        stand(pupil._replace(left="book"), x, -0.45, pose, -20, 1.1)


def envoys() -> None:
    put(partial(timber.house, 1.7, 0.9, 2, "#a04080"), 0, 0.8, size=0.8)
    for x, colour in zip((-1.55, -1.1, 0.85, 1.3), (YELLOW, BLUE, GREEN, RED), strict=True):
        put(partial(town.flag, colour), x, 0.1, size=1.1)
    stand(cast.ENVOY, -0.3, -0.6, poses.PRESENT, 35)
    stand(cast.PATRICIAN._replace(right=None, hat="fur", cloth=BLUE), 0.5, -0.6, poses.BOW, -55)
    block(RED, (0, -0.4, 0), (0.7, 1.6, 0.01))


def ransom() -> None:
    put(partial(forts.gatehouse, 2.1, 1.05, PALE_STONE, cloth=WINE, shut=True), 0, 0.6)
    with at(-1, -0.5):
        put(war.cage, size=1.05)
        stand(cast.CITIZEN._replace(mood="sad", right=None), 0, 0, poses.PRAY, 20, 0.85, 0.06)
    put(partial(goods.chest, True), 0.3, -0.75, size=1.35)
    put(goods.coins, -0.15, -0.9)
    stand(cast.RANSOMER, 1.15, -0.5, poses.PRESENT, -20, 1.1)
    lamp("#ffc060", (0.2, -1.3, 0.7), 1)


def almshouse() -> None:
    put(partial(gothic.chapel, stone=PALE_STONE), -0.9, 1.3, turn=70, size=0.7)
    put(partial(timber.cottage, 1.6), 0.9, 1.2, size=0.9)
    stand(cast.ALMONER._replace(right="ladle"), -0.85, -0.2, poses.STRIKE, 45, 1.3)
    put(partial(trades.cauldron, "#f0a030"), -0.25, -0.5, size=1.3)
    put(partial(air.smoke, 0, WHITE), -0.25, -0.4, 0.6, size=0.7)
    poor = Person(cloth="#8c7860", trim="#6c5c48", mood="sad", right="bread", boots=None)
    stand(poor._replace(build="child", hair="wild"), 0.4, -0.5, poses.CARRY, -45, 1.2)
    beggar = poor._replace(hat="hood", hat_colour="#786858", beard="long", hair_colour=WHITE)
    stand(beggar._replace(right="staff"), 1, -0.3, poses.STROLL._replace(lean=16), -40, 1.2)
    put(goods.bread, -1.3, -0.7, size=1.3)


def drill_yard() -> None:
    put(partial(forts.wall, 5, 0.7, 0.3, PALE_STONE), 0, 1.3)
    put(war.dummy, 0.1, -0.3, turn=-20, size=1.5)
    put(war.target, 1.2, 0.1, turn=-10, size=1.45)
    put(war.weapon_rack, -1.5, 0.8)
    recruit = Person(cloth=TEAL, hat="nasal", right="sword", mood="angry")
    stand(recruit, -0.9, -0.5, poses.CHARGE, 55, 1.25)


def apprentices() -> None:
    houses(spread(6, 3.3), 0.9, 0.72)
    town.bunting((-1.6, 0.3, 1.35), (1.6, 0.3, 1.35))
    lad = _CHILD._replace(apron=LINEN, hat="cap")
    stand(
        lad._replace(right="mallet", cloth=RED, hat_colour=RED), -1.05, -0.4, poses.WORK, 30, 1.15
    )
    put(goods.barrel, -0.7, -0.65, size=0.9)
    stand(cast.JOURNEYMAN, 0, -0.4, poses.WAVE, 5, 1.05)
    stand(lad._replace(woman=True, hair="braids", cloth=GREEN), 1.05, -0.25, poses.CARRY, -20, 1.15)
    put(trades.potters_wheel, 0.8, -0.7)


def mentors() -> None:
    for x, y, turn in ((0.3, 1, 0), (-1.8, -0.2, 75)):
        with at(x, y, turn=turn):
            masonry.arcade(4, 6, 1.2, 0.16, "#e0c8a8", True)
            block(glowing("#f0a058", 0.5), (0, 0.4, 0), (4, 0.05, 1.2))
            put(partial(roofs.gable, 4, 0.6, 0.3, RUST), 0, 0.2, 1.2)
    stand(cast.MENTOR, -0.45, -0.4, poses.SPEAK, 25, 1.3)
    pupil = _CHILD._replace(hair="bald", garment="robe", cloth="#e08828", left="book")
    stand(pupil, 0.45, -0.5, poses.KNEEL, -45, 1.25)
    put(trees.cherry, 1.35, 0.2, size=0.9)
    put(plants.bush, -1.2, -0.5)


def barracks() -> None:
    put(partial(barbarian.longhouse, 1.1, 2.6, NAVY, straw=True), 0.2, 1.2, turn=90)
    put(war.weapon_rack, 1.25, 0.1, size=1.1)
    put(partial(tents.tent, colour=NAVY), -1.5, 0.3, turn=25, size=1.3)
    stand(cast.SELLSWORD._replace(left="purse"), -0.55, -0.5, poses.CHEER, 20, 1.15)
    brute = cast.BORDER_CAPTAIN._replace(hat="horned", right="greatsword", hair_colour=SOOT)
    stand(brute, 0.6, -0.4, poses.SHOULDER, -15, 1.2)
    put(goods.barrel, 0, -0.7)
    put(goods.coins, 0, -0.7, 0.4, size=0.7)


def warding() -> None:
    light = glowing("#50e0ff", 1.6)
    put(partial(barbarian.stone_circle, 0.85, 5, PALE_STONE), y=0.2, size=(1.7, 1.5, 1.25))
    for radius in (0.95, 0.7):
        ring(light, (0, 0, 0.02), radius, 0.03)
    for z, tilt in ((0.8, 18), (0.85, -22)):
        ring(light, (0, -0.3, z), 0.65, 0.018, (12, tilt, 0))
    stand(cast.WARDWEAVER, 0, -0.3, poses.CHEER, 10, 1.1, 0.3)
    motes("#a0f0ff", (0, 0, 1), 0.9, 30)
    lamp("#50d0ff", (0, -1, 0.5), 1.6)


def rangers() -> None:
    put(partial(tents.tent, colour="#88a848", trim=LINEN), -0.85, 0.3, turn=25, size=1.75)
    put(partial(lighting.campfire, lit=1.6), 0.1, -0.5, size=1.1)
    stand(cast.RANGER, 0.95, -0.3, poses.AIM, 50, 1.25)
    put(goods.hide, 0.35, 0.9, size=1.2)
    put(goods.logs, -1.3, -0.7, turn=40, size=0.8)
    motes("#e0ff80", (0, 0.4, 1.1), 0.8, 14)


def bounty() -> None:
    houses((-1.7, 1.7), 1.1, 0.9)
    with at(-0.3, 0.1):
        block(planks(WOOD, 0.14), (0, 0, 0.25), (2, 0.06, 1.1))
        for x in spread(2, 2):
            block(DARK_WOOD, (x, 0, 0), (0.1, 0.12, 1.4))
        put(partial(roofs.gable, 2.1, 0.2, 0.14, GREEN), z=1.38)
        for x, lean, height in ((-0.65, -7, 0.7), (0, 2, 0.95), (0.65, 8, 0.7)):
            put(partial(cast.poster, height), x, -0.03, 0.85 - height / 2, (0, lean, 0))
    stand(cast.CLERK._replace(right="purse"), 1.15, -0.4, poses.PRESENT, -10, 1.2)
    put(partial(goods.chest, True), -1.2, -0.55)
    lamp("#ffd090", (-0.3, -0.9, 1), 1)


def sally_port() -> None:
    put(partial(forts.wall, 5, 1.4, 0.3, "#a8a0b4"), 0, 0.8)
    with at(-0.65, 0.62):
        plate(PALE_STONE, ORIGIN, arch(1, 1.25, True), 0.1)
        plate(glowing("#ffb040"), (0, -0.02, 0), arch(0.76, 1.08, True), 0.1)
        plate(planks(WOOD), (-0.62, -0.3, 0), arch(0.7, 1.05, True), 0.06, 50)
        for x in spread(5, 0.5):
            block(IRON, (x, -0.09, 0.72), (0.03, 0.02, 0.2))
        lamp("#ffb040", (0, -0.5, 0.7), 1.2)
    stand(cast.SERGEANT, -0.45, 0.15, poses.CHARGE, 40, 0.95)
    for x, y in ((0.25, -0.2), (1.05, -0.5)):
        knight = _GUARD._replace(hat="great", tabard=GREEN, cloth=GREEN, right="sword")
        stand(knight, x, y, poses.CHARGE, 55, 1.1)


def muster() -> None:
    for x in (-1.3, 1.5):
        put(partial(tents.pavilion, colour=RED), x, 1.4, size=1.15)
    for rank in range(3):
        for x in spread(7, 2.1):
            soldier = _GUARD._replace(right="spear", left="shield", cloth=RED)
            put(partial(folk, soldier), x + 0.45, 0.45 * rank - 0.3, size=0.72)
    for x in (-0.3, 0.8):
        put(partial(town.banner, RED), x, 0.9, size=1.15)
    stand(cast.MUSTER_MASTER, -1.05, -0.65, poses.WAVE, 35, 1.15)
    put(home.drum, -0.6, -0.85)


def militia() -> None:
    houses((-1.7, -1, 1, 1.7), 1.4, 0.8)
    put(town.fountain, 0, 1.2, size=1.4)
    arms = held("scythe", size=0.8), held("torch"), held("cleaver"), held("pitchfork", size=0.8)
    hats: list[Hat | None] = ["straw", "cap", "cook", None]
    for x, arm, hat in zip((-1.2, -0.62, 0.62, 1.2), arms, hats, strict=True):
        peasant = someone(Person(hat=hat, right=arm), (RUST, GREEN, LINEN))
        stand(peasant._replace(mood="angry"), x, -0.1, poses.WAVE, -10 * x, 1.05)
    stand(cast.REEVE._replace(right="pitchfork"), 0, -0.5, poses.CHEER, 5, 1.1)


def champions() -> None:
    cylinder(SAND, ORIGIN, 1.45, 0.06, 24)
    for z in (0.06, 0.36):
        ring(RED, (0, 0, z), 1.42, 0.03)
    for x, y, _ in around(12, 1.42, 0):
        cylinder(WHITE, (x, y, 0), 0.04, 0.42)
    for tier in range(3):
        for x, y, _ in around(16, 1.8 + 0.3 * tier, 20, 150):
            block(PALE_STONE, (x, y, 0), (0.5, 0.5, 0.25 + 0.28 * tier))
            fan = someone(cloths=(RED, YELLOW, BLUE, WHITE))
            put(partial(folk, fan, 0, True), x, y, 0.25 + 0.28 * tier, size=0.5)
    stand(cast.CHAMPION._replace(left="shield"), -0.55, -0.4, poses.CHARGE, 55, 1.2, 0.06)
    rival = _GUARD._replace(build="strong", hat="great", right="sword")
    stand(rival, 0.6, -0.3, poses.GUARD, -45, 1.2, 0.06)


def docks() -> None:
    put(partial(ships.merchantman, LINEN, RED), 0.55, 0.1, turn=-12)
    block(bricks(PALE_STONE), (-2.3, 1.2, 0), (2.6, 3, 0.25))
    put(partial(town.pier, 2.4, 0.55), -0.6, -0.75, turn=90)
    with at(z=0.25):
        houses((-2.3, -1.6), 1.4)
        put(trades.crane, -1.25, 0, size=0.75)
        for model, x in ((goods.crate, -1.1), (goods.barrel, -0.7), (goods.sack, 0.2)):
            put(model, x, -0.75, size=0.75)
        street_lamp(-0.3, -0.6, 0.6)


def mine() -> None:
    put(partial(trades.mine_entrance, "#78708c"), -0.2, 0.5, size=1.3)
    put(partial(trades.mine_cart, "#302840"), -0.1, -0.75, turn=-30, size=1.25)
    for x, y, size in ((-1.3, -0.4, 1.3), (0.75, 0.1, 1.5), (-1, 0.3, 2)):
        put(partial(land.crystals, "#7040b8"), x, y, size=size)
    stand(cast.FOREMAN, 1.15, -0.5, poses.WORK, -25, 1.1)
    put(partial(lighting.lantern, lit=1.2), -0.65, -0.45, 0.65, size=1.2)


def toll() -> None:
    put(partial(masonry.bridge, 2, 0.55, 0.42, PALE_STONE), size=1.5)
    for x in (-2.3, 2.3):
        ball("#6c9848", (x, -0.2, -0.05), (1.4, 2, 0.25))
    put(partial(forts.square_tower, 0.55, 1.3, PALE_STONE, RED), 0.75, 0.5)
    with at(0.6, -0.55, 0.72, (0, 32, 0), 1.35):
        for n in range(6):
            box((RED, WHITE)[n % 2], (-0.19 * n, 0, 0), (0.19, 0.08, 0.08), bevel=0)
    block(WOOD, (0.6, -0.55, 0), (0.14, 0.14, 0.85))
    put(partial(beast, DONKEY._replace(load=goods.sack)), -0.75, -0.1, 0.6, 70, 0.85)
    stand(cast.TOLLKEEPER, 1.2, -0.75, poses.PRESENT, -25, 1, 0.1)
    cylinder(GOLD, (0.75, 0.2, 1.05), 0.17, 0.04, turn=(90, 0, 0))


def forum() -> None:
    put(partial(masonry.colonnade, 3.6, 7, 1.35, "corinthian"), 0, 1)
    put(partial(town.plinth, 0.8, 0.42), 0, 0)
    put(partial(fittings.banner, 0.4, 0.35, PURPLE), 0, -0.45, 0.4)
    stand(cast.ORATOR, 0, 0, poses.SPEAK, 10, 1.15, 0.42)
    for side in (-1, 1):
        put(partial(crowd, 8, 0.5, 0.7, cheering=True), 1.05 * side, -0.25, turn=-50 * side)
        put(partial(lighting.brazier, lit=0.8), 0.65 * side, 0.55, size=1.3)


def courier() -> None:
    put(partial(timber.house, roof=BLUE), -1.35, 1, size=0.75)
    rider = partial(stand, cast.COURIER, 0, 0, poses.RIDE._replace(right=poses.WAVE.right), z=-0.24)
    put(partial(beast, HORSE._replace(blanket=BLUE, load=rider), "walk", 0.25), 0.3, -0.3, 0, 62)
    for x, z, lean in ((-0.4, 1, 20), (-0.85, 0.75, -25), (-0.6, 0.35, 10)):
        put(cast.letter, x, -0.6, z, (0, lean, 0), 1.9)
    put(partial(town.signpost, partial(put, cast.letter, size=3), BLUE), 1.25, 0.3, size=1.15)


def inn() -> None:
    put(partial(timber.house, 2, 0.9, 2, RUST), -0.35, 0.8, size=0.85)
    put(vehicles.wagon, -1.45, -0.1, turn=-20, size=0.7)
    block(DARK_WOOD, (1.55, -0.2, 0), (0.08, 0.08, 1.55))
    block(DARK_WOOD, (1.15, -0.2, 1.45), (0.85, 0.06, 0.06))
    cylinder(GREEN, (1.08, -0.17, 1.08), 0.38, 0.04, 20, (90, 0, 0))
    put(home.tankard, 1.06, -0.33, 0.82, size=(2.5, 1.4, 2.5))
    put(goods.keg, 1, -0.4)
    stand(cast.INNKEEPER, 0.2, -0.55, poses.WAVE, 5, 0.9)
    lanterns((-1.3, 0.1, 1), (0.6, 0.1, 1), 4, 0.7)


def observatory() -> None:
    put(partial(land.hill, "#585888", 1.8, 0.25), y=0.2)
    cylinder(bricks(PALE_STONE), ORIGIN, 0.72, 0.8, 20)
    for _ in encircle(10, 0.72, 0.38):
        fittings.window(0.13, 0.28, "pointed")
    put(partial(roofs.cupola, 0.72, TEAL, GOLD), z=0.8)
    with at(0.1, -0.25, 1.05, (0, 62, -12)):
        cylinder(BRONZE, ORIGIN, 0.14, 0.85)
        cylinder(GOLD, (0, 0, 0.8), 0.2, 0.3)
        cylinder(gloss("#a0e0ff"), (0, 0, 1.1), 0.16, 0.02)
    put(learning.armillary, -1.2, -0.4, size=1.2)
    stand(cast.STARGAZER, 1.1, -0.5, poses.POINT, -20, 0.7)
    ball(glowing("#fff0c0"), (-1.75, 1, 1.35), 0.26, sides=16)
    motes("#ffffff", (0, 3, 1.6), 2.2, 40)


def any_location() -> None:
    houses(spread(5, 2.6), 0.5, 0.66)
    put(town.well, 0.2, -0.6, size=0.7)
    for x in (-1, 1.2):
        street_lamp(x, -0.5)
