"""Each way of using a power, reduced once to its sums. Points are counted in quarters of a VP."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from game.games.edge.rules.components import AGENTS, MOST_X, Power

QUARTERS = 4
_POINTS = {"coin": 1, "inf": 1, "gw": 1, "pay_coin": -1, "pay_inf": -1, "rep": 4, "vp": 4}
#: Each word that changes a stock: the stock's place in `EffectSum.needs`, and the sign.
_STOCKS = {
    "send": (0, -1),
    "back": (0, 1),
    "coin": (1, 1),
    "pay_coin": (1, -1),
    "inf": (2, 1),
    "pay_inf": (2, -1),
    "str": (3, 1),
    "pay_str": (3, -1),
}
_GIFTS = frozenset({"coin", "inf", "gw", "rep", "train", "heal", "str"})
#: These bring nothing by themselves.
_MEANS = frozenset({"str", "hunt", "back", "need", "cubes", "pay_coin", "pay_inf", "pay_str"})


@dataclass(frozen=True, slots=True, eq=False)
class EffectSum:
    power: Power
    option: int
    x: int
    #: The amount of each of its words.
    words: Counter[str]
    #: Its changes to four stocks, and the least that it needs of each.
    pool: int
    coins: int
    influence: int
    strength: int
    needs: tuple[int, ...]
    #: The Agents at its location beforehand, and the change to them.
    here: int
    sent: int
    #: Of its tokens and Reputation.
    points: int
    trains: int
    heals: int
    hunts: bool
    #: The zone in which it claims a card, or empty.
    claims: str
    #: It only gives; it only serves a battle.
    is_gift: bool
    is_means: bool


@lru_cache(maxsize=1024)
def counts_cards(power: Power) -> bool:
    amounts = [amount for recipe in power.recipes for _, amount in recipe.steps]
    return any(amount.names("citizens") or amount.names("owned") for amount in amounts)


@lru_cache(maxsize=8192)
def sums_of(power: Power, here: int, citizens: int = 0, owned: int = 0) -> tuple[EffectSum, ...]:
    """Those that so many Agents at its location allow."""
    tried = (
        _sum_of(power, option, {"here": here, "x": x, "citizens": citizens, "owned": owned})
        for option, recipe in enumerate(power.recipes)
        for x in (range(1, MOST_X + 1) if recipe.has_x else (0,))
    )
    return tuple(effect for effect in tried if effect is not None)


@lru_cache(maxsize=8192)
def most_of(word: str, power: Power, here: int, coins: int = 0) -> int:
    """The most of a word that one use can bring."""
    return max((e.words[word] for e in sums_of(power, here) if e.needs[1] <= coins), default=0)


def _sum_of(power: Power, option: int, counts: dict[str, int]) -> EffectSum | None:
    changes, needs, words, here = [0, 0, 0, 0], [0, 0, 0, 0], Counter[str](), counts["here"]
    for verb, amount in power.recipes[option].steps:
        word, n = verb.name, amount.value(counts.__getitem__)
        if word in ("back", "need") and n > counts["here"]:
            return None
        if word in _STOCKS:
            stock, sign = _STOCKS[word]
            changes[stock] += sign * n
            needs[stock] = max(needs[stock], -changes[stock])
            if word in ("send", "back"):
                counts["here"] -= sign * n
        if n:
            words[word] += n
    if counts["here"] > AGENTS:
        return None
    pool, coins, influence, strength = changes
    return EffectSum(
        power=power,
        option=option,
        x=counts["x"],
        words=words,
        pool=pool,
        coins=coins,
        influence=influence,
        strength=strength,
        needs=(max(needs[0], words["post"]), *needs[1:]),
        here=here,
        sent=counts["here"] - here,
        points=sum(_POINTS.get(word, 0) * n for word, n in words.items()),
        trains=words["train"],
        heals=words["heal"],
        hunts="hunt" in words,
        claims=next((w.removeprefix("claim_") for w in words if w.startswith("claim_")), ""),
        is_gift=words.keys() <= _GIFTS,
        is_means=words.keys() <= _MEANS,
    )
