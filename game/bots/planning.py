"""Beam search over one seat's chain of decisions, until its turn passes or something shows.

Half a turn cannot be judged: its cost is paid and its gain pending. So a half-made plan is
finished by rule of thumb, and ranked by where that leads.
"""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.state import State
from game.engine.tactics import Effort, Tactics

# Bounds a rule of thumb that dithers; no real turn has this many decisions.
_LONGEST_FINISH = 400
# Per move: of two plans that come to the same, the shorter wins, so free actions cannot loop.
_LENGTH_COST = 1e-6
#: Values this close are of the same position, or may as well be.
TIE = 1e-4


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]
    #: Where it was judged, on the redeal that it was planned on.
    end: State[Any]


class _Branch(NamedTuple):
    plan: Plan
    state: State[Any]


class Planner:
    """One decision's search. `root` is a redeal for the seat to act."""

    def __init__(
        self,
        root: State[Any],
        tactics: Tactics[Any],
        effort: Effort,
        chance: Chance,
        deadline: float | None = None,
        naive: bool = False,
    ) -> None:
        self.root = tactics.for_search(root)
        self.seat = root.stack[-1].seat
        self.tactics = tactics
        self.effort = effort
        self.chance = chance
        self.deadline = deadline
        self.naive = naive
        #: Moves simulated so far.
        self.spent = 0

    def first_moves(self) -> Sequence[Move]:
        return self.tactics.shortlist(self.root, self.effort.breadth)

    def plans(self, firsts: Sequence[Move]) -> list[Plan]:
        """The best plan for each first move, best first."""
        firsts = list(dict.fromkeys(firsts))
        best: dict[Move, Plan] = {}
        start = self.tactics.with_rivals_guessed(self.root, Chance(self.chance.key))
        beam = [_Branch(Plan(0.0, (), start), start)]
        while beam:
            branches = []
            for branch in beam:
                if best and (self.spent >= self.effort.planning or self.out_of_time()):
                    break
                deeper = branch.plan.moves
                shortlist = self.tactics.shortlist
                for move in shortlist(branch.state, self.effort.breadth) if deeper else firsts:
                    if best and self.out_of_time():
                        break
                    plan, open_state = self._extend(branch, move)
                    first = plan.moves[0]
                    if first not in best or plan.value > best[first].value:
                        best[first] = plan
                    if open_state is not None:
                        branches.append(_Branch(plan, open_state))
            beam = self._narrow(branches)
        return sorted(best.values(), key=lambda plan: -plan.value)

    def out_of_time(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def play_to_rest(self, state: State[Any], chance: Chance) -> None:
        for _ in range(_LONGEST_FINISH):
            if not state.stack or self.tactics.at_rest(state, self.seat, self.root.turn):
                return
            self.play_by_thumb(state, chance)

    def play_by_thumb(self, state: State[Any], chance: Chance) -> None:
        self.spent += self.tactics.play_on(state, chance)

    def _extend(self, branch: _Branch, move: Move) -> tuple[Plan, State[Any] | None]:
        """The longer plan, and its position if the seat can plan on from there."""
        state = branch.state.clone()
        state.apply(move)
        self.spent += 1
        open_state = state.clone() if self._can_plan_on(state) else None
        # The same numbers for every plan, so that luck does not tell them apart.
        self.play_to_rest(state, Chance(self.chance.key))
        moves = (*branch.plan.moves, move)
        return Plan(self._judge(state) - _LENGTH_COST * len(moves), moves, state), open_state

    def _judge(self, state: State[Any]) -> float:
        if self.naive:
            return self.tactics.naive_estimate(state, self.seat)
        return self.tactics.value(state, self.seat)

    def _can_plan_on(self, state: State[Any]) -> bool:
        return (
            state.to_act() == self.seat
            and state.reveals == self.root.reveals
            and not self.tactics.at_rest(state, self.seat, self.root.turn)
        )

    def _narrow(self, branches: list[_Branch]) -> list[_Branch]:
        """The best branches, different first moves before second helpings of one."""
        branches.sort(key=lambda branch: -branch.plan.value)
        firsts: dict[Move, _Branch] = {}
        rest = []
        seen = set()
        for branch in branches:
            # The same moves in another order, to the same value, need be followed only once.
            key = frozenset(branch.plan.moves), branch.plan.value
            if key in seen:
                continue
            seen.add(key)
            if firsts.setdefault(branch.plan.moves[0], branch) is not branch:
                rest.append(branch)
        return [*firsts.values(), *rest][: self.effort.beam]


def draw(odds: Sequence[float], chance: Chance) -> int:
    left = chance.fraction()
    for place, share in enumerate(odds):
        left -= share
        if left < 0:
            return place
    return 0
