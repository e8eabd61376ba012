"""Siege engines, whose wheels turn and whose weapons recoil."""

import math
from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import Beat, acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import BURNING, DARK, IVORY, shaded, spike
from tools.studio.kits.motion import Action
from tools.studio.paints import BRONZE, FIRE, IRON, STEEL, Colour, plain
from tools.studio.scene import ORIGIN, Model, at, mark
from tools.studio.shapes import around, ball, box, curve, cylinder, lathe, plate, ring, tube


class Machine(NamedTuple):
    weapon: Literal["ram", "catapult", "ballista", "mortar", "drill", "none"] = "ram"
    wood: Colour = plain("#a06c3c")
    metal: Colour = IRON
    #: Of its roof and panels: a place for `seat()`.
    paint: Colour = plain("#c23b30")
    size: float = 1
    #: A wheel's radius.
    wheel: float = 0.16
    spiked: bool = False
    #: Hooks: in a head's frame, at a ram's tip; at the back of the deck, at a person's own scale;
    #: and at the middle of the deck, which is 0.44 by 0.72.
    head: Model | None = None
    load: Model | None = None
    ornament: Model | None = None


def machine(kind: Machine, action: Action = "idle", share: float = 0.0) -> None:
    beat = beat_of(action, share)
    kick = 0.12 if kind.weapon in ("ram", "drill") else -0.12
    # Breathing would make timber look soft.
    with acted(beat._replace(phase=0), kind.size, kick):
        for side in both_sides():
            for y in (-0.23, 0.23):
                with at(
                    0.27 + 0.14 * beat.down,
                    y,
                    kind.wheel + (0.04 - kind.wheel) * beat.down,
                    (0, 90 + 85 * beat.down, 0),
                ):
                    _wheel(kind, 60 * share * beat.stride + 10 * side)
        rock = (0.8 + 2 * beat.stride) * beat.wave()
        turn = (60 * kick * beat.strike - 10 * beat.hurt + 12 * beat.down, rock + 16 * beat.down, 0)
        with at(z=(kind.wheel + 0.07) * (1 - 0.4 * beat.down), turn=turn):
            box(kind.wood, (0, 0, -0.04), (0.42, 0.7, 0.08))
            box(kind.paint, (0, -0.35, -0.02), (0.36, 0.04, 0.13))
            for _ in both_sides():
                box(shaded(kind.wood), (0.19, 0, -0.02), (0.06, 0.78, 0.1))
                if kind.spiked:
                    spike(STEEL, (0.19, -0.37, -0.02), (0.22, -0.56, 0), 0.045)
            if kind.weapon != "none":
                with at(turn=(0, 24 * beat.down, 18 * beat.down)):
                    _WEAPONS[kind.weapon](kind, beat)
            hooked(kind.load, (0, 0.3, 0), size=1 / kind.size)
            hooked(kind.ornament)


def _wheel(kind: Machine, turn: float) -> None:
    with at(turn=turn, size=kind.wheel):
        ring(kind.metal, ORIGIN, 0.88, 0.13, size=(1, 1, 1.9))
        ring(kind.wood, ORIGIN, 0.72, 0.12, size=(1, 1, 1.8))
        cylinder(BRONZE, (0, 0, -0.3), 0.25, 0.62, 8)
        for angle in (0, 60, 120):
            box(kind.wood, ORIGIN, (1.5, 0.2, 0.2), angle, 0)
        if kind.spiked:
            spike(STEEL, ORIGIN, (0, 0, 1.1), 0.24)


def _ram(kind: Machine, beat: Beat) -> None:
    for _ in both_sides():
        for y in (-0.18, 0.28):
            box(kind.wood, (0.18, y, 0.19), (0.055, 0.055, 0.38))
        for n in range(3):
            box(
                shaded(kind.paint, 0.1 * n),
                (0.05 + 0.085 * n, 0.06, 0.52 - 0.07 * n),
                (0.14, 0.6, 0.03),
                (0, 32, 0),
            )
    box(kind.wood, (0, 0.06, 0.56), (0.06, 0.66, 0.06))
    with at(y=0.18 * beat.wind - 0.24 * beat.strike + 0.02 * beat.wave(), z=0.2):
        tube(shaded(kind.wood), [(0, 0.42, 0), (0, -0.42, 0)], 0.08, 10)
        ring(kind.metal, (0, -0.3, 0), 0.085, 0.022, (90, 0, 0))
        with at(y=-0.46, size=0.125):
            head(
                kind.head or Head(ears="none", horns="curled", horn=BRONZE, eyes=BURNING),
                kind.metal,
            )
            mark("muzzle", (0, -1.4, 0))


def _catapult(kind: Machine, beat: Beat) -> None:
    for _ in both_sides():
        plate(
            kind.wood,
            (0.17, -0.08, 0),
            [(-0.2, 0), (0.2, 0), (-0.03, 0.4), (-0.11, 0.4)],
            0.055,
            90,
        )
    tube(kind.paint, [(-0.22, -0.15, 0.36), (0.22, -0.15, 0.36)], 0.055)
    tube(IVORY, [(-0.17, 0, 0.07), (0.17, 0, 0.07)], 0.06)
    with at(z=0.07, turn=(-48 - 28 * beat.wind + 62 * beat.strike, 0, 0)):
        box(kind.wood, (0, 0, 0.28), (0.07, 0.06, 0.56))
        lathe(kind.metal, (0, 0.04, 0.6), [(0.06, 0), (0.12, 0.04), (0.135, 0.1)], turn=(90, 0, 0))
        mark("muzzle", (0, -0.1, 0.6))
        if not beat.strike:
            ball(plain("#b8b0a4"), (0, -0.1, 0.6), 0.1, sides=7)


def _ballista(kind: Machine, beat: Beat) -> None:
    lathe(kind.paint, ORIGIN, [(0.16, 0), (0.08, 0.26)], 8)
    nock = 0.15 + 0.17 * beat.wind - 0.3 * beat.strike
    with at(z=0.3, turn=(-14, 0, 5 * beat.wave())):
        box(kind.wood, ORIGIN, (0.11, 0.72, 0.07))
        for _ in both_sides():
            tip = (0.45 - 0.06 * beat.wind, -0.16 + 0.3 * nock, 0.03)
            tube(
                kind.paint,
                curve((0, -0.28, 0.02), (0.28, -0.32, 0.03), tip, steps=5),
                [0.05, 0.026],
            )
            ball(BRONZE, tip, 0.04, sides=7)
            tube(IVORY, [tip, (0, nock, 0.05)], 0.012, 5)
        mark("muzzle", (0, -0.4, 0.06))
        if not beat.strike:
            tube(IVORY, [(0, nock, 0.07), (0, nock - 0.55, 0.07)], 0.022, 6)
            spike(STEEL, (0, nock - 0.52, 0.07), (0, nock - 0.74, 0.07), 0.065)


def _mortar(kind: Machine, beat: Beat) -> None:
    for _ in both_sides():
        plate(
            kind.paint,
            (0.18, 0.04, 0),
            [(-0.22, 0), (0.22, 0), (0.07, 0.26), (-0.07, 0.26)],
            0.05,
            90,
        )
        ball(BRONZE, (0.21, 0.04, 0.18), 0.045, sides=8)
    fat = 1 + 0.2 * beat.wind
    with at(0, 0.04, 0.18, (48 - 14 * beat.strike, 0, 0), (fat, fat, 1 - 0.22 * beat.wind)):
        lathe(
            kind.metal,
            ORIGIN,
            [(0.04, -0.17), (0.13, -0.12), (0.16, 0), (0.135, 0.3), (0.16, 0.42)],
        )
        cylinder(DARK, (0, 0, 0.42), 0.13, 0.005)
        for z in (0.1, 0.42):
            ring(BRONZE, (0, 0, z), 0.155, 0.03)
        mark("muzzle", (0, 0, 0.45))
        if beat.strike > 0.7:
            for x, y, _ in around(5, 0.15):
                spike(FIRE, (x / 3, y / 3, 0.43), (x, y, 0.8), 0.08)


def _drill(kind: Machine, beat: Beat) -> None:
    lathe(kind.paint, (0, 0.34, 0.18), [(0.08, 0), (0.19, 0.06), (0.19, 0.5)], turn=(90, 0, 0))
    for y in (0.22, -0.14):
        ring(BRONZE, (0, y, 0.18), 0.19, 0.025, (90, 0, 0))
    lathe(kind.metal, (0, 0.14, 0.33), [(0.05, 0), (0.05, 0.16), (0.085, 0.25)], 10)
    with at(0, -0.16 - 0.14 * beat.strike, 0.18, (90, 0, 0)), at(turn=math.degrees(beat.phase)):
        lathe(STEEL, ORIGIN, [(0.08, -0.15), (0.19, 0.02), (0.005, 0.5)])
        thread = [
            (
                0.19 * (1 - n / 32) * math.cos(0.6 * n),
                0.19 * (1 - n / 32) * math.sin(0.6 * n),
                0.02 + 0.015 * n,
            )
            for n in range(31)
        ]
        tube(kind.metal, thread, [0.032, 0.012], 5)
        mark("muzzle", (0, 0, 0.5))


_WEAPONS = {
    "ram": _ram,
    "catapult": _catapult,
    "ballista": _ballista,
    "mortar": _mortar,
    "drill": _drill,
}
RAM, CATAPULT, BALLISTA = Machine("ram"), Machine("catapult"), Machine("ballista")
