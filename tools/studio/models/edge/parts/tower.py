"""The tower and its trays. A tray, with its gap, is one unit wide."""

from functools import partial

from tools.studio.kits.buildings import fittings, forts, gothic, roofs
from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.parts import IVORY, horn, skull, spike
from tools.studio.kits.nature.air import fire
from tools.studio.kits.placing import put
from tools.studio.models.edge.parts.horrors import VENOM
from tools.studio.paints import BRONZE, IRON, bricks, glowing, plain
from tools.studio.scene import at, lamp, mark
from tools.studio.shapes import arch, ball, block, box, lathe, plate, spread

_STONE, _TRIM, _ROOF = "#6c648c", "#988cb4", "#54348c"
_BASE, _HEAD = 1.15, 1.3
_WALL = bricks(_STONE, 0.2)


def tower(height: float) -> None:
    """Its marks are a cube's way: `mouth`, each `ledge` from the top, and `chute`."""
    neck = height - _HEAD
    _base()
    _shaft(neck)
    with at(z=neck):
        _head()
    for _ in both_sides():
        top = _BASE + 0.5 * (neck - _BASE)
        turret = partial(forts.round_tower, 0.23, top, _STONE, _ROOF, glowing(VENOM))
        put(turret, 1.02, 0.5)
        box(_WALL, (0.75, 0.5, top - 0.3), (0.6, 0.14, 0.16), (0, 35, 0))


def _base() -> None:
    block(_WALL, (0, 0.2, -0.3), (2.94, 0.5, _BASE + 0.3))
    for x in spread(2, 2):
        put(partial(forts.merlons, 0.9, _TRIM), x, 0, _BASE)
    for x in spread(3, 2):
        plate(_TRIM, (x, -0.05, -0.2), arch(0.92, 1.32, True), 0.08)
        plate(bricks("#30284c", 0.2), (x, -0.07, -0.2), arch(0.78, 1.2, True), 0.08)
        lamp("#90ff30", (x, -0.4, 0.15), 0.75)
    for x in spread(4, 2.84):
        put(partial(gothic.buttress, _BASE - 0.1, _STONE), x, -0.02)


def _shaft(neck: float) -> None:
    block(glowing("#38245c", 0.7), (0, 0.55, _BASE), (1.1, 0.2, neck - _BASE))
    for _ in both_sides():
        block(_WALL, (0.53, 0.35, _BASE), (0.26, 0.6, neck - _BASE))
        block(_TRIM, (0.41, 0.05, _BASE), (0.07, 0.08, neck - _BASE))
    count = round((neck - _BASE) / 0.42)
    for n in range(count):
        side, z = (-1) ** n, neck - 0.3 - (neck - _BASE - 0.2) * n / count
        box(BRONZE, (0.2 * side, 0.25, z), (0.46, 0.36, 0.045), (0, -22 * side, 0))
        lamp(VENOM, (-0.2 * side, 0.2, z), 0.42)
        mark(f"ledge{n}", (0.2 * side, 0.2, z + 0.12))
        put(partial(skull, glow=VENOM), -0.54 * side, 0.02, z, size=0.075)
    mark("chute", (0, 0, _BASE + 0.12))


def _head() -> None:
    profile = [(0.68, -0.05), (0.8, 0.1), (0.8, 0.82), (0.88, 0.88), (0.88, 0.96)]
    lathe(_WALL, (0, 0.4, 0), profile, 8, 22.5, (1, 0.62, 1))
    put(partial(forts.merlons, 1.2, _TRIM), 0, -0.04, 0.95)
    put(partial(fire, 0, "#60c828", "#e8ff90"), 0, 0.25, 0.9, size=(2.4, 1, 0.9))
    with at(y=-0.08):
        ball(plain("#140820"), (0, 0, 0.2), (0.42, 0.05, 0.23))
        mark("mouth", (0, 0, 0.2))
        for x in spread(6, 0.62):
            top = 0.43 - 0.9 * x * x
            spike(IVORY, (x, -0.05, top), (x, -0.07, top - 0.11 - 0.4 * abs(x)), 0.055)
        for _ in both_sides():
            eye = [(0.08, 0.55), (0.36, 0.5), (0.44, 0.72)]
            plate(glowing("#78e818", 1.6), (0, -0.06, 0), eye, 0.1)
            box(_TRIM, (0.26, -0.03, 0.71), (0.52, 0.14, 0.09), (0, -26, 0))
            horn(IVORY, 0.13, (0.65, 0.2, 0.65), (1.05, 0.15, 0.85), (0.78, 0.1, 1.28))
            put(partial(fittings.banner, 0.17, 0.5, _ROOF), 0.6, 0.08, 0.35, 40)


def tray() -> None:
    """The origin is at the foot of its front."""
    block(plain("#8880a0"), (0, 0.42, 0), (0.9, 0.8, 0.06))
    block(plain(_STONE), (0, 0.8, 0), (0.94, 0.07, 0.2))
    block(plain("#342c4c"), (0, 0.03, 0), (0.94, 0.06, 0.22))
    block(BRONZE, (0, 0.03, 0.22), (0.94, 0.06, 0.02))
    for _ in both_sides():
        block(_TRIM, (0.455, 0.42, 0), (0.05, 0.8, 0.22))
        for y in (0.03, 0.8):
            block(IRON, (0.45, y, 0), (0.08, 0.08, 0.25))
            put(partial(roofs.finial, BRONZE), 0.45, y, 0.24, size=0.6)
