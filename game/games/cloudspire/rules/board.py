"""The map: land, fortresses and the ways of counting hexes. A board never changes."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.engine.grids import Cell, hex_neighbours, hex_turned

Hex: TypeAlias = Cell

#: CS-1, from easy to hard.
TERRAINS = ("path", "plains", "forest", "mountain", "water")
PATH, PLAINS, FOREST, MOUNTAIN, WATER = range(5)
#: The distance of what cannot be reached.
FAR = 9999
_MOST_REMEMBERED = 512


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

    __slots__ = (
        "_areas",
        "_fortress_wells",
        "_joined",
        "_land",
        "_later",
        "_marches",
        "_ranges",
        "_roads",
        "_seen_over",
        "_sight_lines",
        "_within",
        "around",
        "by_gates",
        "clear_roads",
        "dealt",
        "earthscapes",
        "fortresses",
        "gates",
        "ground",
        "group",
        "height",
        "isles",
        "layout",
        "paths",
        "terrain",
        "touching",
        "walls",
        "wells",
    )

    def __init__(
        self, layout: Layout, isles: tuple[Mapping[Hex, Ground], ...], dealt: tuple[Laid, ...] = ()
    ) -> None:
        self.layout = layout
        self.isles = isles
        #: The loose isles of a random layout; empty for a layout as it is drawn.
        self.dealt = dealt
        self.earthscapes: tuple[tuple[Laid, Mapping[Hex, Ground]], ...] = ()
        self.fortresses = layout.fortresses
        self.gates = tuple(fortress.gate for fortress in layout.fortresses)
        self.walls = frozenset(cell for each in layout.fortresses for cell in each.cells)
        self._fortress_wells = frozenset(well for each in self.fortresses for well in each.wells)
        #: The hexes next to a gate.
        self.by_gates = frozenset(cell for gate in self.gates for cell in _neighbours(gate))
        self.ground: dict[Hex, Ground] = {}
        self.terrain: dict[Hex, int] = {}
        self.height: dict[Hex, int] = {}
        self.group: dict[Hex, int] = {}
        #: The land next to each hex of land or fortress.
        self.around: dict[Hex, tuple[Hex, ...]] = dict.fromkeys(self.walls, ())
        #: The groups that touch each group, itself included.
        self.touching: dict[int, frozenset[int]] = {}
        for number, isle in enumerate(isles):
            self._lay(number, isle)
        self._begin_counting()

    def _lay(self, number: int, cells: Mapping[Hex, Ground]) -> None:
        """Adds a layer of land while the board is being made. Its new hexes are that group."""
        ground, group = self.ground, self.group
        new = [cell for cell in cells if cell not in ground]
        self.ground, self.group = ground | dict(cells), group | dict.fromkeys(new, number)
        self.terrain = self.terrain | {cell: top.terrain for cell, top in cells.items()}
        self.height = self.height | {cell: self.height.get(cell, 0) + 1 for cell in cells}
        if not new:
            return
        beside = {cell for each in new for cell in _neighbours(each) if cell in self.around}
        self.around = self.around | {
            cell: tuple(filter(self.ground.__contains__, _neighbours(cell)))
            for cell in (*new, *beside)
        }
        met = frozenset([group[cell] for cell in beside if cell in group])
        self.touching = self.touching | {other: self.touching[other] | {number} for other in met}
        self.touching[number] = met | {number}

    def _begin_counting(self) -> None:
        self.wells = tuple([cell for cell, ground in self.ground.items() if ground.well])
        self.paths = {cell for cell, terrain in self.terrain.items() if terrain == PATH}
        self._land = {PATH: self.paths}
        #: For `walks`, which keeps here those that depend on the paths alone.
        self.clear_roads: dict[tuple[Hex, int, int], Any] = {}
        self._seen_over = {*self.ground, *self._fortress_wells, *self.gates}
        self._sight_lines: dict[Hex, list[Hex]] = {}
        self._ranges: dict[Hex, dict[Hex, int]] = {}
        self._within: dict[tuple[Hex, int], tuple[Hex, ...]] = {}
        self._areas: dict[tuple[Hex, int], frozenset[Hex]] = {}
        self._marches: dict[tuple[int, int, frozenset[Hex]], dict[Hex, int]] = {}
        self._joined: dict[tuple[frozenset[Hex], frozenset[Hex]], bool] = {}
        self._roads: frozenset[Hex] | None = None
        self._later: dict[Laid, Board] = {}

    def with_earthscape(self, piece: Piece, at: Hex, turn: int) -> "Board":
        """CS-20: only the top terrain and wells count."""
        laid = Laid(piece.id, at, turn)
        if laid not in self._later:
            if len(self._later) >= 8:
                self._later.clear()
            later, cells = copy(self), piece.placed(at, turn)
            later.earthscapes += ((laid, cells),)
            later._lay(len(self.isles) + len(self.earthscapes), cells)
            later._begin_counting()
            if len(later.ground) == len(self.ground):
                later._ranges, later._within = self._ranges, self._within
                later._sight_lines, later._areas = self._sight_lines, self._areas
            if later.paths == self.paths:
                later.clear_roads, later._roads = self.clear_roads, self._roads
            self._later[laid] = later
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
                lines[here] = list(filter(self._seen_over.__contains__, _neighbours(here)))
            for there in lines[here]:
                if there not in steps:
                    steps[there] = further
                    queue.append(there)
        return steps

    def range(self, start: Hex, end: Hex) -> int:
        if start in self._ranges:
            return self._ranges[start].get(end, FAR)
        return 1 if end in self.around.get(start, ()) else self.ranges(start).get(end, FAR)

    def within(self, start: Hex, reach: int) -> tuple[Hex, ...]:
        """The hexes at range 1 to `reach`, nearest first."""
        try:
            return self._within[start, reach]
        except KeyError:
            found = self._within[start, reach] = tuple(self._ranges_up_to(start, reach))[1:]
            return found

    def area(self, start: Hex, reach: int) -> frozenset[Hex]:
        """As `within`, for looking hexes up."""
        if (start, reach) not in self._areas:
            self._areas[start, reach] = frozenset(self.within(start, reach))
        return self._areas[start, reach]

    def march(
        self, mark: int, allowance: int = PATH, blocked: frozenset[Hex] = frozenset()
    ) -> dict[Hex, int]:
        """CS-30: the steps to a gate from each hex that has a way there, other gates included."""
        key = mark, allowance, blocked
        found = self._marches.get(key)
        if found is None:
            if len(self._marches) >= _MOST_REMEMBERED:
                self._marches.clear()
            found = self._steps_from(self.gates[mark], self.land_for(allowance) - blocked)
            for gate in self.gates:
                doorsteps = [found[n] for n in self.around[gate] if n in found]
                if doorsteps:
                    found.setdefault(gate, min(doorsteps) + 1)
            self._marches[key] = found
        return found

    def land_for(self, allowance: int) -> set[Hex]:
        """CS-1: the hexes of that terrain or an easier one. The set must not be edited."""
        if allowance not in self._land:
            self._land[allowance] = {c for c, kind in self.terrain.items() if kind <= allowance}
        return self._land[allowance]

    def _steps_from(self, gate: Hex, land: set[Hex]) -> dict[Hex, int]:
        """As `spread`, over this land, which it uses up."""
        steps, queue = {gate: 0}, [gate]
        for here in queue:
            for there in filter(land.__contains__, self.around[here]):
                land.remove(there)
                steps[there] = steps[here] + 1
                queue.append(there)
        return steps

    def roads(self) -> frozenset[Hex]:
        """One shortest road between every two gates; empty if some have none."""
        if self._roads is None:
            self._roads = self._find_roads()
        return self._roads

    def _find_roads(self) -> frozenset[Hex]:
        cells = set()
        for mark in range(1, len(self.gates)):
            steps = self.march(mark)
            for here in self.gates[:mark]:
                if here not in steps:
                    return frozenset()
                while steps[here] > 1:
                    here = min(filter(steps.__contains__, self.around[here]), key=steps.__getitem__)
                    cells.add(here)
        return frozenset(cells)

    def gates_joined(
        self, lost: frozenset[Hex] = frozenset(), gained: frozenset[Hex] = frozenset()
    ) -> bool:
        """CS-19, CS-61: whether path hexes join every two gates, after this change to them."""
        if (roads := self.roads()) and roads.isdisjoint(lost):
            return True
        if (lost, gained) not in self._joined:
            paths, around = (self.paths - lost) | gained, self.around
            joined = True
            for seat, gate in enumerate(self.gates[:-1]):
                reached = self._steps_from(gate, set(paths)).keys()
                joined = joined and all(
                    not reached.isdisjoint(around[other]) for other in self.gates[seat + 1 :]
                )
            self._joined[lost, gained] = joined
        return self._joined[lost, gained]
