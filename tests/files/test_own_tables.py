"""The player's own tables, however a spreadsheet saves them."""

import csv
import os
import re

import pytest

from game.files.exporting import NOTE, export_tables
from game.files.folders import shipped_tables
from game.files.own import Marks, marks_of, prepare_own
from game.files.own_tables import read_own_tables
from game.files.tables import LARGEST_TABLE, read_table
from game.games import find_spec
from tests.support.editing import edit_file, exported, rows_of, text_of
from tests.support.games import GAMES

TRUTHS = {"yes": "TRUE", "no": "FALSE"}


def own_tables(game):
    return read_own_tables(find_spec(game), exported(game) / "tables")


def setup_of(game):
    spec = find_spec(game)
    return prepare_own(spec, spec.default_players, {}, own_tables(game).sound())


def as_a_spreadsheet_saves(text):
    header, *rows = rows_of(text)

    def cell(name, text):
        if name == "wonder_fleet":
            return "TRUE" if text == "1" else "FALSE"
        text = re.sub(r"^\$(\d)$", "\\1,00\u00a0$", TRUTHS.get(text, text))
        text = re.sub(r"^(-?\d+)\.(\d+)$", r"\1,\2", text)
        return f"'{text}" if text.startswith(("#", "-")) else text

    title = [['My "better" cards;\nsecond try'], []]
    body = [[*map(cell, header, row), "é"] for row in rows]
    rows = [*title, [*map(str.upper, header), "Notes"], *body, [""] * len(header)]
    text = "sep=;\n" + text_of(rows, delimiter=";", quoting=csv.QUOTE_ALL)
    return text.replace("\n", "\r\n").encode("cp1252")


@pytest.mark.parametrize("game", GAMES)
def test_exported_tables_are_the_shipped_ones_and_a_spreadsheet_does_not_change_them(game):
    clean = setup_of(game)
    assert marks_of(clean) == Marks()
    folder = exported(game) / "tables"
    for name, text in shipped_tables(game).items():
        (folder / name).unlink()
        (folder / name.upper()).write_bytes(as_a_spreadsheet_saves(text))

    saved = setup_of(game)

    assert marks_of(saved).tables is not None
    assert saved.spec.start(saved, 3).view(0) == clean.spec.start(clean, 3).view(0)
    assert "<table>" in (folder / NOTE).read_text("utf-8")


def test_exporting_again_keeps_edits_and_restores_what_was_deleted():
    folder = exported("edge") / "tables"
    edit_file(folder / "guilds.csv", "Gilded", "Golden")
    (folder / "sets.csv").unlink()

    assert export_tables(find_spec("edge"), folder) == (1, 6)
    assert setup_of("edge").content.banners[0].name == "The Golden Leaves"


def test_a_faction_may_bring_a_deck_file_of_its_own():
    folder = exported("settlers") / "tables"
    edit_file(folder / "factions.csv", "romans.csv", "Legion.csv")
    (folder / "legion.csv").write_text(
        shipped_tables("settlers")["romans.csv"].replace("Sculptor", "Mason")
    )

    assert setup_of("settlers").content.factions["ROM"].cards[0].name == "Mason's Workshop"
    assert own_tables("settlers").remarks == ()


def test_edits_that_are_not_read_are_pointed_out():
    folder = exported("armada") / "tables"
    for name in ("Cards.xlsx", "wonders.ods", "islands (1).csv", "~$cards.xlsx", "._cards.csv"):
        (folder / name).write_bytes(b"PK\x03\x04")
    os.utime(folder / "cards.csv", (1, 1))
    os.utime(folder / "wonders.ods", (1, 1))

    tables = own_tables("armada")

    assert tables.fault is None
    assert tables.remarks == (
        "Cards.xlsx is not read: save it as CSV, under the name cards.csv.",
        "islands (1).csv is not read: no table of this game has that name.",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("base,3 5,", "base,03-May,", "row 3, column copies: .* took it for a date"),
        ("Clay Pit", "#NAME?", "row 2, column name: .* took it for a formula"),
        ("make(O/C)", "=make(O/C)", "row 2, column effect: .* took it for a formula"),
        ("Clay Pit", '"Clay" Pit', "row 2: .* a quotation mark is out of place"),
        ("Clay Pit", " " * LARGEST_TABLE, "the file is larger than the limit of 1 MB"),
        ("\ufeffid", "PK\x03\x04", ".* save a spreadsheet's workbook as CSV"),
    ],
    ids=range(6),
)
def test_what_a_spreadsheet_spoiled_is_named(old, new, message):
    edit_file(exported("armada") / "tables" / "cards.csv", old, new)

    assert re.search(rf"cards\.csv: {message}", str(own_tables("armada").fault))


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    text = 'sep=|\n"A title\nin two lines"\nid|name\n\na|="3 5"\nID|Name\nb|B\n'

    rows = read_table({"t.csv": text}, "t.csv", "id name")

    assert [(row.line, row.text("name")) for row in rows] == [(4, "3 5"), (6, "B")]
