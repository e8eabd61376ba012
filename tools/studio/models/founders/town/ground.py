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
    darker,
    glowing,
    plain,
    seat,
)
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    cone,
    cylinder,
    lathe,
    plate,
    slab,
    spread,
    tube,
)

RIVER, SEA = "#48acc8", "#3898c8"
_WALL, _STREET, _GUTTER = "#dcd0b8", "#d4ac6c", "#84603c"
_CRAG = "#948070"
#: A cell's ground reaches a little past its edges, so that no seam shows.
_WIDE = 1.04


def _sod(colour: Colour) -> None:
    box(colour, (0, 0, -0.006), (_WIDE, _WIDE, 0.004), bevel=0)


def _cell(edge: str, face: str, variant: int) -> None:
    """Its darker rim is the grid that players count by."""
    chance.seed(f"{face}{variant}")
    _sod(plain(edge))
    box(Paint(face, mottle=0.04), (0, 0, -0.004), (0.96, 0.95, 0.008), bevel=0)


def _drift(colour: str, variant: int) -> None:
    """Grass and sand spill over their neighbours."""
    chance.seed(f"{colour}{variant}")
    outline = []
    for x, y, angle in around(48, 1):
        reach = 0.565 + 0.022 * math.sin(math.radians(11 * angle) + 2 * variant)
        reach /= (x**8 + y**8) ** (1 / 8)
        outline.append((x * reach, y * reach))
    shade = blend(colour, "#587020", (0.02, 0.05, 0, 0.035)[variant])
    slab(Paint(shade, mottle=0.04), (0, 0, -0.004), outline, 0.004)


def _furrows(colour: str) -> None:
    """The grid, on the two sides that no later cell spills over."""
    box(plain(colour), (0, 0.49, 0), (1, 0.036, 0.002), bevel=0)
    box(plain(colour), (-0.49, 0, 0), (0.028, 1, 0.002), bevel=0)


def _anywhere(reach: float = 0.36) -> tuple[float, float]:
    return chance.uniform(-reach, reach), chance.uniform(-reach, reach)


def red(variant: int) -> None:
    _cell("#904c38", "#985440", variant)
    for row, y in enumerate(spread(4, 0.7)):
        edges = (-0.47, -0.16, 0.16, 0.47) if row % 2 else (-0.47, -0.31, 0, 0.31, 0.47)
        for left, right in pairwise(edges):
            paint = plain(blend("#ac6448", "#b87050", chance.random()))
            block(paint, ((left + right) / 2, y, 0), (right - left - 0.035, 0.195, 0.002), bevel=0)


def white(variant: int) -> None:
    _drift("#ecd8a8", variant)
    _furrows("#d4bc8c")
    for y in (-0.2, 0.18):
        start = chance.uniform(-0.18, 0.18)
        path = [(start + x, y + 0.025 * math.sin(16 * x), -0.004) for x in spread(9, 0.5)]
        tube(plain("#dcc490"), path, (0.004, 0.026, 0.004))


def green(variant: int) -> None:
    _drift("#84b44c", variant)
    _furrows("#74a444")
    for _ in range(3):
        put(partial(plants.tuft, "#68a440"), *_anywhere(), size=0.55)
    put(partial(plants.flowers, (WHITE, YELLOW)[variant % 2]), 0.3, -0.33, size=0.6)
    if variant == 0:
        put(partial(trees.oak, "#5ca83c"), -0.1, -0.25, size=0.44)
    elif variant == 1:
        put(partial(trees.pine, "#388c4c"), -0.2, -0.2, size=(0.5, 0.5, 0.45))
        put(partial(trees.pine, "#489c50"), 0.1, -0.34, size=0.34)
    elif variant == 2:
        put(partial(plants.bush, berries=WHITE), -0.15, 0.05, size=0.62)
        put(plants.bush, 0.1, -0.08, size=0.42)
    else:
        put(trees.fruit_tree, 0, -0.22, size=0.5)


def cleared() -> None:
    _sod(Paint("#80b04a", mottle=0.04))


def grey(variant: int) -> None:
    _cell("#9c988c", "#acaa9c", variant)
    for x, y in chance.sample(list(product(spread(3, 0.58), repeat=2)), 4):
        paint = plain(blend("#b2b0a2", "#bab8aa", chance.random()))
        slab(paint, (x, y, 0), land.blob(chance.uniform(0.1, 0.16), 0.2, 7), 0.006)


def black(variant: int) -> None:
    chance.seed(variant)
    _sod(Paint("#605c68", mottle=0.12))
    for _ in range(2):
        put(partial(land.rock, "#847c90"), *_anywhere(0.33), size=chance.uniform(0.25, 0.5))
    slab(Paint("#5c7058"), (*_anywhere(0.2), 0), land.blob(0.26, 0.35), 0.003)
    stone = bricks("#aca4b8")
    if variant % 2:
        for x, height in zip(spread(4, 0.48), (0.5, 0.62, 0.36, 0.16), strict=True):
            block(stone, (x * (variant - 2), -0.05, 0), (0.17, 0.14, height))
    elif variant:
        put(partial(trees.dead_tree, "#948898"), y=-0.2, size=0.6)
    else:
        put(partial(column, 0.55, "doric", "#9890a8"), -0.15, -0.1)
        put(partial(column, 0.45, "doric", "#9890a8"), 0, -0.3, 0.07, (0, 90, 25))


def turf(variant: int) -> None:
    _drift("#4c8840", variant)


def wilds(variant: int) -> None:
    turf(variant)
    for x, y in ((-0.24, 0.18), (0.27, 0.08), (-0.05, -0.3)):
        leaves = blend("#246844", "#489044", chance.random())
        size = chance.uniform(0.52, 0.7)
        tree = partial(trees.pine if chance.random() < 0.8 else trees.oak, leaves)
        put(tree, x + chance.uniform(-0.08, 0.08), y, size=(0.62, 0.62, size))


def cliff(height: float, crags: int = 4) -> None:
    """A cell's width of rock that hangs from y = 0, with surf at its foot."""
    surf = [(x, -0.2 + 0.03 * math.cos(4 * math.pi * x)) for x in spread(17, 1.02)]
    slab(glowing("#c8ecf4", 0.5), (0, 0, -height), [*surf, (0.51, 0), (-0.51, 0)], 0.004)
    block(darker(_CRAG, 0.3), (0, 0, -height), (1, 0.02, height), bevel=0)
    for x in spread(crags, 1 - 1 / crags):
        for y, top in ((0.02, 1), (-0.08, chance.uniform(0.35, 0.7))):
            radius = chance.uniform(0.5, 0.72) / crags * (1.2 if y > 0 else 0.9)
            profile = [(radius, 0), (1.05 * radius, 0.55), (0.7 * radius, 1)]
            with at(x + chance.uniform(-0.07, 0.07), y, -height, size=(1, 0.7, top * height)):
                paint = blend(_CRAG, "#c8b498", chance.random())
                lathe(paint, ORIGIN, profile, 5, chance.uniform(0, 72), jitter=0.015)


def water(colour: str, variant: int, share: float) -> None:
    chance.seed(variant)
    _sod(plain(colour))
    for n, y in enumerate((-0.25, 0.2)):
        age, x = (share + n / 2 + variant / 5) % 1, chance.uniform(-0.2, 0.2)
        swell, y = math.sin(math.pi * age), y + 0.1 - 0.2 * age
        for shade, drop, thick in ((blend(colour, "#103868", 0.12), 0.04, 0.035), ("", 0, 0.02)):
            crest = [(x + a, y - drop + 0.022 * math.cos(28 * a), 0) for a in spread(9, 0.42)]
            paint = plain(shade or blend(colour, WHITE, 0.1 + 0.45 * swell))
            with at(z=0.002 - drop / 20, size=(1, 1, 0.1)):
                tube(paint, crest, (0.002, thick * (0.4 + swell), 0.002))


def _towards(sides: int, part: Callable[[], object]) -> None:
    """`part` is modelled for the north."""
    for n in range(len(SIDES)):
        if sides >> n & 1:
            put(part, turn=-90 * n)


def bank(sides: int) -> None:
    def shore() -> None:
        for colour, reach, height in (("#90d4e4", 0.14, 0.002), ("#b89868", 0.07, 0.02)):
            line = [(x, 0.5 - reach + 0.02 * math.cos(4 * math.pi * x)) for x in spread(17, 1)]
            slab(plain(colour), ORIGIN, [*line, (0.5, 0.51), (-0.5, 0.51)], height)
        for x in (-0.3, 0.05, 0.32):
            put(land.rock, x, 0.43, size=chance.uniform(0.16, 0.28))

    _towards(sides & ~1, shore)
    if sides & 1:
        # Only the northern bank shows its face.
        block(_CRAG, (0, 0.38, 0), (1, 0.24, 0.02), bevel=0)
        put(partial(cliff, 0.2, 4), y=0.5 - 0.24, z=0.23)


def _rampart(start: float = 0) -> None:
    block(bricks(_WALL), (0, (start + 0.51) / 2, 0), (0.44, 0.51 - start, 0.5), bevel=0)
    block("#b0a080", (0, (start + 0.51) / 2, 0.5), (0.26, 0.51 - start, 0.004), bevel=0)
    for x, y in product((-0.18, 0.18), (0.125, 0.375)):
        if y > start:
            block(_WALL, (x, y, 0.5), (0.1, 0.15, 0.12))


def wall(sides: int) -> None:
    _towards(sides, _rampart)
    if sides not in (5, 10):
        put(partial(forts.round_tower, 0.42, 1.1, _WALL), size=0.82)


def gate(sides: int) -> None:
    """A seat's way through a wall. Seen from the side, an arch would hide the street."""
    street(sides)
    if sides == 10:
        for y, height in ((0.36, 0.62), (-0.42, 0.3)):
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
    block(plain("#c8a060"), (0, length / 2, 0), (width, length, 0.016), bevel=0)


def _cobble(x: float, y: float) -> None:
    paint = plain(blend(_STREET, "#e0c088", chance.random()))
    block(paint, (x, y, 0.01), (0.115, 0.115, 0.009), chance.uniform(-9, 9), 0)


def street(sides: int) -> None:
    def arm() -> None:
        _paved(0.52, 0.4)
        for x, y in product(spread(3, 0.26), (0.28, 0.42)):
            _cobble(x, y)

    cylinder(plain(_GUTTER), ORIGIN, 0.26 if sides.bit_count() > 1 else 0.3, 0.011, 20)
    cylinder(plain("#c8a060"), ORIGIN, 0.21 if sides.bit_count() > 1 else 0.26, 0.015, 20)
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
    cylinder(WOOD, (0, 0, 0.9), 0.02, 0.6, 6)
    for n, x in enumerate(spread(6, 0.3)):
        y = 0.03 * n * math.sin(math.tau * share - n) / 3
        box(plain(YELLOW), (x + 0.17, y, 1.37 + y), (0.07, 0.03, 0.24 - 0.035 * n), bevel=0)


def start(number: int) -> None:
    cylinder("#8c867c", ORIGIN, 0.3, 0.02, 20)
    cylinder("#ccc4b4", ORIGIN, 0.26, 0.03, 20)
    for x, y, _ in around(number, 0.13, 45):
        ball("#786c5c", (x, y, 0.03), (0.055, 0.055, 0.02))


def site() -> None:
    """Staked out for its building."""
    _cell("#987c54", "#a88c60", 0)
    posts = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.36), (-0.4, 0.36)]
    for (x, y), (a, b) in zip(posts, posts[1:] + posts[:1], strict=True):
        cone(PALE_WOOD, (x, y, 0), 0.05, 0.22, 6)
        tube(WHITE, [(x, y, 0.1), (a, b, 0.1)], 0.012)
    put(partial(flag, 0.4, YELLOW), -0.05, -0.05, size=0.8)
