"""What the cards' pictures share."""

from functools import partial
from typing import NamedTuple

from tools.studio.cameras import View
from tools.studio.kits.buildings import forts
from tools.studio.kits.motion import Action
from tools.studio.kits.nature.settings import ground, stage
from tools.studio.lights import DAY, Light
from tools.studio.models.cloudspire.figures.roster import PORTRAYED
from tools.studio.models.cloudspire.pictures.lands import LANDS
from tools.studio.paints import (
    BLUE,
    GOLD,
    STONE,
    Colour,
    Paint,
    blend,
    bricks,
    darker,
    glowing,
    plain,
)
from tools.studio.scene import ORIGIN, Model, Point, at, background, chance, modelled
from tools.studio.shapes import around, ball, curve, cylinder, lathe, plate, ring, tube
from tools.studio.sheets import Sheet, still

_CAMERA = View((288, 288), pitch=14, fill=0.94)
_UNITS = {name: unit for units in PORTRAYED.values() for name, unit in units.items()}


class Picture(NamedTuple):
    """Its model has x to the picture's right, and y away."""

    model: Model
    #: One of `LANDS`; or a colour, for a treasure shown on a stand.
    land: str
    light: Light | None = None


def sheet_of(name: str, picture: Picture) -> Sheet:
    return still(name, partial(_staged, picture), _CAMERA, picture.light or _light(picture.land))


def _light(land: str) -> Light:
    if land in LANDS:
        return LANDS[land].light
    sky = darker(land, 0.65), darker(land, 0.35), land
    return DAY._replace(sky=sky, clouds="", rim_strength=2.6)


def _staged(picture: Picture) -> None:
    points = modelled(picture.model).subject
    radius = 0.5 * float((points.max(axis=0) - points.min(axis=0)).max())
    with at(turn=_CAMERA.yaw):
        picture.model()
    if picture.land in LANDS:
        LANDS[picture.land].setting(radius)
    else:
        _stand(picture.land, radius)


def _stand(colour: str, radius: float) -> None:
    with stage(radius):
        cylinder(plain(darker(colour, 0.45)), (0, 0, -0.12), 0.95, 0.12, 28)
        ring(GOLD, (0, 0, -0.03), 0.95, 0.035)
        with at(z=-0.12):
            ground(Paint(darker(colour, 0.6), mottle=0.03), far=2.2)
        shine = glowing(blend(colour, "#fff0c0", 0.15), 0.25)
        for _, _, angle in around(14, 1, 8):
            plate(shine, (0, 2.4, 0.5), [(0, 0), (0.36, 4), (-0.36, 4)], 0.01, (0, angle, 0))
        for x, z, _ in around(7, 1.25, 10, 160):
            sparkle((x, 1, 0.6 + z * chance.uniform(0.7, 1.1)), chance.uniform(0.05, 0.11))


def actor(
    name: str, where: Point = ORIGIN, turn: float = 25, size: float = 1, action: Action = "idle"
) -> None:
    with at(*where, turn, size):
        _UNITS[name].figure(action, 0.5 if action == "attack" else 0.25)


def sparkle(where: Point, size: float, colour: str = "#fff4c0") -> None:
    points = [
        (x * (0.25 if n % 2 else 1), z * (0.25 if n % 2 else 1))
        for n, (x, z, _) in enumerate(around(8, size))
    ]
    plate(glowing(colour), where, points, 0.005)


def bolt(start: Point, end: Point, colour: str = "#fff080", thick: float = 0.025) -> None:
    path = [
        (x + 3 * thick * (-1) ** n * (0 < n < 5), y, z + thick * (-1) ** n)
        for n, (x, y, z) in enumerate(curve(start, end, steps=5))
    ]
    tube(glowing(colour, 1.6), path, (thick, thick, thick / 4), 4)


def gust(x: float, z: float, long: float, y: float = 0) -> None:
    """It blows to the right, and ends in a curl."""
    curl = [
        (x + long + a * (1 - n / 16), y, z + 0.1 + b * (1 - n / 16))
        for n, (a, b, _) in enumerate(around(10, 0.1, -90, 340))
    ]
    path = [*curve((x, y, z), (x + long / 2, y, z + 0.1), (x + long - 0.05, y, z)), *curl]
    tube(glowing("#f0f8ff", 0.5), path, (0.004, 0.022, 0.024, 0.008), 6)


def spire() -> None:
    forts.round_tower(0.26, 0.95, roof=BLUE)


def well(water: Colour) -> None:
    lathe(bricks(STONE), ORIGIN, [(0.46, 0), (0.44, 0.3), (0.34, 0.3), (0.34, 0.1)], 16)
    cylinder(water, (0, 0, 0.1), 0.345, 0.14)


def orb_in_sky(colour: Colour, where: Point, radius: float) -> None:
    """The sun or the moon, which the picture's frame must hold."""
    ball(colour, where, (radius, 0.02, radius), sides=28)


def behind(model: Model) -> None:
    with background():
        model()
