"""Content tables: CSV as spreadsheets save it. Every error names file, row and column."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from game.engine.effects import LARGEST_AMOUNT, Ability, Vocabulary
from game.engine.wording import listing
from game.files.text import BadFile

T = TypeVar("T")

MOST_ROWS = 2000
LONGEST_NAME = 40
_ROWS_ABOVE_HEADER = 10
_DELIMITERS = ",;\t"
_KEY = re.compile(r"[a-z0-9_]{1,40}")
# Spreadsheets may write a whole number as 3.0, or as 3,0.
_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?")


class Row:
    def __init__(self, file: str, line: int, cells: Mapping[str, str]) -> None:
        self.file = file
        self.line = line
        self.cells = cells

    def error(self, column: str, cause: str) -> BadFile:
        return BadFile(self.file, f"row {self.line}, column {column}: {cause}")

    def text(self, column: str) -> str:
        """The cell, trimmed. It may be empty."""
        return self.cells.get(column, "")

    def name(self, column: str = "name") -> str:
        """Text for the screen."""
        name = " ".join(self.text(column).split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise self.error(column, f"a name must have 1 to {LONGEST_NAME} characters")
        return name

    def key(self, column: str = "id") -> str:
        """An id, in lower case."""
        key = self.text(column).lower()
        if not _KEY.fullmatch(key):
            raise self.error(column, f"{key[:50]!r} is not an id of letters, digits and _")
        return key

    def number(
        self, column: str, least: int = 0, most: int = LARGEST_AMOUNT, empty: int | None = None
    ) -> int:
        text = self.text(column)
        if not text and empty is not None:
            return empty
        whole = _WHOLE.fullmatch(text)
        if whole is None or not least <= int(whole[1]) <= most:
            raise self.error(column, f"{text[:50]!r} is not a whole number from {least} to {most}")
        return int(whole[1])

    def choice(self, column: str, allowed: Collection[str]) -> str:
        """One of `allowed`, as spelt there. Allow "" for a cell that may be empty."""
        return self._among(column, self.text(column), allowed)

    def choices(self, column: str, allowed: Collection[str]) -> tuple[str, ...]:
        """Any number of `allowed`, split by spaces."""
        return tuple(self._among(column, word, allowed) for word in self.text(column).split())

    def read(self, column: str, parse: Callable[[str], T]) -> T:
        """The cell through `parse`, whose `ValueError` gets this place added to it."""
        try:
            return parse(self.text(column))
        except ValueError as fault:
            raise self.error(column, str(fault)) from None

    def ability(self, column: str, vocabulary: Vocabulary[Any], ability_id: str) -> Ability:
        return self.read(column, lambda text: vocabulary.compile(ability_id, text))

    def _among(self, column: str, text: str, allowed: Collection[str]) -> str:
        for word in allowed:
            if word.casefold() == text.casefold():
                return word
        few = listing((word or "empty" for word in allowed), "or")
        wanted = f"one of {few}" if len(allowed) <= 12 else "known"
        raise self.error(column, f"{text[:50]!r} is not {wanted}")


def read_table(sources: Mapping[str, str], file: str, columns: str) -> list[Row]:
    """The rows of a table that has at least `columns`, which are split by spaces."""
    if file not in sources:
        raise BadFile(file, "this table is missing")
    try:
        return _rows(file, sources[file], columns.split())
    except csv.Error as fault:
        raise BadFile(file, f"this is not a sound CSV file ({fault})") from None


def by_key(rows: Iterable[Row], column: str = "id") -> dict[str, Row]:
    """Rows by their ids, which must all differ."""
    keyed: dict[str, Row] = {}
    for row in rows:
        first = keyed.setdefault(row.key(column), row)
        if first is not row:
            raise row.error(column, f"{row.key(column)!r} is already used in row {first.line}")
    return keyed


def _rows(file: str, text: str, columns: Sequence[str]) -> list[Row]:
    delimiter, header_line, header = _find_header(file, text, columns)
    rows = []
    records = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
    for line, record in enumerate(records, start=1):
        cells = [cell.strip() for cell in record]
        if line <= header_line or not any(cells):
            continue
        if any(cells[len(header) :]):
            raise BadFile(file, f"row {line} has more cells than the header has columns")
        rows.append(Row(file, line, dict(zip(header, cells, strict=False))))
        if len(rows) > MOST_ROWS:
            raise BadFile(file, f"a table may have at most {MOST_ROWS} rows")
    if not rows:
        raise BadFile(file, "the table has no rows")
    return rows


def _find_header(file: str, text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    """Title rows may stand above the header, and any delimiter may be in use."""
    fewest_missing = list(columns)
    for line, raw in enumerate(text.split("\n", _ROWS_ABOVE_HEADER)[:_ROWS_ABOVE_HEADER], start=1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([raw], delimiter=delimiter), [])
            header = ["_".join(cell.lower().replace("-", " ").split()) for cell in cells]
            missing = [column for column in columns if column not in header]
            if not missing:
                for column in columns:
                    if header.count(column) > 1:
                        raise BadFile(file, f"the header has the column {column} twice")
                return delimiter, line, header
            fewest_missing = min(fewest_missing, missing, key=len)
    raise BadFile(file, f"the header lacks the column(s) {listing(fewest_missing)}")
