"""The Egyptian cards."""

from functools import partial

from tools.studio.kits.buildings import (
    barbarian,
    egyptian,
    masonry,
    timber,
)
from tools.studio.kits.creatures import beasts, crawlers, serpents
from tools.studio.kits.nature import land, plants, settings, trees, water
from tools.studio.kits.people import (
    Leg,
    head,
    held,
    poses,
)
from tools.studio.kits.people.looks import (
    BROWN,
    DARK,
    TAN,
)
from tools.studio.kits.props import (
    goods,
    home,
    lighting,
    parts,
    town,
    trades,
    vehicles,
    war,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    EGYPTIAN,
    NOBLEWOMAN,
    NOMAD,
    PINK,
    TEAL,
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
    GOLD,
    IRON,
    LEATHER,
    MARBLE,
    PURPLE,
    RED,
    SANDSTONE,
    STRAW,
    YELLOW,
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
    lathe,
    ring,
    spread,
    tube,
)

card = Deck("sand", settings.desert)
_GIZA = partial(settings.desert, pyramids=True)


@card(light=GOLDEN)
def desert() -> None:
    for x, y, size in ((-0.3, 0.35, (0.65, 0.5, 1.15)), (0.5, 0.1, (0.5, 0.45, 0.75))):
        prop(land.dune, x, y, size, colour="#eca850")
    ball(glowing("#ffd040", 1), (0.3, 0.6, 0.42), 0.4)
    prop(trees.dead_tree, -0.85, -0.2, 0.6)
    prop(barbarian.horns, -0.2, -0.55, 1.8, (-25, 0, 0), 0.1)
    prop(serpents.serpent, 0.65, -0.5, 0.55, -25, kind=serpents.SNAKE)


@card(pitch=11)
def altar_of_bastet() -> None:
    prop(town.altar, 0, 0, (1.4, 1.3, 0.75), colour=SANDSTONE, cloth=TEAL)
    coat = gloss("#383448")
    with at(0, 0, 0.42, -15):
        lathe(coat, ORIGIN, [(0.26, 0), (0.29, 0.18), (0.18, 0.5), (0.13, 0.72)])
        ball(coat, (0, -0.05, 0.85), (0.24, 0.21, 0.2))
        ring(GOLD, (0, -0.01, 0.63), 0.16, 0.045)
        ball(PINK, (0, -0.26, 0.81), 0.03)
        tube(coat, curve((0.2, 0.1, 0.05), (0.6, 0, 0), (0.42, 0, 0.5)), 0.045)
        for side in (-1, 1):
            cone(coat, (0.13 * side, -0.04, 0.96), 0.1, 0.26, turn=(0, 14 * side, 0))
            ball(glowing("#b8f040"), (0.1 * side, -0.22, 0.89), (0.055, 0.03, 0.035))
            tube(coat, [(0.09 * side, -0.14, 0.5), (0.09 * side, -0.28, 0)], 0.06)
    for x in (-0.9, 0.9):
        prop(lighting.brazier, x, -0.15, 1.05)


@card()
def chariot_builder() -> None:
    build(egyptian.house, 0.45, 0.6, (1.1, 0.7, 1.35))
    prop(vehicles.chariot, 0.15, -0.15, (1.35, 1.6, 1.6), -42, colour=BLUE)
    actor(EGYPTIAN, poses.WORK, -0.8, -0.25, 40, 1.15, right="mallet")
    prop(parts.wheel, 1, 0.05, 1.2, (-20, 0, -20), 0.25)


@card("paving", _GIZA)
def pharaohs_guard() -> None:
    prop(home.throne, 0, 0.45, 1.2, z=0.15, cloth=TEAL)
    block(SANDSTONE, (0, 0.4, 0), (1.1, 0.9, 0.16))
    actor(EGYPTIAN, poses.SIT, 0, 0.3, 0, 0.95, 0.42, hat="pschent", beard="pharaoh", right="ankh")
    for x in (-0.68, 0.68):
        actor(
            EGYPTIAN,
            poses.STAND,
            x,
            -0.35,
            -12 * x,
            1.25,
            build="strong",
            hat="nemes",
            mood="stern",
            skin=DARK,
            right="spear",
            left=held("kite", TEAL),
        )


@card(pitch=19)
def oasis() -> None:
    prop(water.pond, 0, -0.15, (1.15, 0.8, 1))
    for x, y, size, turn in ((-0.8, 0.3, 0.95, 0), (-0.2, 0.6, 1.05, 100), (0.65, 0.5, 0.85, 180)):
        prop(trees.palm, x, y, size, turn)
        prop(plants.bush, x + 0.2, y - 0.05, 0.8)
    animal(beasts.CAMEL, 0.95, -0.15, -60, 0.6)


@card("paving")
def slave_trader() -> None:
    """The trader alone, with his ledger: nobody is shown for sale."""
    prop(war.cage, 0.7, 0.25, 1.1)
    actor(
        NOBLEWOMAN,
        poses.PRESENT,
        -0.45,
        -0.2,
        15,
        1.35,
        woman=False,
        hat=None,
        hair="bald",
        garment="robe",
        build="stout",
        mood="stern",
        cloth=PURPLE,
        right=held("key", size=1.5),
        left="tablet",
    )
    for n, x in enumerate(spread(6, 0.6)):
        ring(
            IRON,
            (0.4 + x, -0.55, 0.06),
            0.13 if n in (0, 5) else 0.06,
            0.025,
            (60 * (n % 2) + 15, 0, 0),
        )


@card("paving", pitch=21)
def royal_bath() -> None:
    prop(
        masonry.colonnade,
        0,
        0.6,
        length=1.8,
        count=4,
        height=1.05,
        order="egyptian",
        colour=SANDSTONE,
    )
    prop(things.pool, 0, -0.15, (1, 1, 1.4), width=1.6, depth=0.95, rim=GOLD)
    actor(
        NOBLEWOMAN,
        poses.PRESENT,
        0,
        -0.15,
        0,
        1.35,
        -0.38,
        hat="nefertiti",
        right="cup",
        mood="serene",
    )
    prop(things.suds, 0, -0.15, z=0.17, radius=0.27)
    for x, y in ((-0.55, -0.35), (0.55, -0.3), (0.45, 0.1)):
        prop(plants.flowers, x, y, 1.5, z=0.02, colour=PINK)
    prop(goods.amphora, 1.05, -0.2, 1.2, colour=TEAL)


@card(light=GOLDEN)
def gold_bazaar() -> None:
    prop(timber.stall, 0, 0.25, (2.4, 1.6, 1.9), colour=TEAL, stripe=YELLOW)
    actor(NOBLEWOMAN, poses.PRESENT, 0, -0.25, 0, 1, right="coin", cloth=RED)
    prop(home.rug, 0, -0.45, (1.5, 0.8, 1))
    prop(goods.coins, 0.15, -0.6, 1.3)
    prop(goods.ingots, -0.65, -0.45, 1.3)
    prop(goods.amphora, 0.7, -0.45, 1.3, colour="#f4c030")
    for x in (-0.6, 0.55):
        prop(goods.goblet, x, -0.05, 1.5, z=0.46)


@card()
def scorpion_breeder() -> None:
    prop(
        crawlers.crawler,
        0.35,
        -0.15,
        1.35,
        -45,
        kind=crawlers.SCORPION._replace(shell=gloss("#b83828")),
    )
    prop(crawlers.crawler, -0.35, -0.6, 0.45, 30, kind=crawlers.SCORPION)
    actor(
        NOMAD,
        poses.PRESENT,
        -0.75,
        0.1,
        30,
        1.25,
        right="tongs",
        left="basket",
        gloves=LEATHER,
        mood="sly",
    )


@card(setting=_GIZA)
def caravan() -> None:
    animal(beasts.CAMEL._replace(blanket=TEAL), -0.7, 0.3, 60, 0.9, things.panniers)
    animal(
        beasts.CAMEL._replace(blanket=RED, coat="#b07840"), 0.15, -0.15, 60, 1.1, things.panniers
    )
    actor(NOMAD, poses.STROLL, 0.95, -0.4, 35, 0.85, right="staff")


@card("paving", light=GOLDEN, pitch=11)
def temple_of_ra() -> None:
    prop(egyptian.pylon, 0, 0.2, (0.95, 1, 0.8), -8)
    with at(0, 0, 1.25):
        ball(glowing("#ff9820", 0.9), ORIGIN, (0.28, 0.1, 0.28))
        for x, z, angle in around(12, 0.3):
            cone(GOLD, (x, 0, z), 0.06, 0.2, 4, (0, 90 - angle, 0))
    for x in (-1, 1):
        prop(egyptian.obelisk, x, -0.35, 0.7)
    actor(EGYPTIAN, poses.CHEER, 0, -0.55, 0, 0.6, hair="bald", garment="robe")


@card("paving")
def sanctuary() -> None:
    build(egyptian.hypostyle, 0, 0.4, (0.95, 0.65, 0.9), turn=-10)
    prop(town.plinth, 0, -0.45, height=0.2, colour=SANDSTONE)
    prop(held("ankh").model, 0, -0.45, 2.6, z=0.35)
    for x in (-0.75, 0.75):
        actor(NOBLEWOMAN, poses.PRAY, x, -0.4, -55 * x, 0.8, mood="serene")


@card(setting=_GIZA, pitch=22)
def avenue_of_sphinxes() -> None:
    block(bricks("#f4e4c0", 0.25), ORIGIN, (0.55, 1.7, 0.02))
    prop(egyptian.pylon, 0, 0.75, 0.55)
    for side in (-1, 1):
        for x, y, size in ((0.8, -0.45, 0.56), (0.68, 0, 0.5), (0.58, 0.4, 0.44)):
            prop(things.sphinx_statue, side * x, y, size, -55 * side)


@card(setting=_GIZA, pitch=11)
def sphinx() -> None:
    prop(things.sphinx_statue, 0, 0.05, 1.15, -48)
    actor(NOMAD, poses.THINK, -1.05, -0.35, 50, 0.5)


@card()
def goldsmith() -> None:
    prop(trades.kiln, -0.75, 0.5, 1.05, colour="#d8a870")
    prop(town.plinth, 0.55, -0.1, height=0.3, width=0.6, colour=SANDSTONE)
    mask = carved(EGYPTIAN, "#f4c030", GOLD)._replace(
        hat="nemes", trim=BLUE, beard="pharaoh", mood="calm"
    )
    prop(head, 0.55, -0.1, 0.36, -15, 0.88, who=mask)
    actor(EGYPTIAN, poses.WORK, -0.45, -0.35, 40, 1.15, right="hammer", hair="bald", apron=LEATHER)
    prop(goods.ingots, 0.05, -0.6)


@card(setting=_GIZA)
def slaves() -> None:
    """Labourers hauling a block, with neither whip nor chain."""
    block(MARBLE, (-0.65, 0.15, 0.14), (0.85, 0.7, 0.8), -12, 0.04)
    for x in (-0.95, -0.65, -0.35):
        prop(goods.log, x, 0.15, turn=-12, length=0.9)
    hauling = poses.SHOULDER._replace(lean=24, right_leg=Leg(-30, 15), left_leg=Leg(35, 35))
    for x, y, skin in ((0.15, -0.1, TAN), (0.75, -0.3, BROWN)):
        actor(
            EGYPTIAN,
            hauling,
            x,
            y,
            60,
            1.05,
            skin=skin,
            collar=None,
            belt=None,
            mood="stern",
            hair="short",
        )
    parts.beam((-0.3, -0.2, 0.6), (0.85, -0.5, 0.62), 0.022, STRAW)


@card()
def desert_quarry() -> None:
    prop(things.cut_face, 0.1, 0.3, (-1.05, 1, 1), 12, colour="#e8a860")
    prop(egyptian.obelisk, -0.75, -0.55, 0.9, (0, 82, 5), 0.14)
    actor(EGYPTIAN, poses.WORK, -0.7, -0.15, 30, 0.95, right="pickaxe")
    prop(trees.palm, 1.05, -0.2, 0.65)


@card(pitch=12)
def pyramid() -> None:
    prop(egyptian.pyramid, 0, 0.15, (0.85, 0.75, 1.08), -25, stone="#e8b050")
    prop(trees.palm, -1.05, -0.25, 0.5)
    animal(beasts.CAMEL, 0.85, -0.55, -60, 0.38)
