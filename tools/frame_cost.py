"""CPU time to draw each game's table while bots play on: `python -m tools.frame_cost`."""

import statistics
import time

from game.app.session import Session
from game.app.shot import unseen_surface
from game.bots import make_bot
from game.games import GAME_IDS
from game.match.settings import Settings
from game.match.thinking import Thinker
from tools.screenshots import match_at_its_best

SIZE = (1920, 1080)
FRAMES = 600


def frame_milliseconds(game: str) -> list[float]:
    session = Session(unseen_surface(SIZE), Thinker())
    session.stage.configure(Settings(volume=0))
    match = match_at_its_best(game)
    session.show_match(match, None)
    session.stage.draw()
    costs: list[float] = []
    while len(costs) < FRAMES and session.table is not None and match.state.stack:
        if session.table.my_turn:
            session.table.play([make_bot("easy").choose(match.state)])
        session.update(1 / 60)
        began = time.process_time()
        session.stage.draw()
        costs.append(1000 * (time.process_time() - began))
    return costs


def main() -> None:
    for game in GAME_IDS:
        costs = frame_milliseconds(game)
        median, high = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
        print(f"{game:<12}median {median:.1f} ms, 95th percentile {high:.1f} ms")


if __name__ == "__main__":
    main()
