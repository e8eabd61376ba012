"""Upgrading: advanced tiles, and the road that may come before or after one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.engine.arguments import FLAG, id_in
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.engine.wording import listing
from game.games.founders.rules import city, refusals
from game.games.founders.rules.components import NOBODY, ROAD, Content, Resource
from game.games.founders.rules.moves import BUILD_ROAD, DONE, named, placings
from game.games.founders.rules.points import draw_on_sources
from game.games.founders.rules.position import AMOUNT, STEPS, Position
from game.games.founders.rules.purse import Price, discounted, pay


@dataclass(slots=True)
class Prospect:
    """An advanced tile that the seat can pay for and has the claims for."""

    resource: Resource
    room: int
    #: It must have a cell in each: one for every need, then the anchor.
    zones: tuple[int, ...]
    fits: bool


def prospect(state: Position, seat: int, resource: Resource) -> Prospect | None:
    """FG-28: each need must be both claimed and connected."""
    room = city.room_for(state, resource, seat)
    if not room:
        return None
    grid, zones, near = state.content.board.grid, [], room
    for need in resource.needs:
        zone = city.source_zone(state, seat, need)
        if not zone:
            return None
        zones.append(zone)
        near &= city.within_span(grid, resource.shape, zone)
    zones.append(state.anchors[seat])
    fits = near != 0 and city.fits(resource.shape, near, zones)
    return Prospect(resource, room, tuple(zones), fits)


@lru_cache(maxsize=512)
def _claimed_for(content: Content, tile_sets: tuple[int, ...], claims: int) -> list[Resource]:
    """The advanced resources for which these claims meet every need."""
    held = {resource for resource, tiles in enumerate(tile_sets) if tiles & claims}
    return [resource for resource in content.advanced if held.issuperset(resource.needs)]


def _each_prospect(state: Position, seat: int, discount: int) -> Iterator[Prospect]:
    budget, claims, memo = state.coins[seat] + discount, state.claims[seat], state.memo
    for resource in _claimed_for(state.content, state.tile_sets, claims):
        if resource.build_cost <= budget:
            key = seat, claims, resource
            if key not in memo:
                memo[key] = prospect(state, seat, resource)
            if found := memo[key]:
                yield found


def prospects(state: Position, seat: int, discount: int) -> list[Prospect]:
    return list(_each_prospect(state, seat, discount))


def roads_before(state: Position, seat: int, hopes: Sequence[Prospect]) -> Iterator[int]:
    """FG-28: the cells where a road leaves some tile still possible, as masks that share none."""
    left = city.road_cells(state, seat)
    for hope in hopes:
        shape = hope.resource.shape
        for place in city.places(shape, hope.room, hope.zones) if hope.fits else ():
            if found := left & ~place:
                left ^= found
                yield found
            if not left:
                return
        # Any other road must connect the tile to the zones that the road lies in.
        for roads, room, others in _road_kinds(state, left, hope):
            zones = (_connected(state, seat, roads), *others)
            if not city.fits(shape, room, zones):
                continue
            for place in city.places(shape, room, zones):
                if found := roads & left & ~place & _connected(state, seat, place):
                    left ^= found
                    yield found
                if not roads & left:
                    break


def _connected(state: Position, seat: int, cells: int) -> int:
    zone: int | None = state.memo.get(("connected", seat, cells))
    if zone is None:
        zone = city.reach(state, seat, city.halo_of(state, cells))
        state.memo["connected", seat, cells] = zone
    return zone


def _road_kinds(
    state: Position, cells: int, hope: Prospect
) -> list[tuple[int, int, tuple[int, ...]]]:
    """Road cells in groups, each with the tile's room and the zones that it must touch itself.

    A road widens only the zones that it lies in, and it always lies in the anchor's.
    """
    grid, shape = state.content.board.grid, hope.resource.shape
    kinds: list[tuple[int, int, tuple[int, ...]]] = [(cells, hope.room, ())]
    for zone in hope.zones[:-1]:
        parted = []
        for roads, room, others in kinds:
            if inside := roads & zone:
                parted.append((inside, room, others))
            if inside != roads and zone & room:
                near = room & city.within_span(grid, shape, zone)
                if not others or near & others[0]:
                    parted.append((roads ^ inside, near, (*others, zone)))
        kinds = parted
    return kinds


def can_upgrade(state: Position, seat: int, discount: int, with_road: bool) -> bool:
    hopes = []
    for hope in _each_prospect(state, seat, discount):
        if hope.fits:
            return True
        hopes.append(hope)
    return with_road and bool(hopes) and any(roads_before(state, seat, hopes))


@STEPS.decision("upgrade", args=(AMOUNT, FLAG, FLAG))
class ChooseUpgrade(Decision[Position]):
    """FG-28. Its arguments: the discount, whether a road is left, and if it may be skipped."""

    rule = "FG-28"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        discount, with_road, optional = step.args
        hopes = prospects(state, step.seat, discount)
        moves = [named("build", hope.resource.id) for hope in hopes if hope.fits]
        if with_road and any(roads_before(state, step.seat, hopes)):
            moves.append(BUILD_ROAD)
        return [*moves, DONE] if optional else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        discount, with_road, _ = step.args
        if move == BUILD_ROAD:
            state.push("upgrade", step.seat, discount, False, False)
            state.push("road_before", step.seat, discount)
        elif move != DONE:
            if with_road:
                state.push("roads", step.seat, 1, True)
            state.push("place_advanced", step.seat, move.args[0], discount)

    def prompt(self, state: Position, step: Step) -> str:
        if step.args[1]:
            return "Choose an advanced resource to build, or lay your road first."
        return "Choose an advanced resource to build."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move == BUILD_ROAD:
            if step.args[1]:
                return Ruling("No road would leave room for the tile. Build it first.", "FG-28")
            return Ruling("No road is left in this action.", "FG-28")
        if move.kind != "build" or move.args[0] not in state.content.resource:
            return None
        return why_no_tile(state, step.seat, state.content.resource[move.args[0]], step.args[0])


def why_no_tile(state: Position, seat: int, resource: Resource, discount: int) -> Ruling:
    if resource.tier == 1:
        return Ruling("Basic resources are imported with Trade, not built.", "FG-23")
    for need in resource.needs:
        if not city.has_claim(state, seat, need):
            name = state.content.resources[need].name.lower()
            return Ruling(f"You need {name} first: own a tile of it, or buy access.", "FG-28")
    price = discounted(resource.build_cost, discount)
    if price > state.coins[seat]:
        return refusals.too_dear(state, seat, price, "FG-28")
    if not city.room_for(state, resource, NOBODY):
        return Ruling(f"No section has room for more {resource.name.lower()}.", "FG-7")
    return why_no_place(state, seat, [resource]) or Ruling("No tile is built now.", "FG-28")


def why_no_place(state: Position, seat: int, resources: Sequence[Resource]) -> Ruling | None:
    """The rule that stops whichever of these comes nearest to fitting; `None` if one fits."""
    faults = [_place_faults(state, seat, resource) for resource in resources]
    fewest = min(faults, key=len)
    return fewest[0] if fewest else None


def _place_faults(state: Position, seat: int, resource: Resource) -> list[Ruling]:
    """Each test adds one rule to those before, so the first that fails names the cause."""
    name = resource.name.lower()
    needs = listing(state.content.resources[need].name.lower() for need in resource.needs)
    zones = [city.source_zone(state, seat, need) for need in resource.needs]
    room = city.room_for(state, resource, seat)
    tests = (
        (
            city.free_land(state),
            zones,
            Ruling(f"No free place for {name} is connected to your {needs}.", "FG-28"),
        ),
        (
            city.room_for(state, resource, NOBODY),
            zones,
            Ruling(f"Each section with a place near your {needs} already has {name}.", "FG-7"),
        ),
        (room, zones, Ruling(f"Each place for {name} would touch another tile of yours.", "FG-6")),
        (
            room,
            [*zones, city.anchor_zone(state, seat)],
            Ruling(f"No place for {name} is connected to a tile that you own.", "FG-5"),
        ),
    )
    return [fault for cells, near, fault in tests if not city.fits(resource.shape, cells, near)]


@STEPS.decision("road_before", args=(AMOUNT,))
class PlaceRoadBefore(Decision[Position]):
    """FG-28. Its argument: the discount on the tile to come."""

    rule = "FG-28"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        hopes = prospects(state, step.seat, step.args[0])
        return placings(state, ROAD, sum(roads_before(state, step.seat, hopes)))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        city.place(state, step.seat, NOBODY, move, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Lay a road. Your advanced tile comes next."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "place" or move.args[0] != ROAD:
            return None
        fault = refusals.misplaced(state, step.seat, NOBODY, ROAD, move)
        return fault or Ruling("After that road, no advanced tile could follow.", "FG-28")


@STEPS.decision(
    "place_advanced",
    args=(id_in("resource"), AMOUNT),
    holds=lambda state, step: state.content.resource[step.args[0]].tier != 1,
)
class PlaceAdvanced(Decision[Position]):
    """FG-28. Its arguments: the resource and the discount."""

    rule = "FG-28"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        resource = state.content.resource[step.args[0]]
        hope = prospect(state, step.seat, resource)
        moves: list[Move] = []
        if hope is not None:
            for orientation, offsets in enumerate(resource.shape.offsets):
                corners = city.corners(offsets, hope.room, hope.zones)
                moves += placings(state, resource.id, corners, orientation)
        return moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        piece, discount = step.args
        price = discounted(state.content.resource[piece].build_cost, discount)
        pay(state, step.seat, Price(price), events)
        city.place(state, step.seat, step.seat, move, events)
        # FG-38: pushed last, so the building points come before any delivery.
        draw_on_sources(state, state.tiles[-1], from_bank=True)

    def prompt(self, state: Position, step: Step) -> str:
        return f"Place the {state.content.piece_name(step.args[0])}, connected to what it needs."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return refusals.misplaced(state, step.seat, step.seat, step.args[0], move)
