"""The market's spires, and plain stone for a faction of a player's own."""

from functools import partial

from tools.studio.kits.buildings import forts, timber
from tools.studio.kits.nature import air
from tools.studio.kits.placing import put
from tools.studio.kits.props import war
from tools.studio.models.cloudspire.architecture.parts import Style, banner, flag, kick, muzzle
from tools.studio.paints import (
    BLACK,
    BRONZE,
    CLAY,
    IRON,
    LEATHER,
    SANDSTONE,
    STEEL,
    STONE,
    WOOD,
    bricks,
    gloss,
    glowing,
    planks,
    seat,
)
from tools.studio.scene import ORIGIN, Point, at
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    curve,
    cylinder,
    dome,
    lathe,
    plate,
    ring,
    tube,
)

_MUD = gloss("#6c4828", 0.15)


def keep(level: int) -> None:
    put(partial(forts.round_tower, 0.38, 1.3 + 0.25 * level, roof=seat()), y=0.15)
    put(partial(forts.wall, 1, 0.5), y=-0.42)
    for side in (-1, 1):
        put(partial(forts.round_tower, 0.19, 0.7 + 0.15 * level, roof=seat()), 0.56 * side, -0.38)


def lodging() -> None:
    put(timber.cottage, size=0.5)


def post() -> None:
    forts.round_tower(0.17, 0.85, roof=seat())


def lintel() -> None:
    block(bricks(STONE), (0, 0, 0.7), (0.9, 0.22, 0.22))
    put(partial(forts.merlons, 0.76), 0, -0.08, 0.92)


def structure(level: int) -> None:
    put(partial(timber.house, storeys=level, roof=seat()), size=0.62)


def _barrel(paint: str, shot: float, radius: float, length: float) -> None:
    with at(z=-0.12 * kick(shot)):
        lathe(IRON, ORIGIN, [(0.8 * radius, -0.1), (radius, 0), (radius, length)], 12)
        ring(BRONZE, (0, 0, length), radius, 0.035)
        cylinder(BLACK, (0, 0, length), 0.8 * radius, 0.01)
        muzzle((0, 0, length + 0.14), shot, paint)


def any_spire(shot: float) -> None:
    forts.round_tower(0.34, 1.05)
    banner(0, -0.38, 0.85, 0.32, 0.55)
    put(partial(_barrel, "#ffc040", shot, 0.11, 0.46), -0.1, 0, 1.25, (0, 62, 0))


def babel(shot: float) -> None:
    for n in range(5):
        radius, z = 0.52 - 0.085 * n, 0.31 * n
        cylinder(bricks(SANDSTONE), (0, 0, z), radius, 0.31, 16)
        ring(CLAY, (0, 0, z + 0.3), radius, 0.025, (0, 5, 0))
        for x, y, angle in around(11 - n, radius, 15 * n):
            box("#48301c", (x, y, z + 0.14), (0.02, 0.08, 0.16), angle, 0)
    banner(0, -0.56, 0.5, 0.28, 0.44)
    flag(0, 0, 1.55)
    muzzle((0, -0.1, 1.65), shot)


def _saw(where: Point, radius: float, spin: float) -> None:
    teeth = [
        (x * (1 - 0.24 * (n % 2)), z * (1 - 0.24 * (n % 2)))
        for n, (x, z, _) in enumerate(around(24, radius, 60 * spin))
    ]
    plate(STEEL, where, teeth, 0.03, (-24, 0, 0))
    ball(seat(), where, 0.25 * radius)


def bladewall(shot: float) -> None:
    _saw((0, 0.08, 0.9), 0.52, shot)
    for side in (-1, 1):
        _saw((0.38 * side, -0.08, 0.66), 0.28, -shot)
    block(bricks("#787480"), ORIGIN, (1.04, 0.42, 0.55))
    for x in (-0.38, 0.38):
        put(war.sword, x, -0.25, 0.05)
    banner(0, -0.25, 0.54, 0.36, 0.48)
    muzzle((0, -0.1, 1.35), shot, "#ffffff")


def brick_and_mortars(shot: float) -> None:
    block(bricks("#b8543c"), ORIGIN, (0.82, 0.66, 0.62))
    put(partial(forts.battlements, 0.74, 0.58, "#b8543c"), z=0.62)
    banner(0, -0.42, 0.55, 0.32, 0.46)
    for side in (-1, 1):
        put(partial(_barrel, "#ffc040", shot, 0.17, 0.52), 0.16 * side, 0, 0.72, (10, 24 * side, 0))


def plaguebringer(shot: float) -> None:
    lathe(bricks("#565c50"), ORIGIN, [(0.44, 0), (0.3, 0.65)], 8)
    banner(0, -0.42, 0.56, 0.3, 0.46)
    flask = [(0.2, 0), (0.4, 0.18), (0.4, 0.38), (0.13, 0.62), (0.13, 0.8)]
    lathe(glowing("#78d028", 0.3), (0, 0, 0.65), flask, size=1 + 0.08 * kick(shot))
    ring(IRON, (0, 0, 1.45), 0.14, 0.04)
    put(war.skull, 0, -0.38, 0.85, (-20, 0, 0), 1.4)
    put(partial(air.smoke, shot, "#b8e868", 0.5), z=1.45)
    muzzle((0, 0, 1.6), shot, "#b8ff50")


def slingshot(shot: float) -> None:
    put(partial(forts.stockade, 0.4, 0.36, gate=10))
    tube(WOOD, [ORIGIN, (0, 0, 0.8)], 0.12)
    pouch = -0.05, -0.42 + 0.6 * kick(shot), 1.1 + 0.35 * kick(shot)
    for side in (-1, 1):
        tip = 0.42 * side, 0, 1.55
        tube(WOOD, curve((0, 0, 0.7), (0.45 * side, 0, 0.95), tip), [0.11, 0.07])
        ring(seat(), (tip[0], 0, 1.42), 0.08, 0.04)
        tube(LEATHER, [(tip[0], 0, 1.42), pouch], 0.03, 5)
    ball("#c8c4c0" if kick(shot) <= 0 else LEATHER, pouch, 0.13, sides=7, jitter=0.01)
    banner(0, -0.48, 0.42, 0.3, 0.38)
    muzzle((0, 0.1, 1.5), shot)


def bunker(shot: float) -> None:
    cylinder(bricks("#8c9088", 0.26), ORIGIN, 0.52, 0.32, 12)
    cylinder(BLACK, ORIGIN, 0.46, 0.46, 12)
    dome(IRON, (0, 0, 0.46), (0.52, 0.52, 0.36))
    ring(seat(), (0, 0, 0.48), 0.51, 0.045)
    for x, y, angle in around(6, 0.56, 200, 140):
        ball("#d0b880", (x, y, 0.07), (0.09, 0.13, 0.08), angle, 8)
    flag(0, 0, 0.8, 1.5)
    muzzle((0.2, -0.5, 0.4), shot)


def mud_slinger(shot: float) -> None:
    cylinder(planks("#e0c088"), ORIGIN, 0.46, 0.42)
    ring(STEEL, (0, 0, 0.38), 0.46, 0.03)
    for x, y, angle in around(7, 0.45, 10):
        ball(_MUD, (x, y, 0.33), (0.06, 0.11, 0.17), angle)
    cylinder(_MUD, ORIGIN, 0.41, 0.43)
    banner(0, -0.5, 0.42, 0.3, 0.38)
    with at(0.12, 0.05, 0.4, (0, -28 + 50 * kick(shot), 0)):
        tube(STEEL, [ORIGIN, (0, 0, 0.9)], 0.055)
        ball(seat(), (0, 0.05, 1), (0.25, 0.1, 0.27))
        ball(_MUD, (0, -0.04, 1.02), (0.18, 0.1, 0.19))
    with at(0.27, 0.1, 1.55, (-40, 0, 0)):
        ball(_MUD, ORIGIN, (0.17, 0.08, 0.17))
        for n, (x, z, _) in enumerate(around(7, 0.24)):
            far = 1 + 0.35 * (n % 2)
            tube(_MUD, [ORIGIN, (far * x, 0, far * z)], (0.06, 0.03))
            ball(_MUD, (far * x, 0, far * z), 0.055)
    muzzle((0.3, 0, 1.5), shot, "#a87840")


STYLE = Style(keep, lodging, post, lintel, STONE, {"structure": structure})
SPIRES = (
    *(any_spire, babel, bladewall, brick_and_mortars),
    *(plaguebringer, slingshot, bunker, mud_slinger),
)
