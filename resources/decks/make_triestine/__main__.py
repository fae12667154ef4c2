"""Draws the Triestine deck."""

from resources.decks.kit.press import Pattern, print_deck

from . import courts, pips
from .pattern import INKS, WIDTH

if __name__ == "__main__":
    print_deck(Pattern("triestine", pips.CARDS | courts.CARDS, WIDTH, INKS))
