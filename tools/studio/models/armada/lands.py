"""The country behind each wonder. Its foreground is clear, for the town to grow on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tools.studio.cameras import View
from tools.studio.kits import ships
from tools.studio.kits.buildings import classical, egyptian, roman
from tools.studio.kits.nature import land, plants, settings, trees, water
from tools.studio.kits.placing import put, strew
from tools.studio.lights import SEA, Light
from tools.studio.paints import BLUE, RED, WHITE, Paint, blend, gloss
from tools.studio.scene import Model, at, background, chance, focus
from tools.studio.shapes import Flat, block, slab, spread
from tools.studio.sheets import Sheet, still

#: Looking a little upwards puts the horizon a third of the way up.
_CAMERA = View((1280, 640), pitch=-4, yaw=0, fill=1, distance=1.2)
_EYE = 14.4
_VILLA = partial(settings.house, "#fff4dc", "#d85c34")
_ADOBE = partial(settings.house, "#f4dcac", "#dcb478", steep=0.04)
_GROVE: Sequence[Model] = trees.cypress, trees.cypress, trees.olive, trees.far_tree
_PALMS: Sequence[Model] = (trees.palm,)
_WARM = SEA._replace(sky=("#2c88d8", "#8cccec", "#ffe4b0"))
_ROSY = SEA._replace(sky=("#3c7cd4", "#a4c4f0", "#ffd8c0"), clouds="#fff0ec")


class _Country(NamedTuple):
    ground: str
    hills: tuple[str, ...]
    growth: Sequence[Model]
    house: Model
    #: What crowns the hills, and what stands on the skyline.
    landmark: Model
    skyline: Model
    #: The depths between which there is water.
    water: tuple[float, float] | None
    light: Light = SEA
    #: One great thing, far off to the left.
    far_off: Model | None = None


def _across(count: int, near: float, far: float, clear: float = 0) -> list[Flat]:
    """Places over the picture's width, but for the share `clear` in its middle."""
    shares = (each + chance.uniform(-0.8, 0.8) / count for each in spread(count, 2))
    depths = ((share, chance.uniform(near, far)) for share in shares if abs(share) >= clear)
    return [(0.43 * share * (y + _EYE), y) for share, y in depths]


def _hill_town(country: _Country, radius: float, height: float) -> None:
    outline = land.blob(radius, 0.16, 44)
    for n in range(4):
        reach, z = 1 - 0.22 * n, height * (n + 1) / 4
        slab(
            blend(country.ground, "#d8b888", 0.7), (0, 0, 0), land.scaled(outline, reach), z - 0.04
        )
        slab(chance.choice(country.hills), (0, 0, z - 0.05), land.scaled(outline, reach), 0.05)
        for x, y in land.scaled(outline[21:], reach - 0.1) if n < 3 else ():
            if chance.random() < 0.68 - 0.1 * n:
                put(country.house, x, y, z, chance.uniform(-40, 10), chance.uniform(0.25, 0.34))
            elif chance.random() < 0.7:
                put(chance.choice(country.growth), x, y, z, size=0.34)
    put(country.landmark, z=height, turn=-25, size=0.58)


def _water(country: _Country, near: float, far: float) -> None:
    shore = [(x, near + chance.uniform(-0.5, 0.5) + 0.02 * x * x) for x in spread(25, 30)]
    bands = ("#f4e0a8", -0.9), ("#ffffff", -0.2), ("#58d4d8", 0.1), ("#1890d8", 2)
    for n, (colour, out) in enumerate(bands):
        edge = [(x, min(y + out, far - 1)) for x, y in shore]
        slab(gloss(colour, 0.08), (0, 0, 0), [*edge, (200, far), (-200, far)], 0.012 + 0.004 * n)
    for x, y in _across(40, near + 4, min(far, 45)):
        put(partial(water.ripple, 0.5), x, y, 0.03, size=(2.5, 5, 2))
    boat = ships.reed_boat if country.growth is _PALMS else ships.merchantman
    for x, y in _across(7, near + 4, min(far - 1, 30), 0.15):
        sail = partial(boat, WHITE, chance.choice((RED, BLUE)))
        put(sail, x, y, 0.03, chance.uniform(-20, 10), 0.42)


def _country(country: _Country) -> None:
    focus((0, 0, 3), (12, 0.01, 1))
    with background():
        block(Paint(country.ground, mottle=0.08), (0, 140, -0.1), (500, 320, 0.1), bevel=0)
        inland = country.water[0] - 1.5 if country.water else 22
        for n, (x, y) in enumerate(_across(36, 0.5, inland)):
            field = blend(country.ground, chance.choice((*country.hills, "#ecd890")), 0.6)
            slab(field, (x, y, 0), land.blob(chance.uniform(0.6, 1.5), 0.3), 0.0002 * (n + 1))
        if country.water:
            _water(country, *country.water)
        for x, y in _across(26, 7, inland, 0.12):
            put(chance.choice(country.growth), x, y, size=chance.uniform(0.36, 0.52))
        strew(partial(plants.bush, country.hills[0]), _across(22, 1, 8), 0.26)
        strew(partial(plants.flowers, "#f04830"), _across(40, 0.2, 5), 0.36)
        for x, y, radius, height in ((-11.5, 19, 4.2, 1.35), (13, 22, 4.8, 1.6)):
            with at(x, y):
                _hill_town(country, radius, height)
        open_sea = country.water is not None and country.water[1] > 100
        for x, y in _across(11, 38, 48, 0.55 * open_sea):
            hill = partial(land.hill, chance.choice(country.hills), 7, chance.uniform(1.4, 2.6))
            put(hill, x, y)
        for x, y in _across(7, 58, 70, 0.3 * open_sea):
            put(country.skyline, x, y, 0, chance.uniform(-30, 30), chance.uniform(3, 4.6))
        if country.far_off:
            put(country.far_off, -13, 50, size=4.5)


_GREEN, _DRY = ("#6ca844", "#8cb848", "#509850"), ("#88ac48", "#c4bc58", "#6c9c4c")
_DUNES = "#6ca448", "#ecc078", "#e4b068", "#f0cc88"
_PEAK = partial(put, partial(land.mountain, "#7088b0", "#98acc4"), size=(1.9, 1, 1))
_SNOWY = partial(put, partial(land.mountain, "#6880b0"), size=(1.7, 1, 1.25))
_ISLE = partial(put, partial(land.mountain, "#609070", "#90a888"), size=(1.5, 1, 0.65))
_PYRAMID = partial(put, egyptian.pyramid, turn=30, size=0.85)
_ZIGGURAT = partial(put, egyptian.ziggurat, turn=-20, size=(1.2, 1, 0.8))
_ETNA = partial(put, land.volcano, size=(1.5, 1, 0.8))
_COUNTRIES = {
    "alexandria": _Country(
        "#e8cc8c", _DUNES, _PALMS, _ADOBE, egyptian.hypostyle, land.dune, (11, 300), _ROSY
    ),
    "babylon": _Country(
        "#c8bc68",
        ("#88ac48", "#dcbc70", "#c8b868"),
        _PALMS,
        _ADOBE,
        egyptian.blue_gate,
        _ZIGGURAT,
        (11, 24),
        _WARM,
    ),
    "ephesus": _Country("#9cbc54", _GREEN, _GROVE, _VILLA, classical.theatre, _PEAK, (13, 28)),
    "giza": _Country("#ecc880", _DUNES, _PALMS, _ADOBE, egyptian.pylon, _PYRAMID, (12, 24), _WARM),
    "halicarnassus": _Country(
        "#b4bc60", _DRY, _GROVE, _VILLA, classical.tholos, _PEAK, (12, 300), _ROSY
    ),
    "olympia": _Country("#84b84c", _GREEN, _GROVE, _VILLA, classical.temple, _SNOWY, None),
    "rhodes": _Country("#c4c46c", _DRY, _GROVE, _VILLA, classical.temple, _ISLE, (12, 300)),
    "siracusa": _Country(
        "#a8bc58", _GREEN, _GROVE, _VILLA, roman.fort, _ISLE, (12, 300), _WARM, _ETNA
    ),
    "any_wonder": _Country("#a4bc58", _DRY, _GROVE, _VILLA, classical.stoa, _ISLE, (12, 300)),
}

SHEETS: list[Sheet] = [
    still(name, partial(_country, each), _CAMERA, each.light)._replace(quality=78)
    for name, each in _COUNTRIES.items()
]
