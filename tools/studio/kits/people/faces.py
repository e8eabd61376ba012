"""Skulls and faces, in the head's frame. Eyes and mouths are painted on, as on a toy."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.studio.kits.people.forms import grid, limb
from tools.studio.kits.people.looks import Brows, Extra, Eyes, Jaw, Mood, Person
from tools.studio.paints import (
    BLACK,
    BLUE,
    BONE,
    GOLD,
    RED,
    WHITE,
    Colour,
    Paint,
    blend,
    darker,
    glowing,
    lighter,
    plain,
)
from tools.studio.scene import Floats, Point, at
from tools.studio.shapes import ball, cone, curve, ring, tube


class _Jaw(NamedTuple):
    squareness: float
    length: float
    jowls: float
    #: Of the whole head, with its hair and hat.
    size: Point


class _Mood(NamedTuple):
    #: How far the upper lid is down, and how it slopes to the nose.
    lid: float = 0.12
    frown: float = 0
    brows: float = 0
    smile: float = 0
    gape: float = 0
    width: float = 0.2
    smirk: float = 0
    #: For shut eyes: 1 arches them, and -1 droops them.
    shut: float = 0


JAWS: dict[Jaw, _Jaw] = {
    "round": _Jaw(2.3, 0.98, 0.03, (1.02, 0.97, 0.98)),
    "oval": _Jaw(2.1, 1.04, 0, (0.96, 0.96, 1)),
    "square": _Jaw(3.3, 1.0, 0, (0.98, 0.96, 1)),
    "pointed": _Jaw(1.75, 1.08, 0, (0.99, 0.96, 1)),
    "long": _Jaw(2.6, 1.12, -0.04, (0.89, 0.94, 1.03)),
    "heavy": _Jaw(2.9, 1.03, 0.13, (1.02, 0.98, 0.97)),
}
_MOODS: dict[Mood, _Mood] = {
    "calm": _Mood(0.16, smile=0.05),
    "smiling": _Mood(0.06, -0.05, 0.04, 0.12, 0.13, 0.28),
    "laughing": _Mood(0, -0.1, 0.05, 0.13, 0.2, 0.3, shut=1),
    "stern": _Mood(0.27, 0.3, -0.05, -0.035),
    "sly": _Mood(0.42, 0.12, -0.02, 0.06, 0, 0.22, 0.06),
    "angry": _Mood(0.26, 0.6, -0.07, -0.07, 0.15, 0.25),
    "surprised": _Mood(0, -0.2, 0.1, -0.05, 0.22, 0.11),
    "sad": _Mood(0.2, -0.45, 0.02, -0.06, 0, 0.16),
    "serene": _Mood(0, -0.1, 0.02, 0.07, shut=-1),
    "hurt": _Mood(0, -0.5, 0, -0.08, 0.18, 0.2, shut=0.4),
}
#: Half the width, half the height, and the rise of the outer corner.
_EYES: dict[Eyes, Point] = {
    "round": (0.19, 0.21, 0),
    "almond": (0.215, 0.17, 0.035),
    "narrow": (0.2, 0.125, 0.02),
    "big": (0.225, 0.25, 0.01),
    "sleepy": (0.2, 0.165, -0.03),
    "kohl": (0.22, 0.175, 0.04),
    "glowing": (0.2, 0.17, 0.04),
}
_BROWS: dict[Brows, float] = {"plain": 0.05, "thin": 0.028, "thick": 0.075, "bushy": 0.11}
_INK, _EYE_X, _EYE_Z = "#2a161a", 0.4, -0.06
#: Across a painted patch, closer at its ends; and the height of a circle there.
_ACROSS = -np.cos(np.linspace(0, math.pi, 15))
_ROUND = np.sqrt(1 - _ACROSS**2)
_Patch = tuple[Colour, Floats]


def on_skull(jaw: Jaw, turns: Floats, z: Floats) -> Floats:
    """The skin, at radians from the nose and at heights."""
    width, depth, middle = _section(jaw, z)
    parts = width * np.sin(turns), middle - depth * np.cos(turns), z
    return np.stack(np.broadcast_arrays(*parts), axis=-1)


def face(who: Person) -> None:
    skin = Paint(who.skin, rough=0.65, mottle=0)
    grid(skin, _skull(who.jaw))
    brow = darker(who.hair_colour, 0.25)
    patches = [
        *_cheeks(who.jaw, who.skin, who.blush, who.age),
        *_eyes(who.jaw, who.eyes, who.mood, who.iris, who.skin, who.woman),
        *_mouth(who.jaw, who.mood, who.skin, who.woman),
    ]
    for colour, points in patches:
        grid(colour, points)
    for side in (-1, 1):
        with at(size=(side, 1, 1)):
            if who.brows != "none":
                thick = _BROWS[who.brows] * (0.75 if who.woman else 1)
                grid(brow, _brow(who.jaw, who.eyes, who.mood, thick, side))
            _ear(who)
    _nose(who)


def extra(who: Person, name: Extra) -> None:
    jaw, colour = who.jaw, who.extra_colour
    match name:
        case "freckles":
            for x, high in ((0.3, -0.33), (0.43, -0.39), (0.55, -0.32), (0.6, -0.43)):
                for side in (-1, 1):
                    grid(darker(who.skin, 0.3), _spot(jaw, side * x, high, 0.022, 0.022, 0.014))
        case "scar":
            z = 0.3 * _ACROSS - 0.2 - 0.2 * _ACROSS**2
            scar = _patch(jaw, 0.58 + 0.1 * _ACROSS, z - 0.1 * _ROUND, z + 0.06 * _ROUND, 0.012)
            grid(blend(who.skin, "#983838", 0.55), scar)
        case "patch":
            grid(BLACK, _spot(jaw, _EYE_X, _EYE_Z, 0.27, 0.28, 0.06))
            ring(BLACK, (0, 0, 0.22), 0.99, 0.04, (0, 26, 0))
        case "spectacles":
            for side in (-1, 1):
                ring(GOLD, (side * 0.39, -1, _EYE_Z), 0.28, 0.03, (90, 0, side * 12))
                limb(GOLD, (side * 0.67, -0.93, 0), (side * 1.02, -0.2, 0.05), 0.025)
            limb(GOLD, (-0.11, -1.07, 0), (0.11, -1.07, 0), 0.025)
        case "earrings":
            for side in (-1, 1):
                ring(GOLD, (side * 1.04, -0.2, -0.52), 0.15, 0.045, (90, 0, side * 20))
        case "tusks":
            for side in (-1, 1):
                cone(BONE, (side * 0.3, -0.88, -0.68), 0.1, 0.4, 10, (24, side * 14, 0))
        case "warpaint":
            for side in (-1, 1):
                for high in (-0.34, -0.47):
                    grid(colour or BLUE, _spot(jaw, side * 0.55, high, 0.2, 0.045, 0.014))
        case "bandit":
            for side in (-1, 1):
                grid(colour or BLACK, _spot(jaw, side * 0.42, -0.04, 0.47, 0.3, 0.011))
        case "mask":
            turns, z = np.linspace(-1.35, 1.35, 17), np.linspace(-0.97, 0.72, 14)[:, None]
            grid(colour or WHITE, on_skull(jaw, turns, z) * (1.1, 1.16, 1.08))
            ball(colour or WHITE, (0, -1.12, -0.25), (0.14, 0.2, 0.3))
            ball(who.trim, (0, -1.04, 0.42), (0.12, 0.08, 0.19))
            for side in (-1, 1):
                turn = 0, -side * 16, side * 22
                ball(BLACK, (side * 0.43, -1.05, -0.02), (0.27, 0.06, 0.14), turn)
                ball(glowing(who.iris), (side * 0.43, -1.09, -0.02), (0.17, 0.05, 0.07), turn)
                ball(who.trim, (side * 0.48, -0.98, -0.42), (0.05, 0.06, 0.22), (22, 0, 0))
        case "scarf":
            turns, z = np.linspace(-math.pi, math.pi, 25), np.linspace(-0.98, -0.27, 8)[:, None]
            grid(colour or RED, on_skull(jaw, turns, z) * (1.1, 1.22, 1.06))


def _section(jaw: Jaw, z: Floats) -> tuple[Floats, Floats, Floats]:
    shape = JAWS[jaw]
    low = np.clip(-z / shape.length, 0, 1)
    power = np.where(z > 0, 2, shape.squareness)
    out = (1 - np.clip(np.maximum(z, low), 0, 0.9999) ** power) ** (1 / power)
    return out * (1 + shape.jowls * np.sin(math.pi * low) ** 2), out, -0.2 * low**2


@cache
def _skull(jaw: Jaw) -> Floats:
    z = np.cos(np.linspace(0, math.pi, 25))[:, None]
    z = np.where(z > 0, z, z * JAWS[jaw].length)
    return on_skull(jaw, np.linspace(-math.pi, math.pi, 33), z)


def _front(jaw: Jaw, x: Floats, z: Floats) -> Floats:
    width, depth, middle = _section(jaw, z)
    return np.asarray(middle - depth * np.sqrt(np.maximum(1 - (x / width) ** 2, 0)))


def _patch(jaw: Jaw, x: Floats, low: Floats, high: Floats, lift: float) -> Floats:
    z = low + np.maximum(high - low, 1e-4) * np.linspace(0, 1, 6)[:, None]
    return np.stack(np.broadcast_arrays(x, _front(jaw, x, z) - lift, z), axis=2)


def _spot(jaw: Jaw, x: float, z: float, wide: float, high: float, lift: float) -> Floats:
    return _patch(jaw, x + wide * _ACROSS, z - high * _ROUND, z + high * _ROUND, lift)


def _stroke(jaw: Jaw, x: Floats, z: Floats, thick: float, lift: float) -> Floats:
    half = thick * (0.2 + 0.3 * _ROUND)
    return _patch(jaw, x, z - half, z + half, lift)


@cache
def _cheeks(jaw: Jaw, skin: str, blush: float, age: float) -> list[_Patch]:
    patches: list[_Patch] = []
    line = blend(skin, "#582820", 0.35)
    for side in (-1, 1):
        for n in range(1, 4) if blush else ():
            rosy, size = blend(skin, "#f0504c", blush * n / 5.5), 1.2 - 0.22 * n
            spot = _spot(jaw, side * 0.56, -0.39, 0.21 * size, 0.15 * size, 0.002 + 0.002 * n)
            patches.append((rosy, spot))
        if age >= 0.4:
            x, z = side * (0.42 + 0.15 * _ACROSS), -0.29 - 0.05 * _ROUND
            patches.append((line, _stroke(jaw, x, z, 0.022, 0.01)))
        if age >= 0.7:
            x, z = side * (0.31 + 0.08 * _ACROSS), -0.46 - 0.09 * _ACROSS + 0.04 * _ROUND
            patches.append((line, _stroke(jaw, x, z, 0.045, 0.01)))
            z = 0.5 + 0.045 * side + 0.02 * _ROUND
            patches.append((line, _stroke(jaw, 0.3 * _ACROSS, z, 0.022, 0.01)))
    return patches


@cache
def _eyes(jaw: Jaw, eyes: Eyes, mood: Mood, iris: str, skin: str, woman: bool) -> list[_Patch]:
    return [each for side in (-1, 1) for each in _eye(jaw, eyes, mood, iris, skin, woman, side)]


def _eye(
    jaw: Jaw, eyes: Eyes, mood: Mood, iris: str, skin: str, woman: bool, side: int
) -> Iterator[_Patch]:
    (wide, high, slant), feel = _EYES[eyes], _MOODS[mood]
    x, level = _EYE_X + wide * _ACROSS, _EYE_Z + slant * _ACROSS
    if feel.shut:
        arc = level + feel.shut * 0.1 * (0.5 - _ACROSS**2)
        yield _INK, _stroke(jaw, side * x, arc, 0.07, 0.02)
        return
    low, whole = level - 0.85 * high * _ROUND, level + high * _ROUND
    lid = feel.lid + (0.14 if eyes == "sleepy" else 0)
    top = level + high * (1 - 1.6 * lid + 0.9 * feel.frown * _ACROSS - 0.15 * _ACROSS**2)
    top = np.maximum(np.minimum(whole, top), low)

    def disc(middle: float, z: float, radius: float, tall: float, lift: float) -> Floats:
        across = middle + radius * _ACROSS
        floor, roof = np.interp(across, x, low), np.interp(across, x, top)
        edges = (np.clip(z + way * tall * _ROUND, floor, roof) for way in (-1, 1))
        return _patch(jaw, side * across, next(edges), next(edges), lift)

    shadow = "#2c94a4" if eyes == "kohl" else blend(skin, "#703838", 0.25)
    yield (
        shadow,
        _patch(jaw, side * x, top, whole + (0.09 if eyes == "kohl" else 0.03) * _ROUND, 0.013),
    )
    white = (
        glowing(lighter(iris, 0.3), 1.6)
        if eyes == "glowing"
        else Paint("#fffaf2", glow=0.3, mottle=0)
    )
    yield white, _patch(jaw, side * x, low, top, 0.016)
    if eyes != "glowing":
        size, middle = wide * (0.56 if mood == "surprised" else 0.72), _EYE_X - 0.02
        middle += side * (0.04 if feel.smirk else 0.012)
        yield darker(iris, 0.5), disc(middle, _EYE_Z, size, 1.2 * size, 0.02)
        yield Paint(iris, glow=0.2, mottle=0), disc(middle, _EYE_Z - 0.02, 0.84 * size, size, 0.023)
        yield "#140c10", disc(middle, _EYE_Z + 0.005, 0.56 * size, 0.68 * size, 0.026)
        z = min(_EYE_Z + 0.07, float(top[7]) - 0.05)
        yield glowing("#ffffff", 0.8), disc(middle - side * 0.05, z, 0.042, 0.045, 0.03)
    lashes = woman or eyes == "kohl"
    thick = 0.025 + (0.045 if lashes else 0.022) * _ROUND
    yield _INK, _patch(jaw, side * x, top - 0.008, top + thick, 0.033)
    if lashes:
        flick = float(top[-3]) + 0.025 + 0.03 * _ACROSS
        yield _INK, _stroke(jaw, side * (x[-1] + 0.02 + 0.06 * _ACROSS), flick, 0.065, 0.033)
    if eyes == "kohl":
        yield _INK, _stroke(jaw, side * x, low, 0.035, 0.033)


@cache
def _brow(jaw: Jaw, eyes: Eyes, mood: Mood, thick: float, side: int) -> Floats:
    feel, x = _MOODS[mood], 0.41 + 0.23 * _ACROSS
    z = _EYES[eyes][1] + 0.06 + thick / 2 + feel.brows + side * 0.8 * feel.smirk
    line = z + 0.2 * feel.frown * _ACROSS - 0.05 * _ACROSS**2
    radii, turns = thick * _ROUND**0.5 * (1 - 0.25 * _ACROSS), np.linspace(0, math.tau, 9)[:, None]
    y = _front(jaw, x, line) - 0.02 + radii * np.sin(turns)
    return np.stack(np.broadcast_arrays(x, y, line + radii * np.cos(turns)), axis=2)


@cache
def _mouth(jaw: Jaw, mood: Mood, skin: str, woman: bool) -> list[_Patch]:
    feel, bow = _MOODS[mood], 1 - _ACROSS**2
    x = feel.width * (0.88 if woman else 1) * _ACROSS + feel.smirk
    top = -0.56 + feel.smile * (0.6 - bow) + feel.smirk * _ACROSS * 0.7 + feel.gape / 6
    low = top - feel.gape * _ROUND
    lips, full = (
        (blend(skin, "#c82838", 0.7), 0.065) if woman else (blend(skin, "#b04840", 0.25), 0.05)
    )
    upper = 0.045 * bow * (1 - 0.4 * bow**12) * woman
    patches: list[_Patch] = [
        (lips, _patch(jaw, x, low - full * bow, top + upper, 0.014)),
        ("#58181c", _patch(jaw, x, low - 0.016, top + 0.014, 0.02)),
    ]
    if feel.gape and mood != "surprised":
        teeth = Paint(WHITE, glow=0.25, mottle=0)
        patches.append((teeth, _patch(jaw, x, np.maximum(low, top - 0.055), top, 0.026)))
    if feel.gape > 0.16:
        tongue = _spot(jaw, 0, float(low[7]) + 0.04, feel.width / 2, 0.04, 0.026)
        patches.append(("#e06868", tongue))
    return patches


def _nose(who: Person) -> None:
    skin = Paint(blend(who.skin, "#e06850", 0.08 + 0.2 * who.blush), rough=0.6, mottle=0)
    with at(0, -0.97, -0.27, size=0.8 if who.woman else 1):
        match who.nose:
            case "button":
                ball(skin, (0, -0.03, 0), (0.125, 0.125, 0.1))
            case "round":
                ball(skin, (0, -0.07, 0), (0.19, 0.19, 0.165))
            case "straight":
                limb(skin, (0, 0.01, 0.3), (0, -0.11, 0), 0.055, 0.1)
                ball(skin, (0, -0.02, -0.03), (0.15, 0.1, 0.07))
            case "hooked":
                limb(skin, (0, 0, 0.3), (0, -0.15, 0.13), 0.06, 0.09)
                limb(skin, (0, -0.15, 0.13), (0, -0.18, -0.04), 0.09, 0.085)
                ball(skin, (0, -0.04, -0.02), (0.16, 0.13, 0.085))
            case "broad":
                limb(skin, (0, 0.03, 0.2), (0, -0.06, 0), 0.07, 0.125)
                ball(skin, (0, -0.02, -0.03), (0.23, 0.12, 0.095))
            case "long":
                limb(skin, (0, 0, 0.08), (0, -0.34, -0.04), 0.125, 0.065)
            case "beak":
                path = curve((0, 0.15, -0.05), (0, -0.6, 0.1), (0, -0.68, -0.42), steps=6)
                tube(plain("#f0b030"), path, (0.33, 0.22, 0.01))


def _ear(who: Person) -> None:
    inner = plain(blend(who.skin, "#b84840", 0.3))
    if who.ears in ("round", "big"):
        with at(1, -0.03, -0.14, 25, 1.4 if who.ears == "big" else 1):
            ball(plain(who.skin), (0.03, 0, 0), (0.17, 0.1, 0.22), sides=10)
            ball(inner, (0.06, -0.06, 0), (0.085, 0.05, 0.13), sides=8)
    elif who.ears != "none":
        long = who.ears == "long"
        with at(0.9, -0.05, -0.2, (0, 72 if long else 50, 15), (1, 0.5, 1.5 if long else 1)):
            tube(plain(who.skin), [(0, 0, 0), (0, 0, 0.3), (0, 0, 0.85)], (0.16, 0.23, 0.01))
            ball(inner, (0, -0.15, 0.32), (0.1, 0.1, 0.22), sides=8)
