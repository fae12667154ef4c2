"""Draws the Neapolitan-pattern deck: `python -m resources.decks.make_neapolitan --help`, from the repository root."""
