"""What lies round the map, and the small things that are strewn over its empty land."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import roofs, timber
from tools.studio.kits.nature import land, plants, trees
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, town
from tools.studio.models.founders.land import numbered
from tools.studio.models.founders.town import ground
from tools.studio.models.founders.town.parts import ORANGE, ROSE, TEAL
from tools.studio.paints import RED, WHITE, WINDOW, YELLOW, blend, glowing, plain
from tools.studio.scene import ORIGIN, Model, at, chance
from tools.studio.shapes import around, ball, cylinder, lathe, slab, spread, tube

_FOAM = glowing("#a8e0f0", 0.5)


def _mountain(variant: int) -> None:
    chance.seed(variant)
    put(partial(land.mountain, "#8898c8", "#fff4ec"), size=(1.5, 0.6, 1.1))


def _hill(variant: int) -> None:
    chance.seed(variant)
    with at(size=(1, 0.4, 1)):
        ball(
            plain(("#9cc070", "#b4c478", "#88b470")[variant]), (0, 0, -0.3), (2.4, 2, 0.9), sides=36
        )
    for _ in range(7):
        x = chance.uniform(-1.5, 1.5)
        tree = partial(trees.far_tree, "#589060", chance.random() < 0.6)
        put(tree, x, chance.uniform(-0.2, 0.1), 0.56 - 0.1 * x * x, size=0.24)
    if variant == 1:
        put(timber.windmill, 0.2, -0.1, 0.56, size=0.36)
    elif variant == 2:
        put(timber.house, -0.3, -0.2, 0.5, 25, 0.28)


def _woods(variant: int) -> None:
    chance.seed(variant)
    for x, y in ((-0.3, 0.2), (0.24, 0.26), (0, -0.1), (0.44, -0.16)):
        leaves = blend("#2c7048", "#68a444", chance.random())
        pointed = chance.random() < 0.65
        if not pointed and variant == 3:
            leaves = "#d8a038"
        tree = partial(trees.pine if pointed else trees.oak, leaves)
        put(tree, x, y, size=chance.uniform(0.36, 0.56))


def _cliff(variant: int) -> None:
    chance.seed(variant)
    ground.cliff(0.5, 2 + variant % 2)
    for x in (-0.3, 0.25)[: variant % 3]:
        put(land.rock, x, -0.25, -0.5, size=chance.uniform(0.35, 0.6))


def _afloat(boat: Model, length: float, size: float) -> None:
    with at(turn=-12, size=size):
        wake = [(x * length / 2, y * 0.42) for x, y in land.blob(1.05, 0.08)]
        slab(_FOAM, ORIGIN, wake, 0.004)
        boat()


def _lighthouse() -> None:
    slab(_FOAM, ORIGIN, [(x, 0.6 * y) for x, y in land.blob(0.62)], 0.004)
    put(land.rocks, size=(1.5, 1.2, 0.7))
    for n in range(4):
        profile = [(0.17 - 0.015 * step, 0.15 + 0.17 * step) for step in (n, n + 1)]
        lathe((WHITE, RED)[n % 2], ORIGIN, profile)
    cylinder(WHITE, (0, 0, 0.83), 0.16, 0.03)
    cylinder(WINDOW, (0, 0, 0.86), 0.09, 0.18)
    put(partial(roofs.conical, 0.08, 0.14, RED), z=1.06)


def _jetty() -> None:
    put(town.pier, turn=90, size=(0.7, 0.75, 0.7))
    put(goods.crate, -0.3, 0.02, 0.16, 15, 0.45)
    put(goods.barrel, -0.08, 0, 0.16, size=0.42)
    put(partial(_afloat, ships.rowing_boat, 1.1, 0.45), 0.5, -0.42)


def _wave(variant: int) -> None:
    crest = [(x, 0.025 * (-1) ** n, 0) for n, x in enumerate(spread(5 + 2 * variant, 0.4))]
    tube(_FOAM, crest, (0.004, 0.022, 0.004))


def _weeds(flower: str) -> None:
    slab(plain("#94ac60"), ORIGIN, land.blob(0.17, 0.3), 0.004)
    put(partial(plants.tuft, "#6ca040"), -0.06, size=0.7)
    put(partial(plants.flowers, flower), 0.06, -0.03, size=0.7)


def _doves() -> None:
    for x, y, turn in ((-0.1, 0.04, 20), (0.1, -0.06, 160)):
        with at(x, y, turn=turn):
            ball(WHITE, (0, 0, 0.05), (0.07, 0.04, 0.04))
            ball(WHITE, (0.06, 0, 0.11), 0.03)
            ball(ORANGE, (0.095, 0, 0.105), 0.014)


def _starfish() -> None:
    for x, y, _ in around(5, 0.09):
        tube(plain("#f08860"), [(0, 0, 0.01), (x, y, 0)], (0.03, 0.008))


_HARBOUR: tuple[Model, ...] = (
    partial(_afloat, partial(ships.merchantman, WHITE, ORANGE), 2.3, 0.66),
    _jetty,
    partial(_afloat, partial(ships.fishing_boat, WHITE, TEAL), 1.6, 0.58),
    _lighthouse,
)
#: The first five are for stone and brick, and the rest for sand.
_LITTER: tuple[Model, ...] = (
    *(partial(_weeds, colour) for colour in (WHITE, YELLOW, ROSE)),
    _doves,
    partial(put, plants.bush, size=0.45),
    _starfish,
    partial(put, land.rocks, size=0.4),
    partial(put, plants.reeds, size=0.5),
)

SHEETS = [
    numbered("mountain", _mountain, range(3)),
    numbered("hill", _hill, range(3)),
    numbered("woods", _woods, range(6)),
    numbered("turf", ground.turf, range(2)),
    numbered("cliff", _cliff, range(4)),
    numbered("wave", _wave, range(2)),
    numbered("harbour", lambda n: _HARBOUR[n](), range(len(_HARBOUR))),
    numbered("litter", lambda n: _LITTER[n](), range(len(_LITTER))),
]
