"""Deliveries, and the cascade of points back along a supply chain."""

from collections.abc import Sequence
from functools import reduce
from operator import add, or_

from game.engine.arguments import FLAG, id_in, within
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules import city
from game.games.founders.rules.components import NOBODY
from game.games.founders.rules.events import BuildingCompleted, Cascaded, Delivered, DemandWaived
from game.games.founders.rules.moves import tile_move, tile_named
from game.games.founders.rules.position import (
    AMOUNT,
    DELIVERIES,
    OPEN,
    PAYMENTS,
    STEPS,
    SUPPLIES,
    WAIVED,
    Landmark,
    Position,
    Tile,
)

NEUTRAL_TOLL = 2

#: By seat: the points gained.
Gains = tuple[int, ...]


def is_neutral(state: Position, resource: int) -> bool:
    """FG-14: a basic resource that no seat controls."""
    return state.controller[resource] == NOBODY and state.content.resources[resource].tier == 1


def sources(state: Position, tile: Tile, need: int) -> list[Tile]:
    """FG-36: the tiles of a need that the tile's owner has a claim on, and is connected to."""
    zone, claims = city.reach(state, tile.owner, tile.halo), state.claims[tile.owner]
    return [
        each for each in state.by_resource[need] if claims >> each.number & 1 and each.mask & zone
    ]


def deliverers(state: Position, landmark: Landmark, resource: int) -> list[Tile]:
    """FG-37: the tiles of a resource that are connected to the building for their own owners."""
    halo = landmark.tile.halo
    return [
        tile
        for tile in state.by_resource[resource]
        if tile.owner != NOBODY and tile.mask & city.reach(state, tile.owner, halo)
    ]


def next_delivery(state: Position) -> tuple[int, int] | None:
    """FG-38: the landmark and demand to fill next; oldest first, and demands as listed."""
    anchored = reduce(or_, state.anchors)
    for age, landmark in enumerate(state.landmarks):
        if OPEN not in landmark.marks or not landmark.tile.mask & anchored:
            continue
        tile, wanted, connected = landmark.tile, city.wanted(state, landmark), 0
        for seat, owned in enumerate(state.owned):
            if owned & wanted and state.anchors[seat] & tile.mask:
                connected |= owned & wanted & city.reach(state, seat, tile.halo)
        if connected:
            for demand, (resource, _) in enumerate(
                state.content.buildings[landmark.building].demands
            ):
                if landmark.marks[demand] == OPEN and state.resource_cells[resource] & connected:
                    return age, demand
    return None


def draw_on_sources(state: Position, tile: Tile, from_bank: bool) -> None:
    """FG-34, FG-35: each need of the tile is paid for next, by its owner or by the bank."""
    resources = state.content.resources
    for need in reversed(resources[tile.resource].needs):
        state.push("source", tile.owner, tile.number, resources[need].id, from_bank)


def waive_neutral_demands(state: Position, age: int, events: Events) -> None:
    """FG-39: they close when the building is placed, for no points."""
    landmark = state.landmarks[age]
    building = state.content.buildings[landmark.building]
    for demand, (resource, _) in enumerate(building.demands):
        if is_neutral(state, resource):
            if events is not None:
                name = state.content.resources[resource].id
                events.append(DemandWaived(landmark.tile.number, building.id, demand, name))
            _close(state, age, demand, WAIVED, events)


def _close(state: Position, age: int, demand: int, mark: int, events: Events) -> None:
    """FG-40: the last demand to close completes the building."""
    tile, building, marks, finisher = state.landmarks[age]
    marks = (*marks[:demand], mark, *marks[demand + 1 :])
    if OPEN not in marks:
        finisher = max(mark, NOBODY)
        state.completed += 1
        if events is not None:
            events.append(BuildingCompleted(tile.number, tile.piece, state.completed))
    landmark = Landmark(tile, building, marks, finisher)
    state.landmarks = (*state.landmarks[:age], landmark, *state.landmarks[age + 1 :])


def _shares(state: Position, tile: Tile, points: int) -> set[Gains]:
    """FG-34: each way in which points that a tile earns can end up, by the choice of sources."""
    found = {tuple(points * (seat == tile.owner) for seat in range(state.players))}
    for need in state.content.resources[tile.resource].needs:
        ways = {
            way
            for source in sources(state, tile, need)
            for way in _source_shares(state, source, tile.owner)
        }
        found = {tuple(map(add, so_far, way)) for so_far in found for way in ways}
    return found


def _source_shares(state: Position, source: Tile, payer: int) -> set[Gains]:
    """The same for a source, less what its payer gives. `NOBODY` stands for the bank."""
    neutral = source.owner == NOBODY
    points = NEUTRAL_TOLL if neutral else state.content.resources[source.resource].use_value
    return {
        tuple(gain - points * (seat == payer) for seat, gain in enumerate(way))
        for way in _shares(state, source, points)
    }


def results(state: Position, step: Step, tile: Tile) -> set[Gains]:
    """All that can come of choosing the tile at a step `deliverer` or `source`."""
    if step.kind == "source":
        return _source_shares(state, tile, NOBODY if step.args[2] else step.seat)
    building = state.content.buildings[state.landmarks[step.args[0]].building]
    return _shares(state, tile, building.demands[step.args[1]].points)


def likely_gain(state: Position, move: Move) -> int:
    """What a `deliver` or `source` move brings its seat, if the tile's owner keeps all it can."""
    step, tile = state.stack[-1], tile_named(state, move)
    ways = sorted(results(state, step, tile))
    return max(ways, key=lambda way: way[tile.owner])[step.seat]


def _real_choices(state: Position, step: Step, kind: str, tiles: list[Tile]) -> list[Move]:
    """FG-36, FG-38: where all come to the same, nobody is asked and the oldest serves."""
    # Who delivers always matters: the owner gains a worker's spot.
    rivals = kind == "deliver" and any(tile.owner != tiles[0].owner for tile in tiles)
    if len(tiles) > 1 and not rivals:
        first = results(state, step, tiles[0])
        if all(results(state, step, tile) == first for tile in tiles[1:]):
            tiles = tiles[:1]
    return [tile_move(state, kind, tile) for tile in tiles]


@STEPS.automatic("deliveries")
def look_for_deliveries(state: Position, step: Step, events: Events) -> None:
    """FG-37: the step's seat placed the last tile."""
    found = next_delivery(state)
    if found is not None:
        state.stack.append(step)
        state.push("deliverer", step.seat, *found)


@STEPS.decision("deliverer", args=(within(lambda state: range(len(state.landmarks))), AMOUNT))
class ChooseDeliverer(Decision[Position]):
    """FG-38. Its arguments: the landmark's age, and the demand."""

    rule = "FG-38"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        landmark = state.landmarks[step.args[0]]
        resource = state.content.buildings[landmark.building].demands[step.args[1]].resource
        return _real_choices(state, step, "deliver", deliverers(state, landmark, resource))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        age, demand = step.args
        tile, target = tile_named(state, move), state.landmarks[age].tile
        points = state.content.building[target.piece].demands[demand].points
        state.score(tile.owner, DELIVERIES, points)
        if events is not None:
            ends = tile.number, target.number
            events.append(Delivered(tile.owner, *ends, target.piece, demand, tile.piece, points))
        _close(state, age, demand, tile.owner, events)
        draw_on_sources(state, tile, from_bank=False)

    def prompt(self, state: Position, step: Step) -> str:
        building = state.content.buildings[state.landmarks[step.args[0]].building]
        resource = state.content.resources[building.demands[step.args[1]].resource]
        ask = f"Choose the {resource.name.lower()} tile that delivers to the {building.name}."
        owners = {tile_named(state, move).owner for move in self.options(state, step)}
        return ask + " They pay different suppliers." * (len(owners) == 1)

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "deliver":
            return Ruling("Only that resource can deliver, over its own owner's paths.", "FG-37")
        return None


@STEPS.decision(
    "source",
    args=(within(lambda state: range(len(state.tiles))), id_in("resource"), FLAG),
    holds=lambda state, step: state.tiles[step.args[0]].owner == step.seat,
)
class ChooseSource(Decision[Position]):
    """FG-36. Its arguments: the advanced tile, the need, and whether the bank pays."""

    rule = "FG-36"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        need = state.content.resource[step.args[1]].index
        tiles = sources(state, state.tiles[step.args[0]], need)
        return _real_choices(state, step, "source", tiles)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        user, need, from_bank = step.args
        source = tile_named(state, move)
        if source.owner == NOBODY:
            points = 0 if from_bank else NEUTRAL_TOLL
        else:
            points = state.content.resource[need].use_value
            state.score(source.owner, SUPPLIES, points)
            draw_on_sources(state, source, from_bank=False)
        if not from_bank:
            state.score(step.seat, PAYMENTS, -points)
        if events is not None and points:
            payer = None if from_bank else step.seat
            payee = None if source.owner == NOBODY else source.owner
            events.append(Cascaded(user, source.number, need, payer, payee, points))

    def prompt(self, state: Position, step: Step) -> str:
        need = state.content.resource[step.args[1]].name.lower()
        user = state.content.piece_name(state.tiles[step.args[0]].piece)
        return f"Choose whose {need} your {user} uses. Its owner scores."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "source":
            return Ruling("A source must be that resource, claimed by you and connected.", "FG-36")
        return None
