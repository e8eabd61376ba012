"""How an effect word picks its chips (CC-11), and who gets the credit (CC-18)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

from game.engine.arguments import SEAT_OR_NOBODY, id_in, row, tuple_of
from game.engine.effects import Frame, Instruction
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.engine.wording import sentence
from game.games.cloudspire.rules.arguments import AIM, AMOUNT, CHIP
from game.games.cloudspire.rules.damage import Credit, claim_spoils, earns_level
from game.games.cloudspire.rules.events import DieRolled, token
from game.games.cloudspire.rules.grammar import WORDS, Selector
from game.games.cloudspire.rules.hooks import RUNNER, Aim
from game.games.cloudspire.rules.moves import PASS, chip_move
from game.games.cloudspire.rules.position import (
    CAMPING,
    COVERED,
    HIDDEN,
    STEPS,
    WAITING,
    WILD,
    Chip,
    Position,
    riders_first,
)
from game.games.cloudspire.rules.talents import TYPES, matches, reach_of, traits


@dataclass(slots=True)
class Use:
    """One instruction at work."""

    state: Position
    frame: Frame
    args: tuple[Any, ...]

    @property
    def actor(self) -> int:
        return self.frame.seat

    @property
    def chooser(self) -> int:
        """Where an ability has no actor, the first player makes its choices."""
        return self.state.first if self.frame.seat == WILD else self.frame.seat

    @property
    def bearer(self) -> Chip:
        return self.state.chip_or_ghost(self.frame.targets[0])

    def credit(self, cause: str = "effect") -> Credit:
        return self.frame.seat, self.frame.targets[0], cause

    def most(self, amount: int | str) -> int:
        """The largest that a varying amount can be."""
        if isinstance(amount, int):
            return amount
        return 6 if amount == "d6" else self.bearer.health

    def roll(self, amount: int | str, events: Events) -> int:
        if amount != "d6":
            return self.most(amount)
        self.state.reveals += 1
        rolled = 1 + self.state.chance.below(6)
        if events is not None:
            events.append(DieRolled(token(self.bearer), "d6", rolled))
        return rolled


Affects: TypeAlias = Callable[[Use, Chip], object]
Apply: TypeAlias = Callable[[Use, list[Chip], Events], None]

_TARGETED: dict[str, tuple[Affects, Apply]] = {}
_LONGEST_PROMPT = 90
_WILD_WORDS = ("control", "remove", "destroy", "drain", "teleport", "warp", "recall")
#: CC-11: these reach units in a stack too.
_STACK_WORDS = ("give", "tuck")


def selected(use: Use, chosen: Selector, in_stacks: bool = False) -> list[Chip]:
    """All that a selector covers."""
    state = use.state
    if not chosen.side:
        bearer_id, it = use.frame.targets[:2]
        ids = it if chosen.pick == "it" else (bearer_id if chosen.pick == "self" else use.actor,)
        chips = map(state.chips.get, ids)
        return [chip for chip in chips if chip and chip.status not in (COVERED, CAMPING)]
    bearer, reach, actor = use.bearer, chosen.reach, use.frame.seat
    nearby: Iterable[Chip] = state.chips.values()
    if isinstance(reach, int):
        nearby = state.all_near(bearer.hex, reach)
    elif reach not in ("map", "met"):
        far = 1 if reach == "new" else reach_of(state, bearer, actor, reach, in_stacks)
        nearby = state.within(bearer.hex, far)
    elif chosen.kind in ("unit", "hero", "minion") and chosen.side in ("own", "faction", "rival"):
        units = sorted(chain(*[own.units for own in state.seats]))
        nearby = map(state.chips.__getitem__, units)
    # `matches` decides; these quicker tests only spare it most chips.
    types, hidden, found = TYPES.get(chosen.kind), chosen.kind == "hidden", []
    mine = chosen.side in ("own", "faction")
    for chip in nearby:
        if (chip.status == HIDDEN) != hidden or (types and chip.card.type not in types):
            continue
        if mine and chip.seat != actor:
            continue
        if matches(state, bearer, actor, chosen, chip, in_stacks):
            found.append(chip)
    return found


def _selector(instruction: Instruction) -> Selector:
    for arg in instruction.args:
        if isinstance(arg, Selector):
            return arg
    raise ValueError(f"{instruction.word.name} picks no chips")


def candidates(state: Position, frame: Frame, instruction: Instruction) -> list[Chip]:
    """CC-11: a selector skips what the effect could not change. CC-13: `untamed`."""
    use, word = Use(state, frame, instruction.args), instruction.word.name
    chips = selected(use, _selector(instruction), word in _STACK_WORDS)
    if not chips:
        return chips
    if word in _WILD_WORDS:
        bearer = frame.targets[0]
        chips = [c for c in chips if c.id == bearer or "untamed" not in traits(state, c).words]
    affects = _TARGETED[word][0]
    return [chip for chip in chips if affects(use, chip)]


def _has_candidates(state: Position, frame: Frame, instruction: Instruction) -> bool:
    return bool(candidates(state, frame, instruction))


def _apply(
    state: Position, frame: Frame, instruction: Instruction, chips: list[Chip], events: Events
) -> None:
    aim = Aim(frame.targets[0], tuple([chip.id for chip in chips]), *frame.targets[2:])
    RUNNER.retarget(state, aim)
    if not chips:
        return
    _TARGETED[instruction.word.name][1](
        Use(state, frame, instruction.args), riders_first(chips), events
    )
    if state.spoils:
        if any(earns_level(state, spoil) for spoil in state.spoils):
            RUNNER.retarget(state, aim._replace(levelled=True))
        claim_spoils(state, events, levels=not aim.levelled)


def _act(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    chips = candidates(state, frame, instruction)
    if chips and _selector(instruction).pick in ("one", "some"):
        state.push("pick", Use(state, frame, ()).chooser, tuple(frame), ())
    else:
        _apply(state, frame, instruction, chips, events)


def targeted(
    name: str, *params: Callable[[str], Any], text: Callable[..., str], icon: str, affects: Affects
) -> Callable[[Apply], Apply]:
    """Declares a word that works on the chips of its first selector."""

    def register(apply: Apply) -> Apply:
        _TARGETED[name] = affects, apply
        WORDS.word(name, *params, text=text, icon=icon, possible=_has_candidates)(_act)
        return apply

    return register


def instruction_of(state: Position, frame: Frame) -> Instruction:
    return state.content.abilities[frame.ability].options[frame.option][frame.position]


def pick_move(state: Position, chip: Chip) -> Move:
    """A chip on the map by its hex; one in a stack by its seat and its place from the top."""
    if chip.status != WAITING:
        return chip_move("pick", chip)
    tops = [group[0] for group in state.seats[chip.seat].stack]
    return Move("pick_stacked", (chip.seat, tops.index(chip.id)))


def pick_choices(state: Position, step: Step) -> dict[Move, Chip]:
    frame = Frame(*step.args[0])
    chips = candidates(state, frame, instruction_of(state, frame))
    return {pick_move(state, chip): chip for chip in chips if chip.id not in step.args[1]}


def _is_frame(state: Position, value: Any) -> bool:
    """It stands at one of its instructions, not past the last."""
    if not row(id_in("abilities"), AMOUNT, AMOUNT, SEAT_OR_NOBODY, AIM)(state, value):
        return False
    frame = Frame(*value)
    return RUNNER.may_be_running(state, frame._replace(position=frame.position + 1))


@STEPS.decision("pick", args=(_is_frame, tuple_of(CHIP)))
class Pick(Decision[Position]):
    """Its arguments: the frame, and the chips picked so far."""

    rule = "CC-11"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        moves = list(pick_choices(state, step))
        some = _selector(instruction_of(state, Frame(*step.args[0]))).pick == "some"
        return [*moves, PASS] if some else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        frame, picked = Frame(*step.args[0]), step.args[1]
        instruction = instruction_of(state, frame)
        if move != PASS:
            picked += (pick_choices(state, step)[move].id,)
            if len(picked) < _selector(instruction).most:
                state.push("pick", step.seat, step.args[0], picked)
                return
        _apply(state, frame, instruction, [state.chips[chip] for chip in picked], events)

    def prompt(self, state: Position, step: Step) -> str:
        frame = Frame(*step.args[0])
        said = f"{sentence(instruction_of(state, frame).text)} Pick which."
        return said if len(said) <= _LONGEST_PROMPT else "Pick a chip for this effect."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind not in ("pick", "pick_stacked", "pick_rider"):
            return None
        frame = Frame(*step.args[0])
        instruction = instruction_of(state, frame)
        chosen = _selector(instruction)
        covered = selected(Use(state, frame, ()), chosen, instruction.word.name in _STACK_WORDS)
        if move in [pick_move(state, chip) for chip in covered]:
            return Ruling("This effect would change nothing there.", self.rule)
        return Ruling(f"This effect is for {chosen}.", self.rule)
