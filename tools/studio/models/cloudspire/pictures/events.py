"""The events, as small scenes with the game's own figures."""

from functools import partial

from tools.studio.kits.buildings import forts, masonry, tents, timber
from tools.studio.kits.creatures.beasts import HORSE, beast
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.nature import air, land, plants, trees
from tools.studio.kits.people import Arm, Person, Pose, held, person, poses
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, town, trades, war
from tools.studio.lights import DAY, DUSK, GOLDEN, NIGHT, STORM
from tools.studio.models.cloudspire.figures.gear import SOURCE, lance, shard
from tools.studio.models.cloudspire.figures.sites import gateport
from tools.studio.models.cloudspire.pictures.lands import isle
from tools.studio.models.cloudspire.pictures.parts import (
    Picture,
    actor,
    behind,
    bolt,
    gust,
    orb_in_sky,
    sparkle,
    spire,
    well,
)
from tools.studio.paints import (
    BLACK,
    BLUE,
    BONE,
    EARTH,
    GOLD,
    LEATHER,
    RED,
    SAND,
    WHITE,
    WOOD,
    glowing,
    plain,
)
from tools.studio.scene import ORIGIN, at, background, chance
from tools.studio.shapes import around, ball, curve, lathe, plate, ring, spread, tube

_SOLDIER = Person(
    build="strong", head_size=1.2, mood="stern", hat="nasal", garment="mail", tabard=RED
)
_BLOODY = NIGHT._replace(
    sun="#ffd8d0",
    strength=3.4,
    ambient="#907090",
    rim="#ff4030",
    sky=("#180818", "#501020", "#902828"),
)
_FOGGY = STORM._replace(sky=("#98a4b0", "#c0c8d0", "#d8dce0"), clouds="#e0e4e8")


def _source_surge() -> None:
    well(SOURCE)
    lathe(SOURCE, (0, 0, 0.2), [(0.3, 0), (0.14, 0.3), (0.2, 0.8), (0.02, 1)])
    for x, y, _ in around(7, 0.6):
        arc = curve((0, 0, 0.7), (0.6 * x, 0.6 * y, 1.6), (x, y, 0.7))
        tube(glowing("#90e8ff", 0.6), arc, (0.08, 0.05, 0.015))
        shard(SOURCE, (x, y, 0), 0.3, (-40 * y, 40 * x, 0))


def _dry_wells() -> None:
    behind(partial(ball, SAND, ORIGIN, (1.3, 1.3, 0.01)))
    with at(turn=(16, 0, 0)):
        well(plain("#584030"))
    put(partial(goods.bucket, EARTH), 0.5, -0.45, 0.12, (70, 0, -50), 1.2)
    put(war.skull, -0.4, -0.55, size=1.3)
    put(trees.dead_tree, -0.35, 0.5, size=0.7)
    orb_in_sky(glowing("#ffd860"), (0.35, 0.6, 0.9), 0.2)
    for x, y, _ in around(8, 0.9, 170, 200):
        behind(partial(bolt, (x / 2, y / 2, 0.01), (x, y, 0.01), "#281808", 0.012))


def _call_to_arms() -> None:
    blowing = Pose(Arm(-0.3, 0.9, 0.3), nod=-12, wind=1)
    put(partial(person, _SOLDIER._replace(cloak=RED), blowing), -0.25, turn=62)
    call = curve((-0.1, -0.08, 0.76), (0.25, -0.2, 0.6), (0.42, -0.25, 0.98))
    tube(GOLD, call, (0.018, 0.03, 0.06, 0.15), 12)
    for radius in (0.16, 0.25):
        arc = [(0.42 + x, -0.25, 0.98 + z) for x, z, _ in around(6, radius, 20, 90)]
        tube(glowing(WHITE), arc, 0.012)
    put(war.weapon_rack, 0.35, 0.4, size=0.55)


def _trade_fair() -> None:
    put(timber.stall, 0, 0.15, turn=-12, size=1.5)
    put(goods.fruit, -0.25, -0.1, 0.36)
    put(goods.glassware, 0.22, -0.15, 0.36, size=0.8)
    actor("nomad", (0.52, -0.5, 0), -45, 0.62)
    put(goods.cloth_rolls, -0.45, -0.45, size=0.8)
    behind(partial(town.bunting, (-1.1, 0.2, 1.35), (1.1, 0.2, 1.35)))


def _drifting_land() -> None:
    put(partial(isle, growth=trees.oak), 0.1, 0, 0.85, (6, -8, 0), 0.55)
    put(isle, -0.6, 0.3, 0.4, size=0.2)
    for z in (0.7, 1.05):
        gust(-0.85, z, 0.25, -0.2)


def _masons_guild() -> None:
    put(partial(forts.round_tower, 0.3, 0.8), 0.32, 0.35)
    put(partial(masonry.scaffolding, 0.6, 0.6, 1.05), 0.32, 0.35)
    mason = Person(
        "stout",
        head_size=1.2,
        beard="full",
        hat="cap",
        apron=LEATHER,
        right=held("trowel", size=1.5),
    )
    put(partial(person, mason, poses.WORK), -0.3, -0.3, turn=30, size=0.9)
    put(goods.stone_blocks, 0.25, -0.45, size=0.9)


def _tailwind() -> None:
    actor("windrush", (0.2, 0, 0), 62, action="walk")
    for x, z in ((-0.75, 0.4), (-0.7, 0.75), (-0.6, 1.08)):
        gust(x, z, 0.38, -0.2)


def _thick_fog() -> None:
    lost = Person(
        head_size=1.2,
        hat="hood",
        hat_colour="#485060",
        cloth="#485060",
        mood="surprised",
        right=held("lantern", size=1.9),
    )
    put(partial(person, lost, poses.PRESENT), turn=15)
    with background():
        for x, y, z in (
            (-0.4, -0.4, -0.05),
            (0.45, -0.3, 0.05),
            (-0.6, 0.4, 0.4),
            (0.6, 0.5, 0.6),
            (0, 0.9, 0.2),
            (-0.4, 1, 0.85),
        ):
            put(partial(air.cloud, "#c8d0d8"), x, y, z, size=(0.8, 0.5, 0.6))


def _tremor() -> None:
    put(spire, 0.1, 0.2, -0.04, (0, 19, 0), 0.85)
    for x, tilt in ((-0.45, 14), (0.5, -12)):
        lathe(EARTH, (x, -0.3, -0.1), [(0.4, 0), (0.42, 0.2)], 5, (8, tilt, 0))
        lathe("#7cae48", (x, -0.3, 0.08), [(0.43, 0), (0.41, 0.04)], 5, (8, tilt, 0))
    behind(partial(bolt, (0, 0, 0.02), (0.05, -1.2, 0.02), "#ff6820", 0.04))
    for x, z in ((-0.3, 0.9), (-0.45, 0.55), (0.65, 0.5), (-0.12, 1.15)):
        put(land.rock, x, 0, z, (30, 90 * x, 0), 0.35)


def _blood_moon() -> None:
    orb_in_sky(glowing("#e82818", 0.9), (0, 0.7, 0.85), 0.55)
    for x, z, radius in ((-0.25, 1.05, 0.11), (0.2, 1.15, 0.07), (0.3, 0.85, 0.1)):
        orb_in_sky(glowing("#a81810", 0.7), (x, 0.67, z), radius)
    actor("grail_wolves", ORIGIN, 60, 0.72)


def _clear_skies() -> None:
    orb_in_sky(glowing("#ffd840"), (0.35, 0.4, 1), 0.2)
    for _, _, angle in around(10, 1):
        plate(
            glowing("#ffd840"),
            (0.35, 0.4, 1),
            [(-0.04, 0.24), (0.04, 0.24), (0, 0.37)],
            0.01,
            (0, angle, 0),
        )
    put(learning.telescope, -0.15, -0.1)


def _relic_peddler() -> None:
    seller = Person(
        head_size=1.2,
        age=0.8,
        nose="hooked",
        mood="sly",
        beard="goatee",
        hat="turban",
        garment="coat",
        cloth="#7c48b0",
    )
    put(partial(person, seller._replace(right=held("ankh", size=1.7)), poses.PRESENT), y=0.2)
    put(partial(home.table, 0.95, RED), y=-0.25, size=(1, 0.8, 0.7))
    for x, ware in ((-0.32, home.crown), (0, goods.goblet), (0.32, learning.orb)):
        put(ware, x, -0.3, 0.29, size=1.1)


def _aid_from_below() -> None:
    put(partial(isle, growth=spire), 0.45, 0.4, 0.75, size=0.42)
    with at(-0.2, 0, 0.05):
        for n, (x, y, angle) in enumerate(around(10, 0.17)):
            ball(RED if n % 2 else WHITE, (x, y, 0.9), (0.22, 0.15, 0.36), angle)
        for x, y, _ in around(4, 1, 45):
            tube(BONE, [(0.16 * x, 0.16 * y, 0.2), (0.25 * x, 0.25 * y, 0.7)], 0.008)
        lathe(WOOD, ORIGIN, [(0.15, 0), (0.2, 0.2)])
        actor("any_minion", (0, 0, 0.02), size=0.48)


def _wilds_return() -> None:
    put(masonry.ruin, 0, 0.5, size=1.1)
    actor("grail_vipers", (0.45, -0.3, 0), -20, 0.65)
    actor("traxxyr_loner", (-0.3, -0.3, 0), 25, 0.85)
    actor("grail_wasps", (0, 0.1, 0.4), size=0.7)


def _traxxyr_wakes() -> None:
    actor("ancient_traxxyr", turn=-30)
    for x, y, _ in around(6, 0.55, 170, 200):
        put(land.rock, x, y, 0, (20, 50 * x, 0), 0.6)


def _grounding_gale() -> None:
    with at(0.1, 0, 0.1, (0, 35, 0)):
        actor("royal_talon", (-0.45, 0.1, -0.3), 15, 0.9)
    with at(-0.75, -0.1, 0.65, (0, 42, 0)):
        for z in (0, 0.3, 0.6):
            gust(-0.3 * z, z, 0.4)
    put(partial(air.cloud, "#687088"), -0.35, 0.3, 1, size=0.6)


def _rising_thermals() -> None:
    put(land.volcano, size=(0.4, 0.4, 0.16))
    coil = [
        (x * (0.1 + n / 110), y * (0.1 + n / 110), 0.22 + n / 70)
        for n, (x, y, _) in enumerate(around(44, 1, 0, 1080))
    ]
    tube(glowing("#ffc070", 0.7), coil, (0.01, 0.028, 0.01))
    actor("darb", (0, 0, 0.3), 10, 1.05)


def _dawn_raid() -> None:
    orb_in_sky(glowing("#ffc850"), (0.1, 1, 0.5), 0.6)
    raider = _SOLDIER._replace(hat="horned", beard="full", right="axe", left="torch")
    for x, y in ((-0.38, 0.3), (0.2, -0.2)):
        put(partial(person, raider, poses.CHARGE), x, y, turn=50, size=0.9)


def _set_spears() -> None:
    guard = _SOLDIER._replace(tabard=BLUE, left=held("scutum", BLUE, 1.2))
    for n in range(3):
        with at(-0.1 - 0.2 * n, 0.4 * n - 0.3, turn=38):
            person(guard, poses.GUARD)
            put(war.spear, -0.22, 0.15, 0.1, (50, 0, 25), (1.7, 1.7, 1.1))


def _overgrowth() -> None:
    put(spire, size=0.85)
    for start in (0, 180):
        coil = [(x, y, n / 24) for n, (x, y, _) in enumerate(around(26, 0.28, start, 620))]
        tube(plain("#308838"), coil, (0.075, 0.025))
        for x, y, z in coil[2::2]:
            ball(
                "#68c040",
                (1.3 * x, 1.3 * y, z),
                (0.12, 0.06, 0.04),
                (30, -30, chance.uniform(0, 360)),
                6,
            )
        for x, y, z in coil[3::5]:
            put(partial(plants.flowers, "#f06898"), 1.2 * x, 1.2 * y, z - 0.1)
    for x in (-0.45, 0.45):
        put(plants.fern, x, -0.2, size=1.3)


def _powder_kegs() -> None:
    for x, y, z in ((-0.2, 0, 0), (0.2, 0, 0), (0, 0, 0.42)):
        put(partial(goods.barrel, "#b83828"), x, y, z)
        put(war.skull, x, y - 0.17, z + 0.12, size=(0.8, 0.4, 0.8))
    tube(BONE, curve((0, 0, 0.82), (0.1, 0, 1.1), (0.34, 0, 0.85)), 0.014)
    sparkle((0.35, -0.03, 0.85), 0.17, "#ffb030")
    put(held("bomb").model, -0.42, -0.25, size=1.5)


def _tourney_day() -> None:
    def knight() -> None:
        put(
            partial(person, _SOLDIER._replace(hat="great", left=held("kite", RED)), poses.RIDE),
            z=-0.22,
            size=0.9,
        )
        put(lance(WHITE, RED, 0.9), -0.22, 0, 0.15, (68, 0, 0))

    steed = HORSE._replace(coat=plain(WHITE), blanket=RED, load=knight)
    put(partial(beast, steed, "walk", 0.2), -0.1, turn=62)
    behind(partial(town.bunting, (-1.2, 0.7, 1.4), (1.2, 0.7, 1.4)))
    behind(partial(put, tents.pavilion, 0.7, 1))


def _kaze_migration() -> None:
    """One leads, and the skein follows across the sun."""
    orb_in_sky(glowing("#ffb040", 0.9), (-0.1, 1, 0.7), 0.75)
    for n in range(-3, 4):
        with at(0.5 - 0.36 * abs(n), 0.8, 0.72 + 0.17 * n):
            for side in (-1, 1):
                wing = curve(ORIGIN, (0.06 * side, 0, 0.12), (0.16 * side, 0, 0.07))
                tube(plain("#182858"), wing, (0.036, 0.032, 0.008))
    actor("elfinkaze_promoted", (0.62, -0.3, -0.3), 55, 0.8)


def _storm_of_wings() -> None:
    """A whirlwind of feathers, under a winged thundercloud."""
    with at(z=0.95):
        wings(Wings("feathered", plain(WHITE), plain("#58b8f0"), 0.8), 12, upright=True)
    put(partial(air.cloud, "#282c48"), 0, -0.15, 0.8, size=0.6)
    for x in (-0.28, 0.28):
        bolt((x, -0.3, 0.85), (2 * x, -0.3, 0.05), thick=0.04)
    for n in range(5):
        for x, y, angle in around(3 + n, 0.05 + 0.05 * n, 40 * n):
            colour = plain(WHITE if n % 2 else "#58b8f0")
            ball(colour, (x, y, 0.08 + 0.15 * n), (0.03, 0.13, 0.055), (25, 0, angle), 8)


def _eclipse() -> None:
    orb_in_sky(glowing("#fff0b0", 2), (0, 0.5, 0.85), 0.46)
    orb_in_sky(plain(BLACK), (0.025, 0.46, 0.84), 0.42)
    for n, (_, _, angle) in enumerate(around(18, 1)):
        ray = [(-0.05, 0.44), (0.05, 0.44), (0, 0.58 + 0.08 * (n % 2))]
        plate(glowing("#ffc860"), (0, 0.52, 0.85), ray, 0.01, (0, angle, 0))
    put(spire, -0.42, size=0.42)


def _overcharged_wells() -> None:
    well(glowing("#e0c0ff", 1.6))
    shard(glowing("#c070ff"), (0, 0, 0.25), 0.7)
    for x, z, _ in around(5, 0.62, 5, 170):
        bolt((0, -0.05, 0.55), (x, -0.1, 0.55 + z), "#a0f0ff", 0.02)


def _portal_storm() -> None:
    put(partial(gateport, 0), -0.15, size=0.6)
    for x, z, radius, colour in ((0.5, 0.85, 0.2, "#f060e0"), (-0.45, 1.05, 0.14, "#ffa040")):
        ring(glowing(colour), (x, 0, z), radius, 0.035, (80, 0, -40 * x))
        ball(plain("#281048"), (x, 0, z), (radius, 0.02, radius), (-10, 0, -40 * x))
    bolt((0.1, 0.2, 1.3), (0.05, 0.1, 0.75))
    bolt((0.55, 0, 0.6), (0.45, -0.1, 0))


def _treasure_hunt() -> None:
    put(partial(goods.chest, True), 0.22, -0.25, turn=-20, size=1.3)
    put(goods.coins, -0.15, -0.5, size=0.7)
    digger = Person(
        head_size=1.2, mood="laughing", hat="tricorn", right="shovel", left=held("scroll", size=1.4)
    )
    put(partial(person, digger, poses.CHEER), -0.28, 0.2, turn=20, size=0.8)
    for x in spread(3, 0.4):
        sparkle((0.28 + x, -0.3, 0.72 - abs(x) / 2), 0.07)


def _sappers() -> None:
    behind(partial(put, partial(forts.wall, 2.4, 0.85), 0, 0.5))
    ball(plain(BLACK), (0.3, 0.36, 0), (0.32, 0.03, 0.48))
    miner = _SOLDIER._replace(hat="kettle", beard="full", right=held("pickaxe", size=1.3))
    put(partial(person, miner, poses.WORK), -0.25, -0.15, turn=48, size=0.9)
    put(partial(land.rocks, EARTH), 0.3, -0.25, size=0.8)
    put(partial(lighting.lantern), 0.52, -0.1)
    put(partial(trades.mine_cart), 0.3, 0.15, size=0.6)


def _any_event() -> None:
    put(town.bell, turn=-15)


EVENTS = {
    "source_surge": Picture(_source_surge, "meadow"),
    "dry_wells": Picture(_dry_wells, "brawnen"),
    "call_to_arms": Picture(_call_to_arms, "meadow"),
    "trade_fair": Picture(_trade_fair, "market"),
    "drifting_land": Picture(_drifting_land, "heirs"),
    "masons_guild": Picture(_masons_guild, "meadow", GOLDEN),
    "tailwind": Picture(_tailwind, "meadow"),
    "thick_fog": Picture(_thick_fog, "wilds", _FOGGY),
    "tremor": Picture(_tremor, "brawnen"),
    "blood_moon": Picture(_blood_moon, "wilds", _BLOODY),
    "clear_skies": Picture(_clear_skies, "meadow", DAY._replace(clouds="")),
    "relic_peddler": Picture(_relic_peddler, "market", GOLDEN),
    "aid_from_below": Picture(_aid_from_below, "heirs"),
    "wilds_return": Picture(_wilds_return, "grovetenders"),
    "traxxyr_wakes": Picture(_traxxyr_wakes, "brawnen"),
    "grounding_gale": Picture(_grounding_gale, "meadow", STORM),
    "rising_thermals": Picture(_rising_thermals, "brawnen"),
    "dawn_raid": Picture(_dawn_raid, "meadow", DUSK),
    "set_spears": Picture(_set_spears, "meadow"),
    "overgrowth": Picture(_overgrowth, "grovetenders"),
    "powder_kegs": Picture(_powder_kegs, "market", DUSK._replace(sun="#fff0d4")),
    "tourney_day": Picture(_tourney_day, "meadow"),
    "kaze_migration": Picture(_kaze_migration, "heirs", GOLDEN),
    "storm_of_wings": Picture(_storm_of_wings, "heirs", STORM),
    "eclipse": Picture(_eclipse, "meadow", NIGHT),
    "overcharged_wells": Picture(_overcharged_wells, "wilds", NIGHT),
    "portal_storm": Picture(_portal_storm, "narora"),
    "treasure_hunt": Picture(_treasure_hunt, "grovetenders"),
    "sappers": Picture(_sappers, "meadow", GOLDEN),
    "any_event": Picture(_any_event, "heirs"),
}
