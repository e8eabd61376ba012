"""The two sheets of the Prep phase: selecting units, and arranging the deployment stack."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.games.cloudspire.table import sheets, stacking, target_names
from game.games.cloudspire.table.art import faces, pieces
from game.games.cloudspire.table.model import CloudspireModel
from game.games.cloudspire.table.stacking import Plan
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid_of,
    inset,
    row_of,
)
from game.ui.table.target_names import name_of
from game.ui.targets import Target

_MOST_COLUMNS = 7


def draw_selection(table: CloudspireModel, canvas: Canvas) -> None:
    own, content = table.view["seats"][table.seat], table.content
    offers = [(content.card(each["card"], each["side"]), each) for each in own["barracks"]]
    offers = [(card, offer) for card, offer in offers if card.is_unit and not card.roams]
    offers.sort(key=lambda each: (each[0].type != "hero", each[1]["price"]))
    rows = 2 if len(offers) <= 2 * _MOST_COLUMNS else 3
    columns = max(5, math.ceil(len(offers) / rows))
    room = table.sheet_frame(canvas, "Muster your wave", sheets.WIDTH, 652)
    left = f"{own['command_left']} of {own['command_points']} command points left"
    sheets.purse(canvas, pieces.COMMAND, left)
    chosen, room = cut_bottom(room, 84, 8)
    for (card, offer), place in zip(offers, grid_of(room, columns, rows, 8), strict=False):
        face = faces.chip_face(card, table.seat)
        face = replace(face, price=offer["price"], currency=pieces.COMMAND, count=offer["count"])
        name = name_of("select", card.id, card.side)
        sheets.draw_offer(table, canvas, name, face, place, table.my_turn)

    canvas.box(chosen, theme.BRASS, radius=8, opacity=0.16)
    button, row = cut_right(inset(chosen, 10, 6), 110, 8)
    title, row = cut_left(row, 84)
    canvas.text("Marching this wave", title, 15, face="bold")
    if not own["selected"]:
        hint = "Click a unit to add it. Minions march on a rival gate; heroes go where you like."
        canvas.text(hint, row, 14, theme.SOFT_INK, "italic")
    for each, place in zip(
        own["selected"], row_of(row, len(own["selected"]), 4, 68, 0), strict=True
    ):
        faces.picture_of(content.card(each["card"], each["side"]), table.seat)(canvas, place)
        table.spot(
            canvas,
            name_of("about", "card", each["card"], each["side"], table.seat),
            place,
        )
    _draw_take_back(table, canvas, around(button.center, button.w, 34))


def _draw_take_back(table: CloudspireModel, canvas: Canvas, rect: FRect) -> None:
    earlier = table.match.earlier[-1:] if table.my_turn else []
    able = any(
        each.to_act() == table.seat and each.stack[-1].kind in ("select", "equip")
        for each in earlier
    )
    widgets.button(
        canvas, target_names.TAKE_BACK, rect, "Take back", table.undo, enabled=able, size=14
    )


def draw_stack(table: CloudspireModel, canvas: Canvas, plan: Plan) -> None:
    room = table.sheet_frame(canvas, "Your deployment stack", sheets.WIDTH, 520)
    note, room = cut_top(room, 40, 4)
    text = (
        "Drag a unit into a gap to change the order, or onto a minion to group them. A group moves "
        "and fights as its top minion, the slowest. When that falls, the next takes over. Your "
        "rivals cannot see what lies under it."
    )
    canvas.text(text, note, 14, theme.SOFT_INK)
    last, room = cut_bottom(room, 38, 8)
    canvas.box(room, "#b9d6ee", "#f6e6cc", border=theme.BRASS, radius=9)
    gate, lanes = cut_left(inset(room, 8), 104)
    faction = table.content.factions[table.view["seats"][table.seat]["faction"]]
    faces.picture_of(faction.gate, table.seat)(canvas, FRect(gate.x, gate.y + 34, 104, 104))
    canvas.text("First out of the gate", FRect(gate.x, gate.y + 140, 104, 40), 14, align=CENTRE)
    _draw_lanes(table, canvas, lanes, plan)

    back, last = cut_right(last, 110, 8)
    _draw_take_back(table, canvas, inset(back, 0, 2))
    if fault := plan.fault():
        button, last = cut_right(last, 130, 8)
        tidy = partial(table.click, stacking.TIDY)
        widgets.button(
            canvas, stacking.TIDY, inset(button, 0, 2), "Put it right", tidy, primary=True
        )
        link, last = cut_right(last, 104, 8)
        rule = partial(table.open_rule, fault.rule)
        widgets.button(canvas, "stack_rule", inset(link, 0, 2), f"Rule {fault.rule}", rule, size=13)
        canvas.text(fault.text, last, 15, theme.BAD, "bold")
    else:
        canvas.text("This stack is ready. Press Deploy when you like it.", last, 15, theme.GOOD)


def _draw_lanes(table: CloudspireModel, canvas: Canvas, room: FRect, plan: Plan) -> None:
    groups = plan.groups
    gap = 26 if len(groups) < 7 else 16
    width = min(124, (room.w - gap) / len(groups) - gap)
    height = 160 if width > 104 else 116
    for number in range(len(groups) + 1):
        x = room.x + number * (width + gap)
        wide = gap if number < len(groups) else room.right - x
        _draw_gap(table, canvas, FRect(x, room.y, wide, room.h), number, plan)
    for number, group in enumerate(groups):
        x = room.x + gap + number * (width + gap)
        label = str(number + 1) if len(group) == 1 or width < 104 else f"{number + 1}: a group"
        canvas.text(label, FRect(x, room.y, width, 22), 15, face="bold", align=CENTRE)
        if plan.held is not None and plan.held not in group:
            # The room under a lane takes a unit too, where it will come to lie.
            name = f"{stacking.UNIT}:{group[-1]}"
            canvas.add(Target(name, FRect(x, room.y, width, room.h), table.action_for(name)))
        pitch = min(height + 2, (room.h - 26 - height) / max(1, len(group) - 1))
        for place, unit in enumerate(group):
            with canvas.layer():
                rect = FRect(x, room.y + 26 + place * pitch, width, height)
                _draw_unit(table, canvas, rect, unit, plan)


def _draw_gap(table: CloudspireModel, canvas: Canvas, rect: FRect, number: int, plan: Plan) -> None:
    name = f"{stacking.GAP}:{number}"
    if plan.held is None and number < len(plan.groups):
        widgets.sign(canvas, "left", around((rect.centerx, rect.y + 90), 16), theme.SOFT_INK)
    elif plan.held is not None:
        bar = FRect(rect.x + min(rect.w, 26) / 2 - 4, rect.y + 26, 8, rect.h - 30)
        colour = theme.WHITE if canvas.hovered == name else theme.ACCENT
        canvas.box(bar, colour, border=theme.BRASS, radius=4)
        canvas.add(Target(name, rect, table.action_for(name), asked_for=True))


def _draw_unit(table: CloudspireModel, canvas: Canvas, rect: FRect, unit: int, plan: Plan) -> None:
    card, name = plan.cards[unit], f"{stacking.UNIT}:{unit}"
    replace(faces.chip_face(card, table.seat), locked=plan.is_fixed(unit))(canvas, rect)
    held = plan.held is not None
    if plan.held == unit:
        canvas.glow(rect, theme.WHITE)
    elif plan.held is not None and "hero" not in (card.type, plan.cards[plan.held].type):
        canvas.glow(rect, opacity=1 if canvas.hovered == name else table.throb())
    table.spot(canvas, name, rect)
    canvas.targets[-1].live = canvas.targets[-1].asked_for = not plan.is_fixed(unit) or held
