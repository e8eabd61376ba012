"""Bots think in a worker process, so that the window never waits."""

import hashlib
import json
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from typing import Any, NamedTuple

from game.bots import Bot
from game.engine.moves import Move
from game.engine.state import State
from game.match.saves import FindSpec

DEADLINE_SECONDS = 5.0
_DEATHS_BEFORE_GIVING_UP = 3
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

    def close(self) -> None:
        """Ends any process that it started."""


class _Position(NamedTuple):
    find_spec: FindSpec
    data: dict[str, Any]
    sources: dict[str, str]

    def restore(self) -> State[Any]:
        return self.find_spec(self.data["game"]).restore(self.data, self.sources)


class WorkerThinker(Thinker):
    def __init__(self, find_spec: FindSpec) -> None:
        self._find_spec = find_spec
        self._executor: Executor | None = None
        self._asked: tuple[State[Any], Bot, Future[Move]] | None = None
        self._deaths = 0

    def answer(self, state: State[Any], bot: Bot) -> Move | None:
        future = self._future(state, bot)
        if not future.done():
            return None
        if isinstance(future.exception(), BrokenExecutor):
            self._replace_dead_worker()
            return None
        self._deaths = 0
        return future.result()

    def begin(self, state: State[Any], bot: Bot) -> None:
        self._future(state, bot)

    def think_ahead(self, state: State[Any], bots: Sequence[Bot | None]) -> None:
        self._submit(_choose_ahead, state, tuple(bots))

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            for worker in multiprocessing.active_children():
                worker.kill()
        self._executor = self._asked = None

    def _future(self, state: State[Any], bot: Bot) -> Future[Move]:
        if self._asked is None or self._asked[0] is not state or self._asked[1] != bot:
            self._asked = state, bot, self._submit(_choose, state, bot)
        return self._asked[2]

    def _replace_dead_worker(self) -> None:
        self._deaths += 1
        self.close()

    def _submit(self, task: Callable[..., Any], state: State[Any], extra: object) -> Future[Any]:
        position = _Position(self._find_spec, state.to_data(), dict(state.setup.sources))
        while True:
            try:
                self._executor = self._executor or self._new_executor()
                return self._executor.submit(task, position, extra)
            except (BrokenExecutor, OSError):
                self._replace_dead_worker()

    def _new_executor(self) -> Executor:
        if self._deaths >= _DEATHS_BEFORE_GIVING_UP:
            # No process will live here. A thread makes the window stutter, but the game goes on.
            return ThreadPoolExecutor(1)
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_worker)


#: In the worker: moves chosen ahead, by bot and by what the bot knew.
_chosen_ahead: dict[tuple[Bot, bytes], Move] = {}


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


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_window, daemon=True).start()


def _die_with_the_window() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
