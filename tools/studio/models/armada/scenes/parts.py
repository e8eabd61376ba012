"""Props that only the ancient cards need. Each stands on the origin, and faces south."""

import math
from functools import partial
from itertools import pairwise

from tools.studio.kits import ships
from tools.studio.kits.buildings import (
    masonry,
    roofs,
)
from tools.studio.kits.creatures import fliers
from tools.studio.kits.creatures.fliers import flier
from tools.studio.kits.creatures.wings import Wings
from tools.studio.kits.nature import land
from tools.studio.kits.people import (
    Held,
    Person,
    head,
    person,
    poses,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import war
from tools.studio.kits.props.parts import (
    PAPER,
    ROPE,
    SIDES,
    SOUTH,
    beam,
    bowl,
    disc,
)
from tools.studio.models.armada.scenes.cast import (
    HOPLITE,
)
from tools.studio.paints import (
    BLACK,
    BLUE,
    BRONZE,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    GREEN,
    IRON,
    LEAF,
    MARBLE,
    PALE_WOOD,
    PURPLE,
    RED,
    SAND,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    bricks,
    darker,
    gloss,
    metal,
    tiles,
)
from tools.studio.scene import ORIGIN, Point, chance
from tools.studio.shapes import (
    around,
    ball,
    block,
    box,
    curve,
    cylinder,
    dome,
    lathe,
    plate,
    ring,
    scatter,
    spread,
    surface,
    tube,
)

LIMESTONE = "#e8d8b4"
POOL = gloss("#38c0dc", 0.12)


def thing(what: Held) -> None:
    what.model()


def statue(who: Person, pose: Pose = poses.PROUD, stuff: str = MARBLE, gleam: Colour = "") -> None:
    paint = gleam or stuff
    person(
        who._replace(
            garment="chiton" if who.woman else "toga",
            skin=stuff,
            hair_colour=stuff,
            cloth=paint,
            trim=paint,
            metal=paint,
            hat_colour=paint,
            belt=paint,
            boots=None,
            necklace=None,
            cloak=who.cloak and paint,
            mood="serene",
            blush=0,
        ),
        pose,
    )


def bust(who: Person, stuff: str = MARBLE) -> None:
    lathe(
        stuff,
        ORIGIN,
        [(0.13, 0), (0.06, 0.06), (0.2, 0.2), (0.17, 0.26), (0.05, 0.3), (0.05, 0.36)],
        size=(1, 0.6, 1),
    )
    put(
        partial(
            head,
            who._replace(skin=stuff, hair_colour=stuff, hat_colour=GOLD, mood="serene", blush=0),
        ),
        z=0.46,
        size=0.15,
    )


def terraces(colour: str, radius: float = 1.1, height: float = 0.7) -> None:
    """The far side of a pit, cut in steps."""
    for n in range(3):
        for x, y, angle in around(9 + n, radius * (0.62 + 0.2 * n), -15, 210):
            tall = height * (n + chance.uniform(0.65, 1.25)) / 3
            box(
                darker(colour, 0.2 - 0.09 * n + chance.uniform(0, 0.08)),
                (x, y, tall / 2),
                (0.3 * radius, 0.42 * radius, tall),
                angle + chance.uniform(-18, 18),
                0.04,
                0.025,
            )


def chain(*path: Point, link: float = 0.04) -> None:
    length = sum(map(math.dist, path, path[1:]))
    places = curve(*path, steps=max(2, round(length / link / 2.3)))
    for n, (here, there) in enumerate(pairwise(places)):
        x, y, z = (b - a for a, b in zip(here, there, strict=True))
        turn = (
            20 + 90 * (n % 2),
            -math.degrees(math.atan2(z, math.hypot(x, y))),
            math.degrees(math.atan2(y, x)),
        )
        ring(metal("#8c90a0"), here, link, 0.3 * link, turn, (1.4, 0.85, 1))


def quay(width: float, depth: float, height: float = 0.2) -> None:
    block(bricks("#c8b494", 0.2), ORIGIN, (width, depth, height - 0.02))
    block(tiles(LIMESTONE, 0.2), (0, 0, height - 0.04), (width + 0.04, depth + 0.04, 0.04))


def bollard() -> None:
    lathe(DARK_STONE, ORIGIN, [(0.08, 0), (0.06, 0.16), (0.1, 0.2), (0.06, 0.25)])
    ring(ROPE, (0, 0, 0.1), 0.075, 0.02)


def crag(colour: str = "#a8947c") -> None:
    ball(colour, (0, 0, 0.25), (0.5, 0.45, 0.65), sides=7, jitter=0.07)


def pointer(colour: Colour = YELLOW) -> None:
    """A signpost that points east."""
    cylinder(WOOD, ORIGIN, 0.035, 1.15)
    outline = [
        (-0.3, -0.09),
        (0.1, -0.09),
        (0.1, -0.2),
        (0.4, 0),
        (0.1, 0.2),
        (0.1, 0.09),
        (-0.3, 0.09),
    ]
    plate(DARK_WOOD, (0, -0.04, 1), [(1.12 * x, 1.2 * z) for x, z in outline], 0.03)
    plate(colour, (0, -0.06, 1), outline, 0.03)


def scroll_rack(across: int = 4, up: int = 4, colour: str = WOOD) -> None:
    block(darker(colour, 0.55), (0, 0.1, 0), (0.3 * across, 0.06, 0.3 * up))
    for x in spread(across + 1, 0.3 * across):
        block(colour, (x, 0, 0), (0.035, 0.26, 0.3 * up))
    for n in range(up + 1):
        block(colour, (0, 0, 0.3 * n), (0.3 * across + 0.06, 0.28, 0.035))
    for x in spread(across, 0.3 * across - 0.3):
        for n in range(up):
            for dx, dz in ((-0.06, 0.095), (0.06, 0.095), (0, 0.2))[: chance.choice((2, 3, 3))]:
                disc(PAPER, (x + dx, -0.03, 0.3 * n + dz), 0.058, 0.26)
                disc(chance.choice((GREEN, RED, WOOD)), (x + dx, -0.05, 0.3 * n + dz), 0.022, 0.27)


def board(colour: Colour, width: float = 1, height: float = 0.75) -> None:
    """Upright about the origin. What is drawn on it lies at y = -0.03."""
    box(WOOD, ORIGIN, (width + 0.08, 0.03, height + 0.08))
    box(colour, (0, -0.01, 0), (width, 0.03, height))


def lines(colour: Colour, *corners: tuple[float, float]) -> None:
    for (a, b), (c, d) in pairwise(corners):
        beam((a, -0.03, b), (c, -0.03, d), 0.013, colour)


def geometry(colour: str = "#244c3c") -> None:
    board(colour)
    ring(WHITE, (0, -0.03, 0), 0.3, 0.013, SOUTH)
    lines(YELLOW, (-0.26, -0.15), (0.26, -0.15), (0, 0.3), (-0.26, -0.15))


def plan(paper: Colour = "#2c5ca8", ink: Colour = WHITE) -> None:
    """A temple, drawn on a board."""
    board(paper)
    lines(ink, (-0.38, 0.12), (0.38, 0.12), (0, 0.31), (-0.38, 0.12))
    for x in spread(5, 0.6):
        lines(ink, (x, 0.12), (x, -0.23))
    for z, half in ((-0.23, 0.36), (-0.3, 0.42)):
        lines(ink, (-half, z), (half, z))


def sea_map() -> None:
    board(PAPER)
    box("#58b4d8", (0, -0.014, 0), (0.92, 0.03, 0.67))
    for x, z, radius in (
        (-0.28, 0.16, 0.15),
        (0.02, 0.21, 0.09),
        (0.28, -0.13, 0.15),
        (-0.25, -0.2, 0.09),
    ):
        outline = land.blob(radius, 0.3, 14)
        plate(SAND, (x, -0.02, z), land.scaled(outline, 1.15), 0.03)
        plate(LEAF, (x, -0.024, z), outline, 0.03)
    for x, y, z in curve(
        (-0.25, -0.04, 0.1), (-0.1, -0.04, -0.3), (0.05, -0.04, 0.2), (0.27, -0.04, -0.1)
    ):
        ball(RED, (x, y, z), 0.016, sides=6)
    put(partial(star, WHITE), 0.32, -0.03, 0.2, size=0.11)


def star(colour: Colour = GOLD, points: int = 4) -> None:
    outline = [
        (x / (1 + 2 * (n % 2)), z / (1 + 2 * (n % 2)))
        for n, (x, z, _) in enumerate(around(2 * points, 1, 90))
    ]
    plate(colour, ORIGIN, outline, 0.12)


def grapes(colour: str = "#7c38a0") -> None:
    """They hang from the origin."""
    for n, count in enumerate((6, 6, 5, 3, 1)):
        for x, y, _ in around(count, 0.1 - 0.023 * n, 30 * n):
            ball(gloss(colour), (x, y, -0.07 - 0.07 * n), 0.05, sides=8)
    for side in SIDES:
        ball(LEAF, (0.1 * side, -0.02, 0), (0.13, 0.08, 0.03), (30, 20 * side, 0), 7)


def drape(colour: Colour, width: float = 0.5, height: float = 1.6) -> None:
    """A curtain, tied back to the west."""

    def place(u: float, v: float) -> Point:
        return (
            u * width * (0.35 + 1.5 * max(v - 0.35, 0) ** 1.5 + 0.4 * max(0.35 - v, 0)),
            0.035 * math.sin(25 * u),
            v * height,
        )

    surface(colour, place, (24, 10))


def black_flag() -> None:
    cylinder(DARK_WOOD, ORIGIN, 0.02, 1.2)
    plate(BLACK, (0, 0, 0.75), [(0, 0), (0.62, -0.03), (0.54, 0.2), (0.64, 0.45), (0, 0.43)], 0.02)
    for tilt in (-32, 32):
        box(WHITE, (0.28, -0.015, 0.88), (0.32, 0.02, 0.035), (0, tilt, 0))
    put(war.skull, 0.28, -0.02, 0.91, size=(1.1, 0.4, 1.1))


def mortar() -> None:
    bowl(MARBLE, 0.16, 0.18, LEAF)
    tube(PALE_WOOD, [(0, 0, 0.1), (0.15, 0, 0.36)], [0.045, 0.025])


def screw() -> None:
    """For raising water, along z."""
    cylinder(WOOD, ORIGIN, 0.06, 1.5)

    def place(u: float, v: float) -> Point:
        return (
            (0.05 + 0.17 * v) * math.cos(34 * u),
            (0.05 + 0.17 * v) * math.sin(34 * u),
            0.05 + 1.3 * u,
        )

    surface(BRONZE, place, (90, 1))
    tube(GOLD, [place(n / 90, 1) for n in range(91)], 0.018, 6)
    tube(IRON, [(0, 0, 1.48), (0.2, 0, 1.48), (0.2, 0, 1.62)], 0.025)


def urn(colour: Colour = GOLD) -> None:
    lathe(
        colour,
        ORIGIN,
        [
            (0.1, 0),
            (0.04, 0.06),
            (0.15, 0.2),
            (0.17, 0.3),
            (0.08, 0.38),
            (0.11, 0.41),
            (0.01, 0.49),
        ],
    )
    for side in SIDES:
        ring(colour, (0.17 * side, 0, 0.31), 0.055, 0.016, SOUTH)


def wreath(colour: Colour = LEAF) -> None:
    for x, z, angle in around(14, 0.16, 115, 310):
        for side in SIDES:
            ball(
                colour,
                (x * (1 + 0.12 * side), 0, z * (1 + 0.12 * side)),
                (0.022, 0.015, 0.05),
                (0, 25 * side - angle, 0),
                6,
            )


def helmet(who: Person = HOPLITE) -> None:
    """With no one in it."""
    put(partial(head, who._replace(head=partial(ball, BLACK, ORIGIN, 0.95))), z=0.16, size=0.16)


def couch(colour: Colour = PURPLE) -> None:
    for x in (-0.42, 0.42):
        block(GOLD, (x, 0, 0), (0.07, 0.36, 0.12))
    block(colour, (0, 0, 0.08), (1.05, 0.42, 0.12), bevel=0.04)
    for x in (-0.48, 0.48):
        disc(colour, (x, 0, 0.27), 0.09, 0.42)
        disc(GOLD, (x, 0, 0.27), 0.05, 0.45)


def heap(colour: Colour = GOLD) -> None:
    dome(colour, ORIGIN, (0.4, 0.35, 0.25))
    for x, y in scatter(70, 0.45):
        disc(
            colour,
            (x, 0.87 * y, 0.02 + 0.25 * math.sqrt(max(0, 1 - (x * x + y * y) / 0.17))),
            0.05,
            0.015,
            (chance.uniform(0, 50), 100 * x, 0),
        )


def big_coin(colour: Colour = GOLD) -> None:
    """Upright about the origin, with an owl's eyes and beak."""
    disc(colour, ORIGIN, 0.3, 0.05)
    ring(colour, (0, -0.025, 0), 0.28, 0.025, SOUTH)
    for x in (-0.09, 0.09):
        ring(BRONZE, (x, -0.03, 0.04), 0.07, 0.018, SOUTH)
        ball(BRONZE, (x, -0.025, 0.04), 0.025)
    plate(BRONZE, (0, -0.03, -0.13), [(0, 0), (0.04, 0.1), (-0.04, 0.1)], 0.03)


def bird(kind: fliers.Flier = fliers.GULL, perched: bool = False) -> None:
    flier(kind._replace(perched=perched, hover=0))


def bars(width: float, height: float, count: int = 6) -> None:
    for x in spread(count, width):
        cylinder(IRON, (x, 0, 0), 0.018, height, 8)
    for z in (0.15, 0.8):
        block(IRON, (0, 0, z * height), (width, 0.04, 0.04))


def hero_ship(colour: Colour = BLUE) -> None:
    """A model on a stand."""
    for x in (-0.12, 0.12):
        block(DARK_WOOD, (x, 0, 0), (0.04, 0.16, 0.08))
    put(partial(ships.trireme, WHITE, colour), z=0.07, size=0.28)


def round_table(radius: float, top: Colour) -> None:
    lathe(
        DARK_WOOD,
        ORIGIN,
        [
            (0.6 * radius, 0),
            (0.2 * radius, 0.1),
            (0.3 * radius, 0.28),
            (radius, 0.3),
            (radius, 0.35),
        ],
        24,
    )
    cylinder(top, (0, 0, 0.35), 0.9 * radius, 0.006, 24)


def slip_shed(colour: Colour = BLUE) -> None:
    """Open to the south, for a ship to lie in."""
    for x in (-0.62, 0.62):
        put(partial(masonry.colonnade, 1.5, 5, 0.85), x, turn=90)
    put(partial(roofs.gable, 1.7, 1.35, 0.42, colour, MARBLE, MARBLE), z=0.95, turn=90)


def dove() -> None:
    bird(fliers.GULL._replace(wings=Wings("feathered", WHITE, "#d8dce8")))
