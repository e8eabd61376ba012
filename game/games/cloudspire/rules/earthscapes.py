"""Laying earthscapes (CS-19, CS-20)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from game.engine.arguments import id_in
from game.engine.events import Events
from game.engine.grids import (
    HEX_DIRECTIONS,
    HexGrid,
    bits,
    hex_distance,
    hex_neighbours,
    hex_turned,
)
from game.engine.moves import Move, Ruling, common_move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import HEX
from game.games.cloudspire.rules.board import PATH, Board, Hex, Piece
from game.games.cloudspire.rules.events import EarthscapeLaid
from game.games.cloudspire.rules.position import STEPS, Position, without
from game.games.cloudspire.rules.spires import influence, spire_groups

_COVERS = "An earthscape may cover no chip and no part of a fortress."
_UNEVEN = "An earthscape must lie flat: all in the sky, or all on land of one height."
_NO_INFLUENCE = "On land, one of its hexes must be under your influence."
_ADRIFT = "In the sky, it must touch land, and your gate or an isle that holds your spire."
_CUTS_ROAD = "That would cut the last path between two gates."


@lru_cache(maxsize=64)
def _shapes(piece: Piece) -> list[list[tuple[Hex, int]]]:
    """For each turn, its cells and their terrain."""
    return [
        [(hex_turned(cell, turn), ground.terrain) for cell, ground in piece.cells.items()]
        for turn in range(6)
    ]


class _Chart:
    """A board as masks, with room around it for an earthscape of that radius."""

    def __init__(self, board: Board, radius: int) -> None:
        self.board = board
        grid = self.grid = HexGrid(board.around, 2 * radius + 2)
        self.ground, self.walls = grid.mask(board.ground), grid.mask(board.walls)
        self.shore = grid.touching(self.ground, HEX_DIRECTIONS)
        levels: dict[int, list[Hex]] = {}
        for cell, height in board.height.items():
            levels.setdefault(height, []).append(cell)
        self.levels = list(map(grid.mask, levels.values()))
        self.roads = grid.mask(board.roads() or board.paths)
        self._groups: dict[int, int] = {}

    def land_of(self, groups: Iterable[int]) -> int:
        mask = 0
        for number in groups:
            if number not in self._groups:
                cells = [cell for cell, group in self.board.group.items() if group == number]
                self._groups[number] = self.grid.mask(cells)
            mask |= self._groups[number]
        return mask


_chart = lru_cache(maxsize=8)(_Chart)


@lru_cache(maxsize=64)
def _radius(piece: Piece) -> int:
    return max(hex_distance(cell, (0, 0)) for cell in piece.cells)


@lru_cache(maxsize=64)
def _outlines(piece: Piece) -> list[tuple[list[Hex], list[Hex]]]:
    """For each turn, its cells, and those of them that are no path."""
    return [
        ([cell for cell, _ in shape], [cell for cell, terrain in shape if terrain != PATH])
        for shape in _shapes(piece)
    ]


class Survey:
    """Where a seat may lay one earthscape."""

    def __init__(self, state: Position, seat: int, piece: int) -> None:
        self.seat, self.board = seat, state.board
        self.piece = state.content.earthscapes[piece]
        self.shapes = _shapes(self.piece)
        self.held, self.reached = spire_groups(state, seat), influence(state, seat)
        self.at, self.chart = frozenset(state.at), _chart(state.board, _radius(self.piece))

    def fault(self, at: Hex, turn: int) -> str | None:
        """CS-19: the first of its conditions that fails."""
        board = self.board
        cells, heights = {}, set()
        for (q, r), terrain in self.shapes[turn]:
            cell = at[0] + q, at[1] + r
            cells[cell] = terrain
            heights.add(board.height.get(cell, 0))
        if len(heights) > 1:
            return _UNEVEN
        if not (self.at.isdisjoint(cells) and board.walls.isdisjoint(cells)):
            return _COVERS
        if 0 in heights:
            beside = {near for cell in cells for near in hex_neighbours(cell)}
            ashore = {board.group[near] for near in beside if near in board.group}
            moored = board.gates[self.seat] in beside or not self.held.isdisjoint(ashore)
            return None if ashore and moored else _ADRIFT
        if self.reached.isdisjoint(map(board.group.__getitem__, cells)):
            return _NO_INFLUENCE
        if board.paths.isdisjoint(cells):
            return None
        gained = frozenset([cell for cell, terrain in cells.items() if terrain == PATH])
        lost = frozenset(board.paths.intersection(cells) - gained)
        return _CUTS_ROAD if lost and not board.gates_joined(lost, gained) else None

    def turns(self, at: Hex) -> Iterator[int]:
        return (turn for turn in range(6) if self.fault(at, turn) is None)

    def _in_the_sky(self) -> Iterator[int]:
        """For each turn, the pivots off the land that pass `fault`, as a mask."""
        chart, touching = self.chart, self.chart.grid.touching
        moorings = chart.grid.mask([self.board.gates[self.seat]]) | chart.land_of(self.held)
        moored, closed = touching(moorings, HEX_DIRECTIONS), chart.ground | chart.walls
        for cells, _ in _outlines(self.piece):
            yield touching(moored, cells) & touching(chart.shore, cells) & ~touching(closed, cells)

    def masks(self) -> Iterator[int]:
        """The pivots that pass `fault` in some turn, a mask at a time and the quickest first."""
        chart, grid, touching = self.chart, self.chart.grid, self.chart.grid.touching
        taken, reached = grid.mask(self.at) | chart.walls, chart.land_of(self.reached)
        found, on_roads = 0, []
        for level in chart.levels:
            for turn, (cells, rough) in enumerate(_outlines(self.piece)):
                flat = touching(reached & level, cells) & ~touching(taken | ~level, cells)
                clear = flat & ~touching(chart.roads, rough)
                yield clear
                found |= clear
                on_roads.append((turn, flat))
        yield from self._in_the_sky()
        # What covers a road is sound only if another joins the gates.
        for turn, flat in on_roads:
            for index in bits(flat & ~found):
                if self.fault(grid.cell(index), turn) is None:
                    found |= 1 << index
                    yield 1 << index

    def pivots(self) -> list[Hex]:
        """The hexes on which its first cell can lie."""
        return list(map(self.chart.grid.cell, bits(reduce(or_, self.masks()))))


def can_lay(state: Position, seat: int, piece: int) -> bool:
    return any(Survey(state, seat, piece).masks())


def _has_the_piece(state: Position, step: Step) -> bool:
    return step.args[0] in state.seats[step.seat].earthscapes


@STEPS.decision("earthscape_hex", args=(id_in("earthscapes"),), holds=_has_the_piece)
class EarthscapeHex(Decision[Position]):
    """Its argument: the earthscape."""

    rule = "CS-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [common_move("hex", at) for at in Survey(state, step.seat, step.args[0]).pivots()]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        state.push("earthscape_turn", step.seat, step.args[0], move.args)

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose the hex for the earthscape's first cell."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "hex":
            return None
        survey = Survey(state, step.seat, step.args[0])
        faults = {survey.fault(move.args, turn) for turn in range(6)}
        nearest_miss = (_CUTS_ROAD, _NO_INFLUENCE, _ADRIFT, _COVERS, _UNEVEN)
        return next((Ruling(fault, self.rule) for fault in nearest_miss if fault in faults), None)


@STEPS.decision("earthscape_turn", args=(id_in("earthscapes"), HEX), holds=_has_the_piece)
class EarthscapeTurn(Decision[Position]):
    """Its arguments: the earthscape, and the hex of its first cell."""

    rule = "CS-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        piece, at = step.args
        return [Move("turn", (turn,)) for turn in Survey(state, step.seat, piece).turns(at)]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        """CS-20: the seat may then construct on a new well under its influence."""
        number, at = step.args
        turn, own = move.args[0], state.seats[step.seat]
        piece = state.content.earthscapes[number]
        own.earthscapes = without(own.earthscapes, number)
        board = state.board = state.board.with_earthscape(piece, at, turn)
        state.changed()
        cells = board.earthscapes[-1][1]
        if events is not None:
            events.append(EarthscapeLaid(step.seat, number, at, turn, tuple(cells)))
        groups = influence(state, step.seat)
        wells = tuple(c for c, ground in cells.items() if ground.well and board.group[c] in groups)
        state.push("bonus_spire", step.seat, wells, False)

    def prompt(self, state: Position, step: Step) -> str:
        return "Turn the earthscape, then lay it."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "turn" or move.args[0] not in range(6):
            return None
        fault = Survey(state, step.seat, step.args[0]).fault(step.args[1], move.args[0])
        return Ruling(fault, self.rule) if fault else None
