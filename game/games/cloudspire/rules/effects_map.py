"""The effect words that put chips on hexes (CC-19, CC-20)."""

from collections.abc import Sequence

from game.engine.arguments import among, tuple_of
from game.engine.effects import Frame, Instruction, one_of
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.engine.wording import count_of
from game.games.cloudspire.rules import refusals
from game.games.cloudspire.rules.arguments import (
    AMOUNT,
    BOARD_HEX,
    CHIP,
    FIGHTER,
    UNIT,
    card_of,
    in_barracks,
)
from game.games.cloudspire.rules.board import FAR, WATER, Hex
from game.games.cloudspire.rules.chips import (
    flip,
    muster,
    new_chip,
    pick_up,
    place,
    scatter,
    set_down,
)
from game.games.cloudspire.rules.components import LANDMARK, LONGEST_MOVE, Card
from game.games.cloudspire.rules.damage import claim_spoils, gate_answers, harm
from game.games.cloudspire.rules.events import Entered, Moved, Struck, token
from game.games.cloudspire.rules.exploring import deal_landmark
from game.games.cloudspire.rules.grammar import WORDS, counted, ref_to, selector
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import (
    COVERED,
    HAD_MOVE,
    STEPS,
    UP,
    WILD,
    Chip,
    Position,
    without,
)
from game.games.cloudspire.rules.resources import draw, is_locked, pay, seat_stat
from game.games.cloudspire.rules.spires import has_room, spire_refusal
from game.games.cloudspire.rules.talents import attack_of, traits
from game.games.cloudspire.rules.targeting import Use, selected, targeted
from game.games.cloudspire.rules.walks import (
    distances,
    distances_for,
    nearest_valid,
    valid_hexes,
    walks_by_length,
)


def _movable(state: Position, chip: Chip) -> bool:
    return state.is_active(chip) and (chip.card.is_unit or chip.card.type == "spire")


def _teleport_hexes(use: Use, chip: Chip) -> list[Hex]:
    near = use.state.board.within(chip.hex, use.args[0]) if _movable(use.state, chip) else ()
    return valid_hexes(use.state, chip, near)


def _warp_hexes(use: Use, chip: Chip) -> list[Hex]:
    """Beside any chip of the second selector. A minion that has a d must land on a lower one."""
    state = use.state
    if not _movable(state, chip):
        return []
    anchors = selected(use, use.args[1])
    beside = dict.fromkeys(cell for anchor in anchors for cell in state.board.around[anchor.hex])
    cells = valid_hexes(state, chip, beside)
    if cells and chip.card.type == "minion" and chip.seat != WILD:
        d = distances_for(state, chip)
        return [cell for cell in cells if d.get(cell, FAR) < d.get(chip.hex, FAR)]
    return cells


@targeted(
    "teleport",
    counted,
    selector,
    text=lambda n, sel: f"put {sel} on a free hex up to {n} away",
    icon="portal",
    affects=_teleport_hexes,
)
def _teleport(use: Use, chips: list[Chip], events: Events) -> None:
    steps = (Step("land", use.chooser, (c.id, tuple(_teleport_hexes(use, c)))) for c in chips)
    use.state.schedule(*steps)


@targeted(
    "warp",
    selector,
    selector,
    text=lambda sel, anchor: f"put {sel} next to {anchor}",
    icon="portal",
    affects=_warp_hexes,
)
def _warp(use: Use, chips: list[Chip], events: Events) -> None:
    steps = (Step("land", use.chooser, (c.id, tuple(_warp_hexes(use, c)))) for c in chips)
    use.state.schedule(*steps)


class ChooseHex(Decision[Position]):
    rule = "CC-20"

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "hex":
            return None
        if move.args in state.at:
            return refusals.hex_taken("CS-2")
        return Ruling("That hex is out of reach, or not valid for this chip.", self.rule)


@STEPS.decision("land", args=(FIGHTER, tuple_of(BOARD_HEX)))
class Land(ChooseHex):
    """Its arguments: the chip, and the hexes on which it may land."""

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("hex", cell) for cell in step.args[1] if cell not in state.at]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        chip = state.chips[step.args[0]]
        set_down(state, pick_up(state, chip), move.args)
        if events is not None:
            events.append(Moved(token(state.chips[chip.id]), (chip.hex, move.args), "teleported"))

    def prompt(self, state: Position, step: Step) -> str:
        return f"Choose where to put {state.chips[step.args[0]].card.name}."


def _can_field(state: Position, seat: int, near: Hex) -> bool:
    return seat != WILD and state.phase == "onslaught" and bool(nearest_valid(state, near, seat))


def _can_control(use: Use, chip: Chip) -> bool:
    """CC-19, CC-28: a wild minion, or a rival's that is alone and was never wild."""
    state = use.state
    if chip.status != UP or not chip.card.marches or not _can_field(state, use.actor, chip.hex):
        return False
    rivals = chip.card.owner != LANDMARK and state.opposes(use.actor, chip.seat)
    return chip.seat == WILD or (rivals and len(state.group_of(chip)) == 1)


@targeted(
    "control",
    selector,
    text=lambda sel: f"make {sel} your minion",
    icon="leash",
    affects=_can_control,
)
def _control(use: Use, chips: list[Chip], events: Events) -> None:
    state = use.state
    for chip in reversed(chips):
        scatter(state, chip, events)
        recruit = state.put(chip._replace(seat=use.actor, dazed=True))
        if events is not None:
            events.append(Entered(token(recruit), "recruited", use.actor))
        if chip.seat == WILD or chip.hex not in distances(state, use.actor):
            cells = tuple(nearest_valid(state, chip.hex, use.actor))
            state.push("land", use.actor, chip.id, cells)


def summon_price(state: Position, seat: int, card: Card, mode: str) -> int:
    price = seat_stat(state, seat, "summon_price", card.summon or 0)
    return seat_stat(state, seat, "taproot_price", price) if mode == "over" else price


def summonable(state: Position, seat: int, mode: str) -> list[Card]:
    own = state.seats[seat]
    return [
        card
        for card in map(state.content.card, dict.fromkeys(own.barracks))
        if card.summon is not None
        and not is_locked(state, seat, card.id)
        and summon_price(state, seat, card, mode) <= own.source
    ]


def _can_summon(state: Position, frame: Frame, instruction: Instruction) -> bool:
    bearer = Use(state, frame, ()).bearer
    seat, mode = frame.seat, instruction.args[0]
    if seat == WILD or state.phase != "onslaught" or not summonable(state, seat, mode):
        return False
    if mode == "near":
        return _can_field(state, frame.seat, bearer.hex)
    return bearer.status == UP and bearer.card.type == "minion" and bearer.seat == frame.seat


@WORDS.word(
    "summon",
    one_of("over", "near"),
    text=lambda mode: (
        "pay to summon a minion, " + ("promoted, on top of it" if mode == "over" else "beside it")
    ),
    icon="sprout",
    possible=_can_summon,
)
def _summon(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    if _can_summon(state, frame, instruction):
        state.push("summon", frame.seat, frame.targets[0], instruction.args[0])


@STEPS.decision("summon", args=(CHIP, among(("over", "near"))))
class Summon(Decision[Position]):
    """Its arguments: the bearer, and "over" or "near"."""

    rule = "CC-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("summon", (card.id,)) for card in summonable(state, step.seat, step.args[1])]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        bearer, card = state.chip_or_ghost(step.args[0]), state.content.card(move.args[0])
        if step.args[1] == "near":
            state.push("summon_hex", step.seat, card.id, bearer.hex)
            return
        if under := state.content.promoted(bearer.card):
            bearer = flip(state, bearer, under, under.health, events)
        state.put(bearer._replace(status=COVERED))
        _call_up(state, step.seat, state.content.promoted(card) or card, bearer.hex, "over", events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose the minion to summon."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "summon":
            return None
        if is_locked(state, step.seat, move.args[0]):
            return Ruling("An advancement of your fortress must unlock that summons.", "CC-1")
        return Ruling("That minion cannot be summoned, or you cannot pay for it.", self.rule)


def _call_up(state: Position, seat: int, card: Card, cell: Hex, mode: str, events: Events) -> None:
    """This turn it attacks, but does not move."""
    own, price = state.seats[seat], summon_price(state, seat, state.content.card(card.id), mode)
    pay(state, seat, price, events, cell)
    own.barracks = without(own.barracks, card.id)
    minion = muster(state, place(state, new_chip(state, card, seat, cell)))
    state.note(minion.id, HAD_MOVE)
    if events is not None:
        events.append(Entered(token(minion), "summoned", seat, price))


@STEPS.decision("summon_hex", args=(card_of("minion"), BOARD_HEX), holds=in_barracks)
class SummonHex(ChooseHex):
    """Its arguments: the minion, and the summoner's hex."""

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("hex", cell) for cell in nearest_valid(state, step.args[1], step.seat)]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        _call_up(state, step.seat, state.content.card(step.args[0]), move.args, "near", events)

    def prompt(self, state: Position, step: Step) -> str:
        return f"Choose where {state.content.card(step.args[0]).name} appears."


def _building_sites(state: Position, frame: Frame, instruction: Instruction) -> list[Hex]:
    seat, (spire, reach) = frame.seat, instruction.args
    if seat == WILD or spire_refusal(state, seat, state.content.card(spire.id), free=True):
        return []
    near = state.board.within(Use(state, frame, ()).bearer.hex, reach)
    # CS-3: for effects, a fortress well is no well.
    sites = [cell for cell in near if cell in state.board.wells and cell not in state.at]
    return sites if sites and has_room(state, seat) else []


@WORDS.word(
    "build",
    ref_to("spire"),
    counted,
    text=lambda spire, n, of="": (
        f"build a free {spire} on a well within {count_of(n, 'hex', 'hexes')}{of}"
    ),
    icon="tower",
    possible=lambda *at: bool(_building_sites(*at)),
)
def _build(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    if sites := _building_sites(state, frame, instruction):
        state.push("site", frame.seat, instruction.args[0].id, tuple(sites), True)


def _bare_wells(state: Position) -> list[Hex]:
    stocked = state.decks["landmarks"] or state.discards["landmarks"]
    return [well for well in state.board.wells if well not in state.at] if stocked else []


@WORDS.word(
    "landmark",
    counted,
    text=lambda n: f"put up to {count_of(n, 'new landmark')} face down on empty wells",
    icon="landmark",
    possible=lambda state, *_: bool(_bare_wells(state)),
)
def _landmark(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    state.push("landmark_well", Use(state, frame, ()).chooser, instruction.args[0])


@STEPS.decision("landmark_well", args=(AMOUNT,))
class LandmarkWell(ChooseHex):
    """Its argument: how many more may be placed."""

    rule = "CC-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [*(Move("hex", well) for well in _bare_wells(state)), PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != PASS:
            deal_landmark(state, draw(state, "landmarks"), move.args, events)
            if step.args[0] > 1:
                state.push(step.kind, step.seat, step.args[0] - 1)

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose an empty well for a new landmark, or pass."


def _is_aside(state: Position, frame: Frame, instruction: Instruction) -> bool:
    return all(chip.card.id != instruction.args[0].id for chip in state.chips.values())


@WORDS.word(
    "spawn",
    ref_to("unique"),
    text=lambda landmark: f"the {landmark} appears, as far from all gates as it can",
    icon="claw",
    possible=_is_aside,
)
def _spawn(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    if _is_aside(state, frame, instruction):
        state.push("spawn", Use(state, frame, ()).chooser, instruction.args[0].id)


@STEPS.decision("spawn", args=(card_of(),))
class Spawn(ChooseHex):
    """Its argument: the landmark."""

    rule = "CC-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        board = state.board
        free = (c for c, ground in board.ground.items() if not ground.well and c not in state.at)
        remoteness = {cell: min(board.range(gate, cell) for gate in board.gates) for cell in free}
        most = max((far for far in remoteness.values() if far < FAR), default=0)
        return [Move("hex", cell) for cell, far in remoteness.items() if far == most]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        beast = place(state, new_chip(state, state.content.card(step.args[0]), WILD, move.args))
        if events is not None:
            events.append(Entered(token(beast), "spawned", step.seat))

    def prompt(self, state: Position, step: Step) -> str:
        return f"Choose where {state.content.card(step.args[0]).name} appears."


def _can_prowl(state: Position, frame: Frame, instruction: Instruction) -> bool:
    bearer = Use(state, frame, ()).bearer
    return bearer.status == UP and bearer.card.is_unit


@WORDS.word(
    "prowl",
    counted,
    text=lambda n: (
        f"the seat with the fewest spires moves it {count_of(n, 'step')},"
        " and it strikes each adjacent gate once a wave"
    ),
    icon="claw",
    possible=_can_prowl,
)
def _prowl(state: Position, frame: Frame, instruction: Instruction, events: Events) -> None:
    if _can_prowl(state, frame, instruction):
        driver = min(
            reversed(state.turn_order(state.first)), key=lambda s: len(state.owned(s, "spire"))
        )
        state.push("prowl", driver, frame.targets[0], min(instruction.args[0], LONGEST_MOVE))


def prowl_paths(state: Position, step: Step) -> dict[Hex, tuple[Hex, ...]]:
    beast = state.chips[step.args[0]]
    walks = walks_by_length(state, beast, beast.hex, step.args[1], WATER, pushing=False)[-1]
    return {walk.path[-1]: walk.path for walk in walks}


@STEPS.decision("prowl", args=(UNIT, among(range(LONGEST_MOVE + 1))))
class Prowl(ChooseHex):
    """Its arguments: the bearer, and its steps."""

    rule = "CC-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("hex", end) for end in prowl_paths(state, step)]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        beast_id, path = step.args[0], prowl_paths(state, step)[move.args]
        set_down(state, pick_up(state, state.chips[beast_id]), move.args)
        if events is not None:
            events.append(Moved(token(state.chips[beast_id]), path, "walked"))
        for gate in state.near(move.args):
            beast, once = state.chips.get(beast_id), (beast_id, f"gate.{gate.seat}")
            if beast and gate.card.type == "gate" and gate.health and once not in state.uses:
                state.uses[once] = 1
                if events is not None:
                    events.append(Struck(token(beast), token(gate), "attack"))
                damage = attack_of(beast, traits(state, beast))
                harm(state, gate, damage, (beast.seat, beast_id, "effect"), events)
                gate_answers(state, gate, beast, events)
        claim_spoils(state, events)

    def prompt(self, state: Position, step: Step) -> str:
        return f"You steer {state.chips[step.args[0]].card.name}: choose where it prowls."
