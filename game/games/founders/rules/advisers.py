"""Recruiting advisers, and their offer."""

from collections.abc import Sequence

from game.engine.arguments import FLAG
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules import city, refusals
from game.games.founders.rules.components import EMPTY, Card
from game.games.founders.rules.events import OfferRefilled, Recruited
from game.games.founders.rules.moves import DONE, named
from game.games.founders.rules.position import ADVISERS, AMOUNT, STEPS, Position
from game.games.founders.rules.purse import Price, discounted, gain, pay

SLOT_PRICES = (1, 1, 2, 2)


def qualifies(state: Position, seat: int, adviser: Card) -> bool:
    """FG-21: a claim on any tile of its resource, connected or not."""
    return adviser.requires is not None and city.has_claim(state, seat, adviser.requires)


def recruitable(state: Position, seat: int, discount: int) -> list[Card]:
    """Those on offer that the seat can pay for, and for which it `qualifies`."""
    cards, budget = state.content.cards, state.coins[seat] + discount
    claims, found = state.claims[seat], []
    for slot, card in enumerate(state.offer):
        if card != EMPTY and SLOT_PRICES[slot] <= budget:
            required = cards[card].requires
            if required is not None and claims & state.tile_sets[required]:
                found.append(cards[card])
    return found


def refill_offer(state: Position, events: Events) -> None:
    """FG-20: slides the offer left, and fills it while cards last."""
    if EMPTY not in state.offer:
        return
    kept = [card for card in state.offer if card != EMPTY]
    drawn = state.adviser_deck[: len(SLOT_PRICES) - len(kept)]
    offer = (*kept, *drawn, *[EMPTY] * len(SLOT_PRICES))[: len(SLOT_PRICES)]
    if offer == state.offer:
        return
    state.offer, state.adviser_deck = offer, state.adviser_deck[len(drawn) :]
    state.reveals += bool(drawn)
    if events is not None:
        cards = state.content.cards
        shown = tuple(None if card == EMPTY else cards[card].id for card in offer)
        events.append(OfferRefilled(shown, tuple(cards[card].id for card in drawn)))


@STEPS.decision("recruit", args=(AMOUNT, FLAG))
class ChooseAdviser(Decision[Position]):
    """FG-21. Its arguments: the discount, and whether it may be skipped."""

    rule = "FG-21"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        discount, optional = step.args
        moves = [named("recruit", card.id) for card in recruitable(state, step.seat, discount)]
        return [*moves, DONE] if optional else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == DONE:
            return
        seat, adviser = step.seat, state.content.card[move.args[0]]
        slot = state.offer.index(adviser.index)
        state.offer = (*state.offer[:slot], EMPTY, *state.offer[slot + 1 :])
        state.hands[seat] |= 1 << adviser.index
        state.recruited[seat] += 1
        if events is not None:
            events.append(Recruited(seat, adviser.id, slot))
        pay(state, seat, Price(discounted(SLOT_PRICES[slot], step.args[0])), events)
        gain(state, seat, "points", adviser.points, events, ADVISERS)
        gain(state, seat, "lasting", 1, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "You may recruit an adviser." if step.args[1] else "Choose an adviser to recruit."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        adviser = state.content.card.get(move.args[0]) if move.kind == "recruit" else None
        if adviser is None:
            return None
        if adviser.index not in state.offer or adviser.requires is None:
            return Ruling("That adviser is not on offer.", "FG-21")
        if not qualifies(state, step.seat, adviser):
            name = state.content.resources[adviser.requires].name.lower()
            return Ruling(f"You need {name} first: own a tile of it, or buy access.", "FG-21")
        price = discounted(SLOT_PRICES[state.offer.index(adviser.index)], step.args[0])
        return refusals.too_dear(state, step.seat, price, "FG-21")
