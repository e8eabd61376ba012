"""Fits a game's weights by self-play, and writes them to its assets."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from game.bots.fits import encode_fit, fit_path
from game.bots.training.course import Course, train
from game.games import GAME_IDS, find_spec
from tools.training.courses import COURSES


def watch(games: Iterable[Any], name: str, count: int) -> Iterable[Any]:
    return tqdm(games, name, count, unit="game", leave=False, disable=None)


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice([each for each in GAME_IDS if each not in COURSES]))
@click.option(
    "--players",
    type=int,
    multiple=True,
    help="A seat count; repeat it for a mix. 1 alone fits the solo weights.",
)
@click.option("--rounds", type=click.IntRange(1), default=2, help="Each plays by the last fit.")
@click.option("--games", type=click.IntRange(3), default=100, help="Self-play games a round.")
@click.option("--match", type=click.IntRange(2), default=60, help="Games to keep the fit by.")
@click.option("--memory", type=click.FloatRange(0, 1), default=0.8, help="λ, per turn.")
@click.option("--doubt", type=click.FloatRange(0.01), default=0.3, help="In hand-set weights.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
@click.option("--out", type=click.Path(path_type=Path), help="In place of the game's assets.")
def main(
    game: str,
    players: tuple[int, ...],
    rounds: int,
    games: int,
    match: int,
    memory: float,
    doubt: float,
    jobs: int,
    out: Path | None,
) -> None:
    """Fits a game's weights by self-play, and writes them to its assets.

    The same arguments give the same file, whose report starts with them.
    """
    spec = find_spec(game)
    fewest = spec.fewest_with_rivals
    players = players or (fewest, fewest, fewest + 1)
    if not {*players} <= {*spec.seat_counts} or (1 in players and {*players} != {1}):
        raise click.UsageError(f"--players must be among {spec.seat_counts}, and 1 must be alone")
    fit = train(Course(find_spec, game, players, rounds, games, match, memory, doubt), jobs, watch)
    command = (
        f"python -m tools.training.weights {game}"
        f" {' '.join(f'--players {count}' for count in players)}"
        f" --rounds {rounds} --games {games} --match {match} --memory {memory} --doubt {doubt}"
    )
    fit = replace(fit, report=(command, *fit.report))
    (out or fit_path(game, solo=1 in players)).write_text(encode_fit(fit), encoding="utf-8")
    for name, (early, late) in fit.weights:
        click.echo(f"{name:<42}{spec.tactics.weights[name]:>8.3f} ->{early:>8.3f} to{late:>8.3f}")
    click.echo("\n".join(fit.report))


if __name__ == "__main__":
    main()
