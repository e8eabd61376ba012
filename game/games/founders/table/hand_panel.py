"""The foot of the table: the hand, or the choices of the step at hand laid out as cards."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.moves import Move
from game.engine.wording import count_of, sentence
from game.games.founders.rules import previews
from game.games.founders.rules.components import BRIDGE, HOUSE, MAT, ROAD
from game.games.founders.rules.turn import spot_effect
from game.games.founders.rules.vote import LASTING_STRENGTH
from game.games.founders.table import goals, targets
from game.games.founders.table.art import faces, pieces
from game.games.founders.table.art.pictures import LIFE, picture_of
from game.games.founders.table.model import FoundersModel
from game.ui import theme, tokens, widgets
from game.ui.atlas import still
from game.ui.canvas import CENTRE, Canvas
from game.ui.cards import Card, hand_places
from game.ui.geometry import around, column_of, cut_left, cut_right, cut_top, grid_of, inset, row_of
from game.ui.targets import Sprite

CARD_WIDTH = 104
#: A card's width for its height, where the hand is tall.
_CARD_SHAPE = 0.78
_NARROWEST_CARD = 94
_EFFECT_WIDTH = 220
_ASIDE = 190
_TRAY_KINDS = ("follow", "coin", "influence", "build", "worker", "option", "retrieve", "resource")
#: Title, picture, colour and caption.
_BASIC = {
    Move("coin"): ("Coin", "coin", "#806012", "Take 1 coin"),
    Move("influence"): ("Influence", "influence", "#27657e", "1 fleeting"),
    Move("build", (ROAD,)): ("Road", ROAD, pieces.PLAIN.deep, "Lay a road, free"),
}


def draw_hand_panel(table: FoundersModel, canvas: Canvas) -> None:
    area = table.layout.hand
    moves = table.known.legal_moves() if table.my_turn else ()
    if moves and moves[0].kind in ("fleeting", "lasting"):
        _draw_influence(table, canvas, area, moves)
        return
    choices = _choices(table, moves)
    hand = table.view["seats"][table.seat]["hand"] or []
    cards = [(targets.move_name(move), choice_card(table, move)) for move in choices] or [
        (f"card:{card}", faces.action_card(table.content, card)) for card in hand
    ]
    width = _EFFECT_WIDTH if choices and choices[0].kind == "option" else CARD_WIDTH
    warning = goals.last_call(table)
    least = width - (CARD_WIDTH - _NARROWEST_CARD) * bool(warning)
    if (choices or warning) and area.w - len(cards) * (least + 8) > _ASIDE + 18:
        aside, area = cut_right(area, _ASIDE, 10)
        if warning:
            goals.draw_last_call(canvas, aside, warning)
        else:
            _draw_small_hand(table, canvas, aside)
    _draw_cards(table, canvas, area, cards, max(width, _CARD_SHAPE * area.h))


def always_place(hand: FRect) -> FRect:
    """Under the proposal, in the panel that asks for influence."""
    return FRect(hand.x + 40, hand.bottom - 32, 150, 26)


def _choices(table: FoundersModel, moves: Sequence[Move]) -> list[Move]:
    """The legal ones, and those that a player would look for and should learn why not."""
    step = table.view["step"]
    if not moves or step is None:
        return []
    expected = [Move("follow", (card,)) for card in step["follows"]]
    if step["kind"] == "construct":
        expected = [Move("build", (piece,)) for piece in (HOUSE, BRIDGE)]
    elif step["kind"] == "draft":
        resources = table.view["resources"]
        free = (each.id for each in table.content.basics)
        expected = [
            Move("resource", (id_,)) for id_ in free if resources[id_]["controller"] is None
        ]
    return list(dict.fromkeys([*expected, *(move for move in moves if move.kind in _TRAY_KINDS)]))


def choice_card(table: FoundersModel, move: Move) -> Sprite:
    content, step = table.content, table.view["step"]
    if move in _BASIC:
        title, picture, colour, caption = _BASIC[move]
        return faces.Face(title, still(f"{LIFE}/{picture}"), colour, caption)
    what = move.args[0]
    if move.kind == "follow":
        card = content.card[what]
        return faces.Face(
            "Follow", picture_of(card), pieces.card_palette(card.category).deep, card.name
        )
    if move.kind == "retrieve":
        return faces.action_card(content, what)
    if move.kind == "worker":
        race = table.view["seats"][table.seat]["race"] or ""
        spot = content.race[race] if what == MAT else content.building[what]
        return faces.worker_card(spot, spot_effect(table.known, table.seat, what))
    if move.kind == "option" and step is not None and step["ability"]:
        ability = content.abilities[step["ability"]]
        first = ability.options[what][0]
        words = sentence(ability.option_text(what))
        return Card("Effect", pieces.effect_icon(first), pieces.PLAIN, words, 0.42)
    if move.kind == "resource":
        taken = table.view["resources"][what]["controller"] is not None
        return faces.resource_card(content, what, "Take it from a rival" if taken else "Control it")
    least, most = previews.price_range(table.known, what, step["discount"] if step else 0)
    price = f"{least} to " * (least < most) + count_of(most, "coin")
    if what in (HOUSE, BRIDGE):
        colour = pieces.card_palette("construct").deep
        return faces.Face(what.title(), still(f"{LIFE}/{what}"), colour, price)
    facts = table.view["resources"][what]
    if facts["neutral"]:
        price = f"Neutral\n{price}"
    elif facts["controller"] not in (None, table.seat):
        price = f"A rival's\n{price}"
    return faces.resource_card(content, what, price)


def _draw_cards(
    table: FoundersModel,
    canvas: Canvas,
    area: FRect,
    cards: Sequence[tuple[str, Sprite]],
    width: float,
) -> None:
    places = _card_places(inset(area, 4, 1), len(cards), width)
    for (name, card), place in zip(cards, places, strict=True):
        live = table.is_open(name) or table.selection.route_after(name) is not None
        lifted = name in table.chosen or (live and canvas.hovered == name)
        shown = place.move(0, -place.h / 22 if lifted else 0)
        with canvas.layer():
            card(canvas, shown)
        if not live:
            canvas.dim(shown, 7, 0.3)
        table.spot(canvas, name, shown, reach=shown.union(place))


def _card_places(area: FRect, count: int, width: float) -> list[FRect]:
    """One row of whole cards while they fit, and then two rows of short ones."""
    if count * (_NARROWEST_CARD + 8) <= area.w + 8:
        return row_of(area, count, 8, width)
    top, bottom = column_of(area, 2, 6)
    half = (count + 1) // 2
    return [*hand_places(top, half, CARD_WIDTH), *hand_places(bottom, count - half, CARD_WIDTH)]


def _draw_small_hand(table: FoundersModel, canvas: Canvas, area: FRect) -> None:
    widgets.dark_panel(canvas, area)
    title, body = cut_top(inset(area, 8, 5), 20, 4)
    widgets.heading(canvas, "Your hand", title)
    hand = table.view["seats"][table.seat]["hand"] or []
    places = grid_of(body, max(5, -(-len(hand) // 2)), 2, 4)
    for card, place in zip(hand, places, strict=False):
        faces.mini_card(table.content, card)(canvas, place)
        table.spot(canvas, f"card:{card}", place, radius=4)


def _draw_influence(
    table: FoundersModel, canvas: Canvas, area: FRect, moves: Sequence[Move]
) -> None:
    ballot, kind = table.view["seats"][table.seat]["ballot"], moves[0].kind
    if ballot is None or ballot["building"] is None:
        return
    widgets.panel(canvas, area)
    card, rest = cut_left(inset(area, 10), 210, 16)
    building = table.content.building[ballot["building"]]
    faces.building_card(building, table.demands(building.id))(canvas, cut_top(card, 74)[0])
    label, rest = cut_top(rest, 24, 6)
    each = 1 if kind == "fleeting" else LASTING_STRENGTH
    canvas.text(f"How much {kind} influence for it? Each adds {each}.", label, 15, face="bold")
    rows = -(-len(moves) // 10)
    places = grid_of(rest, 10, rows, 5) if rows > 1 else row_of(rest, len(moves), 8, 72, 0)
    for move, place in zip(moves, places, strict=False):
        name = targets.move_name(move)
        widgets.button_face(canvas, place, "", lit=canvas.hovered == name)
        number = place
        if rows == 1:
            token, number = cut_top(inset(place, 4, 6), 38)
            pieces.GAINS[kind](canvas, around(token.center, 34))
        canvas.text(str(move.args[0]), number, 20, theme.CREAM, "bold", CENTRE)
        table.spot(canvas, name, place)


def draw_races(table: FoundersModel, canvas: Canvas) -> None:
    """Laid over the empty city, while the viewer picks one."""
    content, side = table.content, table.known.setup.options["mat_side"]
    area = around(table.layout.board.center, 820, 500)
    canvas.block(table.layout.board)
    canvas.dim(table.layout.board, 8, 0.55)
    races = [race.id for race in content.races]
    half = -(-len(races) // 2)
    top, bottom = cut_top(area, area.h / 2 - 6, 12)
    places = [*row_of(top, half, 10, 154), *row_of(bottom, len(races) - half, 10, 154)]
    for race, place in zip(races, places, strict=True):
        faces.race_card(content, race, side, table.players == 1)(canvas, place)
        if not table.is_open(f"race:{race}"):
            canvas.dim(place, 7, 0.55)
        for seat, seated in enumerate(table.view["seats"]):
            if seated["race"] == race:
                tokens.seat_mark(seat)(canvas, around((place.centerx, place.y + 96), 44))
        table.spot(canvas, f"race:{race}", place)
