"""Which sheet stands for each row. A row of a player's own gets a plain one."""

from functools import cache

from pygame import FRect

from game.files.sheets import sheet_for
from game.games.edge.rules.components import Banner, Location, Slip
from game.ui import atlas
from game.ui.canvas import Canvas
from game.ui.sprites import draw_fitted, draw_picture
from game.ui.targets import Sprite

#: Where the face lies in every portrait.
_FACE = (0.57, 0.46)
#: By symbol, for a guild that names no picture.
_CRESTS = {"leaf": "leaves", "mask": "carnival", "chalice": "anointed", "handshake": "cartel"}


def _sheet(folder: str, kind: str, *names: str) -> str:
    return sheet_for(f"edge/{folder}", *names, f"any_{kind}")


def scenery(name: str) -> atlas.Frame:
    return atlas.still(f"edge/table/{name}")


def monster_of(slip: Slip) -> str:
    return _sheet("monsters", "threat", slip.threat_picture, slip.threat)


def draw_place(location: Location, canvas: Canvas, rect: FRect) -> None:
    sheet = _sheet("locations", "location", location.picture, location.name, location.id)
    draw_picture(canvas, atlas.still(sheet), rect, 4, keep=(0.5, 0.44))


def draw_portrait(slip: Slip, canvas: Canvas, rect: FRect) -> None:
    """A small box has the face alone, and a larger one the tools too."""
    frame = atlas.still(_sheet("contacts", "contact", slip.picture, slip.name))
    if rect.h < 30:
        draw_picture(canvas, frame, rect, 4, keep=_FACE, zoom=1.45)
    else:
        draw_picture(canvas, frame, rect, 4, keep=_FACE if rect.w < 0.65 * rect.h else (0.5, 0.5))


@cache
def crest(banner: Banner, colour: str) -> Sprite:
    frame = atlas.still(_sheet("guilds", "guild", banner.picture, _CRESTS.get(banner.symbol, "")))

    def draw(canvas: Canvas, rect: FRect) -> None:
        draw_fitted(canvas, frame, rect, colour=colour)

    return draw
