"""The evaluation and move ordering that the shared search uses."""

from collections import Counter
from collections.abc import Sequence
from operator import mul

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.tactics import Effort, Tactics, lead_of
from game.games.edge.bot.features import WEIGHTS, features
from game.games.edge.bot.guesses import ranked
from game.games.edge.rules.state import EdgeState

#: Kinds of action that are many and seldom right; only the best of each is tried.
_RARE_ACTIONS = ("borrow", "discard")
#: A move guessed to be this much worse than doing nothing is not tried.
_HOPELESS = -1.5


class EdgeTactics(Tactics[EdgeState]):
    win_bonus = 3.0
    sloppiness = 0.35

    def __init__(self) -> None:
        self.weights = WEIGHTS
        self.efforts = {
            "easy": Effort(beam=1, breadth=3, planning=1),
            "normal": Effort(beam=2, breadth=6, planning=110),
            "hard": Effort(
                beam=4, breadth=10, planning=500, playouts=700, horizon=1, finalists=4, trust=0.7
            ),
        }

    def features(self, state: EdgeState, seat: int) -> Sequence[float]:
        return features(state, seat)

    def value(self, state: EdgeState, seat: int) -> float:
        if not state.stack:
            return super().value(state, seat)
        estimates = [
            sum(map(mul, features(state, each, read_hand=each == seat), self.weights.values()))
            for each in range(state.players)
        ]
        return lead_of(state, seat, estimates)

    def rule_of_thumb(self, state: EdgeState, chance: Chance) -> Move:
        return ranked(state)[0][1]

    def shortlist(self, state: EdgeState, limit: int) -> Sequence[Move]:
        guesses = ranked(state)
        if state.stack[-1].kind != "action":
            return [move for _, move in guesses[:limit]]
        chosen: list[Move] = []
        kinds: Counter[str] = Counter()
        for guess, move in guesses:
            kind = move.kind
            room = 1 if kind in _RARE_ACTIONS or len(chosen) >= limit else limit
            idle_return = kind == "discard" and guess < 0 and state.guilds[state.active].pool > 1
            if not chosen or (kinds[kind] < room and guess > _HOPELESS and not idle_return):
                chosen.append(move)
                kinds[kind] += 1
        return chosen
