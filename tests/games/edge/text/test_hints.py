import random

from game.bots.hints import hints_for
from game.engine.moves import Move
from tests.games.edge.staging import GREEN, SPEC, Game
from tests.support.games import random_move, samples


def reasons(game):
    return {hint.words: hint.reason for hint in hints_for(game.act().state)}


def test_strength_is_not_advised_without_a_hunt():
    game = Game().idle()
    game.hand("watchtower_middle")

    assert "Use the Citizen" not in reasons(game)


def test_strength_is_not_idle_when_a_hunt_can_spend_it():
    game = Game().idle()
    card = game.hand()
    game.tower(0)
    game.post("war_council", 2)

    assert not SPEC.text.is_idle(game.act().state, Move("use", (card, "top")))


def test_a_gain_of_later_moves_is_not_put_down_to_the_first():
    game = Game()
    game.hand("forge_middle", "library_bottom", owner=GREEN)
    game.green.coins, game.state.round = 2, 8

    reason = reasons(game)["Use the Blacksmith; gain 2 Coins"]

    now, _, later = reason.partition("With your next moves, it")
    assert "Reputation" in later
    assert "Reputation" not in now


def test_a_gain_of_the_move_itself_is_told_plainly():
    game = Game()
    game.hand("library_bottom", owner=GREEN)
    game.green.coins, game.state.round = 4, 8

    reason = reasons(game)["Use the Grand Librarian"]

    assert reason.startswith("It ")
    assert "Reputation" in reason


def test_a_sleeve_that_no_feature_speaks_for_is_explained_by_its_contact():
    state = Game().idle().act(sleeved=False).state

    summary = SPEC.text.summary(state, [Move("sleeve", ("watchtower_middle",))])

    assert summary == "With it you can send 1 Agent to Watchtower."


def test_sending_an_agent_is_not_said_to_gain_tokens_nor_ending_the_turn_anything():
    game = Game().idle()
    card = game.hand("watchtower_middle")
    state = game.act().state

    told = SPEC.text.reasons(state, [Move("use", (card, "middle"))])

    assert told["defence"] == "lets you block more Damage"
    assert not {"tokens", "coins_to_spend", "agents_in_pool"} & set(told)
    assert SPEC.text.reasons(state, [Move("end_turn")]) == {}


def test_every_action_has_a_summary_and_only_real_features_for_reasons():
    rng = random.Random(0)
    for state in samples("edge", 2, {}, 1, 80):
        action = SPEC.text.action(state, lambda now: random_move(now, rng))

        assert SPEC.text.summary(state, action.moves)
        assert set(SPEC.text.reasons(state, action.moves)) <= set(SPEC.tactics.reasons)
