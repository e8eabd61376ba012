"""The base of every game's state: the stack of steps, chance, and the public interface."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from game.engine.chance import Chance, mix
from game.engine.errors import BrokenState, require
from game.engine.events import Events
from game.engine.fields import Cloneable, Shared, slotted
from game.engine.moves import IllegalMove, Move, Ruling
from game.engine.steps import Decision, Step, StepTable

if TYPE_CHECKING:
    from game.engine.spec import GameSpec, Setup

C = TypeVar("C")

# No real chain of steps comes near this; an edited save or table could loop for ever.
_MOST_STEPS_IN_A_ROW = 100_000
_REDEAL_SALT = 0x5EED
# Twice as quick as calling a named tuple's class.
_new_tuple = tuple.__new__


class ScoreRow(NamedTuple):
    """One category of the final count, with a figure for each seat."""

    id: str
    label: str
    points: tuple[float, ...]


class SoloGoal(NamedTuple):
    """What a solo seat has, against what it will need at the end as things stand."""

    reached: int
    goal: int
    #: A few words for each of the two figures.
    labels: tuple[str, str]


@slotted
class State(Cloneable, ABC, Generic[C]):
    """A position. The game is over when no step is left.

    A game declares its own fields, with `slotted`, and fills in the abstract methods. It has no
    `__init__`: `set_up` and `load_position` each fill every field of a bare object.
    """

    setup: Shared["Setup"]
    steps: StepTable[Any]
    content: C
    players: int
    chance: Chance
    #: Pending steps; the last one is next.
    stack: list[Step]
    #: Steps that wait, in the order raised, for `release_triggers`.
    triggers: list[Step]
    #: The rules add 1 whenever a turn ends.
    turn: int
    #: The rules add 1 whenever something hidden or random shows, to any seat.
    reveals: int
    _moves: Sequence[Move]

    # ---- What a game fills in ----

    @abstractmethod
    def set_up(self) -> None:
        """Lays out a new game from `setup.options` and `chance`, and pushes its first steps."""

    @abstractmethod
    def save_position(self) -> Mapping[str, Any]:
        """The game's own fields as fresh JSON-ready data, of the spec's `position_type`."""

    @abstractmethod
    def load_position(self, position: Any) -> None:
        """The reverse of `save_position`."""

    @abstractmethod
    def view(self, seat: int) -> Mapping[str, Any]:
        """Fresh JSON-ready data for the screen; what the seat does not know is `None`."""

    @abstractmethod
    def redeal_hidden(self, seat: int) -> None:
        """Deals afresh, in place and with `chance`, all that the seat does not know.

        Sort what is gathered before shuffling it, or its true order shows through.
        """

    @abstractmethod
    def check_position(self) -> None:
        """Holds the game's invariants with `require`."""

    @abstractmethod
    def scores(self) -> Sequence[float]:
        """A number per seat, at any time."""

    @abstractmethod
    def winners(self) -> list[int]:
        """The winning seats; none before the end, or in a lost solo game."""

    @abstractmethod
    def score_sheet(self) -> list[ScoreRow]:
        """At the end: the score by category. The rows add up to `scores()`."""

    @abstractmethod
    def ending(self) -> Ruling:
        """At the end: why the game is over, or what a solo result is called."""

    @abstractmethod
    def seat_titles(self) -> list[str]:
        """Each seat's race, faction, guild or wonder, by name; empty until it has one."""

    def progress(self) -> str:
        """How far the game has come, such as "Round 2 of 5". It tells no secret."""
        return f"Turn {self.turn + 1}"

    def solo_goal(self) -> SoloGoal:
        """Only a game that can be played alone fills this in."""
        raise NotImplementedError

    def turn_order(self, first: int) -> list[int]:
        """All seats in the order of play, from `first` on."""
        return [*range(first, self.players), *range(first)]

    def teammates(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with this one, itself included."""
        return (seat,)

    def reveals_to(self, seat: int) -> int:
        """`reveals`, less those that only showed others what this seat knew already."""
        return self.reveals

    # ---- The public interface ----

    @property
    def spec(self) -> "GameSpec":
        return self.setup.spec

    def to_act(self) -> int | None:
        return self.stack[-1].seat if self.stack else None

    def legal_moves(self) -> Sequence[Move]:
        return self._moves

    def apply(self, move: Move, events: Events = None) -> None:
        try:
            # The listed twin, in case `move` only compares equal to it, as 1.0 does to 1.
            move = self._moves[self._moves.index(move)]
        except ValueError:
            raise IllegalMove(f"{move} is not legal now") from None
        step = self.stack.pop()
        self.steps.decisions[step.kind].resolve(self, step, move, events)
        self.settle(events)

    def redeal(self, seat: int, seed: int) -> Self:
        twin = self.clone()
        twin.chance = Chance(mix(_REDEAL_SALT, seed))
        twin.redeal_hidden(seat)
        twin.chance = Chance(mix(_REDEAL_SALT, seed, 1))
        twin.reveals = self.reveals
        if twin.to_act() != seat:
            twin.list_moves()
        return twin

    def check(self) -> None:
        self.check_steps()
        if self.stack:
            require(self.stack[-1].seat >= 0, "no seat is to act")
            require(self._moves, "the seat to act has no legal move")
        self.check_position()

    def check_steps(self) -> None:
        for step in (*self.stack, *self.triggers):
            require(step.kind in self.steps, f"there is no step called {step.kind!r}")
            sound = self.steps.signatures[step.kind].allows(self, step)
            require(sound, f"the pending step {step.kind!r} makes no sense")

    def to_data(self) -> dict[str, Any]:
        return {
            "game": self.spec.id,
            "schema": self.spec.schema,
            "players": self.players,
            "options": _listed(self.setup.options),
            "chance": [self.chance.key, self.chance.count],
            "turn": self.turn,
            "reveals": self.reveals,
            "stack": _listed(self.stack),
            "triggers": _listed(self.triggers),
            "position": self.save_position(),
        }

    # ---- For tables and bots ----

    def with_steps(self, steps: StepTable[Any]) -> Self:
        """A copy that goes on by other steps, as do its own copies."""
        twin = self.clone()
        twin.setup, twin.steps = replace(self.setup, steps=steps), steps
        return twin

    def decision(self) -> Decision[Any]:
        return self.steps.decisions[self.stack[-1].kind]

    def in_secret_choice(self) -> bool:
        return bool(self.stack) and self.decision().secret

    def prompt(self) -> Ruling:
        decision = self.decision()
        return Ruling(decision.prompt(self, self.stack[-1]), decision.rule)

    def why_not(self, move: Move) -> Ruling:
        """Why `move`, which is not legal, is refused."""
        if not self.stack:
            return Ruling("The game is over.")
        decision = self.decision()
        reason = decision.why_not(self, self.stack[-1], move)
        return reason or Ruling(f"Not now. {self.prompt().text}", decision.rule)

    # ---- For the rules ----

    def push(self, kind: str, seat: int, *args: Any) -> None:
        """Makes this step the next one. Seat -1 is nobody, for automatic steps."""
        self.stack.append(_new_tuple(Step, (kind, seat, args)))

    def schedule(self, *steps: Step) -> None:
        """Makes these steps the next ones, in the order given."""
        self.stack += steps[::-1]

    def release_triggers(self) -> None:
        """Makes the waiting triggers the next steps, in the order raised."""
        self.stack.extend(reversed(self.triggers))
        self.triggers.clear()

    def settle(self, events: Events = None) -> None:
        """Runs steps until a seat has a real choice, or the game is over."""
        stack = self.stack
        actions, decisions = self.steps.actions, self.steps.decisions
        for _ in range(_MOST_STEPS_IN_A_ROW):
            if not stack:
                self._moves = ()
                return
            step = stack[-1]
            kind = step.kind
            if kind in actions:
                actions[kind](self, stack.pop(), events)
                continue
            decision = decisions[kind]
            moves = decision.options(self, step)
            if not moves:
                stack.pop()
            elif len(moves) == 1 and not decision.always_ask:
                decision.resolve(self, stack.pop(), moves[0], events)
            else:
                self._moves = tuple(moves)
                return
        raise BrokenState("the rules loop without ever asking for a decision")

    def list_moves(self) -> None:
        """Works out the legal moves anew, after the position was changed from outside."""
        if not self.stack:
            self._moves = ()
            return
        step = self.stack[-1]
        require(step.kind in self.steps.decisions, f"there is no decision called {step.kind!r}")
        self._moves = tuple(self.decision().options(self, step))

    @classmethod
    def bare(cls, setup: "Setup", chance: Chance) -> Self:
        """A state with only the shared fields filled."""
        state = object.__new__(cls)
        state.setup = setup
        state.steps = setup.steps
        state.content = setup.content
        state.players = setup.players
        state.chance = chance
        state.stack = []
        state.triggers = []
        state.turn = 0
        state.reveals = 0
        state._moves = ()
        return state


def _listed(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_listed(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _listed(item) for key, item in value.items()}
    return value


def tupled(value: Any) -> Any:
    """Turns the nested lists of saved data back into tuples."""
    return tuple(map(tupled, value)) if isinstance(value, list | tuple) else value
