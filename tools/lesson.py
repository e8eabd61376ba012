"""Helps to write a game's `lesson.toml`: `python -m tools.lesson --help`."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from game.bots import LEVELS, make_bot
from game.engine.events import name_seats
from game.engine.moves import Move
from game.files.text import BadFile
from game.games import GAME_IDS, find_spec
from game.match.lesson import Lesson, find_lesson
from game.match.match import Match, move_named

_RIVAL = "rival "
_MOST_LISTED = 80


def _play(match: Match, seat: int, move: Move) -> Iterator[str]:
    """The move's lines of the log, as comments."""
    for event in match.play(move):
        shown = event.shown_to(seat)
        if shown is not None and (text := shown.describe(match.state.content)):
            yield f"#   {name_seats(text, match.names)} [{type(event).__name__}]"


def _named(match: Match, text: str) -> Move:
    try:
        return move_named(match.state, text)
    except ValueError as fault:
        raise ValueError(f"{fault}.\n{_position(match)}") from None


def _position(match: Match) -> str:
    state = match.state
    if (seat := state.to_act()) is None:
        return f"# The game is over: {list(state.scores())}."
    moves = [str(move) for move in state.legal_moves()]
    more = f"; and {len(moves) - _MOST_LISTED} more" if len(moves) > _MOST_LISTED else ""
    asked = name_seats(state.prompt().text, match.names)
    head = f"# {match.names[seat]}, decision {state.stack[-1].kind}: {asked}"
    return f"{head}\n#   {'; '.join(moves[:_MOST_LISTED])}{more}"


def replay(lesson: Lesson, match: Match, steps: int | None) -> Iterator[str]:
    for number, step in enumerate(lesson.steps[:steps], start=1):
        yield f"# Step {number}: {step.title}"
        for text in (*step.play, *step.then):
            yield from _play(match, lesson.seat, _named(match, text))


def record(
    match: Match, seat: int, given: Sequence[str], more: int, level: str, rivals: str
) -> Iterator[str]:
    """A step for each run of the learner's moves, with the replies. Bots fill in the rest."""
    left = list(given)
    while match.state.to_act() is not None:
        own: list[str] = []
        replies: list[str] = []
        lines: list[str] = []
        while match.state.to_act() == seat and (left or more):
            lines.append(_position(match))
            more -= not left
            bot = make_bot(level, match.seed)
            move = _named(match, left.pop(0)) if left else bot.choose(match.state)
            own.append(str(move))
            lines += _play(match, seat, move)
        while match.state.to_act() not in (seat, None):
            if left and left[0].startswith(_RIVAL):
                move = _named(match, left.pop(0).removeprefix(_RIVAL))
            else:
                move = make_bot(rivals, match.seed).choose(match.state)
            replies.append(str(move))
            lines += _play(match, seat, move)
        if not (own or replies):
            return
        lists = (("play", own), ("then", replies))
        yield from ("", "[[step]]", *(f"{k} = {json.dumps(v)}" for k, v in lists if v), *lines)


def draw_steps(game: str, folder: Path, first: int, last: int) -> Iterator[str]:
    """A picture before every click; and for each step, the names that `look` can use."""
    folder.mkdir(parents=True, exist_ok=True)
    # By name, which keeps the untyped tests out of the type check.
    learner = import_module("tests.support.learner").Learner.starting(game)
    for clicks, _ in enumerate(learner.follow()):
        guide, canvas = learner.guide, learner.stage.canvas
        if guide.number + 1 > last:
            break
        if guide.number + 1 >= first:
            path = folder / f"{guide.number + 1:02}-{clicks:03}.png"
            learner.save_picture(path)
            names = sorted(filter(None, {*canvas.places, *(t.name for t in canvas.targets)}))
            path.with_suffix(".txt").write_text("\n".join(names), "utf-8")
            yield f"{path}: {learner.coach.words.title} -> {learner.coach.pointed}"
    yield from sorted(learner.faults)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.lesson", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    moves = commands.add_parser("moves", help="replay the steps, play on, and print new steps")
    moves.add_argument("game", choices=GAME_IDS)
    moves.add_argument("moves", nargs="*", help='the learner\'s; "rival MOVE" fixes a reply')
    moves.add_argument("--seed", type=int, help="try another deal, without the steps")
    moves.add_argument("--steps", type=int, help="replay only this many steps")
    moves.add_argument("--more", type=int, default=0, help="learner's moves for a bot to add")
    moves.add_argument("--level", choices=LEVELS, default="normal", help="of that bot")
    moves.add_argument("--rivals", choices=LEVELS, default="easy")
    pictures = commands.add_parser("pictures", help="draw every click of the steps")
    pictures.add_argument("game", choices=GAME_IDS)
    pictures.add_argument("folder", type=Path)
    pictures.add_argument("--first", type=int, default=1, help="the first step to draw")
    pictures.add_argument("--last", type=int, default=999)
    args = parser.parse_args()
    try:
        for line in _run(args):
            print(line)
    except (BadFile, ValueError) as fault:
        print(fault, file=sys.stderr)
        return 1
    return 0


def _run(args: argparse.Namespace) -> Iterator[str]:
    lesson = find_lesson(args.game)
    if args.command == "pictures":
        yield from draw_steps(args.game, args.folder, args.first, args.last)
        return
    if args.seed is not None:
        lesson = replace(lesson, seed=args.seed, steps=())
    match = lesson.start(find_spec(args.game))
    yield f"# {', '.join(match.state.seat_titles())}"
    yield from replay(lesson, match, args.steps)
    yield from record(match, lesson.seat, args.moves, args.more, args.level, args.rivals)
    yield _position(match)


if __name__ == "__main__":
    sys.exit(main())
