"""The proportions of bodies. The trunk's frame has its origin between the hips."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tools.studio.kits.people.looks import Build
from tools.studio.scene import Floats

#: Heights on the trunk.
WAIST, BREAST, SHOULDERS, NECK = 0.06, 0.2, 0.255, 0.31
#: A trunk's depth, beside its width.
DEPTH = 0.8
ANKLE = 0.05


class Frame(NamedTuple):
    #: Half widths.
    hips: float
    waist: float
    belly: float
    chest: float
    #: The radius of an arm, and the lengths of an arm and a leg.
    thick: float
    arm: float = 0.27
    leg: float = 0.31
    head: float = 0.15
    size: float = 1

    def width(self, z: Floats | float) -> Floats:
        heights = -0.04, 0, WAIST, 0.125, BREAST, 0.25, 0.285, NECK
        widths = 0.8 * self.hips, self.hips, self.waist, self.belly, self.chest
        return np.asarray(
            np.interp(z, heights, (*widths, 0.96 * self.chest, 0.72 * self.chest, 0.04))
        )

    def skin(self, turns: Floats, z: Floats, grow: Floats | float = 0) -> Floats:
        """At radians from the front and at heights, `grow` clear of the trunk."""
        out = self.width(z)
        parts = (out + grow) * np.sin(turns), -(out * DEPTH + grow) * np.cos(turns), z
        return np.stack(np.broadcast_arrays(*parts), axis=-1)

    def front(self, z: float) -> float:
        return -DEPTH * float(self.width(z))


_FRAMES: dict[Build, Frame] = {
    "child": Frame(0.11, 0.11, 0.112, 0.108, 0.037, 0.25, 0.26, 0.185, 0.7),
    "slim": Frame(0.1, 0.09, 0.096, 0.108, 0.032, leg=0.32, head=0.146),
    "average": Frame(0.116, 0.11, 0.118, 0.128, 0.039),
    "stout": Frame(0.155, 0.175, 0.175, 0.15, 0.045, 0.28, 0.27, 0.155),
    "strong": Frame(0.122, 0.118, 0.14, 0.165, 0.051, 0.29, 0.32, 0.146),
    "hulking": Frame(0.14, 0.15, 0.185, 0.22, 0.068, 0.34, 0.27, 0.135, 1.12),
}


@cache
def frame_of(build: Build, woman: bool) -> Frame:
    frame = _FRAMES[build]
    if not woman:
        return frame
    return frame._replace(
        waist=0.84 * frame.waist,
        belly=0.88 * frame.belly,
        chest=0.92 * frame.chest,
        thick=0.88 * frame.thick,
    )
