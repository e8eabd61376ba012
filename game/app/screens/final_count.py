"""The ending: the count runs up on a podium, and the winner is crowned. Then, the score sheet."""

import math
from functools import partial
from typing import Any

from pygame import FRect

from game.app.navigator import Navigator
from game.app.screens.celebration import CELEBRATION_SECONDS, draw_celebration
from game.app.screens.podium import SORTING_SECONDS, Podium, draw_buttons, draw_heading, frame_of
from game.app.screens.score_sheet import draw_score_sheet
from game.engine.wording import listing
from game.files.released import edited
from game.match.debrief import debrief
from game.ui import theme, widgets
from game.ui.animation import ease_out
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.geometry import around, cut_right, cut_top, inset
from game.ui.scene import Scene
from game.ui.table.scene import TableScene
from game.ui.targets import Target

_SECONDS_A_ROW = 0.7
_EARNED_WIDTH = 360
_EDITED = "Played with edited tables or maps, so it is counted apart."


class FinalCount(Scene):
    def __init__(self, navigator: Navigator, table: TableScene[Any, Any]) -> None:
        self.navigator, self.table, self.match = navigator, table, table.match
        self.podium = Podium(table)
        self.rows = self.match.state.score_sheet()
        #: What the game has brought its players, as a heading and a text each.
        self.earned = [debrief(table.guide.lesson, table.guide.match)] if table.guide else []
        self.edited = bool(edited(self.match.state.spec.id, self.match.state.setup.sources))
        self.shows_sheet = False
        self._end = SORTING_SECONDS + (CELEBRATION_SECONDS if self.podium.festive else 1)
        settings = navigator.stage.settings
        still = settings.reduced_motion or settings.speed == "instant"
        #: Seconds since the count ended, and negative until then.
        self.since = self._end if still else -_SECONDS_A_ROW * len(self.rows)

    @property
    def at_rest(self) -> bool:
        return self.since >= self._end

    @property
    def _counted(self) -> float:
        """How many rows; a fraction while one runs up."""
        return max(0, len(self.rows) + min(0, self.since) / _SECONDS_A_ROW)

    def update(self, seconds: float) -> bool:
        if self.at_rest:
            return False
        self._go_on(seconds)
        return True

    def _go_on(self, seconds: float) -> None:
        before, counting = int(self._counted), self.since < 0
        self.since = min(self._end, self.since + seconds)
        if counting and self.since >= 0:
            self.stage.sound("win" if self.podium.festive else "lose")
        elif before != int(self._counted):
            self.stage.sound("point")

    def on_click(self, target: Target | None) -> None:
        self._go_on(math.inf)
        super().on_click(target)

    def totals(self) -> list[float]:
        if self.since >= 0:
            return list(self.match.state.scores())
        whole = int(self._counted)
        share = ease_out(self._counted - whole)
        parts = [row.points for row in self.rows[:whole]]
        parts += [
            tuple(round(each * share) for each in row.points) for row in self.rows[whole:][:1]
        ]
        return [math.fsum(points) for points in zip(*parts, strict=True)]

    def draw(self, canvas: Canvas) -> None:
        heading, room, _ = frame_of(canvas)
        over, podium = self.since >= 0, self.podium
        podium.draw_stage(canvas, quiet=over and not podium.festive)
        if self.shows_sheet:
            sheet = around(room.center, room.w, min(room.h, 660)).move(0, -6)
            draw_score_sheet(canvas, sheet, self.table)
        else:
            self._draw_ceremony(canvas, room)
        with canvas.layer():
            if over:
                ending = self.match.named(self.match.state.ending().text)
                line = f"{ending} {_EDITED}" if self.edited else ending
                draw_heading(canvas, heading, self._result(), line)
            else:
                row = self.rows[min(int(self._counted), len(self.rows) - 1)]
                draw_heading(canvas, heading, row.label, "The final count. Click to skip it.")
            other = "The podium" if self.shows_sheet else "Score sheet and race"
            entries: list[tuple[str, str, widgets.Action]] = [
                ("sheet", other, self._turn_over),
                ("look", "Look at the table", self.back),
                ("review", "Review", self._review),
                ("rematch", "Rematch", partial(self.navigator.rematch, self.match)),
                ("leave", "Leave the table", partial(self.navigator.leave, to_title=True)),
            ]
            draw_buttons(canvas, entries)

    def _draw_ceremony(self, canvas: Canvas, room: FRect) -> None:
        podium, feast = self.podium, self.since - SORTING_SECONDS
        side, rest = cut_right(room, _EARNED_WIDTH, 12)
        if podium.festive and feast > 0 and not self.at_rest:
            draw_celebration(canvas, podium.game, feast)
        podium.draw(canvas, rest if self.earned else room, self.totals(), self.since)
        if self.since >= 0:
            self._draw_earned(canvas, side)

    def _draw_earned(self, canvas: Canvas, room: FRect) -> None:
        for heading, text in self.earned:
            tall = min(room.h - 12, canvas.text_height(text, room.w - 36, 16) + 64)
            card, room = cut_top(room, tall, 10)
            widgets.panel(canvas, card, 12)
            title, body = cut_top(inset(card, 18, 12), 32, 4)
            canvas.text(heading, title, 22, theme.GOOD, "title", CENTRE)
            canvas.text(text, body, 16, valign=TOP)

    def _turn_over(self) -> None:
        self._go_on(math.inf)
        self.shows_sheet = not self.shows_sheet

    def _review(self) -> None:
        if self.table.replaying:
            self.back()
        else:
            self.navigator.open_review(self.match, self.table.seat)

    def _result(self) -> str:
        names = [self.match.names[seat] for seat in self.match.state.winners()]
        if not names:
            return "Not this time"
        if not self.podium.winners:
            return f"The bot that played on for {listing(names)} wins"
        names = [self.match.names[seat] for seat in self.podium.winners]
        return f"{listing(names)} {'win' if len(names) > 1 or names == ['You'] else 'wins'}!"
