"""Opens the window, for code that must not import pygame until then."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app.session import Session


class NoDisplay(RuntimeError):
    """There is no screen to open a window on."""


def open_window(begin: "Callable[[Session], None] | None" = None) -> None:
    from game.app import window

    window.run(begin)
