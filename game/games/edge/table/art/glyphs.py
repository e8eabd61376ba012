"""An effect as tokens, in one row or two; and in words where there is room."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.effects import Ability, Instruction
from game.games.edge.rules.amounts import Amount
from game.games.edge.rules.components import PAYING_WORDS
from game.games.edge.table.art import pieces
from game.games.edge.text.brief import SHORT_NAMES
from game.ui import theme, tokens
from game.ui.audit import SMALLEST_GLYPH
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, cut_top, inset
from game.ui.targets import Sprite
from game.ui.typesetting import drawable, width_of

_TOKEN = 23
#: With tokens smaller than this, a second row is better.
_COMFORTABLE = 17
_OR = 7
_GAP = 1
_TOKEN_ROW = 21


class Glyph(NamedTuple):
    token: Sprite | None
    label: str = ""
    pays: bool = False


Row = Sequence[Glyph]
_SLASH, _AND, _MORE = Glyph(None), Glyph(None, "&"), Glyph(None, "…")


def glyphs_of(step: Instruction) -> list[Glyph]:
    """One token with its amount; or two, where the amount counts something."""
    token = pieces.WORD_ICONS.get(step.icon, tokens.star)
    label, counted = _amount(step.args[0]) if step.args else ("", None)
    glyph = Glyph(token, label, step.word.name in PAYING_WORDS)
    return [glyph] if counted is None else [glyph, counted]


def _amount(amount: Amount) -> tuple[str, Glyph | None]:
    left, right = amount.left, amount.right
    if amount.sign == "*" and isinstance(right, int):
        left, right = right, left
    match left, amount.sign, right:
        case int(number), "", _:
            return "" if number == 1 else str(number), None
        case "x", "", _:
            return "X", None
        case int(number), "*", "x":
            return f"{number}X", None
        case str(name), "", _:
            return "×", Glyph(pieces.COUNTED[name])
        case int(number), "*" | "-", str(name) if name != "x":
            return f"{number}{'×' if amount.sign == '*' else '−'}", Glyph(pieces.COUNTED[name])
        case str(name), "/", int(number) if name != "x":
            return "×", Glyph(pieces.COUNTED[name], f"÷{number}")
    return "?", None


def _row_of(ability: Ability) -> list[Glyph]:
    row = []
    for option in ability.options:
        row += [_SLASH, *(each for step in option for each in glyphs_of(step))]
    return row[1:]


def label_width(canvas: Canvas, label: str) -> float:
    """At the smallest size, to which larger text shrinks. Letters do not scale exactly."""
    pixels = round(theme.SMALLEST_TEXT * canvas.scale)
    return (width_of(drawable(label), "bold", pixels) + 1) / canvas.scale if label else 0


def _width(canvas: Canvas, row: Row, side: float) -> float:
    return sum(
        label_width(canvas, each.label) + (side + _GAP if each.token else _OR * (each is _SLASH))
        for each in row
    )


def fitting_name(canvas: Canvas, name: str, width: float) -> str:
    return name if label_width(canvas, name) <= width else SHORT_NAMES.get(name, name)


def needs_two_rows(canvas: Canvas, ability: Ability, width: float) -> bool:
    return _width(canvas, _row_of(ability), _COMFORTABLE) > width


def _side(canvas: Canvas, rows: Sequence[Row], rect: FRect) -> float:
    """Of the largest tokens with which these rows fit."""
    across = (
        (rect.w - _width(canvas, row, 0)) / max(1, sum(each.token is not None for each in row))
        for row in rows
    )
    return min(_TOKEN, rect.h / len(rows), *across)


def _arranged(canvas: Canvas, row: Row, rect: FRect) -> Sequence[Row]:
    """A second row begins with the slash of an option, or within one if it must."""
    if _side(canvas, [row], rect) >= _COMFORTABLE:
        return [row]
    splits = [[row[:n], row[n:]] for n in range(1, len(row))]
    at_options = [rows for rows in splits if rows[1][0] is _SLASH]
    at_options.sort(key=lambda rows: max(_width(canvas, each, _COMFORTABLE) for each in rows))
    best = max([[row], *at_options], key=lambda rows: _side(canvas, rows, rect))
    if _side(canvas, best, rect) >= SMALLEST_GLYPH:
        return best
    return max([best, *splits], key=lambda rows: _side(canvas, rows, rect))


def draw_effect(canvas: Canvas, rect: FRect, ability: Ability, ink: str = theme.INK) -> None:
    _draw_row(canvas, rect, _row_of(ability), ability.text, ink)


def draw_sum(canvas: Canvas, rect: FRect, abilities: Sequence[Ability], ink: str) -> None:
    """Several effects that all happen. Plain amounts of one token are added up."""
    sums: Counter[Sprite | None] = Counter()
    others: list[Glyph] = []
    for ability in abilities:
        row = _row_of(ability)
        if all(each.token and not each.pays and (each.label or "1").isdigit() for each in row):
            for each in row:
                sums[each.token] += int(each.label or 1)
        else:
            others += [_AND, *row]
    summed = [Glyph(token, "" if count == 1 else str(count)) for token, count in sums.items()]
    what = "; ".join(ability.text for ability in abilities)
    _draw_row(canvas, rect, summed + others if summed else others[1:], what, ink)


def _draw_row(canvas: Canvas, rect: FRect, row: list[Glyph], what: str, ink: str) -> None:
    """Only an effect of a player's own tables can be so long that it ends in dots."""
    rows = _arranged(canvas, row, rect)
    while _side(canvas, rows, rect) < SMALLEST_GLYPH and len(row) > 1:
        canvas.note_cut(what)
        row.pop()
        rows = _arranged(canvas, [*row, _MORE], rect)
    side, placed = _side(canvas, rows, rect), []
    pitch = min(rect.h / len(rows), side + 2)
    # Enlarged text would reach into the next row.
    tall = max(12.5, min(14, pitch - 2))
    for number, line in enumerate(rows):
        spare = rect.w - _width(canvas, line, side)
        gap = min(3, spare / max(1, len(line)))
        x = rect.centerx - (rect.w - spare + gap * (len(line) - 1)) / 2
        y = rect.centery + (number - (len(rows) - 1) / 2) * pitch
        for glyph in line:
            if glyph is _SLASH:
                canvas.line([(x + 5, y - 0.4 * side), (x + 1.5, y + 0.4 * side)], ink, 1.4)
            elif glyph.token:
                placed.append(around((x + side / 2, y), side))
                (paid(glyph.token) if glyph.pays else glyph.token)(canvas, placed[-1])
            x += _width(canvas, [glyph], side)
            width = label_width(canvas, glyph.label)
            canvas.text(
                glyph.label, FRect(x - width, y - tall / 2, width + 1, tall), 13, ink, "bold"
            )
            x += gap
    canvas.note_glyphs(what, placed)


def paid(token: Sprite) -> Sprite:
    def draw(canvas: Canvas, rect: FRect) -> None:
        token(canvas, rect)
        canvas.box(rect, "", border="#e02a1e", line=max(1.6, rect.w / 9), radius=rect.w / 2)

    return draw


def words_height(canvas: Canvas, words: str, width: float) -> float:
    """With no room below the last line."""
    return canvas.text_height(words, width, 13) - 2.4


def draw_in_words(
    canvas: Canvas, rect: FRect, ability: Ability, wordings: Sequence[str], ink: str = theme.INK
) -> None:
    """The first wording that fits, under the tokens if they fit too. With none, tokens alone."""
    for words in wordings:
        spare = rect.h - words_height(canvas, words, rect.w)
        if spare < 0:
            continue
        if spare >= _TOKEN_ROW and not needs_two_rows(canvas, ability, rect.w):
            height = min(_TOKEN + 2, spare - 4)
            row, rect = cut_top(inset(rect, 0, (spare - height) / 2 - 1), height)
            draw_effect(canvas, row, ability, ink)
        canvas.text(words, rect, 13, ink, align=CENTRE)
        return
    draw_effect(canvas, rect, ability, ink)
