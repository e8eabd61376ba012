"""Each seat's chance of winning, from the same evaluation that the bots play by."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.fits import Fit, blend, shipped_fit, stage_of, tactics_for
from game.bots.learned.tactics import LearnedTactics
from game.bots.planning import Planner
from game.engine.arithmetic import exp
from game.engine.chance import Chance
from game.engine.state import State


class Assessment(NamedTuple):
    """A position as the evaluation sees it, once the turn under way is finished."""

    stage: float
    #: The seats that win together.
    sides: tuple[tuple[int, ...], ...]
    #: Each side's value, in points.
    values: tuple[float, ...]

    def chances(self, fit: Fit) -> list[float]:
        """By side."""
        first, last = fit.spread
        spread = math.sqrt(blend((first * first, last * last), self.stage))
        values = [*self.values, blend(fit.par, self.stage)] if len(self.sides) == 1 else self.values
        top = max(values)
        odds = [exp((value - top) / spread) for value in values]
        return [share / math.fsum(odds) for share in odds[: len(self.sides)]]

    def by_seat(self, numbers: Sequence[float]) -> list[float]:
        found = {seat: n for side, n in zip(self.sides, numbers, strict=True) for seat in side}
        return [found[seat] for seat in sorted(found)]


def assess(state: State[Any], viewer: int, seed: int = 0, fit: Fit | None = None) -> Assessment:
    """Of a game that is not over, by what `viewer` knows."""
    known = state.redeal(viewer, seed)
    tactics, stage = tactics_for(known, fit), stage_of(known)
    rested = known.clone()
    # A network can judge half a turn.
    if not isinstance(tactics, LearnedTactics):
        planner = Planner(known, tactics, tactics.efforts["normal"], Chance(seed))
        planner.play_to_rest(rested, Chance(seed))
    sides = tuple(dict.fromkeys(tuple(sorted(state.teammates(s))) for s in range(state.players)))
    return Assessment(stage, sides, tuple(tactics.value(rested, side[0]) for side in sides))


def win_chances(state: State[Any], viewer: int, deals: int = 1) -> list[float]:
    """By seat, as far as `viewer` can tell. More `deals` give a steadier figure."""
    if state.to_act() is None:
        winners = state.winners()
        share = len(state.teammates(0)) / max(1, len(winners))
        return [min(1.0, share) * (seat in winners) for seat in range(state.players)]
    fit, seen = shipped_fit(state), [assess(state, viewer, seed) for seed in range(deals)]
    by_deal = [each.by_seat(each.chances(fit)) for each in seen]
    return [math.fsum(chances) / deals for chances in zip(*by_deal, strict=True)]
