"""What a game gives its rulebook and compendium: pictures by name, and an entry for each thing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.targets import Sprite, TipLine

Lines = list[str | TipLine]


class Picture(NamedTuple):
    """A sprite with the size that it is laid out for. Calling it enlarges it, words and all."""

    sprite: Sprite
    size: Point = (64, 64)
    #: The parts that a numbered list explains, as shares of its width and height.
    pins: Sequence[Point] = ()
    #: How much a page of the rulebook enlarges it.
    zoom: float = 1

    def fitted(self, rect: FRect) -> FRect:
        return FRect((0, 0), self.size).fit(rect)

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        place = self.fitted(rect)
        zoom, scale = place.w / self.size[0], canvas.scale
        canvas.scale = scale * zoom
        try:
            self.sprite(canvas, FRect((place.x / zoom, place.y / zoom), self.size))
        finally:
            canvas.scale = scale


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    #: "kind/key". A rulebook can place its picture by this.
    id: str
    name: str
    picture: Picture
    lines: Sequence[str | TipLine]
    #: As in the tables: "P" published, "R" recalled, "D" our own design. Empty if it has no row.
    origin: str = ""
    #: The parts of a published or recalled thing that are our own design, in words.
    ours: str = ""
    #: The parts of our own design that are from the published game, in words.
    theirs: str = ""
    #: Shown beside the explanation, if it is not `picture`.
    large: Picture | None = None
    #: Its art alone, to fill a box in which `picture` would be too small to read.
    thumbnail: Sprite | None = None
    #: What comes with choosing it at set-up: a faction's deck, a set's locations.
    parts: Sequence["Entry"] = ()
    #: The colour that it gives its seat at the table, if it gives one.
    colour: str = ""
    #: For what takes its seat's colour: itself as it looks in a seat.
    seated: Callable[[int], "Entry"] | None = None

    @property
    def explanation(self) -> list[TipLine]:
        lines = (TipLine(line) if isinstance(line, str) else line for line in self.lines)
        return [line for line in lines if line.text]


class Category(NamedTuple):
    title: str
    #: The rule that introduces these things.
    rule: str
    entries: Sequence[Entry]
    #: Their pictures do not bear their names.
    captioned: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Compendium:
    """Made by `make_compendium(setup)` in a game's `table/compendium.py`."""

    categories: Sequence[Category]
    #: Icons and diagrams for the rulebook.
    figures: Mapping[str, Picture]
    #: Where the seat settles who one is: the entry of each seat.
    seats: Sequence[Entry] = ()

    def entries(self) -> Iterator[Entry]:
        for category in self.categories:
            yield from category.entries

    def pictures(self) -> dict[str, Picture]:
        return {**{entry.id: entry.picture for entry in self.entries()}, **self.figures}


def icons(sprites: Mapping[str, Sprite]) -> dict[str, Picture]:
    """Square figures to stand in a line of text."""
    return {name: Picture(sprite, (24, 24)) for name, sprite in sprites.items()}
