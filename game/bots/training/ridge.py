"""Ridge regression from the hand-set weights towards what the trials say."""

import math
import statistics
from collections.abc import Mapping, Sequence
from operator import mul

from game.bots.training.selfplay import Trial

#: A feature with next to no hand-set weight may still move by this share of the usual term.
_FLOOR = 0.25
#: A surprise beyond this many standard deviations is a won or lost game, not a lesson.
_OUTLIER = 3.0
_SWEEPS = 300


def fit_weights(
    start: Mapping[str, float], trials: Sequence[Trial], doubt: float
) -> dict[str, tuple[float, float]]:
    """Early and late weights. `doubt` is the share by which a hand-set one is likely to be off."""
    weights = list(start.values())
    errors = [trial.worth - math.fsum(map(mul, trial.difference, weights)) for trial in trials]
    mean, limit = statistics.fmean(errors), _OUTLIER * statistics.pstdev(errors)
    errors = [max(-limit, min(limit, error - mean)) for error in errors]
    noise = statistics.pvariance(errors) or 1.0

    levels = [list(column) for column in zip(*(t.difference for t in trials), strict=True)]
    lateness = [2 * trial.stage - 1 for trial in trials]
    tilts = [list(map(mul, column, lateness)) for column in levels]
    sizes = [math.sqrt(statistics.fmean(x * x for x in column)) for column in levels]
    usual = statistics.fmean(map(abs, map(mul, weights, sizes)))
    # The floor is capped, or a feature that hardly ever differs could take any weight at all.
    floors = [min(1.0, _FLOOR * usual / size) if size else 0.0 for size in sizes]
    leeway = [doubt * max(abs(w), floor, 1e-6) for w, floor in zip(weights, floors, strict=True)]
    penalties = [noise / room**2 for room in leeway] + [4 * noise / room**2 for room in leeway]

    changes = solve_ridge([*levels, *tilts], errors, penalties)
    shifts = zip(start.items(), changes, changes[len(weights) :], strict=False)
    return {name: (w + level - tilt, w + level + tilt) for (name, w), level, tilt in shifts}


def solve_ridge(
    columns: Sequence[Sequence[float]], targets: Sequence[float], penalties: Sequence[float]
) -> list[float]:
    """By coordinate descent."""
    gram = [[math.fsum(map(mul, left, right)) for right in columns] for left in columns]
    pulls = [math.fsum(map(mul, column, targets)) for column in columns]
    solution = [0.0] * len(columns)
    for _ in range(_SWEEPS):
        for n, row in enumerate(gram):
            slope = pulls[n] - math.fsum(map(mul, row, solution)) - penalties[n] * solution[n]
            solution[n] += slope / (row[n] + penalties[n])
    return solution
