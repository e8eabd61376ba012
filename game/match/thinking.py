"""Bots think in worker processes, so that the window never waits."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.bots import Bot
from game.bots.hints import Hint, hints_for
from game.bots.review import Record, Review, carry_on
from game.engine.moves import Move
from game.engine.state import State
from game.match.saves import FindSpec
from game.match.worker import Worker

T = TypeVar("T")

DEADLINE_SECONDS = 5.0
_MOST_CHOICES_AHEAD = 80


class Thinker:
    """Thinks on the spot: for tests and pictures."""

    def answer(self, state: State[Any], bot: Bot) -> Move | None:
        """The bot's move, or `None` while it thinks. Ask again with the same state object."""
        return bot.choose(state)

    def begin(self, state: State[Any], bot: Bot) -> None:
        """Starts on a question whose answer is not wanted yet."""

    def think_ahead(self, state: State[Any], bots: Sequence[Bot | None]) -> None:
        """Starts on the bots' part of a simultaneous choice while a person makes theirs."""

    def hints(self, state: State[Any]) -> list[Hint] | None:
        """As `answer`, for the seat to act."""
        return hints_for(state)

    def review_on(self, record: Record, review: Review) -> Review | None:
        """An unfinished review, one slice further; or `None` while that is worked out."""
        return carry_on(record, review)

    def close(self) -> None:
        """Ends any process that it started."""


class _Position(NamedTuple):
    find_spec: FindSpec
    data: dict[str, Any]
    sources: dict[str, str]

    def restore(self) -> State[Any]:
        return self.find_spec(self.data["game"]).restore(self.data, self.sources)


class WorkerThinker(Thinker):
    """Hints and reviews have a worker of their own, so that no bot ever waits for them."""

    def __init__(self, find_spec: FindSpec) -> None:
        self._find_spec = find_spec
        self._player, self._adviser = Worker(), Worker()

    def answer(self, state: State[Any], bot: Bot) -> Move | None:
        start = partial(self._send, self._player, _choose, state, bot)
        return self._player.poll((state, bot), start)

    def begin(self, state: State[Any], bot: Bot) -> None:
        self.answer(state, bot)

    def think_ahead(self, state: State[Any], bots: Sequence[Bot | None]) -> None:
        self._send(self._player, _choose_ahead, state, tuple(bots))

    def hints(self, state: State[Any]) -> list[Hint] | None:
        return self._adviser.poll((state,), lambda: self._send(self._adviser, _hints, state))

    def review_on(self, record: Record, review: Review) -> Review | None:
        first = record.positions[0]
        return self._adviser.poll(
            (first, review),
            lambda: self._send(self._adviser, _review_on, first, record.moves, review),
        )

    def close(self) -> None:
        self._player.close()
        self._adviser.close()

    def _send(
        self, worker: Worker, task: Callable[..., T], state: State[Any], *extras: object
    ) -> Future[T]:
        position = _Position(self._find_spec, state.to_data(), dict(state.setup.sources))
        return worker.submit(task, position, *extras)


#: In the worker: moves chosen ahead, by bot and by what the bot knew.
_chosen_ahead: dict[tuple[Bot, bytes], Move] = {}
#: In the worker: the game last reviewed, after its first position.
_replayed: list[tuple[_Position, Record]] = []


def _knowledge(state: State[Any]) -> bytes:
    known = state.redeal(state.stack[-1].seat, 0).to_data()
    return hashlib.sha256(json.dumps(known).encode()).digest()


def _choose(position: _Position, bot: Bot) -> Move:
    state = position.restore()
    ready = _chosen_ahead.get((bot, _knowledge(state))) if state.in_secret_choice() else None
    return ready or bot.choose(state, time.monotonic() + DEADLINE_SECONDS)


def _choose_ahead(position: _Position, bots: Sequence[Bot | None]) -> None:
    """A bot cannot see a person's secret choice, so any one will stand in for the real one."""
    state = position.restore()
    if len(_chosen_ahead) > 10 * _MOST_CHOICES_AHEAD:
        _chosen_ahead.clear()
    stage = state.turn, state.reveals
    for _ in range(_MOST_CHOICES_AHEAD):
        if not state.in_secret_choice() or (state.turn, state.reveals) != stage:
            return
        bot = bots[state.stack[-1].seat]
        move = state.legal_moves()[0]
        if bot is not None:
            key = bot, _knowledge(state)
            if key not in _chosen_ahead:
                _chosen_ahead[key] = bot.choose(state, time.monotonic() + DEADLINE_SECONDS)
            move = _chosen_ahead[key]
        state.apply(move)


def _hints(position: _Position) -> list[Hint]:
    return hints_for(position.restore(), time.monotonic() + DEADLINE_SECONDS)


def _review_on(first: _Position, moves: Sequence[Move], review: Review) -> Review:
    if not _replayed or (_replayed[0][0], _replayed[0][1].moves) != (first, moves):
        positions = [first.restore()]
        for move in moves:
            positions.append(positions[-1].clone())
            positions[-1].apply(move)
        _replayed[:] = [(first, Record(positions, moves))]
    return carry_on(_replayed[0][1], review)
