"""The country round the map: sky, hills and woods behind it, and cliffs and a harbour before it."""

import math
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.engine.grids import Cell
from game.games.founders.table.art.pictures import COUNTRY, SQUASH
from game.ui import svg
from game.ui.atlas import clip_names, still
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.sprites import draw_sprite

#: The sea begins with the colour of the map's own sea.
_SKY, _WOODS, _SEA = ("#5c9cd8", "#fce8c0"), "#487c40", ("#3da0d5", "#0e3050")
#: In cells' widths: how far the sky and the sea shade, and where the sky ends behind the map.
_SHADING, _HORIZON = 2.3, 1.0
#: Shares of the map's width, and cells before it.
_HARBOUR = (0.2, 1.9), (0.56, 1.1), (0.67, 1.55), (0.9, 1.5)
_DUSK, _DUSK_OPACITY, _DUSK_WIDTH = "#101814", 0.84, 26


class Country(NamedTuple):
    #: Where the map's cells lie.
    cells: FRect
    size: Cell
    waters: Collection[Cell]

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Fills the area. The map is then drawn on it."""
        unit = self.cells.w / self.size[0]
        first = math.floor((area.left - self.cells.x) / unit) - 2
        columns = range(first, first + math.ceil(area.w / unit) + 5)
        horizon, shading = self.cells.top - _HORIZON * unit, _SHADING * unit
        shore = self.cells.bottom - SQUASH * unit
        canvas.box(area, _SKY[0], radius=0)
        canvas.box(FRect(area.x, horizon - shading, area.w, shading + 1), *_SKY, radius=0)
        canvas.box(area.move_to(y=max(horizon, area.y)), _WOODS, radius=0)
        canvas.box(area.move_to(y=max(shore, area.y)), _SEA[0], radius=0)
        deep = self.cells.bottom + 0.2 * unit
        canvas.box(area.move_to(y=deep + shading - 1), _SEA[1], radius=0)
        canvas.box(FRect(area.x, deep, area.w, shading), *_SEA, radius=0)
        self._draw_distance(canvas, columns)
        self._draw_coast(canvas, columns)
        for n, (share, out) in enumerate(_HARBOUR):
            self._stand(canvas, "harbour", share * self.size[0], self.size[1] - 0.5 + out, n)

    def _draw_distance(self, canvas: Canvas, columns: range) -> None:
        for x in columns:
            if x % 7 in (1, 3, 4):
                self._stand(canvas, "mountain", x, -1.4 - 0.2 * (x % 3), x)
        for x in columns:
            if x % 3 == 0:
                self._stand(canvas, "hill", x, -1.3 - 0.15 * (x % 2), x // 3)
        for x in columns:
            self._stand(canvas, "woods", x, -0.8, Random(x).randrange(99))

    def _draw_coast(self, canvas: Canvas, columns: range) -> None:
        across, down = self.size
        for x in columns:
            lots = Random(x)
            rows = down - ((min(max(x, 0), across - 1), down - 1) in self.waters)
            beside = not 0 <= x < across
            if beside or rows == down:
                self._stand(canvas, "cliff", x, rows - 0.5, lots.randrange(99))
            for y in range(rows) if beside else ():
                self._stand(canvas, "turf", x, y, lots.randrange(99))
            for out in (1.1, 1.7):
                if lots.random() < 0.45:
                    self._stand(canvas, "wave", x + lots.random(), down + out - lots.random(), x)
        for y in range(down - 1):
            for x in (x for x in columns if not 0 <= x < across):
                self._stand(canvas, "woods", x, y + 0.2, Random(99 * x + y).randrange(99))

    def _stand(self, canvas: Canvas, name: str, x: float, y: float, variant: int) -> None:
        sheet, unit = f"{COUNTRY}/{name}", self.cells.w / self.size[0]
        foot: Point = self.cells.x + (x + 0.5) * unit, self.cells.y + (y + 0.5) * SQUASH * unit
        draw_sprite(canvas, still(sheet, str(variant % len(clip_names(sheet)))), foot, unit)


def darken_beside(canvas: Canvas, board: FRect) -> None:
    """For a backdrop, so that the words of the panels can be read on it."""
    width, height = canvas.rect.size
    body = ""
    for edge, way in ((board.left, -1), (board.right, 1)):
        body += (
            f'<defs><linearGradient id="g{way + 1}" gradientUnits="userSpaceOnUse"'
            f' x1="{edge}" y1="0" x2="{edge + way * _DUSK_WIDTH}" y2="0">'
            f'<stop offset="0" stop-color="{_DUSK}" stop-opacity="0"/>'
            f'<stop offset="0.3" stop-color="{_DUSK}" stop-opacity="{0.85 * _DUSK_OPACITY}"/>'
            f'<stop offset="1" stop-color="{_DUSK}" stop-opacity="{_DUSK_OPACITY}"/>'
            "</linearGradient></defs>"
        )
        body += svg.rect(edge - width * (way < 0), 0, width, height, f"url(#g{way + 1})")
    canvas.fill(body)
