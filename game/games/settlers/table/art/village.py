"""The land on which an empire stands, and how its buildings, trees and people stand on it."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pygame import FRect

from game.games.settlers.table.art import pictures
from game.ui import theme
from game.ui.atlas import Frame
from game.ui.canvas import Canvas
from game.ui.sprites import draw_shadow, draw_sprite, sprite_rect

#: In the models' units, as seen: a row's height, a meadow's width, and a building's yard.
_ROW = 3
_MEADOW = 30
_YARD = (2.6, 1.95)
#: How far a plot's middle lies above its yard's foot. Its near edge is behind the sign.
_SET_BACK = 0.3
_STROLL_SPEED = 13
#: It lifts a building from ground of its own colour, and sets it apart from the scenery.
_RIM = "#4a3420"


def draw_meadow(canvas: Canvas, rect: FRect, style: str, rows: Sequence[FRect]) -> None:
    """Its streets lie along the rows. A wide one goes on in mirror images."""
    frame, unit = pictures.meadow(style), rows[0].h / _ROW
    more = int((rect.w / (_MEADOW * unit) + 1) / 2)
    with canvas.clip(rect):
        for n in range(-more, more + 1):
            foot = rect.centerx + n * _MEADOW * unit, rows[-1].bottom
            draw_sprite(canvas, frame, foot, unit, mirrored=bool(n % 2))


def stand(canvas: Canvas, frame: Frame, yard: FRect, risen: float = 1, opacity: float = 1) -> None:
    """Buildings in like yards have one scale, but for the tallest, which give way a little."""
    tall = frame.anchor[1] / frame.pixels + _SET_BACK
    unit = min(yard.w / _YARD[0], yard.h / max(_YARD[1], tall))
    foot = yard.centerx, yard.bottom - _SET_BACK * unit
    draw_shadow(canvas, frame, foot, unit, opacity=0.3 * risen * opacity)
    if risen >= 1:
        draw_sprite(canvas, frame, foot, unit, rim=_RIM, opacity=opacity)
        return
    whole = sprite_rect(frame, foot, unit)
    with canvas.clip(whole):
        sunk = foot[0], foot[1] + (1 - risen) * whole.h
        draw_sprite(canvas, frame, sunk, unit, rim=_RIM, opacity=opacity)


def post(canvas: Canvas, guard: Frame, yard: FRect) -> None:
    """A rim tells a guard from the building's own people."""
    unit = 0.6 * min(yard.h, yard.w / 1.3)
    foot = yard.centerx - min(0.3 * yard.w, 0.42 * yard.h), yard.bottom - 1
    draw_sprite(canvas, guard, foot, unit, rim=theme.WHITE)


@lru_cache(maxsize=32)
def _woods(style: str, row: int, width: int) -> list[tuple[Frame, float, float]]:
    """Each grove with its place along the row and how far back it stands, in units."""
    rng, kinds, x, woods = Random(f"{style}{row}"), pictures.groves(style), 1.0, []
    while x < width - 1:
        woods.append((rng.choice(kinds), x, rng.uniform(0, 0.25)))
        x += rng.choice([1.3, 1.6, 2.2, 3.4])
    return woods


def draw_groves(canvas: Canvas, style: str, index: int, row: FRect, cleared: FRect) -> None:
    """The woods along a row give way to what is built."""
    unit = row.h / _ROW
    for frame, x, back in _woods(style, index, int(row.w / unit)):
        foot = row.x + x * unit, row.bottom - (1.15 + back) * unit
        if not cleared.left - 0.9 * unit < foot[0] < cleared.right + 0.9 * unit:
            draw_shadow(canvas, frame, foot, unit, opacity=0.25)
            draw_sprite(canvas, frame, foot, unit)


def draw_stroller(canvas: Canvas, style: str, index: int, row: FRect) -> None:
    """Someone walks up and down each street."""
    unit = row.h / _ROW
    length = row.w - unit
    gone = (canvas.time * _STROLL_SPEED + (0.2, 1.15, 1.75)[index] * length) % (2 * length)
    foot = row.x + unit / 2 + length - abs(gone - length), row.bottom - 0.5 * unit
    frame = pictures.worker(style).at(0.6 * canvas.time)
    draw_sprite(canvas, frame, foot, 0.85 * unit, mirrored=gone > length)
