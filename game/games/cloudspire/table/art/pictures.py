"""Which sheet shows what. A row of a player's own tables gets a plain one of its kind."""

from functools import lru_cache

from game.files.sheets import own_sheet, sheet_for
from game.games.cloudspire.rules.components import (
    LANDMARK,
    Advancement,
    Card,
    EventCard,
    Faction,
    Relic,
)
from game.ui.atlas import Clip, Frame, clip, still


def _sheet(folder: str, *names: str) -> str:
    return sheet_for(f"cloudspire/{folder}", *names)


def _unit_sheet(folder: str, card: Card) -> str:
    plain = "any_hero" if card.type == "hero" else "any_minion"
    plain = "any_flier" if card.roams or card.prints("flying") else plain
    plain = "any_landmark" if card.owner == LANDMARK else plain
    name = _sheet(folder, card.picture, card.id, card.name, plain).rpartition("/")[2]
    return _sheet(folder, f"{name}_promoted" * (card.side != "basic"), name)


@lru_cache(maxsize=256)
def figure_of(card: Card) -> str:
    """The sheet of what stands on the map."""
    if card.type == "gate":
        return _sheet("fortresses", f"{card.owner}_gate", "any_gate")
    if card.type == "spire":
        return _sheet("spires", card.picture, card.id, card.name, "any_spire")
    return _unit_sheet("units", card)


def portrait_of(card: Card) -> Frame:
    """Of a unit, a landmark or a piece of equipment."""
    if card.type == "equipment":
        return still(_sheet("cards", card.picture, card.id, card.name, "any_equipment"))
    return still(_unit_sheet("portraits", card))


def of_relic(relic: Relic) -> Frame:
    return still(_sheet("cards", relic.picture, relic.id, relic.name, "any_relic"))


def of_event(event: EventCard) -> Frame:
    return still(_sheet("cards", event.picture, event.id, event.name, "any_event"))


@lru_cache(maxsize=16)
def of_faction(faction: Faction) -> Frame:
    return still(_sheet("factions", faction.picture, faction.id, faction.name, "any_faction"))


@lru_cache(maxsize=16)
def landmark_back(back: str) -> Frame:
    return still(_sheet("land", f"back_{back}", "any_back"))


def missile_of(card: Card) -> Clip:
    """Units throw plain arrows, unless they are Naroran or grown."""
    plain = card.owner == "brawnen" and card.type != "spire"
    return clip(_sheet("effects", f"{card.owner}_missile" * (not plain), "any_missile"))


@lru_cache(maxsize=16)
def structures_of(faction: Faction) -> dict[str, Clip]:
    """Each has a frame for each level. The first is the keep: one with no sheet of its own."""
    folder = "cloudspire/fortresses"
    own = {name: own_sheet(folder, f"{faction.id} {name}") for name in faction.structures}
    seat = next((name for name, sheet in own.items() if sheet is None), "")
    keep = {seat: clip(_sheet("fortresses", f"{faction.id}_keep", "any_keep"))}
    others = (name for name in own if name != seat)
    return keep | {name: clip(own[name] or f"{folder}/any_structure") for name in others}


def structure_at(faction: Faction, structure: str, level: int) -> Frame:
    frames = structures_of(faction)[structure].frames
    return frames[min(level, len(frames) - 1)]


def keep_of(faction: Faction) -> Frame:
    """At its grandest."""
    return next(iter(structures_of(faction).values())).frames[-1]


def of_advancement(faction: Faction, advancement: Advancement) -> Frame:
    return structure_at(faction, advancement.structure, advancement.level)
