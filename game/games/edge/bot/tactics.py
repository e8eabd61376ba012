"""How the learned bots play this game: their levels and styles."""

from collections.abc import Sequence
from types import MappingProxyType

from game.bots.learned.tactics import LearnedTactics, Level, Option, Style
from game.games.edge.bot import consequences, options, position
from game.games.edge.bot.effect_sums import QUARTERS
from game.games.edge.bot.outlook import turns_left
from game.games.edge.rules.components import ROUNDS
from game.games.edge.rules.moves import END_TURN
from game.games.edge.rules.position import PROLOGUE
from game.games.edge.rules.state import EdgeState

#: A beginner overlooks its own cards, likes Coins, neglects walls and hunts, and saves nothing.
_BEGINNER = {
    "draft/first own card with room": -6.0,
    "sleeve/role coin": 4.0,
    "sleeve/role defend": -2.0,
    "sleeve/role hunt": -5.0,
    "sleeve/role strength": -5.0,
    "move/kind end_turn": -3.0,
}
LEVELS = MappingProxyType(
    {
        "easy": Level(breadth=16, doubt=12.0, whim=6.0, leanings=_BEGINNER),
        "normal": Level(breadth=3, doubt=1.0, whim=0.4),
        "hard": Level(breadth=8, doubt=6.0, playouts=64, prior=0.25),
    }
)
STYLES = (
    Style(
        "hunter",
        "Hunter",
        "Gathers Strength, and strikes at the tower first.",
        {"sleeve/role hunt": 2.0, "sleeve/role strength": 2.0, "agents/role hunt": 1.0},
    ),
    Style(
        "warden",
        "Warden",
        "Mans the walls, and wins its name by beating off attacks.",
        {"sleeve/role defend": 4.0, "agents/role defend": 1.5},
    ),
    Style(
        "mentor",
        "Mentor",
        "Trains every Agent, and claims cards for its guild.",
        {"sleeve/role train": 3.5, "sleeve/role claim": 2.5, "effect/train": 1.0},
    ),
    Style(
        "merchant",
        "Merchant",
        "Piles up Coins, and buys its Reputation.",
        {"sleeve/role coin": 3.5, "sleeve/role fame": 3.5, "effect/coin": 0.5},
    ),
)


class EdgeTactics(LearnedTactics[EdgeState]):
    game = "edge"
    position_inputs = position.INPUTS
    option_inputs = consequences.INPUTS
    reasons = position.REASONS
    levels = LEVELS
    styles = STYLES
    win_bonus = 4.0
    unit = 8.0

    def position(self, state: EdgeState, seat: int) -> bytes:
        return position.position_of(state, seat)

    def options(self, state: EdgeState) -> tuple[list[Option], list[bytes]]:
        return options.options_of(state)

    def banked(self, state: EdgeState, seat: int) -> float:
        totals = [*map(sum, position.points_of(state))]
        own = totals.pop(seat)
        return (own - (max(totals) + sum(totals) / len(totals)) / 2) / QUARTERS

    def features(self, state: EdgeState, seat: int) -> Sequence[float]:
        """What the network expects of each, and the lead that is scored in it already."""
        rows = position.points_of(state)
        leads = {
            name: (own - sum(others) / len(others)) / QUARTERS
            for name, own, *others in zip(position.SCORED, rows.pop(seat), *rows, strict=True)
        }
        expected = zip(self.weights, super().features(state, seat), strict=True)
        return [points + leads.get(name, 0.0) for name, points in expected]

    def progress(self, state: EdgeState) -> float:
        return state.round / ROUNDS

    def level(self, state: EdgeState, name: str) -> Level:
        """A draft's playouts are the longest. Easy crafts loosely, but is not wild in a turn."""
        level = self.levels[name]
        if state.stack[-1].kind == "draft":
            return level._replace(playouts=level.playouts // state.players)
        if any(move.kind == "sleeve" for move in state.legal_moves()):
            return level
        return level._replace(
            breadth=min(5, level.breadth),
            doubt=min(6.0, level.doubt),
            whim=min(3.0, level.whim),
            playouts=level.playouts // 4,
        )

    def is_played_out(self, state: EdgeState, root: EdgeState, horizon: int) -> bool:
        """`horizon` counts the seat's Action turns. The prologue is played only to its end."""
        if root.phase == PROLOGUE:
            return state.phase != PROLOGUE
        seat = root.stack[-1].seat
        return turns_left(state, seat) <= turns_left(root, seat) - horizon

    def at_rest(self, state: EdgeState, seat: int, turn: int) -> bool:
        """Reasons are read before the turn ends, and so before the next cubes fall."""
        return super().at_rest(state, seat, turn) or self.rated(state)[0][1] == (END_TURN,)
