"""The bot that takes routine decisions off a player's hands."""

from dataclasses import dataclass
from typing import Any, cast

from game.bots import Bot
from game.engine.moves import Move
from game.engine.state import State
from game.games.cloudspire.rules import previews
from game.games.cloudspire.rules.position import PASS, Position


@dataclass(frozen=True, slots=True)
class Steward(Bot):
    """It declines a question that has been switched off, and never spends a relic."""

    def choose(self, state: State[Any], deadline: float | None = None) -> Move:
        position = cast(Position, state)
        if previews.standing_question(position):
            return PASS
        move, allowed = Bot.choose(self, state, deadline), previews.routine_moves(position)
        return move if move in allowed else allowed[0]


STEWARD = Steward("normal", 0)
