"""Renders the tileset of the Founders of Gloomhaven maps from the land's models, seen from above.

The maps themselves are edited in Tiled. `SPRITES` lists the tiles.
"""

import math
from dataclasses import replace

import click
from PIL import Image, ImageDraw

from game.files.folders import shipped_map
from game.games.founders.table.art.tileset import COLUMNS, FRAMES, SPRITES, TILE_SIZE
from tools.studio.cameras import Board
from tools.studio.finishing import cut_out
from tools.studio.models.founders.land import SHEETS
from tools.studio.models.founders.town.ground import cleared
from tools.studio.models.founders.town.plans import SUN
from tools.studio.scene import modelled
from tools.studio.shading import shaded

_CAMERA = Board(1, TILE_SIZE)
_TYPES = {int: "int", str: "string"}
_TERRAINS = {
    **{land: land for land in ("red", "white", "green", "grey", "black", "river", "wall")},
    **dict.fromkeys(("wilds", "sea"), "outside"),
}
_MILLISECONDS = {"river": 500, "sea": 500, "flag": 250}
_FIRST_SECTION, _SECTIONS = 84, {"A": "#ff404066", "B": "#4060ff66", "C": "#ffe04066"}
#: Every autosave carries the sheet, so it has few colours, and none wanders.
_COLOURS = 112


def picture(number: int) -> Image.Image:
    name, _, clip = SPRITES[number].partition(" ")
    if not name:
        blank = Image.new("RGBA", (TILE_SIZE, TILE_SIZE))
        if section := properties(number).get("section"):
            ImageDraw.Draw(blank).rectangle((4, 4, 59, 59), _SECTIONS[str(section)])
        return blank
    frames = next(sheet for sheet in SHEETS if sheet.name == name).clips[clip].frames

    def model() -> None:
        if name == "wall":
            cleared()
        frames[number % FRAMES * len(frames) // FRAMES]()

    mesh = modelled(model, name)
    mesh = replace(mesh, paints=tuple(paint._replace(mottle=0, joint=0) for paint in mesh.paints))
    half = TILE_SIZE // 2
    shot = _CAMERA.shots([mesh])[0]._replace(box=(-half, -half, TILE_SIZE, TILE_SIZE))
    return cut_out(shaded(mesh, shot, SUN), shot)


def properties(number: int) -> dict[str, str | int]:
    name, _, clip = SPRITES[number].partition(" ")
    found: dict[str, str | int] = {"sprite": SPRITES[number]} if name else {}
    if name in _TERRAINS:
        found["terrain"] = _TERRAINS[name]
    elif name == "start":
        found["start"] = int(clip)
    elif name == "site":
        found["site"] = "WNGF"[number - SPRITES.index(SPRITES[number])]
    elif not name and number >= _FIRST_SECTION:
        found["section"] = list(_SECTIONS)[number - _FIRST_SECTION]
    return found


def tile_element(number: int) -> str:
    listed = "".join(
        f'<property name="{name}" type="{_TYPES[type(value)]}" value="{value}"/>'
        for name, value in properties(number).items()
    )
    body = f"<properties>{listed}</properties>" if listed else ""
    time = _MILLISECONDS.get(SPRITES[number].partition(" ")[0])
    if time and number % FRAMES == 0:
        frames = (f'<frame tileid="{number + n}" duration="{time}"/>' for n in range(FRAMES))
        body += f"<animation>{''.join(frames)}</animation>"
    return f' <tile id="{number}">{body}</tile>\n' if body else ""


@click.command()
def main() -> None:
    """Writes the tileset of the Founders of Gloomhaven maps: city.png and city.tsx."""
    rows, numbers = math.ceil(len(SPRITES) / COLUMNS), range(len(SPRITES))
    sheet = Image.new("RGBA", (COLUMNS * TILE_SIZE, rows * TILE_SIZE))
    for number in numbers:
        sheet.paste(picture(number), (number % COLUMNS * TILE_SIZE, number // COLUMNS * TILE_SIZE))
    few = sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    few.save(shipped_map("founders", "city.png"), optimize=True)
    tileset = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="city" tilewidth="{TILE_SIZE}" tileheight="{TILE_SIZE}"'
        f' tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
        f' <image source="city.png" width="{sheet.width}" height="{sheet.height}"/>\n'
        + "".join(map(tile_element, numbers))
        + "</tileset>\n"
    )
    shipped_map("founders", "city.tsx").write_text(tileset, "utf-8")


if __name__ == "__main__":
    main()
