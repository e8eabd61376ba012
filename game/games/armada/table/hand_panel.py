"""The foot of the table: the hand or the islands on offer, the purse and the discard pile."""

from pygame import FRect

from game.engine.moves import Move
from game.games.armada.rules.components import Card
from game.games.armada.rules.position import DRAFT
from game.games.armada.rules.previews import HandCard, Price
from game.games.armada.table import targets
from game.games.armada.table.art import faces, glyphs, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, tokens
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset, row_of

_TAG_HEIGHT = 22
_LIFT = 5
_PLATE = 124
#: The word, the tag's colour and its ink.
_TAGS = {
    "free": ("Free", "#22763a", theme.WHITE),
    "chained": ("Chained", "#22763a", theme.WHITE),
    "price": ("Pay", "#f3cf6b", theme.INK),
    "too_dear": ("Needs", "#8f2a20", theme.WHITE),
    "missing": ("Lacks", "#8f2a20", theme.WHITE),
    "built": ("Already built", "#4d555c", theme.WHITE),
}
_ONLY_BY_FREE_BUILD = ("Free build", "#f3cf6b", theme.INK)
_CHOSEN = {"stage": "For a stage", "sell": "To be sold"}


def card_places(table: ArmadaModel, count: int) -> list[FRect]:
    area = cut_bottom(table.layout.hand, _TAG_HEIGHT + 2)[1]
    width = area.h * faces.CARD[0] / faces.CARD[1] + 10
    if table.with_leaders_in_hand:
        return [each.move_to(w=width) for each in row_of(area, count, 8, width + _PLATE)]
    return row_of(area, count, 6, width)


def _draw_plate(table: ArmadaModel, canvas: Canvas, card: FRect, leader: Card, count: int) -> FRect:
    """A leader's effect in words, beside it. Returns the room of both."""
    width = min(card.w + _PLATE, (table.layout.hand.w + 8) / count - 8)
    both = card.move_to(w=width)
    canvas.box(inset(both, 0, 3), theme.PAPER, theme.PAPER_SHADE, border=theme.BRASS, radius=7)
    canvas.text(leader.text, inset(cut_left(both, card.w)[1], 5), 14, align=CENTRE)
    return both


def _draw_leaders(table: ArmadaModel, canvas: Canvas, leaders: list[str], verb: str) -> None:
    """Those to keep in the draft, or to copy: one click chooses."""
    for leader, place in zip(leaders, card_places(table, len(leaders)), strict=True):
        name, card = targets.move_name(Move(verb, (leader,))), table.content.cards[leader]
        shown = place.move(0, -_LIFT * (canvas.hovered == name and table.is_open(name)))
        if table.with_leaders_in_hand:
            whole = _draw_plate(table, canvas, shown, card, len(leaders))
        else:
            whole = shown
        faces.card_face(card)(canvas, shown)
        tag = FRect(place.x, place.bottom + 2, whole.w, _TAG_HEIGHT)
        words = f"Costs {card.cost.text} to recruit" if verb == "draft" else "Copy"
        canvas.box(tag, pieces.SLATE, pieces.DEEP, radius=11)
        canvas.text(words, tag, 13, theme.CREAM, "bold", CENTRE, elide=True)
        table.spot(canvas, name, whole, reach=whole.union(tag))


def draw_hand_panel(table: ArmadaModel, canvas: Canvas) -> None:
    city = table.view["cities"][table.seat]
    view, coins = table.view, table.shown(table.seat, "coins")
    stores = table.layout.actions, coins, view["pile_size"], view["age"], view["over"]
    table.draw_cached(canvas, "stores", stores, lambda: _draw_stores(table, canvas))
    if city["offer"]:
        _draw_islands(table, canvas, city["offer"])
    elif table.view["phase"] == DRAFT:
        _draw_leaders(table, canvas, [each["card"] for each in city["hand"] or []], "draft")
    elif table.step_kind == "copy_leader" and table.my_turn:
        _draw_leaders(table, canvas, [move.args[0] for move in table.known.legal_moves()], "copy")
    else:
        hand = table.layout.hand, list(city["hand"] or []), city["pick"], table.held_name
        table.draw_cached(canvas, "hand", hand, lambda: _draw_hand(table, canvas))


def _draw_hand(table: ArmadaModel, canvas: Canvas) -> None:
    city = table.view["cities"][table.seat]
    hand, pick = city["hand"] or [], city["pick"]
    held = f"card:{pick['card']}" if pick else table.held_name
    for each, name, place in zip(
        hand, table.hand_names, card_places(table, len(hand)), strict=True
    ):
        live = table.selection.route_after(name) is not None
        lifted = name == held or (live and canvas.hovered == name)
        shown = place.move(0, -_LIFT * lifted)
        card = table.content.cards[each["card"]]
        face = shown
        if card.is_leader:
            shown = _draw_plate(table, canvas, face, card, len(hand))
        faces.card_face(card)(canvas, face)
        tag = FRect(place.x, place.bottom + 2, shown.w, _TAG_HEIGHT)
        if pick and name == held:
            canvas.box(tag, theme.ACCENT, theme.ACCENT_SHADE, radius=11)
            fate = _CHOSEN.get(
                pick["action"], "To be recruited" if card.is_leader else "To be built"
            )
            canvas.text(fate, tag, 13, face="bold", align=CENTRE)
        elif not pick:
            _draw_tag(canvas, tag, each)
            _draw_fare(canvas, shown, each, card.colour)
        if name != held and (held or (table.my_turn and not live)):
            canvas.dim(shown, 7, 0.4)
        elif name == held:
            canvas.glow(shown, theme.WHITE, 7)
        table.spot(canvas, name, shown, glow=not held, reach=shown.union(tag))


def price_glyphs(price: Price) -> list[glyphs.Glyph]:
    if price["status"] == "chained":
        return [glyphs.Glyph(pieces.CHAIN)]
    if price["status"] == "missing":
        return [glyphs.source(letter) for letter in price["missing"]]
    return [glyphs.coins(price["coins"])] if price["coins"] else []


def price_word(price: Price) -> str:
    return _TAGS[price["status"]][0]


def _draw_fare(canvas: Canvas, card: FRect, each: HandCard, fleet: str) -> None:
    """A ship on the card says that it can sail too, and for how many coins more."""
    if each["coins_with_ship"] is None:
        return
    more = each["coins_with_ship"] - each["coins"]
    flag = FRect(0, card.y + 0.22 * card.h, 55 if more else 31, 22).move_to(right=card.right - 2)
    canvas.box(flag, theme.PAPER, border=pieces.NIGHT, radius=8)
    hull, price = cut_left(inset(flag, 2), 27)
    pieces.ship(fleet)(canvas, hull)
    if more:
        tokens.numbered(tokens.coin, f"+{more}")(canvas, around(price.center, 24))


def _draw_tag(canvas: Canvas, rect: FRect, each: HandCard) -> None:
    word, colour, ink = _TAGS[each["status"]]
    row = price_glyphs(each)
    if each["free_build"] and each["status"] in ("missing", "too_dear"):
        (word, colour, ink), row = _ONLY_BY_FREE_BUILD, []
    if each["free_build"]:
        row.append(glyphs.Glyph(pieces.FREE_BUILD))
    canvas.box(rect, colour, theme.darker(colour, 0.15), border=theme.lighter(colour), radius=11)
    words = canvas.text_width(word, 13, "bold") / canvas.text_scale + 4
    pictures = min(rect.w - words - 8, 19 * glyphs.width_of(row)) if row else 0
    label, rest = cut_left(around(rect.center, words + pictures, 19), words)
    canvas.text(word, label, 13, ink, "bold", 0 if row else CENTRE)
    glyphs.draw_row(canvas, rest, row)


def _draw_islands(table: ArmadaModel, canvas: Canvas, offer: list[str]) -> None:
    kept = table.view["cities"][table.seat]["kept"]
    places = row_of(inset(table.layout.hand, 2), len(offer), 12, faces.ISLAND_CARD[0])
    for island, place in zip(offer, places, strict=True):
        name = f"keep:{island}"
        shown = place.move(0, -_LIFT * (canvas.hovered == name and table.is_open(name)))
        faces.island_face(table.content.islands[island])(canvas, shown)
        if kept and island != kept:
            canvas.dim(shown, 7, 0.5)
        table.spot(canvas, name, shown, reach=shown.union(place))


def _draw_stores(table: ArmadaModel, canvas: Canvas) -> None:
    view, area = table.view, table.layout.actions
    if view["over"]:
        area = cut_top(area, 44)[1]
    purse, pile = row_of(cut_top(area, 126)[0], 2, 6)
    for place in (purse, pile):
        pieces.panel(canvas, place)
    coins = int(table.shown(table.seat, "coins"))
    label, heap = cut_bottom(inset(purse, 4), 18)
    number, heap = cut_bottom(heap, 30)
    canvas.text("Your coins", label, 13, pieces.PALE, align=CENTRE)
    canvas.text(str(coins), number, 26, theme.ACCENT, "bold", CENTRE)
    _draw_heap(canvas, heap, coins)
    canvas.places[f"purse:{table.seat}"] = heap
    table.spot(canvas, targets.PURSE, purse, glow=False)

    label, cards = cut_bottom(inset(pile, 4), 18)
    top = around(cards.center, 58, 82)
    selling = table.is_open(targets.PILE)
    canvas.text("Sell" if selling else "Discards", label, 13, pieces.PALE, align=CENTRE)
    canvas.box(top, "", border=pieces.SLATE, line=2, radius=7)
    for n in range(min(3, view["pile_size"])):
        pieces.card_back(view["age"])(canvas, top.move(2 - 2 * n, 2 - 2 * n))
    with canvas.layer():
        if view["pile_size"]:
            tokens.badge(canvas, (top.right - 4, top.bottom - 4), str(view["pile_size"]))
        if selling:
            tokens.coin(canvas, around(cut_right(top, 8)[0].midtop, 24).move(0, 6))
    table.spot(canvas, targets.PILE, pile, radius=9)


def _draw_heap(canvas: Canvas, rect: FRect, coins: int) -> None:
    """Up to ten coins, heaped in rows."""
    spots = [(-0.5, 0), (0.5, 0), (0, 1), (-1.5, 0), (1.5, 0), (-1, 1), (1, 1), (-0.5, 2), (0.5, 2)]
    for across, up in sorted([*spots, (0, 3)][:coins], key=lambda spot: -spot[1]):
        tokens.coin(canvas, around((rect.centerx + 15 * across, rect.bottom - 14 - 13 * up), 27))
