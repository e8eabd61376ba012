"""Each game's scenes, by its id."""

from importlib import import_module

from game.games import GAME_IDS
from tools.studio.models.app.scenes.parts import Scenes
from tools.studio.scene import Model, background, focus

GAMES: dict[str, Scenes] = {
    game: import_module(f"{__package__}.{game}").SCENES for game in GAME_IDS
}


def framed(model: Model, width: float, height: float, z: float) -> None:
    """The picture is this large at y = 0, and its middle is at `z`."""
    focus((0, 0, z), (width, 0.01, height))
    with background():
        model()
