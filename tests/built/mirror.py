"""A copy of the app with no window, which gets the same clicks and so knows where things are."""

import json
import os
import time

import pygame

from game.match.match import move_named
from game.match.thinking import Thinker
from tests.built.window import SIZE, wait_for
from tests.support.driver import Driver

#: The share of pixels that may differ, as systems smooth their letters differently.
_ALIKE = 0.004
_SECONDS_BEFORE_CLICKING_AGAIN = 15
_SAME_COLOUR = (48, 48, 48, 255)


def difference(one, other):
    same = pygame.transform.threshold(None, one, None, _SAME_COLOUR, None, 0, other)
    return 1 - same / (SIZE[0] * SIZE[1])


class _Echo(Thinker):
    """Its bots play what the real app's bots played."""

    def __init__(self, mirror):
        self.mirror = mirror

    def answer(self, state, bot):
        played = len(self.mirror.match.moves)
        return move_named(state, self.mirror.saved_moves(played + 1)[played])


class Mirror(Driver):
    def __init__(self, window, home, settings):
        """`home` is its own, and starts as a copy of the app's."""
        os.environ["QUINTET_HOME"] = str(home)
        super().__init__(SIZE, settings, audited=False)
        self.window = window
        self.session.thinker = _Echo(self)
        self._saved, self._clicks = [], []
        #: How many decisions had to be clicked twice.
        self.repeats = 0

    def play(self, move):
        """A busy window may not be ready for a click; a person would click again, once."""
        played, self._clicks = len(self.match.moves), []
        super().play(move)
        deadline = time.monotonic() + _SECONDS_BEFORE_CLICKING_AGAIN
        while len(self.save()["moves"]) <= played:
            if time.monotonic() > deadline:
                self.repeats += 1
                for point in self._clicks:
                    self.window.click(point)
                return
            time.sleep(0.02)

    def click_at(self, point, button=1):
        self._clicks.append(point)
        self.window.click(point)
        super().click_at(point)

    def point_at(self, point):
        self.window.point_at(point)
        self.post(pygame.MOUSEMOTION, pos=point)

    def type_key(self, name):
        self.window.key(name)
        self.key(pygame.key.key_code(name))

    def escape_to(self, name):
        for _ in range(8):
            self.type_key("Escape")
            self.frame()
            if self.stage.find(name):
                return
        raise AssertionError(f"Esc never leads to {name!r}")

    def save(self):
        newest = max(self.window.home.glob("saves/*.json"), key=lambda path: path.stat().st_mtime)
        return json.loads(newest.read_bytes())

    def saved_moves(self, least):
        def enough():
            self.window.check()
            self._saved = self.save()["moves"]
            return len(self._saved) >= least

        if len(self._saved) < least:
            wait_for(f"move {least} in the app's save", enough)
        return self._saved

    def catch_up(self):
        """Waits until both want the person's move. False when the game is over."""
        going = self.wait_for_turn()
        moves = self.match.moves
        assert self.saved_moves(len(moves)) == moves, "the app played other moves than were clicked"
        return going

    def picture(self):
        self.point_at((0, 0))
        self.frame()
        return self.stage.canvas.surface.copy()

    def see_the_same(self):
        expected = self.picture()

        def alike():
            self.window.check()
            return difference(self.window.picture(), expected) < _ALIKE

        wait_for(f"the window to show {type(self.stage.top).__name__}", alike, 0.2)
