"""Gathers a Tiled map with its tilesets and pictures into text, so that a save can carry it."""

import base64
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.files.folders import shipped_map
from game.files.text import BadFile, read_bytes, read_text

_PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")


def parse_xml(name: object, text: str, root_tag: str) -> Element:
    # Tiled writes no entities, and they can make a small file enormous.
    if "<!ENTITY" in text:
        raise BadFile(name, "XML entities are not allowed")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as fault:
        advice = "" if root_tag == "svg" else "; in Tiled, save as .tmx and .tsx"
        raise BadFile(name, f"this is not whole XML ({fault}){advice}") from None
    if root.tag.rpartition("}")[2] != root_tag:
        kind = "an SVG picture" if root_tag == "svg" else f"a Tiled {root_tag}"
        raise BadFile(name, f"this is not {kind}")
    return root


def bundle_map(path: Path) -> dict[str, str]:
    """The map with its tilesets embedded, and each picture, by file name."""
    root = parse_xml(path, read_text(path), "map")
    bundle: dict[str, str] = {}
    for place, tileset in enumerate(root):
        if tileset.tag != "tileset":
            continue
        folder = path.parent
        if source := tileset.get("source"):
            external = folder / source.replace("\\", "/")
            embedded = parse_xml(external, read_text(external), "tileset")
            embedded.set("firstgid", tileset.get("firstgid", "1"))
            root[place] = tileset = embedded
            folder = external.parent
        for image in tileset.iter("image"):
            picture = folder / image.get("source", "").replace("\\", "/")
            text = _picture_text(picture)
            if bundle.setdefault(picture.name, text) != text:
                raise BadFile(path, f"two different pictures are called {picture.name}")
            image.set("source", picture.name)
    bundle[path.name] = ElementTree.tostring(root, encoding="unicode")
    return bundle


@cache
def shipped_bundle(game_id: str, name: str) -> Mapping[str, str]:
    return MappingProxyType(bundle_map(shipped_map(game_id, name)))


def picture_bytes(sources: Mapping[str, str], name: str) -> bytes:
    if name not in sources:
        raise BadFile(name, "this picture is missing")
    if name.lower().endswith(".svg"):
        _check_svg(name, sources[name])
        return sources[name].encode()
    try:
        return base64.b64decode(sources[name], validate=True)
    except ValueError:
        raise BadFile(name, "this picture is damaged") from None


@lru_cache(maxsize=8)
def _check_svg(name: str, text: str) -> None:
    """SDL would draw as much of a cut-off picture as there is, and say nothing."""
    parse_xml(name, text, "svg")


def _picture_text(path: Path) -> str:
    if path.suffix.lower() not in _PICTURE_SUFFIXES:
        raise BadFile(path, "a tileset's picture must be SVG, PNG or JPEG")
    if path.suffix.lower() == ".svg":
        return read_text(path)
    return base64.b64encode(read_bytes(path)).decode()
