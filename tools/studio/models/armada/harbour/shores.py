"""The ground of an island, about 3 wide in its shallows, and what several islands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from tools.studio.kits.nature import land, trees, water
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import town
from tools.studio.paints import (
    GRASS,
    bricks,
)
from tools.studio.scene import Model, at
from tools.studio.shapes import around, block, tube

_TOP = 0.16
#: Where an archipelago's isles lie, and their sizes.
_THREE = (0.05, 0.35, 0.85), (-1.05, -0.35, 0.5), (1.1, -0.3, 0.55)


@contextmanager
def isle(top: str = GRASS, beach: str = "#f4dca0") -> Iterator[None]:
    put(partial(land.island, 1.25, top, beach), size=(1.05, 0.8, 1))
    with at(z=_TOP):
        yield


@contextmanager
def quayside(top: str = GRASS, boat: Model | None = None) -> Iterator[None]:
    """With a quay and a pier before it, and a boat at the pier."""
    block(bricks("#d0c0a0"), (0, -0.72, 0), (1.5, 0.3, _TOP + 0.01))
    put(town.pier, -0.35, -1.15, size=0.5)
    if boat:
        put(boat, 0.55, -1.2, 0.02, -8, 0.48)
    with isle(top):
        yield


def three_isles(top: str, *models: Model) -> None:
    """The great one first. Each model is scaled with its isle."""
    for n, ((x, y, size), model) in enumerate(zip(_THREE, models, strict=True)):
        with at(x, y, 0.001 * n, size=size):
            land.island(1, top)
            put(model, z=_TOP)


def palms(*xs: float, y: float = 0.2, size: float = 0.6) -> None:
    strew(trees.palm, [(x, y) for x in xs], size)


def gusts(*places: tuple[float, float]) -> None:
    for x, z in places:
        curl = [(0.16 * a * (1 - n / 16), 0, 0.16 + 0.16 * b * (1 - n / 16))
                for n, (a, b, _) in enumerate(around(11, 1, -90, 400))]  # fmt: skip
        with at(x, -0.45, z):
            tube(water.FOAM, [(-0.9, 0, 0.05), (-0.45, 0, -0.02), *curl], [0.005, 0.035, 0.01], 6)
