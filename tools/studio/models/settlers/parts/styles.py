"""What sets each faction's village apart. A style has the name of its faction's picture."""

from functools import partial
from typing import NamedTuple

from tools.studio.kits.nature import land, plants, trees
from tools.studio.kits.people import Person
from tools.studio.models.settlers.parts import cast
from tools.studio.paints import LEAF, RED, Paint
from tools.studio.scene import Model


class Style(NamedTuple):
    #: The ground, and then its blotches.
    ground: tuple[str, ...]
    street: Paint
    kerb: str
    trees: tuple[Model, ...]
    #: What lies or grows between them.
    litter: tuple[Model, ...]
    worker: Person


def _flowers(*colours: str) -> tuple[Model, ...]:
    return tuple(partial(plants.flowers, each) for each in colours)


def _paved(colour: str) -> Paint:
    return Paint(colour, block=(0.34, 0.3), joint=0.3)


STYLES = {
    "romans": Style(
        ("#a4b454", "#b8bc60", "#90a84c", "#c4bc6c"),
        _paved("#c8b898"),
        "#ece4d0",
        (trees.cypress, trees.olive, trees.cypress, partial(trees.fruit_tree, "#f8c830")),
        (partial(plants.tuft, "#789438"), *_flowers("#e84430", "#9878dc")),
        cast.ROMAN._replace(cloth=RED, right="hammer"),
    ),
    "barbarians": Style(
        ("#c4d0e4", "#d0daec", "#b4c4dc", "#ccd6e8"),
        Paint("#a8845c", mottle=0.2),
        "#888894",
        (partial(trees.pine, "#285c4c", True), partial(trees.pine, "#34705c", True)),
        (partial(plants.tuft, "#a89468"), partial(plants.tuft, "#688c68")),
        cast.BARBARIAN._replace(right="axe"),
    ),
    "egyptians": Style(
        ("#dcb068", "#e0b874", "#d4a860", "#e4c080"),
        Paint("#e0d0ac", block=(0.7, 0.5), joint=0.22),
        "#b88454",
        (trees.palm,),
        (partial(plants.tuft, "#98a048"), partial(land.hill, "#e0b874", 0.5, 0.14)),
        cast.EGYPTIAN._replace(right="mallet"),
    ),
    "japanese": Style(
        ("#78b058", "#8cbc60", "#68a450", "#98c46c"),
        _paved("#b4b0a4"),
        "#909498",
        (trees.cherry, trees.cherry, trees.bamboo, partial(trees.oak, "#d85034")),
        (plants.tuft, *_flowers("#fcc0d4", "#f890b8")),
        cast.PEASANT._replace(right="hoe"),
    ),
    "any_faction": Style(
        ("#7cae48", "#8cb84c", "#70a444", "#94bc54"),
        Paint("#ccac78", mottle=0.15),
        "#b0a898",
        (trees.oak, trees.birch, trees.fruit_tree, partial(trees.pine, LEAF)),
        (plants.tuft, *_flowers("#f8d848", "#ffffff")),
        cast.MAN._replace(right="shovel", hat="cap"),
    ),
}
