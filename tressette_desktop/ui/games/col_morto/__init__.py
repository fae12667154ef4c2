"""Tressette col morto in words: its name, its rules page and its lesson."""
