"""The data of a position, and the table of steps that the chapters fill."""

from typing import Any, NamedTuple

from game.engine.arguments import among
from game.engine.fields import Shared, slotted
from game.engine.runner import EffectRunner
from game.engine.state import State
from game.engine.steps import StepTable
from game.games.founders.rules.components import EMPTY, NOBODY, Content

HOUSES = BRIDGES = 3
BUILDINGS_TO_END = 6
PROPOSAL_SLOTS = ("circle", "square", "triangle")

#: A demand's mark, where it is not the seat that filled it.
OPEN, WAIVED = -1, -2

#: Where points come from; the columns of `Position.ledger`.
LEDGER = ("deliveries", "supplies", "payments", "advisers", "effects", "achievements")
DELIVERIES, SUPPLIES, PAYMENTS, ADVISERS, EFFECTS, ACHIEVEMENTS = range(len(LEDGER))


class Tile(NamedTuple):
    """Anything on the map but a road. `number` is its place in `Position.tiles`."""

    number: int
    piece: str
    owner: int
    x: int
    y: int
    orientation: int
    mask: int
    #: Its cells and all that are adjacent.
    halo: int
    section: int
    #: The resource's index, or `EMPTY`.
    resource: int


class Landmark(NamedTuple):
    """A prestige building on the map."""

    tile: Tile
    building: int
    #: For each demand: `OPEN`, `WAIVED` or the seat that filled it.
    marks: tuple[int, ...]
    #: The seat whose delivery completed it.
    finisher: int = NOBODY


class Played(NamedTuple):
    card: int
    #: 0 if face up. Else the cards that the other seats think it could be, as a mask.
    could_be: int


class Ballot(NamedTuple):
    """Each part is `EMPTY` until it is chosen."""

    slot: int = EMPTY
    fleeting: int = EMPTY
    lasting: int = EMPTY


class Network(NamedTuple):
    """A chain of paths, and its cells with all that are adjacent."""

    mask: int
    halo: int


@slotted
class Position(State[Content]):
    """Lists go by seat, unless noted. A set of cards, tiles or spots is a mask of indexes."""

    active: int
    calls: int
    empty_calls: int
    #: The id of the rule that ended the game; empty until then.
    ended: str

    races: tuple[int, ...]
    race_resources: tuple[int, ...]
    #: By resource: the seat that controls it, or `NOBODY`.
    controller: tuple[int, ...]
    points: list[int]
    #: `len(LEDGER)` figures for each seat, which add up to its points.
    ledger: list[int]
    coins: list[int]
    fleeting: list[int]
    lasting: list[int]
    hands: list[int]
    played: list[tuple[Played, ...]]
    recruited: list[int]
    #: The spots of a seat's workers: bit 0 is its mat, bit n + 1 is landmark n.
    posted: list[int]
    #: The resource tiles that a seat owns or has access to.
    claims: list[int]
    ballots: tuple[Ballot, ...]

    offer: tuple[int, ...]
    #: Top card first.
    adviser_deck: tuple[int, ...]
    #: Advisers that have left a solo game.
    departed: int
    proposals: tuple[int, ...]
    #: Bottom card first; all saw the last `known_on_top` go on.
    deck: tuple[int, ...]
    known_on_top: int
    discards: tuple[int, ...]
    removed: tuple[int, ...]
    achievements: tuple[int, ...]
    #: By achievement: the seats that gained it, or `None` until it is scored.
    achieved: tuple[tuple[int, ...] | None, ...]

    tiles: tuple[Tile, ...]
    roads: int
    landmarks: tuple[Landmark, ...]

    # Kept up by `city` and `points`, and never saved.
    diagonal: bool
    completed: int
    occupied: int
    by_resource: list[tuple[Tile, ...]]
    #: By resource: its tiles as a mask of their numbers, like `claims`.
    tile_sets: tuple[int, ...]
    #: By resource: the cells of its tiles.
    resource_cells: tuple[int, ...]
    owned: list[int]
    #: FG-5: the cells connected to a tile that the seat owns.
    anchors: list[int]
    #: The cells that FG-6 closes to a seat's next stall, advanced tile or house.
    spacing: list[int]
    networks: list[tuple[Network, ...]]
    income: list[int]
    houses: list[int]
    #: The land of the sections in which a seat has a house.
    housed: list[int]
    bridges: list[int]
    #: `source_zone`, as far as it has been asked for: by seat, then by a mask of tiles.
    zones: list[dict[int, int]]
    #: What has been worked out from the map. Clones share it, so it is replaced, never cleared.
    memo: Shared[dict[Any, Any]]

    def score(self, seat: int, column: int, points: int) -> None:
        self.points[seat] += points
        self.ledger[seat * len(LEDGER) + column] += points


#: A step's discount, or how many times it is still to be taken.
AMOUNT = among(range(1000))

STEPS: StepTable[Position] = StepTable()
RUNNER = EffectRunner(STEPS, lambda state: state.content.abilities, "FG-31")
