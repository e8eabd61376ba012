"""What a game tells a bot that plays by a network: its inputs, its options and its styles."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from game.bots.learned.inputs import Inputs
from game.engine.moves import Move
from game.engine.state import State
from game.engine.tactics import Tactics
from game.files.folders import asset

if TYPE_CHECKING:
    from game.bots.learned.network import Network

S = TypeVar("S", bound=State[Any])

#: One move, or several that a seat makes in a row and that are judged as one.
Option: TypeAlias = tuple[Move, ...]


class Style(NamedTuple):
    id: str
    name: str
    #: One sentence for the player.
    line: str
    #: By the name of an option's input: what each unit of it adds to the option's rating.
    leanings: Mapping[str, float]


class Level(NamedTuple):
    """How a level plays. Its effort is a count, never a time, so that its games repeat."""

    #: The options that it considers: at most so many, rated within `doubt` of the best.
    breadth: int
    doubt: float
    #: With no playouts it draws one, at odds of e to the power of the rating over this.
    whim: float = 0.25
    playouts: int = 0
    #: The turn in which a playout stops, counted from the present one.
    horizon: int = 1
    #: The points that each unit of rating counts for, beside the playouts.
    prior: float = 0.4
    #: As a style's: a beginner's habits.
    leanings: Mapping[str, float] = {}


class LearnedTactics(Tactics[S]):
    """A game fills in `position` and `options`. Both use only what their seat knows."""

    game: str
    position_inputs: Inputs
    option_inputs: Inputs
    levels: Mapping[str, Level]
    styles: Sequence[Style] = ()
    #: Leanings of every level, on inputs that only edited tables give, beyond what was learnt.
    guards: Mapping[str, float] = {}
    #: The points that are 1 to the network: about as far as outcomes lie from their mean.
    unit: float = 16.0

    def __init__(self) -> None:
        # A feature is a group of the position's inputs, and is in points already.
        self.weights = dict.fromkeys(self.reasons, 1.0)

    @abstractmethod
    def position(self, state: S, seat: int) -> bytes:
        """The position as any seat sees it, whether or not it is to act, and even at the end."""

    @abstractmethod
    def options(self, state: S) -> tuple[list[Option], list[bytes]]:
        """What the seat to act might sensibly do, never nothing; and the inputs of each."""

    def level(self, state: S, name: str) -> Level:
        """For the decision at hand. A game may spend less on small ones."""
        return self.levels[name]

    def play(self, state: S, option: Option) -> None:
        for move in option:
            state.apply(move)

    def is_played_out(self, state: S, root: S, horizon: int) -> bool:
        return state.turn >= root.turn + horizon

    def outcome(self, state: S, seat: int) -> float:
        """What a seat plays for, in points: a win, and a lead on the best rival and the mean."""
        scores, rivals = state.scores(), rivals_of(state, seat)
        won = self.win_bonus * ((seat in state.winners()) - len(state.teammates(0)) / state.players)
        if not rivals:
            return scores[seat] + won
        others = [scores[rival] for rival in rivals]
        return scores[seat] - (max(others) + fsum(others) / len(others)) / 2 + won

    def banked(self, state: S, seat: int) -> float:
        """The part of the outcome that is scored already. The network learns only the rest."""
        return 0.0

    def judges(self, state: S, seat: int) -> Mapping[int, float]:
        """The seats whose own values make up this one's, each with its share.

        A rival's value counts against it: on a redeal, that is what tells of the rival's hand.
        """
        own, rivals = state.teammates(seat), rivals_of(state, seat)
        share = len(rivals) / state.players if rivals else 1.0
        return {each: share / len(own) for each in own} | {r: -share / len(rivals) for r in rivals}

    # ---- The rest is the same for every game ----

    @property
    def inputs(self) -> Mapping[str, Inputs]:
        return {"position": self.position_inputs, "option": self.option_inputs}

    @property
    def path(self) -> Path:
        return asset(self.game, "network.npz")

    @cached_property
    def network(self) -> "Network":
        from game.bots.learned.network import Network

        return Network.load(self.path, self.inputs)

    def stage(self, state: S) -> float:
        return round(16 * min(1.0, max(0.0, self.progress(state)))) / 16

    def rated(self, state: S, *leanings: Mapping[str, float]) -> list[tuple[float, Option]]:
        """The options with their ratings, best first."""
        options, inputs = self.options(state)
        seen = self.network.see([self.position(state, state.stack[-1].seat)], [0.0])
        ratings = self.network.rate(seen, [inputs]).ratings.tolist()
        for leaning in filter(None, (self.guards, *leanings)):
            for place, packed in enumerate(inputs):
                ratings[place] += self.option_inputs.weigh(packed, leaning)
        return sorted(zip(ratings, options, strict=True), key=lambda each: -each[0])

    def values(self, states: Sequence[S], seat: int) -> list[float]:
        """The outcome to expect in each of some positions of one game."""
        judges, going = self.judges(states[0], seat), [each for each in states if each.stack]
        positions = [self.position(state, judge) for state in going for judge in judges]
        stages = [self.stage(state) for state in going for _ in judges]
        own = iter(self.network.see(positions, stages).values.tolist() if going else ())
        return [
            fsum(
                share * (self.banked(state, judge) + self.unit * next(own))
                if state.stack
                else share * self.outcome(state, judge)
                for judge, share in judges.items()
            )
            for state in states
        ]

    def value(self, state: S, seat: int) -> float:
        return self.values([state], seat)[0]

    def features(self, state: S, seat: int) -> Sequence[float]:
        terms = self.network.terms(self.position(state, seat), self.stage(state))
        return [self.unit * terms.get(group, 0.0) for group in self.weights]

    def lead_features(self, state: S, seat: int) -> Sequence[float]:
        judges = self.judges(state, seat).items()
        rows = [[share * each for each in self.features(state, judge)] for judge, share in judges]
        return [fsum(column) for column in zip(*rows, strict=True)]

    def shortlist(self, state: S, limit: int) -> Sequence[Move]:
        return list(dict.fromkeys(option[0] for _, option in self.rated(state)))[:limit]


def rivals_of(state: State[Any], seat: int) -> list[int]:
    own = state.teammates(seat)
    return [other for other in range(state.players) if other not in own]
