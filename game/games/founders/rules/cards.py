"""Hands and played piles, and what the other seats can know of them."""

from collections.abc import Sequence

from game.engine.arguments import FLAG
from game.engine.events import Events
from game.engine.grids import bits
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules.components import CALL_CARD, Card
from game.games.founders.rules.events import CardPlayed, CardRetrieved
from game.games.founders.rules.moves import DONE
from game.games.founders.rules.position import AMOUNT, STEPS, Played, Position


def unseen_cards(state: Position, seat: int) -> int:
    """The seat's hand and face-down cards together, which all seats know."""
    cards = state.hands[seat]
    for played in state.played[seat]:
        if played.could_be:
            cards |= 1 << played.card
    return cards


def all_cards(state: Position, seat: int) -> int:
    return state.hands[seat] | sum(1 << played.card for played in state.played[seat])


def lay_card(state: Position, seat: int, card: Card, face_up: bool, events: Events) -> None:
    """FG-17. FG-52: in a solo game, an adviser played face up leaves."""
    bit, pile = 1 << card.index, state.played[seat]
    if face_up:
        pile = tuple(
            [
                Played(each.card, each.could_be ^ bit) if each.could_be & bit else each
                for each in pile
            ]
        )
        if state.players == 1 and card.tier:
            state.departed |= bit
        else:
            pile += (Played(card.index, 0),)
    else:
        call = 1 << state.content.card[CALL_CARD].index
        pile += (Played(card.index, unseen_cards(state, seat) & ~call),)
    state.played[seat] = pile
    state.hands[seat] &= ~bit
    if events is not None:
        events.append(CardPlayed(seat, card.id, face_up))


def redeal_face_down(state: Position, seat: int) -> None:
    """An earlier card's candidates are among a later one's, so drawing in order never sticks."""
    left, pile = unseen_cards(state, seat), []
    for card, could_be in state.played[seat]:
        if could_be:
            card = state.chance.pick(list(bits(could_be & left)))
            left &= ~(1 << card)
        pile.append(Played(card, could_be))
    state.hands[seat], state.played[seat] = left, tuple(pile)


def retrievable(state: Position, seat: int) -> tuple[Played, ...]:
    """The played pile without the card of this turn."""
    return state.played[seat][:-1] if seat == state.active else state.played[seat]


@STEPS.decision("retrieve", args=(AMOUNT, FLAG))
class ChooseRetrieval(Decision[Position]):
    """Its arguments: how many cards are left to take, and whether the seat may stop now."""

    rule = "FG-31"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        cards = state.content.cards
        moves = [Move("retrieve", (cards[card].id,)) for card, _ in retrievable(state, step.seat)]
        return [*moves, DONE] if step.args[1] else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == DONE:
            return
        seat, card = step.seat, state.content.card[move.args[0]]
        pile = state.played[seat]
        state.played[seat] = tuple(played for played in pile if played.card != card.index)
        state.hands[seat] |= 1 << card.index
        if step.args[0] > 1:
            state.push("retrieve", seat, step.args[0] - 1, step.args[1])
        if events is not None:
            events.append(CardRetrieved(seat, card.id, Played(card.index, 0) in pile))

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose a played card to take back into your hand."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "retrieve":
            return Ruling(
                "You may take back only a card that you played before this turn.", "FG-31"
            )
        return None
