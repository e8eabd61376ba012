"""The black cards of those who hide, at dusk and by night."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    fittings,
    roman,
    roofs,
    timber,
)
from tools.studio.kits.creatures import beasts, fliers
from tools.studio.kits.creatures.beasts import beast
from tools.studio.kits.nature import land, plants, settings
from tools.studio.kits.people import (
    Arm,
    held,
    person,
    poses,
)
from tools.studio.kits.people.looks import (
    GINGER,
    RAVEN,
    SNOW,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, town, war
from tools.studio.kits.props.parts import (
    EAST,
    PAPER,
    SIDES,
    SOUTH,
    beam,
    disc,
)
from tools.studio.models.armada.scenes import parts, places
from tools.studio.models.armada.scenes.cast import (
    BEARING,
    OFFERING,
    PIRATE,
    RAISING,
    ROGUE,
    SHADOW,
    TEAL,
    WINE,
)
from tools.studio.models.armada.scenes.staging import (
    EVENING,
    MOONLIGHT,
    close,
    staged,
)
from tools.studio.paints import (
    BLACK,
    DARK_STONE,
    GOLD,
    IRON,
    MARBLE,
    PLASTER,
    RED,
    SANDSTONE,
    SLATE,
    STEEL,
    STONE,
    WHITE,
    WOOD,
    bricks,
    glowing,
)
from tools.studio.scene import ORIGIN, Model, at, background, lamp
from tools.studio.shapes import (
    arch,
    around,
    ball,
    block,
    cylinder,
    plate,
    ring,
    spread,
)
from tools.studio.sheets import Sheet

SHEETS: list[Sheet] = []
picture = partial(staged, SHEETS)


@picture(places.night_city, EVENING, 9)
def pigeon_loft() -> None:
    cylinder(WOOD, ORIGIN, 0.07, 0.5)
    block(PLASTER, (0, 0, 0.45), (0.75, 0.55, 0.6))
    for z in (0.47, 0.77):
        block(WOOD, (0, -0.05, z - 0.02), (0.85, 0.68, 0.03))
        for x in spread(3, 0.48):
            plate(BLACK, (x, -0.275, z + 0.01), arch(0.14, 0.2), 0.02)
    put(partial(roofs.hip, 0.75, 0.55, 0.3, SLATE), z=1.05)
    put(parts.dove, 0.6, -0.5, 0.72, 60, 1.4)
    disc(PAPER, (0.62, -0.55, 0.7), 0.05, 0.32, EAST)
    put(partial(parts.bird, fliers.PIGEON, True), -0.48, -0.4, 0.47, 40, 1.3)
    lamp("#ffe8d0", (0.3, -1.4, 1), 1.5)
    beam((-0.7, -0.32, 0.46), (0, -0.32, 0.46), 0.018)
    close(1.75, -0.02, 0.05)


@picture(settings.forest, EVENING)
def hideout() -> None:
    put(partial(timber.shed, 0.9, 0.7), 0.1, 0.35, size=1.4)
    for x, y, z in (
        (-0.6, 0, 0),
        (0.65, -0.1, 0),
        (-0.2, 0.1, 0.8),
        (0.45, 0.1, 0.8),
        (-0.25, -0.6, 0),
        (0.1, -0.62, -0.05),
    ):
        put(plants.bush, x, y, z, size=1.25)
    put(
        partial(
            person, ROGUE._replace(extras=("bandit",), hat=None, mood="surprised"), poses.THINK
        ),
        -0.1,
        -0.35,
        -0.15,
        15,
    )
    put(partial(lighting.lantern, lit=1), 0.5, -0.55, 0.05)
    lamp("#ffd8a0", (0, -1.2, 0.9), 1.1)


@picture(places.vault, EVENING, 22)
def gambling_den() -> None:
    put(goods.barrel, 0, -0.25, size=(1.7, 1.5, 1))
    put(home.dice, 0, -0.3, 0.4, size=1.05)
    put(partial(person, ROGUE._replace(left="cup"), poses.THINK), -0.42, 0.05, turn=35)
    put(
        partial(person, PIRATE._replace(right="purse", mood="angry", sash=SHADOW), RAISING),
        0.45,
        0.15,
    )
    put(goods.coins, 0.4, -0.4, size=0.6)
    close(1.35, z=0.08)


@picture(places.vault, EVENING)
def secret_warehouse() -> None:
    block(glowing("#f0a040", 0.7), (0, 0.6, 0), (1.1, 0.05, 1.1))
    for x in (-0.85, 0.85):
        block(bricks("#8c84a0", 0.25), (x, 0.2, 0), (0.6, 0.8, 1.3))
    block(bricks("#8c84a0", 0.25), (0, 0.2, 1.1), (1.1, 0.8, 0.2))
    for x, y, z in ((-0.3, 0.2, 0), (0.1, 0.25, 0), (-0.15, 0.25, 0.37)):
        put(goods.crate, x, y, z)
    put(goods.amphora, 0.35, -0.05, size=1.3)
    put(goods.sack, -0.15, -0.2)
    put(partial(parts.drape, WINE, 0.7, 1.15), -0.6, -0.25)
    put(partial(person, ROGUE._replace(left=held("key", size=1.5)), BEARING), 0.62, -0.5, size=0.9)
    lamp("#ffc060", (0, -0.15, 0.9), 1.1)
    close(1.75, z=-0.1)


def _smugglers(side: float, cargo: Model, sign: str) -> None:
    with at(size=(side, 1, 1)):
        put(partial(town.pier, 1.1, 0.6), -0.95, 0.3, turn=90)
        put(partial(ships.rowing_boat, SHADOW), 0.35, -0.35)
        put(partial(person, ROGUE._replace(left="lantern"), OFFERING), -0.55, 0.25, 0.22, 25, 0.8)
        put(cargo, 0.35, -0.35, 0.1, size=0.9)
        put(partial(parts.pointer, glowing(sign, 0.6)), 0.3, 0.3, size=0.95)
        lamp("#ffc878", (-0.1, -0.6, 0.8), 1.4)


@picture(settings.sea, EVENING, yaw=-10)
def clandestine_dock_west() -> None:
    _smugglers(-1, goods.barrel, "#ffb860")
    with background():
        put(partial(parts.crag, SHADOW), 1.1, 0.9, size=1.5)


@picture(settings.sea, MOONLIGHT, yaw=10)
def clandestine_dock_east() -> None:
    _smugglers(1, goods.crate, "#b8e0ff")
    with background():
        for x in (-1, -0.8, 0.95):
            put(plants.reeds, x, -0.3, size=1.1)


@picture(places.night_city, MOONLIGHT, 24)
def spy_ring() -> None:
    ring(GOLD, (0, 0, 0.02), 0.68, 0.03)
    put(partial(lighting.lantern, lit=1.1), 0, -0.2, size=1.3)
    for (x, y, angle), colour in zip(
        around(4, 0.5, 0, 180), (WINE, SHADOW, TEAL, SLATE), strict=True
    ):
        put(
            partial(
                person,
                ROGUE._replace(hat_colour=colour, cloak=colour, extras=("mask",), right="scroll"),
                poses.READ,
            ),
            x,
            y,
            turn=(angle - 90) * 0.55 + 15,
        )
    lamp("#ffd8a0", (0.1, -0.6, 0.8), 1)


@picture(settings.mountains, MOONLIGHT, fill=1)
def lair() -> None:
    land.cave("#787090", "#486858")
    for x in (-0.13, 0.13):
        ball(glowing("#ffd030", 2), (x + 0.1, -0.85, 0.45), (0.07, 0.02, 0.035), (0, -150 * x, 0))
    put(partial(beast, beasts.WOLF), 0.7, -1.1, turn=-30, size=0.8)
    put(partial(goods.chest, True), -0.65, -1, turn=20)
    put(war.skull, -0.15, -1.25)
    put(partial(lighting.torch, lit=1.6), -0.85, -0.6)
    lamp("#ffc890", (0.4, -2, 0.9), 1.8)


@picture(places.night_city, MOONLIGHT, 10)
def gambling_house() -> None:
    put(partial(roman.insula, 1.4, 0.8, 2, WINE, PLASTER, WINE), y=0.4)
    put(partial(home.die, WHITE), -0.75, -0.45, 0, 25, 2.6)
    put(partial(home.die, RED, WHITE), 0.8, -0.35, 0, -15, 2.6)
    put(parts.heap, 0.05, -0.55, size=0.8)
    for x in spread(5, 1.5):
        ball(glowing("#ff8050"), (x, -0.2, 0.95), 0.07)
    lamp("#ffd090", (0, -1.4, 1), 2)


@picture(places.night_city, MOONLIGHT)
def black_market() -> None:
    put(partial(timber.stall, colour=BLACK, stripe=SLATE), size=1.7)
    put(
        partial(
            person, ROGUE._replace(extras=("scarf",), left=held("gem", "#40e0a0", 1.4)), OFFERING
        ),
        -0.15,
        0.02,
        turn=15,
        size=0.9,
    )
    put(goods.gems, -0.3, -0.28, 0.41, size=0.7)
    put(home.crown, 0.4, -0.25, 0.41)
    put(war.cage, 0.85, -0.3, size=0.55)
    put(parts.urn, -0.6, -0.55)
    lamp("#ffc070", (0, -0.8, 0.85), 1.4)


@picture(places.vault, MOONLIGHT)
def torture_chamber() -> None:
    put(war.stocks, 0.05, 0.1)
    for x in (-0.25, 0.3):
        parts.chain((x, 0.5, 1.7), (x, 0.5, 1.05))
        ring(STEEL, (x, 0.5, 0.98), 0.07, 0.02, SOUTH)
    put(partial(parts.bars, 0.5, 1.6, 4), -0.62, -0.35)
    put(partial(lighting.brazier, lit=1), 0.68, -0.1, size=0.9)
    put(partial(beast, beasts.RAT), 0.4, -0.35, turn=-60, size=0.8)
    close(1.7, z=-0.08)


@picture(places.vault, EVENING)
def brotherhood() -> None:
    for x, y, turn, beard in (
        (-0.52, -0.05, 65, SNOW),
        (0, 0.4, 18, RAVEN),
        (0.52, 0, -40, GINGER),
    ):
        put(
            partial(
                person,
                ROGUE._replace(
                    cloth="#684430",
                    cloak="#684430",
                    hat_colour="#684430",
                    beard="full",
                    hair_colour=beard,
                    mood="stern",
                    right=held("sword", size=1.2),
                ),
                Pose(Arm(0.1, 0.9, -0.25, 62)),
            ),
            x,
            y,
            turn=turn,
        )
    put(partial(lighting.campfire, lit=0.9), 0, -0.3, size=0.7)
    close(1.6, z=0)


@picture(places.night_city, EVENING, 22)
def slave_market() -> None:
    for radius, height in ((0.75, 0.14), (0.58, 0.34)):
        cylinder(bricks(MARBLE), ORIGIN, radius, height, 20)
    parts.chain((-0.25, -0.15, 0.4), (0, -0.5, 0.33), (0.35, -0.15, 0.4), link=0.05)
    for x in (-0.3, 0.33):
        ring(IRON, (x, -0.05, 0.47), 0.12, 0.035, (60, 0, 18))
    put(partial(fittings.awning, 1.4, 0.45, SHADOW, STONE), 0, 0.75, 1.1)
    block(bricks(SANDSTONE), (0, 0.85, 0), (1.5, 0.2, 1.15))
    put(goods.coins, 0.1, 0.25, 0.34, size=0.6)
    close(1.6, 0, -0.15)
    lamp("#ffd0a0", (0.2, -1, 1), 1.2)


@picture(places.vault, MOONLIGHT, 10)
def secret_society() -> None:
    plate(GOLD, (-0.1, 0.4, 0.75), [(-0.36, 0), (0.36, 0), (0, 0.58)], 0.04)
    ball(glowing(WHITE, 0.8), (-0.1, 0.37, 0.95), (0.16, 0.02, 0.08))
    ball(BLACK, (-0.1, 0.35, 0.95), (0.06, 0.02, 0.06))
    put(partial(town.altar, DARK_STONE, WINE), size=0.7)
    put(learning.orb, 0, 0, 0.35, size=1.1)
    for side in SIDES:
        put(
            partial(
                person,
                ROGUE._replace(cloth=WINE, cloak=WINE, hat_colour=WINE, extras=("mask",)),
                poses.PRAY,
            ),
            0.55 * side,
            -0.1,
            turn=18 - 25 * side,
        )
    close(1.7, z=-0.02)


@picture(places.night_city, MOONLIGHT)
def any_black() -> None:
    put(
        partial(person, ROGUE._replace(extras=("mask",), left="lantern", right="dagger"), BEARING),
        turn=15,
    )
    lamp("#ffc878", (0.4, -0.6, 0.7), 1)
    close(1.15, z=0.2)
