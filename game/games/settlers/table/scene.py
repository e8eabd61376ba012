"""The table of Imperial Settlers: its layout, and the clicks that lead to its moves."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move, Ruling
from game.engine.runner import CHOOSE, DECLINE
from game.engine.wording import listing
from game.games.settlers.rules import previews
from game.games.settlers.rules.goods import SUPPLY, in_words
from game.games.settlers.rules.moves import END_TURN, PASS, PICK_FOUNDATION
from game.games.settlers.rules.position import VIRTUAL
from game.games.settlers.rules.scoring import TRACK
from game.games.settlers.table import (
    animation,
    choice_panel,
    empire,
    hand_panel,
    questions,
    rivals,
    score_sources,
    sheets,
    targets,
    tips,
)
from game.games.settlers.table.art import faces, pictures, pieces, village
from game.games.settlers.table.model import SettlersModel
from game.ui import theme, widgets
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.room import Room, most_room
from game.ui.table.answers import Asked
from game.ui.table.director import Cue
from game.ui.table.layout import Layout
from game.ui.table.routes import Offers, Route, Selection
from game.ui.table.seat_panel import Figure
from game.ui.table.switches import SWITCH_HEIGHT
from game.ui.table.target_names import id_of, kind_of
from game.ui.targets import Sprite, Target, Tip

_HORIZON_SHARE = 0.205
#: In a roomy window, by the number of seats: the more rivals, the more height their empires need.
_ROOMY_HORIZON_SHARES = {1: _HORIZON_SHARE, 2: 0.26, 3: 0.35, 4: 0.41}
_WITH_A_TOKEN = {
    "good:defence": "Choose the Common Location to guard.",
    "good:raze": "Choose a card in your hand or an enemy Location to raze.",
    "good:worker": "Choose where the workers go.",
}


class SettlersTable(SettlersModel):
    seat_height = 114
    questions = questions.QUESTIONS
    keeps_row_for_back = True
    #: A turn is one small action, and a game has many.
    shortest_scene = 0.6
    harmless_drops = ("build",)
    score_label = "VP, with Locations"
    seat_sheet_shows = "the whole empire"
    _drawn_selection: Selection | None = None
    #: Whether the position came from the viewer's move, and not from an undo or a save.
    _moving_on = False

    def view_changed(self) -> None:
        super().view_changed()
        self._track_note = ""

    def score_note(self, row: str) -> str:
        if row == TRACK and not self._track_note:
            earned = zip(self.names, score_sources.earnings(self.match), strict=False)
            lines = (f"{name}: {score_sources.in_brief(each)}." for name, each in earned)
            self._track_note = "\n".join(["The victory point track.", *lines])
        return self._track_note if row == TRACK else tips.ROW_NOTES.get(row, "")

    def secrets_at_end(self, seat: int) -> str:
        held = [each["card"] for each in self.view["empires"][seat]["hand"]]
        cards = [self.content.cards[card].name for card in held if card]
        return f"{listing(cards)} in hand" if cards else ""

    # ---- What is answered for the player ----

    @property
    def my_turn(self) -> bool:
        return super().my_turn and self._ready_made() is None

    def _ready_made(self) -> Move | None:
        if not self._moving_on:
            return None
        if self.step_kind == "closing":
            quick = self.switches.is_on(hand_panel.QUICK_END) and previews.only_guards_remain(
                self.known
            )
            return END_TURN if quick or previews.closing_can_wait(self.known) else None
        if self.step_kind == "pay" and self.switches.is_on(hand_panel.CHEAPEST):
            plain, hinted = previews.plain_payment(self.known), self.hints.marks()
            # A hint that is being followed may pay in another way.
            return plain if all(mark.moves[0] == plain for mark in hinted) else None
        return None

    def asked(self) -> Asked | None:
        return questions.asked(self.known)

    def always_place(self) -> FRect | None:
        tray = self.stage.canvas.places.get("choices", self.layout.hand)
        return FRect(0, 0, 150, SWITCH_HEIGHT).move_to(midbottom=(tray.centerx, tray.y - 4))

    def update(self, seconds: float) -> bool:
        if super().my_turn and (move := self._ready_made()) is not None:
            self.play([move])
            return True
        return super().update(seconds)

    def play(self, moves: Sequence[Move]) -> None:
        self._moving_on = True
        super().play(moves)

    def undo(self) -> None:
        self._moving_on = False
        super().undo()

    # ---- Clicks ----

    def offers(self) -> Offers:
        moves, own = self.known.legal_moves(), self.view["empires"][self.seat]
        offers: dict[Route, tuple[Move, ...]] = {
            route: (move,)
            for move in moves
            for route in targets.routes(move, self.step_kind, self.seat)
        }
        on_plot = self.step_kind == "opening" and own["foundations"]
        for move in moves:
            if move.kind == "tuck":
                for card in (each["card"] for each in own["hand"]):
                    route = f"card:{card}", targets.location(move.args[1])
                    offers[route] = move, Move("pick_card", (card,))
            elif move.kind == "build" and on_plot and self.content.cards[move.args[0]].cost.loc:
                route = f"card:{move.args[0]}", f"foundations:{self.seat}"
                offers[route] = move, PICK_FOUNDATION
        return offers | {
            (targets.choice(move),): (move,) for move in choice_panel.rival_deals(self)
        }

    def attempt(self, name: str) -> Move | Ruling | None:
        return targets.ATTEMPTS(self, name)

    def inspect(self, name: str) -> bool:
        kind, what = kind_of(name), id_of(name)
        if kind == "realm" and int(what) != VIRTUAL:
            self.open_sheet(self.seat_sheet(int(what)))
        elif kind == "pile":
            self.open_sheet(name)
        else:
            return super().inspect(name)
        return True

    def confirmation(self, moves: Sequence[Move]) -> str | None:
        if moves[0] != PASS or not (wasted := previews.wasted_by_passing(self.known)):
            return None
        last = self.view["round"] == self.view["rounds"]
        fate = "scores nothing at the end" if last else "is lost when the round ends"
        if previews.resources_break_ties(self.known):
            fate = "scores nothing, though workers and resources break a tie"
        return f"You could still spend {in_words(wasted)}. What you leave {fate}."

    def on_click(self, target: Target | None) -> None:
        if target is None and not self.animating:
            self.selection.chosen = ()
        super().on_click(target)

    def on_drop(self, origin: Target | None, target: Target | None) -> None:
        """A card dropped anywhere in the settlement is built; on the Deals, it is signed."""
        name = target.name if target else ""
        aimed = self.is_open(name) or name in targets.ZONES.values()
        if self.dragged is not None and self.held is not None and not aimed:
            if name in self._deal_targets():
                target = Target(targets.ZONES["deal"], FRect())
            elif self.stage.canvas.places["meadow"].collidepoint(self.stage.pointer):
                target = Target(targets.ZONES["build"], FRect())
            else:
                target = None
        super().on_drop(origin, target)

    def _deal_targets(self) -> list[str]:
        deals = range(len(self.deals_of(self.seat)))
        return [f"deals:{self.seat}", *(targets.deal(self.seat, index) for index in deals)]

    # ---- Words ----

    def status(self) -> str:
        view = self.view
        phase = "Game over" if view["phase"] == "over" else f"{view['phase'].capitalize()} phase"
        return f"Round {view['round']} of {view['rounds']}\n{phase}"

    def instruction(self) -> str:
        if self.held is not None and self.dragged is not None:
            signs = ", or on your Deals to sign it" if self.held.deal else ""
            return f"Drop {self.held.name} in the meadow to build it{signs}."
        if self.held is not None:
            return f"Choose what to do with {self.held.name}."
        if self.chosen:
            return _WITH_A_TOKEN.get(self.chosen[0], "Raze it, or go back.")
        if self.step_kind == "closing" and previews.only_guards_remain(self.known):
            guards = (("good:defence", "the defence token"), ("good:worker", "a samurai"))
            guard = listing((words for name, words in guards if self.is_open(name)), "or")
            if previews.raiders(self.known, self.seat):
                return f"A rival can raze. Drag {guard} to a Location, or end your turn."
            return f"End your turn, or first drag {guard} to a Location."
        if self.step_kind == "pay" and previews.resources_break_ties(self.known):
            return "Choose how to pay. Resources left at the end break a tie, and gold does not."
        pending = self.view["pending"]
        card = pending["card"] if pending and self.step_kind == CHOOSE else None
        if card and DECLINE not in self.known.legal_moves():
            return f"Choose what {self.content.cards[card].name} does for you."
        return super().instruction()

    def tip(self, name: str) -> Tip | None:
        if self.dragged is not None and name not in targets.ZONES.values():
            return None
        tip = tips.TIPS(self, name) or super().tip(name)
        if tip is not None and tip.picture is not None and not self.layout.inspector:
            # A large card would push the inspector over the rivals' panels.
            return tip._replace(picture_size=faces.CARD_SIZE)
        return tip

    def resting_tip(self) -> Tip | None:
        return tips.unseen_tip(self)

    def cue(self, event: Event) -> Cue:
        return animation.cue(self, event)

    def animate(self, event: Event) -> Animation:
        return animation.animate(self, event)

    # ---- Drawing ----

    @property
    def selection(self) -> Selection:
        return self._drawn_selection or super().selection

    def draw(self, canvas: Canvas) -> None:
        # A hundred targets each ask what is open, and the answer holds for the frame.
        self._drawn_selection = super().selection
        try:
            super().draw(canvas)
        finally:
            self._drawn_selection = None

    def lay_out(self, window: FRect) -> Layout:
        large = most_room(window.size) >= (Room.ROOMY if self.players < 4 else Room.VAST)
        self.hand_height = hand_panel.ROOMY_HAND_HEIGHT if large else hand_panel.HAND_HEIGHT
        return super().lay_out(window)

    def _bands(self) -> tuple[FRect, FRect, FRect]:
        """The horizon, the viewer's meadow and the shelf."""
        board = self.layout.board
        shelf, country = cut_bottom(board, hand_panel.SHELF_HEIGHT)
        roomy = self.room >= Room.ROOMY
        share = _ROOMY_HORIZON_SHARES[self.players] if roomy else _HORIZON_SHARE
        return *cut_top(country, round(share * board.h), 3), shelf

    def draw_backdrop(self, canvas: Canvas) -> None:
        style = self.style_of(self.seat)

        def draw(canvas: Canvas) -> None:
            _, meadow, shelf = self._bands()
            widgets.table_top(canvas, "#2c2a1a")
            village.draw_meadow(canvas, meadow, style, empire.rows_of(meadow))
            canvas.box(shelf, "#6b4728", "#46301c", border=theme.BRASS, radius=4)
            canvas.box(self.layout.board.inflate(4, 4), "", border=theme.BRASS, line=3, radius=5)

        canvas.backdrop(("country", style, self.players), draw)

    def draw_table(self, canvas: Canvas) -> None:
        horizon, meadow, shelf = self._bands()
        canvas.places |= {"meadow": meadow, "shelf": shelf}
        rivals.draw_horizon(self, canvas, inset(horizon, 2, 1).move(0, 1))
        empire.draw_empire(self, canvas, meadow, self.seat)
        hand_panel.draw_shelf(self, canvas, shelf)
        self._draw_played(canvas, meadow)
        hand_panel.draw_hand(self, canvas, self.layout.hand)
        if self.view["pending"] is not None:
            hand_panel.draw_switches(self, canvas, self.layout.actions)
        choice_panel.draw_offer(self, canvas, shelf.y - 6)
        choice_panel.draw_uses(self, canvas, shelf.y - 6)
        choice_panel.draw_choices(self, canvas, shelf.y - 6)

    def _draw_played(self, canvas: Canvas, meadow: FRect) -> None:
        """A rival's card is held up under its empire; the viewer's lies beside the hand."""
        places = canvas.places
        places["spotlight"] = around((meadow.centerx, meadow.y + 80), *faces.CARD_SIZE)
        for seat in range(self.players):
            realm = places.get(f"realm:{seat}", meadow)
            places[f"stage:{seat}"] = places["spotlight"].move_to(centerx=realm.centerx)
        if self.player == self.seat:
            places[targets.PLAYED] = hand_panel.played_place(self.layout.hand)
            return
        places[targets.PLAYED] = places[f"stage:{self.player}"]
        if card := self.view["played"]:
            with canvas.layer():
                faces.card_face(self.content.cards[card])(canvas, places[targets.PLAYED])

    def draw_sheet(self, canvas: Canvas, name: str) -> None:
        kind, what = kind_of(name), id_of(name)
        if kind == "seat":
            sheets.draw_visit(self, canvas, int(what))
        else:
            sheets.draw_pile(self, canvas, what)

    def choice_icon(self, name: str) -> Sprite | None:
        return pieces.good("raze") if name == targets.RAZE_IT else None

    def seat_emblem(self, seat: int) -> Sprite | None:
        return faces.portrait(pictures.ruler(self.style_of(seat)), self.seat_colours[seat])

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        shown = self.view["empires"][seat]
        goods = [Figure(g, pieces.good(g), shown["goods"][g], tips.GOODS[g][0]) for g in SUPPLY]
        return [*goods, Figure("hand", pieces.good("card"), len(shown["hand"]), "Cards in hand")]

    def draw_seat_extra(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        passed, rest = cut_right(cut_top(rect, 20)[0], 64, 4)
        if self.view["solo"] is not None:
            canvas.text(f"Title so far: {self.view['solo']['title']}", rect, 13, elide=True)
            return
        if self.view["first"] == seat:
            token, words = cut_left(rest, 20, 3)
            pieces.FIRST(canvas, token)
            canvas.text("First player", words, 13, theme.SOFT_INK)
        if self.view["empires"][seat]["passed"]:
            canvas.box(passed, "#55524c", radius=10)
            canvas.text("Passed", passed, 13, theme.WHITE, "bold", 0.5)
