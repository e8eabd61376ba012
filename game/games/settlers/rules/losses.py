"""How Locations and Deals leave play or change hands."""

from game.engine.events import Events
from game.games.settlers.rules.empire import Deal, Foundation
from game.games.settlers.rules.events import ControlChanged, DealLost, LocationLost
from game.games.settlers.rules.gaining import discard, note_shown, to_discards
from game.games.settlers.rules.position import Position


def leave_play(
    state: Position, seat: int, number: int, how: str, fate: str, events: Events
) -> None:
    """IS-21: what is on the Location is lost, tucked cards are discarded, and a route ends."""
    controller, location = state.locate(number)
    card = location.card
    state.empires[controller].locations.remove(location)
    if events is not None:
        events.append(LocationLost(seat, controller, location.owner, card.id, number, how, fate))
    if fate == "foundation":
        state.empires[location.owner].foundations += (Foundation(card),)
    elif fate == "played":
        state.played = card
    elif fate == "removed":
        state.removed += (card,)
    elif fate == "collection":
        state.collection += (card,)
    else:
        to_discards(state, card)
    for tucked in location.tucked:
        note_shown(state, tucked.seat)
        state.empires[tucked.seat].account_for(tucked.card)
        discard(state, tucked.seat, tucked.card, "tucked", events, number)
    if not card.common and (router := state.router_of(number)) is not None:
        hosts = [deal.host for deal in state.empires[router].deals]
        discard_deal(state, router, hosts.index(number), events)


def take_deal(state: Position, seat: int, index: int) -> Deal:
    empire = state.empires[seat]
    deal = empire.deals[index]
    empire.deals = empire.deals[:index] + empire.deals[index + 1 :]
    return deal


def discard_deal(state: Position, seat: int, index: int, events: Events) -> Deal:
    """IS-48: when a route ends, its marker is discarded."""
    deal = take_deal(state, seat, index)
    if events is not None:
        events.append(DealLost(seat, index, deal.card.id, deal.host))
    if deal.marker is None:
        to_discards(state, deal.card)
    else:
        state.reveals += 1
        discard(state, seat, deal.marker, "marker", events, deal.host)
    return deal


def hand_over(state: Position, number: int, seat: int, events: Events) -> None:
    """IS-37: a Location changes its controller, and keeps all that is on it."""
    former, location = state.locate(number)
    state.empires[former].locations.remove(location)
    state.empires[seat].adopt(location)
    if events is not None:
        returned = seat == location.owner
        events.append(ControlChanged(seat, former, location.card.id, number, returned))


def end_takeovers(state: Position, events: Events) -> None:
    """IS-37: every Location goes back to its owner."""
    for seat in range(state.players):
        for location in [each for each in state.empires[seat].locations if each.owner != seat]:
            hand_over(state, location.number, location.owner, events)
