"""A folder of the player's tables. Those that are edited are laid over the shipped ones."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import BadContent
from game.engine.spec import GameSpec, Sources
from game.engine.wording import listing
from game.files.folders import entries_of, shipped_tables, shown_name
from game.files.released import edited, record_line
from game.files.row_pictures import unknown_pictures
from game.files.tables import LARGEST_TABLE, has_header
from game.files.text import BadFile, os_cause, read_text
from game.files.workbooks import WORKBOOK_SUFFIXES, is_workbook, read_sheets

MOST_TABLES = 16
#: The workbook that has a sheet for each table.
ALL_TABLES = "All tables"
_READ = (*WORKBOOK_SUFFIXES, ".csv")
_NOT_READ = (".xlsm", ".xlsb", ".xls", ".fods", ".numbers", ".tsv", ".txt")
_UNKNOWN = "is not read: no table of this game has that name."


class BadSheet(BadFile):
    """A fault in one sheet of a workbook."""

    def __init__(self, path: Path, sheet: str, cause: str) -> None:
        super().__init__(path, f"sheet {sheet}, {cause}")
        self.sheet = sheet


class Table(NamedTuple):
    path: Path
    #: Empty for a CSV file.
    sheet: str
    text: str

    def fault(self, cause: str) -> BadFile:
        return BadSheet(self.path, self.sheet, cause) if self.sheet else BadFile(self.path, cause)


@dataclass(frozen=True, slots=True)
class PlayerTables:
    folder: Path
    #: The tables there, by their names in a game's sources.
    found: Mapping[str, Table]
    #: Those that the player changed or added, and any that they need. The shipped ones fill in.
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


def read_player_tables(
    spec: GameSpec, folder: Path, entries: Sequence[Path] | None = None
) -> PlayerTables:
    """With `entries`, only those files of the folder are read."""
    found: dict[str, Table] = {}
    remarks: list[str] = []
    try:
        entries = entries_of(folder) if entries is None else entries
        sheets = [table for path in entries if holds_all(path) for table in sheets_of(path)]
        _find_wanted(spec, entries, sheets, found)
        remarks += _remarks(spec, entries, sheets, found)
        if not found:
            raise BadFile(folder, " ".join([f"there is no table of {spec.name} here.", *remarks]))
        sources = _playable(spec, folder, found)
        remarks += unknown_pictures(spec, sources)
        return PlayerTables(folder, found, sources, tuple(remarks), None)
    except BadFile as bad:
        fault = found[bad.name].fault(bad.cause) if bad.name in found else bad
    return PlayerTables(folder, found, _edits(spec, found), tuple(remarks), fault)


def _playable(spec: GameSpec, folder: Path, found: Mapping[str, Table]) -> Sources:
    """An earlier release's edited table may name rows that only its old neighbours have."""
    edits, shipped = _edits(spec, found), shipped_tables(spec.id)
    try:
        _compile(spec, folder, edits)
    except BadFile:
        outdated = {
            name: table.text
            for name, table in found.items()
            if name not in edits
            and record_line(name, table.text) != record_line(name, shipped.get(name, ""))
        }
        if not outdated:
            raise
        edits = {**outdated, **edits}
        _compile(spec, folder, edits)
    return edits


def _edits(spec: GameSpec, found: Mapping[str, Table]) -> Sources:
    return edited(spec.id, {name: table.text for name, table in found.items()})


def holds_all(path: Path) -> bool:
    return is_workbook(path) and path.stem.lower().replace("_", " ") == ALL_TABLES.lower()


def table_name(stem: str) -> str:
    """The table that a file or a sheet is named after."""
    return f"{stem.strip().lower().removesuffix('.csv')}.csv"


def sheets_of(path: Path) -> list[Table]:
    return [Table(path, sheet, text) for sheet, text in read_sheets(path).items()]


def table_in(path: Path) -> Table:
    """Of a workbook, the sheet that has the file's name, or else the one that has a header."""
    if not is_workbook(path):
        return Table(path, "", read_text(path, LARGEST_TABLE))
    sheets = sheets_of(path)
    named = [each for each in sheets if table_name(each.sheet) == table_name(path.stem)]
    likely = named or [each for each in sheets if has_header(each.text)] or sheets[:1]
    if len(likely) > 1:
        cause = f"the sheets {listing(each.sheet for each in likely)} could each be the table"
        raise BadFile(path, f"{cause}; name one of them {path.stem.lower()}")
    return likely[0]


def _find_wanted(
    spec: GameSpec, entries: Sequence[Path], sheets: list[Table], found: dict[str, Table]
) -> None:
    """The game's own tables, then any that one of those names, as a faction names its deck."""
    files = [path for path in entries if path.suffix.lower() in _READ]

    def find(name: str) -> None:
        copies = [table_in(path) for path in files if table_name(path.stem) == name]
        copies += [table for table in sheets if table_name(table.sheet) == name]
        if copies:
            found[name] = _one_of(spec, name, copies)
        if len(found) > MOST_TABLES:
            raise BadFile(copies[0].path.parent, f"a game may have at most {MOST_TABLES} tables")

    for name in shipped_tables(spec.id):
        find(name)
    named = "\n".join(table.text for table in found.values()).lower()
    for name in map(table_name, [*(path.stem for path in files), *(each.sheet for each in sheets)]):
        if name not in found and re.search(rf"(?<!\w){re.escape(name)}", named):
            find(name)


def _one_of(spec: GameSpec, name: str, copies: list[Table]) -> Table:
    """The edited one. Which of two different edits is meant, their dates cannot tell."""
    changed = [table for table in copies if edited(spec.id, {name: table.text})]
    first, *others = sorted(changed or copies, key=lambda table: bool(table.sheet))
    for other in others if changed else ():
        if record_line(name, other.text) != record_line(name, first.text):
            rival = f"{first.path.name} has other edits of the same table"
            raise other.fault(f"{rival}; keep one, and delete or rename the other")
    return first


def _remarks(
    spec: GameSpec, entries: Sequence[Path], sheets: list[Table], found: Mapping[str, Table]
) -> Iterator[str]:
    for table in sheets:
        if table_name(table.sheet) not in found and has_header(table.text):
            yield shown_name(f"The sheet {table.sheet} of {table.path.name} {_UNKNOWN}")
    known = {*shipped_tables(spec.id), *found, table_name(ALL_TABLES)}
    for path in entries:
        shown, name, suffix = shown_name(path.name), table_name(path.stem), path.suffix.lower()
        if suffix in _READ and name not in found and not holds_all(path):
            yield f"{shown} {_UNKNOWN}"
        elif suffix in _NOT_READ and name in known and not _is_older(path, found.get(name)):
            kinds = WORKBOOK_SUFFIXES if name == table_name(ALL_TABLES) else _READ
            names = listing((name.removesuffix(".csv") + kind for kind in kinds), "or")
            yield f"{shown} is not read: save it as {names}."


def _is_older(path: Path, table: Table | None) -> bool:
    try:
        return table is not None and path.stat().st_mtime <= table.path.stat().st_mtime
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
