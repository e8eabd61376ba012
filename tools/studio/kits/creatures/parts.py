"""Eyes, maws, claws, skulls and spikes. Each lies at the origin, faces south, and has radius 1."""

import math
from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.paints import BLACK, BONE, WHITE, Colour, darker, glowing, paint_of, plain
from tools.studio.scene import ORIGIN, Point, at
from tools.studio.shapes import around, ball, box, cone, curve, ring, spread, tube

IVORY, DARK, THROAT, TONGUE = plain(BONE), plain(BLACK), plain("#4a1020"), plain("#e0607a")


class Eyes(NamedTuple):
    style: Literal["round", "fierce", "glowing", "bead"] = "round"
    #: Of a fierce or glowing eye.
    colour: str = "#ffc830"
    size: float = 1


KIND, FIERCE, BURNING = Eyes(), Eyes("fierce"), Eyes("glowing", "#ffb020")


def shaded(colour: Colour, share: float = 0.3) -> Colour:
    paint = paint_of(colour)
    return paint._replace(colour=darker(paint.colour, share))


def eye(look: Eyes = BURNING, brow: Colour | None = None, shut: bool = False) -> None:
    """The one on the east side; a brow frowns towards the west."""
    if shut:
        for tilt in (-35, 35):
            box(DARK, (0, -0.45, 0), (2, 0.5, 0.42), (0, tilt, 0), 0)
        return
    if look.style == "glowing":
        ball(DARK, ORIGIN, (1.3, 0.5, 1.05), (0, -20, 0), 8)
        ball(glowing(look.colour, 1.5), (0, -0.25, 0), (1.05, 0.5, 0.75), (0, -20, 0), 8)
    else:
        white = {"round": WHITE, "bead": BLACK}.get(look.style, look.colour)
        fierce = look.style == "fierce"
        ball(glowing(white, 0.3), ORIGIN, (1, 0.55, 0.95 if fierce else 1.1), sides=10)
        ball(DARK, (-0.12, -0.32, 0), (0.42 if fierce else 0.68, 0.36, 0.76), sides=8)
        ball(glowing(WHITE, 0.8), (-0.25, -0.62, 0.32), 0.2, sides=5)
    if brow and look.style in ("fierce", "glowing"):
        ball(brow, (0, -0.2, 0.85), (1.45, 0.65, 0.42), (0, -24, 0), 8)


def eyes(
    look: Eyes,
    where: Point,
    radius: float,
    brow: Colour | None = None,
    shut: bool = False,
    splay: float = 20,
) -> None:
    """A pair; `where` is the eastern one."""
    for _ in both_sides():
        with at(*where, (-14, 0, splay), radius * look.size):
            eye(look, brow, shut)


def maw(gape: float = 0.6, teeth: int = 5, tooth: Colour = IVORY, inside: Colour = THROAT) -> None:
    """A fanged grin to lay on any face."""
    high = 0.3 + 0.5 * gape
    ball(inside, ORIGIN, (1, 0.3, high))
    for way, count in ((1, teeth), (-1, teeth - 1)):
        for x in spread(count, 1.5 * (count - 1) / max(1, teeth - 1)):
            rim = way * high * math.sqrt(1 - x * x)
            spike(tooth, (x, -0.2, rim), (x, -0.36, rim - way * (0.3 + 0.2 * abs(x))), 0.17)


def sucker(lip: Colour, gape: float = 0.6) -> None:
    """A round mouth, ringed with teeth."""
    with at(turn=(90, 0, 0), size=0.8 + 0.35 * gape):
        ring(lip, ORIGIN, 0.9, 0.24)
        ball(THROAT, ORIGIN, (0.9, 0.9, 0.2))
        for x, y, _ in around(9, 0.85):
            spike(IVORY, (x, y, 0.15), (x * (0.3 + 0.5 * gape), y * (0.3 + 0.5 * gape), 0.65), 0.17)


def spike(colour: Colour, root: Point, tip: Point, radius: float) -> None:
    tube(colour, [root, tip], [radius, radius / 12], 5)


def horn(colour: Colour, radius: float, *path: Point) -> None:
    """Curves from the first point to the last."""
    tube(colour, curve(*path, steps=2 * len(path) - 2), [radius, 0.75 * radius, radius / 12], 6)


def spikes(colour: Colour, count: int = 5, length: float = 0.7, span: float = 140) -> None:
    """A fan along the top of a ball, from front to back."""
    for y, z, _ in around(count, 1, 90 - span / 2, span):
        spike(colour, (0, 0.85 * y, 0.85 * z), (0, y * (1 + length), z * (1 + length)), length / 3)


def claws(colour: Colour = IVORY, count: int = 3) -> None:
    """They grow from a paw or a fist."""
    for x in spread(count, 1.2):
        horn(colour, 0.3, (x, -0.6, 0.1), (1.15 * x, -1.35, 0.25), (1.2 * x, -1.55, -0.45))


def skull(bone: Colour = IVORY, glow: str = "", gape: float = 0) -> None:
    ball(bone, (0, 0, 0.1), (1, 1, 0.92))
    box(bone, (0, -0.45, -0.55), (1.05, 0.85, 0.5), bevel=0.15)
    box(DARK, (0, -0.42, -0.85 - 0.15 * gape), (0.85, 0.75, 0.2 + 0.3 * gape), bevel=0)
    box(bone, (0, -0.42, -1.07 - 0.3 * gape), (1, 0.9, 0.26), bevel=0.1)
    cone(DARK, (0, -0.87, -0.5), 0.15, 0.34, 4)
    for x in spread(4, 0.7):
        box(bone, (x, -0.83, -0.83), (0.18, 0.12, 0.2), bevel=0)
    for _ in both_sides():
        ball(DARK, (0.4, -0.8, 0.02), (0.33, 0.2, 0.3), (0, -20, 22), 8)
        if glow:
            ball(glowing(glow, 2), (0.4, -0.95, 0.02), 0.14, sides=6)
