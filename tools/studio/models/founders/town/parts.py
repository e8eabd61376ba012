"""What many of the city's buildings share. Halls are shallow, so that their fronts show."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tools.studio.kits.buildings import forts, roofs
from tools.studio.kits.buildings.fittings import door, framing, window
from tools.studio.kits.buildings.layout import along, band, bays, faces
from tools.studio.kits.buildings.masonry import colonnade, pediment
from tools.studio.kits.people import Person, folk, someone
from tools.studio.kits.people.looks import Hat, Holding
from tools.studio.kits.placing import put
from tools.studio.kits.props import town
from tools.studio.paints import (
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    MARBLE,
    PLASTER,
    WOOD,
    YELLOW,
    Colour,
)
from tools.studio.scene import ORIGIN, Model, Size, at
from tools.studio.shapes import ball, block, cylinder, lathe

Form = Literal["gable", "hip", "thatch", "curved", "battlements", "barrel"]
TEAL, ORANGE, ROSE, GREY, OCHRE = "#38a8a0", "#e8843c", "#ec7ca4", "#6c7888", "#e0a830"
CLOTHS = TEAL, ORANGE, ROSE, YELLOW, PLASTER
_SCALE = 0.85


def hall(
    across: int,
    deep: int,
    roof: Colour,
    wall: Colour = PLASTER,
    form: Form = "gable",
    *,
    timbered: bool = False,
    smokes: bool = False,
    front: Callable[[float], object] | None = None,
    top: Model | None = None,
    storeys: int = 1,
) -> None:
    """`front` takes the length of the south wall, and stands on it. `top` stands on the ridge."""
    # A ridge that runs to the back would jut farther over the row behind.
    back, height = 0.24 * (deep > across), 0.3 + 0.42 * storeys
    width, depth = (across - 0.3) / _SCALE, (deep - 0.48 - back) / _SCALE
    with at(y=-back / 2 - 0.02, size=(_SCALE, _SCALE, 0.95)):
        block(wall, ORIGIN, (width, depth, height))
        band(DARK_STONE, width, depth, 0, 0.07, 0.012)
        if storeys > 1:
            band(DARK_WOOD if timbered else MARBLE, width, depth, 0.62, 0.05, 0.02)
        for length in faces(width, depth) if timbered else ():
            framing(length, height, DARK_WOOD)
        for _ in along(width, depth, "e", 0.24):
            window(0.17, 0.26, "arched")
        for length in faces(width, depth, "s"):
            door(0.26, 0.44)
            with at(z=0.2):
                for _ in bays(length, 0.38 if across > 1 else 0.28, 0.25):
                    window(0.17, 0.3, "arched")
            if storeys > 1:
                with at(z=0.74):
                    for _ in bays(length, 0.36 if across > 1 else 0.28):
                        window(0.17, 0.26, flowers=timbered)
            if front:
                front(length)
        with at(z=height):
            with at(turn=90 * (deep > across)):
                _roof(max(width, depth), min(width, depth), roof, wall, form)
            if form == "gable":
                _cross_gable(width, depth, roof, wall)
            if smokes:
                put(partial(roofs.chimney, 0.5), width * 0.36, 0, 0.08)
            if top:
                put(top, z=0.02 if form == "battlements" else 0.2)


def _roof(length: float, span: float, roof: Colour, wall: Colour, form: Form) -> None:
    if form == "gable":
        roofs.gable(length, span, 0.36, roof, wall, eaves=0.06)
    elif form == "hip":
        roofs.hip(length, span, 0.34, roof, 0.06)
    elif form == "thatch":
        roofs.thatched(length - 0.1, span - 0.08, 0.36, roof, wall)
    elif form == "curved":
        roofs.curved(length, span, 0.34, roof, 0.12, trim=GOLD)
    elif form == "barrel":
        with at(size=(1, 1, 0.8)):
            roofs.barrel(length, span, roof, wall)
    else:
        forts.battlements(length, span, wall)
        roofs.hip(length - 0.24, span - 0.24, 0.3, roof, 0)


def _cross_gable(width: float, depth: float, roof: Colour, wall: Colour) -> None:
    if depth > width:
        with at(y=depth * 0.12, size=0.98):
            roofs.gable(width, 0.6, 0.37, roof, wall, eaves=0.07)
        put(partial(window, 0.14, 0.18, "arched"), y=-depth / 2, z=0.02)
    elif width > 1.2:
        with at(-0.3, -depth / 4 - 0.05):
            put(partial(roofs.gable, depth / 2 + 0.1, 0.7, 0.42, roof, wall, eaves=0.06), turn=90)
            put(partial(window, 0.15, 0.22, "arched"), y=-depth / 4 - 0.06, z=0.02)


def belfry(roof: Colour) -> None:
    """For a hall's `top`."""
    block(MARBLE, ORIGIN, (0.34, 0.3, 0.42))
    put(partial(window, 0.14, 0.2, "arched"), y=-0.15, z=0.17)
    put(partial(roofs.conical, 0.2, 0.36, roof, 8), z=0.42)


def portico(length: float, roof: Colour) -> None:
    """For a hall's `front`."""
    width = min(length, 1.05)
    with at(y=-0.16):
        colonnade(width - 0.1, 4, 0.66, "ionic")
    with at(y=0.02, z=0.72):
        pediment(width, 0.46, roof, MARBLE, GOLD)


def shown(model: Model, size: Size, x: float = 0, y: float = 0, z: float = 0) -> None:
    """Leans something flat back, so that the camera sees its face."""
    put(model, x, y, z, (-28, 0, 0), size)


def pedestal(height: float = 0.16, colour: Colour = MARBLE) -> None:
    lathe(colour, ORIGIN, [(0.37, 0), (0.37, 0.05), (0.31, 0.06), (0.31, height)], 8, 22.5)


def pen() -> None:
    for _ in faces(0.74, 0.72):
        put(partial(town.fence, 1.2), size=(0.6, 0.8, 0.5))


def townsman(
    x: float, y: float, right: Holding = None, hat: Hat | None = None, size: float = 0.5
) -> None:
    who = someone(Person(right=right, hat=hat), CLOTHS)
    put(partial(folk, who), x, y, turn=-30 * x, size=size)


def pole(x: float, y: float, height: float, colour: Colour = WOOD) -> None:
    cylinder(colour, (x, y, 0), 0.025, height, 6)
    ball(GOLD, (x, y, height), 0.04)
