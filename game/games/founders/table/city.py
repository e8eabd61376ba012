"""The city: the map, its roads and buildings, and the ghost of the piece being placed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.engine.grids import Cell
from game.games.founders.rules import previews
from game.games.founders.rules.components import BRIDGE, ROAD, STALL
from game.games.founders.rules.moves import tile_named
from game.games.founders.rules.view import TileView
from game.games.founders.table import targets
from game.games.founders.table.art import life, outlines, plates, signs, tiles
from game.games.founders.table.art.roads import draw_road, road_links
from game.games.founders.table.art.tiles import Piece, as_cells, piece_of, shape_of
from game.games.founders.table.model import FoundersModel
from game.ui import theme
from game.ui.board import draw_uprights
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.geometry import Point, inset
from game.ui.table.target_names import id_of, kind_of

_REFUSED = "#ff6a55"
_DELIVERS = "#8dff9b"
_SHADE, _LIGHT = "#281408", "#fff1ad"
#: Multiplies the tiles that cannot be picked.
_PASSED_OVER = "#c8c0bc"
#: With cells this wide there is room for every prestige building's name.
_NAMED_FROM = 47
#: With more cells open than this, they glow faintly and stand still.
_FEW = 70


def _tinted(canvas: Canvas, tint: str, draw: Callable[[float], object], opacity: float) -> None:
    canvas.tint = tint
    draw(opacity)
    canvas.tint = ""


def _head(cell: FRect) -> FRect:
    """Where the roof of a small piece is. The piece can be told for as long as that shows."""
    return cell.move_to(y=cell.y - 0.6 * cell.h, h=0.5 * cell.h)


class City:
    def __init__(self, table: FoundersModel) -> None:
        self.table = table
        grid = table.content.board.grid
        self.cells = grid.cells(grid.everything)
        self._streets, self._standing, self._signs = DrawCache(), DrawCache(), DrawCache()
        self._shade, self._glow, self._plates = DrawCache(), DrawCache(), DrawCache()
        self._targets = DrawCache()
        self._folk = life.Townsfolk()
        self._chimneys: list[Point] = []
        self._taken: set[Cell] = set()

    def draw(self, canvas: Canvas, board: FRect) -> None:
        table, land = self.table, self.table.map
        land.camera.aim(canvas, board)
        # Animations edit the view in place, so only a copy shows that it has changed.
        view, corner, lit = table.view, land.cell_rect((0, 0)), self._lit_cells()
        built = corner, [(tile["piece"], tile["cells"], *tile["access"]) for tile in view["tiles"]]
        hovered = None if table.animating else targets.cell_named(canvas.hovered)
        with canvas.clip(board):
            land.draw_ground(canvas)
            streets = built, list(view["roads"])
            self._streets.draw(canvas, streets, lambda: self._draw_streets(canvas))
            self._shade.draw(canvas, (corner, lit), lambda: self._shade_the_rest(canvas, lit))
            self._folk.draw(canvas, land)
            shown = lit | {hovered} if hovered and hovered in self._taken else lit
            standing = partial(self._draw_standing, canvas, lit, shown)
            self._standing.draw(canvas, (streets, lit, shown), standing)
            land.draw_flags(canvas, but=self._taken)
            life.draw_smoke(canvas, self._chimneys, land.unit)
            self._light_open_cells(canvas, lit)
            self._draw_marks(canvas)
            if hovered is not None:
                self._draw_hover(canvas, hovered)
            moment = built, repr(view["landmarks"])
            self._signs.draw(canvas, moment, lambda: self._draw_signs(canvas))
            named = self._named(hovered)
            self._plates.draw(canvas, (built, named), lambda: self._draw_names(canvas, named))
            self._draw_stakes(canvas)
            # A cell is always the whole of its route.
            choice = corner, [name for name in table.selection.open if kind_of(name) == "cell"]
            self._targets.draw(canvas, choice, lambda: self._add_targets(canvas))
        if land.camera.is_zoomed:
            canvas.box(board.inflate(4, 4), "", border=theme.BRASS, line=2, radius=3)

    def _add_targets(self, canvas: Canvas) -> None:
        for cell in self.cells:
            rect = self.table.map.cell_rect(cell)
            self.table.spot(canvas, targets.cell_name(cell), rect, glow=False, group="city")

    def _lit_cells(self) -> set[Cell]:
        """Those that may be chosen, and those of the building that the choice would serve."""
        table = self.table
        if not table.my_turn:
            return set()
        return {*filter(None, map(targets.cell_named, table.selection.open)), *table.served_cells()}

    def _shade_the_rest(self, canvas: Canvas, lit: set[Cell]) -> None:
        """Only dry ground, and lightly. A run of cells is one box, so that few seams show."""
        spared = lit | self.table.map.waters
        for (_, shaded), run in groupby(self.cells, key=lambda cell: (cell[1], cell not in spared)):
            if lit and shaded:
                box, scale = self.table.box_of(list(run)), canvas.scale
                top, foot = round(box.top * scale) / scale, round(box.bottom * scale) / scale
                canvas.box(box.move_to(y=top, h=foot - top), _SHADE, radius=0, opacity=0.16)

    def _light_open_cells(self, canvas: Canvas, lit: set[Cell]) -> None:
        table = self.table
        if table.held_piece is None:
            return
        strength = round(table.throb(), 1) if len(lit) < _FEW else 0.6

        def draw() -> None:
            for cell in sorted(lit):
                rect = inset(table.map.cell_rect(cell), 1.2)
                canvas.box(rect, _LIGHT, radius=5, opacity=0.2 * strength)
                canvas.box(rect, "", border="#a86808", line=3.2, radius=5, opacity=strength)
                canvas.box(rect, "", border=_LIGHT, line=2.2, radius=5, opacity=strength)

        self._glow.draw(canvas, (table.map.cell_rect((0, 0)), lit), draw, strength)

    def _named(self, hovered: Cell | None) -> list[int]:
        """All prestige buildings if there is room; else the one pointed at, and a new one."""
        table = self.table
        numbers = [landmark["tile"] for landmark in table.view["landmarks"]]
        if table.map.unit >= _NAMED_FROM * table.stage.canvas.text_scale:
            return numbers
        cells = {number: as_cells(table.view["tiles"][number]["cells"]) for number in numbers}
        return [
            number
            for number, own in cells.items()
            if hovered in own or targets.cell_name(own[0]) in table.marked
        ]

    def _draw_names(self, canvas: Canvas, numbers: Sequence[int]) -> None:
        table = self.table
        built = (table.view["tiles"][number] for number in numbers)
        named = [(table.content.building[tile["piece"]].name, self._rows(tile)) for tile in built]
        camera = table.map.camera
        plates.draw_plates(canvas, camera.to_screen(camera.world), named)

    def _rows(self, tile: TileView) -> list[FRect]:
        """The boxes of its unbroken runs of cells, from back to front."""
        runs = groupby(enumerate(tile["cells"]), lambda each: (each[1][1], each[1][0] - each[0]))
        return [self.table.box_of([cell for _, cell in run]) for _, run in runs]

    def _draw_streets(self, canvas: Canvas) -> None:
        view, land = self.table.view, self.table.map
        roads, built = as_cells(view["roads"]), [as_cells(tile["cells"]) for tile in view["tiles"]]
        self._taken = {*roads, *(cell for cells in built for cell in cells)}
        for cell in sorted(self._taken):
            land.clear(canvas, cell)
        for cell, links in sorted(road_links(roads, tuple(built), self.table.diagonal)):
            draw_road(canvas, land.point(cell), land.unit, links)
        land.draw_wall_shadows(canvas, but=self._taken)
        for tile in view["tiles"]:
            tiles.draw_shadow(canvas, *self._stood(tile))
        self._folk.settle(roads)

    def _draw_standing(self, canvas: Canvas, lit: set[Cell], shown: set[Cell]) -> None:
        """What hides a cell of `shown`, or a whole piece, fades."""
        land, standing = self.table.map, list(map(self._stood, self.table.view["tiles"]))
        placing = self.table.held_piece is not None
        things = [(each, -1) for each in land.walls(canvas, but=self._taken)]
        heads = {}
        for n, (tile, stood) in enumerate(zip(self.table.view["tiles"], standing, strict=True)):
            passed = lit and not placing and lit.isdisjoint(as_cells(tile["cells"]))
            tinted = partial(_tinted, canvas, _PASSED_OVER if passed else "")
            for each in tiles.uprights(canvas, *stood):
                things.append((each._replace(draw=partial(tinted, each.draw)), n))
            if len(tile["cells"]) == 1:
                heads[n] = _head(stood[1])
        wanted = list(map(land.cell_rect, shown))
        for thing, own in sorted(things, key=lambda each: each[0].depth):
            draw_uprights([thing], wanted + [head for n, head in heads.items() if n != own])
        self._chimneys = [each for stood in standing for each in tiles.marks_of(*stood, "chimney")]

    def _stood(self, tile: TileView) -> tuple[Piece, FRect]:
        piece = piece_of(self.table.content, tile["piece"], tile["owner"], tile["cells"])
        return piece, self.table.box_of(tile["cells"])

    def _draw_signs(self, canvas: Canvas) -> None:
        table, built = self.table, self.table.view["tiles"]
        roofed = {
            cell for tile in built if tile["kind"] != BRIDGE for cell in as_cells(tile["cells"])
        }

        def covered(tile: TileView) -> list[Cell]:
            cells = as_cells(tile["cells"])
            left, top = map(min, zip(*cells, strict=True))
            before = roofed.difference(cells)
            return [(x - left, y - top) for x, y in cells if (x, y + 1) in before]

        for tile in built:
            if tile["piece"] not in table.content.building:
                resource = tile["piece"] * (tile["piece"] in table.content.resource)
                signs.draw_owner(
                    canvas, *self._stood(tile), resource, tile["access"], covered(tile)
                )
        for each in table.view["landmarks"]:
            tile = built[each["tile"]]
            piece, box = self._stood(tile)
            signs.draw_demands(canvas, piece, box, each["demands"], each["worker"], covered(tile))

    def _draw_marks(self, canvas: Canvas) -> None:
        table = self.table
        for tile in table.view["tiles"]:
            name = targets.cell_name(as_cells(tile["cells"])[0])
            if table.is_open(name):
                self._outline(canvas, tile["cells"], theme.ACCENT, table.throb())
            elif name in table.marked:
                self._outline(canvas, tile["cells"], theme.NEWS, 0.9)
        for road in as_cells(table.view["roads"]):
            if targets.cell_name(road) in table.marked:
                self._outline(canvas, [road], theme.NEWS, 0.9)
        if served := table.served_cells():
            self._outline(canvas, served, _DELIVERS)
        proposal = id_of(canvas.hovered)
        if kind_of(canvas.hovered) == "vote" and proposal in table.content.building:
            for site in previews.free_sites(table.known, proposal):
                self._outline(canvas, site, theme.WHITE)

    def _draw_stakes(self, canvas: Canvas) -> None:
        """While a deliverer or a source is to be picked: what each tile brings, and to whom."""
        table = self.table
        if not table.my_turn or table.step_kind not in ("deliverer", "source"):
            return
        for move in table.known.legal_moves():
            box = self.table.tile_box(tile_named(table.known, move).number)
            plates.draw_gains(
                canvas, self.table.map.camera.viewport, box, table.outcome(move).points
            )

    def _draw_hover(self, canvas: Canvas, cell: Cell) -> None:
        table, number = self.table, self.table.tile_on(cell)
        if table.held_piece is not None and table.my_turn and number is None:
            self._draw_ghost(canvas, cell)
        elif number is not None or list(cell) in table.view["roads"]:
            tile = None if number is None else table.view["tiles"][number]
            seat = table.seat if tile is None or tile["owner"] is None else tile["owner"]
            own = as_cells(tile["cells"]) if tile else (cell,)
            self._light(canvas, previews.connected_to(table.known, seat, *cell), own)
            self._outline(canvas, own, theme.WHITE)

    def _draw_ghost(self, canvas: Canvas, cell: Cell) -> None:
        table, held = self.table, self.table.held_piece
        if held is None:
            return
        move, legal = held.at(cell), cell in held.by_cell
        cells = held.cells_of(move)
        self._light(canvas, previews.would_join(table.known, move), cells)
        piece = piece_of(table.content, held.piece, self._owner_of(held.piece), cells)
        tiles.draw_piece(canvas, piece, table.box_of(cells), 0.94 if legal else 0.5)
        self._outline(canvas, cells, _LIGHT if legal else _REFUSED)
        built = table.view["tiles"]
        for delivery in table.outcome(move).deliveries if legal else ():
            for number in (delivery.from_tile, delivery.to_tile):
                if number < len(built):
                    self._outline(canvas, built[number]["cells"], _DELIVERS)

    def _owner_of(self, piece: str) -> int | None:
        table = self.table
        if table.content.piece_kind(piece) == STALL:
            return table.view["resources"][piece]["controller"]
        return None if piece == ROAD or piece in table.content.building else table.seat

    def _light(self, canvas: Canvas, joined: previews.Connections, own: Iterable[Cell]) -> None:
        """The roads on the way, and all that they reach."""
        reached = [self.table.view["tiles"][number] for number in joined.tiles]
        ends = (tuple(own), *(as_cells(tile["cells"]) for tile in reached))
        for cell, links in road_links(joined.paths, ends, self.table.diagonal):
            outlines.draw_lit_path(canvas, self.table.map.cell_rect(cell), links)
        for tile in reached:
            if tile["kind"] != BRIDGE:
                self._outline(canvas, tile["cells"], "#ffb13d")

    def _outline(
        self, canvas: Canvas, cells: Sequence[Sequence[int]], colour: str, opacity: float = 1
    ) -> None:
        outlines.draw_outline(canvas, self.table.box_of(cells), shape_of(cells), colour, opacity)
