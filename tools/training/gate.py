"""Ships a checkpoint, if it beats the shipped network in a match whose interval clears zero."""

import copy
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from game.bots.arena import mean_and_error
from game.bots.fits import Fit
from game.bots.learned.network import Network
from game.bots.learned.search import play_out
from game.bots.learned.tactics import LearnedTactics
from game.bots.odds import assess
from game.bots.training.calibration import Forecast, calibrated, reliability
from game.engine.chance import Chance, mix
from game.engine.spec import GameSpec
from game.engine.state import State
from game.games import find_spec
from tools.training.courses import COURSES
from tools.training.learner import Learner
from tools.training.selfplay import School

#: Beyond any that training reaches.
_MATCH_SEED, _ODDS_SEED = 900_000_000, 950_000_000
_AT_ONCE = 32
#: Both take their best option, as Normal does, or the more curious would lose by its draws.
_GREEDY = 64
_FORECASTS_A_GAME = 8
_MOST_SLIPS = 0.15


def with_network(spec: GameSpec, path: Path) -> LearnedTactics[Any]:
    if not isinstance(spec.tactics, LearnedTactics):
        raise click.UsageError(f"{spec.name} has no network")
    twin = copy.copy(spec.tactics)
    twin.network = Network.load(path, twin.inputs)
    return twin


def gains(
    school: School, ours: LearnedTactics[Any], theirs: LearnedTactics[Any], seeds: Sequence[int]
) -> Iterator[float]:
    """By deal: the outcome of one side when it plays by `ours`, less that when it does not."""
    deals = [school.deal(seed) for seed in seeds]
    seats = [Chance(mix(seed)).below(deal.players) for seed, deal in zip(seeds, deals, strict=True)]
    tried, usual = ([deal.clone() for deal in deals] for _ in range(2))
    sides = {id(state): state.teammates(seat) for state, seat in zip(tried, seats, strict=True)}

    def is_ours(state: State[Any]) -> bool:
        return state.stack[-1].seat in sides[id(state)]

    play_out(theirs, usual, seeds, lambda state: False, _GREEDY)
    for _ in range(school.course.longest):
        if not any(state.stack for state in tried):
            break
        play_out(ours, tried, seeds, lambda state: not is_ours(state), _GREEDY)
        play_out(theirs, tried, seeds, is_ours, _GREEDY)
    for one, other, seat in zip(tried, usual, seats, strict=True):
        yield ours.outcome(one, seat) - ours.outcome(other, seat)


def forecasts(school: School, tactics: LearnedTactics[Any], seed: int) -> list[Forecast]:
    """Seats slip now and then, so that the odds are right for lopsided games too."""
    state, chance, seen = school.deal(seed), Chance(mix(seed)), list[State[Any]]()
    slips = [_MOST_SLIPS * chance.fraction() for _ in range(state.players)]
    while state.stack and len(seen) < school.course.longest:
        seen.append(state.clone())
        if chance.fraction() < slips[state.stack[-1].seat]:
            tactics.play(state, chance.pick(tactics.options(state)[0]))
        else:
            tactics.play(state, tactics.rated(state)[0][1])
    stride, winners = max(1, len(seen) // _FORECASTS_A_GAME), {*state.winners()}
    assessed = [assess(each, each.stack[-1].seat) for each in seen[chance.below(stride) :: stride]]
    return [
        Forecast(each, [len({*side} & winners) / max(1, len(winners)) for side in each.sides])
        for each in assessed
    ]


def fit_odds(school: School, games: int) -> tuple[dict[str, Any], list[str]]:
    """The spread and par, with rivals and alone, and how they do in games that are held out."""
    seeds = tqdm(range(_ODDS_SEED, _ODDS_SEED + games), "Odds", leave=False, disable=None)
    played = [forecasts(school, school.tactics, seed) for seed in seeds]
    odds, lines = {}, []
    for name in ("rivals", "solo"):
        if own := [game for game in played if (len(game[0].won) == 1) == (name == "solo")]:
            cut = len(own) // 4
            fit = calibrated(Fit(), [each for game in own[cut:] for each in game])
            odds[name] = [[round(each, 2) for each in pair] for pair in (fit.spread, fit.par)]
            lines += reliability(fit, [each for game in own[: cut or 1] for each in game])
    return odds, lines


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(list(COURSES)))
@click.argument("checkpoint", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--deals", type=click.IntRange(2), default=256, help="Each is played twice.")
@click.option("--odds", type=click.IntRange(4), default=120, help="Games to fit the odds to.")
def main(game: str, checkpoint: Path, deals: int, odds: int) -> None:
    """Ships CHECKPOINT as GAME's network, if it beats the shipped one, with no search.

    The first network of a game has only to beat one that has learnt nothing.
    """
    spec = find_spec(game)
    ours = with_network(spec, checkpoint)
    school, theirs = School(replace(spec, tactics=ours), COURSES[game]), copy.copy(ours)
    shipped = ours.path.exists()
    theirs.network = (
        Network.load(ours.path, ours.inputs) if shipped else Learner.untaught(ours.inputs)
    )
    seeds, found = range(_MATCH_SEED, _MATCH_SEED + deals), list[float]()
    for start in tqdm(range(0, deals, _AT_ONCE), "Match", leave=False, disable=None):
        found += gains(school, ours, theirs, seeds[start : start + _AT_ONCE])
    gain, error = statistics.fmean(found), mean_and_error(found)[1] or 0.0
    rival = "the network before it" if shipped else "a network that has learnt nothing"
    verdict = f"In {deals} deals it gained {gain:+.2f} ± {error:.2f} points on {rival}."
    if gain <= error:
        raise click.ClickException(f"{verdict} That is not enough to ship it.")
    notes = ours.network.notes
    notes["odds"], lines = fit_odds(school, odds)
    command = f"python -m tools.training.gate {game} {game}.npz --deals {deals} --odds {odds}"
    notes["gate"] = [command, verdict, *lines]
    ours.network.save(ours.path)
    click.echo("\n".join([*(run["command"] for run in notes["runs"]), *notes["gate"]]))


if __name__ == "__main__":
    main()
