"""The ground and background of a picture, for a `View` with the default pitch and yaw.

Call one after the subject. `radius` is half the subject's width (or height, if that is more):
within it the ground is clear, and level at 0. Behind, the world curves away like a small planet,
so that sky shows. For another yaw, call it within `at(turn=yaw - 26)`.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.nature import land, plants, trees, water
from tools.studio.kits.nature.land import GROUNDS, blob
from tools.studio.kits.placing import put
from tools.studio.paints import GRASS, LEAF, PINE, Colour, Paint, blend, gloss, plain
from tools.studio.scene import Model, Point, Size, at, background, chance
from tools.studio.shapes import around, ball, block, cone, plate, slab, spread, surface, tube

#: In radii behind the subject: where the ground starts to fall, falls fastest, and ends.
_LEVEL, _CREST, _END = 1.9, 6.3, 11.0
_BEND = 0.026
#: How far the camera stands before the subject, in radii.
_EYE = 4


@contextmanager
def stage(radius: float) -> Iterator[None]:
    """Within it a unit is one radius, x is the picture's right, and y its depth."""
    with background(), at(turn=View().yaw, size=radius):
        yield


def fall(y: float) -> float:
    """The height of a stage's ground."""
    return -_BEND * (min(max(y, _LEVEL), _CREST) - _LEVEL) * (max(y, 2 * y - _CREST) - _LEVEL)


def ground(paint: Colour, near: float = -6, far: float = _END, lift: float = -0.002) -> None:
    """A stage's ground, or a band of it, whose far edge winds."""
    phase = chance.uniform(0, math.tau)
    rows = [near, *(n / 2 - 0.1 for n in range(4, 23) if near < n / 2 - 0.1 < far - 0.3), far]

    def place(u: float, v: float) -> Point:
        x, y = 30 * (2 * u - 1) ** 3 + 6 * (2 * u - 1), rows[round(v * (len(rows) - 1))]
        y += 0.25 * math.sin(1.5 * x + phase) * (v == 1)
        return x, y, fall(y) + lift

    surface(paint, place, (2 if far == _END else 40, len(rows) - 1))


def row(models: Sequence[Model], count: int, near: float, far: float, size: Size) -> None:
    """Spreads models across a stage, between two depths."""
    for across in spread(count, 1):
        y = chance.uniform(near, far)
        x = (across + chance.uniform(-0.45, 0.45) / count) * (y + _EYE)
        with at(x, y, fall(y) - 0.005, chance.uniform(-25, 25), chance.uniform(0.75, 1.2)):
            put(chance.choice(models), size=size)


def wings(models: Sequence[Model], count: int, size: float) -> None:
    """Stands tall things to both sides of the subject, and behind it, to frame it."""
    first = chance.choice((-1, 1))
    for n in range(count):
        y = 1.25 + 0.45 * n + chance.uniform(0, 0.3)
        x = first * (-1) ** n * (y + _EYE) * chance.uniform(0.21, 0.32)
        turn, own = chance.uniform(-40, 40), size * chance.uniform(0.85, 1.15)
        put(chance.choice(models), x, y, fall(y), turn, own)


def litter(models: Sequence[Model], count: int, size: float, far: float = 2.6) -> None:
    """Small things round the clearing, and in the picture's near corners."""
    for n in range(count + count // 2):
        x, y = 0.0, 0.0
        while math.hypot(x, y) < 1.05:
            y = (
                chance.uniform(-1.35, 0.3)
                if n % 2 == n // len(models) % 2
                else chance.uniform(0, far)
            )
            x = chance.uniform(-0.38, 0.38) * (y + _EYE + 0.4)
        turn, own = chance.uniform(-30, 30), size * chance.uniform(0.7, 1.25)
        put(models[n % len(models)], x, y, fall(y), turn, own)


def _dapple(*colours: str) -> None:
    """Blotches of other shades on the level ground."""
    for n in range(12):
        x, y = chance.uniform(-2.2, 2.2), chance.uniform(-1.6, 1.4)
        paint = Paint(colours[n % len(colours)], mottle=0.06)
        slab(paint, (x, y, -0.002), blob(chance.uniform(0.18, 0.5), 0.3, 16), 0.0002 * (n + 1))


def _hills(colours: Sequence[str], growth: Sequence[Model], height: float = 0.5) -> None:
    """Two ranges, with a few trees on each hill."""

    def hill() -> None:
        land.hill(chance.choice(colours), 1.7, height)
        for _ in range(4 if growth else 0):
            x, y = chance.uniform(-1.1, 1.1), chance.uniform(-0.6, 0)
            z = height * math.cos(math.hypot(x, y) / 1.7 * math.pi / 2) ** 2
            put(chance.choice(growth), x, y, z - 0.02, size=chance.uniform(0.13, 0.2))

    row([hill], 4, 4.4, 5.4, (1, 0.7, 0.7))
    row([hill], 5, 7, 8.5, 1.15)


def _peaks(colour: str = "#7884a8", cap: str = trees.SNOW, height: float = 0.95) -> None:
    row([partial(land.mountain, colour, cap)], 5, 9.5, 11, (1.4, 1, height))


def _firs(colour: str = PINE) -> Model:
    return partial(trees.far_tree, colour, True)


def meadow(radius: float = 1) -> None:
    with stage(radius):
        ground(GROUNDS["grass"])
        _dapple("#8cb84c", "#70a444", "#94bc54")
        litter([plants.tuft, plants.flowers, plants.tuft], 36, 0.6)
        litter([plants.bush, land.rock], 4, 0.45)
        autumn = partial(trees.oak, chance.choice((LEAF, "#78a83c", "#d89c34")))
        wings([trees.oak, autumn, trees.birch, trees.fruit_tree], 3, 0.66)
        row([trees.far_tree], 9, 3.2, 4, 0.28)
        _hills((GRASS, "#98bc50", "#60a050", "#c8c058"), [trees.far_tree])
        _peaks("#6c90b0", "#88a8c4", 0.8)


def forest(radius: float = 1) -> None:
    with stage(radius):
        ground(Paint("#5c9440"))
        _dapple("#6ca444", "#4c843c", "#8c8c48")
        litter([plants.tuft, plants.fern, plants.tuft, plants.mushrooms], 20, 0.55)
        litter([plants.bush, trees.stump, land.rock], 5, 0.5)
        wings([trees.pine, trees.oak, trees.pine, trees.birch], 6, 0.92)
        row([trees.pine, partial(trees.pine, "#3c8048")], 10, 3.4, 4.4, 0.5)
        row([_firs(), trees.far_tree], 20, 5, 6.5, 0.48)
        row([_firs("#2c6858")], 30, 7.5, 9, 0.52)
        _peaks()


def mediterranean(radius: float = 1) -> None:
    with stage(radius):
        ground(Paint("#b4b45c", mottle=0.07))
        _dapple("#d0bc78", "#9cac50", "#c4b868")
        poppies, lavender = (partial(plants.flowers, each) for each in ("#e84430", "#9878dc"))
        litter([partial(plants.tuft, "#849c40"), poppies, plants.tuft, lavender], 28, 0.55)
        litter([partial(land.rocks, "#dcd0b8"), partial(plants.bush, "#6c9448")], 5, 0.4)
        wings([trees.cypress, trees.olive, trees.cypress], 5, 0.66)
        row([trees.cypress, partial(trees.far_tree, "#7c9a58")], 9, 3.3, 4.2, 0.28)
        villa = partial(house, "#f8ecd0", "#d06038")
        _hills(("#a8b050", "#d4b860", "#80a050"), [trees.cypress, trees.far_tree, villa])
        _peaks("#8c90b8", "#a4a4c4", 0.8)


def _swell(near: float, colour: str) -> None:
    crest = partial(water.wave, 0, blend(colour, "#58c8e8", 0.3))
    row([crest], 8, near, near + 1.5, 0.42)
    row([crest], 12, near + 1.5, 6.5, 0.36)
    row([partial(water.ripple, 0.5)], 18, near, 5, (1, 2, 2.5))


def _far_isle() -> None:
    land.hill("#e8d49c", 1.15, 0.16)
    put(partial(land.mountain, "#6c9468", "#98a888"), size=(0.65, 0.5, 0.36))


def coast(radius: float = 1) -> None:
    """A beach, with the sea behind it."""
    with stage(radius):
        ground(gloss("#1c88cc", 0.08), lift=-0.03)
        shore = ("#34b4d4", 3.2), ("#7cdcd8", 2.3), ("#ffffff", 1.72), ("#d8bc84", 1.55)
        start = chance.getstate()
        for n, (colour, far) in enumerate((*shore, ("#f0d8a0", 1.35))):
            # The bands wind alike.
            chance.setstate(start)
            ground(Paint(colour, mottle=0.04), far=far, lift=0.005 * n - 0.022)
        _swell(2.6, "#1c88cc")
        litter(
            [partial(plants.tuft, "#98ac50"), _starfish, partial(land.rock, "#c8b8a0")], 9, 0.36, 1
        )
        side = chance.choice((-1, 1))
        put(trees.palm, 1.5 * side, 0.95, 0, 90 + 90 * side, 0.8)
        put(land.rocks, -1.6 * side, 1.7, -0.02, size=0.9)
        put(partial(land.cliff, 2.6, 0.75, "#d0bc9c"), -3.1 * side, 4.4, fall(5.2), size=0.75)
        row([_far_isle], 3, 6.4, 6.8, 1)


def _starfish() -> None:
    for x, y, _ in around(5, 0.16):
        tube("#f07850", [(0, 0, 0.02), (x, y, 0.01)], [0.045, 0.012], 5)


def sea(radius: float = 1, colour: str = "#1c88cc", isles: bool = True) -> None:
    with stage(radius):
        ground(gloss(colour, 0.09))
        _dapple(blend(colour, "#48c8e0", 0.22), blend(colour, "#104c9c", 0.16))
        crest = partial(water.wave, 0, blend(colour, "#58c8e8", 0.3))
        litter([crest, partial(water.ripple, 0.5)], 24, 0.45)
        _swell(1.7, colour)
        if isles:
            row([_far_isle], 3, 6, 6.6, 0.7)


def _pyramid() -> None:
    cone(plain("#e8c080"), (0, 0, 0), 1.1, 1.05, 4, 15)


def desert(radius: float = 1, pyramids: bool = False) -> None:
    with stage(radius):
        ground(Paint("#e8c484", mottle=0.05))
        _dapple("#f0d094", "#e0b878")
        litter([partial(land.rock, "#c89060"), partial(plants.tuft, "#a0a050")], 12, 0.33)
        litter([partial(land.dune, "#f0d090")], 9, 0.14)
        wings([trees.palm, trees.palm, partial(land.rocks, "#c88c5c")], 3, 0.7)
        row([land.dune], 4, 3.4, 4.4, 0.7)
        row([partial(land.dune, "#e8ac60")], 6, 5.6, 7.5, 1)
        mesa = partial(land.cliff, 1.2, 0.62, "#c87c50", "#dc9c64")
        row([_pyramid if pyramids else mesa], 4, 6.5, 7.5, 1)


def mountains(radius: float = 1) -> None:
    with stage(radius):
        ground(Paint("#84a458"))
        _dapple("#a09c88", "#74984c", "#94ac60")
        litter([plants.tuft, land.rock, plants.tuft, partial(plants.flowers, "#88a0f0")], 24, 0.42)
        wings([trees.pine, partial(put, land.rocks, size=1.8), trees.pine], 5, 0.62)
        row([_firs()], 18, 3.4, 5, 0.26)
        row([partial(land.mountain, "#807c8c")], 4, 5.8, 7, (1.1, 0.9, 0.9))
        _peaks(height=1.35)


def north(radius: float = 1) -> None:
    with stage(radius):
        ground(GROUNDS["snow"])
        _dapple("#d0dcf0", "#f0f4fc")
        drift = partial(land.hill, trees.SNOW, 0.6, 0.16)
        litter([drift, partial(land.rock, "#788090"), partial(plants.tuft, "#a89468")], 18, 0.45)
        wings([partial(trees.pine, "#285c4c", True)], 5, 0.72)
        row([_firs("#285c54")], 14, 3.4, 4.4, 0.28)
        _hills(("#dce8f8", "#c4d4ec"), [_firs("#285c54")], 0.4)
        _peaks("#64749c", height=1)


def japan(radius: float = 1) -> None:
    with stage(radius):
        ground(Paint("#80b458", mottle=0.06))
        _dapple("#6ca450", "#98c064")
        petals, azalea = partial(plants.flowers, "#fcc0d4"), partial(plants.bush, LEAF, "#f078a8")
        litter([plants.tuft, petals], 22, 0.5)
        litter([azalea, land.rock], 5, 0.42)
        wings([trees.cherry, trees.cherry, trees.bamboo, partial(trees.oak, "#d85034")], 4, 0.7)
        blossom = partial(trees.far_tree, "#f8a4c0")
        row([blossom, _firs()], 9, 3.3, 4.2, 0.27)
        _hills(("#58a068", "#78b060", "#48907c"), [blossom, _firs()], 0.45)
        peak = partial(land.mountain, "#6478b4")
        put(
            peak, chance.choice((-1, 1)) * chance.uniform(2, 3.2), 11, fall(11), size=(2.2, 1, 1.15)
        )


def house(wall: str, roof: str, window: Colour = "#54485c", steep: float = 0.35) -> None:
    """A house in the distance, about 1 wide."""
    height = chance.uniform(0.6, 1.15)
    plate(wall, (0, 0, -0.5), [(-0.45, 0), (0.45, 0), *_gable(0.45, height + 0.5, steep)], 0.9)
    over = [*_gable(0.54, -0.04, 1.2 * steep + 0.06), *_gable(0.54, -0.14, 1.2 * steep)[::-1]]
    plate(roof, (0, 0, height + 0.03), over, 1.04)
    for x in (-0.2, 0.2):
        for z in (height - 0.3, height - 0.72):
            block(window, (x, 0, z), (0.14, 0.92, 0.21), bevel=0)
    block(window, (0, 0, height - 0.42), (0.92, 0.16, 0.21), bevel=0)


def _gable(half: float, eaves: float, rise: float) -> list[tuple[float, float]]:
    return [(half, eaves), (0, eaves + rise), (-half, eaves)]


def _town(walls: Sequence[str], roofs: Sequence[str], window: Colour, steep: float) -> None:
    def any_house() -> None:
        with at(turn=chance.choice((0, 0, 80))):
            house(chance.choice(walls), chance.choice(roofs), window, steep)

    def tower() -> None:
        height = chance.uniform(1.3, 1.9)
        block(walls[0], (0, 0, -0.5), (0.5, 0.5, height + 0.5))
        block(window, (0, 0, height - 0.4), (0.13, 0.52, 0.26), bevel=0)
        cone(chance.choice(roofs), (0, 0, height), 0.44, 1.6 * steep, 4, 45)

    wings([any_house], 2, 0.62)
    row([any_house], 15, 3.6, 4.4, 0.42)
    row([any_house, any_house, tower], 17, 5.8, 7.5, 0.46)


def _paving(colour: str, radius: float) -> Paint:
    return Paint(colour, block=(0.2 * radius, 0.15 * radius), joint=0.33)


def square(radius: float = 1) -> None:
    with stage(radius):
        ground(_paving("#d4c09c", radius))
        litter([plants.tuft], 8, 0.4)
        walls, roofs = ("#f4e4c4", "#ecc890", "#e8b8a0"), ("#c85834", "#d87840", "#a84c38")
        _town(walls, roofs, "#605468", 0.32)
        row([trees.cypress, trees.fruit_tree], 4, 2.8, 3.2, 0.42)
        row([partial(land.hill, "#70a068", 2.4, 0.9)], 5, 9.5, 11, 1)


def dark_city(radius: float = 1) -> None:
    """For `DUSK` or `NIGHT`."""
    with stage(radius):
        ground(_paving("#a098b0", radius))
        litter([partial(land.rock, "#68607c"), partial(plants.tuft, "#587058")], 8, 0.25)
        walls, roofs = ("#9088a8", "#a890a8", "#787498"), ("#504c7c", "#7c4868", "#406080")
        _town(walls, roofs, Paint("#ffb850", glow=1.5), 0.62)
        _peaks("#383058", "#483c68", 0.8)


def waste(radius: float = 1, glow: str = "#b060f0") -> None:
    """Blighted land, cracked with `glow`. For `DUSK`, `NIGHT` or `STORM`."""

    def crack() -> None:
        path = [(x, chance.uniform(-0.14, 0.14), 0.0) for x in spread(6, 1)]
        tube(Paint(glow, glow=1.3), path, [0.002, 0.022, 0.016, 0.002], 4)

    def spike() -> None:
        for x, height in ((0, 1.3), (0.25, 0.8), (-0.22, 0.55)):
            cone("#443850", (x, 0, -0.1), 0.22, height, 5, (0, 50 * x + 8, 0))

    def mire() -> None:
        ball(Paint("#6c9c48", 0.3, glow=0.3), (0, 0, 0), (0.4, 0.28, 0.012), sides=9)

    with stage(radius):
        ground(GROUNDS["blight"])
        _dapple("#6c5c78", "#908094")
        dry, stone = partial(plants.tuft, "#887868"), partial(land.rock, "#605870")
        litter([crack, dry, stone, crack, dry, mire], 22, 0.5)
        litter([partial(land.crystals, glow)], 3, 0.38)
        wings([partial(trees.dead_tree, "#382c38")], 3, 0.85)
        row([spike, partial(trees.dead_tree, "#382c38")], 9, 3.2, 5.5, 0.45)
        _hills(("#64547c", "#544868"), [spike], 0.4)
        _peaks("#342c48", "#44385c", 1)
