"""The timing that all rigs share, so that every blow lands at half-time."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tools.studio.kits.motion import Action, keyed
from tools.studio.scene import Model, Point, Size, Turn, at


class Beat(NamedTuple):
    """One moment. `phase` is in radians; the rest are strengths, from 0 to 1."""

    phase: float = 0
    stride: float = 0
    wind: float = 0
    strike: float = 0
    hurt: float = 0
    down: float = 0

    def wave(self, lag: float = 0, times: int = 1) -> float:
        return math.sin(times * self.phase - lag) * (1 - self.down)

    @property
    def gape(self) -> float:
        return min(1, 0.6 * self.wind + self.strike + 0.7 * self.hurt + 0.4 * self.down)

    @property
    def shut(self) -> bool:
        return self.hurt > 0.5 or self.down > 0.5


REST = Beat()


def beat_of(action: Action, share: float) -> Beat:
    phase = math.tau * share
    if action == "attack":
        wind = keyed(share, (0, 0.0), (0.17, 0.7), (0.33, 1.0), (0.41, 1.0), (0.5, 0.0))
        return Beat(
            phase, wind=wind, strike=keyed(share, (0.41, 0.0), (0.5, 1.0), (0.67, 0.9), (1, 0.0))
        )
    if action == "hit":
        return Beat(
            phase, hurt=keyed(share, (0, 0.0), (0.2, 1.0), (0.45, 0.8), (0.75, 0.2), (1, 0.0))
        )
    if action == "defeat":
        down = keyed(share, (0.2, 0.0), (0.4, 0.3), (0.65, 1.0), (0.82, 0.9), (1, 1.0))
        return Beat(phase, hurt=keyed(share, (0, 0.0), (0.2, 1.0), (0.65, 0.0)), down=down)
    return Beat(phase, stride=action == "walk")


@contextmanager
def acted(beat: Beat, size: float, lunge: float = 0.25, lean: float = 0) -> Iterator[None]:
    """The whole body breathes, bobs, draws back, lunges and flinches."""
    back = 0.45 * beat.wind + 0.6 * beat.hurt - beat.strike
    tall = 1 + 0.025 * beat.wave() * (1 - beat.stride) + 0.04 * beat.stride * beat.wave(0.8, 2)
    tall += 0.05 * beat.wind - 0.13 * beat.hurt
    wide = size / math.sqrt(tall)
    bow = lean * (beat.strike - 0.7 * beat.wind - beat.hurt)
    with at(y=size * lunge * back, turn=(bow, 0, 9 * beat.hurt), size=(wide, wide, size * tall)):
        yield


def hooked(hook: Model | None, where: Point = (0, 0, 0), turn: Turn = 0, size: Size = 1) -> None:
    if hook:
        with at(*where, turn, size):
            hook()


def both_sides() -> Iterator[int]:
    """Runs a loop's body as it is written, then mirrored in x."""
    for side in (1, -1):
        with at(size=(side, 1, 1)):
            yield side
