"""The ground of the map. A tile's `sprite` property names a sheet, and then its clip."""

from collections.abc import Callable, Iterable
from functools import partial

from tools.studio.kits.placing import put
from tools.studio.models.founders.town import ground
from tools.studio.models.founders.town.plans import CAMERA, SUN
from tools.studio.sheets import Clip, Sheet, looped, still


def numbered(name: str, model: Callable[[int], object], numbers: Iterable[int]) -> Sheet:
    return Sheet(name, {str(n): Clip([partial(model, n)]) for n in numbers}, CAMERA, SUN)


def _water(name: str, colour: str) -> Sheet:
    clips = {str(n): looped(partial(ground.water, colour, n), 8, 4) for n in range(3)}
    return Sheet(name, clips, CAMERA, SUN)


_LANDS = ground.red, ground.white, ground.green, ground.grey, ground.black, ground.wilds

SHEETS = [
    *(numbered(model.__name__, model, range(4)) for model in _LANDS),
    still("cleared", ground.cleared, CAMERA, SUN),
    _water("river", ground.RIVER),
    _water("sea", ground.SEA),
    numbered("wall", ground.wall, range(16)),
    numbered("bank", ground.bank, range(1, 16)),
    Sheet("flag", {"0": looped(ground.pennant, 4, 4)}, CAMERA, SUN),
    numbered("start", ground.start, (2, 3, 4)),
    numbered("site", lambda n: ground.site(), [0]),
    numbered("street", ground.street, range(16)),
    numbered("lane", ground.lane, range(4)),
    # By the sides that they join.
    numbered("bridge", lambda n: put(ground.bridge, turn=90 * (n == 5)), (5, 10)),
    numbered("gate", ground.gate, (5, 10)),
]
