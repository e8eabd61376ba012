"""Goods, amounts and prices (IS-1), and the ways in which gold can pay (IS-4)."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from game.engine.wording import count_of, listing

#: Pairs such as `("wood", 2)`, each unit at most once.
Amount: TypeAlias = tuple[tuple[str, int], ...]

RESOURCES = ("wood", "stone", "food")
SPENDABLE = (*RESOURCES, "gold", "worker", "raze")
SUPPLY = (*SPENDABLE, "defence")
DRAWS = ("card", "common", "faction")
GAINS = (*SUPPLY, "vp", *DRAWS)
PRICE_UNITS = (*SPENDABLE, "res", "loc", "hand", "deal")
UNITS = (*GAINS, "res", "loc", "hand", "deal")

MOST_OF_A_UNIT = 12
# Each resource of a price multiplies the ways to pay it.
MOST_RESOURCES_IN_A_PRICE = 9

_TERM = re.compile(r"\s*([0-9]{1,3})\s*([a-z]+)\s*")
_NOUNS = {
    "worker": ("worker", ""),
    "raze": ("raze token", ""),
    "defence": ("defence token", ""),
    "vp": ("VP", "VP"),
    "card": ("card", ""),
    "common": ("Common card", ""),
    "faction": ("Faction card", ""),
    "res": ("resource", ""),
    "loc": ("foundation or Location", "foundations or Locations"),
    "hand": ("card from your hand", "cards from your hand"),
    "deal": ("Deal", ""),
}


def read_amount(text: str, units: Collection[str] = UNITS) -> Amount:
    """Reads terms such as `2wood+1gold`. Raises `ValueError` with the cause."""
    counts: dict[str, int] = {}
    for term in text.lower().split("+") if text.strip() else ():
        parts = _TERM.fullmatch(term)
        if parts is None:
            raise ValueError(f"{term.strip()[:50]!r} is not an amount such as 2wood")
        count, unit = int(parts[1]), parts[2]
        if unit not in units:
            raise ValueError(f"{unit[:50]!r} is not {listing(units, 'or')}")
        counts[unit] = counts.get(unit, 0) + count
        if count == 0 or counts[unit] > MOST_OF_A_UNIT:
            raise ValueError(f"the amount of {unit} must be from 1 to {MOST_OF_A_UNIT}")
    return tuple(counts.items())


@lru_cache(maxsize=1024)
def amount_of(code: str) -> Amount:
    """The amount that a move or step names."""
    return read_amount(code)


def code_of(amount: Amount) -> str:
    return "+".join(f"{count}{unit}" for unit, count in amount)


def total(*amounts: Amount) -> Amount:
    counts: dict[str, int] = {}
    for amount in amounts:
        for unit, count in amount:
            counts[unit] = counts.get(unit, 0) + count
    return tuple(counts.items())


def singles(amount: Amount) -> tuple[str, ...]:
    """2 wood as `("wood", "wood")`."""
    return tuple(unit for unit, count in amount for _ in range(count))


def in_words(amount: Amount) -> str:
    """'2 wood and 1 raze token'."""
    terms = (count_of(count, *_NOUNS.get(unit, (unit, unit))) for unit, count in amount)
    return listing(terms) or "nothing"


@dataclass(frozen=True, slots=True, eq=False)
class Price:
    code: str
    amount: Amount
    wood: int = 0
    stone: int = 0
    food: int = 0
    gold: int = 0
    worker: int = 0
    raze: int = 0
    res: int = 0
    loc: int = 0
    hand: int = 0
    deal: int = 0

    @property
    def resources(self) -> int:
        return self.wood + self.stone + self.food + self.res


@lru_cache(maxsize=1024)
def price_of(code: str) -> Price:
    amount = read_amount(code, PRICE_UNITS)
    price = Price(code_of(amount), amount, **dict(amount))
    if price.resources > MOST_RESOURCES_IN_A_PRICE:
        raise ValueError(f"a price may hold at most {MOST_RESOURCES_IN_A_PRICE} resources")
    return price


def covers(goods: Mapping[str, int], price: Price) -> bool:
    """IS-4: whether a supply can pay the goods of a price, with gold for missing resources."""
    if goods["worker"] < price.worker or goods["raze"] < price.raze:
        return False
    gold = goods["gold"] - price.gold
    wood = goods["wood"] - price.wood
    stone = goods["stone"] - price.stone
    food = goods["food"] - price.food
    missing = (wood if wood < 0 else 0) + (stone if stone < 0 else 0) + (food if food < 0 else 0)
    return gold + missing >= 0 and gold + wood + stone + food >= price.res


def mixes(goods: Mapping[str, int], price: Price) -> tuple[str, ...]:
    """IS-4: the codes of the distinct affordable payments, least gold first."""
    if goods["worker"] < price.worker or goods["raze"] < price.raze:
        return ()
    return _mixes(price, goods["wood"], goods["stone"], goods["food"], goods["gold"])


@lru_cache(maxsize=1 << 15)
def _mixes(price: Price, wood: int, stone: int, food: int, gold: int) -> tuple[str, ...]:
    named = (price.wood, price.stone, price.food)
    spans = (
        range(min(held, wanted + price.res), -1, -1)
        for held, wanted in zip((wood, stone, food), named, strict=True)
    )
    found = []
    for paid in product(*spans):
        beyond = sum(max(0, given - wanted) for given, wanted in zip(paid, named, strict=True))
        coins = price.gold + price.resources - sum(paid)
        if beyond <= price.res and coins <= gold:
            counts = zip(SPENDABLE, (*paid, coins, price.worker, price.raze), strict=True)
            found.append((coins, code_of(tuple(term for term in counts if term[1]))))
    return tuple(code for _, code in sorted(found, key=lambda mix: mix[0]))
