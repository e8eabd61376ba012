"""What the parts of the table read: the view, and what the player has in hand."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from game.engine.moves import Move
from game.games.settlers.rules import previews
from game.games.settlers.rules.components import Card, Content
from game.games.settlers.rules.position import VIRTUAL
from game.games.settlers.rules.state import SettlersState
from game.games.settlers.rules.view import DealView, LocationView, View
from game.games.settlers.table.art import pictures, pieces
from game.ui import tokens
from game.ui.canvas import Canvas
from game.ui.draw_cache import DrawCache
from game.ui.table.scene import TableScene
from game.ui.table.target_names import id_of, kind_of
from game.ui.targets import Sprite


class SettlersModel(TableScene[SettlersState, View]):
    content: Content

    def prepare(self) -> None:
        self.seat_colours = [
            pieces.culture(each["faction"]).colour for each in self.view["empires"]
        ]
        #: Whether the cards on offer lie over the viewer's empire, and not over the horizon.
        self.offer_is_low = False
        self._pictures: dict[Hashable, DrawCache] = defaultdict(DrawCache)
        #: How far each new building has risen. Its animation says so anew for every frame.
        self.rising: dict[int, float] = {}
        #: The draft as it was laid out, with a gap for each card taken.
        self.draft: list[str | None] = []

    def view_changed(self) -> None:
        view = self.view
        #: The Location that is still on its way to its place.
        self.arriving = 0
        #: The seat whose card is the view's `played`.
        self.player = view["pending"]["seat"] if view["pending"] else self.seat
        threats = view["solo"]["threats"] if view["solo"] and view["pending"] else []
        self.endangered = {number for threat in threats for number in threat["victims"]}
        if sorted(filter(None, self.draft)) != sorted(view["draft"]):
            self.lay_draft(view["draft"])
        #: For each card in hand, while there are goods to build with.
        hand = self.known.empires[self.seat].hand if view["phase"] == "action" else []
        self.prospects = {card.id: previews.prospect(self.known, self.seat, card) for card in hand}
        self._previews: dict[Move, previews.Preview] = {}

    def lay_draft(self, cards: Sequence[str]) -> None:
        self.draft = list(cards)

    def draw_still(
        self, canvas: Canvas, part: Hashable, moment: object, draw: Callable[[], object]
    ) -> None:
        """A part with no spots in it, which is cached in the viewer's turn too."""
        self._pictures[part].draw(canvas, moment, draw)

    def moment_of(self, seat: int) -> object:
        """All that the drawing of an empire depends on, as it is now."""
        empire = self.view["empires"][seat]
        built = [dict(each) for each in empire["locations"]], len(empire["foundations"])
        board = list(empire["deals"]), dict(empire["income"]), list(empire["stores"])
        passing = self.arriving, dict(self.rising), self.endangered
        return built, board, passing, empire["passed"], self.names[seat]

    # ---- Looking things up ----

    @property
    def step_kind(self) -> str:
        return self.view["pending"]["step"] if self.view["pending"] else ""

    @property
    def held(self) -> Card | None:
        """The card that has been picked up from the hand."""
        first = self.chosen[0] if self.chosen else ""
        return self.content.cards[id_of(first)] if kind_of(first) == "card" else None

    @property
    def aiming(self) -> bool:
        """A Location, and nothing else, is being asked for."""
        asked = self.selection.open
        return bool(asked) and all(kind_of(name) in ("location", "foundations") for name in asked)

    def locations_of(self, seat: int) -> list[LocationView]:
        solo = self.view["solo"]
        return (solo if solo and seat == VIRTUAL else self.view["empires"][seat])["locations"]

    def deals_of(self, seat: int) -> list[DealView]:
        solo = self.view["solo"]
        return solo["line"] if solo and seat == VIRTUAL else self.view["empires"][seat]["deals"]

    def find(self, number: int) -> tuple[int, LocationView] | None:
        """A Location on screen, after its controller."""
        for seat in self.known.sides():
            for location in self.locations_of(seat):
                if location["number"] == number:
                    return seat, location
        return None

    def style_of(self, seat: int) -> str:
        return pictures.style(self.content.factions[self.view["empires"][seat]["faction"]])

    def name_of(self, seat: int) -> str:
        return "the virtual opponent" if seat == VIRTUAL else self.names[seat]

    def mark_of(self, seat: int) -> Sprite:
        return pieces.VIRTUAL if seat == VIRTUAL else tokens.seat_mark(seat)

    def preview(self, move: Move) -> previews.Preview:
        if move not in self._previews:
            self._previews[move] = previews.preview(self.known, move, self.seat)
        return self._previews[move]

    def move_offer(self) -> None:
        self.offer_is_low = not self.offer_is_low
