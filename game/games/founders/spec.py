"""What shared code knows of Founders of Gloomhaven."""

from game.engine.spec import GameSpec, PictureColumn, Setup
from game.games.founders.bot.tactics import FoundersTactics
from game.games.founders.content.tables import (
    MAPS,
    SEAT_COUNTS,
    check_map,
    load_content,
    read_sources,
)
from game.games.founders.options import OPTIONS
from game.games.founders.rules.position import STEPS
from game.games.founders.rules.saving import SavedPosition
from game.games.founders.rules.state import FoundersState
from game.games.founders.text.maps import describe_map
from game.games.founders.text.moves import FoundersText


def table_type() -> type:
    from game.games.founders.table.scene import FoundersTable

    return FoundersTable


def compendium(setup: Setup) -> object:
    from game.games.founders.table.compendium import make_compendium

    return make_compendium(setup)


def miniature(setup: Setup) -> object:
    from game.games.founders.table.miniature import make_miniature

    return make_miniature(setup)


SPEC = GameSpec(
    id="founders",
    name="Founders of Gloomhaven",
    blurb="Build one city together, and score whenever anyone uses your resources.",
    rule_prefix="FG",
    seat_counts=SEAT_COUNTS,
    default_players=3,
    options=OPTIONS,
    state_type=FoundersState,
    steps=STEPS,
    position_type=SavedPosition,
    read_sources=read_sources,
    load_content=load_content,
    tactics=FoundersTactics(),
    table=table_type,
    compendium=compendium,
    text=FoundersText(),
    pictures=(
        PictureColumn("prestige.csv", "buildings"),
        PictureColumn("resources.csv", "resources"),
        PictureColumn("races.csv", "races"),
        PictureColumn("advisers.csv", "advisers"),
        PictureColumn("action_cards.csv", "actions"),
    ),
    check_map=check_map,
    maps=MAPS,
    describe_map=describe_map,
    miniature=miniature,
    solo=(
        "You control every resource, and nobody follows. Each call to vote ends a cycle. "
        "To win, place six prestige buildings and complete them all before the cycles run out."
    ),
)
