"""The sea and the quay, and the small things that move over them."""

import math
from functools import partial

from tools.studio.cameras import Board
from tools.studio.kits.creatures.fliers import GULL, flier
from tools.studio.kits.motion import Action
from tools.studio.kits.nature import air, water
from tools.studio.kits.people import Person, animated, folk, held, person, poses
from tools.studio.kits.people.looks import OLIVE, RAVEN, TAN
from tools.studio.kits.placing import put
from tools.studio.kits.props import town
from tools.studio.lights import SEA
from tools.studio.paints import BRONZE, RED, WHITE, Paint, blend, bricks, plain, seat
from tools.studio.scene import Point, at, background, chance, focus
from tools.studio.shapes import around, ball, block, surface, tube
from tools.studio.sheets import Sheet, looped, once, still

_SIDE_ON = Board(0.28, 84)
_HOPLITE = Person(
    build="strong", skin=TAN, hair_colour=RAVEN, beard="short", mood="stern", hat="corinthian",
    garment="cuirass", cloth=seat(), trim=seat(), cloak=seat(0.8), metal=BRONZE, hose=None,
    right=held("spear", size=1.1), left=held("shield", seat(), 1.2),
)  # fmt: skip
_PORTER = Person(skin=OLIVE, cloth=WHITE, hose=None, right="amphora")
_LADY = Person(skin=TAN, garment="chiton", cloth=RED, hose=None, right="basket")


def _sea() -> None:
    """Shallow and green by the quay at its top, and deep blue further out."""
    focus((0, 0, 0), (16, 9, 0))

    def place(row: int, u: float, v: float) -> Point:
        x, y = 17 * (u - 0.5), 5 - (row + v) / 3
        y += 0.16 * math.sin(1.3 * x + 2 * y) + 0.08 * math.sin(3.1 * x - y)
        return (
            x,
            y,
            0.022 * math.sin(7 * y + 2 * math.sin(1.7 * x)) + 0.02 * math.sin(4 * x + 3 * y),
        )

    with background():
        for row in range(30):
            colour = blend("#28b4cc", "#1068b8", min(1, row / 22) ** 0.7)
            surface(Paint(colour, rough=0.5, mottle=0.07), partial(place, row), (120, 4))
        for _ in range(110):
            x, y, length = (
                chance.uniform(-8, 8),
                chance.uniform(-4.5, 4.5),
                chance.uniform(0.1, 0.3),
            )
            path = [(x + n * length / 2, y + 0.04 * (n % 2), 0.05) for n in range(-2, 3)]
            tube(plain("#80d4ec"), path, [0.002, 0.016, 0.002], 4)


def _quay() -> None:
    """One length of it, seen from the sea."""
    focus((0, 0.5, 0), (4, 1, 0))
    focus((0, 0, -0.2), (4, 0, 0.4))
    with background():
        block(Paint("#f0dcb0", block=(0.4, 0.33), joint=0.25), (0, 0.6, -0.05), (6, 1.24, 0.05))
        block(bricks("#d0b484", 0.25), (0, 0.5, -0.5), (6, 1, 0.45))


def _jetty() -> None:
    put(partial(town.pier, 1.3, 1.5), turn=90)


def _crest(share: float) -> None:
    swell = 0.05 + math.sin(math.pi * share)
    with at(0.3 * share, size=(0.5 + 0.5 * swell, swell, swell)):
        water.wave(0, "#38a8dc")


def _dust(share: float) -> None:
    for x, y, _ in around(7, 0.15 + 0.4 * share):
        radius = chance.uniform(0.2, 0.3) * math.sin(2.9 * share**0.7)
        where = x, y, 0.1 + chance.uniform(0.1, 0.5) * share
        ball(Paint("#f8ecd0", glow=0.3, mottle=0), where, radius, sides=9)


def _soldier(action: Action, share: float) -> None:
    put(partial(animated(_HOPLITE, "thrust"), action, share), turn=62)


def _cheer(share: float) -> None:
    put(partial(person, _HOPLITE._replace(mood="laughing"), poses.CHEER), z=0.12 * share, turn=30)


def _stroll(who: Person, share: float) -> None:
    put(partial(folk, who, share), turn=65)


def _gull(share: float) -> None:
    put(partial(flier, GULL, "walk", share), turn=70)


SHEETS = [
    still("sea", _sea, Board(0.62, 72), SEA)._replace(quality=76),
    still("quay", _quay, Board(0.6, 64), SEA),
    still("jetty", _jetty, Board(0.5, 44), SEA),
    Sheet("crest", {"roll": looped(_crest, 10, 4)}, Board(0.5, 56), SEA),
    Sheet("dust", {"puff": once(_dust, 8)}, _SIDE_ON, SEA),
    Sheet("fire", {"burn": looped(air.fire, 4)}, _SIDE_ON, SEA),
    Sheet("gull", {"fly": looped(_gull, 6, 7)}, Board(0.28, 48), SEA),
    Sheet("porter", {"walk": looped(partial(_stroll, _PORTER), 4, 5)}, Board(0.28, 40), SEA),
    Sheet("lady", {"walk": looped(partial(_stroll, _LADY), 4, 5)}, Board(0.28, 40), SEA),
    Sheet(
        "hoplite",
        {
            "walk": looped(partial(_soldier, "walk"), 6, 14),
            "attack": looped(partial(_soldier, "attack"), 6, 16),
            "defeat": once(partial(_soldier, "defeat"), 6, 14),
            "cheer": looped(_cheer, 2, 7),
        },
        _SIDE_ON,
        SEA,
        78,
    ),
]
