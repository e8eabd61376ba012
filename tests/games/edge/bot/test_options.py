import random

import pytest

from game.engine.moves import Move
from game.games import new_game
from game.games.edge.bot.effect_sums import QUARTERS
from game.games.edge.bot.outlook import Outlook
from game.games.edge.options import SETS
from game.games.edge.rules.moves import END_TURN
from tests.games.edge.staging import GREEN, RED, SPEC, Game


def options(game):
    return SPEC.tactics.options(game.state)[0]


@pytest.mark.parametrize("locations", SETS)
def test_the_moves_of_an_option_are_legal_and_leave_no_choice_of_effect_open(locations):
    state, dice = new_game("edge", 2, 1, locations=locations), random.Random(0)
    while state.stack:
        option = dice.choice(SPEC.tactics.options(state)[0])
        for move in option:
            state.apply(move)
        if option[0].kind in ("use", "ability") and state.attacker < 0:
            assert state.stack[-1].kind not in ("effect_option", "amount")


def test_the_prize_in_reach_counts_the_agents_that_the_hand_can_still_send():
    game = Game()
    game.hand("war_council_middle", "deephollow_bottom")
    game.tower(0, "citywatch_middle")
    game.post("war_council", 1)

    # A Citizen and two Agents at Deephollow raise 5 Strength, for 3 Reputation.
    assert Outlook(game.act().state, GREEN).prize == 3 * QUARTERS
    game.green.pool = 0
    assert Outlook(game.state, GREEN).prize == 0


def test_a_turn_does_not_end_with_free_coins_left_but_may_with_a_fee_to_pay():
    free, dear = Game().idle(), Game().idle()
    free.hand("forge_middle")
    dear.hand("forge_middle", owner=RED)

    assert (END_TURN,) not in options(free.act())
    assert (END_TURN,) in options(dear.act())


def test_two_locations_block_together_where_neither_is_enough():
    game = Game("barracks").idle()
    game.hand(seat=RED)
    game.tower(0, "citywatch_middle")
    game.post("watchtower", 1)
    game.post("barracks", 1)
    game.green.coins = 2
    game.tray(0, green=6)
    game.act()

    while game.step[0] != "action":
        (only,) = options(game)
        SPEC.tactics.play(game.state, only)

    assert (game.green.reputation, game.green.coins, game.green.defense) == (1, 1, 0)


def test_nothing_is_spent_on_an_attack_that_cannot_be_blocked():
    game = Game().idle()
    game.tower(0, "citywatch_middle")
    game.post("watchtower", 1)
    game.tray(0, green=6)

    assert options(game.act()) == [(Move("done"),)]
