"""What training has learnt of a game, and the file in which it is shipped."""

import json
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from game.bots.learned.tactics import LearnedTactics
from game.engine.chance import Chance, mix
from game.engine.state import State
from game.engine.tactics import Tactics
from game.files.folders import asset

#: Numbers are stored as whole ten-thousandths, so that they read the same everywhere.
_UNIT = 10_000
_STAGES = 20
#: How far a bot's own taste bends each weight, so that two bots of a level play apart.
_TASTE = 0.04


@dataclass(frozen=True, slots=True)
class Fit:
    """Each pair holds at the start of a game and at its end. `Fit()` is the hand-set weights."""

    #: A feature that is not named keeps its hand-set weight.
    weights: tuple[tuple[str, tuple[float, float]], ...] = ()
    #: The lead, in points, that makes a win e times as likely.
    spread: tuple[float, float] = (20.0, 5.0)
    #: In a solo game: the value at which a win is as likely as not.
    par: tuple[float, float] = (0.0, 0.0)
    #: The command that made it, and what it measured.
    report: tuple[str, ...] = field(default=(), compare=False)


def fit_path(game_id: str, solo: bool) -> Path:
    return asset(game_id, "weights-solo.json" if solo else "weights.json")


@cache
def _shipped(game_id: str, solo: bool) -> Fit:
    path = fit_path(game_id, solo)
    return decode_fit(path.read_text(encoding="utf-8")) if path.exists() else Fit()


def shipped_fit(state: State[Any]) -> Fit:
    if isinstance(tactics := state.spec.tactics, LearnedTactics):
        spread, par = tactics.network.notes["odds"]["solo" if state.players == 1 else "rivals"]
        return Fit(spread=tuple(spread), par=tuple(par))
    return _shipped(state.spec.id, state.players == 1)


def decode_fit(text: str) -> Fit:
    def pair(numbers: list[int]) -> tuple[float, float]:
        return numbers[0] / _UNIT, numbers[1] / _UNIT

    data = json.loads(text)
    weights = tuple((name, pair(numbers)) for name, numbers in data["weights"].items())
    return Fit(weights, pair(data["spread"]), pair(data["par"]), tuple(data["report"]))


def encode_fit(fit: Fit) -> str:
    def pair(numbers: tuple[float, float]) -> list[int]:
        return [round(number * _UNIT) for number in numbers]

    weights = ",".join(f"\n  {json.dumps(name)}: {pair(each)}" for name, each in fit.weights)
    report = ",".join(f"\n  {json.dumps(line)}" for line in fit.report)
    return (
        f'{{\n "report": [{report}\n ],\n "spread": {pair(fit.spread)},\n'
        f' "par": {pair(fit.par)},\n "weights": {{{weights}\n }}\n}}\n'
    )


def stage_of(state: State[Any]) -> float:
    """The game's progress, in the steps at which weights change."""
    return round(_STAGES * min(1.0, max(0.0, state.spec.tactics.progress(state)))) / _STAGES


def blend(pair: tuple[float, float], stage: float) -> float:
    return pair[0] + (pair[1] - pair[0]) * stage


def tactics_for(
    state: State[Any], fit: Fit | None = None, taste: int | None = None
) -> Tactics[Any]:
    """The game's tactics with the weights of this stage. One search keeps them throughout."""
    if isinstance(state.spec.tactics, LearnedTactics):
        return state.spec.tactics
    return _weighted(state.spec.tactics, fit or shipped_fit(state), stage_of(state), taste)


@lru_cache(maxsize=256)
def _weighted(tactics: Tactics[Any], fit: Fit, stage: float, taste: int | None) -> Tactics[Any]:
    fitted, chance = dict(fit.weights), Chance(mix(taste or 0))
    weights = {}
    for name, start in tactics.weights.items():
        bend = 0.0 if taste is None else _TASTE * (2 * chance.fraction() - 1)
        weights[name] = blend(fitted.get(name, (start, start)), stage) * (1 + bend)
    return tactics.with_weights(weights)
