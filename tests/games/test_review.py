"""The review names a planted blunder in every game, by what the seat knew."""

from types import SimpleNamespace

import pytest

from game.bots import review as reviewing
from game.bots.odds import win_chances
from game.engine.move_text import Action
from game.engine.moves import Move
from game.games import find_spec
from game.match.lesson import find_lesson
from game.match.match import move_named
from game.match.replay import Analysis, Replay
from game.match.thinking import Thinker
from tests.support.blunders import game_with_blunder
from tests.support.games import GAMES
from tests.support.matches import played


def review_of(replay, seat):
    analysis = Analysis(replay, seat, Thinker())
    while analysis.poll():
        pass
    return analysis.review


def named(match, place):
    review = review_of(Replay(match), match.earlier[place].to_act())
    return [mistake.place for mistake in review.mistakes]


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_blunder_is_among_the_three_named(game, monkeypatch):
    monkeypatch.setattr(reviewing, "_SUSPECTS", 4)
    monkeypatch.setattr(reviewing, "_CONFIRMING_DEALS", 4)
    match, place = game_with_blunder(game, 0, moves_after=20)

    assert place in named(match, place)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 3))
@pytest.mark.parametrize("game", GAMES)
def test_a_blunder_planted_in_a_whole_game_is_among_the_three_named(game, seed):
    match, place = game_with_blunder(game, seed)

    assert place in named(match, place)


@pytest.mark.parametrize("game", GAMES)
def test_a_learner_is_not_blamed_for_the_moves_of_the_coach(game):
    lesson = find_lesson(game)
    match = lesson.start(find_spec(game))
    for text in lesson.script[:12]:
        match.play(move_named(match.state, text))

    assert review_of(Replay(match), lesson.seat).suspects == ()

    match.guidance = None

    assert Replay(match).coached == 0


def judged(match, place, change):
    """That one decision, after `change` to the position in which it was made."""
    state, move = change(match.earlier[place].clone()), Replay(match).moves[place]
    after = state.clone()
    after.apply(move)
    record, review = reviewing.Record([state, after], [move]), reviewing.Review(state.to_act(), 2)
    while not review.finished:
        review = reviewing.carry_on(record, review)
    return review


def test_a_decision_is_judged_by_what_the_seat_knew_and_even_in_a_lost_game(monkeypatch):
    monkeypatch.setattr(reviewing, "_CONFIRMING_DEALS", 4)
    match, place = game_with_blunder("armada", 0, moves_after=0)

    def hopeless(state):
        state.cities[(state.to_act() + 1) % 3].coins += 180
        return state

    true = judged(match, place, lambda state: state)
    redealt = judged(match, place, lambda state: state.redeal(state.to_act(), 7))
    lost = judged(match, place, hopeless)

    assert true.mistakes == redealt.mistakes != ()
    assert true.chances[0] == redealt.chances[0]
    assert lost.chances_at(0)[lost.seat] < 0.001
    assert lost.mistakes[0].loss > true.mistakes[0].loss / 3


@pytest.mark.parametrize("game", GAMES)
def test_the_chances_add_up_and_end_with_the_result(game):
    match = played(game, 10**6, ("random",) * 3)
    middle = match.earlier[len(match.earlier) // 2]

    last = win_chances(match.state, 0)

    assert sum(win_chances(middle, 0)) == pytest.approx(1)
    assert [seat for seat in range(3) if last[seat]] == match.state.winners()


def test_a_good_move_that_is_missed_turn_after_turn_is_named_once(monkeypatch):
    record = reviewing.Record([SimpleNamespace(turn=n, players=2) for n in range(30)], [])
    better = {0: "deal", 2: "deal", 4: "deal", 6: "build", 20: "deal"}

    def judge(record, points, place):
        action = Action((Move(better[place]),), better[place])
        return reviewing.Mistake(place, action, action, "", points, 0.1)

    monkeypatch.setattr(reviewing, "_judge", judge)
    review = reviewing.Review(0, 30, 30, suspects=tuple((30 - place, place) for place in better))
    while not review.finished:
        review = reviewing.carry_on(record, review)

    assert [mistake.place for mistake in review.mistakes] == [0, 6, 20]
