"""The four levels. A bot redeals the true state for its seat, and searches only that copy."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.bots.fits import Fit, tactics_for
from game.bots.learned.search import Search
from game.bots.learned.tactics import LearnedTactics, Style
from game.bots.planning import Plan, Planner, draw
from game.bots.playouts import finalists, ranked_by_playouts
from game.engine.arithmetic import exp
from game.engine.chance import Chance, mix
from game.engine.moves import Move
from game.engine.spec import GameSpec
from game.engine.state import State
from game.engine.wording import listing

LEVELS = ("random", "easy", "normal", "hard")
_EASY_CANDIDATES = 3


@dataclass(frozen=True, slots=True)
class Bot:
    """Keeps no memory between calls, so that a reloaded game repeats."""

    level: str
    seed: int
    #: For training: weights in place of the shipped ones.
    fit: Fit | None = None
    #: The id of one of the game's styles, or empty for the plain bot.
    style: str = ""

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
        style = find_style(state.spec, self.style) if self.style else None
        if isinstance(learned := state.spec.tactics, LearnedTactics):
            level = learned.level(known, self.level)
            return Search(known, learned, level, chance, deadline, style).choose()
        tactics = tactics_for(known, self.fit, taste=self.seed).for_level(known, self.level)
        effort = tactics.effort(known, self.level)
        planner = Planner(known, tactics, effort, chance, deadline, naive=self.level == "easy")
        listed = planner.first_moves()
        firsts = [move for move in listed if not known.spec.text.is_idle(known, move)] or listed
        if len(firsts) == 1:
            return firsts[0]
        plans = planner.plans(firsts)
        if self.level == "easy":
            odds = loose_odds(plans[:_EASY_CANDIDATES], tactics.sloppiness)
            return plans[draw(odds, chance)].moves[0]
        if effort.playouts and len(plans := finalists(plans, effort.finalists)) > 1:
            plans = ranked_by_playouts(planner, plans)
        return plans[0].moves[0]


def make_bot(level: str, seed: int = 0, style: str = "") -> Bot:
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; the levels are {listing(LEVELS)}")
    return Bot(level, seed, style=style)


def styles_of(spec: GameSpec) -> Sequence[Style]:
    return spec.tactics.styles if isinstance(spec.tactics, LearnedTactics) else ()


def find_style(spec: GameSpec, style_id: str) -> Style:
    styles = {style.id: style for style in styles_of(spec)}
    if style_id not in styles:
        known = listing(styles) or "none"
        raise ValueError(f"{spec.name} has no bot style {style_id!r}; it has {known}")
    return styles[style_id]


def loose_odds(plans: Sequence[Plan], sloppiness: float) -> list[float]:
    """The chance of each plan, best first, for a player who is not sure of the best."""
    odds = [exp((plan.value - plans[0].value) / sloppiness) for plan in plans]
    return [share / math.fsum(odds) for share in odds]
