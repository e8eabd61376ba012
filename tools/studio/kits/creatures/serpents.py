"""Snakes, worms, sea serpents and tentacles."""

import math
from typing import Literal, NamedTuple

from tools.studio.kits.creatures.acting import Beat, acted, beat_of, hooked
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import FIERCE, spike, sucker
from tools.studio.kits.motion import Action
from tools.studio.paints import Colour, plain
from tools.studio.scene import Model, Point, at, mark
from tools.studio.shapes import around, ball, curve, tube


class Serpent(NamedTuple):
    skin: Colour = plain("#48a048")
    belly: Colour = plain("#f0e098")
    #: Or a hook in a head's frame; None gives a worm's round maw.
    head: Head | Model | None = Head(
        "jaws", 0.85, 0.8, plain("#f0e098"), "none", fangs=0.25, eyes=FIERCE
    )
    #: What lies behind the neck. Humps and a hole run into the water or the ground at z = 0.
    body: Literal["coil", "humps", "hole", "tentacles"] = "coil"
    size: float = 1
    girth: float = 0.085
    height: float = 0.66
    skull: float = 0.15
    bands: Colour | None = None
    spines: Colour | None = None
    hood: Colour | None = None
    #: Hooks: behind the head, at a person's own scale; and on the ground.
    load: Model | None = None
    ornament: Model | None = None


def serpent(kind: Serpent, action: Action = "idle", share: float = 0.0) -> None:
    beat, girth = beat_of(action, share), kind.girth
    with acted(beat, kind.size, 0.08):
        hooked(kind.ornament)
        if kind.body == "tentacles":
            for n, (x, y, angle) in enumerate(around(5, 0.22, 20)):
                with at(x, y, turn=angle - 90, size=1.15 - 0.18 * (n % 3)):
                    tentacle(kind, beat, 1.3 * n)
            return
        x = (0.04 + 0.08 * beat.stride) * beat.wave() + 0.25 * beat.down
        y = -0.16 + 0.3 * beat.wind + 0.25 * beat.hurt - 0.45 * beat.strike - 0.3 * beat.down
        z = kind.height * (1 + 0.12 * beat.wind - 0.35 * beat.strike)
        z += (kind.skull - z) * beat.down
        coiled = kind.body == "coil"
        root = (0, -0.05, 1.6 * girth if coiled else 0.3 * girth)
        neck = curve(
            root, (-x, -0.25 * coiled - 0.05, 0.5 * z), (-x, 0.3 + y / 2, z), (x, y, z), steps=10
        )
        tube(kind.skin, neck, [1.1 * girth, 0.9 * girth], 10)
        front = [(a, b - 0.45 * girth, c - 0.15 * girth) for a, b, c in neck]
        tube(kind.belly, front, [0.85 * girth, 0.7 * girth], 10)
        _trim(kind, neck[3:-1])
        _behind(kind, beat)
        with at(x, y, z, (12 - 22 * beat.gape, 60 * beat.down, 0), kind.skull):
            if kind.hood:
                ball(kind.hood, (0, 1.15, -1), (1.75, 0.4, 1.6), (-5, 0, 0))
            if kind.head:
                head(kind.head, kind.skin, beat)
            else:
                ball(kind.skin, (0, 0.15, 0), (1.05, 0.9, 1.05))
                with at(y=-0.68):
                    sucker(kind.belly, beat.gape)
            mark("muzzle", (0, -1.4, -0.3))
        hooked(kind.load, (x, y + 1.5 * kind.skull, z + girth / 2), size=1 / kind.size)


def tentacle(kind: Serpent, beat: Beat, lag: float = 0) -> None:
    """One, which rises from the origin and curls to the south."""
    bend = 0.08 * beat.wave(lag) + 0.25 * beat.wind - 0.3 * beat.strike + 0.4 * beat.down
    high = 1.3 * kind.height * (1 - 0.8 * beat.down - 0.2 * beat.strike)
    path = curve(
        (0, 0, 0),
        (0, -0.1, 0.4 * high),
        (0, 0.5 + bend, 0.8 * high),
        (0, bend, 1.3 * high),
        (0, bend - 0.05, 0.8 * high),
        steps=12,
    )
    tube(kind.skin, path, [kind.girth, 0.75 * kind.girth, 0.012])
    for n, (x, y, z) in enumerate(path[1:8]):
        wide = kind.girth * (1 - 0.055 * n)
        ball(kind.belly, (x, y - 0.75 * wide, z), 0.42 * wide, sides=6)


def _behind(kind: Serpent, beat: Beat) -> None:
    girth = kind.girth
    if kind.body == "coil":
        path: list[Point] = []
        for n in range(23):
            angle = -1.57 + 0.42 * n
            radius = 0.1 + 0.012 * n + 0.035 * beat.stride * beat.wave(0.6 * n)
            high = girth * max(0.85, 1.9 - 0.09 * n) + 0.04 * max(0, n - 19)
            path.append((radius * math.cos(angle), 0.05 + radius * math.sin(angle), high))
        tube(kind.skin, path, [1.1 * girth, 1.1 * girth, girth, 0.75 * girth, 0.012], 10)
        _trim(kind, path[2:14])
    elif kind.body == "humps":
        for n in range(2):
            y, high = (
                0.25 + 0.5 * n,
                (0.42 - 0.1 * n + 0.06 * beat.wave(2 * n)) * (1 - 0.6 * beat.down),
            )
            path = curve((0, y, 0), (0, y, high), (0, y + 0.34, high), (0, y + 0.34, 0))
            tube(kind.skin, path, girth * (1 - 0.2 * n), 10)
            _trim(kind, path[2:7])
    else:
        for x, y, angle in around(9, 1.6 * girth):
            ball("#7a6048", (x, y - 0.05, 0.03), 0.075, angle, 5, 0.018)


def _trim(kind: Serpent, path: list[Point]) -> None:
    for (x, y, z), after in zip(path[::2], path[1::2], strict=False):
        if kind.bands:
            end = (x + 0.6 * (after[0] - x), y + 0.6 * (after[1] - y), z + 0.6 * (after[2] - z))
            tube(kind.bands, [(x, y, z), end], 1.19 * kind.girth, 10)
        if kind.spines:
            spike(
                kind.spines,
                (x, y, z),
                (x, y + 1.5 * kind.girth, z + 2 * kind.girth),
                0.75 * kind.girth,
            )


SNAKE = Serpent(bands=plain("#246838"))
WORM = Serpent(
    plain("#b8788c"),
    plain("#e8b0a8"),
    None,
    body="hole",
    girth=0.15,
    skull=0.2,
    bands=plain("#8c5070"),
)
TENTACLES = Serpent(plain("#8848a0"), plain("#f4c0d0"), body="tentacles")
