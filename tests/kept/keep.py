"""Keeps saves of the present format: `python -m tests.kept.keep [GAME...]`.

For each game it keeps a save for every kind of step that can be pending, and a finished one.
Run it when a game or a new format is released. A file that exists is never written again.
"""

import lzma
import sys
from pathlib import Path
from random import Random

from game.games import GAME_IDS, find_spec
from game.match.match import Match
from game.match.saves import UPGRADES, snapshot
from game.match.seats import make_seats
from tests.support.games import own_decisions, random_move, rare_positions, setups

GAMES_PLAYED = 80


def seats_for(players):
    return make_seats([None, *["normal"] * (players - 1)], 1)


def matches(game):
    variety = setups(game)
    for seed in range(GAMES_PLAYED):
        players, options = variety[seed % len(variety)]
        match = Match.start(find_spec(game).prepare(players, options), seats_for(players), seed)
        rng = Random(seed)
        yield match
        while match.state.to_act() is not None:
            match.play(random_move(match.state, rng))
            yield match
    for state in rare_positions(game):
        yield Match(state, seats_for(state.players), 0)


def saves_of(game):
    saves, covered = [], set()
    for match in matches(game):
        state = match.state
        pending = {step.kind for step in (*state.stack, *state.triggers)}
        pending.add(f"asking {state.stack[-1].kind}" if state.stack else "the end")
        if not pending <= covered:
            covered |= pending
            saves.append(snapshot(match)())
    if unasked := [kind for kind in own_decisions(game) if f"asking {kind}" not in covered]:
        sys.exit(f"{game}: add to its rare_positions: {', '.join(unasked)}")
    return saves


if __name__ == "__main__":
    for game in sys.argv[1:] or GAME_IDS:
        name = f"{game}-format{len(UPGRADES) + 1}-schema{find_spec(game).schema}.jsonl.xz"
        path = Path(__file__).with_name(name)
        if not path.exists():
            path.write_bytes(lzma.compress(b"\n".join(saves_of(game))))
