"""The Grovetenders grow what they need from living wood."""

import math
from functools import partial

from tools.studio.kits.buildings import fittings
from tools.studio.kits.nature import plants, trees
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import trades
from tools.studio.models.cloudspire.architecture.parts import (
    SOURCE,
    Style,
    banner,
    flag,
    kick,
    muzzle,
    polar,
    portal,
)
from tools.studio.paints import BONE, WINDOW, Paint, gloss, glowing, plain, seat
from tools.studio.scene import ORIGIN, Point, at, chance
from tools.studio.shapes import around, ball, block, cone, curve, cylinder, dome, lathe, ring, tube

BARK = Paint("#8a5a34", mottle=0.12, block=(0.07, 0.6), joint=0.35)
LEAVES, AMBER, VINE, SAP = "#63b03c", "#f0a030", "#3f8c3c", "#c8ff60"


def _bole(radius: float, height: float) -> None:
    shape = ((1.3, 0), (1, 0.16), (0.86, 0.55), (0.9, 0.85), (1.15, 1))
    lathe(BARK, ORIGIN, [(radius * r, height * z) for r, z in shape], 12)
    for _, _, angle in around(6, 1):
        root = polar(angle, 0.7 * radius, 0.35 * height), polar(angle, 1.1 * radius, 0.05)
        tube(BARK, curve(*root, polar(angle + 14, 1.9 * radius, 0), steps=5), [0.36 * radius, 0.03])


def _toadstool(radius: float, height: float, cap: str = "#d8482c") -> None:
    lathe("#f0e0bc", ORIGIN, [(0.62 * radius, 0), (0.66 * radius, 0.1), (0.45 * radius, height)])
    dome(gloss(cap), (0, 0, height), (radius, radius, 0.66 * radius))
    for x, y, _ in (*around(6, 0.7, 10), (0.1, -0.1, 0)):
        z = 0.66 * math.sqrt(1 - x * x - y * y)
        ball(
            plain("#fff6e0"), (x * radius, y * radius, height + z * radius), 0.12 * radius, sides=6
        )


def _thorny(path: list[Point], radius: float) -> None:
    tube(VINE, path, [radius, 0.8 * radius, 0.015])
    for n, point in enumerate(path[1:-1]):
        cone(BONE, point, 0.45 * radius, 2.3 * radius, 5, (0, 75, 140 * n))


def keep(level: int) -> None:
    height = 1.2 + 0.26 * level
    _bole(0.4 + 0.02 * level, height)
    put(partial(fittings.door, 0.28, 0.42, colour=VINE), y=-0.53)
    for n in range(1 + level):
        put(partial(fittings.rose, 0.08, WINDOW), 0.14 * (-1) ** n, -0.38, 0.62 + 0.2 * n)
    trees.foliage(LEAVES, (0, 0.3, height + 0.42), 0.62 + 0.05 * level, 8)
    for side in (-1, 1):
        tip = 0.7 * side, 0.05, height - 0.1
        tube(BARK, curve((0, 0, 0.55 * height), (0.6 * side, 0, 0.6 * height), tip), [0.16, 0.08])
        trees.foliage(AMBER if level > 1 else LEAVES, (*tip[:2], height + 0.1), 0.3 + 0.04 * level)
        banner(0.56 * side, -0.16, 0.68 * height, 0.24, 0.5)
        if level > (side > 0):
            put(partial(_toadstool, 0.2, 0.26), 0.66 * side, -0.42)
    for x, y, _ in around(2 * level, 0.56, 200, 140):
        ball(glowing(SAP), (x, y + 0.2, height + 0.45), 0.06, sides=7)
    flag(0, 0.3, height + 0.9, 1.5)


def lodging() -> None:
    with at(-0.08, 0.1):
        _toadstool(0.34, 0.46, chance.choice(("#d8482c", "#e08a30")))
        put(partial(fittings.door, 0.14, 0.22, colour=VINE), y=-0.23)
    put(plants.bush, 0.4, -0.16, size=0.6)
    put(plants.fern, -0.4, -0.3, size=0.7)


def post() -> None:
    _bole(0.15, 0.95)
    trees.foliage(LEAVES, (0, 0.05, 1.06), 0.27, 5)


def lintel() -> None:
    for y, rise in ((-0.05, 1.2), (0.05, 1.4)):
        tube(BARK, curve((-0.55, y, 0.5), (0, y, rise), (0.55, y, 0.5)), 0.085)
    trees.foliage(AMBER, (0, 0.06, 1.06), 0.2, 4)


def sharpener(level: int) -> None:
    for _, _, angle in around(1 + 2 * level, 1, -10, 200):
        height = 0.7 + 0.22 * level + chance.uniform(-0.15, 0.1)
        bends = polar(angle, 0.4, 0), polar(angle, 0.85, height / 2), polar(angle, 0.25, height)
        _thorny(curve(*bends, steps=6), 0.1)
    put(trades.grindstone, 0, -0.2, size=0.95)


def forming_glade(level: int) -> None:
    cylinder("#4c8a3e", ORIGIN, 0.66, 0.05)
    for x, y, _ in around(9, 0.6):
        put(partial(_toadstool, 0.09, 0.12, "#8c5cd8"), x, y)
    for x, y, size in ((0, 0.14, 0.6 + 0.2 * level), (-0.3, -0.2, 0.6), (0.32, -0.16, 0.7))[:level]:
        with at(x, y, size=size):
            ball(Paint(SAP, 0.3, glow=0.35), (0, 0, 0.48), (0.22, 0.22, 0.44))
            for _, _, angle in around(5, 1):
                leaf = ORIGIN, polar(angle, 0.42, 0.3), polar(angle, 0.16, 0.72)
                tube(VINE, curve(*leaf, steps=5), [0.05, 0.09, 0.01], 6)


def sacred_grove(level: int) -> None:
    cylinder("#4c8a3e", ORIGIN, 0.66, 0.05)
    for x, y, size in ((0, 0.26, 0.85), (-0.42, 0, 0.6), (0.44, 0.02, 0.6))[: 2 * level - 1]:
        put(trees.cherry, x, y, size=size)
    for x, y, angle in around(2 + level, 0.56, 205, 130):
        block("#b4b4b0", (x, y, 0), (0.11, 0.16, 0.34), angle, 0.03)
        ball(SOURCE, (x, y - 0.06, 0.24), 0.04, sides=6)


def hall_of_shaping(level: int) -> None:
    cylinder("#9c9890", ORIGIN, 0.48, 0.09)
    cylinder(SOURCE, ORIGIN, 0.39, 0.1)
    height = 0.55 + 0.2 * level
    for _, _, angle in around(3 + level, 1, -35, 250):
        rib = polar(angle, 0.58, 0), polar(angle, 0.72, height), (0, 0.15, height + 0.1)
        tube(BARK, curve(*rib), [0.09, 0.05])
    trees.foliage(AMBER, (0, 0.22, height + 0.2), 0.2 + 0.09 * level, flat=0.6)


def shrubbery(shot: float) -> None:
    with at(size=(1 - 0.08 * kick(shot), 1, 1 + 0.12 * kick(shot))):
        _bole(0.14, 0.7)
        for aside, z, radius in ((-0.3, 0.3, 0.3), (0.3, 0.34, 0.3), (0, 1, 0.46)):
            trees.foliage("#3f9c44", (aside, 0, z), radius)
            for x, y, _ in around(4, 0.95 * radius, 200, 140):
                ball(
                    gloss("#e83850"), (aside + x, y, z + chance.uniform(0.05, 0.2)), 0.055, sides=7
                )
        banner(0, -0.36, 0.5, 0.3, 0.42)
        flag(0, 0, 1.32)
        muzzle((0.2, -0.3, 1.1), shot, SAP)


def reetall(shot: float) -> None:
    _bole(0.24, 0.4)
    ring(seat(), (0, 0, 0.42), 0.25, 0.07)
    banner(0, -0.34, 0.42, 0.26, 0.36)
    for n, (x, y, _) in enumerate([(0, 0, 0), *around(5, 0.15, 20)]):
        height, sway = 1.55 - 0.13 * n, 0.22 * kick(shot)
        tip = 2.8 * x + sway, 1.6 * y, height
        tube("#8cbc48", curve((x, y, 0.3), (x, y, height / 1.5), tip, steps=5), [0.055, 0.03])
        ball("#7a4420", tip, (0.075, 0.075, 0.2), (0, 70 * x + 50 * sway, 0))
    for side in (-1, 1):
        tube(VINE, curve((0, 0, 0.4), (0.4 * side, 0, 1.1), (0.6 * side, 0, 0.6)), [0.06, 0.01], 5)
    muzzle((0.2, 0, 1.75), shot, SAP)


def creeping_vines(shot: float) -> None:
    _bole(0.2, 0.35)
    for start in (0, 120, 240):
        _thorny([polar(start + 52 * n, 0.42 - 0.035 * n, 0.12 * n) for n in range(10)], 0.085)
    banner(0, -0.5, 0.5, 0.26, 0.4)
    with at(0.15 * kick(shot), -0.05, 1.2, (35, 20, 0), 1 + 0.2 * kick(shot)):
        for x, y, angle in around(6, 0.22):
            ball(gloss("#e04890"), (x, y, 0.04), (0.2, 0.12, 0.04), (0, -20, angle))
        ball(glowing("#ffd84a", 0.5), (0, 0, 0.06), 0.12)
        muzzle((0, 0, 0.25), shot, SAP)


def muskeg(shot: float) -> None:
    cylinder(gloss("#4c6a30", 0.2), ORIGIN, 0.54, 0.1)
    strew(plants.reeds, [(-0.42, 0.1), (0.44, 0.14)], 0.9)
    with at(size=(1 + 0.1 * kick(shot), 1, 1 - 0.1 * kick(shot))):
        _bole(0.28, 0.9)
        _toadstool(0.5, 1, "#7c50b8")
        for x in (-0.1, 0.1):
            ball(glowing(SAP), (x, -0.31, 0.5), 0.05, sides=6)
    put(partial(_toadstool, 0.17, 0.25, "#7c50b8"), -0.34, -0.3)
    banner(0.32, -0.36, 0.48, 0.22, 0.38)
    flag(0, 0, 1.28)
    muzzle((0.1, -0.1, 1.4), shot, SAP)


STYLE = Style(
    keep,
    lodging,
    post,
    lintel,
    BARK.colour,
    {
        "sharpener": sharpener,
        "forming_glade": forming_glade,
        "sacred_grove": sacred_grove,
        "hall_of_shaping": hall_of_shaping,
        "gateport": partial(portal, frame=BARK, trim=LEAVES, light="#70e070"),
    },
)
SPIRES = (shrubbery, reetall, creeping_vines, muskeg)
