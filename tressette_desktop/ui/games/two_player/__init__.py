"""Tressette for two in words: its name and its rules page."""
