"""Why an action is good, told only as far as the action itself bears it out.

The evaluation weighs a lead, so a feature may favour an action for what a rival then lacks, or for
what the other actions would have spent. Its bare phrase would then be untrue.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.wording import count_of, listing, sentence
from game.games.armada.rules.actions import bill_of
from game.games.armada.rules.city import City
from game.games.armada.rules.components import AGES, Card, Piece
from game.games.armada.rules.effects import POWERS
from game.games.armada.rules.effects_expansions import LASTING_WORDS
from game.games.armada.rules.moves import FIGHT, SIT_OUT, STAY, order_of
from game.games.armada.rules.position import RECRUITMENT
from game.games.armada.rules.previews import Gain, card_in_play, gain_of, space_text
from game.games.armada.rules.state import ArmadaState


class Outcome(NamedTuple):
    """What an action does at once."""

    city: City
    move: Move
    gain: Gain
    #: What joins the city.
    piece: Piece | None = None
    ship: str = STAY
    paid: int = 0
    #: The card that would else have passed on.
    withheld: Card | None = None

    def has(self, *words: str) -> bool:
        return self.piece is not None and self.piece.has(*words)

    @property
    def denial(self) -> str:
        return f"keeps {self.withheld.name} from your rivals" if self.withheld else ""


def _outcome_of(state: ArmadaState, moves: Sequence[Move]) -> Outcome:
    *first, move = moves
    state = state.clone()
    for each in first:
        state.apply(each)
    city, content = state.cities[state.stack[-1].seat], state.content
    outcome = Outcome(city, move, gain_of(state, move))
    match move:
        case Move("pick" | "salvage" | "draft" | "copy", (card,)):
            return outcome._replace(piece=content.cards[card])
        case Move("keep", (island,)):
            return outcome._replace(piece=content.islands[island])
        case Move("sail", (fleet,)):
            return outcome._replace(ship=fleet)
    if (held := card_in_play(state)) is None:
        return outcome
    order = order_of(move)
    piece: Piece = city.wonder.stages[order.stage - 1] if order.stage else held
    return outcome._replace(
        piece=None if order.kind == "sell" else piece,
        ship=order.ship,
        paid=sum(order.coins) + sum(cost.coins for cost in bill_of(city, held, order)),
        withheld=held if state.turns_left > 1 and not held.is_leader else None,
    )


def reasons_of(state: ArmadaState, moves: Sequence[Move]) -> Mapping[str, str]:
    outcome, usual = _outcome_of(state, moves), state.spec.tactics.reasons
    if outcome.move.kind in ("draft", "lose"):
        # Neither gives anything yet, so the summary says it best.
        return {}
    gain, card = outcome.gain, outcome.piece if isinstance(outcome.piece, Card) else None
    words = outcome.withheld.ability.instructions if outcome.withheld else ()

    def own_or_denied(feature: str, own: object, word: str) -> str:
        denied = any(each.word.name == word for each in words)
        return usual[feature] if own else outcome.denial if denied else ""

    science = own_or_denied("science", outcome.has("sci", "mask"), "sci")
    ground = own_or_denied("ground", gain.shields, "shields")
    if gain.diplomacy:
        ground = "lowers your risk in this Age's ground conflicts"
    naval = own_or_denied("naval", gain.naval, "naval")
    if not gain.naval and outcome.city.can_sail("red") and _any_ship(outcome):
        naval = "gives a free move, which could sail your red ship"
    voyage = (
        "" if outcome.ship == STAY else f"brings your {outcome.ship} ship nearer to its rewards"
    )
    purse = "" if outcome.paid or card is None else "costs you no coins"
    if gain.coins > outcome.paid:
        purse = f"leaves you {count_of(gain.coins - outcome.paid, 'coin')} richer"
    points = "finds an island" if outcome.has("island") or gain.explore else ""
    if gain.points > 0:
        points = f"scores {count_of(gain.points, 'point')}"
    holds = {
        "resources": outcome.has("make", "own", "cheap", "far_buy", "warehouse", "black_market"),
        "wonder": outcome.move.kind == "stage",
        "counting_cards": outcome.has("vp_per", "vp_per_set"),
        "powers": outcome.has(*POWERS, *LASTING_WORDS),
        "leaders": state.phase == RECRUITMENT and state.age < AGES[-1],
    }
    return {
        **{name: usual[name] for name, true in holds.items() if true},
        "points": points,
        "coins": purse,
        "science": science,
        "ground": ground,
        "naval": naval,
        "voyages": voyage,
        "chains": f"makes {listing(card.leads_to)} free" if card and card.leads_to else "",
        "hand": outcome.denial,
    }


def _any_ship(outcome: Outcome) -> bool:
    instructions = outcome.piece.ability.instructions if outcome.piece else ()
    return any(each.word.name == "move" and each.args[0] == "any" for each in instructions)


def summary_of(state: ArmadaState, moves: Sequence[Move]) -> str:
    outcome = _outcome_of(state, moves)
    gain = outcome.gain
    if outcome.move.kind == "draft" and isinstance(outcome.piece, Card):
        return f"For {outcome.piece.cost.text} later: {outcome.piece.text}"
    if outcome.move.kind == "lose":
        if gain.points:
            return f"It keeps coins to spend, at a cost of {count_of(-gain.points, 'point')}."
        return "It leaves you no debt, which would cost a point for each coin."
    if outcome.move == SIT_OUT:
        return "Your fleet risks no defeat."
    if outcome.move == FIGHT:
        return f"As the fleets stand, it scores {gain.points}."
    figures = (
        (gain.points, "point"),
        (gain.coins, "coin"),
        (gain.shields, "shield"),
        (gain.naval, "naval shield"),
        (gain.level, "commercial level"),
    )
    brings = listing(count_of(figure, noun) for figure, noun in figures if figure > 0)
    phrases = [f"brings {brings}"] if brings else []
    if outcome.move.kind in ("stage", "sell") and outcome.withheld:
        phrases.append(outcome.denial)
    if phrases:
        return sentence(f"it {', and '.join(phrases)}")
    if outcome.piece is not None:
        return outcome.piece.text
    if outcome.ship != STAY:
        return f"Its next space: {space_text(outcome.city.next_space(outcome.ship)).lower()}"
    return ""
