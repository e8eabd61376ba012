"""The tower: its three threats, their trays, and the bag."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.games.edge.rules.view import TrayView
from game.games.edge.table.art import monsters, pictures, pieces
from game.games.edge.table.key import KEY
from game.games.edge.table.model import EdgeModel, percent
from game.ui import atlas, theme, tokens, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import Point, around, cut_bottom, cut_left, cut_top, grid_of, inset, row_of
from game.ui.sprites import draw_sprite, sprite_rect

#: From the foot up: a threat's name and rewards, its aim, its tray, and its figure.
_PLATE, _AIM, _TRAY, _FIGURE = 72, 36, 68, 116
#: The tray hides this much of the tower's foot, and of a figure's.
_BEHIND = 12
_TOWERS = ("high_tower", "tower", "low_tower")
_NEAR = 2
_LIKELY = 0.25
_DANGER = "#ff7a66"


def listed(cubes: Mapping[str, int]) -> list[str]:
    return [colour for colour, count in cubes.items() for _ in range(count)]


def _standing(side: FRect) -> tuple[atlas.Clip, Point, float]:
    """The highest tower that fits, its foot, and its unit, which is a tray's width."""
    foot, unit = (side.centerx, side.bottom - _PLATE - _AIM - _TRAY + _BEHIND), side.w / 3
    clips = [atlas.clip(f"edge/table/{name}") for name in _TOWERS]
    fitting = (each for each in clips if sprite_rect(each.frames[0], foot, unit).y >= side.y - 6)
    return next(fitting, clips[-1]), foot, unit


def way_down(side: FRect) -> list[Point]:
    """Where a cube strikes: the mouth, each ledge, and the foot of the shaft."""
    clip, (x, y), unit = _standing(side)
    marks = sorted(clip.marks.values(), key=lambda mark: mark[1])
    return [(x + unit * across, y + unit * down) for across, down in marks]


def sockets_of(tray: FRect, count: int) -> list[FRect]:
    floor = FRect(tray.x + 6, tray.y + 7, tray.w - 12, 44)
    across = max(3, -(-count // 2)) if count <= 10 else -(-count // 3)
    return grid_of(floor, across, max(2, -(-count // across)))[:count]


def draw_building(canvas: Canvas, side: FRect) -> None:
    """It never changes, so it belongs to the backdrop."""
    clip, foot, unit = _standing(side)
    draw_sprite(canvas, clip.frames[0], foot, unit, rim="#1c1030")


def draw_tower(table: EdgeModel, canvas: Canvas) -> None:
    rect, view = table.layout.side, table.view
    moment = rect, sum(view["bag"].values()), len(view["discard"]), canvas.hovered == KEY
    table.draw_cached(canvas, "tower", moment, partial(_draw_piles, table, canvas, rect))
    for number, (tray, column) in enumerate(zip(view["trays"], row_of(rect, 3), strict=True)):
        plate, rest = cut_bottom(inset(column, 2, 0), _PLATE)
        aim, rest = cut_bottom(rest, _AIM)
        box, rest = cut_bottom(rest, _TRAY)
        arch, card = cut_bottom(rest, _FIGURE)[0], tray["card"]
        if card is not None and card not in table.in_flight:
            seconds = canvas.time + 0.3 * number
            monsters.draw_looming(canvas, arch, table.face(card).monster, seconds)
        attacks = view["attack"] is not None and view["attack"]["tray"] == number
        draw = partial(_draw_threat, table, canvas, arch, plate, number, attacks)
        table.draw_cached(canvas, f"threat:{number}", (arch, table.looks(card), attacks), draw)
        cubes = box, listed(tray["cubes"]), *tray["targets"]
        draw = partial(_draw_tray, table, canvas, box, aim, number, tray)
        table.draw_cached(canvas, f"tray:{number}", cubes, draw)


def _draw_piles(table: EdgeModel, canvas: Canvas, rect: FRect) -> None:
    view = table.view
    canvas.places["mouth"] = around(way_down(rect)[0], 30)
    piles = (
        ("bag", "swap-bag", sum(view["bag"].values()), rect.x + 24),
        ("pile", "stack", len(view["discard"]), rect.right - 24),
    )
    for name, icon, count, x in piles:
        place = around((x, rect.y + 22), 42)
        tokens.disc(icon, "#5d4a35")(canvas, place)
        tokens.badge(canvas, (place.centerx, place.bottom + 2), str(count))
        table.spot(canvas, name, place, radius=21)
    key = FRect(rect.right - 46, rect.y + 60, 44, 24)
    widgets.button_face(canvas, key, "Key", lit=canvas.hovered == KEY, size=14)
    table.spot(canvas, KEY, key, glow=False)
    canvas.targets[-1].live = True


def _draw_threat(
    table: EdgeModel, canvas: Canvas, arch: FRect, plate: FRect, number: int, attacks: bool
) -> None:
    """All but its figure."""
    canvas.places |= {f"threat:{number}": arch, f"plate:{number}": plate}
    if (card := table.view["trays"][number]["card"]) is None:
        canvas.box(plate, pieces.BLIGHT, radius=6)
        return
    face = table.face(card)
    face.plate(canvas, plate)
    if attacks:
        canvas.glow(arch, _DANGER, 6)
    for place in (plate, arch):
        table.spot(canvas, f"card:{card}", place, radius=6)
    if card not in table.in_flight:
        face.badge(canvas, FRect(arch.x, arch.bottom - 30, 30, 30))


def _draw_tray(
    table: EdgeModel, canvas: Canvas, rect: FRect, aim: FRect, number: int, tray: TrayView
) -> None:
    cubes, threshold = tuple(listed(tray["cubes"])), table.view["threshold"]
    on_you = table.risk.trays[number].on_seat if table.shows_risk else None
    aimed = tuple(tray["targets"]) if cubes else ()
    near = threshold - len(cubes) <= _NEAR
    canvas.stamp((aimed, on_you, near, table.content), aim, partial(_draw_aim, aimed, on_you, near))
    draw = partial(_draw_cubes, table, cubes, threshold, near)
    canvas.stamp((table.content, cubes, threshold), rect, draw)
    table.spot(canvas, f"tray:{number}", rect.union(aim))
    for colour, place in zip(cubes, sockets_of(rect, max(threshold, len(cubes))), strict=False):
        if table.is_open(name := f"cube:{number}:{colour}"):
            table.spot(canvas, name, place, radius=3)


def _draw_cubes(
    table: EdgeModel,
    cubes: tuple[str, ...],
    threshold: int,
    near: bool,
    canvas: Canvas,
    rect: FRect,
) -> None:
    draw_sprite(canvas, pictures.scenery("tray"), rect.midbottom, rect.w + 4)
    for index, place in enumerate(sockets_of(rect, max(threshold, len(cubes)))):
        if index < len(cubes):
            pieces.cube(table.content, cubes[index])(canvas, place.inflate(2, 2))
        else:
            canvas.box(around(place.center, min(place.size) - 7), "#241c3c", radius=3, opacity=0.5)
    colour, front = _DANGER if near else theme.CREAM, cut_bottom(rect, 17)[0]
    canvas.text(
        f"{len(cubes)} of {threshold}", front, 15, colour, "bold", CENTRE, outline="#140c20"
    )


def _draw_aim(
    aimed: tuple[int, ...], on_you: float | None, near: bool, canvas: Canvas, rect: FRect
) -> None:
    canvas.box(rect, "#140e22", border=_DANGER if near else "#5d5478", line=1.5, radius=5)
    targets, risk = cut_top(inset(rect, 2), 17)
    if aimed:
        label, marks = cut_left(
            around(targets.center, min(targets.w, 46 + 15 * len(aimed)), 17), 45
        )
        canvas.text("aims at", label, 13, theme.MUTED)
        for seat, place in zip(aimed, row_of(marks, len(aimed)), strict=True):
            tokens.seat_mark(seat)(canvas, around(place.center, 14))
    if on_you is not None:
        ink = _DANGER if on_you >= _LIKELY else theme.CREAM if on_you else theme.MUTED
        canvas.text(f"{percent(on_you)} on you", risk, 13, ink, "bold", CENTRE)


def draw_zone(
    table: EdgeModel, canvas: Canvas, rect: FRect, cubes: Mapping[str, int], ready: bool
) -> None:
    """A seat's cubes: those in its Threat Zone, or those ready to drop."""
    colours = tuple(listed(cubes))

    def draw(canvas: Canvas, place: FRect) -> None:
        canvas.box(place, "#5a1f2a" if ready else "#2a2140", radius=5)
        room = inset(place, 3, 2)
        if not colours and room.w >= 90:
            canvas.text("Threat Zone", room, 13, theme.MUTED, align=CENTRE)
        pitch = min(17, (room.w - 16) / max(1, len(colours) - 1))
        for n, colour in enumerate(colours):
            pieces.cube(table.content, colour)(
                canvas, FRect(room.x + n * pitch, room.y, 16, room.h)
            )

    canvas.stamp((table.content, colours, ready), rect, draw)
