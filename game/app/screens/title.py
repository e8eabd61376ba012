"""The title screen."""

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.app.screens.about import About
from game.app.screens.learn import Learn, learn_label
from game.app.screens.load import LoadGame
from game.app.screens.page import draw_cover
from game.app.screens.settings import SettingsScreen
from game.app.screens.shelf import Shelf, choose_game
from game.games import GAME_IDS
from game.match.shelf import newest_unfinished
from game.ui import theme, widgets
from game.ui.animation import Puppet
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, row_of
from game.ui.scene import Scene
from game.ui.targets import Target

if TYPE_CHECKING:
    from game.app.session import Session

_COVER = (192, 256)


class Title(Scene):
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.unfinished = newest_unfinished()

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.rect.center
        widgets.table_top(canvas)
        canvas.text("Quintet", around((x, y - 284), 700, 120), 100, theme.ACCENT, "title", CENTRE)
        motto = "Five great board games, and someone to play them with"
        canvas.text(motto, around((x, y - 192), 800, 30), 20, theme.CREAM, "title", CENTRE)
        for index, game_id in enumerate(GAME_IDS):
            self._draw_box(canvas, game_id, index - (len(GAME_IDS) - 1) / 2)

        session, push = self.session, self.stage.push
        main: list[tuple[str, widgets.Action]] = [("New game", lambda: push(Shelf(session)))]
        if self.unfinished is not None:
            main.insert(0, ("Continue", partial(session.open_save, self.unfinished)))
        others: list[tuple[str, widgets.Action]] = [
            ("Load", lambda: push(LoadGame(session))),
            ("Statistics", session.open_statistics),
            ("Settings", lambda: push(SettingsScreen(session))),
            ("About", lambda: push(About())),
            ("Quit", partial(session.leave, to_title=False)),
        ]
        *places, learn = row_of(around((x, y + 226), 760, 54), len(main) + 1, 14, 270)
        for (label, action), place in zip(main, places, strict=True):
            first = label == main[0][0]
            widgets.button(canvas, label.lower(), place, label, action, primary=first, size=21)
        label = learn_label(session.learning)
        widgets.button(canvas, "learn", learn, label, lambda: push(Learn(session)), size=21)
        places = row_of(around((x, y + 288), 680, 40), len(others), 10)
        for (label, action), place in zip(others, places, strict=True):
            widgets.button(canvas, label.lower(), place, label, action)

    def _draw_box(self, canvas: Canvas, game_id: str, offset: float) -> None:
        name = f"game:{game_id}"
        lift = 14 if canvas.hovered == name else 0
        x, y = canvas.rect.center
        rect = around(
            (x + 212 * offset, y - 10 + 46 * (1 - math.cos(0.6 * offset)) - lift), *_COVER
        )

        def tilted(canvas: Canvas, place: FRect) -> None:
            lid = Puppet(partial(draw_cover, game_id=game_id), _COVER)
            lid.draw(canvas, around(place.center, *_COVER), degrees=-4 * offset)

        canvas.stamp(name, rect.inflate(50, 50), tilted, solid=False)
        reach = FRect(rect.x, rect.y, rect.w, rect.h + lift)
        canvas.add(Target(name, reach, partial(choose_game, self.session, game_id), live=False))
