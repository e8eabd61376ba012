"""What the shared search is told of this game."""

from collections.abc import Sequence
from types import MappingProxyType

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.tactics import Effort, Tactics, lead_of
from game.games.armada.bot.adviser import FREE_BUILD_IN_HAND, Adviser, ground_rivals, naval_leads
from game.games.armada.bot.economy import burden
from game.games.armada.bot.prospects import prospects_at
from game.games.armada.bot.weights import WEIGHTS
from game.games.armada.rules.pieces import FLEETS, TREASURY
from game.games.armada.rules.records import order_of
from game.games.armada.rules.scoring import science_points, score_rows
from game.games.armada.rules.state import ArmadaState

#: By the end it is only the best rival that counts; at the start any of them may become it.
_LEADER_SHARE = (0.0, 0.6)
#: A shortlist drops the moves that are this many points behind the best, for each of its places.
_PICK_MARGIN, _OTHER_MARGIN = 0.5, 0.25
_PAYMENTS_PER_ACTION = 2


class ArmadaTactics(Tactics[ArmadaState]):
    weights = WEIGHTS
    efforts = MappingProxyType(
        {
            "easy": Effort(beam=1, breadth=3, planning=40),
            "normal": Effort(beam=3, breadth=8, planning=400),
            "hard": Effort(
                beam=4, breadth=8, planning=600, playouts=6000, horizon=3, finalists=4, trust=0.7
            ),
        }
    )
    win_bonus = 5.0
    sloppiness = 0.6

    def features(self, state: ArmadaState, seat: int) -> Sequence[float]:
        city, rows = state.cities[seat], score_rows(state, seat)
        next_conflict = state.turn // state.age_length + 1
        ahead = prospects_at(
            state.content, state.armada, state.age_length, state.turn, next_conflict
        )
        adviser = Adviser(state, seat)
        ground = sum(
            ahead.ground(city.shields - state.cities[rival].shields, last_age)
            for rival, last_age in ground_rivals(state, seat)
        )
        naval = voyages = 0.0
        if state.armada:
            naval = ahead.naval(naval_leads(state, seat), "naval_opt_out" in city.powers)
            for fleet, space in zip(FLEETS, city.ships, strict=True):
                voyages += ahead.voyage(city.dockyard.tracks[fleet], space)
        tallies = (tally for piece in city.scorers for tally in piece.effect.tallies)
        return (
            sum(rows) - rows[TREASURY] - science_points(city.symbols),
            city.coins,
            ahead.purse(city.coins),
            ahead.science(city.symbols),
            ground,
            naval,
            burden(ahead.budget(city.wonder, city.stages), city.supply, adviser.market),
            ahead.stages(city.wonder, city.stages),
            voyages,
            city.level * ahead.share_left,
            sum(ahead.chains(card) for card in city.cards if card.leads_to),
            sum(map(ahead.growth, tallies)),
            sum(map(ahead.power, sorted(city.powers)))
            - FREE_BUILD_IN_HAND * state.turns_left * city.free_build_used,
            max((1.0, *map(adviser.best_build, state.hands[seat]))),
        )

    def value(self, state: ArmadaState, seat: int) -> float:
        if not state.stack:
            own = [sum(score_rows(state, each)) for each in range(state.players)]
            won = self.win_bonus if seat in state.winners() else -self.win_bonus
            return _lead(state, seat, own) + won
        return _lead(state, seat, [self.estimate(state, each) for each in range(state.players)])

    def naive_estimate(self, state: ArmadaState, seat: int) -> float:
        side = state.teammates(seat)
        return (sum(self.estimate(state, mate) for mate in side) + state.scores()[seat]) / 2

    def at_rest(self, state: ArmadaState, seat: int, turn: int) -> bool:
        """A turn is judged only once all of its steps have run, whoever decides in them."""
        return state.turn != turn

    def shortlist(self, state: ArmadaState, limit: int) -> Sequence[Move]:
        moves = state.legal_moves()
        ratings = Adviser(state, state.stack[-1].seat).rate(moves)
        margin = _PICK_MARGIN if moves[0].kind == "pick" else _OTHER_MARGIN
        worst = max(ratings) - margin * limit
        listed: list[Move] = []
        payments: dict[object, int] = {}
        for index in sorted(range(len(moves)), key=lambda index: -ratings[index]):
            move = moves[index]
            paid = move.kind in ("build", "free_build", "stage")
            action = order_of(move)._replace(coins=()) if paid else move
            payments[action] = payments.get(action, 0) + 1
            if ratings[index] >= worst and payments[action] <= _PAYMENTS_PER_ACTION:
                listed.append(move)
        return listed[:limit]

    def rule_of_thumb(self, state: ArmadaState, chance: Chance) -> Move:
        moves = state.legal_moves()
        ratings = Adviser(state, state.stack[-1].seat).rate(moves)
        return moves[ratings.index(max(ratings))]


def _lead(state: ArmadaState, seat: int, points: Sequence[float]) -> float:
    """The lead of the seat's side, partly over the best other side and partly over their mean."""
    side = state.teammates(seat)
    own = sum(points[mate] for mate in side)
    mean = (sum(points) - own) / (state.players / len(side) - 1)
    first, last = _LEADER_SHARE
    share = first + (last - first) * state.turn / (3 * state.age_length)
    return share * lead_of(state, seat, points) + (1 - share) * (own - mean)
