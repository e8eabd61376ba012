"""The pictures that the rows of a game's tables name."""

from collections.abc import Iterator
from difflib import get_close_matches
from fnmatch import filter as matching

from game.engine.spec import GameSpec, PictureColumn, Sources
from game.files.folders import shown_name
from game.files.sheets import own_sheet, picture_name, sheets_in
from game.files.tables import Row, read_table
from game.files.text import BadFile

_MOST_REMARKS = 3


def pictured_rows(spec: GameSpec, sources: Sources) -> Iterator[tuple[PictureColumn, Row]]:
    """A table that several patterns match belongs to the first, for each column."""
    seen = set()
    for where in spec.pictures:
        for table in matching(sources, where.table):
            if (table, where.column) not in seen:
                seen.add((table, where.column))
                rows = _rows(sources, table)
                yield from ((where, row) for row in rows if row.text(where.subject))


def _rows(sources: Sources, table: str) -> list[Row]:
    """A file that only a note mentions is among the sources too, and need be no table."""
    try:
        return read_table(sources, table, "origin")
    except BadFile:
        return []


def unknown_pictures(spec: GameSpec, sources: Sources) -> list[str]:
    """Such a row still plays and draws, so it is remarked on and not refused."""
    remarks = []
    for where, row in pictured_rows(spec, sources):
        folder, wanted = f"{spec.id}/{where.folder}", row.text(where.column)[:50]
        if wanted and not own_sheet(folder, wanted):
            near = get_close_matches(picture_name(wanted), sheets_in(folder), 1)
            advice = f"did you mean {near[0]}?" if near else "copy the name from a like row."
            place = f"{row.file}, row {row.line}, column {where.column}"
            remarks.append(shown_name(f"{place}: there is no picture {wanted!r}; {advice}"))
            if len(remarks) == _MOST_REMARKS:
                break
    return remarks
