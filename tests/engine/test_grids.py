import pytest

from game.engine.grids import (
    HEX_DIRECTIONS,
    HexGrid,
    SquareGrid,
    bits,
    hex_distance,
    hex_neighbours,
    hex_turned,
    orientations,
)

GRID = SquareGrid(4, 3)


def test_spreading_never_wraps_round_an_edge():
    corner = GRID.mask([(3, 0)])

    assert GRID.cells(GRID.spread(corner)) == [(2, 0), (3, 0), (3, 1)]
    assert GRID.cells(GRID.spread(corner, diagonal=True)) == [(2, 0), (3, 0), (2, 1), (3, 1)]


def test_a_flood_follows_edges_only():
    roads = GRID.mask([(1, 0), (1, 1), (2, 2)])

    assert GRID.cells(GRID.flood(GRID.mask([(0, 0)]), roads)) == [(1, 0), (1, 1)]


@pytest.mark.parametrize(
    ("shape", "ways"),
    [
        ([(0, 0), (0, 1), (1, 0), (1, 1)], 1),
        ([(0, 0), (1, 0), (2, 0)], 2),
        ([(0, 0), (1, 0), (1, 1), (2, 1)], 4),
        ([(0, 0), (0, 1), (1, 1), (2, 1)], 8),
    ],
)
def test_a_shape_has_each_turn_and_mirror_image_once(shape, ways):
    assert len(orientations(shape)) == ways


def test_turning_a_hex_walks_round_its_neighbours():
    assert [hex_turned((0, -1), turns) for turns in range(6)] == hex_neighbours((0, 0))
    assert hex_distance((-5, -1), (6, -3)) == 11


def test_a_hex_grid_lists_its_hexes_in_order_and_finds_those_that_touch():
    cells = [(2, -3), (-1, 4), (-1, 0)]
    grid = HexGrid(cells, margin=1)
    beside = grid.touching(grid.mask(cells), HEX_DIRECTIONS)

    assert [grid.cell(index) for index in bits(grid.mask(cells))] == sorted(cells)
    assert {grid.cell(index) for index in bits(beside)} == {
        near for cell in cells for near in hex_neighbours(cell)
    }
