"""What the rules keep up for speed must agree with what they would work out afresh."""

from itertools import islice

import pytest

from game.engine.grids import bits
from game.games.founders.rules import city, upgrade
from tests.support.games import random_play

RICH = 99


def forgetful(state):
    twin = state.clone()
    twin.memo, twin.zones = {}, [{} for _ in twin.zones]
    return twin


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"diagonal": True})])
def test_source_zones_keep_up_with_the_roads(players, options):
    for state, _ in random_play("founders", players, options, 1):
        seat, fresh = state.to_act(), forgetful(state)
        for resource in range(len(state.content.resources)):
            assert city.source_zone(state, seat, resource) == city.source_zone(
                fresh, seat, resource
            )


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"diagonal": True})])
def test_the_roads_before_an_upgrade_are_those_after_which_a_tile_fits(players, options):
    verdicts = set()
    for state, _ in islice(random_play("founders", players, options, 2), 0, None, 12):
        seat, helpful = state.to_act(), 0
        for index in bits(city.road_cells(state, seat)):
            after = forgetful(state)
            city.add_road(after, 1 << index)
            fits = any(hope.fits for hope in upgrade.prospects(after, seat, RICH))
            helpful |= fits << index
            verdicts.add(fits)

        hopes = upgrade.prospects(state, seat, RICH)
        assert sum(upgrade.roads_before(state, seat, hopes)) == helpful
    assert verdicts == {False, True}
