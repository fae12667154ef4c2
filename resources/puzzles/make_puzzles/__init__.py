"""Finds positions with one clearly best card."""
