"""A city in its country: the wonder and its stages, with the colour stacks on either side."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.games.armada.rules.components import Card, Stage
from game.games.armada.table import court, dockyard, targets
from game.games.armada.table.art import faces, glyphs, monuments, pieces, scenery, town
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    row_of,
)
from game.ui.targets import Target

_STACKS = (("brown", "grey"), ("yellow",), ("red",), ("blue",), ("green",), ("purple",))
_QUAY_HEIGHT, _WIDEST_STAGE = 39, 228
_TITLE_HEIGHT = 28
_LEAST_SEA, _SEA_SHARE = 144, 0.345
#: Of the sea in the base game, which is only for show.
_HARBOUR_SHARE = 0.16
_WIDEST_STACK = 96
#: Of its column: a stack's pictures grow only while the town shows beneath it.
_STACK_SHARE = 0.62
#: A card of which only the effect shows.
_STRIP = 25
_LABELS = {
    "brown": "Resources",
    "yellow": "Trade",
    "red": "Military",
    "blue": "Civic",
    "green": "Science",
    "purple": "Guilds",
    "black": "Black",
    "white": "Leaders",
}


class Plan(NamedTuple):
    """`middle` holds the title and the monument, and the stages lie along the quay."""

    land: FRect
    quay: FRect
    sea: FRect
    middle: FRect
    title: FRect
    monument: FRect


def _plan(table: ArmadaModel, rect: FRect) -> Plan:
    depth = max(_LEAST_SEA, _SEA_SHARE * rect.h)
    sea, shore = cut_bottom(rect, round(depth if table.view["armada"] else _HARBOUR_SHARE * rect.h))
    quay, land = cut_bottom(shore, _QUAY_HEIGHT)
    middle = around(land.center, max(228, 0.31 * land.w), land.h - 8)
    return Plan(land, quay, sea, middle, *cut_top(middle, _TITLE_HEIGHT, 2))


def draw_setting(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    """What lies under `draw_city`, and never changes."""
    plan = _plan(table, rect)
    scenery.draw_country(canvas, plan.land, table.wonder_of(seat))
    scenery.draw_quay(canvas, plan.quay)
    scenery.draw_sea(canvas, plan.sea)
    scenery.frame(canvas, rect)


def _draw_skyline(table: ArmadaModel, canvas: Canvas, plan: Plan, seat: int) -> None:
    wonder, cards = table.wonder_of(seat), table.view["cities"][seat]["cards"]
    colours = tuple(table.content.cards[card].colour for card in cards)
    town.draw_town(canvas, plan.land, wonder, colours)
    # Its plot may reach out under the stacks.
    site = plan.monument.inflate(0.55 * plan.monument.w, 6).move(0, 7)
    monuments.draw_monument(canvas, site, wonder, *table.progress_of(seat))
    scenery.draw_life(canvas, plan.land)


def draw_city(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    land, quay, sea, middle, title, monument = plan = _plan(table, rect)
    _draw_skyline(table, canvas, plan, seat)
    _draw_title(table, canvas, title, seat)
    table.spot(canvas, f"wonder:{seat}", title.union(monument), glow=False)
    left = FRect(land.x + 6, middle.y + 2, middle.x - land.x - 12, middle.h - 2)
    sides = (left, left.move_to(x=middle.right + 6))
    columns = [place for side in sides for place in row_of(side, 3, 5, _WIDEST_STACK)]

    def draw_stacks() -> None:
        for colours, column in zip(_STACKS, columns, strict=True):
            top = column.y
            for stack, place in _shared(table, column, seat, colours):
                room = place.move_to(y=top, h=place.bottom - top)
                top = _draw_stack(table, canvas, room, seat, stack) + 6

    built = tuple(table.view["cities"][seat]["cards"])
    table.draw_cached(canvas, f"stacks:{seat}", (rect, built), draw_stacks)
    court.draw_court(table, canvas, monument, seat)
    if table.dragged is not None and seat == table.seat:
        _draw_drop_zone(table, canvas, land.union(quay), monument)
    stages = table.wonder_of(seat).stages
    places = row_of(inset(quay, 8, 5).move(0, -2), len(stages), 8, _WIDEST_STAGE)

    def draw_stages() -> None:
        for stage, place in zip(stages, places, strict=True):
            _draw_stage(table, canvas, place, seat, stage)

    seen = [(each["built"], each["price"]) for each in table.view["cities"][seat]["stages"]]
    table.draw_cached(canvas, f"stages:{seat}", (quay, seen), draw_stages)
    scenery.draw_waves(canvas, sea)
    if table.view["armada"]:
        dockyard.draw_dockyard(table, canvas, inset(sea, 1, 0), seat)


def _shared(
    table: ArmadaModel, column: FRect, seat: int, colours: tuple[str, ...]
) -> list[tuple[tuple[str, ...], FRect]]:
    """Black cards lie under the yellow ones, and guilds under the leaders."""
    if colours == ("yellow",) and table.view["with_cities"]:
        pair = "yellow", "black"
    elif colours == ("purple",) and table.view["with_leaders"]:
        pair = "white", "purple"
    else:
        return [(colours, column)]
    built = [table.content.cards[card].colour for card in table.view["cities"][seat]["cards"]]
    upper, lower = (built.count(colour) + 0.7 for colour in pair)
    height = min(max(_STRIP, round(column.h * upper / (upper + lower))), column.h - _STRIP - 6)
    top, bottom = cut_top(column, height, 6)
    return [(pair[:1], top), (pair[1:], bottom)]


def _draw_title(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    wonder = table.wonder_of(seat)
    pieces.panel(canvas, rect)
    token, words = cut_left(inset(rect, 3, 2), rect.h - 4)
    glyphs.source(wonder.resource).sprite(canvas, token)
    title = f"{wonder.name} {wonder.side}"
    canvas.text(title, words.move_to(w=words.w - 24), 18, theme.CREAM, "title", CENTRE, elide=True)
    if table.view["cities"][seat]["free_build_ready"]:
        pieces.FREE_BUILD(canvas, cut_right(words, words.h)[0])


def _draw_stack(
    table: ArmadaModel, canvas: Canvas, column: FRect, seat: int, colours: Sequence[str]
) -> float:
    """Returns where it ends."""
    built = [table.content.cards[card] for card in table.view["cities"][seat]["cards"]]
    cards = [card for colour in colours for card in built if card.colour == colour]
    places, named = _stack_places(canvas, column, cards)
    top = places[-1].bottom if places else column.y
    following = column.move_to(h=round(1.1 * column.w), y=min(top, column.bottom - _STRIP))
    canvas.places |= {targets.stack_name(seat, colour): following for colour in colours}
    if not cards:
        colour = pieces.COLOURS[colours[0]].deep
        slot = column.move_to(h=_STRIP)
        canvas.box(slot, colour, border=theme.WHITE, radius=5, opacity=0.75)
        label, rim = _LABELS[colours[0]], theme.darker(colour, 0.5)
        canvas.text(label, slot, 13, theme.WHITE, align=CENTRE, outline=rim)
        table.spot(canvas, f"empty:{seat}:{colours[0]}", slot, glow=False)
    for card, place in zip(cards, places, strict=True):
        with canvas.layer():
            faces.small_face(card, named)(canvas, place)
        table.spot(canvas, targets.built_name(seat, card.id), place, radius=5)
    return top if cards else top + _STRIP


def _stack_places(canvas: Canvas, column: FRect, cards: Sequence[Card]) -> tuple[list[FRect], bool]:
    """And whether names show. As a stack grows it shrinks its pictures, then drops its names."""
    heights = [_STRIP - 1 + faces.name_height(canvas, card, column.w) for card in cards]
    if sum(heights) > column.h:
        pitch = min(_STRIP, (column.h - _STRIP) / max(1, len(cards) - 1))
        return [column.move_to(y=column.y + n * pitch, h=_STRIP) for n in range(len(cards))], False
    spare = (_STACK_SHARE * column.h - sum(heights)) // max(1, len(cards))
    heights = [height + max(0, min(spare, round(0.36 * column.w))) for height in heights]
    tops = accumulate(heights, initial=column.y)
    return [column.move_to(y=y, h=h) for y, h in zip(tops, heights, strict=False)], True


def _draw_drop_zone(table: ArmadaModel, canvas: Canvas, land: FRect, monument: FRect) -> None:
    """Only a carried card is built by the country itself, so that a stray click builds nothing."""
    if table.is_open(targets.CITY):
        with canvas.layer():
            lit, sign = canvas.hovered == targets.CITY, around(monument.center, 170, 36)
            widgets.button_face(canvas, sign, "Drop here to build", primary=True, lit=lit)
        canvas.glow(land, opacity=table.throb())
    canvas.add(Target(targets.CITY, land, tip=partial(table.tip, targets.CITY)))


def paint_stage(stage: Stage, built: bool, is_next: bool, canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect, 5, 4)
    if built:
        canvas.box(rect, "#ffe9a6", "#dcae4c", border="#6b4a0c", radius=5)
    else:
        canvas.box(
            rect, pieces.SLATE, pieces.DEEP, border=pieces.GOLD if is_next else "#57798a", radius=5
        )
    number, rest = cut_left(inset(rect, 4, 3), 16, 2)
    costs, gains = glyphs.of_cost(stage.cost), glyphs.of_piece(stage)
    asked, given = (max(2, glyphs.width_of(row)) for row in (costs, gains))
    cost, rest = cut_left(rest, (rest.w - 17) * asked / (asked + given))
    arrow, effect = cut_left(rest, 15, 2)
    ink = theme.INK if built else theme.CREAM
    canvas.text(str(stage.number), number, 16, ink, "bold", CENTRE)
    if built:
        canvas.text("Built", cost, 14, ink, "bold", CENTRE)
    else:
        glyphs.draw_row(canvas, inset(cost, 0, 1), costs)
    widgets.sign(canvas, "tick" if built else "arrow", arrow, ink)
    glyphs.draw_row(canvas, effect, gains)


def _draw_stage(table: ArmadaModel, canvas: Canvas, rect: FRect, seat: int, stage: Stage) -> None:
    seen = table.view["cities"][seat]["stages"][stage.number - 1]
    built, is_next = seen["built"], seen["price"] is not None
    canvas.stamp((stage, built, is_next), rect, partial(paint_stage, stage, built, is_next))
    table.spot(canvas, targets.stage_name(seat, stage.number), rect, radius=5)
