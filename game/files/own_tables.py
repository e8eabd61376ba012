"""A folder of the player's edited tables, laid over the shipped ones."""

from dataclasses import dataclass
from pathlib import Path

from game.engine.errors import BadContent
from game.engine.spec import GameSpec, Sources
from game.files.folders import entries_of, shipped_tables, shown_name
from game.files.tables import LARGEST_TABLE
from game.files.text import BadFile, os_cause, read_text

MOST_TABLES = 16
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".tsv", ".txt")


@dataclass(frozen=True, slots=True)
class OwnTables:
    folder: Path
    #: The tables found there, by their names in lower case. The shipped ones fill the gaps.
    sources: Sources
    #: Files that look like edits, but are not played with.
    remarks: tuple[str, ...]
    #: Why they cannot be played with.
    fault: BadFile | None

    def sound(self) -> Sources:
        """Raises `BadFile`."""
        if self.fault is not None:
            raise self.fault
        return self.sources


def read_own_tables(spec: GameSpec, folder: Path) -> OwnTables:
    sources: dict[str, str] = {}
    remarks: list[str] = []
    try:
        entries = entries_of(folder)
        paths = _tables_in(entries)
        _read_wanted(spec, paths, sources)
        remarks += _remarks(spec, entries, {name: paths[name] for name in sources})
        if not sources:
            raise BadFile(folder, " ".join([f"there is no table of {spec.name} here.", *remarks]))
        _compile(spec, folder, sources)
    except BadFile as fault:
        return OwnTables(folder, sources, tuple(remarks), fault)
    return OwnTables(folder, sources, tuple(remarks), None)


def _tables_in(entries: list[Path]) -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for path in entries:
        if path.suffix.lower() == ".csv" and paths.setdefault(path.name.lower(), path) != path:
            raise BadFile(path, f"{paths[path.name.lower()].name} has the same name; keep one")
    return paths


def _read_wanted(spec: GameSpec, paths: dict[str, Path], sources: dict[str, str]) -> None:
    """The game's own tables, then any that one of those names, as a faction names its deck."""
    for name in shipped_tables(spec.id):
        if name in paths:
            sources[name] = read_text(paths[name], LARGEST_TABLE)
    named = "\n".join(sources.values()).lower()
    for name, path in paths.items():
        if name not in sources and name in named:
            if len(sources) == MOST_TABLES:
                raise BadFile(path.parent, f"a game may have at most {MOST_TABLES} tables")
            sources[name] = read_text(path, LARGEST_TABLE)


def _remarks(spec: GameSpec, entries: list[Path], used: dict[str, Path]) -> list[str]:
    remarks = []
    for path in entries:
        name, table = shown_name(path.name), f"{path.stem.lower().removesuffix('.csv')}.csv"
        workbook = path.suffix.lower() in _WORKBOOKS and table in {*shipped_tables(spec.id), *used}
        if path.suffix.lower() == ".csv" and path not in used.values():
            remarks.append(f"{name} is not read: no table of this game has that name.")
        elif workbook and (table not in used or _changed_at(path) > _changed_at(used[table])):
            remarks.append(f"{name} is not read: save it as CSV, under the name {table}.")
    return remarks


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError as fault:
        raise BadFile(path, os_cause(fault)) from None


def _compile(spec: GameSpec, folder: Path, sources: Sources) -> None:
    shipped = spec.prepare(spec.default_players, {})
    try:
        spec.prepare(shipped.players, shipped.options, {**shipped.sources, **sources})
    except BadFile as fault:
        # They may be meant for a map of the player's own; the start of a match will tell.
        if not fault.name.endswith(".tmx"):
            raise
    except BadContent as fault:
        raise BadFile(folder, str(fault)) from None
