"""A player's pictures in a real match: what is refused for a new one, and that saves still open."""

import pygame
import pytest

from game.app.check import check_file
from game.app.screens.map_preview import draw_map, fault_of
from game.files.map_bundle import bundle_map
from game.files.player_content import prepare_own
from game.files.player_content_maps import PlayerMap
from game.files.text import BadFile
from game.games import find_spec
from game.match.match import Match
from game.match.saves import load_match, snapshot
from game.match.seats import make_seats
from tests.support.driver import Driver
from tests.support.editing import edit_file, exported

FILES = {
    "founders": ("my_thematic.tmx", "city.tsx", "city.png"),
    "cloudspire": ("my_causeway.tmx", "isles.tsx", "isles.png"),
}
games = pytest.mark.parametrize("game", FILES)
BOX = 'width="9" height="9"'
UNDRAWN = {
    "text": "<text>Inn</text>",
    "a clip path": f'<clipPath id="z"><rect {BOX}/></clipPath><rect {BOX} clip-path="url(#z)"/>',
    "a filter": f'<filter id="z"/><rect {BOX} style="filter:url(#z)"/>',
    "a mask": f'<mask id="z"/><rect {BOX} mask="url(#z)"/>',
    "a pattern": f'<pattern id="z"/><rect {BOX} fill="url(#z)"/>',
    "a picture inside it": f'<image {BOX} href="a.png"/>',
    "a link to another file": '<use href="other.svg#z"/>',
    "a complex style sheet": "<style>g > rect { fill: red }</style>",
    "too many parts": '<g id="z"><use href="#z"/></g>',
}


def files_of(game):
    return [exported(game) / "maps" / name for name in FILES[game]]


def with_svg_sheet(body):
    path, tileset, _ = files_of("founders")
    path.with_name("city.svg").write_text(
        f'<svg width="768" height="512"><rect {BOX}/>{body}</svg>'
    )
    edit_file(tileset, "city.png", "city.svg")
    return path


def match_on(setup):
    return Match.start(setup, make_seats([None, "random"], 1), 1)


def own_setup(game, path):
    return prepare_own(find_spec(game), 2, {}, own_map=PlayerMap(find_spec(game), path))


def table_of(match):
    driver = Driver.showing(match, audited=False)
    driver.frame()
    # At first the market covers the map, or the choice of a race.
    if match.state.spec.id == "cloudspire":
        driver.key(pygame.K_ESCAPE)
    else:
        driver.wait_for_turn()
        driver.play(match.state.legal_moves()[0])
        driver.wait_for_turn()
    driver.frame()
    return driver.stage.canvas.surface.copy()


def preview_of(game, path):
    canvas = Driver(audited=False).stage.canvas
    draw_map(canvas, canvas.rect, find_spec(game), PlayerMap(find_spec(game), path), path)
    return canvas.surface.copy()


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (3, 3, 3, 255)).count()


@games
def test_a_row_added_to_the_sheet_changes_nothing(game):
    path, _, sheet = files_of(game)
    before = preview_of(game, path)

    old = pygame.image.load(sheet)
    taller = pygame.Surface((old.width, old.height + 160), pygame.SRCALPHA)
    taller.blit(old)
    pygame.image.save(taller, sheet)

    same = pygame.transform.threshold(
        None, preview_of(game, path), None, (40,) * 3, None, 0, before
    )
    assert same > 0.999 * 1280 * 720


@games
def test_an_image_layer_shows_on_the_table_and_in_the_preview(game):
    path = files_of(game)[0]
    path.with_name("art").mkdir()
    flag = '<svg width="90" height="90"><rect width="100%" height="100%" fill="mediumblue"/></svg>'
    (path.parent / "art" / "flag.svg").write_text(flag)
    layer = '<imagelayer offsetx="600" offsety="400"><image source="art/flag.svg"/></imagelayer>'
    hidden = '<imagelayer visible="0"><image source="gone.png"/></imagelayer>'
    edit_file(path, "</map>", f"{layer}{hidden}</map>")

    assert count(preview_of(game, path), "#0000cd") > 3000
    table = table_of(match_on(own_setup(game, path)))
    # The table may shade what cannot be chosen.
    assert pygame.mask.from_threshold(table, (0, 0, 170), (12, 12, 45, 255)).count() > 1000
    assert 'source="art/flag.svg"' in bundle_map(path)[path.name]


@pytest.mark.parametrize("part", UNDRAWN)
def test_an_svg_that_we_cannot_draw_is_refused_with_the_cure(part):
    path = with_svg_sheet(UNDRAWN[part])
    cause = f"city.svg has {part}, which Quintet cannot draw; export it as PNG"

    assert fault_of(PlayerMap(find_spec("founders"), path)).cause == cause
    with pytest.raises(BadFile, match=cause):
        check_file(path)


def test_what_is_defined_and_never_shown_is_no_fault():
    unseen = '<defs><filter id="z"/><text>a</text></defs><g display="none"><text>b</text></g>'
    path = with_svg_sheet(f"{unseen}<text/>")

    assert check_file(path).startswith("a sound map")


@pytest.mark.parametrize(
    ("objects", "cause"),
    [
        ('<object width="2" height="2"/>' * 4097, "at most 4096 objects"),
        ('<object gid="1" width="9000" height="9000"/>' * 17, "at most 16 times over"),
        ('<object gid="900"/>', "a tile that is in no tileset"),
        ('<object template="gone.tx"/>', "template gone.tx is missing"),
    ],
    ids=range(4),
)
def test_objects_past_a_limit_are_refused(objects, cause):
    path = files_of("founders")[0]
    edit_file(path, "</map>", f"<objectgroup>{objects}</objectgroup></map>")

    with pytest.raises(BadFile, match=cause):
        check_file(path)


@games
@pytest.mark.parametrize("size", ['width="64" height="64"', 'width="90000" height="3"', ""])
def test_a_save_opens_whatever_its_pictures_hold(game, size, tmp_path):
    """Such a match could once be started, and its save has no picture for an image layer."""
    spec = find_spec(game)
    sources = dict(spec.prepare(2, {}).sources)
    sources["old.svg"] = f"<svg {size}>{''.join(UNDRAWN.values())}</svg>"
    more = (
        '<imagelayer name="terrain" opacity="much"><image source="gone.png"/></imagelayer>'
        '<objectgroup><object gid="900"/><object template="gone.tx" x="nan"/>'
        '<object gid="1" y="9e9" width="9e9" height="9e9" rotation="7"/></objectgroup></map>'
    )
    for name in [name for name in sources if name.endswith(".tmx")]:
        sources[name] = sources[name].replace("</map>", more).replace(FILES[game][2], "old.svg")
    match = match_on(spec.prepare(2, {}, sources))
    (tmp_path / "old.json").write_bytes(snapshot(match)())

    opened = load_match(tmp_path / "old.json", find_spec)

    assert opened.state.view(0) == match.state.view(0)
    assert table_of(opened).get_size() == (1280, 720)
