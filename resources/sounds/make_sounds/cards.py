"""Pasteboard on felt."""

import numpy as np
from numpy.random import Generator

from .synthesis import Samples, burst, in_room, layer, mix, noise, resonance, timeline

CARDS_IN_PACK = 40


def slide(random: Generator, duration: float, loudest_at: float, pitch: float) -> Samples:
    """Synthesise friction that brightens as the card speeds up."""
    speed = np.sin(np.interp(timeline(duration), [0, loudest_at, duration], [0, np.pi / 2, np.pi])) ** 2
    grain = 1 + 0.25 * noise(random, duration, 30, 140)
    dull = noise(random, duration, 0.25 * pitch, 0.8 * pitch)
    bright = noise(random, duration, pitch, 2 * pitch)
    sound: Samples = grain * speed * (dull + 0.7 * speed * bright)
    return sound


def flick(random: Generator) -> Samples:
    """Synthesise the sound of one edge slipping off the thumb."""
    pitch = random.uniform(1100, 1900)
    return layer(burst(random, pitch, 2.6 * pitch, 0.0028), 0.45 * burst(random, 250, 800, 0.005))


def pat(random: Generator) -> Samples:
    """Synthesise the sound of cards landing flat on the cloth."""
    return layer(burst(random, 160, 900, 0.014), 0.9 * resonance(165, 0.016))


def shuffle(random: Generator) -> Samples:
    progress = np.linspace(0, 1, CARDS_IN_PACK)
    starts = 0.02 + 0.56 * progress - 0.13 * progress**2 + random.uniform(-0.002, 0.002, CARDS_IN_PACK)
    levels = (0.35 + 0.65 * np.sin(np.pi * progress)) * random.uniform(0.65, 1, CARDS_IN_PACK)
    riffle = [(start, level * flick(random)) for start, level in zip(starts, levels, strict=True)]
    squaring_up = [(0.43, 0.14 * slide(random, 0.13, 0.08, 1800)), (0.54, 0.45 * pat(random))]
    return in_room(random, mix([(0, 0.05 * slide(random, 0.48, 0.25, 2200)), *riffle, *squaring_up]), 0.02, 0.18)


def deal(random: Generator) -> Samples:
    events = [(0, 0.5 * flick(random)), (0, 0.5 * slide(random, 0.2, 0.05, 2200)), (0.14, 0.35 * pat(random))]
    return in_room(random, mix(events), 0.02, 0.15)


def play(random: Generator) -> Samples:
    snap = layer(burst(random, 900, 3800, 0.009), 0.8 * pat(random))
    events = [(0, 0.1 * slide(random, 0.03, 0.02, 1800)), (0.016, snap), (0.026, 0.4 * flick(random))]
    return in_room(random, mix(events), 0.022, 0.22)


def collect(random: Generator) -> Samples:
    sweep = [(0, 0.4 * slide(random, 0.3, 0.17, 1400)), (0.1, 0.2 * slide(random, 0.2, 0.12, 2400))]
    edges = [(start, 0.55 * flick(random)) for start in (0.16, 0.215, 0.25)]
    return in_room(random, mix([*sweep, *edges, (0.29, 0.7 * pat(random))]), 0.02, 0.18)
