"""A position as saved data. This is a released format: it names content by id."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypedDict

from game.engine.errors import BrokenState, require
from game.engine.grids import bits
from game.engine.moves import Move
from game.games.founders.rules import city, refusals, turn
from game.games.founders.rules.components import EMPTY, MAT, NOBODY, ROAD
from game.games.founders.rules.position import (
    LEDGER,
    OPEN,
    WAIVED,
    Ballot,
    Landmark,
    Played,
    Position,
)


class SavedPlayed(TypedDict):
    card: str
    #: Empty if face up; else what the other seats think it could be.
    could_be: list[str]


class SavedSeat(TypedDict):
    race: str | None
    race_resource: str | None
    controls: list[str]
    #: By the names of `LEDGER`.
    points: dict[str, int]
    coins: int
    fleeting: int
    lasting: int
    hand: list[str]
    played: list[SavedPlayed]
    recruited: int
    workers: list[str]
    #: Places in `tiles`.
    access: list[int]


class SavedTile(TypedDict):
    piece: str
    owner: int | None
    x: int
    y: int
    orientation: int


class SavedLandmark(TypedDict):
    tile: int
    #: For each demand: the seat that filled it, "open" or "neutral".
    marks: list[int | str]
    finisher: int | None


class SavedBallot(TypedDict):
    slot: int | None
    fleeting: int | None
    lasting: int | None


class SavedAchievement(TypedDict):
    id: str
    gained_by: list[int] | None


class SavedPosition(TypedDict):
    active: int
    calls: int
    empty_calls: int
    ended: str
    seats: list[SavedSeat]
    tiles: list[SavedTile]
    roads: list[list[int]]
    landmarks: list[SavedLandmark]
    ballots: list[SavedBallot]
    offer: list[str | None]
    #: Top card first.
    adviser_deck: list[str]
    departed: list[str]
    proposals: list[str | None]
    #: Bottom card first.
    deck: list[str]
    known_on_top: int
    discards: list[str]
    removed: list[str]
    achievements: list[SavedAchievement]


class Listed(Protocol):
    @property
    def index(self) -> int: ...
    @property
    def id(self) -> str: ...


_MARK_NAMES = {OPEN: "open", WAIVED: "neutral"}


def or_none(number: int) -> int | None:
    return None if number < 0 else number


def id_of(things: Sequence[Listed], index: int) -> str | None:
    return None if index == EMPTY else things[index].id


def ids_of(things: Sequence[Listed], indexes: Iterable[int]) -> list[str]:
    return [things[index].id for index in indexes]


def controlled(state: Position, seat: int) -> list[str]:
    return [each.id for each in state.content.basics if state.controller[each.index] == seat]


def worker_spots(state: Position, seat: int) -> list[str]:
    spots = [MAT, *(landmark.tile.piece for landmark in state.landmarks)]
    return [spots[bit] for bit in bits(state.posted[seat])]


def save(state: Position) -> SavedPosition:
    content = state.content
    cards, buildings = content.cards, content.buildings
    return SavedPosition(
        active=state.active,
        calls=state.calls,
        empty_calls=state.empty_calls,
        ended=state.ended,
        seats=[_save_seat(state, seat) for seat in range(state.players)],
        tiles=[
            SavedTile(
                piece=t.piece, owner=or_none(t.owner), x=t.x, y=t.y, orientation=t.orientation
            )
            for t in state.tiles
        ],
        roads=[list(cell) for cell in content.board.grid.cells(state.roads)],
        landmarks=[
            SavedLandmark(
                tile=landmark.tile.number,
                marks=[_MARK_NAMES.get(mark, mark) for mark in landmark.marks],
                finisher=or_none(landmark.finisher),
            )
            for landmark in state.landmarks
        ],
        ballots=[
            SavedBallot(slot=or_none(slot), fleeting=or_none(fleeting), lasting=or_none(lasting))
            for slot, fleeting, lasting in state.ballots
        ],
        offer=[id_of(cards, card) for card in state.offer],
        adviser_deck=ids_of(cards, state.adviser_deck),
        departed=ids_of(cards, bits(state.departed)),
        proposals=[id_of(buildings, card) for card in state.proposals],
        deck=ids_of(buildings, state.deck),
        known_on_top=state.known_on_top,
        discards=ids_of(buildings, state.discards),
        removed=ids_of(buildings, state.removed),
        achievements=[
            SavedAchievement(
                id=content.achievements[card].id, gained_by=None if seats is None else list(seats)
            )
            for card, seats in zip(state.achievements, state.achieved, strict=True)
        ],
    )


def _save_seat(state: Position, seat: int) -> SavedSeat:
    cards = state.content.cards
    return SavedSeat(
        race=id_of(state.content.races, state.races[seat]),
        race_resource=id_of(state.content.resources, state.race_resources[seat]),
        controls=controlled(state, seat),
        points=dict(zip(LEDGER, state.ledger[seat * len(LEDGER) :], strict=False)),
        coins=state.coins[seat],
        fleeting=state.fleeting[seat],
        lasting=state.lasting[seat],
        hand=ids_of(cards, bits(state.hands[seat])),
        played=[
            SavedPlayed(card=cards[card].id, could_be=ids_of(cards, bits(could_be)))
            for card, could_be in state.played[seat]
        ],
        recruited=state.recruited[seat],
        workers=worker_spots(state, seat),
        access=[n for n in bits(state.claims[seat]) if state.tiles[n].owner != seat],
    )


def _index(things: Mapping[str, Listed], name: str | None) -> int:
    if name is None:
        return EMPTY
    if name not in things:
        raise BrokenState(f"{name[:50]!r} is not in the game's tables")
    return things[name].index


def _indexes(things: Mapping[str, Listed], names: Iterable[str | None]) -> tuple[int, ...]:
    return tuple(_index(things, name) for name in names)


def _card_mask(state: Position, names: Iterable[str]) -> int:
    return sum({1 << _index(state.content.card, name) for name in names})


def _or_empty(number: int | None) -> int:
    require(number is None or number >= 0, "a seat or an amount is negative")
    return EMPTY if number is None else number


def load(state: Position, saved: SavedPosition) -> None:
    content = state.content
    require(len(saved["seats"]) == state.players, "the position has the wrong number of seats")
    _load_city(state, saved)
    _load_seats(state, saved["seats"])
    state.active, state.ended = saved["active"], saved["ended"]
    state.calls, state.empty_calls = saved["calls"], saved["empty_calls"]
    state.ballots = tuple(
        Ballot(_or_empty(each["slot"]), _or_empty(each["fleeting"]), _or_empty(each["lasting"]))
        for each in saved["ballots"]
    )
    state.offer = _indexes(content.card, saved["offer"])
    state.adviser_deck = _indexes(content.card, saved["adviser_deck"])
    state.departed = _card_mask(state, saved["departed"])
    state.proposals = _indexes(content.building, saved["proposals"])
    state.deck = _indexes(content.building, saved["deck"])
    state.known_on_top = saved["known_on_top"]
    state.discards = _indexes(content.building, saved["discards"])
    state.removed = _indexes(content.building, saved["removed"])
    state.achievements = _indexes(content.achievement, (a["id"] for a in saved["achievements"]))
    state.achieved = tuple(
        None if each["gained_by"] is None else tuple(each["gained_by"])
        for each in saved["achievements"]
    )


def _load_city(state: Position, saved: SavedPosition) -> None:
    city.clear_city(state)
    grid = state.content.board.grid
    most = grid.width * grid.height
    require(len(saved["tiles"]) + len(saved["roads"]) <= most, "there are more tiles than cells")
    for tile in saved["tiles"]:
        piece, where = tile["piece"], (tile["x"], tile["y"], tile["orientation"])
        owner = _or_empty(tile["owner"])
        require(owner < state.players, "a tile's owner is no seat")
        on_map = piece != ROAD and refusals.covered(state, Move("place", (piece, *where)))
        require(on_map, "a tile is of no known kind, or off the map")
        city.add_tile(state, piece, owner, *where)
    for road in saved["roads"]:
        cell = len(road) == 2 and refusals.covered(state, Move("place", (ROAD, *road, 0)))
        require(cell, "a road is off the map")
        city.add_road(state, cell)
    by_name: dict[int | str, int] = {name: mark for mark, name in _MARK_NAMES.items()}
    by_name.update((seat, seat) for seat in range(state.players))
    for landmark in saved["landmarks"]:
        require(0 <= landmark["tile"] < len(state.tiles), "a prestige building has no tile")
        require(set(landmark["marks"]) <= set(by_name), "a demand's mark is of no seat")
        standing = state.tiles[landmark["tile"]]
        building = _index(state.content.building, standing.piece)
        marks = tuple(by_name[mark] for mark in landmark["marks"])
        state.landmarks += (Landmark(standing, building, marks, _or_empty(landmark["finisher"])),)
        state.completed += OPEN not in marks


def _load_seats(state: Position, seats: Sequence[SavedSeat]) -> None:
    content = state.content
    state.races = _indexes(content.race, (seat["race"] for seat in seats))
    state.race_resources = _indexes(content.resource, (seat["race_resource"] for seat in seats))
    controller = [NOBODY] * len(content.resources)
    for number, seat in enumerate(seats):
        require(set(seat["points"]) == set(LEDGER), "a seat's points are not by category")
        for resource in _indexes(content.resource, seat["controls"]):
            require(controller[resource] == NOBODY, "two seats control one resource")
            controller[resource] = number
        for tile in seat["access"]:
            require(0 <= tile < len(state.tiles), "a seat has access to no tile")
            require(state.tiles[tile].owner != number, "a seat has access to its own tile")
            state.claims[number] |= 1 << tile
        on_map = all(turn.spot_bit(state, spot) for spot in seat["workers"])
        require(on_map, "a worker stands on a building that is not on the map")
    state.controller = tuple(controller)
    state.ledger = [seat["points"][column] for seat in seats for column in LEDGER]
    state.points = [sum(seat["points"].values()) for seat in seats]
    state.coins = [seat["coins"] for seat in seats]
    state.fleeting = [seat["fleeting"] for seat in seats]
    state.lasting = [seat["lasting"] for seat in seats]
    state.recruited = [seat["recruited"] for seat in seats]
    state.hands = [_card_mask(state, seat["hand"]) for seat in seats]
    state.played = [
        tuple(
            Played(_index(content.card, each["card"]), _card_mask(state, each["could_be"]))
            for each in seat["played"]
        )
        for seat in seats
    ]
    state.posted = [sum({turn.spot_bit(state, spot) for spot in seat["workers"]}) for seat in seats]
    # Ballots list a move for each amount, so this cannot wait for `check`.
    require(max(state.fleeting + state.lasting) < 100_000, "a seat has too much influence")
