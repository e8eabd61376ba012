"""The land, cell by cell. Each kind has a pattern of its own, so that colour never stands alone."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise, product

from game.games.founders.table.art.pictures import CORNERS, SIDES
from tools.studio.kits.buildings import forts, roofs
from tools.studio.kits.buildings.fittings import flag
from tools.studio.kits.buildings.masonry import column, footbridge
from tools.studio.kits.nature import land, plants, trees
from tools.studio.kits.placing import put
from tools.studio.paints import (
    PALE_WOOD,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    Paint,
    blend,
    bricks,
    plain,
    seat,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import around, ball, block, box, cone, cylinder, plate, slab, spread, tube

RIVER, SEA = "#3890c0", "#2870a4"
_WALL, _STREET, _GUTTER = "#c8c0b0", "#d0a864", "#644828"
#: It shines a little, or a wall's shadow would break at each cell.
_VERGE = Paint("#485030", glow=1, mottle=0.05)
#: A cell's ground reaches a little past its edges, so that no seam shows.
_WIDE = 1.04


def _sod(colour: Colour) -> None:
    box(colour, (0, 0, -0.006), (_WIDE, _WIDE, 0.004), bevel=0)


def _cell(edge: str, face: str, variant: int) -> None:
    """Its darker rim is the grid that players count by."""
    chance.seed(f"{face}{variant}")
    _sod(plain(edge))
    box(Paint(face, mottle=0.05), (0, 0, -0.004), (0.955, 0.945, 0.008), bevel=0)


def _anywhere(reach: float = 0.36) -> tuple[float, float]:
    return chance.uniform(-reach, reach), chance.uniform(-reach, reach)


def red(variant: int) -> None:
    _cell("#8c5038", "#a05c40", variant)
    for row, y in enumerate(spread(5, 0.74)):
        edges = (-0.46, -0.15, 0.15, 0.46) if row % 2 else (-0.46, -0.3, 0, 0.3, 0.46)
        for left, right in pairwise(edges):
            paint = plain(blend("#b86c4c", "#c47c58", chance.random()))
            block(paint, ((left + right) / 2, y, 0), (right - left - 0.02, 0.165, 0.004), bevel=0)


def white(variant: int) -> None:
    _cell("#c0ac80", "#e4d8b4", variant)
    for y in (-0.27, 0, 0.27):
        start = chance.uniform(-0.18, 0.18)
        path = [(start + x, y + 0.025 * math.sin(16 * x), -0.004) for x in spread(9, 0.5)]
        tube(plain("#d4c498"), path, (0.004, 0.026, 0.004))
    if variant == 1:
        x, y = _anywhere(0.26)
        for a, b, _ in around(5, 0.085):
            tube(plain("#f09868"), [(x, y, 0.01), (x + a, y + b, 0)], (0.03, 0.008))
    elif variant == 2:
        put(land.rocks, *_anywhere(0.24), size=0.3)


def green(variant: int, cleared: bool = False) -> None:
    _cell("#54843c", "#74a84c", variant)
    for _ in range(4):
        put(partial(plants.tuft, "#58963c"), *_anywhere(), size=0.55)
    if cleared:
        return
    side = (-1, 1)[variant % 2]
    put(partial(trees.pine, "#388448"), 0.2 * side - 0.04, -0.02, size=(0.42, 0.42, 0.38))
    leafy = partial(trees.oak, "#58a03c") if variant < 2 else partial(trees.pine, "#48944c")
    put(leafy, -0.17 * side - 0.04, -0.28, size=0.3)
    put(partial(plants.flowers, (WHITE, YELLOW)[variant // 2]), 0.24 * side, -0.33, size=0.6)


def grey(variant: int) -> None:
    _cell("#747474", "#909090", variant)
    for x, y in product(spread(3, 0.62), repeat=2):
        paint = plain(blend("#9c9c98", "#a8a8a0", chance.random()))
        outline = [(a + chance.uniform(-0.012, 0.012), b) for a, b, _ in around(8, 0.16, 22.5)]
        slab(paint, (x, y, 0), outline, 0.003, chance.uniform(-5, 5))


def black(variant: int) -> None:
    chance.seed(variant)
    _sod(Paint("#403848", mottle=0.16))
    for _ in range(4):
        put(partial(land.rock, "#686074"), *_anywhere(0.33), size=chance.uniform(0.25, 0.5))
    stone = bricks("#888098")
    if variant % 2:
        for x, height in zip(spread(4, 0.48), (0.42, 0.5, 0.3, 0.14), strict=True):
            block(stone, (x * (variant - 2), -0.05, 0), (0.17, 0.14, height))
    elif variant:
        put(partial(trees.dead_tree, "#948898"), y=-0.2, size=0.6)
    else:
        put(partial(column, 0.55, "doric", "#9890a8"), -0.15, -0.1)
        put(partial(column, 0.45, "doric", "#9890a8"), 0, -0.3, 0.07, (0, 90, 25))


def wilds(variant: int) -> None:
    chance.seed(variant)
    _sod("#24482c")
    for x, y in ((-0.27, 0.16), (0.25, 0.2), (0, -0.06), (-0.28, -0.36), (0.27, -0.32)):
        pine = partial(trees.pine, blend("#1c5038", "#2c6c40", chance.random()))
        put(pine, x + chance.uniform(-0.04, 0.04), y, size=(0.56, 0.56, chance.uniform(0.4, 0.5)))


def skyline(variant: int) -> None:
    """The woods behind the map's first row."""
    chance.seed(variant)
    box("#24482c", (0, -0.3, -0.01), (_WIDE, 0.44, 0.004), bevel=0)
    for x, y, size in (
        (-0.3, -0.15, 0.6),
        (0.22, -0.12, 0.66),
        (0, -0.34, 0.48),
        (0.42, -0.36, 0.4),
    ):
        leaves = blend("#245c3c", "#4c8c40", chance.random())
        tree = partial(trees.pine if chance.random() < 0.7 else trees.oak, leaves)
        put(tree, x, y, size=size * chance.uniform(0.8, 1.05))


def edge(wet: bool) -> None:
    """The cut through the ground, before the map's last row."""
    layers = (SEA, "#205c94", "#6c5038") if wet else ("#a07848", "#845c38", "#6c5038")
    for n, colour in enumerate(layers):
        box(Paint(colour, mottle=0.12), (0, -0.49, -0.08 - 0.15 * n), (_WIDE, 0.02, 0.15), bevel=0)


def water(colour: str, variant: int, share: float) -> None:
    chance.seed(variant)
    _sod(plain(colour))
    for n, y in enumerate((-0.33, 0, 0.33)):
        age, x = (share + n / 3 + variant / 5) % 1, chance.uniform(-0.2, 0.2)
        swell, y = math.sin(math.pi * age), y + 0.1 - 0.2 * age
        for shade, drop, thick in ((blend(colour, "#103868", 0.22), 0.04, 0.035), ("", 0, 0.02)):
            crest = [(x + a, y - drop + 0.022 * math.cos(28 * a), 0) for a in spread(9, 0.42)]
            paint = plain(shade or blend(colour, WHITE, 0.2 + 0.5 * swell))
            with at(z=0.002 - drop / 20, size=(1, 1, 0.1)):
                tube(paint, crest, (0.002, thick * (0.4 + swell), 0.002))


def _towards(sides: int, part: Callable[[], object]) -> None:
    """`part` is modelled for the north."""
    for n in range(len(SIDES)):
        if sides >> n & 1:
            put(part, turn=-90 * n)


def bank(sides: int) -> None:
    def shore() -> None:
        for colour, reach, height in (("#b8e4f0", 0.15, 0.002), ("#a88c60", 0.08, 0.02)):
            line = [(x, 0.5 - reach + 0.02 * math.cos(4 * math.pi * x)) for x in spread(17, 1)]
            slab(plain(colour), ORIGIN, [*line, (0.5, 0.51), (-0.5, 0.51)], height)
        for x in (-0.3, 0.05, 0.32):
            put(land.rock, x, 0.43, size=chance.uniform(0.16, 0.28))

    _towards(sides, shore)


def _rampart(start: float = 0) -> None:
    block(bricks(_WALL), (0, (start + 0.51) / 2, 0), (0.44, 0.51 - start, 0.36), bevel=0)
    block("#94886c", (0, (start + 0.51) / 2, 0.36), (0.26, 0.51 - start, 0.004), bevel=0)
    for x, y in product((-0.18, 0.18), (0.125, 0.375)):
        if y > start:
            block(_WALL, (x, y, 0.36), (0.1, 0.15, 0.1))


def wall(sides: int) -> None:
    _sod(_VERGE)
    _towards(sides, _rampart)
    if sides not in (5, 10):
        put(partial(forts.round_tower, 0.42, 0.62, _WALL), size=0.82)


def gate(sides: int) -> None:
    """A seat's way through a wall. Seen from the side, an arch would hide the street."""
    _sod(_VERGE)
    street(sides)
    if sides == 10:
        for y, height in ((0.36, 0.42), (-0.42, 0.2)):
            block(bricks(_WALL), (0, y, 0), (0.6, 0.24, height))
            put(partial(roofs.hip, 0.6, 0.24, 0.1, seat(), 0.02), 0, y, height)
        return
    for x in (-0.37, 0.37):
        block(bricks(_WALL), (x, 0, 0), (0.26, 0.36, 0.56))
    arch = [(x, z + 0.24) for x, z, _ in around(7, 0.24, 0, 180)]
    plate(bricks(_WALL), (0, -0.08, 0), [*arch, (-0.25, 0.56), (0.25, 0.56)], 0.18)
    put(partial(roofs.hip, 0.96, 0.3, 0.12, seat(), 0.02), z=0.56)


def bridge() -> None:
    """From west to east."""
    footbridge(1.08, 0.54, 0.14, PALE_WOOD)
    for y in (-0.29, 0.29):
        tube(seat(), [(x, y, 0.36 - 0.55 * x * x) for x in spread(7, 1.02)], 0.055)
        for x in (-0.47, 0.47):
            block(seat(), (x, y, 0), (0.11, 0.11, 0.3))


def _paved(length: float, width: float) -> None:
    block(plain(_GUTTER), (0, length / 2, 0), (width + 0.1, length, 0.012), bevel=0)
    block(plain("#bc9458"), (0, length / 2, 0), (width, length, 0.016), bevel=0)


def _cobble(x: float, y: float) -> None:
    paint = plain(blend(_STREET, "#dcb878", chance.random()))
    block(paint, (x, y, 0.01), (0.115, 0.115, 0.009), chance.uniform(-9, 9), 0)


def street(sides: int) -> None:
    def arm() -> None:
        _paved(0.52, 0.4)
        for x, y in product(spread(3, 0.26), (0.28, 0.42)):
            _cobble(x, y)

    cylinder(plain(_GUTTER), ORIGIN, 0.26 if sides.bit_count() > 1 else 0.3, 0.011, 20)
    cylinder(plain("#bc9458"), ORIGIN, 0.21 if sides.bit_count() > 1 else 0.26, 0.015, 20)
    for x, y in ((0, 0), *SIDES):
        _cobble(0.135 * x, 0.135 * y)
    _towards(sides, arm)


def lane(corner: int) -> None:
    """To a corner, where those count as adjacent."""
    with at(turn=-45 - 360 * corner / len(CORNERS)):
        _paved(0.73, 0.26)
        for x, y in product((-0.062, 0.062), (0.35, 0.5, 0.65)):
            _cobble(x, y)


def pennant(share: float) -> None:
    """On a wall's tower."""
    cylinder(WOOD, (0, 0, 0.5), 0.02, 0.55, 6)
    for n, x in enumerate(spread(6, 0.3)):
        y = 0.03 * n * math.sin(math.tau * share - n) / 3
        box(plain(YELLOW), (x + 0.17, y, 0.92 + y), (0.07, 0.03, 0.24 - 0.035 * n), bevel=0)


def start(number: int) -> None:
    cylinder("#68686c", ORIGIN, 0.3, 0.02, 20)
    cylinder("#e4dcc8", ORIGIN, 0.26, 0.03, 20)
    for x, y, _ in around(number, 0.13, 45):
        ball("#584c40", (x, y, 0.03), (0.055, 0.055, 0.02))


def site() -> None:
    """Staked out for its building."""
    _cell("#6c5c44", "#847054", 0)
    posts = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.36), (-0.4, 0.36)]
    for (x, y), (a, b) in zip(posts, posts[1:] + posts[:1], strict=True):
        cone(PALE_WOOD, (x, y, 0), 0.05, 0.22, 6)
        tube(WHITE, [(x, y, 0.1), (a, b, 0.1)], 0.012)
    put(partial(flag, 0.4, YELLOW), -0.05, -0.05, size=0.8)
