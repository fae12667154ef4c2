"""This package reads and writes the files of a player's profile."""
