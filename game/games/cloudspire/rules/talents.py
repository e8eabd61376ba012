"""Which talents a chip has now, and the stats that follow from them."""

from typing import TypeAlias

from game.games.cloudspire.rules.board import FOREST, WATER
from game.games.cloudspire.rules.components import LANDMARK, LONGEST_MOVE, MARKET, Passive, Power
from game.games.cloudspire.rules.grammar import Selector
from game.games.cloudspire.rules.position import (
    ATTACKED,
    GONE,
    HIDDEN,
    MOVED,
    UP,
    WAITING,
    WILD,
    Chip,
    Position,
)
from game.games.cloudspire.rules.traits import NO_TRAITS, Traits, combine

Aura: TypeAlias = tuple[Chip, Power, Selector]

#: CC-11: the types of card that each kind of a selector covers.
TYPES = {
    "hero": ("hero",),
    "minion": ("minion",),
    "unit": ("hero", "minion"),
    "spire": ("spire",),
    "gate": ("gate",),
    "chip": ("hero", "minion", "spire"),
    "target": ("hero", "minion", "spire", "gate"),
    "frail": ("minion",),
    "worn": ("spire",),
    "keep": ("spire",),
    "light": ("minion",),
    "planted": ("hero",),
    "rift": ("spire", "site"),
}
#: The kinds that ask for more than a type.
_NARROW_KINDS = ("frail", "worn", "keep", "light", "planted", "rift")
_LIGHT_COST = 3
#: For a chip alone on its hex, these change only when the chip itself does.
_STEADY_CONDITIONS = frozenset(("alone", "water", "forest", "hero"))


def traits(state: Position, chip: Chip) -> Traits:
    """CC-6: talents work while a chip is face up on the map and active."""
    if chip.status == UP:
        found: Traits | None = state.lasting.get(chip.id)
        return found or marching_traits(state, chip)
    if chip.status == GONE:
        return combine(tuple(state.content.talents[talent] for talent, _ in chip.given))
    return marching_traits(state, chip) if state.is_active(chip) else NO_TRAITS


def marching_traits(state: Position, chip: Chip) -> Traits:
    """The talents of a chip that is active, or about to leave its stack."""
    found: Traits | None = state.lasting.get(chip.id) or state.memo.get(chip.id)
    if found is not None:
        return found
    if chip.card.type == "gate":
        found = state.lasting[chip.id] = state.seats[chip.seat].traits
        return found
    powers = state.own_talents(chip)
    auras: list[Aura] | None = state.lasting.get("auras")
    for bearer, talent, chosen in _auras(state) if auras is None else auras:
        if chosen.side == "own" and bearer.seat != chip.seat:
            continue
        if chosen.chip is not None and chosen.chip.id != chip.card.id:
            continue
        if matches(state, bearer, bearer.seat, chosen, chip, True):
            powers += (talent,)
    found = combine(powers)
    lasts = "auras" in state.lasting and state.chips.get(chip.id) is chip
    if found.conditions:
        found = _weighed(state, chip, powers)
        alone = chip.status == UP and state.at.get(chip.hex) == (chip.id,)
        lasts = lasts and alone and _STEADY_CONDITIONS.issuperset(found.conditions)
    (state.lasting if lasts else state.memo)[chip.id] = found
    return found


def _weighed(state: Position, chip: Chip, powers: tuple[Power, ...]) -> Traits:
    found = combine(powers)
    if found.conditions:
        return combine(powers, tuple(c for c in found.conditions if holds(state, c, chip)))
    return found


def _auras(state: Position) -> list[Aura]:
    """CC-17: every `grant` at work, those of granted talents included."""
    auras: list[Aura] | None = state.memo.get("auras")
    if auras is not None:
        return auras
    found: list[Aura] = []
    steady = True

    def add(bearer: Chip, grant: Passive) -> None:
        nonlocal steady
        talent, chosen = grant.instruction.args
        aura = bearer, state.content.talents[talent.id], chosen
        steady = steady and not grant.condition and _is_steady(state, aura)
        if (not grant.condition or holds(state, grant.condition, bearer)) and aura not in found:
            found.append(aura)

    for number, seat in enumerate(state.seats):
        for grant in seat.traits.grants:
            add(state.chips[number], grant)
    for chip in state.chips.values():
        if (chip.card.grants or chip.equipment or chip.given or chip.tucked) and chip.status == UP:
            for power in state.own_talents(chip):
                for grant in power.grants:
                    add(chip, grant)
    for bearer, talent, chosen in found:
        for grant in talent.grants:
            for chip in state.chips.values():
                if chip.status == UP and matches(state, bearer, bearer.seat, chosen, chip, True):
                    add(chip, grant)
    (state.lasting if steady else state.memo)["auras"] = found
    if steady and all(chosen.reach == "map" for _, _, chosen in found):
        state.lasting["auras everywhere"] = True
    return found


def _is_steady(state: Position, aura: Aura) -> bool:
    """Whether what it gives a chip can change only with that chip or with its bearer."""
    bearer, talent, chosen = aura
    if talent.grants or chosen.kind in _NARROW_KINDS or chosen.reach in ("new", "met", "portal"):
        return False
    return chosen.reach != "r" or not combine(state.own_talents(bearer)).conditions


def holds(state: Position, condition: str, chip: Chip) -> bool:
    """CC-10."""
    match condition:
        case "alone":
            return len(state.group_of(chip)) == 1
        case "water" | "forest":
            # CS-3: for effects, a well is not a hex of its terrain.
            ground = state.board.ground.get(chip.hex)
            wanted = WATER if condition == "water" else FOREST
            return ground is not None and ground.terrain == wanted and not ground.well
        case "idle":
            return not state.did(chip.id, MOVED | ATTACKED)
        case "moved":
            return state.did(chip.id, MOVED)
        case "hero":
            return chip.card.type == "hero"
        case "guarded":
            wells = state.board.fortresses[chip.seat].wells if chip.seat != WILD else ()
            return any(well in state.at for well in wells)
        case "site":
            board = state.board
            return any(
                board.ground[cell].well and cell not in state.at for cell in board.around[chip.hex]
            ) or any(n.card.type == "spire" or n.seat == WILD for n in state.near(chip.hex))
        case _:
            return any(
                n.card.type == "gate" and n.health and state.opposes(chip.seat, n.seat)
                for n in state.near(chip.hex)
            )


def is_kind(chip: Chip, kind: str) -> bool:
    return chip.card.type in TYPES[kind]


def _fits(state: Position, kind: str, bearer: Chip, chip: Chip) -> bool:
    """CC-11: what a narrow kind asks besides the type."""
    card = chip.card
    match kind:
        case "frail":
            return chip.seat != WILD and chip.health <= bearer.health
        case "worn":
            return len(chip.upgrades) == 1
        case "keep":
            return chip.hex in state.board.walls
        case "light":
            cost = (state.content.card(card.id) if card.side == "promoted" else card).cost
            enlisted = card.marches and card.owner not in (MARKET, LANDMARK)
            return enlisted and cost <= _LIGHT_COST and holds(state, "alone", chip)
        case "planted":
            return chip.status == WAITING or holds(state, "forest", chip)
        case _:
            return card.prints("rift") and chip.hex not in state.board.walls


def matches(
    state: Position, bearer: Chip, actor: int, chosen: Selector, chip: Chip, aura: bool = False
) -> bool:
    """CC-11: whether the long form of a selector covers a chip.

    With `aura`, as for `grant` and `give`, reach `map` covers units in a stack too.
    """
    side, kind, reach = chosen.side, chosen.kind, chosen.reach
    if side in ("own", "faction"):
        if chip.seat != actor or actor == WILD:
            return False
        if side == "faction" and chip.card.owner != state.seats[actor].faction:
            return False
    elif side != "any":
        wild = chip.seat == WILD
        rival = not wild and state.opposes(actor, chip.seat)
        if not ((wild and side != "rival") or (rival and side != "wild")):
            return False
    if kind == "hidden":
        if chip.status != HIDDEN:
            return False
    elif not (state.is_active(chip) or (aura and chip.status == WAITING and reach == "map")):
        return False
    elif chosen.chip is not None:
        if chip.card.id != chosen.chip.id:
            return False
    elif (
        chip.card.type not in TYPES[kind]
        or (chip.card.type == "gate" and not chip.health)
        or (kind in _NARROW_KINDS and not _fits(state, kind, bearer, chip))
    ):
        return False
    if chip.id == bearer.id:
        return False
    if reach == "map":
        return True
    if reach == "met":
        return any(
            each.seat == actor and each.card.is_unit and state.is_active(each)
            for each in state.all_near(chip.hex)
        )
    distance = state.board.range(bearer.hex, chip.hex)
    if reach == "new":
        return distance == 1 and chip.id not in state.near_before
    return 0 < distance <= reach_of(state, bearer, actor, reach, aura)


def reach_of(state: Position, bearer: Chip, actor: int, reach: int | str, aura: bool) -> int:
    """In hexes, for a reach that is a distance."""
    if isinstance(reach, int):
        return reach
    if reach in ("ft", "portal"):
        own = state.seats[actor]
        return 0 if actor == WILD else own.traits.stat("ft", 0) + own.portal * (reach == "portal")
    known = _weighed(state, bearer, state.own_talents(bearer)) if aura else traits(state, bearer)
    return range_of(bearer, known)


def range_of(chip: Chip, known: Traits) -> int:
    """CS-17, CS-40."""
    ranges = known.words.get("range")
    if ranges is None and chip.card.type != "spire":
        return known.stat("range", 1) if known.stats else 1
    far: int = (max(ranges)[0] if ranges else 1) + chip.upgrades.count("R")
    return known.stat("range", far) if known.stats else far


def attack_of(chip: Chip, known: Traits) -> int:
    """CS-41: a unit's damage, or the number of a spire's dice."""
    printed = chip.card.attack
    if chip.card.owner == LANDMARK and chip.seat != WILD:
        printed = max(1, printed)
    return known.stat("attack", printed + chip.upgrades.count("A"))


def move_of(chip: Chip, known: Traits) -> int:
    return min(LONGEST_MOVE, known.stat("move", chip.stride or chip.card.move))


def roost_of(known: Traits) -> int:
    """CC-23: the highest number counts. 0 for a chip that is no roost."""
    numbers = known.words.get("roost")
    return min(LONGEST_MOVE, known.stat("roost", max(numbers)[0])) if numbers else 0


def allowance_of(chip: Chip, known: Traits) -> int:
    """CS-1: the hardest terrain that a unit may enter."""
    if "terrain" not in known.stats:
        return chip.card.terrain
    return min(WATER, known.stat("terrain", chip.card.terrain))
