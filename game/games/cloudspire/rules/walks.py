"""Where a unit may go: distance, walks, displacement and valid hexes."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from game.games.cloudspire.rules.board import FAR, PATH, Board, Hex, spread
from game.games.cloudspire.rules.position import DEPLOYED, UP, WAITING, WILD, Chip, Position
from game.games.cloudspire.rules.talents import (
    allowance_of,
    marching_traits,
    move_of,
    roost_of,
    traits,
)

#: Each displaced chip, and where it lands.
Pushes: TypeAlias = tuple[tuple[int, Hex], ...]


@dataclass(slots=True)
class Walk:
    """Boards remember walks, so one is never edited."""

    #: From the start to the end, both included.
    path: tuple[Hex, ...]
    pushes: Pushes = ()
    progress: bool = False
    #: CC-26: straight from the gate to a spire.
    glide: bool = False


def distances(state: Position, seat: int, allowance: int = PATH) -> Mapping[Hex, int]:
    """CS-30: through faction units, but not through spires or landmarks off the path."""
    mark, board = state.seats[seat].mark, state.board
    if mark == WILD:
        return {}
    if allowance == PATH:
        return board.march(mark)
    return board.march(mark, allowance, state.obstacles())


def distances_for(state: Position, minion: Chip) -> Mapping[Hex, int]:
    return distances(state, minion.seat, allowance_of(minion, marching_traits(state, minion)))


def distance_of(state: Position, minion: Chip) -> int:
    """Its d, or `FAR` if it has none."""
    allowance = allowance_of(minion, marching_traits(state, minion))
    return distances(state, minion.seat, allowance).get(minion.hex, FAR)


def can_displace(state: Position, mover: Chip, other: Chip, onto: Hex) -> bool:
    """CS-33, CS-59, CC-13: only a seat's own hero is ever pushed onto a gate hex."""
    onto_gate = onto in state.board.gates
    if state.opposes(mover.seat, other.seat):
        return not onto_gate and other.card.is_unit and "yields" in traits(state, other).words
    if mover.card.type == "minion" and other.card.type == "hero":
        return not onto_gate or other.seat == mover.seat
    return not onto_gate and other.card.is_unit and "drifts" in traits(state, other).words


def walks_by_length(
    state: Position, mover: Chip, start: Hex, most: int, allowance: int, pushing: bool = True
) -> list[list[Walk]]:
    """CS-32: every walk of 0 to `most` steps that visits no hex twice, by its length."""
    around, terrain, at = state.board.around, state.board.terrain, state.at
    found = [[Walk((start,))]]
    for _ in range(most):
        longer = []
        for walk in found[-1]:
            path, pushes = walk.path, walk.pushes
            here = path[-1]
            for there in around[here]:
                if terrain[there] > allowance or there in path:
                    continue
                ids = at.get(there)
                if ids is None or ids[0] == mover.id:
                    longer.append(Walk((*path, there), pushes))
                elif pushing and can_displace(state, mover, state.chips[ids[0]], here):
                    longer.append(Walk((*path, there), (*pushes, (ids[0], here))))
        if not longer:
            break
        found.append(longer)
    return found


def _progress(
    state: Position,
    minion: Chip,
    start: Hex,
    most: int,
    allowance: int,
    d: Mapping[Hex, int],
    polite: bool = False,
) -> list[Walk]:
    """CS-32: the longest walks that end nearer to the mark. `polite` ones shove no friend."""
    around, terrain, at = state.board.around, state.board.terrain, state.at
    now = d.get(start, FAR)
    # A step lowers d by at most 1, unless it pushes aside a chip that d goes around.
    stride = 2 * FAR if allowance != PATH and _may_cut_through(state) else 1
    for length in range(most, 0, -1):
        ways: list[tuple[tuple[Hex, ...], Pushes]] = [((start,), ())]
        for left in range(length - 1, -1, -1):
            longer, too_far = [], now + left * stride
            for path, pushes in ways:
                here = path[-1]
                for there in around[here]:
                    if d.get(there, FAR) >= too_far or there in path or terrain[there] > allowance:
                        continue
                    if there not in at or at[there][0] == minion.id:
                        longer.append(((*path, there), pushes))
                        continue
                    other = state.chips[at[there][0]]
                    spared = polite and _is_friend(state, minion, other)
                    if not spared and can_displace(state, minion, other, here):
                        longer.append(((*path, there), (*pushes, (other.id, here))))
            ways = longer
        if ways:
            return [Walk(path, pushes, True) for path, pushes in ways]
    return []


def _may_cut_through(state: Position) -> bool:
    if not state.may_have("yields"):
        return False
    wild = [chip for chip in state.chips.values() if chip.seat == WILD and chip.status == UP]
    return any("yields" in traits(state, chip).words for chip in wild)


def _marches(state: Position, minion: Chip, most: int, allowance: int) -> dict[Hex, list[Walk]]:
    """A minion on the path mostly has a clear road, and the board knows the walks on that."""
    mark = state.seats[minion.seat].mark
    if allowance == PATH and mark != WILD:
        crossed, found = _clear_road(state.board, minion.hex, most, mark)
        if found and state.at.keys().isdisjoint(crossed):
            return found
    return _by_end(_minion_walks(state, minion, most, allowance))


def _clear_road(
    board: Board, start: Hex, most: int, mark: int
) -> tuple[set[Hex], dict[Hex, list[Walk]]]:
    """The walks of all `most` steps towards a mark on an empty map, and the hexes they cross."""
    key = start, most, mark
    if key not in board.clear_roads:
        d = board.march(mark)
        paths: list[tuple[Hex, ...]] = [(start,)] if most and start in d else []
        for left in range(most - 1, -1, -1):
            paths = [
                (*path, there)
                for path in paths
                for there in board.around[path[-1]]
                if d.get(there, FAR) < d[start] + left and there not in path
            ]
        crossed = {cell for path in paths for cell in path[1:]}
        board.clear_roads[key] = crossed, _by_end([Walk(path, (), True) for path in paths])
    found: tuple[set[Hex], dict[Hex, list[Walk]]] = board.clear_roads[key]
    return found


def _minion_walks(state: Position, minion: Chip, most: int, allowance: int) -> list[Walk]:
    d = distances(state, minion.seat, allowance)
    if minion.hex not in d and minion.status != WAITING:
        return _way_back(state, minion, most, allowance, d)
    forward, optional = _progress(state, minion, minion.hex, most, allowance, d), []
    # CC-13: it may displace a friendly flier, but never has to.
    for walk in forward:
        if walk.pushes and any(_is_friend(state, minion, state.chips[n]) for n, _ in walk.pushes):
            optional.append(walk)
    if optional:
        forward = _progress(state, minion, minion.hex, most, allowance, d, polite=True)
    if forward:
        return forward + optional
    return _sideways(state, minion, most, allowance, d) + optional


def _sideways(
    state: Position, minion: Chip, most: int, allowance: int, d: Mapping[Hex, int]
) -> list[Walk]:
    """CS-32: over empty land to a hex as near to the mark as its own, or not at all."""
    now, paths = d.get(minion.hex), _over_empty_land(state, minion.hex, most, allowance)
    return [Walk(path) for end, path in paths.items() if d.get(end) == now]


def _is_friend(state: Position, mover: Chip, other: Chip) -> bool:
    return other.card.type == "minion" and not state.opposes(mover.seat, other.seat)


def _over_empty_land(
    state: Position, start: Hex, most: int, allowance: int
) -> dict[Hex, tuple[Hex, ...]]:
    """One shortest path to each hex within `most` steps."""
    around, land, at = state.board.around, state.board.land_for(allowance), state.at
    paths: dict[Hex, tuple[Hex, ...]] = {start: (start,)}
    queue = [start]
    for here in queue:
        path = paths[here]
        if len(path) > most:
            break
        for there in around[here]:
            if there not in paths and there in land and there not in at:
                paths[there] = (*path, there)
                queue.append(there)
    return paths


def _way_back(
    state: Position, minion: Chip, most: int, allowance: int, d: Mapping[Hex, int]
) -> list[Walk]:
    """CS-34: by a shortest route over any terrain to the best of the nearest valid hexes."""
    paths = _over_empty_land(state, minion.hex, FAR, FAR)
    ranked = {cell: (len(path) - 1, d[cell]) for cell, path in paths.items() if cell in d}
    if not ranked:
        return [Walk((minion.hex,))]
    best = min(ranked.values())
    steps, walks = best[0], []
    for goal in (cell for cell, rank in ranked.items() if rank == best):
        if steps > most:
            back = spread(goal, lambda here: [n for n in state.board.around[here] if n in paths])
            on_the_way = (p for cell, p in paths.items() if back[cell] == steps - most)
            walks += [Walk(path) for path in on_the_way if len(path) - 1 == most]
            continue
        onward = _progress(state, minion, goal, most - steps, allowance, d)
        walks += [Walk(paths[goal] + w.path[1:], w.pushes, True) for w in onward]
        if not onward:
            walks.append(Walk(paths[goal]))
    return walks


def _can_push_any(state: Position, hero: Chip, most: int) -> bool:
    if state.may_have("yields") or state.may_have("drifts"):
        for other in state.near(hero.hex, most):
            if other.status == UP and can_displace(state, hero, other, other.hex):
                return True
    return False


def _hero_walks(state: Position, hero: Chip, most: int, allowance: int) -> dict[Hex, list[Walk]]:
    """CS-36: any number of steps, and home through its own gate."""
    gate = state.board.gates[hero.seat]
    may_return = hero.status != WAITING and not state.did(hero.id, DEPLOYED)
    if _can_push_any(state, hero, most):
        walks = list(chain(*walks_by_length(state, hero, hero.hex, most, allowance)))
        found = _by_end(walks)
    else:
        walks = list(map(Walk, _over_empty_land(state, hero.hex, most, allowance).values()))
        found = {walk.path[-1]: [walk] for walk in walks}
    if hero.status == WAITING and len(found) > 1:
        # CS-35: it must leave if it can.
        del found[hero.hex]
    doorsteps = state.board.around[gate]
    if may_return and not found.keys().isdisjoint(doorsteps):
        home = [walk for walk in walks if walk.path[-1] in doorsteps and len(walk.path) <= most]
        found |= _by_end([Walk((*walk.path, gate), walk.pushes) for walk in home])
    return found


def _by_end(walks: list[Walk]) -> dict[Hex, list[Walk]]:
    """Of those that end alike and displace alike, the first."""
    found: dict[Hex, list[Walk]] = {}
    for walk in walks:
        end = walk.path[-1]
        if end not in found:
            found[end] = [walk]
        elif walk.pushes != found[end][0].pushes and all(
            sorted(walk.pushes) != sorted(other.pushes) for other in found[end]
        ):
            found[end].append(walk)
    return found


def _flights(state: Position, unit: Chip, most: int, allowance: int) -> list[Walk]:
    """CC-24: over empty land and its own gate, to an empty hex or one of its seat's roosts."""
    board, gate = state.board, state.board.gates[unit.seat]
    paths: dict[Hex, tuple[Hex, ...]] = {unit.hex: (unit.hex,)}
    queue = [unit.hex]
    for here in queue:
        if len(paths[here]) > most:
            break
        for there in board.within(here, 1):
            if there in paths:
                continue
            other = state.top(there)
            if there == gate or (other is None and board.terrain.get(there, FAR) <= allowance):
                queue.append(there)
            elif other is None or other.seat != unit.seat or not roost_of(traits(state, other)):
                continue
            paths[there] = (*paths[here], there)
    return [Walk(path) for end, path in paths.items() if end != gate]


def _glides(state: Position, unit: Chip, allowance: int) -> dict[Hex, list[Walk]]:
    """CC-26: where a lone flier may go from its stack, next to a spire of its seat's faction."""
    own, board = state.seats[unit.seat], state.board
    if ("air",) not in marching_traits(state, unit).words.get("only", ()):
        return {}
    home = {board.group[cell] for cell in board.around[unit.hex]}
    anywhere = ("any",) in own.traits.words["glide"]
    way = distances(state, unit.seat, allowance) if unit.card.marches else board.terrain
    return {
        cell: [Walk((unit.hex, cell), progress=unit.card.marches, glide=True)]
        for spire in state.owned(unit.seat, "spire")
        if spire.card.owner == own.faction and (anywhere or board.group.get(spire.hex) in home)
        for cell in board.around[spire.hex]
        if cell not in state.at and cell in way and board.terrain[cell] <= allowance
    }


def walks_of(state: Position, unit: Chip) -> dict[Hex, list[Walk]]:
    """A unit's moves by where they end, its own hex for staying. Like results count once."""
    found: dict[Hex, list[Walk]] | None = state.memo.get(("walks", unit.id))
    if found is not None:
        return found
    known = marching_traits(state, unit)
    most, allowance = move_of(unit, known), allowance_of(unit, known)
    if unit.card.marches:
        found = _marches(state, unit, most, allowance)
    elif unit.card.roams:
        found = _by_end(_flights(state, unit, most, allowance))
    else:
        found = _hero_walks(state, unit, most, allowance)
    if unit.status == WAITING and "glide" in state.seats[unit.seat].traits.words:
        found = _glides(state, unit, allowance) | found
    state.memo["walks", unit.id] = found
    return found


def valid_hexes(state: Position, chip: Chip, cells: Iterable[Hex]) -> list[Hex]:
    """CC-20: those of the hexes on which an effect may put the chip. They are empty."""
    board = state.board
    free = [cell for cell in cells if cell in board.ground and cell not in state.at]
    if not free or (chip.hex in board.walls and not chip.card.is_unit):
        return []
    if chip.card.type == "hero" or chip.card.roams:
        land: Container[Hex] = board.land_for(allowance_of(chip, traits(state, chip)))
    elif chip.card.type == "minion":
        land = board.paths if chip.seat == WILD else distances(state, chip.seat)
    else:
        return [cell for cell in free if cell not in board.paths and not board.ground[cell].well]
    return [cell for cell in free if cell in land]


def nearest_valid(state: Position, start: Hex, seat: int) -> list[Hex]:
    """CC-20: the nearest empty hexes that are valid for one of the seat's minions."""
    d, paths = distances(state, seat), state.board.paths
    nearest: list[Hex] = []
    ranges = state.board.ranges(start)
    for cell, steps in ranges.items():
        if nearest and steps > ranges[nearest[0]]:
            break
        if cell in paths and cell in d and cell not in state.at:
            nearest.append(cell)
    return nearest
