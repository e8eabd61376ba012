"""Reads and checks the tables of Imperial Settlers."""

import re
from collections.abc import Callable, Collection
from typing import Any

from game.engine.effects import Ability, Instruction, one_of
from game.engine.spec import Sources
from game.engine.wording import listing
from game.files.tables import Row, by_key, read_table
from game.files.text import BadFile
from game.games.settlers.rules import state  # noqa: F401 - declares the effect words
from game.games.settlers.rules.components import (
    ATTACK,
    COLOURS,
    COMMON,
    TYPES,
    Card,
    Content,
    Faction,
    Title,
)
from game.games.settlers.rules.effects import action_price, small_number
from game.games.settlers.rules.goods import GAINS, SPENDABLE, Price, code_of, price_of, read_amount
from game.games.settlers.rules.position import WORDS
from game.games.settlers.rules.solo import ATTACK_CARDS_NEEDED

#: The factions that the `factions` option offers, which every set of tables must have.
FACTIONS = {"ROM": "Romans", "BAR": "Barbarians", "EGY": "Egyptians", "JAP": "Japanese"}
ORIGINS = ("P", "R", "D")
CARD_COLUMNS = "id name copies colour type cost raze deal bonus when pay uses effect origin"
MOST_COPIES = 20
MOST_USES = 9
COMMON_DECK = range(40, 301)
FACTION_DECK = range(10, 101)

_TRIGGER = re.compile(r"([a-z_]+)\s*(?:\(\s*(\w+)\s*\))?")
_TRIGGERS: dict[str, Callable[[str], Any] | None] = {
    "build": one_of(*COLOURS, "faction"),
    "raze": None,
    "deal": None,
    "vp": small_number,
    "enemy_pair": small_number,
    "free": None,
    "deal_income": None,
    "cleanup": None,
}
# Where each word may stand. These limits keep IS-36 true of edited cards: the game ends.
_STANDING = {"free": ("tuck", "hoard"), "deal_income": ("cash_deals",), "cleanup": ("store",)}
_FEATURE_WORDS = ("gain", "per", "pay", "skip")
_PRODUCTION_WORDS = (*_FEATURE_WORDS, "dig", "samurai", "reproduce", "deal_good")
_ACTION_WORDS = tuple(name for name, word in WORDS.words.items() if word.action is not None)
_BONUS_WORDS = tuple(name for name in _ACTION_WORDS if name != "refresh")
_ATTACK_NAMES = {"vp": "Victory point", "raze": "Raze token"}


def load_content(sources: Sources) -> Content:
    cards: dict[str, Card] = {}
    virtual = Faction(ATTACK, "Virtual opponent", _attack_deck(sources, cards), (), "", False, "P")
    common = _deck(sources, "common.csv", COMMON, cards)
    factions = {}
    rows = read_table(sources, "factions.csv", "id name deck production stores samurai origin")
    for key, row in by_key(rows).items():
        factions[key.upper()] = _faction(sources, row, key.upper(), cards)
    if missing := [faction for faction in FACTIONS if faction not in factions]:
        raise BadFile("factions.csv", f"it lacks the faction(s) {listing(missing)}")
    abilities = {each.id: each for card in cards.values() for each in (card.bonus, card.effect)}
    return Content(cards, common, factions, virtual, _titles(sources), abilities)


def _faction(sources: Sources, row: Row, faction: str, cards: dict[str, Card]) -> Faction:
    file = row.choice("deck", sorted(sources))
    return Faction(
        id=faction,
        name=row.name(),
        cards=_deck(sources, file, faction, cards),
        production=row.read("production", lambda text: read_amount(text, GAINS)),
        stores=row.choice("stores", SPENDABLE),
        samurai=row.choice("samurai", ("yes", "no")) == "yes",
        origin=row.choice("origin", ORIGINS),
        picture=row.text("picture"),
    )


def _deck(sources: Sources, file: str, deck: str, cards: dict[str, Card]) -> tuple[Card, ...]:
    pile: list[Card] = []
    for key, row in by_key(read_table(sources, file, CARD_COLUMNS)).items():
        if key in cards:
            raise row.error("id", f"{key!r} is already a card of another deck")
        card = cards[key] = _card(row, deck)
        pile += [card] * card.copies
    _check_size(file, len(pile), COMMON_DECK if deck == COMMON else FACTION_DECK)
    return tuple(pile)


def _check_size(file: str, size: int, allowed: range) -> None:
    if size not in allowed:
        raise BadFile(file, f"the deck has {size} cards, not {allowed[0]} to {allowed[-1]}")


def _card(row: Row, deck: str) -> Card:
    key, kind = row.key(), row.choice("type", TYPES)
    when, argument = row.read("when", _trigger)
    effect = row.ability("effect", WORDS, f"{key}.effect")
    bonus = row.ability("bonus", WORDS, f"{key}.bonus")
    _check_columns(row, deck, kind, when)
    _check_words(row, "bonus", bonus, _BONUS_WORDS)
    _check_effect(row, kind, when, effect)
    deal = row.read("deal", lambda text: read_amount(text, GAINS))
    if deck != COMMON and [count for _, count in deal] != [1]:
        raise row.error("deal", "a Faction card's Deal must be 1 of one good, such as 1wood")
    # IS-36: razing never gives a raze token, and only a Faction card costs a Location.
    spoils = [unit for unit in GAINS if unit != "raze"]
    cost_units = (*SPENDABLE, "res") if deck == COMMON else (*SPENDABLE, "res", "loc")
    uses = argument if when == "enemy_pair" else 0
    return Card(
        id=key,
        name=row.name(),
        deck=deck,
        copies=row.number("copies", 1, MOST_COPIES),
        origin=row.choice("origin", ORIGINS),
        type=kind,
        colours=row.read("colour", _colours),
        cost=row.read("cost", lambda text: _price(text, cost_units)),
        raze=row.read("raze", lambda text: read_amount(text, spoils)),
        deal=deal,
        bonus=bonus,
        when=when,
        when_arg=argument,
        pay=row.read("pay", action_price),
        uses=row.number("uses", 1, MOST_USES) if kind == "action" else uses,
        effect=effect,
        picture=row.text("picture"),
    )


def _price(text: str, units: Collection[str]) -> Price:
    return price_of(code_of(read_amount(text, units)))


def _colours(text: str) -> tuple[str, ...]:
    read = one_of(*COLOURS)
    return tuple(dict.fromkeys(read(part.strip()) for part in text.split("+"))) if text else ()


def _trigger(text: str) -> tuple[str, Any]:
    if not text:
        return "", None
    parts = _TRIGGER.fullmatch(text.lower())
    if parts is None or parts[1] not in _TRIGGERS:
        raise ValueError(f"{text[:50]!r} is not {listing(_TRIGGERS, 'or')}")
    read = _TRIGGERS[parts[1]]
    if (read is None) != (parts[2] is None):
        raise ValueError(f"{parts[1]} takes {'no' if read is None else 'one'} argument")
    return parts[1], None if read is None else read(parts[2])


def _check_columns(row: Row, deck: str, kind: str, when: str) -> None:
    if deck == COMMON and row.text("deal"):
        raise row.error("deal", "only a Faction card has a Deal")
    for column in ("pay", "uses"):
        if kind != "action" and row.text(column):
            raise row.error(column, "only an action Location has this")
    if kind != "feature" and when:
        raise row.error("when", "only a feature has a trigger")
    if kind == "feature" and row.text("effect") and not when:
        raise row.error("when", "a feature with an effect needs a trigger")
    if (kind != "feature" or when) and not row.text("effect"):
        raise row.error("effect", "this card needs an effect")


def _check_effect(row: Row, kind: str, when: str, effect: Ability) -> None:
    by_type = {"production": _PRODUCTION_WORDS, "feature": _FEATURE_WORDS, "action": _ACTION_WORDS}
    _check_words(row, "effect", effect, _STANDING.get(when, by_type[kind]))
    if when in _STANDING and len(effect.instructions) > 1:
        raise row.error("effect", f"the trigger {when} takes one word only")
    if when in ("raze", "vp") and any(map(_gives_raze_tokens, effect.instructions)):
        raise row.error("effect", "this trigger cannot give raze tokens: razing would never end")


def _gives_raze_tokens(step: Instruction) -> bool:
    if step.word.name == "gain":
        return "raze" in dict(step.args[0])
    return step.word.name == "per" and step.args[0] == "raze"


def _check_words(row: Row, column: str, ability: Ability, allowed: Collection[str]) -> None:
    for option in ability.options:
        for position, step in enumerate(option):
            if step.word.name not in allowed:
                raise row.error(column, f"{step.word.name} cannot stand here")
            if step.optional:
                raise row.error(column, "in this game, write |skip instead of ?")
            if position and step.word.name == "pay":
                raise row.error(column, "pay must be the first word of its alternative")


def _attack_deck(sources: Sources, cards: dict[str, Card]) -> tuple[Card, ...]:
    pile: list[Card] = []
    for row in by_key(read_table(sources, "attack.csv", "target copies origin"), "target").values():
        target = row.choice("target", (*SPENDABLE, "vp", "card"))
        card = Card(
            id=f"attack_{target}",
            name=f"{_ATTACK_NAMES.get(target, target.capitalize())} attack",
            deck=ATTACK,
            copies=row.number("copies", 1, MOST_COPIES),
            origin=row.choice("origin", ORIGINS),
            deal=((target, 1),),
        )
        cards[card.id] = card
        pile += [card] * card.copies
    _check_size("attack.csv", len(pile), range(ATTACK_CARDS_NEEDED, FACTION_DECK.stop))
    return tuple(pile)


def _titles(sources: Sources) -> tuple[Title, ...]:
    titles: dict[int, Title] = {}
    for row in read_table(sources, "titles.csv", "min_score title origin"):
        points = row.number("min_score")
        if points in titles:
            raise row.error("min_score", f"two titles begin at {points}")
        titles[points] = Title(points, row.name("title"), row.choice("origin", ORIGINS))
    if 0 not in titles:
        raise BadFile("titles.csv", "one title must have a min_score of 0")
    return tuple(sorted(titles.values()))
