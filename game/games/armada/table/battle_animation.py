"""The battles that end an Age, on land and at sea."""

from itertools import zip_longest

from pygame import FRect

from game.games.armada.rules.events import GroundFought, NavalFought
from game.games.armada.table.art import battles, pieces, scenery
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, tokens
from game.ui.animation import Animation, Tween, fly, in_order, pause, together
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, column_of, cut_left, cut_top, inset, row_of

_FIELD = (720, 300)
_SEA_WIDTH, _SEA_HEIGHT, _WIDEST_LANE = 900, 360, 130
_PLATE = (140, 62)
#: At a larger table only the viewer's own battles are shown in full.
_MOST_SEATS_IN_FULL = 3


def _title(canvas: Canvas, rect: FRect, text: str) -> FRect:
    canvas.shadow(rect, reach=14, opacity=0.8)
    pieces.panel(canvas, rect)
    title, rest = cut_top(inset(rect, 8), 26, 6)
    canvas.text(text, title, 21, theme.ACCENT, "title", CENTRE)
    return rest


def on_land(table: ArmadaModel, fight: GroundFought) -> Animation:
    sides = (fight.rival, fight.shields[1]), (fight.seat, fight.shields[0])
    mustered = together(*(table.count_to(seat, "shields", shields) for seat, shields in sides))
    if table.seat not in (fight.seat, fight.rival) and table.players > _MOST_SEATS_IN_FULL:
        return in_order(mustered, _afar(table, fight))

    def paint(canvas: Canvas, share: float) -> None:
        rect = around(table.layout.board.center, *_FIELD)
        field = _title(canvas, rect, "Incursion" if fight.incursion else "Battle on land")
        scenery.draw_country(canvas, field, table.wonder_of(fight.seat), 5)
        fates = {fight.winner: 1, fight.loser: -1}
        armies = [battles.Force(seat, shields, fates.get(seat, 0)) for seat, shields in sides]
        battles.draw_clash(canvas, field, armies, share)
        for (seat, shields), half in zip(sides, row_of(field, 2), strict=True):
            plate = around((half.centerx, half.y + 26), 220, 38)
            pieces.panel(canvas, plate)
            token, name = cut_left(inset(plate, 4, 2), 34, 4)
            pieces.counted(pieces.SHIELD, shields)(canvas, token)
            mark, name = cut_left(name, 18, 6)
            tokens.seat_mark(seat)(canvas, mark)
            colour = (
                pieces.GAIN if share > battles.DECIDED and seat == fight.winner else theme.CREAM
            )
            canvas.text(table.names[seat], name, 17, colour, "bold", elide=True)
            canvas.places[f"army:{seat}"] = around((half.centerx, half.centery), 40)

    seconds = 1.3 if table.seat in (fight.seat, fight.rival) else 0.8
    spoils = _spoils(table, fight, 0.45 * seconds)
    outcome = in_order(pause(battles.DECIDED * seconds), table.sound("clash"), spoils)
    return together(mustered, Tween(seconds, paint), outcome)


def _afar(table: ArmadaModel, fight: GroundFought) -> Animation:
    """A battle of two other cities, in brief, beside their seats."""

    def paint(canvas: Canvas, share: float) -> None:
        for seat, shields in zip((fight.seat, fight.rival), fight.shields, strict=True):
            panel = table.layout.seats[seat]
            colour = {fight.winner: pieces.GAIN, fight.loser: pieces.LOSS}.get(seat, theme.WHITE)
            canvas.glow(panel, colour, 9)
            place = canvas.places[f"army:{seat}"] = around((panel.right + 34, panel.centery), 52)
            pieces.counted(pieces.SHIELD, shields)(canvas, place)

    return together(Tween(0.5, paint), in_order(pause(0.2), _spoils(table, fight, 0.3)))


def _spoils(table: ArmadaModel, fight: GroundFought, seconds: float) -> Animation:
    shares = (
        (fight.winner, fight.points),
        (fight.winner if fight.returned else fight.loser, fight.penalty),
    )
    won = ((seat, points * fight.tokens) for seat, points in shares if seat is not None)
    return together(*(_token(table, seat, points, False, seconds) for seat, points in won))


def pairs_of(fight: NavalFought) -> list[tuple[int | None, int | None]]:
    """Who lies west and east in each lane. The strongest fleet meets the weakest."""
    fleets = {seat: n for seat, n in enumerate(fight.strengths) if n is not None}
    ranked = sorted(fleets, key=lambda seat: -fleets[seat])
    half = (len(ranked) + 1) // 2
    west, east = ranked[:half], ranked[half:][::-1]
    for seat in range(len(fight.strengths)):
        if seat not in fleets:
            min(west, east, key=len).append(seat)
    return list(zip_longest(west, east))


def _draw_plate(
    table: ArmadaModel, canvas: Canvas, rect: FRect, fight: NavalFought, seat: int, decided: bool
) -> None:
    pieces.panel(canvas, rect)
    head, figures = cut_top(inset(rect, 6, 3), 22)
    mark, name = cut_left(head, 18, 6)
    tokens.seat_mark(seat)(canvas, mark)
    canvas.text(table.names[seat], name, 15, theme.CREAM, "bold", elide=True)
    if (strength := fight.strengths[seat]) is None:
        canvas.text("Sits it out", figures, 15, theme.CREAM, align=CENTRE)
        return
    shields, prize = row_of(figures, 2, 14, figures.h)
    pieces.counted(pieces.NAVAL, strength)(canvas, shields)
    canvas.places[f"army:{seat}"] = prize
    if decided and fight.tokens[seat]:
        pieces.conflict_token(fight.tokens[seat], at_sea=True)(canvas, prize)


def at_sea(table: ArmadaModel, fight: NavalFought) -> Animation:
    pairs = pairs_of(fight)
    fleets = {
        seat: battles.Force(seat, strength, fight.tokens[seat])
        for seat, strength in enumerate(fight.strengths)
    }
    for seat, city in enumerate(table.view["cities"]):
        city["naval_outlook"] = fight.tokens[seat]
    mustered = (table.count_to(seat, "naval", n) for seat, n in enumerate(fight.strengths) if n)

    def paint(canvas: Canvas, share: float) -> None:
        height = min(_SEA_HEIGHT, _WIDEST_LANE * len(pairs)) + 48
        sea = _title(canvas, around(table.layout.board.center, _SEA_WIDTH, height), "Battle at sea")
        scenery.draw_sea(canvas, sea)
        scenery.draw_waves(canvas, sea)
        for pair, lane in zip(pairs, column_of(inset(sea, 6, 4), len(pairs)), strict=True):
            west, east = (None if seat is None else fleets[seat] for seat in pair)
            with canvas.clip(sea):
                battles.draw_duel(canvas, lane, west, east, share)
            plate = around(lane.center, *_PLATE)
            for seat, x in zip(pair, (lane.x, lane.right - plate.w), strict=True):
                if seat is not None:
                    decided = share > battles.DECIDED
                    _draw_plate(table, canvas, plate.move_to(x=x), fight, seat, decided)

    spoils = (_token(table, seat, n, True, 0.6) for seat, n in enumerate(fight.tokens) if n)
    outcome = in_order(pause(1.5), table.sound("clash"), pause(0.9), together(*spoils))
    return together(*mustered, Tween(3.0, paint), outcome)


def _token(table: ArmadaModel, seat: int, points: int, sea: bool, seconds: float) -> Animation:
    token = pieces.conflict_token(points, sea)
    flight = fly(token, f"army:{seat}", f"seat:{seat}:score", (42, 42), seconds)
    return in_order(flight, table.count_points(seat, points))
