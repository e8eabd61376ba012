"""Each picture feature of TMX, against what `tmxrasterizer` drew. See `remake.py`."""

from itertools import product

import pygame
import pytest
from pygame import FRect, Surface

from game.files.map_bundle import bundle_map
from game.files.tiled import read_map
from game.games.cloudspire.table.art.isles import Isles
from game.ui.map_view import MapView
from tests.support.driver import Driver
from tests.tmx.remake import MAPS, NAMES, PICTURES

GROUND = "#708090"
#: These have smoothed or resampled edges, which no two programs draw alike.
SOFT = ("hex", "tile_object", "template", "shapes", "render_size", "svg_")
EXACT = ("svg_colours", "svg_taller")


def opened(name):
    bundle = bundle_map(MAPS / f"{name}.tmx")
    return read_map(bundle, f"{name}.tmx"), bundle


def blank_canvas():
    canvas = Driver(audited=False).stage.canvas
    canvas.surface.fill(GROUND)
    return canvas


def drawn(name, zoom=1):
    view, canvas = MapView(*opened(name)), blank_canvas()
    viewport = FRect(0, 0, view.camera.world.w * zoom, view.camera.world.h * zoom)
    view.draw(canvas, viewport)
    return canvas.surface.subsurface(viewport).copy()


def reference(name, size):
    surface = Surface(size)
    surface.fill(GROUND)
    surface.blit(pygame.image.load(PICTURES / f"{name}.png"))
    return surface


def is_near(colour, surface, x, y, slack, tolerance):
    """Whether the colour lies among those within `slack` pixels."""
    box = pygame.Rect(x - slack, y - slack, 2 * slack + 1, 2 * slack + 1).clip(surface.get_rect())
    near = [surface.get_at(at) for at in product(range(box.x, box.right), range(box.y, box.bottom))]
    return all(
        min(levels) - tolerance <= level <= max(levels) + tolerance
        for level, levels in zip(colour[:3], zip(*near, strict=True), strict=False)
    )


def wrong_share(ours, theirs, slack, tolerance=8):
    points = list(product(*map(range, ours.get_size())))
    wrong = sum(
        not is_near(ours.get_at(at), theirs, *at, slack, tolerance)
        or not is_near(theirs.get_at(at), ours, *at, slack, tolerance)
        for at in points
        if ours.get_at(at) != theirs.get_at(at)
    )
    return wrong / len(points)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "words"])
def test_a_map_is_drawn_as_tiled_draws_it(name):
    ours = drawn(name)
    theirs = reference(name, ours.get_size())

    if name.startswith(SOFT) and name not in EXACT:
        assert wrong_share(ours, theirs, slack=1, tolerance=24) < 0.004
    else:
        assert wrong_share(ours, theirs, slack=0) == 0


@pytest.mark.parametrize(
    "name", ["groups", "image_layer_repeats", "clear_colour", "tile_objects", "svg_use"]
)
def test_it_is_the_same_picture_when_zoomed(name):
    theirs = reference(name, (128, 96))
    ours = pygame.transform.smoothscale(drawn(name, 2.75), theirs.get_size())

    wrong = [
        at
        for at in product(range(128), range(96))
        if not is_near(ours.get_at(at), theirs, *at, 1, 24)
    ]
    assert len(wrong) < 25


def test_words_stand_where_tiled_puts_them_in_our_own_face():
    ours = drawn("words")
    boxes = []
    for surface in ours, reference("words", ours.get_size()):
        ink = pygame.mask.from_threshold(surface, "red", (40, 40, 40, 255))
        first, *others = ink.get_bounding_rects()
        boxes.append(first.unionall(others))

    for edge in ("top", "right", "bottom"):
        assert getattr(boxes[0], edge) == pytest.approx(getattr(boxes[1], edge), abs=3)


def on_the_table(name):
    """Cloudspire's table with the map as its layout, and the hex of each cell."""
    (tiled, bundle), canvas = opened(name), blank_canvas()
    hexes = {cell: tiled.axial(cell) for cell in product(range(4), range(3))}
    land, gate = Isles(bundle), hexes[3, 2]
    ground = [
        {"map": tiled.name, "cell": cell, "hex": hexes[cell], "height": 1, "terrain": "plains"}
        for cell in tiled.layer("terrain").cells
    ]
    fortress = {"gate": gate, "facing": 0, "body": [], "cells": [(*gate, 3, 2)]}
    land.show({"layout": tiled.name, "hexes": ground, "fortresses": [fortress]})
    land.camera.aim(canvas, canvas.rect)
    land.draw_still(canvas)
    land.draw_moving(canvas)
    return canvas.surface, {cell: land.rect(at) for cell, at in hexes.items()}


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("hex")])
def test_the_slanted_table_shows_on_each_hex_what_tiled_shows(name):
    view, (surface, rects) = MapView(*opened(name)), on_the_table(name)
    theirs, wrong = reference(name, view.camera.world.size), 0
    points = list(product(rects, range(-18, 19, 3), range(-18, 19, 3)))
    for cell, right, down in points:
        x, y = map(int, view.world_rect(cell).move(right, down).center)
        step = pygame.Vector2(right + 0.5, down + 0.5).rotate(30 * ("_y_" in name))
        rect = rects[cell]
        at = rect.centerx + step.x * rect.w / 64, rect.centery + step.y * rect.h / 56
        wrong += not is_near(surface.get_at(at), theirs, x, y, 1, 24)

    assert wrong < 0.01 * len(points)
