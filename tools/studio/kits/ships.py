"""Boats and ships. Each heads east and floats on z = 0; `turn=180` sends it west.

They are toys, about 2.4 long: a crew stands at `size=0.35`, on the deck at `DECK`. Any colour may
be `seat()`. `share` rows the oars and stirs the sails, and loops.
"""

import math
from typing import NamedTuple

from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, town, war
from tools.studio.kits.props.parts import ROPE, SIDES, beam, disc
from tools.studio.paints import (
    BLACK,
    BLUE,
    BRONZE,
    DARK_WOOD,
    GOLD,
    PALE_WOOD,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    Paint,
    plain,
    planks,
)
from tools.studio.scene import Point, at
from tools.studio.shapes import (
    ball,
    block,
    box,
    cone,
    curve,
    cylinder,
    loft,
    plate,
    ring,
    spread,
    surface,
    tube,
)

DECK = 0.22
CANVAS = plain("#faf0d8")
_TIMBER = planks("#9c6438", 0.06, False)


class Hull(NamedTuple):
    length: float = 2.2
    width: float = 0.6
    height: float = 0.3
    #: How much higher its ends are.
    sheer: float = 0.16

    def point(self, along: float, up: float, side: float = -1) -> Point:
        """On its skin: `along` is from -1 at the stern to 1, and `up` from the keel to 1."""
        half = self.width / 2 * (1.02 - abs(along) ** 2.6) * (1 - (1 - up) ** 2 * 0.55)
        top = self.height + self.sheer * abs(along) ** 3
        return along * self.length / 2 * (0.84 + 0.16 * up), side * half, top * up - 0.02 * (1 - up)


def hull(
    form: Hull, colour: Colour = _TIMBER, band: Colour = RED, rail: Colour = PALE_WOOD
) -> None:
    stations = spread(17, 2)
    for paint, ups in ((colour, (0, 0.22, 0.45, 0.68)), (band, (0.68, 1))):
        for side in SIDES:
            rings = [[form.point(n, up, side) for up in ups] for n in stations]
            inner = [[(x, 0.9 * y, z) for x, y, z in reversed(each)] for each in rings]
            loft(paint, [a + b for a, b in zip(rings, inner, strict=True)], True)
    for side in SIDES:
        tube(rail, [form.point(n, 1, side) for n in stations], 0.022, 6)
        tube(rail, [form.point(n, 0.68, side) for n in stations], 0.011, 4)
        tube(DARK_WOOD, [form.point(side, up, 0) for up in (0, 0.5, 1.04)], 0.025, 6)
    deck = [[form.point(n, 0.72, 0.92 * side) for side in SIDES] for n in stations]
    surface(planks("#d0a468", 0.07, False), lambda u, v: deck[round(16 * v)][round(u)], (1, 16))


def sail(
    width: float = 1.1,
    drop: float = 0.8,
    colour: Colour = CANVAS,
    stripe: Colour = "",
    share: float = 0,
) -> None:
    """A square sail that hangs from a yard at the origin, and bellies to the south."""
    belly = drop * (0.3 + 0.03 * math.sin(math.tau * share))

    def place(u: float, v: float) -> Point:
        full = math.sin(math.pi * u)
        out = belly * math.sin(2.4 * v) * (0.45 + 0.55 * full)
        return (
            width * (u - 0.5) * (1 + 0.06 * math.sin(3 * v)),
            -0.03 - out,
            -drop * v * (1 - 0.12 * full),
        )

    for n in range(7):

        def cloth(u: float, v: float, n: int = n) -> Point:
            return place((n + u) / 7, v)

        surface(stripe if stripe and n % 2 else colour, cloth, (2, 8))
    tube(WOOD, [(x, -0.03, 0) for x in spread(3, 1.14 * width)], [0.014, 0.026, 0.014])
    for edge in (0, 1):
        beam(place(edge, 1), (0.36 * width * (edge - 0.5), 0.16, -drop - 0.28), 0.006, ROPE)


def mast(
    form: Hull, height: float, colour: Colour, stripe: Colour, share: float, width: float = 1.1
) -> None:
    """With its stays and pennant. The yard is braced round, to show the sail to the south."""
    cylinder(WOOD, (0, 0, 0.05), 0.028, height + 0.15)
    put(lambda: sail(width, height - 0.52, colour, stripe, share), z=height, turn=42)
    beam((0, 0, height + 0.06), form.point(-0.92, 1, 0), 0.006, ROPE)
    put(lambda: town.pennant(stripe or colour, share, 0.32, 0.11), z=height + 0.2)


def oars(form: Hull, count: int, share: float = 0, up: float = 0.8, reach: float = 0.42) -> None:
    sweep, lift = math.cos(math.tau * share), math.sin(math.tau * share)
    for side in SIDES:
        for along in spread(count, 1.1):
            x, y, z = form.point(along, up, side)
            tip = x + 0.3 * reach * sweep, y + side * reach, 0.02 - 0.05 * min(lift, 0.4)
            tube(
                plain("#e8c488"),
                [(x, y, z), *curve((x, y, z), tip, steps=4)[1:]],
                [0.011, 0.011, 0.011, 0.026, 0.024],
                5,
            )


def _eyes(form: Hull) -> None:
    for side in SIDES:
        with at(*form.point(0.8, 0.72, side), turn=-20 * side):
            ball(WHITE, (0, 0.014 * side, 0), (0.095, 0.02, 0.055))
            ball(BLACK, (0.015, 0.024 * side, 0), (0.036, 0.018, 0.04))


def _tail(form: Hull, colour: Colour, end: float = -1, height: float = 0.42) -> Point:
    """A post that curls inboard. Gives its tip."""
    x, _, z = form.point(end, 0.9, 0)
    path = curve(
        (x - 0.03 * end, 0, z - 0.1),
        (x + 0.22 * end, 0, z + 0.5 * height),
        (x + 0.06 * end, 0, z + 1.15 * height),
        (x - 0.12 * end, 0, z + 0.85 * height),
    )
    tube(colour, path, [0.055, 0.042, 0.026])
    return path[-1]


def _rudder(form: Hull) -> None:
    for side in SIDES:
        x, y, z = form.point(-0.74, 1, 1.2 * side)
        tube(
            PALE_WOOD,
            curve((x + 0.08, y, z + 0.14), (x - 0.25, 1.3 * y, 0), steps=3),
            [0.012, 0.014, 0.04, 0.045],
            5,
        )


def rowing_boat(band: Colour = BLUE, share: float = 0) -> None:
    """1.1 long."""
    form = Hull(1.1, 0.46, 0.17, 0.07)
    hull(form, band=band)
    for x in (-0.22, 0.1):
        block(WOOD, (x, 0, 0.135), (0.09, 0.39, 0.025))
    oars(form, 1, share, 1.15, 0.36)


def fishing_boat(colour: Colour = CANVAS, band: Colour = "#2c9c9c", share: float = 0) -> None:
    """1.5 long, with a lateen sail."""
    form = Hull(1.5, 0.54, 0.24, 0.12)
    hull(form, planks("#f0e4cc", 0.06, False), band)
    cylinder(WOOD, (0.1, 0, 0.1), 0.022, 0.95)
    belly = 0.16 + 0.02 * math.sin(math.tau * share)

    def place(u: float, v: float) -> Point:
        x, z = 0.7 - 1.1 * u, 0.48 + 0.95 * u
        return (
            x + (-0.5 - x) * v,
            -0.03 - belly * math.sin(math.pi * v) * math.sin(math.pi * u) ** 0.5,
            z + (0.4 - z) * v,
        )

    surface(colour, place)
    beam((0.75, -0.03, 0.44), (-0.45, -0.03, 1.47), 0.016)
    beam((-0.5, -0.03, 0.4), form.point(-0.9, 1, 0), 0.006, ROPE)
    put(lambda: goods.basket("#90b8d0"), -0.25, -0.05, 0.18, size=0.55)
    for along in spread(4, 0.7):
        ball("#e87838", form.point(along, 0.72, -1.1), 0.036)


def _galley(colour: Colour, band: Colour, trim: Colour, share: float) -> Hull:
    form = Hull(2.3, 0.56)
    hull(form, colour, band, trim)
    x, _, z = _tail(form, trim, height=0.5)
    for lean in (10, 45, 80):
        cone(trim, (x - 0.04, 0, z + 0.01), 0.03, 0.2, 5, (0, lean, 0))
    tube(trim, curve((1.12, 0, 0.36), (1.24, 0, 0.5), (1.17, 0, 0.68)), [0.045, 0.028])
    ball(trim, (1.18, 0, 0.68), 0.048)
    plate(BRONZE, (0.9, 0, 0), [(0, -0.02), (0.46, 0), (0.46, 0.1), (0.2, 0.13), (0.1, 0.22)], 0.08)
    for z in (0.01, 0.055, 0.1):
        box(BRONZE, (1.31, 0, z), (0.18, 0.12, 0.022))
    _eyes(form)
    _rudder(form)
    oars(form, 9, share, 0.62)
    return form


def trireme(colour: Colour = CANVAS, stripe: Colour = RED, share: float = 0) -> None:
    form = _galley(planks("#70442c", 0.06, False), stripe or colour, GOLD, share)
    mast(form, 1.35, colour, stripe, share)
    for side in SIDES:
        for along in spread(7, 1.1):
            put(
                lambda: war.shield(WHITE),
                *form.point(along, 1.08, 1.08 * side),
                90 + 90 * side,
                0.36,
            )


def pirate_galley(colour: Colour = "#2c2830", share: float = 0) -> None:
    form = _galley(planks("#40343c", 0.06, False), "#8c2428", "#b8a890", share)
    mast(form, 1.4, colour, "", share, 1.15)
    with at(turn=42), at(0, -0.3, 0.97):
        put(war.skull, z=-0.06, size=(1.6, 0.5, 1.5))
        for side in SIDES:
            beam((-0.22 * side, 0.01, -0.04), (0.22 * side, 0, -0.22), 0.02, WHITE)


def merchantman(colour: Colour = CANVAS, stripe: Colour = YELLOW, share: float = 0) -> None:
    form = Hull(1.9, 0.84, 0.34, 0.2)
    hull(form, band=stripe or colour)
    mast(form, 1.45, colour, stripe, share, 1.15)
    x, _, z = _tail(form, WHITE)
    cone(GOLD, (x, 0, z), 0.03, 0.12, 6, (0, 120, 0))
    beam((0.8, 0, 0.42), (1.2, 0, 0.72), 0.022)
    block("#f0e2c4", (-0.52, 0, 0.24), (0.32, 0.36, 0.27))
    plate(RED, (-0.52, 0, 0.5), [(-0.23, 0), (0.23, 0), (0, 0.13)], 0.4, 90)
    block(DARK_WOOD, (-0.52, 0, 0.39), (0.09, 0.37, 0.08))
    for x, y, cargo in (
        (0.5, 0.0, goods.crate),
        (0.28, -0.2, goods.amphora),
        (0.1, -0.26, goods.amphora),
        (-0.18, -0.22, goods.barrel),
        (0.25, 0.2, goods.sack),
    ):
        put(cargo, x, y, 0.25, size=0.52)
    _rudder(form)


def reed_boat(colour: Colour = CANVAS, stripe: Colour = "#2c9c9c", share: float = 0) -> None:
    for y, z in ((0.0, 0.06), (-0.13, 0.09), (0.13, 0.09), (-0.21, 0.18), (0.21, 0.18)):
        path = [(n, y * (1 - n**4), z + (0.62 - z) * n**4) for n in spread(15, 2)]
        tube(Paint("#dcbc64", mottle=0.15), path, [0.03, 0.08, 0.09, 0.09, 0.08, 0.03])
        for x, v, w in path[3:-3:2]:
            ring(WOOD, (x, v, w), 0.083, 0.01, (0, 90, 0))
    for end in SIDES:
        tube(
            "#4c9c60",
            [(0.98 * end, 0, 0.58), (1.03 * end, 0, 0.7), (1.05 * end, 0, 0.8)],
            [0.045, 0.04, 0.11],
        )
    form = Hull(2, 0.55, 0.26, 0.3)
    mast(form, 1.2, colour, stripe, share, 1)
    _rudder(form)


def longship(colour: Colour = CANVAS, stripe: Colour = RED, share: float = 0) -> None:
    form = Hull(2.2, 0.62, 0.28, 0.24)
    hull(form, band=planks(WOOD, 0.05, False))
    mast(form, 1.3, colour, stripe, share, 1.2)
    oars(form, 6, share, 0.6)
    _tail(form, WOOD)
    tube(
        WOOD, curve((1.05, 0, 0.35), (1.28, 0, 0.6), (1.02, 0, 0.85), (1.2, 0, 0.97)), [0.065, 0.05]
    )
    box(WOOD, (1.27, 0, 0.98), (0.24, 0.11, 0.09), bevel=0.03)
    box(RED, (1.26, 0, 0.9), (0.17, 0.08, 0.03), (0, 25, 0))
    for side in SIDES:
        ball(YELLOW, (1.24, 0.05 * side, 1), 0.022)
        cone(GOLD, (1.18, 0.03 * side, 1), 0.025, 0.16, 5, (0, -45, 0))
        for n, along in enumerate(spread(8, 1.25)):
            where = form.point(along, 1, 1.1 * side)
            disc((stripe or colour, YELLOW)[n % 2], where, 0.078, 0.03)
            ball(BRONZE, where, 0.03, sides=7)


def _ribs(form: Hull, planked: float, colour: str) -> None:
    """Its strakes reach less far forward, the higher they lie; `planked` is the lowest's share."""
    tube(
        colour,
        [
            form.point(-1, 1.3, 0),
            *(form.point(n, 0, 0) for n in spread(7, 1.9)),
            form.point(1, 1.3, 0),
        ],
        0.04,
        5,
    )
    for side in SIDES:
        for along in spread(11, 1.7):
            tube(
                colour,
                [form.point(along, 0, 0), *(form.point(along, n / 3, side) for n in range(4))],
                0.022,
                5,
            )
        for n in range(5):
            reach = planked * (2 - 0.33 * n)
            rings = [
                [
                    form.point(k + reach / 2 - 1, (n + up) / 5.2, out * side)
                    for up, out in ((0, 1.06), (0.92, 1.06), (0.92, 1.14), (0, 1.14))
                ]
                for k in spread(9, reach)
            ]
            loft(colour, rings)


def wreck() -> None:
    with at(z=-0.04, turn=(16, 7, 0)):
        _ribs(Hull(2, 0.75, 0.5, 0.2), 0.75, "#6c5844")
        with at(-0.2, turn=(-22, 12, 0)):
            cylinder(DARK_WOOD, (0, 0, 0), 0.035, 1.2)
            beam((-0.4, -0.04, 1.05), (0.42, -0.04, 0.95), 0.02, DARK_WOOD)
            rags = [
                (x, -0.18 - 0.13 * (n * 5 % 4) - 0.12 * x) for n, x in enumerate(spread(9, 0.7))
            ]
            plate("#d0c4a4", (0, -0.05, 1), [*rags, (0.35, -0.04), (-0.35, 0.04)], 0.01)
    put(goods.barrel, 0.6, -0.5, 0.05, (0, 75, 20), 0.55)


def hull_on_stocks(planked: float = 0.9) -> None:
    form = Hull(2, 0.75, 0.48, 0.18)
    put(lambda: _ribs(form, planked, "#d0a060"), z=0.2)
    for along in spread(4, 1.2):
        block(DARK_WOOD, (along, 0, 0), (0.12, 0.7, 0.15))
        for side in SIDES:
            x, y, z = form.point(along, 0.5, 1.1 * side)
            beam((x, y + 0.26 * side, 0), (x, y, z + 0.2), 0.022)
