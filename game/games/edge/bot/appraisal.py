"""What an effect, a card or a threat is worth to one seat in one position, by a cheap guess."""

from functools import lru_cache

from game.games.edge.bot.danger import defence_worth, looming, turns_left
from game.games.edge.bot.prices import end_points, market_of, pool_worth, reward_worth, ways
from game.games.edge.rules.cards import cards_in
from game.games.edge.rules.contacts import fee_for, owes_fee
from game.games.edge.rules.pieces import MOST_X, NEUTRAL, NONE, Card, Location, Power
from game.games.edge.rules.position import ACTION, Position
from game.games.edge.rules.rehearsal import Rehearsal

#: A Coin leaves one purse and fills a rival's.
FEE_COST = 0.45
ILLEGAL = -99.0
_PAYMENTS = frozenset({"pay_coin", "pay_inf", "pay_str", "back"})
#: Beyond its slots: the race for most cards, fees, and room to sleeve.
_OWNING = 0.8


@lru_cache(maxsize=4096)
def bounty_of(card: Card) -> float:
    return sum(reward_worth(slip.reward) for slip in card.slips)


@lru_cache(maxsize=4096)
def _yield_of(power: Power, here: int, word: str) -> int:
    return max((done.get(word, 0) for done, _ in ways(power, here)), default=0)


@lru_cache(maxsize=1024)
def _spoils_table(tower: tuple[Card, ...]) -> tuple[float, ...]:
    """By Strength: the bounty of the best choice among these threats."""
    best = [0.0] * (sum(card.damage for card in tower) + 1)
    for card in tower:
        for strength in range(len(best) - 1, card.damage - 1, -1):
            best[strength] = max(best[strength], best[strength - card.damage] + bounty_of(card))
    return tuple(best)


class Appraiser:
    """`acting` prices Strength and hunting by this turn's tower, not by the long run."""

    __slots__ = (
        "_attacks",
        "_outlook",
        "_spoils",
        "acting",
        "guild",
        "later",
        "market",
        "seat",
        "state",
        "turns",
    )

    def __init__(self, state: Position, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.guild = state.guilds[seat]
        self.market = market_of(state.city.locations)
        self.turns = turns_left(state, seat)
        self.acting = state.phase == ACTION and state.active == seat
        #: The turns that follow the one being priced.
        self.later = max(0, self.turns - 1)
        self._attacks: list[tuple[float, int]] | None = None
        self._outlook: tuple[int, bool] | None = None
        self._spoils: tuple[float, ...] = ()

    def power(self, power: Power, fee: int = 0) -> tuple[float, bool]:
        """The worth of its best option, and whether that one spends anything."""
        return max([self.option(power, n, fee) for n in range(len(power.recipes))])

    def option(self, power: Power, option: int, fee: int = 0, x: int = 0) -> tuple[float, bool]:
        recipe = power.recipes[option]
        best = ILLEGAL, False
        for each in range(1, MOST_X + 1) if recipe.has_x and not x else (x,):
            rehearsal = Rehearsal(self.state, self.seat, power.site, each, fee)
            if rehearsal.run(recipe):
                best = max(best, self._outcome(power, rehearsal))
            elif recipe.grows:
                break
        return best

    def _outcome(self, power: Power, rehearsal: Rehearsal) -> tuple[float, bool]:
        prices, guild = self.market.prices, self.guild
        worth, spends = 0.0, False
        for verb, done in rehearsal.done:
            word = verb.name
            spends = spends or word in _PAYMENTS
            if not done:
                continue
            if word == "train":
                worth += 1.15 * done
            elif word.startswith("claim_"):
                worth += self._best_claim(word.removeprefix("claim_"))
            elif word == "post":
                worth += max(self.moving(post, done) for post in self.state.city.posts)
            elif not self.later and word in ("coin", "pay_coin", "inf", "pay_inf"):
                worth += 0.26 * done * (-1 if verb.lack else 1)
            elif self.acting and word in ("str", "pay_str", "hunt"):
                worth += self._battle(word, done)
            else:
                worth += prices.get(word, 0.0) * done
        if rehearsal.pool != guild.pool:
            worth += pool_worth(rehearsal.pool, self.later) - pool_worth(guild.pool, self.later)
        if power.site != NONE and rehearsal.here != guild.agents[power.site]:
            location = self.state.content.locations[power.location]
            worth += self._stationing(location, rehearsal.here)
        return worth, spends

    def moving(self, location: Location, count: int) -> float:
        """Sending Agents from the pool; or, below 0, returning them."""
        pool = self.guild.pool
        change = pool_worth(pool - count, self.later) - pool_worth(pool, self.later)
        return change + self._stationing(location, self.guild.agents[location.index] + count)

    def _stationing(self, location: Location, here: int) -> float:
        agents = self.guild.agents
        before = agents[location.index]
        # Agents sent to a location whose ability is still unused can work this very turn.
        unused = location.when == "action" and not self.state.used_abilities >> location.index & 1
        turns = self.turns if unused and here > before else self.later
        row = self.market.sites[location.index].agents[turns]
        worth = row[here] - row[before]
        if location.when == "end":
            worth += end_points(location, here) - end_points(location, before)
        elif location.when == "defend":
            if self._attacks is None:
                self._attacks = looming(self.state, self.seat)
            moved = agents[:]
            moved[location.index] = here
            worth += defence_worth(self.state, self.seat, moved, self._attacks, self.later)
            worth -= defence_worth(self.state, self.seat, agents, self._attacks, self.later)
        return worth

    def claim(self, card: int) -> float:
        filled = len(self.state.cards[card].slips)
        return filled + _OWNING + 0.03 * self.later * (3 - filled)

    def _best_claim(self, zone: str) -> float:
        cards = cards_in(self.state, self.seat, zone)
        return max((self.claim(c) for c in cards if self.state.owners[c] == NEUTRAL), default=0.0)

    # ---- Strength and hunting, within this turn ----

    def spoils(self, strength: int) -> float:
        """The best that so much Strength can win in the tower."""
        if not self._spoils:
            cards = self.state.cards
            self._spoils = _spoils_table(tuple(cards[n] for n in self.state.tower if n != NONE))
        return self._spoils[max(0, min(strength, len(self._spoils) - 1))]

    def _strength_outlook(self) -> tuple[int, bool]:
        """The most Strength within reach, and whether an unused effect is paid with Strength."""
        if self._outlook is None:
            state, agents = self.state, self.guild.agents
            powers = [
                each.ability
                for each in state.city.by_time["action"]
                if not state.used_abilities >> each.index & 1
            ]
            for card in self.guild.hand:
                if fee_for(state, self.seat, card) <= self.guild.coins:
                    slips = state.cards[card].slips
                    powers += [s.contact for s in slips if not state.is_used(card, s.slot)]
            reach, sink = state.strength, False
            for power in powers:
                here = 0 if power.site == NONE else agents[power.site]
                if "str" in power.words:
                    reach += _yield_of(power, here, "str")
                sink = sink or ("pay_str" in power.words and _yield_of(power, here, "pay_str") > 0)
            self._outlook = reach, sink
        return self._outlook

    def _battle(self, word: str, amount: int) -> float:
        reach, sink = self._strength_outlook()
        now = self.state.strength
        if word == "hunt":
            won = max(self.spoils(now), self.spoils(reach) - 0.15 * (reach - now))
            # Strength that has another use is not free.
            return min(won, max(won - 1.2, self.spoils(reach - 2))) if sink else won
        if not self.state.hunting:
            if word == "pay_str":
                return -0.1 * amount
            return 0.5 * min(amount, 3 - now) if sink and now < 3 and reach > 1 else -0.02
        if word == "pay_str":
            return self.spoils(reach - amount) - self.spoils(reach)
        gain = self.spoils(now + amount) - self.spoils(now)
        if now + amount < reach:
            gain = max(gain, 0.9 * amount * (self.spoils(reach) - self.spoils(now)) / (reach - now))
        return gain or -0.02

    # ---- Cards ----

    def card(self, number: int) -> float:
        """Its unused contacts, after fees."""
        state = self.state
        fee = fee_for(state, self.seat, number)
        toll = FEE_COST if owes_fee(state, self.seat, number) else 0.0
        if fee > self.guild.coins:
            return 0.0
        worth = 0.0
        for slip in state.cards[number].slips:
            if not (self.acting and state.is_used(number, slip.slot)):
                worth += max(0.0, self.power(slip.contact, fee)[0] - toll)
        return worth

    def scores_a_sleeve(self, number: int) -> bool:
        return self.state.owners[number] == self.seat and self.state.cards[number].room > 1
