"""The Grovetenders: living wood, in leaf green and amber. Promotion brings autumn's gold."""

from functools import partial

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.beasts import BOAR, DEER, beast
from tools.studio.kits.creatures.giants import BRIAR, ROOT, VINE, Golem, Tree, golem, tree_folk
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.parts import IVORY, Eyes, horn, spike
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.nature import plants, trees
from tools.studio.kits.people import Person, held
from tools.studio.kits.placing import put
from tools.studio.models.cloudspire.figures.gear import coronet, pole, shard, together
from tools.studio.models.cloudspire.figures.rigs import HERO, Unit, both_sides_of, rigged, walker
from tools.studio.paints import BONE, GOLD, Colour, glowing, plain
from tools.studio.scene import ORIGIN, Model, at
from tools.studio.shapes import around, ball, cylinder, dome, lathe, ring, spread, tube

_BARK, _DARK_BARK, _SAPWOOD = plain("#b07838"), plain("#845430"), "#dcb070"
_GREEN, _AUTUMN, _AMBER = "#38a038", "#f8b020", glowing("#ffa020", 0.7)
_EYES = Eyes("glowing", "#ffc030")


def _leaves(promoted: bool) -> Colour:
    return plain(_AUTUMN if promoted else _GREEN)


def _aside(weapon: Model) -> Model:
    """Leant outwards, clear of the face."""
    return partial(put, weapon, turn=(-12, -26, 0))


def _antlers(leaves: Colour, long: float) -> None:
    """On a head."""
    for _ in both_sides():
        with at(0.45, 0.1, 0.6, size=long):
            horn(_DARK_BARK, 0.2, ORIGIN, (1, 0, 0.4), (0.8, 0.1, 1.7))
            for root, tip in (((0.5, 0, 0.4), (1.5, 0, 0.7)), ((0.7, 0, 0.8), (0.1, 0, 1.4))):
                spike(_DARK_BARK, root, tip, 0.14)
            for x, z in ((1.5, 0.75), (0.1, 1.4), (0.85, 1.7)):
                ball(leaves, (x, 0, z), (0.36, 0.3, 0.28), sides=6, jitter=0.04)


def _dywen(promoted: bool) -> Unit:
    pair = Wings("moth", plain(_AUTUMN), plain("#e06818"), 0.52)
    who = Person(
        build="slim",
        woman=True,
        skin=_SAPWOOD,
        jaw="pointed",
        eyes="almond",
        iris="#d08010",
        ears="long",
        mood="sly",
        hair="wavy",
        hair_colour="#c84820",
        hat="flowers" if promoted else None,
        garment="chiton",
        cloth="#f4ecd0",
        trim=_AUTUMN,
        hose=_BARK,
        left=held("bow", _AMBER, 1.25),
        on_head=partial(_antlers, _leaves(promoted), 0.75),
        back=partial(wings, pair, 25, upright=True) if promoted else None,
    )
    return walker(who, "shoot", 1.6)


def _ybanthe(promoted: bool) -> Unit:
    def cap() -> None:
        with at(0, 0.25, 0.5, (-20, 0, 0)):
            dome(plain("#e87818"), ORIGIN, (1.75, 1.6, 1.15))
            cylinder(BONE, (0, 0, -0.06), 1.55, 0.08)
            for x, y, _ in around(8, 1.25, 10):
                ball(BONE, (x, 0.92 * y, 0.76), (0.26, 0.26, 0.14), (-35 * y, 32 * x, 0), 8)
            if promoted:
                coronet((0, 0, 1), 0.7)

    def seed() -> None:
        ball(_AMBER, (0, 0, 0.1), 0.12 if promoted else 0.09)
        for x, y, _ in around(4, 0.2):
            horn(_BARK, 0.025, (0, 0, -0.05), (x, y, 0.08), (0.3 * x, 0.3 * y, 0.3))

    who = Person(
        build="stout",
        skin="#b88448",
        age=0.8,
        eyes="sleepy",
        nose="long",
        brows="bushy",
        beard="long",
        hair="bald",
        hair_colour="#88c050",
        garment="robe",
        cloth="#287838",
        trim=_AUTUMN,
        mantle=_leaves(promoted),
        cloak=_AUTUMN if promoted else None,
        on_head=cap,
        right=pole(seed, _BARK),
    )
    return walker(who, "cast", HERO)


def _wyvankaye(promoted: bool) -> Unit:
    crown = partial(_antlers, glowing(_AUTUMN, 0.5) if promoted else plain("#68d048"), 1.35)
    halo = partial(ring, _AMBER, (0, 0.5, 1.7), 1.1, 0.12, (90, 0, 0))
    face = Head("nosed", 0.8, 0.45, plain(BONE), "side")
    kind = DEER._replace(
        coat=plain("#ecd4a0"),
        head=face._replace(ornament=together(crown, halo if promoted else None)),
        skull=0.15,
        socks=_DARK_BARK,
        fur=plain(_GREEN),
        blanket=plain(_AUTUMN) if promoted else None,
        patches=plain(_GREEN),
        tail="bushy",
    )
    return rigged(beast, kind, 1.7, 42)


def _war_briar(promoted: bool) -> Unit:
    def thorn() -> None:
        spike(GOLD if promoted else IVORY, (0, 0, -0.05), (0, 0, 0.85 if promoted else 0.68), 0.085)
        ball(plain("#d84028"), ORIGIN, (0.12, 0.12, 0.06))

    kind = BRIAR._replace(
        bark=_DARK_BARK if promoted else plain("#a87c40"),
        leaves=plain(_AUTUMN if promoted else "#30a038"),
        thorns=GOLD if promoted else IVORY,
        eyes=_EYES,
        held=_aside(thorn),
    )
    return rigged(tree_folk, kind, 1.5 + 0.12 * promoted, 32)


def _vineherald(promoted: bool) -> Unit:
    def trumpet() -> None:
        profile = [(0.02, -0.05), (0.035, 0.25), (0.08, 0.4), (0.19, 0.48), (0.02, 0.42)]
        lathe(GOLD if promoted else plain("#fff0c8"), ORIGIN, profile, 7)
        ball(_AMBER, (0, 0, 0.47), 0.05)

    ruff = Wings("insect", plain(_AUTUMN), plain(_GREEN), 0.55)
    kind = VINE._replace(
        bark=plain("#20884c"),
        leaves=plain(_AUTUMN if promoted else "#ff7818"),
        girth=0.14,
        eyes=_EYES,
        held=_aside(trumpet),
        load=partial(wings, ruff, 30, upright=True) if promoted else None,
        ornament=partial(coronet, (0, 0, 0.74), 0.17) if promoted else None,
    )
    return rigged(tree_folk, kind, 1.45, 32)


def _taproot(promoted: bool) -> Unit:
    """Its promoted side is what is left once it has summoned: a seedling in flower."""
    if promoted:
        kind = ROOT._replace(bark=_DARK_BARK, leaves=plain(_AUTUMN), crown="flower", height=0.28)
        return rigged(tree_folk, kind, 1.5, 28)
    pod = partial(ball, _AMBER, (0, 0, 0.06), (0.09, 0.09, 0.12))
    kind = ROOT._replace(bark=plain("#e0a050"), leaves=plain(_GREEN), held=pod)
    return rigged(tree_folk, kind, 1.6, 28)


def _treed(promoted: bool) -> Unit:
    def growth() -> None:
        put(partial(trees.oak, _AUTUMN if promoted else _GREEN), 0, 0.1, -0.05, size=0.36)
        put(partial(plants.mushrooms, "#e87818"), -0.14, -0.06, -0.06, size=0.7)

    face = Head(ears="none", horns="curled", horn=GOLD if promoted else IVORY, eyes=_EYES)
    kind = BOAR._replace(
        coat=_BARK,
        head=face._replace(nose=plain(_SAPWOOD), beard=plain(_GREEN), tusks=0.9 * promoted),
        skull=0.22,
        leg=0.08,
        spines=None,
        fur=plain("#2c8038"),
        load=growth,
    )
    return rigged(beast, kind, 1.5)


def _ogregrowth(promoted: bool) -> Unit:
    def club() -> None:
        tube(_DARK_BARK, [(0, 0, -0.1), (0, 0, 0.25), (0, 0, 0.55)], [0.04, 0.08, 0.13], 7)
        for x, y, _ in around(5, 0.22):
            spike(_AMBER if promoted else IVORY, (0, 0, 0.42), (x, y, 0.5), 0.06)

    def face() -> None:
        with at(0, -0.3, 0.1, size=1.25):
            head(Head("jaws", 0.45, 0.85, ears="side", tusks=0.8, eyes=_EYES), plain("#88c048"))
            if promoted:
                _antlers(plain(_AUTUMN), 0.85)

    def growth() -> None:
        for x in spread(3, 0.5):
            put(partial(plants.mushrooms, "#e87818"), x, -0.05, 0.02, 300 * x, 1.3)

    kind = Golem(
        _BARK, "stone", _leaves(promoted), "#ffa020", 1.1, 1.12, face, _aside(club), growth
    )
    return rigged(golem, kind, 1.42, 32)


def _grizzled_oak(promoted: bool) -> Unit:
    def resin() -> None:
        for x in spread(5, 0.6):
            shard(_AMBER, (x, -0.2, 0.72), 0.36 - 0.3 * abs(x), (18, 90 * x, 0))

    kind = Tree(
        _DARK_BARK,
        plain(_AUTUMN if promoted else "#2c8c38"),
        girth=0.26,
        height=0.68,
        limb=0.1,
        beard=plain("#c8d4b8"),
        fruit=plain("#e86818") if promoted else _AMBER,
        eyes=_EYES,
        ornament=resin if promoted else None,
    )
    return rigged(tree_folk, kind, 1.4, 28)


GROVETENDERS = both_sides_of(
    {
        "dywen": _dywen,
        "ybanthe": _ybanthe,
        "wyvankaye": _wyvankaye,
        "war_briar": _war_briar,
        "vineherald": _vineherald,
        "taproot": _taproot,
        "treed": _treed,
        "ogregrowth": _ogregrowth,
        "grizzled_oak": _grizzled_oak,
    }
)
