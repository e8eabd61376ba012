"""The tilted city: its models, its tiles, and what moves in it."""

import json
import re
from itertools import cycle, pairwise

import pygame
import pytest
from pygame import FRect

from game.files.map_sprites import sprites_of
from game.files.sheets import sheets_in
from game.files.tiled import read_map
from game.games import find_spec
from game.games.founders.table import city_scenes
from game.games.founders.table.art import tiles
from game.games.founders.table.art.land import Land
from game.games.founders.table.art.pictures import SQUASH
from game.games.founders.table.art.tileset import look_of
from game.games.founders.table.city import City
from game.ui.atlas import clip
from game.ui.board import FADED, draw_uprights
from game.ui.sprites import draw_sprite
from tests.games.founders.staging import A, B, Stage
from tests.games.founders.table.test_scene import seated
from tests.kept.test_kept_files import kept_saves
from tests.support.driver import Driver
from tests.support.editing import replaced

SPEC = find_spec("founders")
SETUP = SPEC.prepare(3, {})
MAP = "thematic.tmx"


def looks(sources):
    tiled = read_map(sources, MAP)
    return [look_of(each, sources) for layer in tiled.layers for each in sprites_of(tiled, layer)]


def box_for(piece, unit=50):
    across, down = tiles.extent(piece.cells)
    return FRect(100, 100, across * unit, down * unit * SQUASH)


def test_every_layout_of_every_shipped_tile_has_its_own_model():
    content = SETUP.content
    for row in (*content.buildings, *content.resources):
        pieces = [tiles.piece_of(content, row.id, A, cells) for cells in row.shape.layouts]

        assert {piece.sheet for piece in pieces} == {f"founders/city/{row.id}"}
        assert len({clip(piece.sheet, piece.clip).frames[0].box for piece in pieces}) == len(pieces)


@pytest.mark.parametrize("name", ["great_oak", "university", "labor"])
def test_the_strips_of_a_piece_make_up_its_sprite(name):
    canvas, content = Driver(audited=False).stage.canvas, SETUP.content
    for cells in content.shapes[name].layouts:
        piece = tiles.piece_of(content, name, A, cells)
        frame, colour = clip(piece.sheet, piece.clip).frames[0], tiles.seat_colour(canvas, A)

        canvas.surface.fill("#00ff00")
        draw_sprite(canvas, frame, (125, 100 + 25 * SQUASH), 50, colour=colour, rim=tiles.INK)
        whole = canvas.surface.copy()
        canvas.surface.fill("#00ff00")
        draw_uprights(tiles.uprights(canvas, piece, box_for(piece)))

        assert canvas.surface.get_buffer().raw == whole.get_buffer().raw


def test_a_building_of_a_players_own_shape_fills_just_its_cells():
    sources = replaced(SETUP.sources, "shapes.csv", "P5,###/##.", "P5,####/#..#/####")
    canvas, content = Driver(audited=False).stage.canvas, SPEC.prepare(3, {}, sources).content
    piece = tiles.piece_of(content, "university", None, content.shapes["university"].cells)

    canvas.surface.fill("#00ff00")
    tiles.draw_piece(canvas, piece, box_for(piece))

    spots = {(x, y): (125 + 50 * x, 108 + 50 * SQUASH * y) for x in range(5) for y in range(4)}
    covered = {cell for cell, at in spots.items() if canvas.surface.get_at(at)[:3] != (0, 255, 0)}
    assert covered == set(piece.cells)


def test_a_building_with_the_picture_of_another_shape_is_put_together_cell_by_cell():
    sources = replaced(SETUP.sources, "prestige.csv", ",university,", ",great_oak,")
    content = SPEC.prepare(3, {}, sources).content

    piece = tiles.piece_of(content, "university", None, content.shapes["university"].cells)

    assert content.building["university"].picture == "great_oak"
    assert (piece.sheet, piece.clip) == ("founders/city/any_building", "")


def test_a_tile_may_name_any_sheet_of_the_land_or_none():
    land = sheets_in("founders/land")
    named = [f"{name} {list(sheet.clips)[-1]}" for name, sheet in land.items()]
    sprites = cycle([*named, "7", "wall", "wall 99", "../city/house #", ""])
    text = re.sub(
        r'(?<=name="sprite" type="string" value=")[^"]*',
        lambda _: next(sprites),
        SETUP.sources[MAP],
    )
    sources, canvas = {**SETUP.sources, MAP: text}, Driver(audited=False).stage.canvas
    drawn = Land(sources, MAP)

    drawn.camera.aim(canvas, canvas.rect)
    drawn.draw_ground(canvas)
    drawn.draw_wall_shadows(canvas)
    draw_uprights(drawn.walls(canvas))

    assert {look and look[0] for look in looks(sources)} >= {None, "gate", "street", "cleared"}


def test_only_what_hides_an_open_cell_fades():
    piece = tiles.piece_of(SETUP.content, "merchants_guild", None, [(0, 0), (1, 0), (0, 1), (1, 1)])
    seen = []
    strips = tiles.uprights(Driver(audited=False).stage.canvas, piece, box_for(piece))

    draw_uprights(
        [each._replace(draw=seen.append) for each in strips],
        [FRect(100, 100 - 50 * SQUASH, 50, 50 * SQUASH)],
    )

    assert seen == [FADED, 1]


def test_all_that_stands_has_a_shadow_for_each_of_its_clips():
    standing = sheets_in("founders/city") | {
        name: sheets_in("founders/land")[name] for name in ("wall", "gate", "bridge")
    }

    cast = {name: set(sheet.clips) for name, sheet in sheets_in("founders/shadows").items()}

    assert cast == {name: set(sheet.clips) for name, sheet in standing.items()}


def faded_sheets(driver, monkeypatch):
    faded = set()

    def note(canvas, piece, box, strip, opacity):
        if opacity < 1:
            faded.add(piece.sheet)

    monkeypatch.setattr(tiles, "_draw_fading", note)
    driver.table.city = City(driver.table)
    driver.frame()
    return faded


def test_a_landmark_fades_only_while_the_road_behind_it_is_pointed_at(monkeypatch):
    stage = Stage()
    stage.roads((9, 2))
    stage.building("council_hall", 9, 3)
    stage.put("crops", 4, 4)
    stage.put("wood", 4, 5)
    driver = seated(stage.turn())

    assert faded_sheets(driver, monkeypatch) == set()
    driver.hover("cell:9,2")
    assert faded_sheets(driver, monkeypatch) == {"founders/city/council_hall"}


def test_a_save_with_the_first_tileset_gets_the_same_land():
    saves = (json.loads(line)["sources"] for line in kept_saves("founders").values())
    old = next(sources for sources in saves if MAP in sources)

    assert None not in looks(old)
    assert looks(old) == looks(SETUP.sources)
    repainted = replaced(old, "city.svg", "#c87b5b", "#ff00ff")
    assert set(looks(repainted)) == {None}


def test_a_tile_without_a_sprite_lies_flat_on_its_cell():
    sources = dict(SETUP.sources)
    sources["own.svg"] = (
        '<svg width="768" height="512"><rect width="64" height="64" fill="#ff00ff"/></svg>'
    )
    sources[MAP] = sources[MAP].replace("city.png", "own.svg").replace('"red 0"', '"my own"')
    land, canvas = Land(sources, MAP), Driver(audited=False).stage.canvas

    land.camera.aim(canvas, canvas.rect)
    land.draw_ground(canvas)

    pink = pygame.mask.from_threshold(canvas.surface, "#ff00ff", (9, 9, 9, 255))
    cell = canvas.pixels(land.cell_rect((5, 0))), canvas.pixels(land.cell_rect((1, 3)))
    assert [pink.get_at(each.center) for each in cell] == [0, 1]
    found = next(box for box in pink.get_bounding_rects() if box.collidepoint(cell[1].center))
    assert found.size == pytest.approx(cell[1].size, abs=1)


@pytest.mark.parametrize(
    ("flips", "sides"), [(0, 3), (0x80000000, 9), (0x40000000, 6), (0xA0000000, 6)]
)
def test_a_wall_that_was_turned_in_tiled_joins_its_new_sides(flips, sides):
    sources = replaced(SETUP.sources, MAP, ",52,59,", f",{52 + flips},59,")

    assert looks(sources)[8 * 21 + 7] == ("wall", str(sides))


def test_a_cart_keeps_to_the_roads_and_its_own_bridge():
    stage = Stage()
    stage.put("crops", 5, 4)
    stage.put("bridge", 7, 4, B)
    stage.put("bridge", 7, 6, A)
    stage.roads((6, 4), (6, 5), (6, 6), (8, 6), (8, 5), (8, 4))
    stage.building("council_hall", 9, 3)
    table = seated(stage.turn()).table

    ours, theirs = (city_scenes.route_to(table, seat, [0], 3) for seat in (A, B))

    assert theirs == [(5, 4), (6, 4), (7, 4), (8, 4), (9, 4)]
    assert (ours[0], ours[4], ours[-1]) == ((5, 4), (7, 6), (9, 4))
    assert all(abs(x - a) + abs(y - b) == 1 for (x, y), (a, b) in pairwise(ours))
