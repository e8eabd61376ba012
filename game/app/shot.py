"""`quintet shot`: the table exactly as the app would draw it, with no window."""

import io
import os

import pygame

from game.app.session import Session
from game.match.match import Match
from game.match.thinking import Thinker
from game.ui.canvas import start_pygame


def unseen_surface(size: tuple[int, int]) -> pygame.Surface:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_pygame()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1))
    return pygame.Surface(size).convert()


def picture_of(match: Match, size: tuple[int, int], seat: int | None) -> bytes:
    """A PNG. The viewer is the person to act, unless `seat` says otherwise."""
    surface = unseen_surface(size)
    session = Session(surface, Thinker())
    session.show_match(match, None, match.first_viewer() if seat is None else seat)
    session.stage.resize(surface)
    session.stage.draw()
    png = io.BytesIO()
    pygame.image.save(surface, png, "shot.png")
    return png.getvalue()
