"""Every spire, at rest and as it fires."""

from functools import partial

from game.files.sheets import STILL
from tools.studio.models.cloudspire.architecture import brawnen, grovetenders, heirs, mercs, narora
from tools.studio.models.cloudspire.isles.hexes import CAMERA
from tools.studio.sheets import Clip, Sheet, once

SHEETS = [
    Sheet(spire.__name__, {STILL: Clip([partial(spire, 0)]), "attack": once(spire, 5)}, CAMERA)
    for builder in (brawnen, grovetenders, heirs, narora, mercs)
    for spire in builder.SPIRES
]
