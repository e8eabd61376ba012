"""What is in the box. All of it is immutable, and shared by every position."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.effects import Ability
from game.engine.wording import sentence
from game.games.armada.rules.resources import Cost

AGES = (1, 2, 3)
ISLAND_LEVELS = (1, 2, 3)
LAST_SPACE = 6
BASE_COLOURS = ("brown", "grey", "yellow", "blue", "green", "red", "purple")
#: The black cards come with Cities, and the white ones are the leaders.
COLOURS = (*BASE_COLOURS, "black", "white")
#: The Age of a leader, which is in no Age's deck.
NO_AGE = 0
FLEETS = ("red", "yellow", "blue", "green")
SYMBOLS = ("compass", "gear", "tablet", "any", "most")
BASE_WONDERS = ("Alexandria", "Babylon", "Ephesus", "Giza", "Halicarnassus", "Olympia", "Rhodes")
ARMADA_WONDERS = ("Siracusa",)
SIDES = ("A", "B")
#: The rows of the score sheet: each id, and its label.
ROWS = (
    ("ground", "Ground"),
    ("treasury", "Treasury"),
    ("wonder", "Wonder"),
    ("blue", "Blue"),
    ("yellow", "Yellow"),
    ("guilds", "Guilds"),
    ("science", "Science"),
    ("naval", "Naval"),
    ("islands", "Islands"),
    ("dockyard", "Dockyard"),
    ("leaders", "Leaders"),
    ("black", "Black"),
    ("debt", "Debt"),
)
GROUND, TREASURY, WONDER, BLUE, YELLOW, GUILDS, SCIENCE, NAVAL, ISLANDS, DOCKYARD = range(10)
LEADERS, BLACK, DEBT = range(10, 13)


class Tally(NamedTuple):
    """So much for each of these things in these cities."""

    things: tuple[str, ...]
    cities: str
    each: int
    #: Only full sets count, of one of each thing.
    sets: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    """An ability, sorted into the parts that the rules look up."""

    ability: Ability
    #: Standing changes to the owner's city, as (function, arguments).
    grants: tuple[tuple[Callable[..., None], tuple[Any, ...]], ...]
    #: Whether anything happens once, when it is gained.
    acts: bool
    vp: int
    tallies: tuple[Tally, ...]
    symbols: tuple[str, ...]
    #: Coins on later occasions, as (occasion, coins).
    rewards: tuple[tuple[str, int], ...]
    #: More points for each set of three science symbols.
    set_bonus: int


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A card, stage or island."""

    id: str
    name: str
    effect: Effect
    #: The row of the score sheet that its points go on.
    row: int
    origin: str

    @property
    def ability(self) -> Ability:
        return self.effect.ability

    def has(self, *words: str) -> bool:
        return any(each.word.name in words for each in self.ability.instructions)

    @property
    def text(self) -> str:
        return " ".join(sentence(instruction.text) for instruction in self.ability.instructions)


@dataclass(frozen=True, slots=True, eq=False)
class Card(Piece):
    #: Its place in the table, by which hands are sorted.
    index: int
    age: int
    colour: str
    pool: str
    #: For each copy, the fewest seats at which it is used.
    copies: tuple[int, ...]
    cost: Cost
    #: The names that make it free, and the names that it makes free.
    free_with: tuple[str, ...]
    leads_to: tuple[str, ...]
    #: One bit for each different name in the table.
    name_bit: int
    chain_bits: int
    #: As typed, and empty in a table without the column.
    picture: str

    @property
    def is_leader(self) -> bool:
        return self.age == NO_AGE


@dataclass(frozen=True, slots=True, eq=False)
class Stage(Piece):
    number: int
    cost: Cost


@dataclass(frozen=True, slots=True, eq=False)
class Island(Piece):
    level: int
    picture: str


@dataclass(frozen=True, slots=True, eq=False)
class Wonder:
    """One side of a wonder board."""

    name: str
    side: str
    pool: str
    resource: str
    any_order: bool
    stages: tuple[Stage, ...]
    #: The first that its rows name, as typed.
    picture: str


class Space(NamedTuple):
    """One space of a dockyard: what it costs to enter, gives while there, and sets off."""

    cost: Cost
    naval: int
    level: int
    vp: int
    coins: int
    tax: int
    explore: int
    origin: str


@dataclass(frozen=True, slots=True, eq=False)
class Dockyard:
    board: int
    wonder_fleet: str
    tracks: Mapping[str, tuple[Space, ...]]
    origin: str


NO_DOCKYARD = Dockyard(0, "", {}, "")


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    cards: Mapping[str, Card]
    #: By name and side.
    wonders: Mapping[tuple[str, str], Wonder]
    islands: Mapping[str, Island]
    dockyards: Mapping[int, Dockyard]
    abilities: Mapping[str, Ability]
    #: Every card, stage and island, by the id of its ability.
    bearers: Mapping[str, Piece]
