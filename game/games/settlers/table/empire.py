"""An empire at full size: the faction board, its Deals, and three rows of Locations."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.games.settlers.rules.actions import EXCHANGE_WORKERS
from game.games.settlers.rules.components import TYPES
from game.games.settlers.rules.goods import RESOURCES
from game.games.settlers.rules.view import DealView, EmpireView, LocationView
from game.games.settlers.table import targets
from game.games.settlers.table.art import faces, glyphs, pictures, pieces, village
from game.games.settlers.table.model import SettlersModel
from game.ui import theme, tokens
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.geometry import around, column_of, cut_bottom, cut_left, cut_top, inset, row_of

DEALS_HEIGHT = 30
_BOARD_WIDTH = 128
_STORES_HEIGHT = 24
_GAP = 4
#: Wide enough for nearly every name in one line, which leaves more height to the building.
_LONG_SIGN = 126


def rows_of(rect: FRect) -> list[FRect]:
    return column_of(inset(cut_top(rect, DEALS_HEIGHT)[1], 6, 0), len(TYPES))


def draw_empire(table: SettlersModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    for index, row in enumerate(rows_of(rect)):
        village.draw_stroller(canvas, table.style_of(seat), index, row)
    draw = partial(_draw_village, table, canvas, rect, seat)
    table.draw_cached(canvas, f"village:{seat}", (rect, table.moment_of(seat)), draw)


def _draw_village(table: SettlersModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    empire, rows = table.view["empires"][seat], rows_of(rect)
    wings = [
        [
            [each for each in empire["locations"] if (each["row"], each["common"]) == (row, common)]
            for common in (False, True)
        ]
        for row in TYPES
    ]
    left, right = (max(len(wing[side]) for wing in wings) for side in (0, 1))
    board = FRect(_board_x(rows[0], left, right), rows[0].y, _BOARD_WIDTH, 3 * rows[0].h - 4)
    style = table.style_of(seat)
    deals = partial(_draw_deals, table, canvas, cut_top(rect, DEALS_HEIGHT)[0], board, seat)
    table.draw_cached(canvas, f"deals:{seat}", (rect, board, list(empire["deals"])), deals)
    for index, (row, (own, common)) in enumerate(zip(rows, wings, strict=True)):
        row = cut_bottom(row, 4)[1]
        west = row.move_to(w=board.x - row.x - _GAP)
        east = FRect(board.right + _GAP, row.y, row.right - board.right - _GAP, row.h)
        widest = max(1.08 * row.h, _LONG_SIGN)
        places = row_of(west, len(own), _GAP, widest, RIGHT)[::-1]
        places += row_of(east, len(common), _GAP, widest, LEFT)
        bare = len(empire["foundations"]) if TYPES[index] == "feature" else 0
        land = style, index, row, board.unionall(places), bare
        table.draw_still(canvas, ("land", seat, index), land, partial(_draw_land, canvas, *land))
        for location, place in zip(own + common, places, strict=True):
            draw_plot(table, canvas, place, location, seat, _draw_location)
    moment = board, dict(empire["income"]), list(empire["stores"])
    table.draw_cached(
        canvas, f"board:{seat}", moment, partial(_draw_board, table, canvas, board, seat)
    )


def _draw_land(
    canvas: Canvas, style: str, index: int, row: FRect, built: FRect, foundations: int
) -> None:
    """Beyond what is built lie the foundations, as far as there is room, and then the woods."""
    size = 0.8 * row.h, 0.62 * row.h
    count = min(foundations, int((built.x - row.x) / size[0]))
    sites = [FRect((built.x - (n + 1) * size[0], row.y), size) for n in range(count)]
    village.draw_groves(canvas, style, index, row, built.unionall(sites))
    for site in sites:
        village.stand(canvas, pictures.figure("foundation"), site)


def _board_x(row: FRect, left: int, right: int) -> float:
    """The board stands in the middle until one wing needs the other's room."""
    room = row.w - _BOARD_WIDTH
    if (left + right) * _LONG_SIGN > room:
        return row.x + room * left / (left + right)
    return row.x + min(max(room / 2, left * _LONG_SIGN), room - right * _LONG_SIGN)


def draw_plot(
    table: SettlersModel,
    canvas: Canvas,
    rect: FRect,
    location: LocationView,
    seat: int,
    picture: Callable[[SettlersModel, Canvas, FRect, LocationView, int], None],
) -> None:
    """A Location as a target, round a `picture` that is worked out only when it changes."""
    number = location["number"]
    name = targets.location(number)
    canvas.places[name] = rect
    if number == table.arriving:
        return
    if table.is_open(name):
        # A glow alone is lost on sand and sky, so it gets a lit plot with a dark edge.
        canvas.box(rect.inflate(7, 7), "", border="#6b3d08", line=4, radius=10, opacity=0.85)
        canvas.box(rect, "#fff3b8", theme.ACCENT, radius=7, opacity=0.45)
    moment = (
        rect,
        dict(location),
        seat,
        table.seat,
        number in table.endangered,
        table.rising.get(number),
    )
    draw = partial(picture, table, canvas, rect, location, seat)
    table.draw_still(canvas, (picture, number), moment, draw)
    table.rising.pop(number, None)
    if picture is _draw_location and table.aiming and not table.is_open(name):
        canvas.dim(rect, 7, 0.3)
    table.spot(canvas, name, rect)


def _draw_location(
    table: SettlersModel, canvas: Canvas, rect: FRect, location: LocationView, seat: int
) -> None:
    card = table.content.cards[location["card"]]
    acts = location["row"] == "action"
    sign = faces.sign_place(canvas, card, rect)
    yard = rect.move_to(h=rect.h - sign.h)
    draw_building(table, canvas, FRect(yard.x, yard.y - 3, yard.w, yard.h + 3), location)
    faces.sign(card, acts and (location["blocked"] or not location["uses_left"]))(canvas, sign)
    for use in range(location["uses"] if acts and seat >= 0 else 0):
        lamp = around((rect.right - 8, rect.y + 9 + 11 * use), 9)
        lit = "#7be05a" if use < location["uses_left"] and not location["blocked"] else "#5c5648"
        canvas.box(lamp, lit, border=pieces.OUTLINE, radius=5)
    if location["paid"]:
        paid = FRect(rect.x + 20, yard.bottom - 21, rect.w - 22, 20)
        glyphs.draw(canvas, paid, glyphs.of_amount(location["paid"].items()), RIGHT)
    if count := len(location["tucked"]) + location["hoard"]:
        heap = around((rect.right - 14, rect.y + 16), 26)
        pieces.counted("res" if location["hoard"] else "card", count)(canvas, heap)
    draw_marks(table, canvas, rect, location, seat, 22)
    if seat != table.seat and location["raze_price"] is not None:
        draw_price(canvas, (rect.right - 26, rect.y + 12), location["raze_price"])


def draw_building(
    table: SettlersModel, canvas: Canvas, yard: FRect, location: LocationView
) -> None:
    """With whoever guards it."""
    number, card = location["number"], table.content.cards[location["card"]]
    canvas.places[targets.yard(number)] = yard
    village.stand(canvas, pictures.location(card), yard, table.rising.get(number, 1))
    if location["defence"] or location["samurai"]:
        village.post(canvas, pictures.figure("guard" if location["defence"] else "samurai"), yard)


def draw_price(canvas: Canvas, centre: tuple[float, float], price: int) -> None:
    tag = around(centre, 32, 18)
    canvas.box(tag, "#6b1d16", border=theme.CREAM, radius=9)
    token, number = cut_left(tag, 18)
    pieces.good("raze")(canvas, token)
    canvas.text(str(price), number.move(-2, 0), 13, theme.WHITE, "bold", CENTRE)


def draw_marks(
    table: SettlersModel,
    canvas: Canvas,
    rect: FRect,
    location: LocationView,
    seat: int,
    side: float,
) -> None:
    """What stands on a Location, down its left edge."""
    router = location["route"]
    marks = (
        (location["defence"], pieces.good("defence")),
        (location["samurai"], pieces.SAMURAI),
        (location["blocked"], pieces.BLOCKED),
        (location["owner"] != seat, table.mark_of(location["owner"])),
        (router is not None, tokens.disc("old-wagon", table.seat_colours[router or 0])),
        (location["number"] in table.endangered, pieces.DANGER),
    )
    for n, sprite in enumerate(sprite for shown, sprite in marks if shown):
        sprite(canvas, FRect(rect.x + 1, rect.y + 1 + 0.7 * side * n, side, side))


def draw_deal(table: SettlersModel, canvas: Canvas, rect: FRect, deal: DealView, name: str) -> None:
    fill = "#f2dcae" if deal["host"] else "#bcdcf7"
    canvas.box(rect, fill, border=pieces.DEAL_BLUE, line=1.5, radius=4)
    side = min(24, rect.w - 3, rect.h - 3)
    pieces.good(deal["good"])(canvas, around((rect.centerx, rect.y + side / 2 + 2), side))
    table.spot(canvas, name, rect, radius=4)


def _draw_deals(
    table: SettlersModel, canvas: Canvas, strip: FRect, board: FRect, seat: int
) -> None:
    deals = table.view["empires"][seat]["deals"]
    width = min(strip.w - 8, max(board.w, 62 + 31 * len(deals)))
    rack = FRect(0, strip.y, width, strip.h + 6).move_to(centerx=board.centerx).clamp(strip)
    rack.y = strip.y
    canvas.box(rack.move_to(h=strip.h + 1), "#2c6aa8", "#1c4a7c", border=theme.CREAM, radius=6)
    label, room = cut_left(inset(rack.move_to(h=strip.h), 5, 1.5), 50 if deals else width - 10)
    canvas.text("Deals" if deals else "No Deals yet", label, 14, theme.WHITE, "bold", CENTRE)
    table.spot(canvas, f"deals:{seat}", rack.move_to(h=strip.h), glow=False)
    for index, place in enumerate(row_of(room, len(deals), 2, 29)):
        draw_deal(table, canvas, place, deals[index], targets.deal(seat, index))


def _parts(board: FRect) -> list[FRect]:
    return column_of(inset(board, 2), len(TYPES), 4)


def _board_face(faction: str, style: str, canvas: Canvas, rect: FRect) -> None:
    """The seat of power stands in the open, between two plaques."""
    colour = pieces.culture(faction).colour
    for kind, part in zip(TYPES, _parts(rect), strict=True):
        if kind == "feature":
            part, yard = cut_bottom(part, _STORES_HEIGHT)
            village.stand(canvas, pictures.seat(style), yard)
        canvas.shadow(part, 6, 4)
        canvas.box(part, "#fff8e4", theme.PAPER_SHADE, border=colour, line=2, radius=6)
        title = cut_left(part, 54)[0] if kind == "feature" else cut_top(part, 19)[0]
        canvas.box(title, faces.ROW_INKS[kind], radius=5)
        canvas.text(kind.capitalize(), title, 14, theme.WHITE, "bold", CENTRE)


def _draw_board(table: SettlersModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    empire = table.view["empires"][seat]
    look = empire["faction"], table.style_of(seat)
    canvas.stamp(("board", look), rect, partial(_board_face, *look))
    production, feature, action = _parts(rect)
    production, action = cut_top(production, 19)[1], cut_top(action, 19)[1]
    _draw_income(canvas, production, empire)
    table.spot(canvas, f"income:{seat}", production)
    plaque = cut_left(cut_bottom(feature, _STORES_HEIGHT)[0], 57)[1]
    label, goods = cut_left(inset(plaque, 1, 3), 40)
    canvas.text("Stores", label, 13)
    stored = glyphs.of_amount((good, 1) for good in empire["stores"])
    if len(stored) > 1:
        goods = FRect(feature.x, plaque.y - 23, feature.w, 22)
        canvas.box(around(goods.center, 8 + 22 * len(stored), 22).clip(goods), theme.PAPER)
    glyphs.draw(canvas, inset(goods, 0, 1) if len(stored) > 1 else goods, stored)
    table.spot(canvas, f"stores:{seat}", feature)
    _draw_exchange(table, canvas, inset(action, 4, 4), seat)


def _draw_income(canvas: Canvas, rect: FRect, empire: EmpireView) -> None:
    income = tuple(empire["income"].items())

    def draw(canvas: Canvas, rect: FRect) -> None:
        if not income:
            canvas.text("Nothing more:\nthis is the last round", inset(rect, 6), 13, align=CENTRE)
            return
        caption, grid = cut_top(inset(rect, 2, 1), 16)
        canvas.text("Each round", caption, 13, theme.SOFT_INK, align=CENTRE)
        lines = -(-len(income) // 3)
        for n, line in enumerate(column_of(grid, lines, 0, 26)):
            _draw_figures(canvas, line, income[3 * n : 3 * n + 3])

    canvas.stamp(("income", income), rect, draw, solid=False)


def _draw_figures(canvas: Canvas, line: FRect, terms: Sequence[tuple[str, int]]) -> None:
    for (unit, count), place in zip(terms, row_of(line, len(terms), 0, line.w / 3), strict=True):
        token, number = cut_left(place, 20 if count < 10 else 18, 1)
        pieces.good(unit)(canvas, token)
        canvas.text(str(count), number, 15, face="bold")


def _draw_exchange(table: SettlersModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    faction = table.view["empires"][seat]["faction"]
    price, rest = cut_top(rect, 19, 1)
    workers, words = cut_left(price, 48)
    row = [*glyphs.of_amount([("worker", EXCHANGE_WORKERS)]), glyphs.ARROW]
    glyphs.draw(canvas, workers, row, RIGHT)
    canvas.text("one of", words.move(3, 0), 13, theme.SOFT_INK)
    kinds = (RESOURCES, ("common", "faction"))
    for units, line in zip(kinds, column_of(rest, 2, 4), strict=True):
        for unit, place in zip(units, row_of(line, len(units), 5, 34), strict=True):
            canvas.box(place, theme.WHITE, theme.PAPER, border=theme.BRASS, radius=6)
            if unit in RESOURCES:
                pieces.good(unit)(canvas, inset(place, 2))
            else:
                deck = pieces.back(faction if unit == "faction" else unit)
                deck(canvas, FRect(0, 0, 3, 4).fit(inset(place, 1)))
            if seat == table.seat:
                table.spot(canvas, f"exchange:{unit}", place, radius=6)
