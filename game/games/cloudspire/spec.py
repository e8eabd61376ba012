"""Cloudspire, as shared code knows it."""

from game.engine.options import MapOption
from game.engine.spec import GameSpec, Options, PictureColumn, Setup, Sources
from game.files.folders import shipped_tables
from game.files.map_bundle import shipped_bundle
from game.games.cloudspire.bot.tactics import CloudspireTactics
from game.games.cloudspire.content.maps import check_map
from game.games.cloudspire.content.tables import load_content
from game.games.cloudspire.options import OPTIONS, check_options
from game.games.cloudspire.rules.position import STEPS
from game.games.cloudspire.rules.saving import SavedPosition
from game.games.cloudspire.rules.state import CloudspireState
from game.games.cloudspire.text.maps import describe_map
from game.games.cloudspire.text.moves import CloudspireText

GAME = "cloudspire"
DEFAULT_LAYOUTS = {2: "highlands", 3: "three_roads", 4: "four_winds"}
ISLES = range(1, 9)
EARTHSCAPES = range(9, 17)


def _layout_file(players: int, options: Options) -> str:
    chosen = options["layout"]
    return f"{DEFAULT_LAYOUTS[players] if chosen in (None, 'random') else chosen}.tmx"


def _read_sources(players: int, options: Options) -> Sources:
    maps = [_layout_file(players, options)]
    maps += [f"earthscape_{number}.tmx" for number in EARTHSCAPES]
    maps += [f"isle_{number}.tmx" for number in ISLES if options["layout"] == "random"]
    sources = dict(shipped_tables(GAME))
    for name in maps:
        sources.update(shipped_bundle(GAME, name))
    return sources


def table_type() -> type:
    from game.games.cloudspire.table.scene import CloudspireTable

    return CloudspireTable


def compendium(setup: Setup) -> object:
    from game.games.cloudspire.table.compendium import make_compendium

    return make_compendium(setup)


def miniature(setup: Setup) -> object:
    from game.games.cloudspire.table.miniature import make_miniature

    return make_miniature(setup)


SPEC = GameSpec(
    id=GAME,
    name="Cloudspire",
    blurb="Raise spires on floating isles, then send wave after wave at your rival's gate.",
    rule_prefix="CS",
    seat_counts=(2, 3, 4),
    default_players=2,
    options=OPTIONS,
    state_type=CloudspireState,
    steps=STEPS,
    position_type=SavedPosition,
    read_sources=_read_sources,
    load_content=load_content,
    tactics=CloudspireTactics(),
    table=table_type,
    compendium=compendium,
    text=CloudspireText(),
    check_options=check_options,
    check_map=check_map,
    describe_map=describe_map,
    miniature=miniature,
    maps=MapOption("layout", _layout_file, ("isles",), dealt=("random",)),
    pictures=(
        # A chip's two sides may have two names, and name one picture.
        PictureColumn("units.csv", "units", subject="id"),
        PictureColumn("landmarks.csv", "units"),
        PictureColumn("spires.csv", "spires"),
        PictureColumn("equipment.csv", "cards"),
        PictureColumn("events.csv", "cards"),
        PictureColumn("relics.csv", "cards"),
        PictureColumn("factions.csv", "factions"),
    ),
)
