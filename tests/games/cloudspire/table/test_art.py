"""The board's sprites: which are drawn, when, and on whose tiles."""

import json
import lzma
from dataclasses import replace
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.engine.moves import Move
from game.files.folders import shipped_map
from game.files.tiled import read_map
from game.games.cloudspire.rules.view import as_hex
from game.games.cloudspire.table import fortresses, target_names
from game.games.cloudspire.table.art import chips, ground, pictures, plates
from game.games.cloudspire.table.art.slant import Slant
from game.match.match import Match
from game.match.seats import make_seats
from game.ui import board
from game.ui.atlas import clip_names
from game.ui.tile_art import TileArt
from tests.games.cloudspire.staging import FACTIONS, WELL, A, B, Game
from tests.games.cloudspire.table.test_scene import at_table
from tests.support.driver import STILL, Driver

KEPT = Path(__file__).parents[3] / "kept" / "older-cloudspire-save.json.xz"


def moving_table(game):
    match = Match(game.state, make_seats([None, "random"], 0), 0)
    driver = Driver.showing(match, settings=replace(STILL, speed="normal", reduced_motion=False))
    driver.stage.draw()
    return driver.table


def looks_of(sources):
    """Of the tiles that the rules read; empty for one that is drawn from its own picture."""
    tiled = read_map(sources, "earthscape_9.tmx")
    slant = Slant(tiled, sources, TileArt(sources))
    return [ground.look_of(tile) if slant.is_ours(tile) else "" for tile in tiled.tiles[:15]]


def test_an_older_saves_tiles_get_the_same_sprites_as_todays():
    older = json.loads(lzma.decompress(KEPT.read_bytes()))["sources"]
    today = looks_of(Game().state.setup.sources)

    assert "isles.svg" in older
    assert looks_of(older) == today
    assert today[:7] == ["road", "plains", "forest", "mountain", "lake", "plains", "glade"]


def test_a_repainted_sheet_is_shown_and_no_sprite():
    older = json.loads(lzma.decompress(KEPT.read_bytes()))["sources"]
    older["isles.svg"] = older["isles.svg"].replace("</svg>", "<g/></svg>")

    assert set(looks_of(older)) == {""}


def test_a_tile_names_its_sprite():
    sources = dict(Game().state.setup.sources)
    sources["earthscape_9.tmx"] = sources["earthscape_9.tmx"].replace('"glade"', '"court"')

    assert looks_of(sources)[6] == "court"


@pytest.mark.parametrize(
    ("properties", "look", "well"),
    [
        ({"terrain": "Forest ", "well": "yes"}, "glade", True),
        ({"terrain": "mountain", "well": 1, "sprite": 7}, "ledge", True),
        ({"terrain": "plains", "sprite": " Forest"}, "forest", False),
        ({"terrain": "water", "sprite": "waterfall"}, "lake", False),
        ({"fortress": "Well", "sprite": "../units/aegis"}, "court", True),
    ],
)
def test_a_tile_is_drawn_as_the_rules_read_it(properties, look, well):
    tile = SimpleNamespace(properties=properties)

    assert (ground.look_of(tile), ground.has_well(tile)) == (look, well)


@pytest.mark.parametrize("picture", ["gateport", "harrier_promoted", "any_landmark", "road"])
def test_a_unit_with_a_picture_of_another_kind_has_a_frame_for_every_pose(picture):
    hero = Game().state.content.card("jaelana")
    for side, action, away in product(
        ("basic", "promoted"), ("idle", "walk", "attack", "hit", "defeat"), (False, True)
    ):
        card, pose = replace(hero, picture=picture, side=side), chips.Pose(action, 1, away=away)
        wanted = "jaelana" if picture == "road" else picture

        assert chips.clip_of(card, pose).part(1).sheet.startswith(f"cloudspire/units/{wanted}")
        assert pictures.portrait_of(card).sheet.startswith(f"cloudspire/portraits/{wanted}")
        assert chips.muzzle_of(card, pose, (0, 0), 1)[1] < 0


def test_the_sheet_that_every_save_carries_is_small():
    assert shipped_map("cloudspire", "isles.png").stat().st_size < 60_000


def test_every_spire_has_a_sheet_of_its_own_and_fires_from_a_muzzle():
    spires = [card for card in Game().state.content.cards.values() if card.type == "spire"]

    assert len({pictures.figure_of(card) for card in spires}) == len(spires)
    for card in spires:
        assert "attack" in clip_names(pictures.figure_of(card))
        assert "muzzle" in chips.clip_of(card).marks
        assert chips.clip_of(card).frames[0].tinted


@pytest.mark.parametrize("faction", FACTIONS)
def test_every_level_of_every_structure_looks_different(faction):
    own = Game().state.content.factions[faction]
    frames = [
        pictures.structure_at(own, name, level)
        for name, levels in own.structures.items()
        for level in range(len(levels) + 1)
    ]

    assert len({(frame.sheet, frame.box) for frame in frames}) == len(frames)
    assert all(f"/{faction}_" in frame.sheet for frame in frames)


def test_an_advancement_changes_its_own_structure_only():
    game = Game()
    before = fortresses.structures_of(at_table(game).table, 0)
    game.advance("sparring_ring")
    after = fortresses.structures_of(at_table(game).table, 0)

    assert len(after) == 6
    assert [new.name for old, new in zip(before, after, strict=True) if old != new] == ["Honor Pit"]


def test_a_gate_is_whole_then_battered_then_fallen():
    table = at_table(Game()).table
    gate, frames = table.field.chip(0), []
    for health in (10, 6, 5, 0):
        gate["face"]["health"] = health
        frames.append(chips.frame_of(table.content, gate))

    assert frames[0] is frames[1]
    assert len(set(frames)) == 3


def test_a_blow_is_struck_towards_its_target_which_flinches():
    game = Game()
    striker, struck = game.hero(A, 0, 9, 1), game.hero(B, 1, 9, 1)
    table, seen = moving_table(game.step("attack")), set()
    leftwards = ground.HEXES.point(B)[0] < ground.HEXES.point(A)[0]

    table.play([Move("unit", A)])
    table.replaying = True
    while table.animating:
        table.update(0.03)
        seen |= {(chip, pose.action, pose.left) for chip, pose in table.field.poses.items()}

    assert (striker, "attack", leftwards) in seen
    assert {action for chip, action, _ in seen if chip == struck} == {"hit", "attack"}
    assert not table.field.poses


def test_a_spire_fades_while_it_hides_a_hex_that_can_be_chosen(monkeypatch):
    game = Game()
    behind = WELL[0], WELL[1] - 1
    game.put("babel", WELL), game.put("jaelana", (behind[0] - 1, behind[1]))
    draw, opacities = chips.draw_chip, []

    def watched(canvas, content, chip, foot, scale, pose, opacity=1, rim=""):
        opacities.extend([opacity] * (as_hex(chip["hex"]) == WELL))
        draw(canvas, content, chip, foot, scale, pose, opacity, rim)

    monkeypatch.setattr(chips, "draw_chip", watched)
    driver = at_table(game.march())
    driver.click(target_names.of_hex((behind[0] - 1, behind[1])))
    driver.frame()

    assert driver.table.is_open(target_names.of_hex(behind))
    assert (opacities[0], opacities[-1]) == (1, board.FADED)


def test_two_seats_give_the_inspectors_column_to_the_map():
    boards = {}
    for players in (2, 3):
        match = Match(Game(players=players).build().state, make_seats([None] * players, 0), 0)
        driver = Driver.showing(match, size=(1920, 1080))
        driver.frame()
        boards[players] = driver.table.layout

    assert (bool(boards[2].inspector), bool(boards[3].inspector)) == (False, True)
    assert boards[2].board.w > boards[3].board.w + 250
    assert boards[2].side.right == boards[3].inspector.right


def test_a_label_steps_aside_for_a_plate():
    canvas, drawn = Driver(audited=False).stage.canvas, []
    plate = plates.plate(0, 3, 2, (100, 100), 0.375)
    label = plates.Label(lambda _, rect: drawn.append(rect), (15, 15), [*plate.places, (50, 50)])

    plates.draw_labels(canvas, [label, plate])

    assert drawn == [pygame.FRect(42.5, 42.5, 15, 15)]


def plates_drawn(game, monkeypatch):
    """Each plate's seat, health and attack, with its box."""
    drawn, plate = {}, plates.plate

    def noted(*figures):
        label = plate(*figures)
        return label._replace(picture=lambda _, rect: drawn.update({figures[:3]: rect}))

    monkeypatch.setattr(plates, "plate", noted)
    return at_table(game), drawn


def test_the_next_unit_to_deploy_has_a_plate_apart_from_its_gates(monkeypatch):
    game = Game()
    game.stack(game.stats(7, 4), game.stats(6, 5))

    _, drawn = plates_drawn(game, monkeypatch)

    assert not drawn[0, 7, 4].colliderect(drawn[0, 10, None])
    assert (0, 6, 5) not in drawn


def test_plates_in_a_crowd_keep_clear_of_each_other_and_of_the_figures_beside(monkeypatch):
    game = Game(players=4)
    cells = [cell for cell in sorted(game.state.board.paths) if cell not in game.state.at][:9]
    for health, cell in enumerate(cells, 1):
        game.unit(cell, 0, health, 2)

    driver, drawn = plates_drawn(game, monkeypatch)

    field = driver.table.field
    boxes = {cell: drawn[0, health, 2] for health, cell in enumerate(cells, 1)}
    for cell, box in boxes.items():
        for other in boxes.keys() - {cell}:
            x, y = field.foot(other)
            head = pygame.FRect(x - 24 * field.scale, y - 60 * field.scale, *[48 * field.scale] * 2)
            assert not box.colliderect(boxes[other])
            assert not box.colliderect(head)


@pytest.mark.parametrize("left", [False, True])
def test_a_rider_sits_behind_its_roosts_head(left):
    game = Game("heirs")
    game.ride(host := game.put("humminger", A))
    table = at_table(game).table

    (place,) = chips.rider_places(table.content, table.field.chip(host), (0, 0), 1, left)

    assert (place.left > 0) if left else (place.right < 0)
    assert -80 < place.centery < -20
