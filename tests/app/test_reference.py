"""Searching the rulebook and the compendium, by keyboard."""

from dataclasses import replace

import pygame
import pytest

from game.app.screens.compendium import CompendiumScreen
from game.app.screens.rulebook import Rulebook
from game.games import find_spec
from game.match.match import Match
from game.match.seats import make_seats
from game.ui.search import Query
from tests.support.driver import STILL, Driver


def reading(game, **looks):
    driver = Driver(**looks)
    driver.session.open_rules(find_spec(game))
    return driver


def type_in(driver, text):
    """As SDL sends it: the key, then its letter."""
    for letter in text:
        driver.key(ord(letter.lower()))
        driver.post(pygame.TEXTINPUT, text=letter)
    driver.frame()


def press(driver, name):
    """Reaches a button by Tab alone."""
    for _ in range(60):
        driver.key(pygame.K_TAB)
        if driver.stage.canvas.hovered == name:
            driver.key(pygame.K_RETURN)
            driver.frame()
            return
    raise AssertionError(f"Tab never reaches {name}")


def on_screen(driver):
    return " ".join(text.text for text in driver.stage.canvas.audit.texts)


def lit_pixels(driver):
    page = driver.stage.canvas.surface.subsurface(driver.stage.top.scroller.rect)
    return pygame.mask.from_threshold(page, (253, 170, 66), (8, 14, 20)).count()


@pytest.mark.parametrize("typed", ["FG-4", "fg4", "fg 4"])
def test_a_rule_id_jumps_to_that_rule_and_not_to_a_mention_or_a_longer_id(typed):
    driver = reading("founders")

    type_in(driver, typed)

    document = driver.stage.top.document
    assert document.matches[document.current].block.anchor == "FG-4"
    assert {m.block.text[slice(*m.spans[0])] for m in document.matches} == {"FG-4"}
    assert "FG-4 Connected." in on_screen(driver)


def test_a_phrase_is_lit_and_enter_steps_through_its_matches():
    driver = reading("armada")
    driver.frame()
    assert lit_pixels(driver) == 0

    type_in(driver, "Commercial level")
    document, first = driver.stage.top.document, driver.stage.top.document.current
    visited = []
    for _ in document.matches:
        driver.key(pygame.K_RETURN)
        driver.frame()
        visited.append(document.current)
        assert lit_pixels(driver) > 300

    assert sorted(visited) == list(range(len(document.matches))) != [0]
    assert document.current == first
    assert not driver.faults


def test_words_that_are_no_phrase_find_the_rule_that_has_them_all():
    driver = reading("settlers")

    type_in(driver, "gold replaces changed")

    assert [match.block.anchor for match in driver.stage.top.document.matches] == ["IS-4"]


@pytest.mark.parametrize("typed", ["(", "a*[", "\\", "W" * 200, "ß\u0130", "🎲"])
def test_odd_searches_are_only_text(typed):
    driver = reading("edge", settings=replace(STILL, text_size="largest"))
    driver.post(pygame.TEXTINPUT, text=typed)
    driver.click("tab:compendium")
    driver.post(pygame.TEXTINPUT, text=typed)
    driver.frame()

    assert driver.stage.top.search.text == typed[:40]
    assert Query(typed).phrase_in(f"so {typed}") == [(3, 3 + len(typed))]
    assert not driver.faults


def test_escape_clears_the_search_and_then_closes_the_book():
    driver = reading("edge")
    type_in(driver, "cube")

    driver.key(pygame.K_ESCAPE)
    assert not driver.stage.top.document.matches
    driver.key(pygame.K_ESCAPE)

    assert len(driver.stage.scenes) == 1


def test_the_compendium_is_searched_filtered_and_left_for_a_rule_by_keyboard():
    driver = reading("armada")
    press(driver, "tab:compendium")
    page = driver.stage.top

    type_in(driver, "aqueduct")
    assert [entry.name for entry in page.grid.entries] == ["Baths", "Aqueduct"]
    assert page.chosen.name == "Aqueduct"
    driver.key(pygame.K_LEFT)
    driver.frame()
    assert "Makes Aqueduct free." in on_screen(driver)

    driver.key(pygame.K_ESCAPE)
    press(driver, "only:recalled")
    assert [entry.name for entry in page.grid.entries] == ["Siracusa A", "Siracusa B"]
    press(driver, "only:ours")
    driver.key(pygame.K_DOWN)
    assert page.chosen.name == "Dockyard 3"
    driver.key(pygame.K_END)
    assert page.chosen.name == "Dockyard 8"

    press(driver, "rule")
    assert isinstance(driver.stage.top, Rulebook)
    assert "AR-20 Naval construction." in on_screen(driver)
    assert not driver.faults


def test_a_search_with_no_match_says_so():
    driver = reading("founders")
    driver.click("tab:compendium")

    type_in(driver, "zebra")
    for key in (pygame.K_DOWN, pygame.K_RETURN, pygame.K_PAGEDOWN):
        driver.key(key)
    titles = [category.title for category in driver.stage.top.grid.categories]
    driver.click(f"chapter:{titles.index('Races')}")
    driver.frame()

    assert "Nothing here matches." in on_screen(driver)
    assert not driver.faults


def test_at_a_table_the_books_show_the_matchs_own_content():
    spec = find_spec("armada")
    sources = dict(spec.prepare(3, {}).sources)
    edited = "deep_pit,Deep Pit,1,brown,base,3,$2,,make(O/C),,D"
    sources["cards.csv"] = sources["cards.csv"].replace(
        "clay_pit,Clay Pit,1,brown,base,3,$1,,make(O/C),clay_pit,P", edited
    )
    seats = make_seats([None, "random", "random"], 1)
    driver = Driver.showing(Match.start(spec.prepare(3, {}, sources), seats, 1))

    driver.key(pygame.K_F1)
    driver.click(f"chapter:{driver.stage.top.document.chapters.index('Actions')}")
    driver.click("tab:compendium")
    type_in(driver, "deep pit")

    assert isinstance(driver.stage.top, CompendiumScreen)
    assert "It costs 2 coins." in on_screen(driver)
    assert driver.stage.top.chosen.origin == "D"
    assert not driver.faults


def test_a_word_that_only_the_compendium_has_leads_there():
    driver = reading("cloudspire")
    type_in(driver, "sulking")
    assert driver.stage.top._found_overleaf

    driver.key(pygame.K_RETURN)

    assert driver.stage.top.chosen.name == "Sulking"
