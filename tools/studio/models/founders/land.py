"""The ground of the map. A tile's `sprite` property names a sheet, and then its clip."""

from collections.abc import Callable, Iterable
from functools import partial

from tools.studio.kits.placing import put
from tools.studio.models.founders.town import ground
from tools.studio.models.founders.town.plans import CAMERA
from tools.studio.sheets import Clip, Sheet, looped, still


def _numbered(name: str, model: Callable[[int], object], numbers: Iterable[int]) -> Sheet:
    return Sheet(name, {str(n): Clip([partial(model, n)]) for n in numbers}, CAMERA)


def _water(name: str, colour: str) -> Sheet:
    clips = {str(n): looped(partial(ground.water, colour, n), 8, 4) for n in range(3)}
    return Sheet(name, clips, CAMERA)


_LANDS = ground.red, ground.white, ground.green, ground.grey, ground.black, ground.wilds

SHEETS = [
    *(_numbered(model.__name__, model, range(4)) for model in _LANDS),
    _numbered("skyline", ground.skyline, range(5)),
    still("cleared", partial(ground.green, 0, cleared=True), CAMERA),
    _numbered("edge", lambda n: ground.edge(bool(n)), range(2)),
    _water("river", ground.RIVER),
    _water("sea", ground.SEA),
    _numbered("wall", ground.wall, range(16)),
    _numbered("bank", ground.bank, range(1, 16)),
    Sheet("flag", {"0": looped(ground.pennant, 4, 4)}, CAMERA),
    _numbered("start", ground.start, (2, 3, 4)),
    _numbered("site", lambda n: ground.site(), [0]),
    _numbered("street", ground.street, range(16)),
    _numbered("lane", ground.lane, range(4)),
    # By the sides that they join.
    _numbered("bridge", lambda n: put(ground.bridge, turn=90 * (n == 5)), (5, 10)),
    _numbered("gate", ground.gate, (5, 10)),
]
