"""Using contacts, in hand and in the Street, and the fees and discards that pay for them."""

from collections.abc import Sequence
from itertools import combinations

from game.engine.arguments import POSITIVE, among
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.edge.rules.cards import cards_owed_a_sleeve, discard_from_hand
from game.games.edge.rules.components import FEE, NEUTRAL, SLOTS, Slip
from game.games.edge.rules.dry_run import is_usable
from game.games.edge.rules.events import ContactUsed, FeePaid
from game.games.edge.rules.moves import BORROW, DONE, move_of
from game.games.edge.rules.position import (
    CARD,
    STEPS,
    Position,
)
from game.games.edge.rules.powers import power_step
from game.games.edge.rules.refusals import (
    SLEEVE_FIRST,
    TOUCHED,
    why_not_contact,
)

STREET_CONTACT_PRICE = 2


def owes_fee(state: Position, seat: int, card: int) -> bool:
    return state.owners[card] not in (NEUTRAL, seat)


def fee_for(state: Position, seat: int, card: int) -> int:
    """ED-32: the Coins that the seat itself pays for one contact of this card."""
    owner = state.owners[card]
    return 0 if owner in (NEUTRAL, seat) or state.guilds[seat].waivers else FEE


def slip_at(state: Position, card: int, slot: str) -> Slip:
    slip = state.cards[card].slots[SLOTS.index(slot)]
    if slip is None:
        raise ValueError(f"the {slot} slot of card {card} is empty")
    return slip


def open_contacts(state: Position, seat: int, cards: Sequence[int]) -> list[tuple[int, Slip]]:
    """ED-31: the unused contacts of these cards that the seat can pay for and carry out."""
    found = []
    coins = state.guilds[seat].coins
    for card in cards:
        fee = fee_for(state, seat, card)
        if fee <= coins:
            used = state.used >> 3 * card
            for slip in state.cards[card].slips:
                power = slip.contact
                if not used >> slip.slot & 1 and (
                    power.always_open or is_usable(state, seat, power, fee)
                ):
                    found.append((card, slip))
    return found


def use_contact(state: Position, seat: int, card: int, slot: str, events: Events) -> None:
    """ED-31, ED-32: the fee comes before the effect."""
    slip, guild = slip_at(state, card, slot), state.guilds[seat]
    state.used |= 1 << (3 * card + slip.slot)
    state.touched |= 1 << card
    if events is not None:
        events.append(ContactUsed(seat, card, slip.id, card not in guild.hand))
    if owes_fee(state, seat, card):
        owner, waived = state.owners[card], guild.waivers > 0
        if waived:
            guild.waivers -= 1
        else:
            guild.coins -= FEE
        state.guilds[owner].coins += FEE
        if events is not None:
            events.append(FeePaid(seat, owner, card, waived))
    state.stack.append(power_step(slip.contact, seat, card))


def untouched_cards(state: Position, seat: int) -> list[int]:
    return [card for card in state.guilds[seat].hand if not state.touched >> card & 1]


def discardable(untouched: list[int], owed: list[int], count: int) -> list[tuple[int, ...]]:
    """ED-30, ED-34: the groups of cards that may go, if one of `owed` must stay for the sleeve."""
    groups = combinations(untouched, count)
    if not owed or len(owed) > count:
        return list(groups)
    return [group for group in groups if any(card not in group for card in owed)]


def borrowable(
    state: Position, seat: int, pairs: Sequence[tuple[int, ...]]
) -> list[tuple[int, Slip]]:
    """ED-35: the Street contacts that are legal once one of these pairs is discarded."""
    found = []
    coins = state.guilds[seat].coins
    for card in state.street_cards():
        fee = fee_for(state, seat, card)
        if fee > coins:
            continue
        used = state.used >> 3 * card
        for slip in state.cards[card].slips:
            power = slip.contact
            if used >> slip.slot & 1:
                continue
            if power.always_open or (
                any(is_usable(state, seat, power, fee, pair) for pair in pairs)
                if power.reads_cards
                else is_usable(state, seat, power, fee)
            ):
                found.append((card, slip))
    return found


@STEPS.decision("street_price", args=(CARD, among(SLOTS), among((1, 2))))
class StreetPrice(Decision[Position]):
    """ED-35. Its arguments are the Street card, its slot, and the discards still due."""

    rule = "ED-35"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        card, slot, due = step.args
        seat, power = step.seat, slip_at(state, card, slot).contact
        groups = discardable(untouched_cards(state, seat), cards_owed_a_sleeve(state, seat), due)
        if power.reads_cards:
            fee = fee_for(state, seat, card)
            groups = [group for group in groups if is_usable(state, seat, power, fee, group)]
        # With one way to pay there is nothing to ask, not even the order.
        cards = groups[0][:1] if len(groups) == 1 else sorted({c for g in groups for c in g})
        return [move_of("discard", each) for each in cards]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        card, slot, due = step.args
        discard_from_hand(state, step.seat, move.args[0], events, as_price=True)
        if due > 1:
            state.push("street_price", step.seat, card, slot, due - 1)
        else:
            use_contact(state, step.seat, card, slot, events)

    def prompt(self, state: Position, step: Step) -> str:
        card, slot, due = step.args
        cards = "2 unused cards" if due > 1 else "1 more unused card"
        return f"Discard {cards} to use the {slip_at(state, card, slot).name}."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "discard" or not move.args:
            return None
        card = move.args[0]
        if card not in state.guilds[step.seat].hand:
            return Ruling("The discards come from your hand.", self.rule)
        untouched = untouched_cards(state, step.seat)
        if card not in untouched:
            return TOUCHED
        groups = discardable(untouched, cards_owed_a_sleeve(state, step.seat), step.args[2])
        if all(card not in group for group in groups):
            return SLEEVE_FIRST
        return Ruling("The Street contact could not be used with that card gone.", self.rule)


@STEPS.decision("mimic", args=(POSITIVE,))
class Mimic(Decision[Position]):
    """Its argument is how many Street contacts may still be used."""

    rule = "ED-48"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        contacts = open_contacts(state, step.seat, state.street_cards())
        moves = [BORROW[c][slip.slot] for c, slip in contacts if "mimic" not in slip.contact.words]
        return [*moves, DONE]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != DONE:
            if step.args[0] > 1:
                state.push("mimic", step.seat, step.args[0] - 1)
            use_contact(state, step.seat, move.args[0], move.args[1], events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose a contact in the Street to use, with no discard."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind not in ("use", "borrow") or len(move.args) != 2:
            return None
        if move.args[0] not in state.street_cards():
            return Ruling("This effect uses a contact in the Street.", self.rule)
        reason = why_not_contact(state, step.seat, move, fee_for(state, step.seat, move.args[0]))
        if reason is None and "mimic" in slip_at(state, *move.args).contact.words:
            return Ruling("One spy cannot stand in for another.", self.rule)
        return reason
