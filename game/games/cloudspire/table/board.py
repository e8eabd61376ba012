"""The map as it is drawn: fortresses and chips on the isles, and the hexes as targets."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

from msgspec import msgpack
from pygame import FRect

from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.view import ChipView, as_hex
from game.games.cloudspire.table import fortresses, highlights, target_names
from game.games.cloudspire.table.art import chips, ground, plates
from game.games.cloudspire.table.art.ground import HEXES
from game.games.cloudspire.table.model import CloudspireModel
from game.ui.board import Upright, draw_uprights
from game.ui.canvas import Canvas
from game.ui.geometry import around

#: The size of the next unit to deploy, and how far before its gate it stands.
_WAITING, _DOORSTEP = 0.74, 14


def draw_board(table: CloudspireModel, canvas: Canvas) -> None:
    field = table.field
    with canvas.layer(), canvas.clip(field.area):
        placed = {as_hex(chip["hex"]): chip for chip in table.view["chips"]}
        for cell in field.land.wells:
            if cell not in placed:
                field.land.draw_ambient(canvas, ground.sheet("source"), cell)
        rims = highlights.rims(table)
        things = [_upright(table, canvas, chip, rims) for chip in table.view["chips"]]
        for seat in range(table.players):
            fortresses.draw_shadows(table, canvas, seat)
            things += fortresses.uprights(table, canvas, seat)
        highlights.draw_under(table, canvas)
        draw_uprights(things, _wanted(table, placed))
        _draw_labels(table, canvas)
        for cell, chip in placed.items():
            if chip["riders"]:
                field.draw_riders(canvas, chip, field.foot(cell), field.scale)
        highlights.draw_rider_rings(table, canvas)
        highlights.draw_over(table, canvas)
        moment = (
            table.selection,
            table.chosen,
            table.field.land.rect((0, 0)),
            table.field.land.version,
        )
        table.field.hex_targets.draw(canvas, moment, lambda: _add_targets(table, canvas))
        _offer_riders(table, canvas)


def _offer_riders(table: CloudspireModel, canvas: Canvas) -> None:
    """A rider is a target only while it can be chosen, so that it hides no hex otherwise."""
    for host, rider, place in table.field.rider_places():
        flying = target_names.launch(host, rider)
        if table.is_open(flying):
            table.spot(canvas, flying, place)
        elif table.is_open(name := target_names.rider(rider["id"], as_hex(host["hex"]))):
            table.spot(canvas, name, place, glow=False)


def _add_targets(table: CloudspireModel, canvas: Canvas) -> None:
    sky = table.routes.turns if table.routes else ()
    for cell in dict.fromkeys([*table.field.land.plots, *sky]):
        rect, name = table.field.land.rect(cell), target_names.of_hex(cell)
        table.spot(canvas, name, rect, glow=False, group="map", contains=partial(HEXES.holds, rect))
        canvas.places[f"outline:{name}"] = _outline(table, cell)


def _outline(table: CloudspireModel, cell: Hex) -> FRect:
    """A chip stands taller than its hex, and a hex's corners reach into its neighbours."""
    rect, chip = table.field.land.rect(cell), table.field.chip_at(cell)
    if chip is None or chip["status"] == "hidden":
        return rect.inflate(-0.25 * rect.w, -0.1 * rect.h)
    labelled = table.intent.kind == "target" and table.is_open(target_names.of_hex(cell))
    tall = labelled or chip["under"] or not chips.is_unit(table.content, chip)
    rise = (0.55 if tall else 0.25) * rect.h
    aside = 0.15 if chip["id"] < table.players else -0.14
    return rect.inflate(aside * rect.w, rise).move(0, -rise / 2)


def _wanted(table: CloudspireModel, placed: Collection[Hex]) -> list[FRect]:
    """What nothing tall may hide: every piece, and the middle of each hex that can be chosen."""
    field, scale = table.field, table.field.scale
    lit = [] if table.animating or table.step_kind == "mark" else table.hexes_in_question()
    bodies = [around(field.foot(cell), 52 * scale, 44 * scale) for cell in placed]
    middles = (around(field.foot(at), 64 * scale, 44 * scale) for at in lit if at not in placed)
    return [*(body.move(0, -18 * scale) for body in bodies), *middles]


def _upright(
    table: CloudspireModel, canvas: Canvas, chip: ChipView, rims: Mapping[Hex, str]
) -> Upright:
    """A building's shadow is drawn at once, under all that stands."""
    field, content, cell = table.field, table.content, as_hex(chip["hex"])
    foot, scale, overhang = field.foot(cell), field.scale, None
    if not chips.is_unit(content, chip):
        frame = chips.frame_of(content, chip)
        unit = chips.unit_of(chips.shown_card(content, chip), scale)
        field.draw_shadow(canvas, frame, cell, unit)
        overhang = field.overhang(frame, cell, unit)

    def draw(opacity: float) -> None:
        rim = rims.get(cell, chips.RIM)
        chips.draw_chip(canvas, content, chip, foot, scale, field.pose_of(chip), opacity, rim)
        if chip["id"] < table.players:
            for top in table.view["seats"][chip["id"]]["stack"][:1]:
                step, size = (foot[0], foot[1] + _DOORSTEP * scale), _WAITING * scale
                chips.draw_chip(canvas, content, top, step, size, field.pose_of(top), rim=rim)
                field.draw_riders(canvas, top, step, size)

    return Upright(HEXES.depth(cell), draw, overhang)


def _draw_labels(table: CloudspireModel, canvas: Canvas) -> None:
    """After all the pieces, so that nothing hides them."""
    field, seats = table.field, range(table.players)
    gates = [(int(table.shown(n, "gate")), int(table.shown(n, "stack"))) for n in seats]

    def labels() -> Iterator[plates.Label]:
        for chip in table.view["chips"]:
            foot = field.foot(as_hex(chip["hex"]))
            if chip["id"] in seats:
                yield from plates.gate_labels(chip["id"], *gates[chip["id"]], foot, field.scale)
            else:
                yield from plates.labels_of(table.content, chip, foot, field.scale)

    # Events edit the chips in place, so the moment holds a copy.
    moment = msgpack.encode(table.view["chips"]), gates, field.land.rect((0, 0)), field.land.version
    field.labels.draw(canvas, moment, lambda: plates.draw_labels(canvas, labels()))
