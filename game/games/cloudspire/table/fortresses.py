"""A fortress on the map: a keep and its structures, which grow with their advancements."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.table.art import chips, pictures, pieces
from game.games.cloudspire.table.art.ground import HEXES, RADIUS
from game.games.cloudspire.table.art.isles import keep_first
from game.games.cloudspire.table.model import CloudspireModel
from game.ui.atlas import Frame, clip
from game.ui.board import Upright
from game.ui.canvas import Canvas
from game.ui.sprites import draw_sprite

_SIZE = 1.06


class Structure(NamedTuple):
    name: str
    cell: Hex
    frame: Frame


def structures_of(table: CloudspireModel, seat: int) -> list[Structure]:
    """The keep first. A small fortress has no room for all."""
    own = table.view["seats"][seat]

    def find() -> list[Structure]:
        faction = table.content.factions[own["faction"]]
        levels = Counter(table.content.advancements[each].structure for each in own["advancements"])
        cells = keep_first(table.view["fortresses"][seat])
        return [
            Structure(name, cell, pictures.structure_at(faction, name, levels[name]))
            for name, cell in zip(pictures.structures_of(faction), cells, strict=False)
        ]

    return table.remembered(("structures", seat, *own["advancements"]), find)


def draw_shadows(table: CloudspireModel, canvas: Canvas, seat: int) -> None:
    unit = _SIZE * RADIUS * table.field.scale
    for each in structures_of(table, seat):
        table.field.draw_shadow(canvas, each.frame, each.cell, unit)


def uprights(table: CloudspireModel, canvas: Canvas, seat: int) -> Iterator[Upright]:
    """One more structure burns for each quarter of its gate's health that is lost."""
    field, most = table.field, table.view["seats"][seat]["gate_max"]
    unit, lost = _SIZE * RADIUS * field.scale, 1 - int(table.shown(seat, "gate")) / max(1, most)

    place = field.land.rect((0, 0))

    def draw(each: Structure, blaze: Frame | None, opacity: float) -> None:
        with field.sunk(canvas, each.cell, field.sinkings.get(each.cell, 0)) as (x, y):
            colour = pieces.livery(seat)
            draw_sprite(
                canvas, each.frame, (x, y), unit, colour=colour, rim=chips.RIM, opacity=opacity
            )
            if blaze:
                draw_sprite(
                    canvas, blaze, (x + 0.25 * unit, y - 0.2 * unit), 1.2 * unit, opacity=opacity
                )

    def draw_cached(number: int, each: Structure, opacity: float) -> None:
        burns = (number + 1) / 4 <= lost
        blaze = clip("cloudspire/effects/blaze").at(canvas.time + 0.3 * number) if burns else None
        moment = each, place, opacity, field.sinkings.get(each.cell)
        field.drawn[each.cell].draw(canvas, moment, partial(draw, each, blaze, opacity), blaze)

    for number, each in enumerate(structures_of(table, seat)):
        overhang = field.overhang(each.frame, each.cell, unit)
        yield Upright(HEXES.depth(each.cell), partial(draw_cached, number, each), overhang)
