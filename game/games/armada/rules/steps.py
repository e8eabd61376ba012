"""The game's table of steps, and its effect runner."""

from typing import TYPE_CHECKING

from game.engine.runner import EffectRunner
from game.engine.steps import StepTable

if TYPE_CHECKING:
    from game.games.armada.rules.state import ArmadaState

STEPS: "StepTable[ArmadaState]" = StepTable()
RUNNER: "EffectRunner[ArmadaState]" = EffectRunner(
    STEPS, lambda state: state.content.abilities, "AR-12"
)
