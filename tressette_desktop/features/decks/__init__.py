"""Importing a deck of the player's own, and renaming it."""
