"""Draws the Neapolitan deck."""

from resources.decks.kit.press import Pattern, print_deck

from . import knights, pips, standing

if __name__ == "__main__":
    print_deck(Pattern("neapolitan", pips.CARDS | standing.CARDS | knights.CARDS))
