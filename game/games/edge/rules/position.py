"""The plain data of a game. The chapters of the rules work on it; `state.py` binds them."""

from abc import ABC
from typing import Self

from game.engine.state import State
from game.engine.steps import StepTable
from game.games.edge.rules.pieces import (
    AGENTS,
    ALLEGIANCE_SLIPS,
    BLACK,
    GUILD_STARTERS,
    NONE,
    START_COINS,
    START_INFLUENCE,
    UNTRAINED,
    Card,
    City,
    Content,
)

PROLOGUE, ASSEMBLY, ACTION, OVER = PHASES = ("prologue", "assembly", "action", "over")


class Guild:
    """One seat's pieces. Cubes are counts by colour: one for each seat, then black."""

    __slots__ = (
        "agents",
        "coins",
        "defense",
        "goodwill",
        "hall",
        "hand",
        "influence",
        "pool",
        "ready",
        "reputation",
        "slips",
        "untrained",
        "waivers",
        "zone",
    )

    def __init__(self, locations: int, colours: int) -> None:
        """ED-6: what each seat starts with."""
        self.coins = START_COINS
        self.influence = START_INFLUENCE
        self.goodwill = 0
        self.reputation = 0
        self.pool = AGENTS - UNTRAINED
        self.untrained = UNTRAINED
        self.slips = ALLEGIANCE_SLIPS
        self.defense = 0
        self.waivers = 0
        #: By `Location.index`.
        self.agents = [0] * locations
        #: Card numbers, kept sorted.
        self.hand: list[int] = []
        self.hall: list[int] = []
        self.zone = [0] * colours
        self.ready = [0] * colours

    def copy(self) -> "Guild":
        twin = object.__new__(Guild)
        twin.coins = self.coins
        twin.influence = self.influence
        twin.goodwill = self.goodwill
        twin.reputation = self.reputation
        twin.pool = self.pool
        twin.untrained = self.untrained
        twin.slips = self.slips
        twin.defense = self.defense
        twin.waivers = self.waivers
        twin.agents = self.agents[:]
        twin.hand = self.hand[:]
        twin.hall = self.hall[:]
        twin.zone = self.zone[:]
        twin.ready = self.ready[:]
        return twin

    @property
    def trained(self) -> int:
        return AGENTS - self.untrained

    @property
    def posted(self) -> int:
        return AGENTS - self.untrained - self.pool

    @property
    def owned(self) -> int:
        return GUILD_STARTERS + ALLEGIANCE_SLIPS - self.slips


class Position(State[Content], ABC):
    __slots__ = (
        "active",
        "aside",
        "attacker",
        "bag",
        "blocked",
        "bribes",
        "cards",
        "city",
        "deck",
        "discard",
        "extra_hand",
        "first",
        "guilds",
        "hunting",
        "owners",
        "phase",
        "picked",
        "quiet",
        "round",
        "sleeved",
        "street",
        "strength",
        "supply",
        "touched",
        "tower",
        "trays",
        "used",
        "used_abilities",
    )

    city: City
    #: 0 in the prologue.
    round: int
    phase: str
    first: int
    #: The seat whose turn it is.
    active: int
    guilds: list[Guild]
    #: By card number.
    cards: list[Card]
    owners: list[int]
    #: Spaces 1 to 5, and the Influence that lies on each.
    street: list[int]
    bribes: list[int]
    #: The top card is the last.
    deck: list[int]
    discard: list[int]
    tower: list[int]
    trays: list[list[int]]
    bag: list[int]
    aside: list[int]
    #: By `Slip.index`.
    supply: list[int]
    #: The locations picked in the prologue.
    picked: tuple[str, ...]
    #: The tray whose card is attacking, and what its present target has blocked.
    attacker: int
    blocked: int

    # The rest lasts for one turn.
    strength: int
    hunting: bool
    sleeved: bool
    #: Bit `3 * card + slot`, bit `card`, and bit `Location.index`.
    used: int
    touched: int
    used_abilities: int
    extra_hand: int
    quiet: int

    def copy_position(self, twin: Self) -> None:
        twin.city = self.city
        twin.round = self.round
        twin.phase = self.phase
        twin.first = self.first
        twin.active = self.active
        twin.guilds = [guild.copy() for guild in self.guilds]
        twin.cards = self.cards[:]
        twin.owners = self.owners[:]
        twin.street = self.street[:]
        twin.bribes = self.bribes[:]
        twin.deck = self.deck[:]
        twin.discard = self.discard[:]
        twin.tower = self.tower[:]
        twin.trays = [tray[:] for tray in self.trays]
        twin.bag = self.bag[:]
        twin.aside = self.aside[:]
        twin.supply = self.supply[:]
        twin.picked = self.picked
        twin.attacker = self.attacker
        twin.blocked = self.blocked
        twin.strength = self.strength
        twin.hunting = self.hunting
        twin.sleeved = self.sleeved
        twin.used = self.used
        twin.touched = self.touched
        twin.used_abilities = self.used_abilities
        twin.extra_hand = self.extra_hand
        twin.quiet = self.quiet

    def clear_turn(self) -> None:
        """ED-38: Strength is lost when a turn ends, with all else that lasts for a turn."""
        self.strength = self.used = self.touched = self.used_abilities = 0
        self.extra_hand = self.quiet = 0
        self.hunting = self.sleeved = False

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + offset) % self.players for offset in range(self.players)]

    def street_cards(self) -> list[int]:
        """ED-13: the five spaces and the top of the deck."""
        return [card for card in self.street if card != NONE] + self.deck[-1:]

    def is_used(self, card: int, slot: int) -> bool:
        return bool(self.used >> (3 * card + slot) & 1)

    def colours(self) -> list[str]:
        return [*(banner.colour for banner in self.content.banners[: self.players]), BLACK]

    def by_colour(self, cubes: list[int]) -> dict[str, int]:
        return dict(zip(self.colours(), cubes, strict=True))


STEPS: StepTable[Position] = StepTable()
