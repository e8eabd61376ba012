"""Contact sheets and film strips, drawn as the table draws them, at the size of play."""

from collections.abc import Sequence
from pathlib import Path

import click
import pygame
from pygame import FRect

from game.app.shot import unseen_surface
from game.files.sheets import sheets_in
from game.ui import atlas, sprites, theme
from game.ui.canvas import CENTRE, Canvas
from tools.studio.render import matches, model_folders

_WIDTH = 1500
_LABEL = 16
_Strip = tuple[str, Sequence[atlas.Frame]]


def _strips(patterns: Sequence[str], film: bool) -> list[_Strip]:
    folders = dict.fromkeys(each for pattern in patterns for each in model_folders(pattern))
    strips: list[_Strip] = []
    for sheet in (f"{folder}/{name}" for folder in folders for name in sheets_in(folder)):
        if matches(sheet, patterns):
            name, clips = sheet.rpartition("/")[2], atlas.clip_names(sheet)
            if film:
                strips += [(f"{name} {each}", atlas.clip(sheet, each).frames) for each in clips]
            else:
                strips.append((name, [atlas.still(sheet, clips[0])]))
    return strips


def draw_contact(strips: Sequence[_Strip], path: Path, scale: float, ground: str) -> None:
    """The frames of a strip share their anchor, so that a jump shows."""
    places, x, y, bottom = [], 0.0, 0.0, 0.0
    for _, frames in strips:
        boxes = [sprites.sprite_rect(each, (0, 0), each.pixels * scale) for each in frames]
        cell = boxes[0].unionall(boxes).inflate(8, 8)
        width = max(len(frames) * cell.w, 84)
        if x + width > _WIDTH:
            x, y = 0, bottom
        places.append((FRect(x, y, width, cell.h + _LABEL), cell))
        x, bottom = x + width, max(bottom, y + cell.h + _LABEL)
    canvas = Canvas(unseen_surface((_WIDTH, round(bottom))))
    canvas.scale = 1
    canvas.surface.fill(ground)
    for (label, frames), (place, cell) in zip(strips, places, strict=True):
        for n, frame in enumerate(frames):
            foot = place.centerx + (n - len(frames) / 2) * cell.w - cell.x, place.y - cell.y
            sprites.draw_sprite(
                canvas, frame, foot, frame.pixels * scale, colour=theme.SEAT_COLOURS[0]
            )
        words = FRect(place.x, place.bottom - _LABEL - 2, place.w, _LABEL)
        canvas.text(label, words, 13, theme.WHITE, align=CENTRE, outline=theme.BLACK, elide=True)
    pygame.image.save(canvas.surface, path)


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("patterns", nargs=-1, required=True)
@click.option("--scale", default=0.5, show_default=True, help="Of the rendered size.")
@click.option("--film", is_flag=True, help="Every frame of every clip.")
@click.option("--blind", is_flag=True, help="Numbers in place of names, which are printed.")
@click.option("--ground", default="#7d9468", show_default=True)
def main(
    out: Path, patterns: Sequence[str], scale: float, film: bool, blind: bool, ground: str
) -> None:
    """Draws the rendered sheets that match PATTERNS, as for `render`, to the PNG file OUT."""
    strips = _strips(patterns, film)
    if not strips:
        raise click.ClickException("no rendered sheet matches")
    if blind:
        strips.sort(key=lambda strip: hash(strip[0]))
        click.echo("\n".join(f"{n} {name}" for n, (name, _) in enumerate(strips, 1)))
        strips = [(str(n), frames) for n, (_, frames) in enumerate(strips, 1)]
    draw_contact(strips, out, scale, ground)


if __name__ == "__main__":
    main()
