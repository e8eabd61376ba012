"""Stages a position on The Causeway, where seat 0 at (-5, -1) marches on (6, -3).

The road, with each hex's distance to seat 1's gate:

    (-4,-2) 12   (-4,-1) 11   (-4,0) 10   (-3,0) 9   (-2,0) (-2,1) 8   (-1,0) (-1,1) 7
    (0,-1) (0,1) 6   (1,-1) (1,0) 5   (2,-1) 4   (3,-3) (3,-2) 3   (4,-3) 2   (5,-3) (5,-2) 1

It forks around the forest well (0, 0). Landmarks are cleared unless a test asks for them.
"""

from game.engine.chance import Chance
from game.engine.steps import Step
from game.games.cloudspire.rules.board import TERRAINS
from game.games.cloudspire.rules.chips import new_chip, place
from game.games.cloudspire.rules.components import Card
from game.games.cloudspire.rules.position import COVERED, HIDDEN, WAITING, WILD, plus, without
from game.games.cloudspire.rules.resources import add_up_powers
from game.games.cloudspire.rules.talents import traits
from game.games.cloudspire.spec import SPEC
from tests.support.editing import replaced

#: Three hexes of the road in a row, one behind them, and the well beside A and B.
A, B, C, BEHIND, WELL = (0, -1), (1, -1), (2, -1), (-1, 0), (0, 0)
DOORSTEP, GATE = (5, -3), (6, -3)
FACTIONS = ("brawnen", "heirs", "grovetenders", "narora")
#: A question with two answers, at which a staged game comes to rest.
_HALT = Step("keep_relic", 0)


class LoadedDice(Chance):
    def __init__(self, faces):
        super().__init__(1)
        self.faces = list(faces)

    def below(self, limit):
        return self.faces.pop(0) if self.faces else super().below(limit)


class Game:
    #: The talent tests swap in tables that lack one talent.
    sources = None

    def __init__(self, *factions, players=2, landmarks=False, source=0, wave=2, **options):
        rest = [faction for faction in FACTIONS if faction not in factions]
        options = {"factions": [*factions, *rest][:players], **options}
        options.setdefault("layout", "causeway" if players == 2 else None)
        state = self.state = SPEC.start(SPEC.prepare(players, options, self.sources), 1)
        self.events = []
        for chip in list(state.chips.values()):
            if chip.status == HIDDEN and not landmarks:
                state.remove(chip.id)
                del state.at[chip.hex]
                state.decks["landmarks"] += (chip.card.id,)
        state.wave, state.phase = wave, "onslaught"
        for seat, own in enumerate(state.seats):
            own.source, own.mark = source, (seat + 1) % players
        self.seats = state.seats
        self.run()

    def card(self, card, side="basic"):
        return card if isinstance(card, Card) else self.state.content.card(card, side)

    def stats(self, health=3, attack=1, move=2, talents="", kind="minion", terrain="path", **more):
        """A test unit. It pays 2 Source."""
        powers = tuple(self.state.content.talents[talent] for talent in talents.split())
        more = {"reward": 2, "grants": any(power.grants for power in powers), **more}
        more |= {"health": health, "attack": attack, "move": move, "talents": powers}
        more |= {"terrain": TERRAINS.index(terrain), "is_unit": True}
        return Card("battleborn", "Test Unit", kind, "brawnen", "D", **more)

    def _chip(self, card, cell, seat, side, fields):
        card = self.card(card, side)
        seat = WILD if card.owner == "landmark" else seat
        if card.id in self.seats[seat].barracks:
            self.seats[seat].barracks = without(self.seats[seat].barracks, card.id)
        chip = new_chip(self.state, card, seat, cell)._replace(**{"upgrades": card.stack, **fields})
        for letter in chip.upgrades:
            self.state.supply[letter] -= 1
        return chip

    def put(self, card, cell, seat=0, side="basic", **fields):
        """On top of whatever is there. Gives the chip's id."""
        if under := self.state.top(cell):
            self.set(under.id, status=COVERED, seen=1 << seat)
        return place(self.state, self._chip(card, cell, seat, side, fields)).id

    def unit(self, cell, seat=0, *stats, **more):
        return self.put(self.stats(*stats, **more), cell, seat)

    def hero(self, cell, seat=0, *stats, **more):
        return self.unit(cell, seat, *stats, kind="hero", **more)

    def ride(self, host, side="basic"):
        """Puts an elfinkaze on it."""
        self.step("elfin", self[host].seat, host, 1).play(f"perch elfinkaze {side}")
        return self.state.next_id - 1

    def hide(self, card, cell):
        return self.put(card, cell, status=HIDDEN, seen=0)

    def stack(self, *cards, seat=0):
        gate = self.state.board.gates[seat]
        chips = [self._chip(card, gate, seat, "basic", {"status": WAITING}) for card in cards]
        ids = [self.state.put(chip).id for chip in chips]
        self.seats[seat].stack += tuple((chip,) for chip in ids)
        return ids

    def set(self, chip, **fields):
        self.state.put(self[chip]._replace(**fields))

    def hold(self, *chips, seat=0):
        for chip in chips:
            self.seats[seat].barracks = plus(self.seats[seat].barracks, chip)

    def advance(self, *advancements, seat=0):
        self.seats[seat].advancements = tuple(sorted(self.seats[seat].advancements + advancements))
        add_up_powers(self.state)

    def on_top(self, pile, *cards):
        rest = [card for card in self.state.decks[pile] if card not in cards]
        self.state.decks[pile] = (*rest, *reversed(cards))

    def roll(self, *faces):
        """The next spire dice."""
        self.roll_faces(*({0: 0, 1: 1, 2: 5}[face] for face in faces))

    def roll_faces(self, *places):
        self.state.chance = LoadedDice(places)

    def run(self, *steps):
        """Plays these steps, and rests after them or at the end of the wave."""
        self.state.stack[:] = [_HALT, Step("wave_end", WILD, (False,)), _HALT]
        self.state.schedule(*steps)
        self.state.settle(self.events)
        return self

    def released(self):
        """The state without its stops, so that a whole game goes on from here."""
        wave = [Step("wave", WILD), Step("wave_end", WILD, (False,)), Step("round", WILD)]
        self.state.stack[:3] = wave
        return self.state

    def step(self, kind, seat=0, *args):
        self.state.stage = "attack" if kind == "attack" else self.state.stage
        return self.run(Step(kind, seat, args))

    def phase(self, phase):
        return self.step("phase", WILD, phase)

    def build(self, seat=0):
        self.state.phase = "build"
        return self.step("build", seat, ())

    def hook(self, hook, seat=WILD):
        return self.step("hook", seat, hook)

    def march(self, seat=0):
        return self.step("movement", seat, "heroes_first")

    def walk(self, chip):
        return self.step("walk", self[chip].seat, chip, True)

    def move(self, chip, cell):
        stays = cell == self[chip].hex
        if self.walk(chip).asks == "walk":
            self.play("stay" if stays else ("hex", cell))
        assert stays or self.seen("Moved")[-1].path
        return self

    def aim(self, attacker):
        """The hexes that it may attack."""
        seat = self[attacker].seat
        self.state.active = 1 - seat if self[attacker].card.type == "spire" else seat
        return self.step("target", seat, attacker, True).hexes

    def strike(self, attacker, target):
        self.aim(attacker)
        return self.play(("target", self[target].hex))

    def play(self, *moves):
        for move in moves:
            text = move if isinstance(move, str) else f"{move[0]} {move[1][0]} {move[1][1]}"
            found = [legal for legal in self.state.legal_moves() if str(legal) == text]
            assert found, f"{text} is not among {self.moves}"
            self.state.apply(found[0], self.events)
        return self

    def use(self, power, *then):
        found = [move for move in self.moves if move.startswith("use") and f".{power}." in move]
        assert found, f"{power} is not among {self.moves}"
        return self.play(found[0], *then)

    def pass_until(self, kind):
        while self.asks not in (kind, None):
            self.play("pass" if "pass" in self.moves else str(self.state.legal_moves()[0]))
        return self

    def next_turn(self):
        self.state.deeds = {}
        self.state.changed()

    def __getitem__(self, chip):
        return self.state.chips[chip]

    def health(self, *chips):
        """0 for a chip that has left play."""
        return [self[chip].health if chip in self.state.chips else 0 for chip in chips]

    def talents(self, chip):
        return [power.id for power in traits(self.state, self[chip]).powers]

    def seen(self, kind):
        return [event for event in self.events if type(event).__name__ == kind]

    @property
    def asks(self):
        """The open decision; `None` at rest."""
        stack = self.state.stack
        return None if not stack or stack[-1] is _HALT else stack[-1].kind

    @property
    def moves(self):
        return {str(move) for move in self.state.legal_moves()} if self.asks else set()

    @property
    def hexes(self):
        moves = self.state.legal_moves() if self.asks else ()
        return {move.args for move in moves if [type(arg) for arg in move.args] == [int, int]}

    @property
    def source(self):
        return [own.source for own in self.seats]


def edited(table, old, new, players=2, **options):
    """The shipped sources with one change."""
    options = {"layout": "causeway" if players == 2 else None, **options}
    return replaced(SPEC.prepare(players, options).sources, table, old, new)
