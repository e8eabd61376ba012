"""The colour of each point that is seen: its paint, mottled and laid in courses."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tools.studio.paints import Paint, rgb
from tools.studio.scene import Floats
from tools.studio.tracing import Hits

GAMMA = 2.2
_CELLS = 64
#: The width of a joint, as a share of a block's shorter side.
_JOINT = 0.13


def linear(*colours: str) -> Floats:
    """As columns, in amounts of light."""
    return np.array([rgb(each) for each in colours], np.float32).T ** GAMMA


def figures_of(paints: Sequence[Paint], name: str) -> Floats:
    return np.array([getattr(each, name) for each in paints], np.float32).T


def colours_at(hits: Hits, paints: Sequence[Paint]) -> Floats:
    mottle, joint = (figures_of(paints, name)[hits.paint] for name in ("mottle", "joint"))
    shade = 1 + mottle * noise(hits.place)
    laid = np.flatnonzero(joint)
    blocks = figures_of(paints, "block")[:, hits.paint[laid]]
    shade[laid] *= 1 + joint[laid] * _courses(hits.place[:, laid], hits.normal[:, laid], blocks)
    return linear(*(each.colour for each in paints)).take(hits.paint, axis=1) * shade


def noise(places: Floats) -> Floats:
    """Smooth, with a spread of about 1, and blotches a fifth of a unit wide."""
    x, y, z = places
    fine = _field(47 * x + 9 * z, 47 * y - 9 * x, 47 * z + 9 * y)
    return np.asarray(0.55 * fine + 0.6 * _field(13 * y + 7 * x, 15 * z, 13 * x - 7 * y))


def _field(*axes: Floats) -> Floats:
    x, y, z = (np.floor(each).astype(np.int32) & (_CELLS - 1) for each in axes)
    return np.asarray(_table().take((x * _CELLS + y) * _CELLS + z))


@cache
def _table() -> Floats:
    """A cube that repeats without a seam."""
    white = np.random.RandomState(0).normal(size=(_CELLS,) * 3)
    fade = np.exp(-((np.fft.fftfreq(_CELLS) * 17) ** 2))
    smooth = np.fft.ifftn(np.fft.fftn(white) * np.einsum("i,j,k", fade, fade, fade)).real
    return np.asarray(smooth / smooth.std(), np.float32).ravel()


def _courses(places: Floats, normals: Floats, blocks: Floats) -> Floats:
    """From -1 in a joint to about 0.5. Each block has a shade of its own, and a lit lower edge."""
    x, y, z = normals
    # Measured along the nearest axes, so that a round wall's courses run on without a break.
    level = np.abs(z) > 0.985
    across = np.where(level | (np.abs(y) > np.abs(x)), places[0], places[1]) / blocks[0] + 0.25
    slope = np.where(np.abs(z) > 0.86, 0.45, 1).astype(np.float32)
    rise = np.where(level, places[1], places[2] / slope) / blocks[1] + 0.25
    row = np.floor(rise)
    across += row / 2
    column = np.floor(across)
    u, v, joint = across - column, rise - row, _JOINT * blocks.min(axis=0)
    own = np.sin(12.9898 * column + 78.233 * row) * 437.585 % 1
    in_joint = (u * blocks[0] < joint) | ((1 - v) * blocks[1] < joint)
    return np.where(in_joint, np.float32(-1), 0.8 * own - 0.5 * v)
