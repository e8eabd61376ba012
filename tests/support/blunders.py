"""Games with one planted blunder: a move that any player would call a waste.

Each rule goes by the game's own previews, and none asks a bot's evaluation.
"""

from game.bots import make_bot
from game.engine.moves import Move
from game.games import find_spec
from game.games.armada.rules import previews as armada
from game.games.cloudspire.rules.prep import command_left
from game.games.edge.rules import previews as edge
from game.games.founders.rules import previews as founders
from game.games.settlers.rules import previews as settlers
from game.match.match import Match
from game.match.seats import make_seats


def sell_a_card_worth_many_points(state):
    if state.stack[-1].kind == "action":
        points = max(armada.gain_of(state, move).points for move in state.legal_moves())
        return Move("sell", ("stay",)) if points >= 7 else None
    return None


def send_no_army(state):
    idle = state.stack[-1].kind == "select" and command_left(state, state.to_act()) >= 7
    return Move("pass") if idle else None


def end_the_turn_with_contacts_unused(state):
    if Move("end_turn") in state.legal_moves():
        unused = sum(effect.worthwhile for effect in edge.unused_effects(state))
        return Move("end_turn") if unused >= 5 else None
    return None


def pay_most_for_a_stall_that_reaches_nothing(state):
    if state.stack[-1].kind != "place_stall":
        return None
    seat, moves = state.to_act(), state.legal_moves()
    outcomes = {move: founders.outcome(state, move) for move in moves}
    if max(outcome.points[seat] for outcome in outcomes.values()) < 3:
        return None
    alone = (move for move in moves if not any(founders.would_join(state, move)))
    return max(alone, key=lambda move: outcomes[move].price, default=None)


def pass_with_full_stores(state):
    if state.stack[-1].kind == "opening" and state.round > 1:
        wasted = sum(count for _, count in settlers.wasted_by_passing(state))
        return Move("pass") if wasted >= 10 else None
    return None


BLUNDERS = {
    "armada": sell_a_card_worth_many_points,
    "cloudspire": send_no_army,
    "edge": end_the_turn_with_contacts_unused,
    "founders": pay_most_for_a_stall_that_reaches_nothing,
    "settlers": pass_with_full_stores,
}


def game_with_blunder(game, seed, level="normal", moves_after=None):
    """The match, and the blunder's place in it. It takes the first deal that allows one."""
    players = 3 if game == "armada" else 2
    for deal in range(100 * seed, 100 * seed + 20):
        match = Match.start(
            find_spec(game).prepare(players, {}), make_seats([level] * players, deal), deal
        )
        bot, place = make_bot(level, deal), None
        while (state := match.state).to_act() is not None:
            blunder = BLUNDERS[game](state) if place is None else None
            if blunder in state.legal_moves():
                place = len(match.moves)
            match.play(blunder if place == len(match.moves) else bot.choose(state))
            if place is not None and len(match.moves) - place - 1 == moves_after:
                break
        if place is not None:
            return match, place
    raise AssertionError(f"no deal of {game} allows the blunder")
