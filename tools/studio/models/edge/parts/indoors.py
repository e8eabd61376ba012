"""The locations that are seen from within."""

from functools import partial

from tools.studio.kits.buildings import masonry
from tools.studio.kits.creatures.giants import IRON_GOLEM, golem
from tools.studio.kits.people import Person, poses
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, town, trades, war
from tools.studio.models.edge.parts import cast
from tools.studio.models.edge.parts.cast import LINEN, NAVY, SOOT, WINE
from tools.studio.models.edge.parts.staging import lanterns, motes, stand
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
    STEEL,
    WHITE,
    WOOD,
    Colour,
    glowing,
)
from tools.studio.scene import ORIGIN, at, lamp
from tools.studio.shapes import around, ball, box, cone, cylinder, lathe, ring, spread, tube


def war_council() -> None:
    lathe(WOOD, (0, -0.3, 0), [(0.5, 0), (0.2, 0.1), (0.2, 0.36), (1, 0.38), (1, 0.45)], 20)
    put(learning.chart, 0, -0.35, 0.45, size=2.4)
    for x, y, colour in ((-0.45, -0.5, RED), (0.1, -0.7, BLUE), (0.45, -0.35, GREEN)):
        put(partial(town.flag, colour), x, y, 0.47, size=0.28)
    stand(cast.STRATEGIST, -0.1, 0.8, poses.POINT, 15, 1.45)
    stand(cast.COMMANDER._replace(right=None), -1.15, 0.1, poses.THINK, 55, 1.35)
    stand(cast.BORDER_CAPTAIN, 1.1, 0.25, poses.GUARD, -40, 1.35)
    lamp("#ffd090", (0, -0.4, 1.3), 1)


def library() -> None:
    for x in spread(4, 3.6):
        put(learning.shelves, x, 0.9, size=(1.35, 1, 1.7))
    put(partial(trades.ladder, 1.7), 1.05, 0.35)
    put(partial(learning.open_book, PURPLE), -0.1, -0.5, 0.42, (42, 0, 8), 3)
    cylinder(DARK_WOOD, (-0.1, -0.35, 0), 0.16, 0.4)
    stand(cast.LIBRARIAN._replace(right=None), -0.2, 0.3, poses.READ, 10, 1.45)
    put(partial(goods.books, 6), -1.15, -0.5, size=1.5)
    put(goods.books, 0.95, -0.5, size=1.4)
    put(learning.candle, 0.95, -0.5, 0.42, size=1.6)
    lamp("#ffd090", (0.5, -1, 1.1), 1.2)


def forge() -> None:
    put(trades.forge, -1, 0.4, turn=20, size=1.35)
    put(trades.anvil, 0.1, -0.55, size=1.6)
    box(glowing("#ff9028", 2), (0.05, -0.57, 0.66), (0.6, 0.09, 0.04))
    stand(cast.BLACKSMITH, 0.65, 0, poses.WORK, -20, 1.45)
    put(war.weapon_rack, 1.5, 0.8)
    motes("#ffc040", (0, -0.6, 0.92), 0.3, 22, 0.016)
    lamp("#ff8030", (-0.3, -0.8, 0.9), 1.5)


def oathbroker() -> None:
    with at(0, 0.1):
        box(glowing(LINEN, 0.35), (0, 0, 0.85), (0.95, 0.02, 1.15))
        for z in (0.28, 1.42):
            tube(LINEN, [(-0.52, 0, z), (0.52, 0, z)], 0.07)
            tube(GOLD, [(-0.62, 0, z), (0.62, 0, z)], 0.035)
        for z in (1.22, 1.1, 0.98):
            box("#98805c", (0, -0.015, z), (0.7, 0.01, 0.025), bevel=0)
        for lean in (-22, 22):
            box(WINE, (-lean / 220, -0.09, 0.42), (0.11, 0.01, 0.42), (0, lean, 0))
        ball(RED, (0, -0.1, 0.66), (0.21, 0.05, 0.21))
        ring(WINE, (0, -0.14, 0.66), 0.12, 0.02, (90, 0, 0))
    stand(cast.OATHBROKER, -1, -0.3, poses.PRESENT, 35, 1.35)
    stand(Person(garment="plate", cloak=BLUE, mood="serene"), 1.1, -0.2, poses.WAVE, -20, 1.35)
    for x in (-0.5, 0.55):
        put(learning.candle, x, -0.5, size=2.2)


def hospice() -> None:
    for x, blanket, face in ((-0.85, BLUE, cast.JOURNEYMAN), (0.95, GREEN, cast.LANDOWNER)):
        put(partial(home.bed, blanket), x, -0.3, size=1.15)
        sick = face._replace(hat="headband", hat_colour=WHITE, right=None, mood="serene")
        stand(sick._replace(garment="shirt", cloth=WHITE), x - 0.36, -0.3, poses.SIT, 45, 1, 0.16)
    stand(cast.HEALER, 0, -0.55, poses.PRESENT, -10, 1.25)
    lanterns((-1.6, 0.3, 1.7), (1.9, 0.3, 1.7), 6, 1.5)


def exchequer() -> None:
    with at(0.1, 0.7, 0.8, (90, 0, 0)):
        cylinder(IRON, ORIGIN, 0.85, 0.12, 24)
        cylinder(STEEL, ORIGIN, 0.7, 0.18, 24)
        ring(GOLD, (0, 0, 0.26), 0.3, 0.04)
        for x, y, _ in around(8, 0.42):
            tube(GOLD, [(0, 0, 0.26), (x, y, 0.26)], 0.03)
            ball(BRONZE, (1.85 * x, 1.85 * y, 0.12), 0.045)
    for x, y, size in ((-1.15, 0, 2.6), (0.1, -0.7, 1.7), (1.5, 0.4, 2.2)):
        put(goods.coins, x, y, size=size)
    put(trades.scales, -1.05, 0, 0.35, size=1.5)
    put(goods.ingots, -0.6, -0.8, size=1.2)
    put(partial(goods.chest, True), 1.1, -0.4, turn=-20, size=1.6)


def _statue(who: Person, stuff: Colour, colour: str) -> Person:
    return who._replace(
        skin=colour,
        hair_colour=colour,
        mood="serene",
        blush=0,
        cloth=stuff,
        trim=stuff,
        metal=stuff,
        hose=stuff,
        boots=stuff,
        belt=stuff,
        cloak=stuff,
        pauldrons=stuff,
    )


def heroes() -> None:
    for x in (-1.6, -0.55, 0.55, 1.6):
        put(partial(masonry.column, 2, "corinthian"), x, 0.6)
    for x, who, pose in (
        (-1.05, _statue(cast.COMMANDER._replace(left="shield"), MARBLE, MARBLE), poses.GUARD),
        (0, _statue(cast.CHAMPION._replace(right="sword"), GOLD, "#f0bc40"), poses.WAVE),
        (
            1.05,
            _statue(cast.STRATEGIST._replace(extras=(), right="spear"), MARBLE, MARBLE),
            poses.PROUD,
        ),
    ):
        put(partial(town.plinth, 0.55, 0.32), x, -0.2 * (not x))
        stand(who, x, -0.2 * (not x), pose, 10, 1.1, 0.32)
    for x in (-0.55, 0.55):
        put(partial(lighting.brazier, lit=0.7), x, -0.5, size=0.7)


def workshop() -> None:
    for x, z, radius, stuff in (
        (-1.1, 1, 0.5, BRONZE),
        (-0.38, 1.35, 0.3, STEEL),
        (1.45, 1.1, 0.45, GOLD),
    ):
        put(partial(trades.gear, radius, 0, stuff), x, 0.6, z)
    put(
        partial(golem, IRON_GOLEM._replace(stuff=BRONZE, trim=GOLD, glow="#50e0ff")),
        0.5,
        0,
        0,
        -10,
        1.1,
    )
    stand(cast.ARTIFICER, -0.5, -0.5, poses.WORK, 40, 1.2)
    put(partial(trades.gear, 0.24), -1.2, -0.55, 0.24)
    put(learning.alembic, 1.35, -0.4, size=1.3)
    motes("#80e8ff", (0.05, -0.5, 0.8), 0.16, 10)


def spies() -> None:
    put(partial(home.table, 1.1, WINE), 0, -0.6, size=1.1)
    put(learning.candle, 0, -0.7, 0.44, size=1.6)
    put(cast.letter, 0.35, -0.7, 0.46, (-50, 0, 0), 1.4)
    put(partial(home.mask, WHITE), -0.35, -0.7, 0.45, (-25, 0, 0))
    whisper = poses.THINK._replace(sway=14, tilt=12)
    stand(cast.SPYMASTER._replace(right=None, hat_colour=PURPLE), -0.5, 0, whisper, 35, 1.5)
    told = cast.RANSOMER._replace(right=None, mood="surprised", ears="big", cloak=NAVY)
    stand(told, 0.45, 0, poses.STAND._replace(sway=-10, tilt=-10), -10, 1.45)
    for x in (-1.3, 1.35):
        cone(SOOT, (x, 0.5, 0), 0.42, 1.7)
        ball(SOOT, (x, 0.5, 1.15), 0.24)
        for eye in (-0.07, 0.09):
            ball(glowing("#ffe060", 2), (x + eye, 0.27, 1.17), (0.045, 0.03, 0.022))
    lamp("#ffb050", (0, -0.65, 0.95), 1.1)
