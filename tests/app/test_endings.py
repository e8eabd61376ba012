"""The podium, the count that runs up, and the title's way into each game."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from game.app.screens.final_count import FinalCount
from game.app.screens.new_game import NewGame
from game.app.screens.podium import places_of, podium_order
from game.bots import make_bot
from game.games import GAME_NAMES, find_spec
from game.match.match import Match
from game.match.resigning import resign
from game.match.seats import make_seats
from tests.support.driver import STILL, Driver
from tests.support.games import GAMES
from tests.support.matches import write

LIVELY = replace(STILL, speed="normal", reduced_motion=False)


@cache
def finished(game, players, **options):
    match = Match.start(
        find_spec(game).prepare(players, options), make_seats([None] * players, 1), 1
    )
    bot = make_bot("random")
    while match.state.stack:
        match.play(bot.choose(match.state))
    return match


def ending(match, **looks):
    driver = Driver.showing(match, **looks)
    driver.session.open_final_count()
    sounds = []
    driver.stage.sound = sounds.append
    return driver, driver.stage.top, sounds


def words_on(driver):
    driver.frame()
    return [text.text for text in driver.stage.canvas.audit.texts]


def standing(*scores, pairs=False):
    def teammates(seat):
        return (seat, seat ^ 1) if pairs else (seat,)

    return SimpleNamespace(scores=lambda: scores, teammates=teammates)


@pytest.mark.parametrize(
    ("state", "winners", "last", "places"),
    [
        (standing(5, 9, 7), [1], [], [3, 1, 2]),
        (standing(9, 9, 2), [0, 1], [], [1, 1, 3]),
        (standing(9, 9, 2), [1], [], [2, 1, 3]),
        (standing(3, 9, 4, 4), [0], [], [1, 2, 3, 3]),
        (standing(4, 4, 8, 8, 6, 6, pairs=True), [2, 3], [], [3, 3, 1, 1, 2, 2]),
        (standing(9, 5, 2), [1], [0], [3, 1, 2]),
    ],
)
def test_places_follow_the_winners_and_then_the_scores(state, winners, last, places):
    assert places_of(state, winners, last) == places


def test_the_first_stands_in_the_middle():
    assert podium_order([3, 1, 2]) == [2, 1, 0]
    assert podium_order([1, 2, 3, 4, 5]) == [3, 1, 0, 2, 4]


def test_the_count_runs_up_tells_the_winner_only_at_its_end_and_comes_to_rest():
    match = finished("settlers", 2)
    driver, scene, sounds = ending(match, settings=LIVELY)
    assert scene.totals() == [0, 0]
    while scene.since < 0:
        assert not any("win" in each or each == "1st" for each in words_on(driver))
        scene.update(0.3)
    assert scene.totals() == list(match.state.scores())
    while scene.update(0.9):
        driver.stage.draw()
    assert "1st" in words_on(driver)
    assert sounds == ["point"] * (len(scene.rows) - 1) + ["win"]
    assert not driver.faults


def test_a_click_skips_to_the_rest():
    driver, scene, sounds = ending(finished("settlers", 2), settings=LIVELY)
    assert not scene.at_rest
    scene.on_click(None)
    assert scene.at_rest and sounds == ["win"]
    assert driver.stage.top is scene


@pytest.mark.parametrize("change", [{"speed": "instant"}, {"reduced_motion": True}])
def test_without_motion_it_is_at_rest_at_once(change):
    _, scene, _ = ending(finished("settlers", 2), settings=replace(LIVELY, **change))
    assert scene.at_rest and not scene.update(1)


def test_a_lost_solo_game_is_quiet_and_has_no_place():
    driver, scene, sounds = ending(finished("settlers", 1), settings=LIVELY)
    scene.on_click(None)
    assert sounds == ["lose"] and not scene.podium.festive
    assert "Not this time" in words_on(driver) and "1st" not in words_on(driver)


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_eight_seats_in_teams_fit_the_podium_and_the_sheet(text_size):
    match = finished("armada", 8, teams=True)
    driver, scene, _ = ending(match, settings=replace(STILL, text_size=text_size))
    assert words_on(driver).count("1st") == 2
    driver.click("sheet")
    assert {row.label for row in scene.rows} | {"Total"} <= set(words_on(driver))
    assert isinstance(driver.stage.top, FinalCount) and not driver.faults


@pytest.mark.parametrize("game", GAMES)
def test_each_games_ending_fits_at_the_largest_text_even_with_edited_tables(game):
    match = finished(game, 4)
    driver, scene, _ = ending(match, settings=replace(STILL, text_size="largest"))
    scene.edited = True
    assert "counted apart" in " ".join(words_on(driver))
    driver.click("sheet")
    assert "Points, turn by turn" in words_on(driver)
    assert not driver.faults


@pytest.mark.parametrize("game", GAMES)
def test_a_game_resigned_at_its_start_shows_the_podium(game, quintet_home):
    seats = make_seats([None, "easy", "easy"], 1)
    match, driver = Match.start(find_spec(game).prepare(3, {}), seats, 1), Driver()
    resign(match, 0)
    driver.session.show_title()
    driver.session.open_save(write(match, quintet_home / "saves" / "a.json"))
    assert {"You resigned", "Resigned", "1st"} <= set(words_on(driver))
    assert not driver.faults


@pytest.mark.parametrize("game", GAMES)
def test_each_world_of_the_title_bears_its_name_and_leads_to_its_game(game):
    driver = Driver()
    driver.session.show_title()
    assert GAME_NAMES[game] == find_spec(game).name in words_on(driver)
    driver.click(f"game:{game}")
    assert isinstance(driver.stage.top, NewGame) and driver.stage.top.plan.spec.id == game
    assert not driver.faults


def test_the_title_imports_no_game():
    script = (
        "import sys; from game.app import cli; cli.main(['--close-at-title']);"
        "assert 'game.app.screens.title' in sys.modules;"
        "assert not [name for name in sys.modules if name.startswith('game.games.')]"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
