"""Where a model is seen from, and which part of that view becomes the picture."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.studio.scene import Floats, Mesh, transform

#: Clear pixels round a cut-out.
_MARGIN = 2
_FAR = 30


class Shot(NamedTuple):
    """One frame's camera."""

    pitch: float
    yaw: float
    eye: tuple[float, ...]
    #: To the subject; 0 for a view without perspective.
    distance: float
    #: Pixels to a unit at the subject.
    pixels: float
    #: The picture, in pixels right of and below the camera's axis.
    box: tuple[int, int, int, int]

    def point(self, where: Sequence[float]) -> tuple[float, float]:
        """Its pixel in the picture."""
        x, y = _projected(self, np.array([where], float))[0]
        return round(float(x) - self.box[0], 2), round(float(y) - self.box[1], 2)

    def rays(self, across: int) -> tuple[Floats, Floats]:
        """The starts and directions of `across` by `across` rays a pixel, row by row."""
        left, top, width, height = self.box
        x = (left + (np.arange(width * across) + 0.5) / across) / self.pixels
        y = (top + (np.arange(height * across) + 0.5) / across) / -self.pixels
        right, up, back = axes(self.pitch, self.yaw).T[:, :, None].astype(np.float32)
        aside = (right * x.astype(np.float32))[:, None] + (up * y.astype(np.float32))[:, :, None]
        aside, eye = aside.reshape(3, -1), np.array(self.eye, np.float32)[:, None]
        if not self.distance:
            return eye + aside, np.broadcast_to(-back, aside.shape)
        aside -= self.distance * back
        return np.broadcast_to(eye, aside.shape), aside / np.sqrt((aside * aside).sum(axis=0))


class Board(NamedTuple):
    """Without perspective, so that sprites lie side by side on a map. The anchor is the origin."""

    #: How much the tilt shortens the ground: the sine of the pitch.
    squash: float
    pixels: float
    yaw: float = 0

    def shots(self, meshes: Sequence[Mesh]) -> list[Shot]:
        pitch = math.degrees(math.asin(self.squash))
        eye = _eye(np.zeros(3), pitch, self.yaw, _FAR)
        shot = Shot(pitch, self.yaw, eye, 0, self.pixels, (0, 0, 0, 0))
        return [_cropped(shot, mesh.subject) for mesh in meshes]


class View(NamedTuple):
    """A picture of a fixed size, in perspective. All of a sheet's frames are framed alike."""

    size: tuple[int, int] = (320, 256)
    pitch: float = 17
    #: Degrees round to the subject's left, which is the picture's right.
    yaw: float = 26
    #: The share of the width or height that the subject takes.
    fill: float = 0.88
    #: Without a sky, all but the model is clear.
    sky: bool = True
    #: The camera's distance, in widths of the subject. Near is dramatic.
    distance: float = 2.0

    def shots(self, meshes: Sequence[Mesh]) -> list[Shot]:
        subject = np.concatenate([mesh.subject for mesh in meshes])
        low, high = subject.min(axis=0), subject.max(axis=0)
        distance = round(self.distance * float((high - low).max()), 2)
        eye = _eye((low + high) / 2, self.pitch, self.yaw, distance)
        shot = Shot(self.pitch, self.yaw, eye, distance, 1, (0, 0, 0, 0))
        seen = _projected(shot, subject)
        low, high = seen.min(axis=0), seen.max(axis=0)
        pixels = round(self.fill * float((self.size / (high - low)).min()), 1)
        left, top = ((low + high) * pixels - self.size) / 2
        return [shot._replace(pixels=pixels, box=(round(left), round(top), *self.size))] * len(
            meshes
        )


def axes(pitch: float, yaw: float) -> Floats:
    """The camera's right, up and back, as columns."""
    return transform(turn=(90 - pitch, 0, yaw))[:3, :3]


def _eye(target: Floats, pitch: float, yaw: float, distance: float) -> tuple[float, ...]:
    return tuple(round(float(each), 4) for each in target + axes(pitch, yaw)[:, 2] * distance)


def _projected(shot: Shot, points: Floats) -> Floats:
    seen = (points - shot.eye) @ axes(shot.pitch, shot.yaw)
    nearness = shot.distance / -seen[:, 2:] if shot.distance else 1
    return seen[:, :2] * (shot.pixels, -shot.pixels) * nearness


def _cropped(shot: Shot, points: Floats) -> Shot:
    seen = _projected(shot, points)
    left, top = (math.floor(each) - _MARGIN for each in seen.min(axis=0))
    right, bottom = (math.ceil(each) + _MARGIN for each in seen.max(axis=0))
    return shot._replace(box=(left, top, right - left, bottom - top))
