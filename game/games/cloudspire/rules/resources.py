"""Source, piles and a seat's standing powers."""

from functools import lru_cache
from typing import Any

from game.engine.events import Events
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.components import Advancement, Faction, Power
from game.games.cloudspire.rules.events import SourceChanged, SourceSpilled
from game.games.cloudspire.rules.position import Position
from game.games.cloudspire.rules.traits import combine

SOURCE_CAP = 20
GATE_HEALTH = 10
LIMITED_BUILDS = 2
EARTHSCAPE_PRICE = 2


def seat_stat(state: Position, seat: int, stat: str, base: int) -> int:
    return state.seats[seat].traits.stat(stat, base)


def income(state: Position, seat: int) -> int:
    """CS-12."""
    return seat_stat(state, seat, "income", 3 + 2 * state.wave)


def command_points(state: Position, seat: int) -> int:
    """CS-23."""
    return max(
        0, seat_stat(state, seat, "cp", 3 + 2 * state.wave) + state.seats[seat].extra_command
    )


def source_cap(state: Position, seat: int) -> int:
    return seat_stat(state, seat, "source_cap", SOURCE_CAP)


def gate_max(state: Position, seat: int) -> int:
    return seat_stat(state, seat, "gate_max", GATE_HEALTH)


def gate_strike(state: Position, seat: int) -> int:
    return seat_stat(state, seat, "gate_strike", 1)


def builds_left(state: Position, seat: int) -> int:
    """CS-28."""
    own = state.seats[seat]
    return max(0, own.traits.stat("limited_builds", LIMITED_BUILDS) - own.builds_used)


def is_locked(state: Position, seat: int, card_id: str) -> bool:
    """CC-1: until the seat has `unlock` for it."""
    own = state.seats[seat]
    locked = state.content.factions[own.faction].locked
    return card_id in locked and not own.traits.names("unlock", card_id)


def gain(
    state: Position, seat: int, amount: int, reason: str, events: Events, at: Hex | None = None
) -> None:
    """CS-5: what is beyond the seat's limit is lost. A negative amount is a loss."""
    own = state.seats[seat]
    total = min(own.source + amount, source_cap(state, seat))
    if events is not None and total != own.source:
        events.append(SourceChanged(seat, total - own.source, total, reason, at))
    if events is not None and amount > 0 and own.source + amount > total:
        events.append(SourceSpilled(seat, own.source + amount - total, total))
    own.source = total


def pay(
    state: Position, seat: int, price: int, events: Events, at: Hex | None = None, reason: str = ""
) -> None:
    own = state.seats[seat]
    own.source -= price
    if events is not None and price:
        events.append(SourceChanged(seat, -price, own.source, reason, at, paid=True))


def restock(state: Position, pile: str) -> None:
    """CS-6: an empty pile is rebuilt by shuffling its discards."""
    if not state.decks[pile] and state.discards[pile]:
        cards = list(state.discards[pile])
        state.chance.shuffle(cards)
        state.decks[pile], state.discards[pile] = tuple(cards), ()
        state.reveals += 1


def draw(state: Position, pile: str) -> Any:
    """The top of a pile; `None` if it and its discards are empty."""
    restock(state, pile)
    deck = state.decks[pile]
    if not deck:
        return None
    state.decks[pile] = deck[:-1]
    state.reveals += 1
    return deck[-1]


def discard(state: Position, pile: str, item: Any) -> None:
    state.discards[pile] += (item,)


@lru_cache(maxsize=64)
def _advancements(faction: Faction) -> list[Advancement]:
    return [each for levels in faction.structures.values() for each in levels]


@lru_cache(maxsize=1024)
def _binds_rivals(power: Power) -> bool:
    return any(passive.rivals for passive in power.passives)


def _seat_powers(state: Position, seat: int) -> tuple[Power, ...]:
    """CC-8: event, faction, advancements and relics, in table order."""
    content, own = state.content, state.seats[seat]
    faction = content.factions[own.faction]
    powers = [content.events[state.event].power] if seat in state.event_seats else []
    powers.append(faction.power)
    if own.advancements:
        powers += [each.power for each in _advancements(faction) if each.id in own.advancements]
    if own.open_relics:
        powers += [each.power for each in content.relics.values() if each.id in own.open_relics]
    return tuple(powers)


def add_up_powers(state: Position) -> None:
    powers = [_seat_powers(state, seat) for seat in range(state.players)]
    for seat, own in enumerate(state.seats):
        imposed: tuple[Power, ...] = ()
        for rival, theirs in enumerate(powers):
            if state.opposes(seat, rival):
                imposed += tuple(filter(_binds_rivals, theirs))
        own.traits = combine(powers[seat], (), imposed)
    state.changed()


def refresh_powers(state: Position, events: Events) -> None:
    """After an event, advancement or relic came or went. CC-12: Source over the limit is lost."""
    add_up_powers(state)
    for seat, own in enumerate(state.seats):
        if own.source > source_cap(state, seat):
            gain(state, seat, 0, "over the limit", events)
