"""The evaluation and the order of moves."""

from collections.abc import Sequence
from types import MappingProxyType

from game.engine.moves import Move
from game.engine.tactics import Tactics
from game.games.founders.rules.position import Position


class FoundersTactics(Tactics[Position]):
    weights = MappingProxyType({"points": 1.0, "income": 2.0, "coins": 0.3, "lasting": 1.0})

    def features(self, state: Position, seat: int) -> Sequence[float]:
        return state.points[seat], state.income[seat], state.coins[seat], state.lasting[seat]

    def shortlist(self, state: Position, limit: int) -> Sequence[Move]:
        moves = state.legal_moves()
        return moves[:: max(1, len(moves) // limit)]
