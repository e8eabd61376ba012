"""Every shipped row has a picture of its own, and every sheet is whole and comes from a model."""

import csv
import io
import random
from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice

import pygame
import pytest
from PIL import Image

from game.files.folders import asset, entries_of, shipped_tables
from game.files.player_content import prepare_own
from game.files.player_content_tables import read_player_tables
from game.files.row_pictures import pictured_rows
from game.files.sheets import folder_path, picture_name, sheet_path, sheets_in
from game.games import find_spec
from game.match.match import Match
from game.match.seats import make_seats
from tests.support.driver import STILL, Driver
from tests.support.fuzzing import playing, show_all, show_books
from tests.support.games import GAMES, random_move, samples
from tools.studio.render import model_folders, sheets_of
from tools.studio.sheets import digest_of, takes_of

PLACES = (*GAMES, "app")


def with_pictures(game, pictures):
    """The shipped tables, whose rows name in turn the `pictures` of their folder."""
    spec, tables = find_spec(game), dict(shipped_tables(game))
    columns = {(row.file, at.column): at.folder for at, row in pictured_rows(spec, tables)}
    for (table, column), folder in columns.items():
        names = cycle(pictures(f"{game}/{folder}"))
        rows = [row | {column: next(names)} for row in csv.DictReader(io.StringIO(tables[table]))]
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
    for name, text in with_pictures(game, lambda _: ["../No such thing"]).items():
        (tmp_path / name).write_text(text, "utf-8")
    tables = read_player_tables(spec, tmp_path)
    assert "there is no picture '../No such thing'" in tables.remarks[0]
    driver, setup = Driver(audited=False), prepare_own(spec, 3, {}, tables.sound())
    show_all(driver, next(islice(playing(setup, 1, bot_moves=0), 30, None)))
    show_books(driver)


def misfits(folder):
    """A sheet with each set of clips, the plain ones, and what is no sheet."""
    sheets = sheets_in(folder)
    kinds = {frozenset(sheet.clips): name for name, sheet in sheets.items()}
    plain = (name for name in sheets if name.startswith("any_"))
    return [*kinds.values(), *plain, "7", "road", "../land/road", ""]


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_rows_with_pictures_of_the_wrong_kind_draw_in_every_animation(game):
    spec, rng, seen = find_spec(game), random.Random(3), set()
    setup = prepare_own(spec, spec.default_players, {}, with_pictures(game, misfits))
    match = Match.start(setup, make_seats([None, *["random"] * (setup.players - 1)], 3), 3)
    moving = replace(STILL, speed="normal", reduced_motion=False)
    driver = Driver.showing(match, settings=moving, audited=False)
    driver.table.replaying = True
    driver.frame()
    while match.state.to_act() is not None:
        move, events = random_move(match.state, rng), []
        match.state.clone().apply(move, events)
        fresh = {type(event) for event in events} - seen
        seen |= fresh
        driver.table.play([move])
        while driver.table.animating:
            driver.table.update(0.3 if fresh else 5)
            if fresh:
                driver.stage.draw()
    show_books(driver)

    assert len(seen) > 8


def all_shown(driver, state, seat):
    """The table's pixels, and the words and pixels of each tip."""
    driver.session.show_match(Match(state, make_seats([None] * state.players, 0), 0), None, seat)
    driver.wait_for_turn()
    driver.frame()
    canvas = driver.stage.canvas
    shown = [pygame.image.tobytes(canvas.surface, "RGB")]
    for tip in filter(None, [each.tip() for each in canvas.targets if each.tip]):
        shown += [tip.title, *(getattr(line, "text", line) for line in tip.lines)]
        if tip.picture is not None:
            shown.append(pygame.image.tobytes(canvas.picture(tip.picture_size, tip.picture), "RGB"))
    return list(map(hash, shown))


@pytest.mark.parametrize("game", GAMES)
def test_no_picture_tells_what_the_seat_may_not_see(game, monkeypatch):
    driver = Driver(audited=False)
    # A map's tips wait for the pointer to rest.
    monkeypatch.setattr(type(driver.stage), "lingering", True)
    states = samples(game, find_spec(game).default_players, {}, seed=7, count=6)[:-1]
    for state in states[len(states) // 2 :: 4]:
        seat = state.to_act()
        twin = state.redeal(seat, 1)
        assert all_shown(driver, state, seat) == all_shown(driver, twin, seat)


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
