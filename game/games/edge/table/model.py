"""What the parts of the table read: the view, and what the player has in hand."""

from collections.abc import Sequence

from pygame import FRect

from game.games.edge.rules import odds, previews
from game.games.edge.rules.components import Content
from game.games.edge.rules.state import EdgeState
from game.games.edge.rules.view import View
from game.games.edge.table.art import pieces
from game.games.edge.table.art.faces import Face
from game.games.edge.table.art.locations import Parts
from game.ui.table.scene import TableScene
from game.ui.table.target_names import (
    id_of,
    kind_of,
)

#: The kind of move that a click on a card makes, by the kind of decision.
CARD_KINDS = {"sleeve_onto": "onto", "keep": "keep", "claim": "claim", "street_price": "discard"}


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


class EdgeModel(TableScene[EdgeState, View]):
    content: Content
    turn_area: FRect

    def prepare(self) -> None:
        self.seat_colours = pieces.guild_colours(self.content)
        #: Cards on their way to or from the hand, and threats that lunge or fall.
        self.in_flight: set[int] = set()
        #: By location: what its layout was worked out for, and that layout.
        self.location_parts: dict[str, tuple[object, Parts]] = {}

    def view_changed(self) -> None:
        self.in_flight.clear()
        self._risk: odds.Risk | None = None

    @property
    def risk(self) -> odds.Risk:
        """The viewer's. It is worked out only once it is wanted."""
        self._risk = self._risk or odds.risk_for(self.known, self.seat)
        return self._risk

    @property
    def shows_risk(self) -> bool:
        return self.my_turn and self.view["phase"] != "prologue" and self.view["attack"] is None

    @property
    def step_kind(self) -> str:
        return self.view["pending"]["kind"] if self.view["pending"] else ""

    @property
    def hand_shown(self) -> int:
        return self.seat if self.my_turn else self.view["active"]

    @property
    def advancement_in_hand(self) -> str | None:
        if self.chosen and kind_of(self.chosen[0]) == "advancement":
            return id_of(self.chosen[0])
        return self.view["pending"]["advancement"] if self.view["pending"] else None

    @property
    def wants_a_card(self) -> bool:
        asked = self.step_kind in CARD_KINDS or self.advancement_in_hand is not None
        return self.my_turn and asked

    def face(self, card: int) -> Face:
        seen = self.view["cards"][card]
        slips = tuple(self.content.slips[slip] if slip else None for slip in seen["slots"])
        return Face(self.content, slips, seen["owner"], tuple(seen["used"]))

    def looks(self, card: int | None) -> object:
        """All that a card's picture depends on, for a `draw_cached`."""
        if card is None:
            return None
        seen = self.view["cards"][card]
        return card, card in self.in_flight, seen["owner"], *seen["slots"], *seen["used"]

    def spaces_to_skip(self, name: str) -> Sequence[int]:
        moves = self.moves_at(name)
        taking = moves and moves[0].kind == "take"
        return previews.draft_preview(self.known, moves[0]).skipped if taking else ()
