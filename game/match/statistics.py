"""The results of finished matches, and their file."""

import hashlib
import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock, Timeout
from msgspec import Meta

from game.files.documents import Upgrade, encode_document, parse_document
from game.files.folders import home
from game.files.keeping import Kept, read_or_set_aside
from game.files.text import BadFile, os_cause, read_text
from game.files.writing import write_safely
from game.match.match import Match
from game.match.seats import Score

KIND = "statistics"
UPGRADES: tuple[Upgrade, ...] = ()
LOCK_SECONDS = 2.0

#: Seconds since 1970, up to the year 3000, which every platform can still turn into a date.
_Time = Annotated[int, Meta(ge=0, le=32_000_000_000)]


@dataclass(frozen=True, slots=True)
class SeatResult:
    name: str
    #: `None` for a person.
    level: str | None
    #: Its race, faction, guild or wonder, by name.
    faction: str
    #: The first seat of its team; without teams, its own.
    team: int
    score: Score
    won: bool


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    game: str
    ended: _Time
    practice: bool
    seats: Annotated[tuple[SeatResult, ...], Meta(min_length=1)]


@dataclass(frozen=True, slots=True)
class _Statistics:
    results: tuple[Result, ...]


def statistics_path() -> Path:
    return home() / "statistics.json"


def read_statistics(path: Path) -> tuple[Result, ...]:
    """Raises `BadFile`."""
    return parse_document(path, read_text(path), KIND, _Statistics, UPGRADES).results


def encode_statistics(results: tuple[Result, ...]) -> bytes:
    return encode_document(KIND, _Statistics(results), UPGRADES)


def result_of(match: Match) -> Result:
    """Of a match that has just ended."""
    state = match.state
    titles, scores, winners = state.seat_titles(), state.scores(), state.winners()
    seats = tuple(
        SeatResult(
            seat.name, seat.level, titles[n], min(state.teammates(n)), scores[n], n in winners
        )
        for n, seat in enumerate(match.seats)
    )
    practice = match.practice or match.guidance is not None
    return Result(match.id or _deal_id(match), state.spec.id, int(time.time()), practice, seats)


def _deal_id(match: Match) -> str:
    """For a match that has no id: the same for all matches of one deal and seating."""
    setup = match.state.setup
    deal = setup.spec.id, str(match.seed), sorted(setup.options.items()), match.seats
    return hashlib.sha256(msgspec.json.encode(deal)).hexdigest()[:32]


class Ledger:
    """Adds results to the file. What cannot be written yet is held, and tried again later."""

    def __init__(self) -> None:
        self.unwritten: list[Result] = []

    def record(self, match: Match) -> str:
        """A match's first ending is the one that counts. Returns what to tell the player."""
        result = result_of(match)
        if all(each.id != result.id for each in self.unwritten):
            self.unwritten.append(result)
        return self.sync().message

    def sync(self) -> Kept[tuple[Result, ...]]:
        """Writes what is held, and returns all results, in the order recorded."""
        path = statistics_path()
        try:
            # The lock keeps another copy of the app from writing between our read and our write.
            with FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS):
                return self._merge(path, read_or_set_aside(path, read_statistics, ()))
        except Timeout:
            cause = "another copy of Quintet is using it"
        except OSError as fault:
            cause = os_cause(fault)
        return self._merge(path, _read_only(path), cause)

    def _merge(
        self, path: Path, kept: Kept[tuple[Result, ...]], obstacle: str = ""
    ) -> Kept[tuple[Result, ...]]:
        known = {result.id for result in kept.value}
        self.unwritten = [result for result in self.unwritten if result.id not in known]
        results = (*kept.value, *self.unwritten)
        if self.unwritten and kept.writable and not obstacle:
            try:
                write_safely(path, encode_statistics(results))
                self.unwritten = []
            except OSError as fault:
                obstacle = os_cause(fault)
        held = f"Could not write {path}: {obstacle}. Quintet will try again before it closes."
        said = kept.message, held if obstacle and self.unwritten else ""
        return kept._replace(value=results, message="\n\n".join(filter(None, said)))


def _read_only(path: Path) -> Kept[tuple[Result, ...]]:
    """Without the lock the file may be read, since it is only ever replaced whole."""
    try:
        return Kept(read_statistics(path) if os.path.lexists(path) else ())
    except BadFile as fault:
        return Kept((), f"{fault}.\n\nIt is left as it is.", writable=False)
