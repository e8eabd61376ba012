"""Renders the app's icon: a castle of five towers, one for each game, on a floating isle."""

from functools import partial

import click
from PIL import Image, ImageDraw

from game.files.folders import asset
from tools.studio.cameras import View
from tools.studio.kits.buildings import fittings, forts
from tools.studio.kits.placing import put
from tools.studio.lights import GOLDEN
from tools.studio.models.app.scenes.parts import isle
from tools.studio.packing import packed
from tools.studio.paints import BLUE, GRASS, GREEN, MARBLE, PURPLE, RED, YELLOW
from tools.studio.sheets import still, takes_of

_SIDE = 512
_LIGHT = GOLDEN._replace(
    sun="#fff0d8", ambient="#b8b0d0", sky=("#181c58", "#343490", "#a85ca0"), clouds=""
)
#: Each one's x, y, height and roof.
_TOWERS = (
    (0, 0.2, 1.25, YELLOW),
    (-0.55, 0.3, 0.9, BLUE),
    (0.55, 0.3, 0.9, PURPLE),
    (-0.85, -0.25, 0.5, RED),
    (0.85, -0.25, 0.5, GREEN),
)


def _castle() -> None:
    put(partial(isle, GRASS, depth=1.6), size=0.56)
    for x, y, height, roof in _TOWERS:
        put(partial(forts.round_tower, 0.3, height, MARBLE, roof), x, y)
    put(partial(forts.wall, 1.3, 0.5, colour=MARBLE), y=-0.4)
    put(partial(fittings.door, 0.34, 0.44), y=-0.55)


@click.command()
def main() -> None:
    """Writes icon.png, icon.ico and icon.icns in assets/app/."""
    sheet = still("icon", _castle, View((_SIDE, _SIDE), 12, 0, 0.92, distance=3), _LIGHT)
    icon, corners = packed(sheet, takes_of(sheet))[0], Image.new("L", (4 * _SIDE, 4 * _SIDE))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 0.8 * _SIDE, 255)
    icon.putalpha(corners.reduce(4))
    icon.reduce(2).save(asset("app", "icon.png"), optimize=True)
    icon.save(asset("app", "icon.ico"), sizes=[(side, side) for side in (16, 32, 48, 256)])
    icon.save(asset("app", "icon.icns"))


if __name__ == "__main__":
    main()
