"""Spizzichino in words: its name, its rules page and its lesson."""
