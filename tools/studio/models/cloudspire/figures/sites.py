"""The landmarks that are places. They shake when struck, and sink when they go."""

from collections.abc import Callable

from tools.studio.kits.creatures.acting import beat_of, both_sides
from tools.studio.kits.motion import Action, wave
from tools.studio.kits.nature import land
from tools.studio.kits.placing import put
from tools.studio.kits.props.lighting import torch
from tools.studio.models.cloudspire.figures.gear import SOURCE, shard
from tools.studio.models.cloudspire.figures.rigs import Unit
from tools.studio.paints import GOLD, STONE, bricks, glowing
from tools.studio.scene import ORIGIN, at
from tools.studio.shapes import around, ball, block, box, cylinder, lathe, ring, tube


def caverns(share: float) -> None:
    put(land.cave, size=(0.72, 0.65, 0.95))
    put(lambda: torch(share), 0.5, -0.62, size=0.9)
    put(land.crystals, -0.55, -0.55, size=0.8)


def geyser(share: float) -> None:
    lathe("#9c8878", ORIGIN, [(0.68, 0), (0.46, 0.3), (0.36, 0.3), (0.3, 0.2)], 9, jitter=0.03)
    high = 1.35 + 0.1 * wave(share)
    lathe(SOURCE, (0, 0, 0.2), [(0.38, 0.05), (0.15, 0.18), (0.13, 0.6), (0.24, high - 0.2)])
    spray = glowing("#c8f4ff", 0.4)
    ball(spray, (0, 0, high + 0.1), 0.22)
    for n, (x, y, _) in enumerate(around(7, 1)):
        ball(spray, (0.25 * x, 0.25 * y, high + 0.04 * wave(share, n / 3)), 0.16, sides=8)
        age = (share + 0.4 * n) % 1
        out = 0.4 + 0.25 * age
        ball(SOURCE, (out * x, out * y, high - 0.1 - 0.9 * age**2), (0.06, 0.06, 0.09), sides=7)


def altar(share: float) -> None:
    cylinder("#585078", ORIGIN, 0.72, 0.12, 8)
    block(bricks("#8878b0"), (0, -0.05, 0.12), (0.62, 0.4, 0.36))
    block("#d8d0e8", (0, -0.05, 0.48), (0.8, 0.52, 0.1))
    box("#7c38d0", (0, -0.1, 0.42), (0.28, 0.46, 0.35))
    for _ in both_sides():
        lathe("#483878", (0.52, 0.25, 0.1), [(0.14, 0), (0.1, 1), (0.01, 1.25)], 4, (0, 6, 0))
        shard(SOURCE, (0.5, -0.35, 0.1), 0.4, (10, 14, 0))
    shard(glowing("#f060e0", 0.7), (0, 0, 0.75 + 0.06 * wave(share)), 0.85, 72 * share, 0.26)


def gateport(share: float) -> None:
    cylinder(bricks(STONE), ORIGIN, 0.66, 0.14, 8)
    with at(z=0.74, turn=(72, 0, 0)):
        for x, y, angle in around(11, 0.56, 90):
            box(GOLD if angle == 90 else "#8c8898", (x, y, 0), (0.2, 0.31, 0.24), angle, 0.03)
        cylinder(glowing("#2858d8", 0.6), (0, 0, -0.02), 0.5, 0.04)
        ring(SOURCE, ORIGIN, 0.44, 0.04)
        for arm in range(3):
            turns = around(8, 1, 120 * (arm - share), 200)
            path = [(0.055 * n * x, 0.055 * n * y, 0) for n, (x, y, _) in enumerate(turns)]
            tube(glowing("#a0f0ff", 0.8), path, (0.05, 0.07, 0.03))


def _site(model: Callable[[float], None], turn: float = 0) -> Unit:
    def figure(action: Action, share: float) -> None:
        beat = beat_of(action, share)
        left = 1 - 0.3 * beat.down, 1 - 0.3 * beat.down, 1 - 0.8 * beat.down - 0.08 * beat.hurt
        with at(turn=(0, 6 * beat.hurt, 0), size=left):
            model(share)

    return Unit(figure, 1, turn=turn, moves=False)


SITES = {
    "lost_caverns": _site(caverns, 10),
    "source_geyser": _site(geyser),
    "naroran_altar": _site(altar, 10),
    "gateport": _site(gateport, 12),
}
