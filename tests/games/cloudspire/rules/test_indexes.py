"""What the rules keep up for speed must agree with what they would work out afresh."""

from itertools import product

import pytest

from game.games.cloudspire.rules.earthscapes import Survey, can_lay
from game.games.cloudspire.rules.talents import traits
from tests.support.games import random_play


@pytest.mark.parametrize(("players", "seed"), [(2, 0), (2, 1), (3, 2), (4, 3)])
def test_lists_of_chips_and_talents_never_go_stale(players, seed):
    for state, _ in random_play("cloudspire", players, {}, seed):
        fresh = state.clone()
        fresh.changed()
        fresh.index_chips()

        assert (state.seats, state.riders) == (fresh.seats, fresh.riders)
        assert state.obstacles() == fresh.obstacles()
        for chip in state.chips.values():
            known, truth = traits(state, chip), traits(fresh, chip)
            assert (known.powers, known.words) == (truth.powers, truth.words)
            assert all(map(state.may_have, (*truth.words, *truth.hooks)))


@pytest.mark.parametrize("seed", range(3))
def test_the_pivots_of_an_earthscape_are_the_hexes_with_a_faultless_turn(seed):
    surveyed = set()
    for state, _ in random_play("cloudspire", 2, {}, seed):
        if state.phase != "build" or state.wave in surveyed:
            continue
        surveyed.add(state.wave)
        seat, piece = state.to_act(), 9 + (3 * seed + state.wave) % 8
        survey = Survey(state, seat, piece)
        faultless = [at for at in product(range(-13, 14), repeat=2) if list(survey.turns(at))]

        assert survey.pivots() == faultless
        assert can_lay(state, seat, piece) == bool(faultless)
    assert len(surveyed) > 1
