"""Films the README's battle."""

from itertools import chain

import click
import pygame
from PIL import Image

from game.app.bench.screen import Script
from game.app.session import Session
from game.app.shot import unseen_surface
from game.bots import make_bot
from game.engine.events import Event
from game.engine.moves import Move
from game.files.folders import data_root
from game.games import find_spec
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.events import Struck
from game.games.cloudspire.table.scene import CloudspireTable
from game.match.match import Match
from game.match.seats import make_seats
from game.match.settings import Settings

_WINDOW, _FILM = (1600, 900), (800, 450)
_FPS, _SECONDS, _MOVES = 12, 9, 12


def _fiercest(match: Match, seed: int) -> tuple[list[Move], int, list[Hex]]:
    """A game's moves, the first of the stretch with the most blows, and where those fall."""
    state, bot, moves, blows = match.state.clone(), make_bot("normal", seed), [], []
    while state.stack:
        events: list[Event] = []
        moves.append(bot.choose(state))
        state.apply(moves[-1], events)
        blows.append([each.target.hex for each in events if isinstance(each, Struck)])
    starts = (n for n in range(len(moves) - 2 * _MOVES) if blows[n])
    stretches = {n: list(chain.from_iterable(blows[n : n + _MOVES])) for n in starts}
    return moves, *max(stretches.items(), key=lambda each: len(each[1]))


@click.command()
@click.option("--seed", default=2, show_default=True)
def main(seed: int) -> None:
    """Films the fiercest stretch of a Cloudspire game between bots to docs/images/battle.webp."""
    setup = find_spec("cloudspire").prepare(2, {})
    match = Match.start(setup, make_seats(["normal"] * 2, seed), seed)
    moves, first, hexes = _fiercest(match, seed)
    for move in moves[:first]:
        match.play(move)
    session = Session(surface := unseen_surface(_WINDOW), Script(moves, match))
    session.stage.configure(Settings(volume=0))
    session.show_match(match, None)
    session.stage.resize(surface)
    session.stage.draw()
    assert isinstance(session.table, CloudspireTable)
    land = session.table.field.land
    session.table.toggle_close_up()
    session.stage.draw()
    land.camera.centre_on(land.rect(hexes[0]).unionall([*map(land.rect, hexes)]).center)
    board = session.stage.canvas.pixels(session.table.layout.board)
    seen = pygame.Rect((0, 0), _FILM).fit(board)
    frames = []
    for _ in range(_FPS * _SECONDS):
        session.update(1 / _FPS)
        session.stage.draw()
        frame = pygame.transform.smoothscale(surface.subsurface(seen), _FILM)
        frames.append(Image.frombytes("RGB", _FILM, pygame.image.tobytes(frame, "RGB")))
    path = data_root() / "docs" / "images" / "battle.webp"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=1000 // _FPS, quality=70)


if __name__ == "__main__":
    main()
