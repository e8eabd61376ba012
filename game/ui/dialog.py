"""A message or a question, over the scene that raised it."""

from collections.abc import Callable

from pygame import FRect

from game.ui import widgets
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.geometry import around, cut_bottom, cut_top, inset, row_of
from game.ui.scene import Scene

_WIDTH = 560


class Dialog(Scene):
    """Its targets are `confirm` and, where there is something to confirm, `cancel`."""

    overlay = True
    wary = True

    def __init__(
        self, title: str, text: str, confirm: str = "OK", action: Callable[[], object] | None = None
    ) -> None:
        self.title = title
        self.text = text
        self.confirm = confirm
        self.action = action

    def draw(self, canvas: Canvas) -> None:
        tall = min(480, canvas.text_height(self.text, _WIDTH - 56, 16))
        rect: FRect = around(canvas.rect.center, _WIDTH, tall + 164)
        widgets.panel(canvas, rect, 12)
        title, rest = cut_top(inset(rect, 28, 22), 40, 12)
        buttons, body = cut_bottom(rest, 42, 20)
        canvas.text(self.title, title, 26, face="title", align=CENTRE)
        canvas.text(self.text, body, 16, align=CENTRE, valign=TOP, elide=True)
        places = row_of(buttons, 2 if self.action else 1, 14, 200)
        widgets.button(canvas, "confirm", places[-1], self.confirm, self._accept, primary=True)
        if self.action:
            widgets.button(canvas, "cancel", places[0], "Cancel", self.back)

    def _accept(self) -> None:
        self.stage.pop()
        if self.action:
            self.action()
