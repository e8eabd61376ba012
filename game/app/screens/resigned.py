"""The end of a match that was resigned: how it stood, and what comes next."""

from functools import partial
from typing import Any

from game.app.navigator import Navigator
from game.app.screens.podium import SORTING_SECONDS, Podium, draw_buttons, draw_heading, frame_of
from game.engine.wording import listing
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.table.scene import TableScene

#: Long enough after the end that all is still.
_AT_REST = SORTING_SECONDS + 1


class Resigned(Scene):
    wary = True

    def __init__(self, navigator: Navigator, table: TableScene[Any, Any]) -> None:
        """The table is never shown. It gives the seats their faces and colours."""
        self.navigator, self.match, self.podium = navigator, table.match, Podium(table)

    def draw(self, canvas: Canvas) -> None:
        match, state = self.match, self.match.state
        heading, room, _ = frame_of(canvas)
        self.podium.draw_stage(canvas, quiet=True)
        self.podium.draw(canvas, room, state.scores(), _AT_REST)
        who = listing(match.names[seat] for seat in match.resigned)
        draw_heading(canvas, heading, f"{who} resigned", f"{state.spec.name}: {state.progress()}")
        entries: list[tuple[str, str, widgets.Action]] = [
            ("close", "Close", self.back),
            ("review", "Review", partial(self.navigator.open_review, match, match.resigned[-1])),
            ("rematch", "Rematch", partial(self.navigator.rematch, match)),
        ]
        draw_buttons(canvas, entries)
