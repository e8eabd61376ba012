"""What the scenes of the locations share. A scene is about 3.2 wide and 1.9 high."""

from collections.abc import Sequence

from tools.studio.kits.buildings import gothic
from tools.studio.kits.people import Person, person, poses
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import lighting
from tools.studio.paints import IRON, glowing
from tools.studio.scene import Point, at, chance, lamp
from tools.studio.shapes import ball, curve, tube

PALE_STONE = "#c8bcbc"


def stand(
    who: Person,
    x: float,
    y: float,
    pose: Pose = poses.STAND,
    turn: float = 0,
    size: float = 1,
    z: float = 0,
) -> None:
    with at(x, y, z, turn, size):
        person(who, pose)


def street_lamp(x: float, y: float, size: float = 0.85) -> None:
    put(lambda: lighting.lamp_post(1.1), x, y, 0, 180 * (x > 0), size)


def houses(places: Sequence[float], y: float, size: float = 0.7) -> None:
    for x in places:
        roof = chance.choice((gothic.PETROL, "#8c4058", "#54509c"))
        wall = chance.choice(("#e8d0b0", "#d8a890", "#b8c0c8"))
        with at(x, y, size=size):
            gothic.town_house(storeys=chance.choice((2, 2, 3)), roof=roof, wall=wall)


def lanterns(start: Point, end: Point, count: int, size: float = 1) -> None:
    """Strung on a line."""
    low = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, start[2] - 0.3
    path = curve(start, low, end, steps=count + 1)
    tube(IRON, path, 0.008)
    for x, y, z in path[1:-1]:
        put(lighting.lantern, x, y, z - 0.27 * size, size=size)
    lamp("#ffb860", (low[0], low[1] - 0.3, low[2] - 0.2), 1.2)


def motes(colour: str, centre: Point, reach: float, count: int, size: float = 0.02) -> None:
    """Sparks, fireflies or stars."""
    for _ in range(count):
        x, y, z = (each + chance.uniform(-reach, reach) for each in centre)
        ball(glowing(colour, 2), (x, y, z), size * chance.uniform(0.6, 1.3), sides=5)
