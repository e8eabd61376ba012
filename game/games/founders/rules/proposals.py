"""The prestige deck: dealing proposals, and placing the winner."""

from collections.abc import Sequence

from game.engine.arguments import id_in
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules import city, refusals
from game.games.founders.rules.components import EMPTY, NOBODY
from game.games.founders.rules.events import ProposalRemoved, ProposalsDealt
from game.games.founders.rules.moves import placings
from game.games.founders.rules.points import waive_neutral_demands
from game.games.founders.rules.position import OPEN, STEPS, Landmark, Position


def deal_proposals(state: Position, events: Events) -> None:
    """FG-42: repeats the first step that applies, until none does."""
    buildings = state.content.buildings
    slots, aside, placeable = list(state.proposals), [], set[int]()
    while True:
        if EMPTY in slots and (state.deck or state.discards):
            slots[slots.index(EMPTY)] = _draw_from_bottom(state)
            continue
        cards = [card for card in slots if card != EMPTY]
        homeless = EMPTY
        for card in cards:
            if card not in placeable and not city.has_place(state, buildings[card]):
                homeless = card
                break
            placeable.add(card)
        if homeless != EMPTY:
            slots[slots.index(homeless)] = EMPTY
            state.removed += (homeless,)
            if events is not None:
                events.append(ProposalRemoved(buildings[homeless].id))
            continue
        types = [buildings[card].type for card in cards]
        if len(set(types)) == len(types):
            break
        twins = [card for card in cards if types.count(buildings[card].type) > 1]
        slots[slots.index(twins[-1])] = EMPTY
        aside.append(twins[-1])
    if events is not None and tuple(slots) != state.proposals:
        shown = tuple(None if card == EMPTY else buildings[card].id for card in slots)
        events.append(ProposalsDealt(shown, tuple(buildings[card].id for card in aside)))
    state.proposals = tuple(slots)
    state.deck += tuple(aside)
    state.known_on_top += len(aside)


def _draw_from_bottom(state: Position) -> int:
    if not state.deck:
        deck = list(state.discards)
        state.chance.shuffle(deck)
        state.deck, state.discards = tuple(deck), ()
    card, state.deck = state.deck[0], state.deck[1:]
    state.known_on_top = min(state.known_on_top, len(state.deck))
    state.reveals += 1
    return card


@STEPS.automatic("new_proposals")
def deal_new_proposals(state: Position, step: Step, events: Events) -> None:
    deal_proposals(state, events)


@STEPS.decision(
    "place_prestige",
    args=(id_in("building"),),
    holds=lambda state, step: state.content.building[step.args[0]].index in state.proposals,
)
class PlacePrestige(Decision[Position]):
    """FG-44. Its argument: the building, which stays in its slot until it is placed."""

    rule = "FG-44"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        building = state.content.building[step.args[0]]
        room, colour = city.prestige_room(state, building)
        moves: list[Move] = []
        for orientation, offsets in enumerate(building.shape.offsets):
            corners = city.corners(offsets, room, (colour,))
            moves += placings(state, building.id, corners, orientation)
        return moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        building = state.content.building[step.args[0]]
        state.proposals = (EMPTY,) * len(state.proposals)
        # `place` looks for deliveries only where an older building is unfinished.
        if state.completed == len(state.landmarks):
            state.push("deliveries", step.seat)
        city.place(state, step.seat, NOBODY, move, events)
        marks = (OPEN,) * len(building.demands)
        state.landmarks += (Landmark(state.tiles[-1], building.index, marks),)
        waive_neutral_demands(state, len(state.landmarks) - 1, events)

    def prompt(self, state: Position, step: Step) -> str:
        building = state.content.building[step.args[0]]
        where = "on a reserved site" if building.site else f"with a cell on {building.terrain} land"
        return f"Place the {building.name}, {where}."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return refusals.misplaced(state, step.seat, NOBODY, step.args[0], move)
