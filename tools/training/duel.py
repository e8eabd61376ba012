"""Plays the checkout's bot against that of a git revision, or against another of its own."""

import json
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import click
from tqdm import tqdm

from game.bots import LEVELS, make_bot
from game.bots.arena import mean_and_error, wilson_interval
from game.bots.levels import find_style
from game.engine.chance import mix
from game.engine.spec import GameSpec, Options, Setup
from game.engine.state import State
from game.games import GAME_IDS, find_spec
from tools.training.gate import with_network
from tools.training.revision import REVISION_LEVELS, Revision, commit_of, revision

SIDES = ("ours", "theirs")


class Duel(NamedTuple):
    """All that its games depend on. It is the first line of a file of results."""

    game: str
    players: int
    options: Options
    seed: int
    level: str
    style: str
    #: Empty for the checkout.
    commit: str
    their_level: str


class Result(NamedTuple):
    """One game. Its pairs hold our side and then theirs."""

    deal: int
    #: Our share of the win, and our lead over the best rival and over their mean.
    won: float
    lead: float
    mean_lead: float
    #: The seats, the turns in which they chose, their CPU seconds, and their moves by kind.
    seats: list[int]
    turns: list[int]
    seconds: list[float]
    kinds: list[dict[str, int]]


def play(duel: Duel, setup: Setup, rival: Revision | None, number: int) -> Result:
    """Each deal is played with our side in every seat. A solo deal is played once by each."""
    deal, seat = divmod(number, duel.players)
    seed = duel.seed + deal
    tally = _Tally([0, 0], [0, 0], [0.0, 0.0], [Counter(), Counter()])
    state = _play_game(duel, setup, rival, seed, seat, tally)
    scores, winners, ours = state.scores(), state.winners(), state.teammates(seat)
    if duel.players == 1:
        others = _play_game(duel, setup, rival, seed, None, tally).scores()
        won = (1 + (scores[0] > others[0]) - (scores[0] < others[0])) / 2
    else:
        others = [score for each, score in enumerate(scores) if each not in ours]
        won = len({*ours} & {*winners}) / max(1, len(winners))
    lead, mean_lead = scores[seat] - max(others), scores[seat] - statistics.fmean(others)
    return Result(seed, won, lead, mean_lead, *tally)


class _Tally(NamedTuple):
    seats: list[int]
    turns: list[int]
    seconds: list[float]
    kinds: list[Any]


def _play_game(
    duel: Duel, setup: Setup, rival: Revision | None, seed: int, seat: int | None, tally: _Tally
) -> State[Any]:
    state, untold, turns = setup.spec.start(setup, seed), list[str](), set()
    ours = () if seat is None else state.teammates(seat)
    if rival:
        rival.start(setup, duel.options, seed)
    while (acting := state.to_act()) is not None:
        side, bot_seed = acting not in ours, mix(seed, seat or 0, acting) >> 32
        if side and rival:
            text, seconds = rival.ask("choose", untold, duel.their_level, bot_seed)
            move, untold = rival.move_named(state, text), []
        else:
            level, style = (duel.their_level, "") if side else (duel.level, duel.style)
            began = time.process_time()
            move = make_bot(level, bot_seed, style).choose(state)
            seconds = time.process_time() - began
        if len(state.legal_moves()) > 1:
            turns.add((acting, state.turn))
            tally.seconds[side] += seconds
        tally.kinds[side][move.kind] += 1
        untold.append(str(move))
        state.apply(move)
    for each in range(state.players):
        tally.seats[each not in ours] += 1
    for each, _ in turns:
        tally.turns[each not in ours] += 1
    return state


def report(results: Sequence[Result]) -> Iterator[str]:
    def by_deal(field: str) -> str:
        deals = defaultdict(list)
        for result in results:
            deals[result.deal].append(getattr(result, field))
        mean, error = mean_and_error([*map(statistics.fmean, deals.values())])
        return f"{mean:+.2f}" + ("" if error is None else f" ± {error:.2f}")

    def total(field: str, side: int) -> float:
        return float(sum(getattr(result, field)[side] for result in results))

    games, wins = len(results), sum(result.won for result in results)
    low, high = wilson_interval(wins, games)
    yield f"Won {wins / games:.0%} ({100 * low:.0f}–{100 * high:.0f}) of {games} games."
    yield f"Lead on the best rival {by_deal('lead')}, and on their mean {by_deal('mean_lead')}."
    for side, name in enumerate(SIDES):
        kinds: Counter[str] = sum((Counter(result.kinds[side]) for result in results), Counter())
        used = (f"{kind} {count / total('seats', side):.2f}" for kind, count in kinds.most_common())
        pace = total("seconds", side) / max(1, total("turns", side))
        yield f"{name.capitalize()}: {pace:.4f} CPU s a turn. A seat's moves: {', '.join(used)}."


def resumed(duel: Duel, path: Path | None) -> list[Result]:
    if path is None:
        return []
    if not path.exists():
        path.write_text(json.dumps(duel._asdict()) + "\n", "utf-8")
    first, *lines = path.read_text("utf-8").splitlines() or [""]
    if first != json.dumps(duel._asdict()):
        raise click.ClickException(f"{path} holds another match: {first}")
    return [Result(**json.loads(line)) for line in lines]


def _prepared(spec: GameSpec, duel: Duel) -> Setup:
    try:
        if duel.style:
            find_style(spec, duel.style)
        return spec.prepare(duel.players, duel.options)
    except ValueError as fault:
        raise click.UsageError(str(fault)) from None


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(GAME_IDS))
@click.argument("against", required=False)
@click.option("--level", type=click.Choice(LEVELS), default="hard")
@click.option("--style", default="", help="Of our bot.")
@click.option("--their-level", type=click.Choice(REVISION_LEVELS), help="Default: as ours.")
@click.option("--games", type=click.IntRange(1), default=200, help="In all.")
@click.option("--players", type=int, help="Default: the fewest with a rival.")
@click.option("--options", default="{}", help='JSON, such as {"leaders": true}.')
@click.option("--seed", type=int, default=500_000, help="Of the first deal.")
@click.option(
    "--network",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A checkpoint, in place of the checkout's network.",
)
@click.option(
    "--results",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Each game is added to this file, and those in it are not played again.",
)
def main(
    game: str,
    against: str | None,
    level: str,
    style: str,
    their_level: str | None,
    games: int,
    players: int | None,
    options: str,
    seed: int,
    network: Path | None,
    results: Path | None,
) -> None:
    """Plays one bot of the checkout, or one team, against those of the git revision AGAINST.

    Without AGAINST its rivals are the checkout's own. All play on the checkout's tables.
    The level `thumb` is a revision's first guess, with no search.
    """
    spec = find_spec(game)
    if their_level == "thumb" and not against:
        raise click.UsageError("the level thumb needs a revision")
    if network:
        spec = replace(spec, tactics=with_network(spec, network))
    players = players or spec.fewest_with_rivals
    try:
        chosen = {**spec.required_options.get(players, {}), **json.loads(options)}
    except (ValueError, TypeError):
        raise click.UsageError(f"--options must be a JSON object, not {options}") from None
    commit = commit_of(against) if against else ""
    duel = Duel(game, players, chosen, seed, level, style, commit, their_level or level)
    setup, done = _prepared(spec, duel), resumed(duel, results)
    with revision(commit) if commit else nullcontext() as rival:
        for number in tqdm(range(len(done), games), unit="game", leave=False, disable=None):
            done.append(play(duel, setup, rival, number))
            if results:
                with results.open("a", encoding="utf-8") as file:
                    print(json.dumps(done[-1]._asdict()), file=file)
    click.echo("\n".join(report(done)))


if __name__ == "__main__":
    main()
