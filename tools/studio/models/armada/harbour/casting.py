"""Makes any model into a statue, or into a building site."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tools.studio.kits.people import Person, Pose, person
from tools.studio.paints import Colour, Paint
from tools.studio.scene import Faces, Model, add, chance, modelled


def recast(model: Model, repaint: Callable[[Paint], Colour], top: float = np.inf) -> None:
    """Adds the model in other paints, and only as high as `top`."""
    luck = chance.getstate()
    mesh = modelled(model)
    chance.setstate(luck)
    corners, sides = mesh.faces
    begun = np.minimum.reduceat(mesh.points[corners, 2], np.cumsum(sides) - sides) < top - 0.001
    points = np.minimum(mesh.points, (np.inf, np.inf, top))
    for number, paint in enumerate(mesh.paints):
        for smooth in (False, True):
            own = begun & (mesh.paint_numbers == number) & (mesh.smooth == smooth)
            if own.any():
                used, renumbered = np.unique(corners[own.repeat(sides)], return_inverse=True)
                faces = Faces(renumbered.astype(np.int32), sides[own])
                add(repaint(paint), points[used], faces, np.eye(4), smooth)


def cast_in(colour: Colour, model: Model) -> None:
    recast(model, lambda _: colour)


def statue(colour: Colour, who: Person, pose: Pose) -> None:
    cast_in(colour, partial(person, who, pose))
