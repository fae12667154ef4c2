"""Duels between levels or engines."""
