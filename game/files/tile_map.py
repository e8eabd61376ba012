"""A Tiled map as plain values: the one source of both a game's terrain and its picture."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.grids import Cell
from game.files.text import BadFile


class Picture(NamedTuple):
    """A file of the map's bundle, and the part of it to show, in the file's own pixels."""

    file: str
    file_size: tuple[int, int]
    area: tuple[int, int, int, int]


class AnimationFrame(NamedTuple):
    picture: Picture
    milliseconds: int


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    picture: Picture
    #: Tiled's class of the tile.
    kind: str
    #: Custom properties, their names in lower case.
    properties: Mapping[str, Any]
    frames: tuple[AnimationFrame, ...]


class PlacedTile(NamedTuple):
    tile: Tile
    flip_x: bool = False
    flip_y: bool = False
    #: Swaps x and y on a square map; turns by 60 degrees on a hexagonal one.
    flip_diagonal: bool = False
    turn_120: bool = False


@dataclass(frozen=True, slots=True)
class Layer:
    name: str
    visible: bool
    cells: Mapping[Cell, PlacedTile]


@dataclass(frozen=True, slots=True, eq=False)
class TileMap:
    name: str
    orientation: str
    width: int
    height: int
    tile_size: tuple[int, int]
    #: Hexagonal maps only: "x" or "y", "odd" or "even", and the length of a side.
    stagger_axis: str
    stagger_index: str
    hex_side: int
    properties: Mapping[str, Any]
    #: Bottom to top, their names in lower case.
    layers: tuple[Layer, ...]
    #: Every tile of its tilesets, used or not.
    tiles: tuple[Tile, ...]

    def layer(self, name: str) -> Layer:
        found = [layer for layer in self.layers if layer.name == name]
        if not found:
            raise BadFile(self.name, f"the map has no tile layer called {name!r}")
        if len(found) > 1:
            raise BadFile(self.name, f"two tile layers are called {name!r}; merge or rename them")
        return found[0]

    def error(self, cell: Cell, cause: str) -> BadFile:
        return BadFile(self.name, f"cell ({cell[0]}, {cell[1]}): {cause}")

    def axial(self, cell: Cell) -> Cell:
        """The axial (q, r) of a hexagonal map's (column, row); (0, 0) stays (0, 0)."""
        column, row = cell
        even = self.stagger_index == "even"
        if self.stagger_axis == "x":
            return column, row - (column + even) // 2
        return column - (row + even) // 2, row
