"""This generator gives the same numbers for a seed on every system."""

import tressette_desktop.bots.core.native as native


class RandomGenerator:
    def __init__(self, seed: int) -> None:
        """`seed` is from 0 to 2**62."""
        self.counter = seed

    def below(self, limit: int) -> int:
        self.counter += 1
        roll = native.scramble(self.counter)
        return roll * limit >> 31

    def fraction(self) -> float:
        """Return a number strictly between 0 and 1."""
        self.counter += 1
        return (native.scramble(self.counter) + 0.5) / 2147483648.0
