"""The Tiled map, seen from a tilt: where its cells lie on screen, its ground and its walls."""

import math
from collections.abc import Collection, Iterator, Mapping

import pygame
from pygame import FRect, Surface

from game.engine.grids import Cell
from game.files.tile_map import Sprite
from game.files.tiled import read_map
from game.games.founders.content.tables import MAPS
from game.games.founders.table.art.pictures import LAND, SQUASH
from game.games.founders.table.art.tiles import Piece, uprights
from game.games.founders.table.art.tileset import look_of
from game.ui.atlas import Clip, Frame, clip, still
from game.ui.board import Projection, Upright
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.geometry import Point
from game.ui.map_view import Camera, MapView
from game.ui.sprites import draw_sprite

_TILT = Projection(1, 1, SQUASH)
#: In cells: the room for the woods behind the map, and for the cut before it.
_BEHIND, _BEFORE = 0.85, 0.27
_SHIFTS = 3
_WATERS = ("river", "sea")


class Land:
    """A unit of its world is the width of a cell."""

    def __init__(self, sources: Mapping[str, str], file: str) -> None:
        self._flat = MapView(read_map(sources, file), sources, MAPS.unseen_layers)
        self._size = self._flat.map.width, self._flat.map.height
        self._cells = FRect(-0.5, -SQUASH / 2, self._size[0], self._size[1] * SQUASH)
        self.camera = Camera(self._cells.inflate(0, _BEHIND + _BEFORE))
        self.camera.world.top = self._cells.top - _BEHIND
        #: The lowest tiles that never change, which become one picture; and all above them.
        self._soil: list[tuple[Sprite, Clip]] = []
        self._ground: list[tuple[Sprite, Clip | None]] = []
        self._walls: dict[Cell, str] = {}
        self._flags: list[Cell] = []
        self._waters: set[Cell] = set()
        self._woods: set[Cell] = set()
        covered: set[Cell | None] = set()
        for sprite in self._flat.sprites:
            # An object, which has no cell, may lie under any tile that follows it.
            self._sort(sprite, look_of(sprite, sources), covered.isdisjoint((None, sprite.cell)))
            covered.add(sprite.cell)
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
        elif look[0] == "flag":
            self._flags.append(sprite.cell)
        else:
            found = clip(f"{LAND}/{look[0]}", look[1])
            if lowest and not found.frames[1:]:
                self._soil.append((sprite, found))
            else:
                self._ground.append((sprite, found))
            if look[0] in _WATERS:
                self._waters.add(sprite.cell)
            elif look[0] == "green":
                self._woods.add(sprite.cell)

    @property
    def unit(self) -> float:
        return self.camera.scale

    def cell_rect(self, cell: Cell) -> FRect:
        return self.camera.to_screen(_TILT.rect(cell))

    def point(self, place: Point) -> Point:
        """The middle of a cell, or a place between cells."""
        return self.camera.to_screen(FRect(_TILT.point(place), (0, 0))).topleft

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
        for cell, sides in self._walls.items():
            if cell not in but:
                piece = Piece("wall", f"{LAND}/wall", None, ((0, 0),), sides)
                yield from uprights(canvas, piece, self.cell_rect(cell))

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
            # With the table that lies under it, since what is opaque is much quicker to blit.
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
        (across, down), seen = self._size, canvas.pixels(self.camera.viewport)
        left, top = rect.x - seen.x / canvas.scale, rect.y - seen.y / canvas.scale

        def stand(frame: Frame, foot: Point, opacity: float = 1) -> None:
            draw_sprite(canvas, frame, (foot[0] + left, foot[1] + top), self.unit, opacity=opacity)

        for x in range(across):
            stand(still(f"{LAND}/skyline", str(x * x // 3 % 5)), self.point((x, -1)))
            wet = (x, down - 1) in self._waters
            stand(still(f"{LAND}/edge", str(int(wet))), self.point((x, down - 1)))
        for sprite, found in self._soil:
            stand(found.frames[0], self._foot(sprite), sprite.opacity)

    def _foot(self, sprite: Sprite) -> Point:
        side = self._flat.map.tile_size[0]
        return self.point((sprite.centre[0] / side - 0.5, sprite.centre[1] / side - 0.5))

    def _lay(self, canvas: Canvas, sprite: Sprite) -> None:
        """A player's own picture lies flat on the ground."""
        middle, zoom = self._foot(sprite), self.unit * canvas.scale / self._flat.map.tile_size[0]
        flat = self._flat.art.surface(sprite, zoom, canvas.time)
        size = flat.get_width(), math.ceil(flat.get_height() * SQUASH)
        tilted = canvas.cache.get((flat, size), lambda: pygame.transform.smoothscale(flat, size))
        x, y = (math.floor(middle[n] * canvas.scale - size[n] / 2 + 0.49) for n in (0, 1))
        with canvas.clip(self.camera.to_screen(self._cells)):
            canvas.blit(tilted, (x, y), sprite.opacity)
