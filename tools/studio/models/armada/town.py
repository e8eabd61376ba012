"""What a built card adds to the town round the wonder: a few buildings for each colour."""

from functools import partial

from tools.studio.cameras import Board
from tools.studio.kits.buildings import classical, egyptian, forts, roman, roofs, tents, timber
from tools.studio.kits.buildings.masonry import column
from tools.studio.kits.nature import trees
from tools.studio.kits.people import poses
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, learning, town, trades
from tools.studio.lights import SEA
from tools.studio.models.armada.harbour.casting import statue
from tools.studio.models.armada.harbour.monuments import GOD, LIMESTONE
from tools.studio.paints import BLUE, GOLD, GREEN, MARBLE, PURPLE, RED, WHITE, YELLOW, bricks
from tools.studio.scene import ORIGIN, Model
from tools.studio.shapes import block, cylinder
from tools.studio.sheets import Clip, Sheet

_NIGHT, _OCHRE = "#3c3848", "#f0b028"


def _yard(main: Model, size: float, *wares: Model) -> None:
    put(main, 0, 0.1, size=size)
    for x, ware in zip((-0.45, 0.45), wares, strict=False):
        put(ware, x, -0.55, size=0.8)


def _market() -> None:
    put(partial(timber.stall, colour=_OCHRE), -0.4, 0.1, size=1.2)
    put(partial(timber.stall, colour=RED), 0.5, -0.1, size=1.05)
    for x, ware in ((-0.5, goods.amphora), (0, goods.fruit), (0.6, goods.sack)):
        put(ware, x, -0.5, size=0.7)


def _observatory() -> None:
    cylinder(bricks(MARBLE), ORIGIN, 0.42, 0.95)
    put(partial(roofs.cupola, 0.46, GREEN), z=0.95)
    put(learning.telescope, 0.62, -0.3, size=0.8)


def _memorial() -> None:
    put(partial(town.plinth, 0.5, 0.4))
    put(partial(statue, GOLD, GOD._replace(garment="toga"), poses.SPEAK), z=0.42)


def _sphere() -> None:
    block(bricks(MARBLE), ORIGIN, (0.8, 0.8, 0.2))
    put(partial(column, 0.5, "ionic", MARBLE, 0.14), z=0.2)
    put(learning.armillary, z=0.7, size=1.2)


_BUILDINGS: dict[str, list[Model]] = {
    "brown": [
        partial(_yard, timber.workshop, 0.85, goods.logs, goods.boards),
        partial(_yard, trades.crane, 0.8, goods.stone_blocks, goods.brick_pile),
        partial(_yard, trades.mine_entrance, 0.65, trades.mine_cart, goods.ore),
    ],
    "grey": [
        partial(_yard, trades.kiln, 1.15, goods.glassware, goods.amphora),
        partial(_yard, partial(timber.workshop, roof="#8894a0"), 0.8, goods.cloth_rolls),
    ],
    "yellow": [
        _market,
        partial(_yard, partial(roman.insula, storeys=2, roof=_OCHRE), 0.85, goods.barrel),
        partial(_yard, partial(classical.stoa, roof=_OCHRE), 0.7, goods.crate, goods.amphora),
    ],
    "red": [
        partial(forts.round_tower, 0.36, 1.1, LIMESTONE, RED),
        partial(put, partial(forts.gatehouse, colour=LIMESTONE, cloth=RED), size=0.85),
        partial(_yard, partial(tents.pavilion, colour=RED, stripe=WHITE), 1.1),
    ],
    "blue": [
        partial(put, partial(classical.temple, roof=BLUE), size=0.8),
        partial(put, partial(classical.tholos, roof=BLUE, domed=True), size=0.85),
        partial(put, partial(roman.triumphal_arch, trim=BLUE), size=0.85),
    ],
    "green": [
        _observatory,
        partial(put, partial(roman.basilica, roof=GREEN), size=0.7),
        _sphere,
    ],
    "purple": [
        partial(put, partial(roman.villa, roof=PURPLE, trim=YELLOW), size=0.8),
        partial(put, partial(classical.tholos, roof=PURPLE, trim=PURPLE), size=0.85),
    ],
    "black": [
        partial(put, partial(roman.insula, roof=_NIGHT, wall="#8c8498"), size=0.75),
        partial(forts.square_tower, 0.6, 1.1, "#787084", _NIGHT),
    ],
    "white": [_memorial],
    "northern_homes": [
        classical.house,
        partial(_yard, partial(roman.wing, 1.1), 1),
        partial(classical.house, storeys=1),
        trees.cypress,
    ],
    "southern_homes": [egyptian.house, partial(egyptian.house, storeys=2), trees.palm],
}

SHEETS = [
    Sheet(
        name,
        {"kinds": Clip([partial(put, each, turn=-24) for each in kinds])},
        Board(0.28, 56),
        SEA,
    )
    for name, kinds in _BUILDINGS.items()
]
