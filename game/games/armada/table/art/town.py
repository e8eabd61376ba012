"""The town round a wonder. Each built card adds a building of its colour, and a home."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.games.armada.rules.components import Wonder
from game.games.armada.table.art import pictures
from game.ui.atlas import Frame, clip
from game.ui.canvas import Canvas
from game.ui.geometry import cut_bottom
from game.ui.sprites import draw_shadow, draw_sprite

#: Where each colour's quarter lies, from -1 at the left to 1: under its stack of cards.
_QUARTERS = {
    "brown": -0.9,
    "grey": -0.8,
    "yellow": -0.62,
    "black": -0.62,
    "red": -0.42,
    "blue": 0.42,
    "green": 0.66,
    "purple": 0.9,
    "white": 0.8,
}
_SOUTHERN = ("alexandria", "babylon", "giza")
_FIRST_HOMES = 8
#: The measures below are for a town of this size.
_WIDTH, _HEIGHT = 700, 84


class Plot(NamedTuple):
    across: float
    #: How far above the country's foot it lies, and the unit of what stands on it.
    back: float
    unit: float


def _plots(back: float, unit: float, first: float, step: float) -> list[Plot]:
    """A row of them, from the wonder outwards."""
    steps = range(int((0.97 - first) / step) + 1)
    return [Plot(side * (first + n * step), back, unit) for n in steps for side in (-1, 1)]


_PLOTS = (*_plots(9, 26, 0.44, 0.125), *_plots(25, 23, 0.39, 0.115), *_plots(38, 20, 0.34, 0.12))
_HOMES = sorted(
    (*_plots(47, 14, 0.4, 0.075), *_plots(54, 12, 0.36, 0.08)), key=lambda plot: abs(plot.across)
)


def buildings_of(wonder: Wonder, colours: Sequence[str]) -> dict[Plot, Frame]:
    """`colours` are those of the cards in the order of building, so no building ever moves."""
    southern = pictures.land_of(wonder).sheet.endswith(_SOUTHERN)
    homes = _kinds("southern_homes" if southern else "northern_homes")
    settled = enumerate(_HOMES[: _FIRST_HOMES + len(colours)])
    town, built = {plot: homes[(n + n // 4) % len(homes)] for n, plot in settled}, Counter[str]()
    for colour in colours[: len(_PLOTS)]:
        free = (plot for plot in _PLOTS if plot not in town)
        plot = min(free, key=lambda plot: abs(plot.across - _QUARTERS[colour]) + plot.back / 250)
        town[plot] = _kinds(colour)[built[colour] % len(_kinds(colour))]
        built[colour] += 1
    return town


def _kinds(name: str) -> Sequence[Frame]:
    return clip(f"armada/town/{name}", "kinds").frames


def draw_town(canvas: Canvas, country: FRect, wonder: Wonder, colours: tuple[str, ...]) -> None:
    # The country's picture is twice as wide as high, and fills its box.
    scale, depth = country.w / _WIDTH, max(country.w, 2 * country.h) / _WIDTH

    def paint(canvas: Canvas, rect: FRect) -> None:
        town = sorted(buildings_of(wonder, colours).items(), key=lambda each: -each[0].back)
        with canvas.clip(rect):
            for draw in (draw_shadow, draw_sprite):
                for (across, back, unit), frame in town:
                    foot = rect.centerx + across * rect.w / 2, rect.bottom - back * depth
                    draw(canvas, frame, foot, unit * scale)

    canvas.stamp((wonder, colours), cut_bottom(country, _HEIGHT * depth)[0], paint, solid=False)
