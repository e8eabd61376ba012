"""The bots' best moves for a person, with the reasons. It knows only what the seat to act knows."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.bots.fits import tactics_for
from game.bots.planning import Planner
from game.bots.playouts import finalists, ranked_by_playouts
from game.engine.chance import Chance, mix
from game.engine.moves import Move
from game.engine.state import State

#: A reason must weigh this much of the strongest one to be given too.
_WORTH_TELLING = 0.35
_NOTHING = 1e-6


class Advice(NamedTuple):
    #: The move, then the seat's next ones as planned, up to where something hidden shows.
    moves: tuple[Move, ...]
    #: The seat's lead, in points. Only the differences within one list mean much.
    value: float
    #: What each feature adds to the evaluation where the plan ends, in points.
    terms: Mapping[str, float]


def advise(
    state: State[Any],
    level: str = "hard",
    also: Sequence[Move] = (),
    seed: int = 0,
    deadline: float | None = None,
) -> list[Advice]:
    """Best first. The legal moves in `also` are always among them, and judged with full care."""
    seat, chance = state.stack[-1].seat, Chance(mix(seed))
    known = state.redeal(seat, chance.key)
    tactics = tactics_for(known)
    effort = tactics.effort(known, level)
    planner = Planner(known, tactics, effort, chance, deadline)
    plans = planner.plans([*also, *planner.first_moves()])
    spared = [plan for plan in plans if plan.moves[0] in also]
    plans = list(dict.fromkeys([*finalists(plans, effort.finalists), *spared]))
    if effort.playouts and len(plans) > 1:
        plans = ranked_by_playouts(planner, plans, spared)
    advice = []
    for plan in plans:
        weighed = zip(tactics.weights.items(), tactics.lead_features(plan.end, seat), strict=True)
        terms = {name: weight * feature for (name, weight), feature in weighed}
        advice.append(Advice(plan.moves, plan.value, terms))
    return advice


def reasons_for(state: State[Any], advice: Advice, others: Sequence[Advice]) -> list[str]:
    """Why `advice` beats the mean of `others`, strongest first. Each finishes "It ...".

    There is none if no feature favours it, and only looking further ahead does.
    """
    gains: dict[str, float] = {}
    for name, phrase in state.spec.tactics.reasons.items():
        for other in others:
            gains[phrase] = gains.get(phrase, 0.0) + advice.terms[name] - other.terms[name]
    least = max(_NOTHING, _WORTH_TELLING * max(gains.values(), default=0.0))
    return sorted((phrase for phrase in gains if gains[phrase] >= least), key=lambda p: -gains[p])
