"""The mercenaries of the market. Each wears something in `livery`, its employer's colour."""

from functools import partial

from tools.studio.kits.creatures.fliers import HAWK, flier
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import FIERCE, Eyes, spikes
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.people import Held, Person, held
from tools.studio.kits.people.looks import BROWN, DARK, GINGER, RAVEN, SNOW, TAN
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, trades
from tools.studio.models.cloudspire.figures.gear import chain, gun, pole
from tools.studio.models.cloudspire.figures.rigs import HERO, Unit, walker
from tools.studio.paints import (
    BLACK,
    BRONZE,
    FIRE,
    GOLD,
    IRON,
    LEATHER,
    STEEL,
    WHITE,
    Colour,
    plain,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import ball, cone, curve, dome, ring, tube


def _barybrund(livery: Colour) -> Unit:
    fox = plain("#e88030")
    face = Head("nosed", 0.8, 0.45, plain(WHITE), "long", eyes=FIERCE)

    def brush() -> None:
        tube(fox, curve(ORIGIN, (0.3, 0.25, -0.1), (0.36, 0.2, 0.25)), (0.03, 0.11, 0.07))
        ball(WHITE, (0.36, 0.2, 0.28), (0.07, 0.07, 0.11))

    knife = held("dagger", size=1.5)
    who = Person("slim", skin=fox.colour, garment="leather", cloth="#484038", cloak=livery)
    who = who._replace(head=partial(head, face, fox), tail=brush, sash=livery)
    return walker(who._replace(right=knife, left=knife), "thrust", 1.5)


def _baza(livery: Colour) -> Unit:
    scales = plain("#38a898")
    fin = partial(spikes, plain("#f08060"), 5, 0.9)
    face = Head("jaws", 0.45, 0.85, plain("#e0e8b0"), "fan", eyes=Eyes(size=1.3), ornament=fin)
    who = Person("strong", skin=scales.colour, garment="kilt", hose=None, boots=None, cloth=livery)
    who = who._replace(head=partial(head, face, scales), sash=livery, pauldrons="#f0c8b0")
    return walker(who._replace(right=held("trident", size=0.95)), "thrust", 1.6)


def _londil(livery: Colour) -> Unit:
    pair = Wings("bat", plain("#282030"), plain("#782840"), 0.55)
    who = Person("slim", skin="#e0dce4", jaw="pointed", eyes="narrow", iris="#d02020", mood="sly")
    who = who._replace(ears="long", hair="swept", hair_colour=RAVEN, blush=0, garment="coat")
    who = who._replace(cloth="#302838", trim=STEEL, sash=livery, cloak=livery)
    back = partial(wings, pair, 30, upright=True)
    return walker(who._replace(back=back, right=held("sickle", size=1.6)), size=HERO)


def _lostomire(livery: Colour) -> Unit:
    skin = plain("#98a058")

    def shell() -> None:
        dome("#70502c", (0, -0.04, -0.02), (0.34, 0.4, 0.26), (-90, 0, 0), 7)
        ring("#d8b868", (0, -0.02, -0.02), 0.34, 0.035, (90, 0, 0), (1, 1.18, 1))
        put(goods.cloth_rolls, 0, 0.12, 0.3, 90, 0.7)

    face = Head("jaws", 0.5, 0.75, plain("#d8d098"), "none", beard=plain(SNOW))
    who = Person("hulking", skin=skin.colour, head_size=1.1, cloth="#d8b868", tabard=livery)
    who = who._replace(head=partial(head, face, skin), back=shell, hose=None, boots=None)
    return walker(
        who._replace(
            right=pole(partial(ball, BRONZE, ORIGIN, 0.06), high=0.35),
            left=held("lantern", size=1.3),
        ),
        "thrust",
        1.4,
    )


def _roa(livery: Colour) -> Unit:
    who = Person(woman=True, skin=DARK, eyes="kohl", mood="sly", hair="ponytail", hair_colour=SNOW)
    who = who._replace(hat="tricorn", garment="coat", cloth="#d89828", trim=BLACK, cloak=livery)
    return walker(who._replace(sash=livery, right=gun(0.72, 0.045, GOLD)), "fire", 1.62)


def _anarchist(livery: Colour) -> Unit:
    def bomb() -> None:
        with at(-0.03, 0, 0.1, size=0.75):
            ball("#302c40", ORIGIN, 0.21)
            tube(WHITE, curve((0, 0, 0.2), (0, 0.06, 0.34), (-0.1, 0.1, 0.36)), 0.025)
            ball(FIRE, (-0.12, 0.1, 0.38), 0.085, sides=6, jitter=0.025)

    who = Person(
        "slim", eyes="big", mood="laughing", hair="wild", hair_colour=GINGER, hat="goggles"
    )
    who = who._replace(garment="vest", cloth=WHITE, sash=livery, collar=livery)
    keg = partial(put, goods.barrel, 0, 0.14, -0.15, size=0.9)
    return walker(who._replace(back=keg, right=bomb, left="torch"), "throw", 1.35)


def _convict(livery: Colour) -> Unit:
    def stripes() -> None:
        for z, wide in ((0.02, 0.165), (-0.05, 0.15), (-0.12, 0.128), (-0.21, 0.135)):
            ring(BLACK, (0, 0.132, z), wide - 0.008, 0.018, size=(1, 0.8, 1))

    def weight() -> None:
        chain(ORIGIN, (0, 0, 0.22), 4)
        ball(IRON, (0, 0, 0.35), 0.14)

    who = Person("strong", skin=TAN, jaw="heavy", brows="thick", mood="angry", beard="stubble")
    who = who._replace(extras=("scar",), hair="bald", hat="kerchief", hat_colour=livery, belt=None)
    return walker(who._replace(cloth=WHITE, hose=livery, trim=IRON, chest=stripes, right=weight))


def _elite_duelist(livery: Colour) -> Unit:
    def rapier() -> None:
        cone(STEEL, ORIGIN, 0.026, 0.8, 4)
        dome(GOLD, (0, 0, 0.02), 0.075)

    def hat() -> None:
        with at(0, 0.15, 0.62, (-22, 12, 0)):
            ball(BLACK, ORIGIN, (1.55, 1.35, 0.14))
            dome(BLACK, ORIGIN, (0.9, 0.9, 0.8))
            tube(WHITE, curve((-0.6, -0.6, 0.3), (-0.3, 0, 1.8), (1.5, 0.6, 0.9)), (0.1, 0.4, 0.1))

    who = Person("slim", jaw="long", nose="long", mood="sly", beard="goatee", hair="wavy")
    who = who._replace(hair_colour=RAVEN, garment="shirt", cloth=WHITE, sash=livery, cloak=livery)
    return walker(who._replace(on_head=hat, right=rapier, left="dagger"), "thrust", 1.5)


def _fashioner(livery: Colour) -> Unit:
    who = Person("stout", True, BROWN, mood="smiling", extras=("spectacles",), hair="bun")
    who = who._replace(hair_colour="#e070a0", cloth=livery, apron=LEATHER, gloves=LEATHER)
    cog = partial(put, partial(trades.gear, 0.36, colour=BRONZE), 0, 0.1, 0.18)
    return walker(who._replace(back=cog, right=held("wrench", size=1.7), left="hammer"), size=1.35)


def _nomad(livery: Colour) -> Unit:
    who = Person(skin=BROWN, eyes="kohl", extras=("scarf",), extra_colour=livery, hat="turban")
    who = who._replace(garment="robe", cloth="#c87838", trim=livery, sash=livery)
    pack = partial(put, goods.sack, 0, 0.14, -0.1, size=1.2)
    return walker(who._replace(back=pack, right=held("scimitar", size=1.4)), size=1.38)


def _fowler(livery: Colour) -> Unit:
    hawk = partial(put, partial(flier, HAWK._replace(perched=True)), z=0.03, size=0.85)
    who = Person(mood="stern", beard="full", nose="round", hat="feathered", garment="leather")
    who = who._replace(cloth="#687038", cloak=livery, sash=livery, gloves=LEATHER)
    return walker(who._replace(right=held("crossbow", size=1.4), left=Held(hawk, "level")), "fire")


def mercenaries(livery: Colour) -> dict[str, Unit]:
    heroes = _barybrund, _baza, _londil, _lostomire, _roa
    minions = _anarchist, _convict, _elite_duelist, _fashioner, _nomad, _fowler
    return {unit.__name__.removeprefix("_"): unit(livery) for unit in (*heroes, *minions)}
