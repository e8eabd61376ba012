"""Stages a position in the Action phase, with no card in play but those named."""

from game.engine.steps import Step
from game.games import new_game
from game.games.settlers.rules.empire import Deal, Foundation, Location
from game.games.settlers.rules.goods import read_amount
from game.games.settlers.rules.position import VIRTUAL


class Table:
    """Each seat holds one Ruins, which is free to build, so that none passes by itself."""

    def __init__(self, factions="ROM BAR", round=1, spare=True, **options):
        names = factions.split()
        self.state = state = new_game("settlers", len(names), 1, factions=names, **options)
        self.events = []
        self.spare = spare
        state.deck = list(state.content.common)
        state.discards = state.draft = ()
        state.round, state.phase, state.first = round, "action", 0
        for empire in state.empires:
            empire.deck = list(empire.faction.cards)
            empire.hand, empire.seen, empire.deals = [], (), ()
        for seat in range(len(names) if spare else 0):
            state.empires[seat].hand.append(self.take("ruins"))
        self.turn(0)

    def take(self, card_id):
        card = self.state.content.cards[card_id]
        self.deck_of(card).remove(card)
        return card

    def deck_of(self, card):
        decks = {empire.faction.id: empire.deck for empire in self.state.empires}
        return decks.get(card.deck, self.state.deck)

    def give(self, seat=0, goods="", hand="", built="", deals="", foundations=0):
        state, empire = self.state, self.state.empires[seat]
        for unit, count in read_amount(goods):
            empire.goods[unit] += count
        empire.hand += map(self.take, hand.split())
        for card in built.split():
            state.built += 1
            empire.locations.append(Location(state.built, self.take(card), seat))
        empire.deals += tuple(Deal(self.take(card)) for card in deals.split())
        empire.foundations += tuple(Foundation(self.take("watchtower")) for _ in range(foundations))
        state.list_moves()
        return self

    def stack(self, cards):
        """Puts cards on top of their decks, the first named uppermost."""
        for card in reversed([self.take(card) for card in cards.split()]):
            self.deck_of(card).append(card)
        return self

    def exhaust(self, deck):
        """Takes a deck out of the game."""
        self.state.removed += tuple(deck)
        deck.clear()
        self.state.list_moves()
        return self

    def mark(self, card, **changes):
        controller, location = self.state.locate(self.location(card).number)
        self.state.empires[controller].update(location._replace(**changes))
        self.state.list_moves()
        return self

    def turn(self, seat):
        self.state.stack[:] = [Step("opening", seat)]
        self.state.list_moves()
        return self

    def find(self, text):
        """The first legal move that begins with these words."""
        for move in self.state.legal_moves():
            if f"{move} ".startswith(f"{text} "):
                return move
        return None

    def can(self, text):
        return self.find(text) is not None

    def play(self, *texts):
        for text in texts:
            assert self.can(text), f"{text} is not among {self.moves()}"
            self.state.apply(self.find(text), self.events)
            self.state.check()
        return self

    def all_pass(self):
        """Ends the Action phase, and stops at the next decision."""
        now = self.state.round
        while self.state.phase == "action" and self.state.round == now:
            self.play("pass")
        return self

    def produce(self, seat=0):
        """Runs one seat's Production, before a turn of its own."""
        self.turn(seat).state.push("produce", seat)
        self.state.settle(self.events)
        return self

    def moves(self, kind=None):
        return [str(move) for move in self.state.legal_moves() if kind in (None, move.kind)]

    def picks(self):
        return [move.args[0] for move in self.state.legal_moves()]

    def goods(self, seat=0):
        return {good: count for good, count in self.state.empires[seat].goods.items() if count}

    def hand(self, seat=0):
        return [card.id for card in self.state.empires[seat].hand[self.spare :]]

    def built(self, seat=0):
        return [location.card.id for location in self.state.empires[seat].locations]

    def deals(self, seat=0):
        return [deal.card.id for deal in self.state.empires[seat].deals]

    def foundations(self, seat=0):
        return [foundation.card.id for foundation in self.state.empires[seat].foundations]

    def discards(self, seat=None):
        pile = self.state.discards if seat is None else self.state.empires[seat].discards
        return [card.id for card in pile]

    def location(self, card):
        everywhere = (each for empire in self.state.empires for each in empire.locations)
        return next(each for each in everywhere if each.card.id == card)

    def line(self):
        return [card.removeprefix("attack_") for card in self.deals(VIRTUAL)]

    def collection(self):
        return [card.id for card in self.state.collection]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
