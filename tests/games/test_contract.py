"""What every game promises, at every seat count."""

import json
import os
import random
import subprocess
import sys

import msgspec
import pytest

from game.bots import LEVELS, make_bot
from game.engine.events import name_seats
from game.engine.moves import IllegalMove, Move
from game.games import find_spec, new_game
from tests.support.games import (
    GAMES,
    cases,
    profile,
    random_move,
    random_play,
    samples,
    seat_counts,
    setups,
)

every_setup = pytest.mark.parametrize(("game", "players", "options"), cases(setups))
every_seat_count = pytest.mark.parametrize(("game", "players", "options"), cases(seat_counts))
every_game = pytest.mark.parametrize("game", GAMES)


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def play_checked(game, players, options, seed):
    for state, _ in random_play(game, players, options, seed):
        state.check()
    state.check()
    return state


@every_setup
def test_a_random_game_ends_with_every_invariant_held(game, players, options):
    state = play_checked(game, players, options, seed=1)

    assert not state.legal_moves()
    assert len(state.scores()) == len(state.seat_titles()) == players
    assert set(state.winners()) <= set(range(players))
    assert state.winners() or players == 1
    columns = zip(*(row.points for row in state.score_sheet()), strict=True)
    assert list(map(sum, columns)) == state.scores()
    assert state.ending().text
    assert state.ending().rule


@every_seat_count
def test_each_decision_is_a_real_question_with_named_moves(game, players, options):
    for state, _ in random_play(game, players, options, seed=2):
        moves = state.legal_moves()
        assert len(moves) > 1 or state.decision().always_ask
        assert len({str(move) for move in moves}) == len(set(moves)) == len(moves)
        assert {move.kind for move in moves} <= set(profile(game).MOVE_KINDS)
        assert 0 < len(state.prompt().text) <= 90
        assert state.prompt().rule.startswith(state.spec.rule_prefix[0])
        assert state.winners() == []


@every_seat_count
def test_equal_seeds_give_equal_games_with_or_without_events(game, players, options):
    twin = new_game(game, players, 3, **options)
    events = []
    for state, move in random_play(game, players, options, seed=3):
        assert state.legal_moves() == twin.legal_moves()
        twin.apply(move, events)

    assert twin.to_data() == state.to_data()
    shown = [event.shown_to(seat) for event in events for seat in range(players)]
    lines = {event.describe(state.content) for event in shown if event is not None} - {None}
    assert len(lines) > 5
    for line in lines:
        assert not {"_", "<"} & set(name_seats(line, "ABCDEFGH")), line


@every_game
def test_games_do_not_depend_on_the_hash_seed_and_need_no_pygame(game):
    script = (
        "import json, sys, zlib\n"
        "from game.games import new_game\n"
        "from game.bots import make_bot\n"
        f"state = new_game({game!r}, seed=4)\n"
        "for n in range(20000):\n"
        "    if state.to_act() is None: break\n"
        "    state.apply(make_bot('normal' if n % 50 == 9 else 'random', n).choose(state))\n"
        "print(zlib.crc32(json.dumps(state.to_data()).encode()), 'pygame' in sys.modules)\n"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in "12"
    )

    assert first == second
    assert first.split()[1] == "False"


@every_seat_count
def test_clones_and_their_data_never_change_later(game, players, options):
    kept = []
    for index, (state, _) in enumerate(random_play(game, players, options, seed=5)):
        if index % 7 == 0:
            data, view = state.to_data(), state.view(0)
            kept.append((state.clone(), data, view, json.dumps([data, view])))

    for clone, data, view, frozen in kept:
        assert json.dumps([clone.to_data(), clone.view(0)]) == frozen
        assert json.dumps([data, view]) == frozen


@every_seat_count
def test_an_illegal_move_changes_nothing_and_is_refused_with_a_reason(game, players, options):
    states = samples(game, players, options, seed=6, count=10)
    elsewhere = [state.legal_moves()[-1] for state in states]
    for state in states:
        before = state.to_data()
        illegal = [move for move in elsewhere if move not in state.legal_moves()]
        for move in [*illegal, Move("nonsense"), "nonsense", None]:
            with pytest.raises(IllegalMove):
                state.apply(move)
        assert all(state.why_not(move).text for move in illegal)
        assert state.to_data() == before


@every_setup
def test_a_redeal_keeps_what_the_seat_knows_and_leaks_nothing(game, players, options):
    secrets = profile(game).secrets
    changed = 0
    for index, state in enumerate(samples(game, players, options, seed=7, count=12)):
        before = state.to_data()
        for seat in {state.to_act(), index % players}:
            redealt = state.redeal(seat, index)
            redealt.check()
            assert redealt.view(seat) == state.view(seat)
            assert redealt.to_act() == state.to_act()
            assert redealt.chance.key != state.chance.key
            if seat == state.to_act():
                redealt.list_moves()
                assert redealt.legal_moves() == state.legal_moves()
            # Two positions that the seat cannot tell apart must give the same redeal.
            assert redealt.redeal(seat, 99).to_data() == state.redeal(seat, 99).to_data()
            changed += secrets(redealt, seat) != secrets(state, seat)
        assert state.to_data() == before

    assert changed > 0


@every_seat_count
def test_a_redealt_game_can_be_played_to_its_end(game, players, options):
    states = samples(game, players, options, seed=8, count=4)
    state = states[-3].redeal(states[-3].to_act(), 1)
    rng = random.Random(8)
    while state.to_act() is not None:
        state.apply(random_move(state, rng))
        state.check()

    assert len(state.scores()) == players


@every_seat_count
def test_a_position_saved_at_any_decision_continues_identically(game, players, options):
    spec = find_spec(game)
    restored = None
    for state, move in random_play(game, players, options, seed=9):
        data = state.to_data()
        assert restored is None or restored.to_data() == data
        saved = through_json(data)
        assert saved == data
        saved["position"] = msgspec.convert(saved["position"], spec.position_type)
        restored = spec.restore(saved, state.setup.sources)
        assert restored.legal_moves() == state.legal_moves()
        restored.apply(move)

    assert restored.to_data() == state.to_data()
    assert restored.winners() == state.winners()


@every_seat_count
def test_views_are_plain_json(game, players, options):
    for state in samples(game, players, options, seed=10, count=8):
        for seat in range(players):
            assert through_json(state.view(seat)) == state.view(seat)


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_what_a_seat_cannot_know_never_changes_its_bots_move(game, level):
    states = samples(game, find_spec(game).default_players, {}, seed=11, count=4)
    for state in states[:: -len(states) // (3 if level == "hard" else 8)]:
        before = state.to_data()
        bot = make_bot(level, seed=1)

        move = bot.choose(state)

        assert move in state.legal_moves()
        assert state.to_data() == before
        assert bot.choose(state.redeal(state.to_act(), 5)) == move


@every_game
def test_each_feature_has_a_weight(game):
    state = samples(game, find_spec(game).default_players, {}, seed=12, count=2)[-1]
    tactics = state.spec.tactics

    assert len(tactics.features(state, 0)) == len(tactics.weights)


@every_game
@pytest.mark.parametrize("wrong", [{"players": 0}, {"players": 9}, {"colour": "red"}])
def test_a_wrong_seat_count_or_option_is_refused(game, wrong):
    with pytest.raises(ValueError, match=r"players|colour"):
        new_game(game, **wrong)


@pytest.mark.soak
@every_game
@pytest.mark.parametrize("batch", range(10))
def test_a_thousand_random_games_end_without_error(game, batch):
    variety = setups(game)
    for seed in range(100 * batch, 100 * batch + 100):
        players, options = variety[seed % len(variety)]
        assert play_checked(game, players, options, seed).to_act() is None
