"""A town that is still being built, its founders, and its square on a feast day."""

from functools import partial

from tools.studio.kits.buildings import forts, gothic, masonry, timber
from tools.studio.kits.creatures.beasts import DONKEY, beast
from tools.studio.kits.creatures.fliers import GULL, flier
from tools.studio.kits.nature import land, settings, trees
from tools.studio.kits.people import Person, crowd, poses
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, lighting, town, trades, vehicles
from tools.studio.lights import GOLDEN
from tools.studio.models.app.scenes.parts import Scenes, ground, isle, rank, revellers, stand
from tools.studio.models.founders import races
from tools.studio.models.founders.town import civic
from tools.studio.paints import (
    GRASS,
    PALE_WOOD,
    PLASTER,
    RED,
    TERRACOTTA,
    WINDOW,
    WOOD,
    Paint,
    bricks,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import block, cylinder

_TEAL, _STONE = "#2a9490", "#dcc8a4"
_PAVING = Paint("#e0c8a0", mottle=0.08, block=(0.34, 0.24), joint=0.3)
_ROOFS = TERRACOTTA, _TEAL, "#d8903c", "#a83c40", "#4c6ca8"
_HOUSES = [partial(timber.house, storeys=2 + n % 2, roof=roof) for n, roof in enumerate(_ROOFS)]
_FAR_HOUSES = [partial(settings.house, PLASTER, roof, WINDOW, 0.6) for roof in _ROOFS]


def _site() -> None:
    block(bricks("#c86844"), ORIGIN, (1.1, 0.8, 0.75))
    masonry.scaffolding(1.1, 0.8, 1.3)


def _town() -> None:
    cylinder(_PAVING, (0, 0, 0), 2.25, 0.02, 24)
    cylinder(bricks(_STONE, 0.24), (0, 0.75, 0), 1.45, 0.85, 20)
    for n in range(6):
        y, height = -1.45 + 0.15 * n, 0.14 * (n + 1)
        block("#b89c78", (0, y, 0), (0.8, 0.15, height - 0.04))
        block(PLASTER, (0, y - 0.02, height - 0.04), (0.86, 0.19, 0.04))
        block(RED, (0, y - 0.02, 0), (0.36, 0.2, height + 0.005))
    put(partial(civic.PLANS["council_hall"].hall, 2, 2), -0.05, 0.4, 0.85, 8, 1.2)
    put(partial(gothic.spire, roof=TERRACOTTA, stone=_STONE), -1, 1.4, 0.85, 15, 1.05)
    put(trades.crane, 1.2, 1.2, 0.85, -15, 1.25)
    put(_HOUSES[0], -1.75, 0.2, 0, 35, 0.72)
    put(_HOUSES[4], -1.15, -0.95, 0, 22, 0.62)
    put(_HOUSES[1], 1.8, 0.35, 0, -35, 0.62)
    put(_site, 1.2, -0.9, 0, -20, 0.72)
    put(trees.oak, -2.05, -0.75, size=0.45)
    put(timber.stall, -0.75, -1.8, 0, 15, 0.75)
    with at(0, -1.9):
        crowd(4, 0.4, 0.42)


def _carter() -> None:
    put(vehicles.cart)
    put(goods.brick_pile, -0.15, 0, 0.35)
    put(partial(beast, DONKEY, "walk", 0.2), 0.95, 0, 0, 90, 0.8)


def _world() -> None:
    isle(GRASS)
    _town()
    stand(races.INOX._replace(right="hammer"), 1.05, -1.9, 1.05, poses.WORK, -15)


def _country(y: float, width: float) -> None:
    rank(_FAR_HOUSES, round(width), width, y, 1.1)
    rank([partial(land.hill, "#78a850", 2.2, 1.3)], 7, 2 * width, y + 3, 1.3)
    rank([partial(land.mountain, "#8080b0")], 6, 2.2 * width, y + 7, 2.7)


def _lid() -> None:
    ground(_PAVING)
    put(_town, 0, 1.1, 0, 0, 1.28)
    put(_HOUSES[3], -3.1, -0.9, 0, 50, 1.1)
    put(_HOUSES[2], 3.2, -0.7, 0, -50, 1.25)
    _country(4.5, 11)
    put(_carter, 0.6, -2, 0, 195, 0.75)
    stand(races.INOX._replace(right="hammer"), -1.05, -3.75, 1.75, poses.SHOULDER, 22)
    stand(races.VALRATH._replace(left="scroll"), 1.3, -3.7, 1.7, poses.PRESENT, -20)
    stand(races.QUATRYL._replace(right="compasses"), 0.3, -4.05, 1.3, poses.WAVE, -8)
    put(goods.brick_pile, -0.4, -3.7, 0, 20, 1.1)
    for x, z in ((1.9, 4.1), (2.5, 3.7)):
        put(partial(flier, GULL, "walk", x % 1), x, 0, z - 0.4, -60, 0.5)


def _stage() -> None:
    ground(_PAVING, 14)
    put(_town, -5.6, 4.2, 0, 12, 1.4)
    put(timber.hall, 6, 3.6, 0, -20, 1.7)
    put(partial(forts.gatehouse, roof=_TEAL), 0, 8, size=2)
    for x, house in zip((-2.4, 2.7, 4, 9.2, -9.8), _HOUSES, strict=True):
        put(house, x, 6.5 - 0.04 * x * x, 0, -4 * x, 1.3)
    _country(10, 26)
    for side in (-1, 1):
        put(partial(timber.stall, colour=RED if side > 0 else _TEAL), 7 * side, 0.3, 0, 0, 2)
        put(partial(lighting.lamp_post, 2.2), 3.4 * side, 0.6, 0, 90 + 90 * side, 1.8)
        for z in (2.5, 3.15):
            with at(0, -2, size=2):
                town.bunting((3.8 * side, 0, z - 0.2), (0.9 * side, 0, 3.4))
    revellers([Person(), Person(hat="feathered"), Person(hat="cap", right="tankard")])


def _plinth() -> None:
    block(bricks("#c86844", 0.2), (0, 0, -2.2), (0.9, 0.6, 2.1))
    for x in (-0.43, 0.43):
        block(WOOD, (x, -0.28, -2.2), (0.09, 0.09, 2.1))
    block(planks(PALE_WOOD, 0.12), (0, 0, -0.11), (1.02, 0.72, 0.11))


_EVENING = GOLDEN._replace(height=24, sky=("#34448c", "#c878a0", "#ffc888"), clouds="#f0a898")
_MORNING = GOLDEN._replace(sky=("#2c78b8", "#88c0d8", "#ffe0a0"))
SCENES = Scenes(_world, _lid, _stage, _plinth, _MORNING, _EVENING)
