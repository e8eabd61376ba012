"""A position's inputs, from what one seat knows: its city and hand, and the cities around it."""

from operator import add
from types import MappingProxyType

from game.bots.learned.inputs import Inputs, Named, graded
from game.games.armada.bot.pieces import depths, identity_of, wonder_needs, words_of
from game.games.armada.rules.city import City
from game.games.armada.rules.components import (
    COLOURS,
    FLEETS,
    LAST_SPACE,
    SYMBOLS,
    Card,
    Dockyard,
    Piece,
    Stage,
    Wonder,
)
from game.games.armada.rules.conflicts import fronts
from game.games.armada.rules.draft import passing_direction
from game.games.armada.rules.leaders import leaders_in_hand
from game.games.armada.rules.payment import shortfalls
from game.games.armada.rules.position import CARDS, Position
from game.games.armada.rules.resources import RESOURCE_NAMES, size_of
from game.games.armada.rules.scoring import science_points, score_rows

INPUTS = Inputs()
#: By group of inputs: why a move that it favours is good.
REASONS = MappingProxyType(
    {
        "points": "scores points now",
        "coins": "leaves you more coins",
        "science": "builds up your science",
        "ground": "improves your chances in the ground conflicts",
        "naval": "improves your chances in the naval conflicts",
        "resources": "makes later cards and stages cheaper to build",
        "wonder": "gets on with your wonder",
        "voyages": "brings your ships nearer to their rewards",
        "chains": "lets you build later cards for free",
        "counting_cards": "will score more as the cities grow",
        "powers": "gives you a lasting power",
        "hand": "keeps a good card from your rivals",
        "leaders": "leaves you the leaders that suit the later Ages",
    }
)

_COINS = INPUTS.scale("coins", "coins", 8, 1, 2, 3, 4, 6, 9)
_LEAD = INPUTS.scale("points", "lead", 12, -20, -10, -4, 4, 10, 20)
_MEAN_LEAD = INPUTS.scale("points", "lead on the mean", 8)
_DEBT = INPUTS.scale("points", "debt", 4)
_PENDING = INPUTS.flag("table", "pending")
_DIPLOMACY = INPUTS.flag("ground", "diplomacy")
_FREE_BUILD_USED = INPUTS.flag("powers", "free build used")
_PARTNER_IS_NEXT = INPUTS.flag("table", "partner is next")
_NEIGHBOURS_COINS = {
    side: INPUTS.scale("others", f"{side} coins", 8, 2) for side in ("next", "last")
}


def position_of(state: Position, seat: int) -> bytes:
    cities, age = state.cities, state.age
    city, phase = cities[seat], state.phase
    direction = passing_direction(age)
    following = (seat + direction) % state.players
    after, before = cities[following], cities[(seat - direction) % state.players]
    flags = state.armada, state.teams, state.with_leaders, state.with_cities
    parts = [
        _time(age, state.turns_left, phase),
        _table(state.players, flags),
        _COINS(city.coins),
        _science(city.symbols),
        *map(_colour, COLOURS, city.colours),
        *map(_neighbours_colour, COLOURS, map(add, after.colours, before.colours)),
        *map(_neighbours_ships, FLEETS, map(add, after.ships, before.ships)),
        _wonder(city.wonder, city.stages),
        _prices(city.prices, city.reach),
        _powers(city.powers, city.discounts, city.waived, city.masks, city.set_bonus),
        *_standings(state, seat),
        *map(_resource, RESOURCE_NAMES, *resources_of(state, seat)),
        *map(_counting, city.scorers),
        *map(_patron, city.patrons),
        *[_chain(card, age) for card in city.cards if card.leads_to and card.age >= age - 1],
        *[_front(lead, age) for lead in ground_leads(state, seat)],
        *_neighbour("next", after),
        *_neighbour("last", before),
    ]
    kind, acting = state.stack[-1][:2] if state.stack else ("pick", seat)
    if kind not in ("pick", "action"):
        # Half a turn: what is still to come of it must count too.
        offers = state.offers[seat]
        parts.append(_PENDING(kind if acting == seat else "", offers[0].level if offers else 0))
    elif phase == CARDS:
        names = city.names
        parts += [
            _in_hand(card, bool(names & card.chain_bits))
            for card in state.hands[seat]
            if not names & card.name_bit
        ]
    if state.armada:
        parts += _fleets(state, seat)
    if state.with_leaders and (age < 3 or phase != CARDS):
        parts += map(_leader, leaders_in_hand(state, seat))
    if state.with_cities:
        parts += _DEBT(city.debt), _DIPLOMACY(city.diplomacy > 0)
    if city.free_build_used:
        parts.append(_FREE_BUILD_USED())
    if state.teams:
        parts.append(_PARTNER_IS_NEXT(following == seat ^ 1))
    return b"".join(parts)


def resources_of(state: Position, seat: int) -> tuple[tuple[int, ...], ...]:
    """Each by resource: what the city makes, what it can buy, and what its wonder needs."""
    city, cities = state.cities[seat], state.cities
    left, right = depths(cities[(seat + 1) % state.players].wares), depths(cities[seat - 1].wares)
    for_sale = tuple(map(add, left, right))
    return depths(city.supply), for_sale, wonder_needs(city.wonder, city.stages)


def ground_leads(state: Position, seat: int) -> list[int]:
    """Its lead in shields, once for each token at stake in this Age."""
    cities = state.cities
    own = cities[seat].shields
    if not (state.teams or state.incursions or state.with_cities):
        return [own - cities[(seat + 1) % state.players].shields, own - cities[seat - 1].shields]
    return [
        own - cities[one + other - seat].shields
        for one, other, tokens, _ in fronts(state)
        if seat in (one, other)
        for _ in range(tokens)
    ]


def naval_leads(state: Position, seat: int) -> tuple[int, int, int]:
    """Its lead on the strongest other fleet, on the second, and on the weakest."""
    city = state.cities[seat]
    others = sorted([other.naval for other in state.cities if other is not city])
    return city.naval - others[-1], city.naval - others[-2], city.naval - others[0]


def _standings(state: Position, seat: int) -> list[bytes]:
    points = [
        sum(score_rows(state, each))
        if city.scorers or city.masks
        else sum(city.points + city.ground_tokens + city.naval_tokens, city.coins // 3 - city.debt)
        + science_points(city.symbols)
        for each, city in enumerate(state.cities)
    ]
    if state.teams:
        points, seat = list(map(add, points[::2], points[1::2])), seat // 2
    own = points.pop(seat)
    return [_LEAD(own - max(points)), _MEAN_LEAD(own - sum(points) // len(points))]


def _neighbour(side: str, city: City) -> list[bytes]:
    return [
        _NEIGHBOURS_COINS[side](city.coins),
        _neighbours_science(side, city.symbols),
        _neighbours_wonder(side, len(city.stages), len(city.wonder.stages)),
    ]


def _fleets(state: Position, seat: int) -> list[bytes]:
    city = state.cities[seat]
    parts = [_navy(naval_leads(state, seat), state.age), _dockyard(city.dockyard)]
    for fleet, space in zip(FLEETS, city.ships, strict=True):
        fare = city.dockyard.tracks[fleet][min(space + 1, LAST_SPACE)].cost
        parts.append(_ship(fleet, space, size_of(shortfalls(city, fare)[0])))
    return parts


@INPUTS.part("table")
def _time(age: int, turns_left: int, phase: str) -> Named:
    yield f"age {age}"
    yield f"{phase} {age} {turns_left if phase == CARDS else ''}"
    yield from graded("turns left", turns_left, 4, 2, 3)


@INPUTS.part("table")
def _table(players: int, flags: tuple[bool, ...]) -> Named:
    yield from graded("seats", players, 6, 4, 5, 7)
    yield from zip(("armada", "teams", "leaders", "cities"), flags, strict=True)


def _symbols(symbols: tuple[int, ...], *marks: int) -> Named:
    for symbol, count in zip(SYMBOLS, symbols, strict=True):
        yield from graded(symbol, count, 2, *marks)
    yield from graded("sets", min(symbols[:3]), 1)
    yield from graded("most of one", max(symbols[:3]) + symbols[4], 3, 3, 4)
    yield from graded("symbols", sum(symbols), 4, 2, 4, 6)
    yield f"short of a set {symbols[:3].count(min(symbols[:3]))}"


@INPUTS.part("science")
def _science(symbols: tuple[int, ...]) -> Named:
    return _symbols(symbols, 1, 2)


@INPUTS.part("others")
def _neighbours_science(side: str, symbols: tuple[int, ...]) -> Named:
    for each in _symbols(symbols):
        yield f"{side} {each}" if isinstance(each, str) else (f"{side} {each[0]}", each[1])


@INPUTS.part("counting_cards")
def _colour(colour: str, cards: int) -> Named:
    yield colour, cards / 3


@INPUTS.part("others")
def _neighbours_colour(colour: str, cards: int) -> Named:
    yield colour, cards / 6


@INPUTS.part("others")
def _neighbours_wonder(side: str, built: int, stages: int) -> Named:
    yield f"{side} stages", built / 3
    yield f"{side} wonder done", built == stages


@INPUTS.part("others")
def _neighbours_ships(fleet: str, spaces: int) -> Named:
    yield f"{fleet} ships", spaces / 6


@INPUTS.part("wonder")
def _wonder(wonder: Wonder, built: tuple[Stage, ...]) -> Named:
    unbuilt = [stage for stage in wonder.stages if stage not in built]
    yield f"unbuilt {len(unbuilt)}"
    for stage in unbuilt:
        yield identity_of(stage)
        yield from words_of(stage)


@INPUTS.part("resources")
def _resource(letter: str, made: int, for_sale: int, needed: int) -> Named:
    yield from graded(letter, min(made, 3), 2, 1)
    yield f"{letter} in reach", min(made + for_sale, 3) / 2
    yield f"{letter} out of reach", not made + for_sale
    yield "to buy for the wonder", max(0, needed - made) / 3
    yield "out of the wonder's reach", max(0, needed - made - for_sale) / 2


@INPUTS.part("resources")
def _prices(prices: tuple[int, ...], reach: tuple[int, ...]) -> Named:
    yield "cheap raw", (prices[0] == 1) + (prices[2] == 1)
    yield "cheap goods", prices[1] == 1 or prices[3] == 1
    yield "far trade", sum(reach)


@INPUTS.part("powers")
def _powers(
    powers: frozenset[str],
    discounts: tuple[str, ...],
    waived: tuple[str, ...],
    masks: int,
    set_bonus: int,
) -> Named:
    yield from sorted(powers)
    yield from (f"discount {kind}" for kind in discounts)
    yield from (f"waive {kind}" for kind in waived)
    yield "masks", masks
    yield "set bonus", set_bonus / 3


@INPUTS.part("powers")
def _patron(piece: Piece) -> Named:
    return words_of(piece)


@INPUTS.part("counting_cards")
def _counting(piece: Piece) -> Named:
    return (each for each in words_of(piece) if each[0].startswith("vp_per"))


@INPUTS.part("chains")
def _chain(card: Card, age: int) -> Named:
    yield identity_of(card)
    yield f"{card.colour} {card.age - age}", len(card.leads_to) / 2


@INPUTS.part("ground")
def _front(lead: int, age: int) -> Named:
    yield f"age {age} lead {max(-2 - age, min(2 + age, lead))}"
    yield "lead", max(-6, min(6, lead)) / 4


@INPUTS.part("naval")
def _navy(leads: tuple[int, int, int], age: int) -> Named:
    for name, lead in zip(("first", "second", "last"), leads, strict=True):
        yield f"age {age} {name} {max(-1 - age, min(1 + age, lead))}"
        yield name, max(-6, min(6, lead)) / 4


@INPUTS.part("table")
def _dockyard(dockyard: Dockyard) -> Named:
    yield f"wonder fleet {dockyard.wonder_fleet}"


@INPUTS.part("voyages")
def _ship(fleet: str, space: int, lacking: int) -> Named:
    yield fleet, space / 3
    yield f"{fleet} {space}"
    yield f"{fleet} lacks", lacking * (space < LAST_SPACE) / 2


@INPUTS.part("hand")
def _in_hand(card: Card, chained: bool) -> Named:
    yield card.colour, 0.5
    yield f"{card.colour} by chain", chained
    yield "points", card.effect.vp / 8
    yield from ((symbol, 0.5) for symbol in card.effect.symbols)


@INPUTS.part("leaders")
def _leader(leader: Card) -> Named:
    yield identity_of(leader)
    yield "cost", leader.cost.coins / 8
    yield from (each for each in words_of(leader) if " " not in each[0])
