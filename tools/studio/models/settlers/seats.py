"""Each faction's seat of power."""

from tools.studio.kits.buildings import barbarian, classical, egyptian, japanese, roman, timber
from tools.studio.kits.nature import trees
from tools.studio.kits.props import lighting, town
from tools.studio.models.settlers.parts.diorama import (
    VILLAGE,
    build,
    plot,
    prop,
)
from tools.studio.paints import GOLD
from tools.studio.sheets import stills


def _romans() -> None:
    plot("paving")
    prop(classical.tholos, 0, 0.4, (1, 0.7, 1.1), domed=True, roof=GOLD)
    for x in (-0.72, 0.72):
        prop(roman.wing, x, 0.15, 0.8, width=0.9, height=0.9)
        prop(town.banner, 1.35 * x, -0.35, 0.7)
    prop(roman.portico, 0, -0.25, 1.1)


def _barbarians() -> None:
    plot("earth")
    build(barbarian.longhouse, 0, 0.1, (1.35, 0.65, 1.15), turn=-12)
    for x in (-1, 1):
        prop(town.banner, x, -0.1, 0.85)
        prop(lighting.brazier, 0.6 * x, -0.65, 0.6)


def _egyptians() -> None:
    plot("paving")
    prop(egyptian.pyramid, 0, 0.45, (0.8, 0.5, 1.25), -10)
    prop(egyptian.pylon, 0, -0.25, 0.75)
    for x in (-1, 1):
        prop(egyptian.obelisk, x, -0.2, 0.85)


def _japanese() -> None:
    plot("grass")
    prop(japanese.castle, 0, 0.25, (1, 0.75, 0.74), -10, roof="#7c48a0")
    prop(japanese.torii, -0.05, -0.7, 0.55)
    for x in (-0.95, 0.95):
        prop(trees.cherry, x, -0.1, 0.5)


def _any_faction() -> None:
    plot("paving")
    prop(timber.hall, 0, 0.1, (0.9, 0.8, 0.7), -10)


_SEATS = _romans, _barbarians, _egyptians, _japanese, _any_faction
SHEETS = stills({seat.__name__[1:]: seat for seat in _SEATS}, VILLAGE)
