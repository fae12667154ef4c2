"""Draws the Neapolitan-pattern deck. Run `python -m resources.decks.make_neapolitan --help` from the repository root."""
