"""Imperial Settlers, as shared code knows it."""

from game.engine.spec import GameSpec, PictureColumn, Setup
from game.files.folders import shipped_tables
from game.games.settlers.bot.tactics import SettlersTactics
from game.games.settlers.content.tables import load_content
from game.games.settlers.options import OPTIONS, WITH_RIVALS, check_options
from game.games.settlers.rules.position import STEPS
from game.games.settlers.rules.saving import SavedPosition
from game.games.settlers.rules.state import SettlersState
from game.games.settlers.text.moves import SettlersText


def table_type() -> type:
    from game.games.settlers.table.scene import SettlersTable

    return SettlersTable


def compendium(setup: Setup) -> object:
    from game.games.settlers.table.compendium import make_compendium

    return make_compendium(setup)


SPEC = GameSpec(
    id="settlers",
    name="Imperial Settlers",
    blurb="Lead a faction for five rounds: build your cards, sign them as Deals, or raze them.",
    rule_prefix="IS",
    seat_counts=(1, *WITH_RIVALS),
    default_players=2,
    options=OPTIONS,
    state_type=SettlersState,
    steps=STEPS,
    position_type=SavedPosition,
    read_sources=lambda players, options: shipped_tables("settlers"),
    load_content=load_content,
    tactics=SettlersTactics(),
    table=table_type,
    compendium=compendium,
    text=SettlersText(),
    check_options=check_options,
    # A player's deck is a table of any name.
    pictures=(PictureColumn("factions.csv", "factions"), PictureColumn("*", "cards")),
    solo=(
        "A virtual opponent collects cards, and attacks twice a round. To win, end with more "
        "Faction Locations than it has collected cards. Your score then earns a title."
    ),
)
