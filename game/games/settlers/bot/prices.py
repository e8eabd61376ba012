"""What goods, effects and cards are worth in VP, round by round."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.engine.effects import Ability, Instruction
from game.games.settlers.rules.cards import Card, Content
from game.games.settlers.rules.empire import Location
from game.games.settlers.rules.position import ROUNDS
from game.games.settlers.rules.words import count_for

#: Units and effect words, each with how many of it.
Terms: TypeAlias = tuple[tuple[str, float], ...]
Prices: TypeAlias = Mapping[str, float]

TUNING = {
    # A resource in VP: early goods build the engine that pays later.
    "resource_first": 2.45,
    "resource_last": 0.74,
    # Other goods, in resources.
    "stone": 0.8,
    "food": 1.35,
    "gold": 0.98,
    "worker": 0.76,
    "raze": 0.86,
    "card_first": 1.75,
    "card_last": 1.55,
    "foundation": 0.77,
    # The share of an action's margin that it will really earn: in later rounds, and in this one.
    "action_use": 0.37,
    "action_soon": 0.44,
    # The share of a later round's price that regular income is worth, for Locations and Deals.
    "income": 1.15,
    # The share of a card's best use that holding it is worth.
    "holding": 0.55,
    "holding_base": 0.33,
    # What a resource is worth, against its price, once the hand and the actions have enough.
    "surplus": 0.35,
    "shortage": 0.96,
    # Triggers a round.
    "colour_builds": 1.05,
    "faction_builds": 2.85,
    # How many more Faction than Common cards to hold.
    "faction_lean": 3.0,
    # Solo: each Faction Location, and each card kept from the collection, helps to win.
    "solo_margin": 1.0,
}
_TRIGGERS_A_ROUND = {"raze": 1.5, "deal": 1.2, "vp": 2.0, "enemy_pair": 1.5}
_NEEDS_A_RIVAL = ("steal_res", "force_discard", "route")
# `per` as a card in hand can expect it, and how its count may still grow once built.
_TYPICAL_COUNT = 1.7
_GROWTH = 0.4
_ECHO_USE = 0.7


def worth(terms: Iterable[tuple[str, float]], prices: Prices) -> float:
    value = 0.0
    for unit, count in terms:
        value += prices[unit] * count
    return value


class Effect(NamedTuple):
    terms: Terms
    #: The arguments of its `per` words.
    counted: tuple[tuple[str, str, int], ...]

    def worth(self, prices: Prices, locations: Iterable[Location], more: float = 0) -> float:
        """`more` is added to each count: for a card not yet in play, or for growth."""
        value = worth(self.terms, prices)
        for unit, kind, most in self.counted:
            value += prices[unit] * min(most, count_for(locations, kind, most) + more)
        return value


def effect_of(steps: Iterable[Instruction]) -> Effect:
    terms: list[tuple[str, float]] = []
    counted = []
    for step in steps:
        name = step.word.name
        if name == "gain":
            terms += step.args[0]
        elif name == "pay":
            terms += [(unit, -count) for unit, count in step.args[0].amount]
        elif name == "per":
            counted.append(step.args)
        else:
            terms.append((name, 1))
    return Effect(tuple(terms), tuple(counted))


def _sliding(name: str, number: int) -> float:
    first, last = TUNING[f"{name}_first"], TUNING[f"{name}_last"]
    return first + (last - first) * (number - 1) / (ROUNDS - 1)


def _prices(number: int, solo: bool) -> dict[str, float]:
    """One round's prices of all units and effect words."""
    resource = _sliding("resource", number)
    left = ROUNDS - number
    deal = sum(_sliding("resource", later + 1) for later in range(number, ROUNDS)) * 0.8
    prices = {good: resource * TUNING[good] for good in ("stone", "food", "gold", "worker", "raze")}
    card, plot = resource * _sliding("card", number), TUNING["foundation"]
    harm = 0.0 if solo else 1.0
    denial = TUNING["solo_margin"] if solo else 2.0
    prices |= {"wood": resource, "res": resource * 0.9, "vp": 1.0, "defence": 0.0, "skip": 0.0}
    prices |= {"card": card, "common": card * 0.9, "faction": card, "dig": card * 1.4}
    prices |= {"loc": plot + 0.5, "hand": card * 0.6, "deal": deal}
    return prices | {
        "samurai": 0.8 * harm,
        "reproduce": resource * 2,
        "refresh": 1.2 + resource * 0.5,
        "build_hand": plot + 1.0,
        "build_deal": plot + 1.5 + card - deal * 0.5,
        "deal_good": resource * 1.1,
        "found": plot - card * 0.6,
        "raze_own": resource * 3 + plot - 2.5,
        "raze_cash": 4 - prices["raze"] - card * 0.6,
        "raze_enemy": resource * 2 + denial,
        "loot": max(1.0, resource * 1.1),
        "remove": denial * (1 if solo else 2),
        "takeover": resource + 0.5 * harm,
        "block": harm,
        "steal_res": resource * 1.3,
        "force_discard": card * 0.5,
        "cancel_deal": deal * harm * 0.6,
        "plunder_deal": resource + deal * harm * 0.6,
        "steal_deal": deal * (1 + harm * 0.6),
        "route": resource + deal - card * 0.5,
        "store": 0.8 if left else 0.0,
        "tuck": 1.5 if left else 3.0,
        "hoard": 1.0,
        "cash_deals": 0.3 if left else 1.0,
    }


class CardWorth(NamedTuple):
    effect: Effect
    bonus: Effect
    #: As a Location in the rounds after this one, its points and its `per` words aside.
    lasting: float
    #: As a Location for the rest of this round, its production aside.
    soon: float
    #: Its points as a Location, with their help towards a solo win.
    points: float
    #: In hand: at the end of this round, and during it.
    kept: float
    held: float
    #: Whether its goods are wanted this round: to build it, and to activate it.
    buildable: bool
    usable: bool
    #: The VP of one activation.
    payout: float


class Outlook:
    """Prices and card values once `done` rounds have had their Production."""

    def __init__(self, content: Content, done: int, solo: bool) -> None:
        self.solo = solo
        self.now = _prices(max(1, done), solo)
        self.rounds = [_prices(number, solo) for number in range(done + 1, ROUNDS + 1)]
        self.next = self.rounds[0] if self.rounds else dict.fromkeys(self.now, 0.0)
        #: One of a unit in every later round.
        self.later = {
            unit: sum(prices[unit] for prices in self.rounds)
            * (1 if unit == "vp" else TUNING["income"])
            for unit in self.now
        }
        self._following = outlook(content, done + 1, solo) if self.rounds else None
        self.best_use: dict[Card, float] = {}
        self.cards = {card: self._card(card) for card in content.cards.values() if card.type}

    def lasting(self, card: Card, locations: Iterable[Location], more: float = 0) -> float:
        """What a Location will yield in later rounds."""
        known = self.cards[card]
        if known.effect.counted and card.type == "production":
            return known.effect.worth(self.later, locations, more + _GROWTH)
        if known.payout > 1:
            return known.lasting + self.echo(card, locations) * len(self.rounds) * _ECHO_USE
        return known.lasting

    def echo(self, card: Card, locations: Iterable[Location]) -> float:
        """What features that reward big gains of VP add to a round of an action's uses."""
        payout, value = self.cards[card].payout, 0.0
        for location in locations:
            if location.card.when == "vp" and payout >= location.card.when_arg:
                value += worth(self.cards[location.card].effect.terms, self.now)
        return value * card.uses

    def _best_option(self, ability: Ability) -> Effect:
        effects = map(effect_of, ability.options or ((),))
        return max(effects, key=lambda each: each.worth(self.now, (), _TYPICAL_COUNT))

    def _a_round(self, card: Card, effect: Effect, prices: Prices) -> float:
        gain = effect.worth(prices, (), _TYPICAL_COUNT)
        if card.type == "production":
            return gain
        if card.type == "feature":
            return gain * self._triggers(card)
        if self.solo and any(word in card.words for word in _NEEDS_A_RIVAL):
            return 0.0
        # Even a poor action turns goods that would be lost into something.
        margin = max(gain - worth(card.pay.amount, prices), gain * 0.1)
        return margin * card.uses

    def _triggers(self, card: Card) -> float:
        if card.when == "build":
            return TUNING["faction_builds" if card.when_arg == "faction" else "colour_builds"]
        if card.when == "enemy_pair" and self.solo:
            return 0.0
        return _TRIGGERS_A_ROUND.get(card.when, 1.0)

    def _card(self, card: Card) -> CardWorth:
        now = self.now
        effect, bonus = self._best_option(card.effect), self._best_option(card.bonus)
        lasting = sum(self._a_round(card, effect, prices) for prices in self.rounds)
        this_round = self._a_round(card, effect, now)
        soon = this_round * (TUNING["action_soon"] if card.type == "action" else 0.6)
        if card.type == "action":
            lasting *= TUNING["action_use"]
        elif card.type == "production":
            lasting, soon = effect.worth(self.later, (), _TYPICAL_COUNT), 0.0
        points = card.points + (TUNING["solo_margin"] if self.solo and not card.common else 0)
        built = points + lasting + (soon or this_round) + bonus.worth(now, (), _TYPICAL_COUNT + 1)
        built -= worth(card.cost.amount, now)
        uses = [built, 0.0]
        if card.deal:
            uses.append(worth(card.deal, now) + worth(card.deal, self.later) - now["food"])
        if card.raze:
            uses.append((worth(card.raze, now) - now["raze"]) * 0.7)
        self.best_use[card] = max(uses) + built * 0.05
        kept = 0.0
        if self._following is not None:
            kept = TUNING["holding_base"] + TUNING["holding"] * self._following.best_use[card]
        held = max(kept, TUNING["holding"] * self.best_use[card])
        usable = card.type == "action" and this_round > 0
        payout = dict(effect.terms).get("vp", 0) if usable else 0
        return CardWorth(
            effect, bonus, lasting, soon, points, kept, held, built > 0, usable, payout
        )


@lru_cache(maxsize=64)
def outlook(content: Content, done: int, solo: bool) -> Outlook:
    return Outlook(content, done, solo)
