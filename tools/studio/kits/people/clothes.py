"""Garments and what is worn over them, in the trunk's frame."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.studio.kits.people.builds import BREAST, DEPTH, NECK, SHOULDERS, WAIST, Frame
from tools.studio.kits.people.forms import even, grid, point, shade
from tools.studio.kits.people.looks import Person
from tools.studio.paints import GOLD, LEATHER, WHITE, Colour, gloss, paint_of
from tools.studio.scene import Floats, at
from tools.studio.shapes import ball, box, dome, ring

_TURNS = np.linspace(-math.pi, math.pi, 41)
_FUR, _LINEN = "#9a7a58", "#f2e8d4"


class Cut(NamedTuple):
    """A sleeve of None is bare."""

    body: Colour
    sleeve: Colour | None
    forearm: Colour | None
    skirt: Colour
    #: How far the skirt reaches: 1 is the knee, 2 the ankle.
    length: float
    hem: Colour | None = None
    wide_sleeves: bool = False


def cut_of(who: Person) -> Cut:
    cloth, trim, steel = who.cloth, who.trim, who.metal
    mail = paint_of(shade(steel, 0.2))._replace(block=(0.016, 0.012), joint=0.5)
    scales = paint_of(cloth)._replace(block=(0.026, 0.034), joint=0.55, rough=0.45)
    return {
        "tunic": Cut(cloth, cloth, None, cloth, 0.8, trim),
        "shirt": Cut(cloth, cloth, cloth, cloth, 0.3),
        "vest": Cut(_LINEN, _LINEN, _LINEN, cloth, 0.3),
        "coat": Cut(_LINEN, cloth, cloth, cloth, 1.15, trim),
        "toga": Cut(cloth, cloth, None, cloth, 1.8, trim),
        "robe": Cut(cloth, cloth, cloth, cloth, 1.95, trim, True),
        "dress": Cut(cloth, cloth, cloth, cloth, 1.95, trim),
        "chiton": Cut(cloth, None, None, cloth, 1.9, trim),
        "kilt": Cut(who.skin, None, None, cloth, 0.95, trim),
        "kimono": Cut(cloth, cloth, cloth, cloth, 1.9, None, True),
        "furs": Cut(who.skin, None, None, cloth, 0.8, _FUR),
        "leather": Cut("#8a5a32", cloth, LEATHER, cloth, 0.7, LEATHER),
        "mail": Cut(mail, mail, cloth, mail, 0.9, cloth),
        "plate": Cut(steel, mail, steel, cloth, 0.75, trim),
        "lamellar": Cut(scales, shade(cloth), shade(cloth, 0.5), scales, 0.95, trim),
        "cuirass": Cut(steel, cloth, None, cloth, 0.85),
    }[who.garment]


def trunk(who: Person, frame: Frame, cut: Cut) -> None:
    _band(cut.body, frame, -0.04, NECK, 0)
    _garment(who, frame)
    if who.tabard:
        for middle in (0, 180):
            _band(who.tabard, frame, 0, 0.295, 0.007, middle - 42, middle + 42)
        ball(even(who.trim), (0, frame.front(0.18) - 0.006, 0.18), (0.03, 0.008, 0.04), sides=4)
    if who.apron:
        _band(who.apron, frame, 0, 0.215, 0.008, -38, 38)
        for side in (-1, 1):
            _band(who.apron, frame, 0.21, 0.305, 0.008, side * 26, side * 38)
    if who.belt and who.garment != "kimono":
        _band(who.belt, frame, WAIST - 0.02, WAIST + 0.017, 0.014)
        box(GOLD, (0, frame.front(WAIST) - 0.015, WAIST), (0.042, 0.014, 0.042), bevel=0.006)
    if who.sash:
        _sash(who.sash, frame, 0.024, 0.016)
    if who.collar:
        z = np.linspace(NECK, 0.215, 6)[:, None]
        grid(who.collar, frame.skin(_TURNS, z, 0.013) + np.array([0, 0, 0.005]), who.trim)
    if who.mantle:
        _fur(who.mantle, frame)
    if who.necklace:
        turns = np.linspace(-1.3, 1.3, 11)
        for bead in frame.skin(turns, 0.3 - 0.075 * np.cos(turns * 1.2), 0.012):
            ball(who.necklace, point(bead), 0.011, sides=6)
        ball(gloss("#d82840"), (0, frame.front(BREAST) - 0.014, BREAST), (0.018, 0.011, 0.022))


def pauldron(colour: Colour, frame: Frame, trim: Colour) -> None:
    """On the left shoulder."""
    size = frame.thick + 0.028
    with at(frame.chest + 0.012, 0, SHOULDERS - 0.008, (0, 28, 0)):
        dome(even(colour), (0, 0, 0), (size, size, 0.85 * size))
        dome(even(colour), (0.018, 0, -0.024), (size, 0.95 * size, 0.7 * size), (0, 14, 0))
        ring(even(trim), (0, 0, 0), size, 0.007)


def cloak(colour: Colour, frame: Frame, wind: float) -> None:
    down, turns = np.linspace(0, 1, 10)[:, None] ** 1.6, np.linspace(-1.45, 1.45, 25)
    out = 0.055 + (frame.chest - 0.02) * np.minimum(down * 9, 1) ** 0.6 + 0.055 * down
    out = (
        out + 0.014 * down * np.cos(turns * 9 + 4 * wind) + max(0, frame.waist - frame.chest) * down
    )
    y = out * 0.9 * np.cos(turns) + (0.03 + 0.22 * wind) * down**1.3
    z = NECK + 0.008 - (0.24 + frame.leg - 0.14 * wind) * down
    grid(colour, np.stack(np.broadcast_arrays(out * np.sin(turns), y, z), axis=2))
    ring(even(colour), (0, 0, 0.295), 0.6 * frame.chest, 0.024, (12, 0, 0), (1.1, 0.95, 1))
    ball(GOLD, (0, frame.front(0.275) - 0.018, 0.275), 0.018, sides=8)


def skirt(who: Person, frame: Frame, cut: Cut, waist: Floats, legs: Floats) -> None:
    """Hangs from the trunk's matrix `waist`, round `legs`: two of hip, knee and ankle."""
    ways = np.stack([np.sin(_TURNS), -np.cos(_TURNS), 0 * _TURNS], axis=1)
    rows = [frame.skin(_TURNS, np.array(WAIST), 0.004) @ waist[:3, :3].T + waist[:3, 3]]
    fullness = 0.032 if who.garment == "dress" else 0.004 if who.garment == "kimono" else 0.016
    for reach in (0, *(cut.length * n / 4 for n in (1, 2, 3)), cut.length - 0.16, cut.length):
        joint = min(int(reach), 1)
        ends = legs[:, joint] + (legs[:, joint + 1] - legs[:, joint]) * (reach - joint)
        pulls = np.exp(22 * ways @ ends.T)
        middles = pulls @ ends / pulls.sum(axis=1, keepdims=True)
        out = max(frame.hips, 0.95 * frame.waist) * (0.62 + 0.22 * np.cos(_TURNS) ** 2)
        out = out + reach * (fullness + 0.004 * np.cos(10 * _TURNS))
        rows.append(middles + ways * out[:, None])
    points = np.array(rows)
    grid(cut.skirt, points[:-1])
    grid(cut.hem or cut.skirt, points[-2:])
    proud = points + ways * 0.007
    if front := who.apron or who.tabard:
        grid(front, proud[: 5 if cut.length > 1.2 else 7, 15:26] + ways[15:26] * 0.003)
    if who.garment in ("robe", "kilt", "coat"):
        grid(who.trim, proud[:, 19:22])
    if who.garment == "cuirass":
        for first in range(0, 40, 4):
            grid(LEATHER, proud[:-1, first : first + 4])
    if who.garment == "plate":
        grid(who.metal, proud[:4])


def _garment(who: Person, frame: Frame) -> None:
    cloth, trim = even(who.cloth), even(who.trim)
    match who.garment:
        case "tunic" | "shirt" | "mail" | "lamellar":
            _band(trim, frame, 0.283, NECK, 0.005)
            _band(trim, frame, 0.22, 0.29, 0.005, -6, 6)
        case "vest" | "coat":
            gap = 20 if who.garment == "vest" else 14
            _band(cloth, frame, -0.02, 0.302, 0.006, gap, 360 - gap)
            for side in (-1, 1):
                _band(trim, frame, 0, 0.302, 0.009, side * gap, side * (gap + 8))
                for high in (0.11, 0.16, 0.21):
                    ball(
                        GOLD, (side * 0.058, 0.9 * frame.front(high) - 0.008, high), 0.009, sides=6
                    )
        case "toga":
            for n in range(4):
                _sash(
                    trim if n == 3 else shade(cloth, 0.05 * (n % 2)),
                    frame,
                    0.018,
                    0.02,
                    0.026 * n - 0.05,
                )
            ball(GOLD, (0.62 * frame.chest, frame.front(0.27) - 0.005, 0.27), 0.018)
        case "robe":
            _band(trim, frame, WAIST, 0.29, 0.005, -11, 11)
            ring(trim, (0, 0, 0.295), 0.55 * frame.chest, 0.017, (10, 0, 0), (1, 0.9, 1))
        case "dress" | "chiton":
            for colour, low, grow in ((trim, 0.222, 0.003), (who.skin, 0.24, 0.005)):
                turns = np.linspace(-1.1, 1.1, 15)
                edge = low + (0.295 - low) * (turns / 1.1) ** 2
                z = edge + (NECK - edge) * np.linspace(0, 1, 7)[:, None]
                grid(colour, frame.skin(turns, z, grow))
            for side in (-1, 1):
                if who.garment == "dress":
                    ball(
                        cloth,
                        (side * (frame.chest + 0.01), 0, SHOULDERS - 0.005),
                        frame.thick + 0.016,
                    )
                else:
                    ball(GOLD, (side * 0.8 * frame.chest, -0.03, 0.275), 0.016, sides=8)
        case "kimono":
            for side in (-1, 1):
                turns = side * np.linspace(-0.3, 1.1, 9) + np.array([[-0.17], [0], [0.17]])
                z = np.linspace(0.15, NECK, 9) + 0 * turns
                grid(WHITE, frame.skin(turns, z, 0.006 + 0.002 * side))
            _band(trim, frame, WAIST - 0.02, 0.135, 0.013)
            _band(shade(trim, 0.4), frame, 0.082, 0.094, 0.017)
            box(trim, (0, 0.03 - frame.front(0.1), 0.1), (0.13, 0.05, 0.09), bevel=0.02)
        case "kilt" | "furs":
            for side in () if who.woman else (-1, 1):
                size = 0.46 * frame.chest, 0.03, 0.045
                ball(
                    even(who.skin),
                    (side * 0.4 * frame.chest, 0.76 * frame.front(BREAST), BREAST),
                    size,
                    side * 18,
                )
            if who.woman:
                _band(cloth, frame, 0.13, 0.24, 0.007)
            if who.garment == "furs":
                _sash(LEATHER, frame, 0.018, 0.012)
                _fur(who.mantle or _FUR, frame)
        case "leather":
            _sash(shade(LEATHER), frame, 0.016, 0.008)
            _band(cloth, frame, 0.27, NECK, 0.01)
            box(
                LEATHER,
                (-0.75 * frame.hips, frame.front(0) + 0.005, 0.015),
                (0.05, 0.04, 0.055),
                -30,
            )
        case "plate" | "cuirass":
            ring(trim, (0, 0, 0.295), 0.52 * frame.chest, 0.014, (8, 0, 0))
            for low in (0.095, 0.13):
                _band(shade(who.metal, 0.3), frame, low, low + 0.007, 0.003)
            ball(
                who.metal,
                (0, 0.4 * frame.front(BREAST), BREAST),
                (0.85 * frame.chest, 0.6 * frame.chest, 0.07),
            )
            ball(trim, (0, -0.92 * frame.chest, BREAST), (0.026, 0.012, 0.026))


def _band(
    colour: Colour,
    frame: Frame,
    low: float,
    high: float,
    grow: float,
    start: float = -180,
    end: float = 180,
) -> None:
    grid(colour, _wrap(frame, low, high, grow, start, end))


@cache
def _wrap(frame: Frame, low: float, high: float, grow: float, start: float, end: float) -> Floats:
    turns = np.radians(np.linspace(start, end, 2 + int(abs(end - start) / 14)))
    z = np.linspace(low, high, 2 + int((high - low) / 0.016))
    grows = np.array([0, *[grow] * len(z), 0])[:, None]
    return frame.skin(turns, np.array([low, *z, high])[:, None], grows)


def _sash(colour: Colour, frame: Frame, half: float, grow: float, rise: float = 0) -> None:
    z = 0.18 + rise + 0.1 * np.sin(_TURNS) + half * np.linspace(-1, 1, 5)[:, None]
    grows = grow * np.array([0, 0.9, 1, 0.9, 0])[:, None]
    grid(colour, frame.skin(_TURNS, np.minimum(z, NECK), grows))


def _fur(colour: Colour, frame: Frame) -> None:
    turns, down = np.linspace(-math.pi, math.pi, 73), np.linspace(0, 1, 7)[:, None]
    tufts = np.abs(np.sin(9 * turns))
    for layer, reach in ((shade(colour, 0.15), 1.0), (colour, 0.8)):
        out = 0.04 + (frame.chest + 0.015) * reach * np.sin(down * 1.7) * (0.94 + 0.1 * tufts)
        z = (
            0.355
            - 0.03 * reach
            - reach * down**2.2 * (0.05 + 0.03 * np.cos(turns) ** 2 + 0.035 * tufts)
        )
        grid(layer, np.stack([out * np.sin(turns), -DEPTH * out * np.cos(turns), z], axis=2))
