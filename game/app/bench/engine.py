"""CPU time of the rules and the bots, at the smallest seat count with opponents."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.bots import make_bot
from game.engine.spec import GameSpec
from game.engine.state import State

_REPEATS = 200
_MID_GAME_POSITIONS = 5


def random_play(spec: GameSpec, seconds: float) -> dict[str, float]:
    """Whole games, set-up included. A real choice has two or more options."""
    spec.start_usual(spec.fewest_with_rivals, 0)
    rng, games, choices, began = random.Random(0), 0, 0, time.process_time()
    while (taken := time.process_time() - began) < seconds or not games:
        state = spec.start_usual(spec.fewest_with_rivals, games)
        while moves := state.legal_moves():
            choices += len(moves) > 1
            state.apply(rng.choice(moves))
        games += 1
    taken = max(taken, 1e-3)
    return {"games_per_second": games / taken, "choices_per_second": choices / taken}


def turn_starts(spec: GameSpec) -> list[State[Any]]:
    """From a game of Normal bots: the first position of each turn in which a seat has a choice."""
    state, bot = spec.start_usual(spec.fewest_with_rivals, 0), make_bot("normal")
    starts: dict[tuple[int, int], State[Any]] = {}
    while (seat := state.to_act()) is not None:
        if len(state.legal_moves()) > 1 and (state.turn, seat) not in starts:
            starts[state.turn, seat] = state.clone()
        state.apply(bot.choose(state))
    return list(starts.values())


def copy_costs(starts: Sequence[State[Any]]) -> dict[str, float]:
    middle = starts[len(starts) // 2 :][:_MID_GAME_POSITIONS]
    return {
        "clone_microseconds": statistics.fmean(microseconds(state.clone) for state in middle),
        "redeal_microseconds": statistics.fmean(
            microseconds(partial(state.redeal, state.stack[-1].seat, 1)) for state in middle
        ),
    }


def microseconds(call: Callable[[], object]) -> float:
    began = time.process_time()
    for _ in range(_REPEATS):
        call()
    return (time.process_time() - began) / _REPEATS * 1e6


def seconds_per_turn(starts: Sequence[State[Any]], level: str, turns: int) -> float:
    """The mean over turns spread through the game. The other seats' decisions are not counted."""
    turns = min(turns, len(starts))
    bot, other, seconds = make_bot(level), make_bot("easy"), 0.0
    for number in range(turns):
        start = starts[(2 * number + 1) * len(starts) // (2 * turns)]
        state, seat = start.clone(), start.to_act()
        while state.stack and state.turn == start.turn:
            own, began = state.to_act() == seat, time.process_time()
            move = (bot if own else other).choose(state)
            seconds += (time.process_time() - began) * own
            state.apply(move)
    return seconds / turns
