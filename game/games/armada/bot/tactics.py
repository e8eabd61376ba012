"""What the shared search is told of this game."""

from collections.abc import Sequence
from types import MappingProxyType

from game.engine.moves import Move
from game.engine.tactics import Tactics
from game.games.armada.rules.scoring import score_rows
from game.games.armada.rules.state import ArmadaState


class ArmadaTactics(Tactics[ArmadaState]):
    weights = MappingProxyType({"points": 1.0})

    def features(self, state: ArmadaState, seat: int) -> Sequence[float]:
        return [sum(score_rows(state, seat))]

    def shortlist(self, state: ArmadaState, limit: int) -> Sequence[Move]:
        return state.legal_moves()[:limit]
