"""What is seen to happen on the map: a building rises, a cart delivers, a worker walks."""

from collections.abc import Sequence

from game.engine.grids import Cell
from game.games.founders.rules.components import BRIDGE
from game.games.founders.table.art import pieces
from game.games.founders.table.art.life import draw_walker
from game.games.founders.table.art.pictures import LIFE
from game.games.founders.table.art.roads import route
from game.games.founders.table.art.tiles import (
    INK,
    Piece,
    as_cells,
    draw_rising,
    seat_colour,
)
from game.games.founders.table.model import FoundersModel
from game.ui.animation import Animation, Tween, ease_in_out
from game.ui.atlas import clip
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.sprites import draw_sprite

#: A journey's seconds: to set out, for each cell, and at most.
_SETTING_OUT, _A_CELL, _LONGEST = 0.4, 0.07, 1.0


def rising(table: FoundersModel, piece: Piece, cells: Sequence[Cell], seconds: float) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        land, dust = table.map, clip(f"{LIFE}/dust", "puff").part(share)
        with canvas.clip(land.camera.viewport):
            draw_rising(canvas, piece, table.box_of(cells), share)
            for cell in cells:
                draw_sprite(canvas, dust, land.point(cell), land.unit, opacity=0.75)

    return Tween(seconds, paint)


def route_to(table: FoundersModel, seat: int, starts: Sequence[int], end: int) -> list[Cell]:
    """From the nearest of some tiles to another, by the roads and the seat's own bridges."""
    tiles = table.view["tiles"]
    own = (tile for tile in tiles if tile["kind"] == BRIDGE and tile["owner"] == seat)
    ways = as_cells([*table.view["roads"], *(tile["cells"][0] for tile in own)])
    doors = as_cells([cell for start in starts for cell in tiles[start]["cells"]])
    return route(doors, as_cells(tiles[end]["cells"]), ways, table.diagonal)


def delivery(table: FoundersModel, seat: int, start: int, end: int, resource: str) -> Animation:
    return _journey(table, "cart", seat, route_to(table, seat, [start], end), resource)


def walk_to_work(table: FoundersModel, seat: int, end: int) -> Animation:
    """Only a seat that has delivered to a building works there, so it has a tile to start from."""
    tiles = enumerate(table.view["tiles"])
    homes = [n for n, tile in tiles if tile["owner"] == seat and tile["kind"] != BRIDGE]
    return _journey(table, "worker", seat, route_to(table, seat, homes or [end], end))


def _journey(
    table: FoundersModel, who: str, seat: int, cells: Sequence[Cell], load: str = ""
) -> Animation:
    seconds = min(_SETTING_OUT + _A_CELL * (len(cells) - 1), _LONGEST)

    def paint(canvas: Canvas, share: float) -> None:
        land, colour, far = table.map, seat_colour(canvas, seat), ease_in_out(share)
        with canvas.clip(land.camera.viewport):
            x, y = draw_walker(canvas, land, who, cells, far, share * seconds, colour, INK)
            if load:
                token = around((x, y - 0.8 * land.unit), 0.62 * land.unit)
                pieces.resource_token(load)(canvas, token)

    return Tween(seconds, paint)
