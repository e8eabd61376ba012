"""What the Founders table does beyond the shared click test."""

import random
from dataclasses import replace

import pygame
import pytest

from game.games.founders.table import sheets
from game.match.match import Match
from game.match.seats import make_seats
from game.ui.table.curtain import Curtain
from game.ui.targets import TipLine
from tests.games.founders.staging import A, B, C, Stage, move, street, two_cloths
from tests.support.driver import STILL, Driver
from tests.support.games import random_move

MOVING = replace(STILL, speed="normal", reduced_motion=False)


def seated(stage, **looks):
    levels = [None, *["random"] * (stage.state.players - 1)]
    driver = Driver.showing(Match(stage.state, make_seats(levels, 0), 0), **looks)
    driver.frame()
    return driver


def tip_of(driver, name):
    driver.hover(name)
    lines = driver.stage.find(name).tip().lines
    return [line.text if isinstance(line, TipLine) else line for line in lines]


def texts(driver):
    driver.frame()
    return [each.text for each in driver.stage.canvas.audit.texts]


def ghost_at(driver, cell):
    placing = driver.table.held_piece
    return placing.cells_of(placing.at(cell))


def placing_machinery():
    """A's knowledge and B's metal lie on the street, and the Observatory lacks only machinery."""
    stage = street(metal=B)
    stage.put("knowledge", 2, 1)
    stage.put("metal", 2, 3, access=[A])
    stage.building("observatory", 4, 9, filled={"crops": C})
    return stage.ask("place_advanced", A, "machinery", 0)


def test_each_tile_that_could_deliver_shows_what_it_brings_and_a_click_picks_it():
    driver = seated(two_cloths().road(A, 8, 4))
    _, rival, *_ = driver.table.names

    assert {"+6", "+2", "+8"} <= set(texts(driver))
    assert f"It pays 4 points for the machinery of {rival}." in tip_of(driver, "cell:6,4")

    driver.click("cell:10,4")

    assert driver.match.state.points == [8, 0, 0, 1]


def test_a_click_builds_the_piece_where_its_ghost_lay():
    driver = seated(placing_machinery())
    ghost = ghost_at(driver, (4, 5))

    driver.click("cell:4,5")

    assert (4, 5) in ghost
    assert {tuple(cell) for cell in driver.table.view["tiles"][-1]["cells"]} == set(ghost)


@pytest.mark.parametrize("how", ["key", "right button", "button"])
def test_the_piece_turns(how):
    driver = seated(placing_machinery())
    driver.hover("cell:4,5")
    before = ghost_at(driver, (4, 5))

    if how == "key":
        driver.key(pygame.K_r)
    elif how == "button":
        driver.click("turn_piece")
    else:
        driver.click_at(driver.point_of("cell:4,5"), button=3)

    assert ghost_at(driver, (4, 5)) != before
    assert not driver.match.moves


def test_the_preview_gives_the_price_and_the_points_that_the_click_brings():
    driver = seated(placing_machinery())

    lines = tip_of(driver, "cell:4,5")
    driver.click("cell:4,5")

    assert lines == [
        "Costs 4 coins.",
        "Machinery goes to the Observatory for 6.",
        "You: +6 points and +1 income",
        f"{driver.table.names[B]}: +2 points",
        "Completes the Observatory.",
    ]
    assert driver.match.state.points == [6, 2, 0]


@pytest.mark.parametrize(("cell", "rule"), [("17,5", "FG-28"), ("3,5", "FG-1")])
def test_a_wrong_cell_names_the_rule_that_refuses_it(cell, rule):
    driver = seated(placing_machinery())

    driver.click(f"cell:{cell}")

    assert driver.table.refusal.rule == rule
    assert not driver.match.moves


def test_the_draft_shows_a_forbidden_resource_and_says_why_not():
    driver = Driver.at_table("founders", ["random", None], options={"races": ["orchid", "human"]})

    driver.click("resource:wood")

    assert driver.table.refusal.text == "One seat may not control wood and population."


def test_the_tree_shows_every_resource_and_what_the_viewer_lacks():
    driver = seated(placing_machinery().turn())

    driver.click(sheets.TREE)

    assert {each.name for each in driver.table.content.resources} <= set(texts(driver))
    assert tip_of(driver, "build:books")[:2] == [
        "Needs crops: you lack it.",
        "Needs knowledge: you have it.",
    ]


def test_a_prestige_building_has_its_whole_name_when_pointed_at_or_zoomed_in_on():
    stage = Stage()
    stage.building("university", 9, 3)
    stage.building("great_oak", 4, 3)
    stage.propose("salt_barrel", None, None)
    driver = seated(stage.turn())
    assert "University" not in texts(driver)

    driver.post(pygame.MOUSEMOTION, pos=driver.point_of("cell:9,3"))
    assert "University" in texts(driver)

    driver.post(pygame.MOUSEWHEEL, y=1)
    assert {"University", "Temple of the Great Oak"} <= set(texts(driver))
    assert not driver.faults


def test_all_ballots_can_be_read_before_a_tie_is_broken():
    stage = Stage()
    stage.propose("salt_barrel", "university", "long_quay")
    stage.spend_cards(B, "recruit", "trade").play("play call_to_vote", "coin", "coin")
    driver = seated(stage.vote("salt_barrel").vote("university"), settings=MOVING)

    driver.table.play([move("vote long_quay")])
    tenths = 0
    while driver.table.animating:
        driver.table.update(0.1)
        tenths += sum(map(bool, driver.table.ballots.values())) == 3

    assert driver.match.state.stack[-1].kind == "break_tie"
    assert tenths >= 10


@pytest.mark.parametrize(
    "levels", [[None, None], [None, None, None], [None, "random", None, "random"]]
)
def test_people_who_share_a_screen_get_a_curtain_before_every_secret(levels):
    driver, rng = Driver.at_table("founders", levels, 2, audited=False), random.Random(2)
    table, behind_curtain, open_choices = driver.table, None, 0
    while driver.match.state.turn < 24:
        viewer = table.seat
        driver.session.update(0.3)
        if isinstance(driver.stage.top, Curtain):
            behind_curtain = driver.stage.top.seat
            driver.click("confirm")
        elif table.seat != viewer:
            behind_curtain = None
        if table.my_turn:
            played = table.view["seats"][table.seat]["played"]
            secret = table.step_kind == "turn" or table.known.in_secret_choice()
            if secret or any(not card["face_up"] for card in played):
                assert behind_curtain == table.seat
            open_choices += behind_curtain is None
            table.play([random_move(driver.match.state, rng)])

    assert open_choices > 0
