"""The new-game screen: seats, options, the seed, and the way to own maps, cards and codes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.app.navigator import Navigator
from game.app.screens.choice_details import draw_details, tip_of
from game.app.screens.choice_gallery import ChoiceGallery
from game.app.screens.code_dialog import CodeDialog
from game.app.screens.game_plan import OWN_PICK, SITTERS, GamePlan
from game.app.screens.map_gallery import MapGallery
from game.app.screens.map_preview import fault_of
from game.app.screens.page import draw_page
from game.app.screens.plan_choices import choices_of, restore, restore_names
from game.app.screens.plan_pictures import UNDEALT, PlanPictures
from game.app.screens.plan_preview import draw_preview, draw_solo
from game.app.screens.player_content_cards import PlayerCards
from game.app.screens.player_content_folder import PlanScene, fault_words
from game.app.screens.pool_picker import Picker
from game.app.setup_code import code_of
from game.engine.options import Option
from game.engine.spec import GameSpec, Setup
from game.engine.wording import listing, sentence
from game.files.text import BadFile
from game.match.seats import Seat, clean_name, random_seed
from game.ui import keys, text_fields, theme, tokens, widgets
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.compendium import Entry
from game.ui.dialog import Dialog
from game.ui.geometry import (
    around,
    column_of,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    row_of,
)
from game.ui.table.target_names import id_of
from game.ui.targets import Target, Tip

_LEVELS = (
    "Easy looks only to its own points. Normal plans its whole turn. "
    "Hard also plays its plans out against yours. No bot sees anything that you could not."
)
_SEED = "seed"
_SEED_DIGITS = 15


class NewGame(PlanScene):
    def __init__(
        self, navigator: Navigator, spec: GameSpec, plan: GamePlan | None = None, solo: bool = False
    ) -> None:
        """It opens on the last choices for the game, unless a set-up code has made a `plan`."""
        super().__init__(plan or GamePlan(spec))
        self.navigator = navigator
        #: The field being typed in: the seed, or `name:N`.
        self.typing = ""
        #: What the pointer is on just now. It is explained over the options.
        self._pointed: list[Entry] = []
        if plan is not None:
            self._take(plan)
        elif (last := navigator.setups.recall(spec.id)) and (gone := restore(self.plan, last)):
            lost = f"Some of your last choices are no longer there: {listing(gone)}."
            navigator.stage.notify(f"{lost} The others are kept.")
        if solo:
            self.plan.set_players(1)
            self.plan.levels[0] = None
        self._kept = choices_of(self.plan)

    def draw(self, canvas: Canvas) -> None:
        plan, pictures = self.plan, PlanPictures(self.plan)
        title = plan.spec.name + ": solo" * (plan.players == 1)
        page = draw_page(canvas, self, title, grows=True, game_id=plan.spec.id)
        foot, body = cut_bottom(page, 52, 14)
        seats, options = cut_left(body, body.w * 8 / 15, 14)
        canvas.seat_colours, self._pointed = pictures.colours(), []
        for rect, draw in ((seats, self._draw_seats), (options, self._draw_options)):
            widgets.panel(canvas, rect, 10)
            draw(canvas, inset(rect, 20, 14), pictures)
        canvas.seat_colours = theme.SEAT_COLOURS
        if self._pointed:
            with canvas.layer():
                widgets.panel(canvas, options, 10)
                draw_details(canvas, inset(options, 20, 14), self._pointed)
        start, foot = cut_right(foot, 260, 12)
        rules, foot = cut_right(inset(foot, 0, 5), 170, 12)
        widgets.button(canvas, "start", start, "Start", self._start, primary=True, size=21)
        read = partial(self.navigator.open_rules, plan.spec)
        widgets.button(canvas, "rules", rules, "Read the rules", read)
        cards, code, reset = row_of(foot, 3, 12, 200, align=0)
        whose = "your own" if plan.own_tables else "standard"
        edit = partial(self._open, PlayerCards)
        widgets.button(canvas, "own cards", cards, f"Cards: {whose}", edit)
        widgets.button(canvas, "code", code, "Set-up code", self._show_code)
        about = "Back to the standard seats and options. Names are kept."
        widgets.button(canvas, "reset", reset, "Standard choices", self._reset, tip=about)

    def _draw_seats(self, canvas: Canvas, rect: FRect, pictures: PlanPictures) -> None:
        plan, counts = self.plan, self.plan.spec.seat_counts
        head, rest = cut_top(rect, 36, 10)
        canvas.text("Players", cut_left(head, 140)[0], 24, face="title")
        texts = {count: "Solo" if count == 1 else str(count) for count in counts}
        room = cut_right(head, 64 * len(counts))[0]
        widgets.segments(canvas, "players", room, texts, plan.players, plan.set_players)
        labels, rest = cut_top(rest, 20, 2)
        self._draw_column_titles(canvas, labels, pictures)
        if plan.players > 1:
            seating, rest = cut_bottom(rest, 32, 10)
            self._draw_seating(canvas, seating, pictures)
        for seat, row in enumerate(column_of(rest, plan.players, 8, 38)):
            self._draw_seat(canvas, row, seat, pictures)
        _, spare = cut_top(rest, 46 * plan.players, 4)
        if plan.players == 1:
            spare = draw_solo(canvas, spare, plan.spec.solo)
        elif spare.h >= 200:
            levels, spare = cut_top(spare, 36, 4)
            canvas.text(_LEVELS, levels, 13, theme.SOFT_INK, valign=TOP)
        draw_preview(canvas, spare, pictures, self._browse, partial(self._open, MapGallery))
        for option in plan.seat_options:
            for choice in option.choices:
                if canvas.hovered == f"about:{option.key}:{choice.value}":
                    self._pointed = pictures.entries(option, choice.value)

    def _draw_seating(self, canvas: Canvas, rect: FRect, pictures: PlanPictures) -> None:
        choice, label = cut_right(rect, 300, 8)
        first = self.plan.seats(0)[pictures.places.index(0)].name
        canvas.text(f"First seat: {first}", label, 15, face="bold", elide=True)
        again = self.plan.shuffled and not self.plan.seed_text
        texts = {"lot": "By lot: draw again" if again else "By lot", "listed": "As listed"}
        order = "lot" if self.plan.shuffled else "listed"
        widgets.segments(canvas, "order", choice, texts, order, self._set_order)

    def _draw_column_titles(self, canvas: Canvas, rect: FRect, pictures: PlanPictures) -> None:
        titles = ["Name", "Played by"]
        titles += [f"{option.label} (click to see all)" for option in self.plan.seat_options]
        titles += ["Goes with the seat"] * bool(pictures.identity(0))
        for text, place in zip(titles, self._columns(rect, pictures), strict=True):
            canvas.text(text, place, 13, theme.SOFT_INK, "bold")

    def _columns(self, row: FRect, pictures: PlanPictures) -> list[FRect]:
        _, rest = cut_left(row, 32)
        extras: list[FRect] = []
        for _extra in range(len(self.plan.seat_options) + bool(pictures.identity(0))):
            extra, rest = cut_right(rest, 220, 10)
            extras.insert(0, extra)
        sitter, name = cut_right(rest, 166, 10)
        return [name, sitter, *extras]

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int, pictures: PlanPictures) -> None:
        plan, place = self.plan, pictures.places[seat]
        mark = around((row.x + 12, row.centery), 24)
        tokens.seat_mark(place)(canvas, mark)
        notes = ["It takes its faction's colour."] * (canvas.seat_colours[place] == UNDEALT)
        tip = partial(Tip, f"Seat {place + 1}", notes)
        canvas.add(Target(f"mark:{seat}", mark, live=False, tip=tip))
        name, sitter, *extras = self._columns(row, pictures)
        usual = plan.seats(0)[seat].name
        if plan.levels[seat] is None:
            self._draw_field(canvas, f"name:{seat}", name, plan.names[seat], usual)
        else:
            canvas.text(usual, inset(name, 9, 0), 15)
        label = SITTERS[plan.levels[seat]]
        widgets.stepper(canvas, f"sitter:{seat}", sitter, label, partial(plan.step_sitter, seat))
        levels = partial(Tip, "Levels", [_LEVELS])
        canvas.add(Target(f"levels:{seat}", _middle(sitter), live=False, tip=levels))
        for option, column in zip(plan.seat_options, extras, strict=False):
            key, value = f"{option.key}:{seat}", plan.seat_values[option.key][seat]
            step = partial(plan.step_seat, option, seat)
            widgets.stepper(canvas, key, column, pictures.label(option, value), step)
            see = partial(self._browse, option, value, seat)
            canvas.add(Target(f"{key}:all", _middle(column), see))
            if canvas.hovered.rpartition(":")[0] == key:
                self._pointed = pictures.entries(option, value, seat)
        if identity := pictures.identity(seat):
            canvas.box(extras[-1], identity.colour, border=theme.BRASS, radius=6)
            ink = theme.ink_on(identity.colour)
            canvas.text(identity.name, inset(extras[-1], 6, 1), 14, ink, "bold", CENTRE, elide=True)
            about = partial(tip_of, identity)
            canvas.add(Target(f"identity:{seat}", extras[-1], live=False, tip=about))

    def _draw_options(self, canvas: Canvas, rect: FRect, pictures: PlanPictures) -> None:
        plan = self.plan
        head, rest = cut_top(rect, 36, 10)
        canvas.text("Options", head, 24, face="title")
        *rows, last = column_of(rest, len(plan.table_options) + 1, 6, 76)
        for option, row in zip(plan.table_options, rows, strict=True):
            control = self._draw_option_row(canvas, row, option.key, option.label, option.help)
            value = plan.values[option.key]
            label = pictures.label(option, value) if option.shows else plan.label(option)
            widgets.stepper(canvas, option.key, control, label, partial(self._step, option))
            if option.shows:
                see = partial(self._browse, option, value)
                canvas.add(Target(f"{option.key}:all", _middle(control), see))
        help_text = "The same seed gives the same deal. Leave it empty for a new one."
        field = self._draw_option_row(canvas, last, _SEED, "Seed", help_text)
        self._draw_field(canvas, _SEED, field, plan.seed_text, "Random")

    def _draw_option_row(
        self, canvas: Canvas, row: FRect, key: str, label: str, help_text: str
    ) -> FRect:
        top, below = cut_top(row, 32, 3)
        control, title = cut_right(top, 300, 8)
        canvas.text(label, title, 16, face="bold")
        canvas.text(help_text, below, 13, theme.SOFT_INK, valign=TOP, elide=True)
        canvas.add(Target(f"help:{key}", below, live=False, tip=lambda: Tip(label, [help_text])))
        return control

    def _draw_field(self, canvas: Canvas, name: str, rect: FRect, text: str, usual: str) -> None:
        typing = self.typing == name
        rim = theme.ACCENT_SHADE if typing else theme.BRASS
        canvas.box(rect, theme.WHITE, border=rim, line=2.5 if typing else 1, radius=6)
        line = inset(rect, 9, 7)
        if typing:
            text_fields.draw_typed(canvas, line, text, self.stage.input_method.composing)
        else:
            canvas.text(text or usual, line, 15, theme.INK if text else "#6d6152", elide=True)
        canvas.add(Target(name, rect, partial(setattr, self, "typing", name)))

    def on_click(self, target: Target | None) -> None:
        self.typing = ""
        super().on_click(target)

    @property
    def takes_text(self) -> bool:
        return bool(self.typing)

    def on_text(self, text: str) -> None:
        self._edit(lambda typed: typed + text)

    def on_key(self, key: int, modifiers: int) -> bool:
        if not self.typing:
            return False
        if key == pygame.K_BACKSPACE:
            self._edit(lambda typed: text_fields.erased(typed, modifiers))
        elif key in (*keys.ENTER, pygame.K_ESCAPE, pygame.K_TAB):
            self.typing = ""
        return key != pygame.K_TAB

    def _edit(self, change: Callable[[str], str]) -> None:
        plan = self.plan
        if self.typing == _SEED:
            digits = (str(int(digit)) for digit in change(plan.seed_text) if digit.isdecimal())
            plan.seed_text = "".join(digits)[:_SEED_DIGITS]
        elif self.typing:
            seat = int(id_of(self.typing))
            plan.names[seat] = clean_name(change(plan.names[seat]))

    def _set_order(self, order: str) -> None:
        if order == "lot" and self.plan.shuffled:
            self.plan.drawn_seed = random_seed()
        self.plan.shuffled = order == "lot"

    def _browse(self, option: Option, value: Any, seat: int | None = None) -> None:
        """For the first person, unless a seat is named."""
        plan = self.plan
        if option.per_seat and seat is None:
            seat = next((n for n in range(plan.players) if plan.levels[n] is None), 0)
        if value is None:
            taken = plan.seat_values.get(option.key, [])
            free = (each.value for each in option.choices_for(plan.players))
            value = next((each for each in free if each not in taken), None)
        self.stage.push(ChoiceGallery(plan, option, seat, value))

    def _reset(self) -> None:
        before, self.plan = self.plan, GamePlan(self.plan.spec)
        self.plan.names = before.names

    def _remember(self) -> None:
        self._kept = choices_of(self.plan)
        self.navigator.setups.keep(self.plan.spec.id, self._kept)

    def back(self) -> None:
        # A mere look keeps what was remembered, such as a map whose drive is not there today.
        if choices_of(self.plan) != self._kept:
            self._remember()
        super().back()

    def _step(self, option: Option, by: int) -> None:
        self.plan.step(option, by)
        if self.plan.values[option.key] is OWN_PICK.value:
            self.stage.push(Picker(self.plan, option))

    def _open(self, screen: type[PlanScene]) -> None:
        self.stage.push(screen(self.plan))

    def _deal(self) -> tuple[Setup, list[Seat], int]:
        """With the player's files as they are at this moment. Raises `ValueError`."""
        plan = self.plan
        plan.own.refresh()
        if isinstance(plan.map_value, Path) and (fault := fault_of(plan.own_map(plan.map_value))):
            raise fault
        return plan.deal()

    def _show_code(self) -> None:
        try:
            dialog = CodeDialog(self._take, code_of(*self._deal()))
        except ValueError as fault:
            dialog = CodeDialog(self._take, why_none=f"They have no code yet. {_words(fault)}")
        self.stage.push(dialog)

    def _take(self, plan: GamePlan) -> None:
        """A code holds no names."""
        if last := self.navigator.setups.recall(plan.spec.id):
            restore_names(plan, last)
        self.plan, self._kept = plan, choices_of(plan)

    def _start(self) -> None:
        for option in self.plan.table_options:
            picked = self.plan.picks[option.key]
            if self.plan.values[option.key] is OWN_PICK.value and len(picked) != option.pick:
                self.stage.push(Picker(self.plan, option))
                return
        try:
            dealt = self._deal()
        except BadFile as fault:
            self.navigator.tell("Your files cannot be played", _words(fault))
            return
        except ValueError as fault:
            self.navigator.tell("These choices do not go together", _words(fault))
            return

        def start() -> None:
            self._remember()
            self.navigator.start_match(*dealt)

        warn, setup = self.plan.spec.warn_options, dealt[0]
        warnings = [*self.plan.own.tables.remarks] if self.plan.own_tables else []
        if warn is not None and (warning := warn(setup.players, setup.options)):
            warnings.append(warning)
        if warnings:
            self.stage.push(Dialog("Are you sure?", "\n".join(warnings), "Start anyway", start))
        else:
            start()


def _middle(stepper: FRect) -> FRect:
    return inset(stepper, stepper.h + 3, 0)


def _words(fault: ValueError) -> str:
    return fault_words(fault) if isinstance(fault, BadFile) else sentence(str(fault))
