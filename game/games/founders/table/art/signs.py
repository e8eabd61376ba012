"""The tokens on a piece: its owner, its resource and who has access; or its demands and worker."""

from collections.abc import Sequence

from pygame import FRect

from game.games.founders.rules.view import DemandView
from game.games.founders.table.art import pieces
from game.games.founders.table.art.pictures import LIFE, SQUASH
from game.games.founders.table.art.tiles import Piece, extent, marks_of, seat_colour
from game.ui import theme, tokens, widgets
from game.ui.atlas import still
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, inset
from game.ui.sprites import draw_sprite

#: Tokens stop growing with the map at cells this wide, so that zooming in shows the buildings.
_LARGEST_CELL = 50
#: Clear of the goods, and of the signs in the next row.
_ACCESS = (0.36, 0.1), (-0.36, 0.1), (0.12, 0.24), (-0.14, 0.24)


def draw_owner(
    canvas: Canvas, piece: Piece, box: FRect, resource: str = "", access: Sequence[int] = ()
) -> None:
    size, (x, y) = _size(piece, box), _places(piece, box, 1)[0]
    if len(piece.cells) > 1:
        x += 0.12 * size
    else:
        x, y = x + 0.27 * box.w, y - 0.11 * box.w
    if resource:
        pieces.resource_token(resource)(canvas, around((x, y), 0.46 * size))
    if piece.owner is not None:
        left = box.x + 0.18 * size if len(piece.cells) == 1 else x - 0.33 * size
        tokens.seat_mark(piece.owner)(canvas, around((left, y), 0.3 * size))
    (x, y), unit = _middles(piece, box)[-1], box.w / extent(piece.cells)[0]
    for seat, (right, down) in zip(access, _ACCESS, strict=False):
        place = around((x + right * unit, y + down * unit), size * 0.32)
        canvas.box(place, theme.INK, border=theme.ACCENT, radius=place.w / 2)
        tokens.seat_mark(seat)(canvas, inset(place, size * 0.04))


def draw_demands(
    canvas: Canvas, piece: Piece, box: FRect, demands: Sequence[DemandView], worker: int | None
) -> None:
    """What is settled shrinks, and leaves the open ones to catch the eye."""
    size = _size(piece, box)
    for demand, (x, y) in zip(demands, _places(piece, box, len(demands)), strict=False):
        if demand["open"] and not demand["neutral"]:
            _draw_wanted(canvas, (x, y), 0.52 * size, demand)
        else:
            draw_demand(canvas, around((x, y), 0.36 * size), demand)
    if worker is not None:
        (x, y), unit = _middles(piece, box)[-1], box.w / extent(piece.cells)[0]
        foot, colour = (x - 0.3 * unit, y + 0.33 * unit), seat_colour(canvas, worker)
        frame = still(f"{LIFE}/worker", "south")
        draw_sprite(canvas, frame, foot, unit, colour=colour, rim=theme.WHITE)
        tokens.seat_mark(worker)(canvas, around((foot[0] + 0.2 * unit, foot[1]), 0.28 * size))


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
    corner = token.centerx + 0.25 * size, token.y - 4
    # At the edge of a zoomed map, half a number would mislead.
    if canvas.surface.get_clip().contains(canvas.pixels(around(corner, 14))):
        with canvas.layer():
            tokens.badge(canvas, corner, str(demand["points"]), small=True)


def _size(piece: Piece, box: FRect) -> float:
    return min(box.w / extent(piece.cells)[0], _LARGEST_CELL)


def _middles(piece: Piece, box: FRect) -> list[Point]:
    unit = box.w / extent(piece.cells)[0]
    return [(box.x + (x + 0.5) * unit, box.y + (y + 0.5) * unit * SQUASH) for x, y in piece.cells]


def _places(piece: Piece, box: FRect, count: int) -> list[Point]:
    """Where the model says that a token hides least, or else along its cells."""
    if len(places := marks_of(piece, box, "sign")) >= count:
        return places
    if count <= len(middles := _middles(piece, box)):
        return [(x, y - 0.2 * _size(piece, box)) for x, y in middles]
    unit, (x, y) = _size(piece, box), box.center
    steps = [0.62 * unit * (n - (count - 1) / 2) for n in range(count)]
    return [(x + step, y) if box.w > box.h else (x, y + step) for step in steps]
