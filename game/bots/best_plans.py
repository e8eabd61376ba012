"""The bots' best moves for a person, with the reasons. It knows only what the seat to act knows."""

import math
import statistics
from collections.abc import Mapping, Sequence
from operator import sub
from typing import Any, NamedTuple

from game.bots.fits import tactics_for
from game.bots.learned.search import Search
from game.bots.learned.tactics import LearnedTactics
from game.bots.planning import Plan, Planner
from game.bots.playouts import finalists, play_out, ranked_by_playouts
from game.engine.chance import Chance, mix
from game.engine.move_text import Action
from game.engine.moves import Move
from game.engine.state import State
from game.engine.wording import listing

#: A reason must weigh this much of the strongest one to be given too.
_WORTH_TELLING = 0.35
_MOST_REASONS = 2
_NOTHING = 1e-6
#: For advice below Hard's effort: the playouts of a learned bot, as a share of Hard's.
_QUICK = 0.04


class Advice(NamedTuple):
    #: The move, then the seat's next ones as planned, up to where something hidden shows.
    moves: tuple[Move, ...]
    #: The seat's lead, in points. Only the differences within one list mean much.
    value: float
    #: What each feature adds to the evaluation where the plan ends, in points.
    terms: Mapping[str, float]
    #: The seat's own features there, unweighted.
    own: Sequence[float] = ()


def advise(
    state: State[Any],
    level: str = "hard",
    also: Sequence[Move] = (),
    seed: int = 0,
    deadline: float | None = None,
) -> list[Advice]:
    """Best first. The legal moves in `also` are always among them, and judged with full care."""
    if search := _search(state, 1.0 if level == "hard" else _QUICK, seed, deadline):
        kept = [*map(search.best_from, also)]
        # Even where the bot is sure, a person is shown what comes next.
        seconds = [*map(search.best_from, dict.fromkeys(option[0] for option in search.doubts))][:2]
        plans = search.plans([*search.shortlist(), *seconds, *kept], kept)
        return [_explained(search, plan) for plan in plans]
    planner = _planner(state, level, seed, deadline)
    plans = planner.plans([*also, *planner.first_moves()])
    spared = [plan for plan in plans if plan.moves[0] in also]
    plans = list(dict.fromkeys([*finalists(plans, planner.effort.finalists), *spared]))
    if planner.effort.playouts and len(plans) > 1:
        plans = ranked_by_playouts(planner, plans, spared)
    return [_explained(planner, plan) for plan in plans]


def glance_at(state: State[Any], moves: Sequence[Move]) -> list[Advice]:
    """These moves, best first, each finished by rule of thumb with no search."""
    if search := _search(state, 0.0):
        return [_explained(search, plan) for plan in search.plans([*map(search.best_from, moves)])]
    planner = _planner(state, "hard")
    planner.effort = planner.effort._replace(planning=0)
    return [_explained(planner, plan) for plan in planner.plans(moves)]


def sure_gap(state: State[Any], better: Advice, worse: Advice, deals: int) -> float:
    """How far one plan is ahead of another on fresh redeals, less the standard error of that.

    The search that chose `better` flatters it, since it chose what was lucky on its own redeals.
    """
    if search := _search(state, 1.0, seed=1):
        gaps: list[float] = [*map(sub, *search.tried([better.moves, worse.moves], 0, deals))]
    else:
        planner = _planner(state, "hard", seed=1)
        plans = [Plan(each.value, each.moves, planner.root) for each in (better, worse)]
        played = (play_out(planner, plans, mix(planner.chance.key, deal)) for deal in range(deals))
        gaps = [first - second for first, second in played]
    return statistics.fmean(gaps) - statistics.stdev(gaps) / math.sqrt(deals)


def whole_action(
    state: State[Any], advice: Advice, level: str, deadline: float | None = None
) -> Action:
    """The action with which a plan begins. Where the plan stops short, `level` completes it."""
    planned = list(advice.moves)

    def following(position: State[Any]) -> Move:
        if not planned or planned[0] not in position.legal_moves():
            planned[:] = advise(position, level, deadline=deadline)[0].moves
        return planned.pop(0)

    return state.spec.text.action(state.redeal(state.stack[-1].seat, 0), following)


def reasons_for(phrases: Mapping[str, str], advice: Advice, others: Sequence[Advice]) -> list[str]:
    """Why `advice` beats the mean of `others`, strongest first. Each finishes "It ...".

    There is none if no feature favours it, and only looking further ahead does.
    """
    gains: dict[str, float] = {}
    for name, term in advice.terms.items():
        phrase = phrases.get(name, "")
        for other in others:
            gains[phrase] = gains.get(phrase, 0.0) + term - other.terms[name]
    least = max(_NOTHING, _WORTH_TELLING * max(gains.values(), default=0.0))
    return sorted(
        (each for each in gains if each and gains[each] >= least), key=lambda p: -gains[p]
    )


def why(state: State[Any], action: Action, advice: Advice, others: Sequence[Advice]) -> str:
    """The strongest reasons for a plan's first action, as a sentence; empty if there is none."""
    true = state.spec.text.reasons(state.redeal(state.stack[-1].seat, 0), action.moves)
    phrases = reasons_for(true, advice, others)[:_MOST_REASONS]
    if not phrases:
        return ""
    # A phrase that the game has reworded is already true of the action alone.
    usual = state.spec.tactics.reasons
    told = [name for name in usual if usual[name] in phrases and true.get(name) == usual[name]]
    later = _rests_on_sequel(state, action, advice, told)
    return f"{'With your next moves, it' if later else 'It'} {listing(phrases)}."


def _rests_on_sequel(state: State[Any], action: Action, advice: Advice, told: list[str]) -> bool:
    """Whether a feature told of comes from the seat's next moves, and not from this action."""
    planner = _search(state, 0.0) or _planner(state, "hard")
    before = state.redeal(planner.seat, 0)
    after = before.clone()
    for move in action.moves:
        after.apply(move)
    if (after.to_act(), after.turn) != (planner.seat, before.turn) or after.in_secret_choice():
        return False
    first, then = (_explained(planner, Plan(0.0, (), each)).terms for each in (before, after))
    return any(
        then[name] <= first[name] + _NOTHING and advice.terms[name] > then[name] + _NOTHING
        for name in told
    )


def summary_of(state: State[Any], action: Action) -> str:
    """The game's own words for what an action brings, where no feature speaks for it."""
    return state.spec.text.summary(state.redeal(state.stack[-1].seat, 0), action.moves)


def _search(
    state: State[Any], share: float, seed: int = 0, deadline: float | None = None
) -> Search | None:
    """With a share of Hard's playouts, if the game's bots are learned."""
    if not isinstance(tactics := state.spec.tactics, LearnedTactics):
        return None
    chance = Chance(mix(seed))
    known = state.redeal(state.stack[-1].seat, chance.key)
    hard = tactics.level(known, "hard")
    level = hard._replace(playouts=int(share * hard.playouts))
    return Search(known, tactics, level, chance, deadline)


def _planner(
    state: State[Any], level: str, seed: int = 0, deadline: float | None = None
) -> Planner:
    """With the effort of `level`, but always with Hard's judgement."""
    chance = Chance(mix(seed))
    known = state.redeal(state.stack[-1].seat, chance.key)
    tactics = tactics_for(known).for_level(known, "hard")
    return Planner(known, tactics, tactics.effort(known, level), chance, deadline)


def _explained(planner: Planner | Search, plan: Plan) -> Advice:
    tactics = planner.tactics
    features = tactics.lead_features(plan.end, planner.seat)
    weighed = zip(tactics.weights.items(), features, strict=True)
    terms = {name: weight * feature for (name, weight), feature in weighed}
    return Advice(plan.moves, plan.value, terms, tactics.features(plan.end, planner.seat))
