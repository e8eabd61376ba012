"""Matches to test with."""

import random

from game.games import find_spec
from game.match.match import Match
from game.match.saves import snapshot
from game.match.seats import make_seats
from tests.support.games import random_move


def played(game="founders", moves=40, levels=(None, "random"), seed=1, options=()):
    """A match after that many random moves, or at its end."""
    setup = find_spec(game).prepare(len(levels), dict(options))
    match, rng = Match.start(setup, make_seats(levels, seed), seed), random.Random(seed)
    while len(match.moves) < moves and match.state.to_act() is not None:
        match.play(random_move(match.state, rng))
    return match


def write(match, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(snapshot(match)())
    return path
