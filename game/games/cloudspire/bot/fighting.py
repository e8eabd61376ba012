"""Rules of thumb for the Onslaught: whom to strike, where to stand, what to explore."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.games.cloudspire.bot.worth import (
    LEVEL,
    POINT,
    bounty,
    edge,
    later_waves,
    on_road,
    standing_worth,
)
from game.games.cloudspire.rules.attacks import barred_by, targets_of
from game.games.cloudspire.rules.board import FAR, PATH, Board, Hex, spread
from game.games.cloudspire.rules.damage import dents, toughness
from game.games.cloudspire.rules.position import HIDDEN, UP, WAITING, WILD, Chip, Position
from game.games.cloudspire.rules.previews import preview_attack
from game.games.cloudspire.rules.talents import (
    allowance_of,
    attack_of,
    marching_traits,
    move_of,
    range_of,
    traits,
)
from game.games.cloudspire.rules.traits import combine
from game.games.cloudspire.rules.walks import distances_for, walks_of

FALLEN_GATE = 40.0
#: What a hero gives up for each step between it and its goal.
STEP = 0.7
#: A hero that its own minions push into the gate sits out the wave.
SHOVED_HOME = 6.0


def loss(state: Position, chip: Chip, damage: float, defeat_chance: float) -> float:
    """What its owner loses, with what the victor gains."""
    if chip.card.type == "gate":
        return POINT * damage + FALLEN_GATE * defeat_chance
    if chip.seat == WILD:
        prize = bounty(state, chip)
        share = 0.5 * min(1.0, damage / max(1, chip.card.health))
        return prize * (defeat_chance + (1 - defeat_chance) * share)
    return min(damage, toughness(chip)) + defeat_chance * (edge(state, chip) + bounty(state, chip))


def upgrade_loss(state: Position, spire: Chip, stripped: float) -> float:
    share = min(1.0, stripped / len(spire.upgrades))
    return share * (standing_worth(state, spire) + bounty(state, spire))


def hit_loss(state: Position, chip: Chip, damage: int) -> float:
    if chip.card.type == "spire":
        return upgrade_loss(state, chip, dents(chip.upgrades, damage))
    return loss(state, chip, damage, damage >= toughness(chip))


def attack_value(state: Position, attacker: Chip, target: Chip) -> float:
    odds = preview_attack(state, attacker, target)
    if target.card.type == "spire":
        gain = upgrade_loss(state, target, odds.stripped)
    else:
        gain = loss(state, target, odds.damage, odds.defeat_chance)
        # Of two like blows, the one that brings a kill nearer.
        gain += 0.6 * odds.damage / toughness(target)
    if attacker.card.type == "hero":
        gain += LEVEL * odds.defeat_chance
    if not odds.taken:
        return gain
    return gain - loss(state, attacker, odds.taken, odds.loss_chance)


def best_attack(state: Position, attacker: Chip) -> float:
    """A hero may decline, unless it is taunted; a minion may not."""
    targets, taunted = targets_of(state, attacker)
    best = max((attack_value(state, attacker, target) for target in targets), default=0.0)
    return max(0.0, best) if attacker.card.type == "hero" and not taunted else best


class Threat(NamedTuple):
    ranges: dict[Hex, int]
    reach: int
    damage: float
    #: A spire fires before the unit attacks, and never misses its chance.
    certain: bool
    #: For a minion that keeps to the path: its range from there.
    from_road: int


def threats_to(state: Position, unit: Chip) -> list[Threat]:
    defence, found = marching_traits(state, unit), []
    for chip in state.chips.values():
        if chip.seat == WILD or chip.status != UP or not state.opposes(unit.seat, chip.seat):
            continue
        known = traits(state, chip)
        damage = attack_of(chip, known)
        if not damage or barred_by(chip, known, defence, 1):
            continue
        reach, is_spire = range_of(chip, known), chip.card.type == "spire"
        bound = reach if chip.card.type == "minion" and chip.card.terrain == PATH else 0
        far = reach + move_of(chip, known)
        found.append(Threat(state.board.ranges(chip.hex), far, damage, is_spire, bound))
    return found


def danger(state: Position, unit: Chip, cell: Hex, threats: list[Threat]) -> float:
    """What it is likely to lose there before its next move."""
    fire = blows = 0.0
    for ranges, reach, damage, certain, from_road in threats:
        if ranges.get(cell, FAR) > reach:
            continue
        if certain:
            fire += damage
        elif not from_road or on_road(state.board, cell, from_road):
            blows += damage
    if unit.card.type == "minion":
        return 0.8 * fire + 0.5 * blows
    damage = fire + 0.6 * blows
    fatal = min(1.0, max(0.0, (fire + 0.8 * blows - toughness(unit) + 1.3) / 2)) if damage else 0.0
    return loss(state, unit, 0.7 * damage, fatal)


def can_slay(state: Position, hero: Chip, landmark: Chip) -> bool:
    """Whether the hero would live through all the retaliation of a landmark minion."""
    known, theirs = marching_traits(state, hero), combine(landmark.card.talents)
    attack = attack_of(hero, known)
    if landmark.card.type != "minion" or not attack:
        return False
    blows = ceil(landmark.health / (attack + sum(known.amounts("bonus", "landmark"))))
    if range_of(hero, known) > range_of(landmark, theirs):
        return blows <= 5
    answer = 2.5 if "relentless" in theirs.words else float(landmark.card.attack)
    answer = max(answer, attack * ("mirror" in theirs.words))
    return blows <= 5 and (blows - 1) * answer + ("visit" in theirs.hooks) < toughness(hero)


@lru_cache(maxsize=1024)
def _strolls(board: Board, goal: Hex, allowance: int) -> dict[Hex, int]:
    """Steps to a hex for a hero, around the wells, which are mostly taken."""
    ground = board.ground
    return spread(
        goal,
        lambda here: [
            n for n in board.around[here] if ground[n].terrain <= allowance and not ground[n].well
        ],
    )


def hero_goals(state: Position, hero: Chip) -> list[tuple[float, dict[Hex, int], int]]:
    """Each goal's worth, the steps to it, and how near the hero has to come."""
    known, board = marching_traits(state, hero), state.board
    allowance, reach = allowance_of(hero, known), range_of(hero, known)
    mark, later = state.seats[hero.seat].mark, later_waves(state)
    attack, stamina = attack_of(hero, known), toughness(hero)
    goals = [(2.5 + (1.2 if later else 2.5) * attack * (stamina - 1), board.gates[mark], reach)]
    if later and hero.health < hero.card.health and stamina <= max(1, hero.card.health // 2):
        goals = [(6.0, board.gates[hero.seat], 0)]
    for chip in state.chips.values():
        if chip.seat == WILD:
            if not chip.seen >> hero.seat & 1:
                goals.append((3.5 if later and stamina > 1 else 0.0, chip.hex, 1))
            elif can_slay(state, hero, chip):
                near = 1 if chip.status == HIDDEN else reach
                goals.append((bounty(state, chip) + LEVEL - 0.4 * chip.health, chip.hex, near))
        elif (
            chip.status == UP and chip.card.type == "minion" and state.opposes(hero.seat, chip.seat)
        ):
            invading = board.range(chip.hex, board.gates[hero.seat]) <= 5
            goals.append((7.0 if invading else 4.0, chip.hex, reach))
    return [(worth, _strolls(board, cell, allowance), near) for worth, cell, near in goals]


def _pull(goals: list[tuple[float, dict[Hex, int], int]], cell: Hex) -> float:
    return max(worth - STEP * max(0, steps.get(cell, 20) - near) for worth, steps, near in goals)


def _minions_behind(state: Position, hero: Chip) -> int:
    """Those at or near the gate. Each may push a hero that stands in its way one hex back."""
    home = state.board.march(hero.seat)
    tops = (chip for chip in state.owned(hero.seat, "minion") if chip.status in (UP, WAITING))
    return sum(top.status == WAITING or home.get(top.hex, FAR) < 2 for top in tops)


def in_the_way(state: Position, hero: Chip, cell: Hex) -> bool:
    """Whether its own minions could push a hero from that hex into the gate."""
    if cell not in state.board.paths:
        return False
    return state.board.march(hero.seat).get(cell, FAR) <= _minions_behind(state, hero)


def walk_values(state: Position, unit: Chip, ends: list[Hex]) -> list[float]:
    threats, is_hero = threats_to(state, unit), unit.card.type == "hero"
    goals = hero_goals(state, unit) if is_hero else []
    d = {} if is_hero else distances_for(state, unit)
    charges = "after_move" in traits(state, unit).hooks
    values = []
    for end in ends:
        if end in state.board.gates and unit.status != WAITING:
            wounded = later_waves(state) and unit.health < unit.card.health
            values.append(_pull(goals, end) if wounded else -20.0)
            continue
        there = unit._replace(hex=end, status=UP)
        value = best_attack(state, there) - danger(state, there, end, threats)
        value += _pull(goals, end) if is_hero else -0.35 * d.get(end, 30)
        value += 0.1 * (end == unit.hex)
        if is_hero and in_the_way(state, unit, end):
            value -= SHOVED_HOME
        elif not is_hero and (ways := walks_of(state, unit).get(end)):
            value -= SHOVED_HOME * any(to in state.board.gates for _, to in ways[0].pushes)
        for chip in state.near(end):
            if chip.status == UP and state.opposes(unit.seat, chip.seat):
                value += 0.5 * charges * (chip.seat != WILD)
                value -= chip.card.type == "minion" and "visit" in traits(state, chip).hooks
        values.append(value)
    return values


def wants_revealed(state: Position, seat: int, landmark: Chip) -> bool:
    """A landmark minion costs passing minions blood, so it needs a hero to hunt it."""
    if landmark.card.type == "site":
        return all(t.hook != "reveal" for talent in landmark.card.talents for t in talent.triggers)
    heroes = (c for c in state.near(landmark.hex, 2) if c.seat == seat and c.card.type == "hero")
    return any(hero.status == UP and can_slay(state, hero, landmark) for hero in heroes)


def explore_value(state: Position, seat: int, landmark: Chip) -> float:
    if landmark.seen >> seat & 1:
        return 1.0 if wants_revealed(state, seat, landmark) else -1.0
    hunters = (c for c in state.near(landmark.hex, 2) if c.seat == seat and c.card.type == "hero")
    return 1.0 if any(hero.status == UP and hero.health > 1 for hero in hunters) else -1.0
