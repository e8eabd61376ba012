"""A map before play, for the new-game screen."""

from pygame import FRect

from game.engine.spec import Setup
from game.games.founders.table.art.land import Land
from game.ui.board import draw_uprights
from game.ui.canvas import Canvas
from game.ui.targets import Sprite


def make_miniature(setup: Setup) -> Sprite:
    def draw(canvas: Canvas, rect: FRect) -> None:
        land = Land(setup.sources, setup.content.board.file)
        land.camera.aim(canvas, rect)
        land.draw_ground(canvas)
        land.draw_wall_shadows(canvas)
        draw_uprights(land.walls(canvas))
        land.draw_flags(canvas)

    return draw
