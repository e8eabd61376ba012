"""The evaluation and move ordering that the shared search uses."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.tactics import Tactics
from game.games.edge.rules.state import EdgeState


class EdgeTactics(Tactics[EdgeState]):
    def __init__(self) -> None:
        self.weights = {"score": 1.0}

    def features(self, state: EdgeState, seat: int) -> Sequence[float]:
        return [state.scores()[seat]]

    def shortlist(self, state: EdgeState, limit: int) -> Sequence[Move]:
        return state.legal_moves()[:limit]
