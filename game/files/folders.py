"""Where the shipped data lies, and where the player's own is kept."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

import platformdirs

import game
from game.files.text import BadFile, os_cause, read_text


@cache
def data_root() -> Path:
    """A wheel holds `assets` inside the package; a checkout and a frozen app hold it beside."""
    package = Path(game.__file__).parent
    return package if (package / "assets").is_dir() else package.parent


def asset(*parts: str) -> Path:
    return data_root().joinpath("assets", *parts)


def shipped_map(game_id: str, name: str) -> Path:
    return data_root() / "maps" / game_id / name


@cache
def shipped_tables(game_id: str) -> Mapping[str, str]:
    """The text of a game's content tables, by file name."""
    paths = sorted(asset(game_id, "tables").glob("*.csv"))
    return MappingProxyType({path.name: read_text(path) for path in paths})


def home() -> Path:
    """The folder for saves, settings and statistics. It may not exist yet."""
    chosen = os.environ.get("QUINTET_HOME")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Quintet", appauthor=False)


def own_folder(game_id: str, *parts: str) -> Path:
    """Where the player keeps a game's `tables` and `maps`. It may not exist yet."""
    return home().joinpath("own", game_id, *parts)


def entries_of(folder: Path) -> list[Path]:
    """By name, without hidden files and editors' lock files. A missing folder is empty."""
    try:
        found = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except FileNotFoundError:
        return []
    except OSError as fault:
        raise BadFile(folder, os_cause(fault)) from None
    return sorted(found, key=lambda path: (path.name.casefold(), path.name))


def shown_name(name: object) -> str:
    """A file's name as text that can be drawn and saved, whatever bytes it is made of."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(name))
