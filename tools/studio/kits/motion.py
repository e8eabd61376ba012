"""What every rig shares. A figure is called as `figure(action, share)`, the share from 0 to 1."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Any, Literal, TypeAlias, TypeVar, cast

Action: TypeAlias = Literal["idle", "walk", "attack", "hit", "defeat"]
Figure: TypeAlias = Callable[[Action, float], object]
#: A number, or a NamedTuple of numbers and of such tuples.
Key = TypeVar("Key")


def mixed(one: Key, other: Key, share: float) -> Key:
    """From `one` at 0 to `other` at 1."""
    start: Any = one
    end: Any = other
    if isinstance(start, tuple):
        parts = (mixed(a, b, share) for a, b in zip(start, end, strict=True))
        return cast(Key, type(start)(*parts))
    return cast(Key, start + (end - start) * share)


def keyed(share: float, *keys: tuple[float, Key]) -> Key:
    """Eases through (share, value) keys, which are in order."""
    for (start, one), (end, other) in pairwise(keys):
        if share < end:
            part = max(0, share - start) / (end - start)
            return mixed(one, other, part * part * (3 - 2 * part))
    return keys[-1][1]


def wave(share: float, late: float = 0) -> float:
    """From -1 to 1 and back, once a cycle."""
    return math.sin(math.tau * (share - late))
