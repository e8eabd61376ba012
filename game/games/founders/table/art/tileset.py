"""Which sprite stands for a tile of the map."""

from collections.abc import Mapping

from game.files.released import record_line, recorded
from game.files.sheets import sheets_in
from game.files.tile_map import WHITE, Sprite
from game.games.founders.table.art.pictures import LAND, SIDES, sides_clip

TILE_SIZE, COLUMNS = 64, 12
#: The frames of a tile that moves.
FRAMES = 4
#: The `sprite` of each shipped tile, by its id. Maps name tiles by id, so add new ones at the end.
SPRITES = (
    *(
        f"{land} {n}"
        for land in ("red", "white", "green", "grey", "black", "wilds")
        for n in range(4)
    ),
    *(f"{water} {n}" for water in ("river", "sea") for n in range(3) for _ in range(FRAMES)),
    *(f"wall {sides}" for sides in range(16)),
    *(f"bank {sides}" if sides else "" for sides in range(16)),
    *["flag 0"] * FRAMES,
    *[""] * 3,
    *(f"start {seats}" for seats in (2, 3, 4)),
    *["site 0"] * 4,
)
#: The sheet of the first releases, whose tiles have no such property.
_FIRST_SHEET = "city.svg"


def look_of(placed: Sprite, sources: Mapping[str, str]) -> tuple[str, str] | None:
    """A sheet of the land, and its clip. `None` for what must be drawn as Tiled draws it."""
    if placed.cell is None or placed.tint != WHITE:
        return None
    words = str(placed.tile.properties.get("sprite", "")) or _first_released(placed, sources)
    name, _, clip = words.strip().lower().partition(" ")
    if name not in sheets_in(LAND) or clip not in sheets_in(LAND)[name].clips:
        return None
    return name, _posed(int(clip), placed) if name in ("wall", "bank") else clip


def _first_released(placed: Sprite, sources: Mapping[str, str]) -> str:
    file, (x, y, *size) = placed.tile.picture.file, placed.tile.picture.area
    if size != [TILE_SIZE] * 2 or x % TILE_SIZE or y % TILE_SIZE:
        return ""
    if record_line(_FIRST_SHEET, sources.get(file, "")) not in recorded("founders"):
        return ""
    number = int(y // TILE_SIZE * COLUMNS + x // TILE_SIZE)
    return SPRITES[number] if number < len(SPRITES) else ""


def _posed(sides: int, placed: Sprite) -> str:
    """The sides that a tile joins, once Tiled has flipped and turned it."""
    steps = [
        (-x if placed.flip_x else x, -y if placed.flip_y else y)
        for n, (x, y) in enumerate(SIDES)
        if sides >> n & 1
    ]
    return sides_clip([(-y, x) for x, y in steps] if placed.degrees else steps)
