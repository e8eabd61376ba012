"""Tree folk and golems, which share a heavy gait and an overhead blow."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import Beat, acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.parts import DARK, IVORY, Eyes, eyes, horn, maw, shaded, spike
from tools.studio.kits.motion import Action
from tools.studio.paints import BRONZE, Colour, gloss, glowing, metal, plain
from tools.studio.scene import ORIGIN, Model, Point, at, mark
from tools.studio.shapes import around, ball, box, cylinder, dome, lathe, ring, tube


class Tree(NamedTuple):
    bark: Colour = plain("#9a683c")
    leaves: Colour = plain("#58a83c")
    crown: Literal["leafy", "pine", "bare", "sprout", "flower", "cap"] = "leafy"
    size: float = 1
    #: The trunk's radius and length, and a limb's radius.
    girth: float = 0.2
    height: float = 0.6
    limb: float = 0.07
    #: It creeps on roots, not legs; its arms are whips, not boughs.
    roots: bool = False
    whips: bool = False
    thorns: Colour | None = None
    beard: Colour | None = None
    fruit: Colour | None = None
    eyes: Eyes = Eyes("glowing", "#ffe050")
    #: Hooks. `head` replaces the crown, in a head's frame on top of the trunk. `held` is in the
    #: right hand, with z up. `load` is behind the shoulders, and `ornament` at the trunk's foot.
    head: Model | None = None
    held: Model | None = None
    load: Model | None = None
    ornament: Model | None = None


class Golem(NamedTuple):
    stuff: Colour = plain("#9c988c")
    build: Literal["stone", "crystal", "iron"] = "stone"
    #: Of its moss, crystals or fittings.
    trim: Colour = plain("#6ca040")
    glow: str = "#50e0ff"
    size: float = 1.1
    bulk: float = 1
    #: Hooks. `head` replaces its own, in a head's frame. `held` is in the right fist, with z up.
    #: `load` is behind the shoulders, and `ornament` at the hips, 0.28 below the chest's middle.
    head: Model | None = None
    held: Model | None = None
    load: Model | None = None
    ornament: Model | None = None


@contextmanager
def _lumbering(beat: Beat, size: float, hips: float) -> Iterator[None]:
    """The frame of the hips."""
    sway = (2 + 6 * beat.stride) * beat.wave(-math.pi / 2 * beat.stride)
    turn = (-80 * beat.down, sway, 25 * beat.down)
    with (
        acted(beat, size, 0.16, 20),
        at(0, -0.25 * beat.down, hips + (0.2 - hips) * beat.down, turn),
    ):
        yield


def _arm_turn(beat: Beat, side: int) -> Point:
    swing = -side * (4 + 28 * beat.stride) * beat.wave() - 155 * beat.wind - 70 * beat.strike
    return swing - 40 * beat.hurt, -35 * beat.hurt - 20 * beat.down, 0


def _wrist_turn(beat: Beat) -> Point:
    return 20 + 70 * beat.wind + 120 * beat.strike, 0, 0


def _leg_turn(beat: Beat, side: int) -> Point:
    return side * 36 * beat.stride * beat.wave() - 18 * beat.strike + 14 * beat.wind, 0, 0


def tree_folk(kind: Tree, action: Action = "idle", share: float = 0.0) -> None:
    beat, girth, high, limb = beat_of(action, share), kind.girth, kind.height, kind.limb
    dark = shaded(kind.bark)
    with _lumbering(beat, kind.size, 0.24):
        profile = [(0.6, -0.08), (1.12, 0), (0.95, 0.3), (1, 0.7), (1.05, 0.92), (0.6, 1.05)]
        lathe(kind.bark, ORIGIN, [(r * girth, z * high) for r, z in profile], 9)
        for n, (x, y, _) in enumerate(around(6, 0.95 * girth, -25, 230)):
            tube(
                dark,
                [(1.12 * x, 1.12 * y, 0), (0.95 * x, 0.95 * y, 0.4 * high), (x, y, 0.9 * high)],
                [0.03, 0.016],
                5,
            )
            if kind.thorns:
                for z in (high * (0.2 + 0.15 * (n % 2)), high * (0.7 + 0.15 * (n % 2))):
                    spike(kind.thorns, (x, y, z), (1.8 * x, 1.8 * y, z + 0.07), 0.04)
        with at(0, -girth, 0.58 * high, size=max(girth, 0.15)):
            eyes(kind.eyes, (0.42, 0.1, 0.1), 0.27, dark, beat.shut)
            horn(dark, 0.15, (0, 0.1, 0), (0, -0.3, -0.1), (0, -0.35, -0.35))
            with at(0, 0.08, -0.62, size=0.52):
                maw(beat.gape, 4, kind.thorns or kind.bark, DARK)
            if kind.beard:
                for x in (-0.45, -0.15, 0.15, 0.45):
                    ball(
                        kind.beard,
                        (x, -0.02, 0.6 * abs(x) - 1.4),
                        (0.27, 0.25, 0.55 - 0.4 * abs(x)),
                        sides=6,
                        jitter=0.04,
                    )
        with at(z=high, turn=(-12 + 4 * beat.wave(1), 3 * beat.wave(1), 0), size=max(girth, 0.16)):
            if kind.head:
                hooked(kind.head, (0, 0, 0.7))
            else:
                _crown(kind)
        for side in both_sides():
            with at(0.85 * girth, 0, 0.72 * high, _arm_turn(beat, side)):
                _bough(kind, beat, side)
            if kind.roots:
                for n, angle in enumerate((-55, 0, 55)):
                    step = beat.stride * beat.wave(math.pi * (n + (side > 0)))
                    with at(turn=(0, -10 * max(0, step), angle + 22 * step)):
                        horn(
                            kind.bark,
                            1.1 * limb,
                            (0.4 * girth, 0, 0.02),
                            (girth + 0.16, 0, 0),
                            (girth + 0.08, 0, -0.25),
                            (girth + 0.26, 0, -0.23),
                        )
            else:
                with at(0.58 * girth, turn=_leg_turn(beat, side)):
                    tube(
                        kind.bark,
                        [ORIGIN, (0.02, -0.02, -0.12), (0.03, 0, -0.23)],
                        [1.3 * limb, limb, 1.4 * limb],
                    )
                    for x, y, _ in around(3, 0.19, -125, 100):
                        spike(kind.bark, (0.03, 0, -0.18), (0.03 + x, y, -0.24), 0.8 * limb)
        hooked(kind.load, (0, girth, 0.8 * high))
        hooked(kind.ornament)


def _bough(kind: Tree, beat: Beat, side: int) -> None:
    elbow, hand, limb = (0.17, 0, -0.1), (0.2, -0.08, -0.33), kind.limb
    ball(kind.bark, ORIGIN, 1.3 * limb, sides=8)
    tube(kind.bark, [ORIGIN, elbow, hand], [1.1 * limb, 0.85 * limb, limb])
    ball(kind.leaves, (0.17, 0, -0.04), (0.09, 0.07, 0.05), (0, -30, 0), 6, 0.01)
    if kind.whips:
        horn(
            kind.bark,
            limb,
            hand,
            (0.24, -0.14, -0.55),
            (0.45, -0.2, -0.5),
            (0.38 + 0.05 * beat.wave(2), -0.2, -0.28 - 0.5 * beat.strike),
        )
    else:
        ball(kind.bark, hand, 1.2 * limb, sides=8)
        for x, y, _ in around(3, 0.09, 30):
            horn(
                kind.bark,
                0.6 * limb,
                hand,
                (0.2 + 1.3 * x, 1.3 * y - 0.08, -0.4),
                (0.2 + x, y - 0.1, -0.52),
            )
    if kind.thorns:
        spike(kind.thorns, elbow, (0.33, 0, -0.05), 0.04)
        spike(kind.thorns, (0.19, -0.05, -0.25), (0.35, -0.08, -0.22), 0.04)
    if side < 0:
        hooked(kind.held, hand, _wrist_turn(beat), (-1, 1, 1))
        mark("muzzle", hand)


def _crown(kind: Tree) -> None:
    leaves = kind.leaves
    if kind.crown == "leafy":
        ball(leaves, (0, 0.3, 1.25), (1.2, 1.1, 0.95), sides=8, jitter=0.08)
        for n, (x, y, _) in enumerate(around(7, 1.1, 90)):
            ball(
                shaded(leaves, 0.12 * (n % 3)),
                (1.1 * x, 0.8 * y + 0.35, 0.65 + 0.12 * (n % 2)),
                0.72,
                sides=7,
                jitter=0.07,
            )
    elif kind.crown == "pine":
        for n in range(3):
            lathe(
                shaded(leaves, 0.2 - 0.1 * n),
                (0, 0.15, 0.75 * n),
                [(1.7 - 0.4 * n, 0), (0.05, 1.4)],
                9,
                jitter=0.06,
            )
    elif kind.crown == "cap":
        dome(leaves, (0, 0.15, 0), (1.8, 1.7, 1.3))
    elif kind.crown == "bare":
        for x, y, _ in around(5, 1, 18):
            horn(
                kind.bark, 0.32, (0.5 * x, 0.5 * y, -0.1), (1.6 * x, 1.3 * y, 0.6), (1.2 * x, y, 2)
            )
            spike(kind.thorns or kind.bark, (1.15 * x, y, 0.7), (2.1 * x, 1.7 * y, 1.3), 0.17)
            ball(leaves, (0.8 * x, 0.8 * y, 0.4), 0.45, sides=6, jitter=0.07)
    else:
        flower = kind.crown == "flower"
        for _, _, angle in around(7 if flower else 5, 1, 90):
            with at(turn=(0, 62 if flower else 32, angle)):
                ball(leaves, (0, 0, 1.15), (0.14, 0.5, 1.05), sides=8)
        if flower:
            ball(plain("#f8d040"), (0, 0, 0.45), (0.65, 0.65, 0.45))
    if kind.fruit:
        for n, (x, y, _) in enumerate(around(7, 1, 10)):
            out, z = (1.55, 0.75) if n % 2 else (1, 1.15 if kind.crown == "cap" else 1.75)
            ball(kind.fruit, (out * x, 0.9 * out * y + 0.2, z), 0.24, sides=7)


def golem(kind: Golem, action: Action = "idle", share: float = 0.0) -> None:
    beat, bulk = beat_of(action, share), kind.bulk
    dark = shaded(kind.stuff)

    def lump(colour: Colour, where: Point, x: float, y: float, z: float) -> None:
        if kind.build == "iron":
            box(colour, where, (1.75 * x, 1.75 * y, 1.8 * z), bevel=0.4 * min(x, y, z))
        else:
            ball(
                colour,
                where,
                (1.08 * x, 1.08 * y, 1.08 * z),
                15,
                7 if kind.build == "stone" else 5,
                0.1 * x,
            )

    with _lumbering(beat, kind.size, 0.32):
        lump(dark, (0, 0, 0.04), 0.18 * bulk, 0.14, 0.12)
        lump(kind.stuff, (0, 0, 0.29), 0.28 * bulk, 0.21, 0.23)
        ring(
            kind.trim if kind.build == "iron" else dark, (0, -0.205, 0.27), 0.08, 0.025, (90, 0, 0)
        )
        ball(
            DARK if beat.down > 0.5 else glowing(kind.glow),
            (0, -0.2, 0.27),
            (0.07, 0.05, 0.07),
            sides=8,
        )
        with at(0.15 * beat.down, -0.09, 0.57 + 0.12 * beat.down, size=0.135):
            if kind.head:
                kind.head()
            else:
                box(kind.stuff, ORIGIN, (1.8, 1.7, 1.7), bevel=0.35)
                box(dark, (0, -0.35, -0.62 - 0.3 * beat.gape), (1.95, 1.4, 0.6), bevel=0.2)
                eyes(Eyes("glowing", kind.glow), (0.42, -0.85, 0.15), 0.3, dark, beat.shut, 0)
        for side in both_sides():
            with at(0.32 * bulk + 0.1 * beat.down, 0, 0.42):
                lump(kind.stuff, ORIGIN, 0.15, 0.15, 0.14)
                _shoulder(kind)
                with at(turn=_arm_turn(beat, side)):
                    lump(dark, (0.05, 0, -0.17), 0.085, 0.085, 0.12)
                    lump(kind.stuff, (0.08, -0.04, -0.37), 0.135 * bulk, 0.135 * bulk, 0.17)
                    for x in (0.01, 0.08, 0.15):
                        lump(dark, (x, -0.1, -0.52), 0.04, 0.06, 0.05)
                    if side < 0:
                        hooked(kind.held, (0.08, -0.16, -0.47), _wrist_turn(beat), (-1, 1, 1))
                        mark("muzzle", (0.08, -0.1, -0.5))
            with at(0.14 * bulk, turn=_leg_turn(beat, side)):
                lump(dark, (0, 0, -0.09), 0.09, 0.09, 0.12)
                lump(kind.stuff, (0.01, -0.03, -0.23), 0.12, 0.15, 0.095)
        hooked(kind.load, (0, 0.18, 0.48))
        hooked(kind.ornament)


def _shoulder(kind: Golem) -> None:
    if kind.build == "stone":
        ball(kind.trim, (0, 0, 0.1), (0.13, 0.13, 0.07), sides=7, jitter=0.012)
    elif kind.build == "crystal":
        for x, y, lean, long in ((0, 0, 15, 0.36), (0.04, -0.04, 52, 0.27), (-0.18, 0.14, 8, 0.46)):
            lathe(
                kind.trim,
                (x, y, 0),
                [(0.04, 0), (0.068, 0.7 * long), (0.003, long)],
                5,
                (0, lean, 0),
            )
    else:
        dome(kind.trim, (0.01, 0, 0.06), (0.165, 0.165, 0.12))
        cylinder(DARK, (-0.17, 0.17, 0), 0.05, 0.32, 10)
        ring(kind.trim, (-0.17, 0.17, 0.32), 0.05, 0.018)


BRIAR = Tree(
    plain("#7a5450"),
    plain("#a83048"),
    "bare",
    size=0.9,
    girth=0.18,
    height=0.5,
    limb=0.06,
    thorns=IVORY,
    eyes=Eyes("glowing", "#ff6040"),
)
ROOT = Tree(
    plain("#d0a468"),
    plain("#68b840"),
    "sprout",
    size=0.85,
    girth=0.2,
    height=0.45,
    limb=0.055,
    roots=True,
    eyes=Eyes(),
)
VINE = Tree(
    plain("#4c9c44"),
    plain("#f06898"),
    "flower",
    size=0.95,
    girth=0.125,
    height=0.65,
    limb=0.045,
    roots=True,
    whips=True,
)
CRYSTAL_GOLEM = Golem(gloss("#7868b8"), "crystal", glowing("#70d8f0", 0.4), "#ff90f0")
IRON_GOLEM = Golem(metal("#7c8490"), "iron", BRONZE, "#ff9030")
