"""Each guild's crest, on a shield of its colour."""

from functools import partial

from tools.studio.cameras import Board
from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home
from tools.studio.lights import DAY
from tools.studio.paints import BLACK, GOLD, RED, WHITE, gloss, seat
from tools.studio.scene import ORIGIN, Model, at
from tools.studio.shapes import around, ball, box, plate, spread, tube
from tools.studio.sheets import stills

_HALF = [(0.2, -0.42), (0.38, -0.22), (0.46, 0.05), (0.46, 0.44), (0.22, 0.42)]
_SHIELD = [(0, -0.54), *_HALF, (0, 0.52), *((-x, z) for x, z in reversed(_HALF))]
_LEAF = [
    (0, 0),
    (0.1, 0.14),
    (0.125, 0.28),
    (0.07, 0.44),
    (0, 0.56),
    (-0.07, 0.44),
    (-0.125, 0.28),
    (-0.1, 0.14),
]


def _crest(charge: Model) -> None:
    plate(GOLD, ORIGIN, _SHIELD, 0.06)
    with at(y=-0.03, size=0.88):
        plate(seat(), ORIGIN, _SHIELD, 0.04)
    put(charge, y=-0.09)


def _leaves() -> None:
    for lean, size in ((-42, 0.85), (42, 0.85), (0, 1.15)):
        with at(0, -0.03 * size, -0.26, (0, lean, 0), size):
            plate(GOLD, ORIGIN, _LEAF, 0.03)
            tube("#a87820", [(0, -0.02, -0.1), (0, -0.02, 0.45)], 0.014)


def _mask() -> None:
    for x, z, _ in around(5, 0.3, 35, 110):
        ball(gloss(BLACK), (x, 0, z + 0.02), (0.06, 0.02, 0.13), (0, 150 * x, 0))
    put(partial(home.mask, WHITE), z=-0.36, size=(2.1, 1, 1.85))


def _chalice() -> None:
    put(goods.goblet, z=-0.34, size=(3.5, 1.5, 2.9))
    ball(gloss(RED), (0, -0.1, 0.12), 0.06)
    for x, z, _ in around(3, 0.17, 40, 100):
        ball(gloss(RED), (x, 0, z + 0.19), (0.03, 0.03, 0.05))


def _handshake() -> None:
    for side in both_sides():
        skin = "#f2c29c" if side > 0 else "#ad7248"
        box(GOLD, (0.28, 0, 0.1), (0.16, 0.08, 0.25), (0, -25, 0))
        ball(skin, (0.08, -0.02 * side, 0), (0.19, 0.05, 0.12), (0, -25, 0))
    for x in spread(4, 0.2):
        tube("#ad7248", [(x + 0.07, -0.08, -0.03 + x / 3), (x + 0.02, -0.06, -0.16 + x / 3)], 0.03)
    tube("#f2c29c", [(0.1, -0.07, 0.1), (-0.1, -0.08, 0.09)], 0.036)


_CHARGES: dict[str, Model] = {
    "leaves": _leaves,
    "carnival": _mask,
    "anointed": _chalice,
    "cartel": _handshake,
    "any_guild": partial(box, GOLD, ORIGIN, (0.36, 0.06, 0.36), (0, 45, 0)),
}
SHEETS = stills(
    {name: partial(_crest, charge) for name, charge in _CHARGES.items()},
    Board(0.1, 150),
    DAY._replace(bearing=30, height=35),
)
