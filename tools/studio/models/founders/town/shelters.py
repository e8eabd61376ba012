"""What stands behind each stall's goods. Each has its own outline, in the owner's colour."""

from collections.abc import Callable
from functools import partial

from tools.studio.kits.buildings import roofs, tents
from tools.studio.kits.buildings.fittings import awning, opening, window
from tools.studio.kits.nature import trees
from tools.studio.kits.placing import put
from tools.studio.paints import (
    DARK_WOOD,
    FIRE,
    MARBLE,
    PALE_WOOD,
    PLASTER,
    STONE,
    WHITE,
    WOOD,
    Colour,
    bricks,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import ball, block, box, cone, cylinder, lathe, tube


def _awning(own: Colour) -> None:
    block(planks(WOOD), (0, 0.08, 0), (0.74, 0.04, 0.7))
    with at(y=0.1, z=0.78):
        awning(0.86, 0.36, own, WHITE, 0.78)


def _mill(own: Colour) -> None:
    lathe(PLASTER, ORIGIN, [(0.25, 0), (0.19, 0.6)])
    cone(own, (0, 0, 0.6), 0.26, 0.32)
    for angle in (45, 135, 225, 315):
        with at(0, -0.27, 0.72, (-20, 0, 0)), at(turn=(0, angle, 0)):
            box(DARK_WOOD, (0, 0, 0.25), (0.03, 0.03, 0.5))
            box(own, (0.08, 0, 0.33), (0.16, 0.02, 0.34))
    ball(WHITE, (0, -0.3, 0.72), 0.05)


def _turret(own: Colour) -> None:
    cylinder(bricks(MARBLE), ORIGIN, 0.23, 0.62)
    put(partial(window, 0.13, 0.2, "arched"), y=-0.23, z=0.36)
    put(partial(roofs.onion, 0.26, own), z=0.62)


def _pavilion(own: Colour) -> None:
    put(partial(tents.pavilion, 0.45, 0.9, own, WHITE), y=-0.03, size=(0.88, 0.62, 1))


def _byre(own: Colour) -> None:
    block(planks(PALE_WOOD), ORIGIN, (0.7, 0.36, 0.42))
    put(partial(opening, 0.34, 0.5), y=-0.2)
    put(partial(roofs.barrel, 0.4, 0.72, own, PALE_WOOD), z=0.42, turn=90)


def _furnace(own: Colour) -> None:
    lathe(bricks("#786c68"), (-0.22, 0, 0), [(0.24, 0), (0.2, 0.45), (0.11, 0.7)], 8, 22.5)
    put(partial(roofs.chimney, 0.36), -0.22, 0, 0.66)
    put(partial(opening, 0.17, 0.24, inside=FIRE), -0.22, -0.21, 0.24)
    block(planks(WOOD), (0.16, 0.04, 0), (0.44, 0.3, 0.48))
    box(own, (0.18, 0, 0.6), (0.54, 0.44, 0.06), (14, 20, 0))


def _hoist(own: Colour) -> None:
    block(own, (-0.28, 0, 0), (0.13, 0.13, 1))
    box(own, (0.02, 0, 0.98), (0.82, 0.12, 0.11), (0, -12, 0))
    tube(WOOD, [(-0.28, -0.03, 0.55), (0.08, -0.03, 0.98)], 0.035)
    tube(DARK_WOOD, [(0.28, -0.04, 1), (0.28, -0.04, 0.7)], 0.016)
    box(STONE, (0.28, -0.04, 0.6), (0.24, 0.2, 0.2), 20)


def _woodshed(own: Colour) -> None:
    put(trees.pine, 0.24, 0.08, size=(0.5, 0.5, 0.66))
    with at(-0.08, -0.1, 0.3, 90):
        roofs.gable(0.36, 0.58, 0.5, own, WOOD, eaves=0.06)


SHELTERS: dict[str, Callable[[Colour], None]] = {
    "crops": _mill,
    "knowledge": _turret,
    "gems": _pavilion,
    "livestock": _byre,
    "metal": _furnace,
    "stone": _hoist,
    "population": _awning,
    "wood": _woodshed,
    "any_stall": _awning,
}
