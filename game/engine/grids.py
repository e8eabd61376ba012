"""Square and hexagonal grids."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]


class SquareGrid:
    """Sets of cells as the bits of an int, so that spreading and flooding are a few shifts.

    Each row has one spare bit at its end, which keeps a shift from wrapping to the next row.
    """

    __slots__ = ("everything", "height", "stride", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.everything = self.mask((x, y) for y in range(height) for x in range(width))

    def index(self, x: int, y: int) -> int:
        return y * self.stride + x

    def cell(self, index: int) -> Cell:
        return index % self.stride, index // self.stride

    def mask(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for x, y in cells:
            mask |= 1 << (y * self.stride + x)
        return mask

    def cells(self, mask: int) -> list[Cell]:
        return [self.cell(index) for index in bits(mask)]

    def spread(self, mask: int, diagonal: bool = False) -> int:
        """The cells of `mask` and all that are adjacent to one."""
        row = mask | mask << 1 | mask >> 1
        column = row if diagonal else mask
        return (row | column << self.stride | column >> self.stride) & self.everything

    def flood(self, start: int, through: int, diagonal: bool = False) -> int:
        """The cells of `through` that a chain of its cells joins to `start`."""
        reached = self.spread(start, diagonal) & through
        while (wider := self.spread(reached, diagonal) & through) != reached:
            reached = wider
        return reached


def bits(mask: int) -> Iterator[int]:
    """The indexes of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def to_corner(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """A shape moved to the top left, its cells in reading order."""
    listed = list(cells)
    left, top = min(x for x, _ in listed), min(y for _, y in listed)
    return tuple(sorted(((x - left, y - top) for x, y in listed), key=lambda cell: cell[::-1]))


def orientations(shape: Iterable[Cell]) -> tuple[tuple[Cell, ...], ...]:
    """The distinct ways to lay a shape: its clockwise turns, then those of its mirror image."""
    cells = to_corner(shape)
    found = []
    for _side in range(2):
        for _turn in range(4):
            found.append(cells)
            cells = to_corner((-y, x) for x, y in cells)
        cells = to_corner((-x, y) for x, y in cells)
    return tuple(dict.fromkeys(found))


#: Axial steps to the six neighbours of a hex, clockwise; from north where hexes are flat-topped.
HEX_DIRECTIONS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def hex_neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + q, cell[1] + r) for q, r in HEX_DIRECTIONS]


def hex_distance(one: Cell, other: Cell) -> int:
    q, r = one[0] - other[0], one[1] - other[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def hex_turned(cell: Cell, turns: int) -> Cell:
    """A hex turned clockwise about (0, 0) by sixths of a circle."""
    q, r = cell
    for _ in range(turns % 6):
        q, r = -r, q + r
    return q, r


class HexGrid:
    """Sets of hexes as the bits of an int. Rising bits are hexes in sorted order."""

    __slots__ = ("_least_q", "_least_r", "_stride")

    def __init__(self, cells: Iterable[Cell], margin: int) -> None:
        """It has room for these hexes, and all within `margin` of one."""
        qs, rs = zip(*cells, strict=True)
        self._least_q, self._least_r = min(qs) - margin, min(rs) - margin
        self._stride = max(rs) + margin + 1 - self._least_r

    def mask(self, cells: Iterable[Cell]) -> int:
        mask, stride = 0, self._stride
        first = self._least_q * stride + self._least_r
        for q, r in cells:
            mask |= 1 << (q * stride + r - first)
        return mask

    def cell(self, index: int) -> Cell:
        return index // self._stride + self._least_q, index % self._stride + self._least_r

    def touching(self, mask: int, shape: Iterable[Cell]) -> int:
        """The hexes about which a shape has a cell in `mask`."""
        found = 0
        for q, r in shape:
            shift = q * self._stride + r
            found |= mask >> shift if shift >= 0 else mask << -shift
        return found
