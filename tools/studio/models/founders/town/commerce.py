"""The prestige buildings of trade: taverns, shops, yards, docks and markets."""

from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import barbarian, roofs, tents
from tools.studio.kits.buildings.fittings import awning, banner, door, opening, window
from tools.studio.kits.buildings.masonry import arcade
from tools.studio.kits.creatures.beasts import CAMEL, COW, LION, PIG, SHEEP, beast
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, town, trades, vehicles, war
from tools.studio.models.founders.town.parts import (
    GREY,
    OCHRE,
    ORANGE,
    ROSE,
    TEAL,
    belfry,
    hall,
    pedestal,
    pen,
    pole,
    shown,
    townsman,
)
from tools.studio.models.founders.town.plans import DIRT, LAWN, Plan
from tools.studio.paints import (
    DARK_WOOD,
    GOLD,
    IRON,
    MARBLE,
    PALE_WOOD,
    SANDSTONE,
    STRAW,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    bricks,
    gloss,
    plain,
    planks,
)
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import block, box, cone, lathe, ring, spread, surface, tube

_SILKS = ROSE, YELLOW, TEAL, ORANGE, WHITE


def _barrel_house(across: int, deep: int) -> None:
    def girth(z: float) -> float:
        return 0.43 - 0.15 * z * z

    with at(z=0.38, turn=(90, 0, 90 * (across > deep))):
        for n in range(16):
            shade = ("#b87c44", "#a06434", "#c48c50")[n % 3]
            with at(turn=22.5 * n):
                tube(shade, [(girth(z) - 0.07, 0, z) for z in spread(7, 1.6)], 0.088, 4)
        lathe(planks(PALE_WOOD), ORIGIN, [(0.3, -0.78), (0.38, 0), (0.3, 0.78)])
        for z in (-0.72, -0.36, 0.36, 0.72):
            ring(IRON, (0, 0, z), girth(z), 0.028, size=(1, 1, 1.6))
    with at(y=-0.44 if across > deep else -0.82):
        block(WOOD, (0, 0.12, 0), (0.34, 0.24, 0.44))
        door(0.22, 0.36, colour=TEAL)
        with at(y=0.14, z=0.44, turn=90):
            roofs.gable(0.26, 0.34, 0.14, TEAL, eaves=0.04)
        for x in (-0.54, 0.54) if across > deep else ():
            shown(partial(window, shape="arched"), 1, x, 0.03, 0.4)
    put(partial(roofs.chimney, 0.25), 0.2 * (across - 1), 0, 0.72, size=0.8)


def _salt() -> None:
    lathe(plain("#ffffff"), (-0.08, 0.08, 0), [(0.32, 0), (0.18, 0.26), (0.02, 0.48)], jitter=0.015)
    put(goods.barrel, 0.24, -0.2, size=0.75)
    cone(plain("#ffffff"), (0.24, -0.2, 0.3), 0.12, 0.12)
    put(home.tankard, -0.22, -0.27, size=1.4)


def _lion() -> None:
    pedestal(0.16, "#585060")
    lion = LION._replace(coat=plain("#ffcc38"), mane=plain("#e08c10"))
    put(partial(beast, lion), 0.05, 0.03, 0.16, -52, 0.72)


def _draped(across: int, deep: int) -> None:
    width, depth = across - 0.26, deep - 0.36
    block("#50304c", (0, 0.1, 0), (width - 0.06, depth - 0.1, 0.55))
    with at(y=0.08 - depth / 2):
        arcade(width, 2 * across, 0.6, 0.1, MARBLE, True)
    with at(y=0.05, z=0.6, turn=90 * (deep > across)):
        length, span = max(width, depth), min(width, depth) + 0.06
        for n, x in enumerate(spread(7, length * 6 / 7)):
            sheet = partial(_billow, x, length / 7, span)
            surface(gloss(_SILKS[n % 5]), sheet, (2, 8))


def _billow(x: float, wide: float, span: float, u: float, v: float) -> tuple[float, float, float]:
    return x + wide * (u - 0.5), span * (v - 0.5), 1.1 * v * (1 - v) + 0.12 * u * (1 - u)


def _silks() -> None:
    for x in (-0.37, 0.37):
        pole(x, 0.2, 0.8)
    for colour, x in zip(_SILKS, spread(3, 0.48), strict=False):
        put(partial(banner, 0.22, 0.7, gloss(colour)), x, 0.2, 0.76, (-22, 0, 0))
    put(partial(goods.cloth_rolls, (*_SILKS, ROSE)), 0.05, -0.22, turn=70, size=0.7)


def _cabinet() -> None:
    with at(y=-0.1, turn=(-18, 0, 0)):
        block(GOLD, (0, 0.08, 0), (0.5, 0.22, 0.82))
        block("#501828", (0, -0.03, 0.1), (0.4, 0.02, 0.62))
        block(GOLD, (0, 0.06, 0.8), (0.6, 0.3, 0.07))
        for side in (-1, 1):
            box(GOLD, (0.33 * side, -0.08, 0.42), (0.2, 0.03, 0.64), -35 * side)
        for z, colours in ((0.14, ("#50e070", "#ffffff")), (0.44, ("#ff48a8", "#30d0e8"))):
            block(GOLD, (0, -0.07, z - 0.03), (0.42, 0.12, 0.03))
            for x, colour in zip((-0.1, 0.1), colours, strict=True):
                put(partial(goods.gem, colour), x, -0.1, z, size=(0.9, 0.9, 1.4))


def _gilt_dome() -> None:
    roofs.onion(0.27, GOLD)


def _camel() -> None:
    put(
        partial(beast, CAMEL._replace(coat=plain("#a86c34"), blanket=TEAL)),
        0.08,
        turn=-75,
        size=0.66,
    )
    put(goods.sack, 0.25, -0.27, size=0.55)


def _watch() -> None:
    put(partial(barbarian.watchtower, 0.9, 0.6, ORANGE, YELLOW), 0.06, -0.1, size=(0.74, 0.74, 0.8))
    townsman(-0.28, -0.28, "spear", "kettle")


def _shields(length: float) -> None:
    for x in spread(round(length / 0.45), length - 0.3):
        shown(partial(war.shield, YELLOW, True), 0.62, x, -0.08, 0.6)


def _pier() -> None:
    block(planks(PALE_WOOD, 0.1), (0, 0.02, 0.04), (0.9, 0.62, 0.05))
    for x in (-0.38, 0, 0.38):
        lathe(DARK_WOOD, (x, -0.3, 0), [(0.04, 0), (0.04, 0.18)], 8)


def _quay_crane() -> None:
    _pier()
    put(trades.crane, -0.08, 0.02, 0.09, size=0.52)


def _cargo() -> None:
    _pier()
    put(goods.crate, 0.22, 0.16, 0.09, 12, 0.7)
    put(goods.barrel, 0.26, -0.13, 0.09, size=0.6)
    shown(town.anchor, 0.95, -0.13, -0.18, 0.09)


def _warehouse(across: int, deep: int) -> None:
    _pier()
    with at(z=0.09, size=0.92):
        hall(across, deep, GREY, planks("#b8784c"), storeys=2)


def _slip(across: int, deep: int) -> None:
    with at(turn=90 * (deep > across)):
        block(planks("#e0c890", 0.12), ORIGIN, (1.76, 0.6, 0.03))
        put(partial(ships.hull_on_stocks, 0.75), size=(0.82, 0.66, 0.78))


def _timber() -> None:
    put(goods.boards, 0, 0.2, size=0.85)
    put(trades.saw_bench, 0, -0.14, size=0.62)


def _sheep() -> None:
    pen()
    for x, y, turn in ((-0.12, 0.16, 70), (0.1, -0.13, -60)):
        put(partial(beast, SHEEP), x, y, turn=turn, size=0.62)


def _cattle() -> None:
    pen()
    put(partial(beast, COW), 0.03, turn=-65, size=0.56)


def _hay() -> None:
    put(goods.haystack, 0.12, 0.12, size=0.68)
    put(partial(beast, PIG), -0.14, -0.24, turn=65, size=0.5)


def _gateway(across: int, deep: int) -> None:
    block(bricks(SANDSTONE), ORIGIN, (0.7, 0.32, 0.72))
    with at(y=-0.16):
        opening(0.36, 0.58, "pointed", frame=TEAL)
    for x in (-0.31, 0.31):
        lathe(bricks(SANDSTONE), (x, -0.06, 0), [(0.13, 0), (0.11, 0.76)])
        put(partial(roofs.onion, 0.14, gloss(TEAL)), x, -0.06, 0.76)
    put(partial(roofs.onion, 0.19, GOLD), 0, 0.02, 0.72)


def _tent(colour: Colour) -> None:
    put(partial(tents.pavilion, 0.45, 0.85, colour), 0, 0.06, size=0.78)
    put(partial(goods.basket, ORANGE), -0.27, -0.28, size=0.55)
    put(goods.amphora, 0.29, -0.28, size=0.6)


def _carpets() -> None:
    put(partial(home.rug, ROSE), y=-0.12, size=0.62)
    with at(y=0.36, z=0.62):
        awning(0.78, 0.36, YELLOW, ORANGE, 0.62)
    for x, spice in ((-0.22, "#e05020"), (0, YELLOW), (0.22, "#70a030")):
        put(partial(goods.sack, holds=spice), x, -0.16, size=0.7)


def _treasure() -> None:
    put(partial(goods.chest, True), 0, 0.12, size=1.25)
    put(goods.coins, 0.05, -0.2, size=1.1)


PLANS = {
    "salt_barrel": Plan(_barrel_house, 2, [_salt], DIRT, tall=1.3),
    "golden_lion": Plan(
        partial(hall, roof="#b86434", timbered=True, smokes=True, storeys=2),
        2,
        [_lion],
        terrace=0.62,
    ),
    "silk_arcade": Plan(_draped, 2, [_silks], tall=1.35),
    "gilded_cabinet": Plan(
        partial(hall, roof=OCHRE, wall="#583848", form="hip", top=_gilt_dome, storeys=2),
        2,
        [_cabinet],
    ),
    "caravan_yard": Plan(
        partial(hall, roof=ORANGE, wall=SANDSTONE, form="hip", storeys=2),
        1,
        [partial(put, vehicles.wagon, -0.08, turn=-18, size=(0.6, 0.8, 0.8)), _camel],
    ),
    "watch_barracks": Plan(
        partial(
            hall, roof=GREY, wall=bricks("#b0a898"), form="battlements", front=_shields, storeys=2
        ),
        2,
        [_watch],
        DIRT,
    ),
    "long_quay": Plan(
        _warehouse,
        1,
        [partial(put, partial(ships.fishing_boat, WHITE, ORANGE), size=0.6), _quay_crane, _cargo],
        WATER,
    ),
    "shipwrights_slip": Plan(
        _slip,
        2,
        [_timber, partial(hall, 1, 1, TEAL, planks(PALE_WOOD), smokes=True)],
        pictured=0,
        tall=1.25,
    ),
    "drovers_market": Plan(
        partial(hall, roof=STRAW, wall=planks(WOOD), form="thatch"),
        1,
        [_sheep, _cattle, _hay],
        LAWN,
    ),
    "gate_bazaar": Plan(
        _gateway, 1, [partial(_tent, ORANGE), _carpets, partial(_tent, TEAL)], tall=1.35
    ),
    "merchants_guild": Plan(
        partial(
            hall,
            roof=TEAL,
            wall=bricks("#c06c48"),
            smokes=True,
            storeys=2,
            top=partial(belfry, TEAL),
        ),
        2,
        [partial(shown, trades.scales, 1.25, y=-0.18), _treasure],
    ),
}
