"""What can be read at the table: whole effects, the key, and the guilds' colours."""

from dataclasses import replace

import pygame
import pytest

from game.engine.moves import Move
from game.games.edge.options import LOCATIONS
from game.games.edge.rules.grammar import compile_power
from game.games.edge.table.art import glyphs, pieces
from game.games.edge.table.compendium import make_compendium
from game.games.edge.table.key import KEY, MEANINGS
from game.games.edge.text.brief import wordings_of
from game.ui.audit import contrast
from tests.games.edge.staging import SPEC, Game
from tests.support.crowds import look_over, seat_at
from tests.support.driver import STILL, Driver
from tests.support.games import decisions


def cities_of(size):
    return [list(LOCATIONS)[start : start + size] for start in range(0, len(LOCATIONS), size)]


def seated(game, size=(1280, 720), settings=STILL):
    driver = Driver(size, settings)
    seat_at(driver, game.state)
    return driver


def texts(driver):
    return " ".join(text.text for text in driver.stage.canvas.audit.texts)


def staged(city, in_hand):
    """Each contact is on a card, in the hand or else the Street."""
    game = Game(*city, players=4)
    slips = [game.content.locations[each].advancements[0].id for each in city]
    for slip in slips[:in_hand]:
        game.hand(slip)
    for space, slip in enumerate(slips[in_hand:], 1):
        game.street(space, slip)
    return game.idle().act() if not in_hand else game.act()


@pytest.mark.parametrize("city", cities_of(10), ids=lambda city: city[0])
def test_no_effect_is_cut_in_the_smallest_window(city):
    driver = seated(staged(city, 7))
    canvas = driver.stage.canvas

    for slip in driver.table.content.slips.values():
        face = replace(driver.table.face(0), slips=(slip, None, None))
        with canvas.layer():
            face.city(canvas, pygame.FRect(300, 300, 104, 168))
        with canvas.layer():
            face.blight(canvas, pygame.FRect(300, 300, 92, 200))
        with canvas.layer():
            face.plate(canvas, canvas.places["plate:0"])

    assert not driver.faults | driver.obscured
    assert not canvas.audit.obscured


@pytest.mark.parametrize("city", cities_of(5), ids=lambda city: city[0])
def test_a_roomy_window_has_every_location_and_contact_in_words(city):
    driver = seated(staged(city, 0), (1920, 1080))
    shown = texts(driver).lower()

    for location in map(driver.table.content.locations.get, city):
        assert any(each.lower() in shown for each in wordings_of(location.ability, "here"))
        told = {*wordings_of(location.contact, "here"), *wordings_of(location.contact, "there")}
        on_card = wordings_of(location.contact, "there")
        assert sum(shown.count(each.lower()) for each in told) >= 2, location.id
        assert any(each.lower() in shown for each in on_card), location.id
    assert not driver.faults | driver.obscured


@pytest.mark.parametrize(
    ("location", "words"),
    [
        ("citywatch", "Send 1 or 2"),
        ("almshouse", "Send 1, +1 Goodwill; or send 2"),
        ("militia", "+1 Strength or Goodwill per Citizen in your hand"),
        ("library", "Pay 4/10/15 Coins, +2/4/6 Reputation"),
        ("university", "Send 1; or pay 4 Coins −1 per Agent, train 1; or both"),
        ("observatory", "Send 1, +1 Goodwill; or remove/move 2 cubes, +2 Goodwill"),
    ],
)
def test_the_shortest_words_keep_every_option(location, words):
    assert wordings_of(Game().content.locations[location].contact, "there")[-1] == words


def test_an_own_effect_too_long_for_its_place_is_reported():
    driver = seated(Game().idle().act())
    text = " | ".join(["coin(10); inf(10); gw(10); rep(10); str(10)"] * 4)
    power, canvas = compile_power("a", "A", text, "contact"), driver.stage.canvas

    glyphs.draw_effect(canvas, pygame.FRect(0, 0, 96, 28), power.ability)

    assert canvas.audit.obscured[0].startswith("cut effect")
    assert "…" in texts(driver)


def test_the_key_opens_by_its_button_and_by_k_with_the_icons_in_play():
    driver = seated(Game("observatory").idle().act())

    driver.click(KEY)
    driver.frame()
    assert "Remove cubes" in texts(driver)
    assert "Waive a fee" not in texts(driver)
    driver.key(pygame.K_k)

    assert not driver.table.sheet
    assert not driver.faults
    assert MEANINGS.keys() == pieces.WORD_ICONS.keys()


def test_the_white_guild_is_white_at_set_up_and_at_the_table():
    table = seated(Game(players=4).idle().act()).table
    guilds = make_compendium(SPEC.prepare(4, {})).categories[3].entries

    assert [each.colour for each in guilds] == list(table.seat_colours)
    assert contrast(pygame.Color(table.seat_colours[2]), pygame.Color(pieces.NEUTRAL)) > 7


def test_a_larger_hand_may_be_taken_for_good():
    game = Game()
    game.post("millhollow", 2)
    driver = seated(game.begin())

    driver.click("always")
    driver.play(Move("option", (0,)))

    assert driver.stage.settings.answers == {"edge.larger_hand": "take"}


def test_a_patrician_is_not_asked_about_once_answered_for_good():
    game = Game().idle()
    card = game.hand("patrician")
    driver = seated(game.act(), settings=replace(STILL, answers={"edge.patrician": "inf"}))

    driver.play(Move("use", (card, "top")))
    driver.wait_for_turn()

    assert driver.match.state.guilds[0].influence == 5


@pytest.mark.parametrize("seat", range(3))
def test_hints_leave_your_own_panel_in_view_at_three_seats(seat):
    states = decisions("edge", 3, {}, 2)
    state = next(each for each in states if each.stack[-1][:2] == ("action", seat))
    driver = Driver()

    assert "hints" in list(look_over(driver, state, 0))
    assert not driver.obscured


def test_the_menu_of_a_location_at_the_left_keeps_off_the_seats():
    game = Game("deephollow").idle()
    game.post("deephollow", 2)
    driver = seated(game.act().play("ability", "deephollow"))

    assert driver.stage.canvas.places["choices"].collidelist(driver.table.layout.seats) < 0
