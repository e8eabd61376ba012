"""The box lids. Their top fifth is sky, for the title."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.models.app.scenes.games import GAMES, framed
from tools.studio.sheets import still

_CAMERA = View((600, 800), 8, 0, 1, distance=1.3)
SHEETS = [
    still(game, partial(framed, scenes.lid, 6, 8, 1.9), _CAMERA, scenes.lid_light)
    for game, scenes in GAMES.items()
]
