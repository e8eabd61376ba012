"""Trains a game's network: it imitates an earlier bot, if one is named, and then plays itself."""

import gc
import random
import statistics
import time
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from pathlib import Path

import click
from tqdm import tqdm

from game.games import find_spec
from tools.training.courses import COURSES, FIRST_SEED
from tools.training.learner import Learner, Pace, Sample
from tools.training.revision import REVISION_LEVELS, commit_of, revision
from tools.training.selfplay import School, batches

_PASSES = 2
_SAVE_EVERY = 10
_IMITATION = Pace(rate=0.002, curiosity=0.03, imitate=True)


def study(
    learner: Learner, samples: list[Sample], pace: Pace, seed: int, size: int = 1024
) -> dict[str, float]:
    """It returns the figures of the first pass, when the samples were new to it."""
    dice, figures = random.Random(seed), []
    for _ in range(_PASSES):
        dice.shuffle(samples)
        figures.append([learner.learn(batch, pace) for batch in batches(samples, size)])
    return {name: statistics.fmean(each[name] for each in figures[0]) for name in figures[0][0]}


def falling(ends: Sequence[float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(list(COURSES)))
@click.argument("checkpoint", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--rounds", type=click.IntRange(0), default=300, help="Of self-play, in all.")
@click.option("--teacher", metavar="REVISION", help="First imitate the bot of this git revision.")
@click.option("--teacher-level", type=click.Choice(REVISION_LEVELS), default="thumb")
@click.option("--lessons", type=click.IntRange(1), default=8, help="Rounds of imitation.")
@click.option("--rate", type=(float, float), default=(0.0006, 0.00002), help="First and last.")
@click.option("--curiosity", type=(float, float), default=(0.02, 0.008), help="First and last.")
@click.option("--minutes", type=float, help="Stop after this much CPU time, to go on later.")
def main(
    game: str,
    checkpoint: Path,
    rounds: int,
    teacher: str | None,
    teacher_level: str,
    lessons: int,
    rate: tuple[float, float],
    curiosity: tuple[float, float],
    minutes: float | None,
) -> None:
    """Trains GAME's network in the file CHECKPOINT, which tools.training.gate can then ship.

    The same command goes on where it stopped. Another one trains the file further, and so a
    copy of a shipped network will do as a start.
    """
    school = School(find_spec(game), COURSES[game])
    inputs, games = school.tactics.inputs, school.course.games
    learner = Learner.load(checkpoint, inputs) if checkpoint.exists() else Learner.untaught(inputs)
    command = f"python -m tools.training.train {game} {game}.npz --rounds {rounds}"
    command += " --rate {} {} --curiosity {} {}".format(*rate, *curiosity)
    lessons = lessons if teacher else 0
    if teacher:
        command += f" --teacher {commit_of(teacher)} --teacher-level {teacher_level}"
        command += f" --lessons {lessons}"
    #: Each command so far, and the rounds that it has done.
    runs = learner.notes.setdefault("runs", [])
    if not runs or runs[-1]["command"] != command:
        runs.append({"command": command, "rounds": 0, "decisions": 0})
    run = runs[-1]

    def save() -> None:
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        learner.save(unfinished := checkpoint.with_suffix(".part"))
        unfinished.replace(checkpoint)

    # Games make no cycles to look for.
    gc.set_threshold(100_000)
    total, every = lessons + rounds, school.course.blind_every
    with ExitStack() as stack:
        bar = stack.enter_context(tqdm(total=total, initial=run["rounds"], unit="round"))
        taught = stack.enter_context(revision(teacher)) if teacher else None
        for number in range(run["rounds"], total):
            first = FIRST_SEED + games * sum(each["rounds"] for each in runs)
            seeds, blind = range(first, first + games), number % every == every // 2
            with learner.without_identities() if blind else nullcontext():
                if taught and number < lessons:
                    played = [school.watch(taught, teacher_level, seed) for seed in seeds]
                    pace = _IMITATION
                else:
                    share = (number - lessons) / rounds
                    tables = school.edited(number // every) if blind else school
                    played = tables.self_play(learner, seeds)
                    pace = Pace(falling(rate, share), falling(curiosity, share))
                samples = school.judged(learner, played, school.course.memory)
                figures = study(learner, samples, pace, first, school.course.batch)
            run["rounds"] += 1
            run["decisions"] += len(samples)
            figures["score"] = statistics.fmean(each.state.scores()[0] for each in played)
            bar.set_postfix(figures, cpu=round(time.process_time()), refresh=False)
            bar.update()
            if minutes is not None and time.process_time() > 60 * minutes:
                break
            if run["rounds"] % _SAVE_EVERY == 0:
                save()
    save()
    click.echo(f"{run['rounds']} of {total} rounds, with {run['decisions']:,} decisions.")


if __name__ == "__main__":
    main()
