"""Fires and lamps. They glow; with `lit`, they also light what is near, as far as that."""

from tools.studio.kits.nature.air import fire
from tools.studio.kits.nature.land import rock
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props.parts import beam, bowl
from tools.studio.paints import BRONZE, DARK_WOOD, IRON, WOOD, glowing
from tools.studio.scene import Point, lamp
from tools.studio.shapes import around, cone, curve, cylinder, lathe, ring, tube


def _light(where: Point, reach: float) -> None:
    if reach:
        lamp("#ffac58", where, reach)


def lantern(colour: str = "#ffc860", lit: float = 0) -> None:
    cylinder(IRON, (0, 0, 0), 0.07, 0.025, 6)
    lathe(glowing(colour), (0, 0, 0.02), [(0.055, 0), (0.075, 0.14)], 6)
    for x, y, _ in around(6, 0.058):
        beam((x, y, 0.02), (1.33 * x, 1.33 * y, 0.16), 0.007, IRON)
    cone(IRON, (0, 0, 0.16), 0.1, 0.07, 6)
    ring(IRON, (0, 0, 0.25), 0.025, 0.007, (90, 0, 0))
    _light((0, -0.15, 0.08), lit)


def lamp_post(lit: float = 0) -> None:
    lathe(IRON, (0, 0, 0), [(0.09, 0), (0.06, 0.08), (0.03, 0.2), (0.024, 1.15)], 8)
    tube(IRON, curve((0, 0, 1.1), (0, 0, 1.4), (0.26, 0, 1.4), (0.26, 0, 1.2)), 0.018)
    put(lambda: lantern(lit=lit), 0.26, 0, 0.88, size=1.2)


def torch(share: float = 0, height: float = 0.7, lit: float = 0) -> None:
    cylinder(WOOD, (0, 0, 0), 0.02, height)
    lathe(IRON, (0, 0, height - 0.08), [(0.02, 0), (0.055, 0.1)], 8)
    put(lambda: fire(share), z=height, size=0.5)
    _light((0, -0.14, height + 0.15), lit)


def brazier(share: float = 0, lit: float = 0) -> None:
    for x, y, _ in around(3, 0.17, 30):
        tube(IRON, curve((x, y, 0), (0, 0, 0.2), (0.7 * x, 0.7 * y, 0.4)), 0.018)
    put(lambda: bowl(BRONZE, 0.2, 0.11, glowing("#e84818")), z=0.35)
    put(lambda: fire(share), z=0.43, size=0.85)
    _light((0, -0.22, 0.7), lit)


def campfire(share: float = 0, lit: float = 0) -> None:
    cylinder("#383030", (0, 0, 0), 0.25, 0.01)
    strew(rock, [(x, y) for x, y, _ in around(10, 0.27)], 0.3)
    for x, y, _ in around(5, 0.2):
        beam((x, y, 0.03), (0, 0, 0.14), 0.035, DARK_WOOD)
    put(lambda: fire(share), z=0.05)
    _light((0, -0.22, 0.4), lit)
