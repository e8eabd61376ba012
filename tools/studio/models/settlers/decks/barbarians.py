"""The Barbarian cards."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    barbarian,
    fittings,
    forts,
    masonry,
    roofs,
    timber,
)
from tools.studio.kits.creatures import beasts, fliers
from tools.studio.kits.creatures.parts import skull
from tools.studio.kits.nature import air, land, plants, settings, trees
from tools.studio.kits.people import (
    Arm,
    Held,
    Pose,
    head,
    held,
    poses,
)
from tools.studio.kits.people.looks import (
    BLOND,
    RAVEN,
)
from tools.studio.kits.props import (
    goods,
    learning,
    lighting,
    parts,
    town,
)
from tools.studio.lights import DUSK, GOLDEN, SEA
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    BARBARIAN,
    NOMAD,
    SHAMAN,
    SHIELDMAIDEN,
    SOOT,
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
    BLACK,
    BLUE,
    BONE,
    DARK_STONE,
    GOLD,
    GREEN,
    PALE_WOOD,
    PURPLE,
    RED,
    WOOD,
    glowing,
    planks,
)
from tools.studio.scene import ORIGIN, at, lamp
from tools.studio.shapes import (
    around,
    block,
    box,
    curve,
    cylinder,
    lathe,
    spread,
    tube,
)

card = Deck("snow", settings.north)
_ROGUE = BARBARIAN._replace(hat="hood", hat_colour=SOOT, cloth=SOOT, mood="sly", beard="stubble")


def _horned_skull() -> None:
    prop(skull, 0, 0, 0.2)
    for side in (-1, 1):
        tube(
            BONE,
            curve((0.15 * side, 0, 0.1), (0.5 * side, 0, 0.1), (0.4 * side, 0, 0.45)),
            [0.07, 0.01],
        )


@card("grass", settings.forest)
def primeval_forest() -> None:
    for x, y, size in ((-0.85, 0.3, 0.9), (-0.2, 0.55, 1.05), (0.45, 0.5, 0.95), (0.95, 0.2, 0.8)):
        prop(trees.pine, x, y, (1.2 * size, 1.2 * size, size), colour="#205848")
    animal(beasts.BEAR, 0.15, -0.35, -40, 0.95)
    prop(plants.fern, -0.7, -0.4, 1.8)
    prop(plants.mushrooms, 0.85, -0.45, 1.5)


@card(light=GOLDEN)
def barbarian_altar() -> None:
    for x, height in ((-0.7, 1.1), (0, 1.35), (0.7, 1.1)):
        box(DARK_STONE, (x, 0.5, height / 2), (0.36, 0.25, height), 0, 0.07, 0.02)
    for x in (-0.35, 0.35):
        box(DARK_STONE, (x, -0.15, 0.2), (0.3, 0.45, 0.4), 0, 0.06, 0.02)
    box("#98948c", (0, -0.15, 0.46), (1.3, 0.65, 0.16), 0, 0.05, 0.015)
    block(RED, (0, -0.16, 0.3), (0.36, 0.68, 0.255))
    prop(_horned_skull, 0, -0.2, 1.15, z=0.78)
    for x in (-0.95, 0.95):
        prop(lighting.brazier, x, -0.25)


@card("earth")
def raid() -> None:
    build(timber.cottage, 0.55, 0.45, 0.8)
    prop(things.blaze, 0.55, 0.25, 1.35, z=0.7)
    actor(
        BARBARIAN,
        poses.CHARGE,
        -0.6,
        -0.3,
        35,
        1.2,
        right="battleaxe",
        left=held("shield", RED),
        mood="angry",
    )
    actor(SHIELDMAIDEN, poses.CHARGE, 0.25, -0.5, 30, 0.95, right="torch")


@card(light=DUSK)
def saboteurs() -> None:
    prop(forts.palisade, 0, 0.5, (1.25, 1.3, 1.7))
    for x, z in ((0.4, 0), (0.85, 0), (0.62, 0.45)):
        prop(goods.barrel, x, 0, 1.2, z=z, colour=RED)
    tube(BLACK, curve((0.4, -0.2, 0.3), (0.5, -0.8, 0), (0, -0.6, 0.04)), 0.02)
    prop(air.fire, 0, -0.6, 0.6)
    actor(_ROGUE, poses.KNEEL, -0.3, -0.35, 45, 1.15, right="torch")
    actor(_ROGUE, poses.PRESENT, -0.85, 0, 10, 1.15, right=held("bomb", size=1.6))
    lamp("#ffc080", (0, -1.4, 0.8), 2.2)


@card(pitch=11)
def sentry_tower() -> None:
    prop(barbarian.watchtower, 0, 0.1, (1.3, 1.1, 0.8), -15)
    for side in (-1, 1):
        prop(forts.palisade, 0.75 * side, 0.1, (0.55, 1, 1), -15 * side)
    actor(BARBARIAN, poses.STAND, 0.55, -0.45, -10, 0.8, right="spear", left=held("shield", RED))
    prop(lighting.brazier, -0.65, -0.4, 0.8)


@card("rock", light=DUSK)
def dark_chapel() -> None:
    with at(0, 0.2, turn=-18):
        for n, (width, z) in enumerate(((1.2, 0), (0.7, 0.7))):
            block(planks("#483848"), (0, 0, z), (width, 0.8 * width, 0.55))
            prop(
                roofs.gable,
                0,
                0,
                1,
                90,
                z + 0.5,
                width=0.8 * width,
                depth=width,
                rise=0.5 - 0.05 * n,
                colour=SOOT,
                wall="#483848",
                trim=PURPLE,
            )
        prop(
            fittings.opening,
            0,
            -0.49,
            width=0.36,
            height=0.55,
            shape="pointed",
            inside=glowing("#b060f0"),
        )
        prop(_horned_skull, 0, -0.6, 0.8, z=0.85)
    for x in (-0.9, 0.85):
        prop(town.gravestone, x, -0.2)
        prop(air.fire, 0.65 * x, -0.55, 0.8, colour="#9040e0", heart="#e0b0ff")


@card(light=GOLDEN)
def pack() -> None:
    prop(land.rock, 0, 0.4, (2.4, 1.8, 1.8))
    prop(beasts.beast, 0, 0.35, 1.15, 55, 0.44, kind=beasts.WOLF)
    animal(beasts.WOLF._replace(coat="#484454"), -0.65, -0.35, 35, 1.25)
    animal(beasts.WOLF._replace(coat="#98704c"), 0.65, -0.35, -35, 1.25)


@card("earth")
def rabble() -> None:
    rough = BARBARIAN._replace(
        hat=None, mood="angry", build="average", garment="tunic", hair="wild"
    )
    shaking = poses.WAVE._replace(shout=1)
    actor(rough, shaking, -0.35, 0.3, 10, 1.15, right="pitchfork", cloth=GREEN, beard="none")
    actor(rough, shaking, 0.5, 0.3, -10, 1.15, right="torch", hair_colour=RAVEN, hair="mohawk")
    actor(rough, poses.CHARGE, -0.8, -0.25, 20, 1, right="club", hair="bald", build="stout")
    actor(WOMAN, shaking, 0.05, -0.45, 0, 1, right="broom", mood="angry", cloth=RED)
    actor(rough, shaking, 0.85, -0.25, -20, 1, right="pitchfork", hair_colour=BLOND, cloth=BLUE)


@card()
def barbarian_village() -> None:
    build(barbarian.longhouse, 0, 0.45, (0.85, 0.5, 0.95))
    prop(barbarian.hut, -0.85, 0, 0.72, 20)
    prop(barbarian.hide_tent, 0.85, -0.05, 0.85, -20)
    prop(lighting.campfire, 0.15, -0.55, 0.7)
    actor(BARBARIAN, poses.WAVE, -0.35, -0.55, 20, 0.6)


@card("grass", settings.mountains)
def hill_fort() -> None:
    lathe("#6c9c48", ORIGIN, [(1.2, 0), (0.95, 0.3), (0.8, 0.55)], 14, size=(1, 0.72, 1))
    prop(forts.stockade, 0, 0, (0.75, 0.52, 0.8), z=0.53)
    build(barbarian.longhouse, 0.1, 0.05, (0.55, 0.35, 0.68), z=0.55)
    prop(town.flag, -0.45, 0.1, 0.85, z=0.55)
    prop(masonry.steps, 0, -0.55, width=0.35, height=0.55, colour=PALE_WOOD, run=0.4)


@card("water", settings.sea, SEA)
def expedition() -> None:
    with at(turn=-22):
        ships.longship()
        actor(BARBARIAN, poses.POINT, 0.65, 0, 65, 0.7, 0.25)
        actor(SHIELDMAIDEN, poses.WAVE, -0.65, 0, 20, 0.65, 0.25)
    prop(land.crystals, 0.95, 0.55, 1.2, colour="#e0f0ff")


@card(pitch=26)
def stone_pit() -> None:
    cylinder("#484450", ORIGIN, 0.72, 0.03)
    for x, y, angle in around(13, 0.85):
        prop(land.rock, 1.1 * x, 0.8 * y, 1.15 + 0.55 * y, angle)
    actor(BARBARIAN, poses.WORK, -0.1, 0, 25, 1.25, -0.15, right=held("pickaxe", size=1.4))
    prop(goods.stone_blocks, 0.45, -0.15, 0.8)


@card("earth")
def barter() -> None:
    prop(goods.hide, 0, 0.7, 1.2)
    offering = Pose(Arm(-0.4, 0.95, -0.45))
    actor(
        BARBARIAN,
        offering,
        -0.7,
        -0.2,
        50,
        1.2,
        right=Held(partial(prop, goods.fish, 0, -0.1, 1.15, -50, -0.06), "level"),
    )
    actor(NOMAD, offering, 0.7, -0.2, -60, 1.2, right=held("amphora", size=1.3))
    animal(beasts.GOAT, 0, -0.5, -50, 0.6)
    prop(goods.cheese, -1, -0.45)


@card("earth", pitch=20)
def fighting_ring() -> None:
    posts = around(8, 1.1, 22)
    for (x, y, _), (a, b, _) in zip(posts, [*posts[1:], posts[0]], strict=True):
        cylinder(WOOD, (x, 0.72 * y, 0), 0.05, 0.45)
        for z in (0.2, 0.37):
            parts.beam((x, 0.72 * y, z), (a, 0.72 * b, z), 0.018, RED)
    boxer = BARBARIAN._replace(garment="kilt", build="hulking", mood="angry", hat=None)
    actor(boxer, poses.GUARD._replace(right=Arm(0, 1, 0.1)), -0.42, 0, 60, 1.2, hair="mohawk")
    actor(
        boxer,
        poses.CHEER._replace(lean=-18, wince=1),
        0.48,
        0,
        -45,
        1.15,
        hair="bald",
        hair_colour=RAVEN,
        cloth=BLUE,
    )


@card(light=GOLDEN, pitch=10)
def idol() -> None:
    cylinder(planks("#986038", 0.2), (0, 0.1, 0), 0.33, 0.8, 8)
    god = carved(BARBARIAN, "#b47c44")._replace(
        mood="angry", eyes="glowing", iris="#60e8ff", hat_colour=GOLD, metal=GOLD
    )
    prop(head, 0, 0.1, 0.43, z=1.05, who=god)
    for x in (-0.8, 0.8):
        actor(
            BARBARIAN,
            poses.KNEEL._replace(right=poses.CHEER.right, left=poses.CHEER.left),
            x,
            -0.3,
            -70 * x,
            0.75,
        )
    prop(goods.fruit, 0, -0.5, 1.2)


@card()
def mission() -> None:
    prop(barbarian.hide_tent, 0.8, 0.45, 1.05, -20)
    actor(SHAMAN, poses.POINT, -0.6, -0.1, 10, 1.2, right=None, left="druid")
    actor(SHIELDMAIDEN, poses.READ, 0.35, -0.3, -20, 1.1, right="scroll", cloak=BLUE, mood="calm")
    prop(learning.chart, -0.2, -0.55, 1.4, (35, 0, 0), 0.17)
    prop(fliers.flier, 0.05, 0.2, 0.7, 40, 1.1, kind=fliers.CROW)


@card(light=DUSK)
def pyre() -> None:
    for n in range(5):
        for across in spread(3, 0.8 - 0.08 * n):
            with at(z=0.14 * n, turn=90 * n - 20):
                prop(goods.log, across, 0, length=1.3 - 0.1 * n, radius=0.08)
    prop(things.blaze, 0, 0, 1.7, z=0.6)
    lamp("#ff9040", (0, -0.9, 0.9), 1.3)
    for x in (-0.95, 0.95):
        actor(BARBARIAN, poses.STAND, x, -0.25, -35 * x, 0.75, right="torch", mood="serene")


@card("grass", settings.forest)
def robbers() -> None:
    masked = _ROGUE._replace(hat="kerchief", hat_colour=RED, extras=("bandit",))
    actor(
        masked,
        poses.SHOULDER,
        -0.5,
        -0.25,
        -20,
        1.25,
        back=partial(prop, goods.sack, 0.2, 0.18, 1.7, z=-0.15),
    )
    actor(
        masked,
        poses.GUARD,
        0.7,
        0,
        -20,
        1.2,
        right=held("dagger", size=1.4),
        left="purse",
        build="stout",
    )
    prop(goods.chest, 0.2, -0.5, 1.1, -10, opened=True)
    prop(goods.coins, -1, -0.35)
