"""What a seat's present or coming Action turn holds: its unused powers, and what they can win."""

from collections.abc import Sequence
from functools import lru_cache

from game.bots.learned.inputs import identity
from game.engine.runner import CHOOSE
from game.games.edge.bot.battle import MOST_STRENGTH, Force, force_of, martial_powers, spoils_in
from game.games.edge.bot.effect_sums import QUARTERS, EffectSum, counts_cards, sums_of
from game.games.edge.rules.cards import cards_in
from game.games.edge.rules.components import NEUTRAL, NONE, ROUNDS, Location, Power
from game.games.edge.rules.position import ACTION, OVER, PROLOGUE, Position

#: Whose a card is, from the best to sleeve on to the worst.
OWN, NOBODYS, RIVALS = OWNERS = ("own", "neutral", "rival")


def owner_of(state: Position, card: int, seat: int) -> str:
    owner = state.owners[card]
    return OWN if owner == seat else NOBODYS if owner == NEUTRAL else RIVALS


def turns_left(state: Position, seat: int) -> int:
    """The seat's Action turns that are not over yet."""
    if state.phase == ACTION:
        players, first = state.players, state.first
        return ROUNDS - state.round + ((seat - first) % players >= (state.active - first) % players)
    return 0 if state.phase == OVER else ROUNDS + 1 - max(1, state.round)


@lru_cache(maxsize=1024)
def name_of(location: Location) -> str:
    return identity(location.id, location.when, location.ability.text, location.contact.text)


class Outlook:
    def __init__(self, state: Position, seat: int) -> None:
        self.state, self.seat = state, seat
        guild = self.guild = state.guilds[seat]
        self.turns = turns_left(state, seat)
        acting = self.acting = state.phase == ACTION and state.active == seat
        self.strength = state.strength if acting else 0
        self.hunting = acting and state.hunting
        used, used_abilities = (state.used, state.used_abilities) if acting else (0, 0)
        #: The unused contacts and abilities, with one whose option is being chosen.
        powers: list[Power] = []
        self.citizens = self.fees = 0
        for number in guild.hand if state.phase != PROLOGUE else ():
            card, spent = state.cards[number], used >> 3 * number
            unused = [slip.contact for slip in card.slips if not spent >> slip.slot & 1]
            powers += unused
            self.citizens += card.is_citizen
            if state.owners[number] not in (NEUTRAL, seat):
                self.fees += len(unused)
        for location in state.city.by_time["action"]:
            if not used_abilities >> location.index & 1:
                powers.append(location.ability)
        if state.stack:
            kind, chooser, args = state.stack[-1]
            if chooser == seat and kind in (CHOOSE, "amount"):
                powers.append(state.content.powers[args[0]])
        self.powers = powers
        self.martial = martial_powers(state.city)
        self.arms = [power for power in powers if self.is_martial(power)]
        self.spoils = spoils_in(state)
        self.force = self.force_with(self.arms)
        #: The points of the best hunt within reach.
        self.prize = self.prize_of(self.force)

    def is_martial(self, power: Power) -> bool:
        return power in self.martial or "str" in power.words

    def here(self, power: Power) -> int:
        return 0 if power.site == NONE else self.guild.agents[power.site]

    def sums(self, power: Power) -> tuple[EffectSum, ...]:
        here = self.here(power)
        if counts_cards(power):
            return sums_of(power, here, self.citizens, self.guild.owned)
        return sums_of(power, here)

    def force_with(self, arms: Sequence[Power], site: int = NONE, sent: int = 0) -> Force:
        """Once so many Agents have gone from the pool to one location."""
        guild = self.guild
        agents = [*guild.agents, 0]
        agents[site] += sent
        manned = tuple([(power, agents[power.site]) for power in arms])
        pool = max(0, min(4, guild.pool - sent))
        return force_of(manned, pool, min(3, guild.coins), self.citizens)

    def prize_of(self, force: Force, strength: int = 0, hunts: bool = False) -> int:
        more = force.strength if hunts or self.hunting else force.for_hunt
        if more == NONE:
            return 0
        return self.spoils[max(0, min(MOST_STRENGTH, self.strength + strength + more))]

    def prize_after(self, effect: EffectSum, others: Sequence[Power]) -> int:
        force = self.force_with(others, effect.power.site, effect.sent)
        return self.prize_of(force, effect.strength, effect.hunts)

    def points(self, effect: EffectSum) -> int:
        """What it scores at once."""
        points, guild = effect.points, self.guild
        if effect.trains:
            points += QUARTERS * min(effect.trains, guild.untrained)
        if effect.heals:
            track = self.state.content.defense_track
            points += QUARTERS * (
                track[max(0, guild.defense - effect.heals)] - track[guild.defense]
            )
        if effect.claims:
            points += QUARTERS * self.best_claim(effect.claims)
        return points

    def best_claim(self, zone: str) -> int:
        """The filled slots of the fullest card that it could claim there."""
        state = self.state
        cards = cards_in(state, self.seat, zone) if self.guild.slips else []
        return max([0, *(len(state.cards[c].slips) for c in cards if state.owners[c] == NEUTRAL)])
