import random

import pytest

from game.engine.moves import IllegalMove, Move
from game.match.seats import make_seats
from tests.support.games import random_move
from tests.support.matches import played


def play_until(match, done):
    rng = random.Random(1)
    while not done(match.state):
        match.play(random_move(match.state, rng))


def test_undo_steps_over_the_bots_replies_to_the_persons_last_decision():
    match = played(moves=0)
    start = match.state.to_data()
    match.play(match.state.legal_moves()[0])
    play_until(match, lambda state: state.to_act() == 0)
    assert len(match.moves) > 1

    match.undo()

    assert match.state.to_data() == start
    assert (match.moves, match.log, match.practice, match.can_undo()) == ([], [], False, False)


def test_undo_past_a_reveal_marks_the_match_as_practice():
    match = played(moves=0)
    reveals = match.state.reveals
    play_until(match, lambda state: state.reveals > reveals)
    assert not match.undo_is_free()

    match.undo()

    assert match.practice
    assert match.recover_history()


def test_an_illegal_move_leaves_the_match_as_it_was():
    match = played(moves=5)

    with pytest.raises(IllegalMove):
        match.play(Move("nonsense"))

    assert len(match.moves) == len(match.earlier) == 5


def test_the_log_keeps_a_secret_from_the_other_seats():
    match = played(moves=0)
    play_until(match, lambda state: state.stack[-1].kind == "turn")

    match.play(Move("face_down", ("trade",)))

    assert match.log_for(0)[-1].text == "<seat 0> played Trade face down."
    assert match.log_for(1)[-1].text == "<seat 0> played a card face down."


def test_every_seat_gets_a_name_of_its_own():
    seats = make_seats([None, None, "hard", "easy", "easy"], 0, ["Zoë\0", "  "])

    assert [seat.name for seat in seats] == ["Zoë", "Player 2", "Hard bot", "Easy 1", "Easy 2"]
