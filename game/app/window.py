"""The window and its main loop."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.app.errors import NoDisplay
from game.app.placement import (
    Tracker,
    encode_placement,
    opening_placement,
    placement_path,
    smallest_size,
)
from game.app.session import Session
from game.files.folders import asset
from game.files.sheets import BadSprites
from game.ui import keys
from game.ui.canvas import start_pygame

_BUSY_RATE = 60
_IDLE_RATE = 30
_MINIMISED_RATE = 10
_LONGEST_FRAME_SECONDS = 0.1
_REPEAT_MILLISECONDS = (400, 45)
_FAULTS_BEFORE_GIVING_UP = 5
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # The input method's own list of candidates.
    "SDL_IME_SHOW_UI": "1",
}
_PUT_AWAY = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_BROUGHT_BACK = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


def run(begin: Callable[[Session], None] | None = None) -> None:
    window = _open_window()
    session = Session(window.get_surface())
    try:
        if begin is not None:
            begin(session)
        session.load_settings()
        MainLoop(window, session).run()
    finally:
        session.close()
        pygame.display.quit()


def _open_window() -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        start_pygame()
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplay("there is no screen to open a window on")
        place = opening_placement()
        window = pygame.Window(
            "Quintet",
            place.size,
            place.position or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
        )
    except pygame.error as fault:
        raise NoDisplay(f"no window could be opened: {fault}") from None
    window.minimum_size = smallest_size()
    # The first surface may make the window anew, and X11 shifts a new window by its frame.
    window.get_surface()
    if place.position is not None:
        window.position = place.position
    if place.maximised:
        window.maximize()
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(*_REPEAT_MILLISECONDS)
    window.set_icon(pygame.image.load(asset("app", "icon.png")))
    return window


class MainLoop:
    def __init__(self, window: pygame.Window, session: Session) -> None:
        self.window = window
        self.session = session
        self._full_screen = False
        self._minimised = False
        self._faults_in_a_row = 0
        self._held_keys = keys.HeldKeys()
        self._tracker = Tracker()
        #: The sizes of the window and of its surface, as last laid out.
        self._fitted: object = None

    def run(self) -> None:
        clock = pygame.Clock()
        drew = self.guarded_frame(0)
        while not self.session.quitting:
            rate = _MINIMISED_RATE if self._minimised else _BUSY_RATE if drew else _IDLE_RATE
            drew = self.guarded_frame(min(clock.tick(rate) / 1000, _LONGEST_FRAME_SECONDS))
        self.session.writer.write(placement_path(), partial(encode_placement, self._tracker.last))

    def guarded_frame(self, seconds: float) -> bool:
        try:
            drew = self._frame(seconds)
        except Exception as fault:
            self._faults_in_a_row += 1
            if self._faults_in_a_row >= _FAULTS_BEFORE_GIVING_UP:
                raise
            self._recover(fault)
            return True
        self._faults_in_a_row = 0
        return drew

    def _frame(self, seconds: float) -> bool:
        session, stage = self.session, self.session.stage
        events = self._held_keys.sift(pygame.event.get())
        # SDL sends no size event at the start, nor always on a screen of another density.
        resized = any(event.type == pygame.WINDOWSIZECHANGED for event in events)
        if resized or self._sizes() != self._fitted:
            self._fit_window()
        for event in events:
            self._handle(event)
        if stage.settings.full_screen != self._full_screen:
            self._full_screen = stage.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self._fit_window()
        self._tracker.watch(events, self.window.size, self._full_screen or self._minimised)
        stage.sounds.update(seconds, stage.settings.music_volume, audible=not self._minimised)
        session.update(seconds)
        drew = not self._minimised and stage.draw_if_changed()
        if drew:
            self.window.flip()
        stage.input_method.follow(stage.caret())
        return drew

    def _handle(self, event: pygame.event.Event) -> None:
        session, stage = self.session, self.session.stage
        if event.type in _PUT_AWAY + _BROUGHT_BACK:
            self._minimised = event.type in _PUT_AWAY
        if event.type == pygame.QUIT:
            session.leave(to_title=False)
        elif event.type == pygame.DROPFILE:
            session.open_dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN and keys.is_full_screen(event):
            session.change_settings(replace(stage.settings, full_screen=not self._full_screen))
        else:
            stage.handle(event)

    def _sizes(self) -> object:
        return self.window.size, self.window.get_surface().get_size()

    def _fit_window(self) -> None:
        surface, self._fitted = self.window.get_surface(), self._sizes()
        self.session.stage.density = surface.get_width() / max(1, self.window.size[0])
        self.session.stage.resize(surface)

    def _recover(self, fault: Exception) -> None:
        from game.app.crash import write_report

        session = self.session
        if isinstance(fault, BadSprites):
            lines = [f"{fault}."]
        else:
            lines = [f"Quintet met an error of its own: {fault}", write_report(fault)]
        # Every decision is already on its way to the disk; this waits for the last one.
        unsaved = session.is_unsaved()
        if session.save_path is not None and session.save_path.exists() and not unsaved:
            lines.insert(1, f"Your match is saved in {session.save_path}.")
        self._fit_window()
        if unsaved and self._faults_in_a_row == 1 and session.table is not None:
            session.show_match(session.table.match, session.save_path)
        else:
            session.show_title()
        session.tell("Something went wrong", "\n\n".join(lines))
