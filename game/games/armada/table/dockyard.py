"""A city's sea: four lanes with their ships, and the islands that it has found."""

from functools import partial

from pygame import FRect

from game.games.armada.rules.components import FLEETS, LAST_SPACE, Dockyard
from game.games.armada.table import targets
from game.games.armada.table.art import faces, glyphs, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import svg, theme
from game.ui.atlas import still
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, column_of, cut_left, cut_right, grid_of, inset, row_of
from game.ui.sprites import draw_picture, draw_sprite

_QUAY, _BERTH, _TOLL = 26, 54, 18
_SHIP_LENGTH = 54


def draw_dockyard(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    city = table.view["cities"][seat]
    board = table.content.dockyards[city["dockyard"] or 0]
    islands, lanes = cut_right(rect, max(92, 0.13 * rect.w), 2)
    reached = tuple(city["ships"][fleet] for fleet in FLEETS)
    canvas.stamp((board, reached), lanes, partial(paint_lanes, board, reached), solid=False)
    moment = lanes, reached
    table.draw_cached(
        canvas, f"lanes:{seat}", moment, lambda: _add_spaces(table, canvas, lanes, seat)
    )
    for row, (fleet, spaces) in enumerate(zip(FLEETS, _spaces(lanes), strict=True)):
        afloat = table.sailing.get((seat, fleet), reached[row])
        here, there = spaces[int(afloat)], spaces[min(LAST_SPACE, int(afloat) + 1)]
        berth = here.move(((there.x - here.x) * (afloat % 1), 0))
        # The oars quicken under way.
        draw_ship(canvas, berth, fleet, canvas.time + 0.4 * row + 3.2 * (afloat % 1))
    _draw_islands(table, canvas, inset(islands, 3, 5), seat)


def draw_ship(canvas: Canvas, space: FRect, fleet: str, seconds: float = 0) -> None:
    foot = space.x + _SHIP_LENGTH / 2, space.bottom - 0.16 * space.h
    frame = pieces.sailing(fleet).at(seconds)
    draw_sprite(canvas, frame, foot, min(21, 0.58 * space.h), rim=pieces.NIGHT)


def _add_spaces(table: ArmadaModel, canvas: Canvas, lanes: FRect, seat: int) -> None:
    for fleet, spaces in zip(FLEETS, _spaces(lanes), strict=True):
        at = table.view["cities"][seat]["ships"][fleet]
        for space, place in enumerate(spaces):
            name = targets.space_name(seat, fleet, space)
            canvas.places[name] = place
            reach = None
            if seat == table.seat and space == at + 1:
                name = f"sail:{fleet}"
                # A ship that can sail takes the click too.
                reach = place.union(spaces[at]) if table.is_open(name) else None
            table.spot(canvas, name, inset(place, 0, 1), radius=6, reach=reach)


def _spaces(lanes: FRect) -> list[list[FRect]]:
    rows = []
    for lane in column_of(cut_left(inset(lanes, 0, 3), _QUAY)[1].move(0, 1), len(FLEETS)):
        berth, rest = cut_left(lane, _BERTH)
        rows.append([berth, *row_of(rest, LAST_SPACE, 2)])
    return rows


def paint_lanes(board: Dockyard, reached: tuple[int, ...], canvas: Canvas, rect: FRect) -> None:
    for fleet, at, spaces in zip(FLEETS, reached, _spaces(rect), strict=True):
        colour, berth = pieces.fleet_colour(fleet), spaces[0]
        jetty = around((rect.x + _QUAY / 2, berth.centery + 2), _QUAY, min(34, berth.h - 2))
        draw_picture(canvas, still("armada/life/jetty"), jetty, keep=(1, 0.5))
        bollard = around((jetty.centerx - 2, berth.centery - 2), 19)
        canvas.box(bollard, colour, theme.darker(colour), border=theme.CREAM, radius=4)
        if fleet == board.wonder_fleet:
            pieces.STAGE(canvas, inset(bollard, 1))
        if at:
            wake = FRect(berth.x, berth.centery + 4, spaces[at].x - berth.x + 4, 10)
            canvas.svg(svg.line(f"M3 5H{wake.w:.0f}", theme.WHITE, 2, 0.45, "7 7"), wake)
        standing = glyphs.of_space(board.tracks[fleet][at], arriving=False)
        if at:
            ahead = cut_left(spaces[at], _SHIP_LENGTH + 1)[1]
            ahead.w += 10 * (at == LAST_SPACE)
            glyphs.draw_row(canvas, _middle(ahead), standing, 0)
        for number in range(at + 1, LAST_SPACE + 1):
            space, place = board.tracks[fleet][number], inset(spaces[number], 0, 1.5)
            if number == at + 1:
                canvas.box(place, colour, border=theme.WHITE, radius=9, opacity=0.9)
            else:
                canvas.box(place, pieces.DEEP, radius=9, opacity=0.36)
            toll, rewards = cut_left(place, _TOLL + 2, 2)
            canvas.box(toll, pieces.NIGHT, radius=9, opacity=0.55)
            costs = glyphs.of_cost(space.cost)
            side = min(_TOLL + 1, (toll.h + 2) / max(1, len(costs)))
            pile = around(toll.center, side, side * len(costs))
            for glyph, each in zip(costs, column_of(pile, len(costs)), strict=True):
                glyph.sprite(canvas, each)
            glyphs.draw_row(canvas, _middle(inset(rewards, 1, 0)), glyphs.of_space(space))


def _middle(rect: FRect) -> FRect:
    return around(rect.center, rect.w, 24)


def _draw_islands(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    islands = table.view["cities"][seat]["islands"]
    canvas.places[f"islands:{seat}"] = rect
    table.spot(canvas, f"islands:{seat}", rect, glow=False)
    if not islands:
        canvas.icon(
            "compass", around((rect.centerx, rect.centery - 20), 58), pieces.ISLAND.pale, 0.4
        )
        words = around((rect.centerx, rect.centery + 32), rect.w, 34)
        canvas.text(
            "No islands found yet", words, 13, theme.WHITE, align=CENTRE, outline=pieces.DEEP
        )
        return
    columns = 1 if len(islands) <= 3 else 2
    places = grid_of(rect, columns, max(2, -(-len(islands) // columns)), 1)
    for island, place in zip(islands, places, strict=False):
        faces.island_afloat(table.content.islands[island])(canvas, place)
        table.spot(canvas, targets.island_name(seat, island), place)
