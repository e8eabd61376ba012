"""Spiders, scorpions, beetles and crabs."""

import math
from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import Beat, acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.parts import BURNING, FIERCE, IVORY, KIND, Eyes, eyes, horn, shaded
from tools.studio.kits.motion import Action
from tools.studio.paints import Colour, gloss
from tools.studio.scene import ORIGIN, Model, at, mark
from tools.studio.shapes import around, ball, spread, tube


class Crawler(NamedTuple):
    shell: Colour = gloss("#5c4874")
    trim: Colour = gloss("#f06038")
    back: Literal["bulb", "sting", "cases", "flat"] = "bulb"
    size: float = 1
    pairs: int = 4
    #: How far and high its legs go.
    reach: float = 1
    pincers: bool = False
    horned: bool = False
    eyes: Eyes = BURNING
    #: Hooks: in a head's frame, in place of its own; on top of the back, at a person's own
    #: scale; and at the body's middle.
    head: Model | None = None
    load: Model | None = None
    ornament: Model | None = None


def crawler(kind: Crawler, action: Action = "idle", share: float = 0.0) -> None:
    beat = beat_of(action, share)
    turn = (10 * beat.strike - 26 * beat.wind - 14 * beat.hurt, 165 * beat.down, 0)
    high = 0.22 + 0.08 * beat.wind + 0.2 * math.sin(math.pi * beat.down) + 0.05 * beat.down
    with acted(beat, kind.size), at(z=high, turn=turn):
        ball(kind.shell, ORIGIN, (0.17, 0.2, 0.12))
        top = _back(kind, beat)
        with at(0, -0.2, 0.04, size=0.14):
            if kind.head:
                kind.head()
            else:
                _face(kind, beat)
            mark("muzzle", (0, -1, 0))
        for side in both_sides():
            for n, angle in enumerate(spread(kind.pairs, 75 if kind.pincers else 105)):
                lag = math.pi * (n + (side > 0))
                lift = 20 * beat.stride * max(0, beat.wave(lag + math.pi / 2)) - 35 * beat.down
                lift += (35 * beat.wind + 25 * beat.strike) * (n == 0)
                swing = angle + 15 * kind.pincers + 16 * beat.stride * beat.wave(lag)
                with at(0.08, angle / 600, turn=(0, -lift, swing)):
                    knee = (0.27 * kind.reach, 0, 0.3 * kind.reach - 0.14)
                    tube(kind.shell, [ORIGIN, knee], 0.04, 6)
                    ball(kind.trim, knee, 0.05, sides=7)
                    horn(
                        kind.shell,
                        0.046,
                        knee,
                        (0.44 * kind.reach, 0, knee[2] - 0.04),
                        (0.45 * kind.reach, 0, -0.22),
                    )
            if kind.pincers:
                _pincer(kind, beat)
        hooked(kind.load, (0, 0.28 if kind.back == "bulb" else 0.06, top), size=1 / kind.size)
        hooked(kind.ornament)


def _face(kind: Crawler, beat: Beat) -> None:
    ball(kind.shell, ORIGIN, (1.1, 1, 0.9))
    eyes(kind.eyes, (0.42, -0.8, 0.25), 0.34, shaded(kind.shell), beat.shut)
    if kind.back == "bulb":
        eyes(kind.eyes, (0.3, -0.5, 0.76), 0.16)
    for _ in both_sides():
        horn(IVORY, 0.2, (0.4, -0.7, -0.3), (0.7, -1.4, -0.3), (0.2 + 0.7 * beat.gape, -1.4, -0.95))
    if kind.horned:
        horn(kind.trim, 0.34, (0, -0.3, 0.6), (0, -1.6, 1), (0, -1.2, 2.5))


def _back(kind: Crawler, beat: Beat) -> float:
    """Returns its height."""
    if kind.back == "bulb":
        with at(0, 0.3, 0.14):
            ball(kind.shell, ORIGIN, (0.25, 0.27, 0.25), sides=16)
            for angle, wide in ((50, 0.06), (20, 0.1), (-12, 0.07)):
                with at(turn=(angle, 0, 0)):
                    ball(kind.trim, (0, 0, 0.235), (wide, 0.055, 0.035), sides=8)
        return 0.36
    if kind.back == "cases":
        for _ in both_sides():
            ball(kind.trim, (0.075, 0.15, 0.06), (0.18, 0.29, 0.2), (0, 25 * beat.gape, 0))
        return 0.25
    if kind.back == "flat":
        ball(kind.shell, (0, 0.03, 0.04), (0.31, 0.23, 0.14))
        return 0.18
    with at(0, 0.16, 0, (45 * beat.strike - 15 * beat.wind + 5 * beat.wave(), 0, 0)):
        for n, (y, z, _) in enumerate(around(7, 0.26, -90, 180)):
            ball(kind.trim if n == 6 else kind.shell, (0, y, z + 0.26), 0.095 - 0.004 * n, sides=8)
        horn(IVORY, 0.045, (0, -0.04, 0.52), (0, -0.18, 0.55), (0, -0.22, 0.42))
    return 0.12


def _pincer(kind: Crawler, beat: Beat) -> None:
    with at(
        0.12,
        -0.1,
        0,
        (-10 - 35 * beat.wind, 0, 20 * beat.wind - 22 * beat.strike + 4 * beat.wave()),
    ):
        tube(kind.shell, [ORIGIN, (0.15, -0.07, 0), (0.17, -0.18, 0)], 0.04, 6)
        ball(kind.trim, (0.17, -0.22, 0), (0.095, 0.11, 0.075), sides=10)
        for way in (-1, 1):
            tip = (0.17 + way * (0.025 + 0.08 * beat.wind), -0.46, 0)
            horn(
                kind.trim, 0.052, (0.17 + 0.04 * way, -0.26, 0), (0.17 + 0.12 * way, -0.37, 0), tip
            )


SPIDER = Crawler()
SCORPION = Crawler(
    gloss("#a86428"), gloss("#e8a038"), "sting", pairs=3, reach=0.75, pincers=True, eyes=FIERCE
)
BEETLE = Crawler(
    gloss("#2c3448"), gloss("#28a8a0"), "cases", pairs=3, reach=0.75, horned=True, eyes=KIND
)
CRAB = Crawler(
    gloss("#d84c30"), gloss("#f48850"), "flat", pairs=3, reach=0.85, pincers=True, eyes=KIND
)
