"""A game's rulebook, opened at its start or at one rule."""

from functools import partial

from game.engine.spec import GameSpec
from game.files.folders import asset
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.document import Document
from game.ui.geometry import around, column_of, cut_left, cut_right, cut_top, inset
from game.ui.scene import ScrollingScene
from game.ui.targets import Target


class Rulebook(ScrollingScene):
    overlay = True

    def __init__(self, spec: GameSpec, rule: str = "") -> None:
        self.spec = spec
        self.document = Document(asset(spec.id, "rulebook.md").read_text("utf-8"))
        self.scroller = self.document.scroller
        self.document.go_to(rule)

    def draw(self, canvas: Canvas) -> None:
        rect = around(canvas.rect.center, 1160, canvas.rect.h - 40)
        widgets.panel(canvas, rect, 12)
        head, body = cut_top(inset(rect, 22, 14), 38, 10)
        close, title = cut_right(head, 38, 10)
        canvas.text(f"The rules of {self.spec.name}", title, 26, face="title")
        widgets.sign_button(canvas, "back", close, "close", self.back)
        contents, text = cut_left(body, 250, 24)
        widgets.dark_panel(canvas, contents)
        self.document.draw(canvas, text)
        chapters = self.document.chapters
        places = column_of(inset(contents, 8), len(chapters), 0, 32)
        for chapter, place in zip(chapters, places, strict=True):
            name = f"chapter:{chapter}"
            here = chapter == self.document.chapter_in_view()
            if here or canvas.hovered == name:
                canvas.box(place, theme.WOOD_LIGHT, radius=6)
            colour = theme.ACCENT if here else theme.CREAM
            canvas.text(chapter, inset(place, 8, 0), 15, colour, elide=True)
            canvas.add(Target(name, place, partial(self.document.go_to, chapter)))
