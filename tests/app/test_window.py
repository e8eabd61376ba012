import random
import subprocess
import sys
import time

import pygame
import pytest

from game.app.window import MainLoop
from game.games import find_spec
from game.match.saves import load_match
from game.ui.sound import Sounds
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


def test_with_no_audio_device_sounds_are_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")

    Sounds().play("coin", 50)

    assert pygame.mixer.get_init() is None


def test_with_an_audio_device_a_sound_plays():
    Sounds().play("win", 50)

    assert pygame.mixer.get_busy()
