"""What a set-up code claims of own files, and how it finds them."""

import base64
import json
import lzma
from pathlib import Path

import pytest

from game.app.screens.game_plan import GamePlan
from game.app.setup_code import code_of, decode
from game.files.folders import own_folder, shipped_tables
from game.files.player_content import Marks
from game.files.released import edited
from game.games import find_spec
from game.match.saves import load_match
from tests.support.editing import edit_file, exported, rows_of, write_workbook
from tests.support.games import GAMES

KEPT = Path(__file__).parents[1] / "kept"
#: Codes of the first release that had them, each with the folder that it was made from.
RELEASED = json.loads(lzma.decompress((KEPT / "own-files-codes-version1.xz").read_bytes()))
#: Likewise for a copy of the usual map, from the last release whose tilesets were SVG.
SVG_MAPS = json.loads(lzma.decompress((KEPT / "own-maps-codes-svg-tilesets.xz").read_bytes()))


@pytest.mark.parametrize("game", GAMES)
def test_the_code_of_an_older_save_claims_no_own_files(game, tmp_path):
    saves = lzma.decompress((KEPT / f"{game}-format1-schema1.jsonl.xz").read_bytes())
    (tmp_path / "old.json").write_bytes(saves.splitlines()[0])
    match = load_match(tmp_path / "old.json", find_spec)

    assert decode(code_of(match.state.setup, match.seats, match.seed)).marks == Marks()


@pytest.mark.parametrize("kept", RELEASED, ids=lambda kept: kept["code"])
def test_a_released_code_finds_its_files(kept):
    spec, deal = find_spec(kept["game"]), decode(kept["code"])
    assert "cards" in GamePlan(spec).take(deal)
    for name, text in kept["files"].items():
        own_folder(spec.id, name).parent.mkdir(parents=True, exist_ok=True)
        own_folder(spec.id, name).write_text(text, "utf-8")
    exported(spec.id)
    plan = GamePlan(spec)

    assert plan.take(deal) == []
    own = edited(spec.id, plan.deal()[0].sources)
    assert ["Żółw" in text for name, text in own.items() if name.endswith(".csv")] == [True]


@pytest.mark.parametrize("kept", SVG_MAPS, ids=lambda kept: f"{kept['game']} {kept['tileset']}")
def test_a_code_finds_its_map_beside_an_older_tileset(kept):
    spec, deal = find_spec(kept["game"]), decode(kept["code"])
    folder = own_folder(spec.id, "maps")
    folder.mkdir(parents=True)
    for name, stored in kept["files"].items():
        (folder / name).write_bytes(base64.b64decode(stored))
    (path,) = folder.glob("*.tmx")
    exported(spec.id)
    plan = GamePlan(spec)

    assert plan.take(deal) == []
    if kept["tileset"] == "untouched":
        plan.values[plan.map_option.key] = path
        assert code_of(*plan.deal()) == kept["code"]
    assert plan.map_value == path


def test_a_code_finds_the_same_cells_in_a_workbook_and_no_others():
    spec, folder = find_spec("edge"), exported("edge") / "tables"
    edit_file(folder / "guilds.csv", "Gilded", "Golden")
    plan = GamePlan(spec)
    plan.own_tables = True
    deal = decode(code_of(*plan.deal()))
    (folder / "guilds.csv").unlink()

    for name, lacking in (("Golden", []), ("Silver", ["cards"])):
        rows = rows_of(shipped_tables("edge")["guilds.csv"].replace("Gilded", name))
        write_workbook(folder / "guilds.xlsx", {"Sheet1": [["Mine"], *rows]})
        assert GamePlan(spec).take(deal) == lacking


def test_an_own_map_under_a_shipped_name_is_still_the_players():
    spec, folder = find_spec("founders"), exported("founders") / "maps"
    plan = GamePlan(spec)
    usual = plan.map_for(plan.map_value, plan.players)
    other = next(path for path in folder.glob("my_*.tmx") if path.name != f"my_{usual}")
    plan.values[plan.map_option.key] = other.rename(folder / other.name.removeprefix("my_"))

    assert decode(code_of(*plan.deal())).marks.map is not None
