"""Runs inside another revision's folder, and plays its bots: a line of JSON in, a line out.

It uses only what every revision has.
"""

import csv
import io
import json
import sys
import time
from typing import Any

from game.bots import make_bot
from game.bots.fits import tactics_for
from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.state import State
from game.games import find_spec


def with_known_columns(table: str, own: str) -> str:
    """A table less the columns that this revision's lacks."""
    known, written = next(csv.reader(io.StringIO(own))), io.StringIO()
    rows = csv.DictReader(io.StringIO(table))
    columns = [name for name in rows.fieldnames or () if name in known]
    writer = csv.DictWriter(written, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return written.getvalue()


class Server:
    state: State[Any]

    def __init__(self) -> None:
        self._setups: dict[str, Any] = {}

    def start(
        self, game: str, players: int, options: dict[str, Any], sources: dict[str, str], seed: int
    ) -> None:
        spec, key = find_spec(game), repr((game, players, options, sources))
        if key not in self._setups:
            for name, own in spec.prepare(players, options).sources.items():
                if name.endswith(".csv") and name in sources:
                    sources[name] = with_known_columns(sources[name], own)
            self._setups[key] = spec.prepare(players, options, sources)
        self.state = spec.start(self._setups[key], seed)

    def choose(self, played: list[str], level: str, seed: int) -> tuple[str, float]:
        """After the moves played since it last chose: its move, and the CPU seconds taken."""
        for text in played:
            legal = {str(move): move for move in self.state.legal_moves()}
            if text not in legal:
                raise ValueError(f"its rules do not allow {text!r} here")
            self.state.apply(legal[text])
        began = time.process_time()
        return str(self._move(level, seed)), time.process_time() - began

    def play(self, level: str, seed: int, longest: int) -> list[str]:
        """A whole game, with this level in every seat."""
        moves: list[str] = []
        while self.state.stack and len(moves) < longest:
            move = self._move(level, seed)
            self.state.apply(move)
            moves.append(str(move))
        return moves

    def _move(self, level: str, seed: int) -> Move:
        state = self.state
        if level != "thumb" or len(state.legal_moves()) == 1:
            return make_bot("easy" if level == "thumb" else level, seed).choose(state)
        tactics = tactics_for(state).for_level(state, "hard")
        return tactics.rule_of_thumb(state, Chance(seed, state.turn))


def main() -> None:
    server = Server()
    for line in sys.stdin:
        method, *args = json.loads(line)
        try:
            answer = {"result": getattr(server, method)(*args)}
        except ValueError as fault:
            answer = {"fault": str(fault)}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
