"""Bots against bots: independent games, seats rotated, spread over local cores."""

import math
import multiprocessing
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.bots.levels import make_bot
from game.engine.chance import mix
from game.engine.spec import GameSpec, Options


@dataclass(frozen=True, slots=True)
class Series:
    """`find_spec` is a module-level function, so that a series can be sent to a process."""

    find_spec: Callable[[str], GameSpec]
    game: str
    levels: tuple[str, ...]
    games: int
    seed: int = 0
    options: Options = field(default_factory=dict)
    stop_after: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game. Its lists go by seat; `entrants[seat]` is a place in the series' levels."""

    number: int
    seed: int
    entrants: list[int]
    bot_seeds: list[int]
    titles: list[str]
    scores: Sequence[float]
    winners: list[int]
    #: The id of the rule that ended the game; empty if it was stopped.
    ending: str
    moves: list[str]
    turns: int
    thinking_seconds: list[float]

    def share_of_win(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0


def play_one(series: Series, number: int) -> Outcome:
    """Each deal is played once in every rotation of the seats."""
    spec = series.find_spec(series.game)
    players = len(series.levels)
    deal, rotation = divmod(number, players)
    seed = series.seed + deal
    entrants = [(seat + rotation) % players for seat in range(players)]
    bots = [make_bot(series.levels[n], mix(seed, rotation, n) >> 32) for n in entrants]
    state = spec.start(spec.prepare(players, series.options), seed)
    moves: list[str] = []
    seconds = [0.0] * players
    while (seat := state.to_act()) is not None and len(moves) != series.stop_after:
        began = time.process_time()
        move = bots[seat].choose(state)
        seconds[seat] += time.process_time() - began
        state.apply(move)
        moves.append(str(move))
    return Outcome(
        number=number,
        seed=seed,
        entrants=entrants,
        bot_seeds=[bot.seed for bot in bots],
        titles=state.seat_titles(),
        scores=state.scores(),
        winners=state.winners(),
        ending=state.ending().rule if seat is None else "",
        moves=moves,
        turns=state.turn,
        thinking_seconds=seconds,
    )


def play_series(series: Series, jobs: int = 1) -> Iterator[Outcome]:
    """The games in order; the results do not depend on `jobs`."""
    play = partial(play_one, series)
    if jobs == 1:
        yield from map(play, range(series.games))
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, series.games)) as pool:
        yield from pool.imap(play, range(series.games))


class Standings:
    """Totals by entrant, and by race, faction or wonder."""

    def __init__(self, entrants: int, outcomes: Sequence[Outcome]) -> None:
        self.games = len(outcomes)
        self.wins = [0.0] * entrants
        self.mean_scores = [0.0] * entrants
        self.seconds_per_game = [0.0] * entrants
        self.endings = Counter(outcome.ending for outcome in outcomes)
        self.games_by_title: Counter[str] = Counter()
        self.wins_by_title: dict[str, float] = {}
        for outcome in outcomes:
            for seat, entrant in enumerate(outcome.entrants):
                share, title = outcome.share_of_win(seat), outcome.titles[seat]
                self.wins[entrant] += share
                self.mean_scores[entrant] += outcome.scores[seat]
                self.seconds_per_game[entrant] += outcome.thinking_seconds[seat] / self.games
                self.games_by_title[title] += 1
                self.wins_by_title[title] = self.wins_by_title.get(title, 0.0) + share
        self.mean_scores = [total / self.games for total in self.mean_scores]


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = 1.96
    rate = wins / games
    centre = rate + z * z / (2 * games)
    spread = z * math.sqrt(max(0.0, rate * (1 - rate)) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
