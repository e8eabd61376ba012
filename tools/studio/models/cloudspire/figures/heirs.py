"""The Heirs: birds and bird-folk, in white, sky blue and gold."""

from functools import partial
from typing import NamedTuple

from tools.studio.kits.creatures.acting import acted, beat_of, both_sides, hooked
from tools.studio.kits.creatures.fliers import Flier, flier
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import DARK, FIERCE, Eyes, claws
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.motion import Action, wave
from tools.studio.kits.people import Leg, Person, held, person, poses
from tools.studio.kits.people.motions import READY, Attack
from tools.studio.kits.placing import put
from tools.studio.kits.ships import sail
from tools.studio.models.cloudspire.figures.gear import coronet, lance, pennon, pole, together
from tools.studio.models.cloudspire.figures.rigs import Unit, both_sides_of, rigged, walker
from tools.studio.paints import FIRE, GOLD, IRON, STEEL, WOOD, Colour, glowing, plain, thatch
from tools.studio.scene import ORIGIN, Model, at, mark
from tools.studio.shapes import ball, box, cylinder, dome, lathe, ring, spread, tube

_WHITE, _SKY, _DEEP = plain("#fcfaf4"), plain("#48b0f4"), plain("#2060c8")
_YELLOW = plain("#fcc030")
_ALOFT = READY._replace(lift=0.2, right_leg=Leg(-10, 45, 8), left_leg=Leg(25, 60, 8))


class _Runner(NamedTuple):
    """A bird that goes on foot."""

    coat: Colour
    plumes: Colour
    face: Head
    girth: float = 0.2
    legs: float = 0.34
    neck: float = 0.3
    tail: float = 0.25
    load: Model | None = None


def _runner(kind: _Runner, action: Action, share: float) -> None:
    beat, girth = beat_of(action, share), kind.girth
    high = 0.8 * girth + kind.legs * (1 - beat.down)
    with acted(beat, 1, 0.3), at(z=high, turn=(14 * beat.strike, -70 * beat.down, 0)):
        ball(kind.coat, ORIGIN, (girth, 1.35 * girth, girth))
        reach = 0.2 * beat.strike + 0.08 * beat.stride - 0.12 * beat.wind + 0.015 * beat.wave(1)
        crown = 0, -1.3 * girth - reach, kind.neck + 0.1 - 0.6 * reach
        tube(kind.coat, [(0, -0.7 * girth, 0), (0, -1.25 * girth, 0.1), crown], [0.12, 0.07])
        with at(*crown, size=0.155):
            head(kind.face, kind.coat, beat)
        for turn in spread(5, 70):
            with at(y=girth, turn=(42 + 6 * beat.wave(1) - abs(turn) / 3, 0, turn)):
                ball(kind.plumes, (0, kind.tail, 0), (0.06, kind.tail, 0.025), sides=8)
        for side in both_sides():
            with at(0.85 * girth, -0.05, 0.08, (12, -50 * beat.gape, -10)):
                ball(kind.plumes, (0.02, 0.1, -0.06), (0.06, 1.15 * girth, 0.62 * girth))
            swing = side * 48 * beat.stride * beat.wave() - 75 * beat.strike * (side < 0)
            with at(0.5 * girth, 0, -0.5 * girth, (swing, 0, 0)):
                long = kind.legs + 0.3 * girth
                tube(_YELLOW, [ORIGIN, (0, 0.07, -long / 2), (0, 0, -long)], [0.06, 0.03, 0.028])
                put(partial(claws, _YELLOW), z=0.02 - long, size=0.07)
        hooked(kind.load, (0, 0.03, 0.9 * girth))


def _nest(radius: float, colour: Colour) -> None:
    ring(colour, (0, 0, 0.03), radius, 0.36 * radius)
    cylinder(WOOD, ORIGIN, radius, 0.03)
    for x in (-0.35, 0.35):
        ball(_SKY, (x * radius, 0, 0.06), (0.33 * radius, 0.33 * radius, 0.45 * radius))
    mark("rider", (0, 0, 0.05))


def _crested(muzzle: Head, promoted: bool) -> Head:
    return muzzle._replace(ears="none", horns="crest", horn=_YELLOW if promoted else _DEEP)


def _folk(face: Head, coat: Colour, promoted: bool) -> Person:
    return Person(
        skin="#fcfaf4",
        head=partial(put, partial(head, face, coat), turn=(16, 0, 0)),
        cloth=_SKY,
        trim=GOLD,
        hose=_YELLOW,
        boots=_YELLOW,
        belt=GOLD,
        pauldrons=GOLD if promoted else None,
    )


def _winged(who: Person, pair: Wings, attack: Attack, size: float) -> Unit:
    def flapping(share: float) -> Person:
        both = partial(wings, pair, 30 + 18 * wave(share), 12 * wave(share, 0.15), True)
        return who._replace(back=together(both, who.back))

    return walker(flapping, attack, size, _ALOFT)


def _darb(promoted: bool) -> Unit:
    face = _crested(Head("beak", 0.8, eyes=FIERCE), promoted)
    blade = held("scimitar" if promoted else "dagger", _SKY, 1.1 if promoted else 1.5)
    who = _folk(face, _SKY, promoted)._replace(
        build="slim", cloth=_WHITE, sash=_DEEP, right=blade, left=blade
    )
    return _winged(
        who, Wings("feathered", _SKY, _YELLOW if promoted else _DEEP, 0.56), "swing", 1.55
    )


def _keem(promoted: bool) -> Unit:
    def helm() -> None:
        dome(GOLD if promoted else STEEL, (0, 0.12, 0.45), (0.95, 1, 0.75))
        for y in spread(5, 1.5):
            ball(_DEEP, (0, y + 0.3, 1.35 - 0.45 * y * y), (0.2, 0.3, 0.5), (-35 * y, 0, 0), 8)

    face = Head("hooked", ears="none", eyes=FIERCE, ornament=helm)
    who = _folk(face, _WHITE, promoted)._replace(
        build="strong",
        garment="cuirass",
        metal=GOLD if promoted else STEEL,
        right=lance(_WHITE, GOLD, 0.7),
        left=held("kite", _DEEP, 1.1),
        back=partial(pennon, _SKY, high=0.85) if promoted else None,
    )
    return _winged(who, Wings("feathered", _WHITE, _SKY, 0.62), "thrust", 1.48)


def _jaelana(promoted: bool) -> Unit:
    def train() -> None:
        for turn in spread(9 if promoted else 7, 170 if promoted else 130):
            with at(0, 0.1, 0.1, (-12, turn, 0), 1.12 if promoted else 1):
                ball(_DEEP, (0, 0, 0.38), (0.09, 0.02, 0.36), sides=8)
                ball(_YELLOW, (0, 0, 0.6), (0.065, 0.035, 0.085), sides=8)

    crown = partial(coronet, (0, 0.1, 0.75), 0.72 if promoted else 0.45)
    face = Head(
        "beak",
        0.6,
        nose=plain("#f88830"),
        ears="none",
        eyes=Eyes("fierce", "#48b0f4"),
        ornament=crown,
    )
    who = _folk(face, _WHITE, promoted)._replace(
        woman=True,
        garment="dress",
        mantle=_WHITE,
        tail=train,
        right=pole(partial(_nest, 0.12, GOLD if promoted else thatch()), GOLD),
    )
    pair = Wings("feathered", _WHITE, _YELLOW if promoted else _WHITE, 0.5)
    return _winged(who, pair, "cast", 1.55)


def _harrier(promoted: bool) -> Unit:
    face = _crested(Head("beak", 1.3, eyes=FIERCE, colour=_WHITE), promoted)
    collar = partial(ring, GOLD, (0, -0.2, -0.03), 0.1, 0.04, (30, 0, 0))
    plumes = _YELLOW if promoted else _DEEP
    kind = _Runner(
        _DEEP if promoted else _SKY,
        plumes,
        face,
        0.14,
        0.3,
        0.16,
        0.28,
        collar if promoted else None,
    )
    return rigged(_runner, kind, 1.4, 58)


def _joust(promoted: bool) -> Unit:
    def knight() -> None:
        face = _crested(Head("beak", 0.5, eyes=FIERCE), promoted)
        who = _folk(face, _WHITE, promoted)._replace(
            head_size=1.3,
            garment="plate",
            metal=GOLD if promoted else STEEL,
            back=partial(pennon, _DEEP) if promoted else None,
            left=held("shield", _DEEP, 1.2),
        )
        put(partial(person, who, poses.RIDE), 0, 0.06, -0.17, size=0.68)
        put(lance(_DEEP, GOLD, 0.8), -0.2, -0.04, 0.12, (38, 0, 0))

    steed = Head("beak", ears="none", eyes=FIERCE)
    steed = _crested(steed, True) if promoted else steed
    kind = _Runner(_WHITE, _YELLOW if promoted else _SKY, steed, neck=0.1, tail=0.2, load=knight)
    return rigged(_runner, kind, 1.4, 52)


def _humminger(promoted: bool) -> Unit:
    """Only its promoted side can fly."""
    face = Head("needle", 2, nose=GOLD if promoted else DARK, ears="none")
    kind = Flier(
        plain("#30b8e0"),
        _crested(face, True) if promoted else face,
        Wings("feathered", _WHITE, _YELLOW, 0.72) if promoted else Wings(colour=_DEEP),
        girth=0.22,
        skull=0.17,
        tail="fork",
        trim=_DEEP,
        bib=_WHITE,
        hover=0.7,
        perched=not promoted,
        load=partial(put, partial(_nest, 0.15, thatch()), 0, 0.12, 0.03),
    )
    return rigged(flier, kind, 1.4 if promoted else 1.6, 32 if promoted else 48)


def _windrush(promoted: bool) -> Unit:
    def howdah() -> None:
        lathe(GOLD if promoted else WOOD, (0, 0.04, -0.04), [(0.16, 0), (0.23, 0.15), (0.19, 0.12)])
        tube(WOOD, [(0, 0.1, 0), (0, 0.1, 0.78)], 0.02)
        canvas = partial(sail, 0.66, 0.46, "#fcfaf4", "#fcc030" if promoted else "#2878d8")
        put(canvas, 0, 0.08, 0.72, -90)

    face = Head("hooked", 1.1, ears="none", eyes=FIERCE, ruff=_WHITE)
    face = _crested(face, True) if promoted else face
    return rigged(_runner, _Runner(_DEEP, _WHITE, face, 0.26, 0.26, 0.14, 0.2, howdah), 1.25, 55)


def _royal_talon(promoted: bool) -> Unit:
    crown = partial(coronet, (0, 0.1, 0.7), 0.85 if promoted else 0.55)
    kind = Flier(
        _DEEP,
        Head("hooked", 0.8, ears="none", eyes=FIERCE, colour=_WHITE, ornament=crown),
        Wings("feathered", _YELLOW if promoted else _WHITE, _DEEP if promoted else _SKY, 0.74),
        girth=0.2,
        skull=0.18,
        neck=0.2,
        tail="plumes" if promoted else "fan",
        trim=_YELLOW if promoted else _SKY,
        bib=_WHITE,
        hover=0.68,
    )
    return rigged(flier, kind, 1.6, 30)


def _elfinkaze(saves: bool) -> Unit:
    def cargo() -> None:
        with at(0, -0.12, -0.3):
            ball(glowing("#58e088", 0.4) if saves else IRON, ORIGIN, 0.17)
            if saves:
                box(_WHITE, (0, -0.15, 0), (0.18, 0.06, 0.06))
                box(_WHITE, (0, -0.15, 0), (0.06, 0.06, 0.18))
            else:
                tube(_WHITE, [(-0.14, 0, 0.06), (-0.26, -0.05, 0.08)], 0.018)
                ball(FIRE, (-0.28, -0.05, 0.09), 0.055, sides=6)

    def cap() -> None:
        dome(_SKY if saves else plain("#80502c"), (0, 0.1, 0.45), (0.95, 0.95, 0.7))
        for x in (-0.36, 0.36):
            ring(GOLD, (x, -0.6, 0.9), 0.27, 0.1, (50, 0, 0))

    coat = _WHITE if saves else _SKY
    face = Head("beak", 0.4, ears="none", eyes=Eyes("round" if saves else "fierce", size=1.2))
    pair = Wings("feathered", coat, _SKY if saves else _WHITE, 0.5)
    kind = Flier(coat, face._replace(ornament=cap), pair, 1, 0.16, 0.2, 0.04, hover=0.75)
    return rigged(flier, kind._replace(ornament=cargo), 1.25, 30)._replace(equal=True)


HEIRS = both_sides_of(
    {
        "darb": _darb,
        "keem": _keem,
        "jaelana": _jaelana,
        "harrier": _harrier,
        "joust": _joust,
        "humminger": _humminger,
        "windrush": _windrush,
        "royal_talon": _royal_talon,
        "elfinkaze": _elfinkaze,
    }
)
