"""The map as it is drawn: fortresses and chips on the isles, and the hexes as targets."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.view import ChipView, as_hex
from game.games.cloudspire.table import highlights, target_names
from game.games.cloudspire.table.art import chips, ground
from game.games.cloudspire.table.art.ground import HEXES
from game.games.cloudspire.table.model import CloudspireModel
from game.games.cloudspire.table.standing import standing_now
from game.ui.canvas import Canvas


def draw_board(table: CloudspireModel, canvas: Canvas) -> None:
    field = table.field
    with canvas.layer(), canvas.clip(field.area):
        standing = standing_now(table, canvas)
        for cell in field.land.wells:
            if cell not in standing.chips:
                field.land.draw_ambient(canvas, ground.sheet("source"), cell)
        standing.draw_shadows()
        highlights.draw_under(table, canvas)
        standing.draw()
        highlights.draw_rider_rings(table, canvas)
        highlights.draw_arrows(table, canvas)
        moment = (
            table.my_turn and table.selection,
            table.chosen,
            table.field.land.rect((0, 0)),
            table.field.land.version,
        )
        table.field.hex_targets.draw(
            canvas, moment, lambda: _add_targets(table, canvas, standing.chips)
        )
        _offer_riders(table, canvas)
        standing.draw_labels()
        highlights.draw_over(table, canvas)


def _offer_riders(table: CloudspireModel, canvas: Canvas) -> None:
    """A rider is a target only while it can be chosen, so that it hides no hex otherwise."""
    for host, rider, place in table.field.rider_places():
        flying = target_names.launch(host, rider)
        if table.is_open(flying):
            table.spot(canvas, flying, place)
        elif table.is_open(name := target_names.rider(rider["id"], as_hex(host["hex"]))):
            table.spot(canvas, name, place, glow=False)


def _add_targets(table: CloudspireModel, canvas: Canvas, placed: Mapping[Hex, ChipView]) -> None:
    sky = table.routes.turns if table.routes else ()
    for cell in dict.fromkeys([*table.field.land.plots, *sky]):
        rect, name = table.field.land.rect(cell), target_names.of_hex(cell)
        table.spot(canvas, name, rect, glow=False, group="map", contains=partial(HEXES.holds, rect))
        canvas.places[f"outline:{name}"] = _outline(table, cell, rect, placed.get(cell))


def _outline(table: CloudspireModel, cell: Hex, rect: FRect, chip: ChipView | None) -> FRect:
    """A chip stands taller than its hex, and a hex's corners reach into its neighbours."""
    if chip is None or chip["status"] == "hidden":
        return rect.inflate(-0.25 * rect.w, -0.1 * rect.h)
    labelled = table.intent.kind == "target" and table.is_open(target_names.of_hex(cell))
    tall = labelled or chip["under"] or not chips.is_unit(table.content, chip)
    rise = (0.55 if tall else 0.25) * rect.h
    aside = 0.15 if chip["id"] < table.players else -0.14
    return rect.inflate(aside * rect.w, rise).move(0, -rise / 2)
