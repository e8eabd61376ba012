"""Plates on the map: the names of the prestige buildings, and what a tile would bring."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.ui import theme, tokens
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, cut_left, inset, row_of

_SIZE = 13
_PADDING = 7
_GAIN_WIDTH, _GAIN_HEIGHT = 44, 24


def draw_plates(canvas: Canvas, land: FRect, named: Iterable[tuple[str, Sequence[FRect]]]) -> None:
    """Each name goes before the widest of its building's rows where it covers no other."""
    taken: list[FRect] = []
    for name, rows in named:
        widest = sorted(rows, key=lambda row: (-round(row.w), -row.y))
        plates = [_plate(canvas, name, row).clamp(land) for row in widest]
        rect = next((each for each in plates if each.collidelist(taken) < 0), plates[0])
        taken.append(rect)
        with canvas.layer():
            canvas.box(rect, "#fff6dc", "#ecd9a8", border="#4a3522", radius=4)
            canvas.text(name, rect, _SIZE, theme.INK, "bold", CENTRE)


def draw_gains(canvas: Canvas, land: FRect, tile: FRect, gains: Sequence[int]) -> None:
    """Over a tile: the mark of each seat whose score would change, and by how much."""
    changes = [(seat, gain) for seat, gain in enumerate(gains) if gain]
    if not changes:
        return
    width = _GAIN_WIDTH * canvas.text_scale * len(changes) + _PADDING
    rect = around((tile.centerx, tile.top - 10), width, _GAIN_HEIGHT).clamp(land)
    with canvas.layer():
        canvas.box(rect, "#fff6dc", "#ecd9a8", border="#4a3522", radius=6)
        for (seat, gain), place in zip(
            changes, row_of(inset(rect, 3), len(changes), 0), strict=True
        ):
            mark, figure = cut_left(place, place.h, 1)
            tokens.seat_mark(seat)(canvas, mark)
            canvas.text(f"{gain:+}", figure, _SIZE, theme.INK, "bold")


def _plate(canvas: Canvas, name: str, row: FRect) -> FRect:
    width = canvas.text_width(name, _SIZE, "bold") + _PADDING
    height = canvas.text_height(name, width, _SIZE, "bold")
    return around((row.centerx, row.bottom + 0.62 * height), width, height)
