"""The strip above the hand while no card is held: the draft, the fleets, a partner's hand."""

from pygame import FRect

from game.games.armada.rules.position import DRAFT
from game.games.armada.table.art import faces, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, cut_left, cut_right, cut_top, inset, row_of

_DRAFT_WIDTH, _PARTNER_WIDTH = 250, 290


def draw_standings(table: ArmadaModel, canvas: Canvas, rect: FRect) -> None:
    view = table.view
    pieces.panel(canvas, rect)
    draft, rest = cut_left(inset(rect, 8, 4), _DRAFT_WIDTH, 8)
    _draw_draft(table, canvas, draft)
    if view["partner"] is not None:
        hand, rest = cut_right(rest, _PARTNER_WIDTH, 8)
        _draw_partner(table, canvas, hand, view["partner"])
    if view["armada"]:
        fleets = [
            (table.shown(seat, "naval"), city["naval_outlook"])
            for seat, city in enumerate(view["cities"])
        ]
        moment = rest, fleets, view["over"]
        table.draw_cached(canvas, "fleets", moment, lambda: draw_fleets(table, canvas, rest))
    else:
        _draw_points(table, canvas, rest)


def _draw_draft(table: ArmadaModel, canvas: Canvas, rect: FRect) -> None:
    view = table.view
    age, rest = cut_left(rect, 62, 4)
    canvas.text(f"Age {pieces.ROMAN[view['age']]}", age, 19, theme.ACCENT, "title")
    if table.with_leaders_in_hand:
        drafting = view["phase"] == DRAFT
        text = "Leaders pass right" if drafting else "First, play one leader"
        canvas.text(text, rest, 14, theme.CREAM)
        table.spot(canvas, "draft", rect, glow=False)
        return
    pips, words = cut_top(rest, 18, 2)
    for n, place in enumerate(row_of(pips, view["turns"], 3, 18, 0), 1):
        now = n == view["turn"] and not view["over"]
        colour = theme.ACCENT if now else theme.BRASS if n <= view["turn"] else pieces.SLATE
        canvas.box(around(place.center, place.w, 12 if now else 7), colour, radius=3)
    arrow, words = cut_left(words, 14, 3)
    if view["turn"] < view["turns"]:
        widgets.sign(canvas, view["passing"], arrow)
        text = f"Hands pass {view['passing']}"
    else:
        pieces.SHIELD(canvas, arrow)
        text = "The game is over" if view["over"] else "Last turn, then battles"
    canvas.text(text, words, 13, theme.CREAM)
    table.spot(canvas, "draft", rect, glow=False)


def draw_fleets(table: ArmadaModel, canvas: Canvas, rect: FRect) -> None:
    """Strongest first, each with the token that it would take now."""
    cities = table.view["cities"]
    label, rest = cut_left(rect, 56, 2)
    canvas.text("Naval ranking", label, 13, pieces.PALE)
    ranked = sorted(range(table.players), key=lambda seat: -table.shown(seat, "naval"))
    for seat, place in zip(ranked, row_of(rest, len(ranked), 3, 104, 0), strict=True):
        own, token = seat == table.seat, cities[seat]["naval_outlook"]
        canvas.box(place, pieces.SLATE, border=theme.CREAM if own else "", radius=6)
        inner, strength = inset(place, 3, 2), f"{table.shown(seat, 'naval'):g}"
        if place.w >= 80:
            mark, number, prize = row_of(inner, 3)
            tokens.seat_mark(seat)(canvas, around(mark.center, 19))
            pieces.counted(pieces.NAVAL, strength)(canvas, around(number.center, 27))
        else:
            left, prize = cut_left(inner, inner.w - 22)
            mark, number = cut_top(left, 17)
            tokens.seat_mark(seat)(canvas, around(mark.center, 15))
            canvas.text(strength, number, 14, theme.WHITE, "bold", CENTRE)
        if token and not table.view["over"]:
            pieces.conflict_token(token, at_sea=True)(
                canvas, around(prize.center, min(26, prize.w + 1))
            )
    table.spot(canvas, "fleets", rect, glow=False)


def _draw_points(table: ArmadaModel, canvas: Canvas, rect: FRect) -> None:
    rows = table.view["cities"][table.seat]["score_rows"]
    if rect.w < 58 * len(rows):
        largest = sorted(rows, key=lambda row: -abs(rows[row]))[: int(rect.w // 58)]
        rows = {row: points for row, points in rows.items() if row in largest}
    for (row, points), place in zip(rows.items(), row_of(rect, len(rows), 2, 96, 1), strict=True):
        label, number = cut_top(place, 17)
        canvas.text(row, label, 13, pieces.PALE, align=CENTRE)
        canvas.text(str(points), number, 18, theme.CREAM, "bold", CENTRE)
    table.spot(canvas, f"visit:{table.seat}", rect, glow=False)


def _draw_partner(table: ArmadaModel, canvas: Canvas, rect: FRect, partner: int) -> None:
    city = table.view["cities"][partner]
    label, rest = cut_left(rect, 58, 2)
    canvas.text("Partner's hand", label, 13, pieces.PALE)
    hand, pick = city["hand"] or [], city["pick"]
    for each, place in zip(hand, row_of(rest, len(hand), 2, 30, 0), strict=True):
        faces.thumbnail(table.content.cards[each["card"]])(canvas, place)
        if pick and pick["card"] == each["card"]:
            canvas.glow(place, theme.WHITE, 4)
        table.spot(canvas, f"held:{partner}:{each['card']}", place, glow=False)
