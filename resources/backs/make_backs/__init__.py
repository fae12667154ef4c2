"""Draws the card backs that go with any deck."""
