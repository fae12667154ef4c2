"""The files of a player's profile."""
