"""ED-28: the actions of an Action turn."""

from collections.abc import Sequence

from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.edge.rules.attacks import CHECK_ATTACKS, defeat, defeatable
from game.games.edge.rules.cards import (
    cards_owed_a_sleeve,
    discard_from_hand,
    fitting_advancements,
)
from game.games.edge.rules.components import NONE, TIMES
from game.games.edge.rules.contacts import (
    STREET_CONTACT_PRICE,
    borrowable,
    discardable,
    fee_for,
    open_contacts,
    untouched_cards,
    use_contact,
)
from game.games.edge.rules.dry_run import is_usable
from game.games.edge.rules.moves import BORROW, END_TURN, RESHUFFLE, USE, move_of
from game.games.edge.rules.position import STEPS, Position
from game.games.edge.rules.powers import power_step
from game.games.edge.rules.refusals import (
    SLEEVE_FIRST,
    TOUCHED,
    why_illegal,
    why_not_advancement,
    why_not_contact,
)
from game.games.edge.rules.street import may_reshuffle, reshuffle


def actions_step(seat: int) -> Step:
    return Step("action", seat)


@STEPS.decision("action")
class Action(Decision[Position]):
    rule = "ED-28"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        seat = step.seat
        guild = state.guilds[seat]
        moves: list[Move] = []
        for card, slip in open_contacts(state, seat, guild.hand):
            moves.append(USE[card][slip.slot])
        for location in state.city.by_time["action"]:
            unused = not state.used_abilities >> location.index & 1
            if unused and is_usable(state, seat, location.ability):
                moves.append(move_of("ability", location.id))
        if state.hunting:
            moves += [move_of("defeat", card) for card in defeatable(state)]
        if not state.sleeved:
            moves += [move_of("sleeve", s.id) for s in fitting_advancements(state, guild.hand)]
        owed = cards_owed_a_sleeve(state, seat)
        untouched = untouched_cards(state, seat)
        if guild.posted:
            moves += [move_of("discard", card) for card in untouched if owed != [card]]
        if len(untouched) >= STREET_CONTACT_PRICE:
            pairs = discardable(untouched, owed, STREET_CONTACT_PRICE)
            if pairs:
                moves += [BORROW[card][s.slot] for card, s in borrowable(state, seat, pairs)]
        if may_reshuffle(state):
            moves.append(RESHUFFLE)
        if not owed:
            moves.append(END_TURN)
        return moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        kind, seat = move.kind, step.seat
        if kind == "end_turn":
            return
        state.stack += (step, CHECK_ATTACKS)
        if kind == "use":
            use_contact(state, seat, move.args[0], move.args[1], events)
        elif kind == "sleeve":
            state.sleeved = True
            state.push("sleeve_onto", seat, move.args[0])
        elif kind == "ability":
            # ED-33
            location = state.content.locations[move.args[0]]
            state.used_abilities |= 1 << location.index
            state.stack.append(power_step(location.ability, seat))
        elif kind == "discard":
            # ED-34
            discard_from_hand(state, seat, move.args[0], events, as_price=True)
            state.push("return_agent", seat)
        elif kind == "borrow":
            state.push("street_price", seat, *move.args, STREET_CONTACT_PRICE)
        elif kind == "defeat":
            defeat(state, seat, move.args[0], events)
        else:
            reshuffle(state, events)

    def prompt(self, state: Position, step: Step) -> str:
        if defeatable(state):
            return f"You are hunting with {state.strength} Strength: defeat a threat in the tower."
        if cards_owed_a_sleeve(state, step.seat):
            return "Sleeve an advancement from a location, and use your contacts."
        return "Use your contacts and the locations, then end your turn."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        match move:
            case Move("end_turn", _):
                return Ruling("You must sleeve an advancement before your turn ends.", "ED-30")
            case Move("sleeve", _) if state.sleeved:
                return Ruling("You have already sleeved this turn.", "ED-29")
            case Move("sleeve", _):
                return why_not_advancement(state, move)
            case Move("use", (card, _)) if card in state.guilds[step.seat].hand:
                return why_not_contact(state, step.seat, move, fee_for(state, step.seat, card))
            case Move("use", _):
                return Ruling("That card is not in your hand.", "ED-31")
            case Move("borrow", (_, _)):
                return _why_not_borrow(state, step.seat, move)
            case Move("ability", (location,)) if location in state.content.locations:
                return _why_not_ability(state, step.seat, location)
            case Move("discard", (card,)):
                return _why_not_discard(state, step.seat, card)
            case Move("defeat", (card,)):
                return _why_not_defeat(state, card)
            case Move("reshuffle", _) if state.discard:
                return Ruling("The deck is reshuffled only when it holds 1 card or none.", "ED-15")
            case Move("reshuffle", _):
                return Ruling("The Discard pile is empty.", "ED-15")
            case Move("take", _):
                return Ruling("Cards are drafted in your Assembly turn.", "ED-18")
            case Move("recall", _):
                return Ruling("To return an Agent, first discard an unused card.", "ED-34")
            case Move("post", _):
                return Ruling("Agents are sent by the contacts on your cards.", "ED-36")
        return None


def _why_not_borrow(state: Position, seat: int, move: Move) -> Ruling | None:
    if move.args[0] not in state.street_cards():
        return Ruling("That card is not in the Street.", "ED-35")
    untouched = untouched_cards(state, seat)
    if len(untouched) < STREET_CONTACT_PRICE:
        return Ruling("A Street contact costs 2 cards of which you have used nothing.", "ED-35")
    if not discardable(untouched, cards_owed_a_sleeve(state, seat), STREET_CONTACT_PRICE):
        return SLEEVE_FIRST
    return why_not_contact(state, seat, move, fee_for(state, seat, move.args[0])) or Ruling(
        "That contact could not be used with two of your cards gone.", "ED-35"
    )


def _why_not_ability(state: Position, seat: int, location_id: str) -> Ruling | None:
    location = state.content.locations[location_id]
    if location not in state.city.locations:
        return Ruling(f"{location.name} is not in this game.", "ED-5")
    if location.when == "none":
        return Ruling(f"{location.name} has no ability; it works through its contact.", "ED-47")
    if location.when != "action":
        return Ruling(f"{location.name} works {TIMES[location.when]}.", "ED-47")
    if state.used_abilities >> location.index & 1:
        return Ruling(f"You have already used {location.name} this turn.", "ED-33")
    return why_illegal(state, seat, location.ability, 0)


def _why_not_discard(state: Position, seat: int, card: int) -> Ruling:
    guild = state.guilds[seat]
    if card not in guild.hand:
        return Ruling("That card is not in your hand.", "ED-34")
    if state.touched >> card & 1:
        return TOUCHED
    if not guild.posted:
        return Ruling("You have no Agent at a location to return.", "ED-34")
    return SLEEVE_FIRST


def _why_not_defeat(state: Position, card: int) -> Ruling:
    if card == NONE or card not in state.tower:
        return Ruling("Only the threats in the tower can be defeated.", "ED-39")
    if not state.hunting:
        return Ruling("You must use a hunt effect first; Strength alone defeats nothing.", "ED-39")
    damage = state.cards[card].damage
    return Ruling(f"That threat takes {damage} Strength, and you have {state.strength}.", "ED-39")
