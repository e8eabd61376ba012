import multiprocessing
import time

import pytest

from game.app.session import Session
from game.app.shot import unseen_surface
from game.bots import Bot, make_bot
from game.games import find_spec
from game.match import thinking
from game.match.replay import Analysis, Replay
from tests.support.games import random_play
from tests.support.matches import played

BOT = make_bot("easy", 3)


@pytest.fixture
def thinker():
    thinker = thinking.WorkerThinker(find_spec)
    yield thinker
    thinker.close()


def wait_for(thinker, state):
    for _ in range(6000):
        if (move := thinker.answer(state, BOT)) is not None:
            return move
        time.sleep(0.02)
    raise AssertionError("the bot never answers")


def test_a_killed_worker_is_restarted_and_gives_the_same_move(thinker):
    state = played().state
    assert thinker.answer(state, BOT) is None
    (worker,) = multiprocessing.active_children()

    worker.kill()

    assert wait_for(thinker, state) == BOT.choose(state)
    assert [child.pid for child in multiprocessing.active_children()] not in ([], [worker.pid])


def test_leaving_a_match_ends_its_worker_and_the_next_match_gets_another(thinker):
    session, state = Session(unseen_surface((1280, 720)), thinker), played().state
    wait_for(session.thinker, state)
    (worker,) = multiprocessing.active_children()

    session.show_title()
    worker.join(60)

    assert not worker.is_alive()
    assert wait_for(session.thinker, state) == BOT.choose(state)


def test_the_game_goes_on_where_no_process_can_be_started(thinker, monkeypatch):
    def refuse(*arguments):
        raise OSError("no more processes")

    monkeypatch.setattr("game.match.worker.ProcessPoolExecutor", refuse)
    state = played().state

    assert wait_for(thinker, state) == BOT.choose(state)


def test_a_secret_choice_made_ahead_serves_whatever_the_person_chose(monkeypatch):
    def position(state):
        return thinking._Position(find_spec, state.to_data(), dict(state.setup.sources))

    game = random_play("founders", 2, {}, seed=1)
    state = next(s for s, _ in game if s.in_secret_choice() and s.to_act() == s.active == 0)
    thinking._choose_ahead(position(state), [None, BOT])
    while state.to_act() == 0:
        state.apply(state.legal_moves()[-1])
    expected = BOT.choose(state)

    monkeypatch.delattr(Bot, "choose")

    assert thinking._choose(position(state), BOT) == expected


def test_a_review_survives_its_worker_and_never_holds_up_a_bot(thinker):
    match = played(moves=16)
    replay = Replay(match)
    analysis, on_the_spot = Analysis(replay, 0, thinker), Analysis(replay, 0, thinking.Thinker())
    while not analysis.poll():
        time.sleep(0.02)
    (adviser,) = multiprocessing.active_children()
    assert wait_for(thinker, match.state) == BOT.choose(match.state)
    (player,) = set(multiprocessing.active_children()) - {adviser}

    adviser.kill()
    while analysis.running or on_the_spot.running:
        analysis.poll()
        on_the_spot.poll()
        time.sleep(0.01)

    assert analysis.review == on_the_spot.review
    assert player.is_alive()
