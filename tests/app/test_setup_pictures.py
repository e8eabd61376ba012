"""The new-game screens show a game's own art."""

import pygame
import pytest

from game.app.screens.choice_details import draw_small
from game.app.screens.map_preview import draw_map
from game.games import find_spec
from game.ui import sprites
from tests.support.driver import Driver

MAPS = [
    (game, choice)
    for game in ("founders", "cloudspire")
    for option in find_spec(game).options
    if option.key == find_spec(game).maps.key
    for choice in option.choices
]


@pytest.mark.parametrize(("game", "choice"), MAPS, ids=[choice.label for _, choice in MAPS])
def test_a_shipped_map_is_drawn_with_the_tables_sprites(game, choice, monkeypatch):
    spec, canvas, sheets = find_spec(game), Driver(audited=False).stage.canvas, set()
    posed = sprites._posed
    monkeypatch.setattr(
        sprites, "_posed", lambda frame, *rest: sheets.add(frame.sheet) or posed(frame, *rest)
    )
    monkeypatch.setattr(sprites, "FRAMES", type(sprites.FRAMES)(32 << 20))
    name = spec.maps.file((choice.seats or (2,))[0], {spec.maps.key: choice.value})
    canvas.surface.fill("#ff00ff")
    draw_map(canvas, pygame.FRect(100, 100, 360, 240), spec, name, choice.value)

    assert any(sheet.startswith(f"{game}/land/") for sheet in sheets)
    painted = pygame.mask.from_threshold(canvas.surface, "#ff00ff", (1, 1, 1, 255))
    painted.invert()
    assert painted.get_bounding_rects() == [pygame.Rect(100, 100, 360, 240)]


@pytest.mark.parametrize(("game", "kind"), [("armada", "wonder/"), ("edge", "location/")])
def test_a_small_wonder_or_location_is_all_picture(game, kind):
    spec, canvas = find_spec(game), Driver(audited=False).stage.canvas
    book = spec.compendium(spec.prepare(spec.default_players, {}))
    box = pygame.FRect(0, 0, 100, 64)
    entries = [each for each in book.entries() if each.id.startswith(kind)]

    assert {draw_small(canvas, box, each).size for each in entries} == {box.size}
