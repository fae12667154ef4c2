"""This feature sets a puzzle, or one of the player's own mistakes, at the table."""
