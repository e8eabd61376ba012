"""The numbers from which a seat's final score is predicted, and their hand-set weights."""

from collections.abc import Sequence
from math import exp

from game.games.edge.bot.appraisal import Appraiser
from game.games.edge.bot.danger import far_defence, looming, near_defence, shield_of
from game.games.edge.bot.prices import end_points, pool_worth
from game.games.edge.rules.position import PROLOGUE, Position

WEIGHTS = {
    "trained_agents": 1.0,
    "reputation": 1.0,
    "filled_slots": 1.0,
    "defense_points": 1.0,
    "tokens": 0.25,
    "location_points": 1.0,
    "reputation_race": 2.0,
    "agent_race": 2.0,
    "card_race": 2.0,
    "defense_race": 2.0,
    "first_coins": 0.12,
    "coins_to_spend": 0.05,
    "influence_to_skip": 0.1,
    "agents_in_pool": 1.0,
    "agents_at_work": 1.0,
    "attacks_repelled_soon": 1.1,
    "points_lost_soon": -1.1,
    "defence_later": 1.0,
    "hand_worth": 0.8,
    "own_card_to_sleeve": 0.9,
    "turns_to_come": 3.2,
    "cards_in_hall": 0.3,
    "own_cards_in_street": 0.2,
    "own_contacts": 0.07,
    "own_empty_slots": 0.02,
}


def features(state: Position, seat: int, read_hand: bool = True) -> Sequence[float]:
    """A hand that is not read counts as an average one, which saves most of the work."""
    judge = Appraiser(state, seat)
    guild, guilds, turns, sites = judge.guild, state.guilds, judge.turns, judge.market.sites
    slots = empty = 0
    contacts = 0.0
    for card, owner in zip(state.cards, state.owners, strict=True):
        if owner == seat:
            slots += len(card.slips)
            empty += 3 - len(card.slips)
            for slip in card.slips:
                contacts += sites[slip.contact.site].contact[turns] if slip.location else 0.3
    at_work = sum(sites[e.index].agents[turns][guild.agents[e.index]] for e in state.city.posts)
    shield = shield_of(state, guild.agents, guild.coins)
    repelled, lost, used = near_defence(state, seat, shield, looming(state, seat))
    hand = guild.hand if read_hand and state.phase != PROLOGUE else []
    # Hands are priced alike, whether or not their turn has begun.
    judge.acting = False
    unseen_turns = turns - bool(hand)
    rivals = [other for other in guilds if other is not guild]
    return (
        guild.trained,
        guild.reputation,
        slots,
        state.content.defense_track[guild.defense],
        guild.coins + guild.influence + guild.goodwill,
        sum(end_points(each, guild.agents[each.index]) for each in state.city.by_time["end"]),
        _race(guild.reputation - max(rival.reputation for rival in rivals), 0.55 * turns),
        _race(min(rival.untrained for rival in rivals) - guild.untrained, 0.22 * turns),
        _race(min(rival.slips for rival in rivals) - guild.slips, 0.18 * turns),
        _race(min(rival.defense for rival in rivals) - guild.defense, 0.22 * turns),
        min(guild.coins, 4) if turns else 0,
        min(guild.coins, 15, 5 * turns) if judge.market.buys_with_coins else 0,
        min(guild.influence, 5, unseen_turns),
        pool_worth(guild.pool, turns),
        at_work,
        repelled,
        lost,
        far_defence(shield, used, turns),
        sum(map(judge.card, hand)),
        any(map(judge.scores_a_sleeve, hand)),
        unseen_turns,
        min(len(guild.hall), 2),
        sum(state.owners[card] == seat for card in state.street_cards()),
        contacts * unseen_turns,
        empty * unseen_turns,
    )


def _race(lead: int, spread: float) -> float:
    """The chance of a bonus of ED-41: a lead counts for less while many turns remain."""
    return 1 / (1 + exp(max(-30.0, min(30.0, -lead / (0.25 + spread)))))
