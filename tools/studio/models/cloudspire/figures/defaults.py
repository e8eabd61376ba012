"""Plain figures for players' own rows."""

from functools import partial

from tools.studio.kits.creatures.fliers import EAGLE, flier
from tools.studio.kits.creatures.giants import Golem, golem
from tools.studio.kits.creatures.heads import Head
from tools.studio.kits.creatures.parts import FIERCE
from tools.studio.kits.creatures.wings import Wings
from tools.studio.kits.people import Person, held
from tools.studio.models.cloudspire.figures.rigs import HERO, Unit, both_sides_of, rigged, walker
from tools.studio.paints import GOLD, STEEL, WHITE, Colour, plain


def _minion(colour: Colour, promoted: bool) -> Unit:
    who = Person(build="strong", mood="stern", beard="moustache", garment="mail", cloth=colour)
    return walker(
        who._replace(
            hat="roman" if promoted else "nasal",
            metal=GOLD if promoted else who.metal,
            trim=colour,
            tabard=colour,
            cloak=colour if promoted else None,
            right=held("halberd" if promoted else "spear", colour, 1.2),
            left=held("shield", colour, 1.3),
        ),
        "thrust",
    )


def _hero(colour: Colour, promoted: bool) -> Unit:
    who = Person(build="strong", jaw="square", mood="stern", beard="short", garment="plate")
    return walker(
        who._replace(
            hat="crown" if promoted else "winged",
            pauldrons=GOLD if promoted else STEEL,
            tabard=colour,
            cloak=colour,
            mantle=WHITE if promoted else None,
            right=held("sword", colour, 1.6 if promoted else 1.3),
            left=held("kite", colour, 1.25),
        ),
        size=HERO,
    )


def _flier(colour: Colour, promoted: bool) -> Unit:
    crest = Head("hooked", ears="none", horns="crest", horn=GOLD, eyes=FIERCE, colour=plain(WHITE))
    kind = EAGLE._replace(wings=Wings("feathered", EAGLE.coat, colour, 0.72), skull=0.17, hover=0.7)
    return rigged(
        flier, kind._replace(head=crest, tail="plumes", trim=GOLD) if promoted else kind, 1.35, 32
    )


def defaults(colour: Colour) -> dict[str, Unit]:
    kinds = {"any_minion": _minion, "any_hero": _hero, "any_flier": _flier}
    units = both_sides_of({name: partial(unit, colour) for name, unit in kinds.items()})
    return units | {"any_landmark": rigged(golem, Golem(trim=colour), 1.35, 30)}
