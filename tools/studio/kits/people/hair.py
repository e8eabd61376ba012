"""Hair and beards, in the head's frame."""

import math
from functools import cache

import numpy as np

from tools.studio.kits.people.faces import on_skull
from tools.studio.kits.people.forms import Line, cap, grid, limb
from tools.studio.kits.people.looks import Jaw, Person
from tools.studio.paints import BLUE, GOLD, Colour, Paint, blend
from tools.studio.scene import Floats, Point, at
from tools.studio.shapes import around, ball, curve, lathe, ring, spread, tube

_SIDES: Line = (
    (68, 0.25),
    (72, -0.2),
    (80, -0.2),
    (85, 0.15),
    (105, 0.1),
    (120, -0.45),
    (180, -0.7),
)
_SHORT: Line = ((0, 0.66), (45, 0.62), *_SIDES)
_PARTED: Line = ((0, 0.85), (20, 0.66), (50, 0.38), (68, 0))
_DRAWN: Line = (*_PARTED, (85, 0.1), (105, 0), (120, -0.5), (180, -0.7))
_FRINGE: Line = ((0, 0.47), (52, 0.43))


def hair(who: Person, hatted: bool) -> None:
    """Under a hat, what would stand up through it is left out."""
    paint, style = _paint(who), who.hair
    match style:
        case "short" | "swept" | "curly" | "spiky" | "afro":
            cap(paint, _SHORT, 1.08, locks=0.035)
        case "topknot" | "bun" | "ponytail" | "braids":
            cap(paint, _DRAWN, 1.1, locks=0.025)
        case "bowl":
            cap(paint, (*_FRINGE, (80, 0.1), (180, -0.4)), 1.13, tuck=0, locks=0.035)
        case "bob":
            cap(paint, (*_FRINGE, (65, -0.75), (180, -0.85)), 1.13, 0.35, 0.45, 0.035)
        case "egyptian":
            cap(paint, (*_FRINGE, (60, -1.05), (180, -1.1)), 1.12, 0.14, 0, 0.035)
            for x, y, _ in around(15, 1.24, -28, 236):
                ball(GOLD, (x, y, -1.1), 0.12, sides=8)
        case "long" | "wavy" | "wild":
            cap(paint, (*_PARTED, (78, -1.1), (180, -1.6)), 1.12, 0.2, 0.17, 0.05)
        case "balding":
            for x, y, _ in around(9, 0.9, 0, 180):
                ball(paint, (x, y + 0.1, 0.18 - 0.3 * y), (0.27, 0.29, 0.33), sides=10)
    for side in (-1, 1):
        with at(size=(side, 1, 1)):
            _beside(who, paint)
    if style == "ponytail":
        path = curve((0, 0.9, 0.4), (0.3, 1.9, 0.8), (0.5, 1.3, -0.6), (0.7, 1.6, -1.2))
        tube(paint, path, (0.18, 0.36, 0.3, 0.03))
        ball(who.trim, (0.04, 1.1, 0.46), 0.25)
    if not hatted:
        _above(who, paint)


def beard(who: Person) -> None:
    paint, style, jaw = _paint(who), who.beard, who.jaw
    match style:
        case "stubble":
            turns = np.linspace(-1.5, 1.5, 21)
            top = -0.42 + 0.2 * (turns / 1.5) ** 4
            z = top + (-1.12 - top) * np.linspace(0, 1, 14)[:, None]
            grid(blend(who.skin, who.hair_colour, 0.35), on_skull(jaw, turns, z) * 1.008)
        case "goatee":
            for x in spread(3, 0.3):
                limb(paint, (x, -0.7, -0.86), (0.3 * x, -0.8, -1.27 + abs(x)), 0.15, 0.05)
        case "short":
            grid(paint, _beard(jaw, 1.22, 0.3))
        case "full":
            grid(paint, _beard(jaw, 1.6, 0.35))
        case "long":
            grid(paint, _beard(jaw, 2.4, 0.03))
        case "curled":
            grid(paint, points := _beard(jaw, 1.35, 0.35))
            for row in (2, 4, 6):
                for x, y, z in points[row, row // 2 :: 4].tolist():
                    ball(paint, (0.95 * x, 0.95 * y, z - 0.04), 0.16, sides=8)
        case "braided":
            grid(paint, _beard(jaw, 1.35, 0.4))
            for side in (-1, 1):
                _braid(paint, GOLD, (side * 0.3, -0.92, -1.2), (side * 0.34, -1.08, -1.85))
        case "square":
            grid(paint, _beard(jaw, 1.3, 0.5))
            for x in spread(5, 0.88):
                ribs = [(0.15 - 0.04 * (n % 2), -0.11 * n) for n in range(9)]
                lathe(paint, (x, -0.92 + x * x, -0.92), ribs, 9, (-10, 0, 0))
            ball(GOLD, (0, -0.95, -1.48), (0.64, 0.27, 0.06))
        case "chops":
            for side in (-1, 1):
                ball(paint, (side * 0.84, -0.42, -0.48), (0.22, 0.28, 0.42), (10, side * 18, 0))
        case "pharaoh":
            for n in range(5):
                size = 0.13 + 0.012 * n, 0.13, 0.09
                ball(GOLD if n % 2 else BLUE, (0, -0.66 - 0.05 * n, -1 - 0.11 * n), size)
    if style not in ("none", "stubble", "chops", "pharaoh"):
        tip = -0.32 if style == "moustache" else -0.62
        for side in (-1, 1):
            bend = (side * 0.3, -1.04, -0.42 if tip < -0.5 else -0.62)
            path = curve((side * 0.02, -1, -0.42), bend, (side * 0.52, -0.88, tip), steps=5)
            tube(paint, path, (0.05, 0.095, 0.07, 0.015))


def _paint(who: Person) -> Paint:
    return Paint(who.hair_colour, rough=0.55, mottle=0)


def _beside(who: Person, paint: Paint) -> None:
    match who.hair:
        case "braids":
            _braid(paint, who.trim, (0.95, -0.1, -0.5), (0.85, -0.72, -1.6))
        case "long":
            path = curve((0.8, -0.45, 0.4), (1.25, -0.45, -0.5), (0.8, -0.7, -1.6), steps=6)
            tube(paint, path, (0.14, 0.23, 0.2, 0.03))
        case "wavy":
            for n in range(5):
                ball(
                    paint, (1.03 + 0.12 * (n % 2), -0.25 - 0.05 * n, 0.2 - 0.36 * n), 0.3, sides=10
                )
        case "wild":
            for z in (0.6, 0.15, -0.3, -0.7):
                path = [(0.7, 0.1, z), (1.2, 0.1, z - 0.15), (1.65, 0.2, 1.3 * z - 0.1)]
                tube(paint, path, (0.4, 0.27, 0.02))


def _above(who: Person, paint: Paint) -> None:
    match who.hair:
        case "short":
            for x in spread(4, 1):
                path = [
                    (x * 0.6, -0.3, 0.92),
                    (x, -0.72 + x * x / 2, 0.78),
                    (x * 1.1 + 0.14, -0.9 + x * x * 0.7, 0.46),
                ]
                tube(paint, path, (0.18, 0.2, 0.02))
        case "swept":
            for n in range(3):
                y, z = -0.72 + 0.33 * n, 0.65 + 0.13 * n
                path = curve(
                    (-0.6, y + 0.1, z - 0.1), (0, y - 0.3, z + 0.5), (1, y + 0.1, 0.4 + 0.1 * n)
                )
                tube(paint, path, (0.14, 0.3, 0.24, 0.03))
        case "curly" | "afro":
            big = who.hair == "afro"
            with at(0, 0.12 * big, 0.14 * big, (-24, 0, 0), 1.18 if big else 1):
                for count, radius, z in ((13, 0.95, 0.32), (10, 0.72, 0.68), (5, 0.32, 0.93)):
                    for x, y, _ in around(count, radius, 40 * z):
                        ball(paint, (x, y, z), 0.33 if big else 0.26, sides=9)
        case "spiky" | "wild":
            for x, y, _ in [*around(7, 0.62, 12), (0, 0, 0)]:
                tube(
                    paint,
                    [(x, y, 0.65), (1.6 * x, 1.5 * y, 1.55 - 0.5 * math.hypot(x, y))],
                    (0.36, 0.02),
                )
        case "mohawk":
            for y, z, _ in around(7, 1, -10, 145):
                tube(paint, [(0, 0.9 * y, 0.9 * z), (0, 1.65 * y, 1.65 * z)], (0.28, 0.04))
        case "topknot":
            limb(paint, (0, 0.2, 1), (0, 0.25, 1.42), 0.16, 0.26)
            ring(who.trim, (0, 0.21, 1.16), 0.19, 0.06)
        case "bun":
            ball(paint, (0, 0.55, 1.08), 0.48)
            ring(who.trim, (0, 0.46, 0.9), 0.42, 0.07, (-28, 0, 0))


def _braid(paint: Paint, tie: Colour, start: Point, end: Point) -> None:
    for n, (x, y, z) in enumerate(curve(start, end, steps=4)):
        ball(tie if n == 4 else paint, (x + 0.03 * (-1) ** n, y, z), 0.22 - 0.02 * n, sides=8)
    tube(paint, [end, (end[0], end[1], end[2] - 0.35)], (0.15, 0.02))


@cache
def _beard(jaw: Jaw, length: float, width: float) -> Floats:
    degrees = np.linspace(-88, 88, 33)
    turns = np.radians(degrees)
    top = np.interp(np.abs(degrees), (0, 18, 38, 65, 88), (-0.74, -0.7, -0.48, -0.36, 0))
    root, ones = on_skull(jaw, turns, top) * 0.99, np.ones(33)
    ridges = 0.05 * np.abs(np.sin(turns * 8.2))
    swell = (
        np.stack([np.sin(turns), -np.cos(turns), -0.3 * ones], axis=1) * (0.3 + 2 * ridges)[:, None]
    )
    jut = 0.45 + 0.3 * (length - 1)
    tip = np.stack([width * np.sin(turns), -jut - 0.2 * np.cos(turns), -length - ridges], axis=1)
    pull = np.stack(
        [root[:, 0] * 1.1, root[:, 1] * 0.8 - 0.35, -0.6 - 0.42 * length * ones], axis=1
    )
    share = np.linspace(0, 1, 10)[:, None, None]
    rest = 1 - share
    bent = (
        rest**3 * root + 3 * rest * share * (rest * (root + swell) + share * pull) + share**3 * tip
    )
    return np.asarray(bent)
