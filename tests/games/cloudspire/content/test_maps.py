import shutil
from pathlib import Path

import pytest

from game.files.folders import shipped_map
from game.files.map_bundle import bundle_map
from game.games.cloudspire.rules.spires import influence
from game.games.cloudspire.spec import SPEC


@pytest.mark.rule("CS-61", "CS-15")
def test_the_published_first_map_is_sound_though_a_gate_touches_two_groups(tmp_path):
    for name in ("isles.tsx", "isles.png"):
        shutil.copy(shipped_map("cloudspire", name), tmp_path)
    shutil.copy(Path(__file__).with_name("vines.tmx"), tmp_path / "highlands.tmx")
    sources = {**SPEC.prepare(2, {}).sources, **bundle_map(tmp_path / "highlands.tmx")}

    state = SPEC.start(SPEC.prepare(2, {}, sources), 1)

    state.check()
    assert (len(state.board.ground), len(state.board.wells)) == (48, 8)
    assert [len(influence(state, seat)) for seat in (0, 1)] == [2, 1]
