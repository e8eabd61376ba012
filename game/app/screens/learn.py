"""Learn to play: each game's guided first game, and how far the player has come in it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.app.navigator import Navigator
from game.app.screens.page import draw_cover, draw_page
from game.games import GAME_IDS
from game.match.lesson import find_lesson
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.geometry import around, cut_bottom, cut_top, inset, row_of
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.app.learning import Learning

_INTRODUCTION = (
    "Each is a real game. A coach shows you what to click and why, then lets you finish by "
    "yourself against Easy bots. You can stop at any time, and go on later."
)


def draw_learn_button(canvas: Canvas, rect: FRect, learning: "Learning", game_id: str) -> None:
    """It starts the game's lesson or resumes it, and says which."""
    finished, under_way = learning.progress(game_id).finished, learning.under_way(game_id)
    label = "Resume the lesson" if under_way else "Learn it again" if finished else "Learn to play"
    go, fresh = partial(learning.carry_on, game_id), bool(under_way) or not finished
    widgets.button(canvas, f"learn:{game_id}", rect, label, go, primary=fresh, size=14)
    if finished:
        seal = around((rect.x + 20, rect.centery), 22)
        canvas.box(seal, theme.GOOD, border=theme.CREAM, radius=11)
        widgets.sign(canvas, "tick", inset(seal, 4))


class Learn(Scene):
    def __init__(self, navigator: Navigator) -> None:
        self.learning = navigator.learning
        self.lessons = {game_id: find_lesson(game_id) for game_id in GAME_IDS}

    def draw(self, canvas: Canvas) -> None:
        words, body = cut_top(draw_page(canvas, self, "Learn to play"), 48, 12)
        canvas.text(_INTRODUCTION, inset(words, 200, 0), 17, theme.CREAM, align=CENTRE)
        places = row_of(body, len(self.lessons), 14, 229)
        for (game_id, lesson), place in zip(self.lessons.items(), places, strict=True):
            widgets.panel(canvas, place, 10)
            cover, rest = cut_top(inset(place, 12), (place.w - 24) * 4 / 3, 10)
            draw_cover(canvas, cover, game_id)
            status, rest = cut_top(rest, 22, 6)
            progress, under_way = self.learning.progress(game_id), self.learning.under_way(game_id)
            said = "Finished" if progress.finished else f"Not begun: {len(lesson.steps)} steps"
            if under_way:
                step = f"step {progress.step} of {len(lesson.steps)}"
                said = f"Under way: {step if progress.step else 'on your own'}"
                again, rest = cut_bottom(rest, 32, 6)
                start = partial(self.learning.start, game_id)
                widgets.button(canvas, f"again:{game_id}", again, "Start again", start, size=14)
            ink = theme.GOOD if progress.finished or under_way else theme.SOFT_INK
            canvas.text(said, status, 14, ink, "bold", CENTRE)
            button, summary = cut_bottom(rest, 38, 6)
            canvas.text(lesson.summary, summary, 15, align=CENTRE, valign=TOP)
            draw_learn_button(canvas, button, self.learning, game_id)
