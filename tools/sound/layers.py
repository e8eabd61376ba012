"""What effects are made of, and how they are mixed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.sound.instruments import Instrument, Note
from tools.sound.signals import RATE, Samples, faded, noise, peak, times, trimmed
from tools.sound.synthesiser import Track, one_by_one

_LONGEST_NOTE_SECONDS = 1.8


class Sampled(NamedTuple):
    """A note of the soundfont."""

    at: float
    seconds: float
    level: float
    instrument: Instrument
    pitch: int


class Struck(NamedTuple):
    """A body that rings at multiples of `hertz`, which ends at `glide` times itself."""

    at: float
    seconds: float
    level: float
    hertz: float
    partials: tuple[float, ...] = (1,)
    glide: float = 1


class Rush(NamedTuple):
    """A band of noise, which rises for the share `swell` of its time."""

    at: float
    seconds: float
    level: float
    low: float
    high: float
    swell: float = 0.02


Layer = Sampled | Struck | Rush
Notes = dict[tuple[Instrument, int], Samples]


def recorded(layers: Sequence[Layer]) -> Notes:
    """The notes that these layers need."""
    keys = sorted({(each.instrument, each.pitch) for each in layers if isinstance(each, Sampled)})
    solos = [Track(instrument, [Note(0, 1.5, pitch, 88)]) for instrument, pitch in keys]
    takes = one_by_one(solos, _LONGEST_NOTE_SECONDS)
    return {key: take.mean(axis=1) for key, take in zip(keys, takes, strict=True)}


def _sounded(layer: Layer, notes: Notes, seed: int) -> Samples:
    share = times(layer.seconds) / layer.seconds
    if isinstance(layer, Sampled):
        note = notes[layer.instrument, layer.pitch][: len(share)]
        return faded(note, 0.002, layer.seconds * 0.6)
    if isinstance(layer, Rush):
        shape = np.minimum(1, share / layer.swell) * (1 - share) ** 3
        return noise(layer.seconds, layer.low, layer.high, seed) * shape
    phase = 2 * np.pi * np.cumsum(layer.hertz * layer.glide**share) / RATE
    ring = sum(
        np.sin(phase * partial) * np.exp(-(4 + 2 * n) * share) / (1 + n)
        for n, partial in enumerate(layer.partials)
    )
    return faded(np.asarray(ring), 0.001, layer.seconds / 2)


def mixed(layers: Sequence[Layer], notes: Notes, seed: int) -> Samples:
    total = np.zeros(len(times(max(each.at + each.seconds for each in layers))) + 2)
    for n, layer in enumerate(layers):
        sound, start = _sounded(layer, notes, 100 * seed + n), round(layer.at * RATE)
        total[start : start + len(sound)] += sound * layer.level / peak(sound)
    # Vorbis smears an attack backwards, so it needs some silence before it.
    return np.pad(faded(trimmed(total, 54), 0.001, 0.02), (256, 0))
