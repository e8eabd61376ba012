"""The shadow of all that stands on the map, under the names of its sheet and its clip."""

import math
from functools import partial

import numpy as np

from tools.studio.models.founders import city, land
from tools.studio.models.founders.town import ground
from tools.studio.models.founders.town.plans import CAMERA, SUN
from tools.studio.paints import glowing
from tools.studio.scene import Model, add, at, modelled
from tools.studio.sheets import Clip, Sheet

#: So coarse that it is soft at the size of play.
_CAMERA = CAMERA._replace(pixels=20)


def _cast(model: Model, seed: str) -> None:
    mesh, flatten = modelled(model, seed), np.eye(4)
    length, bearing = 1 / math.tan(math.radians(SUN.height)), math.radians(SUN.bearing)
    flatten[:3, 2] = length * math.sin(bearing), length * math.cos(bearing), 0.002
    add(glowing("#1c1838", 1), mesh.points, mesh.faces, flatten, False)


def _shadows(sheet: Sheet) -> Sheet:
    casts = {
        name: Clip([partial(_cast, clip.frames[0], sheet.name)])
        for name, clip in sheet.clips.items()
    }
    return Sheet(sheet.name, casts, _CAMERA, quality=50)


def _wall(sides: int) -> None:
    """A run from north to south is only its eastern face, or its cells' shadows would overlap."""
    with at(0.21, size=(0.02, 0.98, 1)) if sides == 5 else at():
        ground.wall(sides)


_CROSSINGS = (each for each in land.SHEETS if each.name in ("gate", "bridge"))
_WALLS = land.numbered("wall", _wall, range(16))
SHEETS = [_shadows(sheet) for sheet in (*city.SHEETS, *_CROSSINGS, _WALLS)]
