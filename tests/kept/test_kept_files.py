"""Files written by released versions. They are never edited, and must open for ever."""

import json
import lzma
import random
from pathlib import Path

import pytest

from game.games import find_spec
from game.match.saves import load_match
from game.match.settings import Settings, read_settings
from tests.support.games import GAMES, own_decisions, random_move

KEPT = Path(__file__).parent


def kept_saves(game):
    archives = sorted(KEPT.glob(f"{game}-*.jsonl.xz"))
    return [line for path in archives for line in lzma.decompress(path.read_bytes()).splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_every_kept_save_opens_whole_and_plays_on(game, tmp_path):
    path, rng, asked = tmp_path / "kept.json", random.Random(1), set()
    for line in kept_saves(game):
        path.write_bytes(line)
        written = json.loads(line)

        match = load_match(path, find_spec)

        assert match.names == [seat["name"] for seat in written["seats"]]
        assert (match.moves, len(match.log)) == (written["moves"], len(written["log"]))
        assert list(match.state.scores()) == written["scores"]
        assert (match.state.to_act() is None) == written["finished"]
        asked.update(step.kind for step in match.state.stack[-1:])
        for _ in range(25):
            if match.state.to_act() is not None:
                match.play(random_move(match.state, rng))
        match.state.check()

    assert asked >= own_decisions(game)


def test_the_kept_settings_open_whole():
    assert read_settings(KEPT / "settings-format1.json") == Settings(
        "fast", 20, True, "large", True
    )
