"""Which sheet each card, faction and figure is drawn from."""

from functools import lru_cache

from game.files.sheets import sheet_for
from game.games.settlers.content.tables import FACTIONS
from game.games.settlers.rules.components import Card, Faction
from game.ui.atlas import Clip, Frame, clip, still

OPPONENT = "virtual_opponent"
_PLAIN_STYLE = "any_faction"


def _name(folder: str, *names: str) -> str:
    return sheet_for(f"settlers/{folder}", *names).rpartition("/")[2]


@lru_cache(maxsize=512)
def _sheet(card: Card) -> str:
    default = f"any_{card.colours[0] if card.colours else 'location'}"
    return _name("cards", card.picture, card.name, card.id, default)


def card_picture(card: Card) -> Frame:
    return still(f"settlers/cards/{_sheet(card)}")


def location(card: Card) -> Frame:
    return still(f"settlers/locations/{_sheet(card)}")


def style(faction: Faction) -> str:
    """The name of its ruler, seat, land and workers."""
    return _style(faction.picture, faction.name, FACTIONS.get(faction.id, ""))


@lru_cache(maxsize=32)
def _style(*names: str) -> str:
    return _name("seats", *names, _PLAIN_STYLE)


def ruler(style: str) -> Frame:
    return still(f"settlers/factions/{style}")


def seat(style: str) -> Frame:
    return still(f"settlers/seats/{style}")


def meadow(style: str) -> Frame:
    return still(f"settlers/meadows/{style}")


def horizon(style: str) -> Frame:
    return still(f"settlers/horizons/{style}")


def groves(style: str) -> tuple[Frame, ...]:
    return clip(f"settlers/figures/{style}_groves", "kinds").frames


def worker(style: str) -> Clip:
    """It walks to the east."""
    return clip(f"settlers/figures/{style}_worker", "walk")


def fire() -> Clip:
    return clip("settlers/figures/fire", "burn")


def figure(name: str) -> Frame:
    return still(f"settlers/figures/{name}")
