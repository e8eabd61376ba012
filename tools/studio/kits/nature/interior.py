"""A room as a picture's setting. See `settings` for `radius`."""

from tools.studio.kits.nature.air import fire
from tools.studio.kits.placing import put
from tools.studio.paints import DARK_WOOD, IRON, WOOD, Paint, darker, gloss, glowing, planks
from tools.studio.scene import at, background, chance, lamp
from tools.studio.shapes import arch, block, box, lathe, plate, spread, tube

_WARES = "#b8583c", "#3c6c9c", "#d0a040", "#4c845c", "#84486c"


def interior(
    radius: float = 1, wall: str = "#e0c498", stone: bool = False, outside: str = "#a8d8f8"
) -> None:
    """Timbered, or of stone. Its walls stand 1.3 radii to the north and 1.5 to the west."""
    masonry = Paint(wall, block=(0.32 * radius, 0.16 * radius), joint=0.35 * stone)
    flags = Paint(darker(wall, 0.2), block=(0.4 * radius, 0.4 * radius), joint=0.4)
    trim = darker(wall, 0.3) if stone else DARK_WOOD
    with background(), at(size=radius):
        floor = flags if stone else planks("#a87444", 0.17 * radius, False)
        box(floor, (0, 0, -0.05), (14, 14, 0.1), bevel=0)
        block(masonry, (1.5, 1.35, 0), (6.2, 0.1, 3.2))
        block(masonry, (-1.55, 0.35, 0), (0.1, 2.1, 3.2))
        for x, y, turn, places in ((0.3, 1.3, 0, 5), (-1.5, 0.3, 90, 3)):
            with at(x, y, turn=turn):
                length = 0.95 * (places - 1)
                block(
                    trim if stone else planks(WOOD, 0.12 * radius), (0, 0, 0), (length, 0.05, 0.3)
                )
                for z in (0.3, 1.55):
                    block(trim, (0, 0, z), (length, 0.09, 0.06))
                for post in spread(places, length):
                    block(trim, (post, 0, 0), (0.11, 0.13, 3.2))
        bays = [
            (-1.1, 1.3, 0),
            (-0.18, 1.3, 0),
            (0.78, 1.3, 0),
            (-1.5, 0.78, 90),
            (-1.5, -0.18, 90),
        ]
        fittings = [lambda: _window(trim, outside, stone), _shelf, _hanging]
        chance.shuffle(fittings)
        for n, (x, y, turn) in zip((0, 1, 2, 1, 2), bays, strict=True):
            put(fittings[n], x, y, 0.6, turn)
        lamp("#ffe8cc", (0.2, -2.2, 2.2), 3.6 * radius)
        for x in (-0.65, 0.3):
            put(_sconce, x, 1.22, 0.95)
            lamp("#ffb060", (x, 0.95, 1.2), 0.7 * radius)


def _window(trim: str, outside: str, pointed: bool) -> None:
    plate(trim, (0, 0, -0.04), arch(0.56, 0.84, pointed), 0.07)
    plate(glowing(outside, 0.9), (0, 0, 0.02), arch(0.44, 0.71, pointed), 0.08)
    block(trim, (0, 0, 0), (0.025, 0.1, 0.74))
    for z in (0.22, 0.45):
        block(trim, (0, 0, z), (0.46, 0.1, 0.02))
    block(trim, (0, -0.03, -0.06), (0.64, 0.14, 0.05))


def _shelf() -> None:
    for z in (0.05, 0.42):
        block(WOOD, (0, -0.07, z), (0.62, 0.16, 0.035))
        for x in spread(4, 0.44):
            jar = [(0.035, 0), (0.06, 0.07), (0.025, 0.14), (0.035, 0.17)]
            size = 1, 1, chance.uniform(0.7, 1.4)
            lathe(gloss(chance.choice(_WARES)), (x, -0.08, z + 0.035), jar, 10, size=size)


def _hanging() -> None:
    cloth = [(-0.22, 0.8), (-0.22, 0.05), (0, -0.1), (0.22, 0.05), (0.22, 0.8)]
    plate(chance.choice(_WARES), (0, -0.02, 0), cloth, 0.02)
    box("#f0cc68", (0, -0.03, 0.38), (0.18, 0.02, 0.18), (0, 45, 0))
    for z in (0.1, 0.66):
        block("#f0cc68", (0, -0.03, z), (0.44, 0.015, 0.03))
    tube(DARK_WOOD, [(-0.28, -0.03, 0.8), (0.28, -0.03, 0.8)], 0.02)


def _sconce() -> None:
    lathe(IRON, (0, -0.04, -0.12), [(0.01, 0), (0.02, 0.08), (0.055, 0.13)], 8)
    put(fire, y=-0.04, size=0.38)
