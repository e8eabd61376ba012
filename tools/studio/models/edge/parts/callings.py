"""What tells a contact's calling where no tool in the hand can. The head is a ball of radius 1."""

from functools import partial

from tools.studio.kits.placing import put
from tools.studio.kits.props import home, learning, war
from tools.studio.paints import DARK_WOOD, GOLD, IRON, RED, STEEL, WHITE, WOOD, bricks, plain
from tools.studio.scene import ORIGIN, Model, at
from tools.studio.shapes import around, ball, box, cone, cylinder, dome, ring, spread, tube


def _barrier() -> None:
    with at(-0.3, -1.7, -1.8, (0, -10, 0)):
        for n, x in enumerate(spread(7, 4.2)):
            box(plain(WHITE if n % 2 else RED), (x, 0, 0), (0.7, 0.3, 0.6), bevel=0)


def _battlements() -> None:
    stone = bricks("#c8c4c0", 0.5)
    box(stone, (-0.3, -1.4, -2.6), (5, 0.5, 1.2))
    for x in spread(3, 3):
        box(stone, (x - 0.15, -1.4, -1.7), (0.9, 0.5, 0.7), bevel=0.05)
    with at(-0.3, -1, -0.05, (0, -80, 22)):
        for n in range(3):
            cylinder(DARK_WOOD if n == 1 else GOLD, (0, 0, 0.55 * n), 0.22 + 0.1 * n, 0.55)


def _portcullis() -> None:
    for x in spread(6, 4.5):
        box(IRON, (x - 0.6, 2, 0), (0.24, 0.2, 8))
    for z in spread(6, 4.5):
        box(IRON, (-0.6, 1.9, z), (7, 0.2, 0.24))


def _pitchfork() -> None:
    with at(-1.4, -1.2, 0.1):
        tube(WOOD, [(0, 0, -3), ORIGIN], 0.12)
        box(STEEL, ORIGIN, (1.1, 0.2, 0.24))
        for x in spread(3, 0.9):
            tube(STEEL, [(x, 0, 0), (x, 0, 1), (x, 0, 1.5)], (0.12, 0.11, 0.02))


def _blackboard() -> None:
    with at(-0.75, -1.6, -1.6, (-8, -6, 0)):
        box(WOOD, ORIGIN, (2.5, 0.1, 1.5))
        box(plain("#1c4030"), (0, -0.03, 0), (2.2, 0.1, 1.2))
        ring(WHITE, (0.5, -0.1, 0), 0.34, 0.06, (90, 0, 0))
        corners = [(x - 0.5, -0.1, z - 0.1) for x, z, _ in around(3, 0.48, 90)]
        for n in range(3):
            tube(WHITE, [corners[n - 1], corners[n]], 0.06)


def _capitol() -> None:
    with at(-1.05, -1.6, -2.3):
        box(WHITE, ORIGIN, (1.9, 0.9, 0.2))
        box("#605878", (0, 0.1, 0.45), (1.5, 0.5, 0.8))
        for x in spread(4, 1.5):
            cylinder(WHITE, (x, -0.3, 0), 0.13, 0.85)
        box(WHITE, (0, 0, 0.9), (1.9, 0.9, 0.22))
        dome(GOLD, (0, 0, 1), (0.65, 0.45, 0.75))
        cone(GOLD, (0, 0, 1.7), 0.1, 0.45)


def _campaign() -> None:
    put(learning.chart, -0.4, -1.7, -1.8, (62, 0, 0), 5)
    for x, colour in ((-1.3, RED), (0.6, "#2c58c8")):
        tube(DARK_WOOD, [(x, -2, -1.8), (x, -2, -0.8)], 0.05)
        box(colour, (x + 0.28, -2, -1), (0.56, 0.05, 0.4))


def _bundle() -> None:
    tube(DARK_WOOD, [(-1.3, -1.5, -2.6), (-1.55, -0.2, 1.4)], 0.1)
    ball(plain(RED), (-1.55, 0, 0.4), (0.68, 0.6, 0.62))
    ball(plain(RED), (-1.5, 0, 1.1), 0.22)
    for x, z, _ in around(5, 0.38):
        ball(WHITE, (x - 1.5, -0.47, z + 0.4), (0.11, 0.06, 0.11))


CALLINGS: dict[str, Model] = {
    "tollkeeper": _barrier,
    "tower_lookout": _battlements,
    "gate_sergeant": _portcullis,
    "militia_reeve": _pitchfork,
    "academy_trustee": _blackboard,
    "city_councillor": _capitol,
    "war_council_member": _campaign,
    "journeyman": _bundle,
    "muster_master": partial(put, home.drum, -0.1, -1.7, -2.6, (22, 0, 0), 4.6),
    "drillmaster": partial(put, war.target, -1.2, -1.7, -3.2, size=3.2),
}
