"""The buildings on the map: a clip for each layout, named by `shape_clip`.

The defaults have a clip for each way in which a cell may join its neighbours.
"""

from functools import partial

from game.games import find_spec
from game.games.founders.table.art.pictures import SIDES, shape_clip
from tools.studio.kits.buildings import roofs
from tools.studio.models.founders.town import civic, commerce, trades
from tools.studio.models.founders.town.parts import TEAL, hall
from tools.studio.models.founders.town.plans import (
    CAMERA,
    FLOOR,
    KERB,
    LAWN,
    PAVING,
    SUN,
    Plan,
    on_footprint,
    plot,
)
from tools.studio.paints import MARBLE, PLASTER, Colour, seat
from tools.studio.scene import at
from tools.studio.shapes import block
from tools.studio.sheets import Clip, Sheet

_SHAPES = find_spec("founders").prepare(3, {}).content.shapes


def _turned(name: str, plan: Plan, rim: Colour) -> Sheet:
    layouts = _SHAPES.get(name, _SHAPES["house"]).layouts
    clips = {shape_clip(each): Clip([partial(on_footprint, plan, each, rim)]) for each in layouts}
    return Sheet(name, clips, CAMERA, SUN)


def _wing(sides: int, roof: Colour, wall: Colour, rim: Colour) -> None:
    plot([(0, 0)], rim, PAVING)
    for x, y in (side for n, side in enumerate(SIDES) if sides >> n & 1):
        with at(0.38 * x, -0.38 * y + 0.02 * abs(x), turn=90 * abs(y)):
            block(PAVING, (0, 0, 0), (0.26, 0.82, FLOOR + 0.002), bevel=0)
            block(wall, (0, 0, 0), (0.26, 0.4, 0.52), bevel=0)
            with at(z=0.52):
                roofs.gable(0.26, 0.4, 0.2, roof, wall, roof, 0.02, 0)
    with at(z=FLOOR):
        hall(1, 1, roof, wall, "hip", smokes=sides.bit_count() == 1)


def _any(name: str, roof: Colour, wall: Colour, rim: Colour) -> Sheet:
    clips = {str(n): Clip([partial(_wing, n, roof, wall, rim)]) for n in range(16)}
    return Sheet(name, clips, CAMERA, SUN)


_HOUSE = Plan(lambda across, deep: trades.house(seat()), 1, (), LAWN)
_OWNED = trades.stalls(seat()) | trades.workshops(seat()) | {"house": _HOUSE}

SHEETS = [
    *(_turned(name, plan, seat()) for name, plan in _OWNED.items()),
    *(_turned(name, plan, KERB) for name, plan in (commerce.PLANS | civic.PLANS).items()),
    _any("any_building", TEAL, MARBLE, KERB),
    _any("any_workshop", seat(), PLASTER, seat()),
]
