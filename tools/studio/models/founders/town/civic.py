"""The prestige buildings of the town: theatres, halls, temples, schools and defences."""

from functools import partial

from tools.studio.kits.buildings import forts, roofs
from tools.studio.kits.buildings.fittings import door, flag, opening, window
from tools.studio.kits.buildings.layout import along, band, corners, encircle, faces
from tools.studio.kits.buildings.masonry import colonnade, column, steps
from tools.studio.kits.creatures.spirits import WRAITH, wraith
from tools.studio.kits.nature import plants, trees, water
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, lighting, town
from tools.studio.models.founders.town.parts import (
    GREY,
    OCHRE,
    ORANGE,
    TEAL,
    hall,
    pedestal,
    pole,
    portico,
    shown,
    townsman,
)
from tools.studio.models.founders.town.plans import LAWN, Plan
from tools.studio.paints import (
    BLACK,
    DARK_WOOD,
    GOLD,
    MARBLE,
    PALE_WOOD,
    SANDSTONE,
    STEEL,
    STONE,
    WHITE,
    WINDOW,
    WOOD,
    YELLOW,
    Colour,
    Paint,
    bricks,
    gloss,
    glowing,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    cylinder,
    dome,
    lathe,
    plate,
    ring,
    spread,
    tube,
)

_NIGHT, _CURTAIN, _GHOSTLY = "#383c68", "#d84040", glowing("#70ffc0")


def _stage(across: int, deep: int) -> None:
    width = across - 0.24
    block(planks(PALE_WOOD, 0.1), ORIGIN, (width, deep - 0.3, 0.14))
    with at(y=deep / 2 - 0.3, z=0.14):
        for x in spread(9 * across, width - 0.12):
            cylinder(_CURTAIN, (x, 0, 0), 0.055, 0.62, 9)
        for side in (-1, 1):
            cylinder(WOOD, (side * (width / 2 - 0.03), -0.08, 0), 0.05, 0.66)
        for x in spread(3 * across, width - 0.2):
            trees.foliage("#5ca844", (x, 0.02, 0.68), 0.15, 4)
        shown(home.masks, 0.75 + 0.2 * across, 0, -0.2, 0.3)
    with at(y=0.3 - deep / 2, z=0.14):
        townsman(-0.26 * across, 0, "lyre", "feathered")
        townsman(0.26 * across, 0, "sword", "crown")


def _audience() -> None:
    for y in (-0.22, 0.16):
        put(home.bench, 0, y, size=0.85)
        for x in (-0.18, 0.16):
            with at(x + y / 4, y + 0.08, turn=180):
                townsman(0, 0, size=0.42)


def _grove() -> None:
    put(trees.birch, -0.16, 0.02, size=0.55)
    put(trees.cherry, 0.1, -0.14, size=0.45)


def _lantern(colour: str) -> None:
    ball(glowing(colour, 0.9), ORIGIN, (1, 1, 0.9))
    for z in (-0.95, 0.8):
        cylinder(DARK_WOOD, (0, 0, z), 0.45, 0.2)
    for z in (-0.4, 0, 0.4):
        ring("#c85820", (0, 0, z), 1 - 0.6 * z * z, 0.035)


def _lanterns(length: float) -> None:
    for n, x in enumerate(spread(round(length / 0.36) + 1, length)):
        put(partial(_lantern, ("#ff9838", "#ffd850")[n % 2]), x, -0.19, 0.56, size=0.12)


def _great_lantern() -> None:
    pedestal(0.1, DARK_WOOD)
    put(partial(_lantern, "#ffb040"), z=0.42, size=0.32)
    put(partial(roofs.conical, 0.14, 0.14, _NIGHT), z=0.72)


def _playbill() -> None:
    for x in (-0.33, 0.33):
        pole(x, 0.15, 0.6)
        put(partial(_lantern, "#ff7848"), x, 0.15, 0.68, size=0.11)
    shown(home.masks, 1.25, 0, -0.16, 0.04)


def _council(across: int, deep: int) -> None:
    with at(y=0.1):
        block(bricks(MARBLE), ORIGIN, (1.66, 1.2, 0.66))
        for _ in along(1.66, 1.2, "se", 0.2, 0.28):
            window(0.12, 0.3, "arched")
        with at(z=0.66):
            roofs.hip(1.66, 1.2, 0.22, GREY, 0.05)
        cylinder(MARBLE, (0, 0, 0.66), 0.43, 0.4, 20)
        for _ in encircle(12, 0.43, 0.86):
            window(0.09, 0.15, "arched")
        put(partial(roofs.cupola, 0.44, gloss(OCHRE), WHITE), z=1.06)
        with at(y=-0.6, size=0.9):
            portico(1.05, GREY)
        put(partial(steps, 1, 0.08), y=-0.8)
        for x in (-0.7, 0.7):
            put(partial(flag, 0.75, YELLOW), x, -0.82)


def _oak(across: int, deep: int) -> None:
    with at(y=-0.1, size=(1, 0.9, 0.82)):
        _tree(across, deep)


def _tree(across: int, deep: int) -> None:
    lathe(planks("#7c5430"), ORIGIN, [(0.4, 0), (0.27, 0.14), (0.22, 0.5), (0.3, 0.8)], jitter=0.01)
    put(partial(door, 0.2, 0.32, colour=WINDOW), y=-0.36, turn=(-14, 0, 0))
    for n, (x, y, _) in enumerate(around(8, 1)):
        where = x * (0.44 * across - 0.26), 0.06 + y * (0.3 * deep - 0.17), 0.86
        tube("#7c5430", [(0, 0, 0.5), where], (0.12, 0.05))
        trees.foliage(("#4c9c38", "#68b440")[n % 2], where, 0.29)
        ball(GOLD, (where[0], where[1] - 0.22, 1.02), 0.04)
    trees.foliage("#84c848", (0, 0.08, 1.05), 0.34)
    for side in (-1, 1):
        put(lighting.brazier, side * (0.5 * across - 0.22), 0.24 - deep / 2, size=0.45)


def _columns() -> None:
    put(partial(colonnade, 0.66, 3, 0.55), y=0.12)
    for x in (-0.24, 0.2):
        put(partial(plants.bush, berries=YELLOW), x, -0.2, size=0.55)


def _altar() -> None:
    put(partial(town.altar, STONE, "#4c9c38"), size=0.72)
    townsman(0.28, -0.26, "druid", "hood")


def _crescent() -> None:
    outer = [(x, z) for x, z, _ in around(15, 1, 50, 260)]
    inner = [(x + 0.42, z) for x, z, _ in around(13, 0.78, 280, -200)]
    plate(glowing("#fff4c0", 0.8), ORIGIN, [*outer, *inner[1:-1]], 0.25, (0, -25, 0))


def _moon() -> None:
    pedestal(0.14, _NIGHT)
    shown(_crescent, 0.4, 0.04, 0, 0.52)


def _pool() -> None:
    cylinder(MARBLE, ORIGIN, 0.37, 0.08, 20)
    cylinder(gloss("#304890"), ORIGIN, 0.31, 0.085, 20)
    put(_crescent, z=0.08, turn=(-90, 0, 0), size=0.15)


def _pillars() -> None:
    for x, y in ((-0.24, 0.14), (0.24, 0.14), (0, -0.18)):
        put(partial(column, 0.48, "ionic", MARBLE, 0.06), x, y)
        ball(glowing("#b8d8ff", 0.9), (x, y, 0.56), 0.09)


def _clock_tower() -> None:
    block(bricks("#c87850"), ORIGIN, (0.5, 0.46, 1.3))
    with at(y=-0.23):
        door(0.2, 0.3, "pointed")
        with at(z=0.98, turn=(80, 0, 0)):
            cylinder(GOLD, ORIGIN, 0.21, 0.04)
            cylinder(WHITE, ORIGIN, 0.17, 0.05)
            tube(BLACK, [(0, 0.14, 0.06), (0, 0, 0.06), (0.1, -0.03, 0.06)], 0.018)
    put(partial(roofs.hip, 0.5, 0.46, 0.5, GREY, 0.04), z=1.3)


def _mortarboard() -> None:
    put(partial(goods.books, 3), size=1.7)
    cylinder(_NIGHT, (0, 0, 0.36), 0.17, 0.16)
    box(_NIGHT, (0, 0, 0.54), (0.52, 0.52, 0.04), (-8, 8, 40))
    tube(GOLD, [(0, 0, 0.58), (0.26, -0.14, 0.56), (0.28, -0.17, 0.34)], (0.018, 0.018, 0.045))


def _quad() -> None:
    put(learning.globe, 0.12, 0.1, size=1.15)
    townsman(-0.24, -0.2, "book", "beret")


def _observatory(across: int, deep: int) -> None:
    lathe(bricks(MARBLE), ORIGIN, [(0.84, 0), (0.84, 0.08), (0.72, 0.08), (0.7, 1.1)], 24)
    for n in encircle(12, 0.72, 0.08):
        put(door if n == 0 else partial(window, 0.14, 0.26, "arched"), z=0.14 * bool(n))
    for _ in encircle(12, 0.71, 0.68):
        window(0.14, 0.28, "arched")
    ring(GOLD, (0, 0, 1.1), 0.71, 0.04)
    dome(gloss(TEAL), (0, 0, 1.1), (0.69, 0.69, 0.6), sides=24)
    with at(z=1.1, turn=-25):
        tube(_NIGHT, [(x, 0, z * 0.87) for x, z, _ in around(9, 0.62, 5, 110)], 0.13)
        with at(turn=(0, 50, 0)):
            lathe(GOLD, ORIGIN, [(0.1, 0.4), (0.12, 0.9), (0.17, 0.9), (0.18, 1.2)])
            cylinder(glowing("#b8e8ff"), (0, 0, 1.2), 0.14, 0.01)
            ring(STEEL, (0, 0, 0.9), 0.17, 0.03)


def _gatehouse(across: int, deep: int, stone: str, roof: Colour | None) -> None:
    """Its towers are round if they have a roof, and else square."""
    tower = (
        partial(forts.round_tower, 0.34, 1.05, stone, roof)
        if roof
        else partial(forts.square_tower, 0.66, 1.25, stone)
    )
    width, y = (1.1, -0.05) if across > deep else (0.74, -0.5)
    with at(y=y):
        block(bricks(stone), ORIGIN, (width, 0.46, 0.68))
        put(partial(forts.battlements, width, 0.46, stone), z=0.68)
        with at(y=-0.23):
            opening(0.46, 0.56)
            for x in spread(4, 0.3):
                block(STEEL, (x, -0.03, 0.16), (0.025, 0.02, 0.34), bevel=0)
            block(STEEL, (0, -0.03, 0.3), (0.42, 0.02, 0.025), bevel=0)
        put(partial(flag, 0.45, ORANGE if roof else WHITE), z=0.7)
    for x, y in ((-0.64, -0.05), (0.64, -0.05)) if across > deep else ((0, 0.3),):
        put(tower, x, y, size=(0.72, 0.72, 0.68) if x else (0.95, 0.95, 0.75))


def _fortress(across: int, deep: int) -> None:
    width, depth, stone = across - 0.75, deep - 0.8, "#807c98"
    with at(y=-0.08):
        for length in faces(width, depth):
            forts.wall(length, 0.45, 0.18, stone)
        for x, y in corners(width, depth):
            put(partial(forts.round_tower, 0.34, 1, stone, _NIGHT, _GHOSTLY), x, y, size=0.66)
        put(partial(opening, 0.4, 0.42, "pointed", _GHOSTLY), y=-depth / 2 - 0.1)
        put(partial(forts.square_tower, 0.8, 1.05, stone, None, _GHOSTLY), y=0.15, size=0.9)
        band(Paint("#48786c", glow=0.3), width - 0.2, depth - 0.2, 0, 0.02)
        ghost = WRAITH._replace(shroud=glowing("#d0ffe8", 0.7))
        put(partial(wraith, ghost), 0, -0.1, 0.85, (-22, 0, 0), 0.85)


PLANS = {
    "grove_stage": Plan(_stage, 2, [_audience, _grove], LAWN, tall=1.3),
    "lantern_playhouse": Plan(
        partial(hall, roof=_NIGHT, wall="#c85040", form="curved", front=_lanterns, storeys=2),
        2,
        [_great_lantern, _playbill],
    ),
    "council_hall": Plan(_council, 4, tall=1.35),
    "great_oak": Plan(
        _oak, 2, [_altar, _columns, partial(put, water.pond, size=0.45)], LAWN, tall=1.45
    ),
    "moon_shrine": Plan(
        partial(
            hall,
            roof="#c0cce8",
            wall=MARBLE,
            form="barrel",
            front=partial(portico, roof=_NIGHT),
            top=partial(roofs.cupola, 0.3, gloss(_NIGHT), WHITE),
            storeys=2,
        ),
        2,
        [_moon, _pool, _pillars],
        Paint("#7880b0", block=(0.2, 0.2), joint=0.3),
    ),
    "university": Plan(
        partial(hall, roof=GREY, wall=bricks("#c87850"), smokes=True, storeys=2),
        2,
        [_mortarboard, _clock_tower, _quad],
        LAWN,
    ),
    "observatory": Plan(_observatory, 4, [partial(put, learning.armillary, size=1.3)]),
    "west_gatehouse": Plan(partial(_gatehouse, stone=SANDSTONE, roof=ORANGE), 2, tall=1.35),
    "north_gatehouse": Plan(partial(_gatehouse, stone="#a8b4c4", roof=None), 2, tall=1.4),
    "ghost_fortress": Plan(_fortress, 6, (), "#4c485c", tall=1.25),
}
ANY_BUILDING = Plan(
    partial(hall, roof=TEAL, wall=MARBLE, form="hip", front=partial(portico, roof=TEAL)),
    2,
    [partial(put, town.fountain, size=0.62)],
)
