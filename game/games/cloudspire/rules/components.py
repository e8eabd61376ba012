"""The content types: what is printed on chips, cards and dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.effects import Ability, Instruction
from game.games.cloudspire.rules.board import Layout, Piece

MARKET = "market"
LANDMARK = "landmark"
#: An upgrade's letter in a stack, by its name in moves and effects.
UPGRADES = {"attack": "A", "range": "R", "fort": "F"}
UPGRADE_NAMES = {"A": "attack", "R": "range", "F": "fortification"}
#: CS-5.
SUPPLY = {"A": 18, "R": 14, "F": 12}
#: CS-17.
SPIRE_DIE = (0, 1, 1, 1, 1, 2)
#: Walks are tried one by one, so no move may be longer than this.
LONGEST_MOVE = 6


@dataclass(frozen=True, slots=True, eq=False)
class Passive:
    """A standing word, which the rules look up."""

    instruction: Instruction
    condition: str
    #: It is for every opposing seat instead.
    rivals: bool
    text: str


@dataclass(frozen=True, slots=True, eq=False)
class Trigger:
    """An ability on a hook (CC-4)."""

    ability: Ability
    #: The key of its power, and the power's name.
    power: str
    name: str
    hook: str
    may: bool
    #: Uses a wave; 0 for any number.
    limit: int
    condition: str
    text: str
    #: The same, up to the end of its first option.
    first_use: str


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """The abilities of one row: a talent, faction, advancement, event or relic."""

    #: The table and the id, such as "talent.impale".
    key: str
    id: str
    name: str
    passives: tuple[Passive, ...]
    triggers: tuple[Trigger, ...]
    #: Those of its passives that grant a talent.
    grants: tuple[Passive, ...]
    text: str
    origin: str
    #: A talent's worth by CC-22, which guides editors and bots.
    points: float = 0.0
    #: The parts of a published talent that are our own.
    ours: str = ""

    @property
    def instructions(self) -> list[Instruction]:
        hooked = (each for trigger in self.triggers for each in trigger.ability.instructions)
        return [*(passive.instruction for passive in self.passives), *hooked]


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One side of a chip."""

    id: str
    name: str
    #: "hero", "minion", "spire", "site", "equipment" or "gate".
    type: str
    #: A faction's id, "market" or "landmark".
    owner: str
    origin: str
    ours: str = ""
    side: str = "basic"
    copies: int = 1
    cost: int = 0
    summon: int | None = None
    health: int = 0
    attack: int = 0
    move: int = 0
    terrain: int = 0
    capacity: int = 0
    #: Its reward: Source, relics and a free spire.
    reward: int = 0
    relics: int = 0
    spire: bool = False
    stack: str = ""
    back: str = ""
    talents: tuple[Power, ...] = ()
    is_unit: bool = False
    #: One of its talents grants another.
    grants: bool = False
    picture: str = ""
    #: CC-24: a minion that rides on roosts, and is steered like a hero.
    roams: bool = field(init=False)
    #: CS-32: any other minion.
    marches: bool = field(init=False)
    #: CS-51: a minion that the wave waits for.
    prolongs_wave: bool = field(init=False)
    #: CC-13.
    is_transport: bool = field(init=False)
    _printed: frozenset[str] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        words = frozenset(p.instruction.word.name for t in self.talents for p in t.passives)
        object.__setattr__(self, "_printed", words)
        object.__setattr__(self, "roams", "roams" in words)
        object.__setattr__(self, "marches", self.type == "minion" and "roams" not in words)
        awaited = self.type == "minion" and words.isdisjoint(("neglected", "precious"))
        object.__setattr__(self, "prolongs_wave", awaited)
        object.__setattr__(self, "is_transport", "transport" in words)

    @property
    def instructions(self) -> list[Instruction]:
        return [each for talent in self.talents for each in talent.instructions]

    def prints(self, word: str) -> bool:
        """CC-6: for the words that work even where talents do not."""
        return word in self._printed


@dataclass(frozen=True, slots=True, eq=False)
class Advancement:
    id: str
    name: str
    faction: str
    structure: str
    level: int
    cost: int
    power: Power
    origin: str
    ours: str


@dataclass(frozen=True, slots=True, eq=False)
class Faction:
    id: str
    name: str
    hero: str
    locked: frozenset[str]
    power: Power
    gate: Card
    #: An id for each of its unit and spire chips.
    chips: tuple[str, ...]
    #: Each structure's advancements, lowest level first.
    structures: Mapping[str, tuple[Advancement, ...]]
    origin: str
    ours: str
    picture: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class EventCard:
    id: str
    name: str
    #: "each", "last" or "weakest".
    who: str
    power: Power
    origin: str
    picture: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Relic:
    id: str
    name: str
    #: "ongoing", "single" or "wave".
    kind: str
    power: Power
    origin: str
    picture: str = ""


class Die(NamedTuple):
    id: str
    name: str
    #: Six faces. A blank one has no option.
    faces: tuple[Ability, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    #: By id and side: every unit, spire, piece of equipment, landmark and gate.
    cards: Mapping[tuple[str, str], Card]
    talents: Mapping[str, Power]
    factions: Mapping[str, Faction]
    advancements: Mapping[str, Advancement]
    events: Mapping[str, EventCard]
    relics: Mapping[str, Relic]
    dice: Mapping[str, Die]
    #: By ability id. Die faces are abilities, but no triggers.
    abilities: Mapping[str, Ability]
    triggers: Mapping[str, Trigger]
    #: An id for each chip.
    market: tuple[str, ...]
    landmarks: tuple[str, ...]
    layout: Layout
    isles: Mapping[int, Piece]
    earthscapes: Mapping[int, Piece]

    def card(self, card_id: str, side: str = "basic") -> Card:
        return self.cards[card_id, side]

    def promoted(self, card: Card) -> Card | None:
        """The side to which a basic unit is promoted, if it has one."""
        return self.cards.get((card.id, "promoted")) if card.side == "basic" else None
