"""The table of Edge of Darkness: its layout, and the clicks that lead to its moves."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move, Ruling
from game.engine.wording import listing, sentence
from game.games.edge.rules import odds, previews
from game.games.edge.rules.pieces import SLOTS, Content
from game.games.edge.rules.state import EdgeState
from game.games.edge.rules.view import EdgeView
from game.games.edge.table import art, board, motion, scenery, sheets, tips, tower, turn
from game.games.edge.table.faces import Face
from game.ui import theme, tokens
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.geometry import cut_right, cut_top, row_of
from game.ui.table.layout import Layout
from game.ui.table.routes import BUTTON, MENU, Offers, Route
from game.ui.table.scene import TableScene
from game.ui.table.seat_panel import Figure
from game.ui.targets import Sprite, Tip

END_TURN = f"{BUTTON}End turn"
_DISCARD = f"{MENU}Discard it to return an Agent"
_BORROW = f"{MENU}Use it, for 2 unused cards"
_CONFIRM = {
    "banner": "Press the button above the card to discard it, or go back.",
    "slot": "Press the button above the contact to use it, or go back.",
}
_CARD_KINDS = {"sleeve_onto": "onto", "keep": "keep", "claim": "claim", "street_price": "discard"}
_LOCATION_KINDS = {"return_agent": "recall", "recall": "recall", "post": "post"}
_EFFECT_KINDS = ("use", "borrow", "ability", "option", "amount")


class EdgeTable(TableScene[EdgeState, EdgeView]):
    seat_height = 116
    side_width = 288
    hand_height = 168
    keeps_row_for_back = True
    seat_sheet_shows = "the guild and its cards"
    content: Content

    def prepare(self) -> None:
        self.seat_colours = art.guild_colours(self.content)
        #: Cards on their way to or from the hand, which keeps their places.
        self.in_flight: set[int] = set()

    def view_changed(self) -> None:
        self.in_flight.clear()
        self.next_drop = next(iter(odds.coming_drops(self.known)), None)
        self.attack_chance = odds.attack_chance(
            self.known, sum(self.next_drop.cubes) if self.next_drop else 0
        )
        if self._claims_from_pile():
            self.open_sheet(sheets.PILE)

    def keeps_secrets(self, seat: int) -> bool:
        return False

    @property
    def step_kind(self) -> str:
        return self.view["pending"]["kind"] if self.view["pending"] else ""

    @property
    def hand_shown(self) -> int:
        return self.seat if self.my_turn else self.view["active"]

    @property
    def advancement_in_hand(self) -> str | None:
        if self.chosen and self.chosen[0].startswith("advancement:"):
            return self.chosen[0].removeprefix("advancement:")
        return self.view["pending"]["advancement"] if self.view["pending"] else None

    @property
    def wants_a_card(self) -> bool:
        asked = self.step_kind in _CARD_KINDS or self.advancement_in_hand is not None
        return self.my_turn and asked

    def face(self, card: int) -> Face:
        seen = self.view["cards"][card]
        slips = tuple(self.content.slips[slip] if slip else None for slip in seen["slots"])
        return Face(self.content, slips, seen["owner"], tuple(seen["used"]))

    def spaces_to_skip(self, name: str) -> Sequence[int]:
        moves = self.moves_at(name)
        taking = moves and moves[0].kind == "take"
        return previews.draft_preview(self.known, moves[0]).skipped if taking else ()

    # ---- Clicks ----

    def offers(self) -> Offers:
        offers: dict[Route, tuple[Move, ...]] = {}
        for move in self.known.legal_moves():
            if move.kind == "sleeve":
                for fit in previews.sleeve_previews(self.known, self.seat, move.args[0]):
                    route = f"advancement:{move.args[0]}", f"card:{fit.card}"
                    offers[route] = move, Move("onto", (fit.card,))
            else:
                *start, last = self.route(move)
                # Two options may come to the same words.
                while (*start, last) in offers:
                    last += " "
                offers[*start, last] = (move,)
        return offers

    def route(self, move: Move) -> Route:
        acting = self.step_kind == "action"
        match move:
            case Move("use" | "borrow", (card, slot)):
                name = f"slot:{card}:{SLOTS.index(slot)}"
                return (name, _BORROW) if acting and move.kind == "borrow" else (name,)
            case Move("discard", (card,)) if acting:
                return f"banner:{card}", _DISCARD
            case Move("onto" | "keep" | "claim" | "discard" | "defeat", (card,)):
                return (f"card:{card}",)
            case Move("take", (space,)):
                return (f"space:{space}",)
            case Move("ability" | "recall" | "post", (location,)):
                return (f"location:{location}",)
            case Move("cube" | "tray", args):
                return (":".join([move.kind, *map(str, args)]),)
            case Move("option" | "amount", _):
                effect = previews.effect_preview(self.known, move)
                power, text = effect.power, effect.options[0].text
                # A location's own choices open beside it, and the prompt names it.
                if not power.id.endswith(":ability"):
                    text = previews.placed(self.content, power, text)
                return (MENU + sentence(text).removesuffix("."),)
            case Move("decline", _):
                return (f"{MENU}Do not use it",)
            case Move("reshuffle", _):
                return (f"{BUTTON}Reshuffle the deck",)
            case Move("end_turn", _):
                return (END_TURN,)
        defending = self.step_kind == "defend"
        return (BUTTON + (self.spec.words.say(self.known, move) if defending else "Done"),)

    def way_to(self, move: Move) -> str:
        return sheets.PILE if self._claims_from_pile() and not self.sheet else super().way_to(move)

    def _claims_from_pile(self) -> bool:
        claiming = self.step_kind == "claim" and self.known.to_act() == self.seat
        return (
            claiming
            and self.my_turn
            and self.known.legal_moves()[0].args[0] in self.view["discard"]
        )

    def attempt(self, name: str) -> Move | Ruling | None:
        kind, *args = name.split(":")
        if reminder := self._to_confirm():
            return Ruling(reminder)
        if kind in ("card", "slot"):
            return self._card_attempt(int(args[0]), SLOTS[int(args[1])] if args[1:] else "")
        if kind == "advancement":
            return Move("sleeve", (args[0],))
        if kind == "contact":
            return Ruling("To use this contact, first sleeve it: click a stack below it.", "ED-29")
        if kind == "location":
            return Move(_LOCATION_KINDS.get(self.step_kind, "ability"), (args[0],))
        if kind == "space" or (kind == "tray" and self.step_kind == "shift_to"):
            return Move("take" if kind == "space" else kind, (int(args[0]),))
        return Move("end_turn") if name == END_TURN else None

    def _card_attempt(self, card: int, slot: str) -> Move | Ruling:
        in_hand = card in self.view["seats"][self.seat]["hand"]
        if self.advancement_in_hand is not None and self.chosen:
            return Ruling("It goes on a card in your hand that has its slot free.", "ED-29")
        if self.step_kind in _CARD_KINDS:
            return Move(_CARD_KINDS[self.step_kind], (card,))
        if slot:
            return Move("use" if in_hand else "borrow", (card, slot))
        if self.is_open(f"banner:{card}"):
            return Ruling("Click a contact to use it, or the banner to discard the card.", "ED-34")
        in_tower = any(tray["card"] == card for tray in self.view["trays"])
        return Move("defeat" if in_tower else "discard", (card,))

    def _to_confirm(self) -> str:
        """What to do while a discard or a Street contact waits for its button."""
        return _CONFIRM.get(self.chosen[0].partition(":")[0], "") if self.chosen else ""

    def inspect(self, name: str) -> bool:
        if name == sheets.PILE:
            self.open_sheet(name)
        return name == sheets.PILE or super().inspect(name)

    def confirmation(self, moves: Sequence[Move]) -> str | None:
        move = moves[0]
        if move.kind == "end_turn":
            unused = previews.worth_using(self.known)
            return f"You have not used: {listing(unused)}." if unused else None
        if move.kind == "done" and self.step_kind == "defend":
            short = (attack := self.view["attack"]) and attack["blocked"] < attack["damage"]
            if short and previews.can_still_repel(self.known):
                return "Your locations could still block all the Damage."
        if move.kind in _EFFECT_KINDS:
            return previews.effect_preview(self.known, move).warning or None
        return None

    def choices(self, prefix: str) -> list[str]:
        listed = [] if self.sheet else super().choices(prefix)
        if prefix == BUTTON and self.step_kind == "action" and not (self.chosen or self.sheet):
            return list(dict.fromkeys([END_TURN, *listed]))
        return listed

    def menu_anchor(self) -> str:
        pending = self.view["pending"]
        if self.chosen or pending is None or pending["power"] is None:
            return super().menu_anchor()
        if pending["card"] is not None:
            return f"card:{pending['card']}"
        return f"location:{self.content.powers[pending['power']].location}"

    # ---- Words ----

    def status(self) -> str:
        view = self.view
        phase = view["phase"].title()
        return f"Round {view['round']} of {view['rounds']}\n{phase}" if view["round"] else phase

    def instruction(self) -> str:
        if self.chosen and (advancement := self.advancement_in_hand) is not None:
            name = self.content.slips[advancement].name
            return f"Choose the card in your hand that gets the {name}."
        return self._to_confirm() or super().instruction()

    def tip(self, name: str) -> Tip | None:
        return tips.tip_for(self, name) or super().tip(name)

    def score_note(self, row: str) -> str:
        return tips.ROW_NOTES.get(row, "")

    def animate(self, event: Event) -> Animation:
        return motion.animate(self, event)

    # ---- Drawing ----

    def lay_out(self, window: FRect) -> Layout:
        layout = super().lay_out(window)
        self.turn_area, layout.actions = cut_top(layout.actions, turn.HEIGHT)
        return layout

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop("edge", scenery.draw_night)

    def draw_table(self, canvas: Canvas) -> None:
        board.draw_board(self, canvas)
        tower.draw_tower(self, canvas)
        board.draw_hand(self, canvas)
        turn.draw_turn(self, canvas)

    def draw_sheet(self, canvas: Canvas, name: str) -> None:
        if name == sheets.PILE:
            sheets.draw_piles(self, canvas)
        else:
            sheets.draw_guild(self, canvas, int(name.removeprefix("seat:")))

    def seat_notes(self, seat: int) -> Sequence[str]:
        return ["The points include the final bonuses, as they stand now."]

    def seat_emblem(self, seat: int) -> Sprite:
        return tokens.disc(
            art.guild_icon(self.view["seats"][seat]["symbol"]), self.seat_colours[seat]
        )

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        guild = self.view["seats"][seat]
        return (
            Figure("coins", tokens.coin, guild["coins"], "Coins"),
            Figure("influence", art.INFLUENCE, guild["influence"], "Influence, to skip cards"),
            Figure("goodwill", art.GOODWILL, guild["goodwill"], "Goodwill, 1/4 point each"),
            Figure("reputation", art.REPUTATION, guild["reputation"], "Reputation, 1 point each"),
            Figure("pool", art.AGENT, guild["pool"], "Agents in the pool"),
            Figure("untrained", art.UNTRAINED, guild["untrained"], "Untrained Agents"),
            Figure("defense", art.DEFENSE, guild["defense_points"], "Defense points"),
            Figure("slips", art.SLIP, guild["slips"], "Slips left to claim cards with"),
        )

    def draw_seat_extra(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        guild = self.view["seats"][seat]
        hall, zones = cut_right(cut_top(rect, 22)[0], 62, 4)
        canvas.places[f"seat:{seat}:zone"] = zones
        kept = [("threat_zone", guild["threat_zone"]), ("ready", guild["ready"])]
        shown = kept if any(guild["ready"].values()) else kept[:1]
        for (kind, cubes), place in zip(shown, row_of(zones, len(shown), 3), strict=True):
            tower.draw_zone(self, canvas, place, cubes, kind == "ready")
            self.spot(canvas, f"zone:{kind}:{seat}", place, glow=False)
        first, hall = cut_right(hall, 20)
        tokens.figure(canvas, hall, tokens.plain_icon("castle"), str(len(guild["hall"])))
        if self.view["first_player"] == seat:
            tokens.numbered(tokens.disc("wax-seal", "#7e5e10", "#7e5e10"), 1, theme.WHITE)(
                canvas, first
            )
        self.spot(canvas, f"zone:hall:{seat}", hall.union(first), glow=False)
