"""Coins, influence and points that come from the bank or go to it. FG-8: none runs out."""

from typing import NamedTuple

from game.engine.events import Events
from game.games.founders.rules.components import NOBODY
from game.games.founders.rules.events import Gained, IncomeCollected, Paid
from game.games.founders.rules.position import EFFECTS, Position


class Price(NamedTuple):
    """What the buyer pays in all, and what a seller gets; the bank settles the difference."""

    coins: int
    payee: int = NOBODY
    received: int = 0


def discounted(price: int, discount: int) -> int:
    return price - discount if price > discount else 0


def pay(state: Position, seat: int, price: Price, events: Events) -> None:
    state.coins[seat] -= price.coins
    if price.payee != NOBODY:
        state.coins[price.payee] += price.received
    if events is not None and (price.coins or price.received):
        payee = None if price.payee == NOBODY else price.payee
        events.append(Paid(seat, price.coins, payee, price.received))


def gain(
    state: Position, seat: int, what: str, amount: int, events: Events, column: int = EFFECTS
) -> None:
    """`what` is "coins", "fleeting", "lasting" or "points", which go in the ledger's `column`."""
    if what == "points":
        state.score(seat, column, amount)
    else:
        getattr(state, what)[seat] += amount
    if events is not None and amount:
        events.append(Gained(seat, what, amount))


def collect_income(state: Position, seat: int, events: Events) -> None:
    """FG-32: coins for the income level, and fleeting influence for houses."""
    state.coins[seat] += state.income[seat]
    state.fleeting[seat] += state.houses[seat]
    if events is not None:
        events.append(IncomeCollected(seat, state.income[seat], state.houses[seat]))
