"""The map: land, fortresses and the ways of counting hexes. A board never changes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.engine.grids import Cell, hex_neighbours, hex_turned

Hex: TypeAlias = Cell

#: CS-1, from easy to hard.
TERRAINS = ("path", "plains", "forest", "mountain", "water")
PATH, PLAINS, FOREST, MOUNTAIN, WATER = range(5)
#: The distance of what cannot be reached.
FAR = 9999
_MOST_REMEMBERED = 512
_MOST_WALKS_REMEMBERED = 2048


class Ground(NamedTuple):
    """One hex of land, and the cell of the Tiled map that shows it."""

    terrain: int
    well: bool
    map: str
    cell: Cell
    turn: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A loose isle or an earthscape, about its pivot (0, 0)."""

    id: int
    cells: Mapping[Hex, Ground]
    origin: str

    def placed(self, at: Hex, turn: int) -> dict[Hex, Ground]:
        turned = ((hex_turned(cell, turn), ground) for cell, ground in self.cells.items())
        return {(at[0] + q, at[1] + r): ground._replace(turn=turn) for (q, r), ground in turned}


@dataclass(frozen=True, slots=True, eq=False)
class Fortress:
    gate: Hex
    wells: tuple[Hex, ...]
    body: tuple[Hex, ...]
    facing: int
    #: Each of its hexes, with its cell in the layout's map.
    cells: Mapping[Hex, Cell]


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    map: str
    name: str
    origin: str
    #: The first is the centre isle.
    isles: tuple[Mapping[Hex, Ground], ...]
    fortresses: tuple[Fortress, ...]


class Laid(NamedTuple):
    """A piece on the table."""

    piece: int
    at: Hex
    turn: int


_neighbours = lru_cache(maxsize=2048)(hex_neighbours)


def spread(start: Hex, onward: Callable[[Hex], Iterable[Hex]]) -> dict[Hex, int]:
    """The fewest steps to each hex that can be reached, nearest first."""
    steps = {start: 0}
    queue = [start]
    for here in queue:
        further = steps[here] + 1
        for there in onward(here):
            if there not in steps:
                steps[there] = further
                queue.append(there)
    return steps


def path_steps(gate: Hex, paths: set[Hex], gates: Iterable[Hex]) -> dict[Hex, int]:
    """Steps over path hexes from a gate. Other gates are reached, but not crossed."""
    ends = set(gates) - {gate}
    return spread(
        gate,
        lambda here: (
            () if here in ends else [n for n in hex_neighbours(here) if n in paths or n in ends]
        ),
    )


class Board:
    """Isles with the earthscapes laid so far. It remembers what has been counted on it."""

    def __init__(
        self,
        layout: Layout,
        isles: tuple[Mapping[Hex, Ground], ...],
        dealt: tuple[Laid, ...] = (),
        earthscapes: tuple[tuple[Laid, Mapping[Hex, Ground]], ...] = (),
    ) -> None:
        self.layout = layout
        self.isles = isles
        #: The loose isles of a random layout; empty for a layout as it is drawn.
        self.dealt = dealt
        self.earthscapes = earthscapes
        self.fortresses = layout.fortresses
        self.gates = tuple(fortress.gate for fortress in layout.fortresses)
        self.walls = frozenset(cell for each in layout.fortresses for cell in each.cells)
        self.ground = {cell: ground for isle in isles for cell, ground in isle.items()}
        self.height = dict.fromkeys(self.ground, 1)
        self.group = {cell: number for number, isle in enumerate(isles) for cell in isle}
        for number, (_, cells) in enumerate(earthscapes, start=len(isles)):
            for cell, ground in cells.items():
                self.ground[cell] = ground
                self.height[cell] = self.height.get(cell, 0) + 1
                self.group.setdefault(cell, number)
        self.terrain = {cell: ground.terrain for cell, ground in self.ground.items()}
        self.wells = tuple(cell for cell, ground in self.ground.items() if ground.well)
        self.paths = {cell for cell, terrain in self.terrain.items() if terrain == PATH}
        #: The land next to each hex of land or fortress.
        self.around = {
            cell: tuple(filter(self.ground.__contains__, _neighbours(cell)))
            for cell in (*self.ground, *self.walls)
        }
        self.touching: dict[int, set[int]] = {}
        for cell, number in self.group.items():
            groups = map(self.group.__getitem__, self.around[cell])
            self.touching.setdefault(number, {number}).update(groups)
        self._fortress_wells = frozenset(well for each in self.fortresses for well in each.wells)
        self._sight_lines: dict[Hex, list[Hex]] = {}
        self._walks: dict[Any, Any] = {}
        self._strolls: dict[tuple[Hex, int, int], frozenset[Hex]] = {}
        self._ranges: dict[Hex, dict[Hex, int]] = {}
        self._within: dict[tuple[Hex, int], tuple[Hex, ...]] = {}
        self._marches: dict[tuple[int, int, frozenset[Hex]], dict[Hex, int]] = {}
        self._joined: dict[tuple[frozenset[Hex], frozenset[Hex]], bool] = {}
        self._later: dict[Laid, Board] = {}

    def with_earthscape(self, piece: Piece, at: Hex, turn: int) -> "Board":
        """CS-20: only the top terrain and wells count."""
        laid = Laid(piece.id, at, turn)
        if laid not in self._later:
            if len(self._later) >= 8:
                self._later.clear()
            layers = (*self.earthscapes, (laid, piece.placed(at, turn)))
            later = self._later[laid] = Board(self.layout, self.isles, self.dealt, layers)
            if len(later.ground) == len(self.ground):
                later._ranges, later._within = self._ranges, self._within
        return self._later[laid]

    def ranges(self, start: Hex) -> dict[Hex, int]:
        """CS-4: steps over land and gate hexes. A fortress well may be either end."""
        found = self._ranges.get(start)
        if found is None:
            found = self._ranges[start] = self._ranges_up_to(start, FAR)
        return found

    def _ranges_up_to(self, start: Hex, reach: int) -> dict[Hex, int]:
        lines, wells = self._sight_lines, self._fortress_wells
        steps, queue = {start: 0}, [start]
        for here in queue:
            further = steps[here] + 1
            if further > reach:
                break
            if further > 1 and here in wells:
                continue
            if here not in lines:
                lines[here] = [
                    n
                    for n in _neighbours(here)
                    if n in self.ground or n in wells or n in self.gates
                ]
            for there in lines[here]:
                if there not in steps:
                    steps[there] = further
                    queue.append(there)
        return steps

    def range(self, start: Hex, end: Hex) -> int:
        return (self._ranges.get(start) or self.ranges(start)).get(end, FAR)

    def within(self, start: Hex, reach: int) -> tuple[Hex, ...]:
        """The hexes at range 1 to `reach`, nearest first."""
        found = self._within.get((start, reach))
        if found is None:
            found = self._within[start, reach] = tuple(self._ranges_up_to(start, reach))[1:]
        return found

    def stroll(self, start: Hex, most: int, allowance: int) -> frozenset[Hex]:
        """The other hexes that a walk of `most` steps could touch, were the map empty."""
        found = self._strolls.get((start, most, allowance))
        if found is None:
            around, terrain, reached, rim = self.around, self.terrain, {start}, {start}
            for _ in range(most):
                rim = {n for cell in rim for n in around[cell] if terrain[n] <= allowance} - reached
                reached |= rim
            found = self._strolls[start, most, allowance] = frozenset(reached - {start})
        return found

    def known_walks(self) -> dict[Any, Any]:
        """Room for the walks found on this board, by all that they depend on."""
        if len(self._walks) >= _MOST_WALKS_REMEMBERED:
            self._walks.clear()
        return self._walks

    def march(
        self, mark: int, allowance: int = PATH, blocked: frozenset[Hex] = frozenset()
    ) -> dict[Hex, int]:
        """CS-30: the steps to a gate from each hex that has a way there, other gates included."""
        key = mark, allowance, blocked
        found = self._marches.get(key)
        if found is None:
            if len(self._marches) >= _MOST_REMEMBERED:
                self._marches.clear()
            open_land = {c for c, kind in self.terrain.items() if kind <= allowance} - blocked
            around = self.around
            found = spread(self.gates[mark], lambda here: open_land.intersection(around[here]))
            for gate in self.gates:
                doorsteps = [found[n] for n in around[gate] if n in found]
                if doorsteps:
                    found.setdefault(gate, min(doorsteps) + 1)
            self._marches[key] = found
        return found

    @cached_property
    def _roads(self) -> frozenset[Hex]:
        """One shortest road between every two gates; empty if some have none."""
        cells = set()
        for mark in range(1, len(self.gates)):
            steps = self.march(mark)
            for here in self.gates[:mark]:
                if here not in steps:
                    return frozenset()
                while steps[here] > 1:
                    here = min(self.around[here], key=lambda n: steps.get(n, FAR))
                    cells.add(here)
        return frozenset(cells)

    def gates_joined(
        self, lost: frozenset[Hex] = frozenset(), gained: frozenset[Hex] = frozenset()
    ) -> bool:
        """CS-19, CS-61: whether path hexes join every two gates, after this change to them."""
        if self._roads and self._roads.isdisjoint(lost):
            return True
        if (lost, gained) not in self._joined:
            paths, around = (self.paths - lost) | gained, self.around
            joined = True
            for seat, gate in enumerate(self.gates[:-1]):
                reached = spread(gate, lambda here: paths.intersection(around[here])).keys()
                joined = joined and all(
                    not reached.isdisjoint(around[other]) for other in self.gates[seat + 1 :]
                )
            self._joined[lost, gained] = joined
        return self._joined[lost, gained]
