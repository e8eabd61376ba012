"""The near edge of the table: the shelf with goods and decks, the hand, and two switches."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.games.settlers.rules.goods import SUPPLY
from game.games.settlers.rules.previews import Prospect
from game.games.settlers.table import targets
from game.games.settlers.table.art import faces, glyphs, pieces
from game.games.settlers.table.model import SettlersModel
from game.ui import theme
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.geometry import (
    around,
    column_of,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid_of,
    inset,
    row_of,
)
from game.ui.table.switches import SWITCH_HEIGHT, Switch

SHELF_HEIGHT = 46
HAND_HEIGHT = faces.CARD_SIZE[1] + faces.TAG_HEIGHT
ROOMY_HAND_HEIGHT = faces.ROOMY[1] + faces.TAG_HEIGHT
CHEAPEST = Switch(
    "switch:cheapest_payment",
    "Cheapest payment",
    "Pays with as little gold as it can. It asks only if gold could save a good that you store, "
    "or in the last round a resource, which breaks ties. "
    "Switch it off to choose each payment yourself.",
    "cheapest_payment",
)
QUICK_END = Switch(
    "switch:quick_end_of_turn",
    "Quick end of turn",
    "When a rival could raze, your turn waits for you to guard a Location. "
    "Switch this on and it never waits. You can still guard one before your action.",
    "quick_end_of_turn",
)
_MOST_IN_TWO_ROWS = 18
_WIDEST_SLIP = 210


def draw_shelf(table: SettlersModel, canvas: Canvas, rect: FRect) -> None:
    view, own = table.view, table.view["empires"][table.seat]
    goods = [int(table.shown(table.seat, good)) for good in SUPPLY]
    piles = [len(each) for each in (view["discards"], own["discards"], own["foundations"])]
    moment = rect, goods, piles, view["deck"], own["deck"], list(own["stores"]), canvas.hovered
    table.draw_cached(canvas, "shelf", moment, partial(_draw_shelf, table, canvas, rect))


def _draw_shelf(table: SettlersModel, canvas: Canvas, rect: FRect) -> None:
    view, seat = table.view, table.seat
    own = view["empires"][seat]
    west, rest = cut_left(inset(rect, 8, 4), 170, 8)
    east, rest = cut_right(rest, 170, 8)
    _draw_deck(table, canvas, west, own["faction"], own["deck"], len(own["discards"]))
    _draw_deck(table, canvas, east, "common", view["deck"], len(view["discards"]))
    rest = around(rest.center, min(rest.w, 760), rest.h)
    plots, goods = cut_right(rest, 146, 6)
    for good, place in zip(SUPPLY, row_of(goods, len(SUPPLY), 6), strict=True):
        count = int(table.shown(seat, good))
        token, number = _bowl(canvas, place, good, count)
        canvas.text(str(count), number, 21, _ink(count), "bold", CENTRE)
        if good in own["stores"]:
            pieces.STORED(canvas, around((token.x + 3, token.bottom - 4), 15))
        table.spot(canvas, f"good:{good}", place, radius=10)
    count = len(own["foundations"])
    number, label = cut_left(_bowl(canvas, plots, "loc", count)[1], 26)
    canvas.text(str(count), number, 21, _ink(count), "bold", CENTRE)
    canvas.text("foundation" if count == 1 else "foundations", label, 13, theme.MUTED)
    table.spot(canvas, f"foundations:{seat}", plots, radius=10)


def _ink(count: int) -> str:
    return theme.WHITE if count else "#b3a385"


def _bowl(canvas: Canvas, rect: FRect, unit: str, count: int) -> tuple[FRect, FRect]:
    canvas.box(rect, "#2a1c10", "#3a2817", border="#7d5a33", radius=10)
    token, number = cut_left(inset(rect, 4, 3), 32)
    pieces.good(unit)(canvas, token)
    if not count:
        canvas.box(inset(rect, 2), "#312113", radius=9, opacity=0.5)
    return token, number


def _draw_deck(
    table: SettlersModel, canvas: Canvas, rect: FRect, deck: str, left: int, discards: int
) -> None:
    kind = "common" if deck == "common" else "faction"
    pile, words = cut_left(rect, 30, 8)
    for depth in range(min(3, left)):
        pieces.back(deck)(canvas, pile.move(1.5 * depth - 2, -depth))
    if not left:
        canvas.box(pile, "", border=theme.MUTED, radius=5)
    top, bottom = column_of(words, 2)
    lit = kind == "faction" and canvas.hovered == targets.UNSEEN
    ink = theme.ACCENT if lit else theme.CREAM
    canvas.text(f"{kind.capitalize()} deck: {left}", top, 14, ink, "bold")
    table.spot(canvas, f"deck:{kind}", pile, radius=5)
    name = f"pile:{'common' if deck == 'common' else table.seat}"
    ink = theme.ACCENT if canvas.hovered == name else theme.CREAM
    canvas.text(f"Discards: {discards}", bottom, 13, ink)
    table.spot(canvas, name, bottom if kind == "faction" else words)
    if kind == "faction":
        table.spot(canvas, targets.UNSEEN, top)


def played_place(hand: FRect) -> FRect:
    return FRect((0, 0), faces.CARD_SIZE).move_to(topright=hand.topright)


def draw_hand(table: SettlersModel, canvas: Canvas, rect: FRect) -> None:
    held = [each["card"] for each in table.view["empires"][table.seat]["hand"]]
    played = table.view["played"] if table.player == table.seat else None
    moment = rect, held, played, table.prospects
    table.draw_cached(canvas, "hand", moment, partial(_draw_hand, table, canvas, rect))


def _draw_hand(table: SettlersModel, canvas: Canvas, rect: FRect) -> None:
    cards, own = table.content.cards, table.view["empires"][table.seat]
    if table.view["played"] and table.player == table.seat:
        place, rect = played_place(rect), cut_right(rect, faces.CARD_SIZE[0], 10)[1]
        faces.card_face(cards[table.view["played"]])(canvas, place)
        canvas.glow(place, theme.WHITE)
        table.spot(canvas, targets.PLAYED, place)
    held = Counter(each["card"] for each in own["hand"] if each["card"])
    order = sorted(held, key=lambda card: (cards[card].common, cards[card].name, card))
    if not order:
        canvas.text("Your hand is empty.", rect, 15, theme.MUTED, "italic", CENTRE)
    dims = table.my_turn and table.step_kind not in ("draft", "draw", "dig")
    whole = len(order) * (faces.NARROWEST + 5) - 5 <= rect.w
    places = (_cards if whole else _slips)(rect, len(order))
    for card, place in zip(order, places, strict=False):
        name = f"card:{card}"
        if whole:
            tag, place = cut_bottom(place, faces.TAG_HEIGHT)
        else:
            tag = faces.tag_of_slip(place)
        with canvas.layer():
            face = faces.card_face(cards[card]) if whole else faces.slip(cards[card], held[card])
            face(canvas, place)
            if dims and name not in table.chosen and table.selection.route_after(name) is None:
                canvas.dim(place, 7, 0.3)
        table.spot(canvas, name, place)
        if card in table.prospects:
            with canvas.layer():
                _draw_tag(canvas, tag, table.prospects[card])
        if whole:
            faces.draw_copies(canvas, place, held[card])


def _cards(rect: FRect, count: int) -> list[FRect]:
    """With their tags. Cards that must be narrow are not tall either."""
    width, height = faces.CARD_SIZE
    places = row_of(rect, count, 5, (rect.h - faces.TAG_HEIGHT) * width / height)
    for place in places:
        place.h = min(rect.h, max(height, place.w * height / width) + faces.TAG_HEIGHT)
    return places


def _slips(rect: FRect, count: int) -> list[FRect]:
    down = 2 if count <= _MOST_IN_TWO_ROWS else 3
    across = -(-count // down)
    room = around(rect.center, min(rect.w, across * _WIDEST_SLIP), rect.h)
    return grid_of(room, across, down, 3)


def _draw_tag(canvas: Canvas, rect: FRect, prospect: Prospect) -> None:
    """Whether the card can be built. A narrow tag has one word."""
    if not prospect.possible:
        word, words, fill = "Lacks", "Lacks", "#f3c9bd"
    elif prospect.displaces:
        word, words, fill = "Over", "Builds over", "#f6dc8e"
    elif prospect.gold:
        word, words, fill = "Gold", f"With {prospect.gold} gold", "#f6dc8e"
    else:
        word, words, fill = "Build", "Can build", "#bfe6a4"
    canvas.box(rect, fill, border=theme.darker(fill, 0.45), radius=5)
    if rect.w < faces.NARROWEST - 20:
        canvas.text(word, rect, 13, align=CENTRE)
    elif prospect.possible:
        canvas.text(words, rect, 13, face="bold", align=CENTRE)
    else:
        label, goods = cut_left(inset(rect, 3, 0), 36)
        canvas.text(words, label, 13)
        glyphs.draw(canvas, inset(goods, 0, 1), glyphs.of_amount(prospect.lacking), LEFT)


def draw_switches(table: SettlersModel, canvas: Canvas, rect: FRect) -> None:
    for switch in (CHEAPEST, QUICK_END) if table.players > 1 else (CHEAPEST,):
        row, rect = cut_top(rect, SWITCH_HEIGHT, 4)
        table.switches.draw(canvas, row, switch)
