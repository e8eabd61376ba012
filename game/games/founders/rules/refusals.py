"""Why a piece may not go on a cell: the city's rules, put into words."""

from game.engine.events import who
from game.engine.moves import Move, Ruling
from game.engine.wording import count_of
from game.games.founders.rules import city
from game.games.founders.rules.components import BRIDGE, HOUSE, NOBODY, ROAD, Building, Resource
from game.games.founders.rules.position import Position

_OCCUPIED = Ruling("Something stands there already.", "FG-1")


def too_dear(state: Position, seat: int, price: int, rule: str) -> Ruling:
    return Ruling(f"That costs {count_of(price, 'coin')}, and you have {state.coins[seat]}.", rule)


def covered(state: Position, move: Move) -> int:
    """The cells under a `place` move, legal or not; 0 if any lies off the grid."""
    piece, x, y, orientation = move.args
    grid, shape = state.content.board.grid, state.content.shapes.get(piece)
    if shape is None or not 0 <= orientation < len(shape.layouts):
        return 0
    cells = [(x + right, y + down) for right, down in shape.layouts[orientation]]
    inside = all(0 <= x < grid.width and 0 <= y < grid.height for x, y in cells)
    return grid.mask(cells) if inside else 0


def misplaced(state: Position, seat: int, owner: int, piece: str, move: Move) -> Ruling | None:
    """The first rule of the city that `move` breaks, where `piece` is the one to be placed."""
    if move.kind != "place" or move.args[0] != piece:
        return None
    content, mask = state.content, covered(state, move)
    if not mask:
        return Ruling("That is off the map.", "FG-1")
    if piece in content.building:
        return _prestige_fault(state, content.building[piece], mask)
    if mask & state.occupied:
        return _OCCUPIED
    if piece == BRIDGE:
        if not mask & (content.board.river | content.board.wall):
            return Ruling("A bridge goes on a river or a wall.", "FG-29")
        return _unanchored(state, seat, mask)
    if mask & ~content.board.land:
        return _off_land(state, mask)
    if piece == ROAD:
        return _unanchored(state, seat, mask)
    if piece == HOUSE:
        return _house_fault(state, seat, mask)
    return _resource_fault(state, seat, owner, content.resource[piece], mask)


def _off_land(state: Position, mask: int) -> Ruling:
    board = state.content.board
    if mask & (board.river | board.wall):
        return Ruling("Rivers and walls take only bridges.", "FG-1")
    if any(mask & site.mask for site in board.sites):
        return Ruling("That site is kept for its own prestige building.", "FG-1")
    return Ruling("Nothing can be built there.", "FG-1")


def _unanchored(state: Position, seat: int, mask: int) -> Ruling | None:
    if mask & city.anchor_zone(state, seat):
        return None
    return Ruling("It must touch a tile of yours, or a road that leads to one.", "FG-5")


def _crowded(state: Position, seat: int, owner: int, mask: int) -> Ruling | None:
    if owner == NOBODY or not mask & state.spacing[owner]:
        return None
    whose = "yours" if owner == seat else who(owner)
    return Ruling(f"It may not touch another stall, advanced tile or house of {whose}.", "FG-6")


def _house_fault(state: Position, seat: int, mask: int) -> Ruling | None:
    if not mask & state.content.board.colours["green"]:
        return Ruling("A house goes on green land.", "FG-29")
    if crowded := _crowded(state, seat, seat, mask):
        return crowded
    if not mask & city.house_room(state, seat):
        return Ruling("You already have a house in that section.", "FG-29")
    return _unanchored(state, seat, mask)


def _resource_fault(
    state: Position, seat: int, owner: int, resource: Resource, mask: int
) -> Ruling | None:
    if mask & ~city.room_for(state, resource, NOBODY):
        return Ruling(f"That section already has {resource.name.lower()}.", "FG-7")
    if crowded := _crowded(state, seat, owner, mask):
        return crowded
    if resource.tier == 1:
        return None
    for need in resource.needs:
        if not mask & city.source_zone(state, seat, need):
            name = state.content.resources[need].name.lower()
            return Ruling(f"It must be connected to {name} that you own or can access.", "FG-28")
    return _unanchored(state, seat, mask)


def _prestige_fault(state: Position, building: Building, mask: int) -> Ruling | None:
    board = state.content.board
    # First, since no shift or turn of the piece would mend it.
    if board.section_of(mask) in city.sections_with_type(state, building):
        return Ruling(f"That section already has a {building.type}.", "FG-44")
    if mask & state.occupied:
        return _OCCUPIED
    if building.site:
        if all(site.mask != mask for site in city.sites_for(board.sites, building)):
            return Ruling(f"The {building.name} goes exactly on its reserved site.", "FG-44")
    elif mask & ~board.land:
        return _off_land(state, mask)
    elif not mask & board.colours[building.terrain]:
        return Ruling(f"At least one cell must lie on {building.terrain} land.", "FG-44")
    return None
