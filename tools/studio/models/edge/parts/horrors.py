"""The monsters that no rig of the kits can play, and the ways to gather and dress any monster."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from tools.studio.kits.buildings import masonry
from tools.studio.kits.creatures.acting import Beat, acted, beat_of, both_sides
from tools.studio.kits.creatures.parts import IVORY, Eyes, eyes, horn, maw, spike
from tools.studio.kits.creatures.serpents import TENTACLES, serpent
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.motion import Action, Figure
from tools.studio.kits.placing import put
from tools.studio.kits.props import home
from tools.studio.paints import BLACK, GOLD, IRON, RED, WHITE, Colour, Paint, gloss, glowing, plain
from tools.studio.scene import ORIGIN, Model, Point, at, chance
from tools.studio.shapes import around, ball, box, curve, plate, ring, spread, tube

VENOM, EMBER, VIOLET = "#b0ff40", "#ff5020", "#d070ff"


def band(*members: tuple[Figure, float, float, float]) -> Figure:
    """Each has its x, y and size. At rest they are out of step."""

    def figure(action: Action, share: float) -> None:
        for n, (member, x, y, size) in enumerate(members):
            with at(x, y, 0.45 * max(0, y) * (action != "defeat"), 25 * x, size):
                member(action, (share + 0.3 * n) % 1 if action == "idle" else share)

    return figure


def beside(monster: Figure, *props: Model) -> Figure:
    def figure(action: Action, share: float) -> None:
        monster(action, share)
        for prop in props:
            prop()

    return figure


def growths(colour: str = VENOM) -> None:
    """The Blight's crystals, for a back."""
    for x, z, _ in around(5, 1, 15, 150):
        length = chance.uniform(0.34, 0.48)
        spike(glowing(colour, 0.6), ORIGIN, (x * length, 0.1, z * length), 0.07)


def void(colour: str = VENOM) -> None:
    """A head that is only darkness and eyes."""
    ball(plain("#181020"), ORIGIN, 1)
    eyes(Eyes("glowing", colour), (0.38, -0.88, 0), 0.27)


def chain(*path: Point) -> None:
    for n, link in enumerate(curve(*path, steps=11)):
        ring(plain("#b0b4c0"), link, 0.036, 0.013, (90, 0, 80 * (n % 2)))


def stolen_faces() -> None:
    colours: list[Colour] = [WHITE, "#e0a574", GOLD, "#ad7248", "#f0b0b0"]
    for (x, z, angle), colour in zip(around(5, 0.42, -15, 210), colours, strict=True):
        put(partial(home.mask, colour, x > 0), x, -0.05, z - 0.12, (0, (90 - angle) / 5, 0), 0.85)


@contextmanager
def _floating(beat: Beat, height: float = 0.62) -> Iterator[None]:
    z = (height + 0.035 * beat.wave()) * (1 - 0.6 * beat.down)
    with acted(beat, 1, 0.3, 10), at(z=z, turn=(-35 * beat.down, 60 * beat.down, 0)):
        yield


def watcher(action: Action, share: float) -> None:
    beat, flesh = beat_of(action, share), plain("#7c4898")
    with _floating(beat, 0.66):
        ball(flesh, ORIGIN, 0.3, sides=16)
        if not beat.shut:
            ball(gloss("#fff4d8"), (0, -0.13, 0), (0.25, 0.21, 0.17 + 0.06 * beat.gape), sides=16)
            ball(glowing(EMBER), (0.04 * beat.wave(), -0.3, 0), (0.12, 0.06, 0.12))
            ball(BLACK, (0.045 * beat.wave(), -0.345, 0), (0.028, 0.025, 0.1))
        for side in both_sides():
            horn(IVORY, 0.05, (0.14, -0.05, 0.24), (0.28, -0.05, 0.36), (0.18, -0.05, 0.5))
            tube(flesh, [(0, -0.33, 0.12), (0.14, -0.29, 0.17), (0.27, -0.16, 0.15)], 0.045)
            for x in (0.06, 0.18):
                sway = 0.08 * beat.wave(9 * x + side)
                horn(flesh, 0.06, (x, 0, -0.2), (2 * x + sway, 0, -0.4), (x - sway, -0.1, -0.62))
        with at(y=0.15):
            wings(Wings("bat", flesh, plain("#c85078"), 0.5), 35 + 14 * beat.wave(), upright=True)


def page_eater(action: Action, share: float) -> None:
    beat, cover = beat_of(action, share), plain("#a82838")
    gape = 20 + 5 * beat.wave() + 16 * beat.gape - 20 * beat.down
    with _floating(beat, 0.5), at(y=0.25, turn=(14, 0, 28)):
        for way in (1, -1):
            with at(size=(1, 1, way)), at(turn=(-gape, 0, 0)):
                box(cover, (0, -0.3, 0.1), (0.74, 0.64, 0.05))
                box(plain("#f4e8c8"), (0, -0.29, 0.04), (0.66, 0.56, 0.09))
                for x in spread(6, 0.56):
                    spike(IVORY, (x, -0.53, 0.02), (x, -0.55, -0.13), 0.05)
                for x in (-0.33, 0.33):
                    box(GOLD, (x, -0.58, 0.1), (0.11, 0.11, 0.07))
                if way > 0:
                    eyes(Eyes("glowing", VENOM), (0.17, -0.56, 0.2), 0.1, cover, beat.shut)
        ball(plain("#501028"), (0, -0.1, 0), (0.33, 0.16, 0.14))
        box(cover, (0, 0.03, 0), (0.74, 0.1, 0.24))
        tongue = (0, -0.1, 0), (0, -0.7, 0.1), (0.1 * beat.wave(), -0.72, -0.4)
        horn(gloss("#f06888"), 0.09, *tongue)
    for x, z in ((-0.45, 0.85), (0.45, 0.3), (0.4, 1)):
        box(
            WHITE,
            (x, 0, z * (1 - beat.down)),
            (0.15, 0.005, 0.2),
            (20, 70 * x + 15 * beat.wave(), 0),
        )


def fever_mist(action: Action, share: float) -> None:
    beat = beat_of(action, share)
    with _floating(beat), at(size=1 - 0.5 * beat.down):
        for n in range(22):
            x, z = chance.uniform(-0.36, 0.36), chance.uniform(-0.2, 0.3)
            fume = Paint(("#a8c850", "#d0d868", "#78a858")[n % 3], glow=0.15, mottle=0)
            ball(fume, (x, chance.uniform(0, 0.15), z), 0.15 + 0.02 * beat.wave(n))
        ball(plain("#b8d058"), ORIGIN, (0.32, 0.24, 0.3))
        for n in range(5):
            x = 0.1 * beat.wave(n) + 0.03 * n
            ball(plain("#78a858"), (x, 0.05, -0.28 - 0.075 * n), 0.15 - 0.026 * n)
        eyes(Eyes("glowing", EMBER), (0.13, -0.21, 0.1), 0.09, plain("#486830"), beat.shut)
        put(partial(maw, 0.6 + beat.gape, 4), 0, -0.24, -0.1, size=0.16)


def ill_star(action: Action, share: float) -> None:
    beat, fire = beat_of(action, share), glowing("#e83828", 0.5)
    with _floating(beat, 0.55):
        ball(fire, ORIGIN, 0.27, sides=16)
        for n, (x, z, _) in enumerate(around(12, 1, 0)):
            reach = (0.4 if n % 2 else 0.56) + 0.03 * beat.wave(2 * n)
            ray = glowing("#ffb030", 0.8) if n % 2 else fire
            spike(ray, (0.15 * x, 0.03, 0.15 * z), (reach * x, 0.03, reach * z), 0.13)
        eyes(Eyes("glowing", "#fff080"), (0.11, -0.23, 0.07), 0.075, BLACK, beat.shut)
        put(partial(maw, 0.3 + beat.gape), 0, -0.25, -0.1, size=0.14)


def bridge_lurker(action: Action, share: float) -> None:
    beat, hide = beat_of(action, share), gloss("#388878")
    put(partial(masonry.bridge, 2, 0.5, 0.85, "#b0a8b8"), size=0.56)
    with at(y=0.15, size=(1.1, 0.6, 1.15)):
        serpent(TENTACLES._replace(skin=hide), action, share)
    with acted(beat, 1 - 0.5 * beat.down):
        ball(hide, (0, -0.15, 0.17), (0.3, 0.22, 0.22))
        eyes(Eyes("glowing", "#ffe040"), (0.13, -0.33, 0.28), 0.085, hide, beat.shut)
        put(partial(maw, 0.3 + beat.gape, 6), 0, -0.36, 0.11, size=0.18)


def broken_rune() -> None:
    for side in both_sides():
        with at(0.17, -0.4, 0, (0, 16, 0)):
            crack = [(-0.13, 0), (0.12, 0), (0.1, 0.36), (-0.1, 0.46), (-0.04, 0.3), (-0.15, 0.18)]
            plate(plain("#b8b4c4"), ORIGIN, crack, 0.12)
            rune = [(-0.05, -0.07, 0.08), (0.05, -0.07, 0.2), (0.02 * side, -0.07, 0.34)]
            tube(glowing("#50e0ff"), rune, 0.02)


def ball_and_chain() -> None:
    chain(ORIGIN, (-0.2, -0.1, 0.1), (-0.12, -0.15, -0.3))
    ball(IRON, (-0.12, -0.15, -0.36), 0.13)
    for x, z, _ in around(7, 0.2):
        spike(RED, (-0.12, -0.15, -0.36), (x - 0.12, -0.2, z - 0.36), 0.06)
