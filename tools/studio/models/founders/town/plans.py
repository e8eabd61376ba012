"""Lays a building out on any footprint, always facing the camera: a hall, and a lot in each cell
that is left. The hall goes to the back, and the first lot, which tells the trade, to the front.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from typing import NamedTuple

from game.engine.grids import Cell
from game.games.founders.table.art.pictures import SQUASH
from tools.studio.cameras import Board
from tools.studio.kits.placing import put
from tools.studio.lights import DAY
from tools.studio.paints import Colour, Paint
from tools.studio.scene import Model, at, focus
from tools.studio.shapes import block

CAMERA = Board(SQUASH, 90)
SUN = DAY._replace(sun="#ffecc8", strength=3.35, height=44, bearing=52, ambient="#acb0d0")
PAVING = Paint("#d4c4a4", mottle=0.05, block=(0.2, 0.14), joint=0.12)
DIRT, LAWN = Paint("#c9a66c", mottle=0.07), Paint("#8cbc54", mottle=0.07)
#: The rim of a prestige building's plot, which is no seat's colour.
KERB = Paint("#f6e6b4", mottle=0.03)
FLOOR = 0.05


class Plan(NamedTuple):
    #: Takes its width and depth in cells.
    hall: Callable[[int, int], object]
    hall_cells: int
    lots: Sequence[Model] = ()
    floor: Colour = PAVING
    #: Of its lots, in its picture.
    pictured: int = 2
    #: How much its hall is stretched upwards on the map.
    tall: float = 1
    #: How high the first lot is raised where it lies behind the hall.
    terrace: float = 0.3


def plot(cells: Collection[Cell], rim: Colour, floor: Colour) -> None:
    for paint, gap, height in ((rim, 0.08, FLOOR - 0.004), (floor, 0.18, FLOOR)):
        for width, depth in product((1, 2), repeat=2):
            for x, y in _fits(cells, width, depth):
                middle = x + (width - 1) / 2, -y - (depth - 1) / 2, 0
                block(paint, middle, (width - gap, depth - gap, height), bevel=0)


def on_footprint(plan: Plan, cells: Collection[Cell], rim: Colour) -> None:
    plot(cells, rim, plan.floor)
    count = plan.hall_cells
    sizes = [(count // n, n) for n in (1, 2, 3) if count % n == 0]
    places = [(x, y, *size) for size in sizes for x, y in _fits(cells, *size)]
    x, y, width, depth = min(places, key=lambda each: (each[3], each[1], each[0]))
    east, north = x + (width - 1) / 2, -y - (depth - 1) / 2
    with at(east, north, FLOOR, size=(1, 1, plan.tall)):
        plan.hall(width, depth)
    left = set(cells) - set(_covered(x, y, width, depth))
    fronts = sorted(left, key=lambda cell: (-cell[1], cell[0]))
    for lot, (x, y) in zip(plan.lots, fronts, strict=True):
        lift = plan.terrace * ((x, y) == fronts[0] and (x, y + 1) in set(cells) - left)
        if lift:
            block(PAVING, (x, -y, FLOOR), (0.76, 0.72, lift))
        put(lot, x, -y, FLOOR + lift)


def gathered(plan: Plan) -> None:
    """For a card: the first two lots stand close before the hall, whatever the footprint."""
    width, depth = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}[plan.hall_cells]
    lots = plan.lots[: plan.pictured]
    with at(y=0.35 if lots else 0, size=1.3 if width == 1 and lots else 1):
        plan.hall(width, depth)
    places = ((0.72, -0.45), (-0.62, -0.55)) if depth == 1 else ((1.05, -0.6),)
    for lot, (x, y) in zip(lots, places, strict=False):
        put(lot, x, y)
    if not lots and width == 1:
        focus((0, -0.1, 0.4), (0.7, 0.55, 0.8))


def _covered(x: int, y: int, width: int, depth: int) -> list[Cell]:
    return list(product(range(x, x + width), range(y, y + depth)))


def _fits(cells: Collection[Cell], width: int, depth: int) -> list[Cell]:
    return [(x, y) for x, y in cells if set(_covered(x, y, width, depth)) <= set(cells)]
