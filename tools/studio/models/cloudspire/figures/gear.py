"""What more than one people wears or carries. Weapons are in the hand's frame."""

from functools import partial

from tools.studio.kits.creatures.acting import both_sides
from tools.studio.kits.creatures.parts import horn
from tools.studio.kits.people import Held
from tools.studio.paints import BRONZE, DARK_WOOD, GOLD, IRON, STEEL, WOOD, Colour, glowing
from tools.studio.scene import ORIGIN, Model, Point, Turn, at
from tools.studio.shapes import around, ball, box, cone, curve, cylinder, lathe, plate, ring, tube

SOURCE = glowing("#38d0f0", 0.55)


def together(*models: Model | None) -> Model:
    def whole() -> None:
        for model in filter(None, models):
            model()

    return whole


def shard(colour: Colour, where: Point, long: float, turn: Turn = 0, wide: float = 0.22) -> None:
    """A crystal that grows from `where`."""
    profile = [(0.01, 0), (0.8 * wide, 0.25), (wide, 0.62), (0.005, 1)]
    lathe(colour, where, profile, 5, turn, long)


def horns(colour: Colour, long: float = 1) -> None:
    """On a head."""
    for _ in both_sides():
        tip = 0.8 + 0.65 * long, -0.45, 0.6 + 1.15 * long
        horn(colour, 0.36, (0.6, 0, 0.5), (1 + 1.1 * long, 0, 0.45), tip)
        ball(IRON, (0.85, 0, 0.52), (0.2, 0.42, 0.42), sides=8)


def coronet(where: Point = (0, 0, 0.7), radius: float = 0.62, colour: Colour = GOLD) -> None:
    with at(*where, size=radius):
        cylinder(colour, ORIGIN, 1, 0.4)
        for x, y, _ in around(6, 0.88, 30):
            cone(colour, (x, y, 0.3), 0.32, 0.9, 5, (-14 * y, 14 * x, 0))


def pennon(colour: Colour, trim: Colour = GOLD, high: float = 0.75) -> None:
    """On a back."""
    tube(DARK_WOOD, [(0, 0.04, -0.1), (0, 0.08, high)], 0.016)
    flag = [(0, 0), (0.34, -0.02), (0.24, -0.12), (0.34, -0.23), (0, -0.25)]
    plate(colour, (0, 0.08, high - 0.02), flag, 0.02, 150)
    ball(trim, (0, 0.08, high + 0.02), 0.04, sides=8)


def chain(start: Point, end: Point, links: int = 5, radius: float = 0.035) -> None:
    for n, where in enumerate(curve(start, end, steps=links - 1)):
        ring(STEEL, where, radius, radius / 2.6, (90, 0, 90 * n), (1, 1.3, 1))


def gun(long: float = 0.55, bore: float = 0.07, bands: Colour = BRONZE) -> Held:
    def model() -> None:
        box(WOOD, (0, 0.01, -0.02), (0.06, 0.08, 0.26))
        profile = [(0.6 * bore, 0), (0.65 * bore, 0.7 * long), (1.25 * bore, long), (bore, long)]
        lathe(IRON, (0, 0.04, 0), [*profile, (0.3 * bore, 0.8 * long)])
        for share, wide in ((0.25, 0.68), (0.6, 0.72), (1, 1.2)):
            ring(bands, (0, 0.04, share * long), wide * bore, 0.016)

    return Held(model)


def pole(top: Model, colour: Colour = DARK_WOOD, high: float = 0.48) -> Held:
    def model() -> None:
        tube(colour, [(0, 0, -0.36), (0, 0, high)], 0.02)
        with at(z=high):
            top()

    return Held(model, "pole")


def lance(colour: Colour, band: Colour, long: float = 0.8) -> Model:
    return together(
        partial(cone, colour, (0, 0, 0.05), 0.065, long),
        partial(lathe, band, ORIGIN, [(0.02, -0.16), (0.025, 0.02), (0.11, 0.03), (0.05, 0.14)]),
        partial(ring, band, (0, 0, 0.45 * long), 0.04, 0.014),
    )
