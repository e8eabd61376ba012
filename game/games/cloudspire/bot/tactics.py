"""Cloudspire's side of the shared search."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.tactics import Tactics
from game.games.cloudspire.rules.position import Position
from game.games.cloudspire.rules.scoring import power


class CloudspireTactics(Tactics[Position]):
    weights = {"power": 1.0}  # noqa: RUF012

    def features(self, state: Position, seat: int) -> Sequence[float]:
        return [power(state, seat)]

    def shortlist(self, state: Position, limit: int) -> Sequence[Move]:
        return state.legal_moves()[:limit]
