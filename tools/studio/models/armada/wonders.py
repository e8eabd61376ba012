"""Each wonder on its plot, in five frames: from a building site to the finished thing."""

from functools import partial
from typing import NamedTuple

from tools.studio.cameras import Board
from tools.studio.kits import ships
from tools.studio.kits.buildings import masonry
from tools.studio.kits.nature import land, trees, water
from tools.studio.kits.people import Person, crowd, folk
from tools.studio.kits.people.looks import TAN
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import goods, lighting, trades
from tools.studio.lights import SEA
from tools.studio.models.armada.harbour import monuments
from tools.studio.models.armada.harbour.casting import recast
from tools.studio.paints import BLUE, MARBLE, RED, WHITE, Paint, gloss
from tools.studio.scene import ORIGIN, Model, at, chance
from tools.studio.shapes import Flat, around, block, slab, spread
from tools.studio.sheets import Clip, Sheet

_CAMERA = Board(squash=0.28, pixels=104)
_BUILDER = Person(skin=TAN, hose=None, hat="straw", right="mallet")
_CITIZEN = Person(garment="toga", hose=None)
_FOLK = 0.27


class _Site(NamedTuple):
    monument: Model
    #: How high it stands in each unfinished frame, and the size of its plan there.
    rises: tuple[tuple[float, float, float], ...]
    tree: Model
    ground: str = "#e8d4a4"
    afloat: bool = False
    turn: float = -22
    #: The heights of the terraces on which a scaffold can stand.
    ledges: tuple[float, ...] = ()


def _oval(radius: float) -> list[Flat]:
    return [(x, 0.95 * y) for x, y, _ in around(40, radius)]


def _plot(site: _Site) -> None:
    slab("#c8ac7c", (0, 0, -0.08), _oval(2.08), 0.05)
    slab(Paint(site.ground, block=(0.24, 0.24), joint=0.18), (0, 0, -0.04), _oval(2), 0.04)
    if site.afloat:
        slab(gloss("#58d0d8"), ORIGIN, _oval(1.72), 0.004)
        slab(gloss("#20a0d8", 0.12), ORIGIN, _oval(1.55), 0.008)
        for x, y, _ in around(9, 1.35, 200, 140):
            put(partial(water.ripple, 0.5), x, y * chance.uniform(0.8, 1.1), 0.012)
        put(partial(ships.trireme, WHITE, RED), 0.35, -1.25, 0.01, -12, 0.3)
        put(partial(ships.fishing_boat, WHITE, BLUE), -1.2, -0.75, 0.01, 10, 0.3)
    strew(site.tree, [(-1.8, 0.35), (-1.55, 1), (1.78, 0.5), (1.5, 1.1)], 0.6)
    strew(partial(land.rock, "#d8c49c"), [(-1.95, -0.5), (1.98, -0.3)], 0.4)


def _builder(x: float, y: float, z: float = 0) -> None:
    who = _BUILDER._replace(cloth=chance.choice((RED, BLUE, WHITE)))
    put(partial(folk, who, chance.random()), x, y, z, chance.uniform(-40, 40), _FOLK)


def _works(site: _Site, top: float, width: float, depth: float, foot: float) -> None:
    with at(turn=site.turn):
        recast(site.monument, lambda paint: paint, top)
        with at(z=foot, size=0.7):
            masonry.scaffolding(width / 0.7, depth / 0.7, (top - foot) / 0.7, "enw")
        with at(z=max(foot, top - 0.35), size=0.7):
            masonry.scaffolding(width / 0.7, depth / 0.7, min(0.35, top - foot) / 0.7, "s")
        for x in spread(3, 0.75 * width):
            _builder(x, -depth / 2 - 0.07, top + 0.01)
        put(trades.crane, width / 2 + 0.02, 0.1, top, 160, 0.5)
    put(partial(goods.stone_blocks, MARBLE), 1.35, -1.3, size=0.75)
    put(goods.logs, -0.9, -1.6, turn=70, size=0.55)
    put(goods.brick_pile, 1.7, -0.8, size=0.6)
    for x, y in ((0.85, -1.65), (-0.4, -1.78), (-1.55, -1.05)):
        _builder(x, y)


def _feast(site: _Site) -> None:
    put(site.monument, turn=site.turn)
    for x, y, _ in around(6, 1.87, 215, 110):
        put(partial(crowd, 3, 0.13, _FOLK, _CITIZEN, cheering=True), x, 0.95 * y)
    for x in (-1.72, 1.72):
        block(MARBLE, (x, -0.7, 0), (0.2, 0.2, 0.2))
        put(lighting.brazier, x, -0.7, 0.2, size=0.55)


def _frame(site: _Site, number: int) -> None:
    _plot(site)
    if number == len(site.rises):
        _feast(site)
        return
    top, width, depth = site.rises[number]
    _works(site, top, width, depth, max((z for z in site.ledges if z < top - 0.2), default=0))


_SITES = {
    "alexandria": _Site(
        monuments.alexandria,
        ((0.95, 0.95, 0.95), (1.4, 0.9, 0.9), (1.85, 0.9, 0.9), (2.36, 0.8, 0.8)),
        trees.palm,
        afloat=True,
        ledges=(0.42,),
    ),
    "babylon": _Site(
        monuments.babylon,
        ((0.85, 1.9, 1.5), (1.38, 1.35, 1.1), (1.92, 0.85, 0.7), (2.42, 0.75, 0.5)),
        trees.palm,
        "#e4bc84",
        ledges=(0.54, 1.09, 1.64, 2.19),
    ),
    "ephesus": _Site(
        monuments.ephesus,
        ((0.85, 2.2, 1.8), (1.2, 2.2, 1.8), (1.57, 2.2, 1.8), (1.95, 2.2, 1.8)),
        trees.cypress,
    ),
    "giza": _Site(
        monuments.giza,
        ((0.77, 1.7, 1.35), (1.28, 1.2, 0.85), (1.79, 0.75, 0.4), (2.05, 0.5, 0.2)),
        trees.palm,
        "#ecc884",
        ledges=(0.3, 0.8, 1.3, 1.6),
    ),
    "halicarnassus": _Site(
        monuments.halicarnassus,
        ((0.79, 1.8, 1.5), (1.25, 1.7, 1.4), (1.7, 1.7, 1.4), (2.2, 1.2, 1)),
        trees.cypress,
        ledges=(1.86,),
    ),
    "olympia": _Site(
        monuments.olympia,
        ((1.05, 1.4, 1.4), (1.5, 1.4, 1.4), (1.95, 1.4, 1.4), (2.45, 1.4, 1.4)),
        trees.olive,
        turn=-10,
    ),
    "rhodes": _Site(
        monuments.rhodes,
        ((1.15, 1.5, 0.7), (1.6, 1.5, 0.7), (2.05, 1.5, 0.7), (2.55, 1.5, 0.7)),
        trees.cypress,
        afloat=True,
        turn=-10,
    ),
    "siracusa": _Site(
        monuments.siracusa,
        ((0.9, 2.6, 0.9), (1.4, 1, 0.8), (1.9, 1, 0.8), (2.4, 1, 0.8)),
        trees.olive,
        afloat=True,
        turn=-14,
        ledges=(0.95,),
    ),
    "any_wonder": _Site(
        monuments.rotunda,
        ((0.9, 1.6, 1.6), (1.35, 1.6, 1.6), (1.8, 1.2, 1.2), (2.25, 1.2, 1.2)),
        trees.cypress,
        ledges=(0.6, 1.48),
    ),
}

SHEETS = [
    Sheet(name, {"rise": Clip([partial(_frame, site, n) for n in range(5)])}, _CAMERA, SEA, 76)
    for name, site in _SITES.items()
]
