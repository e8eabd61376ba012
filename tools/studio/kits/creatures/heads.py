"""An animal's head, for any rig or person. Its skull is a ball of radius 1 at the origin."""

from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import REST, Beat, both_sides, hooked
from tools.studio.kits.creatures.parts import (
    DARK,
    IVORY,
    KIND,
    THROAT,
    TONGUE,
    Eyes,
    eyes,
    horn,
    shaded,
    spike,
)
from tools.studio.paints import Colour, plain
from tools.studio.scene import ORIGIN, Model, at
from tools.studio.shapes import around, ball, curve, cylinder, tube

Muzzle = Literal["soft", "nosed", "snout", "trunk", "jaws", "beak", "hooked", "needle", "none"]
Ears = Literal["pointed", "long", "round", "side", "floppy", "fan", "none"]
Horns = Literal["bull", "stubs", "swept", "curled", "antlers", "nose", "feelers", "crest", "none"]
_PINK = plain("#e89c98")
#: Where it grows, its lean outwards, and its radii.
_EARS = {
    "pointed": ((0.55, 0.15, 0.65), 20, (0.34, 0.17, 0.48)),
    "long": ((0.45, 0.2, 0.7), 18, (0.3, 0.16, 0.8)),
    "round": ((0.6, 0.15, 0.62), 38, (0.4, 0.18, 0.38)),
    "side": ((0.82, 0.15, 0.35), 92, (0.28, 0.15, 0.48)),
    "floppy": ((0.82, 0.05, 0.65), 155, (0.26, 0.36, 0.6)),
    "fan": ((0.75, 0.3, 0.1), 92, (0.95, 0.12, 0.7)),
}


class Head(NamedTuple):
    muzzle: Muzzle = "soft"
    length: float = 0.7
    width: float = 0.62
    #: Of the muzzle or beak, if it is not the coat's.
    nose: Colour | None = None
    ears: Ears = "pointed"
    horns: Horns = "none"
    horn: Colour = IVORY
    #: Lengths; 0 for none.
    tusks: float = 0
    fangs: float = 0
    beard: Colour | None = None
    ruff: Colour | None = None
    eyes: Eyes = KIND
    #: Of the head, if it is not the coat's.
    colour: Colour | None = None
    #: A hook in the head's frame, for a crown or a bridle.
    ornament: Model | None = None


def head(kind: Head | Model, coat: Colour, beat: Beat = REST) -> None:
    """A model in place of a `Head` is drawn as it is."""
    if not isinstance(kind, Head):
        kind()
        return
    coat = kind.colour or coat
    ball(coat, ORIGIN, (1, 1, 0.95))
    eyes(kind.eyes, (0.5, -0.7, 0.33), 0.28, shaded(coat, 0.45), beat.shut, 34)
    if kind.muzzle in ("beak", "hooked", "needle"):
        _beak(kind, beat.gape)
    elif kind.muzzle == "trunk":
        lift = 2.4 * beat.gape + 0.15 * beat.wave()
        path = curve(
            (0, -0.6, 0),
            (0, -1.7, -0.1),
            (0, -1.1 - lift / 2, -1.9 + lift),
            (0, -2, -1.5 + 1.3 * lift),
        )
        tube(coat, path, [0.48, 0.3, 0.2])
    elif kind.muzzle != "none":
        _muzzle(kind, coat, beat.gape)
    for _ in both_sides():
        _ear(kind.ears, coat, beat)
        _horn(kind)
        if long := kind.tusks:
            y = -0.45 - 0.7 * kind.length
            horn(
                IVORY,
                0.17,
                (0.45, y, -0.5),
                (0.9, y - 0.5 * long, -0.9),
                (0.85, y - 0.7 * long, -0.1 + 0.2 * long),
            )
    if kind.beard:
        spike(kind.beard, (0, -0.9, -0.6), (0, -1, -1.6), 0.3)
    if kind.ruff:
        ball(kind.ruff, (0, 0.55, -0.1), (1.3, 0.9, 1.3))
        for x, z, angle in around(11, 1.12, 90):
            ball(kind.ruff, (x, 0.2, z - 0.05), (0.55, 0.42, 0.38), (0, -angle, 0), 7)
    hooked(kind.ornament)


def _muzzle(kind: Head, coat: Colour, gape: float) -> None:
    long, wide, colour = kind.length, kind.width, kind.nose or coat
    tip = -0.65 - long
    if kind.muzzle == "soft":
        tube(coat, [(0, -0.3, -0.15), (0, tip + 0.3, -0.35)], [0.72, 0.85 * wide], 10)
        ball(colour, (0, tip + 0.28, -0.35), (wide, 0.48, 0.88 * wide))
    else:
        upper = coat if kind.muzzle in ("jaws", "snout") else colour
        ball(upper, (0, -0.65, -0.24), (wide, long, 0.42))
    if kind.muzzle == "nosed":
        ball(DARK, (0, tip + 0.07, -0.08), (0.21, 0.16, 0.15), sides=8)
    else:
        if kind.muzzle == "snout":
            cylinder(colour, (0, tip + 0.4, -0.2), 0.4, 0.55, turn=(90, 0, 0))
        y, z = (tip + 0.2, 0.02) if kind.muzzle == "jaws" else (tip - 0.12, -0.18)
        for x in (-0.3 * wide, 0.3 * wide):
            ball(DARK, (x, y, z), (0.08, 0.08, 0.11), sides=6)
    with at(0, -0.25, -0.52, (4 + 38 * gape, 0, 0)):
        ball(colour, (0, -0.4, -0.08), (0.85 * wide, 0.92 * long, 0.24))
        ball(TONGUE if gape else THROAT, (0, -0.4, 0.05), (0.66 * wide, 0.8 * long, 0.15), sides=8)
    for x, y, _ in around(6 if kind.fangs else 0, 0.84, 200, 140):
        x, y = x * wide, y * long - 0.65
        spike(IVORY, (x, y, -0.36), (1.08 * x, y - 0.05, -0.5 - kind.fangs), 0.12)


def _beak(kind: Head, gape: float) -> None:
    colour, tip = kind.nose or plain("#f4b028"), -0.9 - kind.length
    wide = 0.16 if kind.muzzle == "needle" else min(0.38, 0.1 + 0.45 * kind.length)
    drop = -0.65 if kind.muzzle == "hooked" else -0.15
    horn(
        colour,
        wide,
        (0, -0.7, -0.05),
        (0, tip - (0.2 if drop < -0.2 else -0.4), 0.05),
        (0, tip, drop),
    )
    with at(0, -0.6, -0.25, (38 * gape, 0, 0)):
        spike(shaded(colour, 0.2), ORIGIN, (0, tip + 0.75, -0.05), 0.75 * wide)


def _ear(ears: Ears, coat: Colour, beat: Beat) -> None:
    if ears == "none":
        return
    root, lean, (x, y, z) = _EARS[ears]
    with at(*root, (-30 * beat.gape, lean + 5 * beat.wave(1), 0)):
        if ears == "pointed":
            with at(size=(1, 0.6, 1)):
                horn(coat, 1.15 * x, ORIGIN, (0, 0, z), (0, 0, 1.9 * z))
                spike(_PINK, (0, -0.2, 0.15), (0, -0.12, 1.55 * z), 0.7 * x)
        else:
            ball(shaded(coat) if ears == "floppy" else coat, (0, 0, 0.8 * z), (x, y, z), sides=10)
            if ears != "floppy":
                ball(_PINK, (0, -0.55 * y, 0.85 * z), (0.62 * x, 0.6 * y, 0.7 * z), sides=8)


def _horn(kind: Head) -> None:
    colour = kind.horn
    match kind.horns:
        case "bull":
            horn(colour, 0.26, (0.6, 0, 0.55), (1.9, 0, 0.5), (1.55, -0.45, 1.6))
        case "stubs":
            horn(colour, 0.18, (0.5, 0, 0.7), (0.85, 0, 0.9), (0.75, -0.1, 1.4))
        case "swept":
            horn(colour, 0.25, (0.4, 0, 0.7), (0.55, 0.3, 1.7), (0.8, 1.4, 1.7))
        case "curled":
            horn(
                colour,
                0.34,
                (0.4, -0.1, 0.7),
                (1, 0.6, 1.9),
                (1.5, 1.7, -0.5),
                (1.4, -0.3, -1),
                (1.4, -0.7, 0),
            )
        case "antlers":
            horn(colour, 0.15, (0.35, 0.1, 0.7), (1.6, 0.4, 1.6), (1.3, 0.3, 3))
            for x, z in ((0.7, 1), (1.1, 1.5), (1.3, 2)):
                spike(colour, (x, 0.27, z), (x - 0.5, -0.3, z + 0.75), 0.12)
            spike(colour, (1.2, 0.3, 1.7), (2.1, 0.4, 2.3), 0.12)
        case "nose":
            y = -0.3 - kind.length
            horn(colour, 0.3, (0, y, -0.1), (0, y - 0.4, 0.5), (0, y - 0.2, 1.3))
        case "feelers":
            tube(
                colour,
                curve((0.3, -0.2, 0.8), (0.4, -0.1, 1.8), (0.95, -0.8, 1.9), steps=4),
                0.07,
                5,
            )
            ball(colour, (0.95, -0.8, 1.9), 0.17, sides=6)
        case "crest":
            for n in range(3):
                ball(
                    colour,
                    (0.14 * n, 0.3 + 0.3 * n, 1.15 - 0.2 * n),
                    (0.14, 0.25, 0.65),
                    (-20 - 22 * n, 0, 0),
                    7,
                )
