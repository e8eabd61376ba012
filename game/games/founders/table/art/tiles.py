"""Stands one piece of the city on its cells, at any size."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.engine.grids import Cell, to_corner
from game.games.founders.rules.components import BRIDGE, HOUSE, PRESTIGE, ROAD, STALL, Content
from game.games.founders.table.art.pictures import (
    CITY,
    LAND,
    SHADOWS,
    SIDES,
    SQUASH,
    city_sheet,
    shape_clip,
    sides_clip,
)
from game.ui import theme
from game.ui.atlas import Clip, Frame, clip, clip_names, cut
from game.ui.board import Upright
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.sprites import draw_sprite, sprite_rect

_NEUTRAL, INK = "#8a8070", "#38241c"
#: Farther than any sprite reaches past its cells.
_FAR = 2
#: How deep a piece lies before it rises.
_SUNK = 1.2
_SHADOW_OPACITY = 0.36


class Piece(NamedTuple):
    kind: str
    sheet: str
    owner: int | None
    #: Moved to the corner.
    cells: tuple[Cell, ...]
    #: Without one, it is put together cell by cell.
    clip: str = ""


class _Strip(NamedTuple):
    """A piece is drawn in upright strips, so that another may stand between its arms.

    In cells' widths, from the middle of the piece's corner cell.
    """

    frame: Frame
    foot: Point
    window: FRect
    #: The top and the foot of the cells on which it stands.
    back: float
    front: float
    overhang: FRect


def piece_of(
    content: Content, piece: str, owner: int | None, cells: Sequence[Sequence[int]]
) -> Piece:
    """A bridge takes its way, and whether it is a gate, from where it stands."""
    kind, shape, board = content.piece_kind(piece), shape_of(cells), content.board
    if kind == ROAD:
        return Piece(kind, f"{LAND}/street", owner, shape, "0")
    if kind == BRIDGE:
        (x, y), crossings = cells[0], board.grid.cells(board.river | board.wall)
        upright = (x - 1, y) in crossings and (x + 1, y) in crossings
        name = "gate" if (x, y) in board.grid.cells(board.wall) else "bridge"
        return Piece(kind, f"{LAND}/{name}", owner, shape, sides_clip(SIDES[1 - upright :: 2]))
    row = content.building.get(piece) or content.resource.get(piece)
    sheet = city_sheet(row) if row else f"{CITY}/{HOUSE}"
    if shape_clip(shape) in clip_names(sheet):
        return Piece(kind, sheet, owner, shape, shape_clip(shape))
    if kind == STALL:
        return Piece(kind, f"{CITY}/any_stall", owner, shape, shape_clip(shape))
    return Piece(kind, f"{CITY}/any_{'building' if kind == PRESTIGE else 'workshop'}", owner, shape)


def uprights(canvas: Canvas, piece: Piece, box: FRect) -> Iterator[Upright]:
    """`box` is that of its cells. Only what juts over the row behind ever fades."""
    for strip in _strips(piece):
        depth = _placed(piece, box, FRect(0, strip.front, 0, 0)).y
        overhang = _placed(piece, box, strip.overhang) if strip.overhang else None
        yield Upright(depth, partial(_draw_fading, canvas, piece, box, strip), overhang)


def draw_piece(canvas: Canvas, piece: Piece, box: FRect, opacity: float = 1) -> None:
    for strip in _strips(piece):
        _draw(canvas, piece, box, strip, strip.window, opacity)


def draw_shadow(canvas: Canvas, piece: Piece, box: FRect) -> None:
    """Draw all shadows before any piece."""
    cast = piece._replace(sheet=f"{SHADOWS}/{piece.sheet.rpartition('/')[2]}")
    for foot, part in _parts(cast):
        unit = _placed(piece, box, FRect(foot, (1, 1)))
        draw_sprite(canvas, part.frames[0], unit.topleft, unit.w, opacity=_SHADOW_OPACITY)


def draw_rising(canvas: Canvas, piece: Piece, box: FRect, share: float) -> None:
    """It comes up out of the ground."""
    sunk = _SUNK * (1 - share) ** 2
    for strip in _strips(piece):
        above_ground = strip.window.move(0, sunk).move_to(h=strip.front - strip.window.y - sunk)
        lowered = strip._replace(foot=(strip.foot[0], strip.foot[1] + sunk))
        _draw(canvas, piece, box, lowered, above_ground, min(1.0, 4 * share))


def marks_of(piece: Piece, box: FRect, prefix: str) -> list[Point]:
    """Where the model's marks are whose names begin so."""
    return [
        _placed(piece, box, FRect(x + right, y + down, 0, 0)).topleft
        for (x, y), part in _parts(piece)
        for name, (right, down) in part.marks.items()
        if name.startswith(prefix)
    ]


def seat_colour(canvas: Canvas, seat: int | None) -> str:
    """Shading darkens it again."""
    return _NEUTRAL if seat is None else theme.lighter(canvas.seat_colours[seat], 0.12)


def _placed(piece: Piece, box: FRect, rect: FRect) -> FRect:
    unit = box.w / extent(piece.cells)[0]
    x, y = box.x + (rect.x + 0.5) * unit, box.y + (rect.y + SQUASH / 2) * unit
    return FRect(x, y, rect.w * unit, rect.h * unit)


def _draw_fading(canvas: Canvas, piece: Piece, box: FRect, strip: _Strip, opacity: float) -> None:
    below = FRect(strip.window)
    if opacity < 1:
        above = below.move_to(h=strip.back - below.y)
        _draw(canvas, piece, box, strip, above, opacity)
        below = below.move_to(y=strip.back, h=below.h - above.h)
    _draw(canvas, piece, box, strip, below, 1)


def _draw(
    canvas: Canvas, piece: Piece, box: FRect, strip: _Strip, window: FRect, opacity: float
) -> None:
    seen, unit = _placed(piece, box, window), _placed(piece, box, FRect(strip.foot, (1, 1)))
    # On whole pixels, so that strips meet. The offset settles a half the same way for both.
    left, top, right, bottom = (
        round(edge * canvas.scale + 0.013) / canvas.scale
        for edge in (*seen.topleft, *seen.bottomright)
    )
    colour, rim = seat_colour(canvas, piece.owner), INK * piece.sheet.startswith(CITY)
    with canvas.clip(FRect(left, top, right - left, bottom - top)):
        draw_sprite(
            canvas, strip.frame, unit.topleft, unit.w, colour=colour, rim=rim, opacity=opacity
        )


def _parts(piece: Piece) -> list[tuple[Point, Clip]]:
    if piece.clip:
        return [((0, 0), clip(piece.sheet, piece.clip))]

    def joins(x: int, y: int) -> str:
        return sides_clip([(a, b) for a, b in SIDES if (x + a, y + b) in piece.cells])

    return [((x, y * SQUASH), clip(piece.sheet, joins(x, y))) for x, y in piece.cells]


@lru_cache(maxsize=256)
def _strips(piece: Piece) -> list[_Strip]:
    """From back to front."""
    strips = []
    for foot, part in _parts(piece):
        frame = part.frames[0]
        for window, back, front in _runs(piece.cells if piece.clip else ((0, 0),)):
            overhang = _solid_part(frame, window.move_to(h=back - window.y)).move(foot)
            strips.append(
                _Strip(frame, foot, window.move(foot), back + foot[1], front + foot[1], overhang)
            )
    return sorted(strips, key=lambda strip: strip.front)


def _runs(cells: Sequence[Cell]) -> Iterator[tuple[FRect, float, float]]:
    """Each unbroken run of a column's cells: its share of the sprite, its top and its foot."""
    across, down = extent(cells)
    for x in range(across):
        rows = sorted(y for column, y in cells if column == x)
        firsts, lasts = ([y for y in rows if y + step not in rows] for step in (-1, 1))
        left, right = x - 0.5 - _FAR * (x == 0), x + 0.5 + _FAR * (x == across - 1)
        top = -float(_FAR)
        for first, last in zip(firsts, lasts, strict=True):
            front = (last + 0.5) * SQUASH
            bottom = down + _FAR if last == lasts[-1] else front
            yield FRect(left, top, right - left, bottom - top), (first - 0.5) * SQUASH, front
            top = front


def _solid_part(frame: Frame, window: FRect) -> FRect:
    """The box of what a frame shows in a window; both in cells' widths from its anchor."""
    fine = 16
    whole = sprite_rect(frame, (0, 0), fine)
    small = cut(frame, (max(1, round(whole.w)), max(1, round(whole.h))))
    within = FRect([fine * part for part in window]).move(-whole.x, -whole.y).clip(small.get_rect())
    if not within:
        return FRect()
    found = small.subsurface(within).get_bounding_rect(128).move(within.topleft)
    return FRect([part / fine for part in FRect(found).move(whole.topleft)])


def extent(cells: Sequence[Cell]) -> tuple[int, int]:
    return max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1


def handle_of(cells: Sequence[Cell]) -> Cell:
    """The cell by which a shape is held: the one nearest its middle."""
    x, y = (sum(cell[axis] for cell in cells) / len(cells) for axis in (0, 1))
    return min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)


def as_cells(listed: Sequence[Sequence[int]]) -> tuple[Cell, ...]:
    return tuple((x, y) for x, y in listed)


def shape_of(listed: Sequence[Sequence[int]]) -> tuple[Cell, ...]:
    return to_corner(as_cells(listed))
