"""What moves in the city: those who walk its streets, and the smoke of its chimneys."""

from collections.abc import Sequence
from random import Random

from game.engine.grids import Cell
from game.games.founders.table.art.land import Land
from game.games.founders.table.art.pictures import LIFE, SIDES
from game.ui.atlas import clip
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.sprites import draw_sprite

_MOST_FOLK, _ROADS_EACH, _LOOKS = 8, 5, 4
_MOST_SMOKE = 12
#: Folk step this often in a second, however often the table is drawn, and go so many cells.
_STEPS, _PACE = 10, 0.4
_LONGEST_STROLL = 7


def draw_walker(
    canvas: Canvas,
    land: Land,
    name: str,
    route: Sequence[Point],
    share: float,
    seconds: float,
    colour: str = "",
    rim: str = "",
) -> Point:
    """So far along a route of two places or more, after walking so long. Returns its foot."""
    far = share * (len(route) - 1)
    leg = min(int(far), len(route) - 2)
    (x, y), (to_x, to_y) = route[leg : leg + 2]
    east, south = to_x - x, to_y - y
    way = "east" if abs(east) >= abs(south) else "south" if south > 0 else "north"
    foot = land.point((x + east * (far - leg), y + south * (far - leg) + 0.12))
    frame, west = clip(f"{LIFE}/{name}", way).at(seconds), way == "east" and east < 0
    draw_sprite(canvas, frame, foot, land.unit, mirrored=west, colour=colour, rim=rim)
    return foot


class Townsfolk:
    """More come as the roads grow. Each keeps to the stroll that it began with."""

    def __init__(self) -> None:
        self._strolls: list[list[Cell]] = []
        self._roads: Sequence[Cell] = ()

    def settle(self, roads: Sequence[Cell]) -> None:
        """`roads` are in any order."""
        if len(roads) < len(self._roads):
            self._strolls = []
        self._roads = roads
        wanted = min(_MOST_FOLK, len(roads) // _ROADS_EACH)
        for road in Random(0).sample(sorted(roads), len(roads)):
            if len(self._strolls) >= wanted:
                return
            taken = any(road in each[:3] for each in self._strolls)
            if not taken and len(there := self._stroll_from(road)) > 2:
                self._strolls.append(there + there[-2::-1])

    def _stroll_from(self, start: Cell) -> list[Cell]:
        path, lots = [start], Random(len(self._strolls))
        while len(path) < _LONGEST_STROLL:
            ahead = ((path[-1][0] + x, path[-1][1] + y) for x, y in SIDES)
            if not (ways := [cell for cell in ahead if cell in self._roads and cell not in path]):
                break
            path.append(lots.choice(ways))
        return path

    def draw(self, canvas: Canvas, land: Land) -> None:
        seconds = int(canvas.time * _STEPS) / _STEPS
        for n, stroll in enumerate(self._strolls):
            share = (seconds * _PACE / (len(stroll) - 1) + 0.07 * n) % 1
            draw_walker(canvas, land, f"folk_{n % _LOOKS}", stroll, share, seconds)


def draw_smoke(canvas: Canvas, chimneys: Sequence[Point], unit: float) -> None:
    smoke = clip(f"{LIFE}/smoke", "rise")
    for n, chimney in enumerate(chimneys[:_MOST_SMOKE]):
        draw_sprite(canvas, smoke.at(canvas.time + 0.37 * n), chimney, unit, opacity=0.7)
