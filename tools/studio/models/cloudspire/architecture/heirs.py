"""The Heirs raise eyries of white and gold."""

from functools import partial

from tools.studio.kits.buildings import classical, fittings, masonry, roofs
from tools.studio.kits.buildings.layout import encircle
from tools.studio.kits.nature import trees
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, town
from tools.studio.models.cloudspire.architecture.parts import (
    SOURCE,
    Style,
    banner,
    flag,
    kick,
    muzzle,
    portal,
    shard,
    wings,
)
from tools.studio.paints import GOLD, MARBLE, STRAW, Paint, glowing, plain, seat, thatch
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import around, ball, block, box, cone, cylinder, lathe, ring, spread, tube

_WALL = Paint("#f4efe4", mottle=0.04, block=(0.2, 0.12), joint=0.16)
_FEATHER, _GLASS, _GILT = plain("#ffffff"), glowing("#58b8f0", 0.5), "#e8b030"


def _shaft(radius: float, height: float) -> None:
    """It flares to a gallery."""
    shape = [(1.35 * radius, 0), (radius, 0.16), (0.85 * radius, height - 0.18)]
    lathe(_WALL, ORIGIN, [*shape, (1.3 * radius, height)], 16)
    ring(GOLD, (0, 0, height), 1.3 * radius, 0.028)
    ring(GOLD, (0, 0, 0.17), radius, 0.022)
    for _ in encircle(4, 0.88 * radius, height - 0.44):
        fittings.opening(0.5 * radius, 0.2, "pointed", _GLASS, GOLD)


def _turret(radius: float, height: float) -> None:
    _shaft(radius, height)
    put(partial(roofs.onion, 1.05 * radius, GOLD), z=height)


def _nest(radius: float) -> None:
    cylinder(thatch("#9a7038"), ORIGIN, radius, 0.04)
    ring(thatch(STRAW), (0, 0, 0.06), radius, 0.3 * radius)
    for x, y, angle in around(12, radius):
        box(
            "#8a5c2c",
            (x, y, 0.06 + 0.25 * radius),
            (0.02, radius, 0.02),
            angle + chance.uniform(-30, 30),
            0,
        )
    for x, y, _ in around(3, 0.36 * radius):
        ball(plain("#b8ecf4"), (x, y, 0.12), (0.27 * radius, 0.27 * radius, 0.36 * radius))


def keep(level: int) -> None:
    height = 1.45 + 0.26 * level
    with at(y=0.16):
        _turret(0.33, height)
        put(partial(wings, _FEATHER, 0.8 + 0.07 * level, -26), 0, 0.1, height - 0.1)
        flag(0, 0, height + 0.62, 1.4)
        banner(0, -0.36, height - 0.5, 0.32, 0.44)
    cylinder(_WALL, ORIGIN, 0.62, 0.4, 20)
    ring(GOLD, (0, 0, 0.4), 0.62, 0.03)
    put(partial(fittings.door, 0.24, 0.36, "pointed", seat(), GOLD), y=-0.63)
    for side in (-1, 1):
        put(partial(_turret, 0.15, 0.66 + 0.14 * level), 0.55 * side, -0.36)
        if level > (side > 0):
            put(partial(_turret, 0.15, 0.9 + 0.16 * level), 0.72 * side, 0.22)


def lodging() -> None:
    with at(-0.1, 0.1):
        cylinder(_WALL, ORIGIN, 0.27, 0.4)
        put(partial(roofs.cupola, 0.27, "#78b4e0", GOLD), z=0.4)
        put(partial(fittings.door, 0.14, 0.26, "pointed", _GILT, GOLD), y=-0.27)
    put(trees.cypress, 0.36, 0.04, size=0.42)


def post() -> None:
    _turret(0.15, 0.9)


def lintel() -> None:
    block(_WALL, (0, 0, 0.7), (0.95, 0.16, 0.16))
    block(GOLD, (0, 0, 0.86), (0.9, 0.2, 0.04))
    put(partial(wings, _FEATHER, 0.4), 0, -0.06, 0.94)
    ball(GOLD, (0, -0.1, 0.98), 0.09)


def stables(level: int) -> None:
    width = 0.62 + 0.18 * level
    with at(y=0.22):
        block("#40384c", ORIGIN, (width - 0.08, 0.4, 0.44))
        put(partial(masonry.arcade, width, 1 + level, 0.48, 0.1, MARBLE), y=-0.22)
        put(partial(roofs.hip, width, 0.5, 0.28, "#5c9cd8"), z=0.48)
        if level > 1:
            put(partial(_turret, 0.11, 0.2 + 0.1 * level), z=0.62)
    put(partial(town.fence, 1.7, MARBLE), 0, -0.52, size=0.55)
    for x in spread(level, 0.56):
        put(goods.hay_bale, x, -0.28, size=0.5)


def kaze_roost(level: int) -> None:
    for x, y, height in ((0, 0.26, 0.6 + 0.22 * level), (-0.4, -0.14, 0.72), (0.4, -0.26, 0.5))[
        :level
    ]:
        with at(x, y):
            _shaft(0.15, height)
            put(partial(_nest, 0.25), z=height)


def airstrip(level: int) -> None:
    with at(turn=24):
        for x, height in ((-0.36, 0.3), (0.34, 0.56)):
            cylinder(_WALL, (x, 0, 0), 0.14, height)
        with at(z=0.46, turn=(0, -20, 0)):
            box(_WALL, ORIGIN, (1.4, 0.46, 0.07))
            for x in spread(4, 1):
                box(GOLD, (x, 0, 0.03), (0.16, 0.07, 0.03))
            for x in spread(level, 0.6):
                ring(GOLD, (x + 0.25, 0, 0.3), 0.3, 0.035, (0, 90, 0))
    flag(-0.5, 0.26, 0, 2.4)
    if level > 1:
        cylinder(_WALL, (0, 0.5, 0), 0.07, 1.1)
        put(partial(wings, _FEATHER, 0.4), 0, 0.5, 1.05)


def sanctuary(level: int) -> None:
    temple = partial(classical.tholos, roof=GOLD, trim=_GILT, domed=True)
    put(temple, 0, 0.08, size=0.5 + 0.1 * level)
    for side in (-1, 1)[: level - 1]:
        cylinder(MARBLE, (0.58 * side, -0.34, 0), 0.08, 0.4)
        shard(SOURCE, (0.58 * side, -0.34, 0.4), 0.08, 0.3)


def high_rise(shot: float) -> None:
    for storey in range(4):
        wide = 0.62 - 0.09 * storey
        with at(z=0.36 * storey):
            block(_WALL, ORIGIN, (wide, wide, 0.36))
            block(GOLD, (0, 0, 0.33), (wide + 0.05, wide + 0.05, 0.04))
            for x in spread(3 - storey // 2, wide - 0.2):
                block(plain("#2858a8"), (x, -wide / 2, 0.05), (0.11, 0.02, 0.19), bevel=0)
    banner(0, -0.36, 0.36, 0.3, 0.34)
    put(partial(roofs.conical, 0.17, 0.36, seat()), z=1.44)
    put(partial(wings, _FEATHER, 0.55, -14 - 24 * kick(shot)), 0, 0.08, 1.36)
    muzzle((0, -0.1, 1.8), shot, "#bfe8ff")


def refuge(shot: float) -> None:
    _shaft(0.36, 0.66)
    banner(0, -0.48, 0.6, 0.32, 0.46)
    put(partial(_nest, 0.42), z=0.66 + 0.06 * kick(shot))
    flag(0.3, 0.3, 0.7, 1.7)
    muzzle((0, 0, 1.15), shot, "#bfe8ff")


def regal_lookout(shot: float) -> None:
    _shaft(0.3, 0.95)
    banner(0, -0.38, 0.82, 0.32, 0.56)
    for x, y, _ in around(8, 0.38):
        cone(GOLD, (x, y, 0.95), 0.07, 0.24, 4)
    cylinder(GOLD, (0, 0, 0.95), 0.05, 0.4)
    with at(-0.1 * kick(shot), 0, 1.4, (0, 66, -8)):
        lathe(GOLD, ORIGIN, [(0.06, -0.5), (0.07, -0.2), (0.11, -0.18), (0.11, 0.1)], 12)
        cylinder(seat(), (0, 0, 0.1), 0.15, 0.32)
        cylinder(GOLD, (0, 0, 0.42), 0.18, 0.06)
        cylinder(_GLASS, (0, 0, 0.48), 0.14, 0.01)
        muzzle((0, 0, 0.6), shot, "#bfe8ff")


def minaret(shot: float) -> None:
    _shaft(0.24, 0.62)
    banner(0, -0.33, 0.58, 0.28, 0.44)
    put(partial(_turret, 0.17, 0.68), z=0.62)
    ring(seat(), (0, 0, 1.26), 0.22 + 0.14 * abs(kick(shot)), 0.05)
    tube(GOLD, [(0, 0, 1.5), (0, 0, 1.85)], [0.03, 0.01])
    muzzle((0, 0, 1.8), shot, "#bfe8ff")


STYLE = Style(
    keep,
    lodging,
    post,
    lintel,
    MARBLE,
    {
        "stables": stables,
        "kaze_roost": kaze_roost,
        "airstrip": airstrip,
        "sanctuary": sanctuary,
        "gateport": partial(portal, frame=_WALL, trim=GOLD, light="#58b8f0"),
    },
)
SPIRES = (high_rise, refuge, regal_lookout, minaret)
