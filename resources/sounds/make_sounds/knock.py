"""Two knuckle raps on a wooden table."""

from numpy.random import Generator

from .synthesis import Samples, burst, in_room, layer, mix, resonance

# Frequency, decay and level. Inharmonic and quickly damped, or it would ring like a marimba.
TABLE_MODES = (
    (128, 0.026, 0.5),
    (213, 0.022, 0.8),
    (347, 0.017, 0.9),
    (492, 0.014, 0.8),
    (716, 0.011, 0.7),
    (1034, 0.008, 0.55),
    (1490, 0.005, 0.35),
    (2230, 0.003, 0.2),
)


def rap(random: Generator) -> Samples:
    modes = [
        level * random.choice((-1, 1)) * resonance(frequency * random.uniform(0.98, 1.02), decay)
        for frequency, decay, level in TABLE_MODES
    ]
    return layer(*modes, 0.6 * burst(random, 500, 2400, 0.005))


def knock(random: Generator) -> Samples:
    return in_room(random, mix([(0, 0.9 * rap(random)), (0.165, rap(random))]), 0.028, 0.25)
