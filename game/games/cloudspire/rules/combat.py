"""One attack, in the order of CC-16. Each part hands on to the next, or asks first."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.arguments import FLAG
from game.engine.events import Events
from game.engine.moves import Move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import AMOUNT, CHIP, FIGHTER
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.chips import change_places, demote, heal
from game.games.cloudspire.rules.components import SPIRE_DIE
from game.games.cloudspire.rules.damage import (
    Credit,
    claim_spoils,
    effect_damage,
    gate_answers,
    harm,
    harm_all,
    softened,
    strip,
    toughness,
)
from game.games.cloudspire.rules.events import Defended, Moved, Poisoned, Struck, token
from game.games.cloudspire.rules.hooks import hook_steps
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import (
    ATTACKED,
    REPEATED,
    RETALIATED,
    STEPS,
    WILD,
    Chip,
    Position,
)
from game.games.cloudspire.rules.resources import pay, seat_stat
from game.games.cloudspire.rules.talents import allowance_of, attack_of, range_of, traits

_RAISED_HOOKS = Step("raised_hooks", WILD)


@dataclass(slots=True)
class Fight:
    """An attack so far. Its fields are the arguments of each of its steps."""

    attacker: int
    target: int
    #: The target, or the top of its stack (CS-45).
    victim: int
    damage: int = 0
    #: What the victim and the attacker lost, for `leech`.
    dealt: int = 0
    taken: int = 0
    #: The victim has countered or dodged, and does not retaliate.
    answered: bool = False

    def ask(self, state: Position, kind: str, seat: int) -> None:
        """Leaves the rest of the attack to a decision."""
        figures = self.damage, self.dealt, self.taken, self.answered
        state.push(kind, seat, self.attacker, self.target, self.victim, *figures)


def spire_faces(state: Position, seat: int) -> tuple[int, ...]:
    """CS-17."""
    blank = 0 if seat == WILD else seat_stat(state, seat, "blank", 0)
    return tuple(face or blank for face in SPIRE_DIE) if blank else SPIRE_DIE


def roll_spire(state: Position, spire: Chip) -> tuple[int, ...]:
    state.reveals += 1
    faces = spire_faces(state, spire.seat)
    return tuple(map(state.chance.pick, [faces] * attack_of(spire, traits(state, spire))))


def strength(state: Position, unit: Chip, foe: Chip) -> int:
    """CC-14: its attack stat, after `mirror`."""
    known = traits(state, unit)
    own = attack_of(unit, known)
    if "mirror" in known.words and foe.card.is_unit:
        return max(own, attack_of(foe, traits(state, foe)))
    return own


def attack_damage(state: Position, attacker: Chip, target: Chip, victim: Chip, raw: int) -> int:
    """CC-15, up to `poison`."""
    damage = _before_poison(state, attacker, target, victim, raw)
    return victim.health // 2 if _poisons(state, attacker, victim, damage) else damage


def _before_poison(state: Position, attacker: Chip, target: Chip, victim: Chip, raw: int) -> int:
    known = traits(state, attacker)
    if "bonus" in known.words:
        kind = "landmark" if target.seat == WILD else target.card.type
        raw += sum(known.amounts("bonus", kind))
    if not victim.card.is_unit:
        return raw
    source = "spire" if attacker.card.type == "spire" else "ranged" * ("range" in known.words)
    return softened(traits(state, victim), raw, "attack", source)


def _poisons(state: Position, striker: Chip, victim: Chip, damage: int) -> bool:
    return bool(damage) and victim.card.is_unit and "poison" in traits(state, striker).words


def retaliation_damage(state: Position, defender: Chip, attacker: Chip, raw: int) -> int:
    damage = softened(traits(state, attacker), raw, "retaliation")
    return attacker.health // 2 if _poisons(state, defender, attacker, damage) else damage


def can_retaliate(state: Position, defender: Chip, attacker: Chip) -> bool:
    """CS-42: once a turn, unit against unit, and within its own range."""
    if not (defender.card.is_unit and attacker.card.is_unit) or state.did(defender.id, RETALIATED):
        return False
    known = traits(state, defender)
    return state.board.range(defender.hex, attacker.hex) <= range_of(defender, known) and (
        "relentless" in known.words or strength(state, defender, attacker) > 0
    )


def counters(state: Position, defender: Chip, attacker: Chip) -> bool:
    return (
        "counter" in traits(state, defender).words
        and state.board.range(defender.hex, attacker.hex) == 1
        and can_retaliate(state, defender, attacker)
    )


def dodges(state: Position, unit: Chip, damage: int) -> bool:
    """CC-14: against a unit's attack or retaliation that would defeat it."""
    return (
        unit.card.side == "promoted"
        and damage >= toughness(unit)
        and "dodge" in traits(state, unit).words
    )


def barges(state: Position, attacker: Chip, target: Chip) -> bool:
    """CC-25: `eager`, against an adjacent minion on ground that it may enter."""
    known = traits(state, attacker)
    return (
        "eager" in known.words
        and attacker.card.is_unit
        and target.card.type == "minion"
        and attacker.host is None
        and target.host is None
        and target.hex in state.board.around[attacker.hex]
        and state.board.terrain[target.hex] <= allowance_of(attacker, known)
        and "untamed" not in traits(state, target).words
    )


def _barge(state: Position, attacker: Chip, target: Chip, events: Events) -> None:
    change_places(state, attacker, target)
    if events is not None:
        events.append(Moved(token(state.chips[attacker.id]), (attacker.hex, target.hex), "walked"))
        events.append(Moved(token(state.chips[target.id]), (target.hex, attacker.hex), "displaced"))


def kick_victims(state: Position, attacker: Chip, target: Chip, cell: Hex) -> list[Chip]:
    """CC-25: the other opposing units that `kick` hurts, from that hex."""
    known = traits(state, attacker)
    if "kick" not in known.words:
        return []
    return [
        chip
        for chip in state.all_near(cell)
        if chip.card.is_unit
        and state.is_active(chip)
        and chip.id != target.id
        and state.opposes(attacker.seat, chip.seat)
        and effect_damage(state, chip, attack_of(attacker, known))
    ]


def _kick(state: Position, attacker: Chip, target: Chip, events: Events) -> None:
    if victims := kick_victims(state, attacker, target, attacker.hex):
        if events is not None:
            events.extend(Struck(token(attacker), token(each), "kick") for each in victims)
        amount = attack_of(attacker, traits(state, attacker))
        harm_all(state, victims, amount, _credit(state, attacker.id, "attack"), events)


def _dodge(state: Position, unit: Chip, events: Events) -> None:
    if events is not None:
        events.append(Defended(token(unit), "dodge"))
    demote(state, unit, events)


def _credit(state: Position, chip_id: int, cause: str) -> Credit:
    return state.chip_or_ghost(chip_id).seat, chip_id, cause


def begin_attack(state: Position, attacker: Chip, target: Chip, events: Events) -> None:
    """This may end the game, so nothing may be pushed after it."""
    state.note(attacker.id, ATTACKED)
    fight = Fight(attacker.id, target.id, target.id)
    if events is not None and attacker.card.is_unit:
        events.append(Struck(token(attacker), token(target), "attack"))
    if target.card.type == "gate" and state.seats[target.seat].stack:
        fight.ask(state, "guard", target.seat)
        return
    if counters(state, target, attacker):
        _retaliate(state, fight, events)
        if attacker.id not in state.chips:
            _finish(state, fight, events)
            return
    if barges(state, state.chips[attacker.id], target):
        _barge(state, state.chips[attacker.id], state.chips[target.id], events)
    can_ram = target.card.type == "spire" and "A" in target.upgrades
    if can_ram and "ram" in traits(state, attacker).words:
        fight.ask(state, "ram", attacker.seat)
    else:
        _aim(state, fight, events)


def _aim(state: Position, fight: Fight, events: Events) -> None:
    """`kick`, `breach`, and the size of the blow."""
    chips = state.chips
    attacker, target, victim = chips[fight.attacker], chips[fight.target], chips[fight.victim]
    if "kick" in traits(state, attacker).words:
        _kick(state, attacker, target, events)
    if victim.card.type == "spire" and "breach" in traits(state, attacker).words:
        strip(state, victim, victim.upgrades[:-1], _credit(state, attacker.id, "attack"), events)
        if victim.id not in state.chips:
            _offer_splash(state, fight, events)
            return
    if attacker.card.type == "spire":
        dice = roll_spire(state, attacker)
        raw = sum(dice)
        if events is not None:
            events.append(Struck(token(attacker), token(target), "fire", dice))
    else:
        raw = strength(state, attacker, victim)
    fight.damage = attack_damage(state, attacker, target, victim, raw)
    if events is not None:
        blow = _before_poison(state, attacker, target, victim, raw)
        if _poisons(state, attacker, victim, blow):
            events.append(Poisoned(token(victim), victim.health))
    shielded = "shield" in traits(state, victim).words and victim.seat != WILD
    if shielded and 0 < fight.damage <= state.seats[victim.seat].source:
        fight.ask(state, "shield", victim.seat)
    else:
        _land(state, fight, events)


def _land(state: Position, fight: Fight, events: Events) -> None:
    victim = state.chips[fight.victim]
    if state.chips[fight.attacker].card.is_unit and dodges(state, victim, fight.damage):
        _dodge(state, victim, events)
        fight.answered = True
    else:
        credit = _credit(state, fight.attacker, "attack")
        fight.dealt = harm(state, victim, fight.damage, credit, events)
    _offer_splash(state, fight, events)


def splash_victims(state: Position, attacker: Chip, target: Chip) -> tuple[int, list[Chip]]:
    """CC-14: the damage of `splash`, and the units that it would hurt."""
    amount = sum(args[0] for args in traits(state, attacker).words.get("splash", ()))
    if not amount:
        return 0, []
    units = (c for c in state.all_near(target.hex) if c.card.is_unit and state.is_active(c))
    return amount, [c for c in units if c.id != attacker.id and effect_damage(state, c, amount)]


def _offer_splash(state: Position, fight: Fight, events: Events) -> None:
    attacker = state.chips[fight.attacker]
    splashes = "splash" in traits(state, attacker).words
    if splashes and splash_victims(state, attacker, state.chip_or_ghost(fight.target))[1]:
        fight.ask(state, "splash", attacker.seat)
    else:
        _answer(state, fight, events)


def _retaliate(state: Position, fight: Fight, events: Events) -> None:
    """CS-42: it is no attack, and draws no answer."""
    defender, attacker = state.chips[fight.victim], state.chips[fight.attacker]
    dice: list[int] = []
    if "relentless" in traits(state, defender).words:
        state.reveals += 1
        while not dice or dice[-1] == 1:
            dice.append(state.chance.pick(SPIRE_DIE))
    raw = sum(dice) if dice else strength(state, defender, attacker)
    damage = retaliation_damage(state, defender, attacker, raw)
    state.note(defender.id, RETALIATED)
    if events is not None:
        events.append(Struck(token(defender), token(attacker), "retaliation", tuple(dice)))
        blow = softened(traits(state, attacker), raw, "retaliation")
        if _poisons(state, defender, attacker, blow):
            events.append(Poisoned(token(attacker), attacker.health))
    fight.answered = True
    if dodges(state, attacker, damage):
        _dodge(state, attacker, events)
    else:
        credit = _credit(state, defender.id, "retaliation")
        fight.taken = harm(state, attacker, damage, credit, events)


def _answer(state: Position, fight: Fight, events: Events) -> None:
    """Retaliation, then the gate's answer (CS-44, CS-45)."""
    victim = state.chips.get(fight.victim)
    if victim and not fight.answered and can_retaliate(state, victim, state.chips[fight.attacker]):
        _retaliate(state, fight, events)
    if fight.target < state.players and fight.attacker in state.chips:
        gate_answers(state, state.chips[fight.target], state.chips[fight.attacker], events)
    _finish(state, fight, events)


def _finish(state: Position, fight: Fight, events: Events) -> None:
    """`leech`; rewards; the hooks; `repeat`."""
    for chip_id, amount in ((fight.attacker, fight.dealt), (fight.victim, fight.taken)):
        chip = state.chips.get(chip_id)
        if chip and amount and "leech" in traits(state, chip).words:
            heal(state, chip, amount, events)
    attacker, target = state.chip_or_ghost(fight.attacker), state.chip_or_ghost(fight.target)
    if (
        target.card.is_unit
        and target.id in state.chips
        and "repeat" in traits(state, attacker).words
        and not state.did(attacker.id, REPEATED)
    ):
        state.note(attacker.id, REPEATED)
        state.push("target", attacker.seat, attacker.id, True)
    state.stack.append(_RAISED_HOOKS)
    state.triggers += hook_steps(state, "attacked", [target], attacker.seat)
    claim_spoils(state, events)


class _YesOrNo(Decision[Position]):
    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move(step.kind), PASS]


#: The fields of a `Fight`.
_FIGHT = (FIGHTER, CHIP, CHIP, AMOUNT, AMOUNT, AMOUNT, FLAG)


@STEPS.decision("guard", args=_FIGHT)
class Guard(_YesOrNo):
    rule = "CS-45"

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        fight = Fight(*step.args)
        if move != PASS:
            fight.victim = state.seats[step.seat].stack[0][0]
            if events is not None:
                events.append(Defended(token(state.chips[fight.victim]), "guard"))
        _aim(state, fight, events)

    def prompt(self, state: Position, step: Step) -> str:
        top = state.chips[state.seats[step.seat].stack[0][0]]
        return f"Your gate is attacked. Let {top.card.name} take the blow?"


@STEPS.decision("ram", args=_FIGHT)
class Ram(_YesOrNo):
    rule = "CC-14"

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        fight = Fight(*step.args)
        if move == PASS:
            _aim(state, fight, events)
            return
        spire = state.chips[fight.target]
        above, _, below = spire.upgrades.rpartition("A")
        strip(state, spire, above + below, _credit(state, fight.attacker, "attack"), events)
        _offer_splash(state, fight, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Ram away the spire's lowest attack upgrade, or deal damage as usual."


@STEPS.decision("shield", args=_FIGHT)
class Shield(_YesOrNo):
    rule = "CC-14"

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        fight = Fight(*step.args)
        if move == PASS:
            _land(state, fight, events)
            return
        victim = state.chips[fight.victim]
        pay(state, step.seat, fight.damage, events, victim.hex, "for a shield")
        if events is not None:
            events.append(Defended(token(victim), "shield"))
        _offer_splash(state, fight, events)

    def prompt(self, state: Position, step: Step) -> str:
        fight = Fight(*step.args)
        name = state.chips[fight.victim].card.name
        return f"Pay {fight.damage} Source to spare {name} {fight.damage} damage?"


@STEPS.decision("splash", args=_FIGHT)
class Splash(_YesOrNo):
    rule = "CC-14"

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        fight = Fight(*step.args)
        if move != PASS:
            attacker, target = state.chips[fight.attacker], state.chip_or_ghost(fight.target)
            amount, victims = splash_victims(state, attacker, target)
            if events is not None:
                events.append(Struck(token(attacker), token(target), "splash"))
            harm_all(state, victims, amount, _credit(state, attacker.id, "effect"), events)
        _answer(state, fight, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Splash every unit next to the target, your own too, or pass."
