"""The city's ten locations, the Street, and `draw_card` for a card with its targets."""

from functools import partial

from pygame import FRect

from game.games.edge.rules.components import DECK_SPACE
from game.games.edge.rules.view import LocationView, SpaceView
from game.games.edge.table.art import faces, locations, pieces
from game.games.edge.table.model import EdgeModel
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import (
    around,
    cut_bottom,
    cut_left,
    grid_of,
    inset,
    row_of,
)

_AGENTS = 35
_PROLOGUE = (
    "First the guilds improve their starting cards. Each location has stacks of one advancement: "
    "the gold bar shows the slot that it fills, and the strip above shows what it does. "
    "Then all cards are shuffled into one deck, and dealt to this Street."
)


def draw_board(table: EdgeModel, canvas: Canvas) -> None:
    board = table.layout.board
    street, city = cut_bottom(board, faces.TALLEST[table.room] + 21, 5)
    for location, place in zip(table.view["locations"], grid_of(city, 5, 2, 5), strict=True):
        state = (
            location["used"],
            location["picked"],
            *location["agents"],
            *location["supply"].values(),
        )
        draw = partial(_draw_location, table, canvas, place, location)
        table.draw_cached(canvas, f"location:{location['id']}", (place, state), draw)
    view = table.view
    spaces = [(table.looks(each["card"]), each["influence"]) for each in view["street"]]
    moment = street, spaces, len(view["deck"]), view["phase"]
    table.draw_cached(canvas, "street", moment, partial(_draw_street, table, canvas, street))


def _draw_location(table: EdgeModel, canvas: Canvas, rect: FRect, seen: LocationView) -> None:
    content, location = table.content, table.content.locations[seen["id"]]
    key = location, tuple(rect), canvas.scale, canvas.text_scale
    if table.location_parts.get(location.id, (None,))[0] != key:
        table.location_parts[location.id] = key, locations.parts_of(canvas, rect, location)
    parts = table.location_parts[location.id][1]
    draw = partial(locations.draw_location, content, location, supplied=True)
    canvas.stamp((content, location.id), rect, draw)
    row = cut_bottom(inset(parts.picture, 2, 1), _AGENTS)[0]
    canvas.places[f"agents:{location.id}"] = row
    if any(agents := tuple(seen["agents"])):
        with canvas.layer():
            canvas.stamp((content, agents), row, partial(locations.draw_agents, agents), 1, False)
    if seen["used"]:
        widgets.sign(canvas, "tick", around(parts.picture.center, 34), "#a6f07a")
    table.spot(canvas, f"location:{location.id}", rect.move_to(h=parts.contact.y - rect.y))
    table.spot(canvas, f"contact:{location.id}", parts.contact.union(parts.portrait), glow=False)
    slips = location.advancements
    for slip, place in zip(slips, row_of(parts.supply, len(slips), 3), strict=True):
        copies = seen["supply"][slip.id]
        canvas.stamp((slip, copies), place, partial(locations.draw_supply, content, slip, copies))
        if seen["picked"] or not copies:
            canvas.dim(place, 4, 0.55)
        table.spot(canvas, f"advancement:{slip.id}", place, radius=4)


def _draw_street(table: EdgeModel, canvas: Canvas, rect: FRect) -> None:
    canvas.places["street"] = rect
    labels, row = cut_bottom(inset(rect, 0, 1), 17, 2)
    spaces = table.view["street"][::-1]
    places = row_of(row, len(spaces), 4, 0.85 * row.h)
    for space, place in zip(spaces, places, strict=True):
        name = f"space:{space['space']}"
        canvas.places[name] = place
        label = FRect(place.x, labels.y, place.w, labels.h)
        canvas.text(_space_label(table, space), label, 13, theme.CREAM, align=CENTRE)
        if space["card"] is not None:
            draw_card(table, canvas, place, space["card"], in_play=True)
        elif space["space"] == DECK_SPACE and table.view["deck"]:
            pieces.CARD_BACK(canvas, place)
        else:
            canvas.box(place, theme.BLACK, border=theme.BRASS, opacity=0.35)
        with canvas.layer():
            draw_influence(canvas, place, space["influence"])
        if table.step_kind == "draft" and table.my_turn:
            if not table.is_open(name):
                canvas.dim(place, 6)
            table.spot(canvas, name, place, radius=6)
    for skipped in table.spaces_to_skip(canvas.hovered):
        pieces.INFLUENCE(canvas, around(canvas.places[f"space:{skipped}"].center, 46))
    if table.view["phase"] == "prologue" and not table.view["deck"]:
        note = around(row.center, min(row.w - 40, 560), 104)
        widgets.dark_panel(canvas, note)
        canvas.text(_PROLOGUE, inset(note, 16, 8), 15, theme.CREAM, align=CENTRE)


def draw_influence(canvas: Canvas, card: FRect, count: int) -> None:
    """On the corner of the banner, where it hides no effect."""
    if count:
        place = around((card.right - 14, card.y + 9), 28)
        pieces.INFLUENCE(canvas, place)
        tokens.badge(canvas, (place.x - 3, place.centery + 3), str(count), "#1d5673")


def _space_label(table: EdgeModel, space: SpaceView) -> str:
    if table.step_kind == "draft" and table.my_turn and space["price"] is not None:
        return f"{space['price']} Influence" if space["price"] else "Free"
    if space["space"] == DECK_SPACE:
        return f"Deck: {len(table.view['deck'])}"
    return "The Street begins" if space["space"] == 1 else ""


def draw_card(
    table: EdgeModel, canvas: Canvas, rect: FRect, card: int, in_play: bool = False
) -> None:
    """The City side. In play each contact is a target, unless the card is wanted whole."""
    name = f"card:{card}"
    table.face(card).city(canvas, rect)
    whole = not in_play or table.is_open(name)
    in_hand = card in table.view["seats"][table.seat]["hand"]
    if in_play and in_hand and table.wants_a_card and not table.is_open(name):
        canvas.dim(rect, 6)
    table.spot(canvas, name, rect, radius=6)
    seen, banner = table.view["cards"][card], inset(faces.banner_of(rect), 20, 1)
    if in_play and table.my_turn and seen["owner"] not in (None, table.seat):
        tokens.coin(canvas, cut_left(banner, 16)[0])
    if whole:
        return
    if table.selection.route_after(handle := f"banner:{card}") is not None:
        pieces.WORD_ICONS["return"](canvas, around((banner.right - 6, banner.centery), 18))
        lit = handle in table.chosen or (canvas.hovered == handle and table.is_open(handle))
        table.spot(canvas, handle, faces.banner_of(rect), radius=4, glow=lit)
    acting = table.my_turn and table.step_kind == "action" and not table.chosen
    for slot, place in enumerate(faces.slots_of(rect)):
        if seen["slots"][slot] is None:
            continue
        contact = f"slot:{card}:{slot}"
        is_open = table.is_open(contact)
        if acting and in_hand and not (is_open or seen["used"][slot]):
            canvas.dim(place, 4)
        # Street contacts are dear, and would outshine the hand.
        faint = acting and not in_hand and canvas.hovered != contact
        if faint and is_open:
            canvas.box(place, "", border=theme.ACCENT, line=1.5, radius=4)
        table.spot(canvas, contact, place, radius=4, glow=not faint)
