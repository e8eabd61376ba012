"""The islands of level 3, each a group of three."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    forts,
    tents,
    timber,
)
from tools.studio.kits.creatures.fliers import GULL, flier
from tools.studio.kits.nature import air, land, trees, water
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import goods, home, town
from tools.studio.models.armada.harbour.casting import cast_in
from tools.studio.models.armada.harbour.shores import gusts, palms, three_isles
from tools.studio.paints import (
    GOLD,
    GRASS,
    MARBLE,
    PURPLE,
    RED,
    WHITE,
    YELLOW,
    Paint,
    gloss,
    glowing,
)
from tools.studio.scene import Model
from tools.studio.shapes import around, cylinder, plate, tube


def _grove(colour: str) -> None:
    strew(partial(trees.oak, colour), [(-0.3, 0.1), (0.3, 0)], 0.85)


def _scarlet() -> None:
    red = "#e02820"
    peak = partial(put, partial(land.mountain, "#c82820", "#f05838"), size=(0.6, 0.65, 1.05))
    three_isles("#d84030", peak, partial(_grove, red), partial(_grove, red))


def _trade_winds() -> None:
    grove = partial(palms, -0.2, 0.25, size=0.9)
    three_isles(GRASS, partial(put, timber.stall, size=1.3), grove, grove)
    put(partial(ships.merchantman, WHITE, RED), 0.15, -0.9, 0.02, -8, 0.72)
    gusts((-0.6, 1.25), (-0.75, 0.8), (1.1, 1.15))


def _stormy() -> None:
    crag = partial(put, partial(land.mountain, "#4c5464", "#687080"), size=(0.55, 0.6, 0.6))
    three_isles("#4c6c58", crag, crag, crag)
    for x in (-0.65, 0.6):
        put(partial(air.cloud, "#485068"), x, 0, 1.15, size=(1, 0.8, 0.8))
        bolt = [(0, 0), (0.2, 0.5), (0.07, 0.48), (0.24, 0.95), (0.02, 0.95), (-0.12, 0.36)]
        plate(glowing("#fff060"), (x, -0.35, 0.3), [*bolt, (0.03, 0.38)], 0.03)
        put(water.wave, 0.7 * x, -0.95, size=(1, 1, 2))


def _golden() -> None:
    peak = partial(put, partial(cast_in, GOLD, land.mountain), size=(0.6, 0.65, 1.05))
    three_isles(
        "#e8b830", peak, partial(put, goods.coins, size=3), partial(put, goods.ingots, size=3)
    )


def _emerald() -> None:
    green = "#18d070"
    gem = partial(put, partial(goods.gem, green), size=5)
    three_isles("#209858", partial(put, partial(land.crystals, green), size=2.7), gem, gem)


def _sovereign() -> None:
    def crowned() -> None:
        put(partial(forts.round_tower, 0.5, 0.7, MARBLE))
        put(home.crown, z=0.8, size=5)

    banner = partial(put, partial(town.banner, PURPLE), size=1.2)
    three_isles(GRASS, crowned, partial(put, partial(home.throne, PURPLE), size=1.4), banner)


def _luxurious() -> None:
    def lounge() -> None:
        put(partial(tents.pavilion, 0.45, 0.9, PURPLE, YELLOW), 0, 0.15, size=1.35)
        put(partial(home.rug, RED), 0, -0.45, size=0.7)
        put(goods.goblet, 0.45, -0.5, size=2.4)

    chest = partial(put, partial(goods.chest, True), size=2.4)
    three_isles("#70c050", lounge, chest, partial(put, town.fountain, size=1.25))


def _rainbow() -> None:
    groves = (partial(put, partial(_grove, c), size=0.6) for c in ("#58b848", "#f078b0", "#f0b030"))
    three_isles(GRASS, *groves)
    for n, colour in enumerate(("#f03830", "#f89020", "#f8e038", "#48c050", "#3888f0", "#9050d8")):
        bow = [(x, -0.2, z + 0.1) for x, z, _ in around(21, 1.35 - 0.085 * n, 0, 180)]
        tube(Paint(colour, glow=0.6, mottle=0), bow, 0.05, 6)


def _sheltered() -> None:
    wall = partial(land.cliff, 1.5, 1.15, "#d0b48c")
    cave = partial(put, partial(land.cave, "#d0b48c"), size=(0.95, 0.7, 1.2))
    three_isles(GRASS, cave, partial(put, wall, turn=50), partial(put, wall, turn=-50))
    cylinder(gloss("#74dcd8"), (0, -0.6, 0), 0.7, 0.014, 24)
    put(partial(ships.fishing_boat, WHITE, RED), 0, -0.65, 0.02, -10, 0.6)
    put(partial(flier, GULL), 0.9, -0.3, 0.7, 50, 0.5)


def _plain_archipelago() -> None:
    three_isles(GRASS, *[partial(palms, -0.25, 0.25, size=1.05)] * 3)


ARCHIPELAGOS: dict[str, Model] = {
    "scarlet_archipelago": _scarlet,
    "trade_winds_archipelago": _trade_winds,
    "stormy_archipelago": _stormy,
    "golden_archipelago": _golden,
    "emerald_archipelago": _emerald,
    "sovereign_archipelago": _sovereign,
    "luxurious_archipelago": _luxurious,
    "rainbow_archipelago": _rainbow,
    "sheltered_archipelago": _sheltered,
    "any_3": _plain_archipelago,
}
