"""Houses, bridges and roads."""

from collections.abc import Sequence

from game.engine.arguments import FLAG, among
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules import city, refusals
from game.games.founders.rules.components import BRIDGE, HOUSE, NOBODY, ROAD
from game.games.founders.rules.moves import DONE, named, placings
from game.games.founders.rules.position import AMOUNT, BRIDGES, HOUSES, STEPS, Position
from game.games.founders.rules.purse import Price, discounted, pay

CONSTRUCT_PRICE = 4


def construct_cells(state: Position, seat: int, piece: str) -> int:
    """FG-29: where the seat may put a house, or a bridge."""
    room = city.house_room(state, seat) if piece == HOUSE else city.bridge_room(state, seat)
    return room & city.anchor_zone(state, seat)


def constructible(state: Position, seat: int, discount: int) -> list[str]:
    if state.coins[seat] + discount < CONSTRUCT_PRICE:
        return []
    anchor = state.anchors[seat]
    houses = [HOUSE] if city.house_room(state, seat) & anchor else []
    return [*houses, BRIDGE] if city.bridge_room(state, seat) & anchor else houses


@STEPS.decision("construct", args=(AMOUNT, FLAG))
class ChooseConstruction(Decision[Position]):
    """FG-29. Its arguments: the discount, and whether it may be skipped."""

    rule = "FG-29"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        discount, optional = step.args
        moves = [named("build", piece) for piece in constructible(state, step.seat, discount)]
        return [*moves, DONE] if optional else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != DONE:
            state.push("place_construction", step.seat, move.args[0], step.args[0])

    def prompt(self, state: Position, step: Step) -> str:
        return "Build a house, which gives a worker, or a bridge that only you may use."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move == Move("build", (HOUSE,)):
            if state.houses[step.seat] == HOUSES:
                return Ruling("You have built all three of your houses.", "FG-29")
            return Ruling("You are connected to no green cell that may take a house.", "FG-29")
        if move == Move("build", (BRIDGE,)):
            if state.bridges[step.seat] == BRIDGES:
                return Ruling("You have built all three of your bridges.", "FG-29")
            return Ruling("You are connected to no empty river or wall cell.", "FG-29")
        return None


@STEPS.decision("place_construction", args=(among((HOUSE, BRIDGE)), AMOUNT))
class PlaceConstruction(Decision[Position]):
    """FG-29. Its arguments: "house" or "bridge", and the discount."""

    rule = "FG-29"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return placings(state, step.args[0], construct_cells(state, step.seat, step.args[0]))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        pay(state, step.seat, Price(discounted(CONSTRUCT_PRICE, step.args[1])), events)
        city.place(state, step.seat, step.seat, move, events)

    def prompt(self, state: Position, step: Step) -> str:
        if step.args[0] == HOUSE:
            return "Place your house on green land that you are connected to."
        return "Place your bridge on a river or wall that you are connected to."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return refusals.misplaced(state, step.seat, step.seat, step.args[0], move)


@STEPS.decision("roads", args=(AMOUNT, FLAG))
class PlaceRoads(Decision[Position]):
    """FG-30. Its arguments: how many roads are left, and whether the seat may stop now."""

    rule = "FG-30"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        moves = placings(state, ROAD, city.road_cells(state, step.seat))
        return [*moves, DONE] if step.args[1] else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != DONE:
            if step.args[0] > 1:
                state.push("roads", step.seat, step.args[0] - 1, True)
            city.place(state, step.seat, NOBODY, move, events)

    def prompt(self, state: Position, step: Step) -> str:
        left, optional = step.args
        if left > 1:
            return f"Lay a road that is connected to a tile of yours ({left} left)."
        return f"{'You may lay' if optional else 'Lay'} a road, connected to a tile of yours."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move == DONE:
            return Ruling("You must lay at least one road.", "FG-30")
        return refusals.misplaced(state, step.seat, NOBODY, ROAD, move)
