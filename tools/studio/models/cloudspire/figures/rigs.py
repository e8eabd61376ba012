"""A unit: a kit's figure, its size on the board, and how its portrait is framed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tools.studio.kits.motion import Action, Figure
from tools.studio.kits.people import Held, Person, Pose, head_place, person
from tools.studio.kits.people.motions import READY, Attack, posed
from tools.studio.scene import mark

MINION, HERO = 1.42, 1.6


class Unit(NamedTuple):
    figure: Figure
    size: float = MINION
    #: The height of its portrait's middle, and its width, before `size`; None shows all of it.
    bust: tuple[float, float] | None = None
    #: Degrees from facing the camera. What is long reads best from the side.
    turn: float = 38
    moves: bool = True
    #: Its two sides are of one rank.
    equal: bool = False


def walker(
    who: Person | Callable[[float], Person],
    attack: Attack = "swing",
    size: float = MINION,
    rest: Pose = READY,
) -> Unit:
    """`who` may change with the share of a clip, as wings and flames do."""

    def look(share: float) -> Person:
        one = who if isinstance(who, Person) else who(share)
        return one._replace(head_size=1.22 * one.head_size)

    if isinstance(left := look(0).left, Held) and left.grip == "shield":
        # Turned inwards, it shows its face.
        rest = rest._replace(left=rest.left._replace(turn=42))

    def figure(action: Action, share: float) -> None:
        person(look(share), posed(action, share, attack, rest))
        mark("muzzle", (0, -0.45, 0.6 + rest.lift))

    (_, _, height), radius = head_place(look(0), rest)
    return Unit(figure, size, (height - 0.35 * radius, 0.56 + 2 * radius))


def both_sides_of(units: Mapping[str, Callable[[bool], Unit]]) -> dict[str, Unit]:
    sides = (("", False), ("_promoted", True))
    return {name + end: unit(promoted) for name, unit in units.items() for end, promoted in sides}


def rigged(rig: Callable[..., None], kind: object, size: float = MINION, turn: float = 50) -> Unit:
    """One of the creatures' kit, shown whole."""
    return Unit(partial(rig, kind), size, turn=turn)
