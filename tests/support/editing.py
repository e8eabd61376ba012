"""Edited tables and maps to test with."""

import csv
import io
import re
from xml.etree import ElementTree

from game.files.exporting import export_maps, export_tables
from game.files.folders import own_folder
from game.games import find_spec


def replaced(sources, file, old, new):
    """The sources with one change."""
    assert old in sources[file]
    return {**sources, file: sources[file].replace(old, new, 1)}


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def text_of(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n", **dialect).writerows(rows)
    return stream.getvalue()


def exported(game):
    """The player's folder for a game, filled as the app fills it."""
    spec, folder = find_spec(game), own_folder(game)
    export_tables(spec, folder / "tables")
    if spec.maps:
        export_maps(spec, folder / "maps")
    return folder


def edit_file(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def layers_of(text):
    """The tile numbers of each CSV layer of a map, as rows."""
    return {
        layer.get("name"): [
            list(map(int, re.findall(r"\d+", line))) for line in layer.findtext("data").split()
        ]
        for layer in ElementTree.fromstring(text).iter("layer")
    }


def with_layers(text, layers, **attributes):
    """The map with these layers' cells, of any size. Its other layers go."""
    root, rows = ElementTree.fromstring(text), next(iter(layers.values()))
    size = {"width": str(len(rows[0])), "height": str(len(rows))}
    root.attrib |= size | attributes
    for layer in root.findall("layer"):
        if layer.get("name") not in layers:
            root.remove(layer)
            continue
        layer.attrib |= size
        lines = (",".join(map(str, row)) for row in layers[layer.get("name")])
        layer.find("data").text = "\n" + ",\n".join(lines) + "\n"
    return ElementTree.tostring(root, encoding="unicode")
