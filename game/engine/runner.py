"""The resumable effect runner. Its frames are steps, so a game can be saved inside an effect."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from game.engine.arguments import COUNT, FLAG, SEAT, Fits, row, within
from game.engine.effects import Ability, Frame
from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.state import State
from game.engine.steps import Decision, Step, StepTable

S = TypeVar("S", bound=State[Any])

RUN = "effect"
CHOOSE = "effect_option"
DECLINE = Move("decline")
_NO_TARGETS = row()


class EffectRunner(Generic[S]):
    """Adds two kinds of step to a game: `effect`, and the decision `effect_option`.

    The latter's moves are `option N` and `decline`. A game may override `allows`, `began`,
    `finished` and `may_be_running`.
    """

    def __init__(
        self,
        steps: StepTable[S],
        abilities: Callable[[S], Mapping[str, Ability]],
        rule: str,
        targets: Fits = _NO_TARGETS,
        seat: Fits = SEAT,
        choice: Decision[S] | None = None,
    ) -> None:
        """`targets` and `seat` are what a saved frame may have. `choice` replaces our decision."""
        self.abilities = abilities
        ability = within(abilities)
        frame = ability, COUNT, COUNT, targets
        steps.automatic(RUN, args=frame, seat=seat, holds=self._is_sound)(self._advance)
        steps.add_decision(
            CHOOSE, choice or _ChooseOption(self, rule), args=(ability, targets, FLAG)
        )

    def step(
        self, ability: str, seat: int, targets: tuple[Any, ...] = (), may: bool = False
    ) -> Step:
        """The step that runs an ability: for the stack, or for the queue of triggers."""
        return Step(CHOOSE, seat, (ability, targets, may))

    def start(
        self, state: S, ability: str, seat: int, targets: tuple[Any, ...] = (), may: bool = False
    ) -> None:
        """Makes the ability the next thing to happen. With no open option, nothing does."""
        state.push(CHOOSE, seat, ability, targets, may)

    def start_option(self, state: S, frame: Frame, events: Events) -> None:
        """Runs one option next, where the choice among them is already made."""
        state.push(RUN, frame.seat, frame.ability, frame.option, frame.position, frame.targets)
        self.began(state, frame, events)

    def open_options(
        self, state: S, ability: str, seat: int, targets: tuple[Any, ...] = ()
    ) -> list[int]:
        count = len(self.abilities(state)[ability].options)
        if count == 1:
            return [0] if self.allows(state, Frame(ability, 0, 0, seat, targets)) else []
        return [n for n in range(count) if self.allows(state, Frame(ability, n, 0, seat, targets))]

    def allows(self, state: S, frame: Frame) -> bool:
        """Whether an option may be chosen: by default, if its first instruction can be done."""
        first = self.abilities(state)[frame.ability].options[frame.option][0]
        possible = first.word.possible
        return first.optional or possible is None or possible(state, frame, first)

    def began(self, state: S, frame: Frame, events: Events) -> None:
        """An option was chosen, and is about to run."""

    def finished(self, state: S, frame: Frame, events: Events) -> None:
        """An option is over, with all its choices. By default the waiting triggers run now."""
        if state.triggers:
            state.release_triggers()

    def may_be_running(self, state: S, frame: Frame) -> bool:
        """Whether a saved frame makes sense: by default, if it lies within its ability."""
        options = self.abilities(state)[frame.ability].options
        return frame.option < len(options) and frame.position <= len(options[frame.option])

    def retarget(self, state: S, targets: tuple[Any, ...]) -> None:
        """Gives the innermost running ability new targets for its remaining instructions."""
        for depth in range(len(state.stack) - 1, -1, -1):
            step = state.stack[depth]
            if step.kind == RUN:
                state.stack[depth] = Step(RUN, step.seat, (*step.args[:3], targets))
                return

    def _is_sound(self, state: S, step: Step) -> bool:
        ability, option, position, targets = step.args
        return self.may_be_running(state, Frame(ability, option, position, step.seat, targets))

    def _advance(self, state: S, step: Step, events: Events) -> None:
        ability, option, position, targets = step.args
        frame = Frame(ability, option, position, step.seat, targets)
        instructions = self.abilities(state)[ability].options[option]
        if position == len(instructions):
            self.finished(state, frame, events)
            return
        state.push(RUN, step.seat, ability, option, position + 1, targets)
        instruction = instructions[position]
        if instruction.word.action is not None:
            instruction.word.action(state, frame, instruction, events)


class _ChooseOption(Decision[S]):
    def __init__(self, runner: EffectRunner[S], rule: str) -> None:
        self.runner = runner
        self.rule = rule

    def options(self, state: S, step: Step) -> Sequence[Move]:
        ability, targets, may = step.args
        open_options = self.runner.open_options(state, ability, step.seat, targets)
        moves = [common_move("option", (option,)) for option in open_options]
        return [*moves, DECLINE] if may and moves else moves

    def resolve(self, state: S, step: Step, move: Move, events: Events) -> None:
        if move != DECLINE:
            ability, targets, _ = step.args
            frame = Frame(ability, move.args[0], 0, step.seat, targets)
            self.runner.start_option(state, frame, events)

    def prompt(self, state: S, step: Step) -> str:
        return "Use this effect, or decline it." if step.args[2] else "Choose one of the effects."

    def why_not(self, state: S, step: Step, move: Move) -> Ruling | None:
        if move.kind == "option":
            return Ruling("That effect cannot be carried out now.", self.rule)
        return None
