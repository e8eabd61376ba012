"""A dark city: tall, crooked and spiked, in blue-green slate, with glowing pointed windows."""

from tools.studio.kits.buildings import forts, roofs
from tools.studio.kits.buildings.fittings import banner, door, rose, window
from tools.studio.kits.buildings.layout import along, band, bays, corners, faces, laid, tone
from tools.studio.kits.buildings.masonry import arcade
from tools.studio.kits.buildings.timber import storey
from tools.studio.paints import IRON, WINDOW, Colour, bricks, glowing
from tools.studio.scene import ORIGIN, at, chance
from tools.studio.shapes import block, cone, plate, spread

ASHLAR, PETROL, DAUB, TAR, WINE = "#a09eac", "#3c6478", "#c4b0a4", "#34262e", "#982c48"
STAINED = glowing("#ff9868")


def pinnacle(height: float = 0.4, stone: Colour = ASHLAR) -> None:
    block(stone, ORIGIN, (0.085, 0.085, height * 0.4))
    cone(stone, (0, 0, height * 0.4), 0.082, height * 0.6, 4, 45)


def buttress(height: float = 0.8, stone: Colour = ASHLAR) -> None:
    """For a wall at y = 0; it stands 0.22 out."""
    cut = [
        (0, 0),
        (-0.22, 0),
        (-0.22, height * 0.4),
        (-0.15, height * 0.52),
        (-0.15, height),
        (0, height),
    ]
    plate(laid(bricks, stone), ORIGIN, cut, 0.1, 90)
    with at(0, -0.11, height):
        pinnacle(0.36, tone(stone, 0.2))


def town_house(
    width: float = 0.7,
    depth: float = 0.8,
    storeys: int = 3,
    roof: Colour = PETROL,
    wall: Colour = DAUB,
    glass: Colour = WINDOW,
    lean: float = 2.5,
) -> None:
    """Its gable is to the front. Each storey juts out, and tilts by `lean` degrees."""
    block(bricks(ASHLAR), ORIGIN, (width, depth, 0.64))
    for _ in faces(width, depth, "s"):
        door(shape="pointed", colour=WINE, frame=tone(ASHLAR, 0.25))
    for _ in along(width, depth, "enw", 0.2):
        window(0.11, 0.24, "pointed", glass, TAR)
    way = chance.choice((-1, 1))
    for n in range(1, storeys):
        width, depth, way = width + 0.08, depth + 0.08, -way
        with at(z=0.57 * n, turn=(0, way * lean, way * lean)):
            storey(width, depth, wall, glass, TAR)
    rise = width * 0.95
    with at(z=0.57 * storeys + 0.01, turn=(0, way * lean, way * lean)), at(way * 0.025):
        with at(turn=90):
            roofs.gable(depth, width, rise, roof, wall, TAR, 0.07, 0.1)
        for _ in faces(width, depth, "sn", 0.12):
            window(0.12, 0.26, "pointed", glass, TAR)
            with at(0, -0.05, rise):
                roofs.finial(IRON)
        with at(width * 0.28, depth * 0.15, rise * 0.25, (0, 2 * lean, 0)):
            roofs.chimney(rise * 0.75, ASHLAR)


def spire(
    width: float = 0.55,
    height: float = 1.6,
    roof: Colour = PETROL,
    stone: Colour = ASHLAR,
    glass: Colour = WINDOW,
) -> None:
    """A tower of this `height`, under a needle twice as high as it is wide."""
    trim = tone(stone, 0.25)
    block(laid(bricks, stone), ORIGIN, (width, width, height))
    for z in (0, height - 0.6, height - 0.04):
        band(trim, width, width, z, 0.06, 0.04)
    for _ in faces(width, width, z=height - 0.48):
        window(width * 0.3, 0.36, "pointed", glass, TAR)
        with at(z=-0.36):
            rose(width * 0.17, glass, trim)
    for x, y in corners(width - 0.02, width - 0.02):
        block(tone(stone, -0.12), (x, y, 0), (0.09, 0.09, height))
        with at(x, y, height):
            pinnacle(0.4, trim)
    with at(z=height + 0.03):
        roofs.conical(width * 0.42, width * 2, roof, 8)


def chapel(
    width: float = 0.95,
    depth: float = 1.6,
    roof: Colour = PETROL,
    stone: Colour = ASHLAR,
    glass: Colour = STAINED,
) -> None:
    """Buttressed, with a rose window at each end and a needle on its ridge; 2.5 high."""
    trim, rise = tone(stone, 0.25), width * 0.8
    block(laid(bricks, stone), ORIGIN, (width, depth, 0.95))
    band(tone(stone, -0.2), width, depth, 0, 0.08)
    for length in faces(width, depth, "ew"):
        for x in spread(round(length / 0.5) + 1, length - 0.1):
            with at(x):
                buttress(0.8, stone)
        with at(z=0.24):
            for _ in bays(length, 0.5):
                window(0.17, 0.48, "pointed", glass, TAR)
    for _ in faces(width, depth, "sn"):
        with at(y=-0.04):
            arcade(0.6, 1, 0.68, 0.1, trim, True, 0.6)
            plate(trim, (0, 0, 0.68), [(-0.32, 0), (0.32, 0), (0, 0.16)], 0.12)
        door(0.34, 0.56, "pointed", WINE, trim)
        with at(z=1.08):
            rose(width * 0.18, glass, TAR)
    with at(z=0.95, turn=90):
        roofs.gable(depth, width, rise, roof, laid(bricks, stone), trim, 0.04, 0)
        for x in spread(round(depth / 0.14), depth):
            cone(IRON, (x, 0, rise + 0.06), 0.025, 0.11, 4)
    with at(0, -depth * 0.2, 0.7 + rise, size=0.48):
        spire(0.55, 1.05, roof, stone, glass)


def keep(
    width: float = 1.15,
    depth: float = 1,
    height: float = 1.4,
    roof: Colour = PETROL,
    stone: Colour = ASHLAR,
    cloth: Colour = WINE,
    glass: Colour = WINDOW,
) -> None:
    """Four turrets round a steep roof, which rises 0.9 above its `height`."""
    block(laid(bricks, stone), ORIGIN, (width, depth, height))
    band(tone(stone, -0.2), width, depth, 0, 0.1, 0.015)
    band(tone(stone, 0.2), width, depth, height * 0.48)
    for _ in faces(width, depth, "s"):
        door(0.34, 0.52, "pointed", frame=tone(stone, 0.25))
    for _ in faces(width, depth, "enw", 0.28):
        window(0.1, 0.26, "pointed", glass, TAR)
    for length in faces(width, depth, z=height - 0.5):
        with at(z=0.34):
            banner(0.17, 0.46, cloth)
        for x in (-0.2 * length, 0.2 * length):
            with at(x):
                window(0.08, 0.26, "pointed", glass, TAR)
    with at(z=height):
        forts.battlements(width, depth, stone)
        with at(z=0.06):
            roofs.hip(width - 0.36, depth - 0.36, 0.85, roof, 0.04)
    for x, y in corners(width, depth):
        with at(x, y):
            forts.round_tower(0.18, height + 0.25, stone, roof, glass)


def guild_hall(
    width: float = 1.7,
    depth: float = 0.95,
    roof: Colour = PETROL,
    stone: Colour = ASHLAR,
    cloth: Colour = WINE,
    glass: Colour = WINDOW,
) -> None:
    """A hall above a pointed arcade, with stepped gables; 2.2 high."""
    trim, rise = tone(stone, 0.25), depth * 0.8
    block(tone(stone, -0.4), ORIGIN, (width - 0.3, depth - 0.3, 0.6))
    for _ in along(width - 0.3, depth - 0.3):
        window(0.14, 0.36, "pointed", glass, TAR)
    for length in faces(width - 0.1, depth - 0.1):
        arcade(length + 0.09, round(length / 0.42), 0.6, 0.1, stone, True)
    block(laid(bricks, stone), (0, 0, 0.6), (width, depth, 0.65))
    band(trim, width, depth, 0.58)
    for length in faces(width, depth, z=0.74):
        for _ in bays(length):
            window(0.15, 0.34, "pointed", glass, TAR)
        for x in spread(round(length / 0.42) + 1, length)[1:-1]:
            with at(x, 0, 0.36):
                banner(0.12, 0.42, cloth)
    with at(z=1.25):
        roofs.gable(width - 0.2, depth, rise, roof, stone, eaves=0.05, sag=0)
        for _ in faces(width - 0.1, depth, "ew"):
            for n in range(5):
                wide, high = (depth + 0.1) * (1 - n / 5.6), (rise + 0.2) / 5
                block(laid(bricks, stone), (0, 0, n * high), (wide, 0.11, high), bevel=0)
                block(trim, (0, 0, (n + 1) * high - 0.01), (wide + 0.03, 0.13, 0.025), bevel=0)
            with at(0, -0.065, rise * 0.36):
                rose(0.11, glass, TAR)
            with at(z=rise + 0.2):
                pinnacle(0.3, trim)
        for _ in along(width - 0.4, depth * 0.84, "sn", rise * 0.2, 0.45):
            roofs.dormer(roof, DAUB, glass)
