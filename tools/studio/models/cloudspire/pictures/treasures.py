"""Relics and equipment, each shown on a stand."""

from functools import partial

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.heads import Head, head
from tools.studio.kits.creatures.machines import CATAPULT, machine
from tools.studio.kits.creatures.parts import FIERCE, IVORY, horn, spike
from tools.studio.kits.creatures.wings import Wings, wings
from tools.studio.kits.nature import air, land, plants
from tools.studio.kits.people import held
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, town, trades, war
from tools.studio.kits.props.parts import wheel
from tools.studio.models.cloudspire.figures.gear import SOURCE, horns, shard
from tools.studio.models.cloudspire.pictures.parts import Picture, bolt, sparkle
from tools.studio.paints import (
    BONE,
    BRONZE,
    DARK_WOOD,
    GOLD,
    IRON,
    LEATHER,
    PALE_WOOD,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Colour,
    gloss,
    glowing,
    plain,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import (
    around,
    ball,
    box,
    cone,
    curve,
    cylinder,
    lathe,
    plate,
    ring,
    spread,
    tube,
)

_TAR = gloss("#18141c")


def _source_crystal() -> None:
    put(land.rocks, size=(1.2, 1, 0.7))
    for x, long in ((0, 1.1), (-0.15, 0.65), (0.16, 0.72), (-0.25, 0.38), (0.27, 0.4)):
        shard(SOURCE, (x, -0.4 * abs(x), 0.05), long, (5, 150 * x, 20))


def _war_banner() -> None:
    tube(DARK_WOOD, [ORIGIN, (0, 0, 1.15)], 0.025)
    tube(GOLD, [(-0.42, -0.03, 1), (0.42, -0.03, 1)], 0.025)
    cloth = [(-0.36, 0), (0.36, 0), (0.36, -0.82), (0.18, -0.66), (0, -0.86), (-0.18, -0.66)]
    plate(plain("#d02820"), (0, -0.05, 1), [*cloth, (-0.36, -0.82)], 0.02)
    for tilt in (-38, 38):
        with at(0, -0.08, 0.66, (0, tilt, 0)):
            put(held("sword").model, z=-0.2, turn=90, size=1.15)
    put(partial(horns, GOLD), z=1, size=0.1)


def _merchants_seal() -> None:
    with at(-0.25, 0.1, 0, (0, -6, 0)):
        lathe(GOLD, ORIGIN, [(0.22, 0), (0.22, 0.1), (0.09, 0.16), (0.08, 0.28)])
        lathe(WOOD, (0, 0, 0.28), [(0.1, 0), (0.06, 0.15), (0.15, 0.4), (0.13, 0.5), (0.02, 0.56)])
    with at(0.22, -0.2, 0.3, (72, 0, 0)):
        lathe(gloss("#c82020"), ORIGIN, [(0.29, 0), (0.27, 0.06)], 14, jitter=0.012)
        ring(gloss("#e04838"), (0, 0, 0.06), 0.22, 0.025)
    put(partial(trades.scales, 0), 0.22, -0.33, 0.19, (-18, 0, 0), (0.48, 0.1, 0.48))
    put(goods.coins, -0.3, -0.25, size=0.7)


def _thorn_crown() -> None:
    with at(z=0.3, turn=(24, 0, 0)):
        for turn in ((7, 0, 0), (-5, 6, 0), (0, -8, 0)):
            ring(plain("#805028"), ORIGIN, 0.42, 0.045, turn)
        for n, (x, y, _) in enumerate(around(14, 0.42)):
            spike(IVORY, (x, y, 0), (1.25 * x, 1.25 * y, 0.42 - 0.2 * (n % 2)), 0.05)
            spike(plain("#805028"), (x, y, 0), (1.35 * x, 1.35 * y, -0.1), 0.035)
        for x, y, _ in around(3, 0.47, 230, 80):
            ball(gloss("#e02840"), (x, y, 0), 0.085, sides=7, jitter=0.01)


def _surveyors_stakes() -> None:
    places = (-0.42, 0), (0, -0.2), (0.42, 0.1)
    for x, y in places:
        for n in range(5):
            cylinder(RED if n % 2 else WHITE, (x, y, 0.16 * n + 0.14), 0.05, 0.16, 8)
        cone(PALE_WOOD, (x, y, 0.14), 0.05, 0.16, 8, (180, 0, 0))
        plate("#ffb020", (x, y, 0.94), [(0, 0), (0.26, -0.08), (0, -0.18)], 0.02)
    tube(BONE, [(x, y - 0.05, 0.42) for x, y in places], 0.014)
    put(trades.hammer, 0.42, -0.35, 0.06, (0, -75, 0), 1.5)


def _storm_jar() -> None:
    lathe(
        gloss("#303c78"),
        ORIGIN,
        [(0.25, 0), (0.37, 0.1), (0.37, 0.6), (0.22, 0.74), (0.22, 0.8)],
        20,
        size=(1, 0.6, 1),
    )
    ring(BRONZE, (0, 0, 0.78), 0.23, 0.04, size=(1, 0.6, 1))
    lathe(PALE_WOOD, (0, 0, 0.8), [(0.18, 0), (0.21, 0.13)], size=(1, 0.6, 1))
    put(partial(air.cloud, "#b8c0d8"), 0, -0.21, 0.42, size=(0.44, 0.2, 0.44))
    bolt((0, -0.27, 0.45), (0, -0.27, 0.06))
    for _ in both_sides():
        bolt((0.25, 0, 0.8), (0.52, 0, 1), "#a0e0ff", 0.014)


def _flask(colour: Colour) -> None:
    ball(colour, (0, 0, 0.3), 0.32, sides=18)
    lathe(gloss("#d8f0f8"), (0, 0, 0.52), [(0.2, 0), (0.08, 0.12), (0.08, 0.28), (0.12, 0.3)])
    cylinder(PALE_WOOD, (0, 0, 0.8), 0.075, 0.12)


def _healing_draught() -> None:
    _flask(gloss("#e82848"))
    for size in ((0.3, 0.08, 0.1), (0.1, 0.08, 0.3)):
        box(glowing(WHITE, 0.4), (0, -0.3, 0.34), size, (-8, 0, 0))
    put(plants.fern, 0.35, -0.05, size=0.9)


def _blink_stone() -> None:
    ball("#8088a8", (0.12, 0, 0.48), (0.36, 0.22, 0.4), sides=8, jitter=0.02)
    ring(glowing("#60ffe0"), (0.12, -0.22, 0.5), 0.2, 0.022, (90, 0, 0), (1.1, 0.6, 1))
    ball(glowing("#60ffe0"), (0.12, -0.22, 0.5), 0.075)
    for n in range(3):
        ring(
            glowing("#60ffe0", 0.6),
            (-0.22 - 0.14 * n, 0.1, 0.48),
            0.36 - 0.08 * n,
            0.014,
            (90, 0, 65),
        )


def _tome_of_deeds() -> None:
    with at(z=0.45, turn=(-10, 0, 24)):
        box(BONE, (0.01, 0, 0), (0.62, 0.17, 0.8))
        for y in (-0.1, 0.1):
            box("#8c2030", (0, y, 0), (0.68, 0.04, 0.88))
        box("#8c2030", (-0.33, 0, 0), (0.06, 0.24, 0.88), bevel=0.03)
        for x, z in ((-1.0, -1.0), (-1, 1), (1, -1), (1, 1)):
            box(GOLD, (0.28 * x, -0.11, 0.38 * z), (0.14, 0.05, 0.14))
        for x, z, angle in around(12, 0.22, 120, 300):
            ball(GOLD, (x, -0.125, z), (0.03, 0.015, 0.065), (0, 25 - angle, 0), 6)
        put(held("sword").model, 0, -0.14, -0.15, 90)
    put(learning.quill, 0.48, -0.1, size=2)


def _beast_whistle() -> None:
    with at(z=0.42, turn=(0, -18, 0)):
        tube(IVORY, [(-0.55, 0, 0), (0.2, 0, 0)], (0.06, 0.12), 12)
        for x in spread(3, 0.28):
            ball(DARK_WOOD, (x - 0.2, -0.07, 0.03), 0.035)
        wolf = Head("nosed", 1.1, 0.48, fangs=0.25, eyes=FIERCE)
        put(partial(head, wolf, IVORY), 0.22, 0, 0.04, 55, 0.21)
    tube(RED, curve((-0.4, 0, 0.25), (-0.5, -0.2, -0.1), (0.2, -0.2, -0.05), (0, 0, 0.33)), 0.018)
    for radius in (0.16, 0.26, 0.36):
        arc = [(0.42 + x, 0, 0.66 + z) for x, z, _ in around(6, radius, 10, 75)]
        tube(glowing(WHITE), arc, 0.012)


def _battle_drum() -> None:
    put(partial(home.drum, RED), size=2.2)
    for _ in both_sides():
        tube(PALE_WOOD, [(0.5, -0.1, 1.05), (0.12, -0.1, 0.78)], 0.025)
        ball(BONE, (0.12, -0.1, 0.78), 0.08)


def _hawk_lens() -> None:
    with at(z=0.62):
        ring(GOLD, ORIGIN, 0.34, 0.05, (90, 0, 0))
        ball(glowing("#a8e0f8", 0.3), ORIGIN, (0.33, 0.02, 0.33), sides=20)
        hawk = partial(head, Head("hooked", ears="none", eyes=FIERCE), plain("#b86a34"))
        with at(-0.05, -0.05, size=(1, 0.35, 1)):
            put(hawk, turn=50, size=0.2)
        put(partial(wings, Wings("feathered", GOLD, BRONZE, 0.62), 25, upright=True), y=0.1)
    lathe(DARK_WOOD, ORIGIN, [(0.16, 0), (0.05, 0.06), (0.06, 0.28)])


def _champions_blade() -> None:
    with at(-0.3, 0, 0.3, (0, 38, 0)):
        plate(
            STEEL, ORIGIN, [(-0.1, 0.05), (0.1, 0.05), (0.12, 0.85), (0, 1.05), (-0.12, 0.85)], 0.03
        )
        box(glowing("#ffb030"), (0, -0.01, 0.45), (0.035, 0.03, 0.7))
        tube(GOLD, curve((-0.27, 0, 0.14), (0, 0, -0.08), (0.27, 0, 0.14)), (0.025, 0.06, 0.025))
        tube(RED, [ORIGIN, (0, 0, -0.24)], 0.04)
        ball(GOLD, (0, 0, -0.27), 0.065)
        ball(gloss("#e02840"), (0, -0.05, 0.03), 0.05)
    for x, z, angle in around(16, 0.4, 115, 310):
        ball("#58b040", (x, 0.1, 0.6 + z), (0.05, 0.02, 0.1), (0, 25 - angle, 0), 6)


def _siege_charter() -> None:
    box(plain("#f0dca8"), (0, 0, 0.55), (0.75, 0.02, 0.85))
    for z in (0.1, 1):
        tube(plain("#e0c488"), [(-0.42, 0, z), (0.42, 0, z)], 0.06, 12)
        tube(DARK_WOOD, [(-0.5, 0, z), (0.5, 0, z)], 0.025)
    with at(0, -0.04, 0.36, size=(0.72, 0.06, 0.72)):
        put(partial(machine, CATAPULT), turn=90)
    ball(gloss("#c82020"), (0.24, -0.08, 0.2), (0.13, 0.04, 0.13))


def _tar_pot() -> None:
    lathe("#b8693e", ORIGIN, [(0.25, 0), (0.42, 0.28), (0.34, 0.56), (0.4, 0.62)], 16)
    ball(_TAR, (0, 0, 0.62), (0.39, 0.39, 0.07))
    for n, (x, y, _) in enumerate(around(6, 0.39, 190, 160)):
        low = 0.42 - 0.14 * (n % 3)
        tube(_TAR, [(x, y, 0.62), (x, y, 0.48), (1.07 * x, 1.07 * y, low)], 0.055)
        ball(_TAR, (1.07 * x, 1.07 * y, low), 0.065)
    ball(_TAR, (0.2, -0.3, 0), (0.36, 0.22, 0.035))
    ball(_TAR, (-0.14, 0, 0.68), 0.1)
    tube(PALE_WOOD, [(0.05, 0, 0.6), (0.36, 0, 1.05)], 0.035)


def _makeshift_wings() -> None:
    with at(z=0.42):
        wings(Wings("bat", WOOD, plain("#f0e0b8"), 0.68), 28, upright=True)
        box(LEATHER, (0, -0.04, -0.08), (0.2, 0.1, 0.32), bevel=0.03)
        put(partial(trades.gear, 0.09), 0, -0.11, -0.02)
        for side in both_sides():
            ring(LEATHER, (0.1, -0.08, -0.2), 0.12, 0.02, (90, 0, 50), (0.7, 1.5, 1))
            box(RED if side > 0 else "#3880c0", (0.3, 0.04, 0.07), (0.12, 0.08, 0.11), (0, 20, 0))


def _mini_harvester() -> None:
    box(BRONZE, (0, 0, 0.32), (0.56, 0.36, 0.3), bevel=0.05)
    for x in (-0.18, 0.18):
        put(partial(wheel, 0.15), x, -0.21, 0.15)
    lathe(IRON, (-0.08, 0, 0.45), [(0.1, 0), (0.22, 0.18)])
    for x in spread(3, 0.2):
        shard(SOURCE, (x - 0.08, 0, 0.55), 0.36, (0, 200 * x, 0))
    tube(IRON, [(0.2, -0.1, 0.35), (0.5, -0.1, 0.26)], 0.035)
    for x, z, _ in around(6, 0.22):
        horn(
            STEEL,
            0.055,
            (0.5, -0.14, 0.26),
            (0.5 + x, -0.14, 0.26 + z),
            (0.5 + x + z / 2, -0.14, 0.26 + z - x / 2),
        )
    cylinder(IRON, (0.2, 0.05, 0.45), 0.04, 0.25)
    put(air.smoke, 0.2, 0.05, 0.7, size=0.35)


def _stave_of_anvasse() -> None:
    with at(-0.35, turn=(0, 28, 0)):
        tube(BONE, curve(ORIGIN, (0.08, 0, 0.3), (-0.06, 0, 0.6), (0, 0, 0.85)), (0.03, 0.05))
        ball(glowing("#ff58d0"), (0, 0, 1), 0.14)
        for _ in both_sides():
            horn(GOLD, 0.05, (0, 0, 0.8), (0.4, 0, 0.95), (0.08, 0, 1.25))
    for x, z in ((0.55, 0.85), (0.5, 0.55)):
        tube(glowing("#ff98e8"), [(0.28, 0, 0.8), (x, 0, z)], (0.004, 0.04))
        sparkle((x, -0.05, z), 0.13)


def _time_vials() -> None:
    put(learning.hourglass, y=0.15, size=2.4)
    for x, colour in ((-0.36, "#40e0c0"), (0.36, "#ffb030")):
        put(partial(_flask, glowing(colour, 0.4)), x, -0.15, size=(0.48, 0.48, 0.72))


def _longbow() -> None:
    with at(z=0.6, turn=(0, -32, 0)):
        limb = curve((-0.12, 0, -0.62), (0.5, 0, 0), (-0.12, 0, 0.62), steps=12)
        tube(PALE_WOOD, limb, (0.018, 0.05, 0.018))
        tube(RED, limb[5:8], 0.056)
        tube(WHITE, [limb[0], (-0.4, 0, 0), limb[-1]], 0.009)
        put(war.arrow, 0.62, -0.05, 0, (0, -90, 0), (1.8, 1.8, 2.6))
        cone(STEEL, (0.52, -0.05, 0), 0.08, 0.2, 4, (0, 90, 0))


def _climbing_boots() -> None:
    for x, y in ((-0.25, 0.15), (0.1, -0.18)):
        with at(x, y, 0.08):
            cylinder("#b87030", ORIGIN, 0.14, 0.52)
            ring(WHITE, (0, 0, 0.52), 0.13, 0.055)
            ball("#b87030", (0.16, 0, 0.1), (0.25, 0.14, 0.13))
            box(IRON, (0.13, 0, 0), (0.56, 0.28, 0.06), bevel=0.03)
            for n in range(4):
                spike(STEEL, (0.14 * n - 0.08, -0.12, 0), (0.14 * n - 0.08, -0.14, -0.12), 0.04)
                ring(RED, (0.02, 0, 0.2 + 0.07 * n), 0.135, 0.012, (0, 14, 0))
    put(trades.pickaxe, 0.28, 0.2, 0, (0, 14, 0), 1.7)


def _any_equipment() -> None:
    put(goods.sack, -0.15, size=1.6)
    put(partial(war.shield, "#3468c8"), 0.18, -0.25, 0.22, (-12, 0, 0))
    put(town.rope, -0.25, -0.3, size=0.8)
    put(war.sword, 0.15, 0.1, 0.1, (0, 18, 0), 1.3)


TREASURES = {
    "source_crystal": Picture(_source_crystal, "#5040a8"),
    "war_banner": Picture(_war_banner, "#d89838"),
    "merchants_seal": Picture(_merchants_seal, "#388868"),
    "thorn_crown": Picture(_thorn_crown, "#589048"),
    "surveyors_stakes": Picture(_surveyors_stakes, "#4888c0"),
    "storm_jar": Picture(_storm_jar, "#8898b8"),
    "healing_draught": Picture(_healing_draught, "#48a898"),
    "blink_stone": Picture(_blink_stone, "#483890"),
    "tome_of_deeds": Picture(_tome_of_deeds, "#5878b8"),
    "beast_whistle": Picture(_beast_whistle, "#386858"),
    "battle_drum": Picture(_battle_drum, "#586888"),
    "hawk_lens": Picture(_hawk_lens, "#3870c0"),
    "champions_blade": Picture(_champions_blade, "#a83038"),
    "siege_charter": Picture(_siege_charter, "#785898"),
    "tar_pot": Picture(_tar_pot, "#e0b858"),
    "makeshift_wings": Picture(_makeshift_wings, "#50a0e0"),
    "mini_harvester": Picture(_mini_harvester, "#588050"),
    "stave_of_anvasse": Picture(_stave_of_anvasse, "#403888"),
    "time_vials": Picture(_time_vials, "#884888"),
    "longbow": Picture(_longbow, "#48a078"),
    "climbing_boots": Picture(_climbing_boots, "#6898b8"),
    "any_relic": Picture(partial(put, partial(goods.chest, True), turn=-20), "#7050a8"),
    "any_equipment": Picture(_any_equipment, "#a07048"),
}
