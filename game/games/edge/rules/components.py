"""What is in the box: immutable content, and the numbers of the rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.engine.effects import Ability
from game.engine.wording import sentence
from game.games.edge.rules.amounts import Amount

ROUNDS = 8
CITY_SIZE = 10
STREET_SPACES = 5
#: The top of the deck counts as this Street space.
DECK_SPACE = 6
HAND_SIZE = 3
AGENTS = 10
UNTRAINED = 6
GUILD_STARTERS = 4
ALLEGIANCE_SLIPS = 7
START_COINS = 5
START_INFLUENCE = 4
CUBES_PER_COLOUR = 15
MOST_X = 10
MOST_NEUTRAL_CARDS = 24
FEE = 1
THRESHOLDS = {2: 6, 3: 7, 4: 8}

#: The effect words that act on their own location, and those that pay.
LOCAL_WORDS = frozenset({"send", "back", "need"})
PAYING_WORDS = frozenset({"pay_coin", "pay_inf", "pay_str"})

SLOTS = ("top", "middle", "bottom")
TRAYS = ("left", "middle", "right")
BLACK = "black"
#: The owner of a Neutral card.
NEUTRAL = -1
#: No card, or no tray.
NONE = -1

NEEDED_ROLES = ("claim", "train", "defend", "hunt", "strength", "coin")
ROLES = (*NEEDED_ROLES, "fame", "flow")
MOST_TOP_LOCATIONS = 2
#: ED-47: each time at which an ability may work, in words.
TIMES = {
    "none": "",
    "dawn": "at the start of your Assembly turn",
    "action": "once in your Action turn",
    "defend": "when you are attacked",
    "on_hit": "after each hit on you",
    "on_kill": "after each threat that you defeat",
    "end": "in the final scoring",
}


@dataclass(frozen=True, slots=True, eq=False)
class Verb:
    """What this game knows of an effect word, beyond its action and icon."""

    name: str
    #: Where it may stand: "contact", "reward", or a time of ED-47.
    places: frozenset[str]
    #: Its words. `{n}` is the amount, and `{here}` is a `Here`.
    text: str
    #: One and many of what the amount counts.
    unit: tuple[str, str]
    #: For a strict word, why it cannot be done; `{n}` is the amount. Empty for the others.
    lack: str
    #: The seat chooses while it runs, so what follows cannot be foreseen.
    asks: bool
    #: ED-10: "runs", "skipped" or "barred".
    in_prologue: str


@dataclass(frozen=True, slots=True)
class Recipe:
    """One option of a power, as the words and amounts that a dry run goes through."""

    steps: tuple[tuple[Verb, Amount], ...]
    strict: bool
    has_x: bool
    #: A larger X only ever asks for more, so X = 1 decides whether it is legal.
    grows: bool
    #: The least that it needs in the pool, at its location, and of Coins, Influence and Strength.
    needs: tuple[int, ...]
    #: Outside the prologue, having those is enough.
    needs_suffice: bool


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """A contact's effect, a location's ability or a threat's reward."""

    id: str
    name: str
    #: "contact", "reward", or an ability's time of ED-47.
    place: str
    ability: Ability
    recipes: tuple[Recipe, ...]
    #: "This location" of ED-45, as an id and as an index; "" and NONE on a starter.
    location: str
    site: int
    words: frozenset[str]
    #: Some option has no strict step.
    always_open: bool
    #: Whether it is legal may depend on which cards were discarded for it.
    reads_cards: bool

    @property
    def text(self) -> str:
        return self.ability.text

    @property
    def is_ability(self) -> bool:
        return self.place in TIMES


@dataclass(frozen=True, slots=True, eq=False)
class Slip:
    """What fills one slot of a `Card`: a row of `starters.csv` or of `advancements.csv`."""

    index: int
    id: str
    #: The names of its City side and of its Blight side.
    name: str
    threat: str
    slot: int
    #: "citizen", "patrician" or "advancement".
    kind: str
    #: The id of the location that supplies it; empty for a starter.
    location: str
    copies: int
    contact: Power
    cubes: int
    damage: int
    reward: Power
    origin: str
    picture: str
    threat_picture: str


class Starter(NamedTuple):
    slip: Slip
    per_guild: int
    #: Neutral copies, by seat count.
    neutral: Mapping[int, int]


@dataclass(frozen=True, slots=True, eq=False)
class Location:
    index: int
    id: str
    name: str
    role: str
    when: str
    ability: Power
    contact: Power
    threat: str
    advancements: tuple[Slip, ...]
    origin: str
    #: The parts of a published row that are our own design.
    ours: tuple[str, ...]
    picture: str

    @property
    def takes_agents(self) -> bool:
        return "send" in self.contact.words

    @property
    def ability_text(self) -> str:
        return sentence(f"{TIMES[self.when]}: {self.ability.text}") if self.ability.recipes else ""


class LocationSet(NamedTuple):
    id: str
    name: str
    locations: tuple[str, ...]
    origin: str


class Banner(NamedTuple):
    """A row of `guilds.csv`: how a guild looks. What it holds in play is a `Guild`."""

    id: str
    name: str
    colour: str
    symbol: str
    origin: str
    picture: str


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    locations: Mapping[str, Location]
    slips: Mapping[str, Slip]
    starters: tuple[Starter, ...]
    sets: Mapping[str, LocationSet]
    banners: tuple[Banner, ...]
    #: The points of each space, from the top.
    defense_track: tuple[int, ...]
    powers: Mapping[str, Power]
    abilities: Mapping[str, Ability]


@dataclass(frozen=True, slots=True)
class Card:
    """ED-1: three slots, and their sums. Sleeving makes a new one.

    Moves, events and the view name a card by its index in `state.cards`.
    """

    slots: tuple[Slip | None, ...]
    slips: tuple[Slip, ...]
    cubes: int
    damage: int
    is_citizen: bool
    #: ED-29: bit n is set if slot n can take an advancement.
    room: int

    @property
    def name(self) -> str:
        return " + ".join(slip.name for slip in self.slips)

    @property
    def threat(self) -> str:
        """It is called after its most dangerous part."""
        return max(reversed(self.slips), key=lambda slip: slip.damage).threat

    @property
    def is_plain(self) -> bool:
        return self.room == 0b111

    def with_slip(self, slip: Slip) -> "Card":
        slots = list(self.slots)
        slots[slip.slot] = slip
        return make_card(slots)


def make_card(slots: Iterable[Slip | None]) -> Card:
    return _card_of(tuple(slots))


@lru_cache(maxsize=8192)
def _card_of(held: tuple[Slip | None, ...]) -> Card:
    slips = tuple(slip for slip in held if slip is not None)
    cubes = damage = 0
    room = 0b111
    for slip in slips:
        cubes += slip.cubes
        damage += slip.damage
        if slip.location:
            room &= ~(1 << slip.slot)
    return Card(held, slips, cubes, damage, slips[0].kind == "citizen", room)


@dataclass(frozen=True, slots=True, eq=False)
class City:
    """The ten locations in play, sorted as the rules look them up."""

    locations: tuple[Location, ...]
    advancements: tuple[Slip, ...]
    by_time: Mapping[str, tuple[Location, ...]]
    #: The locations at which Agents may stand.
    posts: tuple[Location, ...]


def make_city(locations: Iterable[Location]) -> City:
    ten = tuple(sorted(locations, key=lambda location: location.index))
    return City(
        locations=ten,
        advancements=tuple(slip for location in ten for slip in location.advancements),
        by_time={time: tuple(each for each in ten if each.when == time) for time in TIMES},
        posts=tuple(location for location in ten if location.takes_agents),
    )
