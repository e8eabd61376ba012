"""Writes files so that a crash at any moment leaves the old one or the new one, whole."""

import contextlib
import errno
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from game.files.text import BadFile, os_cause

#: Tells one writing of a file from the next.
_Mark = tuple[int, int]

_REPLACE_TRIES = 5
_ABANDONED_SECONDS = 3600


def write_safely(path: Path, data: bytes) -> _Mark:
    """Raises `OSError`, with the old file untouched."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError as fault:
        raise OSError(errno.ENOTDIR, f"a file is in the way: {fault.filename}") from None
    temporary = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        mark = _mark_of(temporary.stat())
        _replace(temporary, path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    return mark


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses for as long as another copy of the app, or a scanner, is reading the file."""
    for _ in range(_REPLACE_TRIES - 1):
        with contextlib.suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)


def sweep_abandoned(folder: Path) -> None:
    """Removes the temporary files of writes that a crash cut short. A running copy's are newer."""
    with contextlib.suppress(OSError):
        for path in folder.glob(".*.json.*-*.tmp"):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()


def write_output(path: Path, data: bytes) -> None:
    """A file that a command was asked to write. Raises `BadFile`, which names the cause."""
    try:
        write_safely(path, data)
    except OSError as fault:
        raise BadFile(path, os_cause(fault)) from None


class BackgroundWriter:
    """Writes off the frame's path, one file at a time and in order."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._failing: set[Path] = set()
        self._complaints: list[str] = []
        self._marks: dict[Path, _Mark | None] = {}

    def write(self, path: Path, produce: Callable[[], bytes]) -> None:
        # Waiting for the last write keeps the disk at most one decision behind.
        self.flush()
        self._thread = threading.Thread(target=self._write, args=(path, produce))
        self._thread.start()

    def flush(self) -> None:
        if self._thread is not None:
            self._thread.join()
            self._thread = None

    def adopt(self, path: Path) -> None:
        """Takes a file that has just been read as its own."""
        self.flush()
        self._marks[path] = _mark(path)

    def changed_elsewhere(self, path: Path) -> bool:
        """Whether something else has written the file since it was adopted or written here."""
        self.flush()
        return _mark(path) not in (None, self._marks.get(path))

    def is_failing(self, path: Path) -> bool:
        return path in self._failing

    def take_complaint(self) -> str | None:
        """Why a file could not be written; once, until it has been written again."""
        return self._complaints.pop(0) if self._complaints else None

    def _write(self, path: Path, produce: Callable[[], bytes]) -> None:
        try:
            mark = write_safely(path, produce())
        except OSError as fault:
            if path not in self._failing:
                self._complaints.append(f"Could not write {path}: {os_cause(fault)}.")
            self._failing.add(path)
        else:
            self._failing.discard(path)
            self._marks[path] = mark


def _mark(path: Path) -> _Mark | None:
    try:
        return _mark_of(path.stat())
    except OSError:
        return None


def _mark_of(status: os.stat_result) -> _Mark:
    return status.st_mtime_ns, status.st_size
