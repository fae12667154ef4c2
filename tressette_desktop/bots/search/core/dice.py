"""Random numbers that repeat for a seed."""

import tressette_desktop.bots.search.core.native as native


class Dice:
    def __init__(self, seed: int) -> None:
        """`seed` is from 0 to 2**62."""
        self.counter = seed

    def below(self, limit: int) -> int:
        self.counter += 1
        roll = native.scramble(self.counter)
        return roll * limit >> 31

    def fraction(self) -> float:
        """Strictly between 0 and 1."""
        self.counter += 1
        return (native.scramble(self.counter) + 0.5) / 2147483648.0
