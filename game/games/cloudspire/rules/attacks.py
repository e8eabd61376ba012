"""Who attacks whom: the Attack step, quick strikes and spire fire."""

from collections.abc import Sequence

from game.engine.arguments import FLAG
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import FIGHTER
from game.games.cloudspire.rules.combat import begin_attack
from game.games.cloudspire.rules.components import MARKET
from game.games.cloudspire.rules.damage import claim_spoils, gate_answers
from game.games.cloudspire.rules.hooks import (
    WAVE_TEST,
    call_used,
    calls_at,
    run_ability,
    use_moves,
    why_not_use,
)
from game.games.cloudspire.rules.moves import (
    PASS,
    TARGET_KINDS,
    UNIT_KINDS,
    chip_meant,
    chip_move,
    chip_named,
)
from game.games.cloudspire.rules.position import (
    ATTACKED,
    HIDDEN,
    RIDING,
    STEPS,
    UP,
    WILD,
    Chip,
    Position,
)
from game.games.cloudspire.rules.relics import play_relic, why_not_relic, with_relics
from game.games.cloudspire.rules.talents import attack_of, is_kind, range_of, traits
from game.games.cloudspire.rules.traits import Traits

_BARRED = {
    "air": "Only a chip with Air Defense or Flying can attack a flier.",
    "adjacent": "That chip can be attacked only from next to it.",
    "unit": "Spires cannot attack that unit here.",
    "merc": "Only mercs can attack that unit.",
}


def barred_by(attacker: Chip, known: Traits, defence: Traits, distance: int) -> str | None:
    """CC-13: the first `only` of the target that the attacker does not pass."""
    for (wanted,) in defence.words.get("only", ()):
        passes = {
            "air": "air" in known.words,
            "adjacent": distance == 1,
            "unit": attacker.card.is_unit,
            "merc": attacker.card.owner == MARKET,
        }
        if not passes[wanted]:
            return str(wanted)
    return None


def targets_of(state: Position, attacker: Chip) -> tuple[list[Chip], bool]:
    """CS-37, CS-40: its legal targets, and whether `taunt` forces it to attack one."""
    known, sides = traits(state, attacker), state.sides
    is_spire = attacker.card.type == "spire"
    side, far = sides[attacker.seat], range_of(attacker, known)
    targets, taunting = [], []
    near = state.near(attacker.hex, far)
    for chip in near + state.riders_near(attacker.hex, far) if state.riders else near:
        if sides[chip.seat] == side or chip.status not in (UP, RIDING):
            continue
        kind = chip.card.type
        if is_spire and not (chip.card.is_unit and chip.seat == state.active):
            continue
        if kind == "site" or (kind == "gate" and not chip.health):
            continue
        defence = traits(state, chip)
        if "only" in defence.words or "taunt" in defence.words:
            distance = state.board.range(attacker.hex, chip.hex)
            if barred_by(attacker, known, defence, distance):
                continue
            taunts = defence.words.get("taunt", ())
            if any(is_kind(attacker, whom) and distance <= reach for whom, reach in taunts):
                taunting.append(chip)
        targets.append(chip)
    if not targets or not attack_of(attacker, known) or (is_spire and "A" not in attacker.upgrades):
        return [], False
    return taunting or targets, bool(taunting)


def _aim_of(state: Position, attacker: Chip) -> tuple[list[Chip], bool]:
    """`targets_of` a chip in play, kept for the decision that follows."""
    key = "targets", attacker.id, state.active
    found: tuple[list[Chip], bool] | None = state.memo.get(key)
    if found is None:
        found = state.memo[key] = targets_of(state, attacker)
    return found


def _ready(state: Position, seat: int) -> list[Chip]:
    found = []
    for unit in state.active_units(seat):
        if not (unit.dazed or state.deeds.get(unit.id, 0) & ATTACKED):
            found.append(unit)
    return found


def _alternatives(state: Position, unit: Chip) -> list[Move]:
    if state.stage != "attack" or not unit.card.is_unit:
        return []
    if not state.may_have("instead_attack"):
        return []
    return use_moves(state, calls_at(state, "instead_attack", unit), unit.seat)


class _ChooseAttacker(Decision[Position]):
    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move.kind == "relic":
            play_relic(state, step, move, events)
        elif move != PASS:
            state.stack += step, WAVE_TEST
            state.push("target", step.seat, chip_named(state, move).id, False)

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move == PASS:
            return Ruling("Minions, spires and taunted heroes must attack if they can.", self.rule)
        if move.kind not in UNIT_KINDS:
            return why_not_relic(state, step.seat, move)
        chip = chip_meant(state, move)
        if chip is None or chip.seat != step.seat or not state.is_active(chip) or chip.dazed:
            return Ruling("That is not one of your active chips.", self.rule)
        if state.did(chip.id, ATTACKED):
            return Ruling("That chip has attacked already this turn.", self.rule)
        if chip.card.is_unit == (step.kind == "fire"):
            return Ruling("Spires fire on your rivals' turns, and units attack on yours.", "CS-37")
        if step.kind == "quick" and "quick" not in traits(state, chip).words:
            return Ruling("Only a unit with Quick Strike attacks before the spires.", "CC-14")
        return Ruling("That chip has no target that it can attack.", self.rule)


@STEPS.decision("attack")
class Attack(_ChooseAttacker):
    rule = "CS-40"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        moves, may_end = [], True
        for unit in _ready(state, step.seat):
            targets, taunted = _aim_of(state, unit)
            if targets or _alternatives(state, unit):
                moves.append(chip_move("unit", unit))
            if taunted or (targets and unit.card.marches):
                may_end = False
        return moves and with_relics(state, step.seat, [*moves, PASS] if may_end else moves)

    def prompt(self, state: Position, step: Step) -> str:
        if PASS in self.options(state, step):
            return "Choose a unit to attack with, or end your turn."
        return "Choose the next unit to attack with."


@STEPS.decision("quick")
class QuickStrike(_ChooseAttacker):
    rule = "CC-14"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        if not state.may_have("quick"):
            return ()
        moves = [
            chip_move("unit", unit)
            for unit in _ready(state, step.seat)
            if "quick" in traits(state, unit).words and targets_of(state, unit)[0]
        ]
        return with_relics(state, step.seat, [*moves, PASS])

    def prompt(self, state: Position, step: Step) -> str:
        return "Quick Strike: attack now, before the spires fire, or wait."


@STEPS.decision("fire")
class Fire(_ChooseAttacker):
    rule = "CS-37"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        spires = state.seats[step.seat].spires
        exposed = spires and {unit.hex for unit in state.active_units(state.active)}
        if not exposed:
            return []
        moves = []
        for spire in map(state.chips.__getitem__, spires):
            if state.deeds.get(spire.id, 0) & ATTACKED or "A" not in spire.upgrades:
                continue
            covered = state.board.area(spire.hex, range_of(spire, traits(state, spire)))
            if not exposed.isdisjoint(covered) and _aim_of(state, spire)[0]:
                moves.append(chip_move("unit", spire))
        return moves

    def prompt(self, state: Position, step: Step) -> str:
        return "Your spires fire: choose which goes first."


@STEPS.decision("target", args=(FIGHTER, FLAG))
class Target(Decision[Position]):
    """Its arguments: the attacker, and whether this is an extra attack that it may decline."""

    rule = "CS-40"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        attacker = state.chips.get(step.args[0])
        if attacker is None or not state.is_active(attacker):
            return []
        targets, taunted = _aim_of(state, attacker)
        moves = [chip_move("target", chip) for chip in targets]
        if step.args[1]:
            return [*moves, PASS]
        return moves if taunted else moves + _alternatives(state, attacker)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        attacker = state.chips[step.args[0]]
        if move.kind == "use":
            call = call_used(state, calls_at(state, "instead_attack", attacker), step.seat, move)
            state.note(attacker.id, ATTACKED)
            run_ability(state, call, step.seat, events)
        elif move != PASS:
            begin_attack(state, attacker, chip_named(state, move), events)

    def prompt(self, state: Position, step: Step) -> str:
        name = state.chips[step.args[0]].card.name
        if step.args[1]:
            return f"{name} may attack again: choose a target, or pass."
        return f"Choose a target for {name}."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind not in TARGET_KINDS:
            return why_not_use(state, move)
        attacker, chip = state.chips[step.args[0]], chip_meant(state, move)
        if chip is None or not state.opposes(step.seat, chip.seat):
            return Ruling("A target must be an opposing unit, spire or gate.", self.rule)
        if chip.status == HIDDEN:
            return Ruling("A face-down landmark cannot be attacked. Explore it first.", "CS-39")
        if not state.is_active(chip) or chip.card.type == "site":
            return Ruling("That chip cannot be attacked.", "CS-2")
        if chip.card.type == "gate" and not chip.health:
            return Ruling("That gate has fallen already.", "CS-47")
        if not attacker.card.is_unit and not (chip.card.is_unit and chip.seat == state.active):
            return Ruling("Spires fire only at units of the seat whose turn it is.", "CS-37")
        known, distance = traits(state, attacker), state.board.range(attacker.hex, chip.hex)
        if distance > range_of(attacker, known):
            return Ruling(f"That is beyond its range of {range_of(attacker, known)}.", self.rule)
        if barred := barred_by(attacker, known, traits(state, chip), distance):
            return Ruling(_BARRED[barred], "CC-13")
        return Ruling("It must attack the chip that taunts it.", "CC-13")


@STEPS.automatic("gates_strike")
def _gates_strike(state: Position, step: Step, events: Events) -> None:
    """CS-44: standing gates strike the active seat's adjacent units that did not attack."""
    for chip_id in state.seats[step.seat].units:
        if state.chips[chip_id].hex in state.board.by_gates:
            _strike_the_idle(state, step, events)
            break
    if state.spoils:
        state.schedule(Step("raised_hooks", WILD), WAVE_TEST)
        claim_spoils(state, events)


def _strike_the_idle(state: Position, step: Step, events: Events) -> None:
    for seat in state.turn_order(state.first):
        gate = state.chips[seat]
        if seat == step.seat or not gate.health or not state.opposes(seat, step.seat):
            continue
        for unit in state.all_near(gate.hex):
            idle = unit.seat == step.seat and not state.did(unit.id, ATTACKED)
            if idle and unit.card.is_unit and state.is_active(unit):
                gate_answers(state, gate, unit, events)
