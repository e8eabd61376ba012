"""A house in each colour, for a player's own cards."""

from functools import partial

from tools.studio.kits.buildings import (
    timber,
)
from tools.studio.kits.nature import settings
from tools.studio.kits.people import (
    crowd,
    poses,
)
from tools.studio.kits.props import (
    goods,
    home,
    war,
)
from tools.studio.lights import DAY
from tools.studio.models.settlers.parts.cast import (
    MAN,
    PINK,
    SOOT,
)
from tools.studio.models.settlers.parts.diorama import (
    Diorama,
    actor,
    build,
    prop,
)
from tools.studio.paints import (
    BLUE,
    PURPLE,
    RED,
    STRAW,
    YELLOW,
)
from tools.studio.scene import Model


def _any(roof: str, ware: Model) -> None:
    build(timber.house, -0.2, 0.3, (1, 0.85, 0.75), roof=roof)
    prop(ware, 0.75, -0.3, 1.5, -20)
    actor(MAN, poses.WAVE, -0.75, -0.45, 15, 0.8, cloth=roof)


_BY_COLOUR: dict[str, tuple[str, Model]] = {
    "brown": ("#9a5f2c", goods.logs),
    "grey": ("#8d96a1", goods.stone_blocks),
    "red": (RED, goods.basket),
    "pink": (PINK, partial(crowd, 3, 0.25)),
    "gold": (YELLOW, goods.coins),
    "blue": (BLUE, goods.scrolls),
    "black": (SOOT, war.shields),
    "purple": (PURPLE, partial(prop, home.crown, 0, 0, 2)),
    "location": (STRAW, goods.barrel),
}
DEFAULTS = [
    Diorama(f"any_{colour}", partial(_any, *look), "grass", settings.meadow, DAY, 15)
    for colour, look in _BY_COLOUR.items()
]
