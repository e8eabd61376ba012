"""A process that works for the window, and is replaced if it dies."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")

_DEATHS_BEFORE_GIVING_UP = 3


class Worker:
    """Started by its first task."""

    def __init__(self) -> None:
        self._executor: Executor | None = None
        self._processes: set[BaseProcess] = set()
        self._asked: tuple[tuple[object, ...], Future[Any]] | None = None
        self._deaths = 0

    def poll(self, question: tuple[object, ...], start: Callable[[], Future[T]]) -> T | None:
        """The answer, or `None` while there is none. A new question replaces the last."""
        if self._asked is None or self._asked[0] != question:
            if self._asked is not None:
                self._asked[1].cancel()
            self._asked = question, start()
        future: Future[T] = self._asked[1]
        if not future.done():
            return None
        if isinstance(future.exception(), BrokenExecutor):
            self._replace()
            return None
        self._deaths = 0
        return future.result()

    def submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        while True:
            try:
                others = set(multiprocessing.active_children())
                self._executor = self._executor or self._new_executor()
                future = self._executor.submit(task, *arguments)
            except (BrokenExecutor, OSError):
                self._replace()
            else:
                self._processes |= set(multiprocessing.active_children()) - others
                return future

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
        while self._processes:
            self._processes.pop().kill()
        self._executor = self._asked = None

    def _replace(self) -> None:
        self._deaths += 1
        self.close()

    def _new_executor(self) -> Executor:
        if self._deaths >= _DEATHS_BEFORE_GIVING_UP:
            # No process will live here. A thread makes the window stutter, but the game goes on.
            return ThreadPoolExecutor(1)
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_window, daemon=True).start()


def _die_with_the_window() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
