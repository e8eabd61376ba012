"""The effect words by which a fortress sends out reserves, arms its wells and moves rifts."""

from collections.abc import Sequence

from game.engine.arguments import tuple_of
from game.engine.effects import Frame, Instruction
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Step
from game.games.cloudspire.rules.arguments import BOARD_HEX, CHIP, card_of
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.chips import change_places, muster, new_chip, place
from game.games.cloudspire.rules.effects_map import ChooseHex
from game.games.cloudspire.rules.events import Entered, Exchanged, token
from game.games.cloudspire.rules.grammar import WORDS, ref_to, selector
from game.games.cloudspire.rules.hooks import Aim
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import HIDDEN, STEPS, UP, WILD, Chip, Position, without
from game.games.cloudspire.rules.spires import has_room, starting_stack
from game.games.cloudspire.rules.targeting import Use, selected, targeted
from game.games.cloudspire.rules.walks import distances


def _reserve_hexes(state: Position, seat: int, minion: str) -> list[Hex]:
    """CC-26: of the empty path hexes next to its faction's spires, those nearest to the mark."""
    if seat == WILD or state.phase != "onslaught" or minion not in state.seats[seat].barracks:
        return []
    d, faction = distances(state, seat), state.seats[seat].faction
    cells = {
        cell: d[cell]
        for spire in state.owned(seat, "spire")
        if spire.card.owner == faction
        for cell in state.board.around[spire.hex]
        if cell in d and cell not in state.at
    }
    nearest = min(cells.values(), default=0)
    return [cell for cell, steps in cells.items() if steps == nearest]


@WORDS.word(
    "reserve",
    ref_to("minion"),
    text=lambda minion: f"put a {minion} by your foremost spire",
    icon="horn",
    possible=lambda state, frame, word: bool(_reserve_hexes(state, frame.seat, word.args[0].id)),
)
def _reserve(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    if frame.seat != WILD:
        state.push("reserve_hex", frame.seat, instruction.args[0].id)


@STEPS.decision("reserve_hex", args=(card_of("minion"),))
class ReserveHex(ChooseHex):
    """Its argument: the minion."""

    rule = "CC-26"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("hex", cell) for cell in _reserve_hexes(state, step.seat, step.args[0])]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        own, card = state.seats[step.seat], state.content.card(step.args[0])
        own.barracks = without(own.barracks, card.id)
        minion = place(state, new_chip(state, card, step.seat, move.args)._replace(dazed=True))
        minion = muster(state, minion)
        if events is not None:
            events.append(Entered(token(minion), "called up", step.seat))

    def prompt(self, state: Position, step: Step) -> str:
        return f"Choose where {state.content.card(step.args[0]).name} appears."


def _bare_fortress_wells(state: Position, seat: int, spire: str) -> list[Hex]:
    """CC-26: the spire need not be unlocked, but the limit and the supply bind."""
    if seat == WILD or spire not in state.seats[seat].barracks or not has_room(state, seat):
        return []
    stocked = starting_stack(state, state.content.card(spire))
    return [well for well in state.board.fortresses[seat].wells if stocked and well not in state.at]


@WORDS.word(
    "garrison",
    ref_to("spire"),
    text=lambda spire: f"you may build a free {spire} on each fortress well, even if locked",
    icon="tower",
    possible=lambda state, frame, word: bool(
        _bare_fortress_wells(state, frame.seat, word.args[0].id)
    ),
)
def _garrison(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    if frame.seat != WILD:
        state.push("garrison", frame.seat, instruction.args[0].id)


@STEPS.decision("garrison", args=(card_of("spire"),))
class Garrison(ChooseHex):
    """Its argument: the spire."""

    rule = "CC-26"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        wells = _bare_fortress_wells(state, step.seat, step.args[0])
        return [*(Move("hex", well) for well in wells), PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != PASS:
            state.schedule(Step("order", step.seat, (step.args[0], move.args, True)), step)

    def prompt(self, state: Position, step: Step) -> str:
        name = state.content.card(step.args[0]).name
        return f"Choose a fortress well for a free {name}, or pass."


def partners(use: Use, chip: Chip) -> tuple[Hex, ...]:
    """CC-29: the face-down landmarks of the second selector, which reaches from that chip."""
    if chip.status != UP or chip.card.is_unit or chip.hex in use.state.board.walls:
        return ()
    aim = Aim(*use.frame.targets)._replace(bearer=chip.id)
    reached = selected(Use(use.state, use.frame._replace(targets=aim), use.args), use.args[1])
    return tuple(each.hex for each in reached if each.status == HIDDEN)


@targeted(
    "exchange",
    selector,
    selector,
    text=lambda sel, other: f"swap {sel} with {other._replace(of=' of it')}",
    icon="portal",
    affects=partners,
)
def _exchange(use: Use, chips: list[Chip], events: Events) -> None:
    use.state.schedule(*(Step("exchange", use.chooser, (c.id, partners(use, c))) for c in chips))


@STEPS.decision("exchange", args=(CHIP, tuple_of(BOARD_HEX)))
class Exchange(ChooseHex):
    """Its arguments: the chip, and the hexes of the landmarks that it may change places with."""

    rule = "CC-29"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        tops = filter(None, map(state.top, step.args[1])) if step.args[0] in state.chips else ()
        return [Move("hex", chip.hex) for chip in tops if chip.status == HIDDEN]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        chip, landmark = state.chips[step.args[0]], state.chips[state.at[move.args][0]]
        change_places(state, chip, landmark)
        if events is not None:
            events.append(Exchanged(token(state.chips[chip.id]), landmark.id, chip.hex))

    def prompt(self, state: Position, step: Step) -> str:
        return (
            f"Choose the landmark that changes places with {state.chips[step.args[0]].card.name}."
        )

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "hex":
            return Ruling("Choose a face-down landmark within the portal's reach.", self.rule)
        return None
