"""Each people's landscape and light. Every sky has floating isles."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.studio.kits.buildings import barbarian, classical, forts, tents
from tools.studio.kits.nature import air, land, plants, settings, trees
from tools.studio.kits.nature.settings import ground, litter, row, stage, wings
from tools.studio.kits.placing import put
from tools.studio.lights import DAY, DUSK, GOLDEN, SEA, Light
from tools.studio.paints import GRASS, RED, Paint
from tools.studio.scene import Model, chance
from tools.studio.shapes import around, lathe


class Land(NamedTuple):
    #: It takes the radius of the clearing.
    setting: Callable[[float], None]
    light: Light


def isle(top: str = GRASS, growth: Model | None = trees.far_tree) -> None:
    """It floats, with its top at 0 and a radius of 1."""
    lathe("#7c7088", (0, 0, -0.1), [(0.05, -1.2), (0.55, -0.55), (0.95, 0)], 7, jitter=0.07)
    for x, y, _ in around(5, 0.6, 10):
        lathe("#94808c", (x, y, -0.1), [(0.02, chance.uniform(-0.9, -0.5)), (0.34, 0)], 5)
    lathe(top, (0, 0, -0.14), [(0.96, 0), (1.04, 0.07), (0.98, 0.14)], 9)
    if growth:
        put(growth, size=0.6)


def _isles(top: str = GRASS, growth: Model = trees.far_tree) -> None:
    side = chance.choice((-1, 1))
    for x, y, z, size in ((1.75, 4, 1.35, 0.42), (-2.3, 6, 1.0, 0.36)):
        put(partial(isle, top, growth), side * x, y, z, size=size)


def _crags(radius: float) -> None:
    with stage(radius):
        ground(Paint("#b08458"))
        litter([partial(land.rock, "#80645c"), partial(plants.tuft, "#c8a050")], 16, 0.5)
        wings([partial(forts.palisade, 1.1), partial(barbarian.watchtower, trim=RED)], 3, 0.55)
        row([partial(land.mountain, "#84585c", "#a87868")], 5, 5.8, 7, (1.1, 0.9, 0.8))
        row([land.volcano], 2, 9, 10, 1.1)
        _isles("#b08458", barbarian.hut)


def _grove(radius: float) -> None:
    with stage(radius):
        ground(Paint("#4c8040"))
        litter([plants.fern, plants.mushrooms, partial(plants.flowers, "#ffc040")], 18, 0.6)
        wings([partial(trees.oak, "#2c6c48"), partial(trees.oak, "#3c8060")], 4, 0.95)
        row([partial(trees.far_tree, "#28604c")], 12, 3.6, 5, 0.55)
        _isles()


def _heights(radius: float) -> None:
    with stage(radius):
        ground(Paint("#8cb8e4", glow=0.15))
        row([air.cloud], 7, 1.5, 3, 0.7)
        row([air.cloud], 8, 4, 7, 1.1)
        litter([air.cloud], 5, 0.4)
        _isles(growth=partial(classical.tholos, roof="#3c88d8", domed=True))


def _rift(radius: float) -> None:
    with stage(radius):
        ground(Paint("#5c5088"))
        crystals = [partial(land.crystals, each) for each in ("#48d8f0", "#b070f0")]
        litter(crystals, 6, 0.45)
        wings(crystals, 4, 1.7)
        row([partial(land.mountain, "#484080", "#88c8f0")], 6, 6, 9, 1)
        _isles("#7868b0", partial(put, crystals[0], size=3))


def _camp(radius: float) -> None:
    with stage(radius):
        ground(Paint("#c8ac74"))
        litter([plants.tuft, land.rock], 14, 0.45)
        hues = ("#e08830", "#308888", "#a83858")
        wings([partial(tents.pavilion, colour=each) for each in hues], 4, 0.85)
        row([partial(land.hill, GRASS, 1.7, 0.6)], 6, 5, 8, 1)
        _isles()


def _swamp(radius: float) -> None:
    with stage(radius):
        ground(Paint("#587858"))
        litter([plants.reeds, plants.fern, partial(plants.mushrooms, "#d8a040")], 16, 0.55)
        wings([trees.dead_tree, partial(put, classical.tholos, size=0.7), trees.dead_tree], 4, 0.8)
        row([partial(trees.far_tree, "#305858", True)], 14, 4, 6, 0.45)
        _isles("#587858", trees.dead_tree)


def _meadow(radius: float) -> None:
    settings.meadow(radius)
    with stage(radius):
        _isles()


LANDS = {
    "brawnen": Land(_crags, GOLDEN._replace(sky=("#48486c", "#d89070", "#ffd090"))),
    "grovetenders": Land(_grove, DAY._replace(sky=("#58a8a8", "#b8dca0", "#f8f0b0"))),
    "heirs": Land(_heights, SEA._replace(sky=("#1c58b8", "#4c98e0", "#b0d8f4"))),
    "narora": Land(_rift, DUSK._replace(sun="#ffe4dc", ambient="#9490c8", stars=True)),
    "market": Land(_camp, DAY),
    "wilds": Land(_swamp, DAY._replace(sky=("#305868", "#78a098", "#d8dcb0"), clouds="#b8ccc0")),
    "meadow": Land(_meadow, DAY),
}
