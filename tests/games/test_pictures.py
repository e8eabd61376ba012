"""Every shipped row has a picture of its own, and every sheet is whole and comes from a model."""

import csv
import io
from collections import defaultdict
from itertools import islice

import pytest
from PIL import Image

from game.files.folders import asset, entries_of, shipped_tables
from game.files.player_content import prepare_own
from game.files.player_content_tables import read_player_tables
from game.files.row_pictures import pictured_rows
from game.files.sheets import folder_path, picture_name, sheet_path, sheets_in
from game.games import find_spec
from tests.support.driver import Driver
from tests.support.fuzzing import playing, show_all, show_books
from tests.support.games import GAMES
from tools.studio.render import model_folders, sheets_of
from tools.studio.sheets import digest_of, takes_of

PLACES = (*GAMES, "app")


def with_pictures(game, picture):
    """The shipped tables, with every row naming this picture."""
    spec, tables = find_spec(game), dict(shipped_tables(game))
    for table, column in {(row.file, at.column) for at, row in pictured_rows(spec, tables)}:
        rows = [row | {column: picture} for row in csv.DictReader(io.StringIO(tables[table]))]
        writer = csv.DictWriter(text := io.StringIO(), rows[0])
        writer.writeheader()
        writer.writerows(rows)
        tables[table] = text.getvalue()
    return tables


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_row_has_a_picture_and_no_two_names_share_one(game):
    names = defaultdict(set)
    for where, row in pictured_rows(find_spec(game), shipped_tables(game)):
        sheets, subject = sheets_in(f"{game}/{where.folder}"), row.text(where.subject)
        assert row.text(where.column) in sheets, subject
        # An older save's row has no such column, and finds its picture by its name or id.
        assert row.text(where.column) in (picture_name(subject), row.text("id").lower()), subject
        names[sheets[row.text(where.column)].digest].add(subject)
    assert len(names) > 50
    assert [each for each in names.values() if len(each) > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_picture_is_remarked_on_and_its_row_still_draws(game, tmp_path):
    spec = find_spec(game)
    for name, text in with_pictures(game, "../No such thing").items():
        (tmp_path / name).write_text(text, "utf-8")
    tables = read_player_tables(spec, tmp_path)
    assert "there is no picture '../No such thing'" in tables.remarks[0]
    driver, setup = Driver(audited=False), prepare_own(spec, 3, {}, tables.sound())
    show_all(driver, next(islice(playing(setup, 1, bot_moves=0), 30, None)))
    show_books(driver)


def test_a_file_that_only_a_note_mentions_is_not_searched_for_pictures(tmp_path):
    header, first, *others = shipped_tables("settlers")["common.csv"].splitlines()
    lines = f"{header},notes", f"{first},see ideas.csv", *others
    (tmp_path / "common.csv").write_text("\n".join(lines), "utf-8")
    (tmp_path / "ideas.csv").write_text("idea,why\nmore farms,hunger\n", "utf-8")

    tables = read_player_tables(find_spec("settlers"), tmp_path)

    assert (tables.fault, tables.remarks) == (None, ())


@pytest.mark.parametrize("place", PLACES)
def test_each_sheet_has_a_model_and_holds_all_its_frames(place):
    folders = [f"{place}/{path.name}" for path in entries_of(asset(place, "sprites"))]
    assert folders == model_folders(place) != []
    for folder in folders:
        files = {path.stem for path in folder_path(folder).glob("*.webp")}
        assert files == sheets_in(folder).keys() == sheets_of(folder).keys()
        for name, sheet in sheets_in(folder).items():
            with Image.open(sheet_path(f"{folder}/{name}")) as image:
                for x, y, width, height, *_ in (f for c in sheet.clips.values() for f in c.frames):
                    assert x + width <= image.width and y + sheet.tinted + height <= image.height


@pytest.mark.soak
@pytest.mark.parametrize("place", PLACES)
def test_the_sheets_are_rendered_from_todays_models(place):
    stale = [
        f"{folder}/{name}"
        for folder in model_folders(place)
        for name, sheet in sheets_of(folder).items()
        if digest_of(sheet, takes_of(sheet)) != sheets_in(folder)[name].digest
    ]
    assert stale == []
