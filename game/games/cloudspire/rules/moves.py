"""The moves that take no argument, and those that name a hex or a chip."""

from game.engine.moves import Move, common_move
from game.games.cloudspire.rules.position import Chip, Position

PASS = Move("pass")
STAY = Move("stay")
KEEP = Move("keep")
DISCARD = Move("discard")
REVEAL = Move("reveal")
PROMOTE = Move("promote")

ON_THE_MAP = ("hex", "unit", "target", "explore", "pick", "upgrade")
#: A rider shares its hex, so these name it by its id first.
ON_A_RIDER = ("unit_rider", "target_rider", "pick_rider")
UNIT_KINDS = ("unit", "unit_rider")
TARGET_KINDS = ("target", "target_rider")


def chip_move(kind: str, chip: Chip) -> Move:
    """The `unit`, `target` or `pick` move for a chip on the map."""
    if chip.host is None:
        return common_move(kind, chip.hex)
    return Move(f"{kind}_rider", (chip.id, *chip.hex))


def chip_named(state: Position, move: Move) -> Chip:
    """For a legal move that `chip_move` made."""
    return state.chips[move.args[0] if move.kind in ON_A_RIDER else state.at[move.args][0]]


def chip_meant(state: Position, move: Move) -> Chip | None:
    """As `chip_named`, for any such move. At a gate, `unit` means the next to deploy."""
    if move.kind not in ON_A_RIDER:
        return state.unit_at(move.args) if move.kind == "unit" else state.top(move.args)
    chip = state.chips.get(move.args[0])
    return chip if chip and chip.host is not None and chip.hex == move.args[1:] else None
