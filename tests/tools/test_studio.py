"""From a model to the pixels that a table draws."""

import numpy as np
import pygame
import pytest
from pygame import FRect

from game.app.shot import unseen_surface
from game.files import sheets
from game.ui import atlas, sprites
from game.ui.canvas import Canvas
from tools.studio import render
from tools.studio.cameras import Board, View
from tools.studio.packing import packed
from tools.studio.paints import plain, seat
from tools.studio.scene import background, mark
from tools.studio.shapes import ball, block, plate
from tools.studio.sheets import Sheet, digest_of, looped, once, still, takes_of

BOARD = Board(squash=0.5, pixels=20)
GROUND = (0, 200, 0)


def flag(share=0):
    block(plain("#ff0000"), (0, 0, 0), (0.4, 0.4, 2))
    ball(seat(), (1 + share, 0, 2), 0.4)
    mark("top", (0, 0, 2))


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Renders the given sheets as one folder, and says which were rendered."""
    monkeypatch.setattr(sheets, "asset", tmp_path.joinpath)
    folder = f"{tmp_path.name}/flags"

    def run(*made):
        monkeypatch.setattr(render, "sheets_of", lambda _: {each.name: each for each in made})
        return list(render.render_folder(folder, ["*"], False))

    run.folder = folder
    return run


@pytest.fixture
def canvas():
    made = Canvas(unseen_surface((1280, 720)))
    made.surface.fill(GROUND)
    return made


def test_only_what_changed_is_rendered_and_what_has_no_model_goes(studio):
    same = still("same", flag, BOARD)
    assert studio(same, still("moved", flag, BOARD), still("gone", flag, BOARD)) == [
        "same",
        "moved",
        "gone",
    ]
    assert studio(same, still("moved", lambda: flag(0.1), BOARD)) == ["moved"]
    assert sorted(sheets.sheets_in(studio.folder)) == ["moved", "same"]
    assert not sheets.sheet_path(f"{studio.folder}/gone").exists()


def test_the_digest_follows_the_camera_and_the_timing():
    made = [
        still("a", flag, BOARD),
        still("a", flag, BOARD._replace(yaw=10)),
        Sheet("a", {"still": looped(flag, 1, fps=3)}, BOARD),
    ]
    assert len({digest_of(each, takes_of(each)) for each in made}) == 3


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_sprite_stands_on_its_origin_and_only_its_seat_paint_is_tinted(studio, canvas, mirrored):
    studio(still("flag", flag, BOARD))
    found = atlas.clip(f"{studio.folder}/flag")
    assert found.marks["top"] == pytest.approx((0, -2 * 0.866), abs=0.01)
    sprites.draw_sprite(canvas, found.at(0), (300, 300), 50, mirrored=mirrored, colour="#0000ff")
    side = -50 if mirrored else 50
    pole, banner = canvas.surface.get_at((300, 280)), canvas.surface.get_at((300 + side, 213))
    assert pole.r > 120 > max(pole.g, pole.b)
    assert banner.b > 120 > max(banner.r, banner.g)
    assert canvas.surface.get_at((300 - side, 213))[:3] == GROUND
    assert canvas.surface.get_at((300, 312))[:3] == GROUND


def test_a_shadow_falls_to_the_right_of_the_foot(studio, canvas):
    studio(still("flag", flag, BOARD))
    sprites.draw_shadow(canvas, atlas.still(f"{studio.folder}/flag"), (300, 300), 50)
    assert canvas.surface.get_at((325, 286)).g < 170
    assert canvas.surface.get_at((275, 286))[:3] == GROUND


def test_a_clip_loops_or_rests_on_its_last_frame(studio):
    studio(Sheet("flag", {"wave": looped(flag, 4, 2), "fall": once(flag, 4, 2)}, BOARD))
    wave, fall = (atlas.clip(f"{studio.folder}/flag", each) for each in ("wave", "fall"))
    assert wave.at(2.6) is wave.frames[1]
    assert fall.at(2.6) is fall.part(1) is fall.frames[3]
    # Like frames are stored once.
    assert wave.frames[1].box == fall.frames[0].box


def test_a_picture_fills_its_box_but_for_the_corners(studio, canvas):
    studio(still("flag", flag, View((40, 32))))
    sprites.draw_picture(canvas, atlas.still(f"{studio.folder}/flag"), FRect(10, 10, 50, 90), 12)
    bare = pygame.mask.from_threshold(canvas.surface, GROUND, (1, 1, 1, 255))
    bare.invert()
    assert bare.get_bounding_rects() == [(10, 10, 50, 90)]
    assert not bare.get_at((10, 10))


def test_the_background_is_not_framed_and_the_sun_casts_shadows():
    def model():
        block(plain("#ffffff"), (0, 0, 0), (1, 1, 1))
        with background():
            block(plain("#ffffff"), (0, 0, -1), (90, 90, 1))

    sheet = still("cube", model, View((60, 60), pitch=89, yaw=0, fill=0.4))
    pixels = np.asarray(packed(sheet, takes_of(sheet))[0], float).mean(axis=2)
    assert pixels[18, 44] < pixels[42, 14] - 40


def test_a_concave_outline_keeps_its_notch():
    def model():
        plate("#ffffff", (0, 0, 0), [(0, 0), (2, 0), (2, 2), (1, 0.5), (0, 2)], 0.01)

    sheet = still("notch", model, Board(0, 20))
    alpha = np.asarray(packed(sheet, takes_of(sheet))[0])[:, :, 3]
    assert (alpha[12, 20], alpha[35, 20], alpha[15, 3]) == (0, 255, 255)


def test_a_row_is_matched_to_a_sheet_however_it_is_spelt(studio):
    studio(still("hunters_lodge", flag, BOARD))
    sheet = f"{studio.folder}/hunters_lodge"
    assert sheets.own_sheet(studio.folder, "", "../x", "Hunter’s  LODGE") == sheet
    assert sheets.own_sheet(studio.folder, "mill") is None
