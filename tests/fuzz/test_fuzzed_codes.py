"""Any text is read as a set-up code that can be played, or is refused in plain words."""

import random

from game.app.screens.game_plan import GamePlan
from game.app.setup_code import BadCode, Deal, check_letters, decode, encode, letters_of
from game.games import GAME_IDS, find_spec
from tests.support.fuzzing import assert_plain, damaged_text, seeds
from tests.support.games import setups

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@seeds(1, 20)
def test_damaged_codes_even_with_a_right_check(seed):
    rng, taken = random.Random(seed), 0
    codes = [
        encode(Deal(game, (None,) * players, find_spec(game).prepare(players, given).options, 77))
        for game in GAME_IDS
        for players, given in setups(game)[: None if seed else 1]
    ]
    for _ in range(2000):
        code = rng.choice(codes)
        body = list(letters_of(code)[:-4]) + rng.choices(LETTERS, k=rng.choice([0, 0, 4]))
        body[rng.randrange(len(body))] = rng.choice(LETTERS)
        forged = "".join(body) + check_letters("".join(body))
        try:
            deal = decode(rng.choice([forged, damaged_text(rng, code)]))
        except BadCode as fault:
            assert_plain(fault)
            continue
        assert decode(encode(deal)) == deal
        taken += 1
        if taken % 25 == 0:
            plan = GamePlan(find_spec(deal.game))
            plan.take(deal)
            assert all(plan.label(option) for option in plan.spec.options)
            assert plan.deal()[0].options == deal.options
    assert taken > 50
