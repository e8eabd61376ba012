"""A shipped map as its table shows it; a player's own as Tiled does, or why it cannot be played."""

from functools import lru_cache, partial

from pygame import FRect

from game.engine.spec import GameSpec, Sources
from game.engine.wording import sentence
from game.files.map_bundle import shipped_bundle
from game.files.map_sprites import box_of
from game.files.player_content_maps import PlayerMap
from game.files.text import BadFile
from game.files.tile_map import Sprite, Tile
from game.files.tiled import read_map
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import inset
from game.ui.map_view import MapView
from game.ui.tile_art import TileArt

#: A map of the player's own, or the file name of a shipped one.
AnyMap = PlayerMap | str
_BACKDROP = "#33506e", "#1b2738"


def draw_map(canvas: Canvas, rect: FRect, spec: GameSpec, shown: AnyMap, value: object) -> None:
    """`value` is what the game's map option holds for it."""
    if isinstance(shown, str):
        draw = partial(_draw_shipped, spec, shown, value)
        canvas.stamp((spec.id, shown, value), inset(rect, 1), draw)
        canvas.box(rect, "", border=theme.BRASS, line=2, radius=4)
    elif isinstance(view := _view(spec, shown), BadFile):
        canvas.box(rect, theme.WHITE, theme.PAPER, border=theme.BAD, line=2, radius=6)
        words = f"This map cannot be played.\n{sentence(view.cause)}"
        canvas.text(words, inset(rect, 14, 8), 15, theme.BAD, align=CENTRE, elide=True)
    else:
        canvas.box(rect, *_BACKDROP, border=theme.BRASS, radius=6)
        view.draw(canvas, inset(rect, 5))
    if spec.maps is not None and value in spec.maps.dealt:
        canvas.box(rect, _BACKDROP[1], radius=6, opacity=0.8)
        canvas.text("Dealt afresh for each match", inset(rect, 14), 17, theme.CREAM, "bold", CENTRE)


def fault_of(own: PlayerMap) -> BadFile | None:
    """Beyond what `PlayerMap.read` finds, a picture that will not draw."""
    view = _view(own.spec, own)
    return view if isinstance(view, BadFile) else None


def _draw_shipped(spec: GameSpec, name: str, value: object, canvas: Canvas, rect: FRect) -> None:
    assert spec.maps and spec.check_map and spec.miniature
    players = spec.check_map(name, shipped_bundle(spec.id, name))[-1]
    with canvas.clip(rect):
        spec.miniature(spec.prepare(players, {spec.maps.key: value}))(canvas, rect)


@lru_cache(maxsize=12)
def _view(spec: GameSpec, shown: PlayerMap) -> MapView | BadFile:
    try:
        name, bundle, _ = shown.read()
    except BadFile as fault:
        return fault
    view, art = _still(spec, name, bundle), TileArt(bundle)
    tiles = (*view.map.tiles, *(sprite.tile for sprite in view.sprites))
    try:
        for picture in {tile.picture.file: tile.picture for tile in tiles}.values():
            art.surface(Sprite(Tile(picture._replace(repeats=False)), (0, 0), (8, 8)), 1, 0)
    except BadFile as fault:
        return BadFile(shown.path, str(fault))
    return view


def _still(spec: GameSpec, name: str, bundle: Sources) -> MapView:
    """Cut to the part that is used."""
    view = MapView(read_map(bundle, name), bundle, spec.maps.unseen_layers if spec.maps else ())
    boxes = [FRect(box_of(sprite)) for sprite in view.sprites]
    if boxes:
        # Tall tiles stand out above the top row.
        grid, tall = view.camera.world, view.map.tile_size[1] * (view.map.stagger_axis != "")
        used = boxes[0].unionall(boxes).clip(grid.x, grid.y - tall, grid.w, grid.h + tall)
        view.camera.world = used or grid
    return view
