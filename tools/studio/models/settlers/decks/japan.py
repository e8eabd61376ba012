"""The Japanese cards."""

from tools.studio.kits.buildings import japanese, masonry, roofs, timber
from tools.studio.kits.creatures import beasts
from tools.studio.kits.nature import plants, settings, trees, water
from tools.studio.kits.people import Arm, Leg, Pose, held, poses
from tools.studio.kits.people.looks import GREY, SNOW
from tools.studio.kits.props import goods, home, learning, parts, trades
from tools.studio.lights import DUSK, GOLDEN
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    GEISHA,
    INDIGO,
    JAPANESE,
    ORANGE,
    PEASANT,
    PINK,
    SAMURAI,
    SENATOR,
    SOOT,
    TEAL,
    carved,
)
from tools.studio.models.settlers.parts.diorama import Deck, actor, build, prop
from tools.studio.models.settlers.parts.things import animal
from tools.studio.paints import (
    BLACK,
    BLUE,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    GREEN,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    bricks,
    gloss,
    glowing,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import (
    around,
    ball,
    block,
    cone,
    curve,
    cylinder,
    lathe,
    plate,
    ring,
    spread,
    tube,
)

card = Deck("grass", settings.japan)
_MONK = JAPANESE._replace(hair="bald", garment="robe", cloth=ORANGE, mood="serene")
_ENVOY = JAPANESE._replace(hat="eboshi", cloth=PURPLE, beard="goatee")


def _cask() -> None:
    cylinder("#f0e4c0", ORIGIN, 0.22, 0.4)
    for z in (0.05, 0.35):
        ring(DARK_WOOD, (0, 0, z), 0.22, 0.02)
    parts.disc(RED, (0, -0.21, 0.2), 0.1, 0.04)


@card("earth")
def farm() -> None:
    build(japanese.minka, 0.2, 0.4, 0.9)
    prop(plants.vegetables, 0.5, -0.5, depth=0.5)
    animal(beasts.OX._replace(coat="#58505c"), -0.85, 0, 30, 0.8)
    actor(PEASANT, poses.DIG, -0.3, -0.55, 45, 0.85, right="hoe")


@card("water", pitch=24)
def rice_fields() -> None:
    for n, (x, y, width) in enumerate(((0, -0.4, 1.9), (-0.1, 0.1, 1.9), (0.1, 0.55, 1.4))):
        block("#a07c48", (x, y, 0), (width + 0.1, 0.58, 0.02 + 0.22 * n), bevel=0.03)
        prop(plants.paddy, x, y, z=0.02 + 0.22 * n, width=width, depth=0.5)
    actor(PEASANT, poses.PRESENT, -0.45, -0.4, 20, 0.95, right="sheaf")
    actor(PEASANT, poses.WAVE, 0.55, 0.1, -15, 0.85, 0.22, cloth=RED, left="basket")


@card(light=GOLDEN)
def geisha_house() -> None:
    build(japanese.tea_house, 0.4, 0.4, 0.82, storeys=2, roof="#b84868")
    actor(GEISHA, poses.PRESENT, -0.45, -0.45, 10, 1.15, right=held("fan", RED, 1.4))
    with at(-0.3, -0.25, 0.7, (-25, 12, 0)):
        cylinder(WOOD, ORIGIN, 0.012, 0.6)
        cone(RED, (0, 0, 0.5), 0.5, 0.16, 8)
    for x in (0.3, 0.95):
        prop(things.paper_lantern, x, -0.25, 1.2, z=0.6)


@card("earth")
def garrison() -> None:
    block(bricks(DARK_STONE), (0, 0.5, 0), (2, 0.35, 0.4))
    block(WHITE, (0, 0.5, 0.4), (1.95, 0.28, 0.4))
    prop(roofs.curved, 0, 0.5, z=0.8, width=1.9, depth=0.3, rise=0.2, eaves=0.14)
    for x in (-0.65, 0, 0.65):
        actor(
            SAMURAI,
            poses.STAND,
            x,
            -0.35,
            0,
            1,
            right="spear",
            hat="conical" if x else "kabuto",
            hat_colour=SOOT,
        )
        cylinder(WOOD, (x + 0.2, 0.2, 0), 0.015, 1.5)
        block(RED, (x + 0.32, 0.2, 0.9), (0.22, 0.015, 0.58))
        parts.disc(WHITE, (x + 0.32, 0.19, 1.28), 0.07, 0.02)


@card(pitch=11)
def daimyos_castle() -> None:
    build(japanese.castle, 0, 0.15, (0.95, 0.8, 0.72))
    prop(trees.cherry, -0.95, -0.1, 0.5)
    actor(SAMURAI, poses.PROUD, 0.9, -0.45, -15, 0.65, right="fan")


@card("paving", light=GOLDEN, pitch=11)
def buddhas_temple() -> None:
    build(japanese.pagoda, 0.75, 0.4, 0.7)
    with at(-0.3, -0.15):
        for x, y, angle in around(12, 0.45):
            ball(PINK, (x, y, 0.12), (0.2, 0.12, 0.09), (0, -30, angle))
        ball(GOLD, (0, -0.08, 0.27), (0.48, 0.32, 0.14))
        parts.disc(TEAL, (0, 0.35, 1.05), 0.48, 0.04)
        seated = carved(
            _MONK._replace(hair="topknot", build="stout", garment="kilt"), "#f0bc40", GOLD
        )
        actor(seated, poses.PRAY._replace(nod=0), 0, 0, 0, 1.55, -0.25, ears="big")


@card("paving", light=GOLDEN)
def casino() -> None:
    build(japanese.tea_house, 0.2, 0.5, (1.15, 0.7, 1), roof=RED)
    prop(home.dice, 0.35, -0.45, 2.6)
    actor(JAPANESE, poses.CHEER, -0.75, -0.3, 25, 1.05, mood="laughing", cloth=GREEN, right="cup")
    prop(goods.coins, -0.3, -0.65, 0.9)


@card(pitch=11)
def gate() -> None:
    prop(japanese.torii, 0, 0, (1.45, 1.6, 1.4), -10)
    for y in spread(4, 1.2):
        cylinder(STONE, (0.15 * y, y, 0), 0.2, 0.03, 7)
    for x in (-1, 1):
        prop(things.stone_lantern, x, -0.2)


@card()
def shrine() -> None:
    build(japanese.shrine, 0, 0.25, 1.05)
    prop(things.stone_lantern, 0.85, -0.4, 1.1)
    prop(goods.fruit, 0, -0.6)
    actor(
        GEISHA,
        poses.PRAY,
        -0.8,
        -0.4,
        45,
        0.85,
        cloth=WHITE,
        right=None,
        hair="long",
        mood="serene",
    )


@card("earth")
def stalls() -> None:
    for x, turn, colour, ware in ((-0.6, 12, INDIGO, goods.fish), (0.6, -12, RED, goods.fruit)):
        with at(x, 0.1, turn=turn, size=(1.35, 1.35, 1.7)):
            timber.stall(colour=colour)
            for across in (-0.18, 0.18):
                prop(ware, across, -0.18, (0.85, 0.85, 0.7), z=0.25)
        prop(things.paper_lantern, 1.8 * x, -0.25, 1.2, z=0.8)
    actor(PEASANT, poses.PRESENT, 0, -0.55, 0, 0.85, right="basket", cloth=GREEN)


@card()
def negotiator() -> None:
    prop(home.rug, 0, -0.15, 1.5, colour=INDIGO)
    shake = Pose(Arm(-0.7, 0.9, -0.3), lean=8, look=-25)
    actor(_ENVOY, shake, -0.38, -0.2, 65, 1.3, left="scroll")
    actor(SENATOR, shake._replace(look=25), 0.38, -0.2, -65, 1.3)
    prop(goods.chest, 0.95, 0, 0.9, -30)
    prop(trees.bamboo, -1, 0.35, 0.8)


@card("earth")
def sake_brewery() -> None:
    build(japanese.minka, 0.3, 0.55, (0.9, 0.65, 0.85), roof=SLATE)
    for x, z in ((0.3, 0), (0.78, 0), (0.54, 0.4)):
        prop(_cask, x, -0.35, z=z)
    lathe(
        gloss(WHITE),
        (-0.65, -0.3, 0),
        [(0.2, 0), (0.32, 0.3), (0.26, 0.6), (0.09, 0.85), (0.14, 1.05)],
    )
    ring(BLUE, (-0.65, -0.3, 0.33), 0.3, 0.04)
    prop(parts.bowl, -0.2, -0.65, colour=RED, radius=0.18, height=0.13, holds=WHITE)


@card(pitch=19)
def trade_route() -> None:
    prop(water.stream, 0, 0, z=0.01, length=1.7, width=0.6)
    prop(masonry.footbridge, 0, -0.1, 1.4, length=1.5, colour=RED)
    animal(beasts.HORSE, -0.95, 0.3, 60, 0.75, things.panniers)
    with at(0.15, -0.1, 0.3, 25):
        actor(PEASANT, poses.STROLL, 0, 0, 0, 1.05)
        parts.beam((-0.55, 0.08, 0.7), (0.55, 0.08, 0.7), 0.02)
        for x in (-0.5, 0.5):
            prop(goods.basket, x, 0.08, 1.1, z=0.32, holds=ORANGE)


@card("paving")
def dojo() -> None:
    build(japanese.tea_house, 0, 0.55, (1.3, 0.65, 1.05), turn=-6, roof=SOOT)
    pupil = JAPANESE._replace(
        garment="tunic",
        cloth=WHITE,
        hose=WHITE,
        boots=None,
        belt=BLACK,
        mood="angry",
        hat="headband",
        hat_colour=RED,
    )
    actor(
        pupil,
        poses.GUARD._replace(right_leg=Leg(100, 0), left_leg=Leg(), lean=-18, shout=1),
        -0.5,
        -0.45,
        65,
        1.1,
    )
    actor(pupil, poses.GUARD, 0.55, -0.45, -50, 1.1, hair="short")


@card(light=DUSK)
def ninjas() -> None:
    block(WHITE, (0, 0.1, 0), (1.6, 0.7, 0.2))
    prop(roofs.curved, 0, 0.1, z=0.2, width=1.6, depth=0.7, rise=0.25)
    ninja = JAPANESE._replace(
        garment="tunic",
        cloth=SOOT,
        trim=SOOT,
        hose=SOOT,
        boots=SOOT,
        belt=RED,
        hat="hood",
        hat_colour=SOOT,
        hair="short",
        extras=("scarf",),
        extra_colour=SOOT,
        mood="angry",
        right=held("katana", size=1.3),
    )
    actor(ninja, poses.CHARGE._replace(shout=0), -0.45, -0.05, 25, 1.1, 0.45)
    actor(ninja, poses.GUARD, 0.55, -0.1, -25, 1, 0.35)
    star = [
        (x * (1 - 0.65 * (n % 2)), z * (1 - 0.65 * (n % 2)))
        for n, (x, z, _) in enumerate(around(8, 0.17, 20))
    ]
    plate(STEEL, (0.1, -0.4, 1.4), star, 0.02)
    parts.disc(glowing("#fff0c0", 0.6), (0, 0.6, 0.95), 0.75, 0.02)


@card("sand")
def sumo_school() -> None:
    cylinder("#d0a468", ORIGIN, 0.88, 0.1, 20)
    ring(STRAW, (0, 0, 0.1), 0.8, 0.04)
    squat = Pose(
        Arm(0.5, 0.8, -0.1, fingers=1),
        Arm(0.5, 0.8, -0.1, fingers=1),
        Leg(40, 60, 35),
        Leg(40, 60, 35),
        12,
        nod=-12,
    )
    for side, belt in ((-1, RED), (1, INDIGO)):
        with at(0.5 * side, -0.1, 0.1, -45 * side, (1.5, 1.5, 1.3)):
            actor(
                JAPANESE,
                squat,
                0,
                0,
                build="stout",
                garment="kilt",
                cloth=belt,
                trim=belt,
                hose=None,
                boots=None,
                mood="stern",
                head_size=1,
            )
            ball(JAPANESE.skin, (0, -0.07, 0.42), (0.21, 0.2, 0.17))


@card("earth")
def swordsmith() -> None:
    prop(trades.forge, 0.75, 0.5, 0.95, -20)
    actor(
        JAPANESE,
        poses.WORK,
        -0.5,
        -0.05,
        30,
        1.3,
        cloth=WHITE,
        right="hammer",
        hat="headband",
        beard="goatee",
        hair_colour=GREY,
    )
    prop(trades.anvil, 0, -0.45, 1.15)
    tube(
        glowing("#ff9030"),
        curve((-0.3, -0.5, 0.5), (0.2, -0.5, 0.46), (0.6, -0.5, 0.58)),
        [0.04, 0.04, 0.01],
        4,
    )
    for x in (0.7, 0.95):
        prop(held("katana").model, x, -0.3, 1.7, (0, 8, 90), 0.15)


@card("paving")
def school_of_diplomacy() -> None:
    build(japanese.tea_house, 0, 0.55, (1.2, 0.65, 1.1), turn=-6, roof=TEAL)
    prop(learning.globe, 0, -0.35, 1.4)
    actor(_ENVOY, poses.SPEAK, -0.7, -0.3, 25, 1.05, right="scroll", hair_colour=SNOW, beard="long")
    actor(JAPANESE, poses.PRAY, 0.6, -0.5, -45, 0.95, build="child", cloth=RED)
    actor(JAPANESE, poses.READ, 0.95, -0.15, -30, 0.95, build="child", right="book")
