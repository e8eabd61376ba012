"""The hand in play, and beside it: whose it is, what lasts for this turn, and what looms."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.wording import count_of
from game.games.edge.table.art import faces, pieces
from game.games.edge.table.board import draw_card
from game.games.edge.table.model import EdgeModel, percent
from game.ui import theme, tokens, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.cards import hand_places
from game.ui.geometry import cut_left, cut_top, inset, row_of

#: With all its rows. It leaves room below for three buttons.
TURN_HEIGHT = 84
_NARROWEST_CARD = 104


def draw_hand(table: EdgeModel, canvas: Canvas) -> None:
    """Hands lie open, so that of the seat whose turn it is can be watched."""
    hand = table.view["seats"][table.hand_shown]["hand"]

    def draw() -> None:
        for card, place in zip(hand, places_in_hand(table, len(hand)), strict=True):
            with canvas.layer():
                if card not in table.in_flight:
                    draw_card(table, canvas, place, card, in_play=True)

    table.draw_cached(canvas, "hand", (table.layout.hand, list(map(table.looks, hand))), draw)


def places_in_hand(table: EdgeModel, count: int) -> Sequence[FRect]:
    area = inset(table.layout.hand, 3, 0)
    width = max(_NARROWEST_CARD, min(faces.WIDEST[table.room], area.w / max(1, count) - 8))
    return hand_places(area, count, width, 7)


def draw_turn(table: EdgeModel, canvas: Canvas) -> None:
    view, seat = table.view, table.hand_shown
    acting, danger = view["phase"] == "action" and seat == view["active"], _danger(table)
    panel = cut_top(table.turn_area, TURN_HEIGHT - 26 * (not acting) - 32 * (not danger))[0]
    widgets.dark_panel(canvas, panel)
    owner, rest = cut_top(inset(panel, 8, 2), 22, 0)
    mine = seat == table.seat and len(table.match.people) == 1
    whose = "Your hand" if mine else f"Hand of {table.names[seat]}"
    tokens.seat_mark(seat)(canvas, cut_left(owner, 22)[0].inflate(-4, 0))
    canvas.text(whose, cut_left(owner, 26)[1], 15, theme.CREAM, "bold", elide=True)
    canvas.places["strength"] = FRect(rest.topleft, (24, 24))
    if acting:
        row, rest = cut_top(rest, 24, 0)
        _draw_action_turn(table, canvas, row)
    canvas.text(danger, rest, 13, theme.CREAM)
    if table.shows_risk:
        table.spot(canvas, "risk", rest, glow=False)


def _draw_action_turn(table: EdgeModel, canvas: Canvas, rect: FRect) -> None:
    view = table.view
    strength, marks = cut_left(rect, 118, 4)
    tokens.figure(canvas, strength, pieces.STRENGTH, f"Strength {view['strength']}", theme.CREAM)
    table.spot(canvas, "note:strength", strength, glow=False)
    states = {
        "sleeve": view["sleeve_owed"],
        "hunt": view["hunting"],
        "waive": view["seats"][view["active"]]["waivers"],
    }
    words = [word for word, holds in states.items() if holds]
    for word, place in zip(words, row_of(marks, len(words), 4), strict=True):
        if len(words) == 1:
            canvas.text(pieces.TURN_STATES[word], place, 14, theme.ACCENT, "bold", RIGHT)
        else:
            pieces.WORD_ICONS[word](canvas, place)
        table.spot(canvas, f"note:{word}", place, glow=False)


def _danger(table: EdgeModel) -> str:
    attack = table.view["attack"]
    if not table.my_turn or table.view["phase"] == "prologue":
        return ""
    if attack is not None:
        return f"You are attacked.\nBlocked: {attack['blocked']} of {attack['damage']} Damage."
    risk = table.risk
    until = "your Action turn" if table.view["phase"] == "assembly" else "your next turn"
    cubes = f"{count_of(risk.cubes, 'cube')} until {until if risk.acts_again else 'the end'}."
    return f"{cubes}\nChance of an attack: {percent(risk.chance)}."
