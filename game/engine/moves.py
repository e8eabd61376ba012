"""Moves, and the words with which the rules ask for one or refuse one."""

from functools import lru_cache
from typing import Any, NamedTuple


class Move(NamedTuple):
    """One small decision. `args` holds ints and content ids, so that `str` is stable."""

    kind: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.kind, *map(str, self.args)])


#: As `Move`, but quicker, for the moves that are listed again and again.
common_move = lru_cache(maxsize=8192)(Move)


class Ruling(NamedTuple):
    """A sentence for the player, with the id of the rule behind it."""

    text: str
    rule: str = ""


class IllegalMove(ValueError):
    """The move is not among `legal_moves()`. The state is unchanged."""
