"""Edge of Darkness, as shared code knows it."""

from game.engine.spec import GameSpec, Options, PictureColumn, Setup
from game.engine.wording import sentence
from game.files.folders import shipped_tables
from game.games.edge.bot.tactics import EdgeTactics
from game.games.edge.content.tables import load_content
from game.games.edge.options import OPTIONS
from game.games.edge.rules.position import STEPS
from game.games.edge.rules.saving import SavedPosition
from game.games.edge.rules.setup import why_unplayable
from game.games.edge.rules.state import EdgeState
from game.games.edge.text.moves import EdgeText


def warn_options(players: int, options: Options) -> str | None:
    """ED-5: a set of one's own choice need not be playable, but the set-up screen says so."""
    setup = SPEC.prepare(players, options)
    chosen = setup.options["locations"]
    if isinstance(chosen, str):
        return None
    fault = why_unplayable([setup.content.locations[each] for each in chosen])
    return sentence(fault) if fault else None


def table_type() -> type:
    from game.games.edge.table.scene import EdgeTable

    return EdgeTable


def compendium(setup: Setup) -> object:
    from game.games.edge.table.compendium import make_compendium

    return make_compendium(setup)


SPEC = GameSpec(
    id="edge",
    name="Edge of Darkness",
    blurb="Lead a guild, craft the deck that all share, and face the monsters on its backs.",
    rule_prefix="ED",
    seat_counts=(2, 3, 4),
    default_players=3,
    options=OPTIONS,
    state_type=EdgeState,
    steps=STEPS,
    position_type=SavedPosition,
    read_sources=lambda players, options: shipped_tables("edge"),
    load_content=load_content,
    tactics=EdgeTactics(),
    warn_options=warn_options,
    table=table_type,
    compendium=compendium,
    text=EdgeText(),
    pictures=(
        PictureColumn("locations.csv", "locations"),
        PictureColumn("locations.csv", "contacts", "contact_picture", "contact"),
        PictureColumn("locations.csv", "monsters", "threat_picture", "threat"),
        PictureColumn("starters.csv", "contacts"),
        PictureColumn("starters.csv", "monsters", "threat_picture", "threat"),
        PictureColumn("guilds.csv", "guilds"),
    ),
)
