"""The score by category, beside the graph of the race."""

from functools import partial
from typing import Any

from pygame import FRect

from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.chart import draw_race
from game.ui.geometry import around, column_of, cut_bottom, cut_left, cut_top, inset, row_of
from game.ui.table.scene import TableScene
from game.ui.targets import Target, Tip


def draw_score_sheet(canvas: Canvas, rect: FRect, table: TableScene[Any, Any]) -> None:
    match = table.match
    widgets.panel(canvas, rect, 14)
    sheet, side = cut_left(inset(rect, 22, 14), min(900, 330 + 84 * len(match.seats)), 22)
    _draw_rows(canvas, sheet, table)
    kept = [(name, table.secrets_at_end(seat)) for seat, name in enumerate(table.names)]
    if secrets := "\n".join(f"{name}: {secret}" for name, secret in kept if secret):
        words = f"Kept hidden\n{secrets}"
        if canvas.text_height(words, side.w) > side.h / 2:
            words = "Point at a name to see what that seat kept hidden."
        hidden, side = cut_bottom(side, canvas.text_height(words, side.w), 10)
        canvas.text(words, hidden, 14)
    race = [standing.scores for standing in match.race]
    draw_race(canvas, side, "Points, turn by turn", [*race, match.state.scores()])


def _draw_rows(canvas: Canvas, rect: FRect, table: TableScene[Any, Any]) -> None:
    match, state = table.match, table.match.state
    rows = state.score_sheet()
    head, rest = cut_top(rect, 84, 4)
    *lines, last = column_of(rest, len(rows) + 1, 0, 50)
    label_width = 140 if state.players > 5 else 220

    def columns(line: FRect) -> list[FRect]:
        return row_of(cut_left(line, label_width)[1], state.players, 2)

    for seat, place in enumerate(columns(head)):
        if seat in state.winners():
            lit = place.union(columns(last)[seat]).inflate(0, 8)
            canvas.box(lit, theme.ACCENT, theme.ACCENT_SHADE, opacity=0.75)
        if secret := table.secrets_at_end(seat):
            told = partial(Tip, "Kept hidden", [f"{match.names[seat]}: {secret}"])
            canvas.add(Target(f"secrets:{seat}", place, live=False, tip=told))
        mark, words = cut_top(place, 30, 2)
        tokens.seat_mark(seat)(canvas, around(mark.center, 26))
        name, title = cut_top(words, 20)
        canvas.text(match.names[seat], name, 15, face="bold", align=CENTRE, elide=True)
        canvas.text(state.seat_titles()[seat], title, 13, align=CENTRE, valign=TOP, elide=True)
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if index % 2 == 0:
            canvas.box(line, theme.BRASS, radius=5, opacity=0.14)
        canvas.text(row.label, inset(cut_left(line, label_width)[0], 8, 0), 16)
        if note := table.score_note(row.id):
            tip = partial(Tip, row.label, [note])
            canvas.add(Target(f"row:{row.id}", line, live=False, tip=tip))
        for points, place in zip(row.points, columns(line), strict=True):
            canvas.text(f"{points:g}", place, 19, align=CENTRE)
    canvas.box(FRect(last.x, last.y, last.w, 2), theme.SOFT_INK, radius=0)
    canvas.text("Total", inset(cut_left(last, label_width)[0], 8, 4), 20, face="bold")
    for total, place in zip(state.scores(), columns(last), strict=True):
        canvas.text(f"{total:g}", inset(place, 0, 1), 28, face="bold", align=CENTRE)
