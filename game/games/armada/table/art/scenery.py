"""The large pictures, and what moves over them: the floor, a country, the quay and the sea."""

import math

from pygame import FRect

from game.games.armada.rules.components import Wonder
from game.games.armada.table.art import pictures, pieces
from game.ui import svg
from game.ui.atlas import clip, still
from game.ui.canvas import Canvas
from game.ui.sprites import draw_picture, draw_sprite

#: The area of sea that has one breaking crest.
_CREST_AREA = 12_000
_QUAY_LENGTH = 180
#: Each stroller's sheet and speed, and where along the quay it starts.
_STROLLERS = ("porter", 6, 0.1), ("lady", -5, 0.35), ("lady", 4, 0.6), ("porter", -6, 0.9)
#: Ambient things move this often in a second, so that most frames repaint none of them.
_STEPS = 5


def draw_floor(canvas: Canvas) -> None:
    """Fills the window with a mosaic of sunlit water."""
    width, height = canvas.rect.size
    body = svg.gradient("g", "#3cb4cc", "#1c90bc", "#14709f")
    body += svg.rect(0, 0, width, height, "url(#g)")
    for row, y in enumerate(range(40, int(height) + 30, 22)):
        scales = "a22 22 0 0 0 44 0" * int(width / 44 + 2)
        body += svg.line(f"M{-22 * (row % 2)} {y}{scales}", "#dcf8ff", 1.2, 0.16)
    canvas.fill(body)


def draw_country(canvas: Canvas, rect: FRect, wonder: Wonder, radius: float = 0) -> None:
    draw_picture(canvas, pictures.land_of(wonder), rect, radius, keep=(0.5, 1))


def draw_quay(canvas: Canvas, rect: FRect) -> None:
    stone = still("armada/life/quay")
    with canvas.clip(rect):
        for n in range(math.ceil(rect.w / (_QUAY_LENGTH - 4))):
            length = rect.move_to(x=rect.x - 2 + n * (_QUAY_LENGTH - 4), w=_QUAY_LENGTH)
            draw_picture(canvas, stone, length, keep=(0.5, 1))


def draw_sea(canvas: Canvas, rect: FRect) -> None:
    draw_picture(canvas, still("armada/life/sea"), rect, keep=(0.5, 0.35))


def draw_waves(canvas: Canvas, rect: FRect) -> None:
    """Each crest rises and sinks, and the next one rises elsewhere."""
    crest = clip("armada/life/crest", "roll")
    for n in range(int(rect.w * rect.h / _CREST_AREA)):
        turn, share = divmod(_stepped(canvas) / crest.seconds + 0.37 * n, 1)
        x, y = (0.618 * n + 0.29 * turn) % 1, (0.41 * n + 0.53 * turn) % 1
        foot = rect.x + 20 + x * (rect.w - 60), rect.y + 12 + y * (rect.h - 20)
        draw_sprite(canvas, crest.part(share), foot, 38)


def draw_life(canvas: Canvas, country: FRect) -> None:
    """Gulls over a country, and people along its foot."""
    gull, time = clip("armada/life/gull", "fly"), _stepped(canvas)
    with canvas.clip(country):
        for n, (start, height) in enumerate(((0.33, 0.36), (0.7, 0.48), (0.74, 0.42))):
            x = country.x - 20 + (start * country.w + 11 * canvas.time) % (country.w + 40)
            y = country.y + height * country.h + 5 * math.sin(0.7 * canvas.time + n)
            draw_sprite(canvas, gull.at(canvas.time + n / 3), (x, y), 22)
        for name, speed, start in _STROLLERS:
            x = country.x - 10 + (start * country.w + speed * time) % (country.w + 20)
            step = clip(f"armada/life/{name}", "walk").at(time)
            draw_sprite(canvas, step, (x, country.bottom - 1), 17, mirrored=speed < 0)


def _stepped(canvas: Canvas) -> float:
    return (int(canvas.time * _STEPS) + 0.5) / _STEPS


def frame(canvas: Canvas, rect: FRect) -> None:
    """A bronze rim, which hides a picture's square corners."""
    canvas.box(rect.inflate(5, 5), "", border=pieces.NIGHT, line=5, radius=9)
    canvas.box(rect.inflate(2, 2), "", border=pieces.GOLD, line=2, radius=7)
