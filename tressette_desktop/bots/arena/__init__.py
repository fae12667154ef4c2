"""Duels between two players."""
