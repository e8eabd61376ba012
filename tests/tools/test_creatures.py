from functools import partial

import numpy as np
import pytest

from tools.studio.kits.creatures import (
    beasts,
    crawlers,
    fliers,
    giants,
    machines,
    serpents,
    spirits,
)
from tools.studio.scene import modelled

RIGS = {
    "beast": partial(beasts.beast, beasts.DRAKE),
    "flier": partial(fliers.flier, fliers.EAGLE),
    "crawler": partial(crawlers.crawler, crawlers.SCORPION),
    "serpent": partial(serpents.serpent, serpents.SNAKE),
    "tree": partial(giants.tree_folk, giants.VINE),
    "golem": partial(giants.golem, giants.Golem()),
    "wraith": partial(spirits.wraith, spirits.WRAITH),
    "ooze": partial(spirits.ooze, spirits.OOZE),
    "machine": partial(machines.machine, machines.Machine("drill")),
}


@pytest.mark.parametrize("action", ["attack", "hit"])
@pytest.mark.parametrize("rig", RIGS)
def test_a_blow_moves_a_creature_and_leaves_it_as_it_stood(rig, action):
    rest, middle, end = (modelled(partial(RIGS[rig], action, share)) for share in (0, 0.3, 1))
    assert abs(middle.points[:, 1].mean() - rest.points[:, 1].mean()) > 0.02
    assert np.allclose(end.points, rest.points)
