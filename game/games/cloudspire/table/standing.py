"""All that stands on the map. It is worked out once for each position, since only frames change."""

from collections.abc import Iterator
from typing import cast

from msgspec import msgpack
from pygame import FRect

from game.engine.grids import hex_neighbours
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.view import ChipView, as_hex
from game.games.cloudspire.table import fortresses, highlights
from game.games.cloudspire.table.art import chips, plates
from game.games.cloudspire.table.art.ground import HEXES
from game.games.cloudspire.table.model import CloudspireModel
from game.ui.board import Upright, draw_uprights
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.geometry import around

#: The size of the next unit to deploy, and how far before its gate it stands.
_WAITING, _DOORSTEP = 0.8, 14


def standing_now(table: CloudspireModel, canvas: Canvas) -> "Standing":
    field, view, rims = table.field, table.view, highlights.rims(table)
    gates = [
        (int(table.shown(seat, "gate")), int(table.shown(seat, "stack")))
        for seat in range(table.players)
    ]
    seats = [(own["stack"][:1], own["advancements"]) for own in view["seats"]]
    # Events edit the view in place, so the moment holds a copy.
    pieces = msgpack.encode((view["chips"], seats))
    moment = canvas, pieces, gates, rims, field.land.rect((0, 0)), field.land.version
    if field.standing[0] != moment:
        field.standing = moment, Standing(table, canvas, rims, gates)
    return cast(Standing, field.standing[1])


class Standing:
    def __init__(
        self,
        table: CloudspireModel,
        canvas: Canvas,
        rims: dict[Hex, str],
        gates: list[tuple[int, int]],
    ) -> None:
        """`gates` has each one's health, and how many units wait behind it."""
        self._table, self._canvas, self._rims, self._gates = table, canvas, rims, gates
        self.chips = {as_hex(chip["hex"]): chip for chip in table.view["chips"]}
        self._things = [self._upright(chip) for chip in table.view["chips"]]
        for seat in range(table.players):
            self._things += fortresses.uprights(table, canvas, seat)
        self._wanted = self._wanted_places()
        self._shadows, self._labels = DrawCache(), DrawCache()

    def draw_shadows(self) -> None:
        self._shadows.draw(self._canvas, None, self._draw_shadows)

    def draw(self) -> None:
        canvas, field = self._canvas, self._table.field
        draw_uprights(self._things, self._wanted)
        for cell, chip in self.chips.items():
            if chip["riders"]:
                field.draw_riders(canvas, chip, field.foot(cell), field.scale)

    def draw_labels(self) -> None:
        """They come after all the pieces, rings and arrows, so that nothing hides them."""
        canvas = self._canvas
        self._labels.draw(canvas, None, lambda: plates.draw_labels(canvas, self._all_labels()))

    def _draw_shadows(self) -> None:
        table, field = self._table, self._table.field
        for cell, chip in self.chips.items():
            if not chips.is_unit(table.content, chip):
                unit = chips.unit_of(chips.shown_card(table.content, chip), field.scale)
                field.draw_shadow(self._canvas, chips.frame_of(table.content, chip), cell, unit)
        for seat in range(table.players):
            fortresses.draw_shadows(table, self._canvas, seat)

    def _wanted_places(self) -> list[FRect]:
        """What nothing tall may hide: every piece, and the middle of each hex that is lit."""
        field, scale = self._table.field, self._table.field.scale
        lit = () if self._table.step_kind == "mark" else self._rims.keys() - self.chips.keys()
        bodies = (around(field.foot(cell), 52 * scale, 44 * scale) for cell in self.chips)
        middles = (around(field.foot(cell), 64 * scale, 44 * scale) for cell in lit)
        return [*(body.move(0, -18 * scale) for body in bodies), *middles]

    def _upright(self, chip: ChipView) -> Upright:
        table, canvas, cell = self._table, self._canvas, as_hex(chip["hex"])
        field, content, cached = table.field, table.content, table.field.drawn[chip["id"]]
        foot, scale, rim = field.foot(cell), field.scale, self._rims.get(cell, chips.RIM)
        waiting = table.view["seats"][chip["id"]]["stack"][:1] if chip["id"] < table.players else []
        overhang, look = None, (foot, scale, rim, chip["seat"], len(chip["under"]))
        if not chips.is_unit(content, chip):
            unit = chips.unit_of(chips.shown_card(content, chip), scale)
            overhang = field.overhang(chips.frame_of(content, chip), cell, unit)

        def draw(opacity: float) -> None:
            pose = field.pose_of(chip)
            cached.draw(
                canvas,
                (look, pose, opacity),
                lambda: chips.draw_chip(canvas, content, chip, foot, scale, pose, opacity, rim),
                chips.frame_of(content, chip, pose, canvas.time),
            )
            for top in waiting:
                step, size = (foot[0], foot[1] + _DOORSTEP * scale), _WAITING * scale
                chips.draw_chip(canvas, content, top, step, size, field.pose_of(top), rim=rim)
                field.draw_riders(canvas, top, step, size)

        return Upright(HEXES.depth(cell), draw, overhang)

    def _all_labels(self) -> Iterator[plates.Label]:
        table, content, scale = self._table, self._table.content, self._table.field.scale
        plated = {
            cell
            for cell, chip in self.chips.items()
            if chip["id"] < table.players or chips.is_unit(content, chip)
        }
        for cell, chip in self.chips.items():
            x, y = foot = table.field.foot(cell)
            near = [table.field.foot(each) for each in hex_neighbours(cell) if each in plated]
            crowd = plates.Crowd(
                beside=any(abs(a - x) > 1 for a, _ in near),
                before=any(abs(a - x) <= 1 and b > y for a, b in near),
            )
            if (seat := chip["id"]) >= table.players:
                yield from plates.labels_of(content, chip, foot, scale, crowd)
                continue
            yield from plates.gate_labels(seat, *self._gates[seat], foot, scale)
            for top in table.view["seats"][seat]["stack"][:1]:
                if face := top["face"]:
                    step = x, y + _DOORSTEP * scale
                    yield plates.plate(seat, face["health"], face["attack"], step, scale, crowd)
