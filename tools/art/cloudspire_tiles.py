"""Renders the tileset of the Cloudspire maps, from the table's own models seen from above.

The maps themselves are edited in Tiled. They name tiles by position, so add new ones at the end.
Every save carries the sheet, so it has few colours and no mottle.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import click
from PIL import Image

from game.files.folders import shipped_map
from game.ui.theme import SEAT_COLOURS
from tools.studio.cameras import Board
from tools.studio.finishing import cut_out
from tools.studio.kits.placing import put
from tools.studio.lights import DAY
from tools.studio.models.cloudspire.isles import terrain
from tools.studio.models.cloudspire.isles.hexes import top
from tools.studio.paints import WHITE, plain
from tools.studio.scene import ORIGIN, Model, modelled
from tools.studio.shading import shaded
from tools.studio.shapes import around, cylinder

WIDTH, HEIGHT, HEX_HEIGHT = 128, 160, 112
COLUMNS = 8
FRAMES = 4
FRAME_MILLISECONDS = 260
_TYPES = {int: "int", str: "string", bool: "bool"}
#: Nearly from above, so that trees and peaks keep an outline. The ground is stretched to suit.
_CAMERA = Board(squash=0.9, pixels=WIDTH / 2)
_COLOURS = 64


class Modelled(NamedTuple):
    ground: Model
    properties: tuple[tuple[str, str | int], ...]
    #: What moves on it, by the share of its cycle.
    motion: Callable[[float], object] | None = None


def _path() -> None:
    top(terrain.TURF)
    terrain.road(0b111111)


def _with_well(ground: Model) -> None:
    ground()
    terrain.well()


def _gate(seat: int) -> None:
    terrain.court(0)
    cylinder(WHITE, ORIGIN, 0.76, 0.02, 6)
    cylinder(SEAT_COLOURS[seat], ORIGIN, 0.7, 0.03, 6)
    _dots(seat + 1)


def _marker(number: int) -> None:
    """For the hidden layer that says which isle a hex is on."""
    cylinder(SEAT_COLOURS[number % 8], ORIGIN, 0.62, 0.01, 6)
    _dots(number)


def _dots(count: int) -> None:
    for x, y, _ in around(count, 0.36 * (count > 1), 90):
        cylinder(plain(WHITE), (x, y, 0.03), 0.1, 0.001)


def tiles() -> Iterator[Modelled]:
    plains, lake = partial(terrain.plains, 5), partial(terrain.lake, 0b111111)
    yield Modelled(_path, (("sprite", "road"), ("terrain", "path")))
    yield Modelled(plains, (("sprite", "plains"), ("terrain", "plains")))
    for kind, model in (("forest", terrain.forest), ("mountain", terrain.mountain)):
        yield Modelled(partial(model, 0), (("sprite", kind), ("terrain", kind)))
    yield Modelled(lake, (("sprite", "lake"), ("terrain", "water")), terrain.glints)
    for sprite, kind, ground in (
        ("plains", "plains", plains),
        ("glade", "forest", partial(terrain.forest, 0, True)),
        ("ledge", "mountain", partial(terrain.mountain, 0, True)),
        ("lake", "water", lake),
    ):
        named = ("sprite", sprite), ("terrain", kind), ("well", True)
        yield Modelled(partial(_with_well, ground), named, terrain.source)
    paved, court = ("sprite", "court"), partial(terrain.court, 0)
    for seat in range(4):
        yield Modelled(partial(_gate, seat), (("fortress", "gate"), ("seat", seat + 1), paved))
    yield Modelled(partial(_with_well, court), (("fortress", "well"), paved), terrain.source)
    yield Modelled(court, (("fortress", "body"), paved))
    for number in range(1, 10):
        yield Modelled(partial(_marker, number), (("isle", number),))


def _rendered(model: Model) -> Image.Image:
    mesh = modelled(partial(put, model, size=(1, 1 / _CAMERA.squash, 1)))
    flat = (each._replace(mottle=0) for each in mesh.paints)
    mesh = replace(mesh, paints=tuple(flat))
    box = -WIDTH // 2, HEX_HEIGHT // 2 - HEIGHT, WIDTH, HEIGHT
    shot = _CAMERA.shots([mesh])[0]._replace(box=box)
    return cut_out(shaded(mesh, shot, DAY), shot)


def _frames(tile: Modelled) -> list[Image.Image]:
    """They differ only where something moves, which packs well."""
    ground = _rendered(tile.ground)
    if tile.motion is None:
        return [ground]
    moving = (_rendered(partial(tile.motion, n / FRAMES)) for n in range(FRAMES))
    return [Image.alpha_composite(ground, each) for each in moving]


def _few_colours(sheet: Image.Image) -> Image.Image:
    colours = sheet.convert("RGB").quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    colours.putpalette([*(colours.getpalette() or ())[: 3 * _COLOURS], 0, 0, 0])
    colours.paste(_COLOURS, mask=sheet.getchannel("A").point(lambda alpha: 255 * (alpha < 100)))
    return colours


def tile_element(number: int, tile: Modelled, frames: list[int]) -> str:
    lines = [f' <tile id="{number}">', "  <properties>"]
    for name, value in tile.properties:
        kind = "" if isinstance(value, str) else f' type="{_TYPES[type(value)]}"'
        lines.append(f'   <property name="{name}"{kind} value="{str(value).lower()}"/>')
    lines.append("  </properties>")
    if frames:
        steps = (f'   <frame tileid="{n}" duration="{FRAME_MILLISECONDS}"/>' for n in frames)
        lines += ["  <animation>", *steps, "  </animation>"]
    return "\n".join([*lines, " </tile>\n"])


@click.command()
def main() -> None:
    """Writes the tileset of the Cloudspire maps: isles.png and isles.tsx."""
    rendered = [(tile, _frames(tile)) for tile in tiles()]
    pictures, elements = [frames[0] for _, frames in rendered], ""
    for number, (tile, (_, *later)) in enumerate(rendered):
        frames = [number, *range(len(pictures), len(pictures) + len(later))] if later else []
        pictures += later
        elements += tile_element(number, tile, frames)

    rows = math.ceil(len(pictures) / COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * WIDTH, rows * HEIGHT))
    for n, picture in enumerate(pictures):
        sheet.paste(picture, (n % COLUMNS * WIDTH, n // COLUMNS * HEIGHT))
    path = shipped_map("cloudspire", "isles.png")
    _few_colours(sheet).save(path, optimize=True, transparency=_COLOURS)
    tileset = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.10" name="isles" tilewidth="{WIDTH}" tileheight="{HEIGHT}"'
        f' tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
        f' <image source="isles.png" width="{sheet.width}" height="{sheet.height}"/>\n'
        f"{elements}</tileset>\n"
    )
    shipped_map("cloudspire", "isles.tsx").write_text(tileset, "utf-8")


if __name__ == "__main__":
    main()
