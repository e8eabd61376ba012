"""For hints: why a move that a feature favours is good. Each phrase finishes "It ..."."""

from types import MappingProxyType

_COINS = "leaves you better off in coins"
_VOTE = "improves your chance of placing the next building"
_WORKERS = "gives you more use of workers"
_HOUSE = "adds a house with its worker"
_NEXT_TILE = "brings a new advanced tile within reach"
_ROOM = "leaves room to build beside your roads"
_LATER = "prepares for the buildings still to come"

REASONS = MappingProxyType(
    {
        "points": "does most for your score now",
        "lasting": "leaves you more lasting influence for the final count",
        "coins": _COINS,
        "working_coins_ahead": _COINS,
        "fleeting": _VOTE,
        "income_ahead": "raises your income for the rest of the game",
        "houses_ahead": _HOUSE,
        "free_workers": _WORKERS,
        "advisers_ahead": "adds an adviser to your cards",
        "advanced_tiles_ahead": "gives you an advanced tile to deliver from",
        "claims_ahead": "gives you another resource to build and recruit with",
        "connected_tiles_ahead": "puts your tiles on the roads",
        "spots_ahead": _WORKERS,
        "cards_in_hand": "leaves you better cards to play",
        "trade_ready": "leaves you ready to trade",
        "upgrade_ready": "leaves you ready to upgrade",
        "advisers_in_reach": "puts the advisers on offer more in your reach than a rival's",
        "follow_pending": "gives your rivals little to follow",
        "achievements": "brings an achievement nearer",
        "promise": "puts you ahead in the race to supply a building",
        "enterprise_ahead": _NEXT_TILE,
        "next_tile_ahead": _NEXT_TILE,
        "frontage_ahead": _ROOM,
        "hub_ahead": "gathers your resources on one road for the next building",
        "tolls_ahead": "keeps down what you will pay to others for ingredients",
        "stranded_ahead": "keeps your tiles from being cut off",
        "vote_share": _VOTE,
        "vote_prize": "sets you up to score from the next vote",
        "vote_prize_now": "calls the vote while you stand to gain from it",
        "solo_points": "does most for your score now",
        "work_due": "leaves fewer tiles to build for the open demands",
        "roads_due": "leaves fewer roads to lay for the open demands",
        "stuck": "keeps every building within reach of its supplies",
        "work_next": "makes the next building easier to finish",
        "work_ahead": _LATER,
        "roads_ahead": _LATER,
        "overload": "keeps the work within the cycles that are left",
        "solo_room": _ROOM,
        "solo_coins": _COINS,
        "solo_advisers": "leaves you more advisers to play in each cycle",
        "solo_houses": _HOUSE,
        "solo_lasting": "saves influence for choosing an easier building",
    }
)
