"""A map seen from a tilt: where cells and heights lie on screen, and what hides what."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.grids import Cell
from game.ui.geometry import Point, around

#: The opacity of something tall while it hides what matters.
FADED = 0.4
#: It may hide this share of such a thing before it fades.
_MAY_HIDE = 0.3


class Projection(NamedTuple):
    """In world units. Square cells are (column, row), and hexes, flat on top, are axial."""

    #: A cell, from above.
    width: float
    length: float
    #: How much the tilt shortens the ground. The board's sprites are rendered with the same.
    squash: float
    hexagonal: bool = False

    @property
    def cell_size(self) -> Point:
        return self.width, self.length * self.squash

    def depth(self, cell: Point) -> float:
        """In rows. What is less deep lies farther off, and is drawn first."""
        return cell[1] + cell[0] / 2 * self.hexagonal

    def point(self, cell: Point, lift: float = 0) -> Point:
        """The middle of a cell, or of a place between cells."""
        across = self.width * (0.75 if self.hexagonal else 1)
        return across * cell[0], self.cell_size[1] * self.depth(cell) - lift

    def rect(self, cell: Cell, lift: float = 0) -> FRect:
        return around(self.point(cell, lift), *self.cell_size)

    def holds(self, rect: FRect, point: Point) -> bool:
        """Whether a point lies on the cell whose box is `rect`, at any zoom."""
        across, down = abs(point[0] - rect.centerx) / rect.w, abs(point[1] - rect.centery) / rect.h
        return max(across, down) <= 0.5 and (not self.hexagonal or 2 * across + down <= 1)


class Upright(NamedTuple):
    """Something that stands on a board."""

    depth: float
    #: Takes its opacity.
    draw: Callable[[float], object]
    #: What it covers above its own cells, if it is tall enough to hide anything.
    overhang: FRect | None = None


def draw_uprights(things: Iterable[Upright], wanted: Sequence[FRect] = ()) -> None:
    """From back to front. One fades while it hides a `wanted` place: a piece, or an open cell."""
    for thing in sorted(things, key=lambda each: each.depth):
        thing.draw(FADED if thing.overhang and _hides(thing.overhang, wanted) else 1)


def _hides(overhang: FRect, wanted: Sequence[FRect]) -> bool:
    for place in overhang.collideobjectsall(list(wanted)):
        hidden = overhang.clip(place)
        if hidden.w * hidden.h > _MAY_HIDE * place.w * place.h:
            return True
    return False
