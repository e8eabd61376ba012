"""What hangs under the isles, and the isles far off."""

import math
from functools import partial

from tools.studio.kits.buildings import forts, timber
from tools.studio.kits.nature import land, trees
from tools.studio.kits.placing import put, strew
from tools.studio.models.cloudspire.isles.hexes import EDGES, STRETCH
from tools.studio.models.cloudspire.isles.terrain import CRAG, SOURCE, TURF
from tools.studio.paints import Paint, blend, bricks, plain
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import around, ball, curve, lathe, loft, scatter, spread, tube

#: How far an earthscape raises the ground.
TERRACE = 0.31
_STRATA = ("#b08a68", "#9a7c70", "#7f7080", "#686080")


def _fang(x: float, y: float, radius: float, length: float) -> None:
    """In strata, each a little narrower. They glow faintly, since no sun reaches them."""
    shape = ((1, 0), (0.9, 0.3), (0.64, 0.56), (0.36, 0.8), (0.02, 1))
    rings = [
        [
            (x + a * chance.uniform(0.86, 1.1), y + b * chance.uniform(0.86, 1.1), z + lift)
            for a, b, _ in around(7, radius * wide, 13)
            for z, lift in [(-0.3 - length * down, chance.uniform(-0.09, 0.09) * bool(down))]
        ]
        for wide, down in shape
    ]
    for n, colour in enumerate(_STRATA):
        loft(
            Paint(blend(colour, "#584860", round(chance.uniform(0, 0.2), 1)), glow=0.16),
            rings[n : n + 2],
        )


def cliff(variant: int) -> None:
    chance.seed(variant)
    soil = Paint("#8a5f3c", glow=0.1, block=(0.5, 0.13), joint=0.25)
    lathe(soil, ORIGIN, [(0.95, -0.38), (0.99, -0.2), (0.99, -0.04)], 6, size=STRETCH)
    _fang(chance.uniform(-0.1, 0.1), -0.1, 0.8, chance.uniform(1.8, 2.7))
    for x, y, _ in around(5, 0.62, 185, 170):
        _fang(x, y, chance.uniform(0.27, 0.36), chance.uniform(0.55, 1.45))
    for x in chance.sample(spread(6, 0.9), 2):
        drop = chance.uniform(0.45, 0.95)
        vine = curve((x, -0.88, -0.06), (x + 0.1, -0.97, -drop / 2), (x, -0.92, -drop), steps=4)
        tube("#3f7a34", vine, [0.025, 0.012], 5)
        for leaf in vine[1:]:
            ball(Paint("#5ca040", glow=0.15), leaf, 0.05, sides=5, jitter=0.02)
    if variant % 3 == 0:
        with at(chance.uniform(-0.3, 0.3), -0.74, -0.62, (125, 0, 0), 0.8):
            land.crystals(SOURCE)
    if variant % 3 == 1:
        trees.lump(Paint(_STRATA[2], glow=0.15), (0.62, -0.5, -2.05), (0.11, 0.11, 0.15))


def terrace() -> None:
    wall = bricks("#6c5040", 0.24)
    lathe(wall, ORIGIN, [(1, -TERRACE - 0.04), (0.99, -0.02)], 6, size=STRETCH)


def waterfall(edge: int, share: float) -> None:
    with at(turn=EDGES[edge] + 90):
        for n, x in enumerate(spread(6, 0.5)):
            drop = 1.75 + 0.35 * math.sin(2.1 * n + 1)
            lip = (x, -0.76, -0.03), (x, -1.12, 0.04), (x, -1.1, -0.4), (0.85 * x, -1.12, -drop)
            path = curve(*lip, steps=14)
            stream = Paint(("#48b4e4", "#84d8f0")[n % 2], glow=0.4, mottle=0)
            tube(stream, path, [0.045, 0.065, 0.065, 0.055, 0.012], 6)
            for lag in (0, 1 / 3, 2 / 3):
                age = (share / 3 + lag + 0.41 * n) % 1
                size = 0.024, 0.024, 0.02 + 0.13 * math.sin(math.pi * age)
                foam = Paint("#f4fcff", glow=0.6, mottle=0)
                ball(foam, (x * (1 - 0.15 * age), -1.17, -0.25 - 1.7 * age), size, sides=5)
            froth = 0.05 + 0.015 * math.sin(math.tau * share + 2 * n)
            ball(plain("#f4fcff"), (x, -0.98, 0.02), froth, sides=6)


def far_isle(variant: int) -> None:
    chance.seed(variant)
    outline = land.blob(1.15, 0.16)
    loft(TURF, [land.raised(outline, by, z) for by, z in ((0.9, -0.34), (1, -0.06), (0.94, 0))])
    _fang(0, -0.1, 0.92, 2.5)
    for x, y, _ in around(4, 0.66, 190, 160):
        _fang(x, y, 0.36, chance.uniform(0.8, 1.5))
    strew(trees.pine, scatter(8, 0.85, 0.3), 0.4)
    sights = (
        partial(forts.round_tower, roof="#c25a38"),
        timber.windmill,
        partial(land.mountain, CRAG),
    )
    put(sights[variant], 0.1, 0.1, size=0.7)
