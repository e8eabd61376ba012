"""About Quintet, with its credits."""

from game.app.crash import version
from game.app.screens.page import draw_page
from game.files.folders import asset
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.document import Document
from game.ui.geometry import inset
from game.ui.scene import ScrollingScene


class About(ScrollingScene):
    def __init__(self) -> None:
        self.document = Document(asset("app", "about.md").read_text("utf-8"))
        self.scroller = self.document.scroller
        self.version = version()

    def draw(self, canvas: Canvas) -> None:
        rect = inset(draw_page(canvas, self, f"Quintet {self.version}"), 170, 0)
        widgets.panel(canvas, rect, 10)
        self.document.draw(canvas, inset(rect, 28, 16))
