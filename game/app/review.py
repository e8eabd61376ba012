"""`quintet review`, and the words that it shares with the review's screen."""

import json
from typing import Any

from tqdm import tqdm

from game.bots.review import Mistake, Review
from game.engine.events import name_seats
from game.match.replay import Analysis, Replay
from game.match.thinking import Thinker

RANKS = ("Costliest", "Second", "Third")
NO_MISTAKE = "The Hard bot finds no decision that it would surely have made better."
_ROWS = 10


def analyse(replay: Replay, seat: int) -> Review:
    analysis = Analysis(replay, seat, Thinker())
    with tqdm(total=100, bar_format="{l_bar}{bar}", leave=False, disable=None) as bar:
        while analysis.poll():
            bar.update(round(100 * analysis.review.progress) - bar.n)
    return analysis.review


def loss_in_words(mistake: Mistake, players: int) -> str:
    """A solo game's evaluation is not in points."""
    chance = "Under 1%" if mistake.loss < 0.01 else f"{mistake.loss:.0%}"
    points = f": {mistake.points:.1f} points, as the bot reckons" if players > 1 else ""
    return f"{chance} of the chance to win an even game{points}."


def json_report(review: Review) -> str:
    course = filter(None, map(review.chances_at, range(review.length)))
    mistakes: list[dict[str, Any]] = [
        {
            "index": mistake.place,
            "played": str(mistake.played.moves[0]),
            "better": str(mistake.better.moves[0]),
            "loss": round(mistake.loss, 4),
        }
        for mistake in review.mistakes
    ]
    chances = [round(each[review.seat], 4) for each in course]
    return json.dumps({"win_chance": chances, "mistakes": mistakes})


def text_report(replay: Replay, review: Review) -> str:
    names, last = replay.names, review.length - 1
    lines = [f"{replay.positions[0].spec.name}: the decisions of {names[review.seat]}", ""]
    widths = [max(len(name), 4) for name in names]
    lines += ["Chance of winning", "  ".join(["Move", *map(str.rjust, names, widths)])]
    for position in sorted({last * row // _ROWS for row in range(_ROWS + 1)}):
        shares = (f"{chance:.0%}" for chance in review.chances_at(position) or ())
        lines.append("  ".join([f"{position:4}", *map(str.rjust, shares, widths)]))
    for rank, mistake in zip(RANKS, review.mistakes, strict=False):
        lines += [
            "",
            f"{rank}: at move {mistake.place}",
            name_seats(f"  Played: {mistake.played.words}.", names),
            name_seats(f"  Better: {mistake.better.words}.", names),
            f"  Why:    {mistake.reason}",
            f"  Loss:   {loss_in_words(mistake, len(names))}",
        ]
    return "\n".join(lines if review.mistakes else [*lines, "", NO_MISTAKE])
