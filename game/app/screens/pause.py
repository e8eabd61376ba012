"""The pause menu. Nothing moves at the table while it is open."""

from functools import partial
from typing import TYPE_CHECKING

from game.app.screens.code_dialog import draw_code_strip
from game.app.screens.settings import SettingsScreen
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, column_of, cut_bottom, cut_top, inset
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.app.session import Session


class PauseMenu(Scene):
    overlay = True

    def __init__(self, session: "Session") -> None:
        self.session = session

    def draw(self, canvas: Canvas) -> None:
        session, table = self.session, self.session.table
        if table is None:
            return
        rect = around(canvas.rect.center, 360, 470)
        rect.y -= 48
        widgets.panel(canvas, rect, 12)
        title, rest = cut_top(inset(rect, 32, 20), 44, 12)
        note, rest = cut_bottom(rest, 40, 12)
        canvas.text("Paused", title, 28, face="title", align=CENTRE)
        entries: list[tuple[str, widgets.Action]] = [
            ("Resume", self.back),
            ("Review so far", partial(session.open_review, table.match, table.seat)),
            ("Rulebook", partial(session.open_rules, table.spec)),
            ("Settings", lambda: self.stage.push(SettingsScreen(session))),
            ("Leave the table", partial(session.leave, to_title=True)),
            ("Quit", partial(session.leave, to_title=False)),
        ]
        for (label, action), place in zip(entries, column_of(rest, len(entries), 10), strict=True):
            widgets.button(canvas, label.lower(), place, label, action, primary=label == "Resume")
        practice = " This is a practice match." if table.match.practice else ""
        failing = session.save_path is not None and session.writer.is_failing(session.save_path)
        saved = "This match is not saved." if failing else "Every decision is saved."
        words = f"Seed {table.match.seed}. {saved}{practice}"
        canvas.text(words, note, 13, theme.SOFT_INK, align=CENTRE)
        strip = around((rect.centerx, rect.bottom + 53), rect.w, 86)
        draw_code_strip(canvas, strip, self.stage, table.match)
