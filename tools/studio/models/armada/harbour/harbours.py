"""The islands of level 2, each with a quay."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    classical,
    egyptian,
    forts,
    masonry,
    roofs,
    timber,
)
from tools.studio.kits.creatures.parts import skull
from tools.studio.kits.nature import land, plants, trees, water
from tools.studio.kits.people import poses
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import goods, town, trades
from tools.studio.models.armada.harbour.casting import cast_in, statue
from tools.studio.models.armada.harbour.monuments import GOD, TEAL
from tools.studio.models.armada.harbour.shores import gusts, quayside
from tools.studio.paints import (
    BLUE,
    GOLD,
    IRON,
    MARBLE,
    RED,
    WHITE,
    YELLOW,
    gloss,
    glowing,
)
from tools.studio.scene import ORIGIN, Model, at, chance
from tools.studio.shapes import around, ball, curve, cylinder, plate, ring, spread

_HOPLITE = GOD._replace(garment="cuirass", hat="corinthian", right="spear", left="shield")


def _abandoned() -> None:
    with quayside("#a8a068"):
        put(masonry.ruin, -0.15, 0.05, size=(0.9, 0.6, 1.3))
        put(trees.dead_tree, 0.7, 0.1, size=0.8)
        put(goods.barrel, -0.6, -0.65, 0.1, (0, 90, 30), 0.6)
    put(ships.wreck, 0.6, -1.15, 0, -10, 0.6)


def _iron() -> None:
    with quayside("#8c8c84"):
        for x in (-0.8, 0.8):
            put(partial(forts.round_tower, 0.32, 1.3, "#5c626c"), x, -0.3, size=0.75)
        for n, x in enumerate(spread(8, 1.1)):
            ring(IRON, (x, -0.6, 0.15 + 1.3 * x * x), 0.085, 0.028, (90 * (n % 2), -130 * x, 0))
        put(trades.anvil, 0, 0.15, 0.1, size=2.3)


def _windy() -> None:
    with quayside(boat=partial(ships.fishing_boat, WHITE)):
        put(partial(timber.windmill, 1.3, BLUE, WHITE), 0, 0.1, size=0.72)
        put(partial(town.flag, RED), 0.7, -0.1, size=0.8)
        gusts((-0.6, 1), (-0.65, 0.45))


def _forgotten() -> None:
    with quayside("#4c8c48"):
        put(partial(masonry.arcade, 1.5, 2, 1, 0.3, "#98a488"), 0, 0.1)
        put(partial(trees.oak, "#3c8040"), 0.45, 0.1, 0.85, size=0.36)
        for x in spread(7, 1.5):
            for n in range(chance.randint(2, 7)):
                trees.lump("#48984c", (x, -0.08, 1 - 0.11 * n), 0.13 - 0.012 * n)
        put(partial(cast_in, "#a85830", town.anchor), -0.3, -0.6, -0.05, (0, 22, 0), 1.15)
        strew(plants.bush, [(0.45, -0.65), (0.8, -0.3), (-0.85, -0.2)], 0.7)
    strew(plants.reeds, [(0.3, -1.1), (0.7, -1), (-0.8, -1)], 0.7)


def _ancient() -> None:
    with quayside("#e0c480", ships.reed_boat):
        put(egyptian.pylon, 0, 0.15, size=0.72)
        for x in (-0.85, 0.85):
            put(egyptian.obelisk, x, -0.3, size=0.8)


def _frothy() -> None:
    with quayside():
        put(classical.house, 0, 0.15, size=0.7)
    for x, y, size in ((-0.95, -0.6, 1), (1, -0.5, -1.15)):
        with at(x, y, size=(size, 1, abs(size))):
            path = curve((-0.6, 0, 0), (-0.35, 0, 0.6), (0.2, 0, 1.1), (0.45, 0, 0.55))
            hollow = curve((0.3, 0, 0.55), (0, 0, 0.7), (-0.1, 0, 0.1), (0.5, 0, 0))
            plate(gloss("#28a4e0"), ORIGIN, [(a, b) for a, _, b in path + hollow], 0.3)
            for a, _, b in path[2:]:
                for _ in range(5):
                    where = (
                        a + chance.uniform(-0.05, 0.05),
                        chance.uniform(-0.2, 0.1),
                        b + chance.uniform(-0.03, 0.05),
                    )
                    ball(water.FOAM, where, chance.uniform(0.04, 0.1), sides=8)
    for x in spread(4, 2.2):
        put(partial(water.foam, x, 0.42), x, -1.05)


def _wondrous() -> None:
    with quayside(boat=partial(ships.merchantman, YELLOW, WHITE)):
        for x, radius, height in ((0, 0.36, 0.7), (-0.65, 0.2, 0.62), (0.65, 0.2, 0.62)):
            with at(x, 0.1):
                cylinder(TEAL, ORIGIN, 0.75 * radius, height)
                for a, b, _ in around(8, radius):
                    put(partial(masonry.column, height, "corinthian", MARBLE, 0.035), a, b)
                put(partial(roofs.onion, 1.2 * radius, GOLD), z=height)
        put(goods.coins, -0.55, -0.55, size=1.1)
        for x, z in ((-0.95, 1.15), (0.45, 1.4), (1.05, 0.9), (-0.4, 1.35)):
            star = [(a * (1 - 0.7 * (n % 2)), b * (1 - 0.7 * (n % 2)))
                    for n, (a, b, _) in enumerate(around(8, 0.13))]  # fmt: skip
            plate(glowing("#fff0a0"), (x, 0, z), star, 0.02)


def _statues() -> None:
    goddess = GOD._replace(woman=True, build="slim", garment="chiton", hair="bun", right="amphora")
    sage = GOD._replace(garment="toga", beard="full")
    with quayside():
        for x, who, pose, size in (
            (-0.68, goddess, poses.PRESENT, 0.85),
            (0, _HOPLITE, poses.PROUD, 1.1),
            (0.68, sage, poses.SPEAK, 0.85),
        ):
            put(partial(town.plinth, 0.42, 0.28), x, -0.2)
            put(partial(statue, MARBLE, who, pose), x, -0.2, 0.3, size=size)


def _pirate() -> None:
    with quayside("#788060"):
        put(partial(land.rocks, "#686470"), -0.3, 0.3, size=2.2)
        put(partial(skull, "#d8d0c0"), -0.35, -0.05, 0.65, 12, 0.5)
        put(partial(goods.chest, True), -0.6, -0.68, size=0.7)
    put(ships.pirate_galley, 0.65, -1.05, 0.02, -12, 0.72)


def _plain_harbour() -> None:
    with quayside(boat=ships.fishing_boat):
        put(classical.house, -0.35, 0.1, size=0.7)
        put(partial(forts.round_tower, 0.3, 1.3, MARBLE, RED), 0.55, 0, size=0.65)


HARBOURS: dict[str, Model] = {
    "abandoned_harbor": _abandoned,
    "iron_harbor": _iron,
    "windy_harbor": _windy,
    "forgotten_harbor": _forgotten,
    "ancient_harbor": _ancient,
    "frothy_harbor": _frothy,
    "wondrous_harbor": _wondrous,
    "statues_harbor": _statues,
    "pirate_harbor": _pirate,
    "any_2": _plain_harbour,
}
