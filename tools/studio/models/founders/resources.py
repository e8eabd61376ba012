"""The pictures of the resources: the goods stand large, before the place that makes them."""

from functools import partial

from game.games.founders.table.art.pieces import resource_colour
from tools.studio.cameras import View
from tools.studio.kits.nature import settings
from tools.studio.kits.placing import put
from tools.studio.lights import DAY, GOLDEN
from tools.studio.models.founders.town import trades
from tools.studio.models.founders.town.plans import Plan, gathered
from tools.studio.paints import lighter
from tools.studio.scene import at, focus
from tools.studio.sheets import still

_SETTINGS = {
    "crops": settings.meadow,
    "livestock": settings.meadow,
    "wood": settings.forest,
    "leather": settings.forest,
    "stone": settings.mediterranean,
    "gems": settings.mountains,
    "metal": settings.mountains,
    "weapons": settings.north,
    "brick": settings.desert,
    "food": settings.meadow,
}


def _picture(name: str) -> None:
    own = lighter(resource_colour(name), 0.12)
    plans = trades.stalls(own) | trades.workshops(own) | {"any_workshop": trades.any_workshop(own)}
    plan: Plan = plans[name]
    if plan.lots:
        with at(-0.55, 0.85):
            plan.hall(plan.hall_cells, 1)
        for lot, place in zip(plan.lots, ((0.1, -0.15), (0.45, 1)), strict=False):
            put(lot, *place, turn=14)
        focus((0, 0, 0.45), (1, 0.6, 0.9))
    else:
        gathered(plan)
    _SETTINGS.get(name, settings.square)(1.15 if plan.lots else 0.6)


SHEETS = [
    still(name, partial(_picture, name), View(pitch=20, fill=1), (DAY, GOLDEN)[n % 3 == 2])
    for n, name in enumerate([*trades.stalls(""), *trades.workshops(""), "any_workshop"])
]
