"""Draws the tip beside whatever is hovered."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import TOP, Canvas
from game.ui.geometry import inset
from game.ui.targets import Tip, TipLine

_WIDEST_TEXT = 290
_PAD = 11
_ICON = 22
_GAP = 10


def draw_tip(canvas: Canvas, tip: Tip, target: FRect, spared: FRect | None = None) -> None:
    lines = [TipLine(line) if isinstance(line, str) else line for line in tip.lines]
    lines = [line for line in lines if line.text]
    widths = [canvas.text_width(line.text) + _indent(line) for line in lines]
    widest = _WIDEST_TEXT * canvas.text_scale
    width = min(widest, max([canvas.text_width(tip.title, 16, "bold"), *widths]) + 2)
    title_height = canvas.text_height(tip.title, width, 16, "bold") + (4 if lines else 0)
    heights = [
        max(canvas.text_height(line.text, width - _indent(line)), _ICON * bool(line.icon)) + 3
        for line in lines
    ]
    picture = FRect((0, 0), tip.picture_size if tip.picture else (0, 0))
    left = picture.w + _PAD if tip.picture else 0
    tall = max(title_height + sum(heights), picture.h)
    rect = FRect(0, 0, left + width + 2 * _PAD, tall + 2 * _PAD)
    rect = _beside(tip.beside or target, rect, canvas.rect, spared)

    canvas.places["tip"] = rect
    canvas.shadow(rect, reach=12, opacity=0.7)
    canvas.box(rect, theme.PAPER, theme.PAPER_SHADE, border=theme.BRASS)
    x, y = rect.x + _PAD + left, rect.y + _PAD
    if tip.picture:
        tip.picture(canvas, picture.move(rect.x + _PAD, y))
    canvas.text(tip.title, FRect(x, y, width, title_height), 16, face="bold", valign=TOP)
    y += title_height
    for line, height in zip(lines, heights, strict=True):
        if line.icon:
            line.icon(canvas, FRect(x, y, _ICON, _ICON))
        area = FRect(x + _indent(line), y, width - _indent(line), height - 3)
        canvas.text(line.text, area, colour=line.colour or theme.INK)
        y += height


def _indent(line: TipLine) -> float:
    return _ICON + 6 if line.icon else 0


def _beside(target: FRect, rect: FRect, window: FRect, spared: FRect | None) -> FRect:
    """Above a thing at the foot of the window; otherwise to the side that has room."""
    room = inset(window, 4)
    above = rect.move_to(midbottom=(target.centerx, target.top - _GAP))
    below = rect.move_to(midtop=(target.centerx, target.bottom + _GAP))
    right = rect.move_to(topleft=(target.right + _GAP, target.top))
    left = rect.move_to(topright=(target.left - _GAP, target.top))
    if target.bottom > 0.85 * window.h:
        places = [above, right, left]
    elif target.top < 0.05 * window.h:
        places = [below, right, left]
    else:
        places = [right, left, below, above]
    clamped = [place.clamp(room) for place in places]
    usual = next((place for place in clamped if not place.colliderect(target)), clamped[0])
    if spared is None or not usual.colliderect(spared):
        return usual
    sides = [usual.move_to(left=spared.right + _GAP), usual.move_to(right=spared.left - _GAP)]
    sides.sort(key=lambda place: abs(place.centerx - target.centerx))
    ends = usual.move_to(bottom=spared.top - _GAP), usual.move_to(top=spared.bottom + _GAP)
    # Beside a card of the hand it would hide the other cards.
    first = (*sides, *places) if usual.bottom <= target.top else (*places, *sides)
    others = (place.clamp(room) for place in (*first, *ends))
    return next((place for place in others if place.collidelist([target, spared]) < 0), usual)
