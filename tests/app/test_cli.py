import json
import subprocess
import sys

import pygame
import pytest

from game.app.cli import main
from game.files.folders import asset, data_root, shipped_map
from tests.support.games import GAMES
from tests.support.matches import played, write


@pytest.fixture
def run(capsys):
    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "line",
    [
        "--nonsense",
        "fly",
        "play chess",
        "play founders --players 9",
        "sim founders",
        "sim founders --bots easy,clever",
        "sim founders --bots easy,easy --games 0",
        "sim founders --bots easy,easy --option map",
        "sim founders --bots easy,easy --option map=moon",
        "shot x.json --out x.png --size huge",
        "shot x.json --out x.json",
        "check",
    ],
)
def test_wrong_flags_get_one_line_and_exit_code_2(run, line):
    code, out, err = run(*line.split())

    assert (code, out, err.count("\n")) == (2, "", 1)


def test_sim_prints_json_in_the_order_of_the_bots(run):
    flags = "--bots random,random --games 2 --json --option map=Symmetric --option diagonal=true"

    code, out, _ = run("sim", "founders", *flags.split())

    report = json.loads(out)
    assert (code, list(report)) == (0, ["games", "wins", "mean_scores"])
    assert (report["games"], sum(report["wins"]), len(report["mean_scores"])) == (2, 2, 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_stopped_sim_leaves_a_save_that_checks_and_draws(run, tmp_path, game):
    flags = "--bots random,random,random --games 1 --stop-after 30 --save-dir"
    assert run("sim", game, *flags.split(), tmp_path / "saves")[0] == 0
    (save,) = (tmp_path / "saves").iterdir()

    assert run("check", save)[1].endswith("after 30 moves\n")
    assert run("shot", save, "--out", tmp_path / "a.png", "--size", "1400x800", "--seat", 1)[0] == 0
    assert pygame.image.load(tmp_path / "a.png").get_size() == (1400, 800)
    assert run("shot", save, "--out", tmp_path / "a.png", "--seat", 3)[0] == 2


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_table_and_map_is_sound(run, game):
    files = [*asset(game, "tables").glob("*.csv"), *(data_root() / "maps" / game).glob("*.tmx")]

    assert len(files) > 3
    assert [err for code, _, err in (run("check", file) for file in files) if code] == []


def test_a_wrong_table_is_named_with_its_row_and_column(run, tmp_path):
    text = asset("founders", "tables", "resources.csv").read_text()
    (tmp_path / "mine.csv").write_text(text.replace("metal knowledge", "metal magic"))

    code, _, err = run("check", tmp_path / "mine.csv")

    assert code == 1
    assert "mine.csv: row 10, column needs: 'magic'" in err


@pytest.mark.parametrize("command", ["check", "open"])
def test_a_file_cut_short_is_named_and_left_as_it_is(run, tmp_path, command):
    save = write(played(), tmp_path / "s.json")
    half = save.read_bytes()[:5000]
    save.write_bytes(half)

    assert run(command, save) == (1, "", f"quintet: {save}: the file is cut short\n")
    assert save.read_bytes() == half


def test_a_map_without_its_tileset_names_both(run, tmp_path):
    (tmp_path / "m.tmx").write_bytes(shipped_map("founders", "thematic.tmx").read_bytes())

    code, _, err = run("check", tmp_path / "m.tmx")

    assert code == 1
    assert "m.tmx" in err
    assert "its tileset city.tsx is missing" in err


def test_an_unexpected_error_writes_a_report_and_says_where(run, monkeypatch, quintet_home):
    monkeypatch.setattr("game.app.check.check_file", lambda path: 1 / 0)

    code, _, err = run("check", "x")

    (report,) = (quintet_home / "reports").iterdir()
    assert (code, err.count("\n")) == (1, 1)
    assert str(report) in err
    assert "ZeroDivisionError" in report.read_text()


def test_sim_and_check_never_import_pygame():
    script = (
        "import sys; from game.app.cli import main\n"
        "main('sim founders --bots random --games 1'.split())\n"
        f"main(['check', {str(shipped_map('founders', 'thematic.tmx'))!r}])\n"
        "print('pygame' in sys.modules)"
    )

    out = subprocess.check_output([sys.executable, "-c", script], text=True)

    assert out.endswith("a sound map for Founders of Gloomhaven\nFalse\n")


def test_the_title_shows_before_any_engine_table_or_command_is_imported():
    script = "import sys, game.app.cli as c; c.main([c.CLOSE_AT_TITLE]); print(*sys.modules)"

    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())

    assert "game.app.screens.title" in loaded
    assert not loaded & {"game.engine.state", "game.ui.table", "click", "markdown_it", "tqdm"}
    assert "numpy" not in loaded
