"""Buildings that rise, burn and fall, and workers on their way. All of it is only pictures."""

import math

from game.games.settlers.rules.components import Card
from game.games.settlers.table import targets
from game.games.settlers.table.art import pictures, village
from game.games.settlers.table.model import SettlersModel
from game.ui import svg
from game.ui.animation import Animation, Tween, locate, loose
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.sprites import draw_sprite

_DUST = svg.circle(20, 20, 18, "#f3e8cf")
_WALK_SECONDS = 0.7
#: In heights of the worker.
_LONGEST_WALK = 2.5


def _presence(share: float, edge: float = 0.2) -> float:
    """Fades in, stays, and fades out."""
    return min(1, share / edge, (1 - share) / edge)


def _draw_dust(canvas: Canvas, place: str, share: float) -> None:
    yard = locate(canvas, place)
    for n in range(5):
        x = yard.centerx + (n - 2) * yard.w * (0.14 + 0.08 * share)
        y = yard.bottom - 6 - 6 * share * (1 + n % 2)
        puff = around((x, y), yard.h * (0.22 + 0.1 * (n % 2)))
        canvas.svg(_DUST, puff, (40, 40), 0.8 * math.sin(math.pi * share))


def rise(table: SettlersModel, number: int) -> Animation:
    place = targets.yard(number)

    def paint(canvas: Canvas, share: float) -> None:
        table.rising[number] = 1 - (1 - min(1, share / 0.75)) ** 2
        scaffolding = pictures.figure("scaffolding")
        village.stand(canvas, scaffolding, locate(canvas, place), opacity=_presence(share))
        _draw_dust(canvas, place, share)

    return loose(Tween(0.5, paint).then(lambda: table.rising.pop(number, None)))


def burn(place: str, seconds: float) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        rect = locate(canvas, place)
        for n, (across, up, size) in enumerate(((0, 0.3, 1), (-0.25, 0.05, 0.7), (0.25, 0, 0.7))):
            foot = rect.centerx + across * min(rect.w, 1.4 * rect.h), rect.bottom - up * rect.h
            frame = pictures.fire().at(share * seconds + 0.15 * n)
            draw_sprite(canvas, frame, foot, size * rect.h, opacity=_presence(share))

    return loose(Tween(seconds, paint))


def fall(card: Card, place: str, burnt: bool) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        yard = locate(canvas, place)
        if burnt:
            village.stand(canvas, pictures.figure("embers"), yard, opacity=_presence(share, 0.3))
        village.stand(canvas, pictures.location(card), yard, max(0, 1 - 2 * share) ** 0.5)
        _draw_dust(canvas, place, share)

    return loose(Tween(0.55 if burnt else 0.35, paint))


def walk(style: str, home: str, place: str) -> Animation:
    """A worker comes from the side of `home`, and goes in."""

    def paint(canvas: Canvas, share: float) -> None:
        yard = locate(canvas, place)
        unit, start = 0.62 * yard.h, locate(canvas, home)
        away = start.centerx - yard.centerx
        length = min(max(abs(away) - start.w / 2, yard.w / 2), _LONGEST_WALK * unit)
        length = math.copysign(length, away)
        foot = yard.centerx + length * (1 - share), yard.bottom + 1
        frame, opacity = pictures.worker(style).at(share * _WALK_SECONDS), _presence(share, 0.12)
        draw_sprite(canvas, frame, foot, unit, mirrored=length > 0, rim="#ffffff", opacity=opacity)

    return loose(Tween(_WALK_SECONDS, paint))
