"""Why an action is good, told only as far as the action itself bears it out.

A feature may favour an action for what the other actions would have spent, or for what a rival
does next. So each phrase needs a change in the seat's own guild, from the position as it stands.
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from game.engine.move_text import played_on
from game.engine.moves import Move
from game.engine.wording import count_of, listing
from game.games.edge.rules import previews
from game.games.edge.rules.components import DECK_SPACE
from game.games.edge.rules.position import Position
from game.games.edge.rules.scoring import TOKEN_POINTS, filled_slots, location_points

#: What follows these is the game's doing, or a rival's.
_ENDINGS = ("end_turn", "done", "decline", "take")
#: Whether it holds, the phrase, and the features for which it speaks.
Claim = tuple[bool, str, *tuple[str, ...]]


def reasons_of(state: Position, moves: Sequence[Move]) -> Mapping[str, str]:
    if moves[0].kind == "take":
        found = _of_draft(state, moves[0])
    else:
        own = list(takewhile(lambda move: move.kind not in _ENDINGS, moves))
        found = _of_change(state, played_on(state, own))
    return {name: phrase for holds, phrase, *names in found if holds for name in names}


def use_of(state: Position, moves: Sequence[Move]) -> str:
    """What an action is good for, whatever the evaluation makes of it."""
    after, seat = played_on(state, moves), state.stack[-1].seat
    if after.strength > state.strength:
        return f"It brings your Strength to {after.strength}, for this turn."
    if after.extra_hand > state.extra_hand:
        return "One more card means more contacts to use, and more cubes."
    if phrase := next(iter(reasons_of(state, moves).values()), ""):
        return f"It {phrase}."
    freed = after.guilds[seat].pool > state.guilds[seat].pool
    return "It frees an Agent to be sent again." if freed else ""


def _of_draft(state: Position, move: Move) -> list[Claim]:
    seat, draft = state.stack[-1].seat, previews.draft_preview(state, move)
    found: list[Claim] = [
        (draft.goodwill > len(draft.skipped), f"picks up {draft.goodwill} Goodwill", "tokens"),
        (not draft.skipped, "costs no Influence", "influence_to_skip"),
    ]
    if draft.card is None or move.args[0] == DECK_SPACE:
        return found
    card, own = state.cards[draft.card], state.owners[draft.card] == seat
    contacts = listing(dict.fromkeys(f"the {slip.name}" for slip in card.slips if slip.location))
    sleeves = own and card.room > 1
    return [
        *found,
        (bool(contacts), f"brings you {contacts}", "contacts_in_hand"),
        (sleeves, "gives you a card of your own to sleeve", "own_card_to_sleeve"),
    ]


def _of_change(before: Position, after: Position) -> list[Claim]:
    seat = before.stack[-1].seat
    was, now = before.guilds[seat], after.guilds[seat]
    trained, fame = now.trained - was.trained, now.reputation - was.reputation
    coins, influence = now.coins - was.coins, now.influence - was.influence
    tokens = coins + influence + now.goodwill - was.goodwill
    slots = filled_slots(after)[seat] - filled_slots(before)[seat]
    sent = [post for post in before.city.posts if now.agents[post.index] > was.agents[post.index]]
    more_turns = not previews.is_last_turn(before)
    return [
        (trained > 0, f"trains {count_of(trained, 'Agent')}", "trained_agents"),
        (trained > 0, "helps in the race for most trained Agents", "agent_race"),
        (fame > 0, f"gains {fame} Reputation", "reputation"),
        (fame > 0, "helps in the race for most Reputation", "reputation_race"),
        (slots > 0, f"scores {slots} VP on your own cards", "filled_slots", "own_contacts"),
        (now.defense < was.defense, "raises your Defense token", "defense_points"),
        (now.defense < was.defense, "helps in the race for the highest Defense", "defense_race"),
        (tokens > 0, f"is worth {tokens * TOKEN_POINTS:g} VP in tokens", "tokens"),
        (coins > 0 and more_turns, "brings Coins for fees and purchases", "coins_to_spend"),
        (influence > 0 and more_turns, "brings Influence for the draft", "influence_to_skip"),
        (now.owned > was.owned, "adds a card to your guild", "own_cards", "card_race"),
        (now.pool > was.pool and more_turns, "refills your pool of Agents", "agents_in_pool"),
        (
            location_points(after, seat) > location_points(before, seat),
            "scores at a location in the end",
            "location_points",
        ),
        (
            bool(sent) and more_turns,
            f"puts your Agents to work at {listing(post.name for post in sent)}",
            "agents_at_work",
        ),
        (
            previews.most_block(after, seat) > previews.most_block(before, seat),
            "lets you block more Damage",
            "defence",
        ),
        (
            any(post.ability.words & {"str", "hunt"} for post in sent) and more_turns,
            "prepares a hunt",
            "hunt_in_reach",
        ),
        (after.blocked > before.blocked, "blocks Damage", "defense_points"),
    ]
