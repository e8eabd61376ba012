"""What the table shows before a click. Tiles go by their place in the view's `tiles`."""

from typing import NamedTuple

from game.engine.events import Event
from game.engine.grids import Cell
from game.engine.moves import Move
from game.games.founders.rules import city, refusals, trade
from game.games.founders.rules.components import BRIDGE, COLOURS, HOUSE, NOBODY, ROAD
from game.games.founders.rules.construct import CONSTRUCT_PRICE
from game.games.founders.rules.events import BuildingCompleted, Cascaded, Delivered, Paid
from game.games.founders.rules.moves import tile_at, tile_named
from game.games.founders.rules.position import Position
from game.games.founders.rules.purse import discounted

#: The kinds of move that `outcome` explains.
PRICED_KINDS = ("place", "access", "recruit", "source", "deliver")


class Outcome(NamedTuple):
    #: Coins that the acting seat pays, and what a seller gets of them or of the bank.
    price: int
    payee: int | None
    payee_gets: int
    #: By seat: the points gained, and the change of income.
    points: tuple[int, ...]
    income: tuple[int, ...]
    #: A tile being placed has the next free number.
    deliveries: tuple[Delivered, ...]
    cascade: tuple[Cascaded, ...]
    completes: tuple[str, ...]
    #: Somebody has a choice on the way; each is taken to choose its own tile, if it can.
    open_choice: bool


class Connections(NamedTuple):
    #: The roads and bridges on the way.
    paths: tuple[Cell, ...]
    tiles: tuple[int, ...]


def outcome(state: Position, move: Move) -> Outcome:
    """The price and the points of a legal move of one of `PRICED_KINDS`."""
    after = state.clone()
    # Cut off from what follows, it can show no card to come.
    after.stack = [state.stack[-1]]
    events: list[Event] = []
    after.apply(move, events)
    open_choice = False
    while after.stack and after.stack[-1].kind in ("source", "deliverer"):
        open_choice, chooser = True, after.to_act()
        own = (m for m in after.legal_moves() if tile_named(after, m).owner == chooser)
        after.apply(next(own, after.legal_moves()[0]), events)
    paid = next((event for event in events if isinstance(event, Paid)), Paid(NOBODY, 0))
    return Outcome(
        price=paid.coins,
        payee=paid.payee,
        payee_gets=paid.received,
        points=tuple(new - old for new, old in zip(after.points, state.points, strict=True)),
        income=tuple(new - old for new, old in zip(after.income, state.income, strict=True)),
        deliveries=tuple(event for event in events if isinstance(event, Delivered)),
        cascade=tuple(event for event in events if isinstance(event, Cascaded)),
        completes=tuple(e.building for e in events if isinstance(e, BuildingCompleted)),
        open_choice=open_choice,
    )


def price_range(state: Position, piece: str, discount: int = 0) -> tuple[int, int]:
    """The least and the most that the acting seat would pay for a piece, by colour."""
    resource = state.content.resource.get(piece)
    if resource is None:
        prices = [discounted(CONSTRUCT_PRICE, discount) if piece in (HOUSE, BRIDGE) else 0]
    elif resource.tier > 1:
        prices = [discounted(resource.build_cost, discount)]
    else:
        seat, owner = state.stack[-1].seat, state.controller[resource.index]
        prices = [trade.import_price(seat, owner, colour, discount).coins for colour in COLOURS]
    return min(prices), max(prices)


def free_sites(state: Position, building: str) -> list[list[Cell]]:
    """FG-44: the cells of each reserved site that the building could take now."""
    board, card = state.content.board, state.content.building[building]
    room = city.prestige_room(state, card)[0] if card.site else 0
    return [board.grid.cells(site.mask) for site in board.sites if site.mask & room]


def connected_to(state: Position, seat: int, x: int, y: int) -> Connections:
    """FG-4: all that is connected, for the seat, to the tile or road on a cell."""
    tile = tile_at(state, x, y)
    road = refusals.covered(state, Move("place", (ROAD, x, y, 0))) & state.roads
    return _connections(state, seat, road if tile is None else tile.mask)


def would_join(state: Position, move: Move) -> Connections:
    """The network that a `place` move would join, legal or not, for the piece's owner."""
    seat, resource = state.stack[-1].seat, state.content.resource.get(move.args[0])
    if resource is not None and state.controller[resource.index] != NOBODY:
        seat = state.controller[resource.index]
    return _connections(state, seat, refusals.covered(state, move))


def _connections(state: Position, seat: int, mask: int) -> Connections:
    halo = city.halo_of(state, mask)
    paths = sum(network.mask for network in state.networks[seat] if network.mask & halo)
    zone = city.reach(state, seat, halo) & ~mask
    tiles = tuple(tile.number for tile in state.tiles if tile.mask & zone)
    return Connections(tuple(state.content.board.grid.cells(paths)), tiles)
