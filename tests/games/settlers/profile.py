from game.games.settlers.rules.hidden import face_down

VARIANTS = [
    (1, {"factions": ["JAP"]}),
    (1, {"factions": ["ROM"]}),
    (2, {"factions": ["EGY", "JAP"]}),
    (3, {"peaceful": True}),
]
EXAMPLES = 20
MOVE_KINDS = [
    *("draft", "draw", "pass", "end_turn", "pay", "option", "keep", "cash"),
    *("build", "deal", "raze_card", "raze_location", "activate", "exchange"),
    *("defend", "samurai", "tuck", "hoard"),
    *("pick_card", "pick_location", "pick_foundation", "pick_deal", "pick_seat", "pick_supply"),
]


def secrets(state, seat):
    piles = [state.deck, *(empire.deck for empire in state.empires)]
    piles += [face_down(state, other) for other in range(state.players) if other != seat]
    return [[card.id for card in pile] for pile in piles]
