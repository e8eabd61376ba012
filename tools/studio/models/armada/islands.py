"""Each island's picture, for its card."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.nature import settings
from tools.studio.lights import DUSK, GOLDEN, SEA, STORM
from tools.studio.models.armada.harbour.archipelagos import ARCHIPELAGOS
from tools.studio.models.armada.harbour.harbours import HARBOURS
from tools.studio.models.armada.harbour.islands import LONE_ISLANDS
from tools.studio.scene import Model, at, background, focus
from tools.studio.sheets import still

_CAMERA = View((340, 212), pitch=14, yaw=0, fill=1)
_MIST = STORM._replace(sky=("#98a8b8", "#c8d4dc", "#e8eef0"), clouds="#f0f4f8")
_WEATHERS = {
    "foggy_island": (_MIST, "#6c9cb0"),
    "stormy_archipelago": (STORM, "#28587c"),
    "abandoned_harbor": (GOLDEN, "#3c84a4"),
    "pirate_harbor": (DUSK, "#2870b0"),
    "wondrous_harbor": (DUSK, "#2880c8"),
    **dict.fromkeys(
        ("amber_island", "ancient_harbor", "lost_island", "topaz_island", "luxurious_archipelago"),
        (GOLDEN, "#2094c8"),
    ),
}


def _picture(island: Model, sea: str, quay: bool) -> None:
    focus((0, -0.3 - 0.15 * quay, 0.7), (2.7, 0.9 + 0.6 * quay, 1.8))
    with background():
        island()
    with at(turn=-View().yaw):
        settings.sea(1.3, sea, isles=False)


SHEETS = [
    still(name, partial(_picture, island, sea, name in HARBOURS), _CAMERA, light)._replace(
        quality=80
    )
    for name, island in (LONE_ISLANDS | HARBOURS | ARCHIPELAGOS).items()
    for light, sea in [_WEATHERS.get(name, (SEA, "#1c88cc"))]
]
