"""The blue cards."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    classical,
    fittings,
    masonry,
    roman,
    roofs,
)
from tools.studio.kits.creatures import beasts, fliers
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import air, plants, settings, trees, water
from tools.studio.kits.people import (
    Arm,
    crowd,
    held,
    person,
    poses,
    someone,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, lighting, town, trades
from tools.studio.kits.props.parts import (
    SIDES,
    SOUTH,
    beam,
    bowl,
    disc,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    CAPTAIN,
    GREEK,
    HOPLITE,
    LADY,
    RAISING,
    SAGE,
    SAILOR,
    SENATOR,
    SMITH,
    WOMAN,
    YOUTH,
)
from tools.studio.models.armada.scenes.staging import (
    close,
    staged,
)
from tools.studio.paints import (
    BLACK,
    BLUE,
    DARK_WOOD,
    GOLD,
    IRON,
    LEAF,
    MARBLE,
    PALE_WOOD,
    PLASTER,
    PURPLE,
    RED,
    SAND,
    SANDSTONE,
    WHITE,
    WOOD,
    YELLOW,
    bricks,
    metal,
    planks,
)
from tools.studio.scene import ORIGIN, at, focus
from tools.studio.shapes import (
    around,
    ball,
    block,
    cylinder,
    ring,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(settings.mediterranean, GOLDEN)
def altar() -> None:
    put(partial(town.altar, MARBLE, BLUE), size=1.2)
    put(partial(bowl, GOLD, 0.22, 0.1), z=0.6)
    put(air.fire, z=0.65, size=1.1)
    put(
        partial(person, WOMAN._replace(hat="veil", mood="serene"), poses.PRAY), -0.75, -0.2, turn=50
    )
    put(goods.fruit, 0.4, -0.5)
    put(goods.amphora, 0.7, -0.1)


@picture(places.hall("#48a0c8"), pitch=22)
def baths() -> None:
    block(MARBLE, ORIGIN, (1.7, 1.15, 0.18))
    block(parts.POOL, ORIGIN, (1.48, 0.93, 0.19))
    put(
        partial(
            person, SMITH._replace(garment="kilt", apron=None, mood="serene", blush=1), poses.CHEER
        ),
        -0.3,
        0,
        -0.3,
        15,
    )
    put(
        partial(person, YOUTH._replace(garment="kilt", mood="laughing"), poses.WAVE),
        0.4,
        -0.05,
        -0.33,
    )
    for x in (-0.3, 0.4):
        put(partial(water.foam, 0, 0.2), x, -0.03, 0.17)
    put(partial(masonry.colonnade, 1.5, 4, 0.85, "ionic"), 0, 0.55, 0.18)
    put(partial(water.cascade, 0.55, 0.14), 0.05, 0.45, 0.18)
    block(BLUE, (0.55, -0.54, 0.05), (0.3, 0.14, 0.16))


@picture(places.hall("#4070b8"))
def pawnshop() -> None:
    block(planks(WOOD), (0, -0.2, 0), (1.4, 0.4, 0.42))
    put(
        partial(
            person,
            SAGE._replace(
                cloth=BLUE, garment="robe", mood="sly", beard="goatee", right=held("gem", RED, 1.3)
            ),
            RAISING,
        ),
        -0.1,
        0.15,
        turn=15,
        size=1.1,
    )
    put(home.lyre, -0.55, -0.25, 0.42, size=0.9)
    put(parts.helmet, 0.5, -0.2, 0.42, size=0.7)
    put(goods.coins, 0.1, -0.28, 0.42, size=0.5)
    beam((0.25, 0.1, 1.28), (1.2, 0.1, 1.28), 0.02, IRON)
    for x, z in ((0.32, 1.12), (0.47, 0.98), (0.62, 1.12)):
        ball(GOLD, (x, 0.1, z), 0.085)
        beam((x, 0.1, z), (x, 0.1, 1.28), 0.008, IRON)
    close(1.45, z=0.17)


@picture(settings.mediterranean, pitch=20, fill=1.03)
def theater() -> None:
    put(partial(classical.theatre, trim=BLUE), y=0.3)
    put(partial(home.mask, GOLD), -0.42, -0.75, 0, (-12, -12, 20), 2.3)
    put(partial(home.mask, WHITE, False), 0.75, -0.45, 0, (-12, 12, 10), 2.3)
    put(partial(person, LADY, poses.SPEAK), 0, 0.2, 0.08, size=0.55)


@picture(settings.mediterranean, pitch=10, yaw=32)
def aqueduct() -> None:
    roman.aqueduct(2.4)
    block(parts.POOL, (0, 0, 1.24), (2.42, 0.2, 0.08))
    put(partial(water.cascade, 1.3, 0.24), 1.22, turn=90)
    put(partial(water.pond, 0.4), 1.45)
    put(partial(beast, beasts.SHEEP), -0.2, -0.6, turn=50, size=0.4)
    focus((0.35, 0, 0.7), (2.3, 0.3, 1.45))


@picture(places.city, pitch=10)
def courthouse() -> None:
    put(partial(roman.basilica, roof=BLUE, trim=BLUE), -0.45, 0.9)
    put(town.plinth, 0.6, -0.4, size=0.7)
    put(trades.scales, 0.6, -0.4, 0.28, 18, 1.8)
    put(
        partial(
            person, SENATOR._replace(right="mallet", cloth=BLUE, trim=WHITE, mood="stern"), RAISING
        ),
        -0.5,
        -0.6,
        size=0.85,
    )


@picture(places.city, pitch=6)
def statue() -> None:
    town.plinth(0.55, 0.35)
    put(
        partial(
            parts.statue,
            SENATOR._replace(hair="curly", beard="curled"),
            poses.SPEAK,
            "#68b8a4",
            metal("#58b09c"),
        ),
        z=0.35,
        turn=15,
        size=1.45,
    )
    put(partial(parts.bird, fliers.PIGEON, True), 0.2, -0.22, 0.35, size=0.35)
    for x in (-0.7, 0.7):
        put(partial(town.banner, BLUE), x, 0.3, size=0.85)


@picture(settings.mediterranean, pitch=11, yaw=24)
def temple() -> None:
    classical.temple(roof=BLUE)
    for x in (-0.8, 0.8):
        put(lighting.brazier, x, -1.2, size=0.7)
    put(partial(person, WOMAN._replace(hat="veil"), poses.PRAY), 0.15, -1.35, size=0.45)


@picture(settings.meadow, pitch=18)
def gardens() -> None:
    put(town.fountain, y=-0.1, size=0.95)
    put(partial(masonry.colonnade, 1.7, 4, 1, "corinthian"), y=0.8)
    for n, x in enumerate(spread(7, 1.8)):
        put(partial(plants.bush, LEAF, "#f878b0"), x, 0.8, 1 - 0.06 * (n % 2), size=0.8)
    for side in SIDES:
        put(partial(trees.fruit_tree, "#f8a020"), 0.95 * side, 0.3, size=0.7)
    for n, (x, y, _) in enumerate(around(9, 0.85, 170, 200)):
        put(partial(plants.bush, LEAF, (RED, YELLOW, "#88a0ff")[n % 3]), x, y, size=0.6)
        put(partial(plants.flowers, (WHITE, "#f878b0")[n % 2]), x, y - 0.12, size=1.6)


@picture(settings.coast, GOLDEN, 13, fill=1.03)
def palace() -> None:
    put(partial(parts.quay, 2.5, 1.3, 0.25), y=0.2)
    put(partial(masonry.steps, 0.8, 0.25, MARBLE), y=-0.46)
    put(partial(classical.stoa, 2.3, 0.9, roof=BLUE, trim=BLUE), 0, 0.25, 0.25, size=(1, 1, 0.7))
    put(partial(roman.wing, 1.1, 0.7, 0.55, BLUE, MARBLE, BLUE), 0, 0.3, 0.95)
    put(partial(roofs.cupola, 0.36, GOLD), 0, 0.3, 1.55)
    for x in (-1.05, 1.05):
        put(partial(classical.tholos, roof=GOLD, domed=True), x, -0.1, 0.85, size=0.42)
        block(MARBLE, (x, -0.1, 0.25), (0.55, 0.55, 0.6))
        put(partial(fittings.banner, 0.25, 0.45, BLUE), x, -0.38, 0.8)
    put(partial(roman.portico, roof=GOLD, trim=BLUE), 0, -0.15, 0.25, size=0.9)


@picture(places.city, pitch=14)
def pantheon() -> None:
    cylinder(bricks(SANDSTONE), (0, 0.4, 0), 0.95, 0.95, 24)
    for z in (0.5, 0.95):
        ring(MARBLE, (0, 0.4, z), 0.95, 0.04)
    put(partial(roofs.cupola, 0.88, BLUE, GOLD, 12), 0, 0.4, 0.95, size=(1, 1, 0.75))
    put(partial(classical.temple, 1.3, 0.9, order="corinthian", roof=BLUE), 0, -0.65, size=0.8)
    for x, who in ((-0.95, HOPLITE), (0.95, CAPTAIN._replace(right="trident"))):
        put(town.plinth, x, -0.8, size=0.55)
        put(partial(parts.statue, who, poses.PROUD, YELLOW, GOLD), x, -0.8, 0.22, size=0.65)


@picture(places.hall("#3860a8"), pitch=18, yaw=5)
def senate() -> None:
    classical.seating(1.2, 0.6, 0.4)
    for radius, z, count in ((0.8, 0.1, 4), (1.12, 0.32, 7)):
        for x, y, angle in around(count, radius, 20, 140):
            put(
                partial(person, someone(SENATOR._replace(hat=None)), poses.SIT),
                x,
                y,
                z,
                (angle - 90) * 0.7,
                0.62,
            )
    cylinder(BLUE, (0, -0.2, 0), 0.4, 0.04, 24)
    put(
        partial(person, SENATOR._replace(left="scroll", trim=PURPLE), poses.SPEAK),
        0,
        -0.3,
        0.04,
        size=0.95,
    )
    close(1.9, z=-0.15)


@picture(places.city, pitch=11)
def town_hall() -> None:
    put(partial(roman.wing, 1.9, 0.8, 0.8, BLUE, PLASTER, BLUE), y=0.3)
    block(bricks(MARBLE), (0, 0.05, 0), (0.55, 0.55, 1.3))
    put(partial(fittings.door, 0.3, 0.5, colour=BLUE), y=-0.23)
    disc(GOLD, (0, -0.23, 1), 0.19, 0.04)
    disc(WHITE, (0, -0.24, 1), 0.15, 0.04)
    put(partial(parts.lines, BLACK, (0, 0.12), (0, 0), (0.08, -0.04)), 0, -0.24, 1)
    put(town.bell, 0, 0.05, 1.3, size=0.45)
    put(partial(roofs.hip, 0.5, 0.5, 0.22, BLUE), 0, 0.05, 1.72)
    for x in (-0.8, 0.8):
        put(partial(town.flag, BLUE), x, 0.3, 0.9, size=0.55)
        put(partial(crowd, 4, 0.3, 0.45, GREEK, cheering=True), x, -0.55)


@picture(settings.coast, yaw=24, fill=1.03)
def shipyard() -> None:
    ships.hull_on_stocks()
    put(partial(person, SAILOR._replace(right="mallet"), poses.WORK), -0.5, -0.8, turn=50, size=0.8)
    put(goods.boards, 0.55, -0.8, size=0.8)
    put(partial(town.flag, BLUE), -0.6, 0.5)


@picture(places.waterfront)
def construction_yard() -> None:
    put(trades.crane, -0.6, 0.1, size=0.9)
    put(partial(masonry.scaffolding, 0.9, 0.5, 1), 0.6, 0.4)
    put(partial(ships.hull, ships.Hull(1.5, 0.5, 0.4), band=BLUE), 0.55, -0.2, 0.1)
    for x in (0.2, 0.9):
        block(DARK_WOOD, (x, -0.2, 0), (0.1, 0.55, 0.1))
    put(goods.logs, -0.75, -0.55, size=0.8)
    put(partial(person, YOUTH._replace(right="saw", cloth=BLUE), poses.WORK), -0.15, -0.7, size=0.7)


@picture(settings.sea, pitch=24, yaw=28, fill=1.02)
def dry_dock() -> None:
    block(SAND, ORIGIN, (2.6, 1.4, 0.04))
    for y, z in ((0.85, 0.5), (0.65, 0.28), (-0.7, 0.16)):
        put(partial(parts.quay, 2.8, 0.25, z), y=y)
    put(partial(parts.quay, 0.25, 1.5, 0.5), -1.3)
    block(planks(BLUE, 0.12), (1.35, 0, 0), (0.1, 1.4, 0.3))
    put(partial(ships.merchantman, WHITE, BLUE), z=0.35, size=0.9)
    for x in spread(4, 1.2):
        beam((x, -0.55, 0.03), (x, -0.2, 0.48), 0.03, PALE_WOOD)
        block(DARK_WOOD, (x, 0, 0), (0.12, 0.25, 0.35))


@picture(settings.sea, pitch=11, yaw=24)
def hangar() -> None:
    for x in (-0.66, 0.66):
        put(partial(parts.quay, 0.3, 1.9, 0.1), x)
    put(parts.slip_shed, z=0.08)
    put(partial(ships.trireme, WHITE, BLUE), 0, -0.65, turn=-90, size=(0.75, 0.75, 0.58))


@picture(places.waterfront)
def captaincy() -> None:
    put(classical.house, -0.55, 0.6)
    put(partial(town.flag, BLUE), -0.1, 0.5, 0.5, size=0.8)
    put(
        partial(
            person,
            CAPTAIN._replace(
                left=held("spyglass", size=1.3), hat="cap", hat_colour=WHITE, trim=GOLD
            ),
            Pose(left=Arm(0.5, 0.6, 0.2, 0, 75), look=20, wind=0.7),
        ),
        0.05,
        -0.3,
        turn=20,
        size=1.2,
    )
    put(town.anchor, -0.55, -0.35, size=1.1)
    close(1.7, -0.05, 0)


@picture(places.waterfront, pitch=10, yaw=12)
def naval_ministry() -> None:
    put(partial(classical.stoa, 2.3, roof=BLUE, trim=BLUE), y=0.5)
    put(partial(classical.temple, 1.1, 0.9, 1, "ionic", BLUE), y=0.1)
    disc(BLUE, (0, -0.45, 1.3), 0.33, 0.06)
    ring(GOLD, (0, -0.48, 1.3), 0.33, 0.03, SOUTH)
    put(
        partial(parts.statue, CAPTAIN._replace(right="trident"), poses.PROUD, YELLOW, GOLD),
        -0.9,
        -0.5,
        size=0.8,
    )
    with at(0, -0.5, 1.3):
        parts.lines(WHITE, (0, 0.24), (0, -0.22))
        parts.lines(WHITE, (-0.1, 0.14), (0.1, 0.14))
        parts.lines(WHITE, (-0.2, -0.04), (-0.13, -0.17), (0, -0.22), (0.13, -0.17), (0.2, -0.04))
    put(parts.hero_ship, 0.8, -0.65, size=1.5)


@picture(settings.mediterranean, pitch=11)
def any_blue() -> None:
    classical.tholos(roof=BLUE)
    for x in (-0.95, 0.95):
        put(partial(town.banner, BLUE), x, -0.1, size=0.8)
