"""The market, and each seat's fortress with all that it holds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.games.cloudspire.rules.components import Advancement
from game.games.cloudspire.table import hand_panel, help, target_names
from game.games.cloudspire.table.art import chips, faces, pictures, pieces, plates
from game.games.cloudspire.table.art.vignettes import Building
from game.games.cloudspire.table.model import CloudspireModel
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.geometry import (
    around,
    column_of,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    row_of,
)
from game.ui.room import Room
from game.ui.sprites import draw_fitted
from game.ui.table.target_names import name_of
from game.ui.targets import Sprite

#: It leaves the buttons of the table in view.
WIDTH, _ROOMY_WIDTH = 872, 940
_LEVEL_GAP, _LEVEL_HEAD = 6, 32
_ON_OFFER = "#e07f10"
#: A target, its picture, and how many there are.
Held = tuple[str, Sprite, int]


def purse(canvas: Canvas, token: Sprite, text: str) -> None:
    """In the title row of the open sheet."""
    width = 30 + canvas.text_width(text, 15, "bold")
    tokens.figure(
        canvas, inset(cut_right(canvas.places["sheet:title"], width)[0], 0, 3), token, text
    )


def draw_offer(
    table: CloudspireModel, canvas: Canvas, name: str, face: faces.Face, rect: FRect, dims: bool
) -> None:
    lifted = rect.move(0, -4 if table.is_open(name) and canvas.hovered == name else 0)
    face(canvas, lifted)
    if dims and not table.is_open(name):
        canvas.dim(lifted, 7, 0.36)
    table.spot(canvas, name, lifted, reach=rect)
    _outline_if_open(table, canvas, name, lifted)


def draw_market(table: CloudspireModel, canvas: Canvas) -> None:
    view = table.view
    opening = view["wave"] == 1 and view["phase"] == "market"
    width, height = (_ROOMY_WIDTH, 540) if table.room >= Room.ROOMY else (WIDTH, 420)
    room = table.sheet_frame(canvas, "The market", width, height + 52 * opening)
    purse(canvas, pieces.SOURCE, f"{view['seats'][table.seat]['source']} Source")
    if opening:
        goal, room = cut_top(room, 46, 6)
        canvas.box(goal, theme.BRASS, radius=7, opacity=0.16)
        picture, words = cut_left(inset(goal, 10, 3), 28, 10)
        pieces.GATE(canvas, around(picture.center, 28))
        canvas.text(help.GOAL, words, 14, face="bold")
    wares = [(name_of("buy", each["card"]), each["card"], each["price"]) for each in view["market"]]
    offers: list[tuple[str, str | int, int]] = list(wares)
    if (piece := view["top_earthscape"]) is not None:
        offers.append((name_of("buy_earthscape", piece), piece, view["earthscape_price"]))
    note, row = cut_bottom(room, 40, 8)
    buying = table.my_turn and table.step_kind in ("market", "freeze")
    freezing = buying and table.step_kind == "freeze"
    for (name, item, price), place in zip(offers, row_of(row, len(offers), 9, 190), strict=True):
        face = hand_panel.item_face(table, item, table.seat)
        face = replace(face, price=price, locked=item in view["frozen"])
        target = name_of("freeze", item) if freezing else name
        draw_offer(table, canvas, target, face, inset(place, 0, 4), buying)
    text = (
        "What you buy waits in your barracks. Mercs join a wave for no command points, "
        "and a merc spire costs nothing more to build. Unspent Source is kept for building."
    )
    if freezing or view["frozen"]:
        text = "An offer with a lock is frozen: nobody can buy it in this Market phase."
        text = "Click an offer to freeze it. " * freezing + text
    canvas.text(text, note, 14, theme.SOFT_INK, align=CENTRE)


def draw_fortress(table: CloudspireModel, canvas: Canvas, seat: int) -> None:
    own = table.view["seats"][seat]
    faction = table.content.factions[own["faction"]]
    room = table.sheet_frame(canvas, f"The {faction.name} fortress", WIDTH, 660)
    purse(canvas, pieces.SOURCE, f"{own['source']} Source")
    holdings, room = cut_bottom(room, 122, 6)
    note, room = cut_top(room, 20, 4)
    text = "Build each column from the top. An advancement is worth 1 power."
    text += f" Faction: {faction.power.text}" * bool(faction.power.text)
    canvas.text(text, note, 14, theme.SOFT_INK, elide=True)
    tallest = max(map(len, faction.structures.values()), default=1)
    columns = row_of(room, len(faction.structures), 7)
    for (structure, levels), column in zip(faction.structures.items(), columns, strict=True):
        head, column = cut_top(column, 42, 4)
        colour = pieces.seat_colour(seat)
        canvas.box(head, colour, theme.darker(colour, 0.3), radius=7)
        picture, title = cut_left(inset(head, 3), 40, 4)
        level = max(1, sum(each.id in own["advancements"] for each in levels))
        Building(pictures.structure_at(faction, structure, level), seat, "court")(canvas, picture)
        canvas.text(structure, title, 14, theme.WHITE, "bold", elide=True)
        places = _level_places(canvas, column, levels, tallest)
        for advancement, place in zip(levels, places, strict=True):
            _draw_advancement(table, canvas, place, seat, advancement)
    _draw_holdings(table, canvas, holdings, seat)


def _level_places(
    canvas: Canvas, column: FRect, levels: Sequence[Advancement], tallest: int
) -> list[FRect]:
    """Level with the other columns, unless a long text must borrow from a short one."""
    even = column_of(column, tallest, _LEVEL_GAP)[: len(levels)]
    # Measured at the smallest size, to which a text shrinks whatever the setting.
    scale = canvas.text_scale
    texts = (canvas.text_height(e.power.text, (column.w - 12) * scale, 13) for e in levels)
    needs = [_LEVEL_HEAD + 6 + height / scale for height in texts]
    if all(need <= place.h for need, place in zip(needs, even, strict=True)):
        return even
    room = column.h - _LEVEL_GAP * (len(levels) - 1)
    spare, places = min(16, (room - sum(needs)) / len(levels)), []
    for need in needs:
        place, column = cut_top(column, need + spare, _LEVEL_GAP)
        places.append(place)
    return places


def _draw_advancement(
    table: CloudspireModel, canvas: Canvas, rect: FRect, seat: int, advancement: Advancement
) -> None:
    own = table.view["seats"][seat]
    built, is_next = (
        advancement.id in own["advancements"],
        advancement.id in own["next_advancements"],
    )
    fill = ("#e4f2cd", "#bfdda0") if built else ("#fffaf0", theme.PAPER)
    fill = fill if built or is_next else ("#e2d6b8", "#d9cba8")
    canvas.box(rect, *fill, border=theme.BRASS, line=2 if built else 1, radius=7)
    head, words = cut_top(inset(rect, 5, 3), _LEVEL_HEAD, 1)
    if (spare := words.h - canvas.text_height(advancement.power.text, words.w, 13) - 3) > 30:
        frame = pictures.of_advancement(table.content.factions[own["faction"]], advancement)
        place, colour = cut_bottom(words, min(spare, 84))[0], pieces.livery(seat)
        strength = 1 if built or is_next else 0.55
        draw_fitted(canvas, frame, place, colour=colour, rim=chips.RIM, opacity=strength)
    price, title = cut_right(head, 26, 1)
    if built:
        canvas.box(around(price.center, 24), theme.GOOD, radius=12)
        widgets.sign(canvas, "tick", around(price.center, 16), theme.WHITE)
    else:
        tokens.numbered(pieces.SOURCE, advancement.cost)(canvas, around(price.center, 27))
    ink = theme.INK if built or is_next else theme.SOFT_INK
    canvas.text(advancement.name, title, 13, ink, "bold", elide=True)
    canvas.text(advancement.power.text, words, 13, ink, valign=TOP, elide=True)
    kind = "give_up" if table.step_kind == "give_up" else "advance"
    name = name_of(kind, advancement.id)
    table.spot(canvas, name, rect)
    _outline_if_open(table, canvas, name, rect)


def _outline_if_open(table: CloudspireModel, canvas: Canvas, name: str, rect: FRect) -> None:
    """The usual glow is too pale for paper."""
    if table.is_open(name):
        canvas.box(rect.inflate(3, 3), "", border=_ON_OFFER, line=2.6, opacity=table.throb())


def _draw_holdings(table: CloudspireModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    own, content = table.view["seats"][seat], table.content

    def held(card: str, side: str = "basic", count: int = 1) -> Held:
        picture = faces.picture_of(content.card(card, side), seat)
        return name_of("about", "card", card, side, seat), picture, count

    def relic(name: str | None) -> Held:
        if name is None:
            return "about:secret", pieces.RELIC, 1
        return (
            name_of("about", "relic", name),
            faces.relic_face(content.relics[name]).picture,
            1,
        )

    barracks = [held(each["card"], each["side"], each["count"]) for each in own["barracks"]]
    barracks += [
        (
            name_of("about", "earthscape", n),
            hand_panel.item_face(table, n, seat).picture,
            1,
        )
        for n in own["earthscapes"]
    ]
    stack: list[Held] = [
        (name_of("about", "chip", chip["id"]), face.picture, 1 + len(chip["under"]))
        for chip in own["stack"]
        if (face := hand_panel.chip_face(table, chip))
    ]
    fallen = [*own["graves"], *own["lost"]]
    shelves = {
        "Waiting at the gate": stack,
        "Hidden in groups": [held(card, side) for card, side in own["covered"]],
        "Relics": [relic(each) for each in (*own["open_relics"], *own["secret_relics"])],
        "Fallen": [held(card, count=fallen.count(card)) for card in dict.fromkeys(fallen)],
    }
    first, second = column_of(rect, 2, 4)
    _draw_shelf(table, canvas, first, "Barracks", barracks)
    for (title, things), place in zip(shelves.items(), row_of(second, 4, 6), strict=True):
        _draw_shelf(table, canvas, place, title, things)


def _draw_shelf(
    table: CloudspireModel, canvas: Canvas, rect: FRect, title: str, things: Sequence[Held]
) -> None:
    canvas.box(rect, theme.BRASS, radius=7, opacity=0.16)
    head, row = cut_top(inset(rect, 6, 2), 17)
    canvas.text(title, head, 13, theme.INK, "bold")
    if not things:
        canvas.text("None", row, 13, theme.SOFT_INK, "italic")
    for (name, picture, count), place in zip(
        things, row_of(row, len(things), 2, 42, 0), strict=True
    ):
        picture(canvas, place)
        if count > 1:
            plates.pill(
                canvas, (place.right - 8, place.bottom - 8), str(count), plates.ATTACK_COLOUR
            )
        table.spot(canvas, name, place)


def draw_reopener(table: CloudspireModel, canvas: Canvas, sheet: str) -> None:
    """The way back to a sheet that was closed for a look at the map."""
    labels = {target_names.MARKET: "Open the market", target_names.SELECTION: "Select your units"}
    label = labels.get(
        sheet, "Arrange your stack" if sheet == target_names.STACK else "Open the fortress"
    )
    board = table.layout.board
    rect = around((board.centerx, board.bottom - 26), 210, 38)
    with canvas.layer():
        widgets.button(canvas, sheet, rect, label, partial(table.open_sheet, sheet), primary=True)
