"""Traversone in words: names, the sola's sheet, the rules page and the lessons."""
