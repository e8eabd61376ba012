"""A hint's reason is true of the action that it stands beside."""

import random

import pytest

from game.bots.best_plans import Advice, summary_of, why
from game.bots.review import plain_reason
from game.engine.move_text import Action
from game.engine.moves import Move
from game.games import new_game
from tests.games.armada.staging import Game


def moves_of(game, card, action):
    game.deal(0, card)
    move = next(m for m in game.holding(card).legal_moves() if str(m).startswith(action))
    return Move("pick", (card,)), move


def reason(game, card, action, *features):
    """The sentence, were these features alone to favour the action."""
    level = dict.fromkeys(game.state.spec.tactics.weights, 0.0)
    moves = moves_of(game, card, action)
    advice = Advice(moves, 1.0, level | dict.fromkeys(features, 1.0))
    return why(game.state, Action(moves, ""), advice, [Advice((), 0.0, level)])


@pytest.mark.parametrize(
    ("card", "action", "feature", "words"),
    [
        ("brickyard", "build", "science", ""),
        ("map_room", "build stay", "points", "It finds an island."),
        ("brickyard", "build", "points", ""),
        ("aqueduct", "build stay", "points", "It scores 5 points."),
        ("library", "build stay", "science", "It builds up your science."),
        ("library", "sell stay", "science", "It keeps Library from your rivals."),
        ("library", "sell stay", "coins", "It leaves you 3 coins richer."),
        ("library", "sell stay", "chains", ""),
        ("brickyard", "build", "coins", ""),
        ("walls", "build stay", "wonder", ""),
        ("walls", "stage 1 stay", "wonder", "It gets on with your wonder."),
        ("walls", "stage 1 stay", "ground", "It keeps Walls from your rivals."),
        (
            "hangar",
            "build stay",
            "naval",
            "It gives a free move, which could sail your red ship.",
        ),
    ],
)
def test_a_feature_is_told_only_as_the_action_bears_it_out(card, action, feature, words):
    game = Game(age=2).give(0, makes="WWSSSCLP")

    assert reason(game, card, action, feature) == words


def test_the_last_card_of_an_age_is_kept_from_nobody():
    assert reason(Game(last_turn=True), "baths", "sell stay", "hand") == ""


def test_the_summary_of_a_stage_names_its_points_and_the_buried_card():
    game = Game().give(0, makes="SS")

    summary = game.state.spec.text.summary(game.state, moves_of(game, "barracks", "stage 1 stay"))

    assert summary == "It brings 3 points, and keeps Barracks from your rivals."


@pytest.mark.parametrize("armada", [True, False])
def test_every_action_of_a_game_has_a_summary_and_reasons_for_real_features(armada):
    state, chance = new_game("armada", 7, 3, armada=armada), random.Random(3)
    words, features = state.spec.text, set(state.spec.tactics.weights)
    while state.stack:
        action = words.action(state, lambda each: chance.choice(each.legal_moves()))
        told = words.reasons(state, action.moves)
        assert set(told) <= features
        assert words.summary(state, action.moves) or action.moves[0].kind == "decline"
        for move in action.moves:
            state.apply(move)


def test_what_both_actions_bring_is_not_given_as_the_reason_for_one():
    state = new_game("armada", 3, 1)

    def first_way(pick):
        moves = iter([pick])
        return state.spec.text.action(state, lambda now: next(moves, now.legal_moves()[0]))

    actions = {summary_of(state, action): action for action in map(first_way, state.legal_moves())}
    (summary, better), (_, other), *_ = (pair for pair in actions.items() if pair[0])

    assert summary in plain_reason(state, better, other)
    assert summary not in plain_reason(state, better, better)
