"""Reads a bundled Tiled map through pytmx, and names what pytmx would miss or trip over."""

import base64
import logging
import sys
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from game.files.map_bundle import parse_xml, picture_bytes
from game.files.text import BadFile
from game.files.tile_map import (
    AnimationFrame,
    Layer,
    MapObject,
    Picture,
    PlacedTile,
    Tile,
    TileMap,
)

LONGEST_SIDE = 64
MOST_TILES = 4096
MOST_LAYERS = 32
_TURN_120 = 1 << 28
_OWN_KEYS = {"id", "type", "class", "width", "height", "frames", "source", "trans", "colliders"}


def read_map(sources: Mapping[str, str], name: str) -> TileMap:
    if name not in sources:
        raise BadFile(name, "this map is missing")
    tile_map = _read(name, sources[name])
    for picture in sorted({tile.picture.file for tile in tile_map.tiles}):
        picture_bytes(sources, picture)
    return tile_map


@lru_cache(maxsize=32)
def _read(name: str, text: str) -> TileMap:
    root = parse_xml(name, text, "map")
    try:
        _refuse_unsupported(name, root)
        _smooth_over(root)
        loaded = _pytmx().TiledMap(allow_duplicate_names=True)
        loaded.filename = name
        loaded.parse_xml(root)
        return _plain(name, loaded)
    except BadFile:
        raise
    except Exception as fault:  # pytmx raises all kinds, one a bare Exception().
        cause = str(fault) or type(fault).__name__
        raise BadFile(name, f"this is not a sound Tiled map ({cause})") from None


@cache
def _pytmx() -> Any:
    """Imports pytmx without pygame, which it would otherwise load for its own drawing."""
    logging.getLogger("pytmx").setLevel(logging.CRITICAL + 1)
    modules: dict[str, Any] = sys.modules
    hide_pygame = "pygame" not in modules
    if hide_pygame:
        modules["pygame"] = None
    try:
        import pytmx
    finally:
        if hide_pygame:
            del modules["pygame"]
    return pytmx


def _refuse_unsupported(name: str, root: Element) -> None:
    if root.get("infinite") == "1":
        raise BadFile(name, "infinite maps are not read; untick Infinite in Map Properties")
    width, height = int(root.get("width", 0)), int(root.get("height", 0))
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise BadFile(name, f"a map must be 1 to {LONGEST_SIDE} cells each way")
    if min(int(root.get("tilewidth", 0)), int(root.get("tileheight", 0))) < 1:
        raise BadFile(name, "the map has no tile size")
    layers = list(root.iter("layer"))
    if len(layers) > MOST_LAYERS:
        raise BadFile(name, f"a map may have at most {MOST_LAYERS} tile layers")
    for layer in layers:
        count = _count_cells(name, layer, width * height)
        if count != width * height:
            cause = f"layer {layer.get('name')!r} does not have the map's {width * height} cells"
            raise BadFile(name, cause)
    for tileset in root.iter("tileset"):
        _refuse_tileset(name, tileset)


def _count_cells(name: str, layer: Element, expected: int) -> int:
    data = layer.find("data")
    advice = "set Tile Layer Format to CSV in Map Properties"
    if data is None or data.get("encoding") not in ("csv", "base64"):
        raise BadFile(name, f"layers stored as XML are not read; {advice}")
    text = (data.text or "").strip()
    if data.get("encoding") == "csv":
        return len(text.split(","))
    raw = base64.b64decode(text)
    if compression := data.get("compression"):
        if compression not in ("zlib", "gzip"):
            raise BadFile(name, f"{compression} compression is not read; {advice}")
        # Either header; and never more than one cell too many, whatever it would unpack to.
        raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, 4 * expected + 4)
    return len(raw) // 4


def _refuse_tileset(name: str, tileset: Element) -> None:
    if tileset.get("source"):
        raise BadFile(name, "a map in a save must have its tilesets embedded")
    for image in tileset.iter("image"):
        if not (image.get("width") and image.get("height")):
            raise BadFile(name, f"the tileset gives no size for {image.get('source')}")
    sheet = tileset.find("image")
    if sheet is not None:
        across = int(sheet.get("width", 0)) // int(tileset.get("tilewidth", 1))
        down = int(sheet.get("height", 0)) // int(tileset.get("tileheight", 1))
        if max(across, down, across * down) > MOST_TILES:
            raise BadFile(name, f"a tileset may have at most {MOST_TILES} tiles")


def _smooth_over(root: Element) -> None:
    """Removes what pytmx cannot read and we do not need, and hides hidden groups' layers."""
    for group in root.iter("group"):
        if group.get("visible") == "0":
            for layer in group.iter("layer"):
                layer.set("visible", "0")
    for element in list(root.iter()):
        for offset in ("offsetx", "offsety"):
            element.attrib.pop(offset, None)
        for child in list(element):
            if child.tag == "imagelayer" or (
                child.tag == "property" and child.get("type") == "class"
            ):
                element.remove(child)


def _plain(name: str, loaded: Any) -> TileMap:
    tiles = _tiles(loaded)
    flags = {gid: flag for pairs in loaded.gidmap.values() for gid, flag in pairs}
    layers = []
    for layer in loaded.layers:
        if not isinstance(layer, _pytmx().TiledTileLayer):
            continue
        cells = {}
        for x, y, gid in layer.iter_data():
            if not gid:
                continue
            raw = loaded.tiledgidmap[gid]
            tile = tiles.get(raw & (_TURN_120 - 1))
            if tile is None:
                cause = f"layer {layer.name!r} has a tile that is in no tileset"
                raise BadFile(name, f"cell ({x}, {y}): {cause}")
            flip_x, flip_y, flip_diagonal = map(bool, flags[gid])
            cells[x, y] = PlacedTile(tile, flip_x, flip_y, flip_diagonal, bool(raw & _TURN_120))
        layers.append(Layer(_folded(layer.name), bool(layer.visible), cells))
    return TileMap(
        name=name,
        orientation=loaded.orientation,
        width=loaded.width,
        height=loaded.height,
        tile_size=(loaded.tilewidth, loaded.tileheight),
        stagger_axis=loaded.staggeraxis or "",
        stagger_index=loaded.staggerindex or "",
        hex_side=int(loaded.hexsidelength),
        properties=_properties(loaded.properties),
        layers=tuple(layers),
        objects=tuple(_object(group, each) for group in loaded.objectgroups for each in group),
        tiles=tuple(tiles[number] for number in sorted(tiles)),
    )


def _tiles(loaded: Any) -> dict[int, Tile]:
    """Tiles by Tiled's own numbers; pytmx renumbers them, once for each way they are flipped."""
    sheets = {each.source: (each.width, each.height) for each in loaded.tilesets}

    def picture(gid: int) -> Picture:
        file, area, _ = loaded.images[gid]
        if area is not None:
            return Picture(file, sheets[file], tuple(area))
        described = loaded.tile_properties[gid]
        size = int(described["width"]), int(described["height"])
        return Picture(file, size, (0, 0, *size))

    tiles = {}
    for gid, number in loaded.tiledgidmap.items():
        if number in tiles or gid >= len(loaded.images) or loaded.images[gid] is None:
            continue
        described = loaded.tile_properties.get(gid, {})
        frames = [AnimationFrame(picture(g), max(1, ms)) for g, ms in described.get("frames", ())]
        custom = {key: value for key, value in described.items() if key not in _OWN_KEYS}
        kind = described.get("type") or described.get("class")
        tiles[number] = Tile(picture(gid), _folded(kind), _properties(custom), tuple(frames))
    return tiles


def _object(group: Any, found: Any) -> MapObject:
    return MapObject(
        layer=_folded(group.name),
        name=found.name or "",
        kind=_folded(found.type or vars(found).get("class")),
        area=(found.x, found.y, found.width, found.height),
        properties=_properties(found.properties),
    )


def _properties(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {_folded(key): value for key, value in properties.items()}


def _folded(name: str | None) -> str:
    return (name or "").strip().lower()
