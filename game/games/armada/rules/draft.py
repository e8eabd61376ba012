"""The draft: dealing, the secret pick, and passing the hands."""

from collections.abc import Sequence
from functools import cache, lru_cache

from game.engine.arguments import NOBODY, id_in
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.armada.rules.actions import actions_for
from game.games.armada.rules.components import AGES
from game.games.armada.rules.events import AgeBegan, GuildCopied, HandsPassed
from game.games.armada.rules.leaders import begin_recruitment
from game.games.armada.rules.moves import order_of, pick_move
from game.games.armada.rules.position import (
    RECRUITMENT,
    STEPS,
    Pick,
    Position,
    hand_ids,
    table_order,
)
from game.games.armada.rules.refusals import why_not_action
from game.games.armada.rules.scoring import copied_guild
from game.games.armada.rules.setup import shuffled_deck


def passing_direction(age: int) -> int:
    """AR-10: to the left, which is the next seat up, except in Age II."""
    return -1 if age == 2 else 1


@cache
def turn_steps(players: int, last: bool) -> tuple[Step, ...]:
    """AR-9: the steps of one turn, in order. `reveal` brings steps 1 to 4."""
    kinds = ["reveal", "search_pile", "losses", "end_turn"]
    if last:
        kinds = ["reveal", "leftovers", "search_pile", "losses", "ground_conflicts", "end_turn"]
    return (*(Step("pick", seat) for seat in range(players)), *(Step(kind, -1) for kind in kinds))


def begin_age(state: Position, events: Events) -> None:
    """AR-7: the Age's whole deck is dealt."""
    deck, players = shuffled_deck(state), state.players
    state.hands = [tuple(sorted(deck[seat::players], key=table_order)) for seat in range(players)]
    state.reveals += 1
    for city in state.cities:
        city.free_build_used = city.free_black_used = False
    if events is not None:
        events.append(
            AgeBegan(state.age, passing_direction(state.age), hand_ids(state), state.teams)
        )
    begin_turn(state)


@STEPS.automatic("deal", seat=NOBODY)
def end_recruitment(state: Position, step: Step, events: Events) -> None:
    """AR-54: the Age's cards are seen only once the leaders are played."""
    begin_age(state, events)


def begin_turn(state: Position) -> None:
    state.schedule(*turn_steps(state.players, state.turns_left == 1))


def pick_at_once(state: Position, pick: Pick) -> None:
    """The card and action of the seat to pick, with no moves listed. It is trusted to be legal."""
    state.picks[state.stack.pop().seat] = pick
    state.settle()


def reopen_picks(state: Position) -> None:
    """AR-8: picks are simultaneous, so the rivals who have picked may as well pick next."""
    acting = state.stack[-1].seat
    rivals = [seat for seat in range(acting) if seat not in state.teammates(acting)]
    for seat in rivals:
        state.picks[seat] = None
    state.stack[-1:-1] = [Step("pick", seat) for seat in rivals]


@STEPS.automatic("end_turn", seat=NOBODY)
def end_turn(state: Position, step: Step, events: Events) -> None:
    """AR-10: hands pass. AR-44: the game ends after the third Age."""
    age, last = state.age, state.turns_left == 1
    state.turn += 1
    if not last:
        direction = passing_direction(age)
        state.hands = state.hands[-direction:] + state.hands[:-direction]
        state.reveals += 1
        if events is not None:
            events.append(HandsPassed(direction, hand_ids(state), state.teams))
        begin_turn(state)
    elif age < AGES[-1]:
        (begin_recruitment if state.with_leaders else begin_age)(state, events)
    elif events is not None:
        for seat in range(state.players):
            if guild := copied_guild(state, seat):
                events.append(GuildCopied(seat, guild.id))


@lru_cache(maxsize=2048)
def _action_step(seat: int, card: tuple[str, ...]) -> Step:
    return Step("action", seat, card)


@STEPS.decision("pick")
class PickCard(Decision[Position]):
    """AR-8: each seat secretly picks a card..."""

    rule = "AR-8"
    secret = True
    always_ask = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return list(map(pick_move, dict.fromkeys(state.hands[step.seat])))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        state.stack.append(_action_step(step.seat, move.args))

    def prompt(self, state: Position, step: Step) -> str:
        if state.phase == RECRUITMENT:
            return "Pick a leader to recruit, to bury for a wonder stage, or to sell."
        if state.turns_left > 1:
            return "Pick a card from your hand. The rest pass on."
        if "last_card" in state.cities[step.seat].powers:
            return "Pick a card. Your wonder lets you play the other afterwards."
        return "Pick the last card of this Age. The other is discarded."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "pick":
            return Ruling("That card is not in your hand.", "AR-8")
        if move.kind == "sail":
            return Ruling("A ship sails with a card, a stage or a sale. Pick a card.", "AR-20")
        return Ruling("Pick a card first. Nobody may pass.", "AR-8")


def _is_in_hand(state: Position, step: Step) -> bool:
    return any(card.id == step.args[0] for card in state.hands[step.seat])


@STEPS.decision("action", args=(id_in("cards"),), holds=_is_in_hand)
class ChooseAction(Decision[Position]):
    """AR-8: ...and what to do with it, with its ship and its payment."""

    rule = "AR-8"
    secret = True
    # A skipped question would tell rivals that the card can only be sold.
    always_ask = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return actions_for(state, step.seat, state.content.cards[step.args[0]])

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        state.picks[step.seat] = Pick(state.content.cards[step.args[0]], order_of(move))

    def prompt(self, state: Position, step: Step) -> str:
        if state.phase == RECRUITMENT:
            return "Recruit this leader, use it for a wonder stage, or sell it."
        return "Build this card, use it for a wonder stage, or sell it."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        card = state.content.cards[step.args[0]]
        if move.kind == "pick":
            return Ruling(f"You play one card a turn. Put {card.name} back first.", "AR-8")
        return why_not_action(state, step.seat, card, move)
