"""Isles above the clouds, a battle for one, and the victor's citadel."""

from functools import partial

from tools.studio.kits.nature import air, land, plants, trees, water
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import town
from tools.studio.lights import DAY, GOLDEN
from tools.studio.models.app.scenes.parts import Scenes, billows, isle
from tools.studio.models.cloudspire.architecture import brawnen, grovetenders, heirs, narora
from tools.studio.models.cloudspire.architecture.parts import SOURCE, shard
from tools.studio.models.cloudspire.pictures.parts import actor
from tools.studio.paints import BLUE, GOLD, GRASS, MARBLE, Paint, bricks
from tools.studio.scene import Model, at
from tools.studio.shapes import around, cylinder, lathe, scatter, slab, spread

_ROAD = Paint("#ecd098", block=(0.2, 0.16), joint=0.2)


def _crystals() -> None:
    for x, y, angle in around(5, 0.14):
        shard(SOURCE, (x, y, 0), 0.1, 0.42, (0, 24, angle))
    shard(SOURCE, (0, 0, 0), 0.14, 0.75)


def _citadel() -> None:
    isle(GRASS)
    cylinder(Paint("#a08c88"), (0, 0.65, 0), 1.4, 0.36, 6)
    cylinder(GRASS, (0, 0.65, 0.36), 1.43, 0.07, 6)
    put(partial(heirs.keep, 3), 0, 0.6, 0.43, 0, 1.12)
    slab(_ROAD, (0, 0, 0), [(-0.3, -0.5), (0.3, -0.5), (0.55, -2.3), (-0.3, -2.35)], 0.02)
    put(partial(heirs.minaret, 0), -1.7, -0.2, size=1.1)
    put(partial(heirs.regal_lookout, 0), 1.75, 0, size=1.05)
    put(partial(land.mountain, "#9088a8"), 1.2, 1.4, size=(0.7, 0.7, 1.4))
    for x, y in ((-1.5, 1.2), (-2.05, 0.6), (-1.9, -1.1), (2.1, -0.8), (-1, 1.8)):
        put(trees.pine, x, y, size=0.62)
    put(_crystals, -0.75, -1.1, size=0.9)
    slab(water.SHALLOWS, (-1.15, -1.75, 0), land.blob(0.5), 0.03)
    put(partial(water.cascade, 1.7, 0.5), -1.3, -2.4, -1.68, -22)
    strew(plants.flowers, scatter(16, 2.3, 0.4), 0.8)


def _outpost(building: Model) -> None:
    isle(GRASS, depth=3)
    put(building, 0, 0.2, size=1.6)
    for x, y, _ in around(6, 1.9, -30, 240):
        put(trees.pine, x, y, size=0.85)


def _world() -> None:
    _citadel()
    put(air.cloud, -1.35, -2.5, -1.85, size=0.75)
    actor("kram", (1.1, -1.75, 0), -20, 1.1)
    actor("royal_talon", (-1.45, -0.3, 2.2), 50, 0.9)


def _lid() -> None:
    put(_citadel, 0.55, 1.6, 0.75, -8, 1.0)
    put(partial(_outpost, partial(narora.keep, 2)), 4, 8, 3.2, size=0.4)
    put(partial(_outpost, partial(grovetenders.keep, 2)), -2.9, 2.6, 0.5, size=0.4)
    for n in range(5):
        billows(7 + n, 9 + 3.5 * n, 3 * n - 1, -2.4 + 0.25 * n, 2.2 + 0.2 * n)
    with at(0, -4.35, 0.05):
        put(partial(isle, GRASS), size=(1, 0.5, 1))
        strew(plants.flowers, [(x, y / 2) for x, y in scatter(30, 2.2, 0.3)], 0.8)
        strew(plants.tuft, [(x, y / 2) for x, y in scatter(40, 2.2, 0.2)], 0.8)
        actor("kram_promoted", (-0.9, 0.45, 0), 42, 1.45)
        actor("keem_promoted", (1.2, 0.5, -0.15), -35, 1.5)
        put(_crystals, 0.2, 0.4, size=0.9)
    actor("royal_talon", (-1.6, -1.2, 2.6), 55, 1.25)
    actor("harrier", (-0.9, 3, 4.1), 60, 0.6)


def _stage() -> None:
    put(_citadel, -6, 4, 1.1, 14, 1.25)
    put(partial(_outpost, partial(brawnen.keep, 3)), 6.8, 5, 2, -15, 0.8)
    put(partial(_outpost, partial(narora.keep, 3)), 3.4, 13, 2.6, size=0.55)
    put(partial(_outpost, partial(grovetenders.keep, 3)), -2.8, 14, 2.2, size=0.55)
    for n in range(5):
        billows(10 + n, 22 + 5 * n, 4 * n, -2.6 + 0.2 * n, 3 + 0.3 * n, "#fff0e4")
    terrace = Paint("#f0e4d0", mottle=0.05, block=(0.6, 0.4), joint=0.25)
    with at(y=-5, size=(1, 0.45, 1)):
        cylinder(terrace, (0, 0, -0.4), 9, 0.4, 48)
        rim = around(41, 8.8, 0, 180)
    for x, y, _ in rim:
        post = [(0.13, 0), (0.07, 0.15), (0.12, 0.3), (0.06, 0.55), (0.11, 0.6), (0.01, 0.78)]
        lathe(MARBLE, (x, 0.45 * y - 5, 0), post)
    parties = ("keem_promoted", "jaelana", "dywen_promoted"), ("kram", "ilvane", "grizzled_oak")
    for side, party in zip((-1, 1), parties, strict=True):
        put(partial(town.banner, BLUE), 3.3 * side, -1.7, size=1.8)
        for n, (x, name) in enumerate(zip(spread(3, 2), party, strict=True)):
            actor(name, (side * (5.1 + x), -3.6 + 0.6 * (n % 2), 0), -22 * side, 1.45)
    actor("royal_talon", (5, 0, 5), -55, 1)
    actor("windrush", (-3.2, 5, 4.2), 60, 1)


def _plinth() -> None:
    with at(size=(1, 0.7, 1)):
        cylinder(bricks("#f4efe4", 0.24), (0, 0, -2.2), 0.44, 2.1, 24)
        lathe(GOLD, (0, 0, -0.16), [(0.44, 0), (0.52, 0.07), (0.52, 0.12)], 24)
        cylinder(MARBLE, (0, 0, -0.04), 0.5, 0.04, 24)


_HIGH = DAY._replace(
    height=36, strength=3.3, sky=("#1840a8", "#3080e0", "#80c8f4", "#fce4d0"), clouds=""
)
_SUNSET = GOLDEN._replace(sky=("#2450b0", "#6898e0", "#f8b8a8", "#ffd898"), clouds="#f8c8c0")
SCENES = Scenes(_world, _lid, _stage, _plinth, _HIGH, _SUNSET)
