"""The moving pictures of a battle: walks, lunges, shots, dice, bursts and falls."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from pygame import FRect

from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.events import Token
from game.games.cloudspire.rules.view import ChipView, as_hex
from game.games.cloudspire.table.art import chips, pictures, pieces
from game.games.cloudspire.table.art.chips import Pose
from game.games.cloudspire.table.art.ground import HEXES, RADIUS
from game.games.cloudspire.table.battlefield import Battlefield
from game.ui import svg, theme
from game.ui.animation import (
    Animation,
    CachedSprite,
    Ease,
    Tween,
    ease_in_out,
    ease_out,
    in_order,
    linear,
    loose,
    together,
)
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around
from game.ui.sprites import draw_sprite

STEP_SECONDS = 0.17
_BURST = svg.polygon(
    [
        (
            20 + (19 if n % 2 else 8) * math.sin(n * math.pi / 9),
            20 + (19 if n % 2 else 8) * math.cos(n * math.pi / 9),
        )
        for n in range(18)
    ],
    "#ffe27a",
    "#ff6a2b",
    1.8,
) + svg.circle(20, 20, 5.5, theme.WHITE)
_PILLAR = (
    '<defs><linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
    '<stop offset="0" stop-color="#fff6c0" stop-opacity="0"/>'
    '<stop offset="1" stop-color="#fffbe0" stop-opacity="1"/></linearGradient></defs>'
) + "".join(
    svg.rect(x, 0, wide, 190 - abs(46 - x) / 3, "url(#g)", 2)
    for x, wide in ((2, 6), (14, 3), (26, 5), (44, 3), (62, 5), (75, 3), (84, 6))
)


@cache
def _mote(colour: str) -> str:
    return svg.circle(10, 10, 10, colour, opacity=0.35) + svg.circle(10, 10, 6, colour)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _on_map(
    field: Battlefield, seconds: float, paint: Callable[[Canvas, float], None], ease: Ease = linear
) -> Animation:
    def clipped(canvas: Canvas, share: float) -> None:
        if not field.table.sheet:
            with canvas.clip(field.area):
                paint(canvas, share)

    return Tween(seconds, clipped, ease)


class _Acting(Animation):
    """Tells the table what to draw: `show` gets the share of its time, and then `None`."""

    def __init__(
        self, field: Battlefield, seconds: float, show: Callable[[float | None], object]
    ) -> None:
        self._moves = not field.table.stage.settings.reduced_motion
        self._length, self._show, self._elapsed = seconds, show, 0.0

    def advance(self, seconds: float) -> float | None:
        self._elapsed += seconds
        if self._elapsed >= self._length:
            self._show(None)
            return self._elapsed - self._length
        if self._moves:
            self._show(self._elapsed / self._length)
        return None


def _act(field: Battlefield, chip: int, seconds: float, pose: Callable[[float], Pose]) -> Animation:
    def show(share: float | None) -> None:
        if share is None:
            field.poses.pop(chip, None)
        else:
            field.poses[chip] = pose(share)

    return _Acting(field, seconds, show)


def _facing(field: Battlefield, chip: int, action: str, start: Hex, end: Hex) -> Pose:
    """It stays turned that way afterwards."""
    (x0, y0), (x1, y1) = HEXES.point(start), HEXES.point(end)
    if x0 != x1:
        field.looks_left[chip] = x1 < x0
    return Pose(action, 0, field.looks_left.get(chip, False), y1 < y0)


def walk(field: Battlefield, chip: ChipView, path: Sequence[Hex]) -> Animation:
    poses = [_facing(field, chip["id"], "walk", *step) for step in pairwise(path)]

    def paint(canvas: Canvas, share: float) -> None:
        step = min(int(share * len(poses)), len(poses) - 1)
        part = share * len(poses) - step
        x, y = _between(field.foot(path[step]), field.foot(path[step + 1]), part)
        hop = 0, -7 * math.sin(math.pi * part)
        # One stride to a hex.
        pose = poses[step]._replace(share=(step + part) / 2, shift=hop)
        field.draw_chip(canvas, chip, (x, y), pose=pose)

    return _on_map(field, STEP_SECONDS * len(poses), paint)


def drop(field: Battlefield, chip: ChipView, seconds: float = 0.35) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        x, y = field.foot(as_hex(chip["hex"]))
        field.draw_chip(
            canvas, chip, (x, y - 110 * field.scale * (1 - share**2)), min(1, 3 * share)
        )

    return _on_map(field, seconds, paint)


def rise(field: Battlefield, chip: ChipView) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        with field.sunk(canvas, as_hex(chip["hex"]), 1 - share) as foot:
            field.draw_chip(canvas, chip, foot, 0.99)

    return _on_map(field, 0.35, paint, ease_in_out)


def grow(field: Battlefield, cell: Hex) -> Animation:
    """The structure there rises to its new level."""

    def show(share: float | None) -> None:
        field.sinkings[cell] = 0 if share is None else 1 - ease_out(share)

    return loose(_Acting(field, 0.55, show))


def fade(field: Battlefield, chip: ChipView) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        x, y = field.foot(as_hex(chip["hex"]))
        field.draw_chip(canvas, chip, (x, y - 50 * field.scale * share), 0.99 * (1 - share))

    return loose(_on_map(field, 0.42, paint))


def fall(field: Battlefield, chip: ChipView) -> Animation:
    """A unit goes down where it stands, and a building sinks."""
    sinks = not chips.is_unit(field.table.content, chip)
    pose = field.pose_of(chip)._replace(action="defeat", shift=(0, 0))

    def paint(canvas: Canvas, share: float) -> None:
        with field.sunk(canvas, as_hex(chip["hex"]), sinks * share**2) as foot:
            opacity = min(0.99, 4 * (1 - share))
            field.draw_chip(canvas, chip, foot, opacity, pose._replace(share=1.25 * share))

    return loose(_on_map(field, 0.55, paint))


def _attack(
    field: Battlefield, chip: int, pose: Pose, seconds: float, reach: Point
) -> tuple[Animation, Animation]:
    """Up to the blow, and the recovery from it."""

    def wind_up(share: float) -> Pose:
        # It draws back, then springs.
        far = share * share * (3.2 * share - 2.2)
        return pose._replace(share=0.4 * share, shift=(reach[0] * far, reach[1] * far))

    def recover(share: float) -> Pose:
        far = 1 - ease_in_out(share)
        return pose._replace(share=0.4 + 0.6 * share, shift=(reach[0] * far, reach[1] * far))

    return _act(field, chip, seconds, wind_up), loose(_act(field, chip, 0.26, recover))


def lunge(field: Battlefield, chip: int, start: Hex, end: Hex, sound: Animation) -> Animation:
    (x0, y0), (x1, y1) = HEXES.point(start), HEXES.point(end)
    pose, reach = _facing(field, chip, "attack", start, end), (0.45 * (x1 - x0), 0.45 * (y1 - y0))
    blow, recovery = _attack(field, chip, pose, 0.28, reach)
    return in_order(blow, together(sound, recovery))


def flinch(field: Battlefield, chip: ChipView) -> Animation:
    struck = field.pose_of(chip)._replace(action="hit", away=False)

    def pose(share: float) -> Pose:
        return struck._replace(share=share, shift=(9 * (1 - share) * math.sin(22 * share), 0))

    return loose(_act(field, chip["id"], 0.3, pose))


def shot(field: Battlefield, shooter: Token, end: Hex, sound: Animation) -> Animation:
    """Its missile flies in an arc, from its muzzle."""
    card = field.table.content.card(shooter.card, shooter.side)
    pose = _facing(field, shooter.id, "attack", shooter.hex, end)
    headings = pictures.missile_of(card).frames

    def paint(canvas: Canvas, share: float) -> None:
        source = chips.muzzle_of(card, pose, field.foot(shooter.hex), field.scale)
        target, arc = field.above(end).center, 40 * field.scale
        x, y = _between(source, target, share)
        climb = source[1] - target[1] + math.pi * arc * math.cos(math.pi * share)
        angle = math.atan2(climb / HEXES.squash, target[0] - source[0])
        frame = headings[round(len(headings) * angle / math.tau) % len(headings)]
        at, unit = (x, y - arc * math.sin(math.pi * share)), 1.3 * RADIUS * field.scale
        draw_sprite(canvas, frame, at, unit, rim=chips.RIM)

    aim, recovery = _attack(field, shooter.id, pose, 0.1, (0, 0))
    return in_order(aim, together(sound, recovery, _on_map(field, 0.24, paint)))


def radiance(field: Battlefield, cell: Hex) -> Animation:
    """Rays of light with a rising star, for a chip that turns to its other side."""

    def paint(canvas: Canvas, share: float) -> None:
        (x, y), scale = field.foot(cell), field.scale
        pillar = FRect(x - 46 * scale, y - 176 * scale, 92 * scale, 200 * scale)
        canvas.svg(_PILLAR, pillar, (92, 200), math.sin(math.pi * share**0.6))
        pieces.PROMOTED(canvas, around((x, y - (90 + 60 * ease_out(share)) * scale), 44 * scale))

    return loose(_on_map(field, 0.75, paint))


def burst(field: Battlefield, cell: Hex) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        side = (34 + 11 * round(4 * share)) * field.scale
        canvas.svg(_BURST, around(field.above(cell).center, side), (40, 40), 1.6 * (1 - share))

    return loose(_on_map(field, 0.26, paint))


def sparks(field: Battlefield, cell: Hex, colour: str, seconds: float = 0.42) -> Animation:
    """A ring of motes: dust, magic or rubble."""

    def paint(canvas: Canvas, share: float) -> None:
        (x, y), scale = field.foot(cell), field.scale
        for n in range(12):
            angle, far = n * math.pi / 6, (22 + (44 + 16 * (n % 3)) * share) * scale
            at = x + far * math.cos(angle), y + 0.6 * far * math.sin(angle) - 30 * scale * share
            canvas.svg(
                _mote(colour), around(at, (12 + 6 * (n % 3)) * scale), (20, 20), 1 - share**3
            )

    return loose(_on_map(field, seconds, paint, ease_out))


def dice(
    field: Battlefield, cell: Hex, faces: Sequence[int | None], seconds: float = 0.75
) -> Animation:
    """They tumble, then lie still long enough to be read."""
    side, shown = 30, faces[:8]
    puppets = {face: CachedSprite(pieces.die(face), (side, side)) for face in (0, 1, 2, *shown)}

    def paint(canvas: Canvas, share: float) -> None:
        (x, y), rolling = field.foot(cell), max(0.0, 1 - share / 0.45)
        row = around((x, y - 122 * field.scale), (side + 4) * len(shown), side + 30)
        row.clamp_ip(field.area)
        for n, face in enumerate(shown):
            hop = 16 * rolling * abs(math.sin(9 * rolling + n))
            place = around((row.x + (side + 4) * (n + 0.5), row.centery - hop), side)
            up = (int(14 * rolling) + n) % 3 if rolling and face is not None else face
            puppets[up].draw(canvas, place, degrees=400 * rolling**2 * (-1) ** n)

    return _on_map(field, seconds, paint)
