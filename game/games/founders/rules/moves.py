"""The moves that several chapters share."""

from functools import lru_cache
from itertools import compress

from game.engine.grids import SquareGrid
from game.engine.moves import Move
from game.games.founders.rules.components import ROAD
from game.games.founders.rules.position import Position, Tile

COIN = Move("coin")
INFLUENCE = Move("influence")
DONE = Move("done")
BUILD_ROAD = Move("build", (ROAD,))

#: Up to so many are quicker to take one by one than to sift from the whole map.
_FEW_CORNERS = 20
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=2048)
def named(kind: str, name: str) -> Move:
    """A move with one argument. Looking it up is faster than making it."""
    return Move(kind, (name,))


@lru_cache(maxsize=2048)
def _by_corner(grid: SquareGrid, piece: str, orientation: int) -> tuple[Move, ...]:
    corners = map(grid.cell, range(grid.stride * grid.height))
    return tuple(Move("place", (piece, x, y, orientation)) for x, y in corners)


@lru_cache(maxsize=1024)
def _pointing(grid: SquareGrid, kind: str, piece: str, mask: int) -> Move:
    return Move(kind, (piece, *grid.cell((mask & -mask).bit_length() - 1)))


def placings(state: Position, piece: str, corners: int, orientation: int = 0) -> list[Move]:
    """`place PIECE X Y ORIENTATION` for each top left corner in a mask."""
    if not corners:
        return []
    moves = _by_corner(state.content.board.grid, piece, orientation)
    if corners.bit_count() > _FEW_CORNERS:
        return list(compress(moves, f"{corners:b}".encode().translate(_DIGITS_TO_FLAGS)[::-1]))
    found = []
    while corners:
        last = corners.bit_length() - 1
        corners ^= 1 << last
        found.append(moves[last])
    return found[::-1]


def tile_move(state: Position, kind: str, tile: Tile) -> Move:
    """A move that points at a tile, by its piece and its first cell in reading order."""
    return _pointing(state.content.board.grid, kind, tile.piece, tile.mask)


def tile_at(state: Position, x: int, y: int) -> Tile | None:
    grid = state.content.board.grid
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        return None
    cell = 1 << grid.index(x, y)
    return next((tile for tile in state.tiles if tile.mask & cell), None)


def tile_named(state: Position, move: Move) -> Tile:
    """The tile that a legal `tile_move` points at."""
    cell = 1 << state.content.board.grid.index(move.args[1], move.args[2])
    tiles = state.by_resource[state.content.resource[move.args[0]].index]
    return next(tile for tile in tiles if tile.mask & cell)
