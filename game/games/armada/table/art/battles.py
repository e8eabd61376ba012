"""Two armies that clash, and two fleets that meet, at any share of their battle's time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.animation import ease_out
from game.ui.atlas import clip
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.sprites import draw_shadow, draw_sprite

#: The share of a battle's time at which it is decided.
DECIDED = 0.5
_MET = 0.28
_MOST_SOLDIERS, _SOLDIER = 9, 78
_MOST_ESCORTS, _SHIELDS_AN_ESCORT = 2, 3
_WARSHIP = "armada/ships/warship"


class Force(NamedTuple):
    seat: int
    #: None for a fleet that sits it out.
    strength: int | None
    #: Above 0 if it wins, and below if it loses.
    fate: int


def draw_clash(canvas: Canvas, field: FRect, armies: Sequence[Force], share: float) -> None:
    """One soldier for each shield: they charge, fight, and then fall or cheer."""
    front = 38 + 110 * (1 - min(1.0, share / _MET))
    men = []
    for way, army in zip((-1, 1), armies, strict=True):
        for man in range(min(army.strength or 0, _MOST_SOLDIERS)):
            file, rank = (man + 1) % 3, man // 3
            foot = (
                field.centerx + way * (front + 76 * rank + 26 * file),
                field.bottom - 34 + 12 * file,
            )
            if share > DECIDED and army.fate < 0:
                frame = clip("armada/life/hoplite", "defeat").part(3 * (share - DECIDED) - rank / 6)
            else:
                action = "walk" if share < _MET else "attack"
                action = "cheer" if share > DECIDED + 0.1 and army.fate else action
                frame = clip("armada/life/hoplite", action).at(1.7 * share + 0.13 * man)
            men.append((foot, frame, way > 0, canvas.seat_colours[army.seat]))
    with canvas.clip(field):
        for foot, frame, mirrored, _ in men:
            draw_shadow(canvas, frame, foot, _SOLDIER, mirrored, 0.3)
        for foot, frame, mirrored, colour in sorted(men, key=lambda man: man[0][1]):
            draw_sprite(canvas, frame, foot, _SOLDIER, mirrored=mirrored, colour=colour)
        if men and _MET < share < DECIDED + 0.15:
            puff = clip("armada/life/dust", "puff").part((share - _MET) / (DECIDED + 0.15 - _MET))
            draw_sprite(canvas, puff, (field.centerx, field.bottom - 16), 70, opacity=0.85)


def draw_duel(
    canvas: Canvas, lane: FRect, west: Force | None, east: Force | None, share: float
) -> None:
    """They close and throw fire. A beaten fleet is rammed, burns and is wrecked."""
    unit, shots = min(52, 0.52 * lane.h), []
    line = lane.bottom - 0.2 * lane.h
    rams = (west is not None and west.fate < 0) or (east is not None and east.fate < 0)
    closing = min(1.0, share / DECIDED)
    for way, fleet, foe in ((1, east, west), (-1, west, east)):
        if fleet is None:
            continue
        start, end = lane.w / 2 - 140 - 1.5 * unit, unit * (1.15 if rams else 2)
        if fleet.strength is None:
            _draw_warship(canvas, (lane.centerx + way * start, line), unit, fleet, way, 0)
            continue
        out = start + (end - start) * closing**1.6
        if fleet.fate < 0:
            out += 0.6 * unit * ease_out(max(0.0, share - DECIDED) / (1 - DECIDED))
        x = lane.centerx + way * out
        for n in reversed(range(min(_MOST_ESCORTS, fleet.strength // _SHIELDS_AN_ESCORT))):
            behind = x + way * unit * (1.7 + 1.1 * n), line - unit * (0.45 - 0.3 * n)
            _draw_warship(canvas, behind, 0.6 * unit, fleet, way, share)
        _draw_warship(canvas, (x, line), unit, fleet, way, share)
        if fleet.strength and foe and foe.strength is not None and share < DECIDED:
            shots.append((x, lane.centerx - way * out))
    for start, end in shots:
        for n in range(2):
            flown = (2 * closing + n / 2) % 1
            foot = start + (end - start) * flown, line - unit * (0.4 + math.sin(math.pi * flown))
            draw_sprite(canvas, clip("armada/life/fire", "burn").at(3 * share), foot, unit)


def _draw_warship(
    canvas: Canvas, foot: Point, unit: float, fleet: Force, way: int, share: float
) -> None:
    if fleet.fate < 0 and share > DECIDED:
        frame = clip(_WARSHIP, "sink").part((share - DECIDED) / (0.9 - DECIDED))
    else:
        frame = clip(_WARSHIP, "sail").at(3 * share)
    draw_sprite(canvas, frame, foot, unit, mirrored=way > 0, colour=canvas.seat_colours[fleet.seat])
