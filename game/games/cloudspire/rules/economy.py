"""The Market and Build phases, and the repair of a fallen gate."""

from collections.abc import Sequence

from game.engine.arguments import SEAT, SEAT_OR_NOBODY, among, tuple_of
from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules import refusals
from game.games.cloudspire.rules.arguments import AMOUNT
from game.games.cloudspire.rules.components import Advancement
from game.games.cloudspire.rules.earthscapes import can_lay
from game.games.cloudspire.rules.events import (
    Acquired,
    Advanced,
    Healed,
    MarketDealt,
    Passed,
    token,
)
from game.games.cloudspire.rules.hooks import (
    call_used,
    calls_at,
    now_steps,
    run_ability,
    use_moves,
    why_not_use,
)
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import STEPS, WILD, Position, plus, without
from game.games.cloudspire.rules.resources import (
    EARTHSCAPE_PRICE,
    draw,
    pay,
    refresh_powers,
    restock,
    seat_stat,
)
from game.games.cloudspire.rules.spires import begin_spire_move, spire_moves, why_not_spire_move

REPAIRED_HEALTH = 3
REPAIR_PRICE = 2
NEXT_TURN = Step("next_turn", WILD)


@STEPS.automatic("next_turn", seat=SEAT_OR_NOBODY)
def _count_turn(state: Position, step: Step, events: Events) -> None:
    state.turn += 1


def deal_market(state: Position, events: Events) -> None:
    """CS-13: unsold chips make way for one more than there are seats."""
    state.discards["market"] += state.market
    state.market = tuple(filter(None, (draw(state, "market") for _ in range(state.players + 1))))
    if events is not None:
        events.append(MarketDealt(state.market))


def market_price(state: Position, seat: int, chip: str) -> int:
    return seat_stat(state, seat, "market_price", state.content.card(chip).cost)


def earthscape_price(state: Position, seat: int) -> int:
    return seat_stat(state, seat, "earthscape_price", EARTHSCAPE_PRICE)


def take_earthscape(state: Position, seat: int, how: str, price: int, events: Events) -> None:
    """CS-13: the next one is turned up at once."""
    piece = draw(state, "earthscapes")
    restock(state, "earthscapes")
    state.seats[seat].earthscapes = plus(state.seats[seat].earthscapes, piece)
    if events is not None:
        events.append(Acquired(seat, piece, how, price))


def take_chip(state: Position, seat: int, chip: str, how: str, price: int, events: Events) -> None:
    state.seats[seat].barracks = plus(state.seats[seat].barracks, chip)
    if events is not None:
        events.append(Acquired(seat, chip, how, price))


@STEPS.decision("market", args=(AMOUNT,))
class Market(Decision[Position]):
    """Its argument: the purchases made so far."""

    rule = "CS-13"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        seat, source = step.seat, state.seats[step.seat].source
        if step.args[0] >= seat_stat(state, seat, "market_buys", 1):
            return []
        chips = dict.fromkeys(state.market)
        moves = [common_move("buy", (c,)) for c in chips if market_price(state, seat, c) <= source]
        if state.decks["earthscapes"] and earthscape_price(state, seat) <= source:
            moves.append(Move("buy_earthscape", state.decks["earthscapes"][-1:]))
        return [*(move for move in moves if move.args[0] not in state.frozen), PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        seat = step.seat
        if move == PASS:
            if events is not None:
                events.append(Passed(seat, "market"))
            return
        state.push("market", seat, step.args[0] + 1)
        if any("market_end" in each.traits.hooks for each in state.seats):
            state.seats[seat].bought += move.args
        if move.kind == "buy":
            price = market_price(state, seat, move.args[0])
            pay(state, seat, price, events)
            state.market = without(state.market, move.args[0])
            take_chip(state, seat, move.args[0], "bought", price, events)
        else:
            price = earthscape_price(state, seat)
            pay(state, seat, price, events)
            take_earthscape(state, seat, "bought", price, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Buy a merc, a piece of equipment or the earthscape, or pass."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "buy" and move.args[0] in state.market:
            price = market_price(state, step.seat, move.args[0])
        elif move.kind == "buy_earthscape" and move.args == state.decks["earthscapes"][-1:]:
            price = earthscape_price(state, step.seat)
        else:
            return None
        if move.args[0] in state.frozen:
            return Ruling("That offer is frozen for the rest of this Market phase.", "CC-27")
        source = state.seats[step.seat].source
        return refusals.too_dear(price, source, self.rule)


def next_advancements(state: Position, seat: int) -> list[Advancement]:
    """CS-21: the lowest unbuilt level of each structure."""
    own = state.seats[seat]
    structures = state.content.factions[own.faction].structures.values()
    found = []
    for levels in structures:
        for each in levels:
            if each.id not in own.advancements:
                found.append(each)
                break
    return found


@STEPS.decision("build", args=(tuple_of(SEAT),))
class Build(Decision[Position]):
    """CS-14. Its argument: the other seats that have not passed, the next one first."""

    rule = "CS-14"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        seat, own = step.seat, state.seats[step.seat]
        moves = spire_moves(state, seat)
        for piece in own.earthscapes:
            if can_lay(state, seat, piece):
                moves.append(common_move("earthscape", (piece,)))
        for each in next_advancements(state, seat):
            if each.cost <= own.source:
                moves.append(common_move("advance", (each.id,)))
        if "build" in own.traits.hooks:
            moves += use_moves(state, calls_at(state, "build", state.chips[seat]), seat)
        return [*moves, PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        seat = step.seat
        waiting = step.args[0] if move == PASS else (*step.args[0], seat)
        if waiting:
            state.push("build", waiting[0], waiting[1:])
        state.stack.append(NEXT_TURN)
        if move.kind == "advance":
            _advance(state, seat, state.content.advancements[move.args[0]], events)
        elif move.kind == "earthscape":
            state.push("earthscape_hex", seat, move.args[0])
        elif move.kind == "use":
            calls = calls_at(state, "build", state.chips[seat])
            run_ability(state, call_used(state, calls, seat, move), seat, events)
        elif move != PASS:
            begin_spire_move(state, seat, move)
        elif events is not None:
            events.append(Passed(seat, "build"))

    def prompt(self, state: Position, step: Step) -> str:
        return "Build or upgrade a spire, lay an earthscape, advance your fortress, or pass."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        own = state.seats[step.seat]
        if move.kind == "earthscape":
            if move.args[0] in own.earthscapes:
                return Ruling("There is no legal place for that earthscape.", "CS-19")
            return Ruling("You do not hold that earthscape.", "CS-19")
        if move.kind == "advance" and (wanted := state.content.advancements.get(move.args[0])):
            if wanted.faction != own.faction:
                return Ruling("That belongs to another faction's fortress.", "CS-21")
            if wanted.id in own.advancements:
                return Ruling("You have built that already.", "CS-21")
            if wanted not in next_advancements(state, step.seat):
                return Ruling("Build the lower levels of that structure first.", "CS-21")
            return refusals.too_dear(wanted.cost, own.source, "CS-21")
        return why_not_use(state, move) or why_not_spire_move(state, step.seat, move)


def _advance(state: Position, seat: int, advancement: Advancement, events: Events) -> None:
    """CS-21: it acts from now on."""
    pay(state, seat, advancement.cost, events)
    state.seats[seat].advancements = plus(state.seats[seat].advancements, advancement.id)
    if events is not None:
        events.append(Advanced(seat, advancement.id, advancement.cost))
    refresh_powers(state, events)
    state.schedule(*now_steps(advancement.power, seat))


@STEPS.automatic("repair", args=(among(range(4)),))
def _repair(state: Position, step: Step, events: Events) -> None:
    """CS-48: advancements pay first, then Source. Its argument: the health still to pay for."""
    owed, own = step.args[0], state.seats[step.seat]
    if owed and own.advancements:
        state.schedule(Step("give_up", step.seat), Step("repair", step.seat, (owed - 1,)))
        return
    gate = state.put(state.chips[step.seat]._replace(health=REPAIRED_HEALTH))
    price = min(owed, own.source // REPAIR_PRICE) * REPAIR_PRICE
    pay(state, step.seat, price, events, gate.hex, "to repair the gate")
    if events is not None:
        events.append(Healed(token(gate), REPAIRED_HEALTH))


@STEPS.decision("give_up")
class GiveUp(Decision[Position]):
    rule = "CS-48"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        built = [state.content.advancements[each] for each in state.seats[step.seat].advancements]
        highest = max(each.level for each in built)
        return [Move("give_up", (each.id,)) for each in built if each.level == highest]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        own = state.seats[step.seat]
        own.advancements = without(own.advancements, move.args[0])
        if events is not None:
            events.append(Advanced(step.seat, move.args[0], 0, lost=True))
        refresh_powers(state, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Repair your gate: give up one of your highest advancements."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "give_up":
            return Ruling("You must give up an advancement of your highest level.", self.rule)
        return None
