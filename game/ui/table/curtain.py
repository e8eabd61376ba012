"""The curtain between people who share one screen."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around
from game.ui.scene import Scene


class Curtain(Scene):
    wary = True

    def __init__(
        self, seat: int, name: str, colours: Sequence[str], lift: Callable[[], None]
    ) -> None:
        self.seat = seat
        self.name = name
        self.colours = colours
        self.lift = lift

    def draw(self, canvas: Canvas) -> None:
        canvas.seat_colours = self.colours
        widgets.table_top(canvas, theme.darker(self.colours[self.seat], 0.65))
        x, y = canvas.rect.center
        tokens.seat_mark(self.seat)(canvas, around((x, y - 130), 96))
        title = FRect(x - 500, y - 60, 1000, 56)
        canvas.text(f"Pass the screen to {self.name}", title, 38, theme.CREAM, "bold", CENTRE)
        advice = "What comes next is secret. Everyone else, please look away."
        canvas.text(advice, title.move(0, 52), 18, theme.CREAM, align=CENTRE)
        ready = around((x, y + 110), 260, 52)
        widgets.button(canvas, "confirm", ready, "I am ready", self._ready, primary=True, size=18)

    def back(self) -> None:
        """Only the button lifts it."""

    def _ready(self) -> None:
        self.lift()
        self.stage.pop()
