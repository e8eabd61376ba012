"""The right side: where the wave stands, its event, and the table's own switches."""

from functools import partial

from pygame import FRect

from game.games.cloudspire.rules import previews
from game.games.cloudspire.rules.onslaught import QUIET_ROUNDS
from game.games.cloudspire.table import hand_panel, help, highlights, target_names
from game.games.cloudspire.table.art import faces, pieces
from game.games.cloudspire.table.autoplay import AUTO_MINIONS, MARCH, NO_BUILDS, NO_RELICS
from game.games.cloudspire.table.model import CloudspireModel
from game.ui import svg, theme, tokens, widgets
from game.ui.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.room import Room
from game.ui.table.switches import SWITCH_HEIGHT, Switch, draw_tick_box
from game.ui.table.target_names import name_of
from game.ui.targets import Target, Tip

PHASES = {
    "event": "Event",
    "income": "Income",
    "market": "Market",
    "build": "Build",
    "prep": "Prep",
    "onslaught": "Onslaught",
}
_STAGES = {
    "start": "Start",
    "movement": "Movement",
    "fire": "Spires fire",
    "exploration": "Exploration",
    "attack": "Attack",
}
_SWITCHES = {
    AUTO_MINIONS: Switch(
        f"switch:{AUTO_MINIONS}",
        "Auto minions (A)",
        "A bot moves your minions, picks their targets and aims your spires. "
        "Heroes, Source and relics stay with you.",
        "auto_minions",
    ),
    NO_BUILDS: Switch(
        f"switch:{NO_BUILDS}",
        "Skip builds this wave",
        "You are not offered a limited build until the next wave.",
    ),
    NO_RELICS: Switch(
        f"switch:{NO_RELICS}",
        "Skip relic offers",
        "You are not offered your relics before a rival attacks.",
    ),
}
_OVERLAYS = {
    highlights.INFLUENCE: ("Influence", "Where you may build"),
    highlights.RANGES: ("Ranges", "What each spire can hit"),
    highlights.THREATS: ("Threats", "What your rivals' units could strike in their next turn"),
}
_WAITS_FOR = {
    "march": "Waits for your March",
    "hero": "Waits for your hero",
    "elfinkaze": "Waits for your elfinkaze",
    "choice": "Waits: this choice is yours",
}
_VERBS = {"movement": "move", "attack": "attack with", "quick": "attack with"}
_ALWAYS_MARCH = "Your turn starts with no question. Untick it to be offered a limited build again."
_ROW, _OFFER_ROW = 21, 28


def switches_in(wave: int) -> dict[str, Switch]:
    return _SWITCHES | {NO_BUILDS: _SWITCHES[NO_BUILDS]._replace(period=wave)}


def waits_for(table: CloudspireModel) -> str:
    """Why Auto minions, if it is on, leaves the open decision to the player."""
    if not (table.my_turn and table.switches.is_on(_SWITCHES[AUTO_MINIONS])):
        return ""
    return table.remembered("kept", lambda: previews.kept_for_player(table.known))


def waiting_prompt(table: CloudspireModel) -> str:
    """For a choice among units, where a player would think that it has stalled."""
    whom = waits_for(table)
    verb = _VERBS.get(table.step_kind)
    if whom not in ("hero", "elfinkaze") or verb is None or table.chosen:
        return ""
    state = table.known
    units = (state.unit_at(move.args) for move in state.legal_moves() if move.kind == "unit")
    if not any(unit and unit.card.marches for unit in units):
        return ""
    return f"Auto minions waits: {verb} your {whom} first, or click a minion to go on."


def draw_side_panel(table: CloudspireModel, canvas: Canvas) -> None:
    view, own = table.view, table.view["seats"][table.seat]
    track = view["wave"], view["phase"], view["stage"], view["round"], view["quiet_rounds"]
    market = view["market"], view["top_earthscape"], view["earthscape_price"], len(view["frozen"])
    facts = view["active"], view["event"], own["builds_left"], len(own["secret_relics"])
    switches = [table.switches.is_on(each) for each in switches_in(view["wave"]).values()]
    controls = switches, table.answers.standing(MARCH), set(table.overlays), canvas.hovered
    moment = track, market, facts, controls
    table.draw_cached(canvas, "side", moment, partial(_draw_side_panel, table, canvas))


def _draw_side_panel(table: CloudspireModel, canvas: Canvas) -> None:
    room = _draw_track(table, canvas, table.layout.side)
    own = table.view["seats"][table.seat]
    in_battle = table.view["phase"] == "onslaught"
    marches = table.answers.standing(MARCH) is not None
    if marches:
        row, room = cut_bottom(room, SWITCH_HEIGHT, 4)
        ask = partial(table.answers.revoke, MARCH)
        draw_tick_box(canvas, "switch:march", row, "Always march", _ALWAYS_MARCH, True, ask)
    builds = in_battle and own["builds_left"] > 0 and not marches
    switches = [AUTO_MINIONS] + [NO_BUILDS] * builds
    for switch in reversed(switches + [NO_RELICS] * bool(own["secret_relics"])):
        if switch == AUTO_MINIONS and in_battle and table.switches.is_on(_SWITCHES[switch]):
            # The row stays while it plays, so that the switch does not jump.
            note, room = cut_bottom(room, 20, 1)
            widgets.dark_panel(canvas, note, 6, 0.92)
            said = _WAITS_FOR.get(waits_for(table))
            ink = theme.ACCENT if said else theme.MUTED
            canvas.text(said or "Nothing to ask you", note, 13, ink, "bold", CENTRE)
        row, room = cut_bottom(room, SWITCH_HEIGHT, 4)
        table.switches.draw(canvas, row, switches_in(table.view["wave"])[switch])
        if switch == AUTO_MINIONS and table.my_turn and table.switch_for_step == switch:
            canvas.glow(row, opacity=0.6 * table.throb())

    row, room = cut_bottom(room, 30, 4)
    wide, row = cut_left(row, 68, 2)
    places = dict(zip(_OVERLAYS, (wide, *row_of(row, 2, 2)), strict=True))
    for overlay, (label, tip) in _OVERLAYS.items():
        place = places[overlay]
        on, action = overlay in table.overlays, partial(table.toggle_overlay, overlay)
        widgets.button(canvas, f"overlay:{overlay}", place, "", action, primary=on, tip=tip)
        canvas.text(label, inset(place, 3, 0), 13, theme.INK if on else theme.CREAM, "bold", CENTRE)
    row, room = cut_bottom(room, 30, 8)
    sheets = {target_names.fortress(table.seat): "Fortress", target_names.MARKET: "Market"}
    for (name, label), place in zip(sheets.items(), row_of(row, 2, 4), strict=True):
        widgets.button(canvas, name, place, label, partial(table.open_sheet, name), size=13)
    if event := table.view["event"]:
        room = _draw_event(table, canvas, room, event)
    if table.room >= Room.ROOMY:
        room = _draw_market(table, canvas, room)
    _draw_advice(table, canvas, room)


def _draw_market(table: CloudspireModel, canvas: Canvas, room: FRect) -> FRect:
    view = table.view
    offers: list[tuple[str, str | int, int]] = [
        (name_of("about", "card", each["card"], "basic", table.seat), each["card"], each["price"])
        for each in view["market"]
    ]
    if (piece := view["top_earthscape"]) is not None:
        offers.append((name_of("about", "earthscape", piece), piece, view["earthscape_price"]))
    height = 30 + _OFFER_ROW * len(offers)
    if not offers or height > room.h:
        return room
    rect, rest = cut_bottom(room, height, 6)
    widgets.panel(canvas, rect, 8)
    head, rows = cut_top(inset(rect, 6, 4), 22)
    canvas.text("In the market", head, 14, face="bold")
    for name, item, price in offers:
        row, rows = cut_top(rows, _OFFER_ROW)
        face = hand_panel.item_face(table, item, table.seat)
        picture, words = cut_left(row, _OFFER_ROW, 3)
        cost, words = cut_right(words, 24, 1)
        face.picture(canvas, inset(picture, 1))
        canvas.text(face.title, words, 13, elide=True)
        tag = pieces.LOCK if item in view["frozen"] else tokens.numbered(pieces.SOURCE, price)
        tag(canvas, around(cost.center, 24))
        table.spot(canvas, name, row)
    return rest


def _draw_advice(table: CloudspireModel, canvas: Canvas, room: FRect) -> None:
    """Where there is no room, the tip of the wave's track still has it."""
    text = "" if table.sheet else help.advice(table)
    height = 14 + canvas.text_height(text, room.w - 16, 13)
    if text and height <= room.h:
        rect = cut_top(room, height)[0]
        widgets.dark_panel(canvas, rect, 8, 0.92)
        canvas.text(text, inset(rect, 8, 6), 13, theme.CREAM)
        action, tip = table.open_rule, partial(Tip, "Read the rule (F1)")
        canvas.add(Target("advice", rect, action, False, tip))


def _draw_track(table: CloudspireModel, canvas: Canvas, side: FRect) -> FRect:
    view = table.view
    battle = view["phase"] == "onslaught"
    steps, now = (_STAGES, view["stage"]) if battle else (PHASES, view["phase"])
    rect, rest = cut_top(side, 42 + _ROW * len(PHASES), 8)
    widgets.dark_panel(canvas, rect, 8, 0.92)
    table.spot(canvas, "about:wave", rect)
    head, body = cut_top(inset(rect, 8, 6), 24, 4)
    title = f"Round {view['round']}" if battle else f"Wave {view['wave']} of {view['waves']}"
    canvas.text(title, head, 16, theme.CREAM, "bold")
    if battle and (active := view["active"]) is not None:
        emblem = faces.emblem_of(table.content.factions[view["seats"][active]["faction"]], active)
        emblem(canvas, around((head.right - 13, head.centery), 28))
    top = body.y + _ROW / 2
    canvas.line([(body.x + 9, top), (body.x + 9, top + _ROW * (len(steps) - 1))], theme.BRASS, 1.5)
    for step, label in steps.items():
        row, body = cut_top(body, _ROW)
        if step == now:
            canvas.box(row, theme.ACCENT, theme.ACCENT_SHADE, radius=10)
        dot = svg.circle(5, 5, 4, theme.INK if step == now else theme.WOOD, theme.BRASS, 1.5)
        canvas.svg(dot, around((row.x + 9, row.centery), 10))
        ink = theme.INK if step == now else theme.MUTED
        canvas.text(label, cut_left(row, 21)[1], 14, ink, "bold" if step == now else "text")
    if battle and view["quiet_rounds"]:
        warning = f"Quiet rounds: {view['quiet_rounds']} of {QUIET_ROUNDS}"
        canvas.text(warning, cut_top(body, _ROW)[0], 13, "#ffab9c", "bold", CENTRE)
    elif battle:
        left = f"Your builds left: {view['seats'][table.seat]['builds_left']}"
        canvas.text(left, cut_top(body, _ROW)[0], 13, theme.MUTED, align=RIGHT)
    return rest


def _draw_event(table: CloudspireModel, canvas: Canvas, room: FRect, event: str) -> FRect:
    face = faces.event_face(table.content.events[event])
    height = 48 + canvas.text_height(face.text, room.w - 16, 13)
    # Where there is room, the picture has a row to itself.
    banner = 104 if table.room >= Room.ROOMY and room.h > height + 310 else 0
    height += banner and banner - 10
    rect, rest = cut_top(room, min(room.h, height), 6)
    widgets.panel(canvas, rect, 8)
    head, words = cut_top(inset(rect, 8, 4).move(0, 1), banner + 26 if banner else 36, 2)
    picture, title = cut_top(head.move(0, 2), banner, 2) if banner else cut_left(head, 44, 5)
    face.picture(canvas, picture)
    canvas.text(face.title, title, 14, face="bold", elide=True)
    if height > room.h:
        canvas.note_cut(face.title)
    canvas.text(face.text, words, 13, valign=TOP, elide=True)
    table.spot(canvas, name_of("about", "event", event), rect)
    return rest


def draw_gate_bar(table: CloudspireModel, canvas: Canvas, rect: FRect, seat: int) -> None:
    """In a seat's panel: its gate's health, and the gate that it marches on."""
    own = table.view["seats"][seat]
    row = cut_top(rect, 16)[0]
    health = int(table.shown(seat, "gate"))
    count = max(own["gate_max"], health)
    pips = "".join(
        svg.rect(10 * n + 0.5, 1, 8.6, 10, "#c3342a" if n < health else "#cdbb92", 2)
        for n in range(count)
    )
    canvas.svg(pips, FRect(row.x, row.y + 2, row.w - 44, 12), (10 * max(1, count), 12))
    if own["mark"] is not None:
        widgets.sign(canvas, "arrow", around((row.right - 28, row.centery), 16), theme.SOFT_INK)
        tokens.seat_mark(own["mark"])(canvas, around((row.right - 9, row.centery), 18))
