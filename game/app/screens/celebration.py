"""Fireworks and petals for a winner. They follow from the time alone, and then they are gone."""

import math
from random import Random

from game.ui.atlas import clip
from game.ui.canvas import Canvas
from game.ui.sprites import draw_sprite

CELEBRATION_SECONDS = 8.0
_FALL_SECONDS = 4.0
_FIREWORKS, _PETALS = 16, 70
_COLOURS = {
    "founders": ("#ffd040", "#ff6850", "#50e0d0", "#ffffff"),
    "cloudspire": ("#20c8e0", "#4078ff", "#ffb020", "#c060ff"),
    "armada": ("#f04050", "#ff90a0", "#ffd040", "#70c050"),
    "settlers": ("#ff98c0", "#ffd8e8", "#f86890", "#ffffff"),
    "edge": ("#ffe070", "#80e0ff", "#ffffff", "#c090ff"),
}
#: The others have petals alone.
_WITH_FIREWORKS = ("founders", "cloudspire", "edge")


def draw_celebration(canvas: Canvas, game_id: str, seconds: float) -> None:
    _draw_fireworks(canvas, game_id, seconds)
    _draw_petals(canvas, game_id, seconds)


def _draw_fireworks(canvas: Canvas, game_id: str, seconds: float) -> None:
    burst, chance = clip("app/endings/firework", "burst"), Random(0)
    for n in range(_FIREWORKS if game_id in _WITH_FIREWORKS else 0):
        age = seconds - n * (CELEBRATION_SECONDS - burst.seconds) / _FIREWORKS
        x = canvas.rect.w * (0.5 + (-1) ** n * chance.uniform(0.17, 0.44))
        y, colour = canvas.rect.h * chance.uniform(0.16, 0.4), _COLOURS[game_id][n % 4]
        if 0 <= age < burst.seconds:
            draw_sprite(canvas, burst.at(age), (x, y), 120, colour=colour)


def _draw_petals(canvas: Canvas, game_id: str, seconds: float) -> None:
    fall, chance = clip("app/endings/petal", "fall"), Random(1)
    for n in range(_PETALS // 2 if game_id in _WITH_FIREWORKS else _PETALS):
        start, x = chance.uniform(0, CELEBRATION_SECONDS - _FALL_SECONDS), chance.random()
        share = (seconds - start) / (_FALL_SECONDS * chance.uniform(0.7, 1))
        if 0 <= share < 1:
            sway = 26 * math.sin(7 * share + n)
            place = x * canvas.rect.w + sway, share * canvas.rect.h - 10
            frame = fall.at(seconds + 0.13 * n)
            draw_sprite(canvas, frame, place, 24, colour=_COLOURS[game_id][n % 4])
