"""The Tiled map, seen from a tilt: where its cells lie on screen, its ground and its walls."""

import math
from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine.grids import Cell
from game.files.tile_map import Sprite
from game.files.tiled import read_map
from game.games.founders.content.tables import MAPS
from game.games.founders.table.art.country import Country, darken_beside
from game.games.founders.table.art.pictures import COUNTRY, LAND, SQUASH
from game.games.founders.table.art.tiles import Piece, draw_shadow, uprights
from game.games.founders.table.art.tileset import look_of
from game.ui.atlas import Clip, Frame, clip, still
from game.ui.board import Projection, Upright
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.geometry import Point
from game.ui.map_view import Camera, MapView
from game.ui.sprites import draw_sprite

_TILT = Projection(1, 1, SQUASH)
#: In cells: the least room for the hills behind the map, and for the harbour before it.
_BEHIND, _BEFORE = 1.5, 1.1
#: What spills or juts over its neighbours is laid after them.
_LATER = {"black": 1, "white": 2, "litter": 3, "green": 4, "wilds": 4}
#: Which small things may lie on which land, and on what share of its cells.
_LITTER, _LITTERED = {"grey": "01234", "red": "0123", "white": "567"}, 0.24
_SHIFTS = 3
_WATERS = ("river", "sea")


class _Laid(NamedTuple):
    frame: Frame
    place: Point
    opacity: float = 1


class Land:
    """A unit of its world is the width of a cell."""

    def __init__(self, sources: Mapping[str, str], file: str) -> None:
        self._flat = MapView(read_map(sources, file), sources, MAPS.unseen_layers)
        self._size = self._flat.map.width, self._flat.map.height
        self._cells = FRect(-0.5, -SQUASH / 2, self._size[0], self._size[1] * SQUASH)
        self.camera = Camera(self._cells.inflate(0, _BEHIND + _BEFORE))
        self.camera.world.top = self._cells.top - _BEHIND
        #: The lowest tiles that never change, which become one picture; and all above them.
        self._soil: list[_Laid] = []
        self._ground: list[tuple[Sprite, Clip | None]] = []
        self._walls: dict[Cell, str] = {}
        self._flags: list[Cell] = []
        self.waters: set[Cell] = set()
        self._woods: set[Cell] = set()
        covered: set[Cell | None] = set()
        for sprite in self._flat.sprites:
            # An object, which has no cell, may lie under any tile that follows it.
            self._sort(sprite, look_of(sprite, sources), covered.isdisjoint((None, sprite.cell)))
            covered.add(sprite.cell)
        self._soil.sort(key=lambda laid: _LATER.get(laid.frame.sheet.rpartition("/")[2], 0))
        self._clips = list({each: None for _, each in self._ground if each and each.frames[1:]})
        own = (sprite.tile for sprite, each in self._ground if not each)
        self._own = list({tile: None for tile in own if tile.frames})
        self._drawn = DrawCache()
        self._painted: tuple[object, Surface] | None = None

    def _sort(self, sprite: Sprite, look: tuple[str, str] | None, lowest: bool) -> None:
        if look is None or sprite.cell is None:
            self._ground.append((sprite, None))
        elif look[0] == "wall":
            self._walls[sprite.cell] = look[1]
            self._soil.append(_Laid(still(f"{LAND}/cleared"), sprite.cell))
        elif look[0] == "flag":
            self._flags.append(sprite.cell)
        else:
            found = clip(f"{LAND}/{look[0]}", look[1])
            if lowest and not found.frames[1:]:
                self._soil.append(_Laid(found.frames[0], self._place(sprite), sprite.opacity))
                self._strew(sprite.cell, _LITTER.get(look[0], ""))
            else:
                self._ground.append((sprite, found))
            if look[0] in _WATERS:
                self.waters.add(sprite.cell)
            elif look[0] == "green":
                self._woods.add(sprite.cell)

    def _strew(self, cell: Cell, kinds: str) -> None:
        lots = Random(99 * cell[0] + cell[1])
        if kinds and lots.random() < _LITTERED:
            x, y = (each + lots.uniform(-0.26, 0.26) for each in cell)
            self._soil.append(_Laid(still(f"{COUNTRY}/litter", lots.choice(kinds)), (x, y)))

    @property
    def unit(self) -> float:
        return self.camera.scale

    def cell_rect(self, cell: Cell) -> FRect:
        return self.camera.to_screen(_TILT.rect(cell))

    def point(self, place: Point) -> Point:
        """The middle of a cell, or a place between cells."""
        return self.camera.to_screen(FRect(_TILT.point(place), (0, 0))).topleft

    def draw_backdrop(self, canvas: Canvas, board: FRect) -> None:
        """The country runs on to the window's edges, as it lies when all the map is shown."""

        def draw(canvas: Canvas) -> None:
            resting = Camera(self.camera.world)
            resting.aim(canvas, board)
            cells = resting.to_screen(self._cells)
            Country(cells, self._size, self.waters).draw(canvas, canvas.rect)
            darken_beside(canvas, board)

        canvas.backdrop(("founders", *board, self._size, *sorted(self.waters)), draw)

    def draw_ground(self, canvas: Canvas) -> None:
        phase = (
            *(self._now(each, canvas) for each in self._clips),
            *(tile.picture_at(canvas.time) for tile in self._own),
        )
        self._drawn.draw(canvas, self.cell_rect((0, 0)), lambda: self._draw_ground(canvas), phase)

    def clear(self, canvas: Canvas, cell: Cell) -> None:
        """Fells the trees where something is built."""
        if cell in self._woods:
            draw_sprite(canvas, still(f"{LAND}/cleared"), self.point(cell), self.unit)

    def walls(self, canvas: Canvas, but: Collection[Cell] = ()) -> Iterator[Upright]:
        for piece, box in self._standing_walls(but):
            yield from uprights(canvas, piece, box)

    def draw_wall_shadows(self, canvas: Canvas, but: Collection[Cell] = ()) -> None:
        for piece, box in self._standing_walls(but):
            draw_shadow(canvas, piece, box)

    def _standing_walls(self, but: Collection[Cell]) -> Iterator[tuple[Piece, FRect]]:
        for cell, sides in self._walls.items():
            if cell not in but:
                yield Piece("wall", f"{LAND}/wall", None, ((0, 0),), sides), self.cell_rect(cell)

    def draw_flags(self, canvas: Canvas, but: Collection[Cell] = ()) -> None:
        frame = clip(f"{LAND}/flag", "0").at(canvas.time)
        for cell in self._flags:
            if cell not in but:
                draw_sprite(canvas, frame, self.point(cell), self.unit)

    def _draw_ground(self, canvas: Canvas) -> None:
        seen = canvas.pixels(self.camera.viewport)
        look = canvas, seen, canvas.scale, self.cell_rect((0, 0))
        shown = seen.clip(canvas.surface.get_rect())
        if self._painted is None or self._painted[0] != look:
            # What is opaque is much quicker to blit.
            soil, whole = (
                canvas.picture(self.camera.viewport.size, self._draw_soil),
                canvas.copy(shown),
            )
            whole.blit(soil, soil.get_rect(center=seen.center).move(-shown.x, -shown.y))
            self._painted = look, whole
        canvas.blit(self._painted[1], shown.topleft)
        for sprite, found in self._ground:
            if found:
                frame = self._now(found, canvas)
                draw_sprite(canvas, frame, self._foot(sprite), self.unit, opacity=sprite.opacity)
            else:
                self._lay(canvas, sprite)

    def _now(self, look: Clip, canvas: Canvas) -> Frame:
        """The waters move on in three shifts, so that no one frame repaints them all."""
        shift = self._clips.index(look) % _SHIFTS if look in self._clips else 0
        return look.at(canvas.time + shift / _SHIFTS / look.fps)

    def _draw_soil(self, canvas: Canvas, rect: FRect) -> None:
        """`rect` stands for the viewport."""
        seen = canvas.pixels(self.camera.viewport)
        left, top = rect.x - seen.x / canvas.scale, rect.y - seen.y / canvas.scale
        cells = self.camera.to_screen(self._cells).move(left, top)
        Country(cells, self._size, self.waters).draw(canvas, rect.inflate(2, 2))
        for frame, place, opacity in self._soil:
            x, y = self.point(place)
            draw_sprite(canvas, frame, (x + left, y + top), self.unit, opacity=opacity)

    def _place(self, sprite: Sprite) -> Point:
        side = self._flat.map.tile_size[0]
        return sprite.centre[0] / side - 0.5, sprite.centre[1] / side - 0.5

    def _foot(self, sprite: Sprite) -> Point:
        return self.point(self._place(sprite))

    def _lay(self, canvas: Canvas, sprite: Sprite) -> None:
        """A player's own picture lies flat on the ground."""
        middle, zoom = self._foot(sprite), self.unit * canvas.scale / self._flat.map.tile_size[0]
        flat = self._flat.art.surface(sprite, zoom, canvas.time)
        size = flat.get_width(), math.ceil(flat.get_height() * SQUASH)
        tilted = canvas.cache.get((flat, size), lambda: pygame.transform.smoothscale(flat, size))
        x, y = (math.floor(middle[n] * canvas.scale - size[n] / 2 + 0.49) for n in (0, 1))
        with canvas.clip(self.camera.to_screen(self._cells)):
            canvas.blit(tilted, (x, y), sprite.opacity)
