"""Reads the tables into immutable pieces, and checks all that the rules rely on."""

import re
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from game.engine.effects import amount
from game.engine.spec import Sources
from game.files.tables import Row, by_key, read_table
from game.files.text import BadFile
from game.games.armada.rules.components import (
    AGES,
    ARMADA_WONDERS,
    BASE_COLOURS,
    BASE_WONDERS,
    BLACK,
    BLUE,
    FLEETS,
    GUILDS,
    ISLAND_LEVELS,
    ISLANDS,
    LAST_SPACE,
    LEADERS,
    NO_AGE,
    SIDES,
    WONDER,
    YELLOW,
    Card,
    Content,
    Dockyard,
    Effect,
    Island,
    Piece,
    Space,
    Stage,
    Wonder,
)
from game.games.armada.rules.effects import WORDS, effect_of
from game.games.armada.rules.effects_expansions import CITIES_WORDS, EXPANSION_WORDS
from game.games.armada.rules.leaders import LEADERS_EACH
from game.games.armada.rules.resources import FREE, RESOURCE_NAMES, Cost, bundle_of
from game.games.armada.rules.setup import BASE_HAND, LARGEST_DECK_SEATS, leaders_for, recipe_for

CARDS, WONDERS, ISLAND_TABLE = "cards.csv", "wonders.csv", "islands.csv"
DOCKYARDS, SPACES = "dockyards.csv", "fleet_spaces.csv"
LEADER_TABLE, CITIES_TABLE = "leaders.csv", "cities.csv"
FEWEST_SEATS, MOST_SEATS = 3, 8
# These keep the payment solver quick and the pictures legible.
MOST_UNITS, MOST_SHIP_UNITS, MOST_STAGES, MOST_WORDS = 8, 3, 4, 4

_ORIGINS = ("P", "R", "D")
#: A spreadsheet may take $1 for money, and save it as $1.00, 1,00 $ or, in a workbook, 1.
_MONEY = re.compile(r"\$([0-9]+)(?:[.,]00?)?|([0-9]+)(?:[.,]00?)?\$?")
_SCORING_COLOURS = {
    "blue": BLUE,
    "yellow": YELLOW,
    "purple": GUILDS,
    "white": LEADERS,
    "black": BLACK,
}
#: The colours and the pools of each table of cards.
_KINDS = {
    CARDS: (BASE_COLOURS, ("base", "guild", "armada")),
    LEADER_TABLE: (("white", "purple"), ("leaders", "leaders+cities")),
    CITIES_TABLE: (("black", "purple"), ("cities",)),
}
_MIXED_COST = re.compile(r"\$?([0-9]+)([A-Z]+)")
_STAGE_WORDS = {"last_card", "discard_build", "free_build", "copy_guild"}
_FAR_WORDS = {"far_buy", "incursion"}
_ARMADA_WORDS = _FAR_WORDS | {
    "naval",
    "move",
    "island",
    "pirates",
    "no_losses",
    "wonder_move_free",
    "naval_discount",
    "coin_per_move",
    "naval_opt_out",
}


class _Ban(NamedTuple):
    words: Set[str]
    reason: str


_NOT_A_STAGE = _Ban(_STAGE_WORDS, "is for wonder stages only")
_NOT_ARMADA = _Ban(_ARMADA_WORDS, "needs the pool armada")
_TOO_NEAR = _Ban(_FAR_WORDS, "is only for cards that need 4 seats or more")
_NO_SCORE_ROW = _Ban({"vp", "vp_per"}, "is only for blue, yellow and purple cards")
_NOT_EXPANSION = _Ban(EXPANSION_WORDS, f"is only for {LEADER_TABLE} and {CITIES_TABLE}")
_NOT_CITIES = _Ban(CITIES_WORDS, "needs the pool cities or leaders+cities")
_NOT_A_LEADER = _Ban({"set_bonus", "discard_build"}, "is not for black cards or guilds")
_NO_COPY = _Ban({"copy_leader"}, "is not for leaders")


def load_content(sources: Sources) -> Content:
    cards, wonders, islands = _cards(sources), _wonders(sources), _islands(sources)
    stages = [stage for wonder in wonders.values() for stage in wonder.stages]
    bearers = {piece.ability.id: piece for piece in (*cards.values(), *stages, *islands.values())}
    abilities = {key: piece.ability for key, piece in bearers.items()}
    content = Content(cards, wonders, islands, _dockyards(sources), abilities, bearers)
    _check_decks(content)
    _check_island_decks(content)
    _check_expansions(content, sources)
    return content


def _cost(row: Row, column: str, most_units: int = MOST_UNITS) -> Cost:
    def parse(text: str) -> Cost:
        letters = text.upper().replace(" ", "")
        if money := _MONEY.fullmatch(letters):
            return Cost(0, amount(money[1] or money[2]))
        coins = 0
        if mixed := _MIXED_COST.fullmatch(letters):
            coins, letters = amount(mixed[1]), mixed[2]
        if set(letters) - set(RESOURCE_NAMES):
            raise ValueError(f"{text[:50]!r} is not resource letters, such as SSO, or coins, as $2")
        if len(letters) > most_units:
            raise ValueError(f"this cost may have at most {most_units} resources")
        return Cost(bundle_of(letters), coins)

    return row.read(column, parse)


def _effect(row: Row, ability_id: str, bans: Iterable[_Ban]) -> Effect:
    ability = row.ability("effect", WORDS, ability_id)
    instructions = ability.instructions
    if not 1 <= len(instructions) <= MOST_WORDS:
        raise row.error("effect", f"an effect must have 1 to {MOST_WORDS} words")
    if len(ability.options) > 1 or any(each.optional for each in instructions):
        raise row.error("effect", "this game's effects have no choices, so no | and no ?")
    for ban in bans:
        for each in instructions:
            if each.word.name in ban.words:
                raise row.error("effect", f"{each.word.name} {ban.reason}")
    return effect_of(ability)


def _copies(row: Row, pool: str) -> tuple[int, ...]:
    seats = [str(count) for count in range(FEWEST_SEATS, LARGEST_DECK_SEATS + 1)]
    copies = tuple(map(int, row.choices("copies", seats)))
    if not copies or (pool != "base" and len(copies) > 1):
        raise row.error("copies", "a card needs a copy, and only a base card may have several")
    return copies


def _card_rows(sources: Sources) -> dict[str, Row]:
    """A save from before the expansions has only the first table."""
    columns = "id name age colour pool copies cost free_with effect origin"
    rows = by_key(read_table(sources, CARDS, columns))
    for file in (LEADER_TABLE, CITIES_TABLE):
        for key, row in (
            by_key(read_table(sources, file, columns)).items() if file in sources else ()
        ):
            # A player's own card keeps an id that an expansion also uses.
            free = key
            while free in rows:
                free += "_2"
            rows[free] = row
    return rows


def _card_bans(row: Row, colour: str, pool: str) -> list[_Ban]:
    bans = [_NOT_ARMADA] * (pool != "armada") + [_NO_SCORE_ROW] * (colour not in _SCORING_COLOURS)
    if row.file == CARDS:
        return [_NOT_A_STAGE, _NOT_EXPANSION, *bans]
    bans += [_NOT_A_STAGE._replace(words=_STAGE_WORDS - {"discard_build"})]
    bans += [_NO_COPY if colour == "white" else _NOT_A_LEADER]
    return bans + [_NOT_CITIES] * (pool == "leaders")


def _age(row: Row, colour: str) -> int:
    if colour != "white":
        return row.number("age", AGES[0], AGES[-1])
    if row.text("age"):
        raise row.error("age", "a leader has no Age, so leave it empty")
    return NO_AGE


def _cards(sources: Sources) -> dict[str, Card]:
    rows = _card_rows(sources)
    names = {row.name().casefold(): row.name() for row in rows.values()}
    bits = {name: 1 << place for place, name in enumerate(names)}
    links = {key: _links(row, names) for key, row in rows.items()}
    leads_to: dict[str, dict[str, None]] = {name: {} for name in names}
    for key, row in rows.items():
        for link in links[key]:
            leads_to[link][row.name()] = None
    cards = {}
    for index, (key, row) in enumerate(rows.items()):
        colours, pools = _KINDS[row.file]
        colour, pool = row.choice("colour", colours), row.choice("pool", pools)
        age, guild = _age(row, colour), colour == "purple"
        if (row.file == CARDS and (pool == "guild") != guild) or (guild and age != AGES[-1]):
            raise row.error("pool", "the guilds are the purple cards, and belong to Age 3")
        copies = _copies(row, pool)
        bans = _card_bans(row, colour, pool) + [_TOO_NEAR] * (FEWEST_SEATS in copies)
        cards[key] = Card(
            id=key,
            name=row.name(),
            effect=_effect(row, f"card:{key}", bans),
            row=_SCORING_COLOURS.get(colour, -1),
            origin=row.choice("origin", _ORIGINS),
            index=index,
            age=age,
            colour=colour,
            pool=pool,
            copies=copies,
            cost=_cost(row, "cost"),
            free_with=tuple(names[link] for link in links[key]),
            leads_to=tuple(leads_to[row.name().casefold()]),
            name_bit=bits[row.name().casefold()],
            chain_bits=sum(bits[link] for link in links[key]),
            picture=row.text("picture"),
        )
    return cards


def _links(row: Row, names: Mapping[str, str]) -> list[str]:
    parts = [" ".join(part.split()) for part in row.text("free_with").split("|") if part.strip()]
    for part in parts:
        if part.casefold() not in names:
            raise row.error("free_with", f"there is no card called {part[:50]!r}")
    return list(dict.fromkeys(part.casefold() for part in parts))


def _wonders(sources: Sources) -> dict[tuple[str, str], Wonder]:
    spelling = {name.casefold(): name for name in (*BASE_WONDERS, *ARMADA_WONDERS)}
    sides: dict[tuple[str, str], list[Row]] = {}
    columns = "wonder side pool resource order stage cost effect origin"
    for row in read_table(sources, WONDERS, columns):
        name = spelling.setdefault(row.name("wonder").casefold(), row.name("wonder"))
        sides.setdefault((name, row.choice("side", SIDES)), []).append(row)
    for name in spelling.values():
        for side in SIDES:
            if (name, side) not in sides:
                raise BadFile(WONDERS, f"side {side} of {name} is missing")
    wonders = {key: _wonder(*key, rows) for key, rows in sides.items()}
    for (name, side), wonder in wonders.items():
        if wonder.pool != ("base" if name in BASE_WONDERS else wonders[name, SIDES[0]].pool):
            cause = "both sides need one pool, and the seven first wonders the pool base"
            raise sides[name, side][0].error("pool", cause)
    searchers = {name for (name, _), each in wonders.items() if _uses(each.stages, "discard_build")}
    if len(searchers) > 1:
        raise BadFile(WONDERS, "only one wonder may have discard_build")
    return wonders


def _wonder(name: str, side: str, rows: list[Row]) -> Wonder:
    def shared(column: str, allowed: Iterable[str]) -> str:
        values = [row.choice(column, tuple(allowed)) for row in rows]
        for row, value in zip(rows, values, strict=True):
            if value != values[0]:
                raise row.error(column, "it must be the same for all stages of a side")
        return values[0]

    pool = shared("pool", ("base", "armada"))
    bans = [_TOO_NEAR, _NOT_EXPANSION] + [_NOT_ARMADA] * (pool != "armada")
    stages = []
    rows = sorted(rows, key=lambda row: row.number("stage", 1, MOST_STAGES))
    for number, row in enumerate(rows, start=1):
        if row.number("stage") != number:
            raise row.error("stage", "the stages of a side must count up from 1, each once")
        key = f"{name.lower()}_{side.lower()}_{number}"
        effect = _effect(row, f"stage:{key}", bans)
        origin, cost = row.choice("origin", _ORIGINS), _cost(row, "cost")
        stages.append(Stage(key, f"{name} stage {number}", effect, WONDER, origin, number, cost))
    any_order = shared("order", ("fixed", "any")) == "any"
    resource = shared("resource", RESOURCE_NAMES)
    picture = next(filter(None, (row.text("picture") for row in rows)), "")
    return Wonder(name, side, pool, resource, any_order, tuple(stages), picture)


def _islands(sources: Sources) -> dict[str, Island]:
    bans = [_NOT_A_STAGE, _NOT_EXPANSION, _TOO_NEAR, _Ban({"island"}, "is not for islands")]
    rows = by_key(read_table(sources, ISLAND_TABLE, "id name level effect origin"))
    return {
        key: Island(
            key,
            row.name(),
            _effect(row, f"island:{key}", bans),
            ISLANDS,
            row.choice("origin", _ORIGINS),
            row.number("level", ISLAND_LEVELS[0], ISLAND_LEVELS[-1]),
            row.text("picture"),
        )
        for key, row in rows.items()
    }


def _spaces(sources: Sources) -> dict[str, list[Space]]:
    figures = ("naval", "level", "vp", "arrive_coins", "arrive_tax", "arrive_explore")
    only_for = {"level": "yellow", "vp": "blue", "arrive_explore": "green"}
    found: dict[tuple[str, int], Space] = {}
    for row in read_table(sources, SPACES, f"fleet space {' '.join(figures)} origin"):
        fleet, number = row.choice("fleet", FLEETS), row.number("space", 0, LAST_SPACE)
        if (fleet, number) in found:
            raise row.error("space", f"{fleet} space {number} is listed twice")
        naval, level, vp, coins, tax, explore = values = [row.number(c, empty=0) for c in figures]
        for column, value in zip(figures, values, strict=True):
            if value and not number:
                raise row.error(column, "the starting space gives nothing")
            if value and only_for.get(column, fleet) != fleet:
                raise row.error(column, f"this is for the {only_for[column]} fleet only")
        origin = row.choice("origin", _ORIGINS)
        found[fleet, number] = Space(FREE, naval, level, vp, coins, tax, explore, origin)
    numbers = range(LAST_SPACE + 1)
    for fleet in FLEETS:
        for number in numbers:
            if (fleet, number) not in found:
                raise BadFile(SPACES, f"{fleet} space {number} is missing")
    tracks = {fleet: [found[fleet, number] for number in numbers] for fleet in FLEETS}
    if tuple(space.explore for space in tracks["green"] if space.explore) != ISLAND_LEVELS:
        raise BadFile(SPACES, "the green fleet must explore levels 1, 2 and 3, in that order")
    return tracks


def _dockyards(sources: Sources) -> dict[int, Dockyard]:
    spaces = _spaces(sources)
    fares = [f"to{number}" for number in range(1, LAST_SPACE + 1)]
    boards: dict[int, dict[str, Row]] = {}
    for row in read_table(sources, DOCKYARDS, f"board fleet wonder_fleet {' '.join(fares)} origin"):
        fleets = boards.setdefault(row.number("board", 1), {})
        if fleets.setdefault(row.choice("fleet", FLEETS), row) is not row:
            raise row.error("fleet", "this board has that fleet already")
    if len(boards) < MOST_SEATS:
        raise BadFile(DOCKYARDS, f"there must be {MOST_SEATS} boards or more, not {len(boards)}")
    dockyards = {}
    for board, rows in sorted(boards.items()):
        marked = [fleet for fleet, row in rows.items() if row.number("wonder_fleet", 0, 1, empty=0)]
        if len(rows) != len(FLEETS) or len(marked) != 1:
            raise BadFile(DOCKYARDS, f"board {board} needs four fleets, and one wonder fleet")
        tracks = {}
        for fleet in FLEETS:
            costs = [FREE, *(_cost(rows[fleet], fare, MOST_SHIP_UNITS) for fare in fares)]
            priced = zip(spaces[fleet], costs, strict=True)
            tracks[fleet] = tuple(space._replace(cost=cost) for space, cost in priced)
        origin = max((row.choice("origin", _ORIGINS) for row in rows.values()), key=_ORIGINS.index)
        dockyards[board] = Dockyard(board, marked[0], tracks, origin)
    return dockyards


def _uses(pieces: Iterable[Piece], word: str) -> list[tuple[object, ...]]:
    instructions = (each for piece in pieces for each in piece.ability.instructions)
    return [each.args for each in instructions if each.word.name == word]


def _check_decks(content: Content) -> None:
    for seats in range(FEWEST_SEATS, LARGEST_DECK_SEATS + 1):
        for age in AGES:
            where = f"Age {age} at {seats} seats"
            size, due = recipe_for(content, seats, False, age).size, BASE_HAND * seats
            if size != due:
                raise BadFile(CARDS, f"{where} has a deck of {size} cards, and needs {due}")
            for draw in recipe_for(content, seats, True, age).draws:
                if len(draw.cards) < draw.number:
                    raise BadFile(CARDS, f"{where} has too few guilds or Armada cards")


def _check_expansions(content: Content, sources: Sources) -> None:
    for seats in range(FEWEST_SEATS, MOST_SEATS + 1):
        size, due = len(leaders_for(content, seats, False)), LEADERS_EACH * seats
        if LEADER_TABLE in sources and size < due:
            cause = f"{seats} seats need {due} leaders of the pool leaders, and there are {size}"
            raise BadFile(LEADER_TABLE, cause)
        for age in AGES if CITIES_TABLE in sources else ():
            black = recipe_for(content, seats, False, age, cities=True).draws[-1]
            if len(black.cards) < black.number:
                raise BadFile(CITIES_TABLE, f"Age {age} at {seats} seats has too few black cards")


def _check_island_decks(content: Content) -> None:
    """AR-31: no deck can run out."""
    drawn = _uses(content.bearers.values(), "island")
    for level in ISLAND_LEVELS:
        size = sum(island.level == level for island in content.islands.values())
        due = MOST_SEATS + drawn.count((level,))
        if size < due:
            raise BadFile(ISLAND_TABLE, f"level {level} has {size} islands, and needs {due}")
