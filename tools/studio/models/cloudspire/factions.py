"""A portrait of each faction: a leader, with two followers behind."""

from functools import partial

from tools.studio.models.cloudspire.pictures.parts import Picture, actor, sheet_of
from tools.studio.scene import focus

#: The height of the leader's breast, and the three figures.
_PARTIES = {
    "brawnen": (0.85, "kram", "aegis", "awsh"),
    "grovetenders": (0.76, "dywen", "war_briar", "ybanthe"),
    "heirs": (0.96, "keem", "jaelana", "darb"),
    "narora": (0.76, "ilvane", "colossus", "sevrin"),
    "any_faction": (0.76, "any_hero", "any_minion", "any_minion_promoted"),
}


def _party(height: float, leader: str, left: str, right: str) -> None:
    actor(leader, (0, -0.2, 0), 14)
    actor(left, (-0.58, 0.65, 0), 20, 1.05)
    actor(right, (0.6, 0.65, 0), -20, 1.05)
    focus((0, -0.2, height), (1.2, 0, 1.2))


SHEETS = [
    sheet_of(name, Picture(partial(_party, *party), "meadow" if name == "any_faction" else name))
    for name, party in _PARTIES.items()
]
