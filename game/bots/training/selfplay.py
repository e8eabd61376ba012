"""Games in which each choice is a small experiment.

A plain fit of scores to features learns what leaders happen to have, not what makes them lead.
So each bot draws its plan by lot from its best few, and notes how that plan's features differ
from the lot's mean. As the difference is random, whatever it predicts, it causes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import fsum
from operator import mul
from typing import Any, NamedTuple

from game.bots.fits import Fit, stage_of, tactics_for
from game.bots.levels import loose_odds
from game.bots.planning import Planner, draw
from game.engine.chance import Chance, mix
from game.engine.moves import Move
from game.engine.spec import GameSpec
from game.engine.state import State

_CANDIDATES = 3
#: How much more loosely than Easy a plan is drawn.
_CURIOSITY = 1.5


class Trial(NamedTuple):
    stage: float
    #: The features of the plan drawn, less the mean of the lot.
    difference: list[float]
    #: What that difference turned out to be worth, in points.
    worth: float


class Record(NamedTuple):
    """Enough to play a game again."""

    players: int
    seed: int
    moves: list[Move]


@dataclass(frozen=True, slots=True)
class SelfPlay:
    find_spec: Callable[[str], GameSpec]
    game: str
    #: Taken in turn.
    seat_counts: tuple[int, ...]
    fit: Fit
    #: The λ of the λ-return, per turn: 0 trusts the next evaluation, and 1 only the final score.
    memory: float

    def start(self, seed: int) -> State[Any]:
        players = self.seat_counts[seed % len(self.seat_counts)]
        return self.find_spec(self.game).start_usual(players, seed)


class _Choice(NamedTuple):
    turn: int
    #: The mean value of the lot, and that of the plan drawn.
    mean: float
    drawn: float
    trial: Trial | None


def play_trials(self_play: SelfPlay, seed: int) -> tuple[list[Trial], Record]:
    state, chance = self_play.start(seed), Chance(mix(seed))
    choices: list[list[_Choice]] = [[] for _ in range(state.players)]
    record = Record(state.players, seed, [])
    while (seat := state.to_act()) is not None:
        move, choice = _experiment(state, self_play.fit, chance)
        if choice is not None:
            choices[seat].append(choice)
        record.moves.append(move)
        state.apply(move)
    tactics = tactics_for(state, self_play.fit)
    trials = []
    for seat, made in enumerate(choices):
        trials += _settled(made, tactics.value(state, seat), self_play.memory)
    return trials, record


def _experiment(state: State[Any], fit: Fit, chance: Chance) -> tuple[Move, _Choice | None]:
    seat, luck = state.stack[-1].seat, Chance(chance.below(1 << 62))
    if len(state.legal_moves()) == 1:
        return state.legal_moves()[0], None
    known = state.redeal(seat, luck.key)
    tactics = tactics_for(known, fit)
    planner = Planner(known, tactics, tactics.effort(known, "normal"), luck)
    firsts = planner.first_moves()
    if len(firsts) == 1:
        return firsts[0], None
    plans = planner.plans(firsts)[:_CANDIDATES]
    odds = loose_odds(plans, _CURIOSITY * tactics.sloppiness)
    place = draw(odds, chance)
    trial = None
    # The end of a game is judged by its scores, which no weight touches.
    if len(plans) > 1 and all(plan.end.stack for plan in plans):
        rows = [tactics.lead_features(plan.end, seat) for plan in plans]
        means = [fsum(map(mul, odds, column)) for column in zip(*rows, strict=True)]
        difference = [own - mean for own, mean in zip(rows[place], means, strict=True)]
        expected = fsum(map(mul, difference, tactics.weights.values()))
        trial = Trial(stage_of(known), difference, expected)
    mean = fsum(share * plan.value for share, plan in zip(odds, plans, strict=True))
    return plans[place].moves[0], _Choice(state.turn, mean, plans[place].value, trial)


def _settled(choices: list[_Choice], final: float, memory: float) -> list[Trial]:
    """Adds to each trial the surprises that followed it. The luck of later lots is left out."""
    trials = []
    surprise, next_mean, next_turn = 0.0, final, -1
    for choice in reversed(choices):
        surprise = next_mean - choice.drawn + surprise * (1 if choice.turn == next_turn else memory)
        if choice.trial is not None:
            trials.append(choice.trial._replace(worth=choice.trial.worth + surprise))
        next_mean, next_turn = choice.mean, choice.turn
    return trials
