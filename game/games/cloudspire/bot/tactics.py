"""Cloudspire's side of the shared search."""

from collections.abc import Mapping, Sequence

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.tactics import Effort, Tactics
from game.games.cloudspire.bot.advice import move_values
from game.games.cloudspire.bot.worth import (
    POINT,
    RELIC,
    card_worth,
    hero_years,
    merc_worth,
    power_worth,
    source_worth,
    standing_worth,
    unit_worth,
)
from game.games.cloudspire.rules.position import WILD, Position
from game.games.cloudspire.rules.walks import distances

#: Decisions of a battle, which a look at the rival's reply can judge better than a guess.
_SEARCHED = ("walk", "target", "attack", "quick", "offer", "pick", "effect_option", "summon")
#: A shortlist longer than this also has the second-best plans for a whole wave.
_CAREFUL_BREADTH = 4
#: In Source: how much worse than the best a move may look, for each place on the shortlist.
_DOUBT = 0.6

WEIGHTS = {
    "gate health": 1.0,
    "advancements": 1.0,
    "gate standing": 4.0,
    "advancements' and relics' work to come": 0.8 / POINT,
    "source": 0.9 / POINT,
    "minions": 1.1 / POINT,
    "minions' threat to the mark": 0.2,
    "heroes": 1.0 / POINT,
    "spires": 0.7 / POINT,
    "mercs and relics in hand": 1.0 / POINT,
    "wounds of landmarks next to heroes": 0.4 / POINT,
}
EFFORTS = {
    "easy": Effort(beam=1, breadth=6, planning=1),
    "normal": Effort(beam=1, breadth=3, planning=1),
    "hard": Effort(beam=1, breadth=4, planning=1, playouts=500, horizon=3, finalists=4, trust=0.9),
}


class CloudspireTactics(Tactics[Position]):
    weights: Mapping[str, float] = WEIGHTS
    efforts: Mapping[str, Effort] = EFFORTS
    sloppiness = 1.5

    def features(self, state: Position, seat: int) -> Sequence[float]:
        own, content, gate = state.seats[seat], state.content, state.chips[seat].health
        d = distances(state, seat)
        minions = threat = heroes = spires = quarry = 0.0
        for chip in state.chips.values():
            if chip.seat != seat:
                continue
            if chip.card.type == "minion":
                minions += unit_worth(state, chip)
                threat += chip.card.attack * chip.health * 4 / (3 + d.get(chip.hex, 12))
            elif chip.card.type == "hero":
                heroes += unit_worth(state, chip)
                wild = (near for near in state.near(chip.hex, 2) if near.seat == WILD)
                quarry += sum(near.card.health - near.health for near in wild)
            elif chip.card.type == "spire":
                spires += standing_worth(state, chip)
        for veteran in own.veterans if state.wave < state.setup.options["waves"] else ():
            card = content.card(veteran.card, veteran.side)
            edge = card_worth(card) - card.health + 2 * len(veteran.upgrades) + 2
            heroes += 0.9 * (card.health + edge * hero_years(state))
        powers = [content.advancements[each].power for each in own.advancements]
        powers += [content.relics[relic].power for relic in own.open_relics]
        held = sum(merc_worth(state, content.card(card)) for card in own.barracks)
        return (
            gate,
            len(own.advancements),
            gate > 0,
            sum(power_worth(state, power, fresh=False) for power in powers),
            own.source * source_worth(state),
            minions,
            threat,
            heroes,
            spires,
            held + 0.7 * RELIC * len(own.secret_relics),
            quarry,
        )

    def shortlist(self, state: Position, limit: int) -> Sequence[Move]:
        moves, values = state.legal_moves(), move_values(state)
        ranked = sorted(range(len(moves)), key=values.__getitem__, reverse=True)
        if state.stack[-1].kind not in _SEARCHED and limit <= _CAREFUL_BREADTH:
            return [moves[ranked[0]]]
        floor = values[ranked[0]] - _DOUBT * limit
        return [moves[place] for place in ranked[:limit] if values[place] >= floor]

    def rule_of_thumb(self, state: Position, chance: Chance) -> Move:
        values = move_values(state)
        return state.legal_moves()[values.index(max(values))]

    def at_rest(self, state: Position, seat: int, turn: int) -> bool:
        """A turn of the Onslaught is judged after the next seat's reply."""
        if state.phase == "onslaught":
            return state.turn > turn + 1
        return super().at_rest(state, seat, turn)
