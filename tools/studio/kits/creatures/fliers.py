"""Birds, bats, insects and dragons, on the wing or perched."""

from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import Beat, acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import BURNING, DARK, FIERCE, Eyes, claws, horn, spike
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.motion import Action
from tools.studio.paints import Colour, gloss, plain
from tools.studio.scene import ORIGIN, Model, at, mark
from tools.studio.shapes import ball, slab, spread, tube


class Flier(NamedTuple):
    coat: Colour = plain("#7a4c2c")
    #: Or a hook in a head's frame.
    head: Head | Model = Head("beak", ears="none")
    wings: Wings = Wings()
    size: float = 1
    #: The body's radius, the head's, and the neck's length.
    girth: float = 0.17
    skull: float = 0.15
    neck: float = 0.1
    tail: Literal["fan", "fork", "plumes", "sting", "reptile", "none"] = "fan"
    #: Of the tail or its stripes, if not the wings' tips.
    trim: Colour | None = None
    bib: Colour | None = None
    legs: Colour = plain("#f4b028")
    #: The height of its body in flight. A perched one stands, with feathered wings folded.
    hover: float = 0.55
    perched: bool = False
    #: Hooks: on top of the back, at a person's own scale; and at the body's middle.
    load: Model | None = None
    ornament: Model | None = None


def flier(kind: Flier, action: Action = "idle", share: float = 0.0) -> None:
    beat, girth = beat_of(action, share), kind.girth
    flying = not kind.perched
    flap = beat.wave(-0.9) * flying * (1 - max(beat.wind, beat.strike, beat.hurt))
    high = (
        kind.hover - 0.05 * flap + 0.16 * beat.wind - 0.16 * beat.strike if flying else girth + 0.14
    )
    high += (0.8 * girth - high) * beat.down
    pitch = (-20 if flying else -42) * (1 - beat.down) + 14 * beat.stride
    pitch += 45 * beat.strike - 25 * beat.wind - 30 * beat.hurt
    with acted(beat, kind.size, 0.35), at(z=high, turn=(pitch, 22 * beat.hurt + 14 * beat.down, 0)):
        ball(kind.coat, ORIGIN, (girth, 1.45 * girth, girth))
        if kind.bib:
            ball(
                kind.bib,
                (0, -0.35 * girth, -0.22 * girth),
                (0.84 * girth, 1.12 * girth, 0.84 * girth),
            )
        crown = (0, -1.15 * girth - 0.6 * kind.neck, 0.25 * girth + 0.6 * kind.neck)
        tube(kind.coat, [(0, -0.7 * girth, 0), crown], [0.7 * girth, 0.65 * kind.skull])
        with at(*crown, (-0.8 * pitch, 0, 0), kind.skull):
            head(kind.head, kind.coat, beat)
            mark("muzzle", (0, -1.4, -0.2))
        if kind.perched and kind.wings.style == "feathered":
            for _ in both_sides():
                ball(
                    kind.wings.colour,
                    (0.8 * girth, 0.3 * girth, 0.15 * girth),
                    (0.35 * girth, 1.3 * girth, 0.7 * girth),
                    8,
                )
        else:
            lift = 18 + (28 + 14 * beat.stride) * flap + 52 * beat.wind + 40 * beat.hurt
            with at(0, -0.4 * girth, 0.5 * girth):
                wings(kind.wings, lift - 15 * beat.strike - 20 * beat.down, 22 * beat.wave(0.6) - 8)
        with at(y=1.1 * girth, turn=(8 * beat.wave(1) - 0.6 * pitch, 0, 0)):
            _tail(kind, beat)
        for _ in both_sides():
            _legs(kind, flying * (50 - 120 * beat.strike + 35 * beat.down) - pitch)
        hooked(kind.load, (0, 0, girth), (-0.7 * pitch, 0, 0), 1 / kind.size)
        hooked(kind.ornament)


def _legs(kind: Flier, swing: float) -> None:
    girth = kind.girth
    if kind.wings.style in ("insect", "moth"):
        for y in spread(3, 1.2 * girth):
            horn(
                kind.legs,
                0.02,
                (0.6 * girth, y, -0.5 * girth),
                (1.7 * girth, y, -girth),
                (girth, y, -girth - 0.12),
            )
        return
    foot = 0.6 * girth + (0.12 if kind.perched else 0.08)
    with at(0.45 * girth, 0.03, -0.4 * girth, (swing, 0, 0)):
        tube(kind.legs, [ORIGIN, (0, 0, -foot)], [0.045, 0.022], 6)
        with at(z=-foot, size=0.042):
            ball(kind.legs, ORIGIN, (1, 1, 0.7), sides=6)
            claws(kind.legs)


def _tail(kind: Flier, beat: Beat) -> None:
    colour = kind.trim or kind.wings.tips or kind.coat
    if kind.tail == "sting":
        with at(turn=(-35 - 110 * beat.strike, 0, 0)):
            for n, wide in enumerate((0.11, 0.15, 0.16, 0.14, 0.1)):
                ball(kind.coat if n % 2 else colour, (0, 0.07 + 0.065 * n, 0), (wide, 0.085, wide))
            spike(DARK, (0, 0.38, 0), (0, 0.58, 0), 0.04)
    elif kind.tail == "reptile":
        x = 0.15 * beat.wave(2)
        horn(kind.coat, 0.65 * kind.girth, (0, -0.08, 0), (0, 0.3, -0.25), (x, 0.62, 0))
        slab(colour, (x, 0.55, -0.02), [(0, 0), (0.1, -0.02), (0, 0.2), (-0.1, -0.02)], 0.025)
    elif kind.tail != "none":
        count, span, long = {"fan": (5, 64, 0.17), "fork": (2, 32, 0.22), "plumes": (3, 34, 0.36)}[
            kind.tail
        ]
        for turn in spread(count, span):
            with at(z=-abs(turn) / 2000, turn=turn):
                ball(colour, (0, long, 0), (0.055, long, 0.018), sides=8)


def _bird(coat: str, tips: str, face: Head, size: float, bib: str = "") -> Flier:
    pair = Wings("feathered", plain(coat), plain(tips), 0.75)
    return Flier(
        plain(coat), face._replace(ears="none"), pair, size=size, bib=plain(bib) if bib else None
    )


_WHITE = plain("#faf6ec")
EAGLE = _bird("#96602f", "#643c24", Head("hooked", eyes=FIERCE, colour=_WHITE), 1)._replace(
    trim=_WHITE
)
HAWK = _bird("#b86a34", "#6a3c28", Head("hooked", 0.55, eyes=FIERCE), 0.75, "#f4e0bc")
OWL = _bird(
    "#9a7850",
    "#5e4630",
    Head("hooked", 0.3, horns="stubs", horn=plain("#5e4630"), eyes=Eyes(size=1.4)),
    0.6,
    "#f0e0c0",
)._replace(girth=0.2, skull=0.2)
CROW = _bird("#34324a", "#222034", Head("beak", 0.95, nose=plain("#77727c"), eyes=FIERCE), 0.5)
GULL = _bird("#faf6ec", "#8894a8", Head("beak", 0.9), 0.55)
PIGEON = _bird("#98a0b8", "#5c6480", Head("beak", 0.45, colour=plain("#5c8c94")), 0.42, "#a888ac")
HUMMINGBIRD = _bird("#24b088", "#2878c0", Head("needle", 1.9, nose=DARK), 0.45, "#f04c78")._replace(
    tail="fork"
)
BAT = Flier(
    plain("#54405c"),
    Head("nosed", 0.45, 0.45, ears="long", fangs=0.3, eyes=BURNING),
    Wings("bat", plain("#3c2c48"), plain("#94587c"), 0.8),
    size=0.55,
    girth=0.14,
    skull=0.17,
    neck=0.04,
    tail="none",
    legs=DARK,
)
WASP = Flier(
    gloss("#34282c"),
    Head(
        "none",
        ears="none",
        horns="feelers",
        horn=DARK,
        eyes=Eyes("fierce", "#f05030", 1.4),
        colour=gloss("#f8c020"),
    ),
    Wings("insect", gloss("#d8f0fc"), gloss("#a8d4f0"), 0.58),
    size=0.7,
    girth=0.12,
    tail="sting",
    trim=gloss("#f8c020"),
    legs=DARK,
)
