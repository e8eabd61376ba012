"""The city's locations at dusk. The table writes a name across the top of each."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.nature import settings
from tools.studio.kits.nature.interior import interior
from tools.studio.lights import Light
from tools.studio.models.edge.parts import indoors, outdoors
from tools.studio.models.edge.parts.light import AMBER, EVENING, MOONLIT, TWILIGHT
from tools.studio.scene import Model, at, focus
from tools.studio.sheets import Sheet, still

_YAW = 12
_CITY, _FIELD = partial(settings.dark_city, 1.7), partial(settings.meadow, 1.7)
_WOODS, _HILLS = partial(settings.forest, 1.6), partial(settings.mountains, 1.7)
_RIVER = partial(settings.sea, 1.7, "#3880b8")


def _room(wall: str, stone: bool = True) -> Model:
    return partial(interior, 1.5, wall, stone, "#f09878")


def _place(
    model: Model, setting: Model, light: Light = EVENING, top: float = 1.75, pitch: float = 10
) -> Sheet:
    def scene() -> None:
        model()
        with at(turn=_YAW - View().yaw):
            setting()
        focus((0, -0.3, top / 2), (1.55 * top, 0.01, top + 0.1))

    return still(model.__name__, scene, View((400, 250), pitch, _YAW, 1), light)


SHEETS = [
    _place(outdoors.watchtower, _HILLS, TWILIGHT, 2.15, 7),
    _place(outdoors.citywatch, _CITY, MOONLIT),
    _place(outdoors.university, _CITY, AMBER, 1.85),
    _place(indoors.war_council, _room("#88987c"), pitch=22),
    _place(outdoors.millhollow, _FIELD, AMBER, 1.95),
    _place(outdoors.deephollow, _WOODS, EVENING, 1.9),
    _place(outdoors.capitol, _CITY, EVENING, 2, 7),
    _place(outdoors.academy, _FIELD, TWILIGHT),
    _place(indoors.library, _room("#9078b0")),
    _place(indoors.forge, _room("#906860")),
    _place(outdoors.envoys, _CITY, TWILIGHT, 1.85),
    _place(indoors.oathbroker, _room("#985878")),
    _place(outdoors.ransom, _CITY),
    _place(outdoors.almshouse, _CITY, AMBER),
    _place(outdoors.drill_yard, _FIELD, AMBER),
    _place(outdoors.apprentices, _CITY, TWILIGHT),
    _place(outdoors.mentors, _FIELD),
    _place(outdoors.barracks, _CITY, AMBER),
    _place(outdoors.warding, _WOODS, MOONLIT, 1.9, 18),
    _place(indoors.hospice, _room("#a8c0cc", False), pitch=15),
    _place(outdoors.rangers, _WOODS, TWILIGHT),
    _place(outdoors.bounty, _CITY),
    _place(outdoors.sally_port, _FIELD, MOONLIT),
    _place(outdoors.muster, _FIELD, TWILIGHT, pitch=16),
    _place(outdoors.militia, _CITY, AMBER),
    _place(outdoors.champions, _CITY, pitch=16),
    _place(outdoors.docks, _RIVER, AMBER, 1.95),
    _place(outdoors.mine, _HILLS),
    _place(outdoors.toll, _RIVER, TWILIGHT, 1.85),
    _place(indoors.exchequer, _room("#588078")),
    _place(indoors.heroes, _room("#6858a0"), top=1.9, pitch=5),
    _place(outdoors.forum, _CITY, EVENING, 1.9),
    _place(outdoors.courier, _FIELD, AMBER),
    _place(outdoors.inn, _CITY, MOONLIT),
    _place(indoors.workshop, _room("#78989c", False)),
    _place(outdoors.observatory, _HILLS, MOONLIT, 2, 6),
    _place(indoors.spies, _room("#585078"), MOONLIT),
    _place(outdoors.any_location, _CITY),
]
