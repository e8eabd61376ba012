"""The four fleets, each with a rig of its own, and the warship of the naval conflict."""

import math
from collections.abc import Callable
from functools import partial

from tools.studio.cameras import Board
from tools.studio.kits import ships
from tools.studio.kits.nature import air, water
from tools.studio.kits.people import Person, folk
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods
from tools.studio.kits.ships import DECK, Hull
from tools.studio.lights import SEA
from tools.studio.paints import BRONZE, GOLD, WHITE, WOOD, Colour, Paint, plain, planks, seat
from tools.studio.scene import Point, at
from tools.studio.shapes import ball, cone, curve, cylinder, plate, spread, surface, tube
from tools.studio.sheets import Sheet, looped, once

_Ship = Callable[[float], object]
_MARINE = Person(garment="cuirass", hat="corinthian", metal=BRONZE, hose=None, right="spear")


def _cloth(colour: str) -> Paint:
    return Paint(colour, glow=0.3, mottle=0)


def _trireme(colour: Colour, share: float) -> None:
    """One square sail, and a ram."""
    ships.trireme(colour, colour, share)


def _trader(share: float) -> None:
    """A deep hull under a tall gable of sail."""
    yellow, form = _cloth("#ffc020"), Hull(1.9, 0.9, 0.46, 0.2)
    ships.hull(form, band=yellow)
    cylinder(WOOD, (0, 0, 0.1), 0.03, 1.65)
    with at(turn=24):
        put(partial(ships.sail, 1.35, 0.55, yellow, "", share), z=1.2)
        plate(yellow, (0, -0.04, 1.24), [(-0.66, 0), (0.66, 0), (0, 0.5)], 0.02)
    tube(WHITE, curve((-0.9, 0, 0.5), (-1.25, 0, 0.9), (-1.1, 0, 1.15), (-0.9, 0, 0.98)), 0.06)
    cone(GOLD, (-0.9, 0, 0.98), 0.04, 0.16, 6, (0, 120, 0))
    for x in spread(4, 1):
        put(goods.amphora, x, -0.24, 0.34, size=0.62)


def _barge(share: float) -> None:
    """Two masts over a white hull."""
    blue, form = _cloth("#2450e0"), Hull(2.4, 0.6, 0.3, 0.24)
    ships.hull(form, planks("#f8f0dc", 0.06, False), blue, GOLD)
    ships.oars(form, 6, share, 0.6)
    for x, height in ((-0.52, 1.5), (0.52, 1.25)):
        cylinder(WOOD, (x, 0, 0.1), 0.026, height + 0.03)
        put(partial(ships.sail, 0.78, height - 0.55, blue, "", share), x, 0, height, 24)
        ball(GOLD, (x, 0, height + 0.15), 0.06)
        ball(WHITE, (x + 0.1, -0.3, 0.64 * height + 0.08), (0.13, 0.03, 0.13), 24)
    for end in (-1, 1):
        tube(GOLD, curve((1.15 * end, 0, 0.4), (1.35 * end, 0, 0.7), (1.15 * end, 0, 0.85)), 0.05)


def _scout(share: float) -> None:
    """One great lateen sail."""
    green, form = _cloth("#28c050"), Hull(2.1, 0.55, 0.26, 0.2)
    ships.hull(form, band=green)
    ships.oars(form, 3, share, 0.7)
    cylinder(WOOD, (0.1, 0, 0.1), 0.026, 1.1)
    belly = 0.2 + 0.04 * math.sin(math.tau * share)

    def place(start: float, end: float, u: float, v: float) -> Point:
        v = start + (end - start) * v
        x, z = 1.05 - 1.65 * u, 0.5 + 1.25 * u
        out = belly * math.sin(math.pi * v) * math.sin(math.pi * u) ** 0.5
        return x + (-0.8 - x) * v, -0.04 - out, z + (0.48 - z) * v

    for paint, start, end in ((green, 0, 0.3), (plain(WHITE), 0.3, 0.42), (green, 0.42, 1)):
        surface(paint, partial(place, start, end), (8, 4))
    tube(WOOD, [(1.15, -0.04, 0.42), (-0.66, -0.04, 1.8)], 0.024)


def _afloat(ship: _Ship, share: float) -> None:
    swell = math.sin(math.tau * share)
    put(partial(ship, share), z=0.015 * swell, turn=(0, 1.6 * math.cos(math.tau * share), -14))
    with at(turn=-14):
        for n, x in enumerate(spread(7, 2.3)):
            froth = 0.06 + 0.025 * math.sin(math.tau * share + 2 * n)
            ball(
                water.FOAM, (x, -0.3 + 0.18 * x * x, 0), (3.2 * froth, froth, 0.5 * froth), sides=7
            )


def _warship(share: float) -> None:
    ships.trireme(WHITE, seat(), share)
    for x in (-0.7, 0.55, 0.8):
        put(partial(folk, _MARINE._replace(cloth=seat(), trim=seat())), x, 0, DECK, 50, 0.42)


def _sinking(share: float) -> None:
    """Afire, it heels and goes down, and leaves its wreck."""
    if share < 0.7:
        put(partial(_warship, 0), z=-0.05 * share, turn=(22 * share, -26 * share, -14))
    else:
        put(ships.wreck, z=0.02, turn=-14, size=(1.1, 1, 1.75 - share))
    for n, x in enumerate((-0.55, 0.1, 0.6)):
        size = (1.1 + 0.5 * (n % 2)) * (0.5 + math.sin(2.4 * share))
        put(partial(air.fire, 2 * share + n / 3), x, -0.35, 0.15, size=size)
    put(partial(air.smoke, share % 1, "#585058", 0.6 + share), 0, 0.2, 0.6)
    put(partial(water.foam, share, 0.5), size=(2.3, 1.1, 0.7))


_FLEETS: dict[str, _Ship] = {
    "red": partial(_trireme, _cloth("#ff3c28")),
    "yellow": _trader,
    "blue": _barge,
    "green": _scout,
    "any": partial(_trireme, _cloth("#e8ecf0")),
}

SHEETS = [
    *(
        Sheet(name, {"sail": looped(partial(_afloat, ship), 8, 5)}, Board(0.3, 44), SEA)
        for name, ship in _FLEETS.items()
    ),
    Sheet(
        "warship",
        {"sail": looped(partial(_afloat, _warship), 6), "sink": once(_sinking, 8)},
        Board(0.3, 64),
        SEA,
        78,
    ),
]
