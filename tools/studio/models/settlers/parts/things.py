"""Props that several dioramas need, and the kits lack."""

from itertools import pairwise

from tools.studio.kits.buildings import fittings
from tools.studio.kits.creatures.beasts import Beast, beast
from tools.studio.kits.nature import air, land
from tools.studio.kits.people import Person, head
from tools.studio.kits.props import goods, parts, vehicles
from tools.studio.models.settlers.parts.cast import EGYPTIAN, TEAL, carved
from tools.studio.models.settlers.parts.diorama import prop
from tools.studio.paints import (
    BLUE,
    GOLD,
    IRON,
    MARBLE,
    PALE_WOOD,
    RED,
    STEEL,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Colour,
    bricks,
    darker,
    gloss,
    glowing,
    planks,
)
from tools.studio.scene import ORIGIN, Model, at, chance
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    cylinder,
    lathe,
    plate,
    ring,
    slab,
    spread,
    tube,
)


def animal(
    kind: Beast, x: float, y: float, turn: float, size: float = 1, load: Model | None = None
) -> None:
    with at(x, y, 0, turn, size):
        beast(kind._replace(load=load), "walk", chance.random())


def loaded_cart(load: Model) -> None:
    vehicles.cart()
    prop(load, 0, 0, z=0.28)


def panniers() -> None:
    for x in (-0.24, 0.24):
        prop(goods.sack, x, 0, 0.9, z=-0.25)
    prop(goods.cloth_rolls, 0, 0, 0.8, 90, -0.03)


def chair() -> None:
    parts.legs(0.36, 0.36, 0.3, 0.05)
    block(PALE_WOOD, (0, 0, 0.3), (0.42, 0.42, 0.05))
    block(RED, (0, 0, 0.35), (0.34, 0.34, 0.04), bevel=0.02)
    for x in spread(4, 0.34):
        block(PALE_WOOD, (x, 0.18, 0.3), (0.045, 0.045, 0.5))
    block(WOOD, (0, 0.18, 0.76), (0.46, 0.06, 0.1), bevel=0.03)


def bust(who: Person, stone: str = MARBLE) -> None:
    lathe(stone, ORIGIN, [(0.17, 0), (0.08, 0.07), (0.08, 0.14)])
    ball(stone, (0, 0, 0.2), (0.3, 0.15, 0.14))
    prop(head, 0, 0, 0.23, z=0.52, who=carved(who, stone))


def chips(colour: Colour, count: int = 9, reach: float = 0.4) -> None:
    for x, y, angle in around(count, reach):
        far = chance.uniform(0.6, 1.2)
        box(colour, (x * far, y * far, 0.025), chance.uniform(0.05, 0.1), (20, 10, angle))


def cut_face(colour: str) -> None:
    """The stepped wall of a quarry."""
    for y, heights in (
        (0.35, (0.8, 1.2, 1.3, 1, 0.6)),
        (0, (0.5, 0.8, 0.55, 0.6, 0.3)),
        (-0.3, (0.25, 0.3)),
    ):
        for x, height in zip(spread(5, 1.6), heights, strict=False):
            stone = bricks(darker(colour, chance.uniform(0, 0.18)), 0.55)
            block(stone, (x, y, 0), (0.41, 0.38, height), chance.uniform(-4, 4), 0.025)


def wall_in_work(colour: str = STONE, courses: int = 5) -> None:
    for course in range(courses):
        for n in range(courses - course):
            where = (0.27 * n + 0.07 * course - 0.5, 0, 0.16 * course)
            block(darker(colour, chance.uniform(0, 0.2)), where, (0.255, 0.2, 0.15), bevel=0.02)


def pool(width: float, depth: float, rim: Colour = MARBLE) -> None:
    block(WATER, ORIGIN, (width, depth, 0.12))
    for side in (-1, 1):
        block(rim, (side * width / 2, 0, 0), (0.1, depth + 0.1, 0.17))
        block(rim, (0, side * depth / 2, 0), (width, 0.1, 0.165))


def tub(holds: Colour = WATER, radius: float = 0.5, height: float = 0.42) -> None:
    wall = [(0.9 * radius, 0), (radius, height), (0.9 * radius, height), (0.85 * radius, 0.1)]
    lathe(planks(PALE_WOOD, 0.1), ORIGIN, wall, 18)
    cylinder(holds, ORIGIN, 0.89 * radius, height - 0.05, 18)
    for share in (0.25, 0.75):
        ring(IRON, (0, 0, share * height), (0.9 + 0.1 * share) * radius, 0.016)


def suds(radius: float = 0.4, count: int = 12) -> None:
    for x, y, _ in around(count, radius):
        ball(WHITE, (x, y, chance.uniform(0, 0.04)), chance.uniform(0.05, 0.1), sides=8)


def mud(colour: str = "#70502c", radius: float = 0.6) -> None:
    slab(gloss(colour), ORIGIN, land.blob(radius, 0.2), 0.015)


def blaze(share: float = 0) -> None:
    for n, (x, size) in enumerate(((-0.2, 0.9), (0.03, 1.45), (0.22, 1))):
        prop(air.fire, x, -0.04 * n, size, share=(share + n / 3) % 1)


def jewel_ring() -> None:
    ring(GOLD, (0, 0, 0.24), 0.2, 0.045, (90, 0, 0))
    prop(goods.gem, 0, 0, 1.3, z=0.44, colour="#48c8f0")


def big_coin() -> None:
    parts.disc(GOLD, (0, 0, 0), 0.25, 0.06)
    ring(GOLD, (0, -0.03, 0), 0.22, 0.025, (90, 0, 0))
    box("#c88c20", (0, -0.03, 0), (0.15, 0.03, 0.15), (0, 45, 0))


def saw_blade(radius: float = 0.45) -> None:
    rim = enumerate(around(36, radius))
    teeth = [(x * (1 - 0.16 * (n % 2)), z * (1 - 0.16 * (n % 2))) for n, (x, z, _) in rim]
    plate(STEEL, ORIGIN, teeth, 0.025)
    parts.disc(IRON, ORIGIN, 0.08, 0.08)


def plan() -> None:
    """A drawing of a temple, upright, with its middle at the origin."""
    box("#3c74c0", ORIGIN, (0.9, 0.03, 0.66))
    lines = [(-0.33, 0.08), (0, 0.26), (0.33, 0.08), (-0.33, 0.08)]
    for (a, b), (c, d) in pairwise(lines):
        parts.beam((a, -0.02, b), (c, -0.02, d), 0.013, WHITE)
    for x in spread(4, 0.5):
        box(WHITE, (x, -0.02, -0.07), (0.04, 0.01, 0.28))
    box(WHITE, (0, -0.02, -0.23), (0.7, 0.01, 0.03))


def sphinx_statue(stone: str = "#e0b468") -> None:
    block(bricks(darker(stone, 0.1), 0.3), (0, 0, 0), (0.8, 1.7, 0.12))
    ball(stone, (0, 0.25, 0.33), (0.3, 0.55, 0.27))
    ball(stone, (0, -0.15, 0.45), (0.29, 0.27, 0.36))
    for x in (-0.22, 0.22):
        block(stone, (x, -0.48, 0.12), (0.18, 0.66, 0.16), bevel=0.06)
        ball(stone, (1.2 * x, 0.48, 0.27), (0.14, 0.27, 0.19))
    tube(stone, [(0, 0.75, 0.25), (0.36, 0.76, 0.2), (0.42, 0.5, 0.4)], 0.035)
    king = carved(EGYPTIAN, stone)._replace(
        hat="nemes", beard="pharaoh", hat_colour=BLUE, cloth=BLUE, trim=GOLD, mood="calm", iris=TEAL
    )
    prop(head, 0, -0.24, 0.28, z=0.95, who=king)


def paper_lantern(colour: str = "#f05838") -> None:
    ball(glowing(colour, 0.5), ORIGIN, (0.1, 0.1, 0.13))
    cylinder("#302828", (0, 0, -0.14), 0.05, 0.28)


def stone_lantern() -> None:
    lathe(STONE, ORIGIN, [(0.13, 0), (0.05, 0.08), (0.05, 0.3), (0.14, 0.36)], 6)
    block(glowing("#ffd27a"), (0, 0, 0.36), (0.14, 0.14, 0.12))
    lathe(STONE, (0, 0, 0.48), [(0.2, 0), (0.05, 0.1), (0.01, 0.2)], 6)


def hanging(colour: Colour, emblem: Model, height: float = 1.45) -> None:
    """A guild's banner, with a prop about 0.45 tall on it."""
    cylinder(WOOD, (0, 0.04, 0), 0.025, height + 0.1)
    prop(fittings.banner, 0, 0, z=height, width=0.55, height=0.8, colour=colour)
    prop(emblem, 0, -0.06, (1, 0.4, 1), z=height - 0.55)
