"""The moves that several chapters share."""

from functools import lru_cache

from game.engine.grids import SquareGrid, bits
from game.engine.moves import Move
from game.games.founders.rules.components import ROAD
from game.games.founders.rules.position import Position, Tile

COIN = Move("coin")
INFLUENCE = Move("influence")
DONE = Move("done")
BUILD_ROAD = Move("build", (ROAD,))


@lru_cache(maxsize=2048)
def _by_corner(grid: SquareGrid, piece: str, orientation: int) -> tuple[Move, ...]:
    corners = map(grid.cell, range(grid.stride * grid.height))
    return tuple(Move("place", (piece, x, y, orientation)) for x, y in corners)


def placings(state: Position, piece: str, corners: int, orientation: int = 0) -> list[Move]:
    """`place PIECE X Y ORIENTATION` for each top left corner in a mask."""
    if not corners:
        return []
    moves = _by_corner(state.content.board.grid, piece, orientation)
    return [moves[corner] for corner in bits(corners)]


def tile_move(state: Position, kind: str, tile: Tile) -> Move:
    """A move that points at a tile, by its piece and its first cell in reading order."""
    first = (tile.mask & -tile.mask).bit_length() - 1
    return Move(kind, (tile.piece, *state.content.board.grid.cell(first)))


def tile_at(state: Position, x: int, y: int) -> Tile | None:
    grid = state.content.board.grid
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        return None
    cell = 1 << grid.index(x, y)
    return next((tile for tile in state.tiles if tile.mask & cell), None)


def tile_named(state: Position, move: Move) -> Tile:
    """The tile that a legal `tile_move` points at."""
    cell = 1 << state.content.board.grid.index(move.args[1], move.args[2])
    return next(tile for tile in state.tiles if tile.mask & cell)
