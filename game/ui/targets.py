"""Targets: the named things on screen that pointer, keyboard, hints and tests all act through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from pygame import FRect

from game.ui.geometry import Point

if TYPE_CHECKING:
    from game.ui.canvas import Canvas

#: Anything that can draw itself into a rectangle.
Sprite: TypeAlias = Callable[["Canvas", FRect], None]


class TipLine(NamedTuple):
    text: str
    icon: Sprite | None = None
    #: Empty for plain ink.
    colour: str = ""


class Tip(NamedTuple):
    """What hovering shows: words, and perhaps the thing itself, enlarged."""

    title: str
    lines: Sequence[str | TipLine] = ()
    picture: Sprite | None = None
    picture_size: Point = (150, 200)
    #: What it must not cover, if more than its target.
    beside: FRect | None = None


@dataclass(slots=True)
class Target:
    name: str
    rect: FRect
    on_click: Callable[[], object] | None = None
    #: A click does something useful, so Tab stops here.
    live: bool = True
    tip: Callable[[], Tip | None] | None = None
    #: Tab stops once in a group, such as the cells of a map; the arrow keys move within it.
    group: str = ""
    #: For a shape that does not fill its rectangle.
    contains: Callable[[Point], bool] | None = None
    #: It answers the question being asked, so Tab comes here first.
    asked_for: bool = False


def target_at(targets: Sequence[Target], point: Point) -> Target | None:
    for target in reversed(targets):
        if target.rect.collidepoint(point) and (target.contains is None or target.contains(point)):
            return target
    return None


def next_tab_stop(targets: Sequence[Target], current: Target | None, step: int) -> Target | None:
    stops: dict[str, Target] = {}
    for target in sorted(targets, key=lambda target: not target.asked_for):
        if target.live and target.on_click is not None:
            stops.setdefault(target.group or target.name, target)
    if not stops:
        return None
    keys = list(stops)
    here = current and (current.group or current.name)
    place = keys.index(here) + step if here in stops and here else min(step, 0)
    return stops[keys[place % len(keys)]]


def nearest_towards(targets: Sequence[Target], current: Target, way: Point) -> Target | None:
    def effort(target: Target) -> float:
        dx = target.rect.centerx - current.rect.centerx
        dy = target.rect.centery - current.rect.centery
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] - dy * way[0])
        return ahead + 2.5 * aside if ahead > 1 else float("inf")

    useful = (target for target in targets if target.on_click or target.tip)
    return min((each for each in useful if effort(each) < float("inf")), key=effort, default=None)
