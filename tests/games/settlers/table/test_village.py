from dataclasses import replace

import pytest

from game.games.settlers.rules.components import COLOURS
from game.games.settlers.table.art import pictures, village
from tests.games.settlers.staging import Table
from tests.games.settlers.table.test_scene import MOVING, seated

CONTENT = Table().state.content


def test_a_card_without_a_picture_is_found_by_its_name_and_a_named_picture_wins():
    old = replace(CONTENT.cards["village_2"], picture="")

    assert pictures.card_picture(old).sheet == "settlers/cards/village"
    assert pictures.location(replace(old, picture="Old Forest")).sheet.endswith("/old_forest")


@pytest.mark.parametrize("colours", [(), *((each,) for each in COLOURS)])
def test_a_players_own_card_is_a_house_in_its_colour(colours):
    own = replace(CONTENT.cards["mill"], id="mine", name="Mine", picture="", colours=colours)
    name = f"any_{colours[0] if colours else 'location'}"

    assert pictures.card_picture(own).sheet == f"settlers/cards/{name}"
    assert pictures.location(own).sheet == f"settlers/locations/{name}"


def test_a_faction_keeps_its_style_when_renamed_and_a_new_one_is_plain():
    renamed = CONTENT.factions["ROM"]._replace(name="Latins", picture="")

    assert pictures.style(renamed) == "romans"
    assert pictures.style(renamed._replace(picture="japanese")) == "japanese"
    assert pictures.style(renamed._replace(id="LAT")) == "any_faction"
    assert pictures.style(renamed._replace(id="LAT", picture="virtual_opponent")) == "any_faction"


@pytest.mark.parametrize("style", ["romans", "barbarians", "egyptians", "japanese", "any_faction"])
def test_each_style_has_all_its_parts(style):
    parts = pictures.ruler, pictures.seat, pictures.meadow, pictures.horizon

    assert all(part(style).sheet.endswith(style) for part in parts)
    assert len(pictures.groves(style)) > 1 and len(pictures.worker(style).frames) > 1


def test_a_new_building_rises_from_the_ground_and_ends_whole(monkeypatch):
    driver = seated(Table().give(goods="1wood", hand="village"), settings=MOVING, audited=False)
    heights, stand = [], village.stand

    def watched(canvas, frame, yard, risen=1, opacity=1):
        if frame.sheet == "settlers/locations/village":
            heights.append(risen)
        stand(canvas, frame, yard, risen, opacity)

    driver.play(CONTENT.cards["village"].build_move)
    monkeypatch.setattr(village, "stand", watched)
    for _ in range(25):
        driver.table.update(0.1)
        driver.stage.draw()

    assert heights == sorted(heights)
    assert heights[0] == 0 and heights[-1] == 1 and len(set(heights)) > 4
