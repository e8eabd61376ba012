"""What the parts of the table read: the view, the card that is held, and what is under way."""

from collections.abc import Sequence

from pygame import FRect

from game.games.armada.rules import previews
from game.games.armada.rules.components import NO_AGE, Content, Space, Wonder
from game.games.armada.rules.position import CARDS
from game.games.armada.rules.previews import Offer
from game.games.armada.rules.state import ArmadaState
from game.games.armada.rules.view import View
from game.games.armada.table.art import pieces
from game.ui import tokens
from game.ui.animation import Animation, later, together
from game.ui.table.counters import SCORE
from game.ui.table.scene import TableScene
from game.ui.table.seat_panel import Figure
from game.ui.table.target_names import id_of, kind_of
from game.ui.targets import Sprite


def card_named(name: str) -> str:
    """The card behind one of `hand_names`."""
    return kind_of(id_of(name))


class ArmadaModel(TableScene[ArmadaState, View]):
    content: Content

    def prepare(self) -> None:
        #: The strip between the board and the hand.
        self.bar = FRect()
        #: How far a ship under way has come, in spaces, by seat and fleet.
        self.sailing: dict[tuple[int, str], float] = {}
        #: How far a stage that was just built has gone up, by seat.
        self.rising: dict[int, float] = {}
        #: The ships of the picks just turned over, by seat, until they sail together.
        self.due_to_sail: dict[int, str] = {}
        #: The stage whose tab was clicked, or 0.
        self.stage_tab = 0
        self._offers: dict[str, list[Offer]] = {}

    def view_changed(self) -> None:
        self._offers, self.stage_tab, self.page = {}, 0, 0

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        city = self.view["cities"][seat]
        at_sea = (
            Figure("naval", pieces.NAVAL, city["naval"], "Naval shields"),
            Figure("level", pieces.LEVEL, city["level"], "Commercial level"),
        )
        return (
            Figure("coins", tokens.coin, city["coins"], "Coins"),
            Figure("shields", pieces.SHIELD, city["shields"], "Shields"),
            *(at_sea if self.view["armada"] else ()),
            Figure("stages", pieces.STAGE, self.progress_of(seat)[0], "Wonder stages"),
        )

    @property
    def step_kind(self) -> str:
        """The viewer's decision, if it is theirs to make."""
        return self.known.stack[-1].kind if self.known.to_act() == self.seat else ""

    @property
    def with_leaders_in_hand(self) -> bool:
        return self.view["phase"] != CARDS

    @property
    def card_back(self) -> Sprite:
        """Of the cards that are being played."""
        return pieces.card_back(NO_AGE if self.with_leaders_in_hand else self.view["age"])

    def wonder_of(self, seat: int) -> Wonder:
        seen = self.view["cities"][seat]
        return self.content.wonders[seen["wonder"], seen["side"]]

    def progress_of(self, seat: int) -> tuple[int, float]:
        """How many stages are built, and how far the last of them has gone up."""
        built = sum(stage["built"] for stage in self.view["cities"][seat]["stages"])
        return built, self.rising.get(seat, 1)

    def track_of(self, seat: int, fleet: str) -> Sequence[Space]:
        return self.content.dockyards[self.view["cities"][seat]["dockyard"] or 0].tracks[fleet]

    @property
    def hand_names(self) -> list[str]:
        """`card:altar`; a second copy is `card:altar:1`."""
        cards = [each["card"] for each in self.view["cities"][self.seat]["hand"] or []]
        copies = (cards[:place].count(card) for place, card in enumerate(cards))
        return [f"card:{card}" + f":{n}" * bool(n) for card, n in zip(cards, copies, strict=True)]

    @property
    def held_name(self) -> str:
        """The target of the card whose action is being chosen."""
        if holding := self.view["cities"][self.seat]["holding"]:
            return f"card:{holding}"
        return self.chosen[0] if self.chosen else ""

    @property
    def held_card(self) -> str | None:
        return card_named(self.held_name) if self.held_name and self.my_turn else None

    def offers_for(self, card: str) -> list[Offer]:
        if card not in self._offers:
            self._offers[card] = previews.offers_for(self.known, self.seat, card)
        return self._offers[card]

    @property
    def held_offers(self) -> list[Offer]:
        card = self.held_card
        return [] if card is None else self.offers_for(card)

    @property
    def stage_shown(self) -> int:
        """Of several open stages, the one whose plaques show: at first, one within reach."""
        stages = [offer for offer in self.held_offers if offer.stage]
        first = min(stages, key=lambda offer: not offer.payments, default=None)
        return self.stage_tab or (first.stage if first else 0)

    def counted(self, seat: int, figure: str) -> int:
        """A figure as the animations have left it, with nothing that is still rolling."""
        return int(self.counters.counted()[seat, figure])

    def count_to(self, seat: int, figure: str, amount: int) -> Animation:
        """For an event that tells the whole amount."""
        return later(lambda: self.count(seat, figure, amount - self.counted(seat, figure)))

    def count_points(self, seat: int, points: int) -> Animation:
        """Adds to the score as shown, which in teams is the team's."""
        return together(*(self.count(each, SCORE, points) for each in self.known.teammates(seat)))
