"""Each feature's worth in points. The evaluation and the rule of thumb share them."""

from types import MappingProxyType

WEIGHTS = MappingProxyType(
    {
        # Points on the sheet, without the treasury and science.
        "points": 1.0,
        "coins": 1 / 3,
        "freedom_to_trade": 0.6,
        "science_to_come": 1.0,
        "ground_tokens_to_come": 1.0,
        "naval_tokens_to_come": 1.1,
        "coins_for_resources": -0.42,
        "stages_to_come": 1.0,
        "voyages_to_come": 0.6,
        "commercial_level": 0.4,
        "open_chains": 0.1,
        "counting_cards_growth": 1.0,
        "powers": 1.0,
        # The best play in the hand now held: what passing a card on gives away.
        "best_card_in_hand": 0.3,
    }
)
