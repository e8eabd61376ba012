"""What is lit on the map: open hexes, ranges, influence, and the result of the next click."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from game.engine.grids import hex_neighbours
from game.games.cloudspire.rules import previews
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.components import LANDMARK
from game.games.cloudspire.rules.position import WILD, Chip
from game.games.cloudspire.rules.previews import AttackPreview, WalkPreview
from game.games.cloudspire.rules.view import ChipView, as_hex
from game.games.cloudspire.table import target_names
from game.games.cloudspire.table.art import chips, pieces, plates
from game.games.cloudspire.table.art.ground import HEXES
from game.games.cloudspire.table.model import CloudspireModel
from game.ui import svg, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around
from game.ui.table.target_names import kind_of

INFLUENCE, RANGES, THREATS = "influence", "ranges", "threats"
_THREAT = "#ff8a2b"
_NEWCOMERS = ("summon_hex", "spawn", "reserve_hex", "garrison")
_CHOICES_OF_CHIP = ("movement", "quick", "attack", "fire")
_ARROW = svg.path("M13 3H27V16H37L20 37L3 16H13z", theme.WHITE, theme.INK, 4)
_WARNING = svg.path("M20 3L38 36H2z", pieces.HOSTILE, "#4d0f09", 3) + svg.line(
    "M20 15V24M20 30v0.5", theme.WHITE, 4
)


def _outline(share: float) -> list[Point]:
    (width, deep), corners = HEXES.cell_size, ((-2, 0), (-1, -2), (1, -2), (2, 0), (1, 2), (-1, 2))
    return [(width * (2 + x * share) / 4, deep * (2 + y * share) / 4) for x, y in corners]


@cache
def _hex(colour: str, fill: float, line: float) -> str:
    """One with a bold line glows inwards from it."""
    pale = theme.lighter(colour, 0.45)
    wash = theme.lighter(colour, 0.3 * (line > 3))
    body = svg.polygon(_outline(0.93), wash, opacity=fill) if fill else ""
    if line > 3:
        for n in range(1, 6):
            body += svg.polygon(_outline(0.9 - 0.07 * n), "none", pale, 4, 0.8 - 0.14 * n)
        body += svg.polygon(_outline(0.9), "none", theme.darker(colour, 0.7), line + 3.5, 0.7)
    return body + svg.polygon(_outline(0.9), "none", colour, line)


def light(
    table: CloudspireModel,
    canvas: Canvas,
    cells: Iterable[Hex],
    colour: str,
    fill: float = 0.3,
    line: float = 5,
    opacity: float = 1,
) -> None:
    for cell in cells:
        canvas.svg(_hex(colour, fill, line), table.field.land.rect(cell), HEXES.cell_size, opacity)


def _hexes(names: Iterable[str]) -> list[Hex]:
    return [cell for cell in map(target_names.hex_in, names) if cell is not None]


def _pointed(table: CloudspireModel, canvas: Canvas) -> Hex | None:
    """The card of an ability points at its bearer."""
    asked = table.routes.asked.get(canvas.hovered) if table.routes else None
    if asked is not None and asked.move.kind == "use":
        return asked.move.args[1:]
    return target_names.roost_in(canvas.hovered) or target_names.hex_in(table.alias(canvas.hovered))


def draw_under(table: CloudspireModel, canvas: Canvas) -> None:
    _draw_overlays(table, canvas)
    light(table, canvas, _hexes(table.marked), theme.NEWS, 0.12, 3)
    if table.animating:
        return
    kind, subject = table.intent
    pointed = _pointed(table, canvas)
    if kind == "target" and subject:
        light(table, canvas, table.attacker_reach, pieces.HOSTILE, 0.14, 1.5)
    elif kind == "site" and (well := _site(table, canvas)):
        reach = previews.planned_reach(table.known, str(table.item), well)
        light(table, canvas, reach, pieces.FRIENDLY, 0.36, 2.5)
    elif pointed and (chip := table.field.chip_at(pointed)):
        light(table, canvas, table.threat_at(pointed), _THREAT, 0.34, 2.5)
        if _shoots(chip):
            light(table, canvas, table.reach(pointed), _side_colour(table, chip["seat"]), 0.3, 2.5)

    colour = pieces.HOSTILE if kind == "target" else theme.ACCENT
    open_hexes = _hexes(table.selection.open)
    light(
        table,
        canvas,
        open_hexes,
        colour,
        0.3,
        opacity=table.throb(),
    )
    light(table, canvas, _hexes(table.chosen) + ([subject] if subject else []), theme.WHITE)
    pending = table.view["pending"]
    if table.my_turn and pending:
        others = map(table.field.chip, [pending["target"], *pending["picked"]])
        light(table, canvas, [as_hex(chip["hex"]) for chip in others if chip], pieces.HOSTILE)
    if pointed in open_hexes or (pointed and canvas.hovered != target_names.of_hex(pointed)):
        light(table, canvas, [pointed] if pointed else [], theme.WHITE, 0.25)
    elif pointed:
        light(table, canvas, [pointed], theme.WHITE, 0.1, 2)
    _draw_roads(table, canvas)


def _draw_roads(table: CloudspireModel, canvas: Canvas) -> None:
    if table.intent.kind == "site":
        drawn: set[Hex] = set()
        for road in table.roads_to_me:
            joins = next((n for n, cell in enumerate(road) if cell in drawn), len(road))
            _trail(table, canvas, road[: joins + 1], theme.lighter(pieces.HOSTILE, 0.15))
            drawn.update(road)
        return
    name = table.alias(canvas.hovered)
    # A walk on offer has its own trail.
    if not table.walk_at(name) and (road := table.road_at(name)):
        marcher = table.field.chip_at(road[0])
        colour = pieces.seat_colour(marcher["seat"] if marcher else table.seat)
        _trail(table, canvas, road, theme.lighter(colour, 0.45))


def _shoots(chip: ChipView) -> bool:
    return chip["face"] is not None and ("A" in chip["upgrades"] or chip["face"]["range"] > 1)


def _side_colour(table: CloudspireModel, seat: int) -> str:
    seats = table.view["seats"]
    friendly = seat >= 0 and seats[seat]["team"] == seats[table.seat]["team"]
    return pieces.FRIENDLY if friendly else pieces.HOSTILE


def _draw_overlays(table: CloudspireModel, canvas: Canvas) -> None:
    view = table.view
    if INFLUENCE in table.overlays or table.intent.kind == "site":
        groups = view["seats"][table.seat]["influence"]
        cells = (as_hex(each["hex"]) for each in view["hexes"] if each["group"] in groups)
        colour = theme.lighter(pieces.seat_colour(table.seat), 0.3)
        light(table, canvas, cells, colour, 0.3 if INFLUENCE in table.overlays else 0.1, 2.5)
    if THREATS in table.overlays and not table.animating:
        light(table, canvas, table.threats, _THREAT, 0.34, 2.5)
    if RANGES in table.overlays:
        for chip in view["chips"]:
            card = chips.card_of(table.content, chip)
            if card is not None and card.type == "spire" and "A" in chip["upgrades"]:
                reach = table.reach(as_hex(chip["hex"]))
                light(table, canvas, reach, _side_colour(table, chip["seat"]), 0.26, 2.5)


def _site(table: CloudspireModel, canvas: Canvas) -> Hex | None:
    """The well that is chosen, or else pointed at, for the spire in hand."""
    pending = table.view["pending"]
    if pending and pending["kind"] == "order" and pending["hex"]:
        return as_hex(pending["hex"])
    if chosen := _hexes(table.chosen):
        return chosen[0]
    return target_names.hex_in(canvas.hovered) if table.is_open(canvas.hovered) else None


def draw_over(table: CloudspireModel, canvas: Canvas) -> None:
    if not table.my_turn:
        return
    (kind, subject), field = table.intent, table.field
    pointed = _pointed(table, canvas)
    if kind == "site" and (well := _site(table, canvas)):
        spire = table.content.card(str(table.item))
        chips.draw_printed(canvas, spire, table.seat, field.foot(well), field.scale, ghost=True)
    elif table.step_kind in _NEWCOMERS and pointed and table.is_open(canvas.hovered):
        _draw_newcomer(table, canvas, pointed)
    elif kind == "earthscape":
        _draw_earthscape(table, canvas, subject or pointed)
    elif kind == "target" and subject:
        for name, (target, attack) in table.attacks().items():
            if table.is_open(name):
                with canvas.layer():
                    label = blow_label(target, attack)
                    plates.pill(
                        canvas, _over(table, name, target.hex, aside=True), label, "#7d1710", 20
                    )
    elif kind == "walk" and subject:
        for cell, walk in table.walks(subject).items():
            if walk.under_fire and table.is_open(target_names.of_hex(cell)):
                canvas.svg(_WARNING, around(field.foot(cell), 34 * field.scale), (40, 40))
    _light_reached(table, canvas, table.spent_by(canvas.hovered))
    if shown := table.walk_at(table.alias(canvas.hovered)):
        _draw_walk(table, canvas, shown)


def draw_arrows(table: CloudspireModel, canvas: Canvas) -> None:
    if table.my_turn and not table.intent.kind and table.step_kind in _CHOICES_OF_CHIP:
        for name in table.selection.open:
            if kind_of(name) != "launch" and (at := _hex_under(name)):
                x, y = _over(table, name, at)
                tip = x, y - 20 * (table.throb() - 0.63)
                canvas.svg(_ARROW, around(tip, max(18, 38 * table.field.scale)), (40, 40))


def _hex_under(name: str) -> Hex | None:
    return target_names.hex_in(name) or target_names.roost_in(name)


def _over(table: CloudspireModel, name: str, cell: Hex, aside: bool = False) -> Point:
    """Where a chip's arrow or label goes: over its head. Labels go `aside` of riders."""
    (x, y), rise = table.field.foot(cell), 96
    for host, rider, place in table.field.rider_places():
        if rider["id"] == target_names.rider_in(name):
            # Straight above a rider lies the label of the next hex.
            if aside and rider is host["riders"][-1] and place.centerx >= x:
                return place.right + 16, place.centery - 4
            if aside and rider is host["riders"][0] and place.centerx < x:
                return place.left - 16, place.centery - 4
            return place.centerx, place.top - 12
        if aside and as_hex(host["hex"]) == cell:
            rise = 18
    return x, y - rise * table.field.scale


def _draw_newcomer(table: CloudspireModel, canvas: Canvas, cell: Hex) -> None:
    pending = table.view["pending"]
    if pending and isinstance(pending["item"], str):
        card = table.content.card(pending["item"])
        seat = WILD if card.owner == LANDMARK else table.seat
        chips.draw_printed(
            canvas, card, seat, table.field.foot(cell), table.field.scale, ghost=True
        )


@cache
def _ring(colour: str) -> str:
    strokes = ((colour, 17, 0.3), (theme.darker(colour, 0.7), 10, 0.7), (colour, 6.5, 1))
    return "".join(svg.ellipse(55, 55, 44, 42, "none", *stroke) for stroke in strokes)


def draw_rider_rings(table: CloudspireModel, canvas: Canvas) -> None:
    """A rider has no hex of its own to light."""
    colour = pieces.HOSTILE if table.intent.kind == "target" else theme.ACCENT
    for host, rider, place in table.field.rider_places():
        strikes = (attacker := table.attacker) is not None and attacker.id == rider["id"]
        if strikes or table.is_open(target_names.rider(rider["id"], as_hex(host["hex"]))):
            ring = _ring(theme.WHITE if strikes else colour)
            canvas.svg(ring, around(place.center, 1.5 * place.w), (110, 110), table.throb())


def rims(table: CloudspireModel) -> dict[Hex, str]:
    """A piece hides much of its lit hex, so one that can be chosen is outlined in light too."""
    kind, subject = table.intent
    if not table.my_turn or kind == "earthscape":
        return {}
    colour = pieces.HOSTILE if kind == "target" else theme.ACCENT
    lit = dict.fromkeys(_hexes(table.selection.open), colour)
    rides = (attacker := table.attacker) is not None and attacker.host is not None
    return lit | ({subject: theme.WHITE} if subject and not rides else {})


def blow_label(target: Chip, attack: AttackPreview) -> str:
    """What the target would lose: health, or a spire's upgrades."""
    least, most = attack.least, attack.most
    if target.card.type == "spire":
        least, most = math.floor(attack.stripped), math.ceil(attack.stripped)
    if least == most:
        return f"\u2212{most}" if most else "0"
    return f"{least}\u2013{most}"


def _trail(table: CloudspireModel, canvas: Canvas, path: Sequence[Hex], colour: str) -> None:
    if len(path) > 1:
        points, width = [table.field.foot(cell) for cell in path], max(3.5, 8 * table.field.scale)
        canvas.line(points, theme.INK, width + 2.5, f"0.1 {2 * width:.1f}")
        canvas.line(points, colour, width, f"0.1 {2 * width:.1f}")


def _draw_walk(table: CloudspireModel, canvas: Canvas, walk: WalkPreview) -> None:
    field, end = table.field, walk.path[-1]
    for spire in walk.under_fire:
        light(table, canvas, [spire], pieces.HOSTILE, 0)
        canvas.line([field.above(spire).midtop, field.foot(end)], pieces.HOSTILE, 2.5, "6 6")
    light(table, canvas, [foe.hex for foe in table.danger_after(walk).hunters], _THREAT, 0)
    _trail(table, canvas, walk.path, theme.WHITE)
    for chip_id, cell in walk.displaced:
        if pushed := field.chip(chip_id):
            _trail(table, canvas, (as_hex(pushed["hex"]), cell), theme.NEWS)
            field.draw_chip(canvas, pushed, field.foot(cell), 0.65)
    _light_reached(table, canvas, table.last_act(walk))
    if (walker := table.walker(walk.path[0])) and len(walk.path) > 1:
        field.draw_chip(canvas, walker, field.foot(end), 0.75)


def _light_reached(
    table: CloudspireModel, canvas: Canvas, reached: list[tuple[str, int, Chip]]
) -> None:
    for word, _, chip in reached:
        light(table, canvas, [chip.hex], pieces.FRIENDLY if word == "heal" else pieces.HOSTILE, 0.2)


def _draw_earthscape(table: CloudspireModel, canvas: Canvas, at: Hex | None) -> None:
    if at is None or table.routes is None or not isinstance(table.item, int):
        return
    land, fits = table.field.land, at in table.routes.turns
    cells = previews.earthscape_cells(
        table.known, table.item, at, table.routes.turn_at(at, table.turn)
    )
    for cell in sorted(cells, key=HEXES.depth):
        tile = land.tile(cells[cell].map, "terrain", cells[cell].cell)
        kind = cells[cell].terrain
        alike = [near in cells and cells[near].terrain == kind for near in hex_neighbours(cell)]
        land.draw_tile(canvas, tile, cell, land.rect(cell), alike, 1 if fits else 0.55)
    light(table, canvas, cells, theme.WHITE if fits else pieces.HOSTILE, 0 if fits else 0.25)
