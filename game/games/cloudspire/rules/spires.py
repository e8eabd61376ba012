"""Influence, and constructing and upgrading spires."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse, permutations

from game.engine.arguments import FLAG, or_none, tuple_of
from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules import refusals
from game.games.cloudspire.rules.arguments import BOARD_HEX, card_of, chip_of, in_barracks
from game.games.cloudspire.rules.board import PATH, Board, Hex
from game.games.cloudspire.rules.chips import new_chip, place, take_upgrade
from game.games.cloudspire.rules.components import MARKET, UPGRADES, Card, Content
from game.games.cloudspire.rules.events import Entered, token
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import STEPS, Chip, Position, hex_in, without
from game.games.cloudspire.rules.resources import is_locked, pay
from game.games.cloudspire.rules.traits import Traits

#: CS-16, by seat count.
SPIRE_LIMITS = {2: 6, 3: 5, 4: 4}
FORTIFICATION_PRICE = 2


def spire_groups(state: Position, seat: int) -> set[int]:
    """The hex groups that hold one of the seat's spires. A fortress well is in none."""
    group = state.board.group
    return {group[spire.hex] for spire in state.owned(seat, "spire") if spire.hex in group}


def influence(state: Position, seat: int) -> set[int]:
    """CS-15: the groups at the seat's gate, with its spires, and next to those with its spires."""
    board = state.board
    groups = {board.group[cell] for cell in board.around[board.gates[seat]]}
    for group in spire_groups(state, seat):
        groups |= board.touching[group]
    return groups


def spire_sites(state: Position, seat: int, card: Card) -> list[Hex]:
    """CS-16: empty wells under the seat's influence; with `open_site`, any hex off the path."""
    powers = state.seats[seat].traits
    anywhere = "open_site" in powers.words and powers.names("open_site", card.id, "any")
    sites: list[Hex] | None = state.memo.get(("sites", seat, anywhere))
    if sites is None:
        board, groups = state.board, influence(state, seat)
        cells = _building_land(board, seat, frozenset(groups), anywhere)
        sites = state.memo["sites", seat, anywhere] = list(
            filterfalse(state.at.__contains__, cells)
        )
    return sites


@lru_cache(maxsize=32)
def _building_land(board: Board, seat: int, groups: frozenset[int], anywhere: bool) -> list[Hex]:
    land = [c for c, kind in board.terrain.items() if kind != PATH] if anywhere else board.wells
    return [*board.fortresses[seat].wells, *[c for c in land if board.group[c] in groups]]


def spire_price(state: Position, seat: int, card: Card) -> int:
    return _price_with(state.seats[seat].traits, card)


def _price_with(powers: Traits, card: Card) -> int:
    """A merc spire was paid for in the market."""
    return 0 if card.owner == MARKET else powers.stat("spire_price", card.cost)


def starting_stack(state: Position, card: Card) -> str:
    """CS-16: as much of its printed stack as the supply has."""
    stack = ""
    for letter in card.stack:
        if stack.count(letter) < state.supply[letter]:
            stack += letter
    return stack


def has_room(state: Position, seat: int) -> bool:
    return len(state.seats[seat].spires) < SPIRE_LIMITS[state.players]


def spire_refusal(state: Position, seat: int, card: Card, free: bool) -> Ruling | None:
    """What stops a construct, the spire limit and the site apart."""
    own = state.seats[seat]
    if card.type != "spire" or card.id not in own.barracks:
        return Ruling("You have no such spire in your barracks.", "CS-16")
    if not free and spire_price(state, seat, card) > own.source:
        return Ruling("You have too little Source for that spire.", "CS-16")
    if is_locked(state, seat, card.id):
        return Ruling("An advancement of your fortress must unlock that spire first.", "CC-1")
    if (free or state.phase != "build") and card.prints("planned"):
        return Ruling("That spire can be built only in the Build phase.", "CC-13")
    if not any(state.supply[letter] for letter in card.stack):
        return Ruling("The supply has none of that spire's upgrades left.", "CS-16")
    return None


def buildable(state: Position, seat: int, free: bool = False) -> list[Card]:
    """The spires for which `spire_refusal` finds nothing, if the seat has room."""
    own, planning = state.seats[seat], state.phase == "build" and not free
    if not has_room(state, seat):
        return []
    able = []
    for card, price, planned in _spires_on_offer(
        state.content, own.faction, own.barracks, own.traits
    ):
        allowed = (free or price <= own.source) and (planning or not planned)
        if allowed and any(map(state.supply.__getitem__, card.stack)):
            able.append(card)
    return able


@lru_cache(maxsize=16)
def _spire_ids(content: Content) -> frozenset[str]:
    return frozenset(card.id for card in content.cards.values() if card.type == "spire")


@lru_cache(maxsize=256)
def _spires_on_offer(
    content: Content, faction: str, barracks: tuple[str, ...], powers: Traits
) -> list[tuple[Card, int, bool]]:
    """Those unlocked, with the price and whether only the Build phase will do."""
    locked = content.factions[faction].locked
    spires = filter(_spire_ids(content).__contains__, barracks)
    return [
        (card, _price_with(powers, card), card.prints("planned"))
        for card in map(content.card, dict.fromkeys(spires))
        if card.id not in locked or powers.names("unlock", card.id)
    ]


def upgrade_price(state: Position, spire: Chip, kind: str) -> int:
    """CS-18: fortification costs 2; attack or range, the new number of upgrades."""
    base = FORTIFICATION_PRICE if kind == "fort" else len(spire.upgrades) + 1
    return state.seats[spire.seat].traits.stat("upgrade_price", base)


def affordable_upgrades(state: Position, spire: Chip) -> list[str]:
    if len(spire.upgrades) >= spire.card.capacity:
        return []
    own = state.seats[spire.seat]
    fort = own.traits.stat("upgrade_price", FORTIFICATION_PRICE) <= own.source
    other = upgrade_price(state, spire, "attack") <= own.source
    if not (fort or other):
        return []
    return [
        kind
        for kind, letter in UPGRADES.items()
        if (fort if letter == "F" else other) and state.supply[letter]
    ]


def spire_moves(state: Position, seat: int) -> list[Move]:
    """The construct and upgrade options, of the Build phase or of a limited build."""
    moves = []
    if cards := buildable(state, seat):
        at_home = not all(map(state.at.__contains__, state.board.fortresses[seat].wells))
        for card in cards:
            if at_home or spire_sites(state, seat, card):
                moves.append(common_move("construct", (card.id,)))
    for spire_id in state.seats[seat].spires:
        spire = state.chips[spire_id]
        if len(spire.upgrades) < spire.card.capacity and affordable_upgrades(state, spire):
            moves.append(common_move("upgrade", spire.hex))
    return moves


def begin_spire_move(state: Position, seat: int, move: Move) -> None:
    if move.kind == "upgrade":
        state.push("upgrade", seat, state.at[move.args][0], False)
    else:
        state.push("site", seat, move.args[0], None, False)


def why_not_spire_move(state: Position, seat: int, move: Move, free: bool = False) -> Ruling | None:
    if move.kind == "construct" and (card := state.content.cards.get((move.args[0], "basic"))):
        if not has_room(state, seat):
            return Ruling(f"You may have at most {SPIRE_LIMITS[state.players]} spires.", "CS-16")
        no_site = Ruling("No empty well is under your influence.", "CS-15")
        return spire_refusal(state, seat, card, free) or no_site
    if move.kind == "upgrade":
        spire = state.top(move.args)
        if spire is None or spire.seat != seat or spire.card.type != "spire":
            return Ruling("You can upgrade only your own spires.", "CS-18")
        if len(spire.upgrades) >= spire.card.capacity:
            return Ruling("That spire has no room for another upgrade.", "CS-18")
        return Ruling("You cannot pay for any upgrade that the supply has left.", "CS-18")
    return None


@STEPS.decision("bonus_spire", args=(tuple_of(BOARD_HEX), FLAG))
class BonusSpire(Decision[Position]):
    """CS-20, CS-46: a construct on new or freed wells. Its arguments: the wells; whether free."""

    rule = "CS-16"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        wells, free = step.args
        if all(well in state.at for well in wells):
            return []
        moves = [Move("construct", (card.id,)) for card in buildable(state, step.seat, free)]
        return [*moves, PASS] if moves else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != PASS:
            state.push("site", step.seat, move.args[0], *step.args)

    def prompt(self, state: Position, step: Step) -> str:
        if step.args[1]:
            return "Your reward: choose a free spire for the freed well, or pass."
        return "You may construct a spire on a new well: choose one, or pass."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "construct":
            return why_not_spire_move(state, step.seat, move, step.args[1])
        return None


@STEPS.decision(
    "site", args=(card_of("spire"), or_none(tuple_of(BOARD_HEX)), FLAG), holds=in_barracks
)
class Site(Decision[Position]):
    """Its arguments: the spire; the only wells allowed, or `None`; whether it is free."""

    rule = "CS-16"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        card, wells, _ = step.args
        sites = wells or spire_sites(state, step.seat, state.content.card(card))
        return [common_move("hex", site) for site in sites if site not in state.at]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        state.push("order", step.seat, step.args[0], move.args, step.args[2])

    def prompt(self, state: Position, step: Step) -> str:
        return f"Choose where to build {state.content.card(step.args[0]).name}."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        cell, board = hex_in(move), state.board
        if move.kind != "hex" or cell is None:
            return None
        if cell in state.at:
            return refusals.hex_taken("CS-2")
        if step.args[1]:
            return Ruling("This spire must go on one of the wells that are lit.", self.rule)
        if cell in board.walls:
            return Ruling("In a fortress, you build only on your own two wells.", "CS-15")
        if cell in board.group and board.group[cell] not in influence(state, step.seat):
            return Ruling("That isle is not under your influence.", "CS-15")
        return Ruling("A spire needs an empty well.", self.rule)


@lru_cache(maxsize=256)
def _orders(stack: str) -> tuple[Move, ...]:
    return tuple(Move("order", ("".join(each),)) for each in dict.fromkeys(permutations(stack)))


@STEPS.decision("order", args=(card_of("spire"), BOARD_HEX, FLAG), holds=in_barracks)
class Order(Decision[Position]):
    """Its arguments: the spire, its hex, and whether it is free. The printed order is first."""

    rule = "CS-16"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        stack = starting_stack(state, state.content.card(step.args[0]))
        return _orders(stack)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        card_id, cell, free = step.args
        card, own = state.content.card(card_id), state.seats[step.seat]
        price = 0 if free else spire_price(state, step.seat, card)
        pay(state, step.seat, price, events, cell)
        own.barracks = without(own.barracks, card_id)
        for letter in move.args[0]:
            state.supply[letter] -= 1
        spire = place(state, new_chip(state, card, step.seat, cell)._replace(upgrades=move.args[0]))
        if events is not None:
            events.append(Entered(token(spire), "built", step.seat, price))

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose the order of its upgrades. Damage removes the bottom one first."


@STEPS.decision("upgrade", args=(chip_of("spire"), FLAG))
class Upgrade(Decision[Position]):
    """Its arguments: the spire, and whether it has had one upgrade already."""

    rule = "CS-18"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        kinds = affordable_upgrades(state, state.chips[step.args[0]])
        moves = [Move("add", (kind,)) for kind in kinds]
        return [*moves, PASS] if step.args[1] else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == PASS:
            return
        spire = state.chips[step.args[0]]
        price = upgrade_price(state, spire, move.args[0])
        pay(state, step.seat, price, events, spire.hex)
        take_upgrade(state, spire, UPGRADES[move.args[0]], events, price)
        state.push("upgrade", step.seat, spire.id, True)

    def prompt(self, state: Position, step: Step) -> str:
        if step.args[1]:
            return "Add another upgrade, or stop."
        return "Choose an upgrade. It goes to the bottom of the stack."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move == PASS:
            return Ruling("Add at least one upgrade.", self.rule)
        if move.kind != "add" or move.args[0] not in UPGRADES:
            return None
        if not state.supply[UPGRADES[move.args[0]]]:
            return refusals.out_of_supply("CS-5")
        price = upgrade_price(state, state.chips[step.args[0]], move.args[0])
        return Ruling(f"That upgrade costs {price} Source.", self.rule)
