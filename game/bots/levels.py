"""The four levels. This is the only bot code that touches a true state."""

import math
import zlib
from dataclasses import dataclass
from typing import Any

from game.bots.planning import Plan, Planner
from game.bots.playouts import best_by_playouts
from game.engine.chance import Chance, mix
from game.engine.moves import Move
from game.engine.state import State
from game.engine.wording import listing

LEVELS = ("random", "easy", "normal", "hard")
_EASY_CANDIDATES = 3


@dataclass(frozen=True, slots=True)
class Bot:
    """Keeps no memory between calls, so that a reloaded game repeats."""

    level: str
    seed: int

    def choose(self, state: State[Any], deadline: float | None = None) -> Move:
        """A legal move. Past `deadline`, a `time.monotonic()` value, it takes its best so far."""
        seat = state.to_act()
        if seat is None:
            raise ValueError("the game is over")
        moves = state.legal_moves()
        if len(moves) == 1:
            return moves[0]
        occasion = repr((state.turn, seat, state.stack[-1].kind, len(moves), moves[0], moves[-1]))
        chance = Chance(mix(self.seed, zlib.crc32(occasion.encode())))
        if self.level == "random":
            return chance.pick(moves)

        known = state.redeal(seat, chance.key)
        tactics = state.spec.tactics
        effort = tactics.efforts[self.level]
        planner = Planner(known, effort, chance, deadline, naive=self.level == "easy")
        plans = planner.plans()
        if self.level == "easy":
            return _loose_pick(plans[:_EASY_CANDIDATES], tactics.sloppiness, chance).moves[0]
        if effort.playouts and len(plans) > 1:
            return best_by_playouts(planner, plans[: effort.finalists]).moves[0]
        return plans[0].moves[0]


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; the levels are {listing(LEVELS)}")
    return Bot(level, seed)


def _loose_pick(plans: list[Plan], sloppiness: float, chance: Chance) -> Plan:
    odds = [math.exp((plan.value - plans[0].value) / sloppiness) for plan in plans]
    left = chance.fraction() * sum(odds)
    for plan, share in zip(plans, odds, strict=True):
        left -= share
        if left < 0:
            return plan
    return plans[0]
