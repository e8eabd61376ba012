"""The immutable content: cards, factions and titles. Copies of one row are the same object."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.effects import Ability
from game.engine.moves import Move
from game.engine.wording import count_of, sentence
from game.games.settlers.rules.goods import Amount, Price, in_words, price_of

COMMON = "common"
ATTACK = "attack"
COLOURS = ("brown", "grey", "red", "pink", "gold", "blue", "black", "purple")
TYPES = ("production", "feature", "action")
#: The triggers that answer something as it happens (IS-31).
OCCASIONS = ("build", "raze", "deal", "vp", "enemy_pair")

NO_ABILITY = Ability("", ())
FREE = price_of("")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One row of a deck's table. Once built, it stands in an empire as a `Location`."""

    id: str
    name: str
    #: "common", "attack" or the id of a faction.
    deck: str
    copies: int
    origin: str
    #: Empty for an attack card, whose `deal` is its target.
    type: str = ""
    colours: tuple[str, ...] = ()
    cost: Price = FREE
    raze: Amount = ()
    deal: Amount = ()
    bonus: Ability = NO_ABILITY
    #: A feature's trigger word and that word's argument (IS-47).
    when: str = ""
    when_arg: Any = None
    pay: Price = FREE
    #: Uses a round: of an action, or of an `enemy_pair` feature.
    uses: int = 0
    effect: Ability = NO_ABILITY
    picture: str = ""

    # Worked out once, because listing moves is the hot path.
    common: bool = field(init=False)
    #: The arguments of each word of `effect`.
    words: Mapping[str, tuple[Any, ...]] = field(init=False)
    #: Whether `effect` can be impossible, for want of a target.
    aimed: bool = field(init=False)
    build_move: Move = field(init=False)
    deal_move: Move = field(init=False)
    raze_move: Move = field(init=False)

    def __post_init__(self) -> None:
        derived = {
            "common": self.deck == COMMON,
            "words": {step.word.name: step.args for step in self.effect.instructions},
            "aimed": all(option[0].word.possible for option in self.effect.options),
            "build_move": Move("build", (self.id,)),
            "deal_move": Move("deal", (self.id,)),
            "raze_move": Move("raze_card", (self.id,)),
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return f"Card({self.id})"

    @property
    def back(self) -> str:
        """What all can tell of it while it lies face down."""
        return "common" if self.common else "faction"

    @property
    def points(self) -> int:
        """IS-34: what it scores as a Location."""
        return 1 if self.common else 2

    @property
    def when_text(self) -> str:
        """A feature's trigger, in words."""
        return _trigger_text(self.when, self.when_arg)

    @property
    def effect_text(self) -> str:
        """What it does as a Location, for the card face; empty if nothing."""
        said = self.effect.text
        if not said:
            return ""
        if self.type == "production":
            return sentence(f"production: {said}")
        if self.type == "feature":
            return sentence(f"{self.when_text}, {said}")
        price = f"pay {in_words(self.pay.amount)} to " if self.pay.amount else ""
        times = {1: "once", 2: "twice"}.get(self.uses, count_of(self.uses, "time"))
        return sentence(f"action, {times} a round: {price}{said}")

    @property
    def bonus_text(self) -> str:
        return sentence(f"when built: {self.bonus.text}") if self.bonus.options else ""


def _trigger_text(when: str, argument: Any) -> str:
    kind = "Faction" if argument == "faction" else argument
    return {
        "build": f"each time you build a {kind} Location",
        "raze": "each time you raze",
        "deal": "each time you make a Deal",
        "vp": f"each time you gain {argument} or more VP at once",
        "enemy_pair": f"each time a rival exchanges 2 workers (up to {argument} a round)",
        "free": "as a free move",
        "deal_income": "in Production",
        "cleanup": "in Cleanup",
    }[when]


class Faction(NamedTuple):
    id: str
    name: str
    #: Every copy, in the order of its table.
    cards: tuple[Card, ...]
    production: Amount
    stores: str
    samurai: bool
    origin: str
    picture: str = ""


class Title(NamedTuple):
    min_score: int
    name: str
    origin: str


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    cards: Mapping[str, Card]
    common: tuple[Card, ...]
    factions: Mapping[str, Faction]
    #: The solo game's opponent, whose cards are the attack cards.
    virtual: Faction
    #: By rising `min_score`, from 0.
    titles: tuple[Title, ...]
    abilities: Mapping[str, Ability]
