"""What holds of every game whose bots play by a network."""

import pytest

from game.bots import make_bot, styles_of
from game.bots.learned.inputs import ENTRY, group_of
from game.bots.learned.tactics import LearnedTactics
from game.games import find_spec
from tests.support.games import GAMES, samples, setups
from tools.training.courses import COURSES

LEARNED = [game for game in GAMES if isinstance(find_spec(game).tactics, LearnedTactics)]
every_game = pytest.mark.parametrize("game", LEARNED)


def positions(game):
    for players, options in setups(game):
        yield from samples(game, players, options, seed=3, count=6)


@every_game
def test_the_inputs_hold_only_what_the_seat_knows(game):
    tactics = find_spec(game).tactics
    for state in positions(game):
        seat = state.to_act()
        redealt = state.redeal(seat, 1)

        assert tactics.rated(state) == tactics.rated(redealt)
        assert tactics.features(state, seat) == tactics.features(redealt, seat)


@every_game
def test_an_option_is_played_as_its_moves_are(game):
    tactics = find_spec(game).tactics
    for state in positions(game):
        options, inputs = tactics.options(state)
        assert len(set(options)) == len(options) == len(inputs) > 0
        for option in options[:: 1 + len(options) // 4]:
            whole, stepped = state.clone(), state.clone()
            tactics.play(whole, option)
            for move in option:
                stepped.apply(move)

            assert whole.to_data() == stepped.to_data()


@every_game
def test_the_sums_are_exact_in_any_order_and_any_batch(game):
    tactics = find_spec(game).tactics
    network, states = tactics.network, list(positions(game))
    seen = [tactics.position(state, state.to_act()) for state in states]
    options = [tactics.options(state)[1] for state in states]

    def whole_numbers(packed, layer):
        weights = network.weights[layer]
        rows = [(weights[min(n, len(weights) - 1)], k) for n, k in ENTRY.iter_unpack(packed)]
        return sum((row * 2048).astype("int64") * steps for row, steps in rows)

    together = network.see(seen, [0.5] * len(seen))
    alone = [network.see([each], [0.5]) for each in seen]
    ratings = [network.rate(one, [own]).ratings for one, own in zip(alone, options, strict=True)]

    assert together.values.tolist() == [each.values[0] for each in alone]
    assert network.rate(together, options).ratings.tolist() == [r for own in ratings for r in own]
    first = whole_numbers(seen[0], "position")[:-2].clip(0)
    assert (together.first[0] * 2048 * 16).tolist() == first.tolist()


@every_game
def test_styles_habits_and_reasons_name_inputs_that_were_learnt(game):
    spec = find_spec(game)
    tactics, styles = spec.tactics, styles_of(spec)
    weights = tactics.network.weights
    learnt = {
        layer: {name for name, row in zip(inputs.names, weights[layer], strict=False) if row.any()}
        for layer, inputs in tactics.inputs.items()
    }

    assert len({style.id for style in styles}) == len(styles) >= 3
    for each in (*styles, *tactics.levels.values()):
        assert set(each.leanings) <= learnt["option"]
    assert set(tactics.reasons) <= set(map(group_of, learnt["position"]))


@every_game
def test_the_network_names_its_commands_and_has_met_every_seat_count(game):
    spec = find_spec(game)
    notes = spec.tactics.network.notes

    assert notes["runs"][0]["command"].startswith(f"python -m tools.training.train {game} ")
    assert notes["gate"][0].startswith(f"python -m tools.training.gate {game} ")
    assert ("solo" in notes["odds"]) == (1 in spec.seat_counts)
    assert {players for players, _ in COURSES[game].tables} == set(spec.seat_counts)


@every_game
def test_hard_past_its_deadline_still_moves_and_an_unknown_style_is_refused(game):
    state = next(state for state in positions(game) if len(state.legal_moves()) > 2)

    assert make_bot("hard").choose(state, deadline=0) in state.legal_moves()
    with pytest.raises(ValueError, match="no bot style 'zany'"):
        make_bot("normal", style="zany").choose(state)
