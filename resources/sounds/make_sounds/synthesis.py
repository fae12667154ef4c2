"""Building blocks for sounds. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Samples = NDArray[np.float64]
SAMPLE_RATE = 44_100


def timeline(duration: float) -> Samples:
    return np.arange(round(duration * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def band_pass(sound: Samples, low: float, high: float) -> Samples:
    """Filter a sound with slopes of 12 dB an octave, with no phase shift."""
    padded_length = 2 * len(sound)  # Keeps the end from wrapping round to the start.
    frequencies = np.fft.rfftfreq(padded_length, 1 / SAMPLE_RATE)
    gain = (frequencies / low) ** 2 / np.sqrt((1 + (frequencies / low) ** 4) * (1 + (frequencies / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound, padded_length) * gain)[: len(sound)]


def noise(random: Generator, duration: float, low: float, high: float) -> Samples:
    """Return band-limited noise of unit power."""
    sound = band_pass(random.standard_normal(len(timeline(duration))), low, high)
    return sound / float(sound.std())


def strike(time: Samples, attack: float, decay: float) -> Samples:
    envelope: Samples = (1 - np.exp(-time / attack)) * np.exp(-time / decay)
    return envelope


def burst(random: Generator, low: float, high: float, decay: float) -> Samples:
    duration = 9 * decay
    return noise(random, duration, low, high) * strike(timeline(duration), decay / 8, decay)


def resonance(frequency: float, decay: float) -> Samples:
    time = timeline(9 * decay)
    return np.sin(2 * np.pi * frequency * time) * strike(time, 0.0005, decay)


def mix(events: Iterable[tuple[float, Samples]]) -> Samples:
    """Add up sounds, each given with its starting time."""
    placed = [(round(start * SAMPLE_RATE), sound) for start, sound in events]
    total = np.zeros(max(offset + len(sound) for offset, sound in placed))
    for offset, sound in placed:
        total[offset : offset + len(sound)] += sound
    return total


def layer(*sounds: Samples) -> Samples:
    return mix((0, sound) for sound in sounds)


def in_room(random: Generator, sound: Samples, decay: float, level: float) -> Samples:
    """Add a soft reverberation, without which synthetic sounds seem to come from inside the head."""
    response = burst(random, 200, 3500, decay)
    echo = np.convolve(sound, response / np.linalg.norm(response))
    return mix([(0, sound), (0.007, level * echo.astype(np.float64))])
