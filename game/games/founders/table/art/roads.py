"""The streets: which way each road runs, and the shortest way along them."""

from collections.abc import Collection
from functools import lru_cache

from game.engine.grids import Cell
from game.games.founders.table.art.pictures import CORNERS, LAND, SIDES, sides_clip
from game.ui.atlas import still
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.sprites import draw_sprite

Cells = tuple[Cell, ...]


@lru_cache(maxsize=16)
def road_links(roads: Cells, tiles: tuple[Cells, ...], diagonal: bool) -> list[tuple[Cell, Cells]]:
    """Each road with its steps to the roads and tiles that it joins.

    A road that runs along a tile has one way in, not one at every cell, unless it ends there.
    """
    paths = set(roads)
    tile_on = {cell: number for number, cells in enumerate(tiles) for cell in cells}

    def joins(x: int, y: int, dx: int, dy: int) -> bool:
        to = x + dx, y + dy
        if to not in paths and to not in tile_on:
            return False
        if dx and dy:
            return (x + dx, y) not in paths and (x, y + dy) not in paths
        if to in paths or sum((x + right, y + down) in paths for right, down in SIDES) < 2:
            return True
        before = x - abs(dy), y - abs(dx)
        return before not in paths or tile_on.get((before[0] + dx, before[1] + dy)) != tile_on[to]

    steps = SIDES + CORNERS if diagonal else SIDES
    return [(road, tuple(step for step in steps if joins(*road, *step))) for road in roads]


def draw_road(canvas: Canvas, middle: Point, unit: float, links: Cells) -> None:
    for n, corner in enumerate(CORNERS):
        if corner in links:
            draw_sprite(canvas, still(f"{LAND}/lane", str(n)), middle, unit)
    draw_sprite(canvas, still(f"{LAND}/street", sides_clip(links)), middle, unit)


def route(starts: Cells, ends: Cells, ways: Collection[Cell], diagonal: bool) -> list[Cell]:
    """The shortest from any start to any end along `ways`; where there is none, straight there."""
    routes, seen = [[start] for start in starts], set(starts)
    for path in routes:
        for right, down in SIDES + CORNERS if diagonal else SIDES:
            cell = path[-1][0] + right, path[-1][1] + down
            if cell in ends:
                return [*path, cell]
            if cell in ways and cell not in seen:
                seen.add(cell)
                routes.append([*path, cell])
    return [starts[0], ends[0]]
