"""The wonder rises, the town grows, the fleets meet, and players' rows find a picture."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.games.armada.rules.components import COLOURS, FLEETS
from game.games.armada.rules.events import NavalFought
from game.games.armada.table import battle_animation
from game.games.armada.table.art import monuments, pictures, pieces, town
from game.ui.atlas import cut
from tests.games.armada.staging import Game
from tests.games.armada.table.test_scene import seated
from tests.support.driver import STILL


@pytest.fixture(scope="module")
def content():
    return seated(Game()).table.content


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_every_stage_changes_the_wonder_and_the_last_finishes_it(content, count):
    giza = content.wonders["Giza", "B"]
    wonder, rise = replace(giza, stages=giza.stages[:count]), pictures.of_wonder(giza).frames

    shown = [rise.index(monuments.frame_of(wonder, built)) for built in range(count + 1)]

    assert shown == sorted(set(shown))
    assert (shown[0], shown[-1]) == (0, len(rise) - 1)


def test_a_row_takes_its_picture_then_its_name_then_a_default(content):
    giza, fog = content.wonders["Giza", "A"], content.islands["foggy_island"]
    wonders = replace(giza, picture="Rhodes"), replace(giza, picture="")
    own = replace(fog, id="atlantis", name="Atlantis", picture="", level=2)

    assert [
        pictures.land_of(each).sheet for each in (*wonders, replace(wonders[1], name="Petra"))
    ] == [f"armada/lands/{name}" for name in ("rhodes", "giza", "any_wonder")]
    assert pictures.of_island(own).sheet == "armada/islands/any_2"
    assert pictures.of_island(fog, afloat=True).sheet == "armada/isles/foggy_island"


def test_each_card_adds_to_the_town_and_moves_nothing(content):
    wonder, colours = content.wonders["Giza", "A"], COLOURS * 3

    towns = [town.buildings_of(wonder, colours[:n]) for n in range(len(colours) + 1)]

    assert all(a.items() < b.items() for a, b in pairwise(towns))


def test_the_fleets_differ_in_outline(content):
    def outline(fleet):
        ship = cut(pieces.sailing(fleet).frames[0], (24, 16))
        return {(x, y) for x in range(24) for y in range(16) if ship.get_at((x, y)).a > 127}

    shapes = [outline(fleet) for fleet in FLEETS]

    assert all(len(a ^ b) > len(a | b) / 4 for a in shapes for b in shapes if a is not b)


def test_the_strongest_fleet_meets_the_weakest_and_every_seat_has_a_place():
    fight = NavalFought(1, (2, 7, None, 0, 4), (0, 3, 0, -1, 1))

    assert battle_animation.pairs_of(fight) == [(1, 3), (4, 0), (2, None)]


def test_a_built_stage_is_seen_to_rise():
    game = Game().give(0, makes="WWWSSSOOOCCCGPL").deal(0, "altar")
    driver = seated(game, settings=replace(STILL, speed="normal", reduced_motion=False))
    table, seen = driver.table, set()
    driver.wait_for_turn()
    driver.click("card:altar")
    driver.click("stage:0:1")

    for _ in range(60):
        driver.session.update(0.1)
        driver.frame()
        seen.add(table.progress_of(0))

    assert any(built == 1 and 0.2 < risen < 0.8 for built, risen in seen)
    assert table.progress_of(0) == (1, 1)
