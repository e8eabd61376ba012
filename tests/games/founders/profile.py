"""What the shared suites need to know of Founders of Gloomhaven."""

from tests.games.founders.staging import A, Stage, two_leathers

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


def rare_positions():
    """At the decisions `source`, `deliverer` and `retrieve`."""
    source = two_leathers().ask("place_advanced", A, "weapons", 0).play("place weapons 4 9 0")
    deliverer = two_leathers()
    deliverer.propose("silk_arcade", None, None)
    deliverer.ask("place_prestige", A, "silk_arcade").play("place silk_arcade 4 6 0")
    retrieve = Stage(races=("aesther", "human", "savvas"))
    retrieve.put("house", 2, 0, A)
    retrieve.spend_cards(A, "trade", "upgrade").play("face_down recruit", "worker mat")
    return [source.state, deliverer.state, retrieve.state]
