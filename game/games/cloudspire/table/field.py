"""The battlefield: fortresses and chips on the isles, and the hexes as targets."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.grids import hex_distance
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.view import ChipView
from game.games.cloudspire.table import art, chips, lights, names, sprites
from game.games.cloudspire.table.land import Land, as_hex, depth, in_hex
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around

if TYPE_CHECKING:
    from game.games.cloudspire.table.scene import CloudspireTable

_FLAG_FRAMES_A_SECOND = 5


class Field:
    def __init__(self, table: "CloudspireTable") -> None:
        self.table = table
        self.land = Land(table.known.setup.sources)
        #: By chip id: how far a lunge or a blow has pushed it, in world units.
        self.nudges: dict[int, Point] = {}

    @property
    def scale(self) -> float:
        return self.land.camera.scale

    def foot(self, cell: Hex) -> Point:
        return self.land.rect(cell).center

    def chip_at(self, cell: Hex) -> ChipView | None:
        return next((c for c in self.table.view["chips"] if as_hex(c["hex"]) == cell), None)

    def unit_at(self, cell: Hex) -> ChipView | None:
        """As `chip_at`, but on a gate the next unit to deploy."""
        chip, seats = self.chip_at(cell), self.table.view["seats"]
        if chip is not None and chip["id"] < len(seats):
            return next(iter(seats[chip["id"]]["stack"]), chip)
        return chip

    def chip(self, chip_id: int | None) -> ChipView | None:
        view = self.table.view
        stacked = (chip for seat in view["seats"] for chip in seat["stack"])
        return next((chip for chip in (*view["chips"], *stacked) if chip["id"] == chip_id), None)

    def draw_chip(self, canvas: Canvas, chip: ChipView, foot: Point, opacity: float = 1) -> None:
        across, down = self.nudges.get(chip["id"], (0, 0))
        foot = foot[0] + across * self.scale, foot[1] + down * self.scale
        chips.draw_chip(canvas, self.table.content, chip, foot, self.scale, opacity)

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        with canvas.clip(table.stage_area):
            lights.draw_under(table, canvas)
            for seat in range(table.players):
                self._draw_fortress(canvas, seat)
            # Units and gates come last, so that no tower hides one.
            for chip in sorted(table.view["chips"], key=self._order):
                self.draw_chip(canvas, chip, self.foot(as_hex(chip["hex"])))
                if chip["id"] < table.players:
                    self._draw_next_out(canvas, chip["id"])
            for seat in range(table.players):
                self._draw_gate_numbers(canvas, seat)
            lights.draw_over(table, canvas)
            sky = table.choosing.turns if table.choosing else ()
            for cell in dict.fromkeys([*self.land.plots, *sky]):
                rect = self.land.rect(cell)
                contains = partial(in_hex, rect)
                name = names.of_hex(cell)
                table.spot(canvas, name, rect, glow=False, group="map", contains=contains)

    def _order(self, chip: ChipView) -> tuple[bool, int]:
        card = chips.card_of(self.table.content, chip)
        walks = card is not None and card.is_unit and chip["status"] != "hidden"
        return walks or chip["id"] < self.table.players, depth(as_hex(chip["hex"]))

    def _draw_fortress(self, canvas: Canvas, seat: int) -> None:
        own, fortress = self.table.view["seats"][seat], self.table.view["fortresses"][seat]
        body = [as_hex(cell) for cell in fortress["body"]]
        if not body:
            return
        gate = as_hex(fortress["gate"])
        # The keep stands well back, where it hides neither the gate nor the wells.
        body.sort(key=lambda at: (-hex_distance(at, gate), sum(hex_distance(at, c) for c in body)))
        heart, *wards = body
        built = len(own["advancements"])
        for cell in sorted([heart, *wards], key=depth):
            x, y = self.foot(cell)
            if cell == heart:
                sprites.keep(own["faction"], seat).stand(canvas, (x, y), self.scale)
                frame = int(canvas.time * _FLAG_FRAMES_A_SECOND + seat) % 4
                sprites.flag(seat, frame).stand(canvas, (x, y - 118 * self.scale), self.scale)
            else:
                levels = min(3, (built + len(wards) - 1 - wards.index(cell)) // len(wards))
                sprites.ward(own["faction"], seat, levels).stand(canvas, (x, y), self.scale)

    def _draw_next_out(self, canvas: Canvas, seat: int) -> None:
        for top in self.table.view["seats"][seat]["stack"][:1]:
            (x, y), scale = self.foot(as_hex(top["hex"])), self.scale
            across, down = self.nudges.get(top["id"], (0, 0))
            foot = x + across * scale, y + (10 + down) * scale
            chips.figurine_of(self.table.content, top).stand(canvas, foot, 0.8 * scale)

    def _draw_gate_numbers(self, canvas: Canvas, seat: int) -> None:
        own, scale = self.table.view["seats"][seat], self.scale
        x, y = self.foot(as_hex(self.table.view["fortresses"][seat]["gate"]))
        side = round(max(15, 29 * scale))
        chips.pill(
            canvas, (x - 34 * scale, y + 18 * scale), str(own["gate"]), chips.HEALTH_COLOUR, side
        )
        if waiting := sum(1 + len(group["under"]) for group in own["stack"]):
            at = x + 36 * scale, y + 18 * scale
            chips.pill(canvas, at, f"\u00d7{waiting}", art.seat_colour(seat), side)

    def above(self, cell: Hex) -> FRect:
        """Where blows land and numbers rise."""
        x, y = self.foot(cell)
        return around((x, y - 14 * self.scale), 60 * self.scale)
