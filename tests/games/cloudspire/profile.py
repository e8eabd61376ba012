VARIANTS = [
    (2, {"layout": "causeway", "waves": 6, "factions": ["narora", "grovetenders"]}),
    (2, {"layout": "random", "waves": 2, "events": False}),
    (3, {"layout": "random", "waves": 3}),
    (4, {"layout": "random", "waves": 2, "teams": True}),
]
#: The 17 of the core rules, then the 12 of the talents.
EXAMPLES = 29
MOVE_KINDS = (
    *("pass", "buy", "buy_earthscape", "construct", "upgrade", "earthscape", "advance", "give_up"),
    *("hex", "turn", "order", "add", "mark", "select", "equip", "place", "group"),
    *("unit", "stay", "route", "explore", "reveal", "target", "guard", "ram", "shield", "splash"),
    *("promote", "keep", "discard", "relic", "use", "option", "pick", "pick_stacked"),
    *("summon", "pawn", "revive"),
)


def secrets(state, seat):
    unseen = [chip.card.id for chip in state.chips.values() if not chip.seen >> seat & 1]
    hands = [own.secret_relics for other, own in enumerate(state.seats) if other != seat]
    return unseen, hands, dict(state.decks)
