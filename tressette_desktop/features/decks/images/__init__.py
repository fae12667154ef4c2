"""This package finds, decodes, measures and compares the player's image files."""
