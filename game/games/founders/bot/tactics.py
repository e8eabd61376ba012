"""What the shared search asks of this game."""

from collections.abc import Sequence
from operator import mul
from types import MappingProxyType

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.tactics import Effort, Tactics
from game.games.founders.bot.evaluation import OUTLOOK_WEIGHTS, STANDING_WEIGHTS, outlook, standing
from game.games.founders.bot.ordering import move_worths
from game.games.founders.rules.components import CALL_CARD, EMPTY
from game.games.founders.rules.ending import leader
from game.games.founders.rules.position import BUILDINGS_TO_END, Position

#: Decisions that the first guess settles.
_NO_SEARCH = ("race", "race_resource", "draft", "first_stall", "add_fleeting")
_CALL = Move("play", (CALL_CARD,))
#: How much a rival's gain counts against one's own. At 1, nobody would ever buy access.
_RIVALRY = 0.7
#: With this many buildings the city is running out of room, and holding out gains nothing.
_CROWDED = 9
#: How much a solo seat cares for its score, beside finishing the city.
_SOLO_PRIDE = 0.1


class FoundersTactics(Tactics[Position]):
    weights = MappingProxyType(STANDING_WEIGHTS._asdict() | OUTLOOK_WEIGHTS._asdict())
    efforts = MappingProxyType(
        {
            "easy": Effort(beam=1, breadth=3, planning=12),
            "normal": Effort(beam=2, breadth=5, planning=70),
            "hard": Effort(beam=5, breadth=10, planning=900),
        }
    )
    win_bonus = 10.0

    def features(self, state: Position, seat: int) -> Sequence[float]:
        return (*standing(state, seat), *outlook(state, seat))

    def value(self, state: Position, seat: int) -> float:
        """Rivals count by their standing alone: planning their routes too would be slow."""
        if state.players == 1:
            won = 10 * self.win_bonus * bool(state.winners())
            plans = sum(map(mul, outlook(state, seat), OUTLOOK_WEIGHTS))
            return float(plans + won + _SOLO_PRIDE * state.scores()[seat])
        standings = [
            sum(map(mul, standing(state, each), STANDING_WEIGHTS)) for each in range(state.players)
        ]
        own = standings.pop(seat) + sum(map(mul, outlook(state, seat), OUTLOOK_WEIGHTS))
        lead = own - _RIVALRY * (max(standings) + sum(standings) / len(standings)) / 2
        # The sixth building settles the game even while its turn is being played out.
        if state.ended or state.completed >= BUILDINGS_TO_END:
            if seat == leader(state):
                lead += 3 * self.win_bonus
            elif len(state.landmarks) < _CROWDED:
                lead -= 2 * self.win_bonus
        return float(lead)

    def naive_estimate(self, state: Position, seat: int) -> float:
        if state.players == 1:
            return self.value(state, seat) / 3
        return super().naive_estimate(state, seat)

    def rule_of_thumb(self, state: Position, chance: Chance) -> Move:
        worths = move_worths(state)
        return state.legal_moves()[worths.index(max(worths))]

    def shortlist(self, state: Position, limit: int) -> Sequence[Move]:
        worths, moves = move_worths(state), state.legal_moves()
        ranked = [moves[n] for n in sorted(range(len(moves)), key=lambda n: -worths[n])]
        kind = state.stack[-1].kind
        if kind in _NO_SEARCH:
            return ranked[:1]
        if kind == "turn":
            plays = [m for m in ranked if m.kind == "play" and (m != _CALL or state.players > 1)]
            discards = [move for move in ranked if move.kind == "face_down"]
            kept = {*plays[:limit], *discards[: 1 + limit // 5], *{_CALL} & set(plays)}
        else:
            firsts = {move.kind: move for move in reversed(ranked)}
            kept = {*ranked[:limit], *firsts.values()}
        return [move for move in ranked if move in kept]

    def at_rest(self, state: Position, seat: int, turn: int) -> bool:
        """A solo plan runs to the end of its cycle. A call is judged before its vote."""
        step = state.stack[-1] if state.stack else None
        if step is None or state.players == 1:
            return step is None or step.kind == "solo_vote"
        if state.ballots and state.ballots[state.active].slot == EMPTY:
            return True
        if state.turn != turn:
            return True
        voting = state.in_secret_choice() or step.kind in ("break_tie", "place_prestige")
        return step.seat != seat and not voting and step.kind not in ("source", "deliverer")
