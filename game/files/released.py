"""Tells a player's edits from the tables and maps that any release has shipped.

`assets/<id>/released.txt` has a line for each version of each file: its name and its digest. A line
that ends in `verbatim` has the digest of a table's very text, as the first set-up codes knew it.
"""

import hashlib
import json
import re
from functools import cache, lru_cache

from game.engine.spec import Setup, Sources
from game.files.folders import asset, entries_of, shipped_map, shipped_tables
from game.files.map_bundle import shipped_bundle
from game.files.tables import read_table
from game.files.text import BadFile, read_text

RECORD = "released.txt"
_NOTES = ("", "note", "notes")
#: How spreadsheets write 3, 0.5 and $2 again: 3.0, 0,50, $2.00, 2,00 $ and 2.
_NUMBER = re.compile(r"\$? ?\+?(-?[0-9]{1,9})(?:[.,]([0-9]{1,2}))? ?\$?")
_TRUTHS = {"true": "1", "yes": "1", "false": "0", "no": "0"}


def edited(game_id: str, sources: Sources) -> dict[str, str]:
    """Those of `sources` that no release, this one included, has shipped under their names."""
    return {
        name: text
        for name, text in sources.items()
        if text != shipped_tables(game_id).get(name)
        and (line := record_line(name, text)) not in recorded(game_id)
        and line not in shipped_lines(game_id)
    }


def renewed(setup: Setup) -> Setup:
    """For a new match like this one: today's files, and the player's edits over them."""
    spec = setup.spec
    own = edited(spec.id, setup.sources)
    sources = dict(spec.read_sources(setup.players, setup.options))
    if not all(map(is_table, own)):
        # An edited map fits only the pictures and pieces that it was drawn with.
        sources = {name: text for name, text in sources.items() if is_table(name)}
        sources |= {name: text for name, text in setup.sources.items() if not is_table(name)}
    return spec.prepare(setup.players, setup.options, sources | own)


def is_table(name: str) -> bool:
    return name.endswith(".csv")


@cache
def recorded(game_id: str) -> frozenset[str]:
    return frozenset(read_text(asset(game_id, RECORD)).splitlines())


def released_names(game_id: str) -> set[str]:
    return {line.split()[0] for line in recorded(game_id)}


@cache
def shipped_lines(game_id: str) -> frozenset[str]:
    files = set(shipped_tables(game_id).items())
    for path in entries_of(shipped_map(game_id, "")):
        if path.suffix == ".tmx":
            files.update(shipped_bundle(game_id, path.name).items())
    return frozenset(record_line(name, text) for name, text in files)


@lru_cache(maxsize=128)
def record_line(name: str, text: str) -> str:
    """The released digests cannot be made again, so what goes into one must never change."""
    return f"{name} {_digest(_cells(name, text) if is_table(name) else text)}"


def is_verbatim(game_id: str, name: str, text: str) -> bool:
    return f"{name} {_digest(text)} verbatim" in recorded(game_id)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def _cells(name: str, text: str) -> str:
    """The same for every way in which a spreadsheet may save one table."""
    try:
        rows = read_table({name: text}, name, "origin")
    except BadFile:
        return text
    cells = [
        {
            column: _plain(cell)
            for column, cell in row.cells.items()
            if cell and column not in _NOTES
        }
        for row in rows
    ]
    return json.dumps(cells, sort_keys=True)


def _plain(cell: str) -> str:
    number = _NUMBER.fullmatch(_TRUTHS.get(cell.lower(), cell))
    if number is None:
        return cell
    whole, fraction = number.groups("")
    return f"{whole}.{fraction.rstrip('0')}"
