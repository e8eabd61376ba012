"""How likely a seat is to be attacked, what it can block, and the cheapest way to do so."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import fsum, sqrt

from game.engine.arithmetic import exp
from game.games.edge.bot.effect_sums import EffectSum, most_of, sums_of
from game.games.edge.rules.attacks import attack_damage
from game.games.edge.rules.components import MOST_X, NONE, ROUNDS, THRESHOLDS, Power
from game.games.edge.rules.odds import landing_odds
from game.games.edge.rules.position import ACTION, OVER, Position

#: Chances are whole parts of this.
SURE = 8
#: A tower card's Damage, and the chance that it attacks a seat before that seat next acts.
Threat = tuple[int, int]


def block_of(state: Position, seat: int, site: int = NONE, sent: int = 0) -> int:
    """The most that it could block in one attack, with so many more Agents at one location."""
    guild, most = state.guilds[seat], 0
    for location in state.city.by_time["defend"]:
        here = guild.agents[location.index] + sent * (location.index == site)
        most += most_of("block", location.ability, here, min(guild.coins, MOST_X))
    return most


def cheapest_block(state: Position, begun: Sequence[EffectSum] = ()) -> EffectSum | None:
    """In a defence: the next use towards blocking all the Damage, if that is needed and possible.

    `begun` are the uses of an ability that is already chosen.
    """
    step = next(step for step in reversed(state.stack) if step.kind == "defend")
    guild, due = state.guilds[step.seat], attack_damage(state) - state.blocked
    unused = [each.ability for each in state.city.by_time["defend"] if each.id not in step.args]

    def uses(power: Power) -> list[EffectSum | None]:
        return [None, *sums_of(power, guild.agents[power.site])]

    stocks, plans = (guild.pool, guild.coins, guild.influence), []
    for choice in product(*([begun] if begun else []), *map(uses, unused[:3])):
        plan = [use for use in choice if use]
        if sum(use.words["block"] for use in plan) >= due and all(
            sum(use.needs[n] for use in plan) <= held for n, held in enumerate(stocks)
        ):
            plans.append(plan)
    best = min(plans, key=lambda plan: sum(abs(e.sent) - e.points for e in plan), default=[])
    return best[0] if best else None


def threats_to(state: Position, seat: int) -> tuple[Threat, ...]:
    coming, threshold = _cubes_before_next_actions(state, seat), THRESHOLDS[state.players]
    return tuple(
        [
            (state.cards[card].damage, _chance_on(tuple(tray), coming, seat, threshold))
            for card, tray in zip(state.tower, state.trays, strict=True)
            if card != NONE
        ]
    )


def _cubes_before_next_actions(state: Position, seat: int) -> tuple[int, ...]:
    """The cubes, by colour, that will fall before the seat can next send an Agent."""
    guilds, heaps = state.guilds, []
    if state.phase == ACTION:
        waiting, later = _droppers(state.players, state.first, state.active, seat)
        heaps = [guilds[each].ready for each in waiting]
        if state.round < ROUNDS:
            heaps += [guilds[each].zone for each in later]
    elif state.phase != OVER:
        order = state.turn_order(state.first)
        for each in order[: order.index(seat) + 1]:
            heaps.append(guilds[each].ready if any(guilds[each].ready) else guilds[each].zone)
    return tuple(map(sum, zip(*heaps, strict=True))) or (0,) * len(state.bag)


@lru_cache(maxsize=256)
def _droppers(players: int, first: int, active: int, seat: int) -> tuple[list[int], list[int]]:
    """Those who drop before the seat next acts: in this Action phase, and in the next."""
    order = [(first + place) % players for place in range(players)]
    waiting, later = order[order.index(active) + 1 :], order[-1:] + order[:-1]
    if seat in waiting:
        return waiting[: waiting.index(seat) + 1], []
    return waiting, later[: later.index(seat) + 1]


@lru_cache(maxsize=1 << 14)
def _chance_on(tray: tuple[int, ...], coming: tuple[int, ...], seat: int, threshold: int) -> int:
    """The exact chance that the tray fills, times a guess at whom it then turns on."""
    missing, total = max(0, threshold - sum(tray)), sum(coming)
    if missing > total:
        return 0
    share = missing / total if total else 0.0
    expected = [held + share * more for held, more in zip(tray, coming, strict=True)]
    lead = max(expected[seat], expected[-1]) - max(expected[:seat] + expected[seat + 1 : -1]) + 0.5
    filled = fsum(landing_odds(total)[missing:])
    return round(SURE * filled / (1 + exp(-lead * 3.2 / sqrt(0.6 + missing))))
