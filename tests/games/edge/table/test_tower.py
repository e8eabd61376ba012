"""The tower's cubes and threats, and the pictures that rows get."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.games.edge.rules import events
from game.games.edge.rules.grammar import compile_power
from game.games.edge.table import tower, tower_motion
from game.games.edge.table.art import faces, glyphs, pictures
from game.games.edge.text.brief import SHORT_NAMES
from game.ui import atlas
from tests.games.edge.staging import Game
from tests.games.edge.table.test_reading import seated, texts


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_cube_falls_from_the_mouth_down_the_shaft_and_into_its_tray(size):
    driver = seated(Game().idle().act(), size)
    places, side = driver.stage.canvas.places, driver.table.layout.side
    way = tower.way_down(side)

    assert len(way) >= 4
    for tray in (places[f"tray:{number}"] for number in range(3)):
        socket = tower.sockets_of(tray, 7)[-1].center
        path = [tower_motion.fallen(way, socket, n / 40) for n in range(41)]
        assert path[0] == pytest.approx(places["mouth"].center)
        assert all(side.collidepoint(each) for each in path)
        assert tray.collidepoint(path[-1])


def test_a_threat_leaves_its_arch_to_lunge_and_is_back_afterwards():
    game = Game().idle()
    card = game.tower(0, "citywatch_middle")
    table = seated(game.act()).table

    attack = table.animate(events.Attacked(0, card, "Turncoat Guard", 5, (0,), ()))
    attack.advance(0.3)
    assert card in table.in_flight
    attack.finish()

    assert card not in table.in_flight


def test_a_defeated_threat_does_not_rise_again():
    game = Game().idle()
    card = game.tower(0, "citywatch_middle")
    table = seated(game.act()).table

    table.animate(events.Defeated(0, card, "Turncoat Guard", 0, 0)).finish()

    assert card in table.in_flight


def test_every_monster_looms_lunges_and_falls():
    for sheet in set(map(pictures.monster_of, Game().content.slips.values())):
        assert set(atlas.clip_names(sheet)) == {"idle", "attack", "defeat"}


def test_a_threat_without_a_picture_gets_that_of_its_name_or_a_plain_one():
    slip = replace(Game().content.slips["forge_middle"], threat_picture="")

    assert pictures.monster_of(slip) == "edge/monsters/shade_knight"
    assert pictures.monster_of(replace(slip, threat="Moth")) == "edge/monsters/any_threat"


@pytest.mark.parametrize(
    ("rewards", "labels"),
    [
        (["rep(1); coin(2)", "rep(2)", "coin(5)"], "3 7"),
        (["rep(2)", "rep(3) | coin(4)"], "2 & 3 4"),
    ],
)
def test_plain_rewards_are_added_up_and_a_choice_is_kept_apart(rewards, labels):
    driver = seated(Game().idle().act())
    abilities = [compile_power("a", "A", text, "reward").ability for text in rewards]
    driver.stage.canvas.audit.texts.clear()

    glyphs.draw_sum(driver.stage.canvas, pygame.FRect(0, 0, 200, 30), abilities, "#ffffff")

    assert texts(driver) == labels


def test_the_rewards_of_every_full_card_fit_under_its_threat():
    driver = seated(Game().idle().act())
    canvas, content = driver.stage.canvas, driver.table.content
    slots = [
        {slip.reward.text: slip for slip in content.slips.values() if slip.slot == slot}.values()
        for slot in range(3)
    ]

    for slips in product(*slots):
        canvas.audit.texts.clear()
        faces.Face(content, slips, 0).plate(canvas, canvas.places["plate:0"])

    assert not canvas.audit.obscured


@pytest.mark.parametrize("width", [104, 122])
def test_every_contact_has_its_whole_name_or_its_short_one(width):
    driver = seated(Game().idle().act())
    canvas, content = driver.stage.canvas, driver.table.content

    for slip in content.slips.values():
        canvas.audit.texts.clear()
        faces.draw_slip(canvas, faces.slots_of(pygame.FRect(0, 0, width, 168))[0], content, slip)
        assert canvas.audit.texts[0].text in (slip.name, SHORT_NAMES.get(slip.name))
