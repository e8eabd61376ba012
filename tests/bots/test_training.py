import random
from dataclasses import replace

import pytest

from game.bots.fits import Fit, decode_fit, encode_fit, tactics_for
from game.bots.odds import Assessment
from game.bots.training.calibration import Forecast, calibrated, reliability
from game.bots.training.course import Course, train
from game.bots.training.ridge import fit_weights, solve_ridge
from game.bots.training.selfplay import Trial
from tests.support.toy import SPEC, TURNS, ToyTactics, new_toy


class Superstitious(ToyTactics):
    """Prizes an odd score, which is worth nothing, above the best move's gain."""

    weights = {"points": 1.0, "odd": 3.0}  # noqa: RUF012
    sloppiness = 3.0
    win_bonus = 0.0

    def features(self, state, seat):
        return [state.points[seat], state.points[seat] % 2]

    def progress(self, state):
        return state.turn / TURNS


PRIZES = {"small": "points(1)", "middling": "points(2)", "large": "points(3)"}
SUPERSTITIOUS = replace(SPEC, tactics=Superstitious(), read_sources=lambda *_: PRIZES)


def find_superstitious(game_id):
    return SUPERSTITIOUS


def unwatched(games, name, count):
    return games


def course(**changes):
    return replace(Course(find_superstitious, "toy", (2,), 2, 300, 4, 1.0, 1.0), **changes)


def test_self_play_unlearns_a_worthless_feature_and_keeps_the_better_fit():
    fit = train(course(), 1, unwatched)

    weights = dict(fit.weights)
    assert sum(weights["points"]) / 2 == pytest.approx(1, abs=0.3)
    assert abs(sum(weights["odd"]) / 2) < 0.7
    assert "the fit is kept" in fit.report[1]


def test_a_fit_that_wins_no_match_is_dropped():
    fit = train(course(doubt=0.00001, games=6), 1, unwatched)

    assert dict(fit.weights) == {"points": (1.0, 1.0), "odd": (3.0, 3.0)}
    assert "hand-set weights stay" in fit.report[1]


def test_training_repeats_on_any_number_of_cores():
    short = course(games=10, rounds=1)

    assert encode_fit(train(short, 1, unwatched)) == encode_fit(train(short, 2, unwatched))


def test_ridge_solves_a_system_worked_out_on_paper():
    # (X'X + I) w = X'y is [[3, 1], [1, 3]] w = [4, 5].
    assert solve_ridge([[1, 0, 1], [0, 1, 1]], [1, 2, 3], [1, 1]) == pytest.approx([7 / 8, 11 / 8])


def test_a_weight_that_fades_is_found_and_an_idle_one_is_left():
    rng, trials = random.Random(1), []
    for _ in range(2000):
        stage, income = rng.random(), rng.gauss(0, 1)
        trials.append(Trial(stage, [income, 0.0], (3 - 2 * stage) * income + rng.gauss(0, 1)))

    weights = fit_weights({"income": 1.5, "idle": 0.7}, trials, doubt=1.0)

    assert weights["income"] == pytest.approx((3, 1), abs=0.2)
    assert weights["idle"] == (0.7, 0.7)


@pytest.mark.parametrize("solo", [False, True])
def test_calibration_finds_the_odds_that_the_games_were_drawn_by(solo):
    truth, rng, forecasts = Fit(spread=(12.0, 4.0), par=(30.0, 30.0)), random.Random(2), []
    for _ in range(1500):
        lead = rng.gauss(0, 7)
        sides, values = (((0,),), (30 + lead,)) if solo else (((0,), (1,)), (lead, -lead))
        seen = Assessment(rng.random(), sides, values)
        won = float(rng.random() < seen.chances(truth)[0])
        forecasts.append(Forecast(seen, [won] if solo else [won, 1 - won]))

    fit = calibrated(Fit(), forecasts)

    for seen, _ in forecasts[:50]:
        assert seen.chances(fit) == pytest.approx(seen.chances(truth), abs=0.06)
    assert reliability(fit, forecasts) != reliability(Fit(), forecasts)


def test_a_fit_is_stored_as_whole_numbers():
    fit = Fit((("points", (1.23456, -0.5)),), (9.0, 2.5), (0.0, 1.0), ("a command",))

    text = encode_fit(fit)

    assert '"points": [12346, -5000]' in text
    assert decode_fit(text) == replace(fit, weights=(("points", (1.2346, -0.5)),))


def test_weights_blend_by_progress_and_bend_a_little_by_taste():
    state = SUPERSTITIOUS.start_usual(2, 0)
    state.turn = 1
    fit = Fit((("odd", (4.0, 0.0)),))

    tastes = [tactics_for(state, fit, taste).weights["odd"] for taste in range(5)]

    assert tactics_for(state, fit).weights == {"points": 1.0, "odd": 3.0}
    assert len(set(tastes)) == 5
    assert tastes == pytest.approx([3.0] * 5, rel=0.04)


def test_lead_features_are_the_seats_own_less_the_best_rivals():
    state = new_toy()
    state.points = [7, 3]

    assert state.spec.tactics.lead_features(state, 1) == [-4]
