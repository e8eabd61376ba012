"""Runs a model, which is any function that adds shapes, and gathers them into one mesh.

x is east, y is north, and z is up. Things face south, towards the camera.
"""

import hashlib
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tools.studio.paints import Colour, Paint, paint_of

Point: TypeAlias = tuple[float, float, float]
#: Degrees about x, then y, then z; or about z alone. About x, a positive turn bows to the south.
Turn: TypeAlias = Point | float
Size: TypeAlias = Point | float
Model: TypeAlias = Callable[[], object]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.int32]

ORIGIN: Point = (0, 0, 0)
#: All of a model's chance. It starts alike for every frame of a sheet.
chance = Random()


class Faces(NamedTuple):
    #: The points of every face, one face after another.
    corners: Ints
    sides: Ints


class Lamp(NamedTuple):
    colour: str
    at: tuple[float, ...]
    reach: float


class _Solid(NamedTuple):
    points: Floats
    faces: Faces
    paint: Paint
    smooth: bool
    framed: bool


@dataclass(frozen=True)
class Mesh:
    points: Floats
    faces: Faces
    paints: tuple[Paint, ...]
    #: For each face.
    paint_numbers: Ints
    smooth: NDArray[np.bool_]
    #: The points that a picture must hold.
    subject: Floats
    lamps: tuple[Lamp, ...]
    marks: dict[str, tuple[float, ...]]

    def digest(self) -> str:
        digest = hashlib.sha256(repr((self.paints, self.lamps, self.marks)).encode())
        rounded = np.rint(self.points * 2048).astype(np.int32)
        for part in (rounded, *self.faces, self.paint_numbers, self.smooth):
            digest.update(part.tobytes())
        return digest.hexdigest()


@dataclass
class _Scene:
    matrix: Floats = field(default_factory=lambda: np.eye(4))
    framed: bool = True
    solids: list[_Solid] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)
    marks: dict[str, tuple[float, ...]] = field(default_factory=dict)
    focus: list[Floats] = field(default_factory=list)


_scenes: list[_Scene] = []


def modelled(model: Model, seed: str = "") -> Mesh:
    chance.seed(seed)
    _scenes.append(scene := _Scene())
    try:
        model()
    finally:
        _scenes.pop()
    solids = scene.solids
    if not solids:
        raise ValueError("the model has no shape")
    starts = np.cumsum([0, *(len(each.points) for each in solids)], dtype=np.int32)
    corners = [each.faces.corners + start for each, start in zip(solids, starts, strict=False)]
    numbers = {paint: n for n, paint in enumerate(dict.fromkeys(each.paint for each in solids))}
    counts = [len(each.faces.sides) for each in solids]
    return Mesh(
        np.concatenate([each.points for each in solids]),
        Faces(np.concatenate(corners), np.concatenate([each.faces.sides for each in solids])),
        tuple(numbers),
        np.repeat(np.array([numbers[each.paint] for each in solids], np.int32), counts),
        np.repeat([each.smooth for each in solids], counts),
        np.concatenate(scene.focus or [each.points for each in solids if each.framed]),
        tuple(scene.lamps),
        scene.marks,
    )


def transform(where: Point = ORIGIN, turn: Turn = 0, size: Size = 1) -> Floats:
    angles = turn if isinstance(turn, tuple) else (0, 0, turn)
    (a, b), (c, d), (e, f) = (
        (math.cos(each), math.sin(each)) for each in map(math.radians, angles)
    )
    x, y, z = size if isinstance(size, tuple) else (size, size, size)
    return np.array(
        [
            [c * e * x, (b * d * e - a * f) * y, (a * d * e + b * f) * z, where[0]],
            [c * f * x, (b * d * f + a * e) * y, (a * d * f - b * e) * z, where[1]],
            [-d * x, b * c * y, a * c * z, where[2]],
            [0, 0, 0, 1],
        ]
    )


@contextmanager
def at(x: float = 0, y: float = 0, z: float = 0, turn: Turn = 0, size: Size = 1) -> Iterator[None]:
    """What is added within it is scaled, turned, and then moved. A size of -1 in x mirrors."""
    scene = _scenes[-1]
    outer, scene.matrix = scene.matrix, scene.matrix @ transform((x, y, z), turn, size)
    try:
        yield
    finally:
        scene.matrix = outer


@contextmanager
def background() -> Iterator[None]:
    """What is added within it may run off the picture, as the ground and far hills do."""
    scene = _scenes[-1]
    outer, scene.framed = scene.framed, False
    try:
        yield
    finally:
        scene.framed = outer


def focus(centre: Point, size: Size) -> None:
    """Frames the picture on this box alone, as on a portrait's head and shoulders."""
    signs = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])
    _scenes[-1].focus.append(_placed(signs, transform(centre, 0, size)))


def lamp(colour: str, where: Point, reach: float = 0.6) -> None:
    """An unseen light, as bright as day at half its `reach`. It must lie outside every shape."""
    _scenes[-1].lamps.append(Lamp(colour, _rounded(where), reach))


def mark(name: str, where: Point = ORIGIN) -> None:
    """Tells the table where a muzzle, a chimney or a tray is in the frame."""
    _scenes[-1].marks[name] = _rounded(where)


def _rounded(where: Point) -> tuple[float, ...]:
    return tuple(round(float(each), 3) for each in _placed(np.zeros((1, 3)), transform(where))[0])


def add(colour: Colour, points: Floats, faces: Faces, matrix: Floats, smooth: bool) -> None:
    scene = _scenes[-1]
    placed = _placed(points, matrix)
    scene.solids.append(_Solid(placed, faces, paint_of(colour), smooth, scene.framed))


def _placed(points: Floats, matrix: Floats) -> Floats:
    whole = _scenes[-1].matrix @ matrix
    return points @ whole[:3, :3].T + whole[:3, 3]
