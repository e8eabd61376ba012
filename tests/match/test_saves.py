import json
import random

import pytest

from game.files.text import BadFile
from game.games import find_spec
from game.match.saves import load_match
from tests.support.games import GAMES, random_move
from tests.support.matches import played, write


def default_match(game, moves):
    return played(game, moves, [None, *["easy"] * (find_spec(game).default_players - 1)])


def edited(path, change):
    data = json.loads(write(played(), path).read_text())
    change(data)
    path.write_text(json.dumps(data))
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_save_opens_whole_with_its_history(game, tmp_path):
    match = default_match(game, 60)

    loaded = load_match(write(match, tmp_path / "s.json"), find_spec)

    assert loaded.state.to_data() == match.state.to_data()
    for part in ("seats", "seed", "moves", "log", "race"):
        assert getattr(loaded, part) == getattr(match, part)
    assert loaded.recover_history()
    assert loaded.can_undo()


def test_a_save_with_a_bom_and_crlf_opens(tmp_path):
    path = write(played(), tmp_path / "s.json")
    pretty = json.dumps(json.loads(path.read_text()), indent=1)
    path.write_bytes(pretty.replace("\n", "\r\n").encode("utf-8-sig"))

    assert load_match(path, find_spec).moves == played().moves


def test_a_save_plays_with_the_content_that_it_carries(tmp_path):
    def rename(data):
        data["sources"]["races.csv"] = data["sources"]["races.csv"].replace("Human", "Hobbit")

    match = load_match(edited(tmp_path / "s.json", rename), find_spec)

    assert match.state.content.race["human"].name == "Hobbit"


def test_where_the_moves_no_longer_replay_only_stepping_back_is_lost(tmp_path):
    path = edited(tmp_path / "s.json", lambda data: data["moves"].reverse())

    match = load_match(path, find_spec)

    assert not match.recover_history()
    assert not match.can_undo()
    while not match.can_undo():
        match.play(match.state.legal_moves()[0])
    match.undo()
    assert len(match.moves) >= 40


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(format=3), "newer version"),
        (lambda data: data["state"].update(schema=99), "newer version"),
        (lambda data: data.update(quintet="settings"), "not a Quintet save"),
        (lambda data: data.update(game="chess"), "no game 'chess'"),
        (lambda data: data.update(seed="x"), "Expected `int`, got `str` - at `..seed`"),
        (lambda data: data["seats"].pop(), "wrong number of seats"),
        (lambda data: data["seats"][1].update(level="god"), "no known level"),
        (
            lambda data: data["state"]["stack"].append(["dance", 0, []]),
            "no step called 'dance'",
        ),
        (lambda data: data["sources"].pop("races.csv"), "races.csv: this table is missing"),
        (lambda data: data["sources"].pop("city.png"), "city.png: this picture is missing"),
        (lambda data: data["sources"].update({"city.png": "<svg"}), "city.png: .* damaged"),
        (lambda data: data["state"].update(position={}), "missing required field"),
    ],
    ids=range(12),
)
def test_an_edited_save_is_refused_with_its_name_and_the_cause(tmp_path, change, cause):
    with pytest.raises(BadFile, match=f"s.json: .*{cause}"):
        load_match(edited(tmp_path / "s.json", change), find_spec)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "empty"),
        (lambda text: "[1, 2]", "not a Quintet save"),
        (lambda text: "id,name", "not JSON"),
        (lambda text: "[" * 100_000, "not JSON"),
    ],
)
def test_what_is_no_save_is_refused(tmp_path, spoil, cause):
    path = write(played(), tmp_path / "s.json")
    path.write_text(spoil(path.read_text()))

    with pytest.raises(BadFile, match=cause):
        load_match(path, find_spec)


def places_in(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places_in(data[key])


def spoil_positions(game, path, seeds):
    """Each spoilt save must be refused, or play on. Returns how many were refused."""
    refused = 0
    for seed in seeds:
        rng = random.Random(seed)
        if seed % 20 == 0:
            text = write(default_match(game, rng.randrange(20, 140)), path).read_text()
        data = json.loads(text)
        holder, key = rng.choice(list(places_in(data["state"])))
        holder[key] = rng.choice([None, -1, -7, 0, 3, 99, 10**12, "", "wood", [], [0], {}, True])
        path.write_text(json.dumps(data))
        try:
            match = load_match(path, find_spec)
        except BadFile:
            refused += 1
            continue
        for _ in range(30):
            if match.state.to_act() is not None:
                match.play(random_move(match.state, rng))
    return refused


@pytest.mark.parametrize("game", GAMES)
def test_a_position_edited_into_nonsense_is_refused_or_plays_on(game, tmp_path):
    assert spoil_positions(game, tmp_path / "s.json", range(60)) > 30


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_many_edited_positions_are_refused_or_play_on(game, tmp_path):
    assert spoil_positions(game, tmp_path / "s.json", range(60, 1060)) > 500
