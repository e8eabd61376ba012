"""Lines of light on the map, as SVG with 40 units to a cell."""

from collections.abc import Sequence
from functools import cache

from pygame import FRect

from game.engine.grids import Cell
from game.games.founders.table.art.pictures import SIDES, SQUASH
from game.games.founders.table.art.tiles import extent
from game.ui import svg, theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset

_WIDE, _DEEP, _MARGIN = 40, 40 * SQUASH, 5


def draw_lit_path(canvas: Canvas, rect: FRect, links: tuple[Cell, ...]) -> None:
    _draw(canvas, _lit_path(links), rect, ((0, 0),), 1)


def draw_outline(
    canvas: Canvas, box: FRect, cells: tuple[Cell, ...], colour: str, opacity: float = 1
) -> None:
    _draw(canvas, _outline(cells, colour), box, cells, opacity)


def _draw(canvas: Canvas, body: str, box: FRect, cells: Sequence[Cell], opacity: float) -> None:
    across, down = extent(cells)
    view = _WIDE * across + 2 * _MARGIN, _DEEP * down + 2 * _MARGIN
    moved = f'<g transform="translate({_MARGIN} {_MARGIN})">{body}</g>'
    canvas.svg(moved, inset(box, -_MARGIN * box.w / (_WIDE * across)), view, opacity)


@cache
def _lit_path(links: tuple[Cell, ...]) -> str:
    x, y = _WIDE / 2, _DEEP / 2
    spokes = "".join(f"M{x} {y}l{1.02 * x * right} {1.02 * y * down}" for right, down in links)
    return "".join(
        svg.circle(x, y, width / 2, colour) + svg.path(spokes, "none", colour, width)
        for colour, width in (("#e8700c", 8), ("#fff7c9", 3.5))
    )


@cache
def _outline(cells: tuple[Cell, ...], colour: str) -> str:
    edges = "".join(
        f"M{_WIDE * (x + (dx > 0))} {_DEEP * (y + (dy > 0))}" + (f"v{_DEEP}" if dx else f"h{_WIDE}")
        for x, y in cells
        for dx, dy in SIDES
        if (x + dx, y + dy) not in cells
    )
    halo, edge = svg.line(edges, colour, 10, 0.4), svg.line(edges, theme.darker(colour, 0.55), 5)
    return halo + edge + svg.line(edges, colour, 3.4)
