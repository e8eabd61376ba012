"""A decision's options, each with the inputs that say what it would bring and cost.

A card and its action are one option.
"""

from collections.abc import Sequence

from game.bots.learned.inputs import Inputs, Named
from game.bots.learned.tactics import Option
from game.engine.moves import Move
from game.games.armada.bot.pieces import described, traits_of
from game.games.armada.bot.position import ground_leads, naval_leads, resources_of
from game.games.armada.rules.actions import (
    cost_of_stage,
    cost_to_build,
    may_build_free,
    open_stages,
    ships_with_card,
    ships_with_stage,
)
from game.games.armada.rules.city import raised
from game.games.armada.rules.components import SYMBOLS, Card, Piece, Space
from game.games.armada.rules.conflicts import naval_strengths, naval_tokens
from game.games.armada.rules.draft import passing_direction
from game.games.armada.rules.moves import FIGHT, SELL, SELL_AND_SAIL, STAY, paid_move, pick_move
from game.games.armada.rules.payment import Way, market_of, shortfalls, ways_at_any_price
from game.games.armada.rules.position import Position
from game.games.armada.rules.previews import card_in_play
from game.games.armada.rules.resources import FREE, RAW, Cost, size_of
from game.games.armada.rules.scoring import points_of, science_points, tally_for

INPUTS = Inputs()
#: Any card will do for a stage or a sale, so only those most worth withholding are offered.
_CARDS_TO_BURY, _CARDS_TO_SELL = 2, 1
_PAYMENTS = 2

_KIND = INPUTS.flag("move", "kind")
_POINTS = INPUTS.scale("gain", "points", 4)
_COINS = INPUTS.scale("gain", "coins", 6)
_DEBT = INPUTS.scale("cost", "debt", 2, 1)

Action = tuple[Move, bytes]


def options_of(state: Position) -> tuple[list[Option], list[bytes]]:
    kind, seat, _ = state.stack[-1]
    describer = _Describer(state, seat)
    if kind == "pick":
        return describer.picks()
    if kind in ("action", "last_card") and (card := card_in_play(state)):
        taken = describer.taking(card)[1]
        actions = [*describer.builds(card), *describer.stages(), *describer.sales()]
        return [(move,) for move, _ in actions], [taken + inputs for _, inputs in actions]
    moves = state.legal_moves()
    return [(move,) for move in moves], [*map(describer.other, moves)]


class _Describer:
    """One seat's options in one position."""

    def __init__(self, state: Position, seat: int) -> None:
        self.state, self.seat = state, seat
        self.city = state.cities[seat]
        self.age = state.age
        self.market = market_of(state, seat)
        self.following = (seat + passing_direction(self.age)) % state.players
        self.passes_to_partner = state.teams and self.following == seat ^ 1
        #: The place in a payment of the seat's partner.
        self.partner = seat % 2 if state.teams else None
        self.turns_left = state.turns_left
        self._resources: tuple[tuple[int, ...], ...] = ()
        self._ships = {STAY: b""}

    def picks(self) -> tuple[list[Option], list[bytes]]:
        cards = [(*self.taking(card), card) for card in dict.fromkeys(self.state.hands[self.seat])]
        cards.sort(key=lambda each: each[0], reverse=not self.passes_to_partner)
        stages, sales = self.stages(), self.sales()
        options: list[Option] = []
        inputs = []
        for place, (_, taken, card) in enumerate(cards):
            actions, pick = self.builds(card), pick_move(card)
            if place < _CARDS_TO_BURY or card.is_leader:
                actions += stages
            if place < _CARDS_TO_SELL or card.is_leader:
                actions += sales
            for move, brought in actions:
                options.append((pick, move))
                inputs.append(taken + brought)
        return options, inputs

    def taking(self, card: Card) -> tuple[int, bytes]:
        """About the points that a card would bring the next seat, and the inputs of taking it."""
        if card.is_leader:
            return 0, _leader_spent(card)
        city, effect = self.state.cities[self.following], card.effect
        if self.turns_left == 1 or city.names & card.name_bit:
            return 0, b""
        points = points_of(self.state, self.following, card) if effect.tallies else effect.vp
        for symbol in effect.symbols:
            points += _science_gain(city.symbols, symbol) + 3 - self.age
        if shields := traits_of(card).shields:
            points += (1 + shields) * (abs(city.shields - self.city.shields) <= shields)
        chained = bool(city.names & card.chain_bits)
        if points and not chained:
            lacking = size_of(shortfalls(city, card.cost)[0])
            points = max(0, points - lacking) if lacking <= city.coins else 0
        return points + chained, _withheld(card.colour, points, chained, self.passes_to_partner)

    def builds(self, card: Card) -> list[Action]:
        city = self.city
        if city.names & card.name_bit:
            return []
        ships = ships_with_card(city, card)
        actions = self._paid("build", (), cost_to_build(city, card), ships)
        if city.powers and may_build_free(city, card):
            actions += self._paid("free_build", (), FREE, ships)
        if not actions:
            return actions
        gained = self._gaining(card)
        return [(move, gained + paid) for move, paid in actions]

    def stages(self) -> list[Action]:
        city, actions = self.city, []
        for stage in open_stages(city):
            cost = cost_of_stage(city, stage)
            for move, paid in self._paid("stage", (stage.number,), cost, ships_with_stage(city)):
                actions.append((move, self._gaining(stage) + paid))
        return actions

    def sales(self) -> list[Action]:
        actions = [(SELL, _KIND("sell") + _COINS(3))]
        if self.city.can_sail("yellow"):
            actions.append((SELL_AND_SAIL, _KIND("sell") + self._sailing("yellow")))
        return actions

    def other(self, move: Move) -> bytes:
        state, kind = self.state, _KIND(move.kind)
        match move:
            case Move("sail", (fleet,)):
                return kind + self._sailing(fleet)
            case Move("keep", (island,)):
                return kind + self._gaining(state.content.islands[island])
            case Move("salvage" | "copy", (card,)):
                return kind + self._gaining(state.content.cards[card])
            case Move("draft", (leader,)):
                card = state.content.cards[leader]
                return kind + self._gaining(card) + _payment(card.cost.coins, 3, 0, 0)
            case Move("lose", (coins,)):
                debt = sum(state.stack[-1].args) - coins
                left = min(6, self.city.coins - coins)
                return kind + _payment(coins, left, 0, 0) + _DEBT(debt) + _POINTS(-debt)
        if move == FIGHT:
            return kind + _POINTS(naval_tokens(naval_strengths(state), self.age)[self.seat])
        return kind

    def _paid(
        self, kind: str, stage: tuple[int, ...], cost: Cost, ships: Sequence[tuple[str, Cost]]
    ) -> list[Action]:
        """With each ship, the cheapest payments."""
        city, actions = self.city, []
        for ship, fare in ships:
            ways = ways_at_any_price(city, self.market, cost, fare)
            if not ways:
                break
            if self.partner is not None:
                # At one price, coins that stay in the team are better.
                best = {way.total: way for way in sorted(ways, key=self._to_partner)}
                ways = tuple(best[total] for total in sorted(best)[:_PAYMENTS])
            elif len(ways) > _PAYMENTS:
                # The two ends of those that cost least pay most to the right, and to the left.
                cheapest = [way for way in ways if way.total == ways[0].total]
                ways = (cheapest[0], cheapest[-1]) if len(cheapest) > 1 else ways[:1]
            for total, coins, _ in ways:
                price = total + cost.coins + fare.coins
                if price > city.coins or (total > ways[0].total and self.partner is None):
                    break
                onward = coins[self.age == 2]
                shared = 0 if self.partner is None else coins[self.partner]
                paid = _payment(price, min(6, city.coins - price), onward, shared)
                move = paid_move(kind, stage, ship, coins)
                actions.append((move, _KIND(kind) + self._sailing(ship) + paid))
        return actions

    def _to_partner(self, way: Way) -> int:
        return way.coins[self.partner or 0]

    def _gaining(self, piece: Piece) -> bytes:
        state, seat, effect, traits = self.state, self.seat, piece.effect, traits_of(piece)
        inputs = _piece(piece)
        if points := points_of(state, seat, piece) if effect.tallies else effect.vp:
            inputs += _POINTS(points)
        for symbol in effect.symbols:
            inputs += _symbol(self.city.symbols, symbol)
        if traits.coins or traits.coin_tallies:
            counted = sum(tally_for(state, seat, tally) for tally in traits.coin_tallies)
            inputs += _COINS(traits.coins + counted)
        if traits.shields:
            for lead in ground_leads(state, seat):
                inputs += _shields(lead, traits.shields, self.age, self.turns_left <= 2)
        if traits.naval:
            inputs += self._arming(traits.naval)
        if traits.sources:
            self._resources = self._resources or resources_of(state, seat)
            made, for_sale, needed = self._resources
            for copy, source in enumerate(traits.sources):
                for n in source:
                    own = made[n] + (copy if len(source) == 1 else 0)
                    inputs += _source(n, own, min(2, for_sale[n]), needed[n], len(source))
        return inputs

    def _sailing(self, fleet: str) -> bytes:
        if fleet not in self._ships:
            city = self.city
            track, space = city.dockyard.tracks[fleet], city.space_of(fleet)
            inputs = _voyage(fleet, space, track[space], track[space + 1])
            if naval := track[space + 1].naval - track[space].naval:
                inputs += self._arming(naval)
            self._ships[fleet] = inputs
        return self._ships[fleet]

    def _arming(self, naval: int) -> bytes:
        return _naval(naval_leads(self.state, self.seat), naval, self.age)


def _science_gain(symbols: tuple[int, ...], symbol: str) -> int:
    return science_points(raised(symbols, SYMBOLS.index(symbol))) - science_points(symbols)


def _sign(lead: int) -> int:
    return (lead > 0) - (lead < 0)


@INPUTS.part("piece")
def _piece(piece: Piece) -> Named:
    return described(piece)


@INPUTS.part("spent")
def _leader_spent(leader: Card) -> Named:
    yield next(iter(described(leader)))
    yield "cost", leader.cost.coins / 4


@INPUTS.part("withheld")
def _withheld(colour: str, points: int, chained: bool, from_partner: bool) -> Named:
    whom = "partner" if from_partner else "rival"
    yield f"{whom} {colour}"
    yield f"{whom} points", points / 5
    yield f"{whom} chain", chained


@INPUTS.part("cost")
def _payment(price: int, left: int, onward: int, to_partner: int) -> Named:
    if price:
        yield "coins", price / 3
        yield f"leaves {left}"
        yield "to the next seat", onward / 3
        yield "to the partner", to_partner / 3


@INPUTS.part("gain")
def _symbol(symbols: tuple[int, ...], symbol: str) -> Named:
    yield "points", _science_gain(symbols, symbol) / 4
    yield "symbols held", sum(symbols) / 4
    if symbol in SYMBOLS[:3]:
        alike = symbols[SYMBOLS.index(symbol)]
        yield f"symbol above the fewest {min(2, alike - min(symbols[:3]))}"
        yield "symbols alike", (alike + symbols[4] * (alike == max(symbols[:3]))) / 2


@INPUTS.part("gain")
def _shields(lead: int, more: int, age: int, late: bool) -> Named:
    yield f"ground lead {max(-4, min(4, lead))}"
    yield f"ground lead after {max(-3, min(4, lead + more))}"
    turned = _sign(lead + more) - _sign(lead)
    yield "ground turned late" if late else "ground turned", turned * age / 4


@INPUTS.part("gain")
def _naval(leads: tuple[int, int, int], more: int, age: int) -> Named:
    yield "naval", more / 2
    for name, lead in zip(("first", "second", "last"), leads, strict=True):
        yield f"naval {name} after {max(-2, min(3, lead + more))}"
        yield f"naval {name} turned", (_sign(lead + more) - _sign(lead)) * age / 4


@INPUTS.part("gain")
def _source(resource: int, made: int, for_sale: int, needed: int, choices: int) -> Named:
    share = 1 if choices == 1 else 1.5 / choices
    yield f"resource {resource}", share
    yield f"{'raw' if resource < len(RAW) else 'goods'} {min(3, made)} {for_sale}", share
    yield "for the wonder", share * (needed > made)
    yield "opens the wonder", share * (needed > made + for_sale)


@INPUTS.part("ship")
def _voyage(fleet: str, space: int, left: Space, entered: Space) -> Named:
    yield "any"
    yield fleet
    yield f"{fleet} {space}"
    yield "points", (entered.vp - left.vp) / 2
    yield "coins", entered.coins / 4
    yield "explores", entered.explore / 2
