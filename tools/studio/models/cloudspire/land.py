"""The isles. The frames of a still sheet are its variants; a road's or a lake's go by its exits."""

from collections.abc import Callable
from functools import partial

from game.files.sheets import STILL
from tools.studio.models.cloudspire.isles import backs, cliffs, terrain
from tools.studio.models.cloudspire.isles.hexes import CAMERA, top
from tools.studio.scene import Model
from tools.studio.sheets import Clip, Sheet, looped, stills


def _variants(name: str, model: Callable[[int], object], count: int) -> Sheet:
    return Sheet(name, {STILL: Clip([partial(model, n) for n in range(count)])}, CAMERA)


_FALLS = {f"edge_{n}": looped(partial(cliffs.waterfall, n), 4, 7) for n in (2, 3, 4)}
_STILLS: dict[str, Model] = {
    "turf": partial(top, terrain.TURF),
    "well": terrain.well,
    "terrace": cliffs.terrace,
    "back_swamp": backs.swamp,
    "back_ruins": backs.ruins,
    "back_temple": backs.temple,
    "any_back": backs.standing_stones,
}
SHEETS = [
    _variants("road", terrain.road, 64),
    _variants("lake", terrain.lake, 64),
    _variants("plains", terrain.plains, 7),
    _variants("forest", terrain.forest, 5),
    _variants("glade", partial(terrain.forest, clearing=True), 2),
    _variants("mountain", terrain.mountain, 4),
    _variants("ledge", partial(terrain.mountain, clearing=True), 2),
    _variants("court", terrain.court, 2),
    _variants("cliff", cliffs.cliff, 7),
    _variants("far_isle", cliffs.far_isle, 3),
    Sheet("glints", {STILL: looped(terrain.glints, 8, 4)}, CAMERA),
    Sheet("source", {STILL: looped(terrain.source, 8, 5)}, CAMERA),
    Sheet("waterfall", _FALLS, CAMERA),
    *stills(_STILLS, CAMERA),
]
