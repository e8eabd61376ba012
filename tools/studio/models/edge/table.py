"""The city at dusk, the tower, and the pieces."""

from functools import partial

from tools.studio.cameras import Board, View
from tools.studio.kits.buildings import gothic, roofs
from tools.studio.kits.buildings.layout import corners
from tools.studio.kits.nature import land, settings
from tools.studio.kits.people import person, poses
from tools.studio.kits.placing import put
from tools.studio.lights import DAY, DUSK
from tools.studio.models.edge.parts.cast import AGENT
from tools.studio.models.edge.parts.horrors import VENOM
from tools.studio.models.edge.parts.light import BLIGHT, EVENING, MOONLIT
from tools.studio.models.edge.parts.staging import houses, lanterns, street_lamp
from tools.studio.models.edge.parts.tower import tower, tray
from tools.studio.paints import Paint, bricks, glowing, seat
from tools.studio.scene import ORIGIN, Model, at, background, chance, focus, lamp
from tools.studio.shapes import ball, block, box, cylinder, spread
from tools.studio.sheets import Sheet, looped, still


def _city() -> None:
    """Its roofs fill the lower half, and the sky is left for the tower."""
    focus((0, 0, 3.4), (16, 0.01, 9))
    with background():
        block(Paint("#585070", block=(0.3, 0.2), joint=0.3), (0, 2, -1.1), (60, 30, 0.1))
        for row in range(6):
            y, z = 2.2 * row - 2.5, 0.42 * row - 1.5
            block(bricks("#686080", 0.3), (0, y + 1, z - 3), (40, 3, 3))
            for n, x in enumerate(spread(17 + 2 * row, 17 + 2.6 * row)):
                with at(x, y + chance.uniform(-0.3, 0.3), z, chance.uniform(-25, 25)):
                    if row < 3:
                        houses([0], 0, chance.uniform(0.7, 0.95))
                    else:
                        roof = chance.choice((gothic.PETROL, "#7c4868", "#504c7c"))
                        settings.house("#a090a8", roof, glowing("#ffb850", 1.5), 0.7)
                if row < 2 and n % 3 == row:
                    lamp("#ffa050", (x + 0.5, y - 0.9, z + 1), 1.3)
        for x, y, size in ((-7, 5, 1.7), (-2, 8, 1.9), (2.5, 6, 1.5), (9.5, 7, 1.6)):
            put(gothic.spire, x, y, size=size)
        put(gothic.keep, -4.5, 7, 0.5, 20, 1.7)
        put(partial(roofs.cupola, 1.1), 5, 9, 1.8)
        cylinder(bricks("#a090a8", 0.3), (5, 9, 0), 1.1, 1.8)
        for x in spread(7, 44):
            put(
                partial(land.mountain, "#484070", "#685888"), x, 20, -1, size=chance.uniform(3, 4.4)
            )
        ball(glowing("#fff0d0", 1), (9, 22, 8), 1, sides=24)


def _lane() -> None:
    """What shows through the empty slots of a card."""
    focus((0, 0, 1.1), (1.7, 0.01, 2.5))
    with background():
        block(Paint("#8880a0", block=(0.2, 0.15), joint=0.35), (0, 0, -0.1), (12, 14, 0.1))
        for side in (-1, 1):
            with at(1.15 * side, 1.6, turn=-72 * side):
                houses(spread(4, 2.7), 0, 0.85)
        put(gothic.spire, 0, 5)
        street_lamp(-0.6, -0.2)
        lanterns((-0.8, 1, 1.3), (0.8, 1, 1.3), 3, 0.7)


def _blight() -> None:
    focus((0, 0, 0.9), (1.8, 0.01, 2))
    box("#685878", ORIGIN, 0.01)
    settings.waste(1, VENOM)


def _cube() -> None:
    box(seat(), ORIGIN, 1, bevel=0.06)


def _black_cube() -> None:
    """Pale edges keep its shape on a dark ground."""
    box("#342e40", ORIGIN, 1)
    for turn in (ORIGIN, (90, 0, 0), (0, 90, 0)):
        with at(turn=turn):
            for x, y in corners(0.95, 0.95):
                box("#c8c0dc", (x, y, 0), (0.07, 0.07, 1.01), bevel=0)


def _tumbling(name: str, cube: Model) -> Sheet:
    clip = looped(lambda share: put(cube, turn=(180 * share, 90 * share, 0)), 12, 24)
    return Sheet(name, {"tumble": clip}, Board(0.36, 44, 16), DAY._replace(bearing=25, height=58))


_TOWER_LIGHT = EVENING._replace(rim="#b0ff70", rim_strength=4)
SHEETS = [
    still("city", _city, View((1600, 900), 6, 0, 1, distance=1.6), DUSK._replace(stars=True)),
    still("lane", _lane, View((200, 280), 6, 0, 1), MOONLIT),
    still("blight", _blight, View((200, 220), 9, fill=1), BLIGHT),
    *(
        still(name, partial(tower, height), Board(0.2, pixels), _TOWER_LIGHT)
        for name, height, pixels in (
            ("low_tower", 3.25, 150),
            ("tower", 4.55, 150),
            ("high_tower", 6.1, 192),
        )
    ),
    still("tray", tray, Board(0.62, 192), EVENING._replace(height=55)),
    _tumbling("cube", _cube),
    _tumbling("black_cube", _black_cube),
    still("agent", partial(person, AGENT, poses.PROUD), Board(0.25, 80, -15), DAY),
]
