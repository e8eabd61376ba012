"""A preview that looks one step further than `previews`."""

from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.movement import take_walk
from game.games.cloudspire.rules.position import Position
from game.games.cloudspire.rules.previews import AttackPreview, WalkPreview, attacks_from
from game.games.cloudspire.rules.walks import Walk


def attacks_after(state: Position, walk: WalkPreview) -> dict[Hex, AttackPreview]:
    """The attacks that a unit would have where its walk ends, if nothing else moved."""
    after, end = state.clone(), walk.path[-1]
    unit = after.unit_at(walk.path[0])
    if unit is None or unit.seat < 0 or end in state.board.gates:
        return {}
    take_walk(after, unit, Walk(walk.path, walk.displaced), False, None)
    return attacks_from(after, end)
