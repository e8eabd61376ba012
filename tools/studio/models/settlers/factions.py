"""The portraits of the factions' rulers, and of the solo game's opponent."""

from functools import partial

from tools.studio.kits.nature import settings
from tools.studio.kits.people import (
    PORTRAIT,
    Person,
    portrait,
)
from tools.studio.kits.people.looks import (
    AUBURN,
    GREY,
    RAVEN,
)
from tools.studio.lights import DUSK
from tools.studio.models.settlers.parts.cast import (
    BARBARIAN,
    FUR,
    NOBLEWOMAN,
    SAMURAI,
    SENATOR,
    SOOT,
    WOMAN,
)
from tools.studio.models.settlers.parts.diorama import (
    Setting,
    prop,
)
from tools.studio.paints import (
    GOLD,
    GREEN,
    IRON,
    PURPLE,
    RED,
)
from tools.studio.sheets import still

_RULERS: dict[str, tuple[Person, Setting]] = {
    "romans": (
        SENATOR._replace(
            hair="short",
            hair_colour=GREY,
            hat_colour=GOLD,
            nose="hooked",
            jaw="square",
            age=0.5,
            cloak=RED,
        ),
        settings.mediterranean,
    ),
    "barbarians": (
        BARBARIAN._replace(nose="round", brows="bushy", mantle=FUR, jaw="heavy"),
        settings.north,
    ),
    "egyptians": (
        NOBLEWOMAN._replace(jaw="pointed", brows="thin", extras=("earrings",)),
        settings.desert,
    ),
    "japanese": (
        SAMURAI._replace(cloth=PURPLE, metal=PURPLE, mood="smiling", right=None),
        settings.japan,
    ),
    "any_faction": (WOMAN._replace(hat="crown", cloth=GREEN, hair_colour=AUBURN), settings.meadow),
}
_WARLORD = Person(
    build="strong",
    garment="plate",
    metal=IRON,
    hat="ram",
    hair="wild",
    hair_colour=RAVEN,
    beard="goatee",
    mood="sly",
    extras=("patch", "scar"),
    cloth=SOOT,
    cloak=RED,
)


def _ruler(who: Person, setting: Setting) -> None:
    prop(portrait, 0, 0, turn=10, who=who)
    prop(partial(setting, 0.6), 0, 0, turn=-10)


SHEETS = [
    *(still(name, partial(_ruler, *ruler), PORTRAIT) for name, ruler in _RULERS.items()),
    still("virtual_opponent", partial(_ruler, _WARLORD, settings.waste), PORTRAIT, DUSK),
]
