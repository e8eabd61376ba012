"""What a module of `models/` lists: sheets, each with its clips, camera and light."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.files.sheets import STILL
from tools.studio.cameras import Board, Shot, View
from tools.studio.lights import DAY, Light
from tools.studio.scene import Mesh, Model, modelled


class Clip(NamedTuple):
    frames: Sequence[Model]
    fps: float = 10
    loops: bool = True


class Sheet(NamedTuple):
    name: str
    clips: Mapping[str, Clip]
    camera: Board | View
    light: Light = DAY
    #: Of its WebP file. Many small frames bear less than one picture does.
    quality: int = 84


class Take(NamedTuple):
    """A frame that is ready to render."""

    mesh: Mesh
    shot: Shot


def still(name: str, model: Model, camera: Board | View, light: Light = DAY) -> Sheet:
    return Sheet(name, {STILL: Clip([model])}, camera, light)


def stills(models: Mapping[str, Model], camera: Board | View, light: Light = DAY) -> list[Sheet]:
    return [still(name, model, camera, light) for name, model in models.items()]


def looped(model: Callable[[float], object], count: int, fps: float = 10) -> Clip:
    """`model` takes the share of its cycle, from 0 up to but not including 1."""
    return Clip([partial(model, n / count) for n in range(count)], fps)


def once(model: Callable[[float], object], count: int, fps: float = 10) -> Clip:
    """`model` takes the share of its course, from just after 0 to 1."""
    return Clip([partial(model, (n + 1) / count) for n in range(count)], fps, loops=False)


def takes_of(sheet: Sheet) -> list[Take]:
    """Of all its clips, one after another."""
    meshes = [modelled(each, sheet.name) for clip in sheet.clips.values() for each in clip.frames]
    return list(map(Take, meshes, sheet.camera.shots(meshes)))


def digest_of(sheet: Sheet, takes: Sequence[Take]) -> str:
    timing = [(name, len(clip.frames), clip.fps, clip.loops) for name, clip in sheet.clips.items()]
    frames = [(take.mesh.digest(), take.shot) for take in takes]
    return hashlib.sha256(repr((timing, sheet.camera, sheet.light, frames)).encode()).hexdigest()[
        :10
    ]
