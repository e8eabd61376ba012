"""What the shared suites need to know of Founders of Gloomhaven."""

VARIANTS = [
    (1, {"map": "symmetric", "achievements": True, "solo_cycles": 9, "races": ["aesther"]}),
    (2, {"map": "symmetric", "mat_side": "b", "diagonal": True}),
    (3, {"map": "symmetric", "achievements": True, "races": ["aesther", "savvas", "quatryl"]}),
    (4, {"map": "symmetric", "achievements": True}),
]
EXAMPLES = 18
MOVE_KINDS = (
    *("race", "resource", "play", "face_down", "follow", "coin", "influence", "worker", "option"),
    *("build", "place", "access", "recruit", "retrieve", "done", "source", "deliver"),
    *("vote", "fleeting", "lasting"),
)


def secrets(state, seat):
    others = [other for other in range(state.players) if other != seat]
    return [
        state.deck,
        state.adviser_deck,
        [state.played[other] for other in others],
        [state.ballots[other] for other in others if state.ballots],
    ]
