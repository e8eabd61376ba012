"""Makes a sheet of a subject and a place. The sheet takes the name of the subject's function."""

from collections.abc import Callable
from typing import TypeAlias

from tools.studio.cameras import View
from tools.studio.kits.people import (
    Person,
    person,
    poses,
)
from tools.studio.kits.people.body import head_place
from tools.studio.kits.people.headgear import HEIGHTS
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.lights import DUSK, NIGHT, SEA, Light
from tools.studio.scene import Model, at, focus, modelled
from tools.studio.sheets import Sheet, still

#: It takes half the subject's extent, as the kit's settings do.
Place: TypeAlias = Callable[[float], object]
Stager: TypeAlias = Callable[[Model], Model]
#: The kit's dusk and night, with more light in the shadows, for a small picture.
EVENING = DUSK._replace(sun="#ffe0b8", ambient="#9094c0", strength=3.7, height=30, bearing=42)
MOONLIGHT = NIGHT._replace(ambient="#7478b0", strength=2.7, sky=("#141440", "#283078", "#5060a0"))


def staged(
    sheets: list[Sheet],
    place: Place,
    light: Light = SEA,
    pitch: float = 15,
    yaw: float = 18,
    fill: float = 0.94,
) -> Stager:
    """The place is fitted round the subject, and turned to the camera."""

    def add(subject: Model) -> Model:
        def model() -> None:
            points = modelled(subject, subject.__name__).subject
            low, high = points.min(axis=0), points.max(axis=0)
            x, y, _ = ((low + high) / 2).tolist()
            subject()
            with at(x, y, turn=yaw - View().yaw):
                place(round(float((high - low).max()) / 2, 2))

        sheets.append(still(subject.__name__, model, View(pitch=pitch, yaw=yaw, fill=fill), light))
        return subject

    return add


def portrayed(
    sheets: list[Sheet], place: Place, light: Light = SEA, mirrored: bool = False
) -> Stager:
    """The picture holds x from -1 to 1 and z from 0.25 to 1.85, where the sitter is."""

    def add(subject: Model) -> Model:
        def model() -> None:
            focus((0, 0, 1.05), (2, 0.01, 1.6))
            put(subject, size=(-1 if mirrored else 1, 1, 1))
            with at(y=0.7, turn=-View().yaw):
                place(1.25)

        sheets.append(
            still(subject.__name__, model, View(pitch=7, yaw=0, fill=1, distance=2.6), light)
        )
        return subject

    return add


def sitter(who: Person, pose: Pose = poses.STAND, x: float = -0.27, turn: float = 18) -> None:
    """Half-length, to the left of a portrait, and as high as the hat allows."""
    (_, _, z), radius = head_place(who, pose)
    top = z + radius * min(2.4, max(HEIGHTS.get(who.hat, 0), 1.6))
    with at(x, 0, 1.8 - 2.1 * top, turn, 2.1):
        person(who, pose)


def close(width: float, x: float = 0, z: float = 0) -> None:
    """Frames this width, from `z` up, and lets the rest run off the picture."""
    focus((x, 0, z + 0.4 * width), (width, 0.01, 0.8 * width))
