"""Chips come into play, move, flip and leave."""

from operator import attrgetter

from game.engine.events import Events
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.components import LANDMARK, MARKET, Card
from game.games.cloudspire.rules.events import (
    Entered,
    Flipped,
    Healed,
    Left,
    Moved,
    Upgraded,
    token,
)
from game.games.cloudspire.rules.position import (
    ATTACKED,
    CAMPING,
    DEPLOYED,
    EVERYONE,
    GONE,
    HAD_MOVE,
    MOVED,
    RIDING,
    UP,
    WAITING,
    WILD,
    Chip,
    Position,
    Recruit,
    Seat,
    plus,
)
from game.games.cloudspire.rules.resources import discard, gate_max
from game.games.cloudspire.rules.talents import traits

_GIVEN = attrgetter("given")


def new_chip(state: Position, card: Card, seat: int, cell: Hex, status: str = UP) -> Chip:
    """A chip with full health, which the caller puts into play."""
    state.next_id += 1
    return Chip(state.next_id - 1, card, seat, cell, card.health, status)


def place(state: Position, chip: Chip) -> Chip:
    """Puts a new chip on the map, on top of any that are on its hex."""
    state.at[chip.hex] = (chip.id, *state.at.get(chip.hex, ()))
    return state.put(chip)


def pick_up(state: Position, chip: Chip) -> tuple[int, ...]:
    """Takes a chip and its group from their hex, their roost or the top of their stack."""
    group: tuple[int, ...] = (chip.id,)
    if chip.status == WAITING:
        seat = state.seats[chip.seat]
        group, seat.stack = seat.stack[0], seat.stack[1:]
    elif chip.status != RIDING:
        return state.at.pop(chip.hex)
    state.put(chip._replace(status=UP, host=None))
    state.note(chip.id, DEPLOYED)
    return group


def set_down(state: Position, group: tuple[int, ...], cell: Hex) -> None:
    state.at[cell] = group
    for member in group:
        state.shift(state.chips[member], cell)
    for rider in state.riders_of(group[0]):
        state.shift(rider, cell)


def change_places(state: Position, one: Chip, other: Chip) -> None:
    groups = pick_up(state, one), pick_up(state, other)
    set_down(state, groups[0], other.hex)
    set_down(state, groups[1], one.hex)


def scatter(state: Position, host: Chip, events: Events) -> None:
    """CC-23: its riders take the nearest empty hexes."""
    for rider in state.riders_of(host.id):
        ground = state.board.ground
        free = (c for c in state.board.ranges(host.hex) if c in ground and c not in state.at)
        if (cell := next(free, None)) is None:
            leave_play(state, rider, events, defeated=False)
            continue
        loose = place(state, rider._replace(status=UP, host=None, hex=cell))
        if state.stage and state.active == rider.seat:
            # CC-24: it began this turn on a roost.
            state.note(rider.id, DEPLOYED)
        if events is not None:
            events.append(Moved(token(loose), (host.hex, cell), "scattered"))


def full_health(state: Position, card: Card, seat: int) -> int:
    """CC-26: its printed health, and what its seat's training adds."""
    known = state.seats[seat].traits
    if seat == WILD or "trained" not in known.words:
        return card.health
    return card.health + known.total_for("trained", card.id)


def muster(state: Position, unit: Chip) -> Chip:
    """CC-26: a unit comes to the top of its group with its training and this wave's drills."""
    health, upgrades = full_health(state, unit.card, unit.seat), unit.upgrades
    for drill in state.seats[unit.seat].drills:
        if drill.card == unit.card.id and drill.gain == "health":
            health += drill.amount
        elif drill.card == unit.card.id:
            taken = min(drill.amount, state.supply["A"])
            state.supply["A"] -= taken
            upgrades += "A" * taken
    if health != unit.health or upgrades != unit.upgrades:
        unit = unit._replace(health=health, upgrades=upgrades)
    return state.put(unit)


def take_upgrade(state: Position, chip: Chip, letter: str, events: Events, price: int = 0) -> None:
    """CS-18: from the supply to the bottom of the stack."""
    state.supply[letter] -= 1
    chip = state.put(chip._replace(upgrades=chip.upgrades + letter))
    if events is not None:
        events.append(Upgraded(token(chip), letter, price))


def give_back(state: Position, upgrades: str) -> None:
    """CS-5: removed upgrades go back to the supply."""
    for letter in upgrades:
        state.supply[letter] += 1


def missing_health(state: Position, chip: Chip) -> int:
    if chip.card.type == "gate":
        return max(0, gate_max(state, chip.seat) - chip.health) if chip.health else 0
    if not chip.card.is_unit:
        return 0
    return max(0, full_health(state, chip.card, chip.seat) - chip.health)


def heal(state: Position, chip: Chip, amount: int, events: Events) -> None:
    """CS-41: never beyond the health stat."""
    amount = min(amount, missing_health(state, chip))
    if amount:
        chip = state.put(chip._replace(health=chip.health + amount))
        if events is not None:
            events.append(Healed(token(chip), amount))


def flip(state: Position, chip: Chip, card: Card, health: int, events: Events) -> Chip:
    """Turns a unit to another side. It loses its upgrades."""
    give_back(state, chip.upgrades)
    state.stirred |= bool(chip.upgrades)
    chip = state.put(chip._replace(card=card, health=health, upgrades=""))
    if events is not None:
        events.append(Flipped(token(chip), "demoted" if card.side == "basic" else "promoted"))
    return chip


def promote(state: Position, chip: Chip, events: Events) -> None:
    """CS-49: it gains any rise in its health stat, up to the new stat."""
    card = state.content.card(chip.card.id, "promoted")
    risen = min(full_health(state, card, chip.seat), chip.health + card.health - chip.card.health)
    flip(state, chip, card, max(chip.health, risen), events)


def demote(state: Position, chip: Chip, events: Events) -> None:
    flip(state, chip, state.content.card(chip.card.id), chip.health, events)


def _lift(state: Position, chip: Chip, how: str, events: Events) -> None:
    """Takes one chip out of play. CS-26: the next of its group takes over."""
    talents = tuple([(power.id, "wave") for power in traits(state, chip).powers])
    group = state.group_of(chip)
    rest = tuple([member for member in group if member != chip.id])
    if state.at.get(chip.hex) != group:
        seat = state.seats[chip.seat]
        seat.stack = tuple(filter(None, (rest if each == group else each for each in seat.stack)))
    elif rest:
        state.at[chip.hex] = rest
    else:
        del state.at[chip.hex]
    state.remove(chip.id)
    state.gone[chip.id] = chip._replace(status=GONE, given=talents, seen=EVERYONE)
    if rest:
        # The talents of the rest of its group may change with it.
        state.lasting = {}
    if events is not None:
        events.append(Left(token(chip), how))
    if rest and group[0] == chip.id:
        heir = state.chips[rest[0]]
        state.reveals += heir.seen != EVERYONE
        heir = muster(state, heir._replace(status=chip.status, seen=EVERYONE))
        state.note(heir.id, state.deeds.get(chip.id, 0) & (HAD_MOVE | MOVED | ATTACKED))
        if events is not None:
            events.append(Entered(token(heir), "uncovered", heir.seat))
    scatter(state, chip, events)


def _owner(state: Position, chip: Chip) -> Seat:
    """CC-28: a minion that has changed sides goes back to its own faction."""
    own = state.seats[chip.seat]
    if own.faction == chip.card.owner or not chip.card.marches:
        return own
    return next((seat for seat in state.seats if seat.faction == chip.card.owner), own)


def leave_play(state: Position, chip: Chip, events: Events, defeated: bool, how: str = "") -> None:
    """CS-46, CC-3: a chip goes where its kind goes, basic and without upgrades."""
    _lift(state, chip, how or ("defeated" if defeated else "removed"), events)
    give_back(state, chip.upgrades)
    if chip.equipment:
        discard(state, "market", chip.equipment)
    card = chip.card
    if card.owner == LANDMARK:
        if card.back != "unique":
            discard(state, "landmarks", card.id)
        return
    seat = _owner(state, chip)
    if chip.tucked:
        seat.barracks = plus(seat.barracks, chip.tucked)
    if defeated and card.is_unit and card.owner != MARKET and "graves" in seat.traits.words:
        seat.graves = plus(seat.graves, card.id)
    elif defeated and card.type == "hero":
        seat.lost = plus(seat.lost, card.id)
    elif card.owner == MARKET:
        discard(state, "market", card.id)
    else:
        seat.barracks = plus(seat.barracks, card.id)


def return_home(state: Position, chip: Chip, events: Events) -> None:
    """CS-36: a hero keeps its side, upgrades and equipment, and is free to select later."""
    for rider in state.riders_of(chip.id):
        leave_play(state, rider, events, defeated=False, how="returned")
    _lift(state, chip, "returned", events)
    seat = state.seats[chip.seat]
    kept = Recruit(chip.card.id, chip.card.side, chip.upgrades, chip.equipment, chip.tucked)
    if chip.card.type == "hero":
        seat.barracks = plus(seat.barracks, chip.card.id)
        seat.veterans = plus(seat.veterans, kept)
    else:
        # CS-51: a neglected minion that never left the stack.
        give_back(state, chip.upgrades)
        seat.selected += (kept._replace(upgrades=""),)


def end_given(state: Position, *times: str) -> None:
    """CC-19: talents given for this turn or wave end."""
    for chip in list(filter(_GIVEN, state.chips.values())):
        kept = tuple([each for each in chip.given if each[1] not in times])
        if kept != chip.given:
            state.put(chip._replace(given=kept))


def break_camp(state: Position) -> None:
    for chip in [chip for chip in state.chips.values() if chip.status == CAMPING]:
        state.put(chip._replace(status=UP))
