"""The table of Edge of Darkness: its layout, and the clicks that lead to its moves."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move, Ruling
from game.engine.wording import listing
from game.games.edge.rules import previews
from game.games.edge.table import (
    animation,
    board,
    hand_panel,
    questions,
    sheets,
    targets,
    tips,
    tower,
)
from game.games.edge.table.art import faces, pictures, pieces
from game.games.edge.table.key import KEY, draw_key, short_key
from game.games.edge.table.model import EdgeModel
from game.games.edge.table.targets import END_TURN
from game.ui import atlas, theme, tokens
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.geometry import cut_right, cut_top, row_of
from game.ui.room import most_room
from game.ui.table.answers import Asked
from game.ui.table.director import Cue
from game.ui.table.layout import Layout
from game.ui.table.routes import Offers, Route
from game.ui.table.seat_panel import Figure
from game.ui.table.target_names import (
    BUTTON,
    id_of,
)
from game.ui.targets import Sprite, Tip

_EFFECT_KINDS = ("use", "borrow", "ability", "option", "amount")


def _draw_dusk(layout: Layout, canvas: Canvas) -> None:
    """Night has fallen on the roofs, so that the cards stand out from them."""
    city, window = pictures.scenery("city"), canvas.surface.get_rect()
    scale = max(window.w / city.box[2], window.h / city.box[3])
    size = math.ceil(city.box[2] * scale), math.ceil(city.box[3] * scale)
    canvas.blit(atlas.cut(city, size), (0, 0))
    night = pygame.Surface((1, 4), pygame.SRCALPHA)
    for row, alpha in enumerate((0, 50, 160, 150)):
        night.set_at((0, row), (18, 12, 40, alpha))
    canvas.blit(pygame.transform.smoothscale(night, window.size), (0, 0))
    canvas.box(layout.board.inflate(8, 8), "#120c22", opacity=0.85)
    tower.draw_building(canvas, layout.side)


class EdgeTable(EdgeModel):
    seat_height = 116
    side_width = 288
    #: A rival may use nine contacts and defeat five threats in one turn.
    rival_tempo = 1.6
    questions = (questions.LARGER_HAND, questions.PATRICIAN)
    keeps_row_for_back = True
    seat_sheet_shows = "the guild and its cards"

    def prepare(self) -> None:
        super().prepare()
        self._short_key = short_key(self)

    def asked(self) -> Asked | None:
        return questions.asked(self.known)

    def view_changed(self) -> None:
        super().view_changed()
        if self._claims_from_pile():
            self.open_sheet(sheets.PILE)

    def keeps_secrets(self, seat: int) -> bool:
        return False

    # ---- Clicks ----

    def offers(self) -> Offers:
        offers: dict[Route, tuple[Move, ...]] = {}
        for move in self.known.legal_moves():
            if move.kind == "sleeve":
                for fit in previews.sleeve_previews(self.known, self.seat, move.args[0]):
                    route = f"advancement:{move.args[0]}", f"card:{fit.card}"
                    offers[route] = move, Move("onto", (fit.card,))
            else:
                offers[targets.route(self, move)] = (move,)
        return offers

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
        reminder = targets.to_confirm(self)
        return Ruling(reminder) if reminder else targets.ATTEMPTS(self, name)

    def inspect(self, name: str) -> bool:
        if name not in (sheets.PILE, KEY):
            return super().inspect(name)
        self.open_sheet(name)
        return True

    def on_key(self, key: int, modifiers: int) -> bool:
        if key != pygame.K_k:
            return super().on_key(key, modifiers)
        self.open_sheet("" if self.sheet == KEY else KEY)
        return True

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
        return targets.to_confirm(self) or super().instruction()

    def tip(self, name: str) -> Tip | None:
        return tips.TIPS(self, name) or super().tip(name)

    def resting_tip(self) -> Tip:
        return self._short_key

    def score_note(self, row: str) -> str:
        return tips.ROW_NOTES.get(row, "")

    def cue(self, event: Event) -> Cue:
        return animation.cue(self, event)

    def animate(self, event: Event) -> Animation:
        return animation.animate(self, event)

    # ---- Drawing ----

    def lay_out(self, window: FRect) -> Layout:
        self.hand_height = faces.TALLEST[most_room(window.size)]
        layout = super().lay_out(window)
        self.turn_area, layout.actions = cut_top(layout.actions, hand_panel.TURN_HEIGHT)
        return layout

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(("edge", *self.layout.board), partial(_draw_dusk, self.layout))

    def draw_table(self, canvas: Canvas) -> None:
        board.draw_board(self, canvas)
        tower.draw_tower(self, canvas)
        hand_panel.draw_hand(self, canvas)
        hand_panel.draw_turn(self, canvas)

    def draw_sheet(self, canvas: Canvas, name: str) -> None:
        if name == sheets.PILE:
            sheets.draw_piles(self, canvas)
        elif name == KEY:
            draw_key(self, canvas)
        else:
            sheets.draw_guild(self, canvas, int(id_of(name)))

    def seat_notes(self, seat: int) -> Sequence[str]:
        return ["The points include the final bonuses, as they stand now."]

    def seat_emblem(self, seat: int) -> Sprite:
        return pieces.crest(self.content, seat)

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        guild = self.view["seats"][seat]
        return (
            Figure("coins", tokens.coin, guild["coins"], "Coins"),
            Figure("influence", pieces.INFLUENCE, guild["influence"], "Influence, to skip cards"),
            Figure("goodwill", pieces.GOODWILL, guild["goodwill"], "Goodwill, 1/4 point each"),
            Figure(
                "reputation", pieces.REPUTATION, guild["reputation"], "Reputation, 1 point each"
            ),
            Figure("pool", pieces.AGENT, guild["pool"], "Agents in the pool"),
            Figure("untrained", pieces.UNTRAINED, guild["untrained"], "Untrained Agents"),
            Figure("defense", pieces.DEFENSE, guild["defense_points"], "Defense points"),
            Figure("slips", pieces.SLIP, guild["slips"], "Slips left to claim cards with"),
        )

    def draw_seat_extra(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        guild = self.view["seats"][seat]
        cubes = dict(guild["threat_zone"]), dict(guild["ready"])
        moment = rect, cubes, len(guild["hall"]), self.view["first_player"]
        draw = partial(self._draw_zones, canvas, rect, seat)
        self.draw_cached(canvas, f"zones:{seat}", moment, draw)

    def _draw_zones(self, canvas: Canvas, rect: FRect, seat: int) -> None:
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
