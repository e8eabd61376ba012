"""The layout check must be able to fail."""

import pygame
import pytest
from pygame import FRect

from game.app.shot import unseen_surface
from game.files.folders import data_root
from game.ui import surfaces, svg, theme
from game.ui.canvas import Canvas
from tools.art.icons import wanted

PLACE = FRect(100, 100, 120, 20)


@pytest.fixture(params=[(1280, 720), (2560, 1440)])
def canvas(request):
    canvas = Canvas(unseen_surface(request.param), audited=True)
    canvas.surface.fill(theme.PAPER)
    return canvas


def kinds_of_fault(canvas):
    return [fault.partition(":")[0].rstrip(" .0123456789") for fault in canvas.audit.faults]


def test_text_that_fits_is_no_fault_and_neither_is_what_floats_above_it(canvas):
    canvas.text("Shrinks to fit it", PLACE, 30)
    with canvas.layer():
        canvas.box(PLACE.move(30, 0), theme.WHITE)
        canvas.text("A tip", PLACE.move(30, 0))

    assert kinds_of_fault(canvas) == []


def test_each_kind_of_fault_is_found(canvas):
    canvas.text("Far too many words for so small a box", PLACE)
    canvas.text("Over it", PLACE.move(4, 4))
    canvas.text("Off the edge", FRect(1250, 0, 120, 20))
    canvas.text("Pale", PLACE.move(0, 100), colour=theme.CREAM)
    canvas.box(PLACE.move(12, 100), theme.WHITE)

    expected = ["does not fit", "overlapping", "clipped", "contrast", "partly covered"]
    assert kinds_of_fault(canvas) == expected


def test_text_in_a_cached_picture_is_checked_wherever_it_is_stamped(canvas):
    for offset in (0, 10):
        canvas.stamp("a", PLACE.move(offset, 0), lambda c, rect: c.text("Twice", rect), solid=False)

    assert kinds_of_fault(canvas) == ["overlapping"]


def test_any_letters_can_be_drawn(canvas):
    canvas.text("a\0b \ud800 名前 " + "W" * 5000, PLACE, elide=True)

    assert canvas.audit.texts[0].text.endswith("…")


def test_what_sdl_would_draw_wrongly_is_refused(canvas):
    with pytest.raises(ValueError, match="teal"):
        canvas.svg('<rect fill="teal"/>', PLACE)


def test_our_art_uses_only_what_sdl_draws():
    pictures = [p for top in ("assets", "maps") for p in (data_root() / top).rglob("*.svg")]

    assert len(pictures) > 50
    assert [p.name for p in pictures if svg.unsupported_part(p.read_text("utf-8"))] == []


def test_the_icons_are_those_listed_and_each_is_used():
    root = data_root()
    code = "".join(path.read_text("utf-8") for path in (root / "game").rglob("*.py"))

    assert {path.stem for path in (root / "assets" / "icons").glob("*.svg")} == wanted()
    assert [name for name in wanted() if name not in code] == []


@pytest.mark.parametrize(
    "look",
    [
        ("#f0e0c0", "#806040", "#ffcc00", 2.4, 9.6),
        ("", "", "#ffffff", 1, 4),
        ("#203040", "", "", 1, 0),
    ],
)
def test_a_widened_box_looks_like_one_drawn_whole(canvas, look, monkeypatch):
    widened = pygame.image.tobytes(surfaces.rounded_box((235, 180), *look).premul_alpha(), "RGBA")
    monkeypatch.setattr(surfaces, "_LARGE_BOX", 10**9)

    whole = pygame.image.tobytes(surfaces.rounded_box((235, 180), *look).premul_alpha(), "RGBA")

    assert max(abs(a - b) for a, b in zip(widened, whole, strict=True)) <= 2
