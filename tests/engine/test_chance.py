from collections import Counter

from game.engine.chance import Chance, mix


def test_it_gives_the_published_splitmix64_numbers():
    chance = Chance(0)

    assert [chance.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance, orders = Chance(mix(1)), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1

    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_seeds_of_any_size_and_order_mix_differently():
    keys = {mix(1, 2), mix(2, 1), mix(-1), mix(10**40 + 1), mix(0)}

    assert len(keys) == 5
    assert all(0 <= key < 1 << 64 for key in keys)
