"""When abilities run, in what order, and which of them are offered (CC-5 to CC-9)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.engine.arguments import SEAT_OR_NOBODY, among, id_in, row, tuple_of
from game.engine.effects import Frame, Instruction
from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.runner import EffectRunner
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import AIM
from game.games.cloudspire.rules.components import Content, Power, Trigger
from game.games.cloudspire.rules.events import AbilityUsed, token
from game.games.cloudspire.rules.grammar import HOOKS
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import RIDING, STEPS, UP, WAITING, WILD, Chip, Position
from game.games.cloudspire.rules.talents import holds, marching_traits, traits
from game.games.cloudspire.rules.traits import Traits

WAVE_TEST = Step("wave_test", WILD)
#: Abilities at these hooks are no part of a move or attack, so the wave may end after each.
_STANDALONE = ("round", "turn", "turn_end", "march", "turn_edge")


class Aim(NamedTuple):
    """A frame's targets."""

    bearer: int
    #: What the last selector picked; at first, the visitor.
    it: tuple[int, ...] = ()
    #: At `defeated`: the seat that defeated the bearer.
    victor: int | None = None
    #: The option has already earned its hero a level (CC-18).
    levelled: bool = False


#: An ability's id and its `Aim`.
Call: TypeAlias = tuple[str, tuple[Any, ...]]


def _is_call(state: Position, value: Any) -> bool:
    """At a visit, the aim names the visitor."""
    shaped = row(id_in("triggers"), AIM)(state, value)
    return bool(shaped and (value[1][1] or state.content.triggers[value[0]].hook != "visit"))


CALLS = tuple_of(_is_call)


@lru_cache(maxsize=1024)
def _price_and_first(content: Content, ability: str, number: int) -> tuple[int, Instruction]:
    option = content.abilities[ability].options[number]
    price = sum(each.args[0] for each in option if each.word.name == "pay")
    return price, next((each for each in option if each.word.name != "pay"), option[0])


class _Runner(EffectRunner[Position]):
    def allows(self, state: Position, frame: Frame) -> bool:
        """CC-7: it can be paid, and its first other effect can be done."""
        price, first = _price_and_first(state.content, frame.ability, frame.option)
        if price and (frame.seat == WILD or price > state.seats[frame.seat].source):
            return False
        return first.word.possible is None or first.word.possible(state, frame, first)

    def began(self, state: Position, frame: Frame, events: Events) -> None:
        trigger = state.content.triggers.get(frame.ability)
        if trigger is None:
            return
        bearer = frame.targets[0]
        if trigger.limit:
            state.uses[bearer, trigger.power] = state.uses.get((bearer, trigger.power), 0) + 1
        if events is not None:
            shown = token(state.chip_or_ghost(bearer))
            events.append(AbilityUsed(shown, frame.seat, frame.ability, frame.option))

    def finished(self, state: Position, frame: Frame, events: Events) -> None:
        # A die's face is part of the option that rolled it, and its hooks wait for that.
        if frame.ability in state.content.triggers:
            state.release_triggers()


RUNNER = _Runner(
    STEPS, lambda state: state.content.abilities, "CC-7", targets=AIM, seat=SEAT_OR_NOBODY
)


def run_ability(state: Position, call: Call, actor: int, events: Events) -> None:
    """With no actor to choose, the first open option is taken."""
    ability, aim = call
    if actor != WILD:
        RUNNER.start(state, ability, actor, aim)
    elif options := RUNNER.open_options(state, ability, actor, aim):
        RUNNER.start_option(state, Frame(ability, options[0], 0, actor, aim), events)


def _traits_at(state: Position, chip: Chip, hook: str) -> Traits:
    if hook == "before_move" and chip.status == WAITING:
        return marching_traits(state, chip)
    return traits(state, chip)


def calls_at(state: Position, hook: str, chip: Chip) -> list[Call]:
    triggers = _traits_at(state, chip, hook).hooks.get(hook)
    return [(trigger.ability.id, Aim(chip.id)) for trigger in triggers] if triggers else []


def can_run(state: Position, call: Call, actor: int) -> bool:
    """CC-7: the bearer has it still, its condition holds, and a use and an option are left."""
    ability, aim = call
    trigger = state.content.triggers[ability]
    if aim[0] not in state.chips and trigger.hook not in ("defeated", "attacked"):
        return False
    if trigger.limit and state.uses.get((aim[0], trigger.power), 0) >= trigger.limit:
        return False
    subject = bearer = state.chip_or_ghost(aim[0])
    if trigger.hook != "now":
        if trigger not in _traits_at(state, bearer, trigger.hook).hooks.get(trigger.hook, ()):
            return False
        if trigger.hook == "visit":
            visitor = state.chips.get(aim[1][0])
            beside = state.board.within(bearer.hex, 1)
            if not visitor or not state.is_active(visitor) or visitor.hex not in beside:
                return False
            subject = visitor
    if trigger.condition and not holds(state, trigger.condition, subject):
        return False
    return bool(RUNNER.open_options(state, ability, actor, aim))


def use_move(state: Position, call: Call) -> Move:
    return common_move("use", (call[0], *state.chip_or_ghost(call[1][0]).hex))


def use_moves(state: Position, calls: Sequence[Call], actor: int) -> list[Move]:
    moves = []
    for call in calls:
        if can_run(state, call, actor) and (move := use_move(state, call)) not in moves:
            moves.append(move)
    return moves


def call_used(state: Position, calls: Iterable[Call], actor: int, move: Move) -> Call:
    """The call behind a legal `use` move."""
    named = [call for call in calls if use_move(state, call) == move]
    return named[0] if len(named) == 1 else next(c for c in named if can_run(state, c, actor))


def why_not_use(state: Position, move: Move) -> Ruling | None:
    trigger = state.content.triggers.get(move.args[0]) if move.kind == "use" else None
    if trigger is None:
        return None
    return Ruling(f"{trigger.name} is used up, cannot be paid, or has nothing to do now.", "CC-7")


def _in_order(found: Sequence[tuple[Trigger, Aim]], actor: int) -> list[Step]:
    """CC-8: compulsory abilities first, then the optional ones in any order."""
    steps, optional = [], []
    for trigger, aim in found:
        if trigger.may:
            optional.append((trigger.ability.id, aim))
        else:
            steps.append(Step("trigger", actor, (trigger.ability.id, aim)))
            if trigger.hook in _STANDALONE:
                steps.append(WAVE_TEST)
    if optional and actor != WILD:
        steps.append(Step("offer", actor, (tuple(optional),)))
    return steps


def hook_steps(
    state: Position,
    hook: str,
    bearers: Iterable[Chip],
    wild_actor: int = WILD,
    it: tuple[int, ...] = (),
    victor: int | None = None,
) -> list[Step]:
    """CC-8: wild chips, then the seats in turn order; a seat's own powers before its chips."""
    if not state.may_have(hook):
        return []
    able, lasting = [], state.lasting
    for chip in bearers:
        known = (chip.status == UP and lasting.get(chip.id)) or _traits_at(state, chip, hook)
        if hook in known.hooks:
            able.append(chip)
    if not able:
        return []
    if len(able) > 1:
        able.sort(key=lambda chip: (chip.card.type != "gate", chip.hex[1], chip.hex[0]))
    steps = []
    for seat in (WILD, *state.turn_order(state.first)) if len(able) > 1 else (able[0].seat,):
        found = []
        for chip in able:
            if chip.seat == seat:
                for trigger in _traits_at(state, chip, hook).hooks[hook]:
                    found.append((trigger, Aim(chip.id, it, victor)))
        if found:
            steps += _in_order(found, wild_actor if seat == WILD else seat)
    return steps


def now_steps(power: Power, seat: int) -> list[Step]:
    return _in_order([(each, Aim(seat)) for each in power.triggers if each.hook == "now"], seat)


def seat_moment(state: Position, seat: int, hook: str) -> list[Step]:
    """The step for a hook that only seats have, if this seat has it."""
    return [Step("hook", seat, (hook,))] if hook in state.seats[seat].traits.hooks else []


def active_chips(state: Position, seat: int) -> list[Chip]:
    """Those of a seat, with its gate; of all seats and the wild for `WILD`."""
    own, found = state.seats[seat], []
    for chip_id in state.chips if seat == WILD else sorted((seat, *own.units, *own.spires)):
        chip = state.chips[chip_id]
        if chip.status == UP or (chip.status == RIDING and state.is_active(chip)):
            found.append(chip)
    return found


@STEPS.automatic("hook", args=(among(HOOKS.keys() - {"visit", "now"}),), seat=SEAT_OR_NOBODY)
def _hook_comes(state: Position, step: Step, events: Events) -> None:
    if state.may_have(step.args[0]):
        state.schedule(*hook_steps(state, step.args[0], active_chips(state, step.seat)))


@STEPS.automatic(
    "trigger",
    args=(id_in("triggers"), AIM),
    seat=SEAT_OR_NOBODY,
    holds=lambda state, step: _is_call(state, step.args),
)
def _run_compulsory(state: Position, step: Step, events: Events) -> None:
    call = step.args[0], step.args[1]
    if can_run(state, call, step.seat):
        run_ability(state, call, step.seat, events)


@STEPS.automatic("raised_hooks", seat=SEAT_OR_NOBODY)
def _run_raised_hooks(state: Position, step: Step, events: Events) -> None:
    state.release_triggers()


@STEPS.decision("offer", args=(CALLS,))
class Offer(Decision[Position]):
    rule = "CC-7"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        moves = use_moves(state, step.args[0], step.seat)
        return [*moves, PASS] if moves else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == PASS:
            return
        call = call_used(state, step.args[0], step.seat, move)
        if rest := tuple(other for other in step.args[0] if other != call):
            state.push("offer", step.seat, rest)
        if state.content.triggers[call[0]].hook in _STANDALONE:
            state.stack.append(WAVE_TEST)
        run_ability(state, call, step.seat, events)

    def prompt(self, state: Position, step: Step) -> str:
        moves = use_moves(state, step.args[0], step.seat)
        if len(moves) == 1:
            return f"Use {state.content.triggers[moves[0].args[0]].name}, or pass."
        return "Use one of these abilities, or pass."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return why_not_use(state, move)
