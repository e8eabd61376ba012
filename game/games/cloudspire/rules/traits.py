"""Several powers added up, so that a rule can ask one question of them all."""

from functools import lru_cache
from typing import Any

from game.games.cloudspire.rules.components import Content, Passive, Power, Trigger

_NO_LIMIT = 10**6
#: CC-9: hooks that come at these other moments too.
_ALSO_AT = {"march": ("turn",), "turn_edge": ("turn", "turn_end")}


class Traits:
    __slots__ = ("conditions", "grants", "hooks", "powers", "stats", "words")

    def __init__(self, powers: tuple[Power, ...], passives: list[Passive]) -> None:
        self.powers = powers
        conditions = [p.condition for power in powers for p in power.passives if p.condition]
        self.conditions = tuple(dict.fromkeys(conditions))
        #: The arguments of each standing word, once for each time that it is there.
        self.words: dict[str, list[tuple[Any, ...]]] = {}
        self.stats: dict[str, tuple[int, int, int]] = {}
        self.hooks: dict[str, list[Trigger]] = {}
        self.grants = [p for p in passives if p.instruction.word.name == "grant"]
        for passive in passives:
            word, args = passive.instruction.word.name, passive.instruction.args
            self.words.setdefault(word, []).append(args)
            if word in ("least", "plus", "most"):
                stat, amount = args
                least, more, most = self.stats.get(stat, (0, 0, _NO_LIMIT))
                self.stats[stat] = (
                    max(least, amount) if word == "least" else least,
                    more + amount if word == "plus" else more,
                    min(most, amount) if word == "most" else most,
                )
        for power in powers:
            for trigger in power.triggers:
                for hook in (trigger.hook, *_ALSO_AT.get(trigger.hook, ())):
                    self.hooks.setdefault(hook, []).append(trigger)

    def stat(self, stat: str, base: int) -> int:
        """CC-12: `least`, then `plus`, then `most`, and never below 0."""
        if stat not in self.stats:
            return base
        least, more, most = self.stats[stat]
        return max(0, min(most, max(least, base) + more))

    def amounts(self, word: str, *kinds: str) -> list[int]:
        """The numbers of a word such as `armor`, for these kinds."""
        return [amount for kind, amount in self.words.get(word, ()) if kind in kinds]

    def total_for(self, word: str, card_id: str) -> int:
        """The sum of a word such as `trained`, for one kind of chip."""
        return sum(amount for ref, amount in self.words.get(word, ()) if ref.id == card_id)

    def names(self, word: str, *ids: str) -> bool:
        """Whether a word such as `unlock` is there for one of these ids."""
        return word in self.words and any(ref.id in ids for (ref,) in self.words[word])


@lru_cache(maxsize=4096)
def combine(
    powers: tuple[Power, ...], holding: tuple[str, ...] = (), rivals: tuple[Power, ...] = ()
) -> Traits:
    """CC-6: each power counts once. `holding` has the conditions that are true."""
    distinct = tuple(dict.fromkeys(powers))
    own = [p for power in distinct for p in power.passives if not p.rivals]
    imposed = [p for power in rivals for p in power.passives if p.rivals]
    return Traits(distinct, [p for p in own if not p.condition or p.condition in holding] + imposed)


@lru_cache(maxsize=2048)
def mentions(content: Content, power: Power) -> frozenset[str]:
    """The hooks and standing words of a power, and of all that it can grant."""
    found, reached = set[str](), [power]
    for each in reached:
        found |= {passive.instruction.word.name for passive in each.passives}
        for trigger in each.triggers:
            found |= {trigger.hook, *_ALSO_AT.get(trigger.hook, ())}
        granted = (content.talents[grant.instruction.args[0].id] for grant in each.grants)
        reached += [talent for talent in granted if talent not in reached]
    return frozenset(found)


NO_TRAITS = combine(())
