"""What a player adds to a table is dealt, drawn, listed in the compendium and played by bots."""

import pytest

from game.files.folders import shipped_tables
from game.files.player_content import prepare_own
from game.games import find_spec
from tests.support.driver import Driver
from tests.support.fuzzing import playing, show_all, show_books
from tests.support.games import GAMES


def copied(tables, file, start, *changes):
    """The table, and a changed copy of its rows that begin with `start`."""
    rows = "".join(row for row in tables[file].splitlines(True) if row.startswith(start))
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in rows
        rows = rows.replace(old, new)
    return tables[file] + rows


def founders(tables):
    resource = "novelty,Novelty,2,wood stone,5,2,I2,3,,,D,\n"
    buildings = (f"zoo{n},Zoo {n},menagerie,L3,grey,,novelty:6,points(1),,D,\n" for n in range(9))
    return {
        "resources.csv": tables["resources.csv"] + resource,
        "prestige.csv": tables["prestige.csv"] + "".join(buildings),
        "advisers.csv": tables["advisers.csv"] + "jester,Jester,2,novelty,2,trade,trade(1),,D,\n",
    }


def cloudspire(tables):
    return {
        "talents.csv": tables["talents.csv"] + "novelty,Novelty,plus move 1; quick,1,D\n",
        "units.csv": tables["units.csv"].replace(",hunter,", ",hunter novelty,"),
    }


def armada(tables):
    changes = "Alexandria", "Novelty"
    return {
        "wonders.csv": copied(tables, "wonders.csv", "Alexandria", *changes),
        "islands.csv": tables["islands.csv"] + "new_isle,New Isle,1,vp(2);coins(1),,D\n",
    }


def settlers(tables):
    header, *rows = tables["romans.csv"].splitlines(True)
    changes = "ROM,Romans,romans", "NOVELTY,Novelty,new"
    return {
        "factions.csv": copied(tables, "factions.csv", "ROM", *changes),
        "new.csv": header + "".join(f"new_{row}" for row in rows),
    }


def edge(tables):
    changes = "watchtower", "novelty"
    return {
        "locations.csv": copied(tables, "locations.csv", "watchtower", *changes, "Watch", "New"),
        "advancements.csv": copied(tables, "advancements.csv", "watchtower", *changes),
        "sets.csv": tables["sets.csv"].replace(*changes, 1),
    }


ADDITIONS = {add.__name__: add for add in (founders, cloudspire, armada, settlers, edge)}


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_an_added_resource_talent_wonder_faction_or_location(game):
    spec, driver = find_spec(game), Driver(audited=False)
    setup = prepare_own(spec, 3, {}, ADDITIONS[game](shipped_tables(game)))
    dealt = (n for n in range(40) if "novelty" in str(spec.start(setup, n).view(0)).lower())

    for match in playing(setup, 1 if game == "cloudspire" else next(dealt), bot_moves=0.1):
        if len(match.moves) % 40 == 10:
            show_all(driver, match)
    show_all(driver, match)
    show_books(driver)

    assert match.state.ending().rule
