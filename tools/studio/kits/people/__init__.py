"""People: describe one as a `Person` (`looks`), and draw it in a `Pose` (`poses`, `motions`)."""

from tools.studio.kits.people.body import animated, head, head_place, person
from tools.studio.kits.people.crowds import crowd, folk, someone
from tools.studio.kits.people.looks import Held, Person
from tools.studio.kits.people.portraits import PORTRAIT, half_length, portrait
from tools.studio.kits.people.poses import Arm, Leg, Pose
from tools.studio.kits.people.things import held

__all__ = [
    "PORTRAIT",
    "Arm",
    "Held",
    "Leg",
    "Person",
    "Pose",
    "animated",
    "crowd",
    "folk",
    "half_length",
    "head",
    "head_place",
    "held",
    "person",
    "portrait",
    "someone",
]
