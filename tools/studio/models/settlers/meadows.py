"""The ground of each village, with a street for each of its three rows."""

import math
from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    forts,
    masonry,
)
from tools.studio.kits.nature import land, plants, water
from tools.studio.kits.placing import strew
from tools.studio.kits.props import (
    war,
)
from tools.studio.models.settlers.parts.diorama import (
    VILLAGE,
    prop,
)
from tools.studio.models.settlers.parts.styles import STYLES, Style
from tools.studio.paints import (
    RED,
    YELLOW,
    Colour,
    Paint,
    darker,
    gloss,
)
from tools.studio.scene import ORIGIN, background, chance, focus
from tools.studio.shapes import (
    ball,
    block,
    slab,
    spread,
)
from tools.studio.sheets import stills

#: The origin is the middle of the near edge. The table knows a row's height as seen: 3 units.
_ROW = 3 / VILLAGE.squash
_WIDTH, _DEPTH = 30, 3.4 * _ROW
_STREETS = [(n + 0.2) * _ROW for n in range(3)]
_STREET_DEPTH = 1.5
#: Beyond the last row, where nothing is built.
_BORDER = 3 * _ROW


def _band(paint: Colour, middle: float, depth: float, z: float, wind: float) -> None:
    def edge(y: float) -> list[tuple[float, float]]:
        return [(x, y + wind * math.sin(0.6 * x + middle)) for x in spread(60, _WIDTH + 2)]

    slab(paint, ORIGIN, edge(middle - depth / 2) + edge(middle + depth / 2)[::-1], z)


def _street(style: Style, y: float) -> None:
    _band(darker(style.ground[0], 0.12), y, _STREET_DEPTH + 0.35, 0.02, 0.1)
    _band(style.street, y, _STREET_DEPTH, 0.03, 0.1)
    for x in spread(70, _WIDTH):
        for side in (-1, 1):
            if chance.random() < 0.55:
                where = x, y + 0.1 * math.sin(0.6 * x + y) + side * _STREET_DEPTH / 2, 0.03
                ball(style.kerb, where, (0.13, 0.11, 0.07), sides=5, jitter=0.02)


def _river(colour: str, bank: str) -> None:
    bands: list[tuple[Colour, float]] = [(bank, 3.4), ("#88dcdc", 2.3), (gloss(colour, 0.12), 1.8)]
    for n, (paint, depth) in enumerate(bands):
        _band(paint, _BORDER + 0.7, depth, 0.02 + 0.005 * n, 0.35)
    for x in spread(26, _WIDTH):
        y = _BORDER + 0.35 * math.sin(0.6 * x + _BORDER + 0.7)
        prop(plants.reeds, x + chance.uniform(-0.4, 0.4), y - 0.5, chance.uniform(0.5, 0.9))
        prop(water.ripple, x, y + chance.uniform(0.3, 1.2), 1.6, z=0.035, share=0.5)


def _border(name: str) -> None:
    match name:
        case "egyptians":
            _river("#2898c8", "#88ac48")
            for x in (-10.5, -4.5, 7):
                prop(ships.reed_boat, x, _BORDER + 0.7, 0.5)
        case "japanese":
            _river("#48a8d8", "#5c9850")
            for x in (-8, 6.5):
                prop(masonry.footbridge, x, _BORDER + 0.7, 1.7, 70, colour=RED)
        case "barbarians":
            for x in spread(19, _WIDTH):
                prop(forts.palisade, x, _BORDER + 0.2, 1.05)
                if chance.random() < 0.5:
                    prop(war.shield, x, _BORDER + 0.1, z=0.35, colour=chance.choice((RED, YELLOW)))
        case _:
            crops = plants.vines if name == "romans" else plants.vegetables, plants.wheat
            for n, x in enumerate(spread(10, _WIDTH - 3)):
                prop(crops[n % 2], x, _BORDER + 0.7, 1.1, width=2.3, depth=1.3)


def _meadow(name: str) -> None:
    style = STYLES[name]
    focus((0, _DEPTH / 2, 0), (_WIDTH, _DEPTH, 0.001))
    with background():
        block(Paint(style.ground[0], mottle=0.06), (0, _DEPTH / 2, -1), (40, 40, 1))
        for n in range(90):
            where = chance.uniform(-15, 15), chance.uniform(0, _DEPTH), 0
            paint = Paint(chance.choice(style.ground), mottle=0.06)
            slab(paint, where, land.blob(chance.uniform(0.6, 2), 0.3, 20), 0.0002 * (n + 1))
        for y in _STREETS:
            _street(style, y)
        for _ in range(420):
            x, y = chance.uniform(-15, 15), chance.uniform(0, _BORDER - 1)
            if all(abs(y - street) > 1.2 for street in _STREETS):
                strew(chance.choice(style.litter), [(x, y)], 1.1, 0.015)
        _border(name)


SHEETS = stills({name: partial(_meadow, name) for name in STYLES}, VILLAGE._replace(pixels=56))
