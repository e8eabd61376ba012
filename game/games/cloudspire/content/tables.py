"""Reads and checks Cloudspire's tables and maps."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.engine.spec import Sources
from game.files.tables import Row, by_key, read_table
from game.files.text import BadFile
from game.games.cloudspire.content.abilities import ORIGINS, PowerReader, check_grants
from game.games.cloudspire.content.maps import read_maps
from game.games.cloudspire.rules import state  # noqa: F401  (It declares the effect words.)
from game.games.cloudspire.rules.board import TERRAINS
from game.games.cloudspire.rules.components import (
    LANDMARK,
    LONGEST_MOVE,
    MARKET,
    SUPPLY,
    Advancement,
    Card,
    Content,
    Die,
    EventCard,
    Faction,
    Power,
    Relic,
)
from game.games.cloudspire.rules.resources import GATE_HEALTH

FACTIONS = ("brawnen", "grovetenders", "heirs", "narora")
#: CC-2.
FACTION_COUNTS = {"hero": 3, "minion": 12, "spire": 16}
MARKET_COUNTS = {"hero": 5, "minion": 6, "spire": 7, "equipment": 6}
STRUCTURES, ADVANCEMENTS, LANDMARKS, CARDS = 6, 16, 20, 15
#: Saves and edited tables of earlier versions have the smaller deck.
EVENTS, FEWER_EVENTS = 29, 15
FEWEST_SWAMPS = 4
TALLEST_STACK = 6
MOST = 99

_COLUMNS = {
    "factions": "id name hero locked abilities",
    "units": "id side name owner type copies cost summon health attack move terrain capacity"
    " reward talents",
    "spires": "id name owner copies cost stack capacity reward talents",
    "equipment": "id name cost talents",
    "landmarks": "id name back type copies health attack move source relics spire talents",
    "talents": "id name abilities",
    "advancements": "id faction structure level name cost abilities",
    "dice": "die name faces effect",
    "events": "id name who abilities",
    "relics": "id name kind abilities",
}
_FILE_OF = {"hero": "units", "minion": "units", "spire": "spires", "equipment": "equipment"}
Cards = dict[tuple[str, str], Card]


def load_content(sources: Sources) -> Content:
    rows = {name: _table(sources, name) for name in _COLUMNS}
    basic_units = [row for row in rows["units"] if _side(row) == "basic"]
    chips = by_key([*basic_units, *rows["spires"], *rows["equipment"], *rows["landmarks"]])
    talent_rows = by_key(rows["talents"])
    reader = PowerReader(
        {
            "talent": {key: row.name() for key, row in talent_rows.items()},
            "chip": {key: row.name() for key, row in chips.items()},
            "die": {row.key("die"): row.name() for row in rows["dice"]},
        }
    )
    talents = {key: reader.power("talent", row) for key, row in talent_rows.items()}
    check_grants(talents, talent_rows)
    cards = _cards(rows, talents)
    advancements = _advancements(rows["advancements"], reader)
    factions = _factions(rows["factions"], cards, advancements, reader)
    events = {
        key: EventCard(
            key,
            row.name(),
            row.choice("who", ("each", "last", "weakest")),
            reader.power("event", row),
            row.choice("origin", ORIGINS),
            row.text("picture"),
        )
        for key, row in by_key(rows["events"]).items()
    }
    relics = {key: _relic(row, reader) for key, row in by_key(rows["relics"]).items()}
    dice = _dice(rows["dice"], reader)
    reader.check_chips_named(cards)
    if len(events) != FEWER_EVENTS:
        _count("events", "event cards", len(events), EVENTS)
    _count("relics", "relics", len(relics), CARDS)
    market, landmarks = _chips_of(cards, MARKET, MARKET_COUNTS), _landmark_stack(cards)
    cards |= {(faction.gate.id, "basic"): faction.gate for faction in factions.values()}
    return Content(
        cards,
        talents,
        factions,
        advancements,
        events,
        relics,
        dice,
        reader.abilities,
        reader.triggers,
        market,
        landmarks,
        *read_maps(sources),
    )


def _table(sources: Sources, name: str) -> list[Row]:
    return read_table(sources, f"{name}.csv", f"{_COLUMNS[name]} origin")


def _count(table: str, what: str, found: int, wanted: int) -> None:
    if found != wanted:
        raise BadFile(f"{table}.csv", f"there must be {wanted} {what}, not {found}")


def _side(row: Row) -> str:
    return row.choice("side", ("basic", "promoted", "other"))


def _card(row: Row, talents: Mapping[str, Power], kind: str, owner: str, **stats: Any) -> Card:
    printed = tuple(talents[talent] for talent in row.choices("talents", talents))
    card = Card(
        id=row.key(),
        name=row.name(),
        type=kind,
        owner=owner,
        origin=row.choice("origin", ORIGINS),
        ours=row.text("ours"),
        picture=row.text("picture"),
        talents=printed,
        is_unit=kind in ("hero", "minion"),
        grants=any(talent.grants for talent in printed),
        **stats,
    )
    if card.id.removesuffix("_gate") in FACTIONS:
        raise row.error("id", "that id is kept for a faction and its gate")
    if card.prints("transport") and (kind != "minion" or card.prints("lone")):
        raise row.error("talents", "only a minion that may be in a group can be a transport")
    if card.roams and (kind != "minion" or owner not in FACTIONS):
        raise row.error("talents", "only a faction's minion can ride on roosts")
    return card


def _stats(row: Row, least_health: int) -> dict[str, int]:
    return {
        "health": row.number("health", least_health, MOST),
        "attack": row.number("attack", 0, MOST),
        "move": row.number("move", 0, LONGEST_MOVE),
    }


def _unit(row: Row, talents: Mapping[str, Power]) -> Card:
    side, kind = _side(row), row.choice("type", ("hero", "minion"))
    summoned = side == "basic" and kind == "minion" and row.text("summon")
    return _card(
        row,
        talents,
        kind,
        row.choice("owner", (*FACTIONS, MARKET)),
        side=side,
        copies=row.number("copies", 1, 1 if kind == "hero" else MOST) if side == "basic" else 0,
        cost=0 if side == "promoted" else row.number("cost", 0, MOST),
        summon=row.number("summon", 0, MOST) if summoned else None,
        terrain=TERRAINS.index(row.choice("terrain", TERRAINS)),
        capacity=row.number("capacity", 0, MOST),
        reward=row.number("reward", 0, MOST),
        **_stats(row, 1),
    )


def _spire(row: Row, talents: Mapping[str, Power]) -> Card:
    stack = row.text("stack").upper()
    if not (0 < len(stack) <= TALLEST_STACK and set(stack) <= set(SUPPLY)):
        raise row.error("stack", f"a stack is 1 to {TALLEST_STACK} of the letters A, R and F")
    numbers = {column: row.number(column, 0, MOST) for column in ("cost", "capacity", "reward")}
    owner, copies = row.choice("owner", (*FACTIONS, MARKET)), row.number("copies", 1, MOST)
    return _card(row, talents, "spire", owner, stack=stack, copies=copies, **numbers)


def _landmark(row: Row, talents: Mapping[str, Power]) -> Card:
    kind = row.choice("type", ("minion", "site"))
    return _card(
        row,
        talents,
        kind,
        LANDMARK,
        back=row.choice("back", ("swamp", "ruins", "temple", "unique")),
        copies=row.number("copies", 1, MOST),
        reward=row.number("source", 0, MOST),
        relics=row.number("relics", 0, CARDS),
        spire=bool(row.number("spire", 0, 1)),
        **_stats(row, kind == "minion"),
    )


def _cards(rows: Mapping[str, list[Row]], talents: Mapping[str, Power]) -> Cards:
    units = [(row, _unit(row, talents)) for row in rows["units"]]
    cards = {(card.id, "basic"): card for _, card in units if card.side == "basic"}
    for row, card in units:
        basic = cards.get((card.id, "basic"))
        if basic is None or (basic.type, basic.owner) != (card.type, card.owner):
            raise row.error("id", "this side needs a basic side of the same type and owner")
        if basic.roams != card.roams:
            raise row.error("talents", "both sides of a minion ride on roosts, or neither does")
        if card.side != "basic":
            if card.owner == MARKET or {(card.id, "promoted"), (card.id, "other")} & cards.keys():
                raise row.error("side", "a faction's unit has two sides, and a merc has one")
            cards[card.id, card.side] = replace(card, copies=basic.copies)
    for row, card in units:
        if card.owner != MARKET and not {(card.id, "promoted"), (card.id, "other")} & cards.keys():
            raise row.error("side", "this unit lacks its promoted or other side")
    others = [_spire(row, talents) for row in rows["spires"]]
    others += [_landmark(row, talents) for row in rows["landmarks"]]
    others += [
        _card(row, talents, "equipment", MARKET, cost=row.number("cost", 0, MOST))
        for row in rows["equipment"]
    ]
    return cards | {(card.id, "basic"): card for card in others}


def _copies(cards: Cards, owner: str) -> list[Card]:
    basics = (card for card in cards.values() if card.owner == owner and card.side == "basic")
    return [card for card in basics for _ in range(card.copies)]


def _chips_of(cards: Cards, owner: str, counts: Mapping[str, int]) -> tuple[str, ...]:
    chips = _copies(cards, owner)
    for kind, wanted in counts.items():
        found = sum(card.type == kind for card in chips)
        _count(_FILE_OF[kind], f"{kind} chips of {owner}", found, wanted)
    return tuple(card.id for card in chips)


def _landmark_stack(cards: Cards) -> tuple[str, ...]:
    chips = [card for card in _copies(cards, LANDMARK) if card.back != "unique"]
    _count("landmarks", "landmarks without the unique back", len(chips), LANDMARKS)
    if sum(card.back == "swamp" for card in chips) < FEWEST_SWAMPS:
        raise BadFile("landmarks.csv", f"at least {FEWEST_SWAMPS} landmarks must be swamps")
    return tuple(card.id for card in chips)


def _advancements(rows: list[Row], reader: PowerReader) -> dict[str, Advancement]:
    advancements = {
        key: Advancement(
            key,
            row.name(),
            row.choice("faction", FACTIONS),
            row.name("structure"),
            row.number("level", 1, ADVANCEMENTS),
            row.number("cost", 0, MOST),
            reader.power("advancement", row),
            row.choice("origin", ORIGINS),
            row.text("ours"),
        )
        for key, row in by_key(rows).items()
    }
    places = [(each.faction, each.structure, each.level) for each in advancements.values()]
    for row, (faction, structure, level) in zip(rows, places, strict=True):
        gap = level > 1 and (faction, structure, level - 1) not in places
        if gap or places.count((faction, structure, level)) > 1:
            raise row.error("level", f"the levels of {structure} must run from 1 with no gap")
    return advancements


def _factions(
    rows: list[Row], cards: Cards, advancements: Mapping[str, Advancement], reader: PowerReader
) -> dict[str, Faction]:
    factions = {}
    for key, row in by_key(rows).items():
        row.choice("id", FACTIONS)
        chips = _chips_of(cards, key, FACTION_COUNTS)
        own = [each for each in advancements.values() if each.faction == key]
        structures = {
            name: tuple(sorted((a for a in own if a.structure == name), key=lambda a: a.level))
            for name in dict.fromkeys(each.structure for each in own)
        }
        _count("advancements", f"advancements of {key}", len(own), ADVANCEMENTS)
        _count("advancements", f"structures of {key}", len(structures), STRUCTURES)
        origin = row.choice("origin", ORIGINS)
        gate = Card(f"{key}_gate", f"{row.name()} gate", "gate", key, origin, health=GATE_HEALTH)
        factions[key] = Faction(
            id=key,
            name=row.name(),
            hero=row.choice("hero", [c for c in chips if cards[c, "basic"].type == "hero"]),
            locked=frozenset(row.choices("locked", dict.fromkeys(chips))),
            power=reader.power("faction", row),
            gate=gate,
            chips=chips,
            structures=structures,
            origin=origin,
            ours=row.text("ours"),
            picture=row.text("picture"),
        )
    _count("factions", "factions", len(factions), len(FACTIONS))
    return factions


def _relic(row: Row, reader: PowerReader) -> Relic:
    kind, power = row.choice("kind", ("ongoing", "single", "wave")), reader.power("relic", row)
    if kind == "single" and (power.passives or {t.hook for t in power.triggers} != {"now"}):
        raise row.error("abilities", "a single relic has only abilities with the hook now")
    return Relic(row.key(), row.name(), kind, power, power.origin, row.text("picture"))


def _dice(rows: list[Row], reader: PowerReader) -> dict[str, Die]:
    dice: dict[str, Die] = {}
    for row in rows:
        key = row.key("die")
        faces = dice[key].faces if key in dice else ()
        face = reader.face(f"die.{key}.{len(faces) + 1}", row)
        dice[key] = Die(key, row.name(), faces + (face,) * row.number("faces", 1, 6))
    for die in dice.values():
        _count("dice", f"faces on the {die.id} die", len(die.faces), 6)
    return dice
