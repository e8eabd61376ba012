"""The player's own maps, however Tiled saves them."""

import base64
import gzip
import io
import os
import re
import shutil
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import pygame
import pytest

from game.files.folders import data_root
from game.files.map_bundle import LARGEST_BUNDLE, picture_bytes, shipped_bundle
from game.files.player_content import marks_of, prepare_own
from game.files.player_content_maps import PlayerMap
from game.files.text import BadFile
from game.files.tiled import read_map
from game.games import find_spec
from game.ui.map_view import MapView
from tests.support.driver import Driver
from tests.support.editing import edit_file, exported, layers_of, with_layers
from tests.support.fuzzing import playing, show_all

STARTING = {"founders": "my_thematic.tmx", "cloudspire": "my_causeway.tmx"}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}
needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def starting_map(game):
    return exported(game) / "maps" / STARTING[game]


def setup_on(game, path, players=2):
    spec = find_spec(game)
    return prepare_own(spec, players, {}, own_map=PlayerMap(spec, path))


def ground_of(game, path):
    """All that the rules take from the map."""
    content = setup_on(game, path).content
    if game == "founders":
        board = content.board
        return board.colours, board.river, board.wall, board.sections, board.sites, board.starts
    isles = [{at: ground[:2] for at, ground in isle.items()} for isle in content.layout.isles]
    return isles, [(f.gate, {*f.wells}, {*f.body}, f.facing) for f in content.layout.fortresses]


def packed(compression):
    def pack(match):
        numbers = list(map(int, match[1].split(",")))
        raw = PACKERS[compression](struct.pack(f"<{len(numbers)}I", *numbers))
        how = f' compression="{compression}"' * bool(compression)
        return f'<data encoding="base64"{how}>{base64.b64encode(raw).decode()}</data>'

    return lambda text: re.sub(r'<data encoding="csv">([^<]*)</data>', pack, text)


def flipped(text):
    layers = layers_of(text)
    for rows in layers.values():
        rows[:] = [[gid and gid | (x % 8) << 29 for x, gid in enumerate(row)] for row in rows]
    return with_layers(text, layers)


def grouped(text):
    text = text.replace("<layer ", '<group id="90" name="all" offsetx="0.5"><layer ', 1)
    note = '<object id="1" x="1" y="2"><properties><property name="type" value="a"/></properties>'
    others = f'<objectgroup id="91">{note}<point/></object></objectgroup><imagelayer id="92"/>'
    return text.replace("</map>", f"</group>{others}</map>")


WAYS = {
    "csv": str,
    **{name or "base64": packed(name) for name in PACKERS},
    "flipped": flipped,
    "grouped": grouped,
}


def run_tiled(*command, home):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(home)}
    subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True)


@pytest.mark.parametrize("game", STARTING)
def test_each_way_of_saving_gives_the_same_ground(game):
    path = starting_map(game)
    text, expected = path.read_text(), ground_of(game, path)

    for way, change in WAYS.items():
        path.write_text(change(text))

        assert ground_of(game, path) == expected, way


@pytest.mark.soak
@needs_tiled
@pytest.mark.parametrize("flags", [[], ["--embed-tilesets", "--minimize"]], ids=["plain", "embed"])
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", STARTING)
def test_what_tiled_itself_writes_gives_the_same_ground(game, way, flags, tmp_path):
    path, written = starting_map(game), tmp_path / "from tiled.tmx"
    expected = ground_of(game, path)
    path.write_text(WAYS[way](path.read_text()))

    run_tiled("tiled", *flags, "--export-map", "tmx", path, written, home=tmp_path)

    assert "tiledversion" in written.read_text()
    assert (way in written.read_text()) == (way not in ("flipped", "grouped"))
    assert ground_of(game, written) == expected


@pytest.mark.soak
@needs_tiled
def test_what_tiled_writes_and_we_do_not_read_names_the_setting(tmp_path):
    path = starting_map("founders")
    text = path.read_text()

    def as_xml(match):
        return (
            "<data>" + "".join(f'<tile gid="{int(n)}"/>' for n in match[1].split(",")) + "</data>"
        )

    for source, kind, name, advice in [
        (text, "json", "a.tmj", r"Save As and choose Tiled map files \(\*.tmx\)"),
        (text.replace('infinite="0"', 'infinite="1"'), "tmx", "b.tmx", "untick Infinite"),
        (re.sub(r'<data encoding="csv">([^<]*)</data>', as_xml, text), "tmx", "c.tmx", "to CSV"),
        (text.replace("orthogonal", "isometric"), "tmx", "d.tmx", "set Orientation"),
    ]:
        path.write_text(source)
        run_tiled("tiled", "--export-map", kind, path, path.with_name(name), home=tmp_path)
        with pytest.raises(BadFile, match=advice):
            setup_on("founders", path.with_name(name))


@pytest.mark.soak
@needs_tiled
@pytest.mark.parametrize(
    "path", sorted((data_root() / "maps").glob("*/*.tmx")), ids=lambda path: path.stem
)
def test_tmxrasterizer_draws_each_shipped_map_as_we_do(path, tmp_path):
    run_tiled("tmxrasterizer", path, tmp_path / "theirs.png", home=tmp_path)
    bundle, canvas = shipped_bundle(path.parent.name, path.name), Driver().stage.canvas
    view, theirs = (
        MapView(read_map(bundle, path.name), bundle),
        pygame.image.load(tmp_path / "theirs.png"),
    )
    view.draw(canvas, canvas.rect)

    def colour(surface, rect):
        middle = pygame.Rect(rect.inflate(-rect.w / 2, -rect.h / 2))
        return pygame.transform.average_color(surface, middle)[:3]

    cells = view.map.layer("terrain").cells
    differences = [
        max(abs(a - b) for a, b in zip(*pair, strict=True))
        for cell in cells
        for pair in [
            (colour(theirs, view.world_rect(cell)), colour(canvas.surface, view.cell_rect(cell)))
        ]
    ]
    assert sum(difference < 25 for difference in differences) >= 0.9 * len(cells)


@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize("axis", ["x", "y"])
def test_either_stagger_gives_the_same_isles(axis, index):
    path = starting_map("cloudspire")
    text, expected, even = path.read_text(), ground_of("cloudspire", path), index == "even"

    def moved(column, row):
        q, r = column + 2, row - column // 2 + 8
        return (q, r + (q + even) // 2) if axis == "x" else (q + (r + even) // 2, r)

    layers = {name: [[0] * 32 for _ in range(32)] for name in layers_of(text)}
    for name, rows in layers_of(text).items():
        for row, gids in enumerate(rows):
            for column, gid in enumerate(gids):
                x, y = moved(column, row)
                layers[name][y][x] = gid
    root = ElementTree.fromstring(with_layers(text, layers, staggeraxis=axis, staggerindex=index))
    for key, value in zip(("centre_column", "centre_row"), moved(7, 5), strict=True):
        root.find(f"properties/property[@name='{key}']").set("value", str(value))
    path.write_text(ElementTree.tostring(root, encoding="unicode"))

    assert ground_of("cloudspire", path) == expected


def city(width, height):
    """Three strips of land, one above the other, with a river and a wall between them."""
    third = (height + 1) // 3
    ground = [[[13, 1, 5, 9][(x // 3 + y // 3) % 4] for x in range(width)] for y in range(height)]
    sections = [[85 + min(2, y // third)] * width for y in range(height)]
    markers = [[0] * width for _ in range(height)]
    ground[third - 1], ground[2 * third - 1] = [25] * width, [54] * width
    for y, x, gid in [(0, 0, 88), (third, 0, 88), (2 * third, 0, 89), (height - 1, width - 1, 90)]:
        ground[y][x], markers[y][x] = 13, gid
    return {"terrain": ground, "markers": markers, "sections": sections}


def isles(length, height=3):
    """A straight road from gate to gate, with plains and wells at its sides."""
    ground = [[0] * (length + 4) for _ in range(height)]
    keeps = [[0] * (length + 4) for _ in range(height)]
    for y in range(height):
        ground[y][2:-2] = [1 if y == 1 else 6 if x % 4 == 0 else 2 for x in range(length)]
    for x, back, gate in ((1, 0, 10), (length + 2, length + 3, 11)):
        keeps[1][x], keeps[1][back], keeps[2][back] = gate, 14, 14
    return {
        "terrain": ground,
        "fortresses": keeps,
        "isles": [[g and 16 for g in r] for r in ground],
    }


SHAPES = {
    "narrow city": ("founders", city(3, 20), 2),
    "tiny city": ("founders", city(2, 5), 4),
    "short road": ("cloudspire", isles(2), 2),
}
LARGE_SHAPES = {
    "tiny city alone": ("founders", city(2, 5), 1),
    "one column": ("founders", city(1, 48), 3),
    "long city": ("founders", city(48, 8), 1),
    "largest city": ("founders", city(48, 48), 4),
    "long road": ("cloudspire", isles(60), 2),
    "largest isle": ("cloudspire", isles(25, 16), 2),
}


@pytest.mark.parametrize(
    "shape", [*SHAPES, *(pytest.param(name, marks=pytest.mark.soak) for name in LARGE_SHAPES)]
)
def test_a_map_of_another_size_and_shape_is_played_to_its_end(shape):
    game, layers, players = (SHAPES | LARGE_SHAPES)[shape]
    path, driver = starting_map(game), Driver(audited=False)
    path.write_text(with_layers(path.read_text(), layers))

    for match in playing(setup_on(game, path, players), 1, bot_moves=0.03):
        if len(match.moves) % 150 == 10:
            show_all(driver, match)

    show_all(driver, match)
    assert match.state.ending().rule


@pytest.mark.parametrize(
    ("game", "layer", "cell", "gid", "message"),
    [
        ("founders", "sections", (2, 0), 0, r"cell \(2, 0\): this land is in no section"),
        ("founders", "terrain", (4, 4), 85, r"cell \(4, 4\): .* needs a property terrain"),
        ("cloudspire", "fortresses", (7, 4), 15, r"cell \(7, 4\): a fortress overlaps"),
        ("cloudspire", "fortresses", (13, 6), 0, r"cell \(13, 5\): .* seat 2 must have two wells"),
        ("cloudspire", "fortresses", (13, 5), 12, r"cell \(13, 5\): .* one for each seat"),
        ("cloudspire", "terrain", (3, 1), 0, r"cell \(13, 5\): no path joins"),
        ("cloudspire", "isles", (12, 6), 18, r"cell \(12, 6\): .* isle 3 must hang together"),
    ],
)
def test_a_mistake_is_named_with_its_cell(game, layer, cell, gid, message):
    path = starting_map(game)
    layers = layers_of(path.read_text())
    layers[layer][cell[1]][cell[0]] = gid
    if "no path" in message:
        layers[layer] = [[2 if gid == 1 else gid for gid in row] for row in layers[layer]]
    path.write_text(with_layers(path.read_text(), layers))

    with pytest.raises(BadFile, match=rf"{path.name}: {message}"):
        setup_on(game, path)


def test_a_repainted_sheet_and_a_borrowed_name_leave_the_earthscapes_alone():
    path = starting_map("cloudspire")
    sheet = pygame.image.load(path.with_name("isles.png"))
    sheet.fill("red", (0, 0, 9, 9))
    pygame.image.save(sheet, path.with_name("isles.png"))
    path = path.rename(path.with_name("earthscape_9.tmx"))

    setup = setup_on("cloudspire", path)

    assert len(setup.content.earthscapes) == 8
    assert setup.sources["isles.png"] == shipped_bundle("cloudspire", "isle_1.tmx")["isles.png"]
    own = read_map(setup.sources, setup.content.layout.map).tiles[0].picture.file
    assert picture_bytes(setup.sources, own) == path.with_name("isles.png").read_bytes()
    assert marks_of(setup).map is not None


def test_a_png_sheet_in_another_letter_case_is_read_and_a_damaged_one_is_refused():
    path, png = starting_map("founders"), io.BytesIO()
    pygame.image.save(pygame.Surface((768, 512)), png, "sheet.png")
    edit_file(path.with_name("city.tsx"), "city.png", r"C:\art\Sheet.PNG")
    path.with_name("sheet.png").write_bytes(png.getvalue())

    assert "sheet.png" in setup_on("founders", path).sources
    path.with_name("sheet.png").write_bytes(png.getvalue()[:-20])
    with pytest.raises(BadFile, match=r"sheet\.png: this picture is damaged"):
        setup_on("founders", path)


def test_a_map_too_large_for_a_save_is_refused():
    path = starting_map("founders")
    for name, end in ((path.name, "</map>"), ("city.tsx", "</tileset>")):
        edit_file(path.with_name(name), end, " " * (LARGEST_BUNDLE // 2) + end)

    with pytest.raises(BadFile, match="over the limit of 8 MB"):
        setup_on("founders", path)
