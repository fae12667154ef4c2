"""Draws the portraits on the name plates."""
