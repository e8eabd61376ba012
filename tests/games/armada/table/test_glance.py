"""What the table tells without a click: production, science, far cities, the log and the end."""

from dataclasses import replace

import pytest

from game.engine.moves import Move
from game.games import new_game
from game.games.armada.table.summaries import production_of
from game.match.match import Match
from game.match.seats import make_seats
from game.ui.table.log_entries import entries_of
from tests.games.armada.profile import copy_of_a_leader
from tests.games.armada.staging import Game, play_out
from tests.games.armada.table.test_scene import seated, texts, tip_of
from tests.support.crowds import seat_at
from tests.support.driver import STILL, Driver


def test_production_counts_sure_units_apart_from_choices():
    game = Game().give(0, "sawmill", "clay_pit", "caravansery", makes="WG")

    counts, choices = production_of(game.state.view(0)["cities"][0]["sources"])

    assert counts == {"W": 3, "S": 0, "O": 0, "C": 0, "G": 1, "P": 0, "L": 0}
    assert choices == ["OC", "WSOC"]
    assert "You make no papyrus or cloth." in tip_of(seated(game), "production")


def test_a_rivals_science_is_told_with_its_wild_symbol_placed():
    game = Game().give(1, "apothecary", "workshop", "scientists_guild")

    assert (
        "Science: 1 compass, 1 gear and 1 tablet, for 10 points. "
        "That counts 1 wild symbol, placed for the best."
    ) in tip_of(seated(game), "seat:1")


def test_the_stakes_of_a_conflict_tell_of_tomyris():
    driver = seated(Game(leaders=True).give(1, "tomyris"))

    told = ["defeat token to the victor" in " ".join(tip_of(driver, f"front:{n}")) for n in (1, 2)]

    assert told == [True, False]


@pytest.mark.parametrize(("size", "shown"), [((1280, 720), False), ((1920, 1080), True)])
def test_a_roomy_window_shows_the_cities_beyond_the_neighbours(size, shown):
    driver = seated(Game(5).give(2, "baths").give(3, "altar"), size=size)
    driver.frame()

    assert [bool(driver.stage.find(n)) for n in ("built:2:baths", "built:3:altar")] == [shown] * 2


def test_a_sheet_leaves_the_inspector_its_column():
    driver = seated(Game())
    driver.click("seat:1")
    driver.hover("points:science")

    (inspector,) = driver.table.inspector.rects
    assert inspector.right < driver.stage.canvas.places["sheet:title"].left - 18


def test_each_seats_turn_is_one_line_with_its_ship_and_its_coins():
    game = Game().give(0, makes="C").deal(0, "altar")
    match = Match(game.state, make_seats([None] * 3, 0), 0)
    for action in ("build blue", "sell stay", "sell stay"):
        match.play(Move("pick", ("altar",)))
        match.play(next(m for m in match.state.legal_moves() if str(m).startswith(action)))

    entries = entries_of(match.log_for(0))

    assert [(entry.seat, len(entry.lines)) for entry in entries] == [(0, 2), (1, 2), (2, 2)]
    assert entries[0].text.endswith("built Altar; sailed the blue ship to space 1.")
    assert entries[1].text.endswith("sold a card.")


def test_a_sold_leader_is_called_one_and_the_draft_is_named():
    state = new_game("armada", 3, 0, leaders=True)
    assert state.progress() == "Leader draft"
    while state.phase != "cards":
        moves = state.legal_moves()
        state.apply(next((move for move in moves if move.kind == "sell"), moves[0]))
    driver = Driver()
    seat_at(driver, state)

    assert state.progress() == "Age I"
    assert texts(driver).count("Sold a leader") == 3


def test_coin_losses_can_be_paid_for_good():
    game = Game(cities=True).turn(None, "hideout build stay")
    driver = seated(game)
    driver.click("always")
    driver.click("lose:1")

    assert driver.stage.settings.answers == {"armada.coin_loss": "pay"}
    assert not driver.faults


def test_a_copied_leader_is_seen_to_arrive():
    driver = Driver(settings=replace(STILL, speed="normal", reduced_motion=False))
    seat_at(driver, copy_of_a_leader())
    seat, move = driver.table.seat, driver.match.state.legal_moves()[0]

    driver.play(move)
    driver.table.update(0.3)
    assert driver.table.animating
    driver.wait_for_turn(drawing=True)
    assert driver.table.view["cities"][seat]["copied_leaders"] == [move.args[0]]


def test_eight_seats_secrets_are_whole_with_the_largest_text():
    state = play_out(new_game("armada", 8, 0, teams=True, leaders=True, cities=True), 0)
    match = Match(state, make_seats([None, *["random"] * 7], 0), 0)
    driver = Driver.showing(match, settings=replace(STILL, text_size="largest"))
    driver.wait_for_turn()
    driver.click("sheet")

    assert not any(text.startswith("Kept hidden") for text in texts(driver))
    assert "kept " in tip_of(driver, "secrets:7")[0]
    assert not driver.faults
