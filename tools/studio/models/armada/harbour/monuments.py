"""The wonders as they stand when finished: up to 3 wide and 3.2 high."""

from functools import partial

from tools.studio.kits.buildings import classical, egyptian, forts, masonry, roofs
from tools.studio.kits.buildings.fittings import DARK, banner, flag, opening, window
from tools.studio.kits.buildings.layout import along, band, corners, encircle, faces, taper
from tools.studio.kits.creatures.beasts import DEER, HORSE, LION, beast
from tools.studio.kits.creatures.fliers import EAGLE, flier
from tools.studio.kits.nature import air, plants, trees, water
from tools.studio.kits.people import Arm, Held, Leg, Person, Pose, head, held, person, poses
from tools.studio.kits.people.looks import SNOW
from tools.studio.kits.placing import put
from tools.studio.kits.props import vehicles
from tools.studio.models.armada.harbour.casting import cast_in, recast, statue
from tools.studio.paints import (
    BLUE,
    BRONZE,
    DARK_WOOD,
    GOLD,
    IRON,
    MARBLE,
    PURPLE,
    RED,
    TERRACOTTA,
    WOOD,
    Colour,
    Paint,
    bricks,
    glowing,
    metal,
    rgb,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import (
    around,
    ball,
    block,
    cone,
    curve,
    cylinder,
    lathe,
    ring,
    spread,
    tube,
)

LIMESTONE, TEAL, LAPIS = "#f0dfb8", "#22a0a0", "#2858c0"
GOD = Person(
    build="strong", garment="kilt", hair="curly", hose=None, boots=None, head_size=0.8, blush=0
)
_ASHLAR = bricks(LIMESTONE, 0.2)


def _sphinx() -> None:
    stone = "#dca45c"
    block(bricks("#c89458"), ORIGIN, (0.55, 1.2, 0.08))
    ball(stone, (0, 0.15, 0.22), (0.2, 0.42, 0.19))
    ball(stone, (0, -0.14, 0.3), (0.19, 0.18, 0.24))
    for x in (-0.15, 0.15):
        tube(stone, [(x, -0.1, 0.15), (x, -0.52, 0.14)], 0.07)
        ball(stone, (x, -0.52, 0.14), 0.08)
        ball(stone, (x, 0.38, 0.19), (0.11, 0.18, 0.14))
    king = Person(skin=stone, hat="nemes", eyes="kohl", beard="pharaoh", blush=0)
    put(partial(head, king), 0, -0.2, 0.62, size=0.17)


def giza() -> None:
    put(partial(egyptian.pyramid, 2.5, 2.55, "#f4dca4"), 0.05, 0.2)
    for x in (-0.45, 0.55):
        put(egyptian.obelisk, x, -1.3, size=0.62)
    put(_sphinx, -1.22, -1.25, turn=28)


def alexandria() -> None:
    block(_ASHLAR, ORIGIN, (1.7, 1.5, 0.42))
    put(partial(forts.battlements, 1.7, 1.5, LIMESTONE), z=0.42)
    for x, y in corners(1.7, 1.5):
        put(partial(forts.square_tower, 0.6, 1.05, LIMESTONE, TERRACOTTA), x, y, size=0.55)
    for _ in faces(1.7, 1.5, "s"):
        opening(0.26, 0.34, frame=GOLD)
    with at(z=0.42):
        taper(bricks(MARBLE, 0.18), 0.95, 0.95, 1.2, 0.08)
        for n in range(3):
            side = 0.93 - 0.047 * n
            for _ in along(side, side, z=0.25 + 0.32 * n, gap=0.27):
                window(0.08, 0.14, "arched", DARK, TEAL)
    with at(z=1.6):
        masonry.entablature(0.88, 0.88, MARBLE, RED)
        for x, y in corners(0.82, 0.82):
            put(partial(statue, GOLD, GOD, poses.WAVE), x, y, 0.18, size=0.26)
        lathe(bricks(MARBLE), (0, 0, 0.18), [(0.35, 0), (0.3, 0.5)], 8, 22.5)
        for _ in encircle(8, 0.305, 0.34):
            window(0.07, 0.17, "arched", DARK, TEAL)
        lathe(TEAL, (0, 0, 0.66), [(0.3, 0), (0.39, 0.07), (0.39, 0.11)], 16)
    with at(z=2.37):
        for x, y, _ in around(6, 0.29, 0):
            put(partial(masonry.column, 0.4, "doric", MARBLE, 0.028), x, y)
        ball(glowing("#ffd860", 2), (0, 0, 0.17), 0.17)
        put(air.fire, y=-0.08, size=(1.5, 1.5, 0.95))
        put(partial(roofs.cupola, 0.33, GOLD, GOLD), z=0.4, size=(1, 1, 0.7))


def _hanging(length: float) -> None:
    """Greenery along a terrace's edge, trailing over it."""
    for x in spread(round(length / 0.2), length):
        if abs(x) < 0.2:
            continue
        green = chance.choice(("#3c9440", "#5cb040", "#2c8048", "#80bc40"))
        bloom = chance.choice(("#f868a0", "#ffd040", "#f85838", "#ffffff"))
        put(partial(plants.bush, green, bloom), x, 0.05, size=chance.uniform(0.45, 0.62))
        for n in range(chance.choice((0, 2, 3, 5))):
            trees.lump(green, (x + chance.uniform(-0.02, 0.02), -0.05, -0.06 * n), 0.07 - 0.008 * n)


def babylon() -> None:
    for n, side in enumerate((2.5, 1.95, 1.4, 0.85)):
        depth = 0.8 * side
        with at(z=0.55 * n):
            block("#5c3828", ORIGIN, (side - 0.25, depth - 0.25, 0.5))
            for length in faces(side - 0.12, depth - 0.12):
                masonry.arcade(length + 0.1, round(length / 0.36), 0.42, 0.12, "#e8b070")
            band(LAPIS, side, depth, 0.42, 0.09, 0.01)
            band(GOLD, side, depth, 0.51, 0.03, 0.03)
            for length in faces(side, depth, "sew", 0.54):
                _hanging(length)
            put(partial(water.cascade, 0.56, 0.26), 0, -depth / 2 - 0.04)
            for x, y in corners(side - 0.22, depth - 0.22) if n < 3 else ():
                put(trees.palm, x, y, 0.54, chance.uniform(0, 360), 0.46)
    put(partial(egyptian.blue_gate, 1.5, 1.5), z=2.2, size=0.42)
    put(partial(roofs.onion, 0.2, GOLD), y=0.05, z=2.68)


def ephesus() -> None:
    masonry.podium(2.3, 1.9, 0.28)
    with at(z=0.28):
        block(RED, (0, 0.1, 0), (1.6, 1.2, 1.3))
        for _ in faces(1.6, 1, "s"):
            opening(0.42, 0.9, "square", frame=GOLD)
        for length in faces(2.05, 1.65):
            for x in spread(6 if length > 2 else 5, length):
                put(partial(masonry.column, 1.3, "ionic", MARBLE, 0.085), x)
                cylinder(GOLD, (x, 0, 0.06), 0.1, 0.14)
    with at(z=1.58):
        put(partial(masonry.entablature, 1.5, 1.25, MARBLE, BLUE), size=1.5)
        put(partial(masonry.pediment, 2.35, 1.9, TERRACOTTA, MARBLE, BLUE), z=0.27)
        huntress = GOD._replace(woman=True, build="slim", garment="chiton", hair="bun", left="bow")
        put(partial(statue, GOLD, huntress, poses.AIM), 0, -0.85, 0.85, 70, 0.62)
        for side in (-1, 1):
            stag = partial(cast_in, GOLD, partial(beast, DEER))
            put(stag, 1.08 * side, -0.85, 0.33, 70 * side, 0.36)


def halicarnassus() -> None:
    masonry.podium(1.95, 1.65, 0.16)
    block(bricks(MARBLE, 0.22), (0, 0, 0.16), (1.75, 1.45, 0.72))
    for _ in faces(1.75, 1.45, "s", 0.16):
        opening(0.3, 0.46, "square", frame=GOLD)
    for x in (-0.75, -0.4, 0.4, 0.75):
        put(partial(cast_in, GOLD, partial(beast, LION)), x, -0.88, 0.16, size=0.3)
    put(partial(masonry.entablature, 1.78, 1.48, MARBLE, RED), z=0.8)
    with at(z=0.98):
        block(LAPIS, ORIGIN, (1.15, 0.9, 0.7))
        for length in faces(1.5, 1.2):
            masonry.colonnade(length, round(length / 0.27), 0.7, "ionic", MARBLE, False)
    put(partial(masonry.entablature, 1.66, 1.36, MARBLE, PURPLE), z=1.68)
    for n in range(8):
        size = 1.6 - 0.135 * n, 1.3 - 0.115 * n, 0.085
        block(MARBLE if n % 2 else "#dccfb4", (0, 0, 1.86 + 0.085 * n), size)
    put(partial(cast_in, GOLD, _quadriga), z=2.54, size=0.42)


def _quadriga() -> None:
    for x in spread(4, 1.2):
        put(partial(beast, HORSE, "attack", 0.3), x, -0.2, turn=45 * x, size=0.8)
    put(vehicles.chariot, 0, 0.5, turn=-90)
    put(partial(person, GOD, poses.WAVE), 0, 0.45, 0.4, size=1.1)


def _thunderbolt() -> None:
    zigzag = [(0.05 * (-1) ** n, 0, 0.09 * n - 0.18) for n in range(6)]
    tube(glowing("#ffe060"), zigzag, [0.004, 0.035, 0.035, 0.004], 4)


def olympia() -> None:
    masonry.podium(2.5, 1.7, 0.2)
    for x, y, _ in around(7, 1.15, 0, 180):
        put(partial(masonry.column, 1.65, "doric", MARBLE, 0.1), x, 0.7 * y, 0.2)
    for z, colour, out in ((1.85, MARBLE, 0.26), (1.93, RED, 0.22), (2.03, GOLD, 0.3)):
        for x, y, angle in around(19, 1.15, 0, 180):
            block(colour, (x, 0.7 * y, z), (out, 0.24, 0.1 if z < 2 else 0.05), angle, 0)
    with at(0, -0.1, 0.2):
        block("#303050", ORIGIN, (1.4, 1.3, 0.25))
        band(GOLD, 1.4, 1.3, 0.22, 0.04)
        block(GOLD, (0, 0.2, 0.25), (1.05, 0.7, 0.42))
        block(LAPIS, (0, 0.5, 0.25), (0.95, 0.12, 1.75))
        for x in (-0.52, 0.52):
            cylinder(GOLD, (x, 0.5, 0.25), 0.07, 1.85)
            ball(GOLD, (x, 0.5, 2.16), 0.1)
        zeus = GOD._replace(
            skin="#f6e6c8", garment="toga", cloth=GOLD, trim=GOLD, belt=GOLD, hat="laurel",
            hat_colour=GOLD, beard="curled", hair_colour=SNOW, mood="stern", brows="bushy",
            nose="straight", right=Held(_thunderbolt), left=held("sceptre", GOLD, 1.5),
            head_size=0.9,
        )  # fmt: skip
        enthroned = poses.SIT._replace(right=Arm(0.75, 0.3, 0.5, 0, 10), left=Arm(0.7, 0.5, -0.2))
        put(partial(person, zeus, enthroned), 0, 0.12, 0.25, size=2.85)
    eagle = partial(flier, EAGLE._replace(perched=True))
    put(partial(cast_in, GOLD, eagle), 0.98, -0.6, 0.2, size=0.7)


def _weathered(paint: Paint) -> Colour:
    if paint.glow or paint.metal or paint.colour == TEAL:
        return paint
    return metal("#d8903c" if max(rgb(paint.colour)) > 0.6 else "#6c4020")


def _beacon() -> None:
    lathe(GOLD, ORIGIN, [(0.015, -0.05), (0.025, 0.07), (0.075, 0.12)])
    put(air.fire, z=0.1, size=0.42)


def rhodes() -> None:
    for x in (-0.52, 0.52):
        with at(x):
            masonry.podium(0.5, 0.7, 0.12, LIMESTONE)
            block(bricks(MARBLE), (0, 0, 0.12), (0.46, 0.62, 0.3))
            put(partial(masonry.entablature, 0.5, 0.66, MARBLE, RED), z=0.36)
    helios = GOD._replace(
        hat="radiate", hat_colour=GOLD, cloth=TEAL, cloak=TEAL, belt=GOLD, trim=GOLD,
        nose="straight", right=Held(_beacon, "level"), mood="serene",
    )  # fmt: skip
    apart = Leg(0, 0, 27)
    astride = Pose(Arm(0.6, 0.1, 0.75), poses.PROUD.left, apart, apart, wind=0.4)
    put(partial(recast, partial(person, helios, astride), _weathered), z=0.54, size=2.5)


def _claw() -> None:
    """Of Archimedes, who lifted ships with it."""
    tube(WOOD, [(0, 0, 0), (0, 0, 0.55)], 0.05)
    tube(WOOD, [(0.3, 0.1, 0.3), (-0.6, -0.2, 0.95)], [0.055, 0.035])
    block(IRON, (0.3, 0.1, 0.14), (0.18, 0.18, 0.2))
    tube(DARK_WOOD, [(-0.6, -0.2, 0.95), (-0.6, -0.2, 0.3)], 0.014)
    for x, y, _ in around(3, 0.24, 10):
        with at(-0.6, -0.2):
            tube(IRON, curve((0, 0, 0.34), (x, y, 0.25), (x / 2, y / 2, -0.02)), [0.04, 0.015])


def siracusa() -> None:
    stone = "#ecc890"
    masonry.arcade(1.6, 1, 0.95, 0.7, stone, share=0.5)
    put(partial(forts.battlements, 1.6, 0.7, stone), z=0.95)
    for side in (-1, 1):
        put(partial(forts.round_tower, 0.38, 1.25, stone), side, -0.12)
        put(partial(banner, 0.22, 0.5, RED), side + 0.1, -0.52, 1.05)
    put(_claw, -1, -0.12, 1.3)
    put(partial(flag, 0.7, RED), 1, -0.12, 1.3)
    put(partial(classical.temple, 1.4, 1, 0.7), y=0.05, z=0.95, size=0.7)
    put(partial(forts.round_tower, 0.34, 1.95, stone), 0.1, 0.6)
    with at(0.1, 0.5, 2.62, (78, 0, 14)):
        lathe(GOLD, (0, 0, -0.1), [(0.1, 0), (0.36, 0.04), (0.44, 0.1)], 20)
        cylinder(glowing("#fff2b0", 0.8), ORIGIN, 0.33, 0.01, 20)
        ring(BRONZE, ORIGIN, 0.44, 0.04)
        for x, y, angle in around(12, 0.46):
            cone(GOLD, (x, y, 0), 0.055, 0.17, 5, (0, 90, angle))
    cylinder(BRONZE, (0.1, 0.6, 1.95), 0.07, 0.5)


def rotunda() -> None:
    """For a player's own wonder."""
    for n, (radius, trim) in enumerate(((1.15, RED), (0.88, TEAL), (0.6, LAPIS))):
        with at(z=0.74 * n):
            cylinder(bricks(MARBLE), ORIGIN, radius + 0.08, 0.1, 24)
            cylinder("#c08858", ORIGIN, radius - 0.2, 0.7, 24)
            for x, y, _ in around(16 - 3 * n, radius - 0.05):
                put(partial(masonry.column, 0.52, "corinthian"), x, y, 0.1)
            cylinder(trim, (0, 0, 0.62), radius + 0.02, 0.09, 24)
            cylinder(GOLD, (0, 0, 0.71), radius + 0.06, 0.03, 24)
    put(partial(roofs.cupola, 0.56, GOLD, MARBLE), z=2.22)
