"""Each faction's far country, in which its village stands when it is a rival's."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    barbarian,
    classical,
    egyptian,
    japanese,
    roman,
    timber,
)
from tools.studio.kits.nature import land
from tools.studio.kits.nature.settings import fall, ground, stage
from tools.studio.models.settlers.parts.diorama import (
    build,
    prop,
)
from tools.studio.models.settlers.parts.styles import STYLES
from tools.studio.paints import (
    Paint,
    gloss,
)
from tools.studio.scene import Model, chance, focus
from tools.studio.shapes import (
    slab,
    spread,
)
from tools.studio.sheets import stills

_VIEW = View((1400, 380), pitch=17, fill=1, distance=2.6)


def _far(model: Model, across: float, y: float, size: float) -> None:
    prop(model, across * (y + 6), y, size, z=fall(y) - 0.01)


def _range(models: list[Model], count: int, y: float, size: float) -> None:
    for across in spread(count, 1.5):
        shift, depth = chance.uniform(-0.6, 0.6) / count, y + chance.uniform(0, 0.7)
        _far(chance.choice(models), across + shift, depth, size * chance.uniform(0.75, 1.2))


def _landmarks(name: str) -> None:
    match name:
        case "romans":
            for across in (-0.2, -0.116, -0.032):
                _far(roman.aqueduct, across, 4, 0.35)
            _far(classical.temple, 0.16, 3.9, 0.3)
            _far(roman.villa, -0.45, 3.9, 0.3)
            _far(roman.amphitheatre, 0.42, 4.2, 0.35)
            _range([partial(land.mountain, "#8c90b8", "#a4a4c4")], 8, 9, 0.95)
        case "barbarians":
            _far(barbarian.stone_circle, -0.12, 3.6, 0.45)
            _far(barbarian.longhouse, 0.3, 3.8, 0.3)
            _range([partial(land.mountain, "#64749c")], 12, 7.5, 0.95)
        case "egyptians":
            ground(gloss("#2898c8"), 2.4, 3.3, 0.004)
            for across, size in ((-0.14, 0.62), (0.02, 0.45), (0.38, 0.55), (-0.5, 0.4)):
                _far(partial(build, egyptian.pyramid, 0, 0), across, 5, size)
            _far(ships.reed_boat, 0.15, 2.8, 0.22)
        case "japanese":
            _far(japanese.pagoda, -0.16, 4, 0.3)
            _far(japanese.torii, 0.33, 3.5, 0.35)
            _far(partial(prop, land.mountain, 0, 0, (1.7, 1, 1), colour="#6478b4"), 0.1, 9, 1.2)
        case _:
            _far(timber.windmill, -0.15, 4, 0.3)
            _far(timber.cottage, 0.25, 4, 0.3)
            _range([land.mountain], 8, 9, 0.95)


def _horizon(name: str) -> None:
    style = STYLES[name]
    focus((0, 0, 0.62), (0.01, 0.01, 2.5))
    with stage(1):
        ground(Paint(style.ground[0], mottle=0.07))
        for n in range(40):
            where = chance.uniform(-5, 5), chance.uniform(-2, 1.3), -0.002
            slab(chance.choice(style.ground), where, land.blob(0.45, 0.3, 16), 0.0001 * (n + 1))
        _range(list(style.litter), 50, 1, 0.3)
        _range(list(style.trees), 26, 3.3, 0.24)
        _range([partial(land.hill, each, 1.7, 0.6) for each in style.ground], 9, 5.8, 1)
        _landmarks(name)


SHEETS = stills({name: partial(_horizon, name) for name in STYLES}, _VIEW)
