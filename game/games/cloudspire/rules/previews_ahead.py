"""Previews that look further ahead than `previews`."""

from collections.abc import Mapping

from game.engine.moves import Move
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.chips import missing_health
from game.games.cloudspire.rules.components import Advancement, Card, Content
from game.games.cloudspire.rules.damage import effect_damage
from game.games.cloudspire.rules.movement import take_walk
from game.games.cloudspire.rules.position import Chip, Position
from game.games.cloudspire.rules.previews import AttackPreview, WalkPreview, attacks_of, walker_at
from game.games.cloudspire.rules.talents import matches
from game.games.cloudspire.rules.traits import combine
from game.games.cloudspire.rules.walks import Walk, distances_for


def after_walk(state: Position, walk: WalkPreview) -> tuple[Position, Chip] | None:
    """The position and the walker, if nothing else moved and it stays on the map."""
    after, end = state.clone(), walk.path[-1]
    unit = walker_at(after, walk.path[0])
    if unit is None or unit.seat < 0 or end in state.board.gates:
        return None
    take_walk(after, unit, Walk(walk.path, walk.displaced), False, None)
    return after, after.chips[unit.id]


def attacks_after(state: Position, walk: WalkPreview) -> dict[int, AttackPreview]:
    """The attacks that a unit would have where its walk ends."""
    ahead = after_walk(state, walk)
    return attacks_of(*ahead) if ahead else {}


def last_act_reaches(state: Position, elfinkaze: Chip, cell: Hex) -> list[tuple[str, int, Chip]]:
    """CC-24: were it spent on that hex, each chip that it could "damage" or "heal", and by what."""
    found = []
    for effect in elfinkaze.card.instructions:
        word = effect.word.name
        if word not in ("damage", "heal") or not isinstance(effect.args[0], int):
            continue
        amount, there = effect.args[0], elfinkaze.moved_to(cell)
        chosen = effect.args[1]
        counted = isinstance(chosen.reach, int)
        for chip in state.within(cell, chosen.reach) if counted else state.chips.values():
            if chosen.side and matches(state, there, there.seat, chosen, chip):
                hurt = effect_damage(state, chip, amount)
                change = hurt if word == "damage" else min(amount, missing_health(state, chip))
                found += [(word, change, chip)] * bool(change)
    return found


def spending_reaches(state: Position, use: Move) -> list[tuple[str, int, Chip]]:
    """As `last_act_reaches`, for a `use` move; nothing unless it spends an elfinkaze."""
    power, cell = state.content.triggers[use.args[0]].power, use.args[1:]
    for chip in state.chips.values():
        if chip.card.roams and chip.hex == cell and any(t.key == power for t in chip.card.talents):
            return last_act_reaches(state, chip, cell)
    return []


def _downhill(state: Position, start: Hex, steps: Mapping[Hex, int]) -> tuple[Hex, ...]:
    if start not in steps:
        return ()
    road = [start]
    while steps[road[-1]] > 1:
        onward = (near for near in state.board.around[road[-1]] if near in steps)
        road.append(min(onward, key=steps.__getitem__))
    return tuple(road)


def road_between(state: Position, seat: int, mark: int) -> tuple[Hex, ...]:
    """A shortest way over paths, from one seat's gate to the doorstep of another's."""
    return _downhill(state, state.board.gates[seat], state.board.march(mark))


def roads_to(state: Position, seat: int) -> list[tuple[Hex, ...]]:
    """From each rival that marches on the seat, or has yet to name its mark for the wave."""
    rivals = (each for each in range(len(state.seats)) if state.opposes(each, seat))
    coming = (r for r in rivals if state.phase != "onslaught" or state.seats[r].mark == seat)
    return [road_between(state, rival, seat) for rival in coming]


def road_ahead(state: Position, cell: Hex) -> tuple[Hex, ...]:
    """A shortest way to its mark for a seat's minion on that hex, or next out of that gate."""
    unit = state.unit_at(cell)
    if unit is None or not unit.card.marches or unit.seat < 0:
        return ()
    return _downhill(state, cell, distances_for(state, unit))


def unlocked_by(content: Content, card: Card) -> Advancement | None:
    own = (each for each in content.advancements.values() if each.faction == card.owner)
    return next((each for each in own if combine((each.power,)).names("unlock", card.id)), None)


def is_last_rival_gate(state: Position, seat: int, chip: int) -> bool:
    """CS-54: its fall wins the game."""
    return [rival for rival in state.standing() if state.opposes(seat, rival)] == [chip]
