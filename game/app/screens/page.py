"""What the menu screens share: their scenery, a title with a way back, and the games' boxes."""

import pygame
from pygame import FRect

from game.games import GAME_NAMES
from game.ui import theme, widgets
from game.ui.atlas import still
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import around, cut_top
from game.ui.scene import Scene
from game.ui.sprites import draw_picture

SKY = "app/title/sky"
#: Of plates that lie on scenery, and the rim of letters that stand on it.
NIGHT = "#140f2c"


def stage_of(game_id: str) -> str:
    return f"app/endings/{game_id}"


def draw_scenery(canvas: Canvas, sheet: str, light: str = "") -> None:
    """Fills a window of any shape. It is multiplied by the colour `light`."""

    def draw(canvas: Canvas) -> None:
        draw_picture(canvas, still(sheet), canvas.rect, keep=(0.5, 0.5))
        if light:
            canvas.surface.fill(light, special_flags=pygame.BLEND_RGB_MULT)

    canvas.backdrop((sheet, light), draw)


def draw_page(
    canvas: Canvas, scene: Scene, title: str, grows: bool = False, game_id: str = ""
) -> FRect:
    """Returns the room under the title. A page that `grows` takes more of a larger window."""
    draw_scenery(canvas, *((stage_of(game_id), "#484878") if game_id else (SKY, "#686490")))
    size = (min(canvas.rect.w - 80, 1560), min(canvas.rect.h - 48, 900)) if grows else (1200, 672)
    head, body = cut_top(around(canvas.rect.center, *size), 52, 16)
    canvas.text(title, around(head.center, 860, 52), 34, theme.CREAM, "title", CENTRE, elide=True)
    widgets.button(canvas, "back", FRect(head.x, head.y + 6, 110, 40), "Back", scene.back)
    return body


def game_name(game_id: str) -> str:
    return GAME_NAMES[game_id]


def draw_cover(canvas: Canvas, rect: FRect, game_id: str) -> None:
    """A game's box lid, 3 wide by 4 tall."""
    canvas.shadow(rect, 4, 8, 0.8)
    draw_picture(canvas, still(f"app/lids/{game_id}"), rect, 4)
    if rect.w > 120:
        band = FRect(rect.x + 6, rect.y + 0.01 * rect.h, rect.w - 12, 0.22 * rect.h)
        size = rect.w / 8.2
        canvas.text(game_name(game_id), band, size, "#fff6dc", "title", CENTRE, outline=NIGHT)
    canvas.box(rect.inflate(3, 3), "", border=theme.BRASS, line=2.5, radius=5)
