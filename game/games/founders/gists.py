"""For hints: which reasons can be true of an action, and what it plainly brings."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.wording import count_of, listing
from game.games.founders.rules.components import Building
from game.games.founders.rules.points import is_neutral
from game.games.founders.rules.position import Position

_BALLOT = frozenset({"vote", "fleeting", "lasting"})
_HANDLING_CARDS = frozenset({"play", "face_down", "follow", "recruit", "retrieve", "worker"})
_OF_INFLUENCE = frozenset({"fleeting", "vote_share", "vote_prize"})
_FIXED = {
    "coin": "It saves up for your next tile.",
    "influence": "It adds 1 to your strength in the next vote.",
    "fleeting": "What you keep is lost anyway.",
    "lasting": "Each one adds 2 to your vote, or scores 1 point if you keep it.",
    "follow": "It costs you no card.",
    "face_down": "Nobody can follow it.",
    "done": "It costs nothing.",
}


def can_explain(state: Position, moves: Sequence[Move], feature: str) -> bool:
    """False for a feature that only what happens later, or another move's price, can change."""
    kinds = {move.kind for move in moves}
    if state.players > 1 and kinds <= _BALLOT:
        return False
    if kinds == {"influence"} and state.players > 1:
        return feature in _OF_INFLUENCE
    return feature != "cards_in_hand" or bool(kinds & _HANDLING_CARDS)


def gist_of(state: Position, moves: Sequence[Move]) -> str:
    move = moves[0]
    if move.kind == "vote":
        return _at_stake(state, state.content.building[move.args[0]])
    if move.kind == "influence" and state.players == 1:
        return "It helps to pay for the building of your choice."
    return _FIXED.get(move.kind, "")


def _at_stake(state: Position, building: Building) -> str:
    """Its demands, by who could meet them with tiles that stand already."""
    seat = state.stack[-1].seat
    own: dict[str, int] = {}
    unmade: dict[str, int] = {}
    rivals: dict[str, int] = {}
    for resource, points in building.demands:
        if not is_neutral(state, resource):
            owners = {tile.owner for tile in state.by_resource[resource]}
            share = own if seat in owners else rivals if owners else unmade
            share[state.content.resources[resource].name.lower()] = points
    shares = (("You have its", own), ("Nobody yet has its", unmade), ("Rivals have its", rivals))
    return " ".join(
        f"{whose} {listing(share)} ({count_of(sum(share.values()), 'point')})."
        for whose, share in shares
        if share
    )
