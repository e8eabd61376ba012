"""Tunes a game's rule of thumb by self-play, and writes `assets/<id>/tuning.json`.

An evolution strategy: every seat plays a deal with its tuning moved at random, then again with
the opposite moves, and the tuning drifts towards whichever did better.
"""

import json
import math
import random
from collections.abc import Callable
from typing import Any, NamedTuple

import click

from game.bots.tuning import FILE_SCALE, Tuning, tuning_path
from game.engine.chance import Chance
from game.engine.spec import GameSpec, Options
from game.engine.state import State
from game.engine.tactics import Tactics
from game.games import find_spec
from game.games.cloudspire.bot.tactics import CloudspireTactics
from game.games.settlers.bot.tactics import SettlersTactics

FIRST_SEED = 2_000_000

#: Is shown the position after each move.
Watcher = Callable[[State[Any]], None]


class Course(NamedTuple):
    tactics: Callable[[Tuning], Tactics[Any]]
    #: Seat counts and options, played in turn.
    tables: list[tuple[int, Options]]
    deals: int
    #: The steps that a habit moves for each point gained, at first. It falls to 0.
    rate: float
    #: How far the rivals' score counts. Where seats barely meet, it is mostly noise.
    rivalry: float
    #: A lead counts up to this. Where a rout ends the game, its size is mostly noise.
    most: float = math.inf


COURSES = {
    "cloudspire": Course(
        CloudspireTactics, [(2, {})], deals=4000, rate=0.006, rivalry=1.0, most=10.0
    ),
    "settlers": Course(
        SettlersTactics,
        [(2, {}), (2, {}), (1, {}), (2, {})],
        deals=4000,
        rate=0.0012,
        rivalry=0.3,
    ),
}


class Trial(Tuning):
    """Tuning moved at random. Only those that a game asks for are moved, and so learn from it."""

    def __init__(self, steps: dict[str, float], moves: dict[str, float], dice: random.Random):
        super().__init__(steps)
        self.moves, self.dice, self.sign = moves, dice, 1

    def opposite(self) -> "Trial":
        twin = Trial(self.steps, self.moves, self.dice)
        twin.sign = -self.sign
        return twin

    def shift(self, name: str) -> float:
        if name not in self.moves:
            self.moves[name] = 1.0 if self.dice.random() < 0.5 else -1.0
        return self.steps.get(name, 0.0) + self.sign * self.moves[name]


def margins(
    spec: GameSpec,
    options: Options,
    seed: int,
    seats: list[Tactics[Any]],
    rivalry: float,
    watch: Watcher | None = None,
) -> list[float]:
    """Each seat's lead over the others' mean, when all play by rule of thumb."""
    state, chance = spec.start(spec.prepare(len(seats), options), seed), Chance(seed)
    while (seat := state.to_act()) is not None:
        state.apply(seats[seat].rule_of_thumb(state, chance))
        if watch is not None:
            watch(state)
    if len(seats) == 1:
        return [seats[0].value(state, 0)]
    scores = state.scores()
    return [own - rivalry * (sum(scores) - own) / (len(seats) - 1) for own in scores]


def tune(game: str, deals: int, watch: Watcher | None = None) -> dict[str, float]:
    spec, course, dice = find_spec(game), COURSES[game], random.Random(FIRST_SEED)
    steps: dict[str, float] = {}
    for deal in range(deals):
        players, options = course.tables[deal % len(course.tables)]
        seed = FIRST_SEED + deal
        trials = [Trial(steps, {}, dice) for _ in range(players)]
        ahead, behind = (
            margins(spec, options, seed, [*map(course.tactics, side)], course.rivalry, watch)
            for side in (trials, [trial.opposite() for trial in trials])
        )
        rate = course.rate * (1 - deal / deals)
        for trial, one, other in zip(trials, ahead, behind, strict=True):
            one, other = (max(-course.most, min(course.most, lead)) for lead in (one, other))
            for name, move in trial.moves.items():
                steps[name] = steps.get(name, 0.0) + rate * move * (one - other) / 2
    return steps


def save(game: str, steps: dict[str, float]) -> None:
    saved = {name: round(steps[name] * FILE_SCALE) for name in sorted(steps)}
    tuning_path(game).write_text(json.dumps(saved, indent=0) + "\n", encoding="utf-8")


@click.command()
@click.argument("game", type=click.Choice(list(COURSES)))
@click.option("--deals", type=click.IntRange(1), help="Each is played twice. Default: thousands.")
def main(game: str, deals: int | None) -> None:
    """Tunes a game's rule of thumb by self-play, and writes assets/<id>/tuning.json."""
    save(game, tune(game, deals or COURSES[game].deals))


if __name__ == "__main__":
    main()
