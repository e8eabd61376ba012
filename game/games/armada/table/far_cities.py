"""In a roomy window, the cities beyond the neighbours lie across the top of the table."""

from functools import partial

from pygame import FRect

from game.games.armada.table import rivals, summaries
from game.games.armada.table.art import glyphs, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, tokens
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.room import Room
from game.ui.table.layout import GAP

_SHIPS_WIDTH = 164
_WIDE = 330
#: From these widths a city has its picture, and its name beside its cards.
_PICTURED, _WIDEST = 480, 900
_PICTURE_WIDTH = 112


def seats_of(table: ArmadaModel) -> list[int]:
    """As they sit, from the left neighbour's left."""
    return [(table.seat + step) % table.players for step in range(2, table.players - 1)]


def height_of(table: ArmadaModel) -> float:
    count = len(seats_of(table))
    if not count or table.room < Room.ROOMY:
        return 0
    if count == 1:
        return 72
    return 136 if table.room < Room.VAST or count == 2 else 224


def places_in(table: ArmadaModel, rect: FRect) -> list[FRect]:
    return row_of(rect, len(seats_of(table)), GAP) if rect else []


def draw_far_cities(table: ArmadaModel, canvas: Canvas, rect: FRect) -> None:
    for seat, place in zip(seats_of(table), places_in(table, rect), strict=False):
        city = table.view["cities"][seat]
        held = (tuple(city["cards"]), tuple(city["islands"]), tuple(city["wares"]))
        moment = (
            place,
            held,
            tuple(city["ships"].values()),
            table.names[seat],
            table.progress_of(seat),
        )
        draw = partial(_draw_city, table, canvas, place, seat)
        table.draw_cached(canvas, f"far:{seat}", moment, draw)


def _draw_city(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city = table.view["cities"][seat]
    table.spot(canvas, f"visit:{seat}", rect, glow=False)
    rest = inset(rect, 5)
    if rect.w >= _PICTURED:
        picture, rest = cut_left(rest, _PICTURE_WIDTH, 8)
        rivals.draw_wonder(table, canvas, picture, seat)
    if rect.w >= _WIDEST:
        head, rest = cut_left(rest, _SHIPS_WIDTH, 8)
    else:
        head, rest = cut_top(rest, 22, 3)
    if table.view["armada"]:
        if rect.w >= _WIDEST:
            ships, head = cut_bottom(head, 24)
        elif rect.w >= _WIDE:
            ships, head = cut_right(head, _SHIPS_WIDTH, 4)
        else:
            ships, rest = cut_bottom(rest, 20, 3)
        summaries.draw_ships(table, canvas, ships.move_to(w=_SHIPS_WIDTH, h=20), seat)
    mark, name = cut_left(head, 18, 4)
    tokens.seat_mark(seat)(canvas, around(mark.center, 18))
    canvas.text(table.names[seat], name, 15, theme.CREAM, "bold", elide=True)
    if len(city["cards"]) + len(city["islands"]) <= rivals.chips_that_fit(rest):
        rivals.draw_chips(table, canvas, rest, seat)
        return
    # Too many cards for the room: what guilds count, and what an Emporium can buy.
    colours, rest = cut_top(rest, 32, 8)
    summaries.draw_colours(table, canvas, colours, seat)
    label, wares = cut_left(cut_top(rest, 24)[0], 34, 2)
    canvas.text("Sells", label, 13, pieces.PALE)
    glyphs.draw_row(canvas, wares, glyphs.of_sources(city["wares"]), 0)
