"""Four peoples on one green land, their settlers, and their feast."""

from functools import partial

from tools.studio.kits.buildings import barbarian, egyptian, japanese, roman, timber
from tools.studio.kits.creatures.beasts import PIG, SHEEP, beast
from tools.studio.kits.nature import land, plants, trees
from tools.studio.kits.people import Person, poses
from tools.studio.kits.people.looks import BROWN, GINGER, RAVEN, TAN
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import goods, home, lighting, town
from tools.studio.lights import DAY, GOLDEN
from tools.studio.models.app.scenes.parts import Scenes, ground, isle, rank, revellers, stand
from tools.studio.paints import GOLD, LEATHER, PALE_WOOD, RED, WHITE, WOOD, Paint
from tools.studio.scene import at
from tools.studio.shapes import around, cylinder, lathe, scatter, slab, spread

_MEADOW, _PATH = Paint("#8cc048"), Paint("#e4c488", mottle=0.06)
# fmt: off
_ROMAN = Person(
    "stout", skin=TAN, nose="hooked", jaw="square", mood="smiling", hat="roman", metal=GOLD,
    garment="cuirass", cloth=RED, trim=RED, cloak=RED, hose=None, right="shovel",
)
_BARBARIAN = Person(
    "strong", nose="round", brows="bushy", mood="laughing", hair="wild", hair_colour=GINGER,
    beard="braided", hat="horned", garment="furs", cloth="#3c78b8", right="axe",
)
_EGYPTIAN = Person(
    "slim", skin=BROWN, woman=True, eyes="kohl", jaw="pointed", mood="smiling", hair="egyptian",
    hair_colour=RAVEN, hat="uraeus", garment="dress", cloth=WHITE, collar=GOLD, hose=None,
    right="sheaf",
)
_JAPANESE = Person(
    eyes="almond", jaw="oval", mood="smiling", hair_colour=RAVEN, beard="moustache",
    hat="conical", garment="kimono", cloth="#8850b8", right="hoe",
)
# fmt: on


def _village() -> None:
    lathe(_MEADOW, (0, 0.9, 0), [(1.55, 0), (1.3, 0.45), (1.05, 0.7)], 20)
    put(partial(japanese.pagoda, storeys=4), 0.35, 1.05, 0.68, -15, 1.0)
    put(trees.cherry, -0.65, 0.8, 0.65, size=0.95)
    put(egyptian.pyramid, 1.6, 0.7, 0, -25, (0.75, 0.75, 1.1))
    put(trees.palm, 2.05, -0.3, size=0.8)
    put(roman.amphitheatre, -1.5, 0.05, size=0.72)
    put(barbarian.longhouse, 1.15, -0.8, 0, -30, 0.68)
    put(trees.cypress, -1.7, 1.2, size=1.0)
    slab(_PATH, (0, 0, 0), [(-0.3, -0.6), (0.2, -0.6), (0.6, -2.3), (-0.2, -2.35)], 0.02)
    put(japanese.torii, -0.05, -0.7, size=0.8)
    put(plants.wheat, -1.25, -1.4, 0, 15)


def _world() -> None:
    isle(_MEADOW)
    _village()
    stand(_ROMAN, -0.35, -1.9, 1.05, poses.SHOULDER, 15)
    put(partial(beast, SHEEP), 0.75, -1.9, 0, -50, 0.7)
    strew(plants.flowers, scatter(20, 2.35, 0.4), 0.8)


def _country(y: float, width: float) -> None:
    rank([trees.oak, trees.pine, trees.fruit_tree, trees.birch], round(width), width, y, 1)
    rank(
        [partial(land.hill, each, 2.2, 1.3) for each in ("#78b050", "#b0c050")],
        8,
        2 * width,
        y + 3,
        1.2,
    )
    rank([partial(land.mountain, "#7890c0")], 6, 2.2 * width, y + 7, 2.8)


def _lid() -> None:
    ground(_MEADOW)
    put(_village, 0, 1, 0, 0, 1.3)
    slab(_PATH, (0, 0, 0), [(-0.25, -1.7), (0.7, -1.7), (1.6, -5), (-1.5, -5)], 0.015)
    _country(5, 12)
    with at(y=-2.4):
        strew(plants.flowers, scatter(50, 3, 0.3), 0.8)
        strew(plants.tuft, scatter(60, 3, 0.2), 0.8)
    stand(_ROMAN, -0.5, -4, 1.5, poses.SHOULDER, 12)
    stand(_BARBARIAN, 0.6, -3.9, 1.5, poses.WAVE, -10)
    stand(_EGYPTIAN, -1.5, -3.4, 1.45, poses.PRESENT, 22)
    stand(_JAPANESE, 1.6, -3.3, 1.4, poses.STROLL, -22)


def _board() -> None:
    home.table(2, WHITE)
    dishes = goods.fruit, goods.bread, home.tankard, goods.cheese, goods.fruit
    for x, dish in zip(spread(5, 1.6), dishes, strict=True):
        put(dish, x, 0, 0.42, size=0.8)


def _stage() -> None:
    ground(_MEADOW, 14)
    put(partial(slab, _PATH, (0, 0, 0), land.blob(4), 0.01), y=-2, size=(1.7, 1, 1))
    put(_village, -5.8, 4, 0, 12, 1.4)
    put(timber.windmill, 7.6, 5, 0, -20, 2.2)
    put(barbarian.longhouse, 4.8, 3.6, 0, -30, 1.6)
    put(roman.villa, 1.5, 7, size=1.5)
    put(egyptian.pylon, -1.9, 8, size=1.4)
    put(trees.cherry, 7.6, 0.8, size=1.9)
    put(goods.haystack, -7.6, 0.4, size=1.6)
    _country(10, 26)
    for side in (-1, 1):
        put(_board, 4.9 * side, -4.7, 0, -6 * side, 1.35)
        put(partial(lighting.campfire, 0.3, 2), 2.6 * side, -2.2, size=1.6)
        with at(0, -2, size=2):
            town.bunting((3.8 * side, 0, 2.7), (0.9 * side, 0, 3.4))
    put(partial(beast, PIG), 2.9, -4, 0, -50)
    drinkers = [each._replace(right="tankard") for each in (_ROMAN, _BARBARIAN)]
    revellers([*drinkers, _EGYPTIAN, _JAPANESE])


def _plinth() -> None:
    with at(size=(1, 0.7, 1)):
        for x, y, _ in around(14, 0.41):
            cylinder(Paint(WOOD, mottle=0.2), (x, y, -2.2), 0.095, 2.12, 10)
        cylinder(LEATHER, (0, 0, -0.11), 0.52, 0.1, 24)
        cylinder(PALE_WOOD, (0, 0, -0.02), 0.48, 0.02, 24)


_SPRING = DAY._replace(height=38, strength=3.3, sky=("#3088d8", "#90d0f0", "#fff4d0"))
SCENES = Scenes(_world, _lid, _stage, _plinth, _SPRING, GOLDEN)
