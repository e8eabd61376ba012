"""The bots' evaluation and move ordering."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.tactics import Tactics
from game.games.settlers.rules.position import Position
from game.games.settlers.rules.scoring import score


class SettlersTactics(Tactics[Position]):
    weights = {"score": 1.0}  # noqa: RUF012

    def features(self, state: Position, seat: int) -> Sequence[float]:
        return (score(state, seat),)

    def shortlist(self, state: Position, limit: int) -> Sequence[Move]:
        return state.legal_moves()[:limit]
