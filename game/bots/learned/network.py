"""The network: from a position, its value and a rating for each option of the decision at hand.

In play every weight and amount is a whole number of some power of two, and no sum needs more than
a float's 53 bits. So all sums are exact in any order, and a seed gives one game on any machine.
"""

import json
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bots.learned.inputs import ENTRY, STEPS, Inputs, group_of
from game.engine.arithmetic import exp

Array: TypeAlias = NDArray[Any]

#: Hidden units for a position, and for each option.
WIDTH, OPTION_WIDTH = 128, 48
#: A file holds weights as whole numbers of this.
_GRAIN = 1 / 2048
#: An option's units start out half for it and half against.
_SIGNS = np.resize(np.array([0.25, -0.25], np.float32), OPTION_WIDTH)
#: By sixteenths of rating behind the best: an option's tickets in a draw.
_TICKETS = np.array([int(65536 * exp(-behind / 16)) for behind in range(180)])


class Rows(NamedTuple):
    """Packed inputs as a matrix, with a column for each input that is used."""

    amounts: Array
    used: Array

    @classmethod
    def of(cls, packed: Sequence[bytes], kind: Any) -> Self:
        entries = np.frombuffer(b"".join(packed), np.int32).reshape(-1, 2)
        numbers = entries[:, 0].astype(np.intp)
        present = np.bincount(numbers) > 0
        used = present.nonzero()[0]
        lengths = np.fromiter(map(len, packed), np.intp, len(packed)) // ENTRY.size
        places = (np.arange(len(packed)) * len(used) - 1).repeat(lengths)
        places += present.cumsum()[numbers]
        amounts = np.zeros(len(packed) * len(used), kind)
        np.add.at(amounts, places, entries[:, 1].astype(kind) / STEPS)
        return cls(amounts.reshape(len(packed), len(used)), used)

    def times(self, weights: Array) -> Array:
        """The last row of `weights` is all 0, and stands for every input beyond."""
        product: Array = self.amounts @ weights.take(self.used, 0, mode="clip")
        return product


class PositionPass(NamedTuple):
    """Each layer's output, with a row for each position."""

    rows: Rows
    first: Array
    hidden: Array
    heads: Array
    #: The part of the value that is a plain sum of the inputs.
    linear: Array

    @property
    def values(self) -> Array:
        values: Array = self.linear + self.heads[:, -1]
        return values


class OptionPass(NamedTuple):
    """Likewise for the options of all those positions, one decision after another."""

    rows: Rows
    hidden: Array
    gates: Array
    ratings: Array
    #: By decision: where its options start, and how many it has.
    starts: Array
    counts: Array


class Network:
    """`position` and `option` have a row for each input. The first ends with two more columns:
    the linear value at the start of a game, and at its end.
    """

    def __init__(
        self, inputs: Mapping[str, Inputs], weights: dict[str, Array], notes: dict[str, Any]
    ) -> None:
        self.inputs = inputs
        self.weights = weights
        #: The commands that made it, what they measured, and the odds of winning.
        self.notes = notes

    @classmethod
    def load(cls, path: Path, inputs: Mapping[str, Inputs]) -> Self:
        with np.load(path) as file:
            notes = json.loads(file["notes"].tobytes())
            weights = {name: file[name] * _GRAIN for name in file.files if name != "notes"}
        for layer, names in notes.pop("inputs").items():
            numbers = [inputs[layer].number(name) for name in names]
            rows = np.zeros((len(inputs[layer].names) + 1, weights[layer].shape[1]))
            rows[numbers] = weights[layer]
            weights[layer] = rows
        return cls(inputs, weights, notes)

    def save(self, path: Path) -> None:
        whole = {
            name: np.rint(each / _GRAIN).clip(-32767, 32767).astype(np.int16)
            for name, each in self.weights.items()
        }
        names = {}
        for layer, inputs in self.inputs.items():
            known = sorted(np.flatnonzero(whole[layer].any(axis=1)), key=inputs.names.__getitem__)
            whole[layer], names[layer] = whole[layer][known], [inputs.names[n] for n in known]
        notes = np.frombuffer(json.dumps({**self.notes, "inputs": names}).encode(), np.uint8)
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, notes=notes, **whole)

    def see(self, positions: Sequence[bytes], stages: Sequence[float]) -> PositionPass:
        """`stages` are in sixteenths of a game."""
        weights = self.weights
        rows = Rows.of(positions, weights["position"].dtype)
        sums = rows.times(weights["position"])
        first = np.maximum(sums[:, :WIDTH], 0)
        hidden = self._coarse(first + np.maximum(first @ weights["middle"], 0))
        early, late = sums[:, -2], sums[:, -1]
        linear = early + (late - early) * np.array(stages, sums.dtype)
        return PositionPass(rows, first, hidden, self._coarse(hidden @ weights["heads"]), linear)

    def rate(self, seen: PositionPass, options: Sequence[Sequence[bytes]]) -> OptionPass:
        """A rating is the log of an option's odds. The position shifts and gates its units."""
        counts = np.fromiter(map(len, options), np.intp, len(options))
        rows = Rows.of(list(chain.from_iterable(options)), seen.heads.dtype)
        hidden = rows.times(self.weights["option"])
        hidden += seen.heads[:, :OPTION_WIDTH].repeat(counts, 0)
        np.maximum(hidden, 0, out=hidden)
        gates = (seen.heads[:, OPTION_WIDTH:-1] + _SIGNS).repeat(counts, 0)
        ratings = np.einsum("ij,ij->i", hidden, gates)
        return OptionPass(rows, hidden, gates, ratings, counts.cumsum() - counts, counts)

    def draw(self, rated: OptionPass, sharpness: int, lots: Sequence[float]) -> list[int]:
        """An option of each decision, by its lot from 0 to 1, at its odds to that power."""
        best = np.maximum.reduceat(rated.ratings, rated.starts).repeat(rated.counts)
        behind = ((best - rated.ratings) * (16 * sharpness)).astype(np.intp)
        tickets = _TICKETS.take(behind, mode="clip")
        ends = tickets.cumsum()
        drawn = (np.add.reduceat(tickets, rated.starts) * np.array(lots)).astype(np.int64)
        places = ends.searchsorted((ends - tickets)[rated.starts] + drawn, "right")
        return list((places - rated.starts).tolist())

    def terms(self, position: bytes, stage: float) -> dict[str, float]:
        """The linear value, by group of inputs."""
        rows, terms = Rows.of([position], np.float64), dict[str, float]()
        early, late = self.weights["position"][:, -2:].take(rows.used, 0, mode="clip").T
        shares = rows.amounts[0] * (early + (late - early) * stage)
        for number, share in zip(rows.used.tolist(), shares.tolist(), strict=True):
            group = group_of(self.inputs["position"].names[number])
            terms[group] = terms.get(group, 0.0) + share
        return terms

    def _coarse(self, layer: Array) -> Array:
        """Drops the low bits, so that the next layer's sums are exact too."""
        coarse: Array = np.rint(layer / _GRAIN) * _GRAIN
        return coarse
