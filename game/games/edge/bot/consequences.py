"""The inputs of an option: what an effect, or moving an Agent, would bring and cost a seat."""

from collections.abc import Iterator, Sequence

from game.bots.learned.inputs import Inputs, Named, identity
from game.games.edge.bot.danger import SURE, Threat, block_of, threats_to
from game.games.edge.bot.effect_sums import QUARTERS, EffectSum, most_of, sums_of
from game.games.edge.bot.outlook import Outlook, name_of
from game.games.edge.rules.attacks import DEFENCE_REPUTATION
from game.games.edge.rules.components import NONE, ROUNDS, Location, Power
from game.games.edge.rules.position import PROLOGUE, Position

INPUTS = Inputs()
#: For picking the likeliest use of a contact that is not yet in hand: an Agent sent, in points.
_SENDING = 2
#: Words whose worth lies in a further choice, and a guess at it.
_OPEN_ENDED, _UNFORESEEN = frozenset({"draw", "mimic", "post", "recall", "purge", "shift"}), 3

_POINTS = INPUTS.scale("gain", "points", 2 * QUARTERS, 4)
_OPENED = INPUTS.scale("gain", "opens an ability", 2 * QUARTERS, 1)
_UNUSABLE = INPUTS.flag("effect", "unusable")
_RACE = INPUTS.flag("gain", "race")


class Consequences(Outlook):
    def __init__(self, state: Position, seat: int) -> None:
        super().__init__(state, seat)
        #: Its unused powers that send Agents; and its Coins, with all that such powers can bring.
        self.senders, self.purse = 0, self.guild.coins
        for power in self.powers:
            self.senders += "send" in power.words or "post" in power.words
            if "coin" in power.words:
                self.purse += most_of("coin", power, self.here(power))
        self._threats: tuple[Threat, ...] = ()

    @property
    def threats(self) -> tuple[Threat, ...]:
        """Before its turn, those that are near come too soon for its hand to meet them."""
        if not self._threats:
            threats = threats_to(self.state, self.seat)
            self._threats = threats if self.acting else tuple((each[0], 0) for each in threats)
        return self._threats

    def arms_without(self, powers: Sequence[Power]) -> list[Power]:
        arms = self.arms[:]
        for power in powers:
            if power in arms:
                arms.remove(power)
        return arms

    def of_effect(self, effect: EffectSum, fee: int = 0) -> bytes:
        """All but what it does to a hunt."""
        guild, power = self.guild, effect.power
        inputs = _effect(effect) + _POINTS(self.points(effect) - fee)
        if effect.sent:
            location = self.state.content.locations[power.location]
            inputs += self.of_sending(location, effect.sent, self.senders - ("send" in power.words))
        if effect.coins != fee:
            inputs += _coins(min(16, guild.coins), effect.coins - fee)
        if effect.influence:
            inputs += of_influence(min(8, guild.influence), effect.influence)
        if effect.trains and guild.untrained:
            inputs += _training(min(3, guild.pool), self.turns) + self._race("untrained")
        if effect.claims:
            inputs += self._race("slips")
        return inputs

    def of_sending(self, location: Location, sent: int, senders: int) -> bytes:
        """Or of returning, below 0. So many other contacts are waiting for the pool."""
        state, guild, site = self.state, self.guild, location.index
        here = guild.agents[site]
        inputs = _stationing(location, here, sent) + _lasting(location, sent, self.turns)
        inputs += _pool(min(5, guild.pool), sent, max(0, min(2, senders)))
        if location.when == "defend":
            before, after = block_of(state, self.seat), block_of(state, self.seat, site, sent)
            for threat in self.threats:
                inputs += _guarding(threat, min(12, before), min(12, after))
        elif location.when == "end":
            scored = [most_of("vp", location.ability, n) for n in (here, here + sent)]
            inputs += _POINTS(QUARTERS * (scored[1] - scored[0]))
        elif location.ability in self.powers and location.ability not in self.martial:
            opened = self._best_of(location.ability, here + sent)
            inputs += _OPENED(opened - self._best_of(location.ability, here))
        return inputs

    def of_new(self, power: Power, fee: int = 0) -> bytes:
        """Of the likeliest use of a contact that the seat does not hold yet."""
        best, most, gained = None, -99, 0
        for effect, gain in self._prospects(power, fee):
            worth = self.points(effect) + gain + _SENDING * max(0, effect.sent) * (self.turns > 1)
            if worth > most:
                best, most, gained = effect, worth, gain
        if best is None:
            return _UNUSABLE()
        return self.of_effect(best, fee) + of_hunt(gained, gained)

    def last_worth(self, power: Power, fee: int) -> int:
        """In the last turn: about the points that a new contact would bring."""
        worths = [
            self.points(effect)
            + gain
            + self.last_sending(effect)
            + _UNFORESEEN * (not _OPEN_ENDED.isdisjoint(effect.words))
            - fee
            for effect, gain in self._prospects(power, fee)
        ]
        return max([0, *worths])

    def last_sending(self, effect: EffectSum) -> int:
        """In the last turn: the points of the Agents that it sends, hunts apart."""
        if effect.sent <= 0:
            return 0
        state, location = self.state, self.state.content.locations[effect.power.location]
        ability, before, after = location.ability, effect.here, effect.here + effect.sent
        if location.when == "defend":
            low, high = (block_of(state, self.seat, location.index, n) for n in (0, effect.sent))
            track = state.content.defense_track[self.guild.defense :][:2]
            repelled = sum(chance for damage, chance in self.threats if low < damage <= high)
            return QUARTERS * (DEFENCE_REPUTATION + track[0] - track[-1]) * repelled // SURE
        if location.when == "end" or ability in self.powers:
            return self._best_of(ability, after) - self._best_of(ability, before)
        return 0

    def _prospects(self, power: Power, fee: int) -> Iterator[tuple[EffectSum, int]]:
        """The uses that the turn could pay for, each with what it adds to the prize of a hunt."""
        guild, martial = self.guild, self.is_martial(power) and self.state.phase != PROLOGUE
        # A discard can free an Agent.
        pool, purse = guild.pool or min(1, guild.posted), self.purse - fee
        for effect in self.sums(power):
            agents, coins, influence, strength = effect.needs
            if agents > pool or coins > purse or influence > guild.influence:
                continue
            if strength <= self.strength + self.force.strength:
                yield effect, self.prize_after(effect, self.arms) - self.prize if martial else 0

    def _best_of(self, ability: Power, here: int) -> int:
        """A point of it is for being usable at all."""
        uses = [use for use in sums_of(ability, here) if use.needs[1] <= self.purse]
        return max([0, *(self.points(use) + 1 for use in uses)])

    def _race(self, left: str) -> bytes:
        """For a bonus of ED-41, by the field that counts down as a guild gets on."""
        counts = [getattr(guild, left) for guild in self.state.guilds]
        own = counts.pop(self.seat)
        return _RACE(max(-2, min(1, min(counts) - own)))


def _climbed(name: str, before: int, after: int, marks: Sequence[int]) -> Named:
    """Each mark that is passed on the way up counts 1, and on the way down -1."""
    for mark in marks:
        yield f"{name} {mark}", (after >= mark) - (before >= mark)


@INPUTS.part("effect")
def _effect(effect: EffectSum) -> Named:
    power = effect.power
    yield identity(f"{power.id} {effect.option}", power.text)
    for word, amount in effect.words.items():
        yield "claim" if word.startswith("claim") else word, min(2, (amount + 1) / 3)
    yield "from a starter", power.site == NONE


@INPUTS.part("agents")
def _stationing(location: Location, here: int, sent: int) -> Named:
    yield from _climbed(name_of(location), here, here + sent, (1, 2, 3))
    yield f"beyond 3 {location.role}", max(3, here + sent) - max(3, here)
    yield f"role {location.role}", sent / 2


@INPUTS.part("agents")
def _lasting(location: Location, sent: int, turns: int) -> Named:
    yield f"turns {name_of(location)}", sent * (turns - 1) / ROUNDS
    yield "in the last turn", sent * (turns <= 1) / 2


@INPUTS.part("agents")
def _pool(pool: int, sent: int, senders: int) -> Named:
    yield from _climbed("pool", pool, pool - sent, (0, 1, 2, 3))
    yield "senders served", min(senders, max(0, pool - sent)) - min(senders, pool)


@INPUTS.part("cost")
def _coins(coins: int, change: int) -> Named:
    return _climbed("coins", coins, coins + change, (0, 1, 3, 4, 10))


@INPUTS.part("cost")
def of_influence(influence: int, change: int) -> Named:
    return _climbed("influence", influence, influence + change, (1, 2, 4))


@INPUTS.part("gain")
def _training(pool: int, turns: int) -> Named:
    yield "trains for turns", (turns - 1) / 4
    yield "trains for an empty pool", (3 - pool) / 3


@INPUTS.part("defence")
def _guarding(threat: Threat, before: int, after: int) -> Named:
    damage, chance = threat
    covered = (after >= damage) - (before >= damage)
    nearer = (min(after, damage) - min(before, damage)) / damage
    yield "covers", covered / 2
    yield "repels", 2 * covered * chance / SURE
    yield "nearer", nearer * chance / SURE


@INPUTS.part("hunt")
def of_hunt(change: int, share: int) -> Named:
    """The change to the prize within reach, and how much of the prize hangs on this."""
    yield "prize won", max(0, change) / QUARTERS / 2
    yield "prize lost", min(0, change) / QUARTERS / 2
    yield "share", share / QUARTERS / 2
    yield "is needed", share > 0
