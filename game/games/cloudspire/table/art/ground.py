"""The sprites of the ground, and which of them a tile of the shipped sheet stands for."""

from collections.abc import Sequence

from game.files.tile_map import Tile
from game.games.cloudspire.content.maps import is_well, word_of
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.table.art.slant import HIGH, TILT, WIDE
from game.ui.atlas import Clip, Frame, clip
from game.ui.board import Projection

#: In world units, which are also those of every picture on the map.
HEXES = Projection(WIDE, HIGH, TILT, hexagonal=True)
#: A unit of the models.
RADIUS = WIDE / 2
ROAD, LAKE = "road", "lake"
_LOOKS = (ROAD, LAKE, "plains", "forest", "glade", "mountain", "ledge", "court")
#: For a tile that names no sprite, as in older saves: without a well, and with one.
_BY_TERRAIN = {
    "path": (ROAD, ROAD),
    "plains": ("plains", "plains"),
    "forest": ("forest", "glade"),
    "mountain": ("mountain", "ledge"),
    "water": (LAKE, LAKE),
}


def sheet(name: str) -> Clip:
    return clip(f"cloudspire/land/{name}")


def waterfall(edge: int) -> Clip:
    return clip("cloudspire/land/waterfall", f"edge_{edge}")


def variant(name: str, cell: Hex) -> Frame:
    """Neighbours differ, and a hex keeps its own."""
    frames = sheet(name).frames
    return frames[(cell[0] * 3 + cell[1] * 11 + cell[0] * cell[1] // 3) % len(frames)]


def joined(name: str, joins: Sequence[bool]) -> Frame:
    """A road or a lake, by whether it runs on over each edge."""
    return sheet(name).frames[sum(is_open << n for n, is_open in enumerate(joins))]


def has_well(tile: Tile) -> bool:
    return is_well(tile.properties) or word_of(tile.properties, "fortress") == "well"


def look_of(tile: Tile) -> str:
    """Empty if it is no ground."""
    if (named := word_of(tile.properties, "sprite")) in _LOOKS:
        return named
    if "fortress" in tile.properties:
        return "court"
    return _BY_TERRAIN.get(word_of(tile.properties, "terrain"), ("", ""))[has_well(tile)]
