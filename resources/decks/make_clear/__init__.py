"""Draws the high-legibility Clear deck."""
