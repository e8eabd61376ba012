"""The seats on their plinths, before their game's stage."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from pygame import FRect

from game.app.screens.page import NIGHT, draw_scenery, stage_of
from game.engine.state import State
from game.match.resigning import winners_of
from game.ui import theme, tokens, widgets
from game.ui.animation import ease_in_out, ease_out
from game.ui.atlas import clip, still
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, cut_bottom, cut_top, inset, row_of
from game.ui.sprites import draw_sprite
from game.ui.table.scene import TableScene

#: How long the seats take to go to their places, once the count is over.
SORTING_SECONDS = 0.8
_WIDEST = 156
#: Of a plinth, in its widths.
_LOWEST, _HIGHEST, _STEP = 1.12, 1.85, 0.26
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def places_of(state: State[Any], winners: Collection[int], last: Collection[int] = ()) -> list[int]:
    """From 1. Winners lead whatever their score, equals share a place, and a team takes one."""
    ranks = [
        (seat in winners, seat not in last, 0 if seat in winners else score)
        for seat, score in enumerate(state.scores())
    ]
    return [
        1 + len({frozenset(state.teammates(n)) for n, other in enumerate(ranks) if other > rank})
        for rank in ranks
    ]


def podium_order(places: Sequence[int]) -> list[int]:
    """The seats from left to right: the first in the middle, and the second to its left."""
    ranked = sorted(range(len(places)), key=lambda seat: places[seat])
    return [*reversed(ranked[1::2]), *ranked[::2]]


def draw_heading(canvas: Canvas, rect: FRect, title: str, line: str) -> None:
    widest = max(canvas.text_width(title, 38, "title"), canvas.text_width(line, 16), 420)
    plate = around(rect.center, min(rect.w, widest + 72), rect.h)
    canvas.box(plate, NIGHT, border=theme.ACCENT_SHADE, line=1.5, radius=16, opacity=0.88)
    top, rest = cut_top(inset(plate, 16, 6), 50)
    canvas.text(title, top, 38, theme.ACCENT, "title", CENTRE, elide=True)
    canvas.text(line, rest, 16, theme.CREAM, align=CENTRE)


def draw_buttons(canvas: Canvas, entries: Sequence[tuple[str, str, widgets.Action]]) -> None:
    """On the bar from which the plinths rise."""
    bar = frame_of(canvas)[2]
    canvas.box(bar.inflate(8, 4).move(0, 2), "#241c40", NIGHT, border=theme.BRASS, line=2, radius=0)
    places = row_of(around(bar.center, 1160, 44), len(entries), 14, 220)
    for (name, label, action), place in zip(entries, places, strict=True):
        widgets.button(canvas, name, place, label, action, primary=name == "rematch")


def frame_of(canvas: Canvas) -> tuple[FRect, FRect, FRect]:
    """The heading, the room of the podium, and the bar of buttons."""
    bar, rest = cut_bottom(canvas.rect, 68)
    heading, room = cut_top(FRect(rest.centerx - 620, 16, 1240, rest.h - 16), 92, 12)
    return heading, room, bar


class Podium:
    def __init__(self, table: TableScene[Any, Any]) -> None:
        match = self.match = table.match
        self.table, self.game = table, match.state.spec.id
        self.winners = winners_of(match)
        # A bot that played on for someone keeps its place, but nobody is crowned for it.
        leaders = self.winners if match.conceded else match.state.winners()
        self.places = places_of(match.state, leaders, match.resigned if match.conceded else ())
        self.order = podium_order(self.places)
        people = set(match.people)
        self.festive = bool(people & set(self.winners) if people else self.winners)

    def draw_stage(self, canvas: Canvas, quiet: bool) -> None:
        canvas.seat_colours = self.table.seat_colours
        draw_scenery(canvas, stage_of(self.game), "#6878b8" if quiet else "")

    def draw(self, canvas: Canvas, room: FRect, totals: Sequence[float], since: float) -> None:
        """`since` is the seconds since the count ended, and negative until then.

        Until then they stand in seat order, and rise with their totals.
        """
        slots = row_of(room, len(totals), 14 if len(totals) < 8 else 6, _WIDEST)
        best, width = max(1, *self.match.state.scores()), slots[0].w
        sorted_ = ease_in_out(min(1, max(0, since) / SORTING_SECONDS))
        levels = sorted(set(self.places))
        step = min(_STEP, (_HIGHEST - _LOWEST) / max(1, len(levels) - 1))
        for seat in sorted(self.order, key=lambda seat: -self.places[seat]):
            counted = _LOWEST + 0.7 * (_HIGHEST - _LOWEST) * min(1, max(0, totals[seat] / best))
            placed = _HIGHEST - step * levels.index(self.places[seat])
            placed = placed if self.winners or len(totals) > 1 else _LOWEST
            start, end = slots[seat].x, slots[self.order.index(seat)].x
            height = width * (counted + (placed - counted) * sorted_)
            plinth = FRect(start + (end - start) * sorted_, room.bottom - height, width, height)
            with canvas.layer():
                if seat in self.winners and since >= SORTING_SECONDS:
                    self._draw_honours(canvas, plinth, seat, since - SORTING_SECONDS)
                self._draw_seat(canvas, plinth, seat, totals[seat], since >= 0)

    def _draw_seat(
        self, canvas: Canvas, plinth: FRect, seat: int, total: float, over: bool
    ) -> None:
        width, colour = plinth.w, canvas.seat_colours[seat]
        sheet = still(f"{stage_of(self.game)}_plinth")
        draw_sprite(canvas, sheet, plinth.midtop, width, colour=colour, rim=NIGHT)
        face = _face_on(plinth)
        rim = theme.ACCENT if over and seat in self.winners else theme.CREAM
        canvas.shadow(face.inflate(14, 14), 24, 16, 0.8)
        canvas.box(face.inflate(5, 5), NIGHT, radius=22)
        canvas.box(face, colour, theme.darker(colour, 0.4), border=rim, line=4, radius=20)
        emblem, mark = self.table.seat_emblem(seat), tokens.seat_mark(seat)
        (emblem or mark)(canvas, inset(face, 8 if emblem else 0.2 * face.w))
        if emblem:
            mark(canvas, around((face.right - 8, face.bottom - 18), 30))
        plate = FRect(plinth.x - 1, plinth.y - 4, width + 2, 44)
        canvas.box(plate, NIGHT, border=rim, line=1.5)
        title = self.match.state.seat_titles()[seat]
        name, rest = cut_top(inset(plate, 5, 3), 21 if title else 38)
        canvas.text(self.match.names[seat], name, 16, theme.WHITE, "bold", CENTRE, elide=True)
        canvas.text(title, rest, 13, theme.CREAM, align=CENTRE, elide=True)
        points = around((plinth.centerx, plate.bottom + 0.21 * width), 0.62 * width, 46)
        words = f"{total:g}"
        size = min(38, 38 * points.w / canvas.text_width(words, 38, "bold"))
        ink, edge = theme.ink_on(colour), theme.WHITE if theme.is_pale(colour) else NIGHT
        canvas.text(words, points, size, ink, "bold", CENTRE, outline=edge)
        if over:
            place = around((plinth.centerx, points.bottom + 0.13 * width), points.w, 28)
            canvas.text(self._fate(seat), place, 20, ink, "bold", CENTRE, outline=edge)

    def _fate(self, seat: int) -> str:
        if seat in self.match.resigned:
            return "Resigned"
        if len(self.places) == 1:
            return "Won" if self.winners else ""
        return _ORDINALS[self.places[seat] - 1]

    def _draw_honours(self, canvas: Canvas, plinth: FRect, seat: int, seconds: float) -> None:
        face, share = _face_on(plinth), ease_out(min(1, seconds / 0.6))
        flag, colour = clip("app/endings/flag", "wave"), canvas.seat_colours[seat]
        for side in (-1, 1) if self.festive else ():
            foot = plinth.centerx + side * 0.46 * plinth.w, plinth.y + plinth.w * (1 - share)
            frame = flag.at(seconds + 0.2 * (side + 1))
            unit = 0.95 * plinth.w
            draw_sprite(canvas, frame, foot, unit, mirrored=side < 0, colour=colour, rim=NIGHT)
        foot = face.centerx, face.y + 2 - 90 * (1 - share) - 8 * math.sin(math.pi * share)
        crown = still("app/endings/crown")
        draw_sprite(canvas, crown, foot, 0.44 * plinth.w, rim=NIGHT, opacity=share)


def _face_on(plinth: FRect) -> FRect:
    side = 0.84 * plinth.w
    return around((plinth.centerx, plinth.y - side / 2 - 4), side)
