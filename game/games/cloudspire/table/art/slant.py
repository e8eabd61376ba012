"""Lays what Tiled draws from above onto the slanted ground of the table."""

from collections.abc import Mapping

import pygame
from pygame import FRect, Rect, Surface

from game.engine.grids import Cell
from game.files.map_bundle import own_name
from game.files.map_sprites import box_of, turned
from game.files.released import edited
from game.files.tile_map import Sprite, Tile, TileMap
from game.ui.canvas import Canvas
from game.ui.tile_art import TileArt

#: How much the slant shortens the ground. It lets the isles fill a wide window.
TILT = 0.72
#: A hex from above, in world units.
WIDE, HIGH = 128, 112
_COLUMN = 0.75 * WIDE


class Slant:
    """One map of a game's bundle."""

    def __init__(self, tiled: TileMap, sources: Mapping[str, str], art: TileArt) -> None:
        self.map, self._sources, self._art = tiled, sources, art
        files = {tile.picture.file for tile in tiled.tiles} & sources.keys()
        self._ours = {f for f in files if not edited("cloudspire", {own_name(f): sources[f]})}
        # The table's hexes are flat on top, so a map of pointed ones is turned.
        self._turn = 30 if tiled.stagger_axis == "y" else 0
        width, height = tiled.cell_box((0, 0))[2:]
        if self._turn:
            self._scale = HIGH / width, _COLUMN / tiled.cell_box((0, 1))[1]
        else:
            self._scale = _COLUMN / tiled.cell_box((1, 0))[0], HIGH / height

    def is_ours(self, tile: Tile) -> bool:
        """Whether it shows a picture of a sheet that this or any earlier release has shipped."""
        return tile.picture.file in self._ours

    def draw(
        self, canvas: Canvas, sprite: Sprite, cell: Cell, rect: FRect, zoom: float, opacity: float
    ) -> None:
        """`rect` is the box of the map's `cell`, and `zoom` screen pixels to a world unit."""
        home, area = FRect(self.map.cell_box(cell)), canvas.pixels(rect)
        (wider, taller), turn = self._scale, self._turn
        if turn and sprite.cell and self.is_ours(sprite.tile):
            # Our own tiles are flat on top already: only their place is turned.
            own, (wider, taller), turn = FRect(self.map.cell_box(sprite.cell)), (1, 1), 0
            x, y = self._placed(own.centerx - home.centerx, own.centery - home.centery)
            x, y = x + sprite.centre[0] - own.centerx, y + sprite.centre[1] - own.centery
        else:
            x, y = self._placed(sprite.centre[0] - home.centerx, sprite.centre[1] - home.centery)
            taller = wider if turn else taller
        if turn:
            sprite = sprite._replace(degrees=sprite.degrees + turn)
        width, height = box_of(sprite)[2:]
        # A tile fills its hex's whole pixels; an object may lie far from the hex that places it.
        unit = area.w / WIDE if sprite.cell else zoom
        width, height = width * wider, height * taller
        # A pixel larger, or seams would show between hexes.
        box = Rect(0, 0, round(width * unit) + 1, round(height * TILT * unit) + 1)
        box.left = area.x + round((x + (WIDE - width) / 2) * unit)
        box.bottom = area.bottom + 1 + round((y + (height - HIGH) / 2) * TILT * unit)
        picture = sprite.tile.picture_at(canvas.time)

        def slanted() -> Surface:
            flat = self._art.surface(sprite, zoom * wider, canvas.time)
            return pygame.transform.smoothscale(flat, box.size)

        pose = sprite.flip_x, sprite.flip_y, sprite.degrees, sprite.tint
        key = self._sources.get(picture.file), picture, pose, box.size
        canvas.blit(canvas.cache.get(key, slanted), box.topleft, opacity * sprite.opacity)

    def _placed(self, x: float, y: float) -> tuple[float, float]:
        placed = x * self._scale[0], y * self._scale[1]
        return turned(placed, self._turn) if self._turn else placed
