"""Each game's stage and plinth, and what a winner is greeted with."""

import math
from functools import partial

from tools.studio.cameras import Board, View
from tools.studio.kits.placing import put
from tools.studio.kits.props import home, town
from tools.studio.lights import DAY
from tools.studio.models.app.scenes.games import GAMES, framed
from tools.studio.paints import GOLD, glowing, seat
from tools.studio.scene import Model, at, chance
from tools.studio.shapes import around, ball, plate, tube
from tools.studio.sheets import Sheet, looped, once, still

_STAGE = View((1600, 900), 8, 0, 1, distance=1)
_FRONT = DAY._replace(height=32, bearing=35)
_BRIGHT_SEAT = seat()._replace(glow=1.0)


def _draped(plinth: Model) -> None:
    """Its owner's cloth hangs down the front."""
    plinth()
    for paint, y, half, drop in ((GOLD, -0.39, 0.36, 1.3), (seat(), -0.4, 0.33, 1.255)):
        outline = [(-half, 0), (-half, 0.2 - drop), (0, -drop), (half, 0.2 - drop), (half, 0)]
        plate(paint, (0, y, -0.08), outline, 0.012)
    tube(GOLD, [(-0.4, -0.41, -0.08), (0.4, -0.41, -0.08)], 0.022)


def _firework(share: float) -> None:
    reach, thick = 1 - (1 - share) ** 2.5, 0.034 * min(1, 2.2 * (1.04 - share))
    for count, radius in ((18, 1.0), (12, 0.66), (7, 0.33)):
        for x, z, _ in around(count, radius, chance.uniform(0, 40)):
            out = reach * chance.uniform(0.88, 1.05)
            path = [
                (x * out * part, 0.0, z * out * part - 0.3 * (share * part) ** 2)
                for part in (0.45 + 0.4 * share, 0.9, 1)
            ]
            tube(_BRIGHT_SEAT, path, [0.002, thick], 5)
            ball(glowing("#fff8e0", 2), path[-1], 0.9 * thick, sides=6)


def _petal(share: float) -> None:
    with at(turn=(360 * share, 30 * math.sin(math.tau * share), 180 * share)):
        ball(seat()._replace(glow=0.5), (0, 0, 0), (0.5, 0.08, 0.32))


SHEETS = [
    *(
        still(game, partial(framed, scenes.stage, 16, 9, 2.3), _STAGE, scenes.stage_light)
        for game, scenes in GAMES.items()
    ),
    *(
        still(f"{game}_plinth", partial(_draped, scenes.plinth), Board(0.2, 270), _FRONT)
        for game, scenes in GAMES.items()
    ),
    still("crown", partial(put, home.crown, turn=(0, -10, 0), size=4.5), Board(0.2, 140), _FRONT),
    Sheet("flag", {"wave": looped(partial(town.flag, seat()), 8)}, Board(0.2, 220), _FRONT),
    Sheet("firework", {"burst": once(_firework, 14, 12)}, Board(0.01, 130), _FRONT, 70),
    Sheet("petal", {"fall": looped(_petal, 10)}, Board(0.01, 28), _FRONT),
]
