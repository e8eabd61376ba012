"""The registry of games. Each is a package with a `SPEC` in its `spec` module."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.wording import listing

if TYPE_CHECKING:
    from game.engine.spec import GameSpec
    from game.engine.state import State

#: As in each spec, for menus that import no game.
GAME_NAMES = {
    "founders": "Founders of Gloomhaven",
    "cloudspire": "Cloudspire",
    "armada": "7 Wonders Armada",
    "settlers": "Imperial Settlers",
    "edge": "Edge of Darkness",
}
GAME_IDS = tuple(GAME_NAMES)


def find_spec(game_id: str) -> GameSpec:
    if game_id not in GAME_IDS:
        raise ValueError(f"there is no game {game_id!r}; the games are {listing(GAME_IDS)}")
    spec: GameSpec = import_module(f"{__name__}.{game_id}.spec").SPEC
    return spec


def new_game(game_id: str, players: int | None = None, seed: int = 0, **options: Any) -> State[Any]:
    """A game at its first decision. A wrong game, seat count or option raises `ValueError`."""
    spec = find_spec(game_id)
    setup = spec.prepare(spec.default_players if players is None else players, options)
    return spec.start(setup, seed)


def load_game(path: str | Path) -> State[Any]:
    """A save's position. A bad or missing file raises `ValueError`, which names the cause."""
    from game.match.saves import load_match

    return load_match(Path(path), find_spec).state
