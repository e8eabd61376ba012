"""Whatever goes on four legs."""

import math
from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import Beat, acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import FIERCE, Eyes, claws, horn, shaded, spike
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.motion import Action
from tools.studio.paints import GOLD, Colour, plain
from tools.studio.scene import ORIGIN, Model, at, mark
from tools.studio.shapes import around, ball, curve, lathe, spread, surface, tube


class Beast(NamedTuple):
    coat: Colour = plain("#a8683a")
    #: Or a hook in a head's frame.
    head: Head | Model = Head()
    size: float = 1
    #: From shoulder to hip; the body's radius; the height of its middle.
    length: float = 0.42
    girth: float = 0.19
    height: float = 0.46
    #: The shoulders' bulk against the hips', the radius of a leg, and of the head.
    chest: float = 1.05
    leg: float = 0.055
    skull: float = 0.15
    #: Its length, and degrees above level.
    neck: float = 0.24
    carriage: float = 40
    feet: Literal["hooves", "paws", "claws"] = "hooves"
    tail: Literal["hair", "tuft", "bushy", "thin", "curly", "stub", "reptile", "none"] = "tuft"
    #: Each is a colour, or None for none.
    socks: Colour | None = None
    bib: Colour | None = None
    mane: Colour | None = None
    spines: Colour | None = None
    fur: Colour | None = None
    wool: Colour | None = None
    patches: Colour | None = None
    blanket: Colour | None = None
    hump: bool = False
    wings: Wings | None = None
    #: Hooks. A rider or load has its origin on top of the back, at a person's own scale
    #: whatever `size` is. An ornament has the body's middle, in the units of `length`.
    load: Model | None = None
    ornament: Model | None = None


def beast(kind: Beast, action: Action = "idle", share: float = 0.0) -> None:
    beat = beat_of(action, share)
    girth, half = kind.girth, kind.length / 2
    rear = -26 * beat.wind + 7 * beat.strike - 10 * beat.hurt + 4 * beat.stride * beat.wave(1, 2)
    high = (
        kind.height
        + (girth - kind.height) * beat.down
        - half * math.sin(math.radians(min(0, rear)))
    )
    with acted(beat, kind.size), at(z=high, turn=(rear, -78 * beat.down, 0)):
        _body(kind)
        for side in both_sides():
            for end in (-1, 1):
                _leg(kind, beat, end, side, rear)
        with at(0, half + 0.62 * girth, 0.4 * girth, (25 * beat.gape, 0, 22 * beat.wave(1))):
            _tail(kind)
        _neck(kind, beat)
        if kind.wings:
            with at(0, -0.2 * half, 1.05 * girth, (-14, 0, 0)):
                lift = 32 + 10 * beat.wave() + 25 * beat.wind - 18 * beat.strike + 20 * beat.down
                wings(kind.wings, lift, upright=True)
        hooked(kind.load, (0, 0, girth * (1.75 if kind.hump else 1.02)), size=1 / kind.size)
        hooked(kind.ornament)


def _body(kind: Beast) -> None:
    girth, half, chest = kind.girth, kind.length / 2, kind.girth * kind.chest
    cap = [(0.1, 0.9), (0.5, 0.78), (0.85, 0.45), (1, 0)]
    hips = [(r * girth, -half - z * girth) for r, z in cap]
    shoulders = [(r * chest, half + z * chest) for r, z in reversed(cap)]
    lathe(kind.coat, ORIGIN, [*hips, (girth, 0), *shoulders], turn=(90, 0, 0))
    if kind.bib:
        ball(
            kind.bib,
            (0, -half - 0.4 * chest, -0.15 * chest),
            (0.7 * chest, 0.6 * chest, 0.75 * chest),
        )
    if kind.hump:
        hump = [(0.85, 0.3), (0.76, 1), (0.58, 1.45), (0.32, 1.72), (0.02, 1.8)]
        lathe(kind.coat, (0, 0.02, 0), hump, size=(girth, 1.4 * girth, girth))
    if kind.spines:
        for n, y in enumerate(spread(5, kind.length + 0.6 * girth)):
            top = chest + (girth - chest) * min(1, n / 2)
            spike(
                kind.spines, (0, y, 0.8 * top), (0, y + 0.05, top + 0.15 - 0.02 * abs(n - 1)), 0.06
            )
    if kind.wool:
        for n, y in enumerate(spread(4, kind.length + 0.9 * girth)):
            for x, z, _ in around(7, girth * (0.8 if n in (1, 2) else 0.62), 25 * n):
                ball(kind.wool, (x, y, z), 0.52 * girth, sides=8)
    if kind.fur:
        for n in range(2):
            for x, z, _ in around(7 - n, 0.7 * chest, -20 + 15 * n, 220 - 30 * n):
                y = -half - 0.4 * chest + 0.1 * n
                spike(kind.fur, (x, y, z), (1.85 * x, y + 0.2, 1.85 * z), 0.42 * chest)
    if kind.patches:
        for angle, y, wide in (
            (20, -0.6, 0.55),
            (75, 0.7, 0.6),
            (150, -0.3, 0.6),
            (-5, 0.8, 0.45),
            (185, 0.9, 0.4),
        ):
            with at(y=y * half, turn=(0, -angle, 0)):
                ball(
                    kind.patches,
                    (0.72 * girth, 0, 0),
                    (0.37 * girth, 1.2 * wide * girth, wide * girth),
                    sides=10,
                )
    if kind.blanket:
        for colour, out, span, long in ((GOLD, 0.008, 3.7, 0.78), (kind.blanket, 0.015, 3.4, 0.64)):
            _cloth(colour, max(girth, (girth + chest) / 2) + out, span, long * kind.length)


def _cloth(colour: Colour, radius: float, span: float, length: float) -> None:
    def place(u: float, v: float) -> tuple[float, float, float]:
        angle = (u - 0.5) * span
        return radius * math.sin(angle), (v - 0.5) * length, radius * math.cos(angle)

    surface(colour, place, (12, 1))


def _leg(kind: Beast, beat: Beat, end: int, side: int, rear: float) -> None:
    """`end` is -1 for a foreleg."""
    lag, thick = (0 if end == side else math.pi), kind.leg
    swing = 34 * beat.stride * beat.wave(lag) + end * 30 * beat.strike + end * 14 * beat.down
    knee = 55 * beat.stride * max(0, beat.wave(lag + math.pi / 2))
    if end < 0:
        swing, knee = swing - 35 * beat.wind - 25 * beat.strike, knee + 75 * beat.wind
    else:
        swing -= rear
    part = (kind.height - 0.3 * kind.girth) / 2
    shin = kind.socks or kind.coat
    with at(0.6 * kind.girth, end * kind.length / 2, -0.3 * kind.girth, (swing - 8, 0, 0)):
        ball(
            kind.coat,
            (0, 0, -0.15 * part),
            (1.4 * thick, 1.8 * thick, 0.5 * part + thick),
            sides=10,
        )
        tube(kind.coat, [ORIGIN, (0, 0, -part)], [1.35 * thick, thick])
        with at(z=-part, turn=(knee + 14, 0, 0)):
            ball(kind.coat, ORIGIN, 1.05 * thick, sides=8)
            tube(shin, [ORIGIN, (0, 0, 0.02 - part)], [thick, 0.9 * thick])
            if kind.feet == "hooves":
                lathe(plain("#3c2c28"), (0, 0, -part), [(1.25 * thick, 0), (thick, thick)], 10)
            else:
                with at(0, -0.35 * thick, 0.65 * thick - part, size=1.2 * thick):
                    ball(shin, ORIGIN, (1, 1.25, 0.65), sides=8)
                    if kind.feet == "claws":
                        claws()


def _neck(kind: Beast, beat: Beat) -> None:
    rise = kind.carriage + 4 * beat.wave(0.7) + 12 * beat.wind + 20 * beat.hurt
    rise -= 0.6 * kind.carriage * beat.strike
    neck, skull = kind.neck, kind.skull
    with at(0, -kind.length / 2 - 0.25 * kind.girth, 0.2 * kind.girth, (-rise, 0, 0)):
        tube(kind.coat, [ORIGIN, (0, -neck, 0)], [0.75 * kind.girth, 0.68 * skull], 10)
        if kind.mane:
            for n in range(6):
                z = 0.75 * kind.girth + (0.9 * skull - 0.75 * kind.girth) * n / 5
                ball(kind.mane, (0, -(neck + 0.3 * skull) * n / 5, z), (0.045, 0.06, 0.07), sides=7)
        with at(y=-neck, turn=(rise + 6 - 14 * beat.gape, 0, 0), size=skull):
            head(kind.head, kind.coat, beat)
            if kind.mane:
                ball(kind.mane, (0, -0.15, 0.88), (0.3, 0.55, 0.28), sides=8)
            mark("muzzle", (0, -1.4, -0.4))


def _tail(kind: Beast) -> None:
    hair = kind.mane or kind.fur or shaded(kind.coat, 0.5)
    match kind.tail:
        case "hair":
            tube(hair, curve(ORIGIN, (0, 0.2, 0.1), (0, 0.17, -0.35)), [0.03, 0.07, 0.065, 0.01])
        case "tuft":
            tube(kind.coat, curve(ORIGIN, (0, 0.14, 0.03), (0, 0.13, -0.18), steps=4), 0.018, 6)
            ball(hair, (0, 0.13, -0.2), (0.04, 0.04, 0.06), sides=8)
        case "bushy":
            tube(
                kind.coat,
                curve(ORIGIN, (0, 0.2, -0.02), (0, 0.32, 0.2)),
                [0.035, 0.075, 0.08, 0.01],
            )
        case "thin":
            path = curve(ORIGIN, (0, 0.3, -0.05), (0, 0.1, 0.3), (0, 0.28, 0.36))
            tube(kind.socks or kind.coat, path, [0.036, 0.022], 6)
        case "curly":
            path = [(0.035 * math.sin(n), 0.012 * n, 0.035 - 0.035 * math.cos(n)) for n in range(9)]
            tube(kind.coat, path, 0.015, 6)
        case "stub":
            ball(kind.wool or kind.bib or kind.coat, (0, 0.03, 0.03), 0.055, sides=8)
        case "reptile":
            drop = -0.7 * kind.height
            horn(
                kind.coat,
                0.7 * kind.girth,
                (0, -0.1, -0.06),
                (0, 0.25, drop / 2),
                (0.1, 0.5, drop),
                (0.25, 0.58, 0.05),
            )


_CREAM, _SOOT, _PINK = plain("#f4ead4"), plain("#3a2c2c"), plain("#f0a8a0")
HORSE = Beast(
    plain("#a85e30"),
    Head(length=1.05, nose=plain("#e8cca8")),
    height=0.52,
    neck=0.36,
    carriage=60,
    tail="hair",
    mane=_SOOT,
    socks=_CREAM,
)
DONKEY = HORSE._replace(
    coat=plain("#948c8c"),
    head=Head(length=0.9, nose=_CREAM, ears="long"),
    size=0.82,
    height=0.44,
    neck=0.3,
    carriage=48,
    skull=0.17,
    tail="tuft",
    socks=None,
)
OX = Beast(
    plain("#905834"),
    Head(width=0.75, nose=plain("#d8b090"), ears="side", horns="bull"),
    girth=0.24,
    chest=1.15,
    leg=0.068,
    skull=0.18,
    neck=0.28,
    carriage=22,
)
COW = OX._replace(
    coat=plain("#faf4e8"),
    head=Head(width=0.75, nose=_PINK, ears="side", horns="stubs", horn=plain("#d8b878")),
    chest=1,
    patches=_SOOT,
    carriage=32,
)
PIG = Beast(
    _PINK,
    Head("snout", 0.5, nose=plain("#e07c80")),
    size=0.72,
    length=0.28,
    girth=0.24,
    height=0.32,
    skull=0.2,
    neck=0.2,
    carriage=15,
    tail="curly",
)
BOAR = PIG._replace(
    coat=plain("#74503c"),
    head=Head("snout", 0.8, nose=plain("#c88878"), tusks=0.9, eyes=FIERCE),
    size=0.9,
    chest=1.2,
    spines=_SOOT,
    tail="tuft",
)
SHEEP = Beast(
    plain("#54464a"),
    Head(length=0.5, width=0.52, ears="side"),
    size=0.72,
    length=0.26,
    girth=0.23,
    height=0.4,
    leg=0.042,
    skull=0.16,
    neck=0.3,
    mane=_CREAM,
    wool=_CREAM,
    tail="stub",
)
GOAT = Beast(
    plain("#e4d8c0"),
    Head(width=0.48, ears="side", horns="swept", horn=plain("#7a6450"), beard=plain("#a89478")),
    size=0.72,
    length=0.34,
    girth=0.17,
    leg=0.045,
    neck=0.3,
    carriage=58,
    tail="stub",
)
CAMEL = Beast(
    plain("#d8a860"),
    Head(length=0.95, nose=plain("#ecd0a0"), ears="round"),
    size=1.05,
    height=0.6,
    leg=0.048,
    skull=0.13,
    neck=0.48,
    carriage=52,
    feet="paws",
    hump=True,
)
ELEPHANT = Beast(
    plain("#9a9aac"),
    Head("trunk", ears="fan", tusks=1.4, eyes=Eyes(size=0.75)),
    size=1.45,
    length=0.32,
    girth=0.28,
    height=0.5,
    leg=0.095,
    skull=0.23,
    neck=0.27,
    carriage=32,
    feet="paws",
)
LION = Beast(
    plain("#e0a848"),
    Head("nosed", 0.6, 0.55, _CREAM, "round", fangs=0.15, ruff=plain("#94481c"), eyes=FIERCE),
    height=0.38,
    girth=0.17,
    leg=0.062,
    skull=0.17,
    feet="paws",
)
WOLF = Beast(
    plain("#8c94a8"),
    Head("nosed", 1.1, 0.48, plain("#dcdce0"), fangs=0.2, eyes=FIERCE),
    size=0.9,
    length=0.4,
    girth=0.15,
    height=0.4,
    chest=1.3,
    skull=0.18,
    neck=0.27,
    carriage=32,
    feet="paws",
    tail="bushy",
    bib=plain("#dcdce0"),
    fur=plain("#505870"),
)
BEAR = Beast(
    plain("#80502e"),
    Head("nosed", 0.7, 0.52, plain("#d0a470"), "round", eyes=Eyes(size=0.8)),
    size=1.1,
    length=0.32,
    girth=0.26,
    height=0.42,
    chest=1.1,
    leg=0.09,
    skull=0.19,
    neck=0.28,
    carriage=22,
    feet="claws",
    tail="stub",
)
DEER = Beast(
    plain("#c4803e"),
    Head("nosed", 0.9, 0.45, _CREAM, "side", "antlers"),
    size=0.9,
    length=0.36,
    girth=0.15,
    height=0.52,
    leg=0.036,
    skull=0.135,
    neck=0.32,
    carriage=66,
    tail="stub",
    bib=_CREAM,
)
RAT = Beast(
    plain("#80726e"),
    Head("nosed", 1.1, 0.48, ears="round", eyes=Eyes("bead")),
    size=0.4,
    length=0.3,
    girth=0.22,
    height=0.26,
    chest=0.8,
    leg=0.04,
    skull=0.18,
    neck=0.2,
    carriage=15,
    feet="paws",
    tail="thin",
    socks=_PINK,
)
LIZARD = Beast(
    plain("#58a844"),
    Head("jaws", 1.0, 0.72, plain("#e4dc88"), "none", eyes=FIERCE),
    size=0.75,
    length=0.42,
    girth=0.15,
    height=0.22,
    skull=0.16,
    carriage=25,
    feet="claws",
    tail="reptile",
    spines=plain("#f09030"),
)
DRAKE = Beast(
    plain("#c03c30"),
    Head("jaws", 1.15, 0.7, plain("#f0c878"), "none", "swept", fangs=0.22, eyes=FIERCE),
    size=1.1,
    length=0.36,
    girth=0.19,
    height=0.38,
    chest=1.15,
    leg=0.07,
    skull=0.18,
    neck=0.38,
    carriage=58,
    feet="claws",
    tail="reptile",
    bib=plain("#f0c878"),
    spines=_SOOT,
    wings=Wings("bat", plain("#8c2428"), plain("#f08848"), 0.8),
)
