"""The red cards."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    fittings,
    forts,
    roman,
    tents,
    timber,
)
from tools.studio.kits.creatures import beasts, machines
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.creatures.machines import machine
from tools.studio.kits.nature import air, land, plants, settings, water
from tools.studio.kits.people import (
    folk,
    held,
    person,
    poses,
    someone,
)
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, town, vehicles, war
from tools.studio.kits.props.parts import (
    SIDES,
    SOUTH,
    wheel,
)
from tools.studio.lights import GOLDEN
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    GREEK,
    HOPLITE,
    LEGIONARY,
    MAID,
    RAISING,
    SMITH,
    YOUTH,
)
from tools.studio.models.armada.scenes.staging import (
    close,
    staged,
)
from tools.studio.paints import (
    BLUE,
    GREEN,
    IRON,
    LEATHER,
    MARBLE,
    PALE_WOOD,
    RED,
    SAND,
    SANDSTONE,
    STONE,
    WHITE,
    YELLOW,
    plain,
    planks,
)
from tools.studio.scene import background, chance, focus
from tools.studio.shapes import (
    ball,
    block,
    ring,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(places.barrens)
def barracks() -> None:
    put(partial(roman.wing, 2.1, 0.7, 0.8, RED), y=0.6)
    for x in spread(5, 1.6):
        put(war.shield, x, 0.22, 0.62, size=0.6)
    for x in (-0.6, -0.1):
        put(partial(person, HOPLITE), x, -0.4, turn=10, size=0.8)
    put(partial(home.bed, RED), 0.65, -0.3, size=0.65)
    put(parts.helmet, 0.8, -0.3, 0.2, size=0.7)


@picture(settings.mediterranean, pitch=7)
def guard_tower() -> None:
    forts.square_tower(0.7, 1.15, SANDSTONE)
    put(partial(fittings.banner, 0.3, 0.55, RED), 0, -0.4, 1.05)
    put(partial(person, HOPLITE._replace(right="torch"), RAISING), 0, -0.1, 1.17, 15, 0.62)
    for x in (-0.65, 0.65):
        put(partial(forts.wall, 0.7, 0.35, colour=SANDSTONE), x)


@picture(settings.forest, pitch=22, fill=1.02)
def stockade() -> None:
    forts.stockade(1, 0.62, PALE_WOOD)
    put(partial(tents.tent, trim=RED), 0, 0.1, size=1.1)
    put(partial(town.flag, RED), 0.4, 0.4)
    put(partial(person, HOPLITE), 0, -1.05, turn=15, size=0.62)


@picture(settings.meadow, yaw=10)
def archery_range() -> None:
    put(war.target, 0.55, 0, turn=-20, size=1.35)
    put(
        partial(
            person,
            MAID._replace(
                garment="leather",
                cloth=RED,
                hair="ponytail",
                boots=LEATHER,
                mood="stern",
                left=held("bow", size=1.15),
            ),
            poses.AIM,
        ),
        -0.55,
        -0.25,
        turn=65,
    )
    with background():
        put(war.target, -0.35, 1.6, size=0.8)


@picture(settings.meadow)
def stables() -> None:
    put(partial(timber.workshop, 1.5, 0.8, RED), 0, 0.55, size=(1.15, 1, 1.35))
    put(partial(beast, beasts.HORSE._replace(blanket=RED)), 0.45, -0.35, turn=-25, size=1.05)
    put(partial(beast, beasts.HORSE._replace(coat=plain(WHITE))), -0.45, 0.1, turn=25, size=1)
    put(goods.hay_bale, -0.55, -0.55)
    put(goods.bucket, -0.1, -0.7)
    close(2.05, z=-0.2)


@picture(places.barrens)
def training_ground() -> None:
    put(war.dummy, 0.45, 0, turn=-15, size=1.15)
    put(
        partial(
            person,
            YOUTH._replace(cloth=RED, trim=WHITE, right="sword", left="shield", mood="angry"),
            poses.CHARGE,
        ),
        -0.35,
        -0.2,
        turn=55,
    )
    with background():
        put(war.weapon_rack, -0.5, 1.1, size=0.8)
        put(partial(town.fence, 2), 0.9, 1.1)


@picture(settings.mediterranean, pitch=10, yaw=30)
def walls() -> None:
    with background():
        forts.wall(5, 1, 0.4, SANDSTONE)
        put(partial(forts.wall, 3, 1, 0.4, SANDSTONE), -2.3, 1.5, turn=90)
    for x in (-0.6, 0.6):
        put(partial(fittings.banner, 0.32, 0.65, RED), x, -0.26, 0.92)
        put(partial(person, HOPLITE), x / 2, 0.05, 1, 20, 0.5)
    for x in (-0.8, 0.1, 0.9):
        put(plants.bush, x, -0.35, size=0.6)
    close(2.2, z=-0.1)


@picture(places.hall("#a83c30"))
def arsenal() -> None:
    put(war.weapon_rack, -0.15, 0.2, size=1.1)
    put(war.spears, 0.65, 0.2, size=1.1)
    for x, colour in ((-0.7, RED), (0.25, BLUE)):
        put(partial(war.shield, colour), x, -0.3, 0.26, (-15, 0, 10), 1.3)
    put(goods.crate, 0.7, -0.35, size=0.9)
    put(parts.helmet, 0.7, -0.35, 0.33)
    put(partial(parts.helmet, LEGIONARY), -0.22, -0.5, turn=30, size=0.9)


@picture(places.barrens, yaw=24)
def circus() -> None:
    with background():
        for n in range(4):
            block(MARBLE, (0, 1.2 + 0.25 * n, 0), (7, 0.25, 0.3 + 0.2 * n))
            for x in spread(14, 4.4):
                put(
                    partial(folk, someone(GREEK, (RED, BLUE, YELLOW, GREEN)), cheering=True),
                    x - 0.6 + 0.15 * n,
                    1.2 + 0.25 * n,
                    0.3 + 0.2 * n,
                    size=0.36,
                )
        block(RED, (0, 1.06, 0.1), (7, 0.04, 0.14))
    put(partial(vehicles.chariot, 0, RED), -0.45)
    put(
        partial(person, LEGIONARY._replace(right="sword", left=None, cloak=RED), poses.CHARGE),
        -0.6,
        0,
        0.22,
        70,
        0.85,
    )
    for y, coat in ((0.2, "#443030"), (-0.2, WHITE)):
        put(
            partial(beast, beasts.HORSE._replace(coat=plain(coat), blanket=RED), "walk", 0.25 + y),
            0.4 + y / 2,
            y,
            turn=85,
            size=0.8,
        )
    put(partial(air.cloud, SAND), -0.9, -0.1, 0.05, size=0.3)


@picture(settings.mountains, pitch=18, fill=1.02)
def fortifications() -> None:
    put(partial(forts.gatehouse, 1.5, 0.75, SANDSTONE, cloth=RED, shut=True), y=-0.55)
    for side in SIDES:
        put(partial(forts.wall, 1.2, 0.6, colour=SANDSTONE), 0.95 * side, 0, turn=60 * side)
        put(partial(forts.round_tower, 0.3, 1.1, SANDSTONE, RED), 1.2 * side, 0.5)
    put(partial(forts.square_tower, 0.8, 1.6, SANDSTONE), y=0.6)
    for x in (-1.1, -0.9, -0.7, 0.7, 0.9, 1.1):
        put(partial(forts.stake, 0.45), x, -0.9, 0, (35, 0, 0))


@picture(settings.meadow)
def siege_workshop() -> None:
    put(partial(machine, machines.CATAPULT), 0.15, -0.1, turn=-60, size=1.2)
    with background():
        put(partial(timber.workshop, roof=RED), -1.1, 1.4)
    put(partial(person, SMITH._replace(right="mallet"), RAISING), -0.75, -0.45, turn=45, size=0.8)
    for x, z in ((0.6, 0.1), (0.8, 0.1), (0.7, 0.27)):
        ball(STONE, (x, -0.6, z), 0.11)
    put(wheel, -0.25, -0.75, 0.04, (90, 0, 0))


@picture(settings.coast)
def coastal_defenses() -> None:
    put(partial(machine, machines.BALLISTA), 0.1, 0.1, 0.15, 115, 1.05)
    block(planks(PALE_WOOD), (0.1, 0.1, 0), (1.1, 0.9, 0.15))
    for x in spread(8, 1.4):
        put(partial(forts.stake, 0.4), x + 0.1, -0.45, 0, (25, 0, 0))
    put(partial(person, HOPLITE), -0.7, 0, turn=50, size=0.85)
    with background():
        put(ships.pirate_galley, -1.3, 3, -0.1, 180, 0.4)


@picture(settings.sea, pitch=20, yaw=30)
def dock() -> None:
    put(partial(town.pier, 1.5, 0.75), -0.7, 0.3, turn=90)
    put(partial(ships.rowing_boat, RED), 0.1, -0.45)
    put(partial(person, HOPLITE), -0.2, 0.3, 0.22, 25, 0.75)
    put(goods.barrel, 0.25, 0.35, 0.22, size=0.8)
    put(town.rope, 0.55, 0.2, 0.22, size=0.6)
    put(partial(parts.bird, perched=True), -0.63, -0.07, 0.35, size=0.4)


@picture(settings.sea, pitch=17, fill=1.05)
def fortified_port() -> None:
    for side in SIDES:
        put(partial(forts.round_tower, 0.3, 0.95, SANDSTONE, RED), 0.95 * side, -0.4, size=0.85)
        put(partial(forts.wall, 1.4, 0.5, colour=SANDSTONE), 1.3 * side, 0.3, turn=65 * side)
    parts.chain((-0.72, -0.5, 0.45), (0, -0.6, -0.1), (0.72, -0.5, 0.45), link=0.05)
    put(ships.trireme, -0.2, 0.55, turn=-20, size=0.8)
    close(2.85, -0.1, -0.55)


@picture(settings.sea, yaw=24)
def quay() -> None:
    with background():
        put(partial(parts.quay, 5, 1.3, 0.35), y=0.65)
        for x in (-1.4, -0.2):
            put(roman.insula, x, 1.5, 0.3, size=0.6)
    for x in (-0.7, -0.3, 0.1):
        put(partial(person, LEGIONARY, poses.STROLL), x, 0.3, 0.35, 55, 0.68)
    for x in (-0.9, 0.45):
        put(parts.bollard, x, 0.1, 0.35)
        ring(IRON, (x, -0.02, 0.18), 0.07, 0.016, SOUTH)
    put(ships.trireme, 0.85, -0.4, turn=180, size=0.6)
    close(2.45, 0.15, -0.45)


@picture(settings.sea, GOLDEN, 10, fill=1)
def coastal_fortifications() -> None:
    put(partial(land.cliff, 2.1, 0.55, "#b09878"), y=0.1)
    put(partial(forts.wall, 1.5, 0.45, colour=MARBLE), 0, -0.1, 0.5)
    for x in (-0.75, 0.75):
        put(partial(forts.round_tower, 0.3, 0.75, MARBLE), x, -0.1, 0.5)
    put(partial(forts.square_tower, 0.55, 1, MARBLE, RED), -0.15, 0.35, 0.5)
    put(partial(machine, machines.CATAPULT), 0.75, -0.1, 1.27, 90, 0.45)
    put(partial(fittings.banner, 0.25, 0.4, RED), 0, -0.26, 0.92)
    for x in (-0.9, -0.2, 0.6):
        put(partial(land.rocks, "#988068"), x, -0.5, size=0.7)
        put(water.wave, x + 0.2, -0.7, size=0.7)


@picture(settings.sea, pitch=20, yaw=22)
def jetty() -> None:
    with background():
        put(partial(parts.quay, 0.5, 5, 0.24), y=-1.6)
        for y in spread(14, 5):
            for side in SIDES:
                put(land.rock, 0.36 * side, y - 1.6, turn=chance.uniform(0, 360), size=0.8)
    put(partial(forts.round_tower, 0.22, 0.6, MARBLE), 0, 0.8, 0.2)
    put(air.fire, 0, 0.8, 0.85, size=0.9)
    for y in (-0.9, -0.1):
        put(partial(town.banner, RED), -0.2, y, 0.24, size=0.55)
    put(partial(person, HOPLITE), 0.05, -0.6, 0.24, 20, 0.55)
    put(ships.trireme, 1, 0.5, turn=40, size=0.5)
    focus((0.4, 0, 0.5), (1.7, 1.5, 1.3))


@picture(places.barrens)
def any_red() -> None:
    for tilt in (-38, 38):
        put(war.sword, -tilt / 110, 0.05, 0, (0, tilt, 0), 1.9)
    put(war.shield, 0, -0.1, 0.36, size=1.8)
