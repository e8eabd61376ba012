"""The features from which a seat's final score is predicted."""

from game.games.settlers.bot.judge import GLUT_WORTH, GUARD, glut, hoard_for, promised_bonus
from game.games.settlers.bot.prices import TUNING, outlook, worth
from game.games.settlers.rules.empire import Empire
from game.games.settlers.rules.goods import SPENDABLE
from game.games.settlers.rules.position import ROUNDS, VIRTUAL, Position
from game.games.settlers.rules.rounds import stored_goods
from game.games.settlers.rules.scoring import faction_locations, owned, score

#: All but the counts are already in VP, by the prices of the rounds to come.
WEIGHTS = {
    "score": 1.0,
    "board_income": 1.0,
    "deal_income": 1.0,
    "production": 1.0,
    "features": 1.0,
    "actions": 1.0,
    "stored_goods": 0.85,
    "spendable_goods": 0.8,
    "unused_locations": 0.8,
    "hand": 1.0,
    "foundations": 1.0,
    "promised_bonuses": 1.0,
    "glut": GLUT_WORTH - 0.85,
    "hoard_to_come": 0.7,
    "samurai": GUARD,
    "solo_margin": 1.0,
}
# Each further card in hand, and each further foundation, is less likely to find a use.
_HAND_DECAY = 0.9
_FOUNDATION_DECAY = 0.75
_DRAFTED_A_ROUND = 2


def features(state: Position, seat: int) -> list[float]:
    empire = state.empires[seat]
    done = state.round - (state.phase == "lookout")
    ahead = outlook(state.content, done, state.solo)
    playing = state.phase in ("production", "action") and not empire.passed
    to_come = done < ROUNDS

    locations = owned(state, seat)
    lasting = {"production": 0.0, "feature": 0.0, "action": 0.0}
    promised = 0.0
    for location in locations:
        card = location.card
        lasting[card.type] += ahead.lasting(card, locations)
        if card.when == "free" and (to_come or playing):
            promised += promised_bonus(location)
    unused = sum(
        ahead.cards[each.card].soon * (1 - each.used / (each.card.uses or 1))
        for each in empire.locations
        if playing and not each.blocked
    )

    stores, goods = stored_goods(empire), empire.goods
    stored = sum(goods[good] * ahead.next[good] for good in SPENDABLE if good in stores)
    spendable = sum(goods[good] * ahead.now[good] for good in SPENDABLE) - stored if playing else 0
    cards = (ahead.cards[card] for card in empire.hand)
    hand = sorted((each.held if playing else each.kept for each in cards), reverse=True)
    spare = glut(empire)
    plots = len(empire.foundations) if to_come or playing else 0
    board = worth(empire.faction.production, ahead.later) + ahead.later["faction"]
    board += ahead.later["common"] * _DRAFTED_A_ROUND
    if state.phase == "lookout":
        board -= ahead.next["faction"]

    return [
        score(state, seat),
        board,
        sum(worth(deal.card.deal, ahead.later) for deal in empire.deals),
        lasting["production"],
        lasting["feature"],
        lasting["action"],
        stored,
        spendable,
        unused,
        sum(value * _HAND_DECAY**place for place, value in enumerate(hand)),
        TUNING["foundation"] * sum(_FOUNDATION_DECAY**place for place in range(plots)),
        promised,
        spare * ahead.next[empire.faction.stores],
        _hoard_to_come(empire) if spare and to_come else 0,
        sum(each.samurai for each in locations if each.card.raze) * (to_come and not state.solo),
        solo_margin(state) * TUNING["solo_margin"],
    ]


def _hoard_to_come(empire: Empire) -> int:
    """The most that the stored good would add to a hoard, in play or still in hand."""
    count = empire.goods[empire.faction.stores]
    gains = [hoard_for(card, count) for card in empire.hand]
    for location in empire.locations:
        card, hoard = location.card, location.hoard
        gains.append(hoard_for(card, hoard + count) - hoard_for(card, hoard))
    return max(gains, default=0)


def solo_margin(state: Position) -> int:
    """IS-46: Faction Locations against the collection and what is about to join it."""
    if not state.solo:
        return 0
    collected = len(state.collection) + len(state.empires[VIRTUAL].locations)
    return faction_locations(state, 0) - collected
