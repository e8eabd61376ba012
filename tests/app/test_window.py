import random
import shutil
import subprocess
import sys
import time

import pygame
import pytest

from game.app.window import MainLoop
from game.files import sheets
from game.games import find_spec
from game.match.saves import load_match
from game.ui.atlas import still
from game.ui.sound import Sounds
from game.ui.sprites import draw_sprite
from tests.support.driver import Driver

PLAYER = """
from game.match.seats import make_seats
from game.games import find_spec
from tests.support.driver import Driver
session = Driver(audited=False).session
session.start_match(find_spec("founders").prepare(4, {}), make_seats(["random"] * 4, 1), 1)
while True:
    session.update(0)
    print(len(session.table.match.moves), flush=True)
"""


@pytest.mark.parametrize("seed", range(3))
def test_killing_the_process_loses_at_most_the_last_decision(seed, quintet_home):
    rng = random.Random(seed)
    with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, text=True) as app:
        made = [app.stdout.readline() for _ in range(rng.randrange(5, 60))]
        time.sleep(rng.random() / 50)
        app.kill()
        made += app.stdout.read().split()

    (save,) = (quintet_home / "saves").glob("*.json")
    assert len(load_match(save, find_spec).moves) >= int(made[-1]) - 1


def test_an_unexpected_error_keeps_the_match_and_says_where_the_report_is(
    quintet_home, monkeypatch
):
    driver = Driver()
    for name in ("new game", "game:founders", "start"):
        driver.click(name)
    driver.wait_for_turn()
    driver.play(driver.match.state.legal_moves()[0])
    match = driver.match
    monkeypatch.setattr(driver.table, "draw_table", lambda canvas: 1 / 0)
    loop = MainLoop(pygame.Window(size=(1280, 720)), driver.session)

    loop.guarded_frame(0.01)

    (save,), (report,) = (list((quintet_home / name).iterdir()) for name in ("saves", "reports"))
    assert load_match(save, find_spec).moves == match.moves
    assert "ZeroDivisionError" in report.read_text()
    assert str(report) in driver.stage.top.text
    assert str(save) in driver.stage.top.text


@pytest.mark.parametrize("file", ["tower.webp", "index.json"])
@pytest.mark.parametrize("harm", ["missing", "cut short"])
def test_a_harmed_sheet_is_named_with_the_cure(harm, file, tmp_path, monkeypatch):
    folder = shutil.copytree(sheets.folder_path("edge/table"), tmp_path / "copy")
    path, usual = folder / file, sheets.folder_path
    path.write_bytes(path.read_bytes()[:200])
    if harm == "missing":
        path.unlink()
    # Under a name of its own, which no cache has met.
    name = f"{harm}/{file}"
    monkeypatch.setattr(sheets, "folder_path", lambda each: folder if each == name else usual(each))
    driver = Driver.at_table("edge", [None, "random"])

    def draw(canvas):
        draw_sprite(canvas, still(f"{name}/tower"), (0, 0), 50)

    monkeypatch.setattr(driver.table, "draw_table", draw)

    MainLoop(pygame.Window(size=(1280, 720)), driver.session).guarded_frame(0.01)

    said = "this part of Quintet is missing or damaged; install Quintet again."
    assert driver.stage.top.text == f"{path}: {said}"


def test_with_no_audio_device_sounds_are_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")

    Sounds().play("coin", 50)

    assert pygame.mixer.get_init() is None


def test_with_an_audio_device_a_sound_plays():
    Sounds().play("win", 50)

    assert pygame.mixer.get_busy()
