"""The pictures of relics, equipment and events."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.props import goods, trades
from tools.studio.models.cloudspire.pictures.lands import LANDS
from tools.studio.scene import Model
from tools.studio.sheets import still


def _shown(model: Model) -> None:
    model()
    LANDS["heirs"].setting(0.5)


SHEETS = [
    still(n, partial(_shown, m), View((288, 288)))
    for n, m in {
        "any_relic": goods.chest,
        "any_equipment": trades.anvil,
        "any_event": goods.scrolls,
    }.items()
]
