"""The coach's panel: its words and buttons, kept clear of what they speak of."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from pygame import FRect

from game.ui import pointing, theme, widgets
from game.ui.canvas import RIGHT, TOP, Canvas
from game.ui.geometry import Point, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.table.layout import GAP, TOP_BAR
from game.ui.targets import Target
from game.ui.widgets import Action

NEXT = "coach:next"
_WIDTH = 390
_PAD = 14
_HEAD, _CUE, _FOOT = 38, 24, 32
_TEXT = 16
_CLEARANCE = 14
_SURROUNDINGS = 100
_BAND, _BAND_SHADE = "#1f6b4a", "#134a33"

Labelled: TypeAlias = tuple[str, Action]


class Page(NamedTuple):
    title: str
    text: str
    #: "3 of 20".
    place: str
    rule: Labelled | None
    stop: Labelled
    previous: Action | None
    onward: Labelled | None
    skip: Action | None = None
    #: A line under the text that says what to do, and whether it answers a wrong click.
    cue: str = ""
    corrects: bool = False


class CoachPanel:
    def __init__(self) -> None:
        self.rect = FRect()
        #: Only its title shows, so that the table can be seen.
        self.folded = False
        self._title = ""
        self._placed_for: object = None

    def draw(self, canvas: Canvas, page: Page, never: Sequence[FRect], aim: FRect | None) -> None:
        """It hides none of `never`, and stands near `aim`."""
        if page.title != self._title:
            self._title, self.folded, self._placed_for = page.title, False, None
        width = _WIDTH * (1 + canvas.text_scale) / 2
        tall = canvas.text_height(page.text, width - 2 * _PAD, _TEXT)
        height = _HEAD + tall + _CUE * bool(page.cue) + _FOOT + 2 * _PAD + 4
        self._place(canvas, (width, height), never, aim)
        rect = self.rect.move_to(h=_HEAD) if self.folded else self.rect
        canvas.shadow(rect, 10, 14, 0.85)
        canvas.box(rect, theme.PAPER, theme.PAPER_SHADE, border=_BAND, line=2, radius=10)
        canvas.block(rect)
        head, body = cut_top(rect, _HEAD)
        self._draw_head(canvas, head, page)
        if self.folded:
            return
        foot, body = cut_bottom(inset(body, _PAD, 10), _FOOT, 6)
        if page.cue:
            cue, body = cut_bottom(body, _CUE - 2, 2)
            canvas.text(page.cue, cue, 14, theme.BAD if page.corrects else _BAND_SHADE, "bold")
        canvas.text(page.text, body, _TEXT, valign=TOP)
        _draw_buttons(canvas, foot, page)

    def _place(
        self, canvas: Canvas, size: Point, never: Sequence[FRect], aim: FRect | None
    ) -> None:
        """Within a step it moves only when it must."""
        occasion = size, canvas.rect, list(never)
        if occasion == self._placed_for:
            return
        room = inset(cut_top(canvas.rect, TOP_BAR)[1], GAP)
        clear = [inset(area, -_CLEARANCE) for area in never]
        kept = self.rect.move_to(size=size)
        about = _surroundings(canvas, aim)
        hides = pointing.covered(kept, [*clear, *about])
        if self._placed_for is None or not room.contains(kept) or hides:
            # What can be chosen is what the words most likely speak of; a map's cells count less.
            things = [each for each in canvas.targets if each.name and not each.group]
            rather_not = [each.rect for each in things for _ in range(3 if each.live else 1)]
            rather_not += [each.rect for each in canvas.targets if each.group] + about * 4
            kept = pointing.clear_place(size, room, clear, rather_not, (aim or room).center)
        self.rect, self._placed_for = kept, occasion

    def _draw_head(self, canvas: Canvas, head: FRect, page: Page) -> None:
        canvas.box(inset(head, 2), _BAND, _BAND_SHADE, radius=8)
        fold, rest = cut_right(inset(head, 7, 6), 26, 8)
        count, title = cut_right(rest, canvas.text_width(page.place, 13) + 2, 6)
        canvas.text(page.title, cut_left(title, 7)[1], 19, theme.WHITE, "title")
        canvas.text(page.place, count, 13, theme.CREAM, align=RIGHT)
        sign, tip = ("down", "Show the words") if self.folded else ("up", "Fold away, to look")
        widgets.sign_button(canvas, "coach:fold", fold, sign, self._fold, tip)

    def _fold(self) -> None:
        self.folded = not self.folded


def _surroundings(canvas: Canvas, aim: FRect | None) -> list[FRect]:
    """A place on a map means little without what lies about it."""
    return [inset(aim, -_SURROUNDINGS)] if aim and pointing.is_on_map(canvas, aim) else []


def _draw_buttons(canvas: Canvas, foot: FRect, page: Page) -> None:
    rest = foot
    # Nothing else ever takes the place of Next, where a second click would skip a step unread.
    if page.onward is not None:
        main, rest = cut_right(foot, 100, 6)
        label, action = page.onward
        widgets.button(canvas, NEXT, main, f"{label} (N)", action, primary=True, size=14)
        canvas.targets[-1].asked_for = True
    if page.previous is not None:
        place, rest = cut_left(rest, _FOOT, 12)
        widgets.sign_button(canvas, "coach:back", place, "left", page.previous, "The step before")
    links = [] if page.skip is None else [("coach:skip", "Skip step", page.skip)]
    links.append(("coach:stop", *page.stop))
    if page.rule is not None:
        links.append(("coach:rule", f"Rule {page.rule[0]}", page.rule[1]))
    for name, label, action in links:
        place, rest = cut_left(rest, canvas.text_width(label, 13, "bold") + 2, 16)
        ink = theme.INK if canvas.hovered == name else theme.SOFT_INK
        canvas.text(label, place, 13, ink, "bold")
        canvas.box(FRect(place.x, place.centery + 10, place.w - 3, 1), ink, radius=0)
        canvas.add(Target(name, place, action))
