"""The table of 7 Wonders Armada: its layout, and the clicks that lead to its moves."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move, Ruling
from game.engine.runner import DECLINE
from game.engine.wording import count_of, listing
from game.games.armada.rules import previews
from game.games.armada.rules.moves import FIGHT, SIT_OUT
from game.games.armada.rules.position import DRAFT, RECRUITMENT
from game.games.armada.table import (
    action_bar,
    animation,
    city,
    far_cities,
    hand_panel,
    notes,
    rivals,
    sheets,
    standings,
    summaries,
    targets,
    tips,
)
from game.games.armada.table.art import monuments, pieces, scenery
from game.games.armada.table.model import ArmadaModel, card_named
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.geometry import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.room import Room
from game.ui.table.answers import Asked, Question
from game.ui.table.layout import GAP, Layout
from game.ui.table.routes import PAGES, Offers, Route
from game.ui.table.target_names import id_of, kind_of
from game.ui.targets import Sprite, Tip

_BAR_HEIGHT = 48
_PRODUCTION_HEIGHT = 28
_NEIGHBOUR_SHARE = 0.16
_SEAT_HEIGHT, _SEAT_WITH_SCIENCE_ROW = 92, 114
#: The most seats whose taller panels still leave room for the log.
_MOST_TALL_SEATS = {Room.SNUG: 0, Room.ROOMY: 5, Room.VAST: 7}
_HAND_HEIGHTS = {Room.SNUG: 170, Room.ROOMY: 184, Room.VAST: 220}
COIN_LOSS = Question("coin_loss", "Coin losses", {"pay": "Pay all that I can", "debt": "Take debt"})


class Areas(NamedTuple):
    far_cities: FRect
    left: FRect
    right: FRect
    production: FRect
    city: FRect


class ArmadaTable(ArmadaModel):
    figures_in_panel = 0
    harmless_drops = ("pick", "build", "free_build")
    # The joint reveal and the seats' panels say it, and captions would cover a neighbour.
    captioned = False
    questions = (COIN_LOSS,)

    def view_changed(self) -> None:
        super().view_changed()
        if self.step_kind == "discard_build" and self.my_turn:
            self.sheet = targets.PILE
        elif self.sheet == targets.PILE:
            self.sheet = ""

    def score_note(self, row: str) -> str:
        return tips.ROW_NOTES.get(row, "")

    def secrets_at_end(self, seat: int) -> str:
        buried = (stage["buried"] for stage in self.view["cities"][seat]["stages"])
        cards = listing(self.content.cards[card].name for card in buried if card)
        left = self.view["cities"][seat]["leaders"] or ()
        unplayed = listing(self.content.cards[leader].name for leader in left)
        return "; ".join([f"buried {cards}"] * bool(cards) + [f"kept {unplayed}"] * bool(unplayed))

    # ---- Clicks ----

    def offers(self) -> Offers:
        if holding := self.view["cities"][self.seat]["holding"]:
            actions = targets.routes_of(self.offers_for(holding), self.seat)
            return {route: (move,) for route, move in actions}
        if self.step_kind != "pick":
            return {(targets.move_name(move),): (move,) for move in self.known.legal_moves()}
        offers: dict[Route, tuple[Move, ...]] = {}
        for name in self.hand_names:
            card = card_named(name)
            for route, move in targets.routes_of(self.offers_for(card), self.seat):
                offers[name, *route] = Move("pick", (card,)), move
        return offers

    def asked(self) -> Asked | None:
        if self.step_kind != "debt":
            return None
        moves = self.known.legal_moves()
        return Asked(COIN_LOSS, {"pay": moves[0], "debt": moves[-1]})

    def always_place(self) -> FRect:
        return cut_bottom(self.layout.actions, 34)[0]

    def needed(self) -> Sequence[str]:
        return (targets.PRODUCTION,)

    def play(self, moves: Sequence[Move]) -> None:
        notes.mark_read(self)
        super().play(moves)

    def way_to(self, move: Move) -> str:
        if self.step_kind == "discard_build":
            if self.sheet != targets.PILE:
                return targets.PILE
            if move != DECLINE:
                page = sheets.pile_cards(self).index(move.args[0]) // sheets.PILE_PAGE
                if page != self.page:
                    return f"{PAGES}:{'more' if page > self.page else 'less'}"
        name = super().way_to(move)
        offer = targets.offer_at(self, name)
        if offer is not None and offer.stage not in (0, self.stage_shown):
            return f"{targets.STAGE_TAB}{offer.stage}"
        return name

    def attempt(self, name: str) -> Move | Ruling | None:
        if (offer := targets.offer_at(self, name)) is not None:
            return offer.refusal
        return targets.ATTEMPTS(self, name)

    def inspect(self, name: str) -> bool:
        kind = kind_of(name)
        if targets.paying(self) is not None:
            self.step_back()
        elif kind == "visit":
            self.open_sheet(self.seat_sheet(int(id_of(name))))
        elif name == targets.PILE and self.view["pile"] is not None and self.held_card is None:
            self.open_sheet(targets.PILE)
        elif kind == "card" and self.step_kind == "action" and self.can_step_back():
            # After an undo a card is already picked up; a click on another puts it back.
            other = name != self.held_name
            self.undo()
            if other:
                self.click(name)
        else:
            return super().inspect(name)
        return True

    def confirmation(self, moves: Sequence[Move]) -> str | None:
        if moves[0] == DECLINE:
            return "The free build from the discard pile cannot be kept for later."
        if moves[0] not in (FIGHT, SIT_OUT):
            return None
        token = previews.gain_of(self.known, FIGHT).points
        if moves[0] == FIGHT and token < 0:
            return f"Your fleet is the weakest, and would lose {count_of(-token, 'point')}."
        if moves[0] == SIT_OUT and token > 0:
            return f"Your fleet would win {count_of(token, 'point')} by joining."
        return None

    # ---- Words ----

    def status(self) -> str:
        view = self.view
        if view["phase"] == DRAFT:
            return "Leader draft"
        if view["phase"] == RECRUITMENT:
            return f"Age {pieces.ROMAN[view['age']]}\nRecruitment"
        return f"Age {pieces.ROMAN[view['age']]}\nTurn {view['turn']} of {view['turns']}"

    def instruction(self) -> str:
        if targets.paying(self) is not None:
            return "Choose whom to pay. The cheapest way comes first."
        if self.held_card is not None and self.step_kind != "last_card":
            return action_bar.instruction_for(self.content.cards[self.held_card], self.held_offers)
        if self.step_kind == "discard_build" and not self.sheet:
            return "Click the discard pile, and build one of its cards for free."
        return super().instruction()

    def tip(self, name: str) -> Tip | None:
        return tips.tip_for(self, name)

    def animate(self, event: Event) -> Animation:
        return animation.animate(self, event)

    # ---- Drawing ----

    def lay_out(self, window: FRect) -> Layout:
        tall = self.players <= _MOST_TALL_SEATS[self.room]
        self.seat_height = _SEAT_WITH_SCIENCE_ROW if tall else _SEAT_HEIGHT
        self.hand_height = _HAND_HEIGHTS[self.room]
        layout = super().lay_out(window)
        self.bar, layout.board = cut_bottom(layout.board, _BAR_HEIGHT, GAP)
        return layout

    def _areas(self) -> Areas:
        height = far_cities.height_of(self)
        far, board = cut_top(self.layout.board, height, GAP if height else 0)
        left, rest = cut_left(board, round(_NEIGHBOUR_SHARE * board.w), GAP)
        right, middle = cut_right(rest, left.w, GAP)
        production, middle = cut_top(middle, _PRODUCTION_HEIGHT, 4)
        return Areas(far, left, right, production, inset(middle, 1))

    def draw_backdrop(self, canvas: Canvas) -> None:
        def draw(canvas: Canvas) -> None:
            far, left, right, _, middle = self._areas()
            scenery.draw_floor(canvas)
            for panel in (left, right, *far_cities.places_in(self, far)):
                canvas.shadow(panel)
                pieces.panel(canvas, panel)
            city.draw_setting(self, canvas, middle, self.seat)

        canvas.backdrop((self.wonder_of(self.seat), self.view["armada"], self.players), draw)

    def draw_table(self, canvas: Canvas) -> None:
        far, left, right, production, middle = self._areas()
        rivals.draw_ties(self, canvas)
        rivals.draw_neighbour(self, canvas, left, "left")
        rivals.draw_neighbour(self, canvas, right, "right")
        far_cities.draw_far_cities(self, canvas, far)
        summaries.draw_production(self, canvas, production)
        hand_panel.draw_hand_panel(self, canvas)
        city.draw_city(self, canvas, middle, self.seat)
        if self.held_card is not None:
            action_bar.draw_actions(self, canvas, self.bar)
        elif self.my_turn and self.step_kind == "debt":
            with canvas.layer():
                action_bar.draw_debt_choice(self, canvas, self.bar)
        elif self.my_turn and self.step_kind == "naval_choice":
            plaques, fleets = cut_right(self.bar, 460, GAP)
            pieces.panel(canvas, fleets)
            standings.draw_fleets(self, canvas, inset(fleets, 8, 4))
            action_bar.draw_naval_choice(self, canvas, plaques)
        else:
            standings.draw_standings(self, canvas, self.bar)
        notes.draw_note(self, canvas, middle)

    def draw_sheet(self, canvas: Canvas, name: str) -> None:
        if name == targets.PILE:
            sheets.draw_pile(self, canvas)
        else:
            sheets.draw_visit(self, canvas, int(id_of(name)))

    def seat_emblem(self, seat: int) -> Sprite | None:
        return monuments.emblem(self.wonder_of(seat))

    def draw_seat_extra(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        rivals.draw_seat_rows(self, canvas, rect, seat)
