"""A network that learns: its gradients, and Adam's steps along them."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from game.bots.learned.inputs import Inputs, is_identity
from game.bots.learned.network import OPTION_WIDTH, WIDTH, Array, Network, OptionPass

#: PPO: a move's odds are pushed no further than this from those that it was drawn at.
_CLIP = 0.2
_VALUE_WEIGHT = 4.0
_FIRST_SPREAD = {"position": 0.05, "option": 0.15}
#: Keeps the weights of rare inputs from wandering.
_DECAY = 0.03
_MOMENTUM, _STEADINESS = 0.9, 0.995


@dataclass(slots=True)
class Sample:
    """One decision. A seat that only watches has one option, with no inputs."""

    position: bytes
    stage: float
    options: list[bytes]
    #: What the seat's style adds to each rating.
    leanings: list[float] | None = None
    chosen: int = 0
    #: The chance at which it was drawn.
    chance: float = 1.0
    value: float = 0.0
    #: The value that it turned out to have, and how far the move beat what was expected.
    target: float = 0.0
    advantage: float = 0.0
    #: What was scored already, which `value` and `target` leave out.
    banked: float = 0.0


class Pace(NamedTuple):
    rate: float
    #: The pull towards even odds. Unlike a reward for entropy, it does not fade as an option's
    #: odds do, so none is shut out for good, and ratings stay within about 10 of each other.
    curiosity: float
    #: Learn the moves as they were made, whatever came of them.
    imitate: bool = False


class Learner(Network):
    """In single precision, with no rounding."""

    def __init__(
        self, inputs: Mapping[str, Inputs], weights: dict[str, Array], notes: dict[str, Any]
    ) -> None:
        super().__init__(inputs, {name: w.astype(np.float32) for name, w in weights.items()}, notes)
        self._means = {name: np.zeros_like(each) for name, each in self.weights.items()}
        self._squares = {name: np.zeros_like(each) for name, each in self.weights.items()}
        self._steps = 0

    @classmethod
    def untaught(cls, inputs: Mapping[str, Inputs]) -> Self:
        dice = np.random.default_rng(0)
        weights = {
            "position": np.zeros((1, WIDTH + 2)),
            "middle": dice.normal(0, 0.06, (WIDTH, WIDTH)),
            "heads": dice.normal(0, 0.01, (WIDTH, 2 * OPTION_WIDTH + 1)),
            "option": np.zeros((1, OPTION_WIDTH)),
        }
        return cls(inputs, weights, {})

    def meet_new_inputs(self) -> None:
        for layer, inputs in self.inputs.items():
            known, width = self.weights[layer].shape
            names = inputs.names[known - 1 :]
            if not names:
                continue
            rows = np.zeros((len(names) + 1, width), np.float32)
            for row, name in zip(rows, names, strict=False):
                if not is_identity(name):
                    dice = np.random.default_rng(zlib.crc32(name.encode()))
                    row[:WIDTH] = dice.normal(0, _FIRST_SPREAD[layer], min(width, WIDTH))
            self.weights[layer] = np.vstack([self.weights[layer][:-1], rows])
            for moments in (self._means, self._squares):
                moments[layer] = np.vstack([moments[layer][:-1], np.zeros_like(rows)])

    @contextmanager
    def without_identities(self) -> Iterator[None]:
        """Meanwhile it knows cards only by what they do, as it will know edited ones."""
        self.meet_new_inputs()
        kept = {layer: self._forget_identities(layer) for layer in self.inputs}
        yield
        self.meet_new_inputs()
        for layer, (rows, weights) in kept.items():
            self._forget_identities(layer)
            self.weights[layer][rows] = weights

    def _forget_identities(self, layer: str) -> tuple[list[int], Array]:
        """It returns their rows, and the weights that they had."""
        rows = [n for n, name in enumerate(self.inputs[layer].names) if is_identity(name)]
        weights = self.weights[layer][rows]
        self.weights[layer][rows] = self._means[layer][rows] = 0
        return rows, weights

    def learn(self, samples: Sequence[Sample], pace: Pace) -> dict[str, float]:
        """One step. It returns figures to watch."""
        self.meet_new_inputs()
        gradients, figures = self.gradients(samples, pace)
        self._steps += 1
        # Adam's first steps are its wildest, and a resumed run would undo its learning with them.
        rate = pace.rate * min(1, self._steps / 30) * (1 - _STEADINESS**self._steps) ** 0.5
        for name, gradient in gradients.items():
            mean, square = self._means[name], self._squares[name]
            # The small sums keep idle rows from sinking to denormal numbers, which are slow.
            mean += (1 - _MOMENTUM) * (gradient - mean) + 1e-20
            square += (1 - _STEADINESS) * (gradient * gradient - square) + 1e-20
            self.weights[name] -= rate * (
                mean / (np.sqrt(square) + 1e-5) + _DECAY * self.weights[name]
            )
        for layer in self.inputs:
            self.weights[layer][-1] = 0
        return figures

    def gradients(
        self, samples: Sequence[Sample], pace: Pace
    ) -> tuple[dict[str, Array], dict[str, float]]:
        def column(field: str) -> Array:
            return np.array([getattr(each, field) for each in samples], np.float32)

        weights, stages, targets = self.weights, column("stage"), column("target")
        seen = self.see([each.position for each in samples], stages.tolist())
        rated = self.rate(seen, [each.options for each in samples])
        starts, counts = rated.starts, rated.counts
        chances = chances_of(rated, samples)
        chosen = starts + [each.chosen for each in samples]

        push = np.ones(len(samples), np.float32)
        if not pace.imitate:
            advantage, ratio = column("advantage"), chances[chosen] / column("chance")
            push = advantage * np.minimum(ratio, 2) * (np.sign(advantage) * (ratio - 1) < _CLIP)
        entropy = -np.add.reduceat(chances * np.log(chances), starts)
        even = (pace.curiosity / counts).astype(np.float32).repeat(counts)
        d_ratings = chances * (push.repeat(counts) + pace.curiosity) - even
        d_ratings[chosen] -= push
        d_ratings = d_ratings[:, None] / len(samples)

        error = seen.values - targets
        d_option = d_ratings * rated.gates * (rated.hidden > 0)
        d_heads = np.hstack(
            [
                np.add.reduceat(d_option, starts),
                np.add.reduceat(d_ratings * rated.hidden, starts),
                error[:, None] * (_VALUE_WEIGHT / len(samples)),
            ]
        )
        d_hidden = d_heads @ weights["heads"].T
        d_middle = d_hidden * (seen.hidden > seen.first)
        d_first = (d_hidden + d_middle @ weights["middle"].T) * (seen.first > 0)
        # The linear part predicts by itself, so that its terms mean something in hints.
        d_linear = (seen.linear - targets) / len(samples)
        d_sums = np.column_stack([d_first, d_linear * (1 - stages), d_linear * stages])
        gradients = {"middle": seen.first.T @ d_middle, "heads": seen.hidden.T @ d_heads}
        for layer, rows, d_out in (
            ("position", seen.rows, d_sums),
            ("option", rated.rows, d_option),
        ):
            gradients[layer] = np.zeros_like(weights[layer])
            gradients[layer][rows.used] = rows.amounts.T @ d_out
        figures = {
            "entropy": entropy.mean(),
            "error": error.std(),
            "agreed": chances[chosen].mean(),
        }
        return gradients, {name: float(figure) for name, figure in figures.items()}

    def _coarse(self, layer: Array) -> Array:
        return layer


def chances_of(rated: OptionPass, samples: Sequence[Sample]) -> Array:
    """Of each option, within its decision."""
    ratings, starts, counts = rated.ratings.copy(), rated.starts, rated.counts
    for start, sample in zip(starts.tolist(), samples, strict=True):
        if sample.leanings:
            ratings[start : start + len(sample.options)] += sample.leanings
    odds = np.exp(np.maximum(ratings - np.maximum.reduceat(ratings, starts).repeat(counts), -20))
    chances: Array = odds / np.add.reduceat(odds, starts).repeat(counts)
    return chances
