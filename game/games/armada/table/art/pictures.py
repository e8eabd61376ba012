"""Which sheet shows each card, island and wonder. A player's own row gets one for its kind."""

from game.files.sheets import sheet_for
from game.games.armada.rules.components import Card, Island, Wonder
from game.ui.atlas import Clip, Frame, clip, still


def _sheet(folder: str, *names: str) -> str:
    return sheet_for(f"armada/{folder}", *names)


def of_card(card: Card) -> Frame:
    kind = "leader" if card.is_leader else card.colour
    return still(_sheet("cards", card.picture, card.name, card.id, f"any_{kind}"))


def of_island(island: Island, afloat: bool = False) -> Frame:
    """`afloat` is the island alone, without its sea and sky."""
    names = island.picture, island.name, island.id, f"any_{island.level}"
    return still(_sheet("isles" if afloat else "islands", *names))


def of_wonder(wonder: Wonder) -> Clip:
    """From a building site to the finished wonder."""
    return clip(_sheet("wonders", wonder.picture, wonder.name, "any_wonder"), "rise")


def land_of(wonder: Wonder) -> Frame:
    return still(_sheet("lands", wonder.picture, wonder.name, "any_wonder"))
