"""Makes the pictures of the README and the docs."""

import io
import os
from tempfile import TemporaryDirectory

import click
import pygame
from PIL import Image

from game.app.session import Session
from game.app.shot import picture_of, unseen_surface
from game.bots import make_bot
from game.files.folders import data_root
from game.games import GAME_IDS, find_spec
from game.match.match import Match
from game.match.seats import make_seats
from game.match.thinking import Thinker

SIZE = (1600, 900)
#: For each game: the seats, the seed, and the least turn and the step at which to stop.
MOMENTS = {
    "founders": (3, 2, 30, "turn"),
    "cloudspire": (2, 2, 30, "walk"),
    "armada": (4, 2, 14, ""),
    "settlers": (3, 2, 129, "opening"),
    "edge": (3, 2, 38, "action"),
}


def match_at_its_best(game: str) -> Match:
    players, seed, turn, step = MOMENTS[game]
    seats = make_seats([None, *["normal"] * (players - 1)], seed)
    match = Match.start(find_spec(game).prepare(players, {}), seats, seed)
    bot = make_bot("normal", seed)
    while (state := match.state).stack:
        if state.turn >= turn and state.to_act() == 0 and step in ("", state.stack[-1].kind):
            break
        match.play(bot.choose(state))
    return match


def title_picture() -> Image.Image:
    """As a new player sees it."""
    with TemporaryDirectory() as home:
        os.environ["QUINTET_HOME"] = home
        session = Session(surface := unseen_surface(SIZE), Thinker())
        session.show_title()
        session.update(1)
        session.stage.draw()
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


@click.command()
def main() -> None:
    """Draws the title, and each game at a telling moment, to docs/images/."""
    pictures = {"title": title_picture()}
    for game in GAME_IDS:
        pictures[game] = Image.open(io.BytesIO(picture_of(match_at_its_best(game), SIZE, 0)))
    for name, picture in pictures.items():
        picture.save(data_root() / "docs" / "images" / f"{name}.webp", quality=88)


if __name__ == "__main__":
    main()
