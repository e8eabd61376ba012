"""Ranks the legal moves with no search. The best guess is the rule of thumb."""

from collections.abc import Callable

from game.engine.moves import Move
from game.engine.runner import CHOOSE
from game.games.edge.bot.appraisal import FEE_COST, Appraiser, bounty_of
from game.games.edge.rules.attacks import attack_damage, targets_of
from game.games.edge.rules.contacts import fee_for, owes_fee, slip_at, untouched_cards
from game.games.edge.rules.pieces import DECK_SPACE, NEUTRAL, NONE, THRESHOLDS, Slip
from game.games.edge.rules.position import Position
from game.games.edge.rules.previews import can_still_repel
from game.games.edge.rules.rehearsal import Rehearsal
from game.games.edge.rules.street import skipped_spaces

Guess = Callable[[Appraiser, Move], float]

# In an Action turn: sleeve, then take what is free, then spend, then fight, then tidy up.
_SLEEVING, _FREE, _SPENDING, _FIGHTING = 40.0, 30.0, 20.0, 10.0
_SKIP_COST = 0.36
_UNSEEN_CARD = 0.8


def ranked(state: Position) -> list[tuple[float, Move]]:
    """Best first. A guess below 0 is worse than doing nothing."""
    step = state.stack[-1]
    judge, moves = Appraiser(state, step.seat), state.legal_moves()
    if step.kind in ("action", "pick", "extra_sleeve"):
        guesses = _actions(judge)
    else:
        guess = _GUESSES[step.kind]
        guesses = [
            0.0 if move.kind in ("done", "decline") else guess(judge, move) for move in moves
        ]
    return sorted(zip(guesses, moves, strict=True), key=lambda pair: -pair[0])


def _actions(judge: Appraiser) -> list[float]:
    state, seat = judge.state, judge.seat
    uses: dict[str, float] = {}
    idle: dict[int, float] = {}
    guesses = []
    for move in state.legal_moves():
        kind = move.kind
        if kind == "sleeve":
            slip = state.content.slips[move.args[0]]
            if slip.location not in uses:
                uses[slip.location] = _new_contact(judge, slip)
            fits = [c for c in judge.guild.hand if state.cards[c].room >> slip.slot & 1]
            worth = uses[slip.location] + max(_placing(judge, slip, card) for card in fits)
            guess = _SLEEVING + worth
        elif kind == "use":
            guess = _in_order(*_contact(judge, move))
        elif kind == "ability":
            guess = _in_order(*judge.power(state.content.locations[move.args[0]].ability))
        elif kind == "defeat":
            card = state.cards[move.args[0]]
            guess = _FIGHTING + bounty_of(card) + judge.spoils(state.strength - card.damage) / 10
        elif kind in ("borrow", "discard"):
            idle = idle or {card: judge.card(card) for card in untouched_cards(state, seat)}
            if kind == "borrow":
                worth = _contact(judge, move)[0] - sum(sorted(idle.values())[:2])
            else:
                worth = _best_return(judge) - idle[move.args[0]] - 0.05
            # Before the cards that would pay for it are touched.
            guess = _FREE + 5 + worth if worth > 0.1 else worth - 0.2
        else:
            guess = 0.0 if kind == "end_turn" else -0.01
        guesses.append(guess)
    return guesses


def _in_order(worth: float, spends: bool) -> float:
    return worth - 0.01 if worth <= 0 else worth + (_SPENDING if spends else _FREE)


def _contact(judge: Appraiser, move: Move) -> tuple[float, bool]:
    state, card = judge.state, move.args[0]
    power = slip_at(state, card, move.args[1]).contact
    worth, spends = judge.power(power, fee_for(state, judge.seat, card))
    if owes_fee(state, judge.seat, card):
        return worth - FEE_COST, spends or not judge.guild.waivers
    return worth, spends


def _new_contact(judge: Appraiser, slip: Slip) -> float:
    later = judge.market.sites[slip.contact.site].contact[judge.later]
    return max(0.0, judge.power(slip.contact)[0]) + 0.08 * judge.later * later


def _placing(judge: Appraiser, slip: Slip, card: int) -> float:
    state = judge.state
    owner = state.owners[card]
    point = 1.0 if slip.slot else -0.3
    if owner == judge.seat:
        return point + 0.2
    if owner == NEUTRAL:
        return min(point, 0.0) + 0.01 * len(state.cards[card].slips)
    return -max(point, 0.3) - FEE_COST


def _best_return(judge: Appraiser) -> float:
    agents = judge.guild.agents
    return max(judge.moving(post, -1) for post in judge.state.city.posts if agents[post.index])


def _onto(judge: Appraiser, move: Move) -> float:
    state, card = judge.state, move.args[0]
    slip = state.content.slips[state.stack[-1].args[0]]
    covers_used = 0.2 * (slip.slot == 0 and state.is_used(card, 0))
    return _placing(judge, slip, card) + covers_used - 0.02 * len(state.cards[card].slips)


def _take(judge: Appraiser, move: Move) -> float:
    state, space = judge.state, int(move.args[0])
    needed, start = map(int, state.stack[-1].args)
    skips = len(skipped_spaces(state, start, space))
    worth = -(_SKIP_COST + 0.1 * (needed - 1)) * skips
    if space == DECK_SPACE and not state.deck:
        return worth + _UNSEEN_CARD
    card = state.deck[-1] if space == DECK_SPACE else state.street[space - 1]
    if space < DECK_SPACE:
        worth += state.bribes[space - 1] / 4
    if judge.scores_a_sleeve(card) and not any(map(judge.scores_a_sleeve, judge.guild.hand)):
        worth += 1.0
    return worth + judge.card(card)


def _option(judge: Appraiser, move: Move) -> float:
    power = judge.state.content.powers[judge.state.stack[-1].args[0]]
    return judge.option(power, move.args[0])[0]


def _amount(judge: Appraiser, move: Move) -> float:
    state, x = judge.state, move.args[0]
    power_id, option, _ = state.stack[-1].args
    power = state.content.powers[power_id]
    if "block" not in power.words:
        return judge.option(power, option, x=x)[0]
    rehearsal = Rehearsal(state, judge.seat, power.site, x)
    rehearsal.run(power.recipes[option])
    blocked = state.blocked + sum(done for verb, done in rehearsal.done if verb.name == "block")
    # The least that is enough; or else the most, for another location to finish.
    return float(100 - x if blocked >= attack_damage(state) else x)


def _defend(judge: Appraiser, move: Move) -> float:
    state = judge.state
    return 1.0 if state.blocked < attack_damage(state) and can_still_repel(state) else -1.0


def _cube(judge: Appraiser, move: Move) -> float:
    """Takes the colours that aim a full tray at this seat."""
    state = judge.state
    cubes, colour = state.trays[move.args[0]], state.colours().index(move.args[1])
    mine = colour in (judge.seat, state.players)
    fullness = sum(cubes) / THRESHOLDS[state.players]
    return fullness * (1 + (judge.seat in targets_of(cubes))) + cubes[colour] / 20 if mine else -0.1


def _tray(judge: Appraiser, move: Move) -> float:
    state, tray = judge.state, move.args[0]
    return 0.0 if state.tower[tray] == NONE else -float(sum(state.trays[tray]))


def _location_change(count: Callable[[Position], int]) -> Guess:
    def guess(judge: Appraiser, move: Move) -> float:
        return judge.moving(judge.state.content.locations[move.args[0]], count(judge.state))

    return guess


_GUESSES: dict[str, Guess] = {
    "sleeve_onto": _onto,
    "draft": _take,
    CHOOSE: _option,
    "amount": _amount,
    "defend": _defend,
    "keep": lambda judge, move: judge.card(move.args[0]),
    "claim": lambda judge, move: judge.claim(move.args[0]),
    "street_price": lambda judge, move: -judge.card(move.args[0]),
    "mimic": lambda judge, move: _contact(judge, move)[0],
    "return_agent": _location_change(lambda state: -1),
    "recall": _location_change(lambda state: -1),
    "post": _location_change(lambda state: state.stack[-1].args[0]),
    "purge": _cube,
    "shift": _cube,
    "shift_to": _tray,
}
