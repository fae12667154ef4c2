"""A rising G major arpeggio that ends in a tremolo and a chord."""

import numpy as np
from numpy.random import Generator

from .synthesis import Samples, burst, in_room, layer, mix, resonance

G3, D4, G4, B4, D5, G5 = 196.0, 293.66, 392.0, 493.88, 587.33, 783.99
PLUCK_POSITION = 0.14
COURSE_DETUNING = 1.0015
HIGHEST_PARTIAL = 7000


def string(frequency: float, sustain: float) -> Samples:
    """Synthesise one string. High partials start weaker and die sooner."""
    partials = [
        np.sin(np.pi * order * PLUCK_POSITION) / order**1.2 * resonance(order * frequency, sustain / order**0.55)
        for order in range(1, int(HIGHEST_PARTIAL / frequency) + 1)
    ]
    return layer(*partials)


def pluck(random: Generator, frequency: float, sustain: float) -> Samples:
    """Synthesise a pluck. The plectrum crosses two strings tuned almost alike."""
    # A whole number of periods apart, so that the pair does not cancel its own fundamental.
    gap = round(0.005 * frequency) / frequency
    return mix(
        [
            (0, 0.12 * burst(random, 1500, 4500, 0.003)),
            (0, string(frequency, sustain)),
            (gap, 0.7 * string(frequency * COURSE_DETUNING, sustain)),
        ]
    )


def flourish(random: Generator) -> Samples:
    arpeggio = [(0.095 * beat, 0.7 * pluck(random, note, 0.16)) for beat, note in enumerate((D4, G4, B4, D5))]
    tremolo = [
        (0.38 + 0.07 * stroke, level * pluck(random, note, 0.07))
        for stroke, level in enumerate((0.7, 0.55, 0.7, 0.62, 0.8))
        for note in (B4, G5)
    ]
    chord = [(0.76 + 0.016 * step, 0.55 * pluck(random, note, 0.24)) for step, note in enumerate((G3, D4, B4, G5))]
    return in_room(random, mix([*arpeggio, *tremolo, *chord]), 0.08, 0.22)
