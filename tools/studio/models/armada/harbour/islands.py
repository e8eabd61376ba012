"""The islands of level 1."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    barbarian,
)
from tools.studio.kits.creatures.beasts import BOAR, DEER, LION, beast
from tools.studio.kits.nature import air, land, plants, trees, water
from tools.studio.kits.people import Person, head, person, poses
from tools.studio.kits.people.looks import TAN
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import goods, learning, lighting, war
from tools.studio.models.armada.harbour.shores import gusts, isle, palms
from tools.studio.paints import (
    BLUE,
    BONE,
    GRASS,
    RED,
    WHITE,
    YELLOW,
    Paint,
    metal,
)
from tools.studio.scene import ORIGIN, Model, at, chance
from tools.studio.shapes import around, ball, curve, spread, tube

_BRONZE = metal("#c87c38")
_ISLANDER = Person(skin=TAN, hose=None, boots=None, mood="laughing")


def _wild() -> None:
    with isle("#3c8838"):
        strew(partial(trees.oak, "#2c7838"), [(-0.6, 0.3), (0.1, 0.45), (0.65, 0.25)], 0.75)
        palms(-0.85, 0.85, y=0, size=0.75)
        strew(plants.fern, [(-0.75, -0.35), (0.8, -0.35), (0.2, -0.55)], 0.9)
        put(partial(beast, LION, "attack", 0.5), -0.25, -0.35, turn=-35, size=0.95)
        put(partial(beast, BOAR), 0.55, -0.35, turn=40, size=0.6)


def _virgin() -> None:
    with isle("#90d058", "#fff4d8"):
        put(partial(water.waterfall, 1.6), 0, 0.1, size=0.6)
        strew(trees.cherry, [(-0.85, 0), (0.85, 0.1)], 0.55)
        for x in spread(9, 1.5):
            put(partial(plants.flowers, chance.choice((WHITE, "#f890c0"))), x, -0.5, size=0.9)
        put(partial(beast, DEER), 0.5, -0.4, turn=-50, size=0.42)


def _bronze() -> None:
    with isle("#b0a860"):
        hollow = partial(ball, "#301c14", ORIGIN, 0.95)
        helm = Person(hat="corinthian", metal=_BRONZE, trim=_BRONZE, head=hollow)
        put(partial(head, helm), 0, 0.1, 0.42, (0, 8, 30), 0.48)
        put(partial(war.shield, _BRONZE), -0.72, -0.25, 0.28, (-20, 0, 15), 1.5)
        put(partial(goods.ingots, _BRONZE), 0.7, -0.3, size=1.4)


def _windblown() -> None:
    with isle("#b4c060"):
        for x, y in ((-0.75, 0), (-0.25, 0.3), (0.2, -0.1)):
            path = curve((x, y, 0), (x + 0.05, y, 0.7), (x + 0.7, y, 0.95))
            tube("#9c7040", path, [0.07, 0.04])
            for turn in spread(6, 100):
                frond = partial(trees.frond, "#3c9c48", 0.7, 0.12, 0.2)
                put(frond, *path[-1], (0, chance.uniform(-35, 25), turn))
        gusts((-0.4, 1.05), (0.9, 0.4), (-0.5, 0.45))


def _foggy() -> None:
    with isle("#6c9080", "#c8c8b8"):
        put(partial(land.mountain, "#707c8c", "#98a0a8"), size=(0.6, 0.6, 0.95))
        put(partial(lighting.lamp_post), -0.55, -0.55, size=0.6)
        for x, y, z in ((-0.8, -0.7, -0.1), (0.6, -0.8, -0.1), (0.55, -0.3, 0.4), (-0.6, 0.2, 0.7)):
            put(partial(air.cloud, "#e4eaf0"), x, y, z, size=(1.05, 0.7, 0.55))


def _topaz() -> None:
    with isle("#a8b0a0"):
        put(partial(land.crystals, "#58c8ff"), size=2.3)
        strew(partial(goods.gem, "#58c0ff"), [(-0.7, -0.35), (0.7, -0.3)], 2.2)


def _amber() -> None:
    resin = Paint("#ff9810", rough=0.2, glow=0.35, mottle=0.15)
    with isle("#c0a848"):
        put(partial(trees.pine, "#d88c20"), -0.65, 0.25, size=0.8)
        ball(resin, (0.15, 0, 0.5), (0.48, 0.36, 0.56), 12, 16)
        for x, y, size in ((-0.5, -0.4, 0.2), (0.78, -0.2, 0.24), (0.5, -0.52, 0.12)):
            ball(resin, (x, y, 0.8 * size), size)
        with at(0.18, -0.345, 0.52, (0, 25, 0)):
            ball("#502008", ORIGIN, (0.07, 0.03, 0.13))
            ball("#502008", (0, 0, 0.15), (0.045, 0.03, 0.045))
            for x, z, _ in around(6, 0.2):
                tube("#502008", [(0, -0.01, 0), (x, 0.01, 0.7 * z)], 0.01, 4)


def _lost() -> None:
    with isle("#ecd498"):
        palms(0.4, size=0.95)
        castaway = _ISLANDER._replace(cloth=BONE, beard="long", hair="wild", mood="sad")
        put(partial(person, castaway, poses.WAVE), -0.15, -0.3, size=0.95)
        put(ships.wreck, -0.85, 0.1, -0.08, 20, 0.45)
        put(partial(goods.bottle, "#48b878"), 0.75, -0.6, -0.02, (0, 50, 0), 1.7)
        put(learning.compass, -0.7, -0.55, 0.1, (50, 0, 0), 1.2)


def _inhabited() -> None:
    with isle():
        for x, y, size in ((-0.6, 0.15, 0.7), (0.1, 0.35, 0.85), (0.72, 0.1, 0.62)):
            put(barbarian.hut, x, y, size=size)
        for x, cloth, size in ((-0.45, RED, 0.7), (0, YELLOW, 0.45), (0.42, BLUE, 0.68)):
            who = _ISLANDER._replace(cloth=cloth, woman=x > 0, hair="long" if x > 0 else "short")
            put(partial(person, who, poses.WAVE), x, -0.52, size=size)


def _plain_isle() -> None:
    with isle():
        put(partial(land.hill, GRASS, 0.7, 0.5), 0.1, 0.1)
        palms(-0.6, 0.6, y=-0.1, size=0.85)


LONE_ISLANDS: dict[str, Model] = {
    "wild_island": _wild,
    "virgin_island": _virgin,
    "bronze_island": _bronze,
    "windblown_island": _windblown,
    "foggy_island": _foggy,
    "topaz_island": _topaz,
    "amber_island": _amber,
    "lost_island": _lost,
    "inhabited_island": _inhabited,
    "any_1": _plain_isle,
}
