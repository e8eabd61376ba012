"""The threats, as figures that loom, lunge and fall."""

from functools import partial

from tools.studio.cameras import Board
from tools.studio.kits.buildings import forts
from tools.studio.kits.creatures.beasts import HORSE, RAT, WOLF, beast
from tools.studio.kits.creatures.fliers import CROW, flier
from tools.studio.kits.creatures.giants import CRYSTAL_GOLEM, IRON_GOLEM, Golem, golem
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.machines import RAM, machine
from tools.studio.kits.creatures.parts import Eyes, skull
from tools.studio.kits.creatures.serpents import SNAKE, WORM, serpent
from tools.studio.kits.creatures.spirits import Ooze, Wraith, ooze, wraith
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.motion import Action, Figure
from tools.studio.kits.nature import air, plants
from tools.studio.kits.people import Arm, Person, animated, held, person, poses
from tools.studio.kits.people.motions import Attack
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, lighting, town, trades, war
from tools.studio.models.edge.parts import horrors
from tools.studio.models.edge.parts.cast import LINEN, MOSS, NAVY, RUST, SOOT, WINE, mortarboard
from tools.studio.models.edge.parts.horrors import EMBER, VENOM, VIOLET, band, beside, growths, void
from tools.studio.models.edge.parts.light import BLIGHT
from tools.studio.paints import (
    BLACK,
    BLUE,
    BONE,
    GOLD,
    IRON,
    PURPLE,
    RED,
    WHITE,
    YELLOW,
    Paint,
    gloss,
    metal,
    plain,
)
from tools.studio.scene import Model, at
from tools.studio.sheets import Clip, Sheet, looped

_LOOMING = poses.GUARD._replace(
    right=Arm(0.55, 0.5, -0.1, 12, 10, fingers=1), left=Arm(0.45, 0.65, -0.25, fingers=1), nod=2
)
_REACHING = _LOOMING._replace(
    right=Arm(0.35, 0.9, 0.15, 20, fingers=1), left=Arm(0.4, 0.85, -0.1, fingers=1), tilt=14, sway=6
)
_FIERY, _BALEFUL = Eyes("glowing", EMBER), Eyes("glowing", VENOM)
_RAGGED = Wings("feathered", plain("#585480"), plain("#302c48"), 0.38)
_BLACK_STEEL = metal("#585068")


def _foe(who: Person, attack: Attack = "swing") -> Figure:
    return animated(who, attack, _LOOMING)


def _at(model: Model, x: float = 0, y: float = 0, z: float = 0, size: float = 1) -> Model:
    return partial(put, model, x, y, z, size=size)


def _turned(monster: Figure, turn: float) -> Figure:
    return lambda action, share: put(partial(monster, action, share), turn=turn)


def _leathery(colour: str, span: float) -> Model:
    return partial(wings, Wings("bat", plain(SOOT), plain(colour), span), 40, upright=True)


# fmt: off
_BLIGHTED = Person(
    skin="#a8b49c", eyes="glowing", iris=VENOM, brows="thick", mood="angry", blush=0,
    hair_colour=SOOT, cloth=SOOT, trim=PURPLE,
)
_THRALL = _BLIGHTED._replace(
    skin="#90b078", jaw="long", hair="balding", extras=("scar",), garment="shirt", cloth="#907858",
    boots=None,
)
_SKELETON = Person(
    "slim", skin=BONE, head=partial(skull, glow=EMBER), hat="roman", garment="cuirass", cloth=WINE,
    trim=RED, hose=BONE, right=held("spear", size=0.8), left=held("scutum", WINE),
)
_IMP = _BLIGHTED._replace(
    build="child", skin="#e04838", iris=YELLOW, ears="long", nose="long", mood="laughing",
    hair="bald", hat="horns", garment="kilt", hose=None, boots=None, back=_leathery(EMBER, 0.35),
)
_RAIDER = Person(
    "strong", skin="#58a048", garment="furs", cloth=MOSS, hose=None, boots=None,
    right=held("trident", size=0.85),
    head=partial(head, Head("jaws", 0.9, 0.85, plain("#d8e080"), "none", "crest", fangs=0.3,
        eyes=_FIERY), plain("#58a048")),
)
_DESERTER = _BLIGHTED._replace(
    skin="#d0a888", eyes="narrow", beard="stubble", hat="kettle", garment="mail", tabard=RUST
)
_DROWNED = _BLIGHTED._replace(skin="#68b8b8", iris="#d0fff0", hair_colour="#387848", cloth=NAVY)
_SHADOW = Person(
    "slim", skin="#302848", head=partial(void, WHITE), hat="hood", hat_colour="#403868",
    garment="leather", cloth="#403868", trim="#403868", cloak="#302848", hose="#302848",
    boots=BLACK, belt=BLACK, right=held("dagger", size=1.5),
)
_SPIRIT = partial(wraith, Wraith(
    plain("#789858"), head=partial(skull, glow=VENOM, gape=0.6),
    ornament=_at(partial(plants.mushrooms, "#e08030"), 0, 0, 0.2, 1.1),
))
_WOLF = partial(beast, WOLF._replace(
    coat=plain("#686480"), fur=plain("#302c48"), spines=BONE,
    head=Head("nosed", 1.1, 0.5, plain("#b0acc0"), fangs=0.38, eyes=_FIERY),
))
_RIDER = _SHADOW._replace(
    head=partial(skull, glow=VIOLET), cloak=PURPLE, right=held("scythe", size=0.9)
)


def _crow(hover: float) -> Figure:
    head = Head("beak", 1.1, nose=plain("#c8b898"), ears="none", eyes=_FIERY)
    return partial(flier, CROW._replace(coat=plain("#605c88"), head=head, hover=hover,
        wings=_RAGGED))


_MONSTERS: dict[str, Figure] = {
    "blight_thrall": animated(_THRALL._replace(back=growths), "punch", _REACHING),
    "corrupt_noble": _foe(_BLIGHTED._replace(
        build="stout", skin="#d8d0e0", iris=EMBER, jaw="heavy", nose="hooked", ears="pointed",
        mood="sly", beard="goatee", hat="crown", garment="robe", cloth=WINE, trim=GOLD,
        mantle=WHITE, cloak=PURPLE, necklace=GOLD, right=held("cup", size=1.4), left="purse",
    ), "cast"),
    "silent_watcher": horrors.watcher,
    "turncoat_guard": _foe(_BLIGHTED._replace(
        mood="sly", beard="moustache", hat="kettle", garment="mail", tabard=BLUE, cloak=RED,
        right=held("halberd", size=0.9), left=held("kite", BLUE, 1.1),
    ), "thrust"),
    "mad_scholar": _foe(_BLIGHTED._replace(
        build="slim", eyes="big", mood="surprised", nose="long", extras=("spectacles",),
        hair="wild", hair_colour=WHITE, on_head=_at(mortarboard, z=0.3), garment="robe",
        cloth="#22847c", right=held("potion", VENOM, 1.7), left=held("tome", PURPLE, 1.2),
    ), "throw"),
    "blight_warlord": _foe(_BLIGHTED._replace(
        build="hulking", jaw="heavy", extras=("tusks",), hat="horned", garment="plate",
        metal=_BLACK_STEEL, pauldrons=GOLD, cloak=RED, back=growths,
        right=held("battleaxe", size=1.2),
    ), "smash"),
    "spirits_of_decay": band((_SPIRIT, -0.3, 0.4, 0.7), (_SPIRIT, 0.32, 0.5, 0.7),
        (_SPIRIT, 0, 0, 0.8)),
    "marsh_raiders": beside(
        band((_foe(_RAIDER, "thrust"), 0.24, 0.4, 0.85), (_foe(_RAIDER, "thrust"), -0.14, 0, 0.85)),
        _at(plants.reeds, 0.3, -0.1, size=0.8),
    ),
    "deceitful_counsellor": beside(_foe(_BLIGHTED._replace(
        build="slim", jaw="pointed", nose="long", mood="sly", beard="goatee", hat="beret",
        hat_colour=PURPLE, garment="robe", cloth=PURPLE, necklace=GOLD,
            right=_at(home.mask, size=0.9),
        left="dagger",
    ), "cast"), _at(partial(serpent, SNAKE), 0.3, -0.1, size=0.6)),
    "battering_ram": _turned(partial(machine, RAM._replace(paint=plain(PURPLE), spiked=True)), 28),
    "page_eater": horrors.page_eater,
    "shade_knight": _foe(_BLIGHTED._replace(
        build="strong", head=partial(void, VIOLET), hat="corinthian", garment="plate",
        metal=_BLACK_STEEL, pauldrons=_BLACK_STEEL, trim=VIOLET, cloak=PURPLE, gloves=BLACK,
        boots=BLACK, right="greatsword", left=held("kite", SOOT, 1.1),
    )),
    "false_herald": _foe(_BLIGHTED._replace(
        build="slim", extras=("mask",), hat="feathered", hat_colour=PURPLE, cloth=YELLOW,
        tabard=PURPLE, right=held("banner", YELLOW), left=held("scroll", RED, 1.3),
    ), "cast"),
    "oathbreaker_wraith": partial(wraith, Wraith(
        plain("#88a8c8"), _FIERY, held=held("scroll", RED, 1.7).model,
        ornament=_at(home.crown, 0, -0.03, 0.22, 1.1),
    )),
    "chain_dragger": _foe(_BLIGHTED._replace(
        build="hulking", head=partial(void, EMBER), hat="hood", hat_colour=WINE, garment="kilt",
        right=horrors.ball_and_chain,
        chest=partial(horrors.chain, (-0.22, 0, 0.12), (0, -0.16, -0.3), (0.22, 0, 0.12)),
        left=partial(horrors.chain, (0, 0, 0), (0, -0.1, -0.4), (-0.2, 0, -0.5)),
    )),
    "plague_bearer": beside(_foe(_BLIGHTED._replace(
        head=partial(head, Head("hooked", 1.7, nose=plain(BONE), ears="none", eyes=_BALEFUL),
            plain(LINEN)),
        hat="top", garment="coat", cloak=MOSS, gloves=BLACK,
        right=_at(partial(lighting.lantern, VENOM), z=-0.3, size=1.2),
    ), "cast"), _at(partial(beast, RAT), 0.3, -0.15, size=0.7)),
    "bone_legion": band(*((_foe(_SKELETON, "thrust"), x, y, 0.8) for x,
        y in ((-0.27, 0.4), (0.27, 0.45), (0, 0)))),
    "cellar_imps": beside(
        band((_foe(_IMP._replace(right="tankard")), 0.08, 0.95, 0.8),
            (_foe(_IMP._replace(right=held("trident", size=0.6))), -0.24, -0.1, 0.8)),
        _at(goods.keg, 0.16, 0.3, size=1.2),
    ),
    "hollow_abbot": _foe(_BLIGHTED._replace(
        build="stout", head=void, hat="mitre", garment="robe", cloth=LINEN, trim=GOLD,
        sash=PURPLE, cloak=PURPLE, right="crook",
    ), "cast"),
    "deserter_band": band(
        (_foe(_DESERTER._replace(hat="nasal", extras=("patch",), right="club")), -0.26, 0.4, 0.8),
        (_foe(_DESERTER._replace(hat="kerchief", beard="full", left="sack")), 0.26, 0.45, 0.8),
        (_foe(_DESERTER._replace(extras=("scarf",), right="sword")), 0, 0, 0.8),
    ),
    "rune_breaker": beside(
        partial(golem, CRYSTAL_GOLEM._replace(held=held("warhammer", size=1.3).model)),
        horrors.broken_rune,
    ),
    "fever_mist": horrors.fever_mist,
    "dire_pack": band((_WOLF, -0.36, 0.55, 1), (_WOLF, 0.12, 0.6, 1), (_WOLF, 0, -0.2, 1.05)),
    "masked_outlaw": _foe(_BLIGHTED._replace(
        skin="#d0a888", eyes="narrow", extras=("bandit", "scarf"), extra_colour=RED, hat="tricorn",
        garment="coat", cloak=RED, right="scimitar", left=held("purse", YELLOW, 1.4),
    )),
    "siege_troll": _foe(_BLIGHTED._replace(
        build="hulking", skin="#7898b0", head_size=1.15, iris=YELLOW, jaw="heavy", nose="broad",
        ears="long", extras=("tusks",), hair="mohawk", hair_colour=RUST, garment="furs",
        hose=None, boots=None, right=held("club", size=1.5),
        back=_at(partial(forts.square_tower, 0.6, 1), 0.08, 0.2, -0.05, 0.55),
    ), "smash"),
    "carrion_flock": beside(
        band((_crow(0.85), -0.1, 0.3, 0.95), (_crow(0.68), 0.16, 0.1, 0.95),
            (_crow(0.3), -0.08, -0.1, 1.15)),
        _at(war.skull, 0.25, -0.2),
    ),
    "thrall_mob": band(
        (_foe(_THRALL._replace(hat="straw", right=held("pitchfork", size=0.8))), -0.24, 0.5, 0.75),
        (_foe(_THRALL._replace(hair="long", cloth=WINE, left="torch")), 0.24, 0.55, 0.75),
        (animated(_THRALL._replace(hair="spiky", cloth=NAVY), "punch", _REACHING), -0.15, 0, 0.72),
        (animated(_THRALL._replace(build="stout"), "punch", _REACHING), 0.2, -0.05, 0.68),
    ),
    "ash_giant": partial(golem, Golem(
        plain("#605860"), trim=Paint(EMBER, glow=1), glow="#ffa020", bulk=1.1,
        load=_at(air.fire, z=0.05, size=1.3),
    )),
    "drowned_crew": band(
        (_foe(_DROWNED._replace(hat="kerchief", extras=("patch",), left=held("oar", size=0.8))),
            0.25, 0.4, 0.85),
        (_foe(_DROWNED._replace(hat="tricorn", beard="long", garment="coat",
            right=_at(town.anchor, z=-0.25, size=0.7))), -0.1, 0, 0.88),
    ),
    "tunnel_wyrm": _turned(partial(serpent, WORM._replace(
        skin=plain("#587898"), belly=plain("#e0d090"), bands=plain(SOOT), spines=BONE, skull=0.2,
        head=Head("jaws", 1.1, 0.85, plain("#e0d090"), "none", "swept", tusks=0.6, fangs=0.4,
            eyes=_BALEFUL),
    )), 18),
    "bridge_lurker": horrors.bridge_lurker,
    "hoard_fiend": beside(_foe(_IMP._replace(
        build="stout", skin="#9858c0", mood="sly", extras=("tusks", "earrings"), hat="ram",
        necklace=GOLD, back=_leathery(YELLOW, 0.5), right=held("gem", RED, 1.5),
        left=held("coin", size=1.4),
    ), "punch"), _at(goods.coins, y=-0.1, size=1.6)),
    "fallen_hero": _foe(_BLIGHTED._replace(
        build="strong", head=partial(skull, glow="#60d8ff"), hat="winged", metal=GOLD,
        garment="cuirass", cloth=BLUE, cloak=BLUE, pauldrons=GOLD, right=held("sword", size=1.2),
        left=held("shield", BLUE), chest=partial(put, war.arrow, turn=(60, 40, 0)),
    )),
    "doom_preacher": animated(_BLIGHTED._replace(
        build="slim", iris=EMBER, jaw="long", nose="hooked", brows="bushy", hair="balding",
        hair_colour=WHITE, beard="long", garment="robe", cloth=RED, right=held("bell", size=1.5),
        left=held("tome", SOOT, 1.3),
    ), "cast", poses.CHEER._replace(left_leg=poses.Leg(), nod=0)),
    "night_rider": _turned(partial(beast, HORSE._replace(
        coat=plain("#484060"), mane=Paint(VIOLET, glow=1), socks=None, size=0.85,
        head=Head(length=1, eyes=_FIERY), load=_at(partial(person, _RIDER, poses.RIDE), z=-0.2,
            size=0.8),
    )), 25),
    "face_stealer": partial(wraith, Wraith(
        plain(WINE), head=partial(void, BLACK), ornament=horrors.stolen_faces
    )),
    "rust_golem": partial(golem, IRON_GOLEM._replace(
        stuff=Paint("#b85c2c", mottle=0.3), trim=IRON, glow=VENOM, held=partial(trades.gear, 0.22)
    )),
    "ill_star": horrors.ill_star,
    "double_shadow": band(
        (_foe(_SHADOW._replace(hat_colour="#8878c0", cloth="#8878c0", right=None,
            left=_SHADOW.right)), 0.2, 0.25, 0.95),
        (_foe(_SHADOW), -0.17, 0, 0.95),
    ),
    "any_threat": partial(ooze, Ooze(gloss("#8848b8"), _BALEFUL, load=growths)),
}
# fmt: on


def _sheet(name: str, monster: Figure) -> Sheet:
    def posed(action: Action, share: float) -> None:
        with at(turn=14):
            monster(action, share)

    def moments(action: Action, *shares: float) -> Clip:
        return Clip([partial(posed, action, share) for share in shares], loops=False)

    clips = {
        "idle": looped(partial(posed, "idle"), 4, 4),
        "attack": moments("attack", 0.33, 0.52, 0.75),
        "defeat": moments("defeat", 0.2, 0.45, 1),
    }
    return Sheet(name, clips, Board(0.17, 165), BLIGHT)


SHEETS = [_sheet(name, monster) for name, monster in _MONSTERS.items()]
