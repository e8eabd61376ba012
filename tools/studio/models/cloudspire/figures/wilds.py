"""The landmarks that fight."""

from collections.abc import Sequence
from functools import partial

from tools.studio.kits.creatures.beasts import DRAKE, LIZARD, WOLF, beast
from tools.studio.kits.creatures.crawlers import BEETLE, SPIDER, crawler
from tools.studio.kits.creatures.fliers import WASP, flier
from tools.studio.kits.creatures.giants import Tree, tree_folk
from tools.studio.kits.creatures.heads import Head
from tools.studio.kits.creatures.parts import BURNING, FIERCE, IVORY, Eyes
from tools.studio.kits.creatures.serpents import SNAKE, Serpent, serpent
from tools.studio.kits.creatures.wings import Wings
from tools.studio.kits.motion import Action, Figure
from tools.studio.kits.nature.air import cloud
from tools.studio.kits.people import Person, held
from tools.studio.kits.people.looks import GREY, OLIVE, RAVEN, TAN
from tools.studio.kits.people.motions import READY
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods
from tools.studio.models.cloudspire.figures.gear import SOURCE, gun, pole, shard
from tools.studio.models.cloudspire.figures.rigs import Unit, rigged, walker
from tools.studio.paints import BLACK, GOLD, LEATHER, RED, WHITE, gloss, glowing, plain
from tools.studio.scene import ORIGIN, Point, at
from tools.studio.shapes import around, ball, cylinder, ring, scatter, spread

_VENOM = glowing("#a8f030", 0.5)


def _pack(figure: Figure, places: Sequence[Point], size: float) -> Unit:
    """Each is a little out of step with the last."""

    def whole(action: Action, share: float) -> None:
        for n, place in enumerate(places):
            with at(*place, size=1 - 0.1 * n):
                figure(action, share + 0.3 * n * (action in ("idle", "walk")))

    return Unit(whole, size, turn=42)


def _blisters() -> None:
    for x, y in scatter(7, 0.19, 0.1):
        ball(_VENOM, (x, y + 0.03, -0.02 - 1.6 * (x * x + y * y)), 0.07)


def _slick() -> None:
    for x, y, _ in around(5, 0.22):
        ball(_VENOM, (x, y, 0), (0.22, 0.2, 0.04))


def _wares() -> None:
    put(goods.crate, 0, 0.17, -0.14, size=(1.2, 0.8, 1.2))
    for x in spread(3, 0.3):
        shard(SOURCE, (x, 0.17, 0.22), 0.5 - 0.6 * abs(x), (0, 150 * x, 0))


def _bandage() -> None:
    ring(WHITE, (0, 0, 0.45), 0.88, 0.2, (0, 16, 0))
    ball(RED, (-0.35, -0.95, 0.55), (0.22, 0.1, 0.16))


def _sun() -> None:
    ring(GOLD, (0, 0, 0.08), 0.08, 0.025, (90, 0, 0))
    for turn in range(0, 360, 45):
        with at(z=0.08, turn=(0, turn, 0)):
            shard(GOLD, (0, 0, 0.08), 0.1)


def _wide_hat() -> None:
    with at(0, 0.1, 0.55, (-18, 0, 0)):
        ball(BLACK, ORIGIN, (1.65, 1.45, 0.13))
        cylinder(BLACK, ORIGIN, 0.85, 0.8)
        ring(GOLD, (0, 0, 0.2), 0.85, 0.09)


def _folk() -> dict[str, Unit]:
    peddler = Person("stout", skin=TAN, nose="long", mood="sly", beard="moustache", hat="phrygian")
    peddler = peddler._replace(garment="coat", cloth="#b87828", hat_colour="#308878", back=_wares)
    hunter = Person("strong", skin=OLIVE, eyes="narrow", mood="stern", extras=("scarf",))
    hunter = hunter._replace(garment="coat", cloth="#68503c", cloak="#383038", on_head=_wide_hat)
    gunner = Person("stout", mood="angry", extras=("bandit",), beard="full", hair_colour=RAVEN)
    gunner = gunner._replace(hat="kettle", garment="leather", cloth="#586068", sash=LEATHER)
    priest = Person(age=0.8, mood="sad", hair="balding", hair_colour=GREY, beard="short")
    priest = priest._replace(garment="robe", cloth="#f0e4c8", tabard="#c89030", on_head=_bandage)
    blade, lame = held("greatsword", size=1.05), READY._replace(lean=14, sway=8, nod=-26)
    return {
        "source_peddler": walker(peddler._replace(right=held("gem", SOURCE, 1.8)), "throw", 1.35),
        "bounty_hunter": walker(hunter._replace(right=blade, left=held("scroll", size=1.3))),
        "rogue_gunner": walker(gunner._replace(right=gun(0.62, 0.11)), "fire"),
        "wounded_priest": walker(priest._replace(right=pole(_sun)), "cast", rest=lame),
    }


def _traxxyrs() -> dict[str, Unit]:
    """Horned saurians, from the lean to the vast."""
    jaws = Head("jaws", 1.1, 0.75, plain("#e8c890"), "none", fangs=0.28, eyes=BURNING)
    base = DRAKE._replace(wings=None, size=1, skull=0.2, spines=IVORY)
    loner = LIZARD._replace(
        coat=plain("#c87830"), head=jaws._replace(horns="stubs"), size=1, spines=plain("#503028")
    )
    hellion = base._replace(
        coat=plain("#403038"),
        head=jaws._replace(horns="swept", horn=glowing("#ff6820"), nose=plain("#ff8838")),
        bib=plain("#ff8838"),
        spines=glowing("#ff6820"),
        girth=0.16,
        wings=Wings("bat", plain("#302028"), plain("#f05820"), 0.5),
    )
    roughneck = base._replace(
        coat=plain("#787060"),
        head=jaws._replace(horns="nose", tusks=0.9, ruff=plain("#b85030")),
        girth=0.24,
        leg=0.095,
        neck=0.3,
        carriage=25,
    )
    ancient = base._replace(
        coat=plain("#286868"),
        head=jaws._replace(horns="bull", horn=GOLD, beard=plain(WHITE), ruff=plain("#d8d8c8")),
        girth=0.22,
        leg=0.09,
        neck=0.46,
        spines=SOURCE,
        wings=Wings("bat", plain("#184048"), plain("#c8a858"), 0.72),
    )
    return {
        "traxxyr_loner": rigged(beast, loner._replace(height=0.3, carriage=45), 1.35),
        "traxxyr_hellion": rigged(beast, hellion, 1.3),
        "traxxyr_roughneck": rigged(beast, roughneck, 1.3),
        "ancient_traxxyr": rigged(beast, ancient, 1.6, 42),
    }


_THORAXX = BEETLE._replace(shell=gloss("#483858"), trim=gloss("#78489c"), size=1, load=_blisters)
_CEBYSSA = Serpent(
    plain("#b05890"), plain("#e0e890"), None, "hole", 1, 0.13, 0.72, 0.2, spines=_VENOM
)
_SPIDER = SPIDER._replace(
    shell=gloss("#586890"),
    trim=gloss("#e8f0fc"),
    size=1,
    load=partial(put, cloud, z=-0.14, size=(0.42, 0.7, 0.6)),
)
_VIPER = SNAKE._replace(
    skin=plain("#e0a828"),
    head=Head("jaws", 0.85, 0.8, plain("#f8f0c8"), "none", fangs=0.3, eyes=FIERCE),
    bands=plain("#382828"),
    hood=plain("#a85020"),
)
_OAK = Tree(
    plain("#7c7078"),
    plain("#884038"),
    "bare",
    girth=0.25,
    height=0.65,
    limb=0.095,
    beard=plain("#98a090"),
    eyes=Eyes("glowing", "#ff4828"),
)
WILDS = {
    "thoraxx": rigged(crawler, _THORAXX, 1.55, 42),
    "cebyssa": rigged(serpent, _CEBYSSA._replace(ornament=_slick), 1.5, 35),
    "grail_wasps": _pack(
        partial(flier, WASP), ((0.15, -0.2, -0.05), (-0.28, 0.12, 0.05), (0.12, 0.05, 0.45)), 1.55
    ),
    "cloud_spider": rigged(crawler, _SPIDER, 1.5, 32),
    "grail_vipers": _pack(partial(serpent, _VIPER), ((0.24, -0.16, 0), (-0.24, 0.14, 0)), 1.3),
    "rogue_oak": rigged(tree_folk, _OAK, 1.35, 28),
    "grail_wolves": _pack(partial(beast, WOLF), ((0.3, 0.05, 0), (-0.3, -0.02, 0)), 1.3),
    **_folk(),
    **_traxxyrs(),
}
