"""The folder of saves."""

import time
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game.files.folders import home
from game.files.text import BadFile, read_text
from game.match.seats import Score, Seat


@dataclass(frozen=True, slots=True)
class Summary:
    game: str
    seats: tuple[Seat, ...]
    finished: bool
    scores: tuple[Score, ...]
    practice: bool


def saves_folder() -> Path:
    return home() / "saves"


def fresh_path(game_id: str) -> Path:
    # The nanoseconds keep two copies of the app from choosing one name.
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**9:09}"
    return saves_folder() / f"{game_id}-{stamp}.json"


def list_saves() -> list[tuple[Path, float]]:
    """Each save with the time that it was written, newest first."""
    found = []
    try:
        for path in saves_folder().glob("*.json"):
            if path.exists():
                found.append((path, path.stat().st_mtime))
    except OSError:
        pass  # An unreadable folder is reported when a game is first saved to it.
    return sorted(found, key=lambda entry: -entry[1])


def summarise(path: Path) -> Summary | None:
    """`None` if the file is not a sound save; opening it says why."""
    try:
        return msgspec.json.decode(read_text(path), type=Summary)
    except (BadFile, msgspec.DecodeError, RecursionError):
        return None


def newest_unfinished() -> Path | None:
    """The save that Continue opens. Only the latest few are looked at, to keep the start quick."""
    for path, _ in list_saves()[:20]:
        summary = summarise(path)
        if summary is not None and not summary.finished:
            return path
    return None
