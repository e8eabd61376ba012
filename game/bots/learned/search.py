"""One decision of a learned bot: the network's best options race on shared redeals."""

import math
import time
from collections.abc import Callable, Collection, Sequence
from typing import Any

from game.bots.learned.tactics import LearnedTactics, Level, Option, Style
from game.bots.planning import Plan, draw
from game.engine.arithmetic import exp
from game.engine.chance import Chance, mix
from game.engine.moves import Move
from game.engine.state import State
from game.engine.tactics import LONGEST_PLAYOUT

#: Redeals that are played at once. The race looks at the standings after each such lap.
_LAP = 8
#: In standard errors: how far behind an option must be to drop out, at first. It falls to 0.
_PATIENCE = 3.0
#: Playouts draw at the odds to this power.
_SHARPNESS = 2
#: Ratings further behind than this say nothing more.
_MOST_DOUBT = 8.0


class Search:
    """`root` is a redeal for the seat to act."""

    def __init__(
        self,
        root: State[Any],
        tactics: LearnedTactics[Any],
        level: Level,
        chance: Chance,
        deadline: float | None = None,
        style: Style | None = None,
    ) -> None:
        self.root, self.tactics, self.level = root, tactics, level
        self.seat = root.stack[-1].seat
        self.chance, self.deadline = chance, deadline
        rated = tactics.rated(root, level.leanings, style.leanings if style else {})
        useful = [each for each in rated if not root.spec.text.is_idle(root, each[1][0])] or rated
        #: Best first: how far each option's rating is behind the best.
        self.doubts = {option: useful[0][0] - rating for rating, option in useful}

    def choose(self) -> Move:
        options = self.shortlist()
        if len({option[0] for option in options}) == 1:
            return options[0][0]
        if self.level.playouts:
            return self.race(options)[0][1][0]
        odds = [exp(-self.doubts[option] / self.level.whim) for option in options]
        return options[draw([each / math.fsum(odds) for each in odds], self.chance)][0]

    def shortlist(self) -> list[Option]:
        near = [option for option, doubt in self.doubts.items() if doubt <= self.level.doubt]
        return near[: self.level.breadth]

    def best_from(self, move: Move) -> Option:
        """The best rated option that begins with a legal move."""
        return next((option for option in self.doubts if option[0] == move), (move,))

    def plans(self, options: Sequence[Option], spared: Collection[Option] = ()) -> list[Plan]:
        """For advice: best first, one for each first move, and played on to where it is judged."""
        best: dict[Move, tuple[float, Option]] = {}
        for value, option in self.race(list(dict.fromkeys(options)), spared):
            best.setdefault(option[0], (value, option))
        ends = self._started([option for _, option in best.values()], self.chance.key)
        play_out(self.tactics, ends, [self.chance.key] * len(ends), self._is_at_rest)
        return [Plan(*each, end) for each, end in zip(best.values(), ends, strict=True)]

    def race(
        self, options: list[Option], spared: Collection[Option] = ()
    ) -> list[tuple[float, Option]]:
        """Best first, with their values. The `spared` never drop out, so theirs are the surest."""
        results: dict[Option, list[float]] = {option: [] for option in options}
        running, spent, budget = options, 0, max(1, self.level.playouts)
        while True:
            # Each option is averaged over the deals: the best option for each would be peeking.
            done, lap = len(results[running[0]]), min(_LAP, -(-(budget - spent) // len(running)))
            for option, values in zip(running, self.tried(running, done, lap), strict=True):
                prior = self.level.prior * min(_MOST_DOUBT, self.doubts.get(option, _MOST_DOUBT))
                results[option] += [value - prior for value in values]
            spent += lap * len(running)
            best = results[max(running, key=lambda option: math.fsum(results[option]))]
            gaps = {option: _gap(values, best) for option, values in results.items()}
            patience = _PATIENCE * (1 - spent / budget)
            running = [o for o in running if o in spared or gaps[o][0] + patience * gaps[o][1] >= 0]
            late = self.deadline is not None and time.monotonic() > self.deadline
            if len(running) == 1 or spent >= budget or late:
                break
        top = math.fsum(best) / len(best)
        ranked = sorted(options, key=lambda option: (results[option] is not best, -gaps[option][0]))
        return [(top + min(0.0, gaps[option][0]), option) for option in ranked]

    def tried(self, options: Sequence[Option], first: int, deals: int) -> list[list[float]]:
        """By option: its value on each of some redeals, which are numbered."""
        seeds = [mix(self.chance.key, deal) for deal in range(first, first + deals)]
        states = [state for seed in seeds for state in self._started(options, seed)]
        play_out(self.tactics, states, [s for s in seeds for _ in options], self._is_played_out)
        values = self.tactics.values(states, self.seat)
        return [values[place :: len(options)] for place in range(len(options))]

    def _started(self, options: Sequence[Option], seed: int) -> list[State[Any]]:
        deal = self.tactics.with_rivals_guessed(self.root.redeal(self.seat, seed), Chance(seed))
        states = [deal.clone() for _ in options]
        for state, option in zip(states, options, strict=True):
            self.tactics.play(state, option)
        return states

    def _is_played_out(self, state: State[Any]) -> bool:
        return self.tactics.is_played_out(state, self.root, self.level.horizon)

    def _is_at_rest(self, state: State[Any]) -> bool:
        return self.tactics.at_rest(state, self.seat, self.root.turn)


def play_out(
    tactics: LearnedTactics[Any],
    states: Sequence[State[Any]],
    seeds: Sequence[int],
    is_done: Callable[[State[Any]], bool],
    sharpness: int = _SHARPNESS,
) -> None:
    """Plays them all on in step, so that the network judges their decisions at once."""
    network, going = tactics.network, list(zip(states, seeds, strict=True))
    for _ in range(LONGEST_PLAYOUT):
        going = [(state, seed) for state, seed in going if state.stack and not is_done(state)]
        if not going:
            return
        choices, positions, inputs, lots = [], [], [], []
        for state, seed in going:
            options, packed = tactics.options(state)
            if len(options) == 1:
                tactics.play(state, options[0])
                continue
            seat = state.stack[-1].seat
            choices.append((state, options))
            positions.append(tactics.position(state, seat))
            inputs.append(packed)
            # A lot hangs on the occasion and not on the draws so far, so rival options share it.
            occasion = (state.turn * state.players + seat) * 64 + len(state.stack)
            lots.append(Chance(seed, occasion).fraction())
        if choices:
            rated = network.rate(network.see(positions, [0.0] * len(positions)), inputs)
            drawn = network.draw(rated, sharpness, lots)
            for (state, options), place in zip(choices, drawn, strict=True):
                tactics.play(state, options[place])


def _gap(values: Sequence[float], best: Sequence[float]) -> tuple[float, float]:
    """The mean lead over the best on the deals that both played, and its standard error."""
    gaps = [value - other for value, other in zip(values, best, strict=False)]
    mean = math.fsum(gaps) / len(gaps)
    return mean, math.sqrt(math.fsum((gap - mean) * (gap - mean) for gap in gaps)) / len(gaps)
