"""The Narora: masked mystics and crystal, in violet and cyan.

A minion's second side is another calling, and so another figure.
"""

from functools import partial

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.giants import Golem, golem
from tools.studio.kits.creatures.spirits import Wraith, wraith
from tools.studio.kits.motion import wave
from tools.studio.kits.nature.air import fire
from tools.studio.kits.people import Held, Person, held
from tools.studio.kits.people.motions import READY
from tools.studio.kits.placing import put
from tools.studio.models.cloudspire.figures.gear import SOURCE, pole, shard
from tools.studio.models.cloudspire.figures.rigs import HERO, Unit, both_sides_of, rigged, walker
from tools.studio.paints import BLACK, GOLD, STEEL, WHITE, Colour, gloss, glowing, plain
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import around, ball, box, cylinder, lathe, plate, ring, spread

_VIOLET, _NIGHT, _LILAC = plain("#7c38d0"), plain("#38246c"), plain("#c0a0f0")
_CYAN, _PINK = plain("#38d8f0"), glowing("#f060e0", 0.6)
_FLOATING = READY._replace(lift=0.12)
_MYSTIC = Person(
    skin="#9888d0",
    iris="#20d8ff",
    extras=("mask",),
    brows="none",
    nose="none",
    hair="bald",
    hair_colour="#f0ecfc",
    hat_colour=_VIOLET,
    garment="robe",
    cloth=_VIOLET,
    trim=_CYAN,
    hose=_NIGHT,
    boots=_NIGHT,
    belt=_CYAN,
)


def _crest(colour: Colour, count: int, long: float, span: float = 110) -> None:
    """On a head."""
    for turn in spread(count, span):
        with at(0, 0.1, 0, (0, turn, 0)):
            shard(colour, (0, 0, 0.7), long * (1 - abs(turn) / 260))


def _ilvane(promoted: bool) -> Unit:
    def beacon() -> None:
        ring(GOLD if promoted else STEEL, (0, 0, 0.13), 0.14, 0.022, (90, 0, 0))
        shard(SOURCE, (0, 0, -0.02), 0.4 if promoted else 0.3, wide=0.25)

    who = _MYSTIC._replace(
        build="slim",
        woman=True,
        hair="long",
        garment="coat",
        cloak=GOLD if promoted else _NIGHT,
        pauldrons=GOLD if promoted else _CYAN,
        on_head=partial(_crest, GOLD, 5, 1.25) if promoted else partial(_crest, SOURCE, 3, 0.9, 60),
        right=pole(beacon, _NIGHT),
        left=held("lantern", _CYAN, 1.3),
    )
    return walker(who, "thrust", HERO)


def _oreth(promoted: bool) -> Unit:
    def gate() -> None:
        ring(GOLD if promoted else _NIGHT, (0, 0.14, 0.24), 0.4, 0.04, (90, 0, 0))
        for x, z, _ in around(7 if promoted else 5, 0.4, -10, 200):
            ball(_PINK, (x, 0.13, 0.24 + z), 0.07, sides=6)

    def bell() -> None:
        cylinder(_NIGHT, (0, 0, -0.05), 0.018, 0.16)
        profile = [(0.03, 0.1), (0.08, 0.14), (0.09, 0.26), (0.14, 0.33), (0.02, 0.28)]
        lathe(GOLD if promoted else SOURCE, ORIGIN, profile)

    who = _MYSTIC._replace(
        build="stout", hat="turban", beard="long", cloth=_NIGHT, sash=_VIOLET, back=gate, right=bell
    )
    crest = partial(_crest, GOLD, 3, 1.7, 70)
    who = who._replace(cloak=GOLD, collar=GOLD, trim=GOLD, on_head=crest) if promoted else who
    return walker(who, "cast", 1.52)


def _sevrin(promoted: bool) -> Unit:
    def mask() -> None:
        ball(_NIGHT, (0, 0.15, 0), 0.95)
        for _ in both_sides():
            half = [(0.1, 1), (0.95, 0.7), (0.85, -0.4), (0.05, -1.3), (0.22, -0.3), (0.03, 0.2)]
            plate(GOLD if promoted else WHITE, (0, -0.95, 0), half, 0.2, 18)
            ball(_PINK, (0.5, -0.95, 0.1), (0.27, 0.1, 0.15), (0, -22, 18))
        _crest(_PINK, 5 if promoted else 2, 1.6, 120 if promoted else 70)

    def fragments() -> None:
        for x, z, angle in around(8 if promoted else 6, 0.36, -25, 230):
            shard(SOURCE, (x, 0.12, z - 0.05), 0.22, (0, 90 - angle, 0))

    def scythe() -> None:
        cylinder(_LILAC, (0, 0, -0.35), 0.02, 0.9)
        blade = [(0.04, 0), (0.03, 0.12), (-0.22, 0.1), (-0.46, -0.14), (-0.2, -0.02)]
        plate(GOLD if promoted else SOURCE, (0, 0, 0.48), blade, 0.03, 30)

    kind = Wraith(plain("#582ca8"), hands=_CYAN, head=mask, held=scythe, ornament=fragments)
    return rigged(wraith, kind, 1.62, 32)


def _acolyte(zealot: bool) -> Unit:
    def charge() -> None:
        for turn in spread(5, 130):
            shard(_PINK, (0, 0.1, 0), 0.62 - abs(turn) / 500, (-14, turn, 0))

    if zealot:
        stone = Held(partial(shard, _PINK, (0, 0, -0.05), 0.32))
        who = _MYSTIC._replace(garment="kilt", iris="#ff60e0", back=charge, right=stone, left=stone)
        return walker(who, "punch", 1.3)
    orb = Held(partial(ball, SOURCE, (0, -0.02, 0.12), 0.11), "level")
    return walker(_MYSTIC._replace(hat="hood", right=orb), "cast", 1.38)


def _warden(seer: bool) -> Unit:
    def field() -> None:
        lathe(SOURCE, (0.03, -0.05, 0), [(0.25, 0), (0.17, 0.04), (0.01, 0.06)], 6, (90, 0, 0))
        cylinder(_NIGHT, (0.03, -0.03, 0), 0.28, 0.025, 6, (90, 0, 0))

    def eye() -> None:
        ball(WHITE, (0, 0, 0.13), (0.19, 0.08, 0.12))
        ball(SOURCE, (0, -0.04, 0.13), (0.09, 0.06, 0.09))
        ball(BLACK, (0, -0.09, 0.13), (0.035, 0.025, 0.06))
        for turn in spread(5, 120):
            with at(z=0.13, turn=(0, turn, 0)):
                shard(_VIOLET, (0, 0, 0.1), 0.16)

    if seer:
        who = _MYSTIC._replace(build="slim", woman=True, hat="veil", hat_colour=_CYAN)
        return walker(who._replace(right=pole(eye, _NIGHT)), "cast")
    who = _MYSTIC._replace(
        build="strong",
        garment="plate",
        metal=gloss("#6840b8"),
        tabard=_NIGHT,
        on_head=partial(_crest, _VIOLET, 3, 1.1, 120),
        right=pole(partial(shard, SOURCE, (0, 0, -0.06), 0.42, wide=0.16), _NIGHT, 0.42),
        left=Held(field, "shield"),
    )
    return walker(who, "thrust")


def _ember(halo: bool) -> Unit:
    def nimbus() -> None:
        ring(glowing("#ffe080", 0.8), (0, 0.3, 1.5), 1.5, 0.2, (35, 0, 0))

    def burning(share: float) -> Person:
        fist = Held(partial(put, partial(fire, share), z=-0.03, size=0.8), "level")
        return _MYSTIC._replace(
            build="strong",
            garment="kilt",
            iris="#ff9020",
            sash=_VIOLET,
            necklace=_CYAN,
            on_head=partial(put, partial(fire, share + 0.3), 0, 0.15, 0.45, size=(5, 5, 3.6)),
            right=fist,
            left=fist,
        )

    if halo:
        hoop = Held(partial(ring, SOURCE, (0, 0, 0.13), 0.14, 0.03, (90, 0, 0)))
        who = _MYSTIC._replace(cloth=_LILAC, collar=_VIOLET, hair="bob", on_head=nimbus, right=hoop)
        return walker(who._replace(cloak=_VIOLET), "cast", rest=_FLOATING)
    return walker(burning, "punch", 1.35)


def _prophet(adept: bool) -> Unit:
    def mirror() -> None:
        ball(_VIOLET, (0.02, -0.05, 0.05), (0.21, 0.03, 0.31))
        ball(glowing("#b8f0ff", 0.4), (0.02, -0.07, 0.05), (0.17, 0.025, 0.27))
        for x in (-0.03, 0.05):
            box(glowing("#ffffff"), (x, -0.095, 0.07 - x), (0.025, 0.01, 0.26), (0, 30, 0))

    def tablets(share: float) -> None:
        for n, x in enumerate((-0.34, 0.34)):
            with at(x, 0, 0.32 + 0.03 * wave(share, n / 2), (0, 40 * x, 0)):
                box(_LILAC, ORIGIN, (0.17, 0.04, 0.25))
                shard(SOURCE, (0, -0.02, -0.09), 0.18)

    def prophet(share: float) -> Person:
        who = _MYSTIC._replace(hat="mitre", beard="long", cloth=_NIGHT, tabard=_VIOLET)
        return who._replace(back=partial(tablets, share), left=held("scroll", _CYAN, 1.5))

    if adept:
        who = _MYSTIC._replace(garment="kimono", hair="topknot", extra_colour=STEEL)
        return walker(who._replace(left=Held(mirror, "shield"), right=held("katana", size=1.2)))
    return walker(prophet, "cast", 1.38)


def _colossus(breaker: bool) -> Unit:
    def mask() -> None:
        ball(WHITE, (0, -0.2, 0.1), (1.05, 0.95, 1.25), sides=6)
        for _ in both_sides():
            ball(_PINK if breaker else _NIGHT, (0.42, -0.95, 0.25), (0.33, 0.15, 0.17), (0, -20, 0))
        _crest(_PINK if breaker else _VIOLET, 1 if breaker else 3, 1.7)

    def maul() -> None:
        cylinder(_NIGHT, (0, 0, -0.15), 0.035, 0.65)
        box(_NIGHT, (0, 0, 0.5), 0.24, bevel=0.04)
        for turn in (90, -90):
            shard(SOURCE, (0, 0, 0.5), 0.42, (0, turn, 0), 0.32)

    if breaker:
        kind = Golem(gloss("#6838b8"), "iron", _LILAC, "#f060e0", head=mask, held=maul)
        return rigged(golem, kind, 1.45, 32)
    kind = Golem(gloss("#2890e0"), "crystal", glowing("#a060f0", 0.3), "#b0f8ff", head=mask)
    return rigged(golem, kind, 1.5, 32)


_MINIONS = both_sides_of(
    {
        "acolyte": _acolyte,
        "warden": _warden,
        "ember": _ember,
        "prophet": _prophet,
        "colossus": _colossus,
    }
)
NARORA = both_sides_of({"ilvane": _ilvane, "oreth": _oreth, "sevrin": _sevrin}) | {
    name: unit._replace(equal=True) for name, unit in _MINIONS.items()
}
