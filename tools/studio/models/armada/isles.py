"""Each island as it lies in its owner's sea."""

from tools.studio.cameras import Board
from tools.studio.lights import SEA
from tools.studio.models.armada.harbour.archipelagos import ARCHIPELAGOS
from tools.studio.models.armada.harbour.harbours import HARBOURS
from tools.studio.models.armada.harbour.islands import LONE_ISLANDS
from tools.studio.sheets import stills

SHEETS = stills(LONE_ISLANDS | HARBOURS | ARCHIPELAGOS, Board(squash=0.3, pixels=36), SEA)
