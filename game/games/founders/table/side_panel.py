"""The right of the table: the proposals, the advisers for hire, and the ballots."""

from collections.abc import Sequence

from pygame import FRect

from game.games.founders.rules.events import BallotShown
from game.games.founders.rules.view import AdviserView
from game.games.founders.table.art import faces, pieces
from game.games.founders.table.art.pictures import picture_of
from game.games.founders.table.model import FoundersModel
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.cards import card_frame
from game.ui.geometry import (
    around,
    column_of,
    cut_bottom,
    cut_left,
    cut_top,
    grid_of,
    inset,
    row_of,
)
from game.ui.room import Room
from game.ui.targets import Sprite

BALLOT_SIZE = (150, 190)
_PROPOSALS = {Room.SNUG: 74, Room.ROOMY: 84, Room.VAST: 92}
_WORKER_WORDS = 44


def draw_side_panel(table: FoundersModel, canvas: Canvas) -> None:
    view, content = table.view, table.content
    title, rest = cut_top(table.layout.side, 20, 3)
    widgets.heading(canvas, "Next vote", title)
    canvas.text(f"{view['deck_size']} in the deck", title, 13, theme.MUTED, align=RIGHT)
    table.spot(canvas, "deck:", title)
    face = _PROPOSALS[table.room]
    tall = face + _WORKER_WORDS * (table.room >= Room.VAST)
    proposals, rest = cut_top(rest, 3 * tall + 12, 6)
    for slot, (proposal, place) in enumerate(
        zip(view["proposals"], column_of(proposals, 3, 6), strict=False)
    ):
        canvas.places[f"proposal:{slot}"] = place
        if proposal is None:
            widgets.dark_panel(canvas, place, opacity=0.6)
            continue
        building = content.building[proposal["building"]]
        if tall > face:
            widgets.panel(canvas, place, 7)
            worker, words = cut_left(inset(cut_bottom(place, _WORKER_WORDS)[0], 6, 2), 22, 6)
            pieces.WORKER(canvas, around(worker.center, 22))
            faces.draw_effect_in_words(canvas, words, building.worker)
        faces.building_card(building, proposal["demands"])(canvas, place.move_to(h=face))
        table.spot(canvas, f"vote:{proposal['building']}", place)
        if proposal["price"]:
            price = tokens.numbered(pieces.FLEETING, proposal["price"], theme.WHITE)
            price(canvas, around((place.x + 14, place.y + face - 14), 26))
        voters = [
            seat
            for seat, seated in enumerate(view["seats"])
            if seated["ballot"] and seated["ballot"]["building"] == proposal["building"]
        ]
        for n, seat in enumerate(voters):
            tokens.seat_mark(seat)(canvas, around((place.x + 10 + 15 * n, place.bottom - 8), 20))

    title, rest = cut_top(rest, 20, 3)
    widgets.heading(canvas, "Advisers", title)
    canvas.text(f"{view['advisers_left']} to come", title, 13, theme.MUTED, align=RIGHT)
    table.spot(canvas, "advisers:", title)
    roomy = table.room >= Room.ROOMY
    places = (
        column_of(rest, 4, 6, 120) if roomy else grid_of(rest.move_to(h=min(rest.h, 270)), 2, 2, 6)
    )
    for slot, (hire, place) in enumerate(zip(view["offer"], places, strict=False)):
        canvas.places[f"adviser:{slot}"] = place
        if hire is None:
            widgets.dark_panel(canvas, place, opacity=0.6)
            continue
        name = f"recruit:{hire['adviser']}"
        (_draw_wide_adviser if roomy else _draw_adviser)(table, canvas, place, hire)
        if table.my_turn and table.step_kind == "recruit" and not table.is_open(name):
            canvas.dim(place, 7)
        table.spot(canvas, name, place)


def _draw_adviser(table: FoundersModel, canvas: Canvas, place: FRect, hire: AdviserView) -> None:
    content, card = table.content, table.content.card[hire["adviser"]]
    faces.action_card(content, card.id)(canvas, place)
    price = FRect(place.right - 28, place.y + 26, 24, 24)
    tokens.numbered(tokens.coin, hire["price"])(canvas, price)
    points = FRect(place.right - 31, place.bottom - 60, 29, 29)
    tokens.numbered(tokens.star, card.points)(canvas, points)
    if card.requires is not None:
        needed = pieces.resource_token(content.resources[card.requires].id)
        needed(canvas, FRect(place.x + 3, place.y + 26, 26, 26))


def _draw_wide_adviser(
    table: FoundersModel, canvas: Canvas, place: FRect, hire: AdviserView
) -> None:
    """With its effect in words."""
    content, card = table.content, table.content.card[hire["adviser"]]
    palette = pieces.card_palette(card.category)

    def draw(canvas: Canvas, rect: FRect) -> None:
        portrait, rest = cut_left(rect, min(rect.h, 0.3 * rect.w), 2)
        faces.draw_framed(canvas, picture_of(card), portrait)
        words = card_frame(canvas, rest, "", palette.deep, 22)
        name = FRect(rest.x + 8, rest.y + 3, rest.w - 62, 22)
        canvas.text(card.name, name, 15, theme.ink_on(palette.deep), "bold")
        faces.draw_effect_in_words(canvas, inset(words, 3, 0), card.main)
        y = rect.y + 14
        tokens.numbered(tokens.coin, hire["price"])(canvas, around((rect.right - 42, y), 22))
        tokens.numbered(tokens.star, card.points)(canvas, around((rect.right - 17, y), 26))
        if card.requires is not None:
            needed = pieces.resource_token(content.resources[card.requires].id)
            needed(canvas, around((rect.x + 11, rect.bottom - 12), 24))

    canvas.stamp((content, card.id, hire["price"]), place, draw)


def ballot_card(table: FoundersModel, ballot: BallotShown) -> Sprite:
    building = table.content.building[ballot.building]

    def draw(canvas: Canvas, rect: FRect) -> None:
        body = card_frame(canvas, rect, "", theme.SEAT_COLOURS[ballot.seat], 26)
        voter = FRect(rect.x + 8, rect.y + 6, rect.w - 16, 20)
        canvas.text(table.names[ballot.seat], voter, 15, theme.WHITE, "bold", CENTRE, elide=True)
        strength, body = cut_bottom(body, 30)
        name, picture = cut_bottom(body, 36, 2)
        faces.draw_framed(canvas, picture_of(building), picture)
        canvas.text(building.name, name, 14, align=CENTRE)
        canvas.text(f"Strength {ballot.strength}", strength, 20, face="bold", align=CENTRE)

    return draw


def ballot_places(table: FoundersModel) -> Sequence[FRect]:
    row = around(table.layout.board.center, 760, BALLOT_SIZE[1])
    return row_of(row, table.players, 16, BALLOT_SIZE[0])


def draw_ballots(table: FoundersModel, canvas: Canvas) -> None:
    """The joint reveal: all lie face down, and turn over one by one."""
    places = ballot_places(table)
    with canvas.layer():
        widgets.dark_panel(canvas, inset(places[0].union(places[-1]), -18), 14, 0.94)
        for seat, place in enumerate(places):
            if seat not in table.ballots:
                pieces.CARD_BACK(canvas, place)
            elif (ballot := table.ballots[seat]) is not None:
                ballot_card(table, ballot)(canvas, place)
