"""What holds in every position, an edited save's too."""

from collections.abc import Iterable
from typing import Any

from game.engine.errors import require
from game.games.cloudspire.rules.components import LONGEST_MOVE, SUPPLY
from game.games.cloudspire.rules.onslaught import LAST_ROUND, QUIET_ROUNDS
from game.games.cloudspire.rules.position import (
    CAMPING,
    COVERED,
    PHASES,
    PILES,
    RIDING,
    STAGES,
    STATUSES,
    UP,
    WAITING,
    WILD,
    Position,
)
from game.games.cloudspire.rules.prep import MOST_HEROES
from game.games.cloudspire.rules.resources import LIMITED_BUILDS, gate_max, seat_stat, source_cap
from game.games.cloudspire.rules.spires import SPIRE_LIMITS


def check(state: Position) -> None:
    _check_clock(state)
    _check_pieces(state)
    _check_places(state)
    _check_riders(state)
    for seat in range(state.players):
        _check_seat(state, seat)
    require(not state.stack or state.stack[0].kind == "wave", "the waves have no end")
    require(state.board.gates_joined(), "path hexes must join all gates")


def _check_clock(state: Position) -> None:
    seats = range(state.players)
    require(1 <= state.wave <= state.setup.options["waves"], "the wave is out of range")
    require(state.phase in PHASES and state.stage in STAGES, "the phase is unknown")
    require((state.phase == "over") != bool(state.stack), "only a game that is over has no steps")
    require(0 <= state.round <= LAST_ROUND, "the round is out of range")
    require(0 <= state.quiet <= QUIET_ROUNDS, "the count of quiet rounds is out of range")
    named = (state.first, state.active, *state.victors, *state.event_seats)
    require(all(seat in seats for seat in named), "a seat is out of range")
    require(set(state.decks) == set(state.discards) == set(PILES), "a pile is missing")


def _same(found: Iterable[Any], wanted: Iterable[Any], what: str) -> None:
    require(sorted(map(str, found)) == sorted(map(str, wanted)), f"each {what} is in one place")


def _check_pieces(state: Position) -> None:
    content, seats = state.content, state.seats
    piles = {pile: state.decks[pile] + state.discards[pile] for pile in PILES}
    recruits = [each for seat in seats for each in (*seat.veterans, *seat.selected)]
    chips = [*piles["market"], *piles["landmarks"], *state.market]
    chips += [chip.card.id for chip in state.chips.values() if chip.card.back != "unique"]
    chips += [each.equipment for each in state.chips.values() if each.equipment]
    chips += [each.equipment for each in recruits if each.equipment]
    tucked = [each.tucked for each in state.chips.values() if each.tucked]
    chips += tucked + [each.tucked for each in recruits if each.tucked]
    boxed = [*content.market, *content.landmarks]
    for seat in seats:
        chips += [*seat.barracks, *seat.graves, *seat.lost, *(each.card for each in seat.selected)]
        faction = content.factions[seat.faction]
        boxed += [*faction.chips, faction.gate.id]
    _same(chips, boxed, "chip")
    offers = (*state.market, *state.decks["earthscapes"][-1:])
    require(all(item in offers for item in state.frozen), "what is frozen is not on offer")
    require(set(piles["landmarks"]) <= set(content.landmarks), "a chip is in the wrong pile")
    require({*piles["market"], *state.market} <= set(content.market), "a chip is in the wrong pile")
    require(all(each[:2] in content.cards for each in recruits), "a unit has no such side")
    _same(filter(None, (*piles["events"], state.event)), content.events, "event")
    held = [r for s in seats for r in (*s.secret_relics, *s.open_relics, s.drawn_relic) if r]
    _same([*piles["relics"], *held], content.relics, "relic")
    earthscapes = [*piles["earthscapes"], *(piece for s in seats for piece in s.earthscapes)]
    earthscapes += [laid.piece for laid, _ in state.board.earthscapes]
    _same(earthscapes, content.earthscapes, "earthscape")
    require(all(type(piece) is int for piece in earthscapes), "an earthscape has no number")
    upgrades = "".join(
        [*(c.upgrades for c in state.chips.values()), *(r.upgrades for r in recruits)]
    )
    require(set(upgrades) <= set(SUPPLY), "an upgrade is of no kind")
    for letter, count in SUPPLY.items():
        require(0 <= state.supply[letter] == count - upgrades.count(letter), "upgrades are missing")


def _check_places(state: Position) -> None:
    stacked = [group for seat in state.seats for group in seat.stack]
    groups = [*state.at.values(), *stacked]
    riders = [chip.id for chip in state.chips.values() if chip.status == RIDING]
    placed = sorted(chip for group in (*groups, riders) for chip in group)
    require(placed == list(state.chips), "each chip in play is on one hex, roost or stack")
    require(max([*state.chips, *state.gone]) < state.next_id, "a chip's id is out of range")
    board, talents = state.board, state.content.talents
    for chip in (*state.chips.values(), *state.gone.values()):
        require(all(each in talents for each, _ in chip.given), "a talent is unknown")
    for group in groups:
        require(group, "a group is empty")
        top = state.chips[group[0]]
        require((top.status == WAITING) == (group in stacked), "only a stack's units wait")
        for chip in map(state.chips.__getitem__, group):
            kind = chip.card.type
            require(chip.status in STATUSES, "a chip's status is unknown")
            require((chip.status == COVERED) == (chip is not top), "only a group's top is seen")
            require(len(group) == 1 or kind == "minion", "only minions form groups")
            require((chip.hex, chip.seat) == (top.hex, top.seat), "a group is split")
            require(WILD <= chip.seat < state.players, "a chip is of no seat")
            require(chip.health > 0 or not chip.card.is_unit, "a unit in play has no health")
            require(chip.upgrades or kind != "spire", "a spire has no upgrade")
            if kind == "gate" or top.status == WAITING:
                require(chip.hex == board.gates[chip.seat], "a gate or stack is out of place")
            else:
                at_home = kind == "spire" and chip.hex in board.fortresses[chip.seat].wells
                require(chip.hex in board.ground or at_home, "a chip is not on land")


def _check_riders(state: Position) -> None:
    for chip in state.chips.values():
        require((chip.status == RIDING) == (chip.host is not None), "only a rider has a roost")
        require(0 <= chip.stride <= LONGEST_MOVE, "a rider's move is out of range")
        if chip.host is not None:
            host = state.chips.get(chip.host, chip)
            require(chip.card.roams and chip.health > 0, "that chip cannot ride")
            require(host.status in (UP, CAMPING, WAITING), "a rider has no roost")
            require((host.hex, host.seat) == (chip.hex, chip.seat), "a rider is off its roost")


def _check_seat(state: Position, seat: int) -> None:
    own, gate = state.seats[seat], state.chips.get(seat)
    faction = state.content.factions[own.faction]
    require(gate and gate.card is faction.gate and gate.seat == seat, "a seat has no gate")
    health = state.chips[seat].health
    require(0 <= health <= max(gate_max(state, seat), faction.gate.health), "gate health is wrong")
    require(0 <= own.source <= source_cap(state, seat), "Source is out of range")
    require(len(state.owned(seat, "spire")) <= SPIRE_LIMITS[state.players], "too many spires")
    require(len(state.owned(seat, "hero")) <= MOST_HEROES, "too many heroes")
    builds = seat_stat(state, seat, "limited_builds", LIMITED_BUILDS)
    require(0 <= own.builds_used <= max(builds, LIMITED_BUILDS), "too many limited builds")
    require(own.command_spent >= 0, "command points are out of range")
    require(not own.held or own.held in state.content.abilities, "a die's face is unknown")
    require(all(item in (*own.barracks, *own.earthscapes) for item in own.bought), "no purchase")
    for card, gain, amount in own.drills:
        known = (card, "basic") in state.content.cards and gain in ("health", "attack")
        require(known and 0 < amount < 100, "a drill is unknown")
    require(all(each.card in own.barracks for each in own.veterans), "a returned hero is missing")
    drafted = [place for group in own.draft for place in group]
    require(len(set(drafted) & set(range(len(own.selected)))) == len(drafted), "a stack is wrong")
    require(all(own.draft), "a group is empty")
    built = 0
    for levels in faction.structures.values():
        present = [each.id in own.advancements for each in levels]
        require(present == sorted(present, reverse=True), "a structure has a gap in its levels")
        built += sum(present)
    require(built == len(own.advancements), "an advancement is not of its seat's fortress")
    require(WILD <= own.mark < state.players, "a mark is of no seat")
    falling = state.spoils or any(step.kind == "mark" for step in state.stack)
    if state.phase == "onslaught" and not falling:
        marked = own.mark in state.standing() and state.opposes(seat, own.mark)
        require(marked, "a mark must be a standing opposing gate")
    if state.phase in PHASES[: PHASES.index("prep")]:
        minions = state.owned(seat, "minion")
        require(all(m.card.prints("neglected") for m in minions), "a minion outlived its wave")
