"""The table of Cloudspire: its layout, and the clicks that lead to its moves."""

from collections.abc import Sequence
from typing import cast

import pygame
from pygame import FRect

from game.bots import Bot
from game.engine.events import Event
from game.engine.moves import Move, Ruling
from game.engine.wording import count_of, listing
from game.games.cloudspire.rules import previews
from game.games.cloudspire.rules.events import Frozen, Selected
from game.games.cloudspire.rules.moves import PASS, TARGET_KINDS
from game.games.cloudspire.rules.position import COVERED, HIDDEN
from game.games.cloudspire.rules.state import CloudspireState
from game.games.cloudspire.table import (
    animation,
    board,
    hand_panel,
    menu_place,
    prep_sheets,
    sheets,
    side_panel,
    stacking,
    target_names,
    targets,
    tips,
)
from game.games.cloudspire.table.art import faces, pieces, sky
from game.games.cloudspire.table.autoplay import AUTO_MINIONS, AUTOPLAYER, MARCH
from game.games.cloudspire.table.model import CloudspireModel
from game.games.cloudspire.table.stacking import Plan
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.geometry import Point, column_of, cut_top
from game.ui.room import Room, most_room
from game.ui.table.answers import Asked
from game.ui.table.director import Cue
from game.ui.table.layout import GAP, Layout
from game.ui.table.routes import Offers
from game.ui.table.seat_panel import Figure
from game.ui.table.target_names import BUTTON, MENU, ByTarget, id_of, kind_of
from game.ui.targets import Sprite, Target, Tip, TipLine

_SHEET_OF = {
    "market": target_names.MARKET,
    "freeze": target_names.MARKET,
    "select": target_names.SELECTION,
    "stack": target_names.STACK,
}
_SECRET_STEPS = ("stack", "reveal", "keep_relic")
_ICONS = ByTarget[Sprite]()


@_ICONS.on("menu:add")
def _upgrade_icon(table: CloudspireModel, name: str, letter: str) -> Sprite:
    return pieces.upgrade(letter)


@_ICONS.on("menu:order")
def _order_icon(table: CloudspireModel, name: str, letters: str) -> Sprite:
    return pieces.upgrade_stack(letters)


class CloudspireTable(CloudspireModel):
    seat_height = 112
    side_width = 180
    questions = (MARCH,)
    keeps_row_for_back = True
    score_label = "Power, the score"
    seat_sheet_shows = "the fortress, barracks and stack"

    def prepare(self) -> None:
        super().prepare()
        self._opened_for_step = False
        #: A zoomed map has been panned to the open decision.
        self._sought = False

    def lay_out(self, window: FRect) -> Layout:
        # A taller card has room for its figures.
        room = most_room(window.size)
        self.hand_height, self.side_width = (132, 204) if room >= Room.ROOMY else (100, 180)
        layout = super().lay_out(window)
        if room == Room.ROOMY and self.players == 2:
            # A map for two is wide. Tips go to the seats' column, as they do in a snug window.
            gained, layout.inspector = layout.inspector.w + GAP, FRect()
            layout.board.w, layout.hand.w = layout.board.w + gained, layout.hand.w + gained
            layout.side.x, layout.actions.x = layout.side.x + gained, layout.actions.x + gained
        return layout

    def view_changed(self) -> None:
        self.forget_previews()
        self.field.poses.clear()
        self.field.sinkings.clear()
        self.field.land.show(self.view, self.routes.turns if self.routes else ())
        self.plan = Plan(self.known) if self.my_turn and self.step_kind == "stack" else None
        if (
            self._step_sheet
            or self._opened_for_step
            or self.sheet in (target_names.SELECTION, target_names.STACK)
        ):
            self.sheet = self._step_sheet
        self._opened_for_step = bool(self._step_sheet)
        self._sought = False

    @property
    def _step_sheet(self) -> str:
        """The sheet on which the open decision is made."""
        if not self.my_turn:
            return ""
        own = target_names.fortress(self.seat)
        return own if self.step_kind == "give_up" else _SHEET_OF.get(self.step_kind, "")

    def keeps_secrets(self, seat: int) -> bool:
        state = cast(CloudspireState, self.match.state)
        chips = state.chips.values()
        knows = any(chip.status in (HIDDEN, COVERED) and chip.seen >> seat & 1 for chip in chips)
        secret_step = bool(state.stack) and state.stack[-1].kind in _SECRET_STEPS
        return knows or secret_step or bool(self.view["seats"][seat]["secret_relics"])

    def score_note(self, row: str) -> str:
        return tips.ROW_NOTES.get(row, "")

    def secrets_at_end(self, seat: int) -> str:
        return listing(self.content.relics[r].name for r in self.known.seats[seat].secret_relics)

    # ---- Switches ----

    def delegates(self) -> bool:
        switches = side_panel.switches_in(self.view["wave"]).items()
        handed_over = [kind for kind, switch in switches if self.switches.is_on(switch)]
        return bool(handed_over) and self.switch_for_step in handed_over

    def stand_in(self) -> Bot:
        return AUTOPLAYER

    def asked(self) -> Asked | None:
        return Asked(MARCH, {"march": PASS}) if previews.only_march(self.known) else None

    def always_place(self) -> FRect:
        return cut_top(self.layout.actions, 26)[0].move_to(bottom=self.layout.actions.bottom - 80)

    # ---- Clicks ----

    def offers(self) -> Offers:
        if self.plan is not None:
            return {} if self.plan.fault() else {(target_names.DEPLOY,): self.plan.moves()}
        return self.routes.offers if self.routes else {}

    def way_to(self, move: Move) -> str:
        if self.plan is not None:
            return (
                (self.plan.way_to(move) or target_names.DEPLOY)
                if self.sheet == target_names.STACK
                else target_names.STACK
            )
        if move.kind == "turn" and self.selection.way_to(move) is None:
            return target_names.TURN_PIECE
        name = super().way_to(move)
        own = target_names.fortress(self.seat) if kind_of(name) == "advance" else self._step_sheet
        return own if own and move != PASS and self.sheet != own else name

    def way_along(self, moves: Sequence[Move]) -> str:
        if self.plan is not None and self.sheet == target_names.STACK:
            return self.plan.way_along(moves) or target_names.DEPLOY
        laying = tuple(moves[:2])
        turned = self.step_kind == "earthscape_hex" and laying[-1].kind == "turn"
        if turned and laying not in self.selection.offers.values():
            return target_names.TURN_PIECE
        return self.way_to(moves[0])

    def site_of(self, moves: Sequence[Move]) -> FRect | None:
        cell = next((move.args[-2:] for move in moves if move.kind in ("hex", *TARGET_KINDS)), None)
        return (self.field.land.rect(cell).clip(self.field.area) or None) if cell else None

    def click(self, name: str) -> None:
        plan = self.plan
        if plan is None or kind_of(name) != "plan":
            super().click(self.alias(name))
            return
        self.stage.sound("token")
        if name == stacking.TIDY:
            plan.tidy()
        elif plan.held is not None:
            plan.drop(name)
        else:
            plan.pick_up(name)
        self.renew_offers()

    def on_drag(self, origin: Target | None, step: Point) -> bool:
        if self.plan and origin and self.dragged is None and self.plan.pick_up(origin.name):
            self.dragged = origin
        return super().on_drag(origin, step)

    def on_drop(self, origin: Target | None, target: Target | None) -> None:
        if self.plan is None or self.dragged is None:
            super().on_drop(origin, target)
            return
        self.dragged = None
        self.plan.drop(target.name if target else "")
        self.renew_offers()

    def on_key(self, key: int, modifiers: int) -> bool:
        if key != pygame.K_a:
            return super().on_key(key, modifiers)
        self.switches.flip(side_panel.switches_in(self.view["wave"])[AUTO_MINIONS])
        return True

    def back(self) -> None:
        if self.plan is not None and self.plan.held is not None:
            self.plan.held = self.dragged = None
        else:
            super().back()

    def attempt(self, name: str) -> Move | Ruling | None:
        return targets.ATTEMPTS(self, name)

    def inspect(self, name: str) -> bool:
        cell, sheet = target_names.hex_in(name), name if kind_of(name) == "open" else ""
        for seat, fortress in enumerate(self.view["fortresses"]):
            if cell and list(cell) in fortress["body"] and not self.intent.kind:
                sheet = target_names.fortress(seat)
        if sheet:
            self.open_sheet(sheet)
        return bool(sheet) or super().inspect(name)

    def seat_sheet(self, seat: int) -> str:
        return target_names.fortress(seat)

    def in_question(self) -> Sequence[FRect]:
        return [
            self.field.land.rect(at) for at in self.hexes_in_question() or self.field.own_units()
        ]

    def confirmation(self, moves: Sequence[Move]) -> str | None:
        return targets.warning(self, moves[0])

    def keeps_sheet_open(self, moves: Sequence[Move]) -> bool:
        return moves[0].kind in ("select", "freeze")

    def turn_piece(self) -> bool:
        routes, at = (
            self.routes,
            self.intent.subject or target_names.hex_in(self.stage.canvas.hovered),
        )
        if routes is None or not routes.turns:
            return False
        self.turn = ((routes.turn_at(at, self.turn) if at else self.turn) + 1) % 6
        self.renew_offers()
        return True

    def choices(self, prefix: str) -> list[str]:
        return [target_names.DEPLOY] if self.plan and prefix == BUTTON else super().choices(prefix)

    def menu_anchor(self) -> str:
        subject = self.intent.subject
        # The ways of a walk would be hidden by a menu at the walker's side.
        if self.chosen or subject is None or self.step_kind == "route":
            return super().menu_anchor()
        return target_names.of_hex(subject)

    def menu_place(self, usual: FRect) -> FRect:
        return usual if self.sheet else menu_place.clear_place(self, usual)

    def choice_icon(self, name: str) -> Sprite | None:
        return _ICONS(self, name)

    # ---- Words ----

    def status(self) -> str:
        view = self.view
        phase = side_panel.PHASES.get(view["phase"])
        return f"Wave {view['wave']} of {view['waves']}" + (f"\n{phase}" if phase else "")

    def instruction(self) -> str:
        kind = self.intent.kind
        if self.plan is not None:
            return "Drag your units into order and into groups, then deploy."
        if self.step_kind == "select":
            left = count_of(self.view["seats"][self.seat]["command_left"], "command point")
            return f"Select units for this wave: {left} left."
        if kind == "earthscape":
            return "Lay the earthscape on a lit hex. R or a right click turns it."
        if target_names.PLAY_RELIC in self.selection.open:
            return "Play this relic now, or go back."
        if kind == "site" and self.choices(MENU):
            return "Choose the order of its upgrades. Damage removes the bottom one first."
        if self.chosen and self.asking is self.known:
            forced = {
                "site": "Click the lit well to build.",
                "target": "Click the target to attack.",
            }
            return forced.get(kind, "Choose an upgrade. It goes to the bottom of the stack.")
        return side_panel.waiting_prompt(self) or self.asking.prompt().text

    def tip(self, name: str) -> Tip | None:
        if marking := tips.mark_tip(self, name):
            return marking
        return super().tip(name) or tips.placed(self, name, tips.TIPS(self, name))

    def needed(self) -> list[str]:
        bodies = (fortress["body"] for fortress in self.view["fortresses"])
        return [target_names.of_hex((q, r)) for body in bodies for q, r in body]

    def seat_notes(self, seat: int) -> Sequence[TipLine]:
        mark = self.view["seats"][seat]["mark"]
        marching = [] if mark is None else [TipLine(f"Marches on: {self.names[mark]}", pieces.MARK)]
        return [*marching, *tips.rolled_lines(self, seat), *tips.use_lines(self, seat)]

    def animate(self, event: Event) -> Animation:
        if self._opened_for_step and not isinstance(event, Selected | Frozen):
            self.sheet, self._opened_for_step = "", False
        return animation.animate(self, event)

    def cue(self, event: Event) -> Cue:
        return animation.cue(event)

    # ---- Drawing ----

    def draw_backdrop(self, canvas: Canvas) -> None:
        land, viewport = self.field.land, self.layout.board.inflate(0, 2 * GAP - 2)
        land.camera.aim(canvas, viewport)
        if not self._sought and self.my_turn:
            self._sought = True
            self.field.seek(self.hexes_in_question())
        light = sky.light_of(self.view["wave"], self.view["waves"])

        def still(canvas: Canvas) -> None:
            sky.draw_sky(canvas, light)
            land.draw_still(canvas)

        canvas.backdrop((light, land.moment(canvas)), still)
        land.draw_moving(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        board.draw_board(self, canvas)
        corner = FRect(self.layout.board.right - 28, self.layout.board.y, 28, 92)
        self.draw_zoom_buttons(canvas, column_of(corner, 3, 4))
        side_panel.draw_side_panel(self, canvas)
        hand_panel.draw_hand_panel(self, canvas)
        if self._step_sheet and not self.sheet:
            sheets.draw_reopener(self, canvas, self._step_sheet)
        if self.intent.kind == "earthscape":
            self.draw_turn_button(
                canvas, target_names.TURN_PIECE, cut_top(self.layout.actions, 36)[0]
            )

    def draw_sheet(self, canvas: Canvas, name: str) -> None:
        if name == target_names.MARKET:
            sheets.draw_market(self, canvas)
        elif name == target_names.SELECTION:
            prep_sheets.draw_selection(self, canvas)
        elif name != target_names.STACK:
            sheets.draw_fortress(self, canvas, int(id_of(id_of(name))))
        elif self.plan is not None:
            prep_sheets.draw_stack(self, canvas, self.plan)

    def seat_emblem(self, seat: int) -> Sprite | None:
        return faces.emblem_of(self.content.factions[self.view["seats"][seat]["faction"]], seat)

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        own = self.view["seats"][seat]
        relics = len(own["secret_relics"]) + len(own["open_relics"])
        spires = f"Spires (limit {self.view['spire_limit']})"
        return (
            Figure("source", pieces.SOURCE, own["source"], f"Source (limit {own['source_cap']})"),
            Figure("gate", pieces.GATE, own["gate"], "Gate health"),
            Figure("advancements", pieces.ADVANCE, len(own["advancements"]), "Advancements"),
            Figure("spires", pieces.SPIRE, own["spires"], spires),
            Figure("command", pieces.COMMAND, own["command_points"], "Command points this wave"),
            Figure("stack", pieces.STACK, self.waiting(seat), "Units waiting at the gate"),
            Figure("builds", pieces.BUILD, own["builds_left"], "Builds left in this Onslaught"),
            Figure("relics", pieces.RELIC, relics, "Relics"),
        )

    def draw_seat_extra(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        side_panel.draw_gate_bar(self, canvas, rect, seat)
