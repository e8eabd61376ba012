"""The horizon: the rivals' empires in small, or the solo game's virtual opponent."""

from functools import partial

from pygame import FRect

from game.games.settlers.rules.components import TYPES
from game.games.settlers.rules.position import VIRTUAL
from game.games.settlers.rules.view import LocationView, SoloView
from game.games.settlers.table import empire, targets
from game.games.settlers.table.art import faces, glyphs, pictures, pieces, village
from game.games.settlers.table.model import SettlersModel
from game.ui import theme, tokens
from game.ui.canvas import CENTRE, RIGHT, Canvas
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
from game.ui.room import Room
from game.ui.sprites import draw_picture

_HEAD = 22
_SMALLEST_SIGN = (72, 47)
_LARGEST_SIGN = (120, 116)


def draw_horizon(table: SettlersModel, canvas: Canvas, rect: FRect) -> None:
    if table.view["solo"] is not None:
        _draw_virtual(table, canvas, rect, table.view["solo"])
        return
    seats = [(table.seat + offset) % table.players for offset in range(1, table.players)]
    # A larger empire gets more of the horizon, in steps, so that it seldom shifts.
    shares = [2 + len(table.locations_of(seat)) // 10 for seat in seats]
    unit = (rect.w - 6 * (len(seats) - 1)) / sum(shares)
    for seat, share in zip(seats, shares, strict=True):
        place, rect = cut_left(rect, share * unit, 6)
        draw = partial(_draw_rival, table, canvas, place, seat)
        table.draw_cached(canvas, f"rival:{seat}", (place, table.moment_of(seat)), draw)


def _district(canvas: Canvas, rect: FRect, colour: str, style: str) -> tuple[FRect, FRect]:
    """A faction's country under a banner. Returns the room in each."""
    land = cut_top(rect, _HEAD - 6)[1]
    # A low district shows more ground than sky, for its small buildings to stand out.
    draw_picture(
        canvas, pictures.horizon(style), land, 6, keep=(0.5, 0.3 if land.h > 110 else 0.58)
    )
    canvas.box(rect, "", border=colour, line=1.5, radius=7)
    head = cut_top(rect, _HEAD)[0]
    canvas.box(head, colour, theme.darker(colour, 0.25), radius=6)
    return inset(head, 5, 1), _body(rect)


def _body(district: FRect) -> FRect:
    return inset(cut_top(district, _HEAD, 1)[1], 3, 1)


def _draw_realm(table: SettlersModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    rival = table.view["empires"][seat]
    colour = "#55524c" if rival["passed"] else table.seat_colours[seat]
    head = _district(canvas, rect, colour, table.style_of(seat))[0]
    table.spot(canvas, f"realm:{seat}", rect)
    mark, head = cut_left(head, 16, 4)
    tokens.seat_mark(seat)(canvas, mark)
    canvas.places[f"foundations:{seat}"] = canvas.places[f"income:{seat}"] = mark
    if rival["foundations"]:
        place, head = cut_right(head, 38, 2)
        tokens.figure(
            canvas, place, pieces.good("loc"), str(len(rival["foundations"])), theme.WHITE
        )
        table.spot(canvas, f"foundations:{seat}", place)
    deals, head = cut_right(head, min(head.w - 90, 21 * len(rival["deals"])), 4)
    canvas.places[f"deals:{seat}"] = deals
    for index, place in enumerate(row_of(deals, len(rival["deals"]), 1, 20, RIGHT)):
        empire.draw_deal(table, canvas, place, rival["deals"][index], targets.deal(seat, index))
    title = f"{table.names[seat]}: {'passed' if rival['passed'] else rival['name']}"
    if canvas.text_width(title, 13, "bold") / canvas.text_scale > head.w:
        title = "Passed" if rival["passed"] else table.names[seat]
    canvas.text(title, head, 14, theme.WHITE, "bold", elide=True)


def _draw_rival(table: SettlersModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    rival, body = table.view["empires"][seat], _body(rect)
    moment = (
        rect,
        rival["passed"],
        len(rival["foundations"]),
        list(rival["deals"]),
        table.names[seat],
    )
    table.draw_cached(
        canvas, f"realm:{seat}", moment, partial(_draw_realm, table, canvas, rect, seat)
    )
    by_row = sorted(rival["locations"], key=lambda each: (TYPES.index(each["row"]), each["common"]))
    palace = pictures.seat(table.style_of(seat))
    if table.room >= Room.ROOMY and (signs := _sign_plots(body, len(by_row))):
        with_palace = _sign_plots(body, len(by_row) + 1)
        if (
            with_palace
            and with_palace[0].w > 0.9 * signs[0].w
            and with_palace[0].h > 0.9 * signs[0].h
        ):
            first, *signs = with_palace
            village.stand(canvas, palace, cut_bottom(first, 0.1 * first.h)[1])
        for standing, place in zip(by_row, signs, strict=False):
            empire.draw_plot(table, canvas, place, standing, seat, _draw_sign)
        return
    own = [each for each in rival["locations"] if not each["common"]]
    common = [each for each in rival["locations"] if each["common"]]
    for location, place in zip(
        [*own, None, *common], _plots(body, len(own + common) + 1), strict=False
    ):
        if location is None:
            village.stand(canvas, palace, _yard(place))
        else:
            empire.draw_plot(table, canvas, place, location, seat, _draw_small)


def _sign_plots(rect: FRect, count: int) -> list[FRect]:
    """The grid with the largest signs; none if they would be too small to read."""
    (least_w, least_h), (most_w, most_h) = _SMALLEST_SIGN, _LARGEST_SIGN
    grids = []
    for down in range(1, min(count, int(rect.h // least_h)) + 1):
        across = -(-count // down)
        width, height = min(most_w, rect.w / across), min(most_h, rect.h / down)
        if width >= least_w:
            # What the words leave of the height is the building's.
            grids.append((width * (height - 30), -down, across, width, height))
    if not grids:
        return []
    _, up, across, width, height = max(grids)
    return grid_of(
        FRect(0, 0, across * width, -up * height).move_to(midbottom=rect.midbottom), across, -up, 2
    )


def _draw_sign(
    table: SettlersModel, canvas: Canvas, rect: FRect, location: LocationView, seat: int
) -> None:
    card = table.content.cards[location["card"]]
    spent = location["row"] == "action" and (location["blocked"] or not location["uses_left"])
    sign = faces.small_sign_place(canvas, card, rect)
    yard = rect.move_to(h=max(1, rect.h - sign.h))
    # Where it is low, the building gives way to the spoils.
    yard.w -= 30 if card.raze and yard.h < 40 else 0
    empire.draw_building(table, canvas, yard, location)
    faces.small_sign(card, spent)(canvas, sign)
    empire.draw_marks(table, canvas, rect, location, seat, 16)
    if (price := location["raze_price"]) is not None:
        spoils = FRect(rect.right - 34, rect.y, 34, 16)
        canvas.box(spoils, "#f3b3a2", border=pieces.RAZE_RED, radius=6)
        glyphs.draw(canvas, inset(spoils, 2, 1), glyphs.of_amount(card.raze))
        if rect.h >= 86:
            empire.draw_price(canvas, (spoils.centerx, spoils.bottom + 10), price)
        else:
            tokens.badge(
                canvas, (spoils.x - 7, spoils.y + 7), str(price), pieces.RAZE_RED, small=True
            )


def _plots(rect: FRect, count: int) -> list[FRect]:
    """In as many lines as make the buildings largest."""
    lines = max(range(1, 5), key=lambda n: min(rect.w / -(-count // n), 1.1 * rect.h / n))
    across = -(-count // lines)
    return [
        plot
        for line in column_of(rect, lines, 1)
        for plot in row_of(line, across, 2, min(96, 1.3 * line.h))
    ]


def _yard(plot: FRect) -> FRect:
    """A tall plot keeps its foot for the spoils."""
    return cut_bottom(plot, 19)[1] if plot.h > 56 else plot


def _draw_small(
    table: SettlersModel, canvas: Canvas, rect: FRect, location: LocationView, seat: int
) -> None:
    card = table.content.cards[location["card"]]
    yard, price = _yard(rect), location["raze_price"]
    empire.draw_building(table, canvas, yard, location)
    empire.draw_marks(table, canvas, yard, location, seat, min(18, rect.w / 2))
    if price is not None and yard is not rect:
        spoils = around((rect.centerx, rect.bottom - 10), min(rect.w - 2, 42), 18)
        canvas.box(spoils, "#f3b3a2", border=pieces.RAZE_RED, radius=6)
        glyphs.draw(canvas, inset(spoils, 2, 1.5), glyphs.of_amount(card.raze))
    if price is not None and rect.w >= 52:
        empire.draw_price(canvas, (rect.right - 16, rect.y + 9), price)
    elif price is not None:
        tokens.badge(canvas, (rect.right - 8, rect.y + 8), str(price), pieces.RAZE_RED, small=True)


def _titled(table: SettlersModel, canvas: Canvas, rect: FRect, title: str) -> FRect:
    head, body = _district(canvas, rect, "#54394d", table.style_of(table.seat))
    canvas.text(title, head, 14, theme.WHITE, "bold", CENTRE)
    return body


def _draw_virtual(table: SettlersModel, canvas: Canvas, rect: FRect, solo: SoloView) -> None:
    held, rest = cut_left(rect, 0.2 * rect.w, 6)
    race, rest = cut_right(rest, 0.2 * rect.w, 6)
    threats, line = cut_right(rest, 0.27 * rect.w, 6)

    body = _titled(table, canvas, held, "Opponent's Locations")
    table.spot(canvas, f"realm:{VIRTUAL}", held)
    faces.portrait(pictures.ruler(pictures.OPPONENT), theme.CREAM)(
        canvas, FRect(held.x - 2, held.y - 2, 30, 30)
    )
    places = row_of(body, len(solo["locations"]), 4, 96)
    for location, place in zip(solo["locations"], places, strict=True):
        named = table.room >= Room.ROOMY and place.w >= _SMALLEST_SIGN[0]
        empire.draw_plot(
            table, canvas, place, location, VIRTUAL, _draw_sign if named else _draw_small
        )

    body = _titled(table, canvas, line, "Attack line, front first")
    table.spot(canvas, f"deals:{VIRTUAL}", line)
    for index, place in enumerate(row_of(body, len(solo["line"]), 3, 46)):
        place = around(place.center, place.w, min(place.h - 6, 1.4 * place.w))
        faces.card_face(table.content.cards[solo["line"][index]["card"]])(canvas, place)
        table.spot(canvas, targets.deal(VIRTUAL, index), place, radius=5)

    body = _titled(table, canvas, threats, "The next attack, if it turns up…")
    canvas.places["attacks"] = threats
    for threat, place in zip(
        solo["threats"], row_of(body, len(solo["threats"]), 2, 44), strict=True
    ):
        hits = bool(threat["victims"])
        canvas.box(place, "#f3b3a2" if hits else theme.PAPER, border=theme.BRASS, radius=5)
        token, left, verdict = column_of(inset(place, 1, 2), 3)
        pieces.good(threat["good"])(canvas, token)
        canvas.text(f"×{threat['left']}", left, 13, align=CENTRE)
        canvas.text(
            "hit" if hits else "miss", verdict, 13, face="bold" if hits else "text", align=CENTRE
        )
        table.spot(canvas, f"threat:{threat['card']}", place)

    body = _titled(table, canvas, race, "Build more than it collects")
    mine, theirs = solo["faction_locations"], solo["final_collection"]
    counts = (
        ("Your Faction Locations", mine, mine > theirs),
        ("Its collection by the end", theirs, mine <= theirs),
    )
    for (label, count, leads), place in zip(counts, column_of(body, 2, 2), strict=True):
        canvas.box(place, theme.ACCENT if leads else theme.PAPER, border=theme.BRASS, radius=5)
        number, words = cut_right(inset(place, 6, 1), 32)
        canvas.text(label, words, 14)
        canvas.text(str(count), number, 22, face="bold", align=RIGHT)
    table.spot(canvas, "pile:collection", race)
