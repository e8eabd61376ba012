"""A harbour of wonders, a fleet that puts to sea, and its triumph."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import classical, egyptian, masonry
from tools.studio.kits.creatures.fliers import GULL, flier
from tools.studio.kits.nature import air, land, trees, water
from tools.studio.kits.people import Person, folk
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import lighting
from tools.studio.lights import SEA
from tools.studio.models.app.scenes.parts import Scenes, ground, isle, rank, revellers
from tools.studio.models.armada.harbour import monuments
from tools.studio.paints import BLUE, GOLD, MARBLE, PURPLE, RED, WHITE, Paint, bricks, gloss
from tools.studio.scene import at, chance
from tools.studio.shapes import around, block, cylinder, scatter, spread

_SEA = gloss("#1490d0", 0.12)
_HOPLITE = Person(hat="corinthian", cloth=RED, hose=None, right="spear", left="shield")
_WAVE = partial(water.wave, 0, "#38b0e0")


def _warship(stripe: str = RED) -> None:
    ships.trireme(WHITE, stripe)
    for x in (0.85, 0.55, -0.5, -0.8):
        put(partial(folk, _HOPLITE, 0, x > 0), x, 0, ships.DECK + 0.06, 50, 0.38)
    for x in (1.3, 0.9):
        put(water.foam, x, -0.05, size=0.6)


def _wonders() -> None:
    put(partial(land.island, 1, "#c8c070", height=0.25), 0, 0.85, size=(1.7, 1.1, 1))
    put(monuments.alexandria, 0.2, 0.9, 0.2, -18, (1, 1, 1.15))
    put(partial(egyptian.pyramid, 2, 1.9, "#f4d494"), -1.3, 1.05, 0.05, 25, 0.85)
    put(classical.temple, 1.6, 0.45, 0.02, -28, 0.62)
    for x, y in ((-1.9, 0.1), (-0.85, 0), (1.5, 1.5)):
        put(trees.palm, x, y, size=0.72)


def _world() -> None:
    isle(_SEA, ("#e8c890", "#c8a078", "#a08080", "#78688c"))
    _wonders()
    put(_warship, -0.35, -1.35, 0, -22, 1.12)
    put(partial(_warship, BLUE), 1.65, -0.9, 0, -40, 0.48)
    strew(_WAVE, scatter(14, 2.1, 0.5), 0.45)
    for x, y, angle in around(2, 2.5, 232, 84):
        put(partial(water.cascade, 1.4, 0.6), x, y, -1.45, angle + 90)
        put(air.cloud, x, y - 0.1, -1.68, size=0.75)


def _swell(width: float, near: float, far: float, count: int) -> None:
    for _ in range(count):
        x, y = chance.uniform(-width, width), chance.uniform(near, far)
        put(_WAVE, x, y, 0, chance.uniform(-10, 10), chance.uniform(0.5, 1))


def _lid() -> None:
    ground(_SEA, 12)
    put(_wonders, -1.25, 3.6, 0, 0, 1.3)
    put(monuments.rhodes, 2.05, 1.3, 0, -18, 1.25)
    put(_warship, -0.25, -3.05, 0.02, (0, -4, -38), 1.5)
    put(partial(_warship, BLUE), -2.2, 0.3, 0, -30, 0.7)
    put(partial(_warship, PURPLE), 1.9, -1.2, 0, -45, 0.6)
    _swell(4, -4.6, 3, 70)
    rank([partial(land.mountain, "#70a0b8", "#88b0c0")], 5, 20, 13, 1.6)
    for x, z in ((-2.3, 3.6), (0.6, 3.7)):
        put(partial(flier, GULL, "walk", x % 1), x, -1, z, 60, 0.5)


def _stage() -> None:
    with at(z=-0.4):
        ground(_SEA, 20)
        put(_wonders, -7, 7, 0, 10, 1.75)
        put(monuments.rhodes, 7, 5.5, 0, -20, 2)
        for x, y, stripe in ((-4.4, 2.4, RED), (4, 3, BLUE), (-1.5, 7, PURPLE), (2.2, 9, RED)):
            put(partial(_warship, stripe), x, y, 0, -35, 1.4)
        _swell(12, 0.5, 12, 90)
        rank([partial(land.mountain, "#70a0b8", "#88b0c0")], 8, 44, 22, 2)
    ground(Paint("#f0e0bc", mottle=0.05, block=(0.7, 0.45), joint=0.25), 0.5)
    for x in spread(2, 14.6):
        put(partial(masonry.column, 1.1, "corinthian"), x, -0.6, size=3)
        put(partial(lighting.brazier, 0.3), x, -0.6, 3.3, size=1.5)
    bare = Person(garment="chiton", hose=None, boots=None, hat="laurel")
    revellers([bare, bare._replace(garment="toga"), _HOPLITE], -3.8)


def _plinth() -> None:
    block(bricks(MARBLE, 0.5), (0, 0, -2.2), (0.84, 0.5, 2.1))
    for x in spread(2, 0.8):
        cylinder(MARBLE, (x, -0.24, -2.2), 0.065, 2.05)
    block(GOLD, (0, 0, -0.15), (0.96, 0.66, 0.06))
    block(MARBLE, (0, 0, -0.09), (1.02, 0.72, 0.09))


_BRIGHT = SEA._replace(height=34, sky=("#1070c8", "#60c0ec", "#fff0c8"))
SCENES = Scenes(_world, _lid, _stage, _plinth, _BRIGHT, _BRIGHT)
