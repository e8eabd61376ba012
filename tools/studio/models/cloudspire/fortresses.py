"""Keeps and structures, with a frame for each level; and gates: whole, battered and fallen."""

from collections.abc import Iterator
from functools import partial

from game.files.sheets import STILL
from tools.studio.kits.nature import land
from tools.studio.kits.placing import put, strew
from tools.studio.models.cloudspire.architecture import brawnen, grovetenders, heirs, mercs, narora
from tools.studio.models.cloudspire.architecture.parts import Style, banner
from tools.studio.models.cloudspire.isles.hexes import CAMERA
from tools.studio.paints import IRON, darker, planks, seat
from tools.studio.scene import Model, at
from tools.studio.shapes import block, box, scatter
from tools.studio.sheets import Clip, Sheet

_STYLES = {
    "brawnen": brawnen.STYLE,
    "grovetenders": grovetenders.STYLE,
    "heirs": heirs.STYLE,
    "narora": narora.STYLE,
    "any": mercs.STYLE,
}


def _gate(style: Style, harm: int) -> None:
    """It keeps to the back of its hex, where the next unit to deploy stands before it."""
    with at(y=0.26):
        for side in (-1, 1):
            broken = harm == 2 or (harm, side) == (1, 1)
            height = (1, 0.78, 0.5)[harm] if broken else 1
            put(style.post, 0.55 * side, 0, 0, (0, 9 * side * broken, 0), (1, 1, height))
            if not broken:
                banner(0.55 * side, -0.23, 0.62, 0.22, 0.44)
            if harm < 2:
                with at(0.19 * side, turn=(14 * broken, 12 * broken, 0)):
                    block(planks(seat().colour)._replace(tinted=True), (0, 0, 0), (0.37, 0.06, 0.7))
                    for z in (0.16, 0.5):
                        box(IRON, (0, -0.03, z), (0.36, 0.03, 0.05))
        if harm < 2:
            put(style.lintel, turn=(0, 8 * harm, 0))
    strew(partial(land.rock, darker(style.stone, 0.15)), scatter(5 * harm, 0.66, 0.25), 0.55)


def _sheets(name: str, style: Style) -> Iterator[Sheet]:
    frames: dict[str, list[Model]] = {
        "keep": [partial(style.keep, level) for level in range(4)],
        "gate": [partial(_gate, style, harm) for harm in range(3)],
    }
    for structure, model in style.structures.items():
        frames[structure] = [style.lodging, *(partial(model, n) for n in (1, 2, 3))]
    for part, models in frames.items():
        yield Sheet(f"{name}_{part}", {STILL: Clip(models, loops=False)}, CAMERA)


SHEETS = [sheet for name, style in _STYLES.items() for sheet in _sheets(name, style)]
