"""All that one seat has on the table."""

from game.games.armada.rules.pieces import (
    COLOURS,
    DOCKYARD,
    FLEETS,
    GUILDS,
    LAST_SPACE,
    ROWS,
    SYMBOLS,
    Card,
    Dockyard,
    Island,
    Piece,
    Space,
    Stage,
    Wonder,
)
from game.games.armada.rules.resources import UNITS, Supply

STARTING_COINS = 3
FULL_PRICE = 2
FLEET_INDEX = {fleet: index for index, fleet in enumerate(FLEETS)}
COLOUR_INDEX = {colour: index for index, colour in enumerate(COLOURS)}


def raised(numbers: tuple[int, ...], index: int, by: int = 1) -> tuple[int, ...]:
    changed = list(numbers)
    changed[index] += by
    return tuple(changed)


class City:
    """Every field holds an immutable value, so a copy is shallow."""

    __slots__ = (
        "cards",
        "coins",
        "colours",
        "dockyard",
        "free_build_used",
        "ground_tokens",
        "islands",
        "level",
        "names",
        "naval",
        "naval_tokens",
        "points",
        "powers",
        "prices",
        "reach",
        "scorers",
        "shields",
        "ships",
        "stages",
        "supply",
        "symbols",
        "wares",
        "wonder",
    )

    def __init__(self, wonder: Wonder, dockyard: Dockyard) -> None:
        self.wonder = wonder
        self.dockyard = dockyard
        self.coins = STARTING_COINS
        self.cards: tuple[Card, ...] = ()
        self.stages: tuple[Stage, ...] = ()
        self.islands: tuple[Island, ...] = ()
        #: Spaces, in the order of `FLEETS`; none in the base game.
        self.ships: tuple[int, ...] = (0,) * len(dockyard.tracks)
        self.ground_tokens: tuple[int, ...] = ()
        self.naval_tokens: tuple[int, ...] = ()
        self.free_build_used = False

        # The rest follows from the above, and is kept up as pieces are gained.
        self.names = 0
        self.colours: tuple[int, ...] = (0,) * len(COLOURS)
        #: The sources that others may buy from, and all of the city's sources.
        self.wares = self.supply = Supply(UNITS[wonder.resource])
        #: Raw and goods from the left, then raw and goods from the right.
        self.prices: tuple[int, ...] = (FULL_PRICE,) * 4
        #: Units that may be bought two seats to the left, and two to the right.
        self.reach: tuple[int, ...] = (0, 0)
        self.shields = 0
        self.naval = 0
        self.level = 0
        self.symbols: tuple[int, ...] = (0,) * len(SYMBOLS)
        self.powers: frozenset[str] = frozenset()
        #: Printed points by row, and the pieces whose points must be counted.
        self.points: tuple[int, ...] = (0,) * len(ROWS)
        self.scorers: tuple[Piece, ...] = ()

    def copy(self) -> "City":
        twin = object.__new__(City)
        twin.wonder = self.wonder
        twin.dockyard = self.dockyard
        twin.coins = self.coins
        twin.cards = self.cards
        twin.stages = self.stages
        twin.islands = self.islands
        twin.ships = self.ships
        twin.ground_tokens = self.ground_tokens
        twin.naval_tokens = self.naval_tokens
        twin.free_build_used = self.free_build_used
        twin.names = self.names
        twin.colours = self.colours
        twin.wares = self.wares
        twin.supply = self.supply
        twin.prices = self.prices
        twin.reach = self.reach
        twin.shields = self.shields
        twin.naval = self.naval
        twin.level = self.level
        twin.symbols = self.symbols
        twin.powers = self.powers
        twin.points = self.points
        twin.scorers = self.scorers
        return twin

    def add_card(self, card: Card) -> None:
        self.cards += (card,)
        self.names |= card.name_bit
        self.colours = raised(self.colours, COLOUR_INDEX[card.colour])
        self._gain(card)

    def add_stage(self, stage: Stage) -> None:
        self.stages += (stage,)
        self._gain(stage)

    def add_island(self, island: Island) -> None:
        """AR-31: an island stays for good, and is no card of the city."""
        self.islands += (island,)
        self._gain(island)

    def space_of(self, fleet: str) -> int:
        return self.ships[FLEET_INDEX[fleet]]

    def can_sail(self, fleet: str) -> bool:
        """AR-23: a ship stops for good on the last space."""
        return fleet in self.dockyard.tracks and self.ships[FLEET_INDEX[fleet]] < LAST_SPACE

    def next_space(self, fleet: str) -> Space:
        return self.dockyard.tracks[fleet][self.ships[FLEET_INDEX[fleet]] + 1]

    def advance(self, fleet: str) -> Space:
        """AR-25: a ship gives what its space shows, not the sum of its track."""
        index = FLEET_INDEX[fleet]
        track = self.dockyard.tracks[fleet]
        left, entered = track[self.ships[index]], track[self.ships[index] + 1]
        self.ships = raised(self.ships, index)
        self.naval += entered.naval - left.naval
        self.level += entered.level - left.level
        if entered.vp != left.vp:
            self.points = raised(self.points, DOCKYARD, entered.vp - left.vp)
        return entered

    def _gain(self, piece: Piece) -> None:
        effect = piece.effect
        for grant, args in effect.grants:
            grant(self, *args)
        if effect.tallies or piece.row == GUILDS:
            self.scorers += (piece,)
        elif effect.vp:
            self.points = raised(self.points, piece.row, effect.vp)
