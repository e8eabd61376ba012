"""What a position is made of: chips, seats and piles."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import repeat
from typing import Any, Final, NamedTuple

from game.engine.fields import Cloneable, Shared, slotted, with_clone
from game.engine.moves import Move
from game.engine.state import State
from game.engine.steps import StepTable
from game.games.cloudspire.rules.board import Board, Hex
from game.games.cloudspire.rules.components import Card, Content, Power
from game.games.cloudspire.rules.traits import NO_TRAITS, Traits, mentions

#: The seat of a landmark that nobody controls, and the actor of an ability that has none.
WILD = -1
EVERYONE = 0b1111

# A chip's status. See `Position.is_active`.
UP = "up"
COVERED = "covered"
WAITING = "waiting"
CAMPING = "camping"
HIDDEN = "hidden"
GONE = "gone"
RIDING = "riding"
STATUSES = (UP, COVERED, WAITING, CAMPING, HIDDEN, RIDING)

# What a chip has done this turn, as bits.
DEEDS = ("had_move", "moved", "attacked", "retaliated", "repeated", "deployed", "explored")
HAD_MOVE, MOVED, ATTACKED, RETALIATED, REPEATED, DEPLOYED, EXPLORED = (1 << n for n in range(7))

PHASES = ("event", "income", "market", "build", "prep", "onslaught", "wave_end", "over")
STAGES = ("", "start", "movement", "fire", "exploration", "attack")
PILES = ("market", "landmarks", "events", "relics", "earthscapes")


@dataclass(slots=True, unsafe_hash=True)
class Chip:
    """A thing in play. A gate is a chip too, whose id is its seat.

    Clones share it, so it is never edited. A named tuple would be several times slower to read,
    and a frozen class to make.
    """

    id: Final[int]
    card: Final[Card]
    seat: Final[int]
    hex: Final[Hex]
    health: Final[int]
    status: Final[str] = UP
    #: Letters of `UPGRADES`, from top to bottom.
    upgrades: Final[str] = ""
    equipment: Final[str] = ""
    #: Talents that it has for a time: (talent, "turn" or "wave").
    given: Final[tuple[tuple[str, str], ...]] = ()
    #: A bit for each seat that knows its face.
    seen: Final[int] = EVERYONE
    #: It skipped its last move (`rooted`).
    rested: Final[bool] = False
    #: It changed sides, and waits for its new seat's Movement step (`control`).
    dazed: Final[bool] = False
    #: CC-23: the chip on which it rides. A rider has that chip's hex, but is not listed there.
    host: Final[int | None] = None
    #: CC-24: its move, which is the number of its last roost.
    stride: Final[int] = 0
    #: CC-28: a minion whose talents this hero has.
    tucked: Final[str] = ""

    def moved_to(self, cell: Hex) -> "Chip":
        return Chip(
            self.id,
            self.card,
            self.seat,
            cell,
            self.health,
            self.status,
            self.upgrades,
            self.equipment,
            self.given,
            self.seen,
            self.rested,
            self.dazed,
            self.host,
            self.stride,
            self.tucked,
        )

    def is_armed_like(self, other: "Chip") -> bool:
        """Whether they agree in all that talents depend on, besides seat and hex."""
        return (
            self.card is other.card
            and self.status == other.status
            and self.upgrades == other.upgrades
            and self.given == other.given
            and self.equipment == other.equipment
            and self.tucked == other.tucked
        )

    def _replace(self, **changes: Any) -> "Chip":
        twin = self.moved_to(self.hex)
        for name in changes:
            setattr(twin, name, changes[name])
        return twin


class Recruit(NamedTuple):
    """A unit off the map, with all that it keeps there."""

    card: str
    side: str = "basic"
    upgrades: str = ""
    equipment: str = ""
    tucked: str = ""


class Drill(NamedTuple):
    """CC-26: what each minion of a kind takes as it comes into play this wave."""

    card: str
    #: "health" or "attack".
    gain: str
    amount: int


class Spoil(NamedTuple):
    """A defeat whose reward and hooks are still to come."""

    victim: int
    seat: int
    killer: int | None
    #: "attack", "retaliation", "effect", "drain" or "gate".
    cause: str


@with_clone
@dataclass(slots=True)
class Seat(Cloneable):
    faction: str
    source: int = 0
    mark: int = WILD
    advancements: tuple[str, ...] = ()
    #: Ids of units, spires and equipment, sorted.
    barracks: tuple[str, ...] = ()
    #: Those heroes of the barracks that returned (CS-36).
    veterans: tuple[Recruit, ...] = ()
    graves: tuple[str, ...] = ()
    #: Heroes that left the game.
    lost: tuple[str, ...] = ()
    earthscapes: tuple[int, ...] = ()
    secret_relics: tuple[str, ...] = ()
    open_relics: tuple[str, ...] = ()
    #: A relic that it is about to keep or discard.
    drawn_relic: str = ""
    builds_used: int = 0
    command_spent: int = 0
    selected: tuple[Recruit, ...] = ()
    #: The stack that it is building: groups of places in `selected`.
    draft: tuple[tuple[int, ...], ...] = ()
    #: Groups of chip ids, top first.
    stack: tuple[tuple[int, ...], ...] = ()
    #: Follows from its faction, advancements, relics and the event.
    traits: Traits = NO_TRAITS
    #: Command points that effects have given or taken this wave.
    extra_command: int = 0
    drills: tuple[Drill, ...] = ()
    #: The face of a die that it may still use this wave: a key of `content.abilities`.
    held: str = ""
    #: CC-29: how far its portal reaches beyond the Fanatic Tower.
    portal: int = 0
    #: This Market phase's purchases, noted only where a swap can follow (CC-27).
    bought: tuple[str | int, ...] = ()
    #: The ids of its chips in play, in rising order. They follow from `Position.chips`.
    units: tuple[int, ...] = ()
    spires: tuple[int, ...] = ()


_NOTHING: frozenset[str] = frozenset()

STEPS: StepTable["Position"] = StepTable()


@slotted
class Position(State[Content]):
    board: Board
    seats: list[Seat]
    #: Each seat's team, and last that of the wild, so that `sides[WILD]` works.
    sides: tuple[int, ...]
    #: By id, in rising order.
    chips: dict[int, Chip]
    #: The ids on each hex, top first. A gate's hex has the gate alone.
    at: dict[Hex, tuple[int, ...]]
    #: Chips that left play this turn, as they last were (CC-8).
    gone: dict[int, Chip]
    next_id: int
    deeds: dict[int, int]
    #: Uses this wave, by bearer and power.
    uses: dict[tuple[int, str], int]
    #: What was next to the unit that moved last, before it moved.
    near_before: tuple[int, ...]
    spoils: tuple[Spoil, ...]
    supply: dict[str, int]
    #: By pile; the top is last.
    decks: dict[str, tuple[Any, ...]]
    discards: dict[str, tuple[Any, ...]]
    market: tuple[str, ...]
    #: CC-27: offers that nobody may buy in this Market phase.
    frozen: tuple[str | int, ...]
    event: str
    event_seats: tuple[int, ...]
    wave: int
    phase: str
    round: int
    stage: str
    first: int
    active: int
    #: Quiet rounds in a row, and whether this round is no longer one (CS-53).
    quiet: int
    stirred: bool
    #: Who won by felling gates (CS-54).
    victors: tuple[int, ...]
    #: Derived figures. Clones share it, so it is replaced and never cleared.
    memo: Shared[dict[Any, Any]]
    #: Chips' talents by id, and the auras, for as long as no bearer of an aura changes.
    lasting: dict[Any, Any]
    #: The ids of the chips that have a host, in rising order.
    riders: tuple[int, ...]
    #: What `obstacles` gave last; `None` if it may have changed.
    _obstacles: frozenset[Hex] | None
    #: What `may_have` looks in; `None` until it is asked.
    _mentioned: frozenset[str] | None

    def form_teams(self) -> None:
        """CS-58: seats 0 and 2 play against 1 and 3."""
        teams = 2 if self.setup.options["teams"] else self.players
        self.sides = (*(seat % teams for seat in range(self.players)), WILD)

    def teammates(self, seat: int) -> tuple[int, ...]:
        return tuple(s for s in range(self.players) if self.sides[s] == self.sides[seat])

    def opposes(self, seat: int, other: int) -> bool:
        """CS-2, CS-59: the wild opposes every seat, and allies do not oppose each other."""
        return self.sides[seat] != self.sides[other]

    def changed(self) -> None:
        self.memo = {}
        self.lasting = {}
        self._obstacles = self._mentioned = None

    def index_chips(self) -> None:
        """Lists the riders, and each seat's units and spires, anew."""
        chips = self.chips.values()
        self.riders = tuple([chip.id for chip in chips if chip.host is not None])
        for seat, own in enumerate(self.seats):
            own.units = tuple([c.id for c in chips if c.seat == seat and c.card.is_unit])
            own.spires = tuple([c.id for c in chips if c.seat == seat and c.card.type == "spire"])
        self._obstacles = None

    def put(self, chip: Chip) -> Chip:
        """Brings a chip into play, or takes it in place of the one with its id."""
        before = self.chips.get(chip.id)
        self.chips[chip.id] = chip
        self.memo = {}
        if before is None:
            self._list(chip, plus)
        elif before.seat != chip.seat or before.host != chip.host:
            self._list(before, without)
            self._list(chip, plus)
        elif before.hex != chip.hex:
            self._obstacles = None
        elif chip.is_armed_like(before):
            return chip
        if self._mentioned is not None and chip.status != HIDDEN:
            for power in self.own_talents(chip):
                if not self._mentioned >= mentions(self.content, power):
                    self._mentioned |= mentions(self.content, power)
        if self._bears_aura(chip) or (before and self._bears_aura(before)):
            self.lasting = {}
        else:
            self.lasting.pop(chip.id, None)
        return chip

    def shift(self, chip: Chip, cell: Hex) -> None:
        """As `put`, for a chip in play that changes nothing but its hex."""
        self.chips[chip.id] = chip.moved_to(cell)
        self.memo = {}
        if chip.seat == WILD or not chip.card.is_unit:
            self._obstacles = None
        if "auras everywhere" in self.lasting and chip.status == UP:
            known: Traits | None = self.lasting.get(chip.id)
            if known and not known.conditions:
                return
        if self._bears_aura(chip):
            self.lasting = {}
        else:
            self.lasting.pop(chip.id, None)

    def remove(self, chip_id: int) -> None:
        """The reverse of `put`. It leaves the chip's hex or stack to the caller."""
        chip = self.chips.pop(chip_id)
        self._list(chip, without)
        self.memo = {}
        if self._bears_aura(chip):
            self.lasting = {}
        else:
            self.lasting.pop(chip_id, None)

    def _list(self, chip: Chip, edit: Callable[[tuple[int, ...], int], tuple[int, ...]]) -> None:
        if chip.host is not None:
            self.riders = edit(self.riders, chip.id)
        if chip.seat == WILD:
            self._obstacles = None
        elif chip.card.is_unit:
            self.seats[chip.seat].units = edit(self.seats[chip.seat].units, chip.id)
        elif chip.card.type == "spire":
            self.seats[chip.seat].spires = edit(self.seats[chip.seat].spires, chip.id)
            self._obstacles = None

    def _bears_aura(self, chip: Chip) -> bool:
        if chip.equipment or chip.given or chip.tucked:
            return any(power.grants for power in self.own_talents(chip))
        return chip.card.grants

    def own_talents(self, chip: Chip) -> tuple[Power, ...]:
        """All but those that auras grant it."""
        powers = chip.card.talents
        if chip.equipment:
            powers += self.content.card(chip.equipment).talents
        if chip.tucked:
            powers += self.content.card(chip.tucked).talents
        for talent, _ in chip.given:
            powers += (self.content.talents[talent],)
        return powers

    def may_have(self, name: str) -> bool:
        """`False` only if no seat or chip has that hook or standing word, so a search can stop."""
        if self._mentioned is None:
            powers = [power for own in self.seats for power in own.traits.powers]
            for chip in self.chips.values():
                if chip.status != HIDDEN:
                    powers += self.own_talents(chip)
            for ghost in self.gone.values():
                powers += [self.content.talents[talent] for talent, _ in ghost.given]
            mentioned = map(mentions, repeat(self.content), powers)
            self._mentioned = _NOTHING.union(*mentioned)
        return name in self._mentioned

    def obstacles(self) -> frozenset[Hex]:
        """CS-30: the hexes off the path that hold a spire or a wild chip."""
        if self._obstacles is None:
            fixed = [c.hex for c in self.chips.values() if c.seat == WILD or c.card.type == "spire"]
            self._obstacles = frozenset(fixed) - self.board.paths
        return self._obstacles

    def did(self, chip_id: int, deed: int) -> bool:
        return bool(self.deeds.get(chip_id, 0) & deed)

    def note(self, chip_id: int, deed: int) -> None:
        self.deeds[chip_id] = self.deeds.get(chip_id, 0) | deed
        self.memo = {}

    def chip_or_ghost(self, chip_id: int) -> Chip:
        return self.chips.get(chip_id) or self.gone[chip_id]

    def top(self, cell: Hex) -> Chip | None:
        ids = self.at.get(cell)
        return self.chips[ids[0]] if ids else None

    def unit_at(self, cell: Hex) -> Chip | None:
        """As `top`, but on a gate's hex the next unit to deploy."""
        chip = self.top(cell)
        if chip is None or chip.card.type != "gate":
            return chip
        stack = self.seats[chip.seat].stack
        return self.chips[stack[0][0]] if stack else None

    def near(self, cell: Hex, reach: int = 1) -> list[Chip]:
        """The top chips at range 1 to `reach`, nearest first."""
        found = []
        for group in filter(None, map(self.at.get, self.board.within(cell, reach))):
            found.append(self.chips[group[0]])
        return found

    def within(self, cell: Hex, reach: int) -> list[Chip]:
        """Every chip at range 1 to `reach`, whatever its status, in the order of `chips`."""
        cells = self.board.area(cell, reach)
        return [chip for chip in self.chips.values() if chip.hex in cells]

    def is_active(self, chip: Chip) -> bool:
        """CS-2, CC-30: a rider is active too, once its roost has left the gate."""
        return chip.status == UP or (chip.status == RIDING and chip.hex not in self.board.gates)

    def riders_near(self, cell: Hex, reach: int = 1) -> list[Chip]:
        """The active riders at range 1 to `reach`."""
        if not self.riders:
            return []
        near, riders = self.board.within(cell, reach), map(self.chips.__getitem__, self.riders)
        return [chip for chip in riders if chip.hex in near and self.is_active(chip)]

    def all_near(self, cell: Hex, reach: int = 1) -> list[Chip]:
        """As `near`, after the riders there."""
        tops = self.near(cell, reach)
        return self.riders_near(cell, reach) + tops if self.riders else tops

    def group_of(self, chip: Chip) -> tuple[int, ...]:
        if chip.id in (group := self.at.get(chip.hex, ())):
            return group
        for group in self.seats[chip.seat].stack:
            if chip.id in group:
                return group
        return (chip.id,)

    def riders_of(self, host: int) -> list[Chip]:
        if not self.riders:
            return []
        return [chip for chip in map(self.chips.__getitem__, self.riders) if chip.host == host]

    def owned(self, seat: int, kind: str) -> list[Chip]:
        """A seat's heroes, minions or spires."""
        own, chips = self.seats[seat], self.chips
        if kind == "spire":
            return list(map(chips.__getitem__, own.spires))
        return [chips[unit] for unit in own.units if chips[unit].card.type == kind]

    def active_units(self, seat: int) -> list[Chip]:
        found = []
        for chip_id in self.seats[seat].units:
            unit = self.chips[chip_id]
            if unit.status == UP or (unit.status == RIDING and self.is_active(unit)):
                found.append(unit)
        return found

    def standing(self) -> list[int]:
        return [seat for seat in range(self.players) if self.chips[seat].health]


def riders_first(chips: Iterable[Chip]) -> list[Chip]:
    """CC-31: a blow reaches them before their roost's fall scatters them."""
    return sorted(chips, key=lambda chip: chip.host is None)


def without(items: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def plus(items: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    return tuple(sorted((*items, item)))


def hex_in(move: Move) -> Hex | None:
    """The hex that a move of any origin names, if it names one."""
    return (move.args[-2], move.args[-1]) if len(move.args) >= 2 else None
