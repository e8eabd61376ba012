"""The title's five floating worlds and their sky. The first frame decodes all: keep them small."""

import math
from functools import partial

from tools.studio.cameras import Board, View
from tools.studio.kits.creatures.fliers import GULL, flier
from tools.studio.kits.placing import put
from tools.studio.lights import DUSK, GOLDEN
from tools.studio.models.app.scenes.games import GAMES, framed
from tools.studio.paints import Paint, blend
from tools.studio.scene import chance
from tools.studio.shapes import ball, block, spread
from tools.studio.sheets import Sheet, looped, still

_SUN = GOLDEN._replace(sun="#ffe8c4", height=34, bearing=42, ambient="#b0a8cc", rim_strength=3)
_EVENING = DUSK._replace(
    sky=("#101440", "#24286c", "#5c4090", "#d87898", "#ffc888"), clouds="", stars=True
)


def _clouds() -> None:
    """They glow, since shaded they would look like stones."""
    for n in range(9):
        colour = (
            blend("#30286c", "#a05c98", n / 5)
            if n < 6
            else blend("#a05c98", "#ffc098", n / 3 - 5 / 3)
        )
        paint, y = Paint(colour, glow=0.85, mottle=0), 2.6 * n - 4
        block(paint, (0, y, -3.4), (70, 2.7, 1))
        for x in spread(30 + 4 * n, 17 + 3.4 * n):
            size = chance.uniform(0.3, 0.62) + 0.22 * math.sin(0.8 * x + 2 * n)
            z = -2.3 + 0.3 * math.sin(0.8 * x + 2 * n) + 0.004 * x * x
            ball(paint, (x, y + chance.uniform(-0.4, 0.4), z), (1.5 * size + 0.2, size, size + 0.1))
            ball(paint, (x, y, z - 0.7), (1, 0.6, 0.8))


def _gull(share: float) -> None:
    put(partial(flier, GULL, "walk", share), turn=62)


SHEETS = [
    *(still(game, scenes.world, Board(0.3, 80), _SUN) for game, scenes in GAMES.items()),
    still(
        "sky", partial(framed, _clouds, 16, 9, 2), View((960, 540), 8, 0, 1, distance=1), _EVENING
    )._replace(quality=94),
    Sheet("gull", {"fly": looped(_gull, 6, 8)}, Board(0.3, 56), _SUN),
]
