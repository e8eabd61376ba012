"""The window and its main loop."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.launch import NoDisplay
from game.app.session import Session
from game.files.folders import asset
from game.ui import theme
from game.ui.canvas import start_pygame

_BUSY_RATE = 60
_IDLE_RATE = 30
_LONGEST_FRAME_SECONDS = 0.1
_SMALLEST_WINDOW = (960, 540)
_FAULTS_BEFORE_GIVING_UP = 5
_UNSEEN_DRIVERS = ("offscreen", "dummy")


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
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        start_pygame()
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplay("there is no screen to open a window on")
        across, down = pygame.display.get_desktop_sizes()[0]
        scale = max(1.0, 0.85 * min(across / theme.BASE_SIZE[0], down / theme.BASE_SIZE[1]))
        size = round(theme.BASE_SIZE[0] * scale), round(theme.BASE_SIZE[1] * scale)
        window = pygame.Window("Quintet", size, resizable=True, allow_high_dpi=True)
    except pygame.error as fault:
        raise NoDisplay(f"no window could be opened: {fault}") from None
    window.minimum_size = _SMALLEST_WINDOW
    window.set_icon(pygame.image.load(asset("app", "icon.png")))
    return window


class MainLoop:
    def __init__(self, window: pygame.Window, session: Session) -> None:
        self.window = window
        self.session = session
        self._full_screen = False
        self._faults_in_a_row = 0

    def run(self) -> None:
        clock = pygame.Clock()
        drew = self.guarded_frame(0)
        while not self.session.quitting:
            seconds = clock.tick(_BUSY_RATE if drew else _IDLE_RATE) / 1000
            drew = self.guarded_frame(min(seconds, _LONGEST_FRAME_SECONDS))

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
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                session.leave(to_title=False)
            elif event.type == pygame.WINDOWSIZECHANGED:
                self._fit_window()
            elif event.type == pygame.DROPFILE:
                session.open_dropped(Path(event.file))
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                session.change_settings(replace(stage.settings, full_screen=not self._full_screen))
            else:
                stage.handle(event)
        if stage.settings.full_screen != self._full_screen:
            self._full_screen = stage.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self._fit_window()
        session.update(seconds)
        drew = stage.draw_if_changed()
        if drew:
            self.window.flip()
        return drew

    def _fit_window(self) -> None:
        surface = self.window.get_surface()
        self.session.stage.density = surface.get_width() / max(1, self.window.size[0])
        self.session.stage.resize(surface)

    def _recover(self, fault: Exception) -> None:
        from game.app.crash import write_report

        session = self.session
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
