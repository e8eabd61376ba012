"""`quintet bench` beside catanatron in one run, as ratios.

It needs `pip install catanatron==3.2.1`, which nothing else in the project uses.
"""

import random
import statistics
import sys
import time
from importlib import import_module
from typing import Any, NamedTuple

import click

from game.app.bench import engine, screen
from game.app.bench.report import THOROUGH, columns, measure, text_report
from game.games import GAME_IDS

_PEER_SECONDS = 5.0
_MID_GAME_TICKS = 400
_EMPTY_WINDOW = (
    "import pygame; pygame.display.init(); window = pygame.Window('', (1280, 720)); "
    "window.get_surface(); window.flip(); pygame.display.quit()"
)


class Peer(NamedTuple):
    """Four random players. A decision is one of its moves, whether or not there was a choice."""

    decisions_per_second: float
    choices_per_second: float
    copy_microseconds: float


def measure_peer(catanatron: Any) -> Peer:
    def new_game(seed: int) -> Any:
        return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed)

    rng, games, decisions, choices, began = random.Random(0), 0, 0, 0, time.process_time()
    while (taken := time.process_time() - began) < _PEER_SECONDS:
        games += 1
        game = new_game(games)
        while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
            actions = game.state.playable_actions
            decisions += 1
            choices += len(actions) > 1
            game.execute(rng.choice(actions))
    copies = []
    for seed in range(1, 6):
        game = new_game(seed)
        for _ in range(_MID_GAME_TICKS):
            game.play_tick()
        copies.append(engine.microseconds(game.copy))
    return Peer(decisions / taken, choices / taken, statistics.fmean(copies))


def ratios(figures: dict[str, Any], peer: Peer) -> str:
    games, blit = list(figures["games"].values()), figures["blit_milliseconds"]

    def thinking(level: str) -> list[str]:
        seconds = (game["seconds_per_turn"][level] for game in games)
        return [f"{each * peer.decisions_per_second:,.0f}" for each in seconds]

    return columns(
        {
            "": list(figures["games"]),
            "real choices, over the peer's (4; Cloudspire 2)": [
                f"{game['choices_per_second'] / peer.choices_per_second:.2f}" for game in games
            ],
            "real choices, over all the peer's decisions": [
                f"{game['choices_per_second'] / peer.decisions_per_second:.2f}" for game in games
            ],
            "clone, over the peer's copy (1 or less)": [
                f"{game['clone_microseconds'] / peer.copy_microseconds:.2f}" for game in games
            ],
            "Hard's turn, in peer decisions (to 20,000)": thinking("hard"),
            "Normal's turn, in peer decisions (to 2,000)": thinking("normal"),
            "frame p95, in blits (to 25)": [
                f"{game['frame_milliseconds']['p95'] / blit:.0f}" for game in games
            ],
        }
    )


@click.command()
def main() -> None:
    """Runs `quintet bench --thorough` and catanatron, and prints the ratios.

    It needs an idle machine, and `pip install catanatron==3.2.1`.
    """
    try:
        catanatron = import_module("catanatron")
    except ImportError:
        raise click.ClickException("This needs the peer: pip install catanatron==3.2.1") from None
    figures, peer = measure(GAME_IDS, THOROUGH), measure_peer(catanatron)
    empty = screen.launch_seconds([sys.executable, "-c", _EMPTY_WINDOW])
    print(text_report(figures), end="\n\n")
    print(
        f"catanatron: {peer.decisions_per_second:,.0f} decisions and"
        f" {peer.choices_per_second:,.0f} real choices a second;"
        f" a copy takes {peer.copy_microseconds:.1f} µs\n"
    )
    print(ratios(figures, peer), end="\n\n")
    times = figures["title_seconds"] / empty
    print(f"The title takes {times:.1f} times an empty window's {empty:.2f} s (to 2.5)")


if __name__ == "__main__":
    main()
