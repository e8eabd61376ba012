"""Reads layouts and loose pieces from hexagonal Tiled maps. Only tile properties count."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.grids import HEX_DIRECTIONS, Cell, hex_distance, hex_neighbours
from game.engine.spec import Sources
from game.engine.wording import listing
from game.files.text import BadFile
from game.files.tile_map import TileMap
from game.files.tiled import read_map
from game.games.cloudspire.rules.board import (
    PATH,
    TERRAINS,
    Board,
    Fortress,
    Ground,
    Hex,
    Layout,
    Piece,
    path_steps,
    spread,
)
from game.games.cloudspire.rules.layouts import centre_of, drawn_board, unsound

MOST_HEXES = 400
_PARTS = ("gate", "well", "body")


class Maps(NamedTuple):
    layout: Layout
    isles: dict[int, Piece]
    earthscapes: dict[int, Piece]


def check_map(name: str, sources: Sources) -> tuple[int, ...]:
    tiled = read_map(sources, name)
    if _kind(tiled) == "layout":
        return (len(_layout(tiled).fortresses),)
    _piece(tiled)
    return ()


def read_maps(sources: Sources) -> Maps:
    layouts = []
    pieces: dict[str, dict[int, Piece]] = {"isle": {}, "earthscape": {}}
    for name in sorted(name for name in sources if name.lower().endswith(".tmx")):
        tiled = read_map(sources, name)
        if _kind(tiled) == "layout":
            layouts.append(_layout(tiled))
            continue
        sort, piece = _piece(tiled)
        if pieces[sort].setdefault(piece.id, piece) is not piece:
            raise BadFile(name, f"another {sort} has the number {piece.id} too")
    if len(layouts) != 1:
        raise BadFile("maps", f"a game needs exactly one layout, not {len(layouts)}")
    isles, earthscapes = (dict(sorted(each.items())) for each in pieces.values())
    _check_isles_fit(layouts[0], isles)
    return Maps(layouts[0], isles, earthscapes)


def word_of(properties: Mapping[str, object], key: str) -> str:
    return str(properties.get(key, "")).strip().lower()


def is_well(properties: Mapping[str, object]) -> bool:
    return word_of(properties, "well") in ("true", "1", "yes")


def _number(tiled: TileMap, key: str, missing: str = "") -> int:
    text = word_of(tiled.properties, key) or missing
    if not (text.isascii() and text.isdigit() and len(text) < 4):
        raise BadFile(tiled.name, f"the map property {key} must be a whole number below 1000")
    return int(text)


def _kind(tiled: TileMap) -> str:
    if word_of(tiled.properties, "game") != "cloudspire":
        raise BadFile(tiled.name, 'the map property game must be "cloudspire"')
    if tiled.orientation != "hexagonal":
        raise BadFile(tiled.name, "the map must be hexagonal; set Orientation in Map Properties")
    kind = word_of(tiled.properties, "kind")
    if kind not in ("layout", "piece"):
        raise BadFile(tiled.name, 'the map property kind must be "layout" or "piece"')
    return kind


def _hex(tiled: TileMap, cell: Cell) -> Hex:
    """The cell named by `centre_column` and `centre_row` is hex (0, 0)."""
    q, r = tiled.axial(cell)
    centre = tiled.axial((_number(tiled, "centre_column", "0"), _number(tiled, "centre_row", "0")))
    return q - centre[0], r - centre[1]


def _land(tiled: TileMap) -> dict[Hex, Ground]:
    land = {}
    for cell, placed in tiled.layer("terrain").cells.items():
        terrain = word_of(placed.tile.properties, "terrain")
        if terrain not in TERRAINS:
            raise tiled.error(cell, f"its tile's terrain must be {listing(TERRAINS, 'or')}")
        well = is_well(placed.tile.properties)
        if well and TERRAINS.index(terrain) == PATH:
            raise tiled.error(cell, "a well cannot be on a path")
        land[_hex(tiled, cell)] = Ground(TERRAINS.index(terrain), well, tiled.name, cell)
    if not 0 < len(land) <= MOST_HEXES:
        raise BadFile(tiled.name, f"the terrain layer must have 1 to {MOST_HEXES} hexes")
    return land


def _check_one_piece(tiled: TileMap, cells: Mapping[Hex, Ground], cause: str) -> None:
    """Names a hex of the smallest piece."""
    left, pieces = dict(cells), []
    while left:
        pieces.append(spread(next(iter(left)), lambda at: cells.keys() & hex_neighbours(at)))
        left = {at: ground for at, ground in left.items() if at not in pieces[-1]}
    if len(pieces) > 1:
        pieces.sort(key=len)
        raise tiled.error(cells[min(pieces[0])].cell, cause)


def _piece(tiled: TileMap) -> tuple[str, Piece]:
    sort, land = word_of(tiled.properties, "piece"), _land(tiled)
    if sort not in ("isle", "earthscape"):
        raise BadFile(tiled.name, 'the map property piece must be "isle" or "earthscape"')
    if (0, 0) not in land:
        raise BadFile(tiled.name, "centre_column and centre_row must name one of its hexes")
    _check_one_piece(tiled, land, "its hexes must hang together")
    if sort == "earthscape" and len(land) != 3:
        raise BadFile(tiled.name, "an earthscape has three hexes")
    return sort, Piece(_number(tiled, "number"), land, str(tiled.properties.get("origin", "D")))


def _isles(tiled: TileMap) -> tuple[dict[Hex, Ground], ...]:
    markers = tiled.layer("isles").cells
    isles: dict[str, dict[Hex, Ground]] = {}
    for at, ground in _land(tiled).items():
        marker = markers.get(ground.cell)
        number = word_of(marker.tile.properties, "isle") if marker else ""
        if not number:
            raise tiled.error(ground.cell, "the isles layer does not say which isle this is on")
        isles.setdefault(number, {})[at] = ground
    for number, isle in isles.items():
        _check_one_piece(tiled, isle, f"the hexes of isle {number} must hang together")
    return tuple(isles[number] for number in sorted(isles, key=lambda text: (len(text), text)))


def _fortresses(tiled: TileMap) -> tuple[Fortress, ...]:
    """Each well and body cell belongs to the nearest gate."""
    parts: dict[Hex, tuple[str, Cell]] = {}
    gates: list[tuple[str, Hex]] = []
    for cell, placed in tiled.layer("fortresses").cells.items():
        part = word_of(placed.tile.properties, "fortress")
        if part not in _PARTS:
            raise tiled.error(cell, f"its tile's fortress must be {listing(_PARTS, 'or')}")
        parts[_hex(tiled, cell)] = part, cell
        if part == "gate":
            gates.append((word_of(placed.tile.properties, "seat"), _hex(tiled, cell)))
    gates.sort()
    wanted = "a layout needs 2 to 4 gates, one for each seat from 1 up"
    if len(gates) < 2:
        raise BadFile(tiled.name, wanted)
    for number, (seat, gate) in enumerate(gates, start=1):
        if seat != str(number) or number > 4:
            raise tiled.error(parts[gate][1], wanted)
    places = [at for _, at in gates]
    fortresses = []
    for seat, gate in gates:
        own = [at for at in parts if min(places, key=lambda g: hex_distance(g, at)) == gate]
        wells, body = (tuple(at for at in own if parts[at][0] == part) for part in _PARTS[1:])
        if len(wells) != 2:
            raise tiled.error(parts[gate][1], f"the fortress of seat {seat} must have two wells")
        ahead = [(gate[0] + q, gate[1] + r) for q, r in HEX_DIRECTIONS]
        facing = max(range(6), key=lambda n: sum(hex_distance(ahead[n], at) for at in own))
        fortresses.append(Fortress(gate, wells, body, facing, {at: parts[at][1] for at in own}))
    return tuple(fortresses)


def _layout(tiled: TileMap) -> Layout:
    name = " ".join(str(tiled.properties.get("title") or tiled.name).split())[:40]
    origin = str(tiled.properties.get("origin", "D"))
    layout = Layout(tiled.name, name, origin, _isles(tiled), _fortresses(tiled))
    board = drawn_board(layout)
    fault = unsound(board) or (None if board.wells else "the isles have no well")
    if fault:
        cell = _cell_at_fault(board)
        raise BadFile(tiled.name, fault) if cell is None else tiled.error(cell, fault)
    return layout


def _cell_at_fault(board: Board) -> Cell | None:
    """Where to look for what `unsound` finds, in its order."""
    cells = {at: cell for each in board.fortresses for at, cell in each.cells.items()}
    reached = path_steps(board.gates[0], board.paths, board.gates)
    suspects = [at for at in cells if at in board.ground]
    suspects += [at for at in board.gates if not board.around[at]]
    suspects += [at for at in board.gates if at not in reached]
    return cells[suspects[0]] if suspects else None


def _check_isles_fit(layout: Layout, isles: Mapping[int, Piece]) -> None:
    """CS-60: any loose isle, turned any way, must fill any place of the layout."""
    if 0 < len(isles) < len(layout.isles):
        raise BadFile(layout.map, f"a random layout needs {len(layout.isles)} loose isles")
    for piece in isles.values():
        for place in layout.isles:
            at = centre_of(place)
            if any(piece.placed(at, turn).keys() != place.keys() for turn in (0, 1)):
                cause = f"it does not fit the isles of {layout.map} when turned"
                raise BadFile(piece.cells[0, 0].map, cause)
