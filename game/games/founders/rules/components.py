"""What is in the box. `index` is a thing's place in its tuple of `Content`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.effects import Ability
from game.engine.grids import Cell, SquareGrid

#: No seat: the owner of neutral stalls, roads and prestige buildings. Also an empty slot.
NOBODY = EMPTY = -1

ROAD, HOUSE, BRIDGE = "road", "house", "bridge"
STALL, ADVANCED, PRESTIGE = "stall", "advanced", "prestige"
#: The worker spot on a seat's own race mat.
MAT = "mat"

COLOURS = ("red", "white", "green", "grey")
#: The standard cards that have a follow action; an adviser's `category` is one of them.
CATEGORIES = ("recruit", "trade", "upgrade", "construct")
INCOME_CARD, CALL_CARD = "income", "call_to_vote"
DECKS = ("immediate", "mid", "end")


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    id: str
    cells: tuple[Cell, ...]
    #: `orientations(cells)`.
    layouts: tuple[tuple[Cell, ...], ...]
    #: For each layout, its cells as bit offsets on the board's grid.
    offsets: tuple[tuple[int, ...], ...]
    #: For each layout, its mask at (0, 0).
    masks: tuple[int, ...]
    origin: str


@dataclass(frozen=True, slots=True, eq=False)
class Resource:
    index: int
    id: str
    name: str
    tier: int
    needs: tuple[int, ...]
    use_value: int
    build_cost: int
    shape: Shape
    tiles: int
    forbidden_with: tuple[int, ...]
    picture: str
    origin: str


class Demand(NamedTuple):
    resource: int
    points: int


@dataclass(frozen=True, slots=True, eq=False)
class Building:
    """A prestige building's card."""

    index: int
    id: str
    name: str
    type: str
    shape: Shape
    terrain: str
    site: str
    demands: tuple[Demand, ...]
    worker: Ability
    picture: str
    origin: str


@dataclass(frozen=True, slots=True, eq=False)
class Race:
    index: int
    id: str
    name: str
    #: `None` for a race that picks its own.
    resource: int | None
    #: The mat's effect, by side: "a" and "b".
    workers: Mapping[str, Ability]
    solo_rating: str
    picture: str
    origin: str


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A standard action card (tier 0) or an adviser."""

    index: int
    id: str
    name: str
    tier: int
    requires: int | None
    points: int
    category: str
    main: Ability
    follow: Ability
    picture: str
    origin: str


@dataclass(frozen=True, slots=True, eq=False)
class Achievement:
    index: int
    id: str
    name: str
    deck: str
    measure: str
    target: int
    points: int
    origin: str


class Site(NamedTuple):
    letter: str
    mask: int
    #: 0 to 2, or `EMPTY` outside every section.
    section: int


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """The map. Sets of cells are masks on `grid`."""

    file: str
    title: str
    grid: SquareGrid
    land: int
    colours: Mapping[str, int]
    river: int
    wall: int
    #: The land of sections A, B and C.
    sections: tuple[int, ...]
    section_names: tuple[str, ...]
    sites: tuple[Site, ...]
    #: The start cells by their number.
    starts: Mapping[int, int]

    def section_of(self, mask: int) -> int:
        for section, land in enumerate(self.sections):
            if mask & land:
                return section
        return next((site.section for site in self.sites if site.mask & mask), EMPTY)

    def colour_of(self, mask: int) -> str:
        """The cheapest colour under a tile; empty off the land."""
        return next((colour for colour in COLOURS if mask & self.colours[colour]), "")


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    board: Board
    resources: tuple[Resource, ...]
    buildings: tuple[Building, ...]
    races: tuple[Race, ...]
    #: The standard cards, then the advisers.
    cards: tuple[Card, ...]
    achievements: tuple[Achievement, ...]
    # The same by id.
    resource: Mapping[str, Resource]
    building: Mapping[str, Building]
    race: Mapping[str, Race]
    card: Mapping[str, Card]
    achievement: Mapping[str, Achievement]
    abilities: Mapping[str, Ability]
    #: The shape of every piece: a road, a house, a bridge, each resource and each building.
    shapes: Mapping[str, Shape]
    basics: tuple[Resource, ...]
    advanced: tuple[Resource, ...]

    def piece_name(self, piece: str) -> str:
        """'road', 'metal stall', 'books tile', 'University'."""
        if piece in self.building:
            return self.building[piece].name
        if piece in self.resource:
            resource = self.resource[piece]
            return f"{resource.name.lower()} {'stall' if resource.tier == 1 else 'tile'}"
        return piece

    def piece_kind(self, piece: str) -> str:
        if piece in self.resource:
            return STALL if self.resource[piece].tier == 1 else ADVANCED
        return PRESTIGE if piece in self.building else piece
