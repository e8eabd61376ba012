"""How each event is seen to happen. The shown view is edited as each picture lands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.events import Event
from game.engine.grids import hex_distance
from game.engine.wording import sentence
from game.games.cloudspire.rules import events, previews
from game.games.cloudspire.rules.board import PATH, Hex
from game.games.cloudspire.rules.components import UPGRADE_NAMES
from game.games.cloudspire.rules.view import ChipView, as_hex
from game.games.cloudspire.table import (
    battle_animation,
    fortresses,
    hand_panel,
    side_panel,
    target_names,
)
from game.games.cloudspire.table.art import faces, pieces
from game.games.cloudspire.table.art.isles import Plot
from game.games.cloudspire.table.model import CloudspireModel
from game.games.cloudspire.table.view_edits import blank, dress, lift
from game.ui import theme, tokens
from game.ui.animation import (
    NOTHING,
    Animation,
    Place,
    banner,
    call,
    float_text,
    fly,
    hold,
    in_order,
    loose,
    pause,
    pulse,
    staggered,
    together,
)
from game.ui.geometry import around
from game.ui.table.director import Cue

_HURT, _HEAL, _DUST, _MAGIC = "#ffb3a3", "#9dffa8", "#e8dcc4", "#b9fff6"
_CARD, _DIE_CARD = (190, 270), (360, 100)
#: Their pictures are loose, so these are the seconds for which each has the eye to itself.
_BEATS: dict[type[Event], float] = {
    events.SourceChanged: 0.06,
    events.Damaged: 0.24,
    events.Healed: 0.2,
    events.Defended: 0.3,
    events.Left: 0.25,
    events.AbilityUsed: 0.4,
    events.TalentGiven: 0.3,
    events.Flipped: 0.35,
    events.Tucked: 0.35,
    events.DieRolled: 0.8,
}


def cue(event: Event) -> Cue:
    """Each waits for the chips that are on their way, and then runs beside what follows."""
    return Cue(beat=_BEATS.get(type(event), 0.12))


def animate(table: CloudspireModel, event: Event) -> Animation:
    show = _SHOWS.get(type(event))
    if show is None:
        return NOTHING
    before = _chip_figures(table)
    picture = show(table, event)
    counts = [
        table.count(seat, figure, amount - before[seat, figure])
        for (seat, figure), amount in _chip_figures(table).items()
        if amount != before[seat, figure]
    ]
    return together(*counts, picture) if counts else picture


def _chip_figures(table: CloudspireModel) -> dict[tuple[int, str], int]:
    """The figures that follow the shown chips. A gate's id is its seat."""
    figures = {}
    for seat in range(table.players):
        gate = table.field.chip(seat)
        figures[seat, "gate"] = gate["face"]["health"] if gate and gate["face"] else 0
        figures[seat, "stack"] = table.waiting(seat)
    return figures


def _at(table: CloudspireModel, cell: Hex) -> Place:
    return partial(table.field.above, cell)


def _gate(table: CloudspireModel, seat: int) -> Hex:
    return as_hex(table.view["fortresses"][seat]["gate"])


def _say(table: CloudspireModel, text: str, place: Place, seconds: float = 0.8) -> Animation:
    return loose(float_text(text, place, theme.WHITE, seconds))


def _carry(table: CloudspireModel, chip: ChipView, cell: Hex, picture: Animation) -> Animation:
    """Takes the chip off the table while `picture` shows it, then sets it on `cell`."""
    lift(table, chip)
    table.field.seek([cell])
    chip["hex"] = list(cell)
    table.mark(target_names.of_hex(cell))
    set_down = partial(table.view["chips"].append, chip)
    if table.stage.settings.reduced_motion:
        return in_order(call(set_down), picture)
    return picture.then(set_down)


# ---- The wave ----


def _phase(table: CloudspireModel, event: events.PhaseBegan) -> Animation:
    view = table.view
    view["wave"], view["phase"], view["stage"] = event.wave, event.phase, ""
    if event.phase == "market":
        return banner(f"Wave {event.wave}: the market opens", seconds=0.8)
    if event.phase == "onslaught":
        return together(table.sound("bell"), banner("The Onslaught begins"))
    if event.phase in ("build", "prep"):
        return banner(f"{side_panel.PHASES[event.phase]} phase", seconds=0.8)
    return NOTHING


def _round(table: CloudspireModel, event: events.RoundBegan) -> Animation:
    table.view["round"], table.view["quiet_rounds"] = event.round, event.quiet
    return banner("A quiet round: three end the wave") if event.quiet else NOTHING


def _turn(table: CloudspireModel, event: events.TurnBegan) -> Animation:
    table.view["active"], table.view["stage"] = event.seat, "start"
    return pause(0.08)


def _wave_end(table: CloudspireModel, event: events.WaveEnded) -> Animation:
    for hero in (chip for chip in table.view["chips"] if chip["status"] == "camping"):
        hero["status"] = "up"
    return banner(f"Wave {event.wave} ends{' in a deadlock' * event.deadlock}")


def _event(table: CloudspireModel, event: events.EventDrawn) -> Animation:
    face = faces.event_face(table.content.events[event.event])
    table.view["event_seats"] = list(event.seats)
    leave = fly(face, "board", "side", _CARD, 0.3, fit=False)
    show = in_order(table.sound("card"), hold(face, "board", _CARD, 2), leave)
    return show.then(lambda: table.view.update({"event": event.event}))


# ---- The seats ----


def _source(table: CloudspireModel, event: events.SourceChanged) -> Animation:
    if event.at is not None:
        return loose(table.count(event.seat, "source", event.amount, _at(table, event.at), "coin"))
    colour = _MAGIC if event.amount > 0 else _HURT
    note = float_text(f"{event.amount:+}", f"seat:{event.seat}:source", colour, 0.45)
    return together(table.count(event.seat, "source", event.amount, sound="coin"), note)


def _show(table: CloudspireModel, face: faces.Face, seat: int, seconds: float = 0.9) -> Animation:
    """What another seat played stays up long enough to be read."""
    stay = hold(face, "board", _CARD, seconds if seat != table.seat else 0.25)
    leave = fly(face.picture, "board", f"seat:{seat}", (80, 80), 0.35)
    return in_order(table.sound("card"), stay, leave)


def _present(table: CloudspireModel, item: str | int, seat: int) -> Animation:
    return _show(table, hand_panel.item_face(table, item, seat), seat)


def _acquired(table: CloudspireModel, event: events.Acquired) -> Animation:
    return _present(table, event.item, event.seat)


def _advanced(table: CloudspireModel, event: events.Advanced) -> Animation:
    each = table.content.advancements[event.advancement]
    if event.lost:
        lost = table.count(event.seat, "advancements", -1, sound="crumble")
        return together(lost, _say(table, each.name, f"seat:{event.seat}"))
    table.view["seats"][event.seat]["advancements"].append(each.id)
    built = [
        s.cell for s in fortresses.structures_of(table, event.seat) if s.name == each.structure
    ]
    return together(
        _show(table, faces.advancement_face(table.content, each, event.seat), event.seat),
        table.count(event.seat, "advancements", 1, sound="build"),
        *(battle_animation.grow(table.field, cell) for cell in built),
        *(battle_animation.sparks(table.field, cell, _DUST) for cell in built),
    )


def _marked(table: CloudspireModel, event: events.Marked) -> Animation:
    if table.players == 2:
        return NOTHING
    flight = fly(pieces.MARK, f"seat:{event.seat}", _at(table, event.gate.hex), (34, 34), 0.5)
    return flight.then(lambda: table.view["seats"][event.seat].update({"mark": event.mark}))


def _selected(table: CloudspireModel, event: events.Selected) -> Animation:
    if event.seat == table.seat:
        return table.sound("token")
    picture = faces.picture_of(table.content.card(event.card, event.side), event.seat)
    flight = fly(
        picture, f"seat:{event.seat}", _at(table, _gate(table, event.seat)), (52, 52), 0.35
    )
    return in_order(flight, table.sound("token"))


def _stacked(table: CloudspireModel, event: events.Stacked) -> Animation:
    stack = [dress(table, top) for top, _ in event.groups]
    for chip, (_, size) in zip(stack, event.groups, strict=True):
        chip["under"], chip["status"] = [None] * (size - 1), "waiting"
    table.view["seats"][event.seat]["stack"] = stack
    return battle_animation.sparks(table.field, _gate(table, event.seat), theme.ACCENT, 0.35)


def _relic(table: CloudspireModel, event: events.RelicMoved) -> Animation:
    seat = f"seat:{event.seat}"
    if event.how in ("kept", "discarded") and event.seat == table.seat:
        return pulse(seat, seconds=0.25)
    if event.relic is None:
        return fly(pieces.RELIC, "board", seat, (44, 44)) if event.how == "drew" else pulse(seat)
    return _show(table, faces.relic_face(table.content.relics[event.relic]), event.seat, 1.4)


# ---- The map ----


def _count_spire(table: CloudspireModel, chip: events.Token, amount: int) -> Animation:
    owned = chip.type == "spire" and chip.seat >= 0
    return table.count(chip.seat, "spires", amount) if owned else NOTHING


def _entered(table: CloudspireModel, event: events.Entered) -> Animation:
    chip, cell = dress(table, event.chip), event.chip.hex
    if event.how == "uncovered" and cell in table.known.board.gates:
        return pause(0.15)
    chip["status"] = "up"
    for covered in [each for each in table.view["chips"] if as_hex(each["hex"]) == cell]:
        lift(table, covered)
        chip["under"] = [] if covered is chip else [None, *covered["under"]]
    if event.how == "uncovered":
        chip["under"] = table.left_below[1:]
    built = event.how == "built"
    dust = battle_animation.sparks(table.field, cell, _DUST if built else _MAGIC)
    arrive = battle_animation.rise if event.chip.type == "spire" else battle_animation.drop
    landing = _carry(table, chip, cell, arrive(table.field, chip))
    heard = table.sound("build" if built else "magic")
    counted = _count_spire(table, event.chip, 1) if built else NOTHING
    return in_order(landing, together(heard, dust, counted))


def _upgraded(table: CloudspireModel, event: events.Upgraded) -> Animation:
    at = _at(table, event.chip.hex)
    table.mark(target_names.of_hex(event.chip.hex))
    flight = fly(pieces.upgrade(event.upgrade), f"seat:{event.chip.seat}", at, (24, 24), 0.35)
    note = _say(table, f"+{UPGRADE_NAMES[event.upgrade]}", at, 0.45)
    return in_order(flight.then(partial(dress, table, event.chip)), table.sound("token"), note)


def _earthscape(table: CloudspireModel, event: events.EarthscapeLaid) -> Animation:
    land = table.field.land
    cells = previews.earthscape_cells(table.known, event.piece, event.at, event.turn)
    plots = {
        cell: Plot(
            land.tile(ground.map, "terrain", ground.cell),
            land.plots[cell].height + 1 if cell in land.plots else 1,
            ground.terrain == PATH,
        )
        for cell, ground in cells.items()
    }
    table.mark(*map(target_names.of_hex, cells))
    picture = hand_panel.item_face(table, event.piece, event.seat).picture
    flight = fly(picture, f"seat:{event.seat}", _at(table, event.at), (120, 110))
    dust = (battle_animation.sparks(table.field, cell, _DUST) for cell in cells)
    return in_order(flight.then(partial(land.lay, plots)), together(table.sound("build"), *dust))


def _moved(table: CloudspireModel, event: events.Moved) -> Animation:
    if len(event.path) < 2:
        return NOTHING
    chip, end = dress(table, event.chip), event.path[-1]
    chip["status"] = "up" if chip["status"] in ("waiting", "riding") else chip["status"]
    table.marked.discard(target_names.of_hex(event.path[0]))
    if event.how in ("teleported", "glided"):
        sparks = (battle_animation.sparks(table.field, at, _MAGIC) for at in (event.path[0], end))
        landing = _carry(table, chip, end, battle_animation.drop(table.field, chip))
        return together(table.sound("magic"), landing, *sparks)
    table.view["stage"] = table.view["stage"] and "movement"
    steps = staggered((table.sound("step") for _ in event.path[1:]), battle_animation.STEP_SECONDS)
    return together(
        _carry(table, chip, end, battle_animation.walk(table.field, chip, event.path)), steps
    )


def _struck(table: CloudspireModel, event: events.Struck) -> Animation:
    attacker, target = event.attacker, event.target
    if table.view["stage"] and event.how in ("attack", "fire"):
        table.view["stage"] = event.how
    table.field.seek([target.hex])
    roll = NOTHING
    if event.dice:
        roll = together(
            table.sound("dice"), battle_animation.dice(table.field, attacker.hex, event.dice)
        )
    field = table.field
    if attacker.type not in ("spire", "gate") and hex_distance(attacker.hex, target.hex) == 1:
        clash = table.sound("clash")
        blow = battle_animation.lunge(field, attacker.id, attacker.hex, target.hex, clash)
        return in_order(roll, blow)
    shot = battle_animation.shot(field, attacker, target.hex, table.sound("shot"))
    # The missile leaves once the dice lie still, and they stay up beside it.
    return together(loose(roll), in_order(pause(0.36 * bool(event.dice)), shot))


def _damaged(table: CloudspireModel, event: events.Damaged) -> Animation:
    cell = event.chip.hex
    chip = dress(table, event.chip)
    if not event.amount or (event.chip.type == "spire" and not event.lost):
        return _say(table, "No harm", _at(table, cell), 0.5)
    table.mark(target_names.of_hex(cell))
    lost = UPGRADE_NAMES[event.lost[-1]] if event.chip.type == "spire" else event.amount
    return together(
        table.sound("hit"),
        battle_animation.burst(table.field, cell),
        battle_animation.flinch(table.field, chip),
        loose(float_text(f"\u2212{lost}", _at(table, cell), _HURT, 0.8)),
        pulse(f"seat:{event.chip.seat}", pieces.HOSTILE) if event.chip.type == "gate" else NOTHING,
    )


def _healed(table: CloudspireModel, event: events.Healed) -> Animation:
    dress(table, event.chip)
    note = loose(float_text(f"+{event.amount}", _at(table, event.chip.hex), _HEAL, 0.8))
    return together(note, battle_animation.sparks(table.field, event.chip.hex, _HEAL))


def _left(table: CloudspireModel, event: events.Left) -> Animation:
    cell = event.chip.hex
    if event.how == "fell":
        dress(table, event.chip)
        rubble = battle_animation.sparks(table.field, cell, "#ff9a3c", 0.9)
        return together(table.sound("crumble"), rubble, banner(f"The {event.chip.name} falls"))
    chip = table.field.chip(event.chip.id)
    if chip is None:
        return NOTHING
    lift(table, chip)
    chip["hex"], table.left_below = list(cell), chip["under"]
    counted = _count_spire(table, event.chip, -1)
    if event.how != "defeated":
        return together(counted, battle_animation.fade(table.field, chip))
    dust = battle_animation.sparks(table.field, cell, _DUST)
    fall = battle_animation.fall(table.field, chip)
    return together(counted, table.sound("crumble"), fall, dust)


def _glow(table: CloudspireModel, cell: Hex, text: str, colour: str = _MAGIC) -> Animation:
    table.mark(target_names.of_hex(cell))
    sparks = battle_animation.sparks(table.field, cell, colour)
    return together(table.sound("magic"), sparks, _say(table, text, _at(table, cell)))


def _flipped(table: CloudspireModel, event: events.Flipped) -> Animation:
    dress(table, event.chip)
    glow = _glow(table, event.chip.hex, event.how.capitalize(), theme.ACCENT)
    if event.chip.side != "promoted":
        return glow
    return together(battle_animation.radiance(table.field, event.chip.hex), glow)


def _looked(table: CloudspireModel, event: events.Looked) -> Animation:
    chip = table.field.chip(event.id)
    if chip is not None and event.seat not in chip["seen_by"]:
        chip["seen_by"].append(event.seat)
    if not event.explored:
        return battle_animation.sparks(table.field, event.at, _MAGIC, 0.12)
    table.view["stage"] = table.view["stage"] and "exploration"
    glass = tokens.disc("magnifying-glass", pieces.seat_colour(event.seat))
    look = in_order(table.sound("card"), hold(glass, _at(table, event.at), (34, 34), 0.4))
    return together(look, battle_animation.sparks(table.field, event.at, _MAGIC))


def _landmark(table: CloudspireModel, event: events.LandmarkDealt) -> Animation:
    chip = blank(event.id, event.at)
    chip["status"], chip["back"] = "hidden", event.back
    return _carry(table, chip, event.at, battle_animation.drop(table.field, chip))


def _ability(table: CloudspireModel, event: events.AbilityUsed) -> Animation:
    return _glow(table, event.bearer.hex, table.content.triggers[event.ability].name)


def _die(table: CloudspireModel, event: events.DieRolled) -> Animation:
    face = None if event.die in table.content.dice else event.face
    roll = battle_animation.dice(table.field, event.bearer.hex, [face], 0.8)
    if face is not None:
        return together(table.sound("dice"), roll)
    text = table.content.dice[event.die].faces[event.face].text
    if not text:
        return together(table.sound("dice"), _say(table, "Blank", _at(table, event.bearer.hex)))
    card = faces.Face(
        f"{table.content.dice[event.die].name} die",
        pieces.RELIC_COLOUR,
        pieces.die(None),
        text=sentence(text),
    )
    # At the head of the map, so that what the die sets off can play under it.
    top = partial(_head_of_map, table)
    return loose(together(table.sound("dice"), roll, hold(card, top, _DIE_CARD, 2)))


def _head_of_map(table: CloudspireModel) -> FRect:
    board = table.layout.board
    return around((board.centerx + 70, board.top + _DIE_CARD[1] / 2), *_DIE_CARD)


def _talent(table: CloudspireModel, event: events.TalentGiven) -> Animation:
    return _glow(table, event.chip.hex, table.content.talents[event.talent].name)


def _campfire(table: CloudspireModel, event: events.CampfireLit) -> Animation:
    for hero in event.heroes:
        dress(table, hero)["status"] = "camping"
    return together(*(_glow(table, hero.hex, "Camp", "#ff9a3c") for hero in event.heroes))


def _perched(table: CloudspireModel, event: events.Perched) -> Animation:
    rider = dress(table, event.chip)
    lift(table, rider)
    rider["status"] = "riding"
    dress(table, event.host)["riders"].append(rider)
    flutter = battle_animation.sparks(table.field, event.host.hex, theme.WHITE, 0.3)
    return together(table.sound("token"), flutter)


def _frozen(table: CloudspireModel, event: events.Frozen) -> Animation:
    table.view["frozen"].append(event.item)
    if event.seat == table.seat:
        return table.sound("token")
    face = replace(hand_panel.item_face(table, event.item, event.seat), locked=True)
    return together(table.sound("magic"), hold(face, "board", _CARD, 0.8))


def _exchanged(table: CloudspireModel, event: events.Exchanged) -> Animation:
    if landmark := table.field.chip(event.landmark):
        landmark["hex"] = list(event.start)
    dress(table, event.chip)["hex"] = list(event.chip.hex)
    return together(*(_glow(table, cell, "Swapped") for cell in (event.start, event.chip.hex)))


_SHOWS: dict[type[Event], Callable[[CloudspireModel, Any], Animation]] = {
    events.PhaseBegan: _phase,
    events.RoundBegan: _round,
    events.TurnBegan: _turn,
    events.WaveEnded: _wave_end,
    events.EventDrawn: _event,
    events.SourceChanged: _source,
    events.Acquired: _acquired,
    events.Passed: lambda table, event: _say(table, "Pass", f"seat:{event.seat}", 0.45),
    events.Entered: _entered,
    events.Upgraded: _upgraded,
    events.EarthscapeLaid: _earthscape,
    events.Advanced: _advanced,
    events.Marked: _marked,
    events.Selected: _selected,
    events.Equipped: lambda table, event: _present(table, event.equipment, event.seat),
    events.Stacked: _stacked,
    events.Moved: _moved,
    events.Struck: _struck,
    events.Damaged: _damaged,
    events.Defended: lambda table, event: _say(
        table, event.how.capitalize(), _at(table, event.chip.hex)
    ),
    events.Healed: _healed,
    events.Left: _left,
    events.Flipped: _flipped,
    events.Looked: _looked,
    events.LandmarkDealt: _landmark,
    events.AbilityUsed: _ability,
    events.DieRolled: _die,
    events.TalentGiven: _talent,
    events.RelicMoved: _relic,
    events.CampfireLit: _campfire,
    events.Perched: _perched,
    events.Frozen: _frozen,
    events.Exchanged: _exchanged,
    events.Tucked: lambda table, event: _glow(
        table, event.hero.hex, table.content.card(event.card).name
    ),
}
