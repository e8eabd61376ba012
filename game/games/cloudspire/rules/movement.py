"""The Movement step: who moves next, and one unit's move."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from game.engine.arguments import FLAG, among
from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import BOARD_HEX, UNIT
from game.games.cloudspire.rules.board import FAR, TERRAINS, Hex
from game.games.cloudspire.rules.chips import pick_up, return_home, set_down
from game.games.cloudspire.rules.elfinkaze import (
    is_stray,
    launches,
    perch,
    ready_to_fly,
    spending_steps,
)
from game.games.cloudspire.rules.events import Moved, token
from game.games.cloudspire.rules.hooks import (
    WAVE_TEST,
    call_used,
    calls_at,
    hook_steps,
    run_ability,
    use_moves,
    why_not_use,
)
from game.games.cloudspire.rules.moves import PASS, STAY
from game.games.cloudspire.rules.position import (
    CAMPING,
    HAD_MOVE,
    MOVED,
    RIDING,
    STEPS,
    UP,
    WAITING,
    Chip,
    Position,
)
from game.games.cloudspire.rules.relics import play_relic, why_not_relic, with_relics
from game.games.cloudspire.rules.talents import allowance_of, marching_traits, move_of, traits
from game.games.cloudspire.rules.walks import Walk, distance_of, distances_for, walks_of

# The parts of CS-29.
HEROES_FIRST, MINIONS, HEROES_LAST = "heroes_first", "minions", "heroes_last"
_ID = attrgetter("id")
_hex_move = partial(common_move, "hex")


def _unmoved(state: Position, seat: int) -> tuple[list[Chip], list[Chip]]:
    """The minions and the heroes. CC-24: elfinkaze move with the heroes."""
    minions: list[Chip] = []
    heroes: list[Chip] = []
    for chip_id in state.seats[seat].units:
        unit = state.chips[chip_id]
        if unit.status == UP and not (unit.dazed or state.deeds.get(chip_id, 0) & HAD_MOVE):
            (minions if unit.card.marches else heroes).append(unit)
    return minions, heroes


def _next_out(state: Position, seat: int, kind: str) -> list[Chip]:
    """CS-35: the top of the stack, if it is of that kind and has not had its move."""
    stack = state.seats[seat].stack
    if not stack:
        return []
    top = state.chips[stack[0][0]]
    return [top] if top.card.type == kind and not state.did(top.id, HAD_MOVE) else []


def _leading(state: Position, minions: list[Chip]) -> list[Chip]:
    """CS-31: those with the lowest d."""
    if len(minions) < 2:
        return minions
    leaders, lowest = [], FAR
    for minion in minions:
        d = distance_of(state, minion)
        if d < lowest:
            leaders, lowest = [minion], d
        elif d == lowest:
            leaders.append(minion)
    return leaders


def _hero_at_the_gate(state: Position, seat: int) -> list[Chip]:
    """CS-35: a hero on top of the stack that has somewhere to go, and so must."""
    top = _next_out(state, seat, "hero")
    return top if top and top[0].hex not in walks_of(state, top[0]) else []


def _begin_move(state: Position, unit: Chip, standing: bool = False) -> None:
    state.stack.append(WAVE_TEST)
    if standing:
        state.push("stand", unit.seat, unit.id)
    else:
        state.push("walk", unit.seat, unit.id, True)
    if state.may_have("before_move"):
        state.schedule(*hook_steps(state, "before_move", [unit]))


def _chosen(state: Position, seat: int, move: Move) -> Chip | None:
    if move.kind == "launch":
        return ready_to_fly(state, launches(state, seat)[move])
    return state.unit_at(move.args)


@STEPS.decision("movement", args=(among((HEROES_FIRST, MINIONS, HEROES_LAST)),))
class Movement(Decision[Position]):
    """Its argument: the part of CS-29 that has been reached."""

    rule = "CS-29"

    def _movers(self, state: Position, step: Step) -> tuple[list[Chip], list[Chip], bool]:
        """The minions and the heroes that may move now, and whether the step may end."""
        seat, part = step.seat, step.args[0]
        minions, heroes = _unmoved(state, seat)
        if part == HEROES_LAST:
            minions = []
        else:
            minions = _leading(state, minions) if minions else _next_out(state, seat, "minion")
        if minions and part == MINIONS:
            return minions, [], False
        if state.seats[seat].stack and (leaving := _hero_at_the_gate(state, seat)):
            return [], leaving + heroes, False
        return minions, heroes, not minions

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        minions, heroes, may_end = self._movers(state, step)
        moves = []
        for unit in minions + heroes:
            moves.append(common_move("unit", unit.hex))
        if state.riders and not (minions and step.args[0] == MINIONS):
            moves += launches(state, step.seat)
        return with_relics(state, step.seat, [*moves, PASS] if may_end else moves)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move.kind == "relic":
            play_relic(state, step, move, events)
        elif move == PASS:
            for hero in reversed(_unmoved(state, step.seat)[1]):
                _begin_move(state, hero, standing=True)
        elif unit := _chosen(state, step.seat, move):
            part = step.args[0]
            if unit.card.marches:
                part = MINIONS
            elif part == MINIONS:
                part = HEROES_LAST
            state.push("movement", step.seat, part)
            _begin_move(state, unit)

    def prompt(self, state: Position, step: Step) -> str:
        minions, heroes, may_end = self._movers(state, step)
        riders = not (minions and step.args[0] == MINIONS) and launches(state, step.seat)
        if riders or any(unit.card.roams for unit in heroes):
            end = ", or end your movement" * may_end
            return f"Choose a unit to move, or an elfinkaze to fly{end}."
        if not heroes:
            return "These minions lead together: choose which moves first."
        if minions:
            return "Move a hero first, or start your minions with the leading one."
        if may_end:
            return "Choose a hero to move, or end your movement."
        return "Choose a hero to move. The one at your gate must leave."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        minions, _, _ = self._movers(state, step)
        leaving = not minions and _hero_at_the_gate(state, step.seat)
        must_leave = Ruling("The hero on top of your stack must leave the gate first.", "CS-35")
        if move == PASS:
            return must_leave if leaving else Ruling("Every minion must have its move.", "CS-29")
        if move.kind == "launch":
            if move in launches(state, step.seat):
                return Ruling("Elfinkaze fly before all minions or after all of them.", "CC-24")
            return Ruling("No such elfinkaze is waiting there for its move.", "CC-24")
        if move.kind != "unit":
            return why_not_relic(state, step.seat, move)
        unit = state.unit_at(move.args)
        if unit is None or unit.seat != step.seat or not unit.card.is_unit:
            return Ruling("You can move only your own units.", self.rule)
        if state.did(unit.id, HAD_MOVE) or unit.dazed:
            return Ruling("That unit has had its move for this turn.", self.rule)
        if unit.status == CAMPING:
            return Ruling("That hero has made camp for the rest of the wave.", "CS-52")
        if not unit.card.marches:
            if minions and step.args[0] == MINIONS:
                return Ruling("Heroes move before all minions or after all of them.", self.rule)
            return Ruling("That hero has nowhere to go.", "CS-35")
        if leaving:
            return must_leave
        if not minions:
            return Ruling("The minions' part of this turn is over.", self.rule)
        return Ruling("The minion nearest to your mark moves first.", "CS-31")


def may_rest(state: Position, unit: Chip) -> bool:
    """CC-13: `rooted`."""
    return (
        "rooted" in traits(state, unit).words
        and not unit.rested
        and any(chip.card.type == "spire" for chip in state.near(unit.hex))
    )


def take_walk(state: Position, unit: Chip, walk: Walk, hooks: bool, events: Events) -> None:
    """CS-32, CS-33, CS-36: moves the unit and its group, and what it displaces."""
    state.near_before = tuple(map(_ID, state.all_near(unit.hex)))
    state.note(unit.id, HAD_MOVE | (MOVED if len(walk.path) > 1 else 0))
    state.stirred |= walk.progress
    if hooks:
        state.push("after_move", unit.seat, unit.id)
    how = "glided" if walk.glide else "deployed" if unit.status == WAITING else "walked"
    if len(walk.path) == 1:
        if events is not None and unit.card.marches:
            events.append(Moved(token(unit), walk.path, "walked"))
        return
    if unit.rested:
        unit = state.put(unit._replace(rested=False))
    end, gates = walk.path[-1], state.board.gates
    if events is not None:
        events.append(Moved(token(unit._replace(hex=end)), walk.path, how))
    if unit.card.roams and (host := state.top(end)):
        pick_up(state, unit)
        perch(state, unit, host, False, events)
        return
    for chip_id, cell in walk.pushes:
        pushed = state.chips[chip_id]
        if events is not None:
            events.append(Moved(token(pushed._replace(hex=cell)), (pushed.hex, cell), "displaced"))
        if cell in gates:
            return_home(state, pushed, events)
    if end in gates:
        return_home(state, unit, events)
    elif not walk.pushes:
        set_down(state, pick_up(state, state.chips[unit.id]), end)
        return
    movers = [(state.chips[n], to) for n, to in ((unit.id, end), *walk.pushes) if to not in gates]
    for group, cell in [(pick_up(state, chip), cell) for chip, cell in movers]:
        set_down(state, group, cell)


def _mover(state: Position, step: Step) -> Chip | None:
    unit = state.chips.get(step.args[0])
    return unit if unit and unit.status in (UP, WAITING, RIDING) else None


@STEPS.automatic("stand", args=(UNIT,))
def _stand(state: Position, step: Step, events: Events) -> None:
    """CS-29: a hero left standing makes a move of 0 hexes."""
    if hero := _mover(state, step):
        take_walk(state, hero, Walk((hero.hex,)), True, events)


@STEPS.automatic("after_move", args=(UNIT,))
def _after_move(state: Position, step: Step, events: Events) -> None:
    unit = state.chips.get(step.args[0])
    if unit and unit.card.roams and is_stray(state, unit):
        state.schedule(*spending_steps(state, unit))
    elif unit and unit.status in (UP, RIDING):
        if "after_move" in traits(state, unit).hooks:
            state.push("visit", step.seat, unit.id)
            state.schedule(*hook_steps(state, "after_move", [unit]))
        else:
            _visit(state, step, events)


@STEPS.automatic("visit", args=(UNIT,))
def _visit(state: Position, step: Step, events: Events) -> None:
    unit = state.chips.get(step.args[0])
    if unit and state.may_have("visit") and state.is_active(unit):
        hosts = []
        for chip in state.near(unit.hex):
            if chip.status == UP and state.sides[chip.seat] != state.sides[unit.seat]:
                hosts.append(chip)
        if hosts:
            state.schedule(*hook_steps(state, "visit", hosts, unit.seat, (unit.id,)))


@STEPS.decision("walk", args=(UNIT, FLAG))
class WalkTo(Decision[Position]):
    """Its arguments: the unit, and whether the movement hooks come (not for `again`)."""

    rule = "CS-32"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        unit = _mover(state, step)
        if unit is None:
            return []
        ends = walks_of(state, unit)
        moves, known = list(map(_hex_move, filter(unit.hex.__ne__, ends))), traits(state, unit)
        if unit.hex in ends or ("rooted" in known.words and may_rest(state, unit)):
            moves.append(STAY)
        if step.args[1] and "instead_move" in known.hooks:
            moves += use_moves(state, calls_at(state, "instead_move", unit), step.seat)
        return moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        unit = state.chips[step.args[0]]
        if move.kind == "use":
            call = call_used(state, calls_at(state, "instead_move", unit), step.seat, move)
            state.note(unit.id, HAD_MOVE)
            run_ability(state, call, step.seat, events)
        elif move.kind == "hex":
            walks = walks_of(state, unit)[move.args]
            if len(walks) == 1:
                take_walk(state, unit, walks[0], step.args[1], events)
            else:
                state.push("route", step.seat, *step.args, move.args)
        else:
            if unit.hex not in walks_of(state, unit):
                unit = state.put(unit._replace(rested=True))
            take_walk(state, unit, Walk((unit.hex,)), step.args[1], events)

    def prompt(self, state: Position, step: Step) -> str:
        return f"Choose where {state.chips[step.args[0]].card.name} ends its move."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        unit = state.chips[step.args[0]]
        if move.kind == "hex" and move.args != unit.hex:
            return _why_not_there(state, unit, move.args)
        if move.kind not in ("hex", "stay"):
            return why_not_use(state, move)
        if unit.card.type == "hero":
            return Ruling("A hero cannot wait in the gate.", "CS-35")
        return Ruling("A minion that can get nearer to its mark must do so.", "CS-32")


def _why_not_there(state: Position, unit: Chip, cell: Hex) -> Ruling:
    known, board = marching_traits(state, unit), state.board
    rule = "CS-32" if unit.card.marches else "CC-24" if unit.card.roams else "CS-36"
    if cell == board.gates[unit.seat] and unit.card.type == "hero":
        return Ruling("It cannot reach its gate, or left it only this turn.", rule)
    if cell not in board.terrain:
        return Ruling("No unit enters the sky or a fortress.", "CS-4")
    if board.terrain[cell] > allowance_of(unit, known):
        return Ruling(f"{unit.card.name} cannot enter {TERRAINS[board.terrain[cell]]}.", "CS-1")
    if cell in state.at and not any(cell in w.path for w in _all_walks(state, unit)):
        return Ruling("Another chip stands there.", "CS-2")
    if not unit.card.marches or board.range(unit.hex, cell) > move_of(unit, known):
        return Ruling(f"It has no free way there with its move of {move_of(unit, known)}.", rule)
    d = distances_for(state, unit)
    if unit.hex not in d:
        return Ruling("A stray minion takes the shortest way back to its road.", "CS-34")
    if d.get(cell, FAR) >= d[unit.hex]:
        return Ruling("A minion must end nearer to its mark if it can, and never further.", rule)
    return Ruling("A minion must take as many steps as it can, over free hexes.", rule)


def _all_walks(state: Position, unit: Chip) -> list[Walk]:
    return [walk for walks in walks_of(state, unit).values() for walk in walks]


@STEPS.decision("route", args=(UNIT, FLAG, BOARD_HEX))
class Route(Decision[Position]):
    """Its arguments: those of `walk`, and the end hex."""

    rule = "CS-33"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        walks = walks_of(state, state.chips[step.args[0]])[step.args[2]]
        return [Move("route", (number,)) for number in range(len(walks))]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        unit = state.chips[step.args[0]]
        walk = walks_of(state, unit)[step.args[2]][move.args[0]]
        take_walk(state, unit, walk, step.args[1], events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose the way there: they displace different units."
