"""What the five games' scenes share.

A world is about 2.4 in radius and 4 high. A lid is 6 wide at y = 0, and its nearest ground is at
y = -4. A stage is 16 wide, and the podium hides its middle.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tools.studio.kits.nature import air, land
from tools.studio.kits.people import Person, Pose, folk, person, poses, someone
from tools.studio.kits.placing import put
from tools.studio.lights import Light
from tools.studio.paints import BLUE, GREEN, PURPLE, RED, YELLOW, Colour, Paint, blend
from tools.studio.scene import Model, at, chance
from tools.studio.shapes import around, ball, block, loft, spread

CLOTHS = RED, BLUE, GREEN, YELLOW, PURPLE, "#e87830", "#22a0a0"
STRATA = ("#c09468", "#a88070", "#887088", "#6c6090")
RADIUS = 2.5


class Scenes(NamedTuple):
    world: Model
    lid: Model
    stage: Model
    #: A unit wide, with its top at z = 0, and 2.2 deep.
    plinth: Model
    lid_light: Light
    stage_light: Light


def stand(
    who: Person, x: float, y: float, size: float, pose: Pose = poses.PROUD, turn: float = 0
) -> None:
    put(partial(person, who, pose), x, y, 0, turn, size)


def isle(top: Colour, strata: Sequence[str] = STRATA, depth: float = 1.9) -> None:
    """It floats, with its level top at z = 0."""
    outline = land.blob(RADIUS, 0.04, 30)
    loft(top, [land.raised(outline, by, z) for by, z in ((0.97, -0.24), (1.02, -0.08), (1, 0))])
    _fang(0, 0, 0.97 * RADIUS, depth, strata, 15)
    for x, y, _ in around(9, 0.68 * RADIUS, 160, 220):
        _fang(x, y, chance.uniform(0.55, 0.72), depth * chance.uniform(0.42, 0.75), strata, 7)


def _fang(
    x: float, y: float, radius: float, length: float, strata: Sequence[str], sides: int
) -> None:
    """It glows faintly, since no sun reaches it."""
    rings = [
        [
            (
                x + a * chance.uniform(0.9, 1.04),
                y + b * chance.uniform(0.9, 1.04),
                -0.2 - length * down + chance.uniform(-0.08, 0.08) * bool(down),
            )
            for a, b, _ in around(sides, radius * wide, 13)
        ]
        for wide, down in ((1, 0), (0.86, 0.26), (0.6, 0.52), (0.33, 0.78), (0.02, 1))
    ]
    for n, colour in enumerate(strata):
        shade = blend(colour, "#584860", round(chance.uniform(0, 0.2), 1))
        loft(Paint(shade, glow=0.22), rings[n : n + 2])


def ground(paint: Colour, far: float = 10, near: float = -9) -> None:
    block(paint, (0, (far + near) / 2, -1), (70, far - near, 1), bevel=0)


def rank(models: Sequence[Model], count: int, width: float, y: float, size: float) -> None:
    """An uneven row across the picture."""
    for n, x in enumerate(spread(count, width)):
        turn, own = chance.uniform(-22, 22), size * chance.uniform(0.85, 1.15)
        put(models[n % len(models)], x, y + chance.uniform(-0.35, 0.35), 0, turn, own)


def billows(
    count: int, width: float, y: float, z: float, size: float, colour: str = "#ffffff"
) -> None:
    for x in spread(count, width):
        where = x, y + chance.uniform(-0.3, 0.3) * size, z + chance.uniform(-0.12, 0.12) * size
        put(partial(air.cloud, colour), *where, chance.choice((0, 180)), size)


def revellers(likes: Sequence[Person], near: float = -3.6) -> None:
    """A stage's cheering crowd: faces at both sides, and small folk behind the podium."""
    cheers = poses.CHEER, poses.WAVE, poses.CHEER, poses.PRESENT
    for side in (-1, 1):
        for row, places in enumerate(((4.3, 5.3, 6.2), (3.9, 4.9, 5.9, 6.9))):
            for n, x in enumerate(places):
                who = someone(chance.choice(likes), CLOTHS)._replace(mood="laughing")
                y = near + 1.3 * row + chance.uniform(-0.25, 0.25)
                stand(who, side * x, y, 1.3, cheers[(n + row) % 4], -22 * side)
    for row in range(2):
        for x in spread(22, 15):
            with at(x + chance.uniform(-0.2, 0.2), near + 2.7 + row + chance.uniform(-0.3, 0.3)):
                who = someone(chance.choice(likes), CLOTHS)
                put(partial(folk, who, 0, chance.random() < 0.7), size=0.8)


def orb(colour: str, x: float, y: float, z: float, radius: float) -> None:
    """A sun or a moon."""
    ball(Paint(colour, glow=1.6, mottle=0), (x, y, z), radius, sides=32)
