"""Games to learn from. They go in step, so that the network judges many decisions at once."""

import copy
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from game.bots.learned.network import Network
from game.bots.learned.tactics import LearnedTactics, Option
from game.engine.spec import GameSpec
from game.engine.state import State
from tools.training.courses import Course
from tools.training.learner import Sample, chances_of
from tools.training.revision import Revision

#: The share of seats that play in a style, so that the others meet what they would not do.
_STYLED = 0.15
#: So many edited sets of tables are played, with this share of their figures changed.
_EDITIONS, _EDITED = 6, 0.3


class Game:
    def __init__(self, state: State[Any], leanings: Sequence[Mapping[str, float]] = ()) -> None:
        self.state = state
        self.leanings = leanings
        self.samples: list[list[Sample]] = [[] for _ in range(state.players)]


class School:
    def __init__(self, spec: GameSpec, course: Course) -> None:
        assert isinstance(spec.tactics, LearnedTactics)
        self.spec, self.course = spec, course
        self.tactics: LearnedTactics[Any] = spec.tactics
        self.setups = [spec.prepare(players, options) for players, options in course.tables]

    def edited(self, edition: int) -> "School":
        """The same school, on tables with other figures."""

        def changed(found: re.Match[str], dice: random.Random) -> str:
            figure = int(found[1])
            if dice.random() < _EDITED:
                figure = max(1, round(figure * dice.uniform(0.3, 2.5)))
            return found[0][: found.start(1) - found.start()] + str(figure)

        def edit(name: str, text: str) -> str:
            dice = random.Random(f"{name} {edition % _EDITIONS}")
            return re.sub(self.course.editable, lambda found: changed(found, dice), text)

        twin = copy.copy(self)
        twin.setups = []
        for setup, (players, options) in zip(self.setups, self.course.tables, strict=True):
            sources = dict(setup.sources)
            for name in sources if self.course.editable else ():
                sources[name] = edit(name, sources[name]) if ".csv" in name else sources[name]
            twin.setups.append(self.spec.prepare(players, options, sources))
        return twin

    def deal(self, seed: int) -> State[Any]:
        return self.spec.start(self.setups[seed % len(self.setups)], seed)

    def self_play(self, network: Network, seeds: range) -> list[Game]:
        dice, styles, games = np.random.default_rng(seeds[0]), self.tactics.styles, []
        for state in map(self.deal, seeds):
            lots = dice.random(state.players) * len(styles) / _STYLED
            leanings = [styles[int(lot)].leanings if lot < len(styles) else {} for lot in lots]
            games.append(Game(state, leanings))
        for _ in range(self.course.longest):
            open_choices = [(game, *found) for game in games if (found := self._choice(game, dice))]
            if not open_choices:
                break
            samples = [sample for _, _, sample in open_choices]
            _draw(network, samples, dice)
            for game, options, sample in open_choices:
                self.tactics.play(game.state, options[sample.chosen])
        return games

    def watch(self, teacher: Revision, level: str, seed: int) -> Game:
        """A game of the teacher's. A move that is not among the options teaches nothing."""
        game, dice = Game(self.deal(seed)), np.random.default_rng(seed)
        state = game.state
        teacher.start(state.setup, self.course.tables[seed % len(self.setups)][1], seed)
        texts, place = teacher.ask("play", level, seed, 4 * self.course.longest), 0
        while place < len(texts):
            options, inputs = self.tactics.options(state)
            for number, option in enumerate(options):
                if all(map(str.__eq__, map(str, option), texts[place : place + len(option)])):
                    if len(options) > 1:
                        self._note(game, inputs, dice).chosen = number
                    break
            else:
                option = (teacher.move_named(state, texts[place]),)
            self.tactics.play(state, option)
            place += len(option)
        return game

    def judged(self, network: Network, games: Sequence[Game], memory: float) -> list[Sample]:
        """The games' samples, each with its λ-return and advantage."""
        samples = [sample for game in games for own in game.samples for sample in own]
        for batch in batches([each for each in samples if not each.value], 1024):
            seen = network.see([each.position for each in batch], [each.stage for each in batch])
            for sample, value in zip(batch, seen.values.tolist(), strict=True):
                sample.value = value
        for game in games:
            for seat, own in enumerate(game.samples):
                later = self.tactics.outcome(game.state, seat) / self.tactics.unit
                for sample in reversed(own):
                    sample.target = later - sample.banked
                    later = memory * later + (1 - memory) * (sample.banked + sample.value)
        gaps = np.array([sample.target - sample.value for sample in samples])
        for sample, advantage in zip(samples, (gaps - gaps.mean()) / gaps.std(), strict=True):
            sample.advantage = float(advantage)
        return samples

    def _choice(self, game: Game, dice: np.random.Generator) -> tuple[list[Option], Sample] | None:
        """The game's next real choice, if it has one."""
        for _ in range(self.course.longest):
            if not game.state.stack:
                break
            options, inputs = self.tactics.options(game.state)
            if len(options) > 1:
                return options, self._note(game, inputs, dice)
            self.tactics.play(game.state, options[0])
        return None

    def _note(self, game: Game, inputs: list[bytes], dice: np.random.Generator) -> Sample:
        state, tactics = game.state, self.tactics
        seat, stage = state.stack[-1].seat, tactics.stage(state)
        sample = self._sample(state, seat, stage, inputs)
        if game.leanings and (leanings := game.leanings[seat]):
            sample.leanings = [tactics.option_inputs.weigh(each, leanings) for each in inputs]
        game.samples[seat].append(sample)
        if self.course.watching and state.players > 1 and dice.random() < self.course.watching:
            other = (seat + int(dice.integers(1, state.players))) % state.players
            game.samples[other].append(self._sample(state, other, stage, [b""]))
        return sample

    def _sample(self, state: State[Any], seat: int, stage: float, inputs: list[bytes]) -> Sample:
        banked = self.tactics.banked(state, seat) / self.tactics.unit
        return Sample(self.tactics.position(state, seat), stage, inputs, banked=banked)


def batches(samples: Sequence[Sample], size: int) -> Iterator[Sequence[Sample]]:
    """Of about that size, and all alike."""
    count = -(-len(samples) // size)
    return (samples[start::count] for start in range(count))


def _draw(network: Network, samples: Sequence[Sample], dice: np.random.Generator) -> None:
    seen = network.see([each.position for each in samples], [each.stage for each in samples])
    rated = network.rate(seen, [each.options for each in samples])
    chances = chances_of(rated, samples)
    ends = chances.cumsum(dtype=np.float64)
    lots = (ends - chances)[rated.starts] + dice.random(len(samples))
    places = ends.searchsorted(lots).clip(rated.starts, rated.starts + rated.counts - 1)
    drawn = (places - rated.starts).tolist(), chances[places].tolist(), seen.values.tolist()
    for sample, chosen, chance, value in zip(samples, *drawn, strict=True):
        sample.chosen, sample.chance, sample.value = chosen, chance, value
