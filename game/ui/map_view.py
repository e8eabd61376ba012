"""The map widget: draws a Tiled map at any zoom, and turns cells into places on screen."""

import io
import math
from collections.abc import Hashable, Mapping, Sequence

import pygame
from pygame import FRect, Surface

from game.engine.grids import Cell
from game.files.map_bundle import picture_bytes
from game.files.text import BadFile
from game.files.tile_map import Layer, Picture, PlacedTile, Tile, TileMap
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.kept import Kept
from game.ui.surfaces import clear_surface

_ZOOMS = (1.0, 1.25, 1.55, 1.9, 2.3)
_LARGEST_SHEET_PIXELS = 40_000_000


class Camera:
    """Shows a world in a viewport: all of it at first, then as the wheel and drags say."""

    def __init__(self, world: FRect, grain: float = 1) -> None:
        """`grain` world units, such as a cell, always come to a whole number of pixels."""
        self.world = world
        self.viewport = FRect(0, 0, 1, 1)
        #: Layout units to a world unit.
        self.scale = 1.0
        self._grain = grain
        self._step = 0
        self._centre: Point = world.center
        self._origin: Point = (0, 0)

    def aim(self, canvas: Canvas, viewport: FRect) -> None:
        """Call it each frame before drawing."""
        self.viewport = viewport
        wanted = min(viewport.w / self.world.w, viewport.h / self.world.h) * _ZOOMS[self._step]
        grain = self._grain * canvas.scale
        self.scale = max(1, math.floor(wanted * grain)) / grain
        seen = FRect(0, 0, viewport.w / self.scale, viewport.h / self.scale)
        self._centre = seen.move_to(center=self._centre).clamp(self.world).center
        x = viewport.centerx - self._centre[0] * self.scale
        y = viewport.centery - self._centre[1] * self.scale
        self._origin = (
            round(x * canvas.scale) / canvas.scale,
            round(y * canvas.scale) / canvas.scale,
        )

    def to_screen(self, rect: FRect) -> FRect:
        (x, y), scale = self._origin, self.scale
        return FRect(x + rect.x * scale, y + rect.y * scale, rect.w * scale, rect.h * scale)

    @property
    def is_zoomed(self) -> bool:
        return self._step > 0

    def seek(self, canvas: Canvas, wanted: Sequence[FRect]) -> None:
        """Pans to the first of these places on screen, if none of them is in sight."""
        if wanted and not any(map(self.viewport.contains, wanted)):
            self.centre_on(wanted[0].center)
            self.aim(canvas, self.viewport)

    def centre_on(self, point: Point) -> None:
        self.pan((self.viewport.centerx - point[0], self.viewport.centery - point[1]))

    def show_all(self) -> None:
        self._step = 0

    def zoom(self, notches: float, about: Point) -> None:
        step = min(max(self._step + (notches > 0) - (notches < 0), 0), len(_ZOOMS) - 1)
        # What is under the pointer stays under it.
        drift = (1 - _ZOOMS[self._step] / _ZOOMS[step]) / self.scale
        self._step = step
        self._centre = (
            self._centre[0] + (about[0] - self.viewport.centerx) * drift,
            self._centre[1] + (about[1] - self.viewport.centery) * drift,
        )

    def pan(self, step: Point) -> bool:
        """False if all is in view, and there is nowhere to pan to."""
        x, y = self._centre
        self._centre = x - step[0] / self.scale, y - step[1] / self.scale
        return self.is_zoomed


class TileArt:
    """The tiles of a map's bundle as surfaces, rendered afresh for each zoom."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        self._zoom = 0.0
        self._sheets: dict[str, Surface] = {}
        self._tiles: dict[Hashable, Surface] = {}

    def surface(self, placed: PlacedTile, zoom: float, time: float, hexagonal: bool) -> Surface:
        """`zoom` is screen pixels to one of the tileset's."""
        if zoom != self._zoom:
            self._zoom, self._sheets, self._tiles = zoom, {}, {}
        key = frame_at(placed.tile, time), placed[1:]
        if key not in self._tiles:
            self._tiles[key] = _flipped(self._cut(key[0]), placed, hexagonal)
        return self._tiles[key]

    def _cut(self, picture: Picture) -> Surface:
        # A large sheet of small tiles is drawn as large as memory allows, and its tiles enlarged.
        zoom = min(self._zoom, math.sqrt(_LARGEST_SHEET_PIXELS / math.prod(picture.file_size)))
        if picture.file not in self._sheets:
            self._sheets[picture.file] = self._sheet(picture, zoom)
        x, y, width, height = (round(part * zoom) for part in picture.area)
        tile = clear_surface((max(1, width), max(1, height)))
        tile.blit(self._sheets[picture.file], (-x, -y))
        if zoom == self._zoom:
            return tile
        return pygame.transform.smoothscale(tile, [round(n * self._zoom) for n in picture.area[2:]])

    def _sheet(self, picture: Picture, zoom: float) -> Surface:
        width, height = (max(1, round(side * zoom)) for side in picture.file_size)
        data = io.BytesIO(picture_bytes(self._sources, picture.file))
        try:
            if picture.file.lower().endswith(".svg"):
                sheet = pygame.image.load_sized_svg(data, (width, height)).convert_alpha()
            else:
                sheet = pygame.image.load(data, picture.file).convert_alpha()
        except pygame.error:
            raise BadFile(picture.file, "the picture cannot be drawn; save it as PNG") from None
        # An SVG may come out a pixel off, which is better left than blurred.
        close = abs(sheet.get_width() - width) <= 1 and abs(sheet.get_height() - height) <= 1
        return sheet if close else pygame.transform.smoothscale(sheet, (width, height))


def frame_at(tile: Tile, time: float) -> Picture:
    if tile.frames:
        left = time * 1000 % sum(frame.milliseconds for frame in tile.frames)
        for frame in tile.frames:
            left -= frame.milliseconds
            if left < 0:
                return frame.picture
    return tile.picture


def _flipped(surface: Surface, placed: PlacedTile, hexagonal: bool) -> Surface:
    if placed.flip_diagonal and not hexagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    surface = pygame.transform.flip(surface, placed.flip_x, placed.flip_y)
    degrees = 60 * placed.flip_diagonal + 120 * placed.turn_120 if hexagonal else 0
    if degrees:
        turned = pygame.transform.rotozoom(surface, -degrees, 1)
        surface = clear_surface(surface.get_size())
        surface.blit(turned, turned.get_rect(center=surface.get_rect().center))
    return surface


class MapView:
    """Square or hexagonal. A game whose map changes in play assigns new `layers`."""

    def __init__(
        self, tile_map: TileMap, sources: Mapping[str, str], unseen: Sequence[str] = ()
    ) -> None:
        self.map = tile_map
        self.layers: Sequence[Layer] = [each for each in tile_map.layers if each.name not in unseen]
        self.art = TileArt(sources)
        self._hexagonal = tile_map.orientation == "hexagonal"
        corners = [(0, 0), (1, 1), (tile_map.width - 1, tile_map.height - 1)]
        world = self.world_rect((0, 0)).unionall([self.world_rect(cell) for cell in corners])
        self.camera = Camera(world, tile_map.tile_size[0])
        self._animated = [tile for tile in tile_map.tiles if tile.frames]
        self._tiles = Kept()

    def world_rect(self, cell: Cell) -> FRect:
        """The box of a cell, in the map's own pixels."""
        (column, row), (width, height) = cell, self.map.tile_size
        if not self._hexagonal:
            return FRect(column * width, row * height, width, height)
        even, side = self.map.stagger_index == "even", self.map.hex_side
        if self.map.stagger_axis == "x":
            shift = (column + even) % 2 / 2
            return FRect(column * (width + side) / 2, (row + shift) * height, width, height)
        shift = (row + even) % 2 / 2
        return FRect((column + shift) * width, row * (height + side) / 2, width, height)

    def cell_rect(self, cell: Cell) -> FRect:
        return self.camera.to_screen(self.world_rect(cell))

    def draw(self, canvas: Canvas, viewport: FRect) -> None:
        self.camera.aim(canvas, viewport)
        frames = tuple(frame_at(tile, canvas.time) for tile in self._animated)
        moment = canvas.pixels(self.cell_rect((0, 0))), self.layers
        with canvas.clip(viewport):
            self._tiles.draw(canvas, moment, lambda: self._draw_tiles(canvas), frames)

    def _draw_tiles(self, canvas: Canvas) -> None:
        zoom = self.camera.scale * canvas.scale
        for layer in self.layers:
            for cell, placed in layer.cells.items() if layer.visible else ():
                box = canvas.pixels(self.cell_rect(cell))
                tile = self.art.surface(placed, zoom, canvas.time, self._hexagonal)
                # As in Tiled, a tile larger than its cell stands on the cell's bottom left.
                canvas.blit(tile, (box.x, box.bottom - tile.get_height()))
