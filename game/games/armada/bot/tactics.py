"""How the learned bots play this game: their levels and styles."""

from types import MappingProxyType

from game.bots.learned.tactics import LearnedTactics, Level, Option, Style
from game.engine.chance import Chance
from game.games.armada.bot import options, position
from game.games.armada.rules import draft
from game.games.armada.rules.components import AGES
from game.games.armada.rules.moves import order_of
from game.games.armada.rules.position import Pick
from game.games.armada.rules.state import ArmadaState

#: A beginner likes points in hand, and hates to sell, and underrates ships and conflicts.
_BEGINNER = {"piece/vp": 1.5, "ship/any": -1.25, "piece/red": -0.75, "move/kind sell": -1.0}
LEVELS = MappingProxyType(
    {
        "easy": Level(breadth=4, doubt=6.5, whim=4.5, leanings=_BEGINNER),
        "normal": Level(breadth=3, doubt=0.4, whim=0.2),
        "hard": Level(breadth=5, doubt=8.0, playouts=480, horizon=3, prior=0.4),
    }
)
STYLES = (
    Style(
        "scholar",
        "Scholar",
        "Collects science, and sails in search of islands.",
        {"piece/green": 2.25, "ship/green": 0.25},
    ),
    Style(
        "warlord",
        "Warlord",
        "Arms early, and means to win on land and at sea.",
        {"piece/red": 4.5, "ship/red": 0.25},
    ),
    Style(
        "architect",
        "Architect",
        "Raises blue monuments, and hurries to finish its wonder.",
        {"piece/blue": 5.0, "move/kind stage": 1.0},
    ),
    Style(
        "merchant",
        "Merchant",
        "Lives by trade, and taxes everybody else.",
        {"piece/yellow": 2.5, "ship/yellow": 0.25},
    ),
)
#: The share of a pick's playouts that any other decision gets.
_FOLLOW_UP = 0.4


class ArmadaTactics(LearnedTactics[ArmadaState]):
    game = "armada"
    position_inputs = position.INPUTS
    option_inputs = options.INPUTS
    reasons = position.REASONS
    levels = LEVELS
    styles = STYLES
    guards = MappingProxyType({"piece/windfall": 20.0})
    win_bonus = 6.0

    def position(self, state: ArmadaState, seat: int) -> bytes:
        return position.position_of(state, seat)

    def options(self, state: ArmadaState) -> tuple[list[Option], list[bytes]]:
        return options.options_of(state)

    def progress(self, state: ArmadaState) -> float:
        return state.turn / (len(AGES) * state.age_length)

    def level(self, state: ArmadaState, name: str) -> Level:
        """A playout costs more with each seat."""
        level, share = self.levels[name], 1 if state.stack[-1].kind == "pick" else _FOLLOW_UP
        return level._replace(playouts=int(level.playouts * share * 3 / state.players))

    def is_played_out(self, state: ArmadaState, root: ArmadaState, horizon: int) -> bool:
        """The last Age is played to its end, where the score needs no guess."""
        return root.age < AGES[-1] and super().is_played_out(state, root, horizon)

    def play(self, state: ArmadaState, option: Option) -> None:
        match option:
            case (pick, action):
                draft.pick_at_once(state, Pick(state.content.cards[pick.args[0]], order_of(action)))
            case _:
                super().play(state, option)

    def at_rest(self, state: ArmadaState, seat: int, turn: int) -> bool:
        """A turn is judged only once all of its steps have run, whoever decides in them."""
        return state.turn != turn

    def with_rivals_guessed(self, deal: ArmadaState, chance: Chance) -> ArmadaState:
        if deal.stack[-1].kind not in ("pick", "action"):
            return deal
        guessed = deal.clone()
        draft.reopen_picks(guessed)
        return guessed
