"""A game that halts after each draft and each Action turn, before chance has its say.

Plans are judged there. Judged any later, they would be fitted to one fall of the cubes.
"""

from collections.abc import Sequence
from functools import cache

from game.engine.events import Events
from game.engine.moves import Move
from game.engine.steps import Decision, Step, StepTable
from game.games.edge.rules.moves import DONE
from game.games.edge.rules.pieces import ROUNDS
from game.games.edge.rules.position import STEPS, Position
from game.games.edge.rules.state import EdgeState

HALT = "halt"

_HALTING: StepTable[Position] = StepTable()


class HaltingState(EdgeState):
    __slots__ = ()

    steps = _HALTING


def halting(state: EdgeState) -> EdgeState:
    _copy_the_rules()
    twin = state.clone()
    twin.__class__ = HaltingState
    return twin


def is_last_in_phase(state: Position) -> bool:
    return (state.active + 1) % state.players == state.first


@_HALTING.decision(HALT)
class _Halt(Decision[Position]):
    always_ask = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return (DONE,)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        """Only the pause matters."""


def _discard_and_halt(state: Position, step: Step, events: Events) -> None:
    STEPS.actions["discard_hand"](state, step, events)
    if state.round < ROUNDS or not is_last_in_phase(state):
        state.push(HALT, step.seat)


def _halt_and_pull(state: Position, step: Step, events: Events) -> None:
    state.schedule(Step(HALT, step.seat), Step("pull_after_halt", step.seat))


@cache
def _copy_the_rules() -> None:
    """At first use, by when every chapter has added its steps."""
    _HALTING.decisions.update(STEPS.decisions)
    _HALTING.actions.update(
        STEPS.actions,
        discard_hand=_discard_and_halt,
        pull_cubes=_halt_and_pull,
        pull_after_halt=STEPS.actions["pull_cubes"],
    )
