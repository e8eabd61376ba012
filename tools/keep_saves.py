"""Keeps saves of the present format as test fixtures: `python -m tools.keep_saves [GAME...]`.

For each game it keeps a save for every kind of step that can be pending, and a finished one.
Run it when a game or a new format is released. A file that exists is never written again.
"""

import lzma
import sys
from random import Random

from game.files.folders import data_root
from game.games import GAME_IDS, find_spec
from game.match.match import Match
from game.match.saves import UPGRADES, snapshot
from game.match.seats import make_seats

_GAMES_PLAYED = 150


def saves_of(game: str) -> list[bytes]:
    spec = find_spec(game)
    saves: list[bytes] = []
    covered: set[str] = set()
    for seed in range(_GAMES_PLAYED):
        rng = Random(seed)
        players = spec.seat_counts[seed % len(spec.seat_counts)]
        options = {
            option.key: rng.choice(option.choices_for(players)).value
            for option in spec.options
            if not option.per_seat
        }
        try:
            setup = spec.prepare(players, options | dict(spec.required_options.get(players, {})))
        except ValueError:
            continue
        match = Match.start(setup, make_seats([None, *["normal"] * (players - 1)], seed), seed)
        while True:
            state = match.state
            pending = {step.kind for step in (*state.stack, *state.triggers)}
            pending.add(f"asking {state.stack[-1].kind}" if state.stack else "the end")
            if not pending <= covered:
                covered |= pending
                saves.append(snapshot(match)())
            if not state.stack:
                break
            kind = rng.choice(sorted({move.kind for move in state.legal_moves()}))
            match.play(rng.choice([move for move in state.legal_moves() if move.kind == kind]))
    unasked = [kind for kind in spec.state_type.steps.decisions if f"asking {kind}" not in covered]
    print(f"{game}: {len(saves)} saves; decisions never met: {', '.join(unasked) or 'none'}")
    return saves


def main() -> None:
    for game in sys.argv[1:] or GAME_IDS:
        name = f"{game}-format{len(UPGRADES) + 1}-schema{find_spec(game).schema}.jsonl.xz"
        path = data_root() / "tests" / "kept" / name
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(lzma.compress(b"\n".join(saves_of(game))))


if __name__ == "__main__":
    main()
