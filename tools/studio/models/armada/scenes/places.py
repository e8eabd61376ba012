"""The ancient world's own settings. See the kit's `settings` for `radius` and the stage."""

from collections.abc import Callable
from functools import partial

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    masonry,
)
from tools.studio.kits.nature import land, plants, settings, trees
from tools.studio.kits.placing import put
from tools.studio.kits.props import lighting
from tools.studio.models.armada.scenes import parts
from tools.studio.paints import (
    MARBLE,
    PLASTER,
    TERRACOTTA,
    WHITE,
    WINDOW,
    YELLOW,
    Paint,
    blend,
    bricks,
    darker,
    tiles,
)
from tools.studio.scene import at, chance, lamp
from tools.studio.shapes import (
    block,
    box,
    cylinder,
    plate,
    spread,
)


def _skyline(lit: bool, near: float) -> None:
    glass = WINDOW if lit else "#3c5c94"

    def dwelling() -> None:
        settings.house(chance.choice((WHITE, PLASTER, "#f0cc98")), TERRACOTTA, glass, 0.18)

    def shrine() -> None:
        block(MARBLE, (0, 0, -0.6), (1.5, 1, 0.9))
        for x in spread(5, 1.2):
            cylinder(MARBLE, (x, -0.4, 0.3), 0.08, 0.8, 6)
        block("#786c78", (0, 0.1, 0.3), (1.1, 0.6, 0.8))
        plate(
            MARBLE, (0, 0, 1.1), [(-0.78, 0), (0.78, 0), (0.78, 0.1), (0, 0.42), (-0.78, 0.1)], 1.05
        )

    settings.row([dwelling, dwelling, trees.cypress], 15, near, near + 0.8, 0.42)
    settings.row([dwelling, shrine, trees.cypress], 13, near + 2, near + 3, 0.55)
    settings.row([partial(land.hill, "#88a468", 2.4, 0.9)], 5, 9.5, 11, 1)


def _paving(radius: float, colour: str = "#e0cca4") -> Paint:
    return Paint(colour, block=(0.24 * radius, 0.18 * radius), joint=0.25)


def city(radius: float, lit: bool = False) -> None:
    with settings.stage(radius):
        settings.ground(_paving(radius, "#606890") if lit else _paving(radius))
        settings.wings([trees.cypress, trees.olive], 2, 0.62)
        _skyline(lit, 3)


def night_city(radius: float) -> None:
    city(radius, True)


def waterfront(radius: float) -> None:
    """Paving, with the sea behind it."""
    with settings.stage(radius):
        block(_paving(radius), (0, -2.4, -0.1), (14, 7, 0.1))
        block(MARBLE, (0, 1.1, 0), (14, 0.1, 0.04))
        for x in spread(6, 4.5):
            put(parts.bollard, x, 1, size=0.6)
        put(ships.fishing_boat, chance.choice((-2.2, 2.2)), 3.6, -0.16, size=0.4)
    with at(z=-0.05 * radius):
        settings.sea(radius)


def barrens(radius: float) -> None:
    """Dry, stony hills."""
    with settings.stage(radius):
        settings.ground(Paint("#dcbc84", mottle=0.08))
        settings.litter([partial(land.rocks, "#c8b090"), partial(plants.tuft, "#8c9c44")], 14, 0.35)
        settings.wings([trees.olive, trees.cypress], 3, 0.55)
        settings.row([partial(land.cliff, 1.6, 0.6, "#d0a878", "#a0ac58")], 4, 4.6, 5.6, 0.8)
        settings.row([partial(land.mountain, "#9890b0", "#b0a8c0")], 5, 9.5, 11, (1.4, 1, 0.9))


def _hall(colour: str, open_air: bool, radius: float) -> None:
    with settings.stage(radius):
        for n in range(-8, 8):
            for y in range(-7, 3):
                tone = "#f0e4c8" if (n + y) % 2 else blend("#d8c4a0", colour, 0.3)
                block(tone, (0.5 * n + 0.25, 0.5 * y + 0.25, -0.05), (0.5, 0.5, 0.05), bevel=0)
        if open_air:
            block(colour, (0, 1.45, 0), (8, 0.1, 0.28))
            block(MARBLE, (0, 1.45, 0.28), (8, 0.16, 0.05))
            put(partial(parts.drape, colour, 0.8, 2.4), -1.5, 1.2)
            put(partial(parts.drape, colour, 0.8, 2.4), 1.5, 1.2, size=(-1, 1, 1))
        else:
            block(Paint(colour, mottle=0.14), (0, 1.55, 0), (8, 0.1, 3.4))
            block(darker(colour, 0.45), (0, 1.5, 0), (8, 0.05, 0.36))
            for z in (0.36, 1.32, 1.5):
                block(YELLOW, (0, 1.49, z), (8, 0.06, 0.025))
            for x in spread(30, 5):
                box(PLASTER, (x, 1.5, 1.42), (0.08, 0.03, 0.08), (0, 45, 0), 0)
        for x in (-2.2, -1.25, 1.25, 2.2):
            put(partial(masonry.column, 2.6, "ionic", MARBLE, 0.11), x, 1.33)
        lamp("#ffe8cc", (0.4, -2.4, 2), 2.6 * radius)
    if open_air:
        put(partial(settings.sea, radius), z=-0.3 * radius)


def hall(colour: str) -> Callable[[float], None]:
    """A frescoed room."""
    return partial(_hall, colour, False)


def loggia(colour: str) -> Callable[[float], None]:
    """A curtained terrace above the sea."""
    return partial(_hall, colour, True)


def vault(radius: float) -> None:
    """A torchlit cellar."""
    with settings.stage(radius):
        block(tiles("#807488", 0.4 * radius), (0, 0, -0.1), (9, 9, 0.1))
        block(bricks("#70688c", 0.36 * radius), (0, 1.4, 0), (9, 0.1, 3.4))
        put(partial(masonry.arcade, 5.4, 3, 1.9, 0.2, "#9488a4", share=0.82), y=1.25)
        for x in (-0.95, 0.95):
            put(lighting.torch, x, 1.05, 0.6, size=0.7)
            lamp("#ffa050", (x, 0.8, 1.25), 1.2 * radius)
        lamp("#ffd8a8", (-0.5, -2, 1.5), 2.8 * radius)


def egypt(radius: float) -> None:
    settings.desert(radius, True)
