"""The title screen. It imports another screen only to open it, so that it shows at once."""

import math
from functools import partial

from pygame import FRect

from game.app.navigator import Navigator
from game.app.screens.page import NIGHT, SKY, draw_scenery, game_name
from game.files.recovery import RETRY_SECONDS
from game.games import GAME_IDS
from game.match.save_list import newest_unfinished, summaries
from game.ui import theme, widgets
from game.ui.atlas import clip, still
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, inset, row_of
from game.ui.scene import Scene
from game.ui.sprites import draw_sprite, sprite_rect
from game.ui.targets import Target

#: Between the middles of two worlds: at least, and in a wide window.
_PITCH = (250, 330)
#: How long a unit of a world's model is drawn.
_UNIT = 48
_GULLS = ((0.0, -214, 26), (0.04, -236, 20), (0.55, -262, 17))


class Title(Scene):
    ambient = True

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.unfinished, self._sure = newest_unfinished()
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._sure or self._waited < RETRY_SECONDS:
            return False
        (self.unfinished, self._sure), self._waited = newest_unfinished(), 0.0
        return True

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.rect.center
        draw_scenery(canvas, SKY)
        _draw_gulls(canvas)
        heading = around((x, y - 300), 700, 96)
        canvas.text("Quintet", heading, 96, theme.ACCENT, "title", CENTRE)
        motto = "Five great board games, and someone to play them with"
        canvas.text(motto, around((x, y - 226), 800, 30), 20, theme.CREAM, "title", CENTRE)
        for index, game_id in enumerate(GAME_IDS):
            self._draw_world(canvas, game_id, index - (len(GAME_IDS) - 1) / 2)

        # The band from y + 170 to y + 225 is left calm.
        navigator = self.navigator
        main: list[tuple[str, str, widgets.Action]] = [("new game", "New game", self._open_shelf)]
        if self.unfinished is not None:
            main.insert(0, ("continue", "Continue", partial(navigator.open_save, self.unfinished)))
        others: list[tuple[str, str, widgets.Action]] = [
            ("load", "Load", self._open_saves),
            ("statistics", "Statistics", navigator.open_statistics),
            ("settings", "Settings", self._open_settings),
            ("about", "About", self._open_about),
            ("quit", "Quit", partial(navigator.leave, to_title=False)),
        ]
        *places, learn = row_of(around((x, y + 262), 760, 54), len(main) + 1, 14, 270)
        for (name, label, action), place in zip(main, places, strict=True):
            first = name == main[0][0]
            widgets.button(canvas, name, place, label, action, primary=first, size=21)
        learnt = sum(navigator.learning.progress(game_id).finished for game_id in GAME_IDS)
        label = f"Learn to play ({learnt}/{len(GAME_IDS)})" if learnt else "Learn to play"
        widgets.button(canvas, "learn", learn, label, self._open_lessons, size=21)
        places = row_of(around((x, y + 320), 680, 40), len(others), 10)
        for (name, label, action), place in zip(others, places, strict=True):
            widgets.button(canvas, name, place, label, action)

    def _draw_world(self, canvas: Canvas, game_id: str, offset: float) -> None:
        name, frame = f"game:{game_id}", still(f"app/title/{game_id}")
        pitch = min(max(canvas.rect.w / 5.3, _PITCH[0]), _PITCH[1])
        x, y = canvas.rect.centerx + pitch * offset, canvas.rect.centery + 36 - 11 * offset**2
        lit = canvas.hovered == name
        lift = 10 if lit else 3.5 * math.sin(0.9 * canvas.time + 2.1 * offset)
        rim = theme.ACCENT if lit else ""
        draw_sprite(canvas, frame, (x, y - lift), _UNIT, colour=theme.SEAT_COLOURS[0], rim=rim)
        words = game_name(game_id)
        plate = around(
            (x, y + 112), min(pitch - 12, canvas.text_width(words, 18, "title") + 32), 34
        )
        canvas.box(plate, NIGHT, border=theme.ACCENT if lit else theme.BRASS, line=1.5, radius=17)
        ink = theme.ACCENT if lit else theme.CREAM
        canvas.text(words, inset(plate, 8, 2), 18, ink, "title", CENTRE)
        top = sprite_rect(frame, (x, y), _UNIT).top
        reach = FRect(x - pitch / 2 + 4, top, pitch - 8, plate.bottom - top)
        canvas.add(Target(name, reach, partial(self._choose, game_id), live=False))

    def _choose(self, game_id: str) -> None:
        from game.app.screens.shelf import choose_game

        choose_game(self.navigator, game_id)

    def _open_shelf(self) -> None:
        from game.app.screens.shelf import Shelf

        self.stage.push(Shelf(self.navigator))

    def _open_lessons(self) -> None:
        from game.app.screens.learn import Learn

        self.stage.push(Learn(self.navigator))
        self.navigator.learning.refresh()
        self.navigator.learning.recover(summaries())

    def _open_saves(self) -> None:
        from game.app.screens.load import LoadGame

        self.stage.push(LoadGame(self.navigator))

    def _open_settings(self) -> None:
        from game.app.screens.settings import SettingsScreen

        self.stage.push(SettingsScreen(self.navigator))

    def _open_about(self) -> None:
        from game.app.screens.about import About

        self.stage.push(About())


def _draw_gulls(canvas: Canvas) -> None:
    flight = clip("app/title/gull", "fly")
    for n, (start, height, unit) in enumerate(_GULLS):
        x = (start + 0.1 + canvas.time / 70) % 1 * (canvas.rect.w + 80) - 40
        y = canvas.rect.centery + height + 6 * math.sin(canvas.time + n)
        draw_sprite(canvas, flight.at(canvas.time + 0.3 * n), (x, y), unit)
