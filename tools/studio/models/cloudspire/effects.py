"""Missiles, with a frame for each heading anticlockwise from east; and fire and smoke."""

from functools import partial

from game.files.sheets import STILL
from tools.studio.kits.nature import air
from tools.studio.kits.placing import put
from tools.studio.models.cloudspire.isles.hexes import CAMERA
from tools.studio.paints import PALE_WOOD, STEEL, WHITE, glowing
from tools.studio.scene import ORIGIN
from tools.studio.shapes import ball, cone, slab, tube
from tools.studio.sheets import Clip, Sheet, looped

_HEADINGS = 16


def _tail(colour: str) -> None:
    tube(glowing(colour), [ORIGIN, (-0.2, 0, 0), (-0.55, 0, 0)], [0.12, 0.09, 0.005])


def _arrow() -> None:
    tube(PALE_WOOD, [(-0.36, 0, 0), (0.2, 0, 0)], 0.03)
    cone(STEEL, (0.16, 0, 0), 0.09, 0.24, 4, (0, 90, 0))
    slab(WHITE, ORIGIN, [(-0.16, 0), (-0.42, 0.12), (-0.34, 0), (-0.42, -0.12)], 0.02)


def _boulder() -> None:
    _tail("#ff8a28")
    ball("#6c6468", (0.04, 0, 0), 0.17, sides=7, jitter=0.02)


def _thorn() -> None:
    _tail("#a8f048")
    cone("#6c4424", (-0.1, 0, 0.03), 0.14, 0.48, 5, (0, 90, 0))


def _spark() -> None:
    _tail("#b060ff")
    ball(glowing("#f4dcff", 1.5), ORIGIN, 0.15)


def _blaze(share: float) -> None:
    air.fire(share)
    put(partial(air.smoke, share, "#6c6470", 0.85), y=0.1, z=0.3)


_MISSILES = {"brawnen": _boulder, "grovetenders": _thorn, "narora": _spark, "any": _arrow}
SHEETS = [
    *(
        Sheet(
            f"{owner}_missile",
            {
                STILL: Clip(
                    [partial(put, model, turn=360 * n / _HEADINGS) for n in range(_HEADINGS)]
                )
            },
            CAMERA,
        )
        for owner, model in _MISSILES.items()
    ),
    Sheet("blaze", {STILL: looped(_blaze, 6, 6)}, CAMERA),
]
