"""Sets a kit's models down in one line: `put(barrel, 1, 0.5, size=0.45)`."""

from collections.abc import Iterable

from tools.studio.scene import Model, Size, Turn, at, chance
from tools.studio.shapes import Flat


def put(
    model: Model, x: float = 0, y: float = 0, z: float = 0, turn: Turn = 0, size: Size = 1
) -> None:
    with at(x, y, z, turn, size):
        model()


def strew(model: Model, places: Iterable[Flat], size: float = 1, z: float = 0) -> None:
    """Each is turned, and made a little larger or smaller, by chance."""
    for x, y in places:
        put(model, x, y, z, chance.uniform(0, 360), size * chance.uniform(0.8, 1.2))
