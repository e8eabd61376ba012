"""A card picture of every unit and landmark, in its own land."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.nature.settings import stage
from tools.studio.lights import GOLDEN
from tools.studio.models.cloudspire.figures.rigs import Unit
from tools.studio.models.cloudspire.figures.roster import PORTRAYED
from tools.studio.models.cloudspire.pictures.lands import LANDS, Land
from tools.studio.paints import glowing
from tools.studio.scene import at, focus, modelled
from tools.studio.shapes import around, plate
from tools.studio.sheets import Sheet, still

_CAMERA = View((288, 288), pitch=13, fill=1.0)
#: What is turned further than this on the board is portrayed from the side too.
_SIDELONG = 50


def _glory() -> None:
    """Golden rays, behind a promoted side."""
    for _, _, angle in around(11, 1, -100, 200):
        ray = [(0, 0), (0.13, 2.2), (0, 2.45), (-0.13, 2.2)]
        plate(glowing("#ffc850", 0.7), (0, 3.3, 0), ray, 0.01, (0, angle, 0))


def _portrait(unit: Unit, land: Land, promoted: bool) -> None:
    pose = partial(unit.figure, "idle", 0.25)
    points = modelled(pose).points
    radius = 0.75 if unit.bust else 0.5 * float((points.max(axis=0) - points.min(axis=0)).max())
    sides = (-28, 82) if unit.turn > _SIDELONG else (4, 52)
    with at(turn=sides[promoted]):
        pose()
    if unit.bust:
        height, width = unit.bust
        with at(turn=_CAMERA.yaw):
            focus((0, 0, height), (width, 0, width))
        radius = 0.72 * height
    land.setting(radius)
    if promoted:
        with stage(radius):
            _glory()


def _sheet(name: str, unit: Unit, people: str) -> Sheet:
    land, second = LANDS[people], name.endswith("_promoted")
    light = land.light._replace(rim=GOLDEN.rim, rim_strength=3) if second else land.light
    camera = _CAMERA if unit.bust else _CAMERA._replace(fill=0.96)
    # The second side of a Naroran minion or an Elfinkaze is no promotion.
    return still(name, partial(_portrait, unit, land, second and not unit.equal), camera, light)


SHEETS = [
    _sheet(name, unit, people)
    for people, units in PORTRAYED.items()
    for name, unit in units.items()
]
