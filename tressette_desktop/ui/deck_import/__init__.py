"""Importing, listing, renaming and removing the player's own decks."""
