"""How the shared search plays Imperial Settlers.

Goods are worth only what the rest of the round can make of them. So a position is judged
after the seat has played out its round by rule of thumb, while its rivals stand still.
"""

from collections.abc import Sequence
from types import MappingProxyType

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.steps import Step
from game.engine.tactics import Effort, Tactics, lead_of
from game.games.settlers.bot import evaluation
from game.games.settlers.bot.judge import Judge
from game.games.settlers.bot.picks import ranked_picks
from game.games.settlers.bot.prices import TUNING
from game.games.settlers.bot.turns import TurnRanker
from game.games.settlers.rules.actions import TOKENS_FOR_ENEMY
from game.games.settlers.rules.position import Position
from game.games.settlers.rules.turn import END_TURN, PASS, action_moves

# Searching these would only chase the luck of one redeal, or pay gold for nothing.
_BY_THUMB = ("draw", "pay", "samurai", "force_discard", "block")
_MOST_PICKS = 4
# Of two ways to the same end of the round, the one with fewer turns and earlier gains is better.
_TURN_COST = 0.002
_HASTE = 0.05
_LONGEST_ROUND = 2000


class SettlersTactics(Tactics[Position]):
    weights = evaluation.WEIGHTS
    # Each simulated plan also plays out a round, so the counts are small.
    efforts = MappingProxyType(
        {
            "easy": Effort(beam=1, breadth=4, planning=1),
            "normal": Effort(beam=1, breadth=6, planning=1),
            "hard": Effort(beam=1, breadth=9, planning=1, playouts=260, finalists=6, trust=0.9),
        }
    )
    win_bonus = 8.0
    sloppiness = 0.5

    def features(self, state: Position, seat: int) -> Sequence[float]:
        return evaluation.features(state, seat)

    def value(self, state: Position, seat: int) -> float:
        later = self._after_the_round(state, seat)
        value = super().value(later, seat) - _TURN_COST * later.turn
        if not later.stack:
            value += evaluation.solo_margin(later) * TUNING["solo_margin"]
        if not state.solo:
            value += _HASTE * lead_of(state, seat, state.scores()) * (state.phase == "action")
        return value

    def shortlist(self, state: Position, limit: int) -> Sequence[Move]:
        kind, seat, _ = state.stack[-1]
        if kind not in ("opening", "closing"):
            most = 1 if kind in _BY_THUMB else limit if kind == "draft" else _MOST_PICKS
            return ranked_picks(state)[: min(limit, most)]
        if kind == "closing" and (guard := _guard(state, seat)):
            return [guard]
        ranked = TurnRanker(state, seat).rank(state.legal_moves())
        good = [each.move for each in ranked if each.worthwhile]
        if kind == "closing":
            return [*[move for move in good if move.kind == state.stack[-1].args[0]][:1], END_TURN]
        best_of_kind = {move.kind: move for move in reversed(good)}.values()
        doubtful = [each.move for each in ranked if not each.worthwhile]
        moves = [*(good + doubtful)[:limit], *best_of_kind]
        # With plenty left to do, passing is not worth a look.
        return list(dict.fromkeys(moves if len(good) > limit else [*moves, PASS]))

    def rule_of_thumb(self, state: Position, chance: Chance) -> Move:
        kind, seat, args = state.stack[-1]
        moves = state.legal_moves()
        if kind not in ("opening", "closing"):
            return ranked_picks(state)[0]
        if kind == "closing" and (guard := _guard(state, seat)):
            return guard
        if kind == "closing" and moves[0].kind != args[0]:
            return END_TURN
        ranked = TurnRanker(state, seat).rank(
            moves if kind == "opening" else action_moves(state, seat)
        )
        best = next((each.move for each in ranked if each.worthwhile), PASS)
        return best if best in moves else END_TURN

    def _after_the_round(self, state: Position, seat: int) -> Position:
        if _round_is_over(state, seat):
            return state
        later, chance = state.clone(), Chance(0)
        for _ in range(_LONGEST_ROUND):
            step = later.stack[-1]
            if step.kind == "opening" and step.seat != seat:
                later.stack[-1] = Step("opening", seat)
                later.settle()
            elif step.kind == "closing":
                later.apply(END_TURN)
            else:
                later.apply(self.rule_of_thumb(later, chance))
            if later.round != state.round or _round_is_over(later, seat):
                break
        return later


def _round_is_over(state: Position, seat: int) -> bool:
    """Also at the very start of a Lookout, where a pass may have led."""
    if state.phase == "lookout":
        return sum(step.kind == "draft" for step in state.stack) == 2 * state.players
    return state.phase in ("attack", "over") or state.empires[seat].passed


def _guard(state: Position, seat: int) -> Move | None:
    """After its action, a seat guards its best Common Location if a rival could raze it."""
    if not state.empires[seat].goods["defence"] or state.solo or state.peaceful:
        return None
    if all(state.empires[each].goods["raze"] < TOKENS_FOR_ENEMY for each in state.opponents(seat)):
        return None
    cards = state.content.cards
    moves = [m for m in state.legal_moves() if m.kind == "defend" and cards[m.args[0]].raze]
    if not moves:
        return None
    judge = Judge(state, seat)
    return max(moves, key=lambda move: judge.standing(state.locate(move.args[1])[1], seat))
