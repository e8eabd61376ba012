"""The tops of the hexes. What is tall keeps to the back and sides, so that a figure has room."""

import math
from collections.abc import Sequence
from functools import partial

from tools.studio.kits.nature import land, plants, trees, water
from tools.studio.kits.placing import put, strew
from tools.studio.kits.props import town
from tools.studio.models.cloudspire.isles.hexes import inside, joined, places, top
from tools.studio.paints import Paint, blend, bricks, glowing, lighter, plain
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import Flat, around, ball, block, box, cylinder, lathe, ring, slab

TURF, MOSS = Paint("#74a844", mottle=0.06), Paint("#4c8a3e", mottle=0.08)
SCREE, CRAG = Paint("#93918c", mottle=0.08), "#807e96"
SOURCE = "#2fe0d8"
_FLOWERS = ("#fff6e0", "#ffd84a", "#f48fb1", "#b9a2ff")
_WOOD = (
    *((-0.36, 0.58, 0.56), (0.04, 0.62, 0.62), (0.42, 0.55, 0.54), (-0.66, 0.14, 0.52)),
    *((0.68, 0.12, 0.5), (-0.22, 0.16, 0.6), (0.26, 0.12, 0.56), (-0.5, -0.34, 0.44)),
    *((0.5, -0.36, 0.44), (0.0, -0.3, 0.46), (-0.24, -0.64, 0.32), (0.26, -0.64, 0.3)),
)


def _meadow(spots: Sequence[Flat]) -> None:
    bloom = chance.choice(_FLOWERS)
    for n, (x, y) in enumerate(spots):
        if n % 3:
            put(partial(plants.tuft, chance.choice(("#5f9c38", "#9ccb58"))), x, y, size=0.62)
        else:
            for dx, dy, _ in around(3, 0.05, chance.uniform(0, 120)):
                ball(plain(bloom), (x + dx, y + dy, 0.035), 0.024, sides=5)


def _sheep() -> None:
    ball(plain("#fbf7ee"), (0, 0, 0.1), (0.12, 0.085, 0.08), sides=7, jitter=0.008)
    ball(plain("#3c3238"), (0.125, -0.02, 0.11), 0.04, sides=6)
    for x in (-0.06, 0.06):
        block("#3c3238", (x, -0.04, 0), (0.022, 0.022, 0.06), bevel=0)


def plains(variant: int) -> None:
    chance.seed(variant)
    top(TURF)
    for n, (x, y) in enumerate(places(4, 0.5, 0.34)):
        patch = Paint(("#80b24c", "#6ca040")[n % 2], mottle=0.05)
        slab(patch, (x, y, 0), land.blob(0.27, 0.25), 0.001 * (n + 1))
    _meadow(places(17, 0.22))
    with at(0.36 * (-1) ** variant, 0.48):
        match variant:
            case 0:
                strew(_sheep, [(0, 0), (-0.36, 0.1), (0.2, -0.3)])
            case 1:
                put(land.rocks, size=0.5)
            case 2:
                put(plants.bush, size=0.6)
            case 3:
                put(town.fence, 0.3, 0.14, size=0.5)
            case 4:
                put(plants.wheat, -0.2, size=0.55)


def forest(variant: int, clearing: bool = False) -> None:
    chance.seed(variant)
    top(MOSS)
    for n, (x, y, size) in enumerate(_WOOD):
        if clearing and (math.hypot(x, y) < 0.55 or y < -0.5):
            continue
        shade = blend("#1f6a44", "#3c8a48", round(chance.random(), 1))
        leafy = (n + variant) % 5 == 0 if variant % 2 else (n + variant) % 11 == 3
        leaves = "#e0962e" if (variant, n) in ((1, 4), (3, 7)) else "#4f9c3a"
        tree = partial(trees.oak, leaves) if leafy else partial(trees.pine, shade)
        x, y = x + chance.uniform(-0.05, 0.05), y + chance.uniform(-0.04, 0.04)
        put(tree, x, y, size=size * chance.uniform(0.88, 1.05) * (0.85 if leafy else 1))
    strew(plants.mushrooms, [(0.02, -0.7)], 0.45)


def mountain(variant: int, clearing: bool = False) -> None:
    chance.seed(variant)
    top(SCREE)
    side, low = (-1) ** variant, (0.3, 0.3, 0.32)
    peaks = [(0.04 * side, 0.14, (0.66, 0.62, 0.92 + 0.05 * variant)), (0.36 * side, -0.38, low)]
    if clearing:
        peaks = [(-0.26, 0.54, (0.34, 0.26, 0.56)), (0.42, 0.44, (0.3, 0.26, 0.44))]
    for x, y, size in peaks:
        put(partial(land.mountain, CRAG), x, y, size=size)
    strew(partial(land.rock, "#a09ca4"), [(-0.72, -0.1), (0.76, 0), (-0.4 * side, -0.62)], 0.42)
    put(trees.pine, -0.58 * side, -0.32, size=0.26)


def road(exits: int) -> None:
    """It has no ground of its own, so that it can lie on a player's tile too."""
    chance.seed(exits)
    edge = joined(exits, 0.46, 1.012)
    slab(Paint("#a4804c", mottle=0.05), ORIGIN, edge, 0.004)
    slab(Paint("#d0b078", mottle=0.05), ORIGIN, joined(exits, 0.41, 0.985), 0.008)
    verge = []
    for spot in places(70, 0.15, 0.07):
        if inside(edge, spot, 0.12) and chance.random() < 0.6:
            stone = plain(chance.choice(("#dcc492", "#c0a068", "#e4d0a4")))
            size = chance.uniform(0.05, 0.085), chance.uniform(0.04, 0.06), 1
            lathe(stone, (*spot, 0), [(1, 0), (0.85, 0.02)], 6, chance.uniform(0, 180), size)
        elif not inside(edge, spot, -0.07):
            verge.append(spot)
    _meadow(verge[:9])
    strew(land.rock, verge[9:11], 0.26)


def lake(exits: int) -> None:
    chance.seed(exits)
    top(TURF)
    shore = joined(exits, 0.7, 1.012)
    layers = (("#e4d09a", shore), ("#6fd4e0", joined(exits, 0.63, 1.012)))
    deeps = (("#34a0d0", joined(exits, 0.54, 0.99)), ("#2486c4", joined(exits, 0.36, 0.99, 0.05)))
    for n, (colour, outline) in enumerate((*layers, *deeps)):
        slab(Paint(colour, mottle=0.04), ORIGIN, outline, 0.002 * (n + 1))
    bank = [(0.95 * x, 0.95 * y) for x, y in shore[::7] if math.hypot(x, y) < 0.83]
    chance.shuffle(bank)
    strew(plants.reeds, bank[:2], 0.42)
    strew(land.rock, bank[2:5], 0.3)
    for x, y in bank[5:7]:
        cylinder("#58ac48", (0.74 * x, 0.74 * y, 0), 0.07, 0.016, 9)
        ball(plain("#ffc4dc"), (0.74 * x, 0.74 * y, 0.03), 0.028, sides=5)


def glints(share: float) -> None:
    for n, (x, y) in enumerate(((-0.26, 0.26), (0.22, 0.12), (-0.1, -0.06), (0.1, 0.38))):
        age = (share + 0.37 * n) % 1
        put(partial(water.ripple, age), x + 0.1 * age, y, size=(1.1, 1.4, 1))


def court(variant: int) -> None:
    chance.seed(variant)
    top(Paint("#857e78", mottle=0.05))
    paving = Paint("#a69e94", mottle=0.07, block=(0.26, 0.2), joint=0.22)
    lathe(paving, ORIGIN, [(0.95, 0), (0.95, 0.006)], 6)
    strew(plants.tuft, places(4, 0.5), 0.45)


def well() -> None:
    """A ring of stone. It is wide enough to show round a spire."""
    cylinder(bricks("#aaa49c"), ORIGIN, 0.52, 0.04, 18)
    cylinder(glowing("#0f9cb0", 0.5), ORIGIN, 0.4, 0.06, 18)
    cylinder(glowing(SOURCE, 0.7), ORIGIN, 0.27, 0.064, 18)
    for x, y, angle in around(12, 0.42):
        stone = lighter("#c4beb4", chance.uniform(0, 0.4))
        box(stone, (x, y, 0.08), (0.13, 0.205, 0.13), angle, 0.02)


def source(share: float) -> None:
    """What wells up: a turning crystal, over a spreading ripple."""
    ring(glowing("#d8fffa"), (0, 0, 0.07), 0.08 + 0.2 * share, 0.018 * (1.1 - share))
    lift = 0.14 + 0.035 * math.sin(math.tau * share)
    gem = Paint(SOURCE, 0.25, glow=0.45, mottle=0)
    lathe(gem, (0, 0, lift), [(0.002, 0), (0.13, 0.2), (0.002, 0.52)], 5, 72 * share)
    for n, (x, y, _) in enumerate(around(3, 0.22, 20)):
        age = (share + n / 3) % 1
        ball(glowing("#e8fffc"), (x, y, 0.1 + 0.45 * age), 0.034 * (1.05 - age), sides=5)
