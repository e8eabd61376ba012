"""The command line."""

import click

from game.app import sim as series_report
from game.bots.arena import Series
from game.games import find_spec


@click.group()
def main() -> None:
    """Quintet."""


@main.command()
@click.argument("game")
@click.option("--bots", required=True)
@click.option("--games", default=10)
@click.option("--seed", default=0)
@click.option("--jobs", default=1)
@click.option("--option", "pairs", multiple=True)
def sim(game: str, bots: str, games: int, seed: int, jobs: int, pairs: tuple[str, ...]) -> None:
    options = series_report.parse_options(find_spec(game), pairs)
    series = Series(find_spec, game, tuple(bots.split(",")), games, seed, options)
    click.echo(series_report.text_report(series, series_report.run_series(series, jobs)))
