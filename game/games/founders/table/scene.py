"""The table of Founders of Gloomhaven: its layout, and the clicks that lead to its moves."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move, Ruling
from game.engine.wording import listing
from game.games.founders.rules.refusals import covered
from game.games.founders.table import (
    animation,
    goals,
    hand_panel,
    holdings,
    recipes,
    sheets,
    side_panel,
    targets,
    tips,
)
from game.games.founders.table.art import faces, pieces
from game.games.founders.table.city import City
from game.games.founders.table.model import FoundersModel
from game.ui import tokens, widgets
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.geometry import cut_bottom, cut_left, cut_top, row_of
from game.ui.room import Room
from game.ui.table.answers import Asked, Question
from game.ui.table.director import Cue
from game.ui.table.layout import GAP, SEAT_COLUMN, Layout
from game.ui.table.routes import Offers
from game.ui.table.seat_panel import Figure
from game.ui.table.target_names import MENU, id_of
from game.ui.targets import Sprite, Tip, TipLine

_TOOL_ROW = 26
_SIDE_WIDTHS = {Room.SNUG: 216, Room.ROOMY: 240, Room.VAST: 280}
_HAND_HEIGHTS = 132, 160
_LEAST_LOG = 120
_INFLUENCE = {
    "add_fleeting": Question(
        "fleeting", "Fleeting influence in a vote", {"all": "Add it all", "none": "Add none"}
    ),
    "add_lasting": Question(
        "lasting", "Lasting influence in a vote", {"all": "Add it all", "none": "Keep it"}
    ),
}
_OPEN_CHOICES = ("race", "draft", "first_stall", "follow")
_MENU_ICONS = dict(zip(targets.FACE_DOWN, (tokens.coin, pieces.FLEETING, pieces.ROAD), strict=True))


class FoundersTable(FoundersModel):
    seat_height = 138
    questions = tuple(_INFLUENCE.values())
    seat_sheet_shows = "the race and the cards"
    keeps_row_for_back = True
    harmless_drops = ("play",)

    def prepare(self) -> None:
        super().prepare()
        self.city = City(self)
        self._recipes = recipes.Recipes(self)
        self._goals_area, self._recipes_area = FRect(), FRect()

    def lay_out(self, window: FRect) -> Layout:
        """The goals go under the seats if the log can spare the room, and else beside the hand."""
        self.side_width, self.hand_height = _SIDE_WIDTHS[self.room], _HAND_HEIGHTS[0]
        if self.room >= Room.ROOMY:
            # The cards' pictures get what the map cannot use.
            board = super().lay_out(window).board
            spare = board.h - recipes.HEIGHT - GAP - self.map.camera.world.fit(board).h
            self.hand_height = min(self.hand_height + max(0, int(spare)), _HAND_HEIGHTS[1])
        layout, tall = super().lay_out(window), goals.height(self)
        self._goals_area, self._recipes_area = FRect(), FRect()
        if tall and (self.players == 1 or layout.log.h >= tall + _LEAST_LOG):
            self._goals_area, layout.log = cut_top(layout.log, tall, GAP)
        elif tall:
            self._goals_area, layout.hand = cut_left(layout.hand, SEAT_COLUMN - 10, GAP)
        if self.room >= Room.ROOMY:
            self._recipes_area, layout.board = cut_bottom(layout.board, recipes.HEIGHT, GAP)
        return layout

    def view_changed(self) -> None:
        super().view_changed()
        #: A zoomed map has been panned to the open cells.
        self._sought = False

    def keeps_secrets(self, seat: int) -> bool:
        """Which card a seat lays face down is secret, and so is its vote.

        The curtain falls only as the screen changes hands, so it also falls before an open
        choice if the seat will still hold the screen at its next turn or vote.
        """
        state = self.match.state
        if not state.stack:
            return False
        if state.in_secret_choice() or state.stack[-1].kind == "turn":
            return True
        if any(not card["face_up"] for card in self.view["seats"][seat]["played"]):
            return True
        to_come = {step.seat for step in state.stack if step.kind in _OPEN_CHOICES}
        setting_up = self.view["phase"] == "setup"
        to_come.add(0 if setting_up else (self.view["active"] + 1) % self.players)
        return not any(other != seat and other in self.match.people for other in to_come)

    def secrets_at_end(self, seat: int) -> str:
        pile = [each["card"] for each in self.view["seats"][seat]["played"] if not each["face_up"]]
        cards = listing(self.content.card[card].name for card in pile if card)
        return f"{cards}, face down" if cards else ""

    # ---- Clicks ----

    def offers(self) -> Offers:
        return targets.offers(self)

    def way_to(self, move: Move) -> str:
        if move.kind != "place" or self.held_piece is None:
            return super().way_to(move)
        cell = self.held_piece.held_at(move)
        return targets.cell_name(cell) if self.held_piece.at(cell) == move else targets.TURN_PIECE

    def site_of(self, moves: Sequence[Move]) -> FRect | None:
        place = next((move for move in moves if move.kind == "place"), None)
        if place is None:
            return None
        site = self.box_of(self.content.board.grid.cells(covered(self.known, place)))
        return site.clip(self.layout.board) or None

    def attempt(self, name: str) -> Move | Ruling | None:
        return targets.ATTEMPTS(self, name)

    def in_question(self) -> Sequence[FRect]:
        """The cell pointed at, the open ones, or else the viewer's newest buildings."""
        cells = map(targets.cell_named, (self.stage.canvas.hovered, *self.selection.open))
        own = (tile["cells"] for tile in self.view["tiles"][::-1] if tile["owner"] == self.seat)
        return [*map(self.map.cell_rect, filter(None, cells)), *map(self.box_of, own)]

    def asked(self) -> Asked | None:
        question = _INFLUENCE.get(self.known.stack[-1].kind)
        if question is None:
            return None
        amounts = sorted(self.known.legal_moves(), key=lambda move: move.args)
        return Asked(question, {"none": amounts[0], "all": amounts[-1]})

    def always_place(self) -> FRect:
        return hand_panel.always_place(self.layout.hand)

    def needed(self) -> Iterable[str]:
        return map(targets.cell_name, self.served_cells())

    def turn_piece(self) -> bool:
        if not self._can_turn or self.held_piece is None:
            return False
        self.held_piece.turn(targets.cell_named(self.stage.canvas.hovered))
        self.renew_offers()
        return True

    @property
    def _can_turn(self) -> bool:
        return self.my_turn and self.held_piece is not None and len(self.held_piece.layouts) > 1

    def choices(self, prefix: str) -> list[str]:
        listed = super().choices(prefix)
        if prefix == MENU and listed and targets.CALL not in listed:
            return list(dict.fromkeys([targets.FACE_UP, *listed]))
        return listed

    def choice_icon(self, name: str) -> Sprite | None:
        if name in (targets.FACE_UP, targets.CALL):
            card = self.content.card[self.chosen_card]
            return tokens.disc(
                pieces.action_icon(card.category), pieces.card_palette(card.category).deep
            )
        return (
            tokens.meeple(self.seat) if name == targets.FACE_DOWN_WORKER else _MENU_ICONS.get(name)
        )

    # ---- Words ----

    def status(self) -> str:
        view = self.view
        finished = goals.progress(self)
        if view["cycle"] is not None:
            return f"Cycle {view['cycle']} of {view['cycles']}\n{finished}"
        if view["phase"] != "over" and view["completed"] >= view["buildings_to_end"] - 1:
            more = view["completed"] < view["buildings_to_end"]
            return f"{finished}\n{'One more ends it' if more else 'The last turn'}"
        empty = f"\nEmpty calls: {view['empty_calls']} of {view['most_empty_calls']}"
        return finished + (empty if view["empty_calls"] else "")

    def instruction(self) -> str:
        if self.chosen and targets.CALL not in self.selection.open:
            return "Play it face up for its action, or face down for something small."
        words = super().instruction() + (" R turns it." if self._can_turn else "")
        return f"Last action! {words}" if goals.last_call(self) else words

    def tip(self, name: str) -> Tip | None:
        return tips.TIPS(self, name) or super().tip(name)

    def resting_tip(self) -> Tip | None:
        return tips.wanted_tip(self) or super().resting_tip()

    def seat_notes(self, seat: int) -> Sequence[TipLine]:
        return holdings.notes(self, seat)

    def score_note(self, row: str) -> str:
        return tips.ROW_NOTES[row]

    def animate(self, event: Event) -> Animation:
        return animation.animate(self, event)

    def cue(self, event: Event) -> Cue:
        return animation.cue(event)

    # ---- Drawing ----

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.map.draw_backdrop(canvas, self.layout.board)

    def draw_table(self, canvas: Canvas) -> None:
        if not self._sought and self.my_turn and (camera := self.map.camera).is_zoomed:
            self._sought = True
            cells = filter(None, map(targets.cell_named, self.selection.open))
            camera.seek(canvas, [self.map.cell_rect(cell) for cell in cells])
        # Captions would lie over the ballots, which say the same.
        self.captioned = not self.ballots
        self.city.draw(canvas, self.layout.board)
        view = self.view
        offers = view["proposals"], view["offer"], view["deck_size"], view["advisers_left"]
        side = self.layout.side, repr((offers, [each["ballot"] for each in view["seats"]]))
        self.draw_cached(canvas, "side", side, partial(side_panel.draw_side_panel, self, canvas))
        if self._recipes_area:
            self._recipes.draw(canvas, self._recipes_area)
        if self._goals_area:
            goals.draw_goals(self, canvas, self._goals_area)
        hand = self.layout.hand, repr(view["seats"][self.seat]["hand"])
        self.draw_cached(canvas, "hand", hand, partial(hand_panel.draw_hand_panel, self, canvas))
        if self.my_turn and self.step_kind == "race":
            hand_panel.draw_races(self, canvas)
        if self.ballots:
            side_panel.draw_ballots(self, canvas)
        row, rest = cut_top(self.layout.actions, _TOOL_ROW, 3)
        entries = ((sheets.TREE, "Resources"), (sheets.CITY, "Buildings"))
        for (sheet, label), place in zip(entries, row_of(row, 2, 6), strict=True):
            widgets.button(canvas, sheet, place, label, partial(self.open_sheet, sheet), size=14)
        zooms, turn = cut_left(cut_top(rest, _TOOL_ROW)[0], (rest.w - 6) / 2, 6)
        self.draw_zoom_buttons(canvas, row_of(zooms, 3, 4))
        if self._can_turn:
            self.draw_turn_button(canvas, targets.TURN_PIECE, turn)

    def draw_sheet(self, canvas: Canvas, name: str) -> None:
        if name == sheets.TREE:
            sheets.draw_tree(self, canvas)
        elif name == sheets.CITY:
            sheets.draw_affairs(self, canvas)
        else:
            sheets.draw_seat_cards(self, canvas, int(id_of(name)))

    def seat_emblem(self, seat: int) -> Sprite | None:
        race = self.view["seats"][seat]["race"]
        return faces.race_emblem(self.content.race[race], seat) if race else None

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        seated, caller = self.view["seats"][seat], "rival's " * (self.players > 1)
        return (
            Figure("coins", tokens.coin, seated["coins"], "Coins"),
            Figure("income", pieces.INCOME, seated["income"], f"Income, at each {caller}call"),
            Figure("fleeting", pieces.FLEETING, seated["fleeting"], "Fleeting influence"),
            Figure("lasting", pieces.LASTING, seated["lasting"], "Lasting influence"),
            Figure("workers", pieces.WORKER, seated["free_workers"], "Free workers"),
            Figure("houses", pieces.HOUSE, seated["houses_left"], "Houses left to build"),
            Figure("bridges", pieces.BRIDGE, seated["bridges_left"], "Bridges left to build"),
            Figure("hand", pieces.HAND, seated["hand_size"], "Cards in hand"),
        )

    def draw_seat_extra(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        seated, held = self.view["seats"][seat], holdings.holdings_of(self, seat)
        moment = rect, held, repr((seated["played"], seated["controls"], seated["race"]))
        draw = partial(holdings.draw_holdings, self, canvas, rect, seat)
        self.draw_cached(canvas, f"holdings:{seat}", moment, draw)
