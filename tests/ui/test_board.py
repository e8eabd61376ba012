from functools import partial

from pygame import FRect

from game.engine.grids import hex_neighbours
from game.ui.board import FADED, Projection, Upright, draw_uprights

HEXES = Projection(128, 112, 0.72, hexagonal=True)


def test_each_point_of_a_hex_map_lies_on_one_cell():
    cells = [(0, 0), *hex_neighbours((0, 0))]
    for x in range(-63, 64, 7):
        for y in range(-40, 41, 7):
            point = x + 0.13, y + 0.07
            assert sum(HEXES.holds(HEXES.rect(cell), point) for cell in cells) == 1


def test_height_lifts_a_cell_and_the_tilt_shortens_rows():
    assert Projection(64, 64, 0.75).point((2, 3), lift=10) == (128, 134)


def test_things_are_drawn_from_the_back_and_fade_while_they_hide_what_is_wanted():
    drawn = []

    def note(name, opacity):
        drawn.append((name, opacity))

    things = [
        Upright(2, partial(note, "tower"), FRect(0, 0, 10, 30)),
        Upright(3, partial(note, "grazing"), FRect(9, 0, 10, 30)),
        Upright(1, partial(note, "unit")),
    ]
    draw_uprights(things, [FRect(0, 10, 10, 10)])
    assert drawn == [("unit", 1), ("tower", FADED), ("grazing", 1)]
