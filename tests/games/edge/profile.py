from game.games.edge.rules import moves

#: No claiming, defence or hunting, and five locations with top advancements.
UNPLAYABLE = "mentors,champions,exchequer,forum,spies,courier,inn,workshop,observatory,toll"

VARIANTS = [
    (2, {"locations": "random"}),
    (3, {"locations": "random", "first_player": 2}),
    (4, {"locations": "omens"}),
    (2, {"locations": UNPLAYABLE, "first_player": 0}),
]
EXAMPLES = 17
MOVE_KINDS = moves.MOVE_KINDS


def secrets(state, seat):
    return state.deck[:-1]
