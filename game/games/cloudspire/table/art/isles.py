"""The isles, seen from a slant: Tiled's tiles, with the cliffs, roads and lakes that join them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import count, product
from typing import NamedTuple

from pygame import FRect

from game.engine.grids import HEX_DIRECTIONS, Cell, hex_distance, hex_neighbours
from game.files.map_sprites import sprite_at, sprites_within
from game.files.tile_map import Sprite, Tile
from game.files.tiled import read_map
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.view import FortressView, View, as_hex
from game.games.cloudspire.table.art import ground
from game.games.cloudspire.table.art.ground import HEXES, LAKE, RADIUS, ROAD
from game.games.cloudspire.table.art.slant import Slant
from game.ui.atlas import Clip
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.map_view import Camera
from game.ui.sprites import draw_sprite
from game.ui.tile_art import TileArt

#: Each earthscape on land lifts its hexes by this much.
_STEP = 13
#: Room for a keep's roof.
_KEEP = 96
#: The layers that the rules read. The last is never shown.
_PLAYED = ("terrain", "fortresses", "isles")
#: How many cells beyond its map's edges an object or image layer shows.
_BEYOND = 4
#: The edges that face the viewer, in the order of `hex_neighbours`.
_NEAR_EDGES = (3, 2, 4)
_VERSIONS = count()


class HexTile(NamedTuple):
    """A tile, and where it comes from."""

    map: str
    layer: str
    cell: Cell
    sprite: Sprite


class Plot(NamedTuple):
    tile: HexTile
    height: int = 1
    road: bool = False


def keep_first(fortress: FortressView) -> list[Hex]:
    """Its body. The keep stands well back, where it hides neither the gate nor the wells."""
    (q, r), ahead = fortress["gate"], HEX_DIRECTIONS[fortress["facing"]]
    behind = q - 2 * ahead[0], r - 2 * ahead[1]
    return sorted(map(as_hex, fortress["body"]), key=lambda cell: hex_distance(cell, behind))


class Isles:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.camera = Camera(FRect(0, 0, 1, 1), RADIUS)
        self.plots: dict[Hex, Plot] = {}
        self._rects: dict[Hex, FRect] = {}
        self._shown: object = None
        self._sources = sources
        self._maps: dict[str, Slant] = {}
        self._layout = ""
        #: The layout's layers from bottom to top: the name of a played one, or another's sprites.
        self._layers: list[str | list[Sprite]] = []
        #: The hex of each cell of the layout.
        self._hexes: dict[Cell, Hex] = {}
        self._art = TileArt(sources)
        self._upper_layers = DrawCache()
        self._animated: list[Tile] = []
        self._gates: set[Hex] = set()
        #: It changes whenever the ground does.
        self.version = next(_VERSIONS)
        #: Where each waterfall is, and the hexes of lakes and of wells, of our own tiles.
        self._falls: dict[Hex, int] = {}
        self._lakes: set[Hex] = set()
        self.wells: list[Hex] = []

    def tile(self, map_name: str, layer: str, cell: Cell) -> HexTile:
        tiled = self._slant(map_name).map
        return HexTile(map_name, layer, cell, sprite_at(tiled, tiled.layer(layer), cell))

    def _slant(self, map_name: str) -> Slant:
        if map_name not in self._maps:
            tiled = read_map(self._sources, map_name)
            self._maps[map_name] = Slant(tiled, self._sources, self._art)
        return self._maps[map_name]

    def _read_layout(self, view: View) -> None:
        self._layout, tiled = view["layout"], self._slant(view["layout"]).map
        (width, height), (x, y, _, _) = tiled.tile_size, tiled.cell_box((tiled.width, tiled.height))
        across, down = _BEYOND * width, _BEYOND * height
        reach = -across, -down, x + 2 * across, y + 2 * down
        self._layers = [
            layer.name if layer.name in _PLAYED else sprites_within(tiled, layer, reach)
            for layer in tiled.layers
            if layer.name != _PLAYED[-1]
        ]
        q, r, column, row = view["fortresses"][0]["cells"][0]
        start = tiled.axial((column, row))
        for cell in product(range(tiled.width), range(tiled.height)):
            at = tiled.axial(cell)
            self._hexes[cell] = q + at[0] - start[0], r + at[1] - start[1]

    def show(self, view: View, sky: Iterable[Hex] = ()) -> None:
        """Takes the map from a view. The camera keeps the `sky` hexes in sight too."""
        if (shown := (view["hexes"], sky := tuple(sky), self.version)) == self._shown:
            return
        if view["layout"] != self._layout:
            self._read_layout(view)
        plots = {}
        for each in view["hexes"]:
            tile = self.tile(each["map"], "terrain", as_hex(each["cell"]))
            plots[as_hex(each["hex"])] = Plot(tile, each["height"], each["terrain"] == "path")
        for fortress in view["fortresses"]:
            for q, r, column, row in fortress["cells"]:
                plots[q, r] = Plot(self.tile(view["layout"], "fortresses", (column, row)))
        self._gates = {as_hex(fortress["gate"]) for fortress in view["fortresses"]}
        self.lay(plots, replace=True)
        first, *others = map(self._world_rect, (*plots, *sky))
        keeps = (cell for fortress in view["fortresses"] for cell in keep_first(fortress)[:1])
        roofs = [self._world_rect(cell).move(0, -_KEEP) for cell in keeps]
        world = first.unionall(others + roofs).inflate(20, 24).move(0, -12)
        self.camera.world, self._shown = world, (*shown[:2], self.version)

    def lay(self, plots: Mapping[Hex, Plot], replace: bool = False) -> None:
        merged = plots if replace else {**self.plots, **plots}
        if merged != self.plots:
            self.plots = {cell: merged[cell] for cell in sorted(merged, key=HEXES.depth)}
            self._rects = {
                at: HEXES.rect(at, _STEP * (each.height - 1)) for at, each in merged.items()
            }
            looks = {cell: self._look(plot.tile) for cell, plot in self.plots.items()}
            sprites = [plot.tile.sprite for cell, plot in self.plots.items() if not looks[cell]]
            sprites += [each for layer in self._layers if isinstance(layer, list) for each in layer]
            self._animated = list({each.tile: None for each in sprites if each.tile.frames})
            self._lakes = {cell for cell, look in looks.items() if look == LAKE}
            falls = ((cell, self._spill(cell)) for cell in self._lakes)
            self._falls = {cell: edge for cell, edge in falls if edge}
            tiles = ((cell, plot.tile.sprite.tile) for cell, plot in self.plots.items())
            self.wells = [cell for cell, tile in tiles if looks[cell] and ground.has_well(tile)]
            self.version = next(_VERSIONS)

    def _look(self, tile: HexTile) -> str:
        """Empty for a player's own picture, which is shown as it is."""
        ours = self._maps[tile.map].is_ours(tile.sprite.tile)
        return ground.look_of(tile.sprite.tile) if ours else ""

    def _spill(self, cell: Hex) -> int:
        """The edge over which a lake falls clear of all land, or 0."""
        beside = hex_neighbours(cell)
        for edge in _NEAR_EDGES:
            q, r = beside[edge]
            if not self.plots.keys() & {(q, r), (q, r + 1), beside[3]}:
                return edge
        return 0

    def _world_rect(self, cell: Hex) -> FRect:
        return self._rects.get(cell) or HEXES.rect(cell)

    def rect(self, cell: Hex) -> FRect:
        return self.camera.to_screen(self._world_rect(cell))

    def moment(self, canvas: Canvas) -> Hashable:
        """All that `draw_still` depends on."""
        return *self.rect((0, 0)), self.version, self._frames(canvas)

    def _frames(self, canvas: Canvas) -> Hashable:
        return tuple(tile.picture_at(canvas.time) for tile in self._animated)

    @property
    def _ground_layer(self) -> int:
        return next((n for n, each in enumerate(self._layers) if isinstance(each, str)), 0)

    def draw_still(self, canvas: Canvas) -> None:
        """Over the whole window, so that cliffs hang on behind the panels."""
        unit = RADIUS * self.camera.scale
        for layer in self._layers[: self._ground_layer]:
            self._draw_scenery(canvas, layer)
        for cell in self.plots:
            foot = self.camera.to_screen(HEXES.rect(cell)).center
            if any(near not in self.plots for near in hex_neighbours(cell)):
                draw_sprite(canvas, ground.variant("cliff", cell), foot, unit)
        for cell, plot in self.plots.items():
            for level in range(1, plot.height):
                foot = self.camera.to_screen(HEXES.rect(cell, _STEP * level)).center
                draw_sprite(canvas, ground.variant("terrace", cell), foot, unit)
            self._draw_plot(canvas, cell)

    def draw_moving(self, canvas: Canvas) -> None:
        """The water, and then the layers that a map has above its ground."""
        for cell in sorted(self._lakes.difference(self.wells)):
            self.draw_ambient(canvas, ground.sheet("glints"), cell)
        for cell, edge in self._falls.items():
            self.draw_ambient(canvas, ground.waterfall(edge), cell)
        moment, frames = (self.rect((0, 0)), self.version), self._frames(canvas)
        self._upper_layers.draw(canvas, moment, lambda: self._draw_upper_layers(canvas), frames)

    def draw_ambient(self, canvas: Canvas, clip: Clip, cell: Hex) -> None:
        """Each hex has its own time, so that few are repainted in one frame."""
        rect, time = self.rect(cell), canvas.time + 0.31 * cell[0] + 0.73 * cell[1] + 100
        draw_sprite(canvas, clip.at(time), rect.center, rect.w / 2)

    def _draw_upper_layers(self, canvas: Canvas) -> None:
        covered = False
        for layer in self._layers[self._ground_layer + 1 :]:
            if covered or isinstance(layer, list):
                covered |= bool(layer)
                self._draw_scenery(canvas, layer)
        # An earthscape buries whatever the map has drawn on its hexes.
        for cell, plot in self.plots.items() if covered else ():
            if plot.tile.map != self._layout:
                self._draw_plot(canvas, cell)

    def _draw_scenery(self, canvas: Canvas, layer: str | list[Sprite]) -> None:
        """A layer that the rules do not read; or a played one again, over those below it."""
        if isinstance(layer, str):
            for cell, plot in self.plots.items():
                if plot.tile.layer == layer:
                    self._draw_plot(canvas, cell)
            return
        slant, zoom = self._maps[self._layout], self.camera.scale * canvas.scale
        for sprite in layer:
            cell = sprite.cell or (0, 0)
            rect = self.camera.to_screen(HEXES.rect(self._hexes[cell]))
            slant.draw(canvas, sprite, cell, rect, zoom, 1)

    def _draw_plot(self, canvas: Canvas, cell: Hex) -> None:
        plot, rect, beside = self.plots[cell], self.rect(cell), hex_neighbours(cell)
        if plot.road:
            joins = [self._has_road(near) for near in beside]
        else:
            level = (near for near in beside if near in self._lakes)
            pool = {near for near in level if self.plots[near].height == plot.height}
            joins = [near in pool or n == self._falls.get(cell) for n, near in enumerate(beside)]
        self.draw_tile(canvas, plot.tile, cell, rect, joins)
        if plot.road and not self._look(plot.tile):
            draw_sprite(canvas, ground.joined(ROAD, joins), rect.center, rect.w / 2)

    def _has_road(self, cell: Hex) -> bool:
        return cell in self._gates or (cell in self.plots and self.plots[cell].road)

    def draw_tile(
        self,
        canvas: Canvas,
        tile: HexTile,
        cell: Hex,
        rect: FRect,
        joins: Sequence[bool],
        opacity: float = 1,
    ) -> None:
        """On the hex whose box is `rect`. A road or lake runs over the edges that it `joins`."""
        look, sprite = self._look(tile), tile.sprite
        if not look:
            zoom = self.camera.scale * canvas.scale
            self._maps[tile.map].draw(canvas, sprite, tile.cell, rect, zoom, opacity)
            return
        frames = [ground.variant("turf", cell)] * (look == ROAD)
        joined = look in (ROAD, LAKE)
        frames.append(ground.joined(look, joins) if joined else ground.variant(look, cell))
        frames += [ground.variant("well", cell)] * ground.has_well(sprite.tile)
        for frame in frames:
            draw_sprite(canvas, frame, rect.center, rect.w / 2, opacity=opacity * sprite.opacity)
