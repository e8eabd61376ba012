"""Wraiths and oozes: what has no legs."""

import math
from typing import NamedTuple

from tools.studio.kits.creatures.acting import acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.parts import (
    DARK,
    FIERCE,
    IVORY,
    Eyes,
    claws,
    eyes,
    horn,
    maw,
    shaded,
)
from tools.studio.kits.motion import Action
from tools.studio.paints import Colour, gloss, plain
from tools.studio.scene import ORIGIN, Model, Point, at, mark
from tools.studio.shapes import around, ball, lathe, ring, surface, tube


class Wraith(NamedTuple):
    shroud: Colour = plain("#7870a4")
    eyes: Eyes = Eyes("glowing", "#60f0d8")
    hands: Colour = IVORY
    size: float = 1
    #: Hooks. `head` replaces the hood, in a head's frame. `held` is in the right hand, with z up.
    #: `ornament` is at the neck.
    head: Model | None = None
    held: Model | None = None
    ornament: Model | None = None


class Ooze(NamedTuple):
    slime: Colour = gloss("#78c838")
    eyes: Eyes = FIERCE
    #: In its upper jaw.
    teeth: int = 4
    size: float = 1
    #: Hooks: on its top; and at its middle, 0.33 from its skin.
    load: Model | None = None
    ornament: Model | None = None


WRAITH, OOZE = Wraith(), Ooze()


def wraith(kind: Wraith = WRAITH, action: Action = "idle", share: float = 0.0) -> None:
    beat = beat_of(action, share)
    left = 1 - 0.8 * beat.down

    def rags(colour: Colour, long: float, wide: float) -> None:
        def place(u: float, v: float) -> Point:
            angle, tatter = math.tau * u, round(u * 18) % 2
            radius = 0.1 + wide * v**0.6 * (1 + 0.18 * tatter + 0.6 * beat.down)
            drift = v * v * (0.12 + 0.2 * beat.stride + 0.05 * beat.wave(2 * angle))
            drop = v * long * (1 - 0.33 * v * v * (1 - tatter) - 0.08 * math.sin(4 * angle))
            return (
                radius * math.cos(angle) + 0.05 * v * beat.wave(3 * v),
                0.85 * radius * math.sin(angle) + drift,
                -drop * left,
            )

        surface(colour, place, (18, 5))

    with (
        acted(beat, kind.size, 0.3, 14),
        at(z=(0.82 + 0.04 * beat.wave()) * left, turn=(6 * beat.stride, 0, 0)),
    ):
        rags(shaded(kind.shroud), 0.72, 0.15)
        rags(kind.shroud, 0.36, 0.17)
        with at(0, -0.03, 0.1 * left, (-18, 30 * beat.down, 0), 0.16):
            if kind.head:
                kind.head()
            else:
                ball(kind.shroud, ORIGIN, (1.1, 1.05, 1.15))
                horn(
                    kind.shroud, 0.75, (0, 0.1, 0.4), (0, 0.5, 1.5), (0.2 * beat.wave(1), 1.6, 1.1)
                )
                ring(kind.shroud, (0, -0.85, 0), 0.78, 0.17, (90, 0, 0), (1, 1.12, 1))
                ball(DARK, (0, -0.72, 0), (0.78, 0.42, 0.88))
                if beat.down < 0.8:
                    eyes(kind.eyes, (0.33, -1.05, 0.08), 0.23 * (1 + 0.3 * beat.gape))
        for side in both_sides():
            with at(
                0.13,
                0,
                -0.08,
                (5 * beat.wave(side) - 85 * beat.wind - 50 * beat.hurt, 0, 22 - 35 * beat.strike),
            ):
                hand = (0.1, -0.27, -0.04)
                tube(
                    kind.shroud, [ORIGIN, (0.08, -0.1, -0.06), (0.1, -0.23, -0.06)], [0.055, 0.085]
                )
                with at(*hand, size=0.06):
                    ball(kind.hands, ORIGIN, (0.9, 1, 0.6), sides=8)
                    claws(kind.hands)
                if side < 0:
                    hooked(kind.held, hand, (70 * beat.strike, 0, 0), (-1, 1, 1))
                    mark("muzzle", hand)
        hooked(kind.ornament)


def ooze(kind: Ooze = OOZE, action: Action = "idle", share: float = 0.0) -> None:
    beat = beat_of(action, share)
    tall = (
        1
        + (0.06 + 0.16 * beat.stride) * beat.wave()
        + 0.3 * beat.wind
        - 0.2 * beat.strike
        - 0.78 * beat.down
    )
    wide = tall**-0.3
    with acted(beat, kind.size, 0.3), at(size=(wide, wide, tall)):
        lathe(
            kind.slime,
            ORIGIN,
            [
                (0.42, 0),
                (0.41, 0.05),
                (0.35, 0.13),
                (0.33, 0.3),
                (0.28, 0.46),
                (0.17, 0.58),
                (0.02, 0.62),
            ],
            16,
        )
        for n, (x, y, _) in enumerate(around(7, 0.38, 10)):
            ball(kind.slime, (x, y, 0.04), (0.1 + 0.02 * (n % 3), 0.11, 0.06), sides=8)
        for n, (x, y, _) in enumerate(around(4, 0.22, -10, 200)):
            ball(kind.slime, (x, y, 0.5), 0.07 + 0.02 * beat.wave(2 * n), sides=8)
        eyes(kind.eyes, (0.115, -0.27, 0.41), 0.075, shaded(kind.slime), beat.shut)
        with at(0, -0.325, 0.22, (-8, 0, 0), 0.17):
            maw(0.2 + beat.gape, kind.teeth)
            mark("muzzle")
        hooked(kind.load, (0, 0, 0.6))
        hooked(kind.ornament, (0, 0, 0.3))
