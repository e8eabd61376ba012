"""The rule of thumb: what a card, stage, island or ship move is worth to a seat, with no search."""

from collections.abc import Sequence

from game.engine.effects import Instruction
from game.engine.moves import Move
from game.games.armada.bot.economy import burden
from game.games.armada.bot.prospects import ISLAND_POINTS, arrival_points, prospects_at
from game.games.armada.bot.weights import WEIGHTS
from game.games.armada.rules.actions import (
    SALE_COINS,
    bill_of,
    cost_to_build,
    may_build_free,
    open_stages,
    ships_with_card,
    ships_with_stage,
)
from game.games.armada.rules.city import raised
from game.games.armada.rules.conflicts import FIGHT, naval_strengths, naval_tokens
from game.games.armada.rules.payment import FAR_PRICE, Seller, market_of, ways_at_any_price
from game.games.armada.rules.pieces import AGES, FLEETS, SYMBOLS, Card, Piece, Stage, Tally
from game.games.armada.rules.previews import card_in_play
from game.games.armada.rules.records import SEAT_OFFSETS, SELLER_OFFSETS, STAY, order_of
from game.games.armada.rules.resources import FREE, Cost, bundle_of
from game.games.armada.rules.scoring import points_of, tally_for
from game.games.armada.rules.state import ArmadaState

IMPOSSIBLE = -1000.0
#: What keeping the Age's free build for a later card is worth, for each turn left.
FREE_BUILD_IN_HAND = 0.35
#: A conflict won is also one that a rival loses.
SPITE = 1.2

_COIN = WEIGHTS["coins"]
_FREEDOM = WEIGHTS["freedom_to_trade"]
_SAVING = -WEIGHTS["coins_for_resources"]
_VOYAGE = WEIGHTS["voyages_to_come"]


def ground_rivals(state: ArmadaState, seat: int) -> list[tuple[int, int]]:
    """For each token at stake: whom the seat fights, and up to which Age."""
    left, right = (seat + 1) % state.players, (seat - 1) % state.players
    if state.teams:
        left = right = left if seat % 2 else right
    rivals = [(left, AGES[-1]), (right, AGES[-1])]
    if state.incursions:
        far = {sum(pair) - seat for pair in state.incursions if seat in pair}
        rivals += [(rival, state.age) for rival in sorted(far)]
    return rivals


def naval_leads(state: ArmadaState, seat: int, more: int = 0) -> tuple[int, ...]:
    own = state.cities[seat]
    return tuple(sorted(own.naval + more - city.naval for city in state.cities if city is not own))


class Adviser:
    """Judges one seat's options in one position, in points."""

    __slots__ = ("_ships", "ahead", "city", "market", "seat", "state")

    def __init__(self, state: ArmadaState, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.city = state.cities[seat]
        self.market = market_of(state, seat)
        #: The outlook once this turn is played.
        self.ahead = prospects_at(
            state.content, state.armada, state.age_length, state.turn + 1, state.age
        )
        self._ships: dict[str, float] = {STAY: 0.0}

    def rate(self, moves: Sequence[Move]) -> list[float]:
        """The worth of each legal move of the decision at hand."""
        state = self.state
        kind = state.stack[-1].kind
        if kind == "pick":
            return self._rate_picks([state.content.cards[move.args[0]] for move in moves])
        card = card_in_play(state)
        if card is not None:
            return self._rate_actions(card, moves)
        return [self._rate_other(move) for move in moves]

    def best_build(self, card: Card) -> float:
        city = self.city
        if city.names & card.name_bit:
            return IMPOSSIBLE
        ships = ships_with_card(city, card)
        net = self._best_net(cost_to_build(city, card), ships)
        if may_build_free(city, card):
            net = max(net, self._best_net(FREE, ships) - self._free_build_kept())
        return net if net == IMPOSSIBLE else net + self.card(card)

    def card(self, card: Card) -> float:
        chains = WEIGHTS["open_chains"] * self.ahead.chains(card) if card.leads_to else 0.0
        return self.piece(card) + chains

    def stage(self, stage: Stage) -> float:
        city, to_come = self.city, self.ahead.stages
        built = (*city.stages, stage)
        change = to_come(city.wonder, built) - to_come(city.wonder, city.stages)
        after = burden(self.ahead.budget(city.wonder, built), city.supply, self.market)
        return self.piece(stage) + change + _SAVING * (self._burden() - after)

    def piece(self, piece: Piece) -> float:
        points: float = points_of(self.state, self.seat, piece)
        for instruction in piece.effect.ability.options[0]:
            if instruction.word.name != "vp":
                points += self._word(instruction)
        return points

    def ship(self, fleet: str) -> float:
        if fleet not in self._ships:
            track, space = self.city.dockyard.tracks[fleet], self.city.space_of(fleet)
            left, entered = track[space], track[space + 1]
            voyage = self.ahead.voyage(track, space + 1) - self.ahead.voyage(track, space)
            level = (entered.level - left.level) * self.ahead.share_left
            self._ships[fleet] = (
                arrival_points(left, entered)
                + self._naval(entered.naval - left.naval)
                + _VOYAGE * voyage
                + WEIGHTS["commercial_level"] * level
            )
        return self._ships[fleet]

    def coins(self, change: int) -> float:
        held, purse = self.city.coins, self.ahead.purse
        return _COIN * change + _FREEDOM * (purse(held + change) - purse(held))

    def _rate_picks(self, cards: list[Card]) -> list[float]:
        city = self.city
        spare = self.coins(SALE_COINS)
        if city.can_sail("yellow"):
            spare = max(spare, self.ship("yellow"))
        for stage in open_stages(city):
            net = self._best_net(stage.cost, ships_with_stage(city))
            if net != IMPOSSIBLE:
                spare = max(spare, net + self.stage(stage))
        # Any card can be buried or sold, so let it be one that others would want.
        return [
            max(
                self.best_build(card),
                spare + 0.001 * (card.effect.vp + 5 * len(card.effect.symbols)),
            )
            for card in cards
        ]

    def _rate_actions(self, card: Card, moves: Sequence[Move]) -> list[float]:
        city, state = self.city, self.state
        partner = self.seat ^ 1 if state.teams else None
        offsets = (n for n in SELLER_OFFSETS[:2] if (self.seat + n) % state.players == partner)
        partners_place = next((SELLER_OFFSETS.index(offset) for offset in offsets), None)
        actions: dict[tuple[str, int], float] = {("sell", 0): 0.0}
        ratings = []
        for move in moves:
            order = order_of(move)
            action = order.kind, order.stage
            if action not in actions:
                if order.stage:
                    actions[action] = self.stage(city.wonder.stages[order.stage - 1])
                else:
                    kept = self._free_build_kept() if order.kind == "free_build" else 0.0
                    actions[action] = self.card(card) - kept
            cost, fare = bill_of(city, card, order)
            change = -sum(order.coins) - cost.coins - fare.coins
            if order.kind == "sell" and order.ship == STAY:
                change = SALE_COINS
            rating = actions[action] + self.ship(order.ship) + self.coins(change)
            ratings.append(
                rating + (0 if partners_place is None else _COIN * order.coins[partners_place])
            )
        return ratings

    def _rate_other(self, move: Move) -> float:
        state = self.state
        if move.kind == "sail":
            return self.ship(move.args[0])
        if move.kind == "keep":
            return self.piece(state.content.islands[move.args[0]])
        if move.kind == "salvage":
            return self.card(state.content.cards[move.args[0]])
        if move == FIGHT:
            return naval_tokens(naval_strengths(state), state.age)[self.seat]
        return -0.01

    def _best_net(self, cost: Cost, ships: list[tuple[str, Cost]]) -> float:
        """The best ship's worth less the price of the whole bill."""
        best = IMPOSSIBLE
        for fleet, fare in ships:
            ways = ways_at_any_price(self.city, self.market, cost, fare)
            if not ways:
                break
            price = ways[0].total + cost.coins + fare.coins
            if price <= self.city.coins:
                best = max(best, self.ship(fleet) + (self.coins(-price) if price else 0.0))
        return best

    def _free_build_kept(self) -> float:
        return FREE_BUILD_IN_HAND * (self.state.turns_left - 1)

    def _burden(self) -> float:
        city = self.city
        return burden(self.ahead.budget(city.wonder, city.stages), city.supply, self.market)

    def _word(self, instruction: Instruction) -> float:
        name, args = instruction.word.name, instruction.args
        state, city, ahead = self.state, self.city, self.ahead
        match name:
            case "make" | "own" | "cheap" | "far_buy":
                return _SAVING * (self._burden() - self._burden_with(instruction))
            case "sci":
                more = raised(city.symbols, SYMBOLS.index(args[0]))
                return ahead.science(more) - ahead.science(city.symbols)
            case "shields":
                return self._shields(args[0])
            case "naval":
                return self._naval(args[0])
            case "vp_per":
                return ahead.growth(Tally(*args))
            case "coins":
                return self.coins(args[0])
            case "coins_per":
                return self.coins(tally_for(state, self.seat, Tally(*args)))
            case "move":
                fleets = filter(city.can_sail, FLEETS if args[0] == "any" else args[:1])
                return sum(sorted(map(self.ship, fleets), reverse=True)[: args[1]])
            case "island":
                return 0.8 * ISLAND_POINTS[int(args[0])]
            case "incursion":
                target = state.cities[(self.seat + SEAT_OFFSETS[args[0]]) % state.players]
                return ahead.ground(city.shields + state.age - target.shields, state.age)
            case "pirates":
                levels = sum(other.level for other in state.cities) - city.level
                return 0.4 * levels / (state.players - 1)
            case "discard_build":
                return min(6.0, 1.0 + 4.5 * (state.turn + 1) / state.age_length / 2)
        return ahead.power(name)

    def _burden_with(self, instruction: Instruction) -> float:
        name, args = instruction.word.name, instruction.args
        state, city = self.state, self.city
        supply, market = city.supply, self.market
        if name == "far_buy":
            seller = state.cities[(self.seat + SEAT_OFFSETS[args[0]]) % state.players]
            market += (Seller(2, seller.wares, FAR_PRICE, FAR_PRICE, args[1]),)
        elif name == "cheap":
            places = {"left": (0,), "right": (1,), "both": (0, 1)}[args[1]]
            market = tuple(
                each
                if each.place not in places
                else each._replace(raw_price=1)
                if args[0] == "raw"
                else each._replace(goods_price=1)
                for each in market
            )
        else:
            for source in args[0]:
                supply = supply.plus(bundle_of(source))
        return burden(self.ahead.budget(city.wonder, city.stages), supply, market)

    def _shields(self, more: int) -> float:
        points, ground = 0.0, self.ahead.ground
        for rival, last_age in ground_rivals(self.state, self.seat):
            lead = self.city.shields - self.state.cities[rival].shields
            points += ground(lead + more, last_age) - ground(lead, last_age)
        return SPITE * WEIGHTS["ground_tokens_to_come"] * points

    def _naval(self, more: int) -> float:
        if not more:
            return 0.0
        state, naval, may_sit_out = (
            self.state,
            self.ahead.naval,
            "naval_opt_out" in self.city.powers,
        )
        after = naval(naval_leads(state, self.seat, more), may_sit_out)
        before = naval(naval_leads(state, self.seat), may_sit_out)
        return WEIGHTS["naval_tokens_to_come"] * (after - before)
