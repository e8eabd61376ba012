"""The Strength that a turn can raise, and the most that it can win in the tower."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.games.edge.bot.effect_sums import QUARTERS, most_of, sums_of
from game.games.edge.rules.components import AGENTS, NONE, City, Power, Slip
from game.games.edge.rules.position import Position

MOST_STRENGTH = 24
_MARTIAL_WORDS = frozenset({"str", "hunt"})


class Force(NamedTuple):
    strength: int
    #: What is left of it once a hunt is opened; NONE if none can be.
    for_hunt: int


@lru_cache(maxsize=256)
def martial_powers(city: City) -> frozenset[Power]:
    """Those of its locations that give Strength or hunt, or send Agents to where that is done."""
    found = set()
    for location in city.locations:
        if location.ability.words & _MARTIAL_WORDS:
            found |= {location.ability, location.contact}
        elif location.contact.words & _MARTIAL_WORDS:
            found.add(location.contact)
    return frozenset(found)


@lru_cache(maxsize=1 << 15)
def force_of(arms: tuple[tuple[Power, int], ...], pool: int, coins: int, citizens: int) -> Force:
    """`arms` are unused powers, each with the Agents at its location.

    The pool goes first to where it opens a hunt, and then to where it gives Strength.
    """
    agents, spare = {power.site: here for power, here in arms}, pool
    abilities = [power for power, _ in arms if power.is_ability]
    for ability in sorted(abilities, key=lambda power: "hunt" not in power.words):
        site = ability.site
        for power, _ in arms:
            if power.site == site and not most_of("hunt", ability, agents[site], coins):
                sent = min(spare, most_of("send", power, 0, coins), AGENTS - agents[site])
                agents[site] += sent
                spare -= sent
    strength, prices = 0, []
    for power, _ in arms:
        sums = sums_of(power, agents[power.site], citizens)
        uses = [use for use in sums if use.needs[0] <= pool and use.needs[1] <= coins]
        most = max([0, *(use.strength for use in uses)])
        strength += most
        prices += [most - use.strength for use in uses if use.hunts]
    return Force(strength, strength - min(prices) if prices else NONE)


@lru_cache(maxsize=8192)
def bounty_of(slips: tuple[Slip, ...]) -> int:
    """The points of a card's rewards."""
    rewards = [sums_of(slip.reward, 0) for slip in slips]
    return sum(
        max((each.points + QUARTERS * (each.trains + each.heals) for each in options), default=0)
        for options in rewards
    )


def spoils_in(state: Position) -> Sequence[int]:
    """By Strength: the points of the best choice among the tower's threats."""
    cards = state.cards
    return _spoils(*[cards[card].slips for card in state.tower if card != NONE])


@lru_cache(maxsize=4096)
def _spoils(*threats: tuple[Slip, ...]) -> Sequence[int]:
    best = [0] * (MOST_STRENGTH + 1)
    for slips in threats:
        damage, bounty = sum(slip.damage for slip in slips), bounty_of(slips)
        best[damage:] = map(max, best[damage:], [won + bounty for won in best])
    return best
