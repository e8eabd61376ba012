"""Arithmetic on samples: shaping, mixing and measuring."""

from typing import TypeAlias

import numpy as np
import pyloudnorm
from numpy.typing import NDArray

RATE = 44100
Samples: TypeAlias = NDArray[np.float64]


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    """Pink noise between two frequencies, of unit power. Its end joins its beginning."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1
    shape = 1 / np.sqrt(hertz * (1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    white = np.random.default_rng(seed).normal(size=count)
    band = np.fft.irfft(np.fft.rfft(white) * shape, count)
    return np.asarray(band / band.std())


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max())


def faded(samples: Samples, rise: float, fall: float) -> Samples:
    at = np.arange(len(samples)) / RATE
    shape = np.minimum(1, at / rise) * np.minimum(1, at[::-1] / fall) ** 2
    return np.asarray((samples.T * shape).T)


def trimmed(samples: Samples, below: float) -> Samples:
    """Without the tail that is `below` decibels under the peak."""
    heard = np.nonzero(np.abs(samples) > peak(samples) * gain(-below))[0]
    return samples[: heard[-1] + 1]


def loudness(samples: Samples) -> float:
    """In LUFS, as from two speakers. What is shorter than the meter's 0.4 s is padded."""
    both = samples if samples.ndim == 2 else np.column_stack([samples, samples])
    padded = np.pad(both, ((0, max(0, round(0.41 * RATE) - len(both))), (0, 0)))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(padded))


def levelled(samples: Samples, lufs: float) -> Samples:
    """As near to that loudness as leaves 3 dB of room."""
    return samples * min(gain(lufs - loudness(samples)), gain(-3) / peak(samples))
