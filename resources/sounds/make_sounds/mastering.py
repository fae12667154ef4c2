"""Brings every effect to the same loudness and writes it out."""

import wave
from pathlib import Path

import numpy as np

from .synthesis import SAMPLE_RATE, Samples, band_pass, timeline

LOUDNESS_DBFS = -26
PEAK_CEILING_DBFS = -3.5
SILENCE_BELOW_PEAK_DB = -54
LOUDNESS_WINDOW = 0.15
LEAD_IN = 0.002
FADE_OUT = 0.04


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(sound: Samples) -> float:
    """Return the RMS of the loudest moment, discounting the bass that ears and small speakers miss."""
    window = round(LOUDNESS_WINDOW * SAMPLE_RATE)
    energy = np.cumsum(np.pad(band_pass(sound, 250, 12_000), window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def trimmed(sound: Samples) -> Samples:
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * amplitude(SILENCE_BELOW_PEAK_DB))
    return sound[: audible[-1] + 1]


def with_silent_ends(sound: Samples) -> Samples:
    """Make both ends silent. The start is padded rather than faded, which would blunt the attack."""
    sound = np.pad(sound, (round(LEAD_IN * SAMPLE_RATE), 0))
    time = timeline(len(sound) / SAMPLE_RATE)
    return sound * np.interp(time, [time[-1] - FADE_OUT, time[-1]], [1, 0])


def master(sound: Samples) -> Samples:
    sound = with_silent_ends(trimmed(sound))
    peak = float(np.abs(sound).max())
    return sound * min(amplitude(LOUDNESS_DBFS) / loudness(sound), amplitude(PEAK_CEILING_DBFS) / peak)


def write_wav(path: Path, sound: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(np.round(sound * 32_767).astype("<i2").tobytes())
