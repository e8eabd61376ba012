"""Landmarks that lie face down: the kind of place shows, and not what lurks there."""

from functools import partial

from tools.studio.kits.buildings import masonry, roofs
from tools.studio.kits.nature import land, plants, trees
from tools.studio.kits.placing import put, strew
from tools.studio.paints import GOLD, MARBLE, Paint, bricks, gloss, glowing
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import arch, around, ball, block, cylinder, dome, plate, slab


def _eyes(y: float, z: float, colour: str) -> None:
    for x in (-0.06, 0.06):
        ball(glowing(colour, 2), (x, y, z), (0.032, 0.02, 0.036), sides=6)


def swamp() -> None:
    outline = land.blob(0.6, 0.1)
    slab("#4c4630", ORIGIN, outline, 0.07)
    slab(gloss("#5c8a34", 0.2), ORIGIN, land.scaled(outline, 0.84), 0.08)
    put(partial(trees.dead_tree, "#43343c"), -0.16, 0.2, size=0.85)
    strew(plants.reeds, [(0.42, 0.2), (-0.48, -0.12), (0.46, -0.14)], 0.75)
    put(partial(plants.mushrooms, "#a858d0"), -0.3, -0.36, 0.06, size=1)
    dome("#2f4a28", (0.1, -0.12, 0.07), (0.19, 0.16, 0.16))
    with at(0.1):
        _eyes(-0.25, 0.17, "#f4f060")


def ruins() -> None:
    stone = "#d0b488"
    cylinder(bricks("#a89070"), ORIGIN, 0.58, 0.08, 8)
    with at(y=0.2, z=0.08):
        masonry.arcade(0.66, 1, 0.78, 0.18, stone)
        plate("#241c20", (0, 0.03, 0), arch(0.46, 0.68), 0.04)
        _eyes(0, 0.3, "#ff9040")
        block(bricks(stone), (-0.2, 0, 0.78), (0.26, 0.18, 0.14))
        trees.lump("#5c9c40", (0.2, 0, 0.8), (0.16, 0.13, 0.08))
    for x, height in ((-0.42, 0.42), (0.43, 0.24)):
        cylinder(stone, (x, -0.16, 0.08), 0.09, height, 8)
    cylinder(stone, (-0.1, -0.38, 0.16), 0.08, 0.34, 8, (0, 90, 20))


def temple() -> None:
    for n in range(2):
        block(bricks("#b8b4c4"), (0, 0, 0.07 * n), (0.98 - 0.14 * n, 0.86 - 0.14 * n, 0.07))
    block("#262038", (0, 0.08, 0.14), (0.5, 0.4, 0.55))
    _eyes(-0.13, 0.32, "#90e8ff")
    for x in (-0.31, 0.31):
        for y in (-0.24, 0.26):
            cylinder(MARBLE, (x, y, 0.14), 0.06, 0.55, 10)
    with at(y=0.06, z=0.69):
        block(MARBLE, ORIGIN, (0.76, 0.6, 0.06))
        put(partial(roofs.cupola, 0.27, "#3f9c94", GOLD), z=0.06)


def standing_stones() -> None:
    cylinder(Paint("#605870"), ORIGIN, 0.58, 0.07, 9)
    for x, y, angle in around(5, 0.42, -20, 220):
        block("#8c8498", (x, y, 0), (0.14, 0.22, 0.5 + 0.6 * y), angle, 0.03)
    dome("#201828", (0, 0, 0.07), 0.24)
    _eyes(-0.2, 0.2, "#ff5040")
