"""Where things are: the shown chips by hex or id, and each hex on the screen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pygame import FRect

from game.engine.grids import hex_neighbours
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.state import CloudspireState
from game.games.cloudspire.rules.view import ChipView, View, as_hex
from game.games.cloudspire.table.art import chips, plates
from game.games.cloudspire.table.art.chips import Pose
from game.games.cloudspire.table.art.ground import HEXES
from game.games.cloudspire.table.art.isles import Isles
from game.ui.atlas import Frame
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.geometry import Point, around
from game.ui.sprites import draw_shadow, sprite_rect
from game.ui.table.layout import GAP
from game.ui.table.scene import TableScene

_AT_EASE = Pose(), Pose(left=True)


class Battlefield:
    def __init__(self, table: TableScene[CloudspireState, View]) -> None:
        self.table = table
        self.land = Isles(table.known.setup.sources)
        #: By chip id: what it is doing, unless it idles; and whether it last looked left.
        self.poses: dict[int, Pose] = {}
        self.looks_left: dict[int, bool] = {}
        #: The share of each new structure that is still under the ground.
        self.sinkings: dict[Hex, float] = {}
        self.hex_targets = DrawCache()
        #: Of each chip by its id, and each structure by its hex.
        self.drawn: defaultdict[int | Hex, DrawCache] = defaultdict(DrawCache)
        #: What `standing.py` last worked out, after the moment that it was for.
        self.standing: tuple[object, object] = None, None

    @property
    def scale(self) -> float:
        return self.land.camera.scale

    @property
    def area(self) -> FRect:
        """Where the map's pieces show: all that lies under the top bar and right of the seats."""
        (left, top), window = (
            self.table.layout.board.move(-GAP, -GAP).topleft,
            self.table.stage.canvas.rect,
        )
        return FRect(left, top, window.w - left, window.h - top)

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

    def tops(self) -> list[ChipView]:
        """On the map, and then in the stacks."""
        view = self.table.view
        return [*view["chips"], *(chip for seat in view["seats"] for chip in seat["stack"])]

    def rider_places(self) -> list[tuple[ChipView, ChipView, FRect]]:
        """Each roost on the map, a rider of it, and where that sits."""
        return [
            (host, rider, place)
            for host in self.table.view["chips"]
            if host["riders"]
            for rider, place in zip(
                host["riders"],
                self._perches(host, self.foot(as_hex(host["hex"])), self.scale),
                strict=True,
            )
        ]

    def _perches(self, host: ChipView, foot: Point, scale: float) -> list[FRect]:
        return chips.rider_places(self.table.content, host, foot, scale, self.pose_of(host).left)

    def chip(self, chip_id: int | None) -> ChipView | None:
        tops = self.tops()
        shown = (*tops, *(rider for chip in tops for rider in chip["riders"]))
        return next((chip for chip in shown if chip["id"] == chip_id), None)

    def pose_of(self, chip: ChipView) -> Pose:
        """Until it has walked or fought, it looks towards the middle of the map."""
        if pose := self.poses.get(chip["id"]):
            return pose
        inwards = 0.75 * HEXES.width * chip["hex"][0] > self.land.camera.world.centerx
        return _AT_EASE[self.looks_left.get(chip["id"], inwards)]

    def draw_chip(
        self,
        canvas: Canvas,
        chip: ChipView,
        foot: Point,
        opacity: float = 1,
        pose: Pose | None = None,
    ) -> None:
        """For a chip on its way, or a ghost. A faint one has no labels."""
        content = self.table.content
        chips.draw_chip(
            canvas, content, chip, foot, self.scale, pose or self.pose_of(chip), opacity
        )
        if opacity >= 1:
            self.draw_riders(canvas, chip, foot, self.scale)
            plates.draw_labels(canvas, plates.labels_of(content, chip, foot, self.scale))

    def draw_riders(self, canvas: Canvas, chip: ChipView, foot: Point, scale: float) -> None:
        for rider, place in zip(chip["riders"], self._perches(chip, foot, scale), strict=True):
            chips.draw_rider(canvas, self.table.content, rider, place, self.pose_of(rider))

    @contextmanager
    def sunk(self, canvas: Canvas, cell: Hex, share: float) -> Iterator[Point]:
        """The foot of a building that is partly under its hex. The ground hides that part."""
        x, y = self.foot(cell)
        if not share:
            yield x, y
            return
        with canvas.clip(FRect(0, 0, canvas.rect.w, max(0, y + 26 * self.scale))):
            yield x, y + 110 * share * self.scale

    def draw_shadow(self, canvas: Canvas, frame: Frame, cell: Hex, unit: float) -> None:
        """Unless it would fall on the sky."""
        if hex_neighbours(cell)[1] in self.land.plots:
            draw_shadow(canvas, frame, self.foot(cell), unit, opacity=0.3)

    def overhang(self, frame: Frame, cell: Hex, unit: float) -> FRect | None:
        """What a building covers above its own hex. It narrows towards its top."""
        rect = self.land.rect(cell)
        whole = sprite_rect(frame, rect.center, unit)
        part = FRect(whole.x, whole.y, whole.w, rect.top - whole.y)
        return part.inflate(-0.3 * part.w, 0) if part.h > 0 else None

    def seek(self, cells: Iterable[Hex]) -> None:
        """Pans a zoomed map to the first of these hexes, if none of them is in sight."""
        self.land.camera.seek(self.table.stage.canvas, [self.land.rect(cell) for cell in cells])

    def own_units(self) -> list[Hex]:
        table = self.table
        own = (chip for chip in table.view["chips"] if chip["seat"] == table.seat)
        return [as_hex(chip["hex"]) for chip in own if chips.is_unit(table.content, chip)]

    def above(self, cell: Hex) -> FRect:
        """Where blows land and numbers rise."""
        x, y = self.foot(cell)
        return around((x, y - 26 * self.scale), 60 * self.scale)
