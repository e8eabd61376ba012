"""The brown and grey cards."""

from functools import partial
from itertools import pairwise

from tools.studio.kits.buildings import (
    timber,
)
from tools.studio.kits.creatures import beasts
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import air, land, plants, settings, trees, water
from tools.studio.kits.people import (
    Arm,
    head,
    held,
    person,
    poses,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, trades
from tools.studio.kits.props.parts import (
    PAPER,
    beam,
    bowl,
    disc,
    frame,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    DIGGER,
    MAID,
    OFFERING,
    PEASANT,
    RAISING,
    SENATOR,
    SMITH,
    YOUTH,
)
from tools.studio.models.armada.scenes.staging import (
    close,
    staged,
)
from tools.studio.paints import (
    BLUE,
    BRONZE,
    CLAY,
    DARK_STONE,
    DARK_WOOD,
    FIRE,
    GOLD,
    IRON,
    LEAF,
    LEATHER,
    MARBLE,
    PALE_WOOD,
    RED,
    SLATE,
    STEEL,
    STONE,
    TERRACOTTA,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    gloss,
    glowing,
    lighter,
)
from tools.studio.scene import ORIGIN, background, chance, lamp
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    curve,
    cylinder,
    plate,
    ring,
    slab,
    spread,
    surface,
    tube,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(places.barrens, pitch=22)
def clay_pit() -> None:
    parts.terraces("#d47c48", 1.05, 0.8)
    cylinder(darker(CLAY, 0.2), ORIGIN, 0.75, 0.01)
    put(partial(trades.ladder, 0.9, 28), 0.3, 0.3, turn=-20)
    put(
        partial(person, DIGGER._replace(right="shovel"), poses.DIG), -0.3, -0.35, turn=45, size=1.05
    )
    put(goods.clay, 0.25, -0.55)
    put(goods.ore, 0.75, -0.55)
    close(2.1, z=-0.3)


@picture(settings.mediterranean, pitch=24)
def clay_pool() -> None:
    slab(CLAY, ORIGIN, land.blob(0.85), 0.05)
    slab(gloss("#e0884c"), ORIGIN, land.blob(0.7), 0.06)
    for radius in (0.22, 0.36, 0.5):
        ring(gloss("#f4b484"), (0, 0, 0.058), radius, 0.012)
    put(
        partial(person, MAID._replace(left="bucket", mood="laughing"), poses.WAVE),
        z=-0.12,
        turn=15,
        size=1.1,
    )
    for x, y, _ in around(7, 0.78, 150, 240):
        ball(gloss(CLAY), (x, y, 0.04), (0.13, 0.11, 0.08))
    for x, y in ((-0.7, 0.4), (-0.5, 0.65), (0.75, 0.3)):
        put(plants.reeds, x, y, size=1.2)
    put(partial(goods.amphora, CLAY), 0.65, -0.4)


@picture(places.barrens, GOLDEN, 22)
def excavation() -> None:
    parts.terraces("#c89860", 1, 0.45)
    put(
        partial(
            head,
            SENATOR._replace(
                skin=MARBLE, hair_colour=MARBLE, hat_colour=MARBLE, mood="serene", blush=0
            ),
        ),
        0.3,
        -0.1,
        0.3,
        (-12, 20, 5),
        0.42,
    )
    for x, y in ((0, -0.45), (0.4, -0.5), (0.7, -0.25)):
        ball(CLAY, (x, y, 0), (0.28, 0.2, 0.13), jitter=0.02)
    put(
        partial(
            person,
            PEASANT._replace(right=held("pickaxe", size=1.2), cloth=BLUE, mood="surprised"),
            RAISING,
        ),
        -0.42,
        -0.45,
        turn=40,
        size=0.95,
    )
    put(goods.amphora, -0.2, -0.7, 0.05, (0, 65, 0), 0.7)
    close(2, -0.15, -0.35)


@picture(settings.forest, fill=1.02)
def forest_cave() -> None:
    put(land.cave, size=1.05)
    for x, y in ((-1, 0.1), (1.05, 0.3)):
        put(trees.pine, x, y)
    put(goods.logs, -0.7, -0.9, turn=25, size=0.9)
    put(land.ore_rock, 0.7, -0.9)
    put(partial(beast, beasts.DEER), 0.2, -1.1, turn=-50, size=0.6)


@picture(settings.forest, yaw=24)
def lumber_yard() -> None:
    put(partial(goods.logs, 4), 0.3, 0.15, size=2)
    put(
        partial(person, DIGGER._replace(right=held("axe", size=1.4), beard="full"), RAISING),
        -0.6,
        -0.55,
        turn=65,
    )
    put(trees.stump, -0.2, -0.85, size=0.8)
    cylinder(PALE_WOOD, (-0.2, -0.85, 0.2), 0.08, 0.2)


@picture(settings.mountains, fill=0.98)
def mine() -> None:
    trades.mine_entrance()
    put(trades.mine_cart, 0.1, -1.1, turn=70, size=1.3)
    put(
        partial(
            person, SMITH._replace(right="pickaxe", left="lantern", cloth=SLATE), poses.SHOULDER
        ),
        -0.45,
        -1,
        turn=25,
        size=0.9,
    )
    put(goods.stone_blocks, 0.85, -0.7)


@picture(places.barrens, GOLDEN)
def ore_vein() -> None:
    for x, y, size in ((0, 0.2, 1.35), (0.55, 0.2, 0.9), (-0.5, 0.3, 0.8)):
        put(partial(parts.crag, "#585064"), x, y, size=size)
    vein = [
        (-0.4, -0.24, 0.1),
        (-0.25, -0.38, 0.4),
        (0, -0.42, 0.5),
        (0.1, -0.3, 0.85),
        (0.3, -0.08, 1.0),
    ]
    for path in (vein, [vein[2], (0.3, -0.36, 0.35), (0.6, -0.22, 0.4), (0.8, -0.12, 0.2)]):
        tube(GOLD, path, 0.055, 5)
        for start, end in pairwise(path):
            for x, y, z in curve(start, end, steps=4):
                ball(
                    GOLD,
                    (x + chance.uniform(-0.04, 0.04), y, z),
                    chance.uniform(0.05, 0.1),
                    sides=5,
                    jitter=0.02,
                )
    put(trades.pickaxe, -0.7, -0.35, 0, (0, 15, 0), 1.6)
    put(partial(goods.ore, vein=GOLD), 0.45, -0.6, size=0.8)


@picture(settings.mediterranean, pitch=22)
def stone_pit() -> None:
    parts.terraces("#d0ccc8", 1.05, 0.75)
    cylinder(STONE, ORIGIN, 0.8, 0.01)
    put(partial(goods.stone_blocks, MARBLE), 0.3, -0.45, size=1.4)
    put(partial(person, YOUTH._replace(right="mallet"), poses.WORK), -0.42, -0.45, turn=55)
    close(2.1, z=-0.3)


@picture(settings.meadow)
def timber_yard() -> None:
    for n in range(3):
        put(goods.boards, 0.25, 0.25, 0.22 * n, size=1.3)
    put(partial(frame, 1.6, 1.15, 0.08), 0.2, 0.5)
    for n in range(4):
        box(PALE_WOOD, (-0.45 + 0.13 * n, 0.38, 0.65), (0.11, 0.03, 1.3), (-8, 0, 0))
    put(partial(person, PEASANT._replace(cloth=BLUE), poses.CARRY), -0.4, -0.45, turn=20)
    box("#e8c488", (-0.33, -0.65, 0.48), (1.1, 0.1, 0.09), (0, -6, 20))
    put(goods.stone_blocks, 0.65, -0.45)


@picture(settings.meadow, pitch=22)
def tree_farm() -> None:
    for y, size in ((-0.45, 0.24), (0.1, 0.45), (0.65, 0.68)):
        block(CLAY, (0, y, 0), (1.9, 0.34, 0.05), bevel=0.03)
        for x in spread(4, 1.5):
            put(partial(trees.pine, LEAF), x, y, size=size)
    put(
        partial(person, MAID._replace(right="bucket", cloth=YELLOW, hat="straw"), poses.PRESENT),
        0.7,
        -0.7,
        turn=-25,
        size=0.85,
    )


@picture(places.barrens)
def brickyard() -> None:
    put(trades.kiln, 0.4, 0.45, size=1.2)
    put(air.smoke, 0.4, 0.45, 1.15, size=0.4)
    put(goods.brick_pile, -0.35, -0.25, size=2.3)
    for x in spread(4, 0.66):
        for y in (-0.65, -0.4):
            block(TERRACOTTA, (x + 0.6, y, 0), (0.17, 0.2, 0.08))
    put(
        partial(person, YOUTH._replace(right="trowel", cloth=WHITE), poses.WAVE),
        -0.6,
        0.3,
        size=1.1,
    )


@picture(places.vault, GOLDEN)
def foundry() -> None:
    put(partial(frame, 0.85, 1.05, 0.08), 0.2, 0.1)
    put(partial(bowl, IRON, 0.33, 0.42, FIRE), 0.25, 0.05, 0.52, (42, 0, 0))
    tube(
        glowing("#ffc040", 2),
        curve((0.25, -0.35, 0.66), (0.25, -0.55, 0.6), (0.25, -0.55, 0.08)),
        [0.06, 0.035],
    )
    block(DARK_STONE, (0.25, -0.55, 0), (0.6, 0.3, 0.1))
    block(FIRE, (0.25, -0.55, 0.02), (0.48, 0.2, 0.09))
    lamp("#ff9038", (0.1, -0.8, 0.4), 1)
    put(partial(person, SMITH._replace(right="tongs"), poses.GUARD), -0.55, -0.3, turn=45)
    put(partial(goods.ingots, BRONZE), 0.8, -0.3)


@picture(settings.mountains)
def quarry() -> None:
    for n in range(4):
        for x in range(4 - n):
            block(
                lighter(STONE, chance.uniform(0.3, 0.8)),
                (-0.95 + 0.42 * x, 0.4 + 0.1 * n, 0.36 * n),
                (0.41, 0.9, 0.355),
                bevel=0.025,
            )
    put(partial(trades.crane, MARBLE), 0.75, -0.3, turn=180)
    put(partial(goods.stone_blocks, MARBLE), -0.6, -0.5)
    put(partial(person, DIGGER, poses.CHEER), -0.1, -0.7, size=0.55)


@picture(settings.forest)
def sawmill() -> None:
    put(partial(timber.workshop, 1.5), 0, 0.55)
    put(partial(timber.wheel, 0.55), 0.95, 0.2, 0.5)
    with background():
        put(partial(water.stream, 4, 0.5), 1.15, 0)
    block(WOOD, (-0.1, -0.4, 0), (1.5, 0.4, 0.2))
    put(partial(goods.log, 0.85, 0.15), -0.6, -0.4, 0.2, 90)
    teeth = [
        (x * (1 - 0.16 * (n % 2)), z * (1 - 0.16 * (n % 2)))
        for n, (x, z, _) in enumerate(around(36, 0.44))
    ]
    plate(STEEL, (0.12, -0.45, 0.36), teeth, 0.02)
    disc(IRON, (0.12, -0.45, 0.36), 0.08, 0.08)
    put(goods.boards, 0.2, -0.85, size=0.8)


@picture(settings.mediterranean)
def any_brown() -> None:
    put(goods.logs, -0.35, 0.2, size=1.4)
    put(goods.stone_blocks, 0.35, 0.2, size=1.4)
    put(goods.brick_pile, -0.25, -0.45)
    put(goods.ore, 0.35, -0.35)


@picture(places.hall("#64788c"))
def glassworks() -> None:
    put(trades.oven, 0.55, 0.5, size=1.15)
    put(
        partial(
            person,
            YOUTH._replace(apron=LEATHER, cloth=WHITE, mood="surprised"),
            Pose(Arm(-0.7, 0.9, 0.2), Arm(-0.7, 0.7, 0.2)),
        ),
        -0.5,
        turn=65,
    )
    beam((-0.38, -0.06, 0.77), (0.1, -0.3, 0.72), 0.014, IRON)
    ball(glowing("#ff9c38", 1), (0.18, -0.34, 0.71), 0.15)
    put(goods.glassware, 0.4, -0.5, size=1.3)
    put(partial(goods.bottle, "#38b070"), -0.1, -0.5, size=1.2)


@picture(places.loggia("#8494a8"))
def loom() -> None:
    put(trades.loom, 0.15, 0.1, size=1.25)
    put(partial(person, MAID._replace(cloth=WHITE, trim=RED), OFFERING), -0.55, -0.3, turn=35)
    put(goods.cloth_rolls, 0.65, -0.4, size=0.9)
    for x, colour in ((-0.1, RED), (0.08, BLUE)):
        ball(colour, (x, -0.5, 0.08), 0.08)


@picture(settings.coast)
def press() -> None:
    frame(0.7, 0.95, 0.1)
    block(WOOD, ORIGIN, (0.75, 0.5, 0.22))
    for n in range(5):
        block(PAPER, (0, -0.02, 0.22 + 0.03 * n), (0.54, 0.5, 0.024), chance.uniform(-8, 8))
    block(DARK_WOOD, (0, 0, 0.38), (0.56, 0.4, 0.07))
    put(parts.screw, z=0.42, size=(0.4, 0.4, 0.42))
    beam((-0.3, 0, 1.08), (0.3, 0, 1.08), 0.03)
    surface(PAPER, lambda u, v: (0.46 * u - 0.23, -0.26 - 0.5 * v, 0.01 + 0.26 * (1 - v) ** 3))
    put(goods.scrolls, 0.65, -0.3, size=1.5)
    for x in (-0.6, -0.75):
        put(plants.reeds, x, 0.1, size=1.5)


@picture(places.loggia("#8494a8"))
def any_grey() -> None:
    put(goods.cloth_rolls, -0.3, 0.1, size=1.2)
    put(goods.glassware, 0.25, 0.15, size=1.5)
    put(goods.papyrus, 0.1, -0.3, size=1.2)
