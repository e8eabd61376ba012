"""What is half done: plain steps on a stack, and the table that says what each kind means."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.engine.events import Events
from game.engine.moves import Move, Ruling

S = TypeVar("S")


class Step(NamedTuple):
    """`args` holds ints, ids, `None` and tuples of them: it is saved as it stands."""

    kind: str
    seat: int
    args: tuple[Any, ...] = ()


class Decision(Generic[S]):
    """A kind of step at which a seat chooses.

    With no option the step is dropped, and with one it plays by itself.
    """

    rule: str = ""
    #: A simultaneous choice, which stays hidden until all are in.
    secret: ClassVar[bool] = False
    #: Stop even at a single option, where going on by itself would betray a hidden hand.
    always_ask: ClassVar[bool] = False

    def options(self, state: S, step: Step) -> Sequence[Move]:
        raise NotImplementedError

    def resolve(self, state: S, step: Step, move: Move, events: Events) -> None:
        """Plays the move. The step is already off the stack."""
        raise NotImplementedError

    def prompt(self, state: S, step: Step) -> str:
        """One short line that tells the acting seat what to do."""
        raise NotImplementedError

    def why_not(self, state: S, step: Step, move: Move) -> Ruling | None:
        """Why a move that is not among the options is refused. It may be of any kind."""
        return None


Action = Callable[[S, Step, Events], None]
D = TypeVar("D", bound=Decision[Any])


class StepTable(Generic[S]):
    """One game's kinds of step. Their names are part of the save format."""

    def __init__(self) -> None:
        self.actions: dict[str, Action[S]] = {}
        self.decisions: dict[str, Decision[S]] = {}

    def automatic(self, kind: str) -> Callable[[Action[S]], Action[S]]:
        def register(action: Action[S]) -> Action[S]:
            self._claim(kind)
            self.actions[kind] = action
            return action

        return register

    def decision(self, kind: str) -> Callable[[type[D]], type[D]]:
        def register(decision: type[D]) -> type[D]:
            self.add_decision(kind, decision())
            return decision

        return register

    def add_decision(self, kind: str, decision: Decision[S]) -> None:
        self._claim(kind)
        self.decisions[kind] = decision

    def __contains__(self, kind: str) -> bool:
        return kind in self.actions or kind in self.decisions

    def _claim(self, kind: str) -> None:
        if kind in self:
            raise ValueError(f"two kinds of step are called {kind!r}")
