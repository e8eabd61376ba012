import random

import pygame
from pygame import FRect

from game.app.shot import unseen_surface
from game.ui import theme
from game.ui.canvas import Canvas


def draw(canvas, boxes):
    canvas.backdrop("paper", lambda canvas: canvas.box(canvas.rect, theme.PAPER, radius=0))
    for rect, colour, opacity in boxes:
        canvas.box(rect, colour, opacity=opacity)


def test_boxes_may_come_go_repeat_and_change_places():
    rng, boxes = random.Random(1), []
    patched, whole = (Canvas(unseen_surface((320, 180))) for _ in range(2))
    for _ in range(300):
        rect = FRect(rng.randrange(-200, 1280), rng.randrange(-200, 720), 500, 300)
        new = rect, rng.choice(theme.SEAT_COLOURS), rng.choice([0.5, 1])
        moved = boxes.pop(rng.randrange(len(boxes))) if len(boxes) > 8 else new
        boxes.insert(rng.randrange(len(boxes) + 1), rng.choice([new, moved, *boxes[:1]]))
        with patched.frame():
            draw(patched, boxes)
        draw(whole, boxes)

        assert pygame.image.tobytes(patched.surface, "RGB") == pygame.image.tobytes(
            whole.surface, "RGB"
        )


def test_only_what_has_changed_is_painted():
    canvas = Canvas(unseen_surface((1280, 720)))
    for left in (0, 50):
        canvas.surface.fill(theme.BLACK)
        with canvas.frame():
            draw(canvas, [(FRect(left, 0, 40, 40), theme.WHITE, 1)])

    colours = [canvas.surface.get_at((x, 20)) for x in (20, 70, 120)]
    assert colours == [pygame.Color(each) for each in (theme.PAPER, theme.WHITE, theme.BLACK)]


def test_a_veil_leaves_its_holes_and_darkens_the_rest_once():
    canvas = Canvas(unseen_surface((1280, 720)))
    holes = [FRect(100, 100, 200, 200), FRect(200, 200, 200, 200), FRect(1200, -50, 200, 100)]
    canvas.surface.fill(theme.WHITE)
    canvas.veil(0.5, holes)

    for point in ((x, y) for x in range(10, 1280, 20) for y in range(15, 720, 20)):
        in_hole = any(hole.collidepoint(point) for hole in holes)
        assert abs(canvas.surface.get_at(point).r - (255 if in_hole else 127)) < 3
