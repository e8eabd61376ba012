"""The city: what is connected to what, and where a piece may go."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from game.engine.events import Events
from game.engine.grids import SquareGrid
from game.engine.moves import Move
from game.games.founders.rules.components import (
    BRIDGE,
    EMPTY,
    HOUSE,
    NOBODY,
    ROAD,
    STALL,
    Board,
    Building,
    Resource,
    Shape,
    Site,
)
from game.games.founders.rules.events import Placed
from game.games.founders.rules.position import (
    BRIDGES,
    HOUSES,
    OPEN,
    Landmark,
    Network,
    Position,
    Tile,
)

#: The site that either gatehouse may take, and the letters of the gatehouses.
ANY_GATE, GATES = "G", ("W", "N")


def clear_city(state: Position) -> None:
    seats = state.players
    state.diagonal = state.setup.options["diagonal"]
    state.tiles = state.landmarks = ()
    state.roads = state.occupied = state.completed = 0
    state.by_resource = [()] * len(state.content.resources)
    state.tile_sets = state.resource_cells = (0,) * len(state.content.resources)
    state.memo, state.zones = {}, [{} for _ in range(seats)]
    state.networks, state.anchors, state.housed = [()] * seats, [0] * seats, [0] * seats
    state.claims, state.owned, state.spacing = [0] * seats, [0] * seats, [0] * seats
    state.income, state.houses, state.bridges = [0] * seats, [0] * seats, [0] * seats


def halo_of(state: Position, mask: int) -> int:
    """FG-2: the cells of `mask` and those adjacent."""
    return state.content.board.grid.spread(mask, state.diagonal)


def reach(state: Position, seat: int, halo: int) -> int:
    """FG-4: the cells on which a tile is connected, for the seat, to the tile with this halo."""
    zone, paths = halo, halo & state.roads
    if state.bridges[seat]:
        paths |= halo & state.owned[seat] & ~state.content.board.land
    # The newest networks are the likeliest, and all are found once every path is accounted for.
    for network in reversed(state.networks[seat]):
        if not paths:
            break
        if met := network.mask & paths:
            zone |= network.halo
            paths ^= met
    return zone


def anchor_zone(state: Position, seat: int) -> int:
    """FG-5: the cells connected to a tile that the seat owns."""
    return state.anchors[seat]


def source_zone(state: Position, seat: int, resource: int) -> int:
    """The cells connected to a tile of the resource on which the seat has a claim."""
    claims = state.claims[seat] & state.tile_sets[resource]
    zone = state.zones[seat].get(claims)
    if zone is None:
        halo = 0
        for tile in state.by_resource[resource]:
            if claims >> tile.number & 1:
                halo |= tile.halo
        zone = state.zones[seat][claims] = reach(state, seat, halo)
    return zone


def has_claim(state: Position, seat: int, resource: int) -> bool:
    """FG-3: on any tile of the resource, owned or by access."""
    return state.claims[seat] & state.tile_sets[resource] != 0


def free_land(state: Position) -> int:
    """FG-1: one tile to a cell."""
    return state.content.board.land & ~state.occupied


def room_for(state: Position, resource: Resource, owner: int) -> int:
    """FG-6, FG-7: the cells that a new tile of the resource may cover."""
    standing = state.by_resource[resource.index]
    if len(standing) >= resource.tiles:
        return 0
    board = state.content.board
    closed = state.occupied if owner == NOBODY else state.occupied | state.spacing[owner]
    for tile in standing:
        closed |= board.sections[tile.section]
    return board.land & ~closed


def road_cells(state: Position, seat: int) -> int:
    """FG-30: any empty land that is connected."""
    return state.anchors[seat] & state.content.board.land & ~state.occupied


def house_room(state: Position, seat: int) -> int:
    """FG-29: green cells in the sections where the seat has no house, connected or not."""
    if state.houses[seat] >= HOUSES:
        return 0
    closed = state.occupied | state.spacing[seat] | state.housed[seat]
    return state.content.board.colours["green"] & ~closed


def bridge_room(state: Position, seat: int) -> int:
    """FG-29: empty river and wall cells, connected or not."""
    board = state.content.board
    return (board.river | board.wall) & ~state.occupied if state.bridges[seat] < BRIDGES else 0


def corners(offsets: Sequence[int], room: int, zones: Iterable[int] = ()) -> int:
    """The top left corners at which a layout lies wholly in `room`, with a cell in each zone."""
    if 3 <= len(offsets) <= 4:
        # The sizes of advanced tiles, which are tried most: twice as fast without the loops.
        a, b, c, d = offsets[0], offsets[1], offsets[2], offsets[-1]
        found = room >> a & room >> b & room >> c & room >> d
        for zone in zones:
            found &= zone >> a | zone >> b | zone >> c | zone >> d
            if not found:
                break
        return found
    found = -1
    for offset in offsets:
        found &= room >> offset
    for zone in zones:
        if not found:
            break
        touching = 0
        for offset in offsets:
            touching |= zone >> offset
        found &= touching
    return found


def fits(shape: Shape, room: int, zones: Sequence[int] = ()) -> bool:
    """FG-8: in any turn or mirror image."""
    for zone in zones:
        if not zone & room:
            return False
    for offsets in shape.offsets:  # noqa: SIM110 (twice as fast as `any`)
        if corners(offsets, room, zones):
            return True
    return False


@lru_cache(maxsize=1024)
def within_span(grid: SquareGrid, shape: Shape, zone: int) -> int:
    """All that a tile of this shape could cover while it touches the zone, and a little more."""
    for _ in range(_span(shape)):
        zone = grid.spread(zone)
    return zone


@lru_cache(maxsize=64)
def _span(shape: Shape) -> int:
    return max(abs(x - u) + abs(y - v) for x, y in shape.cells for u, v in shape.cells)


def places(shape: Shape, room: int, zones: Sequence[int]) -> Iterator[int]:
    """The cells of each way in which the shape `fits`."""
    for orientation, offsets in enumerate(shape.offsets):
        found = corners(offsets, room, zones)
        while found:
            corner = found & -found
            found ^= corner
            yield shape.masks[orientation] * corner


def sites_for(sites: Iterable[Site], building: Building) -> list[Site]:
    letters = (building.site, ANY_GATE) if building.site in GATES else (building.site,)
    return [site for site in sites if site.letter in letters]


def sections_with_type(state: Position, building: Building) -> set[int]:
    buildings, sections = state.content.buildings, set()
    for landmark in state.landmarks:
        if buildings[landmark.building].type == building.type and landmark.tile.section != EMPTY:
            sections.add(landmark.tile.section)
    return sections


@lru_cache(maxsize=256)
def _site_cells(board: Board, building: Building, taken: frozenset[int]) -> int:
    return sum(site.mask for site in sites_for(board.sites, building) if site.section not in taken)


def prestige_room(state: Position, building: Building) -> tuple[int, int]:
    """FG-44: the cells that the building may cover, and those of which it must cover one."""
    board = state.content.board
    taken = sections_with_type(state, building)
    if building.site:
        # Sites have their building's shape and never touch their like, so a fit is exact.
        room = _site_cells(board, building, frozenset(taken)) & ~state.occupied
        return room, room
    room = free_land(state)
    for section in taken:
        room &= ~board.sections[section]
    return room, board.colours[building.terrain]


def has_place(state: Position, building: Building) -> bool:
    room, colour = prestige_room(state, building)
    return fits(building.shape, room, (colour,))


def joined(state: Position, networks: Sequence[Network], cell: int) -> tuple[Network, ...]:
    """The networks with one more path, which is in the last of them."""
    mask, halo = cell, halo_of(state, cell)
    apart = []
    for network in networks:
        if network.halo & cell:
            mask |= network.mask
            halo |= network.halo
        else:
            apart.append(network)
    apart.append(Network(mask, halo))
    return tuple(apart)


def mask_of(state: Position, piece: str, x: int, y: int, orientation: int) -> int:
    return state.content.shapes[piece].masks[orientation] << state.content.board.grid.index(x, y)


def add_road(state: Position, cell: int) -> None:
    state.roads |= cell
    state.occupied |= cell
    state.memo = {}
    before, after = None, state.networks[0]
    for seat, networks in enumerate(state.networks):
        # Seats without a bridge share their networks.
        if networks is not before:
            before, after = networks, joined(state, networks, cell)
        state.networks[seat] = after
        halo, zones = after[-1].halo, state.zones[seat]
        if cell & state.anchors[seat]:
            state.anchors[seat] |= halo
        for tiles, zone in zones.items():
            if cell & zone:
                zones[tiles] = zone | halo


def add_tile(state: Position, piece: str, owner: int, x: int, y: int, orientation: int = 0) -> Tile:
    """FG-3, FG-16: puts a tile on the map, and keeps up what follows from owning it."""
    content = state.content
    mask = mask_of(state, piece, x, y, orientation)
    resource = content.resource[piece].index if piece in content.resource else EMPTY
    number, halo, section = len(state.tiles), halo_of(state, mask), content.board.section_of(mask)
    tile = Tile(number, piece, owner, x, y, orientation, mask, halo, section, resource)
    state.tiles += (tile,)
    state.occupied |= mask
    state.memo = {}
    if owner != NOBODY:
        state.owned[owner] |= mask
        if piece == BRIDGE:
            state.bridges[owner] += 1
            state.zones[owner] = {}
            state.networks[owner] = joined(state, state.networks[owner], mask)
        else:
            state.spacing[owner] |= halo
        state.anchors[owner] |= reach(state, owner, halo)
        if piece == HOUSE:
            state.houses[owner] += 1
            state.housed[owner] |= content.board.sections[section]
        elif resource != EMPTY:
            state.claims[owner] |= 1 << number
            state.income[owner] += all(twin.owner != owner for twin in state.by_resource[resource])
    if resource != EMPTY:
        state.by_resource[resource] += (tile,)
        state.tile_sets = _added(state.tile_sets, resource, 1 << number)
        state.resource_cells = _added(state.resource_cells, resource, mask)
    return tile


def _added(masks: tuple[int, ...], place: int, mask: int) -> tuple[int, ...]:
    return (*masks[:place], masks[place] | mask, *masks[place + 1 :])


def wanted(state: Position, landmark: Landmark) -> int:
    """The cells of all tiles that could meet one of its open demands."""
    cells = 0
    for resource in _still_open(state.content.buildings[landmark.building], landmark.marks):
        cells |= state.resource_cells[resource]
    return cells


@lru_cache(maxsize=2048)
def _still_open(building: Building, marks: tuple[int, ...]) -> list[int]:
    return [building.demands[n].resource for n, mark in enumerate(marks) if mark == OPEN]


def _may_join(state: Position, buildings: int, tiles: int) -> bool:
    """Whether a building on the first cells has an open demand for a tile on the second."""
    for landmark in state.landmarks:
        if (
            OPEN in landmark.marks
            and landmark.tile.mask & buildings
            and wanted(state, landmark) & tiles
        ):
            return True
    return False


def place(state: Position, seat: int, owner: int, move: Move, events: Events) -> None:
    """Carries out a `place` move. FG-37: deliveries follow every single tile."""
    piece, x, y, orientation = move.args
    mask = mask_of(state, piece, x, y, orientation)
    number = None
    may_deliver = state.completed < len(state.landmarks)
    if piece == ROAD:
        add_road(state, mask)
        zone = 0
        for networks in state.networks:
            zone |= networks[-1].halo
        may_deliver = may_deliver and _may_join(state, zone, zone)
    else:
        number = add_tile(state, piece, owner, x, y, orientation).number
        if may_deliver and state.content.piece_kind(piece) in (STALL, HOUSE):
            may_deliver = owner != NOBODY and _may_join(state, state.anchors[owner], mask)
    if may_deliver:
        state.push("deliveries", seat)
    if events is not None:
        kind = state.content.piece_kind(piece)
        cells = tuple(state.content.board.grid.cells(mask))
        owned_by = None if owner == NOBODY else owner
        events.append(Placed(seat, kind, piece, owned_by, number, x, y, orientation, cells))
