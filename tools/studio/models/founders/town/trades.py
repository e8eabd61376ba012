"""The resources' stalls and workshops, and the houses. `own` is the owner's colour."""

from collections.abc import Callable
from functools import partial

from tools.studio.kits.buildings import roofs
from tools.studio.kits.buildings.fittings import awning, door, flag, window
from tools.studio.kits.buildings.masonry import scaffolding
from tools.studio.kits.creatures.beasts import COW, beast
from tools.studio.kits.nature import land, plants
from tools.studio.kits.people import Person, person, poses
from tools.studio.kits.people.looks import BROWN, TAN
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, town, trades, war
from tools.studio.models.founders.town.parts import (
    ORANGE,
    ROSE,
    TEAL,
    hall,
    pedestal,
    portico,
    shown,
)
from tools.studio.models.founders.town.plans import DIRT, Plan
from tools.studio.models.founders.town.shelters import SHELTERS
from tools.studio.paints import (
    BRONZE,
    DARK_WOOD,
    GOLD,
    LEATHER,
    MARBLE,
    PALE_WOOD,
    PLASTER,
    STEEL,
    WHITE,
    WOOD,
    Colour,
    bricks,
    gloss,
    metal,
    plain,
    planks,
)
from tools.studio.scene import ORIGIN, Model, at
from tools.studio.shapes import around, ball, block, cylinder, ring, tube


def _stall(wares: Model, shelter: Model) -> Plan:
    def booth(across: int, deep: int) -> None:
        put(shelter, y=0.17)
        put(wares, y=-0.22, size=0.88)

    return Plan(booth, 1)


def _sheaf() -> None:
    for ring_radius, count in ((0.16, 12), (0.08, 7)):
        for x, y, angle in around(count, ring_radius):
            top = x, y, 0.5 - 0.7 * ring_radius
            tube("#e0b040", [(0.8 * x, 0.8 * y, 0), (0.35 * x, 0.35 * y, 0.18), top], 0.016, 5)
            ball(plain("#ffd448"), top, (0.028, 0.028, 0.075), (0, 170 * ring_radius, angle), 7)
    ring(LEATHER, (0, 0, 0.18), 0.07, 0.02)


def _crops() -> None:
    put(_sheaf, -0.22, 0.02)
    put(_sheaf, 0.04, 0.06, size=0.95)
    put(plants.pumpkin, 0.23, -0.08, size=1.4)


def _knowledge() -> None:
    put(goods.scrolls, -0.17, turn=20, size=1.25)
    put(learning.globe, 0.22, -0.03, size=0.85)


def _gems() -> None:
    block("#402850", ORIGIN, (0.72, 0.42, 0.08))
    for colour, x, size in (("#30d0e8", -0.25, 1.1), ("#50e070", 0.26, 1), ("#ff48a8", 0, 1.9)):
        put(partial(goods.gem, colour), x, -0.04, 0.08, (-15, 0, 0), size)


def _metal() -> None:
    put(partial(goods.ingots, metal("#7c8ca4")), -0.14, -0.05, size=1.25)
    put(trades.anvil, 0.2, 0.06, size=0.85)


def _population() -> None:
    mother = Person(woman=True, garment="dress", cloth=ROSE, hair="braids", mood="smiling")
    father = Person(skin=BROWN, cloth=TEAL, beard="short", hair="curly", mood="laughing")
    child = Person(build="child", skin=TAN, cloth=ORANGE, mood="laughing")
    put(partial(person, mother), -0.23, turn=12, size=0.62)
    put(partial(person, father, poses.WAVE), 0.25, turn=-5, size=0.64)
    put(partial(person, child, poses.CHEER), 0, -0.16, size=0.6)


def _sundries() -> None:
    put(goods.crate, -0.2, turn=15, size=0.75)
    put(goods.sack, 0.02, -0.1, size=0.8)
    put(goods.barrel, 0.24, 0.02, size=0.8)


_WARES: dict[str, Model] = {
    "crops": _crops,
    "knowledge": _knowledge,
    "gems": _gems,
    "livestock": lambda: put(partial(beast, COW), 0.04, -0.05, turn=-68, size=0.6),
    "metal": _metal,
    "stone": lambda: put(partial(goods.stone_blocks, "#8c8c94"), y=-0.03, size=1.15),
    "population": _population,
    "wood": lambda: put(goods.logs, y=0.02, size=(1.45, 0.55, 1.2)),
    "any_stall": _sundries,
}


def _gears() -> None:
    block(DARK_WOOD, (0, 0.1, 0), (0.6, 0.2, 0.16))
    shown(partial(trades.gear, 0.2, 0, GOLD), 1.45, -0.1, -0.02, 0.38)
    shown(partial(trades.gear, 0.2, 0.1, STEEL), 0.9, 0.24, 0.14, 0.68)
    shown(partial(trades.gear, 0.2, 0.2, BRONZE), 0.7, 0.27, -0.17, 0.17)


def _books() -> None:
    put(goods.books, 0.05, 0.14, size=1.7)
    put(learning.open_book, 0, -0.22, 0.14, (35, 0, 0), 1.6)


def _bricks() -> None:
    put(goods.brick_pile, 0, 0.16, size=1.45)
    put(goods.brick_pile, 0.08, -0.2, size=1.1)


def _ring() -> None:
    pedestal(0.12, "#503060")
    with at(y=-0.1, z=0.1, turn=(-25, 0, 0)):
        ring(GOLD, (0, 0, 0.29), 0.23, 0.06, (90, 0, 0))
        put(partial(goods.gem, "#78e8ff"), z=0.53, size=1.9)


def _vats() -> None:
    for x, y, dye in ((-0.19, 0.17, "#8c4420"), (0.19, 0.14, "#d89840"), (0, -0.19, "#5c3018")):
        cylinder(planks(PALE_WOOD), (x, y, 0), 0.19, 0.2)
        cylinder(gloss(dye), (x, y, 0), 0.155, 0.21)


def _feast() -> None:
    put(partial(home.table, 0.9, WHITE), size=(0.85, 1.3, 0.55))
    put(goods.bread, -0.06, -0.1, 0.22, size=1.55)
    put(goods.cheese, 0.2, 0.2, 0.22, size=1.05)
    put(goods.fruit, -0.2, 0.2, 0.22, size=0.85)


def _crown() -> None:
    pedestal(0.2)
    put(home.crown, z=0.2, turn=(-15, 0, 0), size=2.5)


def _gang() -> None:
    navvy = Person(build="strong", garment="vest", cloth=ORANGE, beard="stubble", right="pickaxe")
    porter = Person(woman=True, skin=BROWN, cloth=TEAL, hat="kerchief", right="shovel")
    put(partial(person, navvy, poses.WORK), -0.16, -0.05, turn=25, size=0.78)
    put(partial(person, porter, poses.SHOULDER), 0.24, 0.08, turn=-10, size=0.72)
    put(land.rocks, 0.1, -0.28, size=0.55)


def _site() -> None:
    block(bricks("#c8bca8"), ORIGIN, (0.5, 0.4, 0.34))
    put(scaffolding, size=0.5)


def _arms(own: Colour) -> None:
    with at(y=-0.15, z=0.42, turn=(-28, 0, 0)):
        for side in (-1, 1):
            with at(y=0.04, turn=(0, 38 * side, 0)):
                put(war.sword, z=-0.48, size=1.75)
        put(partial(war.shield, own, True), y=-0.04, z=-0.05, size=1.1)


def _smithy() -> None:
    put(trades.forge, -0.03, 0.14, size=0.62)
    put(trades.anvil, 0.12, -0.24, size=0.7)


def house(own: Colour) -> None:
    """Its gable is to the front, where a stall has an awning."""
    with at(y=-0.06):
        block(PLASTER, ORIGIN, (0.6, 0.52, 0.56))
        with at(y=-0.26):
            put(door, -0.12, size=0.9)
            put(partial(window, flowers=True), 0.15, z=0.18, size=0.95)
            put(partial(window, shape="arched"), z=0.55, size=0.8)
        with at(z=0.56, turn=90):
            roofs.gable(0.48, 0.6, 0.38, own, eaves=0.07)
        put(partial(roofs.chimney, 0.42), 0.18, 0.02, 0.68, size=0.75)
    put(plants.bush, 0.3, -0.32, size=0.4)


def _shop(own: Colour) -> Callable[[float], None]:
    return lambda length: put(partial(awning, length * 0.9, 0.2, own), z=0.6)


def stalls(own: Colour) -> dict[str, Plan]:
    return {name: _stall(wares, partial(SHELTERS[name], own)) for name, wares in _WARES.items()}


def workshops(own: Colour) -> dict[str, Plan]:
    roofed, brick = partial(hall, roof=own), bricks("#c87850")
    rolls = partial(goods.cloth_rolls, (TEAL, ROSE, ORANGE, WHITE, "#f0d040", "#8860d0"))
    return {
        "machinery": Plan(partial(roofed, wall=brick, form="barrel", smokes=True), 2, [_gears]),
        "books": Plan(partial(roofed, wall=bricks("#e8dcc0")), 2, [_books]),
        "brick": Plan(
            partial(roofed, wall=brick, smokes=True),
            1,
            [_bricks, partial(put, trades.kiln, size=0.85)],
            DIRT,
        ),
        "jewelry": Plan(partial(roofed, wall=MARBLE, form="hip", front=_shop(GOLD)), 2, [_ring]),
        "leather": Plan(
            partial(roofed, wall=planks(PALE_WOOD)),
            1,
            [partial(shown, goods.hide, 1.05, y=-0.2), _vats],
        ),
        "food": Plan(partial(roofed, timbered=True, smokes=True, front=_shop(own)), 2, [_feast]),
        "cloth": Plan(
            partial(roofed, timbered=True),
            2,
            [partial(put, rolls, turn=25, size=1.35), partial(shown, trades.loom, 0.8, y=-0.2)],
        ),
        "government": Plan(
            partial(
                roofed,
                wall=MARBLE,
                form="hip",
                front=partial(portico, roof=own),
                top=partial(flag, 0.45, own),
            ),
            2,
            [_crown, partial(put, town.fountain, size=0.62)],
        ),
        "labor": Plan(partial(roofed, wall=planks(WOOD), smokes=True), 2, [_gang, _site], DIRT),
        "weapons": Plan(
            partial(roofed, wall=bricks("#98948c"), form="battlements", smokes=True),
            2,
            [partial(_arms, own), _smithy],
        ),
    }


def any_workshop(own: Colour) -> Plan:
    return Plan(partial(hall, roof=own, timbered=True, smokes=True), 2, [_sundries])
