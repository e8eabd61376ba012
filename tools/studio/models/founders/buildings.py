"""The pictures of the prestige buildings."""

from collections.abc import Callable
from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.nature import settings
from tools.studio.lights import DAY, DUSK, GOLDEN, NIGHT, SEA, Light
from tools.studio.models.founders.town import civic, commerce
from tools.studio.models.founders.town.plans import Plan, gathered
from tools.studio.sheets import still

_Setting = Callable[[float], object]
_PLACES: dict[str, tuple[_Setting, Light]] = {
    "salt_barrel": (settings.coast, SEA),
    "golden_lion": (settings.square, GOLDEN),
    "gilded_cabinet": (settings.square, DUSK),
    "caravan_yard": (settings.desert, GOLDEN),
    "watch_barracks": (settings.mountains, DAY),
    "grove_stage": (settings.forest, GOLDEN),
    "lantern_playhouse": (settings.dark_city, DUSK),
    "long_quay": (settings.sea, SEA),
    "shipwrights_slip": (settings.coast, GOLDEN),
    "drovers_market": (settings.meadow, DAY),
    "gate_bazaar": (settings.desert, DAY),
    "great_oak": (settings.meadow, GOLDEN),
    "moon_shrine": (settings.forest, NIGHT),
    "university": (settings.meadow, DAY),
    "observatory": (settings.mountains, NIGHT),
    "west_gatehouse": (settings.meadow, GOLDEN),
    "north_gatehouse": (settings.north, DAY),
    "ghost_fortress": (settings.waste, NIGHT),
}


def _picture(plan: Plan, setting: _Setting) -> None:
    gathered(plan)
    setting(1.6 if plan.hall_cells > 4 else 1.25)


SHEETS = [
    still(name, partial(_picture, plan, setting), View(fill=0.97), light)
    for name, plan in (commerce.PLANS | civic.PLANS | {"any_building": civic.ANY_BUILDING}).items()
    for setting, light in [_PLACES.get(name, (settings.square, DAY))]
]
