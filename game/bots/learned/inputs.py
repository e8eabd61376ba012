"""A network's inputs: named amounts, packed into bytes that are quick to cache and to join.

A network knows its inputs by name, and ignores one that it has never met. So inputs can be added
between two runs of training, and an edited card needs none.
"""

import struct
import zlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from math import fsum
from typing import ParamSpec, cast

P = ParamSpec("P")

#: An input's number and its amount.
ENTRY = struct.Struct("ii")
#: Amounts are whole sixteenths. A network learns best from those between -2 and 2.
STEPS = 16
_MOST = 8
_REMEMBERED = 4096
_ID_MARK = "#"

#: Each is a name, whose amount is 1, or a name and its amount.
Named = Iterable[str | tuple[str, float]]


class Inputs:
    """Numbers the names as they are met. A name is `group/rest`; hints give reasons by group."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._numbers: dict[str, int] = {}

    def number(self, name: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = len(self.names)
            self.names.append(name)
        return self._numbers[name]

    def pack(self, group: str, named: Named) -> bytes:
        entries = []
        for each in named:
            name, amount = (each, 1) if isinstance(each, str) else each
            if steps := round(STEPS * max(-_MOST, min(_MOST, amount))):
                entries.append(ENTRY.pack(self.number(f"{group}/{name}"), steps))
        return b"".join(entries)

    def part(self, group: str) -> Callable[[Callable[P, Named]], Callable[P, bytes]]:
        """Makes a function that names inputs into one that packs them, cached by its arguments."""

        def packing(name: Callable[P, Named]) -> Callable[P, bytes]:
            def packed(*args: P.args, **kwargs: P.kwargs) -> bytes:
                return self.pack(group, name(*args, **kwargs))

            return cast(Callable[P, bytes], lru_cache(_REMEMBERED)(packed))

        return packing

    def flag(self, group: str, name: str) -> Callable[..., bytes]:
        """A part with one input for each different list of arguments."""

        @self.part(group)
        def flagged(*values: Hashable) -> Named:
            yield " ".join([name, *map(str, values)])

        return flagged

    def scale(self, group: str, name: str, unit: float, *marks: int) -> Callable[[int], bytes]:
        """A part for one figure; see `graded`."""
        return self.part(group)(lambda figure: graded(name, figure, unit, *marks))

    def weigh(self, packed: bytes, weights: Mapping[str, float]) -> float:
        entries = ENTRY.iter_unpack(packed)
        return fsum(weights.get(self.names[n], 0.0) * steps for n, steps in entries) / STEPS


def graded(name: str, figure: float, unit: float, *marks: int) -> Named:
    """The figure in units, and a flag for each mark that it reaches, counting away from 0."""
    yield name, figure / unit
    for mark in marks:
        if figure >= mark > 0 or figure <= mark < 0:
            yield f"{name} {mark:+}"


def identity(name: str, *printed: object) -> str:
    """The input for one very card. It changes with what is printed, and training often hides it."""
    return f"{name}{_ID_MARK}{zlib.crc32(repr(printed).encode()):x}"


def is_identity(name: str) -> bool:
    return _ID_MARK in name


def group_of(name: str) -> str:
    return name.partition("/")[0]
