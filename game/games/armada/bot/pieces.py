"""Cards, stages and islands as a network knows them: by what they do, and by which they are."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from game.bots.learned.inputs import Named, identity
from game.games.armada.rules.components import Card, Piece, Stage, Tally, Wonder
from game.games.armada.rules.resources import RESOURCE_NAMES, Supply, letters_of

#: No bill needs more of one resource.
_DEEPEST = 4
#: The figure in a word that is an input of 1.
_USUAL_FIGURES = {"vp": 4, "coins": 6}
#: On a shipped leader, and on a card of each Age.
_MOST_POINTS = (5, 4, 6, 8)


class Traits(NamedTuple):
    """What a piece adds whose worth depends on the city."""

    shields: int
    naval: int
    #: Each source's resources, as places in `RESOURCE_NAMES`.
    sources: tuple[tuple[int, ...], ...]
    coins: int
    coin_tallies: tuple[Tally, ...]


@lru_cache(maxsize=1024)
def traits_of(piece: Piece) -> Traits:
    def uses(*words: str) -> list[tuple[Any, ...]]:
        return [each.args for each in piece.ability.instructions if each.word.name in words]

    places = list(RESOURCE_NAMES)
    return Traits(
        shields=sum(count for (count,) in uses("shields")),
        naval=sum(count for (count,) in uses("naval")),
        sources=tuple(
            tuple(map(places.index, source)) for (each,) in uses("make", "own") for source in each
        ),
        coins=sum(count for (count,) in uses("coins")),
        coin_tallies=tuple(Tally(*args) for args in uses("coins_per")),
    )


def words_of(piece: Piece) -> Iterator[tuple[str, float]]:
    """Each word by its figure, alone and with what it names."""
    for instruction in piece.ability.instructions:
        word, args = instruction.word.name, instruction.args
        figures = [arg for arg in args if isinstance(arg, int)]
        amount = figures[0] / _USUAL_FIGURES.get(word, 2) if figures else 1
        yield word, amount
        things = [
            "+".join(arg) if isinstance(arg, tuple) else arg for arg in args if arg not in figures
        ]
        if things and word not in ("make", "own"):
            yield " ".join([word, *things]), amount


def identity_of(piece: Piece) -> str:
    words = [(each.word.name, each.args) for each in piece.ability.instructions]
    cost = piece.cost[:2] if isinstance(piece, Card | Stage) else ()
    return identity(piece.id, words, cost)


def described(piece: Piece) -> Named:
    yield identity_of(piece)
    yield from words_of(piece)
    if isinstance(piece, Card):
        yield piece.colour
        yield "leads to", len(piece.leads_to) / 2
        yield "windfall", max(0, piece.effect.vp - _MOST_POINTS[piece.age]) / 4


@lru_cache(maxsize=4096)
def depths(supply: Supply) -> tuple[int, ...]:
    """By resource: the most units that a supply can give."""
    letters = letters_of(supply.fixed + sum(supply.choices))
    return tuple(min(_DEEPEST, letters.count(letter)) for letter in RESOURCE_NAMES)


@lru_cache(maxsize=1024)
def wonder_needs(wonder: Wonder, built: tuple[Stage, ...]) -> tuple[int, ...]:
    """By resource: the most units that an unbuilt stage takes."""
    bills = [stage.cost.letters for stage in wonder.stages if stage not in built]
    return tuple(
        min(_DEEPEST, max((bill.count(letter) for bill in bills), default=0))
        for letter in RESOURCE_NAMES
    )
