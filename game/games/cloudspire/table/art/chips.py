"""A chip of the view as it stands on the map: its base, its figure, and what rides on it."""

from functools import cache, partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.files.sheets import STILL
from game.games.cloudspire.rules.components import Card, Content
from game.games.cloudspire.rules.view import ChipView
from game.games.cloudspire.table.art import pictures, pieces
from game.games.cloudspire.table.art.ground import RADIUS
from game.ui import svg, theme
from game.ui.atlas import FRAMES, Clip, Frame, clip, clip_names, still
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around
from game.ui.sprites import draw_sprite
from game.ui.surfaces import clear_surface

RIM = "#1c1622"
#: Pieces are drawn a little large for their hexes, to be read at four seats.
_SIZES = {"spire": 1.16, "gate": 1.12}
_UNIT_SIZE = 0.92
_BASE = (96, 76)
#: Each minion under a group's top adds a disc to its base.
_DISC, _MOST_DISCS = 6, 3


class Pose(NamedTuple):
    action: str = "idle"
    #: Of the action's clip. Without one, it follows the ambient time.
    share: float | None = None
    left: bool = False
    away: bool = False
    #: From its hex, in world units.
    shift: Point = (0, 0)


AT_EASE = Pose()


def card_of(content: Content, chip: ChipView) -> Card | None:
    face = chip["face"]
    return content.card(face["card"], face["side"]) if face else None


def shown_card(content: Content, chip: ChipView) -> Card | None:
    """A face-down landmark shows its back even to those who have seen it."""
    return None if chip["status"] == "hidden" else card_of(content, chip)


def is_unit(content: Content, chip: ChipView) -> bool:
    card = shown_card(content, chip)
    return card is not None and card.is_unit


@cache
def _clip(sheet: str, action: str, away: bool) -> Clip:
    """What cannot do a thing stands as it is."""
    wanted = f"{action}_away" * away, action, "idle", STILL
    return clip(sheet, next(name for name in wanted if name in clip_names(sheet)))


def clip_of(card: Card, pose: Pose = AT_EASE) -> Clip:
    return _clip(pictures.figure_of(card), pose.action, pose.away)


def frame_of(content: Content, chip: ChipView, pose: Pose = AT_EASE, time: float = 0) -> Frame:
    card, face = shown_card(content, chip), chip["face"]
    if card is None or face is None:
        return pictures.landmark_back(chip["back"])
    frames = clip_of(card, pose)
    if card.type == "gate":
        return frames.frames[(2 * face["health"] <= face["max_health"]) + (face["health"] <= 0)]
    # Each breathes in its own time, so that few are repainted in one frame.
    return frames.at(time + 0.37 * chip["id"]) if pose.share is None else frames.part(pose.share)


def unit_of(card: Card | None, scale: float) -> float:
    """How long a unit of its model is drawn."""
    return RADIUS * scale * (_SIZES.get(card.type, _UNIT_SIZE) if card else 1)


@cache
def _base(colour: str, hero: bool, discs: int) -> str:
    x, y, edge = _BASE[0] / 2, 32, pieces.GOLD if hero else theme.lighter(colour, 0.55)
    body = svg.ellipse(x + 3, y + 7 + _DISC * discs, 44, 26, "#100e28", opacity=0.3)
    for n in range(discs, -1, -1):
        side = theme.darker(colour, 0.35) if n % 2 == 0 else theme.lighter(colour, 0.6)
        body += svg.ellipse(x, y + 5 + _DISC * n, 39, 23, side, RIM, 1.6)
    body += svg.ellipse(x, y, 39, 23, theme.lighter(colour, 0.12), RIM, 1.6)
    return body + svg.ellipse(x, y, 35.5, 20, "none", edge, 4.5 if hero else 2.6)


def draw_base(
    canvas: Canvas,
    card: Card,
    seat: int,
    foot: Point,
    scale: float,
    under: int = 0,
    opacity: float = 1,
) -> None:
    """A disc in the seat's colour. A hero's has a golden rim."""
    body = _base(pieces.seat_colour(seat), card.type == "hero", min(under, _MOST_DISCS))
    place = around((foot[0], foot[1] + 6 * scale), _BASE[0] * scale, _BASE[1] * scale)
    canvas.svg(body, place, _BASE, opacity)


def draw_chip(
    canvas: Canvas,
    content: Content,
    chip: ChipView,
    foot: Point,
    scale: float,
    pose: Pose = AT_EASE,
    opacity: float = 1,
    rim: str = RIM,
) -> None:
    card = shown_card(content, chip)
    if card and card.is_unit and pose.action != "defeat":
        draw_base(canvas, card, chip["seat"], foot, scale, len(chip["under"]), opacity)
    stand = partial(
        draw_sprite,
        canvas,
        foot=_origin(card, pose, foot, scale),
        unit=unit_of(card, scale),
        mirrored=pose.left and card is not None and card.type not in ("gate", "site"),
        colour=pieces.livery(chip["seat"]),
        rim=rim,
    )
    if card:
        frames = clip_of(card, pose).frames

        def cut_all() -> Surface:
            for frame in frames:
                stand(frame, opacity=0)
            return clear_surface((1, 1))

        # The atlas keeps few sheets decoded, so a clip's frames are all cut while its own is.
        FRAMES.get((frames[0], canvas.scale * scale, pose.left, chip["seat"], rim), cut_all)
    stand(frame_of(content, chip, pose, canvas.time), opacity=opacity)


def draw_printed(
    canvas: Canvas, card: Card, seat: int, foot: Point, scale: float, ghost: bool = False
) -> None:
    """A chip that is not in play. A `ghost` shows what would stand there."""
    opacity, rim = (0.85, theme.WHITE) if ghost else (1, RIM)
    if card.is_unit:
        draw_base(canvas, card, seat, foot, scale, opacity=opacity)
    frame, unit = clip_of(card).frames[0], unit_of(card, scale)
    foot = _origin(card, AT_EASE, foot, scale)
    draw_sprite(canvas, frame, foot, unit, colour=pieces.livery(seat), rim=rim, opacity=opacity)


def shifted(foot: Point, pose: Pose, scale: float) -> Point:
    return foot[0] + pose.shift[0] * scale, foot[1] + pose.shift[1] * scale


def _origin(card: Card | None, pose: Pose, foot: Point, scale: float) -> Point:
    """A flier is brought low over its base, or it would seem to be on the hex behind."""
    x, y = shifted(foot, pose, scale)
    if card is None or not card.is_unit:
        return x, y
    rest, fallen = clip_of(card).frames[0], (pose.share or 0) * (pose.action == "defeat")
    hover = max(0, (rest.anchor[1] - rest.box[3]) / rest.pixels + 0.04) * max(0, 1 - 2 * fallen)
    return x, y + hover * unit_of(card, scale)


def muzzle_of(card: Card, pose: Pose, foot: Point, scale: float) -> Point:
    (x, y), unit = clip_of(card, pose).marks.get("muzzle", (0, -0.55)), unit_of(card, scale)
    across, down = _origin(card, pose, foot, scale)
    return across + x * unit * (-1 if pose.left else 1), down + y * unit


def rider_places(
    content: Content, chip: ChipView, foot: Point, scale: float, left: bool
) -> list[FRect]:
    """In a row on its back, or its top. Like the plates, they stay legible on a small map."""
    card, side, count = card_of(content, chip), max(19.0, 44 * scale), len(chip["riders"])
    if card is None or not count:
        return []
    marks, unit = clip_of(card).marks, unit_of(card, scale)
    across, down = marks.get("rider") or marks.get("muzzle", (0, -1))
    # On a unit the row starts behind the head, so that the face shows.
    across = across * unit - card.is_unit * (0.35 + 0.2 * count) * side
    x, y = _origin(card, AT_EASE, foot, scale)
    x, y = x + (-across if left else across), y + down * unit
    return [around((x + 0.9 * side * (n - (count - 1) / 2), y), side) for n in range(count)]


def draw_rider(canvas: Canvas, content: Content, rider: ChipView, place: FRect, pose: Pose) -> None:
    """On a pale disc, to stand out from its roost."""
    colour = pieces.seat_colour(rider["seat"])
    disc = svg.circle(20, 20, 18.5, colour, RIM, 1.6) + svg.circle(20, 20, 15, theme.CREAM)
    canvas.svg(disc, place, (40, 40))
    frame = frame_of(content, rider, pose, canvas.time)
    rest = still(frame.sheet, "idle")
    unit = 1.05 * place.w * rest.pixels / max(rest.box[2:])
    # A flier hovers over its anchor, so it is placed by its picture.
    drop = (rest.anchor[1] - rest.box[3] / 2) * unit / rest.pixels
    foot = shifted((place.centerx, place.centery + drop), pose, place.w / 44)
    draw_sprite(canvas, frame, foot, unit, mirrored=pose.left, colour=colour, rim=RIM)
