"""What rolls. Each heads east, with its shafts towards x = 1; `share` turns its wheels."""

from tools.studio.kits.placing import put
from tools.studio.kits.props.parts import SIDES, beam, disc, wheel
from tools.studio.paints import DARK_WOOD, GOLD, PALE_WOOD, RED, WOOD, Colour, planks
from tools.studio.shapes import around, block, curve, loft, plate, slab, spread, tube


def _axle(x: float, radius: float, share: float, colour: Colour = PALE_WOOD) -> None:
    disc(DARK_WOOD, (x, 0, radius), 0.025, 0.6)
    for side in SIDES:
        put(lambda: wheel(radius, share, colour), x, 0.29 * side, radius)


def _bed(length: float, colour: Colour) -> None:
    block(PALE_WOOD, (0, 0, 0.24), (length, 0.46, 0.04))
    for side in SIDES:
        block(colour, (0, 0.22 * side, 0.28), (length, 0.03, 0.15))
        block(colour, (side * (length / 2 - 0.015), 0, 0.28), (0.03, 0.42, 0.15))
        beam((0, 0.17 * side, 0.23), (length / 2 + 0.5, 0.17 * side, 0.3), 0.022)
        for x in spread(3, length - 0.04):
            block(DARK_WOOD, (x, 0.23 * side, 0.24), (0.045, 0.04, 0.23))


def cart(share: float = 0, colour: Colour = "") -> None:
    """A load stands at z = 0.28."""
    _bed(0.72, colour or planks("#a06c3c", upright=False))
    _axle(0, 0.22, share)


def wagon(share: float = 0, cover: Colour = "#f4e8cc") -> None:
    _bed(1.1, planks("#a06c3c", upright=False))
    for x in (-0.33, 0.33):
        _axle(x, 0.2, share)
    hoop = [(y, 1.35 * z) for y, z, _ in around(9, 0.26, -20, 220)]
    rings = [
        [(x - 0.05, y * (1 - n % 2 * 0.06), 0.54 + z * (1 - n % 2 * 0.07)) for y, z in hoop]
        for n, x in enumerate(spread(7, 0.98))
    ]
    loft(cover, rings)
    plate("#403028", (-0.05, 0, 0.52), [(0.7 * y, 0.8 * z) for y, z in hoop], 0.99, 90)


def chariot(share: float = 0, colour: Colour = RED) -> None:
    """Its driver stands at z = 0.22."""
    _axle(-0.05, 0.23, share, GOLD)
    front = [(x * 1.2, y) for x, y, _ in around(11, 0.22, -120, 240)]
    slab(WOOD, (0, 0, 0.18), [*front, (-0.22, 0.19), (-0.22, -0.19)], 0.04)
    rail = [(x, y, 0.45 + 0.65 * x) for x, y in front]
    loft(
        colour,
        [
            [(x, y, 0.2), (x, y, z), (0.9 * x, 0.9 * y, z), (0.9 * x, 0.9 * y, 0.2)]
            for x, y, z in rail
        ],
        True,
    )
    tube(GOLD, rail, 0.022)
    tube(WOOD, curve((0.1, 0, 0.19), (0.55, 0, 0.15), (0.95, 0, 0.42)), 0.024)
    beam((0.92, -0.25, 0.4), (0.92, 0.25, 0.4), 0.02, GOLD)
