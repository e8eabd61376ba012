"""7 Wonders Armada, as shared code knows it."""

from game.engine.spec import GameSpec, PictureColumn, Setup
from game.files.folders import shipped_tables
from game.games.armada.bot.tactics import ArmadaTactics
from game.games.armada.content.tables import (
    CARDS,
    CITIES_TABLE,
    ISLAND_TABLE,
    LEADER_TABLE,
    WONDERS,
    load_content,
)
from game.games.armada.options import OPTIONS, check_options
from game.games.armada.rules.position import STEPS
from game.games.armada.rules.saving import SavedPosition, with_expansions_off
from game.games.armada.rules.state import ArmadaState
from game.games.armada.text.moves import ArmadaText


def table_type() -> type:
    from game.games.armada.table.scene import ArmadaTable

    return ArmadaTable


def compendium(setup: Setup) -> object:
    from game.games.armada.table.compendium import make_compendium

    return make_compendium(setup)


SPEC = GameSpec(
    id="armada",
    name="7 Wonders Armada",
    blurb="Draft cards through three Ages to raise a city, a wonder and four fleets.",
    rule_prefix="AR",
    seat_counts=(3, 4, 5, 6, 7, 8),
    default_players=4,
    options=OPTIONS,
    state_type=ArmadaState,
    steps=STEPS,
    position_type=SavedPosition,
    read_sources=lambda players, options: shipped_tables("armada"),
    load_content=load_content,
    tactics=ArmadaTactics(),
    table=table_type,
    compendium=compendium,
    text=ArmadaText(),
    check_options=check_options,
    required_options={8: {"teams": True, "armada": True}},
    pictures=(
        PictureColumn(CARDS, "cards"),
        PictureColumn(LEADER_TABLE, "cards"),
        PictureColumn(CITIES_TABLE, "cards"),
        PictureColumn(WONDERS, "wonders", subject="wonder"),
        PictureColumn(ISLAND_TABLE, "islands"),
    ),
    migrations=(with_expansions_off,),
)
