from game.games import new_game

VARIANTS = [
    (3, {"armada": False, "sides": "B", "wonders": ["Halicarnassus", "Babylon", "Olympia"]}),
    (4, {"teams": True, "sides": "BBAA", "wonders": "Halicarnassus,Siracusa,Olympia,Giza"}),
    (6, {"teams": True, "armada": False, "sides": "A"}),
    (7, {"armada": False}),
]
EXAMPLES = 19
MOVE_KINDS = (
    "pick",
    "build",
    "free_build",
    "stage",
    "sell",
    "sail",
    "keep",
    "salvage",
    "decline",
    "fight",
    "sit_out",
)


def secrets(state, seat):
    position = state.to_data()["position"]
    side = state.teammates(seat)
    hidden = ("hand", "pick", "islands_on_offer", "island_kept")
    rivals = [city for other, city in enumerate(position["seats"]) if other not in side]
    plays = [p for p in position["plays"] if p["seat"] not in side and p["fate"] != "built"]
    return [[city[key] for key in hidden] for city in rivals], plays


def rare_positions():
    """The naval choice, which needs one island of 27."""
    state = new_game("armada", 3, 0)
    explorer = state.cities[0]
    for _ in range(4):
        explorer.advance("green")
    for island in ("inhabited_island", "forgotten_harbor"):
        explorer.add_island(state.content.islands[island])
    while state.stack[-1].kind != "naval_choice":
        state.apply(state.legal_moves()[0])
    return [state]
