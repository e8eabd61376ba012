"""What is one click away: any empire at full size, and the piles of cards."""

from collections import Counter
from functools import partial

from game.engine.wording import listing
from game.games.settlers.rules import previews
from game.games.settlers.table import empire
from game.games.settlers.table.art import faces, village
from game.games.settlers.table.model import SettlersModel
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import cut_bottom, cut_right, grid_of

_ACROSS, _DOWN = 8, 3


def draw_visit(table: SettlersModel, canvas: Canvas, seat: int) -> None:
    shown = table.view["empires"][seat]
    title = f"The {shown['name']}" + (" have passed" if shown["passed"] else "")
    body = table.sheet_frame(canvas, title, 1500 if table.layout.inspector else 1060, 530)
    foot, meadow = cut_bottom(body, 40, 8)
    room = meadow.move_to(y=meadow.y + 6, h=meadow.h - 6)
    village.draw_meadow(canvas, meadow, table.style_of(seat), empire.rows_of(room))
    empire.draw_empire(table, canvas, room, seat)
    button, words = cut_right(foot, 190, 10)
    label, pile = f"Faction discards: {len(shown['discards'])}", f"pile:{seat}"
    widgets.button(canvas, pile, button, label, partial(table.open_sheet, pile), size=14)
    canvas.text(f"{table.names[seat]}. {holdings(table, seat)}", words, 14, elide=True)


def holdings(table: SettlersModel, seat: int) -> str:
    shown = table.view["empires"][seat]
    backs = Counter(each["back"] for each in shown["hand"])
    drafted = listing(table.content.cards[card].name for card in shown["drafted"])
    return (
        f"Hand: {backs['common']} Common, {backs['faction']} Faction. "
        f"Faction deck: {shown['deck']}. Foundations: {len(shown['foundations'])}."
        + (f" Drafted and not yet seen again: {drafted}." if drafted else "")
    )


def pile_of(table: SettlersModel, which: str) -> tuple[str, list[str]]:
    view = table.view
    if which == "common":
        return "Common discards", view["discards"]
    if which == "unseen":
        cards = previews.unseen_faction_cards(table.known, table.seat)
        routed = len(cards) > view["empires"][table.seat]["deck"]
        where = "your Faction deck or under your routes" if routed else "your Faction deck"
        return f"Left in {where}, by name", [card.id for card in reversed(cards)]
    if which == "removed":
        return "Removed from the game", view["removed"]
    if which == "collection":
        return "The opponent's collection", view["solo"]["collection"] if view["solo"] else []
    shown = view["empires"][int(which)]
    return f"Discards of the {shown['name']}", shown["discards"]


def draw_pile(table: SettlersModel, canvas: Canvas, which: str) -> None:
    title, cards = pile_of(table, which)
    copies = list(Counter(reversed(cards)).items())
    down = min(_DOWN, max(1, -(-len(copies) // _ACROSS)))
    width, height = _ACROSS * (faces.CARD_SIZE[0] + 8) - 8, down * (faces.CARD_SIZE[1] + 8) - 8
    body = table.sheet_frame(canvas, title, width + 36, height + 110)
    foot, grid = cut_bottom(body, 32, 10)
    if not cards:
        canvas.text("There is no card here yet.", grid, 16, theme.SOFT_INK, "italic", CENTRE)
    places = grid_of(grid, _ACROSS, down, 8)
    for (card, count), place in zip(
        table.paged(canvas, foot, copies, len(places)), places, strict=False
    ):
        faces.card_face(table.content.cards[card])(canvas, place)
        faces.draw_copies(canvas, place, count)
        table.spot(canvas, f"shown:{card}", place)
    if which != "removed" and (removed := len(table.view["removed"])):
        action = partial(table.open_sheet, "pile:removed")
        place = cut_right(foot, 230)[0]
        widgets.button(canvas, "pile:removed", place, f"Removed from the game: {removed}", action)
