"""Damage and defeat, with their rewards and levels."""

from collections.abc import Sequence

from game.engine.arguments import FLAG
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules import refusals
from game.games.cloudspire.rules.arguments import chip_of
from game.games.cloudspire.rules.chips import give_back, leave_play, promote, take_upgrade
from game.games.cloudspire.rules.components import UPGRADES
from game.games.cloudspire.rules.events import Damaged, Left, Struck, token
from game.games.cloudspire.rules.hooks import hook_steps
from game.games.cloudspire.rules.moves import PASS, PROMOTE
from game.games.cloudspire.rules.position import (
    STEPS,
    WILD,
    Chip,
    Position,
    Spoil,
    riders_first,
)
from game.games.cloudspire.rules.resources import gain, gate_strike
from game.games.cloudspire.rules.talents import traits
from game.games.cloudspire.rules.traits import Traits

#: Who gets the credit: a seat, its chip if one did it, and the cause (see `Spoil`).
Credit = tuple[int, int | None, str]


def softened(known: Traits, amount: int, *sources: str) -> int:
    """CC-15: `armor`, then `cap`."""
    if "armor" in known.words:
        amount = max(0, amount - sum(known.amounts("armor", *sources)))
    if "cap" in known.words:
        amount = min([amount, *known.amounts("cap", *sources)])
    return amount


def toughness(chip: Chip) -> int:
    """The damage that defeats a unit or fells a gate."""
    return chip.health + chip.upgrades.count("F")


def dents(upgrades: str, amount: int) -> bool:
    """CS-43: whether one hit removes a spire's bottom upgrade."""
    return amount >= (2 if upgrades[-1] == "F" else 1)


def harm(state: Position, chip: Chip, amount: int, credit: Credit, events: Events) -> int:
    """CS-41, CS-43, CS-44: deals damage that nothing more reduces. Gives what a unit lost."""
    if chip.card.type == "spire":
        kept = chip.upgrades[:-1] if dents(chip.upgrades, amount) else chip.upgrades
        strip(state, chip, kept, credit, events, amount)
        return 0
    if chip.card.type == "gate" and credit[0] == WILD:
        # CC-18: damage with no actor never takes a gate below 1.
        amount = min(amount, chip.health - 1)
    lost = min(amount, toughness(chip))
    absorbed = min(amount, chip.upgrades.count("F"))
    if lost:
        state.stirred = True
        give_back(state, "F" * absorbed)
        upgrades = chip.upgrades.replace("F", "", absorbed)
        chip = state.put(chip._replace(health=chip.health - lost + absorbed, upgrades=upgrades))
    if events is not None:
        events.append(Damaged(token(chip), amount, "F" * absorbed))
    if lost and not chip.health:
        defeat(state, chip, credit, events)
    return lost if chip.card.is_unit else 0


def strip(
    state: Position, spire: Chip, kept: str, credit: Credit, events: Events, amount: int = 0
) -> None:
    """CS-43: a spire that loses its last upgrade is defeated."""
    lost = spire.upgrades
    for letter in kept:
        lost = lost.replace(letter, "", 1)
    if lost:
        state.stirred = True
        give_back(state, lost)
        spire = state.put(spire._replace(upgrades=kept))
    if events is not None:
        events.append(Damaged(token(spire), amount, lost))
    if not kept:
        defeat(state, spire, credit, events)


def effect_damage(state: Position, chip: Chip, amount: int) -> int:
    return softened(traits(state, chip), amount, "effect") if chip.card.is_unit else amount


def harm_all(
    state: Position, chips: Sequence[Chip], amount: int, credit: Credit, events: Events
) -> None:
    """CC-19: an effect's damage is worked out for all before any of them falls."""
    for chip, dealt in [(chip, effect_damage(state, chip, amount)) for chip in riders_first(chips)]:
        harm(state, chip, dealt, credit, events)


def gate_answers(state: Position, gate: Chip, unit: Chip, events: Events) -> None:
    """CS-44: nothing reduces this."""
    if events is not None:
        events.append(Struck(token(gate), token(unit), "answer"))
    harm(state, unit, gate_strike(state, gate.seat), (gate.seat, None, "gate"), events)


def defeat(state: Position, chip: Chip, credit: Credit, events: Events) -> None:
    """CC-16: it leaves play at once; its reward and hooks wait for `claim_spoils`."""
    state.stirred = True
    state.spoils += (Spoil(chip.id, *credit),)
    if chip.card.type != "gate":
        leave_play(state, chip, events, defeated=True)
    elif events is not None:
        events.append(Left(token(chip), "fell"))


def earns_level(state: Position, spoil: Spoil) -> bool:
    """CS-49: a hero defeated something opposing, and is still in play."""
    killer = state.chips.get(spoil.killer) if spoil.killer is not None else None
    victim = state.chip_or_ghost(spoil.victim)
    return (
        killer is not None
        and killer.card.type == "hero"
        and victim.card.type != "site"
        and state.opposes(killer.seat, victim.seat)
    )


def claim_spoils(state: Position, events: Events, levels: bool = True) -> None:
    """CS-46: rewards, pillage and levels come next, and the hooks are raised.

    This may end the game and empty the stack, so nothing may be pushed after it.
    """
    spoils, state.spoils = state.spoils, ()
    if not spoils:
        return
    fallen = [spoil.victim for spoil in spoils if spoil.victim < state.players]
    if fallen and _ends_game(state, fallen):
        return
    steps: list[Step] = []
    for spoil in spoils:
        victim = state.chip_or_ghost(spoil.victim)
        paid = spoil.seat != WILD and state.opposes(spoil.seat, victim.seat)
        if victim.card.type == "gate":
            _pillage(state, victim, spoil.seat if paid else WILD, events)
            continue
        if paid and spoil.cause != "drain":
            steps += _reward(state, victim, spoil.seat, events)
        victor = spoil.seat if paid else WILD
        state.triggers += hook_steps(state, "defeated", [victim], victor=victor)
    if fallen:
        order = state.turn_order(state.first)
        steps += [Step("mark", seat) for seat in order if state.seats[seat].mark in fallen]
    if levels:
        heroes = {spoil.killer: spoil.seat for spoil in spoils if earns_level(state, spoil)}
        steps += [Step("level_up", seat, (hero, True)) for hero, seat in heroes.items()]
    for spoil in spoils:
        killer = state.chips.get(spoil.killer) if spoil.killer is not None else None
        if killer and spoil.cause in ("attack", "retaliation") and spoil.victim not in fallen:
            state.triggers += hook_steps(state, "kill", [killer])
            if state.may_have("ally_kill") and killer.card.is_unit and state.is_active(killer):
                allies = [chip for chip in state.all_near(killer.hex) if chip.seat == killer.seat]
                state.triggers += hook_steps(state, "ally_kill", allies)
    if state.may_have("routed"):
        state.triggers += hook_steps(state, "routed", _routed_gates(state, spoils))
    state.schedule(*steps)


def _routed_gates(state: Position, spoils: Sequence[Spoil]) -> list[Chip]:
    """CC-9: of the seats that have just lost their last minion, elfinkaze apart."""
    victims = (state.chip_or_ghost(spoil.victim) for spoil in spoils)
    seats = {victim.seat for victim in victims if victim.card.marches} - {WILD}
    return [
        state.chips[seat]
        for seat in sorted(seats)
        if "routed" in state.seats[seat].traits.hooks
        and not any(minion.card.marches for minion in state.owned(seat, "minion"))
    ]


def _ends_game(state: Position, fallen: list[int]) -> bool:
    """CS-54, CS-59: one side's gates alone still stand, or the last ones fell together."""
    sides = {state.sides[seat] for seat in state.standing()}
    if len(sides) > 1:
        return False
    sides = sides or {state.sides[seat] for seat in fallen}
    state.victors = tuple(seat for seat in range(state.players) if state.sides[seat] in sides)
    state.phase, state.stage = "over", ""
    state.stack.clear()
    state.triggers.clear()
    return True


def _pillage(state: Position, gate: Chip, victor: int, events: Events) -> None:
    """CS-47: the owner drops to 0 Source, and a rival that felled the gate gains it."""
    loot = state.seats[gate.seat].source
    gain(state, gate.seat, -loot, "with the gate", events, gate.hex)
    if victor != WILD:
        gain(state, victor, loot, "by pillage", events, gate.hex)


def _reward(state: Position, victim: Chip, seat: int, events: Events) -> list[Step]:
    card = victim.card
    gain(state, seat, card.reward, f"for {card.name}", events, victim.hex)
    steps = [Step("draw_relic", seat)] * card.relics
    if card.spire and victim.hex in state.board.wells:
        steps.append(Step("bonus_spire", seat, ((victim.hex,), True)))
    return steps


def upgrade_kinds(state: Position, chip: Chip) -> list[str]:
    """Those in the supply. A unit takes range only if it is ranged."""
    ranged = chip.card.type == "spire" or "range" in traits(state, chip).words
    return [
        k for k, letter in UPGRADES.items() if state.supply[letter] and (ranged or k != "range")
    ]


def level_moves(state: Position, hero: Chip) -> list[Move]:
    """CS-49: an upgrade below its capacity, else promotion."""
    if len(hero.upgrades) < hero.card.capacity:
        return [Move("add", (kind,)) for kind in upgrade_kinds(state, hero)]
    return [PROMOTE] if state.content.promoted(hero.card) else []


@STEPS.decision("level_up", args=(chip_of("hero"), FLAG))
class LevelUp(Decision[Position]):
    """Its arguments: the hero, and whether it may decline."""

    rule = "CS-49"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        hero = state.chips.get(step.args[0])
        moves = level_moves(state, hero) if hero else []
        return [*moves, PASS] if moves and step.args[1] else moves

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        hero = state.chips[step.args[0]]
        if move.kind == "add":
            take_upgrade(state, hero, UPGRADES[move.args[0]], events)
        elif move != PASS:
            promote(state, hero, events)

    def prompt(self, state: Position, step: Step) -> str:
        hero = state.chips[step.args[0]]
        if len(hero.upgrades) < hero.card.capacity:
            return f"{hero.card.name} levels up: choose an upgrade."
        return f"{hero.card.name} may trade all its upgrades for a promotion."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        hero = state.chips[step.args[0]]
        if move.kind == "promote":
            return Ruling("A hero is promoted only once its upgrade slots are full.", self.rule)
        if move.kind == "add" and len(hero.upgrades) >= hero.card.capacity:
            return Ruling("This hero has no free upgrade slot.", self.rule)
        return why_not_upgrade(state, move)


def why_not_upgrade(state: Position, move: Move) -> Ruling | None:
    if move.kind != "add" or move.args[0] not in UPGRADES:
        return None
    if not state.supply[UPGRADES[move.args[0]]]:
        return refusals.out_of_supply("CS-5")
    return Ruling("Only a unit with a Range talent takes range upgrades.", "CS-49")
