"""The Brawnen: hulking and horned, in red and iron."""

from functools import partial

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.machines import Machine, machine
from tools.studio.kits.creatures.parts import BURNING, IVORY, spike
from tools.studio.kits.people import Held, Person, held
from tools.studio.kits.people.looks import GINGER, RAVEN, SNOW
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, war
from tools.studio.models.cloudspire.figures.gear import (
    SOURCE,
    chain,
    coronet,
    gun,
    horns,
    pennon,
    shard,
    together,
)
from tools.studio.models.cloudspire.figures.rigs import Unit, both_sides_of, rigged, walker
from tools.studio.paints import BONE, DARK_WOOD, GOLD, LEATHER, STEEL, WOOD, Colour, metal, plain
from tools.studio.scene import at
from tools.studio.shapes import around, ball, box, cone, curve, plate, ring, tube

_RED, _IRON, _HIDE = plain("#d02820"), metal("#606874"), "#dc7450"


def _brute(promoted: bool, long: float = 0.7) -> Person:
    return Person(
        build="hulking",
        skin=_HIDE,
        head_size=1.12,
        jaw="heavy",
        nose="broad",
        ears="pointed",
        brows="thick",
        mood="stern",
        blush=0,
        extras=("tusks",),
        hair="bald",
        hair_colour=RAVEN,
        cloth=_RED,
        trim=GOLD if promoted else _IRON,
        metal=_IRON,
        hose="#40343c",
        cloak=_RED if promoted else None,
        pauldrons=GOLD if promoted else _IRON,
        on_head=partial(horns, GOLD if promoted else IVORY, long + 0.25 * promoted),
    )


def _awsh(promoted: bool) -> Unit:
    def harpoon() -> None:
        tube(DARK_WOOD, [(0, 0, -0.4), (0, 0, 0.5)], 0.02)
        half = [(0.03, 0), (0.13, -0.07), (0.06, 0.12), (0.1, 0.1)]
        blade = [*half, (0, 0.36), *((-x, z) for x, z in reversed(half))]
        plate(GOLD if promoted else STEEL, (0, 0, 0.44), blade, 0.03)
        ball(_RED, (0, 0, 0.36), (0.05, 0.05, 0.08))

    who = _brute(promoted, 0.85)._replace(
        build="strong",
        woman=True,
        head_size=1,
        jaw="square",
        eyes="almond",
        nose="straight",
        extras=("warpaint",),
        extra_colour=BONE,
        hair="braids",
        garment="leather",
        mantle="#e8dcc8",
        right=Held(harpoon, "pole"),
        left=held("shield", _RED, 1.1) if promoted else held("dagger", size=1.4),
        back=partial(put, war.skull, 0.1, 0.08, 0.02, 180),
    )
    return walker(who, "thrust", 1.62)


def _drang(promoted: bool) -> Unit:
    def arbalest() -> None:
        box(WOOD, (0, 0.02, 0.14), (0.07, 0.08, 0.52))
        for z in (0.12, 0.28) if promoted else (0.26,):
            bow = curve((-0.3, 0.04, z - 0.06), (0, 0.04, z + 0.22), (0.3, 0.04, z - 0.06))
            tube(GOLD if promoted else _RED, bow, (0.016, 0.04, 0.016))
            tube(BONE, [bow[0], (0, 0.06, z - 0.14), bow[-1]], 0.008)
        cone(STEEL, (0, 0.06, 0.38), 0.05, 0.18, 4)

    who = _brute(promoted)._replace(
        hat="ram",
        hat_colour=GOLD if promoted else None,
        on_head=None,
        extras=("patch", "tusks"),
        hair="topknot",
        hair_colour=SNOW,
        beard="braided",
        garment="coat",
        right=arbalest,
        back=partial(put, war.spears, 0, 0.08, -0.15, size=0.6),
    )
    return walker(who, "fire", 1.42)


def _kram(promoted: bool) -> Unit:
    def maul() -> None:
        tube(DARK_WOOD, [(0, 0, -0.15), (0, 0, 0.4)], 0.022)
        box(GOLD if promoted else _IRON, (0, 0, 0.43), (0.19, 0.34, 0.2), bevel=0.03)
        box(_RED, (0, 0, 0.43), (0.205, 0.12, 0.215))
        cone(STEEL, (0, 0, 0.52), 0.04, 0.1, 4)

    who = _brute(promoted, 1.1)
    who = who._replace(
        garment="plate",
        beard="long",
        hair_colour=GINGER,
        brows="bushy",
        tabard=_RED,
        mantle="#f0e8dc" if promoted else "#48343c",
        on_head=together(who.on_head, partial(coronet, colour=GOLD if promoted else _IRON)),
        right=maul,
    )
    return walker(who, "smash", 1.52)


def _battleborn(promoted: bool) -> Unit:
    axe = held("battleaxe" if promoted else "axe", _RED, 0.95 if promoted else 1.1)
    who = _brute(promoted, 0.6)._replace(
        garment="kilt", hair="mohawk", hair_colour="#c82018", mood="angry", sash=LEATHER
    )
    return walker(who._replace(right=axe, left=axe), size=1.22)


def _dispatch(promoted: bool) -> Unit:
    def rockets() -> None:
        for x in (-0.13, 0, 0.13):
            with at(x, 0.08, -0.1, (-8, 90 * x, 0)):
                tube(BONE, [(0, 0, 0), (0, 0, 0.52)], 0.05)
                cone(GOLD if promoted else _RED, (0, 0, 0.52), 0.075, 0.16)

    who = _brute(promoted, 0.55)._replace(
        build="stout",
        head_size=1,
        hat="goggles",
        beard="chops",
        mood="sly",
        back=rockets,
        right=gun(0.56, 0.13, GOLD) if promoted else gun(0.5, 0.085),
    )
    return walker(who, "fire", 1.32)


def _aegis(promoted: bool) -> Unit:
    def wall() -> None:
        rim: Colour = GOLD if promoted else _IRON
        outline = [(-0.2, 0.3), (-0.1, 0.24), (0, 0.3), (0.1, 0.24), (0.2, 0.3), (0.2, -0.22)]
        outline += [(0, -0.32), (-0.2, -0.22)]
        plate(rim, (0.05, -0.06, 0), outline, 0.05)
        plate(_RED, (0.05, -0.075, -0.02), [(0.8 * x, 0.8 * z) for x, z in outline], 0.05)
        ball(rim, (0.05, -0.1, 0), (0.09, 0.04, 0.09))
        spike(STEEL, (0.05, -0.1, 0), (0.05, -0.36 if promoted else -0.24, 0), 0.055)

    who = _brute(promoted)._replace(hat="great", garment="plate", tabard=_RED)
    return walker(who._replace(left=Held(wall, "shield"), right="mace"), size=1.3)


def _architect(promoted: bool) -> Unit:
    def crane() -> None:
        beam = GOLD if promoted else WOOD
        box(beam, (0, 0.1, 0.28), (0.06, 0.06, 0.85))
        box(beam, (0.1, 0.1, 0.68), (0.62, 0.06, 0.06), (0, -10, 0))
        tube(BONE, [(0.38, 0.1, 0.72), (0.38, 0.1, 0.5)], 0.01)
        box("#c8c0b0", (0.38, 0.1, 0.44), (0.2, 0.16, 0.15), 20)
        ring(_RED, (0, 0.06, 0.66), 0.07, 0.025, (90, 0, 0))
        put(goods.brick_pile, 0, 0.16, -0.14, size=0.7)

    who = _brute(promoted, 0.5)._replace(
        build="stout",
        head_size=1,
        extras=("spectacles", "tusks"),
        beard="square",
        hair_colour="#b8b0a8",
        mood="smiling",
        apron=LEATHER,
        right=held("mallet", _RED, 1.6),
        left=held("scroll", _RED, 1.2),
        back=crane,
        hat="kettle" if promoted else None,
        metal=GOLD,
    )
    return walker(who, size=1.3)


def _source_siege(promoted: bool) -> Unit:
    def fittings() -> None:
        for _ in both_sides():
            shard(SOURCE, (0.14, 0.3, 0), 0.55 if promoted else 0.42, (-12, 16, 0))
        with at(0, -0.4, 0.02, size=0.11):
            head(Head(ears="none", eyes=BURNING), _IRON)
            horns(GOLD if promoted else IVORY, 1.2)
        if promoted:
            put(partial(pennon, _RED), 0, 0.3)

    kind = Machine("mortar", plain("#6c4838"), GOLD if promoted else _IRON, _RED, spiked=True)
    return rigged(machine, kind._replace(ornament=fittings), 1.5, 55)


def _forsaken(promoted: bool) -> Unit:
    hide = "#8c3838"

    def bull() -> None:
        head(Head(nose=plain("#48282c"), ears="side", fangs=0.2, eyes=BURNING), plain(hide))
        ring(GOLD, (0, -1.5, -0.65), 0.26, 0.07, (70, 0, 0))

    def flail() -> None:
        chain((0, 0, 0), (0, 0, 0.22), 4)
        ball(_IRON, (0, 0, 0.36), 0.13)
        for x, z, _ in around(7, 0.22):
            spike(GOLD if promoted else STEEL, (0, 0, 0.36), (x, 0.3 * z, 0.36 + z), 0.07)

    def spines() -> None:
        for x in (-0.2, -0.07, 0.07, 0.2):
            spike(IVORY, (x, -0.04, 0), (1.8 * x, 0.16, 0.36), 0.06)

    who = _brute(promoted, 1.2)._replace(
        skin=hide,
        head=bull,
        garment="kilt",
        boots=None,
        hose=None,
        mantle="#302028",
        right=flail,
        back=spines,
        chest=partial(chain, (-0.17, -0.02, 0.04), (0.15, -0.02, -0.14), 6),
    )
    return walker(who, size=1.58)


BRAWNEN = both_sides_of(
    {
        "awsh": _awsh,
        "drang": _drang,
        "kram": _kram,
        "battleborn": _battleborn,
        "dispatch": _dispatch,
        "aegis": _aegis,
        "architect": _architect,
        "source_siege": _source_siege,
        "forsaken": _forsaken,
    }
)
