"""Frames one person. Whatever else the model adds is seen behind, and does not move the frame."""

from tools.studio.cameras import View
from tools.studio.kits.people.body import head_place, person
from tools.studio.kits.people.headgear import HEIGHTS
from tools.studio.kits.people.looks import Person
from tools.studio.kits.people.poses import STAND, Pose
from tools.studio.scene import focus

#: Suits both framings. Give it another `size`, or `sky=False`, with `_replace`.
PORTRAIT = View((256, 256), pitch=5, yaw=16, fill=1, distance=3.5)


def portrait(who: Person, pose: Pose = STAND, headroom: float = 0) -> None:
    """Head and shoulders. `headroom`, in head radii, is for what a hook adds on top."""
    _framed(who, pose, headroom, 2.15)


def half_length(who: Person, pose: Pose = STAND, headroom: float = 0) -> None:
    """Down to the hips, so that what is held shows."""
    _framed(who, pose, headroom + 0.15, 3.5)


def _framed(who: Person, pose: Pose, headroom: float, below: float) -> None:
    person(who, pose)
    (x, y, z), radius = head_place(who, pose)
    hair = 1.65 if who.hair in ("mohawk", "topknot", "bun", "afro", "spiky", "wild") else 1.35
    above = max(HEIGHTS.get(who.hat, 0), hair) + 0.15 + headroom
    focus((x, y, z + radius * (above - below) / 2), (3 * radius, 0.01, radius * (above + below)))
