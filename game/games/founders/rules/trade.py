"""Trading: importing stalls and buying access.

A trade's `mode` is "any", "edge" (the follow action), "import" or "access".
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.engine.arguments import FLAG, among, id_in
from game.engine.events import Events
from game.engine.grids import bits
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules import city, refusals
from game.games.founders.rules.components import COLOURS, NOBODY, Board, Content, Resource
from game.games.founders.rules.events import AccessBought
from game.games.founders.rules.moves import DONE, named, placings, tile_at, tile_move, tile_named
from game.games.founders.rules.position import AMOUNT, STEPS, Position, Tile
from game.games.founders.rules.purse import Price, discounted, pay

MODES = ("any", "edge", "import", "access")
IMPORT_PRICES = {"red": 1, "white": 2, "green": 3, "grey": 3}
ACCESS_PRICES = {"red": 2, "white": 3, "green": 4, "grey": 4}
NEUTRAL_PRICE = 4
EDGE_COLOURS = ("red", "white")
BUILDINGS_FOR_LATE_IMPORTS = 2

_LOWEST_ACCESS_PRICE = min(NEUTRAL_PRICE, *ACCESS_PRICES.values())
_HIGHEST_ACCESS_PRICE = max(NEUTRAL_PRICE, *ACCESS_PRICES.values())
_EDGE_ONLY = Ruling("A follower trades only on red or white land.", "FG-27")


def import_price(seat: int, owner: int, colour: str, discount: int) -> Price:
    """FG-22: a stall for oneself, for nobody, or for another seat."""
    if owner == seat:
        return Price(discounted(IMPORT_PRICES[colour], discount))
    if owner == NOBODY:
        return Price(discounted(NEUTRAL_PRICE, discount))
    access = ACCESS_PRICES[colour]
    return Price(discounted(IMPORT_PRICES[colour] + access, discount), owner, access)


def access_price(state: Position, tile: Tile, discount: int) -> Price:
    """FG-22: by the cheapest colour under the tile."""
    if tile.owner == NOBODY:
        return Price(discounted(NEUTRAL_PRICE, discount))
    access = ACCESS_PRICES[state.content.board.colour_of(tile.mask)]
    return Price(discounted(access, discount), tile.owner, access)


def may_import(state: Position, seat: int, resource: Resource, mode: str) -> bool:
    late = state.completed >= BUILDINGS_FOR_LATE_IMPORTS
    return _may_import(seat, state.controller[resource.index], mode, late)


def _may_import(seat: int, owner: int, mode: str, late: bool) -> bool:
    """FG-23, FG-25, FG-26, FG-27: whose stalls a trade may put down."""
    if owner == seat:
        return mode != "access"
    return mode == "any" and (owner == NOBODY or late)


@lru_cache(maxsize=4096)
def _affordable(board: Board, seat: int, owner: int, mode: str, discount: int, coins: int) -> int:
    """The land on which those coins pay for the owner's stall."""
    land = 0
    for colour in EDGE_COLOURS if mode == "edge" else COLOURS:
        if import_price(seat, owner, colour, discount).coins <= coins:
            land |= board.colours[colour]
    return land


@lru_cache(maxsize=256)
def _importable(
    content: Content, controller: tuple[int, ...], seat: int, mode: str, late: bool
) -> list[tuple[Resource, int]]:
    owned = [(resource, controller[resource.index]) for resource in content.basics]
    return [(resource, owner) for resource, owner in owned if _may_import(seat, owner, mode, late)]


def import_cells(state: Position, seat: int, resource: Resource, mode: str, discount: int) -> int:
    """Where the seat may put this stall, and can pay for it."""
    if not may_import(state, seat, resource, mode):
        return 0
    owner = state.controller[resource.index]
    land = _affordable(state.content.board, seat, owner, mode, discount, state.coins[seat])
    return land and land & city.room_for(state, resource, owner)


def stalls_on_sale(state: Position, seat: int, mode: str, discount: int) -> Iterator[Resource]:
    """The basic resources that have `import_cells`."""
    content, late = state.content, state.completed >= BUILDINGS_FOR_LATE_IMPORTS
    for resource, owner in _importable(content, state.controller, seat, mode, late):
        land = _affordable(content.board, seat, owner, mode, discount, state.coins[seat])
        if land and land & city.room_for(state, resource, owner):
            yield resource


def tiles_on_sale(state: Position, seat: int, mode: str, discount: int) -> Iterator[Tile]:
    """FG-24, FG-27: the resource tiles to which the seat can buy access."""
    board, claims, coins = state.content.board, state.claims[seat], state.coins[seat]
    if mode == "import" or coins + discount < _LOWEST_ACCESS_PRICE:
        return
    allowed = board.colours["red"] | board.colours["white"] if mode == "edge" else board.land
    affords_all = coins + discount >= _HIGHEST_ACCESS_PRICE
    for number in bits(sum(state.tile_sets) & ~claims):
        tile = state.tiles[number]
        if tile.mask & allowed and (
            affords_all or access_price(state, tile, discount).coins <= coins
        ):
            yield tile


def can_trade(state: Position, seat: int, mode: str, discount: int) -> bool:
    if not state.coins[seat] + discount:
        return False
    terms = state, seat, mode, discount
    return any(stalls_on_sale(*terms)) or any(tiles_on_sale(*terms))


def grant_access(state: Position, seat: int, tile: Tile, events: Events) -> None:
    """FG-24: a claim on that tile alone."""
    state.claims[seat] |= 1 << tile.number
    if events is not None:
        owner = None if tile.owner == NOBODY else tile.owner
        events.append(AccessBought(seat, tile.number, tile.piece, owner))


@STEPS.decision("trade", args=(among(MODES), AMOUNT, FLAG))
class ChooseTrade(Decision[Position]):
    """FG-22. Its arguments: the mode, the discount, and whether it may be skipped."""

    rule = "FG-22"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        mode, discount, optional = step.args
        stalls = stalls_on_sale(state, step.seat, mode, discount)
        moves = [named("build", resource.id) for resource in stalls]
        for tile in tiles_on_sale(state, step.seat, mode, discount):
            moves.append(tile_move(state, "access", tile))
        return [*moves, DONE] if optional else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        mode, discount, _ = step.args
        if move.kind == "build":
            state.push("place_stall", step.seat, move.args[0], mode, discount)
        elif move.kind == "access":
            tile = tile_named(state, move)
            pay(state, step.seat, access_price(state, tile, discount), events)
            grant_access(state, step.seat, tile, events)

    def prompt(self, state: Position, step: Step) -> str:
        mode, _, optional = step.args
        if optional and mode == "any":
            return "You may also import a stall, or buy access to a tile on the map."
        return {
            "any": "Choose a stall to import, or a tile on the map to buy access to.",
            "edge": "Import a stall of yours or buy access to a tile, on red or white land.",
            "import": "Choose a stall of yours to import.",
            "access": "Choose a tile on the map to buy access to.",
        }[mode]

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        mode, discount, _ = step.args
        if move.kind == "build" and move.args[0] in state.content.resource:
            resource = state.content.resource[move.args[0]]
            return _no_import(state, step.seat, resource, mode, discount)
        if move.kind == "access":
            return _no_access(state, step.seat, tile_at(state, *move.args[1:]), mode, discount)
        return None


def _no_import(state: Position, seat: int, resource: Resource, mode: str, discount: int) -> Ruling:
    owner = state.controller[resource.index]
    if resource.tier > 1:
        return Ruling("Advanced resources are built with Upgrade, not imported.", "FG-28")
    if mode == "access":
        return Ruling("This effect only buys access to a tile on the map.", "FG-24")
    if not may_import(state, seat, resource, mode):
        if mode == "any":
            return Ruling("A rival's stall can be imported once two buildings are done.", "FG-26")
        rule = "FG-27" if mode == "edge" else "FG-23"
        return Ruling("Here you may import only a resource that you control.", rule)
    room = city.room_for(state, resource, owner)
    colour = state.content.board.colour_of(room)
    if not room:
        return Ruling(f"No section has room for more {resource.name.lower()}.", "FG-7")
    if mode == "edge" and colour not in EDGE_COLOURS:
        return _EDGE_ONLY
    return refusals.too_dear(
        state, seat, import_price(seat, owner, colour, discount).coins, "FG-22"
    )


def _no_access(state: Position, seat: int, tile: Tile | None, mode: str, discount: int) -> Ruling:
    if mode == "import":
        return Ruling("This effect only imports a stall of yours.", "FG-23")
    if tile is None or tile.resource < 0:
        return Ruling("Access is sold only to stalls and advanced tiles.", "FG-24")
    if state.claims[seat] >> tile.number & 1:
        return Ruling("You can already use that tile.", "FG-24")
    if mode == "edge" and state.content.board.colour_of(tile.mask) not in EDGE_COLOURS:
        return _EDGE_ONLY
    return refusals.too_dear(state, seat, access_price(state, tile, discount).coins, "FG-22")


@STEPS.decision(
    "place_stall",
    args=(id_in("resource"), among(MODES), AMOUNT),
    holds=lambda state, step: state.content.resource[step.args[0]].tier == 1,
)
class PlaceStall(Decision[Position]):
    """FG-23, FG-25, FG-26. Its arguments: the resource, the mode and the discount."""

    rule = "FG-23"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        piece, mode, discount = step.args
        resource = state.content.resource[piece]
        return placings(state, piece, import_cells(state, step.seat, resource, mode, discount))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        owner = state.controller[state.content.resource[step.args[0]].index]
        colour = state.content.board.colour_of(city.mask_of(state, *move.args))
        pay(state, step.seat, import_price(step.seat, owner, colour, step.args[2]), events)
        city.place(state, step.seat, owner, move, events)
        if owner != step.seat:
            grant_access(state, step.seat, state.tiles[-1], events)

    def prompt(self, state: Position, step: Step) -> str:
        where = "red or white" if step.args[1] == "edge" else "empty"
        return f"Place the {state.content.piece_name(step.args[0])} on {where} land."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        piece, mode, discount = step.args
        if move.kind != "place" or move.args[0] != piece:
            return None
        owner = state.controller[state.content.resource[piece].index]
        if fault := refusals.misplaced(state, step.seat, owner, piece, move):
            return fault
        colour = state.content.board.colour_of(refusals.covered(state, move))
        if mode == "edge" and colour not in EDGE_COLOURS:
            return _EDGE_ONLY
        price = import_price(step.seat, owner, colour, discount)
        return refusals.too_dear(state, step.seat, price.coins, "FG-22")
