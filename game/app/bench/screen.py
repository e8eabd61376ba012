"""What the window costs: frames, memory and the wait for the title. Nothing is shown or saved."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from game.app.launch import CLOSE_AT_TITLE
from game.app.session import Session
from game.app.shot import unseen_surface
from game.bots import Bot, make_bot
from game.engine.moves import Move
from game.engine.spec import GameSpec
from game.engine.state import State
from game.games import find_spec
from game.match.match import Match
from game.match.seats import make_seats
from game.match.settings import Settings
from game.match.thinking import Thinker, WorkerThinker

SIZE = (1920, 1080)
_LATE = 0.75
_BLITS = 200
_LAUNCHES = 5
_MOVES_A_READING = 10


class Script(Thinker):
    """Plays known moves, so that no thinking comes between the frames."""

    def __init__(self, moves: Sequence[Move], match: Match) -> None:
        self.moves, self.match = moves, match

    def answer(self, state: State[Any], bot: Bot) -> Move:
        return self.moves[len(self.match.moves)]


def frame_milliseconds(spec: GameSpec, frames: int) -> dict[str, float]:
    """CPU time of animated frames, from three quarters through a game at the usual seat count."""
    state, bot, moves = spec.start_usual(spec.default_players, 0), make_bot("easy"), []
    match = Match(state.clone(), make_seats([None, *["easy"] * (state.players - 1)], 0), 0)
    while state.stack:
        moves.append(bot.choose(state))
        state.apply(moves[-1])
    for move in moves[: round(_LATE * len(moves))]:
        match.play(move)
    session = Session(unseen_surface(SIZE), Script(moves, match))
    session.stage.configure(Settings(volume=0))
    session.show_match(match, None)
    session.stage.draw()
    costs: list[float] = []
    while len(costs) < frames and session.table is not None and match.state.stack:
        if session.table.my_turn:
            session.table.play([moves[len(match.moves)]])
        began = time.process_time()
        session.update(1 / 60)
        session.stage.draw()
        if session.table.animating:
            costs.append(1000 * (time.process_time() - began))
    return {"median": statistics.median(costs), "p95": statistics.quantiles(costs, n=20)[-1]}


def blit_milliseconds() -> float:
    """One opaque full-window blit: the yardstick for a frame."""
    window, picture = unseen_surface(SIZE), unseen_surface(SIZE)
    picture.fill("white")
    window.blit(picture, (0, 0))
    began = time.process_time()
    for _ in range(_BLITS):
        window.blit(picture, (0, 0))
    return 1000 * (time.process_time() - began) / _BLITS


def megabytes_by_game(game_ids: Sequence[str]) -> list[float]:
    """The peak resident memory of this process and its workers, in each of a row of games."""
    session = Session(unseen_surface(SIZE), WorkerThinker(find_spec))
    session.stage.configure(Settings(speed="instant", volume=0))
    peaks = []
    try:
        for seed, game_id in enumerate(game_ids):
            spec = find_spec(game_id)
            seats = make_seats(["normal"] * spec.default_players, seed)
            match = Match(spec.start_usual(len(seats), seed), seats, seed)
            session.show_match(match, None)
            peaks.append(_peak_while_playing(session, match))
            session.show_title()
    finally:
        session.close()
    return peaks


def _peak_while_playing(session: Session, match: Match) -> float:
    peak, unread = 0.0, 0
    while match.state.stack:
        session.update(1 / 60)
        if not session.stage.draw_if_changed():
            time.sleep(0.002)
        if len(match.moves) >= unread:
            peak, unread = max(peak, _megabytes()), len(match.moves) + _MOVES_A_READING
    return max(peak, _megabytes())


def _megabytes() -> float:
    window, total = psutil.Process(), 0
    for process in (window, *window.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def title_seconds() -> float:
    """From launching the app until it has shown its title and closed again."""
    itself = [] if getattr(sys, "frozen", False) else ["-m", "game"]
    return launch_seconds([sys.executable, *itself, CLOSE_AT_TITLE])


def launch_seconds(command: Sequence[str]) -> float:
    """By the clock, the quickest of a few runs."""
    times = []
    # The window remembers its place, and the player's must stay as it is.
    with TemporaryDirectory() as home:
        for _ in range(_LAUNCHES):
            began = time.perf_counter()
            subprocess.run(command, check=True, env=os.environ | {"QUINTET_HOME": home})
            times.append(time.perf_counter() - began)
    return min(times)
