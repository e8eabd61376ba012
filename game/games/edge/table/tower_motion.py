"""What moves at the tower: cubes that tumble down it, and threats that lunge and fall."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.games.edge.table import tower
from game.games.edge.table.art import monsters, pieces
from game.games.edge.table.model import EdgeModel
from game.ui.animation import Animation, Tween, call, fly, in_order, locate
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around

_CUBE = 25
_FALL_SECONDS = 0.65
#: Each hop's share of the time and its height: between ledges, out to the tray, and within it.
_LEDGE, _LEAP, _BOUNCE = (1, 7), (2.5, 45), (1.2, 14)


def drops(table: EdgeModel, seat: int, falls: Sequence[tuple[str, int]]) -> Iterator[Animation]:
    """Each cube is thrown into the mouth, and ends in the next free socket of its tray."""
    counts = [sum(tray["cubes"].values()) for tray in table.view["trays"]]
    for colour, tray in falls:
        counts[tray] += 1
        cube = pieces.cube(table.content, colour)
        throw = fly(cube, f"seat:{seat}:zone", "mouth", (_CUBE, _CUBE), 0.2, arc=70)
        tumble = partial(_draw_tumble, table, colour, tray, counts[tray])
        yield in_order(throw, table.sound("dice"), Tween(_FALL_SECONDS, tumble))


def _draw_tumble(
    table: EdgeModel, colour: str, tray: int, count: int, canvas: Canvas, share: float
) -> None:
    sockets = tower.sockets_of(locate(canvas, f"tray:{tray}"), max(count, table.view["threshold"]))
    place = fallen(tower.way_down(table.layout.side), sockets[count - 1].center, share)
    pieces.draw_tumbling(table.content, colour, canvas, around(place, _CUBE), share)


def fallen(way: Sequence[Point], socket: Point, share: float) -> Point:
    """Where a cube is, that share of the time through its fall."""
    points = [*way, (socket[0] + 0.1 * (way[-1][0] - socket[0]), socket[1] - 5), socket]
    hops = [*[_LEDGE] * (len(way) - 1), _LEAP, _BOUNCE]
    left = share * sum(length for length, _ in hops)
    for (x, y), (end_x, end_y), (length, height) in zip(points, points[1:], hops, strict=False):
        if (part := left / length) < 1:
            return x + (end_x - x) * part, y + (end_y - y) * part - 4 * height * part * (1 - part)
        left -= length
    return socket


def lunge(table: EdgeModel, card: int, tray: int) -> Animation:
    acted = _acted(table, card, tray, monsters.draw_lunging, 0.5)
    return acted.then(partial(table.in_flight.discard, card))


def fall(table: EdgeModel, card: int, tray: int) -> Animation:
    """Its arch stays empty until its card is discarded."""
    return _acted(table, card, tray, monsters.draw_falling, 0.55)


def _acted(
    table: EdgeModel,
    card: int,
    tray: int,
    draw: Callable[[Canvas, FRect, str, float], None],
    seconds: float,
) -> Animation:
    sheet = table.face(card).monster

    def paint(canvas: Canvas, share: float) -> None:
        draw(canvas, locate(canvas, f"threat:{tray}"), sheet, share)

    return in_order(call(partial(table.in_flight.add, card)), Tween(seconds, paint))
