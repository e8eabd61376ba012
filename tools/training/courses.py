"""What each game's network is trained on."""

from typing import NamedTuple

from game.engine.spec import Options

#: Strength is measured on seeds below this.
FIRST_SEED = 1_000_000


class Course(NamedTuple):
    #: Seat counts and options, played in turn. Repeat one to have more of it.
    tables: list[tuple[int, Options]]
    #: In each round. About 10,000 decisions make a good one.
    games: int
    #: λ, for each decision of a seat: how far a move is judged by what follows, and not by the
    #: next position's value. About 1 - 5 / (a seat's decisions in a game).
    memory: float
    #: The share of decisions at which the value also learns how another seat sees the position.
    watching: float = 0.15
    #: A game is stopped and scored after this many decisions.
    longest: int = 3000
    #: A pattern that ends in a group: the figures in the tables that some rounds change, as a
    #: player might. A figure that never varies cannot teach what it is worth.
    editable: str = ""
    #: Decisions in each step of learning. Fewer get more out of games that are dear to play.
    batch: int = 1024
    #: One round in so many is played on edited tables, with no card known by its id.
    blind_every: int = 6


_BASE, _BOTH = {"armada": False}, {"leaders": True, "cities": True}
_RANDOM = {"locations": "random"}

COURSES = {
    "armada": Course(
        [
            *[(3, {}), (4, {})] * 3,
            *[(3, {})] * 4,
            (5, {}),
            (7, {}),
            (3, _BASE),
            (4, _BASE),
            (6, _BASE | {"cities": True}),
            (3, {"leaders": True}),
            (3, _BOTH),
            (4, _BOTH),
            (5, _BASE | {"leaders": True}),
            (4, {"teams": True}),
            *[(3, {})] * 3,
            (8, _BOTH | {"teams": True}),
        ],
        games=120,
        memory=0.6,
        # All seats decide in every turn.
        watching=0.0,
        editable=r"\b(?:vp|coins|shields|naval)\((\d+)",
    ),
    "edge": Course(
        [
            *[(2, {})] * 7,
            *[(3, {})] * 3,
            (4, {}),
            *[(2, _RANDOM)] * 3,
            *[(3, _RANDOM)] * 2,
            (4, _RANDOM),
            *[(2, {"locations": name}) for name in ("walls", "hunt", "court", "omens", "last")],
            *[(3, {"locations": name}) for name in ("coin", "schools")],
        ],
        games=48,
        memory=0.7,
        watching=0.1,
        batch=400,
        blind_every=16,
        editable=r"\b(?:coin|rep|str|inf|gw)\((\d+)",
    ),
}
