"""The large panels: the resource tree, the city's affairs, and one seat's cards."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.wording import count_of, listing, sentence
from game.games.founders.rules.components import Resource
from game.games.founders.table import goals
from game.games.founders.table.art import faces, pieces
from game.games.founders.table.art.pictures import picture_of
from game.games.founders.table.model import FoundersModel
from game.ui import svg, theme, tokens
from game.ui.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.cards import hand_places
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

TREE, CITY = "resources", "city"
_BASIC_ORDER = ("gems", "livestock", "metal", "knowledge", "crops", "wood", "population", "stone")
_TIERS = ("Basic: import with Trade", "Refined: build with Upgrade", "Finest: build with Upgrade")


def draw_tree(table: FoundersModel, canvas: Canvas) -> None:
    body = table.sheet_frame(canvas, "What is made from what", 1060, 650)
    legend, body = cut_bottom(body, 20, 6)
    words = (
        "A large mark owns a tile, and a ringed one has bought access. "
        "Green: you have its ingredients."
    )
    canvas.text(words, legend, 13, theme.SOFT_INK, align=CENTRE)
    places: dict[int, FRect] = {}
    for tier, column in enumerate(row_of(body, 3, 95), start=1):
        title, column = cut_top(column, 22, 4)
        canvas.text(_TIERS[tier - 1], title, 14, theme.SOFT_INK, "bold", CENTRE)
        canvas.places["sheet:headings"] = canvas.places["sheet:headings"].union(title)
        resources = [each for each in table.content.resources if each.tier == tier]
        # Beside what they are made from, so that few lines cross.
        resources.sort(key=lambda each: _height_wanted(each, places))
        for resource, row in zip(resources, column_of(column, len(resources), 5), strict=True):
            places[resource.index] = around(row.center, row.w, min(row.h, 58))
    for resource in table.content.resources:
        for need in resource.needs:
            lit = canvas.hovered in (
                f"build:{resource.id}",
                f"build:{table.content.resources[need].id}",
            )
            _draw_link(canvas, places[need], places[resource.index], lit)
    for resource in table.content.resources:
        _draw_node(table, canvas, places[resource.index], resource)


def _height_wanted(resource: Resource, places: dict[int, FRect]) -> float:
    if resource.needs:
        return sum(places[need].centery for need in resource.needs if need in places) / len(
            resource.needs
        )
    return _BASIC_ORDER.index(resource.id) if resource.id in _BASIC_ORDER else len(_BASIC_ORDER)


def _draw_link(canvas: Canvas, start: FRect, end: FRect, lit: bool) -> None:
    area = FRect(start.right, min(start.centery, end.centery) - 4, end.x - start.right, 8)
    area.h += abs(start.centery - end.centery)
    a, b, w = start.centery - area.y, end.centery - area.y, area.w
    bend = min(w, 95)
    middle = w - bend / 2
    curve = f"M0 {a:.0f}H{w - bend:.0f}C{middle:.0f} {a:.0f} {middle:.0f} {b:.0f} {w:.0f} {b:.0f}"
    if area.w > 0:
        canvas.svg(svg.line(curve, "#d9780f" if lit else theme.BRASS, 4 if lit else 2), area)


def _draw_node(table: FoundersModel, canvas: Canvas, rect: FRect, resource: Resource) -> None:
    facts = table.view["resources"][resource.id]
    ready = table.seat in facts["can_build"]
    fill, rim = ("#e4f3d2", theme.GOOD) if ready else ("#fffaf0", theme.BRASS)
    canvas.box(rect, fill, border=rim, line=1.5)
    token, rest = cut_left(inset(rect, 6, 4), 42, 6)
    pieces.resource_token(resource.id)(canvas, token)
    top, bottom = cut_top(rest, rest.h / 2)
    marks, name = cut_right(top, 100)
    canvas.text(resource.name, name, 16, face="bold")
    for seat, place in zip(
        facts["claimants"], row_of(marks, len(facts["claimants"]), 2, 22, 1), strict=True
    ):
        if seat not in facts["owners"]:
            canvas.box(around(place.center, 20), theme.INK, border=theme.ACCENT, radius=10)
        tokens.seat_mark(seat)(canvas, around(place.center, 22 if seat in facts["owners"] else 14))
    wanted, note = cut_right(bottom, 66)
    if resource.needs:
        plan, note = cut_left(note, 34, 4)
        faces.draw_plan(canvas, plan, resource.shape.cells, theme.PAPER_SHADE)
        source = f"{count_of(resource.build_cost, 'coin')}, {facts['tiles_left']} left"
    elif facts["controller"] is None:
        source = "Neutral" if facts["neutral"] else "Not taken yet"
    elif facts["controller"] == table.seat:
        source = "Yours to import"
    else:
        source = f"Imported by {table.names[facts['controller']]}"
    canvas.text(source, note, 13, theme.SOFT_INK, elide=True)
    if facts["open_demands"]:
        canvas.text(f"{facts['open_demands']} wanted", wanted, 13, theme.BAD, "bold", RIGHT)
    table.spot(canvas, f"build:{resource.id}", rect)


def draw_affairs(table: FoundersModel, canvas: Canvas) -> None:
    view, content = table.view, table.content
    body = table.sheet_frame(canvas, "Prestige buildings and their worker spots", 1060, 660)
    notes, body = cut_right(body, 220, 12)
    landmarks = view["landmarks"]
    if not landmarks:
        canvas.text("None stands yet. Each vote places one.", body, 18, align=CENTRE)
    for landmark, place in zip(
        landmarks, grid_of(body, 4, max(5, -(-len(landmarks) // 4)), 6), strict=False
    ):
        building = content.building[landmark["building"]]
        spot, card = cut_bottom(place, 26, 1)
        faces.building_card(building, landmark["demands"])(
            canvas, cut_top(card, min(card.h, 80))[0]
        )
        worker, spot = cut_left(inset(spot, 4, 2), 22, 4)
        (pieces.WORKER if landmark["worker"] is None else tokens.meeple(landmark["worker"]))(
            canvas, worker
        )
        faces.draw_effect(canvas, spot, building.worker, 0)
        open_to = landmark["open_to"]
        for seat, mark in zip(open_to, row_of(spot, len(open_to), 1, 15, 1), strict=True):
            tokens.seat_mark(seat)(canvas, mark)
        table.spot(canvas, f"worker:{building.id}", place)
    for title, text in _affairs(table):
        head, notes = cut_top(notes, 18, 1)
        words, notes = cut_top(notes, min(notes.h, canvas.text_height(text, notes.w, 13)), 8)
        if words.h >= 13:
            canvas.text(title, head, 14, face="bold")
            canvas.text(text, words, 13, valign=TOP, elide=True)


def _affairs(table: FoundersModel) -> list[tuple[str, str]]:
    view, content = table.view, table.content
    finished = f"{goals.progress(table)}."
    late = f" From {view['buildings_for_late_imports']} on, you may import a rival's stall."
    notes = [("The end", finished + (late if table.players > 1 else ""))]
    if table.players > 1:
        notes.append(
            ("Empty calls", f"{view['empty_calls']}; at {view['most_empty_calls']} the game ends.")
        )
    for each in view["achievements"]:
        pairs = zip(table.names, each["figures"], strict=True)
        standing = "Now: " + ", ".join(f"{name} ({figure})" for name, figure in pairs)
        if each["gained_by"] is not None:
            standing = "Won by " + (listing(table.names[s] for s in each["gained_by"]) or "nobody")
        card = content.achievement[each["achievement"]]
        title = f"{card.name}: {count_of(card.points, 'point')}"
        notes.append((title, f"{each['text']} {standing}."))
    piles = {
        "On top of the deck": view["deck_top"],
        "Discarded": view["discards"],
        "Out of the game": view["removed"],
    }
    for title, cards in piles.items():
        if cards:
            notes.append((title, listing(content.building[card].name for card in cards)))
    return notes


def draw_seat_cards(table: FoundersModel, canvas: Canvas, seat: int) -> None:
    seated, content = table.view["seats"][seat], table.content
    body = table.sheet_frame(canvas, table.names[seat], 960, 540)
    facts, body = cut_top(body, 84, 6)
    if seated["race"]:
        portrait, facts = cut_left(facts, facts.h, 12)
        faces.draw_framed(canvas, picture_of(content.race[seated["race"]]), portrait)
    controls = listing(content.resource[each].name.lower() for each in seated["controls"])
    score = count_of(seated["final_score"], "point")
    lines = [f"Imports {controls or 'nothing yet'}. Would end now with {score}."]
    if seated["mat_effect"]:
        lines.append(
            sentence(f"A worker on the race mat: {content.abilities[seated['mat_effect']].text}")
        )
    canvas.text("\n".join(lines), facts, 15, valign=TOP)
    played = [each["card"] for each in seated["played"]]
    hand = seated["hand"]
    held: Sequence[str | None] = (
        hand if hand is not None else [card for card in seated["cards"] if card not in played]
    )
    titles = "In hand" if hand is not None else "In hand, or among those face down", "Played"
    for title, cards, row in zip(titles, (held, played), column_of(body, 2, 10), strict=True):
        head, row = cut_top(row, 24, 6)
        canvas.text(title, head, 18, face="title")
        places = hand_places(cut_top(row, 138)[0], len(cards), 106)
        for card, place in zip(cards, places, strict=True):
            with canvas.layer():
                (pieces.CARD_BACK if card is None else faces.action_card(content, card))(
                    canvas, place
                )
            if card is not None:
                table.spot(canvas, f"shown:{card}", place)
