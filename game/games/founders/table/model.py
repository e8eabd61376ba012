"""What the parts of the table read: the view, where things lie, and the piece in hand."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.grids import Cell
from game.engine.moves import Move
from game.games.founders.rules import previews
from game.games.founders.rules.components import Content
from game.games.founders.rules.events import BallotShown
from game.games.founders.rules.state import FoundersState
from game.games.founders.rules.view import DemandView, LandmarkView, View
from game.games.founders.table.art.land import Land
from game.games.founders.table.held_piece import HeldPiece
from game.ui.table.scene import TableScene
from game.ui.table.target_names import id_of


class FoundersModel(TableScene[FoundersState, View]):
    content: Content

    def prepare(self) -> None:
        setup = self.known.setup
        self.map = Land(setup.sources, self.content.board.file)
        self.camera = self.map.camera
        self.diagonal: bool = setup.options["diagonal"]
        self.held_piece: HeldPiece | None = None
        #: The ballots being revealed, by seat; `None` while one is turning over.
        self.ballots: dict[int, BallotShown | None] = {}
        self._outcomes: dict[Move, previews.Outcome] = {}

    def view_changed(self) -> None:
        acting = self.known.to_act() == self.seat
        places = [move for move in self.known.legal_moves() if acting and move.kind == "place"]
        self.held_piece = HeldPiece(self.content, places) if places else None
        self._outcomes = {}
        self.ballots.clear()

    @property
    def step_kind(self) -> str:
        return self.view["step"]["kind"] if self.view["step"] else ""

    def outcome(self, move: Move) -> previews.Outcome:
        if move not in self._outcomes:
            self._outcomes[move] = previews.outcome(self.known, move)
        return self._outcomes[move]

    def served_cells(self) -> list[Cell]:
        """While the viewer picks a deliverer: those of the building that it will serve."""
        if not self.my_turn or self.step_kind != "deliverer":
            return []
        served = self.outcome(self.known.legal_moves()[0]).deliveries[0].to_tile
        return [(x, y) for x, y in self.view["tiles"][served]["cells"]]

    @property
    def chosen_card(self) -> str:
        """The card whose menu is open."""
        return id_of(self.chosen[0])

    def box_of(self, cells: Sequence[Sequence[int]]) -> FRect:
        rects = [self.map.cell_rect((x, y)) for x, y in cells]
        return rects[0].unionall(rects[1:])

    def tile_box(self, number: int) -> FRect:
        return self.box_of(self.view["tiles"][number]["cells"])

    def tile_on(self, cell: Cell) -> int | None:
        tiles = enumerate(self.view["tiles"])
        return next((number for number, tile in tiles if list(cell) in tile["cells"]), None)

    def landmark_on(self, number: int) -> LandmarkView | None:
        return next((each for each in self.view["landmarks"] if each["tile"] == number), None)

    def demands(self, piece: str) -> list[DemandView]:
        content = self.content
        wanted = content.building[piece].demands if piece in content.building else ()
        ids = [(content.resources[resource].id, points) for resource, points in wanted]
        resources = self.view["resources"]
        return [
            DemandView(
                resource=id_, points=n, open=True, filled_by=None, neutral=resources[id_]["neutral"]
            )
            for id_, n in ids
        ]
