"""The tokens on a piece: its owner, its resource and who has access; or its demands and worker."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.engine.grids import Cell
from game.games.founders.rules.view import DemandView
from game.games.founders.table.art import pieces
from game.games.founders.table.art.pictures import LIFE, SQUASH
from game.games.founders.table.art.tiles import Piece, extent, seat_colour
from game.ui import theme, tokens, widgets
from game.ui.atlas import still
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, inset
from game.ui.sprites import draw_sprite

#: Tokens stop growing with the map at cells this wide, so that zooming in shows the buildings.
_LARGEST_CELL = 60
#: How far before a cell's middle its tokens lie, in its widths: as a rule, and if it is covered.
_FRONT, _ALOFT = 0.25, -0.42


def draw_owner(
    canvas: Canvas,
    piece: Piece,
    box: FRect,
    resource: str = "",
    access: Sequence[int] = (),
    covered: Collection[Cell] = (),
) -> None:
    """At the corners of its front, clear of the door and the goods.

    `covered` are those of its cells that have another piece before them.
    """
    size, unit, (x, y) = _size(piece, box), _unit(piece, box), _fronts(piece, box, covered)[0]
    if resource:
        pieces.resource_token(resource)(canvas, around((x + 0.31 * unit, y), 0.38 * size))
    if piece.owner is not None:
        tokens.seat_mark(piece.owner)(canvas, around((x - 0.33 * unit, y), 0.3 * size))
    for n, seat in enumerate(access):
        place = around((x - 0.33 * unit, y - 0.27 * size * (n + 1)), size * 0.28)
        canvas.box(place, theme.INK, border=theme.ACCENT, radius=place.w / 2)
        tokens.seat_mark(seat)(canvas, inset(place, size * 0.04))


def draw_demands(
    canvas: Canvas,
    piece: Piece,
    box: FRect,
    demands: Sequence[DemandView],
    worker: int | None,
    covered: Collection[Cell] = (),
) -> None:
    """What is settled shrinks, and leaves the open ones to catch the eye."""
    size, unit = _size(piece, box), _unit(piece, box)
    open_first = sorted(demands, key=lambda each: not each["open"] or each["neutral"])
    places = _places(piece, box, len(demands), covered)
    for demand, (x, y) in zip(open_first, places, strict=False):
        if demand["open"] and not demand["neutral"]:
            _draw_wanted(canvas, (x, y - 0.04 * size), 0.46 * size, demand)
        else:
            draw_demand(canvas, around((x - 0.1 * unit, y), 0.32 * size), demand)
    if worker is not None:
        x, y = _fronts(piece, box, covered)[0]
        foot, colour = (x + 0.3 * unit, y + 0.06 * unit), seat_colour(canvas, worker)
        frame = still(f"{LIFE}/worker", "south")
        draw_sprite(canvas, frame, foot, 0.85 * unit, colour=colour, rim=theme.WHITE)
        tokens.seat_mark(worker)(canvas, around((foot[0] + 0.16 * unit, foot[1]), 0.24 * size))


def draw_demand(canvas: Canvas, rect: FRect, demand: DemandView) -> None:
    """The resource, with its points; once closed, the mark of who filled it."""
    if demand["filled_by"] is not None:
        tokens.seat_mark(demand["filled_by"])(canvas, inset(rect, 0.06 * rect.w))
        widgets.sign(canvas, "tick", inset(rect, 0.27 * rect.w), theme.WHITE)
        return
    pieces.resource_token(demand["resource"])(canvas, rect)
    if demand["neutral"] or not demand["open"]:
        canvas.dim(rect, rect.w / 2, 0.5)
        widgets.sign(canvas, "tick", inset(rect, 0.2 * rect.w), theme.WHITE)
    else:
        with canvas.layer():
            corner = rect.right - 1, rect.y + 0.97 * rect.h
            tokens.badge(canvas, corner, str(demand["points"]), small=True)


def _draw_wanted(canvas: Canvas, middle: Point, size: float, demand: DemandView) -> None:
    """Its gold rim tells it from the sign of a tile that makes the resource."""
    token = around(middle, size)
    canvas.box(token.inflate(5, 5), theme.ACCENT, border=theme.INK, radius=size / 2 + 2.5)
    pieces.resource_token(demand["resource"])(canvas, token)
    corner = token.right + 6, token.centery + 1
    # At the edge of a zoomed map, half a number would mislead.
    if canvas.surface.get_clip().contains(canvas.pixels(around(corner, 14))):
        with canvas.layer():
            tokens.badge(canvas, corner, str(demand["points"]), small=True)


def _unit(piece: Piece, box: FRect) -> float:
    return box.w / extent(piece.cells)[0]


def _size(piece: Piece, box: FRect) -> float:
    return min(_unit(piece, box), _LARGEST_CELL)


def _fronts(piece: Piece, box: FRect, covered: Collection[Cell]) -> list[Point]:
    """A place on each cell, from the most open to the most hidden."""
    unit = _unit(piece, box)

    def hidden(cell: Cell) -> tuple[int, ...]:
        x, y = cell
        return cell in covered, (x, y + 1) in piece.cells, -y, x

    def place(x: int, y: int) -> Point:
        down = (y + 0.5) * SQUASH + (_ALOFT if (x, y) in covered else _FRONT)
        return box.x + (x + 0.5) * unit, box.y + down * unit

    return [place(*cell) for cell in sorted(piece.cells, key=hidden)]


def _places(piece: Piece, box: FRect, count: int, covered: Collection[Cell]) -> list[Point]:
    """One to a cell, or else in a line along the piece."""
    unit, size = _unit(piece, box), _size(piece, box)
    if count <= len(fronts := _fronts(piece, box, covered)):
        return [(x - 0.22 * unit, y) for x, y in fronts]
    if box.w > box.h:
        left, y = box.centerx - 0.2 * size, fronts[0][1]
        return [(left + 0.85 * size * (n - (count - 1) / 2), y) for n in range(count)]
    return [(fronts[0][0] - 0.22 * unit, fronts[0][1] - 0.55 * size * n) for n in range(count)]
