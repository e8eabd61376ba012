"""Writes files so that a crash at any moment leaves the old one or the new one, whole."""

import contextlib
import errno
import os
import threading
from collections.abc import Callable
from pathlib import Path

from game.files.text import BadFile, os_cause


def write_safely(path: Path, data: bytes) -> None:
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
        temporary.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise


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

    def write(self, path: Path, produce: Callable[[], bytes]) -> None:
        # Waiting for the last write keeps the disk at most one decision behind.
        self.flush()
        self._thread = threading.Thread(target=self._write, args=(path, produce))
        self._thread.start()

    def flush(self) -> None:
        if self._thread is not None:
            self._thread.join()
            self._thread = None

    def is_failing(self, path: Path) -> bool:
        return path in self._failing

    def take_complaint(self) -> str | None:
        """Why a file could not be written; once, until it has been written again."""
        return self._complaints.pop(0) if self._complaints else None

    def _write(self, path: Path, produce: Callable[[], bytes]) -> None:
        try:
            write_safely(path, produce())
        except OSError as fault:
            if path not in self._failing:
                self._complaints.append(f"Could not write {path}: {os_cause(fault)}.")
            self._failing.add(path)
        else:
            self._failing.discard(path)
