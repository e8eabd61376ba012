"""Sequential halving: plays plans out on the same redeals, and drops the worse half each round."""

import math

from game.bots.planning import Plan, Planner
from game.engine.chance import Chance, mix

# Bounds a playout whose rule of thumb never ends a turn.
_LONGEST_PLAYOUT = 3000


def best_by_playouts(planner: Planner, plans: list[Plan]) -> Plan:
    trust = planner.effort.trust
    budget_per_round = planner.effort.playouts / math.ceil(math.log2(len(plans)))
    totals = dict.fromkeys(plans, 0.0)
    deals = 0
    while len(plans) > 1 and not planner.out_of_time():
        stop_at = planner.spent + budget_per_round
        while True:
            deals += 1
            seed = mix(planner.chance.key, deals)
            # Each plan is averaged over the deals: the best plan per deal would be peeking.
            for plan, value in zip(plans, _play_out(planner, plans, seed), strict=True):
                totals[plan] += value
            if planner.spent >= stop_at or planner.out_of_time():
                break
        worth = {plan: trust * totals[plan] / deals + (1 - trust) * plan.value for plan in plans}
        plans = sorted(plans, key=worth.__getitem__, reverse=True)[: (len(plans) + 1) // 2]
    return plans[0]


def _play_out(planner: Planner, plans: list[Plan], seed: int) -> list[float]:
    root, seat = planner.root, planner.seat
    deal = root.redeal(seat, seed)
    last_turn = root.turn + planner.effort.horizon
    values = []
    for plan in plans:
        state = deal.clone()
        for move in plan.moves:
            if state.to_act() != seat or move not in state.legal_moves():
                break
            state.apply(move)
            planner.spent += 1
        chance = Chance(seed)
        planner.play_to_rest(state, chance)
        if planner.effort.horizon:
            for _ in range(_LONGEST_PLAYOUT):
                if not state.stack or state.turn > last_turn:
                    break
                planner.play_by_thumb(state, chance)
        values.append(planner.tactics.value(state, seat))
    return values
